"""A map file's pieces, put on their hexes and sorted by what they do."""

from collections import defaultdict
from collections.abc import Iterator

from clixdraw.games.heroscape.importers.pieces import Family, Piece
from clixdraw.games.heroscape.kinds import BIG_TREE_HEIGHT, Terrain
from clixdraw.geometry.cells import Cell, Edge
from clixdraw.geometry.hex import Axial, Space, from_axial, neighbours, to_axial, turned
from clixdraw.record import MutableRecord, Record, field

_LINTEL = 1
"""How much of an open arch's height is taken to be solid, over its passage."""


class Standing(Record):
    """What obstacles must share to be written as one entry."""

    kind: str
    level: int
    height: int | None
    porous: bool = False
    piece: tuple[Cell, ...] = ()
    """Keeps each big tree in an entry of its own."""


class Run(Record, order=True):
    """What walls must share to be written as one entry."""

    kind: str
    level: int
    height: int
    """0 for the usual height of its kind."""


class Site(MutableRecord):
    slots: dict[Cell, dict[int, Terrain]] = field(default_factory=lambda: defaultdict(dict))
    obstacles: dict[Cell, list[Standing]] = field(default_factory=lambda: defaultdict(list))
    walls: dict[Run, set[Edge]] = field(default_factory=lambda: defaultdict(set))
    ladders: set[Edge] = field(default_factory=set)
    glyphs: dict[Space, str] = field(default_factory=dict)
    starts: dict[str, set[Cell]] = field(default_factory=lambda: defaultdict(set))

    def add(self, piece: Piece, hexes: list[Cell]) -> None:
        name, slot = piece.kind.name, piece.slot
        match piece.kind.family:
            case Family.TILE:
                for cell in hexes:
                    self.slots[cell][slot] = Terrain(name)
            case Family.WALL:
                run = Run(name, slot + piece.kind.lift, piece.kind.height or 0)
                self.walls[run].update(_edges(piece, hexes[0]))
            case Family.LADDER:
                self.ladders.update(_edges(piece, hexes[0]))
            case Family.GLYPH:
                self.glyphs[Space(*hexes[0], slot)] = name
            case Family.START:
                self.starts[name].update(hexes)
            case _:
                self._stand(piece, hexes)

    def _stand(self, piece: Piece, hexes: list[Cell]) -> None:
        family, name, height, slot = (
            piece.kind.family,
            piece.kind.name,
            piece.kind.height,
            piece.slot,
        )
        if family is Family.PLINTH:
            self.slots[hexes[0]][slot] = Terrain.LAND
            self.obstacles[hexes[0]].append(Standing(name, slot + 1, height))
        elif piece.kind.columns:
            for cell, (_, low, high) in zip(hexes, piece.kind.columns, strict=True):
                self.obstacles[cell].append(Standing(name, slot + low, high - low, porous=True))
        elif family is Family.ARCH:
            for cell in hexes:
                clear = (height or 0) - _LINTEL if name == "open" and cell == hexes[1] else 0
                self.obstacles[cell].append(Standing("castle", slot + clear, (height or 0) - clear))
        else:
            # A wide rock is only as tall as its listed height at one point.
            is_ragged = name in ("rubble", "shroudshroom") or (len(hexes) > 1 and name != "tree")
            whole = tuple(hexes) if height == BIG_TREE_HEIGHT and name == "tree" else ()
            for cell in hexes:
                self.obstacles[cell].append(Standing(name, slot, height, is_ragged, whole))

    def hexes(self) -> set[Cell]:
        edges = self.ladders.union(*self.walls.values())
        return {*self.slots, *self.obstacles, *(cell for edge in edges for cell in edge)}


def _edges(piece: Piece, pivot: Cell) -> Iterator[Edge]:
    q, r = to_axial(pivot)
    for offset, way in piece.kind.sides:
        dq, dr = turned(offset, piece.turn)
        cell = from_axial(q + dq, r + dr)
        yield Edge.between(cell, neighbours(cell)[(way + piece.turn) % 6])


def site_of(pieces: list[Piece], origin: Axial = (0, 0), columns: int = 0) -> Site:
    site = Site()
    for piece in pieces:
        hexes = (from_axial(q - origin[0], r - origin[1]) for q, r in piece.hexes)
        site.add(piece, [cell.shifted(-columns, 0) for cell in hexes])
    return site
