"""The chance of each number of wounds, as a small bar chart."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

import shapely

from clixdraw.diagram import Inset, Item, Label, Region, Stroke
from clixdraw.games.heroscape.questions.common.phrases import fraction, percent
from clixdraw.geometry.surface import Box

_MOST_BARS = 7
_PITCH = 0.95
_TALLEST = 1.1


def odds_chart(odds: Sequence[Fraction], rolled: int | None) -> Inset:
    groups = _groups(odds)
    chances = [sum((odds[wounds] for wounds in group), Fraction(0)) for group in groups]
    fractions = [fraction(chance) for chance in chances]
    exact_pitch = max(_PITCH, 0.19 * max(map(len, fractions)))
    # A wider chart would be shrunk to fit a narrow panel, until its labels ran together.
    is_exact = all(fractions) and exact_pitch * len(groups) <= _PITCH * _MOST_BARS
    pitch = exact_pitch if is_exact else _PITCH
    items: list[Item] = []
    for index, (group, chance) in enumerate(zip(groups, chances, strict=True)):
        x, height = (index + 0.5) * pitch, max(0.02, _TALLEST * float(chance / max(chances)))
        role = "hex-odds-none" if group[-1] == 0 else "hex-odds"
        items.append(Region(shapely.box(x - 0.3, -height, x + 0.3, 0), role=role))
        items.append(
            Label(percent(chance), ((x, -height - 0.2),), optional=True, role="hex-chance")
        )
        items.append(_name(group, x, rolled))
        if is_exact:
            items.append(Label(fractions[index], ((x, 0.7),), optional=True, role="hex-axis"))
    width = len(groups) * pitch
    items.append(Stroke(shapely.LineString([(0, 0), (width, 0)]), role="hex-seam"))
    bounds = Box(0, -_TALLEST - 0.42, width, 0.9 if is_exact else 0.56)
    return Inset("Chance of each number of wounds", bounds, tuple(items))


def _groups(odds: Sequence[Fraction]) -> list[range]:
    """The wounds that each bar stands for. With many dice, each far tail is gathered into one."""
    likeliest = odds.index(max(odds))
    first = max(0, min(likeliest - _MOST_BARS // 2, len(odds) - _MOST_BARS))
    cuts = [0, *range(first + 1, min(len(odds), first + _MOST_BARS)), len(odds)]
    return [range(start, stop) for start, stop in pairwise(cuts)]


def _name(group: range, x: float, rolled: int | None) -> Label:
    name = str(group[0])
    if len(group) > 1:
        name = f"{group[0]}+" if group[0] else f"0–{group[-1]}"
    if rolled is not None and rolled in group:
        return Label(
            name, ((x, 0.28),), optional=True, role="hex-rolled", legend="The wounds rolled"
        )
    return Label(name, ((x, 0.28),), optional=True, role="hex-chance")
