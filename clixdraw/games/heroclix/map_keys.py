"""The keys of a HeroClix `map`, and how they are laid over the map beneath."""

from collections.abc import Iterable, Iterator, Sequence, Set
from typing import Annotated, Any, ClassVar

from pydantic import Field

from clixdraw import limits
from clixdraw.games.heroclix.map import Map
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.layers import LevelKeys, claim, require_on_map
from clixdraw.games.squares.evidence import Kind
from clixdraw.geometry.cells import Cell, Edge, Rect, spoken
from clixdraw.geometry.square import SquareGrid
from clixdraw.parsing import fields
from clixdraw.parsing.document import Node
from clixdraw.parsing.fields import Cells, CellsAndEdges, Edges, Image, Name, Team
from clixdraw.parsing.model import Model, Scope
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


def _put_down(map: Map, markers: MarkerKeys, pieces: Sequence[PieceKeys], node: Node) -> Map:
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


_EDGE_KINDS = {"walls": Kind.WALL, "doors": Kind.DOOR, "windows": Kind.WINDOW}


def _read_indoor(value: Any, scope: Scope) -> frozenset[Cell]:
    names = fields.grid_notation(scope)
    if fields.is_flag(value):
        return frozenset(names.grid.cells if fields.read_flag(value) else ())
    return frozenset(names.places(value))


Indoor = Annotated[
    frozenset[Cell],
    fields.Reads(_read_indoor, {"type": ["boolean", "string", "array"]}, takes=("places",)),
]


class MapKeys(Model):
    synonyms: ClassVar = {
        "wall": "walls",
        "door": "doors",
        "window": "windows",
        "indoors": "indoor",
    }

    blocking: Cells = Field(frozenset(), description="Blocking terrain. It wins over any other.")
    hindering: Cells = Field(frozenset(), description="Hindering terrain.")
    water: Cells = Field(frozenset(), description="Water.")
    obscuring: Cells = Field(frozenset(), description="Obscuring terrain.")
    special: Cells = Field(
        frozenset(), description="Orange squares. They play as any other terrain they have."
    )
    clear: CellsAndEdges = Field(((), ()), description="Squares and edges to wipe first.")
    indoor: Indoor | None = Field(None, description="true, or the indoor squares.")
    levels: LevelKeys = Field(
        {}, description='Squares by level, as in {"2": "A1:C3"}. Ground is 1.'
    )
    walls: Edges = Field(frozenset(), description='Edges, as in "A1|B1" or "C1:C4|D1:D4".')
    doors: Edges = Field(frozenset(), description="Edges that stop sight but not movement.")
    windows: Edges = Field(frozenset(), description="Edges that stop movement but not sight.")
    stairs: Edges = Field(frozenset(), description="Edges where a figure may change level.")
    starts: Annotated[dict[Team, Cells], fields.keyed(fields.read_team)] = Field(
        {}, description="Each team's starting area."
    )
    markers: MarkerKeys | None = Field(None, description="Terrain markers and objects.")
    pieces: Annotated[tuple[PieceKeys, ...], fields.ONE_OR_MORE] = Field(
        (), description="Terrain markers with names, of any size."
    )
    exits: Cells | None = Field(None, description="Where bystanders flee to.")
    picture: Image | None = Field(None, description="A picture to show under the grid.")


def lay_map(keys: MapKeys, grid: SquareGrid, under: Map | None, node: Node) -> Map:
    """The map beneath, less what `clear` wipes, with everything else laid over it."""
    wiped_squares, wiped_edges = keys.clear
    terrain = _terrain(keys, node, is_first_layer=under is None)
    old = _wiped(under or Map(grid), set(wiped_squares), set(wiped_edges))
    old = _repainted(old, keys.special.union(terrain))
    edges = claim({key: getattr(keys, key) for key in _EDGE_KINDS}, node)
    # A tower may be listed inside the roof that it stands on: the higher level wins.
    levels = {square: level for level in sorted(keys.levels) for square in keys.levels[level]}
    starts = {**old.starts, **keys.starts}
    laid = replace(
        old,
        surface=grid,
        printed={**old.printed, **terrain},
        special=old.special | keys.special,
        printed_levels={**old.printed_levels, **levels},
        indoor=_indoor(old, keys),
        edges={**old.edges, **{edge: _EDGE_KINDS[key] for edge, key in edges.items()}},
        printed_stairs=old.printed_stairs | keys.stairs,
        starts={team: area for team, area in starts.items() if area},
        exits=_exits(old, keys),
        picture=keys.picture or old.picture,
    )
    if keys.markers or keys.pieces:
        laid = _put_down(laid, keys.markers or MarkerKeys.model_construct(), keys.pieces, node)
    if keys.starts:
        claim(laid.starts, node["starts"])
    if grid != old.surface:
        require_on_map(_squares_in_use(laid), grid, node["size"])
    return laid


def _wiped(map: Map, squares: set[Cell], edges: set[Edge]) -> Map:
    if not squares and not edges:
        return map
    return replace(
        _repainted(map, squares),
        pieces=tuple(piece for piece in map.pieces if piece.squares.isdisjoint(squares)),
        edges={at: kind for at, kind in map.edges.items() if at not in edges},
        printed_stairs=map.printed_stairs - edges,
    )


def _repainted(map: Map, squares: Set[Cell]) -> Map:
    """A panel's terrain wins over what was there: smoke, debris and barriers too."""

    def stays(piece: Piece) -> bool:
        return piece.squares.isdisjoint(squares) or piece.is_object or piece.name != ""

    return replace(
        map,
        printed={at: kind for at, kind in map.printed.items() if at not in squares},
        special=map.special - squares,
        pieces=tuple(filter(stays, map.pieces)),
    )


def _terrain(keys: MapKeys, node: Node, *, is_first_layer: bool) -> dict[Cell, Kind]:
    listed: dict[Kind, Iterable[Cell]] = {
        Kind.HINDERING: keys.hindering,
        Kind.WATER: keys.water,
        Kind.OBSCURING: keys.obscuring,
    }
    if is_first_layer:
        # There is nothing to wipe, so `clear` is one more terrain, which no other may share.
        listed[Kind.CLEAR], _ = keys.clear
    claimed = claim({kind: set(squares) - keys.blocking for kind, squares in listed.items()}, node)
    terrain = {square: kind for square, kind in claimed.items() if kind != Kind.CLEAR}
    return terrain | dict.fromkeys(keys.blocking, Kind.BLOCKING)


def _indoor(old: Map, keys: MapKeys) -> frozenset[Cell]:
    if keys.indoor is None:
        return old.indoor
    if not keys.indoor:  # "indoor": false
        return frozenset()
    return old.indoor | keys.indoor


def _exits(old: Map, keys: MapKeys) -> frozenset[Cell] | None:
    if keys.exits is None:
        return old.exits
    return keys.exits.union(old.exits or ())


def _squares_in_use(map: Map) -> Iterator[Cell]:
    edges: list[Edge] = [*map.edges, *map.stairs]
    for squares in (
        map.printed,
        map.special,
        map.levels,
        map.markers,
        *map.starts.values(),
        *edges,
    ):
        yield from squares
