"""What an action does to the map, found by drawing it before and after."""

from collections.abc import Iterator, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import Item, Region, Stroke, Symbol
from clixdraw.games.base import AnyGame, AnyPosition
from clixdraw.geometry.surface import XY
from clixdraw.record import replace


def map_changes(
    game: AnyGame, before: AnyPosition, after: AnyPosition, step: int
) -> Iterator[Item]:
    """Whatever is laid on the map, and a cross on whatever is taken away."""
    if after.map is before.map:
        return
    old, new = list(game.draw_map(before)), list(game.draw_map(after))
    for item in _missing_from(old, new):
        legend = f"New {item.legend.lower()}" if item.legend else ""
        yield replace(item, legend=legend, step=step, focus=True)
    for item in _missing_from(new, old):
        for at in _middles(item):
            yield Symbol("cross", at, 0.3, role="cross", legend="Taken off the map", step=step)


def middle(shape: BaseGeometry) -> XY:
    return round(shape.centroid.x, 6), round(shape.centroid.y, 6)


def _missing_from(these: Sequence[Item], those: Sequence[Item]) -> Iterator[Item]:
    """The parts of `those` items of a map that are not among `these`."""
    for item in those:
        if isinstance(item, Symbol) and item not in these:
            yield item
        elif isinstance(item, Region | Stroke):
            alike = [
                each.shape
                for each in these
                if isinstance(each, Region | Stroke) and each.role == item.role
            ]
            rest = item.shape.difference(shapely.union_all(alike))
            if not rest.is_empty:
                yield replace(item, shape=rest)


def _middles(item: Item) -> list[XY]:
    if isinstance(item, Symbol):
        return [item.at]
    assert isinstance(item, Region | Stroke)
    return sorted(middle(part) for part in shapely.get_parts(item.shape))
