"""How two squares touch: across a side, or round either side of a corner."""

from collections.abc import Collection, Iterable, Sequence
from typing import Protocol, Self

from clixdraw.games.doubts import Doubt
from clixdraw.games.squares.evidence import Kind, Obstacle, Side
from clixdraw.geometry.cells import Cell, Edge
from clixdraw.geometry.square import distance, flanks
from clixdraw.record import Record


class WalledMap(Protocol):
    @property
    def blocking(self) -> Collection[Cell]:
        """The squares that nothing may stand on."""

    def name_of(self, square: Cell) -> Kind:
        """What fills a square, as an obstacle's kind."""

    def between(self, a: Cell, b: Cell) -> Kind | None:
        """The wall, door or the like that parts two squares."""


def edge_obstacles(
    map: WalledMap, a: Cell, b: Cell, kinds: Collection[Kind]
) -> tuple[Obstacle, ...]:
    """What parts two squares that share a side, if it is of one of these `kinds`."""
    kind = map.between(a, b)
    if kind is None or kind not in kinds:
        return ()
    return (Obstacle(kind, Edge.between(a, b)),)


def sides_round(map: WalledMap, a: Cell, b: Cell, kinds: Collection[Kind]) -> list[Side]:
    """Both sides of the corner between two squares; none if they share an edge.

    A blocking flank closes a side, and so do edges of these `kinds`.
    """
    sides = []
    for flank in flanks(a, b):
        found = edge_obstacles(map, a, flank, kinds) + edge_obstacles(map, flank, b, kinds)
        if flank in map.blocking:
            found += (Obstacle(map.name_of(flank), flank),)
        sides.append(Side(flank, found))
    return sides


class Contact(Record):
    """How two squares lie to each other."""

    start: Cell
    end: Cell
    obstacles: tuple[Obstacle, ...] = ()
    sides: tuple[Side, ...] = ()
    doubts: tuple[Doubt, ...] = ()

    @classmethod
    def of(cls, a: Cell, b: Cell, on_edge: tuple[Obstacle, ...], sides: Sequence[Side]) -> Self:
        """Two neighbours. A corner parts them only if both its sides are closed."""
        if sides and all(side.obstacles for side in sides):
            return cls(a, b, sides[0].obstacles + sides[1].obstacles, tuple(sides))
        return cls(a, b, on_edge, tuple(sides))

    @property
    def distance(self) -> int:
        return distance(self.start, self.end)

    @property
    def is_adjacent(self) -> bool:
        return self.distance == 1 and not self.obstacles

    @property
    def is_parted_by_level_alone(self) -> bool:
        return self.distance == 1 and [obstacle.kind for obstacle in self.obstacles] == [Kind.LEVEL]


def closest_first(pairs: Iterable[Contact]) -> list[Contact]:
    """Those that come nearest to being adjacent first."""
    return sorted(pairs, key=_remoteness)


def _remoteness(pair: Contact) -> tuple[float, ...]:
    # A square is not adjacent to itself: it ranks after its neighbours, before all others.
    apart = 1.5 if pair.start == pair.end else pair.distance
    slant = abs(pair.start.column - pair.end.column) + abs(pair.start.row - pair.end.row)
    return (
        not pair.is_adjacent,
        apart,
        len(pair.obstacles),
        len(pair.doubts),
        len(pair.sides),
        slant,
    )
