"""A Warcrow board: tiles, obstacles, walls and doors."""

from collections.abc import Mapping
from functools import cached_property

from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import Art
from clixdraw.games.squares.evidence import Kind
from clixdraw.geometry.cells import Cell, Edge
from clixdraw.geometry.square import SquareGrid, cover
from clixdraw.geometry.surface import Box
from clixdraw.record import Record, field

BARRIERS = (Kind.WALL, Kind.CLOSED_DOOR)
"""The edges that stop steps, adjacency and sight (WA-23)."""


class Spaces(SquareGrid):
    """A grid that has floor only where a tile lies."""

    gaps: frozenset[Cell] = frozenset()

    noun = "space"
    nouns = "spaces"

    @property
    def bounds(self) -> Box:
        """A corridor one space deep has no room for labels, so it gets a margin."""
        margin = 0.5 if self.rows == 1 else 0
        return Box(0, -margin, self.columns, self.rows + margin)

    @cached_property
    def floor(self) -> BaseGeometry:
        return cover(space for space in self.cells if space not in self.gaps)

    def lines(self, view: Box) -> BaseGeometry:
        return super().lines(view).intersection(self.floor) if self.gaps else super().lines(view)


class Map(Record):
    surface: Spaces
    tiles: Mapping[str, frozenset[Cell]] = field(default_factory=dict)
    """Empty if the whole board is one tile."""
    obstacles: frozenset[Cell] = frozenset()
    edges: Mapping[Edge, Kind] = field(default_factory=dict)
    picture: Art | None = None

    @cached_property
    def blocking(self) -> frozenset[Cell]:
        """Where no miniature can be: on an obstacle, or on no tile (WA-22, WA-24)."""
        return self.obstacles | self.surface.gaps

    @cached_property
    def _tile_names(self) -> Mapping[Cell, str]:
        return {space: name for name, spaces in self.tiles.items() for space in spaces}

    def tile_of(self, space: Cell) -> str:
        """Empty for a space on no tile, and on a board that is all one."""
        return self._tile_names.get(space, "")

    def name_of(self, square: Cell) -> Kind:
        return Kind.GAP if square in self.surface.gaps else Kind.OBSTACLE

    def between(self, a: Cell, b: Cell) -> Kind | None:
        return self.edges.get(Edge.between(a, b)) if self.edges else None


def tile(name: str) -> str:
    """A tile in a sentence. A number or a letter needs the noun; `Crypt` stands alone."""
    return f"tile {name}" if len(name) <= 2 or name.isdigit() else name
