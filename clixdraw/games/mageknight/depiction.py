"""A position as diagram items, and in words for alt text."""

import zlib
from collections.abc import Iterable, Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import Item, Region, Stroke, Symbol, Token
from clixdraw.games.mageknight.figures import FACTIONS, SHYFT, SPAWN, Ability, Figure, titled
from clixdraw.games.mageknight.map import Terrain
from clixdraw.games.mageknight.notation import direction
from clixdraw.games.mageknight.position import Position
from clixdraw.games.mageknight.rules.contact import REAR_ARC
from clixdraw.geometry import circles
from clixdraw.geometry.circles import Disc
from clixdraw.geometry.surface import Box
from clixdraw.geometry.table import drawn, xy
from clixdraw.wording import clauses, paragraph

_TERRAIN_LOOKS = {
    Terrain.ELEVATED: ("table-hill", "Elevated"),
    Terrain.SHALLOW_WATER: ("water", "Shallow water"),
    Terrain.DEEP_WATER: ("table-deep-water", "Deep water"),
    Terrain.HINDERING: ("hindering", "Hindering"),
    Terrain.BLOCKING: ("blocking", "Blocking"),
    Terrain.LOW_WALL: ("table-low-wall", "Low wall"),
}
_FACTION_COLORS = {
    "atlantis guild": "yellow",
    "black powder rebels": "brown",
    "draconum": "red",
    "elemental league": "green",
    "knights immortal": "blue",
    "necropolis sect": "black",
    "orc raiders": "orange",
    "solonavi": "purple",
    SHYFT: "pink",
    SPAWN: "white",
}
_THINNEST_WALL = 0.16


def draw_map(position: Position) -> Iterator[Item]:
    for kind in Terrain:
        role, legend = _TERRAIN_LOOKS[kind]
        for piece in position.map.pieces(kind):
            area = circles.polygon(piece.shape)
            if kind == Terrain.LOW_WALL and area.buffer(-_THINNEST_WALL / 4).is_empty:
                area = area.buffer(_THINNEST_WALL / 2, join_style="mitre")
            yield Region(drawn(area & position.map.surface.top), role=role, legend=legend)


def base_shape(position: Position, figure: Figure) -> BaseGeometry:
    """A disc, or two with a waist between them."""
    discs = [shapely.Point(c.centre).buffer(c.radius) for c in position.circles(figure)]
    waist = position.map.radius
    shape = shapely.union_all(discs)
    return drawn(shape.buffer(waist).buffer(-waist) if figure.mounted else shape)


def draw_figure(figure: Figure, position: Position) -> Iterator[Item]:
    yield figure.token(
        base_shape(position, figure), words_at=xy(figure.dot.toward(0, 0.4 * position.map.radius))
    )
    yield from _faction_badges(position, figure)
    yield from facing_marks(position, figure)
    rim = Disc(position.circles(figure)[-1].centre, position.map.radius)
    rear = shapely.LineString(rim.rim(figure.heading + 180, min(REAR_ARC, 360 - figure.arc)))
    yield Stroke(drawn(rear), role="rear-arc", legend="Rear arc")


def facing_marks(position: Position, figure: Figure, step: int = 0) -> Iterator[Item]:
    """The centre dot, the front arc along the rim, and a pointer in the middle of that."""
    radius, dot = position.map.radius, figure.dot
    front = shapely.LineString(Disc(dot, radius).rim(figure.heading, figure.arc))
    yield Stroke(drawn(front), role="front-arc", legend="Front arc", step=step)
    tip = xy(dot.toward(figure.heading, radius * 0.92))
    yield Symbol("triangle", tip, 0.2, figure.heading, role="facing", step=step)
    yield Symbol("dot", xy(dot), 0.09, role="centre-dot", step=step)


def _faction_badges(position: Position, figure: Figure) -> Iterator[Item]:
    """Under the dot, each faction's initials on its colour. An elite has two."""
    radius, (x, y) = position.map.radius, xy(figure.dot)
    for index, faction in enumerate(figure.factions):
        middle = x + (index - (len(figure.factions) - 1) / 2) * 0.74 * radius
        y_middle, half = y + 0.42 * radius, 0.12 * radius
        spine = shapely.LineString([(middle - half, y_middle), (middle + half, y_middle)])
        letters = _initials(faction)
        yield Token(
            spine.buffer(0.25 * radius, quad_segs=6),
            "",
            letters,
            role="faction",
            color=_color(position, faction),
            legend=titled(faction),
        )


def _initials(faction: str) -> str:
    if faction in FACTIONS:
        return FACTIONS[faction]
    first, *rest = faction.split()
    second_letter = rest[-1][0].upper() if rest else first[1:2]
    return first[0].upper() + second_letter


def _color(position: Position, faction: str) -> str:
    """A faction with no colour of its own takes one that none on the table has."""
    if faction in _FACTION_COLORS:
        return _FACTION_COLORS[faction]
    present = {name for figure in position.figures for name in figure.factions}
    spare = [color for name, color in _FACTION_COLORS.items() if name not in present] or ["teal"]
    return spare[zlib.crc32(faction.encode()) % len(spare)]


def describe(position: Position, view: Box) -> str:
    table = position.map.surface
    features = []
    for kind in Terrain:
        shapes = [piece.shape for piece in position.map.pieces(kind)]
        if shown := [shape for shape in shapes if table.cover([shape]).intersects(view.shape)]:
            features.append(f"{kind.noun} in {table.describe(shown)}")
    figures = [_described(figure) for figure in position.placed]
    size = f"A table {table.width:g} by {table.depth:g} inches"
    return paragraph(size, "; ".join(features), clauses(figures, "figure"))


def _described(figure: Figure) -> str:
    traits = [f"{figure.team} team", *map(titled, figure.factions)]
    if figure.mounted:
        traits.append("mounted")
    where = f"is at {figure.dot}, facing {direction(figure.heading)}"
    return f"{figure.name} ({', '.join(traits)}) {where}"


def details(figure: Figure, values: Iterable[str] = (), abilities: Iterable[Ability] = ()) -> str:
    """What the legend says of a figure: those of its values and abilities that are in question."""
    given = []
    for name in values:
        value = getattr(figure, name)
        if value is not None:
            given.append(f"{name} {value:g}")
    return ", ".join([*given, *(titled(name) for name in abilities if figure.has(name))])


def printed(figure: Figure) -> str:
    return details(figure, ("speed", "range", "attack", "defense", "damage"), Ability)
