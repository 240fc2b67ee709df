"""With no Enemy on the board: a Character is placed tile by tile (WA-5, WA-26)."""

from collections.abc import Iterator

from clixdraw import limits
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach, Obstacle
from clixdraw.games.warcrow.doubts import Doubt
from clixdraw.games.warcrow.figures import Figure
from clixdraw.games.warcrow.map import BARRIERS, Map
from clixdraw.games.warcrow.position import Position
from clixdraw.geometry.cells import Cell, Edge
from clixdraw.geometry.search import cheapest


def joins(map: Map, tile: str) -> dict[str, list[Edge]]:
    """The edges that a tile shares with each other tile. Meeting at a corner is no join."""
    found: dict[str, list[Edge]] = {}
    for space in sorted(map.tiles.get(tile, ())):
        for other in map.surface.sides(space):
            if map.tile_of(other) not in ("", tile):
                found.setdefault(map.tile_of(other), []).append(Edge.between(space, other))
    return found


def adjacent_tiles(position: Position, tile: str) -> list[str]:
    """The other reading is that any two tiles that touch are adjacent, even at a corner."""
    map = position.map
    if position.reads_otherwise(Doubt.TILES):
        around = (at for space in map.tiles.get(tile, ()) for at in map.surface.neighbours(space))
        near = {map.tile_of(space) for space in around} - {tile}
    else:
        near = {other for other, edges in joins(map, tile).items() if _is_open(map, edges)}
    return [other for other in map.tiles if other in near]


def _is_open(map: Map, join: list[Edge]) -> bool:
    return any(map.edges.get(edge) not in BARRIERS for edge in join)


def tiles_apart(position: Position, start: str, end: str) -> int | None:
    """How many joins lie between two tiles. None if no open ones lead there."""

    def onward(tile: str, apart: int) -> Iterator[tuple[str, int]]:
        tiles = position.map.tiles
        limits.budget().spend(8 * len(tiles[tile]) + len(tiles) // 20)
        return ((other, apart + 1) for other in adjacent_tiles(position, tile))

    return next((f.cost for f in cheapest([(start, 0)], onward) if f.state == end), None)


def placements(position: Position, figure: Figure) -> list[Cell]:
    """The free spaces of a Character's tile and of those adjacent to it."""
    map, own = position.map, position.map.tile_of(figure.space)
    near = {own, *adjacent_tiles(position, own)}
    return [
        space
        for space in map.surface.cells
        if map.tile_of(space) in near and not (space in map.blocking or space in position.occupants)
    ]


def out_of_reach(position: Position, start: str, end: str) -> list[Breach]:
    """Why one placement does not lead from one tile to another."""
    map, apart = position.map, tiles_apart(position, start, end)
    if apart is not None and apart <= 1:
        return []
    barriers = tuple(Obstacle(map.edges[edge], edge) for edge in joins(map, start).get(end, ()))
    return [Breach(Reason.NO_ROUTE if apart is None else Reason.TOO_FAR, "WA-5", barriers)]
