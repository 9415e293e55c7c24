"""YAML that people write, within limits that its aliases cannot get around."""

import re

import yaml

from refunds.rules.errors import Invalid

_DEEPEST_YAML, _LONGEST_YAML_VALUE = 50, 50_000


def read_yaml(text: str | bytes, field: str, *, most_values: int, most_characters: int) -> object:
    """Raises Invalid for this field. The limits count each alias as all that it stands for."""
    try:
        if fault := _excess_in_yaml(text, most_values, most_characters):
            raise Invalid({field: fault})
        return yaml.load(text, yaml.CSafeLoader)
    except (yaml.YAMLError, ValueError, LookupError, AttributeError, OverflowError) as error:
        # A value that does not fit its type, such as `!!bool maybe`, raises no YAMLError.
        cause = re.sub(r'in "<\w+ string>",', "at", " ".join(str(error).split()))
        raise Invalid({field: f"It is not YAML: {cause}"}) from None


def _excess_in_yaml(text: str | bytes, most_values: int, most_characters: int) -> str:
    """Measure the parser's events, so that nothing is built before its size is known."""
    values = characters = 0
    anchors: dict[str | None, tuple[int, int, int]] = {}
    opened: list[tuple[str | None, int, int]] = []
    heights = [0]
    for event in yaml.parse(text, yaml.CSafeLoader):
        if isinstance(event, yaml.ScalarEvent):
            if len(event.value) > _LONGEST_YAML_VALUE:
                return f"A value has over {_LONGEST_YAML_VALUE:,} characters."
            anchors[event.anchor] = 1, len(event.value), 0
            values, characters = values + 1, characters + len(event.value)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values, characters))
            heights.append(0)
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            (anchor, values_before, characters_before), height = opened.pop(), heights.pop() + 1
            anchors[anchor] = values - values_before, characters - characters_before, height
            heights[-1] = max(heights[-1], height)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                return f"The alias *{event.anchor} has no anchor that ends before it."
            more_values, more_characters, height = anchors[event.anchor]
            values, characters = values + more_values, characters + more_characters
            heights[-1] = max(heights[-1], height)
        if len(opened) + heights[-1] > _DEEPEST_YAML:
            return f"It is nested over {_DEEPEST_YAML} deep."
        if values > most_values or characters > most_characters:
            limits = f"{most_values:,} values or {most_characters:,} characters"
            return f"With its aliases written out, it has over {limits}."
    return ""
