"""Lines and adjacency, in a picture."""

from collections.abc import Iterator

from clixdraw.diagram import Item, Label, Region, Stroke, Symbol
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.common.pictures import details
from clixdraw.games.heroclix.questions.lines.words import ignored
from clixdraw.games.heroclix.rules.lines.aims import Aim, is_imagined
from clixdraw.games.heroclix.rules.lines.line_of_fire import squares_within
from clixdraw.games.heroclix.rules.lines.ranges import range_of
from clixdraw.games.heroclix.rules.lines.trace import Grade, Trace
from clixdraw.games.squares.evidence import Breach
from clixdraw.games.squares.pictures import RIM, between, corner_sides, ghost_on, rings
from clixdraw.geometry import square
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.square import centre, cover
from clixdraw.record import replace
from clixdraw.wording import count

_GUARDING = ("stealth", "swim", "immune", "safeguard")
_AIMING = ("target:", "leap-climb", "earthbound", "battle-fury")


def aim_details(position: Position, figure: Figure, aim: Aim, *, ranged: bool) -> dict[str, str]:
    figures = {}
    if aim.figure:
        figures[aim.figure.name] = details(aim.figure, abilities=_GUARDING)
    if not is_imagined(figure):
        reach = f"range {range_of(position, figure)}" if ranged and figure.range is not None else ""
        figures[figure.name] = details(figure, reach, abilities=_AIMING)
    return figures


def source_signs(position: Position, figure: Figure) -> list[Item]:
    """A ghost for a figure that is only imagined."""
    if not is_imagined(figure):
        return []
    real = position.occupants.get(figure.squares.first)
    legend = f"An imagined figure, in place of {real.name}" if real else "An imagined figure"
    return [replace(ghost_on(figure.squares, None), legend=legend)]


def line_stroke(trace: Trace, figure: Figure, aim: Aim) -> Iterator[Item]:
    """On a big base or an empty square the line runs to the very centre, to show which it is."""
    if trace.start == trace.end:
        return
    centred = [figure.is_big, aim.figure is None or aim.figure.is_big]
    head, tail = (0.12 if is_centred else RIM for is_centred in centred)
    shape, legend = between(trace.start, trace.end, head, tail), f"{trace.grade.capitalize()} line"
    yield Stroke(shape, arrow=True, role=f"line-{trace.grade}", legend=legend)
    for at, is_centred in zip((trace.start, trace.end), centred, strict=True):
        if is_centred:
            yield Symbol("dot", centre(at), 0.17, role="chosen")


def cause_signs(trace: Trace) -> Iterator[Item]:
    """A ring round whatever blocks or hinders a line, and round what it shoots through."""
    is_block = trace.is_blocked and not trace.is_stealthed
    role, legend = ("fault", "Blocks the line") if is_block else ("cause", "Hinders the line")
    corner = trace.deciding_corner
    if corner and not trace.is_decided_by_both_flanks(corner):
        at = square.between(corner.before, corner.after)
        yield Symbol("ring", at, 0.32, role=role, legend=legend)
    yield from rings((obstacle.at for obstacle in trace.deciding), role, legend)
    if trace.shot_through:
        yield from rings([trace.shot_through.at], "destroyed", "Destroyed")


def trace_signs(trace: Trace, figure: Figure, aim: Aim, *, is_moot: bool = False) -> Iterator[Item]:
    """A line, the squares that it crosses, and all that bears on it.

    An open line `is_moot` if the action fails for another reason. It is then only an arrow.
    """
    if trace.start == trace.end:
        return
    if is_moot and not trace.is_blocked:
        yield Stroke(between(trace.start, trace.end, RIM, RIM), arrow=True, role="asked")
        return
    yield Region(cover(trace.squares), role="crossed", legend="Squares on the line")
    yield from line_stroke(trace, figure, aim)
    yield from cause_signs(trace)
    for corner in trace.corners:
        if trace.is_decided_by_both_flanks(corner):
            continue
        best = min(corner.grades, key=lambda grade: grade.rank)
        is_open = [grade is best and grade is not Grade.BLOCKED for grade in corner.grades]
        yield from corner_sides(corner.sides, is_open)
    for obstacles in ignored(trace).values():
        at = obstacles[0].at
        x, y = centre(at) if isinstance(at, Cell) else square.between(*at)
        yield Label("ignored", _round_about(x, y), optional=True, role="label")


def _round_about(x: float, y: float) -> tuple[tuple[float, float], ...]:
    return (x, y - 0.72), (x, y + 0.72), (x + 1.15, y), (x - 1.15, y)


def tag(figure: Figure, text: str, role: str) -> Label:
    """A few words beside a figure."""
    base = figure.squares
    x, y = base.left + base.width / 2, base.top + base.height / 2
    across, down = base.width / 2 + 0.25 + 0.085 * len(text), base.height / 2 + 0.2
    # The first spot is never free. It is where a leader line will point, if one is needed.
    spots = (x, y), (x, y + down), (x, y - down), (x + across, y), (x - across, y)
    return Label(text, spots, where=figure.name, role=role)


def range_outline(position: Position, figure: Figure, limit: int, legend: str = "") -> Region:
    squares = [*figure.squares, *squares_within(position, figure, limit)]
    return Region(cover(squares), role="range-edge", legend=legend or "In range", focus=False)


def too_far_signs(position: Position, figure: Figure, trace: Trace, limit: int) -> list[Item]:
    """For a line that is out of range: how far the range goes, and how long the line is."""
    middle = between(trace.start, trace.end, RIM, RIM).centroid
    length = Label(count(trace.range, "square"), ((middle.x, middle.y),), role="fault")
    return [range_outline(position, figure, min(limit, trace.swim_limit or limit)), length]


def engaged_signs(breach: Breach) -> Iterator[Item]:
    return rings((obstacle.at for obstacle in breach.obstacles), "fault", "Adjacent opponent")
