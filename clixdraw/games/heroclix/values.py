"""Working out speed, range and damage (HP-VAL-1 to HP-VAL-4)."""

from typing import Annotated, ClassVar

from pydantic import Field

from clixdraw import limits
from clixdraw.parsing import fields
from clixdraw.parsing.model import Model
from clixdraw.record import Record

MOST_MODIFIED = 3

_Modifier = Annotated[int, fields.whole(-limits.NUMBER, limits.NUMBER)]


class Modifiers(Model):
    synonyms: ClassVar = {"defence": "defense"}

    speed: _Modifier = Field(0, description="Added to speed, after any halving.")
    range: _Modifier = Field(0, description="Added to range, after any halving.")
    damage: _Modifier = Field(0, description="Added to damage.")
    attack: _Modifier = Field(0, description="Added to attack, which changes no ruling.")
    defense: _Modifier = Field(0, description="Added to the defense bonus.")

    def __add__(self, other: "Modifiers") -> "Modifiers":
        return Modifiers.model_construct(**{name: by + getattr(other, name) for name, by in self})


NO_MODIFIERS = Modifiers.model_construct()


class LastingEffect(Record, kw_only=True):
    """Something that an action has left on a figure for a while (HK-LAST-1 to HK-LAST-3)."""

    team: str
    """The team in whose turn it began."""
    user: str | None = None
    """Whose Outwit or Perplex it is. With no user, it ends with the turn."""
    power: str = ""
    """Which of the two it is."""
    is_listed: bool = False
    """Whether the user listed that power. If so, the effect ends once it no longer does."""
    modifiers: Modifiers = NO_MODIFIERS
    takes_away: str | None = None
    """The power that the figure cannot use."""


def limited(modifier: int) -> int:
    """It is the sum of all the modifiers that is limited (HP-VAL-3)."""
    return max(-MOST_MODIFIED, min(modifier, MOST_MODIFIED))


def half(number: int) -> int:
    """Halves round up (HP-VAL-2)."""
    return (number + 1) // 2


def value(printed: int, *, halvings: int = 0, modifier: int = 0, minimum: int = 0) -> int:
    """Halve first, then modify by at most 3, and last raise the result to any minimum."""
    for _ in range(halvings):
        printed = half(printed)
    return max(printed + limited(modifier), minimum)
