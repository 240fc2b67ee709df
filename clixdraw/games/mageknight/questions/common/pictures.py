"""Faults drawn where they happen, and the pieces that several questions share."""

import math
from collections.abc import Iterable, Iterator, Sequence

import shapely

from clixdraw.diagram import LAST_STEP, Item, Label, Note, Stroke, Symbol, Token
from clixdraw.games.mageknight.depiction import base_shape
from clixdraw.games.mageknight.figures import Figure
from clixdraw.games.mageknight.position import Position
from clixdraw.games.mageknight.rules.contact import midpoint, nearest_centres
from clixdraw.geometry import circles
from clixdraw.geometry.circles import Point
from clixdraw.geometry.table import drawn, inches, xy

_TAG_ROOM = 1.5
_SHARES = (0.3, 0.5, 0.65, 0.4, 0.2, 0.8)
"""How far along a path its tag may go."""


def line(
    points: Sequence[Point], role: str, legend: str = "", *, arrow: bool = False, step: int = 1
) -> Iterator[Item]:
    if circles.length(points) > 0.02:
        yield Stroke(drawn(shapely.LineString(points)), arrow, role=role, legend=legend, step=step)


def stretch(points: Sequence[Point], start: float, end: float) -> list[Point]:
    """The part of a path between two distances along it."""
    return circles.split(circles.split(points, end)[0], start)[1]


def tag(
    text: str, points: Sequence[Point], role: str, step: int, keep_off: Sequence[Point]
) -> Label:
    """A path's length, on a stretch that is clear of `keep_off` or else beside it.

    Paths of later steps prefer other stretches, so that side by side their tags do not meet.
    """
    length = circles.length(points)
    shares = (_SHARES[step % 3], *_SHARES)
    spots = [circles.along(points, share * length) for share in shares]

    def room(spot: Point) -> float:
        return min(math.dist(spot, other) for other in (points[0], points[-1], *keep_off))

    for spot in spots:
        if room(spot) > _TAG_ROOM:
            return Label(text, (xy(spot),), on_figures=True, role=role, step=step)
    # Any leader goes to the first spot, which should not be on a base.
    spots.sort(key=lambda spot: -round(room(spot), 3))
    return Label(text, tuple(map(xy, spots)), role=role, step=step)


def centres(position: Position) -> list[Point]:
    return [disc.centre for figure in position.placed for disc in position.circles(figure)]


def call_out(text: str, at: Point) -> Note:
    return Note(text, shapely.Point(xy(at)), str(at), role="note", step=LAST_STEP)


def draw_gap(position: Position, figure: Figure, other: Figure) -> Iterator[Item]:
    """The space between two bases that should touch."""
    ends, radius = nearest_centres(position, figure, other), position.map.radius
    apart = math.dist(*ends)
    yield from line(stretch(ends, radius, apart - radius), "fault", step=LAST_STEP)
    yield call_out(f"{inches(apart - 2 * radius)} gap", midpoint(*ends))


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
