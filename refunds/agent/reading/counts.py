"""How many units a customer means. The classifier says what each number counts, and this does the sum."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from refunds.agent.reading.labels import Role

_SPELT_OUT = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty"
)
_NUMBERS = {word: value for value, word in enumerate(_SPELT_OUT.split())}
_NUMBERS |= {"single": 1, "another": 1, "second": 1, "couple": 2, "pair": 2, "dozen": 12}
_ALL = {"all", "both", "neither", "either", "none", "each", "every", "any"}


@dataclass(frozen=True, slots=True)
class Count:
    affected: int | None = None
    came: int | None = None
    bought: int | None = None
    is_all: bool = False
    is_half: bool = False
    is_unclear: bool = False
    """A number may be of those that came or of those that did not."""

    def __bool__(self) -> bool:
        """Whether it says anything of how many have the problem."""
        return self != Count(bought=self.bought)

    def plus(self, words: Sequence[str], role: Role) -> Self:
        """The count with one more number added in its role. The first of each role stands."""
        number = number_of(words)
        if words[0] in ("neither", "every", "each"):
            return replace(self, is_all=True)
        if role == Role.BOUGHT:
            return replace(self, bought=self.bought or number)
        if number is None and "half" in words:
            return replace(self, is_half=True)
        if role == Role.CAME:
            came = 0 if "none" in words else number
            return replace(self, came=came) if self.came is None else self
        if number is None:
            return replace(self, is_all=self.is_all or not _ALL.isdisjoint(words))
        if self.affected and number != self.affected:
            # Of two such numbers, the larger is how many were bought.
            return replace(self, affected=min(number, self.affected), bought=max(number, self.affected))
        return replace(self, affected=number)

    def units(self, bought: int) -> int | None:
        """How many of those bought have the problem. None if that was not said, or does not come out."""
        if self.is_unclear:
            return None
        # "Five tacos, and three in the box" has the five for what was bought.
        if self.affected and not (self.came and self.affected == bought):
            return self.affected
        if self.came is not None:
            return bought - self.came if self.came < bought else None
        if self.is_half:
            return None if bought % 2 else bought // 2
        return bought if self.is_all else None


def number_of(words: Sequence[str]) -> int | None:
    if "half" in words and "dozen" in words:
        return 6
    values = [int(word) if word.isdecimal() else _NUMBERS.get(word) for word in words]
    numbers = [value for value in values if value is not None]
    if len(numbers) == 2 and "dozen" in words:
        return numbers[0] * numbers[1]
    # The last, for "another two".
    return numbers[-1] if numbers else None
