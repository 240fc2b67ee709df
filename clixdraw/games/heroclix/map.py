"""A HeroClix map: terrain, levels, walls and markers."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from clixdraw.diagram import Art
from clixdraw.games.heroclix.pieces import TERRAIN_OF, Piece
from clixdraw.games.squares.evidence import Kind, Obstacle
from clixdraw.geometry.cells import Cell, Edge
from clixdraw.geometry.square import SquareGrid
from clixdraw.record import Record, field, replace
from clixdraw.wording import fold

TERRAINS = (Kind.HINDERING, Kind.WATER, Kind.OBSCURING, Kind.SPECIAL, Kind.BLOCKING)
_SHUT = frozenset({Kind.BLOCKING, Kind.BARRIER})

Breakable = Cell | Edge | Piece
"""A blocking square, a wall or a marker."""


class Map(Record):
    surface: SquareGrid
    printed: Mapping[Cell, Kind] = field(default_factory=dict)
    special: frozenset[Cell] = frozenset()
    """The orange squares, which play as whatever other terrain they have (HC-MAP-6)."""
    printed_levels: Mapping[Cell, int] = field(default_factory=dict)
    indoor: frozenset[Cell] = frozenset()
    edges: Mapping[Edge, Kind] = field(default_factory=dict)
    """Each `wall`, `door` and `window`."""
    printed_stairs: frozenset[Edge] = frozenset()
    starts: Mapping[str, frozenset[Cell]] = field(default_factory=dict)
    pieces: tuple[Piece, ...] = ()
    """Every marker and object, in the order that they were put down."""
    exits: frozenset[Cell] | None = None
    picture: Art | None = None

    @cached_property
    def terrain(self) -> Mapping[Cell, Kind]:
        """What each square that is not clear counts as."""
        counts_as = {square: TERRAIN_OF.get(kind, kind) for square, kind in self._top.items()}
        return {square: kind for square, kind in counts_as.items() if kind != Kind.CLEAR}

    @cached_property
    def _top(self) -> Mapping[Cell, Kind]:
        """The top marker decides, but only debris opens blocking terrain (HC-MARK-1)."""
        top = dict(self.printed)
        for piece in self.pieces:
            if piece.is_object:
                continue
            for square in piece.squares:
                if top.get(square) not in _SHUT or piece.is_blocking or piece.kind == Kind.DEBRIS:
                    top[square] = piece.kind
        return top

    @cached_property
    def blocking(self) -> frozenset[Cell]:
        return frozenset(square for square, kind in self.terrain.items() if kind == Kind.BLOCKING)

    @cached_property
    def levels(self) -> Mapping[Cell, int]:
        """The printed levels, with elevated markers added to them (HP-OBJ-3)."""
        levels = dict(self.printed_levels)
        for piece in self.pieces:
            if piece.levels:
                levels |= {square: levels.get(square, 1) + piece.levels for square in piece.squares}
        return levels

    @cached_property
    def stairs(self) -> frozenset[Edge]:
        brought = (edge for piece in self.pieces for edge in piece.stairs)
        on_map = (edge for edge in brought if all(square in self.surface for square in edge))
        return self.printed_stairs.union(on_map)

    @cached_property
    def stair_squares(self) -> frozenset[Cell]:
        return frozenset(square for edge in self.stairs for square in edge)

    @cached_property
    def markers(self) -> Mapping[Cell, tuple[Kind, ...]]:
        """The kinds of marker on each square that has any, from the bottom of the stack."""
        markers: dict[Cell, tuple[Kind, ...]] = {}
        for piece in self.pieces:
            for square in piece.squares:
                markers[square] = (*markers.get(square, ()), piece.kind)
        return markers

    @cached_property
    def busy(self) -> frozenset[Cell]:
        """The squares that have anything on them, or a wall beside them."""
        raised = frozenset(square for square, level in self.levels.items() if level != 1)
        return raised.union(self.terrain, self.markers, *self.edges)

    @cached_property
    def _stacks(self) -> Mapping[Cell, list[Piece]]:
        stacks: dict[Cell, list[Piece]] = {}
        for piece in self.pieces:
            for square in piece.squares:
                stacks.setdefault(square, []).append(piece)
        return stacks

    @cached_property
    def _between(self) -> Mapping[tuple[Cell, Cell], Kind]:
        return {pair: kind for (a, b), kind in self.edges.items() for pair in ((a, b), (b, a))}

    def between(self, a: Cell, b: Cell) -> Kind | None:
        """The wall, door or window that parts two squares."""
        return self._between.get((a, b))

    def level(self, square: Cell) -> int:
        return self.levels.get(square, 1)

    def name_of(self, square: Cell) -> Kind:
        """A square's terrain as a player would call it: a barrier or smoke by its own name."""
        return self._top[square] if square in self.terrain else Kind.CLEAR

    def is_indoor(self, place: Cell | Edge) -> bool:
        """A wall is indoor if either side of it is (HC-MAP-5)."""
        if isinstance(place, Edge):
            return not self.indoor.isdisjoint(place)
        return place in self.indoor

    def pieces_on(self, square: Cell) -> tuple[Piece, ...]:
        """From the bottom of the stack to the top."""
        return tuple(self._stacks.get(square, ()))

    def piece(self, name: str) -> Piece | None:
        return next((p for p in self.pieces if p.name and fold(p.name) == fold(name)), None)

    def seams_under(self, piece: Piece) -> list[Obstacle]:
        """The walls and changes of level that a piece would cover."""
        seams = []
        for square in sorted(piece.squares):
            for other in (square.shifted(1, 0), square.shifted(0, 1)):
                if other not in piece.squares:
                    continue
                if kind := self.between(square, other):
                    seams.append(Obstacle(kind, Edge(square, other)))
                elif self.level(square) != self.level(other):
                    seams.append(Obstacle(Kind.LEVEL, Edge(square, other)))
        return seams

    def with_pieces(self, *pieces: Piece) -> "Map":
        """With these put down on top. One with a name takes the place of its namesake."""
        names = {fold(piece.name) for piece in pieces if piece.name}
        kept = (piece for piece in self.pieces if fold(piece.name) not in names)
        return replace(self, pieces=(*kept, *pieces))

    def without(self, *pieces: Piece) -> "Map":
        """With these lifted off. Of two that are alike, the upper one goes."""
        from_the_top = list(reversed(self.pieces))
        for piece in pieces:
            from_the_top.remove(piece)
        return replace(self, pieces=tuple(reversed(from_the_top)))

    def destroying(self, things: Iterable[Breakable]) -> "Map":
        """With these gone, and debris where they were (HC-MARK-3, HP-DES-6)."""
        things = list(things)
        if not things:
            return self
        # The debris of a Barrier goes when the Barrier would have (HK-LAST-4).
        made = [it for it in self._whole(things) if isinstance(it, Piece) and it.maker]
        makers = {square: piece.maker for piece in made for square in piece.squares}
        walls = {square for thing in things if isinstance(thing, Edge) for square in thing}
        debris = [
            Piece.marker(Kind.DEBRIS, at, None if at in walls else makers.get(at))
            for at in sorted(self.debris_from(things))
        ]
        cleared = self._cleared_of(things)
        # Debris never needs to be stacked twice.
        return cleared.without(*set(debris).intersection(cleared.pieces)).with_pieces(*debris)

    def destroyed_by(self, things: Iterable[Breakable]) -> list[Cell | Edge]:
        """Every square and wall that goes with these: a marker goes whole."""
        places: list[Cell | Edge] = []
        for thing in self._whole(things):
            places += sorted(thing.squares) if isinstance(thing, Piece) else [thing]
        return list(dict.fromkeys(places))

    def debris_from(self, things: Iterable[Breakable]) -> set[Cell]:
        """An object leaves none, and nor does any fall on terrain that still blocks."""
        things = self._whole(things)
        squares: set[Cell] = set()
        for thing in things:
            if isinstance(thing, Cell):
                squares.add(thing)
            elif isinstance(thing, Edge):
                squares.update(thing)
            elif not thing.is_object:
                squares.update(thing.squares)
        return squares - self._cleared_of(things).blocking

    def _whole(self, things: Iterable[Breakable]) -> list[Breakable]:
        """These, and each blocking marker that lies on one of the squares among them."""
        whole: list[Breakable] = []
        for thing in things:
            whole.append(thing)
            if isinstance(thing, Cell):
                whole += (piece for piece in self.pieces_on(thing) if piece.is_blocking)
        return list(dict.fromkeys(whole))

    def _cleared_of(self, things: Iterable[Breakable]) -> "Map":
        gone = set(self._whole(things))
        cleared = self.without(*(thing for thing in gone if isinstance(thing, Piece)))
        printed = {
            square: kind
            for square, kind in self.printed.items()
            if kind != Kind.BLOCKING or square not in gone
        }
        edges = {edge: kind for edge, kind in self.edges.items() if edge not in gone}
        return replace(cleared, printed=printed, edges=edges)
