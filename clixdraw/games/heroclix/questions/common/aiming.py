"""What the questions about lines and adjacency share."""

from collections.abc import Iterator

from clixdraw.diagram import Item, Label, Region, Stroke, Symbol
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.map import Map
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.common.excuses import excused, why_no_worse
from clixdraw.games.heroclix.questions.common.phrases import named
from clixdraw.games.heroclix.questions.common.pictures import details
from clixdraw.games.heroclix.rules.aims import Aim, is_imagined
from clixdraw.games.heroclix.rules.lines import range_of, squares_within
from clixdraw.games.heroclix.rules.trace import Corner, Grade, Trace
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.contact import Contact
from clixdraw.games.squares.evidence import Breach, Kind
from clixdraw.games.squares.phrases import places
from clixdraw.games.squares.pictures import RIM, between, corner_sides, ghost_on, rings
from clixdraw.geometry import square
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.square import centre, cover
from clixdraw.record import replace
from clixdraw.ruling import Remark
from clixdraw.wording import count, listed

# Words


def apart(contact: Contact, map: Map) -> str:
    """Why two squares are not adjacent."""
    a, b = contact.start, contact.end
    if a == b:
        return "no square is adjacent to itself"
    if contact.distance != 1:
        return f"{a} and {b} are {contact.distance} squares apart"
    if map.level(a) != map.level(b):
        return f"{a} is on level {map.level(a)} and {b} is on level {map.level(b)}"
    if not contact.sides:
        return f"a {contact.obstacles[0].kind} parts {a} from {b}"
    if all(obstacle.kind in (Kind.HEIGHT, Kind.LEVEL) for obstacle in contact.obstacles):
        flanks = listed(side.flank for side in contact.sides)
        return f"{flanks}, on either side of their corner, are both on another level"
    return f"the corner between {a} and {b} is closed by {named(contact.obstacles)}"


def line_story(figure: Figure, aim: Aim, trace: Trace) -> str:
    """A line's length and grade, what decides that, and what only seems to."""
    source = figure.name if is_imagined(figure) else f"{figure.name} on {trace.start}"
    target = f"{aim.name} on {trace.end}" if aim.figure else trace.end
    line = f"The line from {source} to {target}, {count(trace.range, 'square')} away,"
    if trace.grade is Grade.CLEAR:
        return " ".join([f"{line} is clear.", *why_no_worse(figure, aim, trace)])
    if trace.is_blocked_by_swim_alone:
        return f"{line} is blocked: {_submerged(trace)}."
    if trace.is_stealthed:
        return f"{line} is hindered {cause_of(trace)}, and Stealth makes that a block."
    sentences = [f"{line} is {trace.grade} {cause_of(trace)}{_from_above(figure, aim, trace)}."]
    if figure.is_big or len(aim.squares) > 1:
        sentences.append("No other pair of squares does better.")
    return " ".join([*sentences, *why_no_worse(figure, aim, trace)])


def cause_of(trace: Trace) -> str:
    """`by the wall between B3 and C3`, for a line that is not clear."""
    corner = trace.deciding_corner
    if corner and not _has_both_flanks_ringed(corner, trace):
        return (
            f"at the corner between {corner.before} and {corner.after}, by {named(trace.deciding)}"
        )
    if _is_short_of_the_rim(trace):
        return f"by the edge of the high ground on {trace.deciding[0].at}"
    return f"by {named(trace.deciding)}"


def _is_short_of_the_rim(trace: Trace) -> bool:
    """Whether what blocks a line is the very ground that its higher end stands on (HC-LOF-7)."""
    first = trace.deciding[0]
    if not trace.is_across_levels or first.kind is not Kind.HEIGHT or first.at not in trace.squares:
        return False
    at = trace.squares.index(first.at)
    is_downhill = trace.levels[0] > trace.levels[-1]
    return len(set(trace.levels[: at + 1] if is_downhill else trace.levels[at:])) == 1


def _from_above(figure: Figure, aim: Aim, trace: Trace) -> str:
    if not trace.is_blocked or not trace.is_across_levels or trace.deciding_corner:
        return ""
    if _is_short_of_the_rim(trace):
        higher = figure.name if trace.levels[0] > trace.levels[-1] else aim.name
        return f": to see or be seen from below, {higher} must be on the rim"
    if trace.deciding[0].kind is Kind.HEIGHT:
        return ", which is above the line’s lower end"
    return ", which blocks even between different levels"


def _submerged(trace: Trace) -> str:
    return f"a swimmer in water can be targeted only from within {trace.swim_limit}"


def out_of_sight(breach: Breach, figure: Figure, aim: Aim, trace: Trace, limit: str) -> str:
    """One of `line_breaches` in words. `limit` is a clause, such as `Hawkeye’s range is 6`."""
    if breach.code is Reason.NO_LINE:
        return line_story(figure, aim, trace)
    if breach.rule == "HC-LOF-14":
        limit = _submerged(trace)
    target = aim.name if aim.figure else trace.end
    return f"{target} is {count(trace.range, 'square')} away, and {limit}."


def no_bystander(figure: Figure, target: str) -> str:
    if figure.is_bystander:
        return f"{figure.name} is a bystander, and never fights."
    return f"{target} is a bystander, and cannot be targeted."


def engaged(name: str, breach: Breach) -> str:
    """`Hawkeye is adjacent to Loki`."""
    return f"{name} is adjacent to {listed((each.figure for each in breach.obstacles), most=3)}"


def line_notes(trace: Trace, aim: Aim) -> Iterator[Remark]:
    if trace.shot_through:
        text = f"A range attack passes through {named([trace.shot_through])}, and destroys it."
        yield Remark("destroys", "HC-LOF-12", text, places([trace.shot_through]))
    if trace.is_stealthed:
        yield Remark("stealth", "HC-LOF-13", f"Stealth does not work during {aim.name}’s own turn.")
    yield from doubt_notes(trace.doubts)


def no_range_notes(figure: Figure) -> list[Remark]:
    if figure.range is not None:
        return []
    text = f"{figure.name} has no range, so distance is not checked."
    return [Remark("no-range", "HC-RANGE-1", text)]


# Pictures

_AIMING = ("target:", "leap-climb", "earthbound", "battle-fury")


def aim_details(figure: Figure, aim: Aim, *, ranged: bool) -> dict[str, str]:
    figures = {}
    if aim.figure:
        figures[aim.figure.name] = details(aim.figure, abilities=("stealth", "swim"))
    if not is_imagined(figure):
        reach = f"range {range_of(figure)}" if ranged and figure.range is not None else ""
        figures[figure.name] = details(figure, reach, abilities=_AIMING)
    return figures


def source_signs(figure: Figure) -> list[Item]:
    """A ghost for a figure that is only imagined."""
    if not is_imagined(figure):
        return []
    return [replace(ghost_on(figure.squares, None), legend="An imagined figure")]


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


def _has_both_flanks_ringed(corner: Corner, trace: Trace) -> bool:
    """Two rings that meet at a corner say all that there is to say of it."""
    ringed = {obstacle.at for obstacle in trace.deciding}
    return all(side.flank in ringed for side in corner.sides)


def cause_signs(trace: Trace) -> Iterator[Item]:
    """A ring round whatever blocks or hinders a line, and round what it shoots through."""
    is_block = trace.is_blocked and not trace.is_stealthed
    role, legend = ("fault", "Blocks the line") if is_block else ("cause", "Hinders the line")
    corner = trace.deciding_corner
    if corner and not _has_both_flanks_ringed(corner, trace):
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
        if _has_both_flanks_ringed(corner, trace):
            continue
        best = min(corner.grades, key=lambda grade: grade.rank)
        is_open = [grade is best and grade is not Grade.BLOCKED for grade in corner.grades]
        yield from corner_sides(corner.sides, is_open)
    for obstacles in excused(trace).values():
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
