"""A map's `markers` and `pieces`, and how they are put down on it."""

from collections.abc import Iterator, Sequence
from typing import Annotated, ClassVar

from pydantic import Field

from clixdraw import limits
from clixdraw.games.heroclix.map import Map
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.squares.evidence import Kind
from clixdraw.geometry.cells import Cell, Rect, spoken
from clixdraw.parsing import fields
from clixdraw.parsing.document import Node
from clixdraw.parsing.fields import Cells, Edges, Name
from clixdraw.parsing.model import Model
from clixdraw.parsing.notation import GridNotation
from clixdraw.record import replace
from clixdraw.wording import fold, quoted

_PIECE_KINDS = (Kind.BLOCKING, Kind.HINDERING, Kind.WATER, Kind.OBJECT, Kind.ELEVATED)


class MarkerKeys(Model):
    synonyms: ClassVar = {
        "barriers": "barrier",
        "objects": "object",
        "heavy_objects": "heavy_object",
    }

    barrier: Cells = Field(frozenset(), description="Barrier markers, which are blocking.")
    smoke: Cells = Field(frozenset(), description="Smoke markers, which are hindering.")
    debris: Cells = Field(frozenset(), description="Debris markers, which are hindering.")
    object: Cells = Field(frozenset(), description="Objects that anyone can lift.")
    heavy_object: Cells = Field(frozenset(), description="Objects that need Super Strength.")


class PieceKeys(Model):
    name: Name = Field(description="What questions call this piece.")
    kind: Annotated[Kind, fields.word("a kind of piece", _PIECE_KINDS)] = Field(
        description="blocking, hindering, water, object or elevated."
    )
    at: Cells = Field(description="Every square that it covers.")
    levels: Annotated[int, fields.whole(1)] = Field(
        1, description="How many levels an elevated piece adds."
    )
    stairs: Edges = Field(frozenset(), description="The stairs on an elevated piece's rim.")

    @property
    def piece(self) -> Piece:
        if self.kind != Kind.ELEVATED:
            return Piece(self.kind, self.at, self.name)
        return Piece(self.kind, self.at, self.name, self.levels, self.stairs)

    def faults(self, notation: GridNotation) -> Iterator[tuple[str, str]]:
        """Each key that is at fault, with its message."""
        if notation.looks_like_places(self.name):
            yield (
                "name",
                f"{quoted(self.name)} could be taken for a square. Give the piece another name",
            )
        if not self.at:
            yield "at", "this names no squares. Give those that the piece covers"
            return
        extent = Rect.around(self.at)
        if max(extent.width, extent.height) > limits.BASE_SIDE:
            yield "at", f"this piece is too large; the limit is {limits.BASE_SIDE} squares a side"
        if self.kind != Kind.ELEVATED:
            for key in sorted(self.model_fields_set & {"levels", "stairs"}):
                yield (
                    key,
                    f'only an elevated piece has {quoted(key)}. Take it out, or change "kind"',
                )
        elif astray := [edge for edge in self.stairs if len(self.at.intersection(edge)) != 1]:
            yield "stairs", f"{min(astray)} is not on the rim of {self.name}. Move the stairs there"


def put_down(map: Map, markers: MarkerKeys, pieces: Sequence[PieceKeys], node: Node) -> Map:
    """From the bottom of a stack to the top: objects, debris, pieces, smoke and barriers."""
    map = _scatter(map, Kind.OBJECT, markers.object)
    map = _scatter(map, Kind.HEAVY_OBJECT, markers.heavy_object)
    map = _scatter(map, Kind.DEBRIS, markers.debris)
    map = _put_pieces(map, pieces, node["pieces"])
    _warn_of_blocking(markers.smoke & map.blocking, node["markers"]["smoke"])
    _warn_of_blocking(markers.barrier & map.blocking - _barriers(map), node["markers"]["barrier"])
    map = _scatter(map, Kind.SMOKE, markers.smoke)
    map = _scatter(map, Kind.BARRIER, markers.barrier)
    _warn_of_blocking(markers.object & map.blocking, node["markers"]["object"])
    _warn_of_blocking(markers.heavy_object & map.blocking, node["markers"]["heavy_object"])
    return map


def _scatter(map: Map, kind: Kind, squares: frozenset[Cell]) -> Map:
    """One that is listed again is not doubled: it comes to the top."""
    markers = dict.fromkeys(Piece.marker(kind, square) for square in sorted(squares))
    beneath = (piece for piece in map.pieces if piece not in markers)
    return replace(map, pieces=(*beneath, *markers)) if markers else map


def _barriers(map: Map) -> set[Cell]:
    return {square for square in map.blocking if map.name_of(square) == Kind.BARRIER}


def _put_pieces(map: Map, pieces: Sequence[PieceKeys], node: Node) -> Map:
    if len(pieces) > limits.NUMBER:
        node.fault(f"{len(pieces):,} pieces are too many; the limit is {limits.NUMBER}")
        return map
    named = set()
    for keys, entry in zip(pieces, node.items(), strict=False):
        faults = list(keys.faults(GridNotation(map.surface)))
        if fold(keys.name) in named:
            faults.append(("name", f"another piece is named {quoted(keys.name)}. Rename one"))
        named.add(fold(keys.name))
        for key, message in faults:
            entry[key].fault(message)
        if faults:
            continue
        if namesake := map.piece(keys.name):
            map = map.without(namesake)
        _warn_of_footing(map, keys.piece, entry["at"])
        map = map.with_pieces(keys.piece)
    return map


def _warn_of_footing(map: Map, piece: Piece, node: Node) -> None:
    _warn_of_blocking(piece.squares & map.blocking, node)
    for obstacle in map.seams_under(piece)[:1]:
        what = "a change of level" if obstacle.kind == Kind.LEVEL else f"a {obstacle.kind}"
        node.warn(f"{piece.name} covers {what} at {obstacle.at}, as no marker may (HP-OBJ-3)")


def _warn_of_blocking(squares: frozenset[Cell], node: Node) -> None:
    if squares:
        node.warn(
            f"only debris may lie on blocking terrain, so {spoken(squares)} stays blocking. "
            "Move the marker, or clear the terrain"
        )
