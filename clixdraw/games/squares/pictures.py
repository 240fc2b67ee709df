"""The pieces of picture that the square-grid games share: ghosts, walks, rings and corners."""

from collections.abc import Container, Iterable, Iterator, Sequence
from typing import Any

import shapely

from clixdraw import diagram
from clixdraw.diagram import LAST_STEP, Item, Measure, Region, Sign, Stroke, Symbol, Token
from clixdraw.games.squares.aims import Aim
from clixdraw.games.squares.contact import Contact
from clixdraw.games.squares.evidence import Kind, Side
from clixdraw.geometry import square
from clixdraw.geometry.cells import Cell, Edge, Grid, Rect
from clixdraw.geometry.square import base_shape, centre
from clixdraw.geometry.surface import XY

RIM = 0.41
"""From the centre of a one-square base to its edge."""


def ghost_on(end: Rect, team: str | None, *, is_legal: bool = True, step: int = 0) -> Token:
    what = "the base" if len(end) > 1 else "it"
    shape = base_shape(end)
    if is_legal:
        return Token(shape, "", role="ghost", team=team, legend=f"Where {what} ends", step=step)
    return Token(shape, "", role="ghost-fault", legend=f"Where {what} may not end", step=step)


def asked_end(end: Rect) -> Token:
    return Token(base_shape(end), "", role="ghost", legend="The place in question")


def asked_line(base: Rect, aim: Aim[Any]) -> list[Item]:
    """An arrow to a question's target, which does not tell what it meets."""
    end = min(aim.squares, key=lambda at: square.distance(at, base.nearest(at)))
    start = base.nearest(end)
    if start == end:
        return []
    return [Stroke(between(start, end, RIM, RIM), arrow=True, role="asked")]


def target_square(aim: Aim[Any], grid: Grid) -> list[Item]:
    if aim.figure:
        return []
    return [Region(square.cover(aim.squares), role="noted", legend=f"Target {grid.noun}")]


def numbered_walk(
    path: Sequence[Cell],
    fault_from: int | None = None,
    *,
    numbers: Iterable[int] | None = None,
    crowded: Container[Cell] = (),
    role: str = "path",
    legend: str = "",
    step: int = 0,
) -> list[Item]:
    """A path with a number on each square after the first: by default, the steps so far.

    On a `crowded` square it keeps to one side, clear of the name of the figure there.
    """
    if len(path) < 2:
        return []
    if numbers is None:
        numbers = range(1, len(path))
    labels = ("", *map(str, numbers))
    points = tuple(_aside(path, n) if at in crowded else centre(at) for n, at in enumerate(path))
    return [diagram.Route(points, labels, fault_from, role=role, legend=legend, step=step)]


def _aside(path: Sequence[Cell], index: int) -> XY:
    """A point above the way or to its left, unless that is the map's edge."""
    here = path[index]
    neighbour = path[index - 1] if index else path[1]
    along_x, along_y = square.direction(here, neighbour)
    # At right angles to the way, pointing down the page or else to the right.
    down, across = max((along_x, -along_y), (-along_x, along_y))
    is_at_the_edge = here.row == 0 if down else here.column == 0
    offset = RIM if down else 0.48
    if not is_at_the_edge:
        offset = -offset
    x, y = centre(here)
    return x + offset * across, y + offset * down


def rings(deciding: Iterable[Cell | Edge], role: str, legend: str) -> Iterator[Item]:
    """A ring round each square or wall that decides something."""
    places = set(deciding)
    if squares := [place for place in places if isinstance(place, Cell)]:
        rounded = square.cover(squares).buffer(-0.25).buffer(0.22)
        yield Stroke(rounded.boundary, role=role, legend=legend, step=LAST_STEP)
    if edges := [place for place in places if isinstance(place, Edge)]:
        around = square.edge_lines(edges).buffer(0.16, quad_segs=6)
        yield Stroke(around.boundary, role=role, legend=legend, step=LAST_STEP)


def corner_sides(sides: Sequence[Side], is_open: Sequence[bool]) -> Iterator[Item]:
    """A tick or a cross on each side of a corner, if either side has anything on it."""
    if not any(side.obstacles for side in sides):
        return
    x, y = square.between(sides[0].flank, sides[1].flank)
    for side, other, passes in zip(sides, reversed(sides), is_open, strict=True):
        across, down = square.direction(other.flank, side.flank)
        sign: Sign = "tick" if passes else "cross"
        legend = "Open side of a corner" if passes else "Closed side of a corner"
        at = (x + 0.2 * across, y + 0.2 * down)
        yield Symbol(sign, at, 0.23, role=sign, legend=legend, step=LAST_STEP)


def contact_signs(contact: Contact, grid: Grid, *, counts: bool) -> Iterator[Item]:
    """Two squares: joined, parted by something, or simply too far apart."""
    start, end = contact.start, contact.end
    if contact.distance > 1:
        yield Measure(centre(start), centre(end), grid.measure(start, end), role="measure-fault")
    if contact.distance != 1:
        return
    if any(side.obstacles for side in contact.sides):
        yield from corner_sides(contact.sides, [not side.obstacles for side in contact.sides])
        yield Stroke(between(start, end, RIM, RIM), role="line-clear" if counts else "line-blocked")
        return
    x, y = square.between(start, end)
    if not contact.sides:
        if walls := [obstacle.at for obstacle in contact.obstacles if obstacle.kind != Kind.LEVEL]:
            yield from rings(walls, "fault", "Parts them")
            return
        # Along a shared edge, the sign moves into the notch between the two bases.
        across, down = map(abs, square.direction(start, end))
        x, y = x + 0.34 * down, y - 0.34 * across
    sign: Sign = "tick" if counts else "cross"
    yield Symbol(sign, (x, y), 0.3, role=sign)


def between(start: Cell, end: Cell, head: float, tail: float) -> shapely.LineString:
    """The line between two centres, less a length at each end."""
    line = shapely.LineString([centre(start), centre(end)])
    shrink = min(1, 0.7 * line.length / (head + tail))
    return shapely.LineString(
        [line.interpolate(head * shrink), line.interpolate(line.length - tail * shrink)]
    )
