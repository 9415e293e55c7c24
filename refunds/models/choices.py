from enum import StrEnum


def choices(words: type[StrEnum]) -> list[tuple[str, str]]:
    """Django's choices for one of the rules' enumerations."""
    return [(word.value, word.value.replace("_", " ").capitalize()) for word in words]
