"""The table's terrain and figures as diagram items."""

import zlib
from collections.abc import Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import Item, Region, Stroke, Symbol, Token
from clixdraw.games.mageknight.figures import FACTIONS, SHYFT, SPAWN, Figure, Position
from clixdraw.games.mageknight.map import TERRAINS
from clixdraw.games.mageknight.rules.contact import REAR_ARC
from clixdraw.games.mageknight.words.phrases import titled
from clixdraw.geometry import circles
from clixdraw.geometry.circles import Disc
from clixdraw.geometry.table import drawn, xy

_TERRAIN_LOOKS = {
    "elevated": ("table-hill", "Elevated"),
    "shallow_water": ("water", "Shallow water"),
    "deep_water": ("table-deep-water", "Deep water"),
    "hindering": ("hindering", "Hindering"),
    "blocking": ("blocking", "Blocking"),
    "low_walls": ("table-low-wall", "Low wall"),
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
    for kind in TERRAINS:
        role, legend = _TERRAIN_LOOKS[kind]
        for piece in position.map.pieces(kind):
            area = circles.polygon(piece.shape)
            if kind == "low_walls" and area.buffer(-_THINNEST_WALL / 4).is_empty:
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
            legend=f"{letters}: {titled(faction)}",
        )


def _initials(faction: str) -> str:
    first, *rest = faction.split()
    return FACTIONS.get(faction) or first[0].upper() + (rest[-1][0].upper() if rest else first[1:2])


def _color(position: Position, faction: str) -> str:
    """A faction with no colour of its own takes one that none on the table has."""
    if faction in _FACTION_COLORS:
        return _FACTION_COLORS[faction]
    present = {name for figure in position.figures for name in figure.factions}
    spare = [color for name, color in _FACTION_COLORS.items() if name not in present] or ["teal"]
    return spare[zlib.crc32(faction.encode()) % len(spare)]
