"""Faults drawn where they happen, and the pieces that several questions share."""

from collections.abc import Iterable, Iterator, Sequence

import shapely

from clixdraw.diagram import LAST_STEP, Item, Label, Stroke, Symbol, Token
from clixdraw.games.mageknight.figures import Figure, Position
from clixdraw.games.mageknight.pictures.position import base_shape
from clixdraw.games.mageknight.words.phrases import titled
from clixdraw.geometry import circles
from clixdraw.geometry.circles import Point
from clixdraw.geometry.table import drawn, xy


def details(figure: Figure, values: Iterable[str] = (), abilities: Iterable[str] = ()) -> str:
    """What the legend says of a figure: those of its values and abilities that are in question."""
    given = [f"{name} {value:g}" for name in values if (value := getattr(figure, name)) is not None]
    return ", ".join([*given, *(titled(name) for name in abilities if figure.has(name))])


def line(
    points: Sequence[Point], role: str, legend: str = "", *, arrow: bool = False, step: int = 1
) -> Iterator[Item]:
    if circles.length(points) > 0.02:
        yield Stroke(drawn(shapely.LineString(points)), arrow, role=role, legend=legend, step=step)


def stretch(points: Sequence[Point], start: float, end: float) -> list[Point]:
    """The part of a path between two distances along it."""
    return circles.split(circles.split(points, end)[0], start)[1]


def tag(text: str, points: Sequence[Point], role: str, step: int = 1) -> Label:
    """Words beside a path, as near to its middle as there is room."""
    length, spots = circles.length(points), []
    for share in (0.5, 0.62, 0.38, 0.74, 0.26):
        at = circles.along(points, share * length)
        heading = at.bearing(circles.along(points, share * length + 0.01))
        spots += [at.toward(heading + side, out) for out in (0.5, 0.9) for side in (90, -90)]
    return Label(text, tuple(map(xy, spots)), role=role, step=step, focus=False)


def cross(at: Point, legend: str = "") -> Symbol:
    return Symbol("cross", xy(at), 0.3, role="cross", legend=legend, step=LAST_STEP)


def contact_points(points: Iterable[Point], step: int = 1) -> Iterator[Item]:
    for point in points:
        yield Symbol("diamond", xy(point), 0.24, role="contact", legend="Base contact", step=step)


def ring(position: Position, figure: Figure, legend: str = "") -> Stroke:
    around = base_shape(position, figure).buffer(0.07).boundary
    return Stroke(around, role="fault", legend=legend, step=LAST_STEP)


def ghost(position: Position, figure: Figure, role: str, legend: str, step: int = 0) -> Token:
    team = figure.team if role == "ghost" else None
    return Token(base_shape(position, figure), "", role=role, team=team, legend=legend, step=step)
