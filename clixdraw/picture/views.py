"""How much of the map a panel shows, when its author has not said."""

import math
from collections.abc import Iterable, Sequence

import shapely

from clixdraw.diagram import SLIVER, Fold, Item, Label, Region, Token, footprint
from clixdraw.geometry.cells import Grid
from clixdraw.geometry.square import SquareGrid
from clixdraw.geometry.surface import Box, Surface

_SMALL_MAP = 13 * 10
"""Up to this many squares, a map is shown whole."""
_SMALLEST_CROP = (8, 5)
_SHORTEST_FOLD = 5
_TALLEST_UNFOLDED = 16
"""A view of this many rows fits on a phone's screen."""
_MOST_WIDENINGS = 3


def extent(item: Item) -> Box | None:
    shape = footprint(item)
    return None if shape.is_empty else Box(*shape.bounds)


def is_small(surface: Surface) -> bool:
    return _area(surface.bounds) <= _SMALL_MAP * surface.unit**2


def chosen(
    asked: Box | str, surface: Surface, focus: Iterable[Item], tokens: Iterable[Token]
) -> Box:
    """The view for a panel whose author `asked` for a rectangle, `full` or `auto`."""
    if isinstance(asked, Box):
        return asked
    return automatic(surface, focus, tokens) if asked == "auto" else surface.bounds


def automatic(surface: Surface, focus: Iterable[Item], tokens: Iterable[Token]) -> Box:
    """What matters with a square to spare, and no figure cut in two."""
    whole, unit = surface.bounds, surface.unit
    boxes = [box for item in focus if item.focus and (box := extent(item))]
    if not boxes or is_small(surface):
        return whole
    snap = unit if isinstance(surface, Grid) else unit / 8
    view = _at_least(surface.crop(Box.around(boxes)).grown(unit), whole, unit, snap)
    bases = [box for token in tokens if (box := extent(token))]
    view = surface.crop(view)
    for _ in range(_MOST_WIDENINGS):
        # Taking in one figure may cut another.
        cut = filter(view.grown(-SLIVER * unit).overlaps, bases)
        view = surface.crop(Box.around([view, *cut]))
    return _out_to_edges(view, whole, unit)


def shared(views: Sequence[Box], unit: float) -> list[Box]:
    """One view for panels that look at much the same ground, so that they can be compared.

    A panel that would be lost in a large shared view keeps its own.
    """
    union = Box.around(views)
    if _area(union) > 1.8 * max(map(_area, views)):
        return list(views)
    is_large = _area(union) > 1.5 * _SMALL_MAP * unit**2
    return [view if is_large and _area(view) < 0.4 * _area(union) else union for view in views]


def folds(surface: Surface, view: Box, items: Iterable[Item]) -> tuple[Fold, ...]:
    """The long runs of rows that none of these items needs, with a row to spare at each end."""
    if not isinstance(surface, SquareGrid) or view.height <= _TALLEST_UNFOLDED:
        return ()
    parts = shapely.get_parts(
        [footprint(item) for item in items if item.focus or not isinstance(item, Region | Label)]
    )
    spans = sorted(
        (math.floor(top) - 1, math.ceil(bottom) + 1)
        for left, top, right, bottom in shapely.bounds(parts[~shapely.is_empty(parts)]).tolist()
        if Box(left, top, right, bottom).grown(0.01).overlaps(view)
    )
    if not spans:
        return ()
    found, reached = [], spans[0][1]
    for top, bottom in spans:
        if top - reached >= _SHORTEST_FOLD:
            found.append(Fold(reached, top))
        reached = max(reached, bottom)
    return tuple(found)


def _area(box: Box) -> float:
    return box.width * box.height


def _at_least(view: Box, whole: Box, unit: float, snap: float) -> Box:
    def stretched(low: float, high: float, least: float, start: float, end: float) -> list[float]:
        low, high = max(low, start), min(high, end)
        length = max(high - low, least)
        low = max(start, min(low - (length - high + low) / 2 // snap * snap, end - length))
        return [low, low + length]

    wide, tall = (side * unit for side in _SMALLEST_CROP)
    left, right = stretched(view.left, view.right, wide, whole.left, whole.right)
    top, bottom = stretched(view.top, view.bottom, tall, whole.top, whole.bottom)
    return Box(left, top, right, bottom)


def _out_to_edges(view: Box, whole: Box, unit: float) -> Box:
    """A crop that stops one square short of the map's edge would hide where the edge is."""
    sides = zip(view, whole, strict=True)
    return Box(*(edge if abs(edge - side) <= 1.01 * unit else side for side, edge in sides))
