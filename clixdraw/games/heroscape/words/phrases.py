"""Small pieces of Heroscape's vocabulary."""

from collections.abc import Sequence
from fractions import Fraction

from clixdraw.ruling import Remark
from clixdraw.wording import count

_NAMES = {
    "lava": "molten lava",
    "land": "other land",
    "stone": "stone wall",
    "castle": "castle wall",
}


def called(kind: str) -> str:
    """A terrain, an obstacle or a wall, as a sentence names it."""
    return _NAMES.get(kind, kind.replace("_", " "))


def dice(number: int) -> str:
    return count(number, "die", "dice")


def percent(chance: Fraction) -> str:
    """Rounded, but never to a certainty that it is not."""
    whole = round(chance * 100)
    if whole in (0, 100) and chance not in (0, 1):
        return "<1%" if whole == 0 else ">99%"
    return f"{whole}%"


def fraction(chance: Fraction) -> str:
    """The exact chance, if it is short enough to read."""
    return str(chance) if 1 < chance.denominator < 100_000 else ""


def first_reasons(reasons: Sequence[Remark]) -> str:
    return " ".join(reason.text for reason in reasons[:2])
