"""The battlefield from above, with its heights, and the figures on it."""

import re
from collections.abc import Iterator
from functools import lru_cache

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from clixdraw import limits
from clixdraw.diagram import Item, Label, Region, Sign, Stroke, Symbol
from clixdraw.games.heroscape.depiction.relief import level_numbers, relief, shown_levels
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.kinds import TILES, ObstacleKind, WallKind, called
from clixdraw.games.heroscape.map import Map, Tier
from clixdraw.games.heroscape.position import Position, stances
from clixdraw.geometry import hex
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.hex import centre, cover, edge_lines
from clixdraw.record import replace
from clixdraw.wording import capital

BASE_RADIUS = 0.38

_NOSE = 0.22
"""How far forward of its hex's middle a two-hex figure's target point is drawn."""
_OTHER_COLORS = ("orange", "pink", "teal")
"""The map editors have start zones in these too, for which a style has no team."""
_PLANTS: dict[ObstacleKind, tuple[Sign, float]] = {
    ObstacleKind.TREE: ("triangle", 0.7),
    ObstacleKind.PALM: ("star", 0.7),
    ObstacleKind.BRUSH: ("star", 0.46),
}


def role_of(kind: str) -> str:
    """The role of a terrain, an obstacle or a wall."""
    return "hex-" + kind.replace("_", "-")


def draw_map(position: Position) -> Iterator[Item]:
    map = position.map
    limits.budget().spend(12 * len(map.surface.cells))
    tops = _tops(map)
    yield from _land(map)
    yield from markings(position)
    for kind in ObstacleKind:
        yield from _obstacles(map, kind)
    yield from _walls(map)
    yield from level_numbers(position, tops)
    # With nothing asked, the picture is of the whole battlefield.
    yield Region(map.surface.floor, role="hex-field")


def _tops(map: Map) -> dict[Cell, Tier]:
    return {cell: tiers[-1] for cell in map.surface.cells if (tiers := map.tiers(cell))}


@lru_cache(maxsize=2)  # panels share their map
def _land(map: Map) -> tuple[Item, ...]:
    tops = _tops(map)
    items: list[Item] = []
    for terrain in TILES:
        if hexes := [cell for cell, top in tops.items() if top.terrain == terrain]:
            legend = capital(called(terrain))
            items.append(Region(cover(hexes), role=role_of(terrain), legend=legend, focus=False))
    items += relief(map, tops)
    if roofed := [cell for cell in tops if len(shown_levels(map, cell)) > 1]:
        items.append(Region(cover(roofed), role="hex-deck", legend="Overhang"))
    return tuple(items)


def _start_zone(team: str, shape: BaseGeometry) -> Region:
    zone = Region(shape, role="hex-start", team=team, legend=f"{capital(team)} start zone")
    if re.fullmatch("[0-9a-f]{6}", team):  # VirtualScape lets a zone be of any colour
        return replace(zone, color=f"#{team}", legend="Start zone")
    return replace(zone, color=team) if team in _OTHER_COLORS else zone


def _walls(map: Map) -> Iterator[Item]:
    for kind in WallKind:
        if edges := [e for e, walls in map.walls.items() if any(w.kind is kind for w in walls)]:
            runs = shapely.MultiLineString([map.run(edge, kind) for edge in sorted(edges)])
            yield Stroke(shapely.line_merge(runs), role=role_of(kind), legend=capital(called(kind)))
    if map.ladders:
        yield Stroke(edge_lines(map.ladders), role="hex-ladder", legend="Ladder")


def markings(position: Position) -> Iterator[Item]:
    """Start zones and glyphs, which lie flat on the tiles."""
    for team, zone in position.map.starts.items():
        yield _start_zone(team, cover(zone))
    for space, name in position.map.glyph_on.items():
        legend, on = f"{name} (glyph)", hex.anchors([space])
        yield Region(hex.hexagon(space), role="hex-glyph", legend=legend, anchors=on)
        yield Label(
            _initial(name),
            (centre(space),),
            optional=True,
            is_key=True,
            role="hex-glyph-letter",
            legend=legend,
            anchors=on,
        )


def _initial(glyph: str) -> str:
    words = [word for word in glyph.split() if word.casefold() not in ("glyph", "of", "unknown")]
    return words[0][0].upper() if words else "?"


def _obstacles(map: Map, kind: ObstacleKind) -> Iterator[Item]:
    hexes = [cell for cell, there in map.obstacles.items() if any(o.kind is kind for o in there)]
    roofed = [cell for cell in hexes if [*map.column(cell).values()][-1].is_open]
    bare = sorted(set(hexes) - set(roofed))
    if roofed:
        # What holds up a wall walk shows as a rim, so that the walk can be seen.
        yield Region(cover(roofed), role="hex-support", legend=f"Over or under a {called(kind)}")
    if kind in _PLANTS:
        yield from _plants(map, kind, bare)
    elif bare:
        shape = cover(bare).buffer(-0.07, join_style="mitre")
        yield Region(shape, role=role_of(kind), legend=capital(called(kind)))


def _plants(map: Map, kind: ObstacleKind, hexes: list[Cell]) -> Iterator[Item]:
    sign, size = _PLANTS[kind]
    pieces = (o.hexes for cell in hexes for o in map.obstacles[cell] if o.kind is kind)
    for piece in dict.fromkeys(pieces):
        if len(piece) > 1:
            yield Region(cover(piece), role="hex-crown")
        x, y = cover(piece).centroid.coords[0]
        width = size * len(piece) ** 0.5
        yield Symbol(sign, (x, y), width, role=role_of(kind), legend=capital(called(kind)))


def base(places: tuple[hex.Place, ...]) -> BaseGeometry:
    return hex.base_shape(places, BASE_RADIUS)


def draw_figure(figure: Figure, position: Position) -> Iterator[Item]:
    # A ghost may name a level that is not there.
    stance = next(iter(stances(position.map, figure, figure.places)), ())
    is_standing = figure.places == position.figure(figure.name).at  # and so not a ghost
    shape = _shared_base(position, figure) if is_standing else base(figure.places)
    yield replace(figure.token(shape), anchors=hex.anchors(stance))
    if figure.head and len(stance) == 2:
        head, tail = sorted(stance, key=lambda space: space.hex != figure.head)
        (x, y), (tail_x, tail_y) = centre(head), centre(tail)
        at = (x + (x - tail_x) * _NOSE, y + (y - tail_y) * _NOSE)
        eye = (*at, head.level + (figure.eye or 0.9 * figure.card_height))
        yield Symbol("dot", at, 0.19, role="hex-eye", legend="Target point", anchors=(eye,))


def _shared_base(position: Position, figure: Figure) -> BaseGeometry:
    """Figures in one column share its hex, the highest at the top left."""
    hexes = figure.hexes
    levels = sorted({s.level for s in position.occupants if s.hex in hexes}, reverse=True)
    if len(levels) == 1:
        return base(figure.places)
    aside = 0.4 * levels.index(position.level(figure)) / (len(levels) - 1) - 0.2
    small = hex.base_shape(figure.places, 0.25 if len(levels) == 2 else 0.19)
    return affinity.translate(small, aside, aside * 0.7)
