"""Faults drawn where they happen, and the pieces that several questions share."""

from collections.abc import Iterable, Iterator, Sequence

import shapely

from clixdraw.diagram import LAST_STEP, Item, Stroke, Symbol, Token
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.rules.evidence import Route
from clixdraw.geometry import square
from clixdraw.geometry.cells import Cell, Edge, Rect
from clixdraw.geometry.square import base_shape


def details(figure: Figure, *values: str, abilities: Iterable[str] = ()) -> str:
    """What the legend says of a figure: its size, the values asked about, and what it can do."""
    wanted = tuple(abilities)
    known = [name for name in figure.abilities if name.startswith(wanted)]
    return ", ".join([*[figure.size] * (figure.size != "standard"), *filter(None, values), *known])


def ghost(figure: Figure, end: Rect, *, is_legal: bool = True, step: int = 0) -> Token:
    what = "the base" if figure.is_big else "it"
    return Token(
        base_shape(end),
        "",
        role="ghost" if is_legal else "ghost-fault",
        team=figure.team if is_legal and not figure.is_bystander else None,
        legend=f"Where {what} ends" if is_legal else f"Where {what} may not end",
        step=step,
    )


def asked_end(end: Rect) -> Token:
    return Token(base_shape(end), "", role="ghost", legend="The place in question")


def rings(deciding: Iterable[Cell | Edge], role: str, legend: str) -> Iterator[Item]:
    """A ring round each square or wall that decides something."""
    places = set(deciding)
    if squares := [place for place in places if isinstance(place, Cell)]:
        rounded = square.cover(squares).buffer(-0.25).buffer(0.22)
        yield Stroke(rounded.boundary, role=role, legend=legend, step=LAST_STEP)
    if edges := [place for place in places if isinstance(place, Edge)]:
        around = square.edge_lines(edges).buffer(0.16, quad_segs=6)
        yield Stroke(around.boundary, role=role, legend=legend, step=LAST_STEP)


def corner_sides(routes: Sequence[Route], is_open: Sequence[bool]) -> Iterator[Item]:
    """A tick or a cross on each side of a corner, if either side has anything on it."""
    if not any(route.obstacles for route in routes):
        return
    x, y = square.between(routes[0].flank, routes[1].flank)
    for route, passes in zip(routes, is_open, strict=True):
        across, down = square.direction(
            *(r.flank for r in sorted(routes, key=lambda r: r is route))
        )
        at = (x + 0.27 * across, y + 0.27 * down)
        if passes:
            yield Symbol(
                "tick", at, 0.26, role="tick", legend="Open side of a corner", step=LAST_STEP
            )
        else:
            yield Symbol(
                "cross", at, 0.26, role="cross", legend="Closed side of a corner", step=LAST_STEP
            )


def between(start: Cell, end: Cell, head: float, tail: float) -> shapely.LineString:
    """The line between two centres, less a length at each end."""
    line = shapely.LineString([square.centre(start), square.centre(end)])
    shrink = min(1, 0.7 * line.length / (head + tail))
    return shapely.LineString(
        [line.interpolate(head * shrink), line.interpolate(line.length - tail * shrink)]
    )
