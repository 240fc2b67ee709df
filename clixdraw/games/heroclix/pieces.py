"""Terrain markers and objects: whatever lies on the map and is not printed on it."""

from collections.abc import Collection

from clixdraw.games.squares.evidence import Kind
from clixdraw.geometry.cells import Cell, Edge, Rect, spoken
from clixdraw.record import Record, replace

OBJECTS = (Kind.OBJECT, Kind.HEAVY_OBJECT)

TERRAIN_OF = {
    Kind.BARRIER: Kind.BLOCKING,
    Kind.SMOKE: Kind.HINDERING,
    Kind.DEBRIS: Kind.HINDERING,
    Kind.BLOCKING: Kind.BLOCKING,
    Kind.HINDERING: Kind.HINDERING,
    Kind.WATER: Kind.WATER,
    Kind.ELEVATED: Kind.CLEAR,
}
"""What each kind of marker makes of its squares (HC-MARK-2). An object leaves them as they are."""


class Piece(Record):
    """One marker, which is lifted, shifted or destroyed whole. A barrier is one with no name."""

    kind: Kind
    squares: frozenset[Cell]
    name: str = ""
    levels: int = 0
    """How far it raises its squares (HP-OBJ-3)."""
    stairs: frozenset[Edge] = frozenset()
    maker: str | None = None
    """The team at whose next turn it goes, if a Barrier or a Smoke Cloud made it (HK-LAST-4)."""

    @classmethod
    def marker(cls, kind: Kind, square: Cell, maker: str | None = None) -> "Piece":
        return cls(kind, frozenset({square}), maker=maker)

    @property
    def is_object(self) -> bool:
        return self.kind in OBJECTS

    @property
    def is_blocking(self) -> bool:
        return TERRAIN_OF.get(self.kind) == Kind.BLOCKING

    @property
    def noun(self) -> str:
        """`Truck`, or `the barrier`."""
        return self.name or f"the {self.kind}"

    @property
    def title(self) -> str:
        """`Truck`, or `the barrier on C3`."""
        return self.name or f"{self.noun} on {spoken(self.squares)}"

    def moved_to(self, corner: Cell) -> "Piece":
        """Unturned, with its top left corner on that square."""
        left, top = Rect.around(self.squares).first
        across, down = corner.column - left, corner.row - top
        return replace(
            self,
            squares=frozenset(square.shifted(across, down) for square in self.squares),
            stairs=frozenset(
                Edge(a.shifted(across, down), b.shifted(across, down)) for a, b in self.stairs
            ),
        )

    def turns(self) -> list["Piece"]:
        """Each different way round that it can lie, unturned first."""
        corner = Rect.around(self.squares).first
        turns = [self]
        for _ in range(3):
            last = turns[-1]
            turned = replace(
                last,
                squares=frozenset(map(_quarter_turn, last.squares)),
                stairs=frozenset(Edge.between(*map(_quarter_turn, edge)) for edge in last.stairs),
            )
            turns.append(turned.moved_to(corner))
        return list(dict.fromkeys(turns))

    def onto(self, squares: Collection[Cell]) -> "Piece | None":
        """Laid on just those squares, and turned only if it must be. None if no turn fits them."""
        corner = Rect.around(squares).first
        laid = (turn.moved_to(corner) for turn in self.turns())
        return next((piece for piece in laid if piece.squares == set(squares)), None)


def _quarter_turn(square: Cell) -> Cell:
    return Cell(-square.row, square.column)
