"""Gaps that a big base can pass through but not rest in (HC-BASE-5)."""

import shapely

from clixdraw import limits
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.map import Map
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.moving.bases import resting_places
from clixdraw.games.heroclix.rules.moving.mover import plain_walker
from clixdraw.games.squares.evidence import Kind
from clixdraw.geometry import square as grid
from clixdraw.geometry.cells import Cell, Edge, Rect
from clixdraw.geometry.walks import Passage
from clixdraw.record import Record


class HallwaysFinding(Record):
    position: Position
    figure: Figure
    squares: frozenset[Cell]
    doorways: tuple[Edge, ...]
    doubts: tuple[Doubt, ...] = ()


def hallway_squares(map: Map, places: list[Rect]) -> frozenset[Cell]:
    """The floor, less all the resting places."""
    rested_on = shapely.union_all([grid.box(block).shape for block in _merged(places)])
    return grid.covered(map.surface.floor.difference(rested_on)) - map.blocking


def rule_hallways(position: Position, figure: Figure) -> HallwaysFinding:
    map = position.map
    if not figure.is_big:
        return HallwaysFinding(position, figure, frozenset(), ())
    limits.budget().spend(8 * len(map.surface.cells))
    places = resting_places(position, figure)
    squares, walker = hallway_squares(map, places), plain_walker(position)
    spanned = {edge for block in _merged(places) for edge in grid.inner_edges(block)}
    closed = squares | map.blocking
    doorways = (
        edge
        for edge in grid.inner_edges(Rect(0, 0, map.surface.columns, map.surface.rows))
        if edge not in spanned
        and closed.isdisjoint(edge)
        and walker.passage(*edge) is not Passage.CLOSED
    )
    return HallwaysFinding(position, figure, squares, tuple(doorways), _doubts(position))


def _doubts(position: Position) -> tuple[Doubt, ...]:
    """Whether a door or a window is a doorway rests on whether it can be walked through."""
    kinds = set(position.map.edges.values())
    unsure = {Kind.DOOR: Doubt.DOOR, Kind.WINDOW: Doubt.WINDOW}
    return position.edition.doubts(*(doubt for kind, doubt in unsure.items() if kind in kinds))


def _merged(places: list[Rect]) -> list[Rect]:
    """Places that overlap along a row, as one block: the same ground in far fewer pieces."""
    runs: list[Rect] = []
    previous = None
    for place in places:
        one_to_the_left = Rect(place.left - 1, place.top, place.width, place.height)
        if place.width > 1 and previous == one_to_the_left:
            run = runs.pop()
            runs.append(Rect(run.left, run.top, run.width + 1, run.height))
        else:
            runs.append(place)
        previous = place
    return runs
