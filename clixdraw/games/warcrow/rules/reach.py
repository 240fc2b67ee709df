"""Everywhere that a Character can end a move."""

from clixdraw.games.warcrow.doubts import Doubt
from clixdraw.games.warcrow.rules import tiles
from clixdraw.games.warcrow.rules.move import Start
from clixdraw.games.warcrow.rules.steps import costs_within
from clixdraw.geometry.cells import Cell
from clixdraw.record import Record


class ReachFinding(Record):
    start: Start
    costs: dict[Cell, int]
    """Each other space that it can end on, with the points that this takes."""
    doubts: set[Doubt]
    tiles: tuple[str, ...] = ()
    """With no Enemy about: its own tile, then the adjacent ones."""


def reach(start: Start) -> ReachFinding:
    position, figure, points, map = start.position, start.figure, start.points, start.position.map
    if not points:
        return ReachFinding(start, {}, set())
    if position.enemies:
        costs, doubts = costs_within(position, figure, points)
        ends = {space: cost for space, cost in costs.items() if space not in position.occupants}
        return ReachFinding(start, ends, doubts)
    own = map.tile_of(figure.space)
    near = (own, *tiles.adjacent_tiles(position, own))
    doubts = {Doubt.TILES} if len(map.tiles) > 1 else set()
    if any(map.tile_of(space) in near for space in map.obstacles):
        doubts.add(Doubt.OBSTACLES)
    ends = dict.fromkeys(tiles.placements(position, figure), points)
    return ReachFinding(start, ends, doubts, near)
