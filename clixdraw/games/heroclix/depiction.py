"""A position as a picture, and in words."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import Item, Label, Region, Stroke, Symbol, Token
from clixdraw.games.heroclix.figures import Figure, Size
from clixdraw.games.heroclix.map import TERRAINS, Map
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.position import Position
from clixdraw.games.squares.bases import shape_name
from clixdraw.games.squares.evidence import Kind
from clixdraw.geometry import square
from clixdraw.geometry.cells import Cell, reading_order, spoken
from clixdraw.geometry.square import base_shape, cover, edge_lines
from clixdraw.geometry.surface import XY, Box, box_shapes
from clixdraw.wording import capital, clauses, listed


def draw_map(position: Position) -> Iterator[Item]:
    map = position.map
    yield from _levels(map)
    for terrain in TERRAINS:
        if squares := _printed_as(terrain, map):
            yield Region(cover(squares), role=terrain, legend=terrain.capitalize())
    if map.indoor:
        # A map that is all indoors has nothing to crop to.
        is_part = len(map.indoor) < len(map.surface.cells)
        yield Region(cover(map.indoor), role="indoor", legend="Indoors", focus=is_part)
    for area in map.starts.values():
        yield Region(cover(area), role="start", legend="Starting area")
    yield from _markers(map)
    for kind in (Kind.WALL, Kind.DOOR, Kind.WINDOW):
        if edges := [edge for edge, its_kind in map.edges.items() if its_kind == kind]:
            yield Stroke(edge_lines(edges), role=kind, legend=kind.capitalize())
    for edge in sorted(map.stairs):
        yield Symbol("diamond", square.between(*edge), 0.34, role="stairs", legend="Stairs")


def _printed_as(terrain: Kind, map: Map) -> list[Cell]:
    if terrain == Kind.SPECIAL:
        return sorted(map.special)
    return [at for at, kind in map.printed.items() if kind == terrain]


def _levels(map: Map) -> Iterator[Item]:
    """Each level is tinted over the one below, so higher ground is darker."""
    levels = sorted({1, *map.levels.values()})
    for level in levels:
        if level == 1:
            continue
        own = [at for at in map.levels if map.level(at) == level]
        if level < 1:
            yield Region(cover(own), role="sunken", legend="Below ground level")
        else:
            above = cover(at for at in map.levels if map.level(at) >= level)
            role = "elevated" if levels.index(level) < 5 else "elevated-high"
            yield Region(above, role=role, legend="Elevated, with its level")
        for patch in shapely.get_parts(cover(own).normalize()):
            squares = reading_order(square.covered(patch))
            squares.sort(key=lambda at: at in map.terrain)
            spots = tuple((at.column + 0.5, at.row + 0.5) for at in squares)
            yield Label(f"Lv{level}", spots, optional=True, role="level", focus=False)


def _markers(map: Map) -> Iterator[Item]:
    for piece in map.pieces:
        if piece.name:
            yield from piece_signs(piece)
    for marker in (Kind.DEBRIS, Kind.SMOKE, Kind.BARRIER):
        if squares := [at for at in map.markers if map.name_of(at) == marker]:
            yield Region(chips(squares), role=marker, legend=marker.capitalize())
    for at, stack in sorted(map.markers.items()):
        for kind in (Kind.OBJECT, Kind.HEAVY_OBJECT):
            if kind in stack:
                yield object_sign(kind, object_spot(kind, at))


def object_spot(kind: Kind, at: Cell) -> XY:
    """Each kind has a corner of its own, so both show when they share a square with a figure."""
    return at.column + 0.2, at.row + (0.8 if kind == Kind.OBJECT else 0.2)


def chips(squares: Iterable[Cell]) -> BaseGeometry:
    """One-square markers, each a little smaller than its square."""
    sides = [Box(x - 0.44, y - 0.44, x + 0.44, y + 0.44) for x, y in map(square.centre, squares)]
    return shapely.multipolygons(box_shapes(sides)) if sides else shapely.MultiPolygon()


def slab(squares: Iterable[Cell]) -> BaseGeometry:
    """A piece of any shape, with rounded corners to tell it from printed terrain."""
    return cover(squares).buffer(-0.22, join_style="mitre").buffer(0.16, quad_segs=4)


def piece_signs(piece: Piece) -> Iterator[Item]:
    """An object's own sign, and an elevated piece's level, are drawn with the others."""
    if not piece.is_object:
        legend = "" if piece.kind == Kind.ELEVATED else piece.kind.capitalize()
        yield Region(slab(piece.squares), role=f"{piece.kind}-piece", legend=legend)
    yield name_label(piece)


def name_label(piece: Piece) -> Label:
    middle = cover(piece.squares).representative_point()
    spots = ((middle.x, middle.y), *map(square.centre, reading_order(piece.squares)))
    if piece.is_object:
        # The first spot is never free. It is where a leader line will point, if one is needed.
        x, y = object_spot(piece.kind, min(piece.squares))
        aside = 0.35 + 0.07 * len(piece.name)
        spots = (x, y), (x + aside, y), (x + 0.3, y + 0.4), (x + 0.3, y - 0.4), (x - aside, y)
    return Label(piece.name, spots, where=spoken(piece.squares), role="piece-name")


def object_sign(kind: Kind, at: XY) -> Symbol:
    role = "heavy-object" if kind == Kind.HEAVY_OBJECT else "object"
    return Symbol("square", at, 0.3, role=role, legend=kind.capitalize())


def token(figure: Figure) -> Token:
    if figure.is_bystander:
        small = base_shape(figure.squares, gap=0.17)
        return Token(
            small, figure.name, figure.label, listed=False, role="bystander", legend="Bystander"
        )
    size = "" if figure.size == Size.STANDARD else figure.size
    return figure.token(base_shape(figure.squares), detail=size)


def draw_figure(figure: Figure, position: Position) -> Iterator[Item]:
    yield token(figure)
    left, _, right, bottom = square.box(figure.squares)
    inset = 0.5 - 0.41 / math.sqrt(2)
    if figure.hostage:
        yield Symbol("dot", (right - inset, bottom - inset), 0.34, role="hostage", legend="Hostage")
    if figure.holding:
        yield Symbol(
            "diamond",
            (left + inset, bottom - inset),
            0.36,
            role="held",
            legend=f"Holds {_held(figure.holding)}",
        )


def describe(position: Position, view: Box) -> str:
    grid = position.map.surface
    sentences = [
        f"A map {grid.columns} squares by {grid.rows}",
        "; ".join(_features(position.map, view)),
        clauses([_figure(figure) for figure in position.figures], "figure"),
    ]
    return " ".join(f"{capital(sentence)}." for sentence in sentences if sentence)


def _features(map: Map, view: Box) -> Iterator[str]:
    def on(areas: Iterable[tuple[str, Iterable[Cell]]]) -> Iterator[str]:
        shown = ((what, map.surface.in_view(squares, view)) for what, squares in areas)
        return (f"{what} on {spoken(squares)}" for what, squares in shown if squares)

    yield from on(sorted(_ground(map).items()))
    yield from on((f"{p.name} ({_piece_kind(p)})", p.squares) for p in map.pieces if p.name)
    edges = map.surface.edges_in_view(map.edges, view)
    for kind in sorted({map.edges[edge] for edge in edges}):
        yield f"{kind} at {listed((edge for edge in edges if map.edges[edge] == kind), most=4)}"
    if stairs := map.surface.edges_in_view(map.stairs, view):
        yield f"stairs at {listed(stairs, most=4)}"
    yield from on((f"{team}’s starting area", area) for team, area in map.starts.items())
    yield from on([("exits", map.exits or ())])


def _ground(map: Map) -> dict[str, list[Cell]]:
    """The squares of each kind of terrain and marker, and of each level."""
    ground = defaultdict[str, list[Cell]](list)
    for at, kind in map.printed.items():
        if map.name_of(at) == kind:
            ground[kind].append(at)
    for at in map.special:
        ground[Kind.SPECIAL].append(at)
    for piece in map.pieces:
        if not piece.name:
            ground[piece.kind] += piece.squares
    for at, level in map.levels.items():
        if level != 1:
            ground[f"level {level}"].append(at)
    return ground


def variant(position: Position) -> str:
    """Roles, hostages and exits mean something only under the house rules."""
    has_roles = any(figure.role or figure.hostage for figure in position.figures)
    return "with bystander house rules" if has_roles or position.map.exits else ""


def _figure(figure: Figure) -> str:
    side = "bystander" if figure.is_bystander else f"{figure.team} team"
    if figure.at:
        where = f"is on {spoken(figure.at)}"
    elif figure.is_bystander:
        where = "is beside the map"
    else:
        where = f"has a {shape_name(figure.sides)} base to place"
    if figure.hostage:
        where += ", holding a hostage"
    if figure.holding:
        where += f", holding {_held(figure.holding)}"
    return f"{figure.name} ({side}) {where}"


def _piece_kind(piece: Piece) -> str:
    return "object" if piece.is_object else f"{piece.kind} piece"


def _held(piece: Piece) -> str:
    article = "an" if piece.kind == Kind.OBJECT else "a"
    return piece.name or f"{article} {piece.kind}"
