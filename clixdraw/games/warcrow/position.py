"""A board with its miniatures, and where they may stand."""

from collections.abc import Callable
from functools import cached_property
from typing import Self

from clixdraw.games import base, doubts
from clixdraw.games.abilities import unmodelled_warnings
from clixdraw.games.base import KeyFault
from clixdraw.games.squares.bases import check_standing
from clixdraw.games.warcrow.doubts import Doubt
from clixdraw.games.warcrow.editions import Edition
from clixdraw.games.warcrow.figures import Figure
from clixdraw.games.warcrow.map import BARRIERS, Map
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.square import inner_edges
from clixdraw.parsing.fields import Where
from clixdraw.record import replace


class Position(base.Position[Map, Figure, Edition]):
    def with_other_reading(self, doubt: doubts.Doubt) -> Self:
        """The other reading of walls, and of obstacles, is that they stop nothing."""
        position = super().with_other_reading(doubt)
        if doubt is Doubt.WALLS:
            return position.with_map(replace(self.map, edges={}))
        if doubt is Doubt.OBSTACLES:
            return position.with_map(replace(self.map, obstacles=frozenset()))
        return position

    @cached_property
    def occupants(self) -> dict[Cell, Figure]:
        return {space: figure for figure in self.placed for space in figure.spaces}

    def name_at(self, where: Where) -> str | None:
        standing = self.occupants.get(where.places[0]) if where.places else None
        return standing.name if standing else where.figure

    @cached_property
    def enemies(self) -> list[Figure]:
        return [figure for figure in self.placed if figure.is_enemy]


def settle(position: Position, complain: Callable[[KeyFault], None]) -> Position:
    map = position.map
    for warning in unmodelled_warnings(position.figures):
        complain(warning)
    check_standing(position.placed, map.surface, lambda figure: _unfit(map, figure), complain)
    return position


def _unfit(map: Map, figure: Figure) -> KeyFault | None:
    name, spaces = figure.name, figure.spaces
    gaps = [space for space in spaces if space in map.surface.gaps]
    obstacles = [space for space in spaces if space in map.obstacles]
    barriers = [edge for edge in inner_edges(spaces) if map.edges.get(edge) in BARRIERS]
    if gaps:
        message = f'is on {gaps[0]}, which is on no tile. Move it, or add the space to "tiles"'
    elif obstacles:
        message = f"cannot stand on the obstacle at {obstacles[0]}. Move one of them"
    elif barriers:
        edge = barriers[0]
        message = f"cannot stand across the {map.edges[edge]} at {edge}. Move one of them"
    else:
        return None
    return KeyFault(f"{name} {message}", "at", name)
