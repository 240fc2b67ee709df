"""The chance of each number of wounds, as a small bar chart."""

from collections.abc import Sequence
from fractions import Fraction

import shapely

from clixdraw.diagram import Inset, Item, Label, Region, Stroke
from clixdraw.games.heroscape.words.phrases import fraction, percent
from clixdraw.geometry.surface import Box

_MOST_BARS = 7
_TALLEST = 1.1


def odds_chart(odds: Sequence[Fraction], rolled: int | None) -> Inset:
    """With many dice, each far tail is gathered into one bar."""
    likeliest = max(range(len(odds)), key=lambda wounds: odds[wounds])
    first = max(0, min(likeliest - _MOST_BARS // 2, len(odds) - _MOST_BARS))
    last = min(len(odds), first + _MOST_BARS) - 1
    groups = [
        range(0 if n == first else n, len(odds) if n == last else n + 1)
        for n in range(first, last + 1)
    ]
    chances = [sum((odds[n] for n in group), Fraction(0)) for group in groups]
    is_exact = all(fraction(chance) for chance in chances)
    pitch = max(0.95, 0.19 * max(len(fraction(chance)) for chance in chances) * is_exact)
    items: list[Item] = []
    for index, (group, chance) in enumerate(zip(groups, chances, strict=True)):
        x, height = (index + 0.5) * pitch, max(0.02, _TALLEST * float(chance / max(chances)))
        name = str(group[0])
        if len(group) > 1:
            name = f"{group[0]}+" if index else f"0–{group[-1]}"
        role = "hex-odds-none" if group[-1] == 0 else "hex-odds"
        items.append(Region(shapely.box(x - 0.3, -height, x + 0.3, 0), role=role))
        items.append(Label(percent(chance), ((x, -height - 0.2),), True, role="hex-chance"))
        name_role = "hex-rolled" if rolled is not None and rolled in group else "hex-chance"
        legend = "The wounds rolled" * (name_role == "hex-rolled")
        items.append(Label(name, ((x, 0.28),), True, role=name_role, legend=legend))
        if is_exact:
            items.append(Label(fraction(chance), ((x, 0.7),), True, role="hex-axis"))
    width = len(groups) * pitch
    items.append(Stroke(shapely.LineString([(0, 0), (width, 0)]), role="hex-seam"))
    bounds = Box(0, -_TALLEST - 0.42, width, 0.9 if is_exact else 0.56)
    return Inset("Chance of each number of wounds", bounds, tuple(items))
