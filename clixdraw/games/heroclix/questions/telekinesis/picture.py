"""Telekinesis in a picture: its three lines, each with its count, and the one that fails."""

from collections.abc import Iterator

import shapely

from clixdraw.diagram import LAST_STEP, Item, Label, Region, Stroke
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.questions.common.aiming.picture import cause_signs, engaged_signs
from clixdraw.games.heroclix.questions.common.markers import (
    asked_place,
    ghost_signs,
    in_the_way,
    noun_of,
)
from clixdraw.games.heroclix.questions.common.pictures import details
from clixdraw.games.heroclix.rules.telekinesis import Leg, Lift, Line, TelekinesisFinding
from clixdraw.games.question import Illustration
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.pictures import RIM, between, rings
from clixdraw.geometry.square import cover
from clixdraw.geometry.surface import XY
from clixdraw.record import replace

_STEPS = {Leg.TO_LOAD: 1, Leg.TO_END: 2, Leg.FLIGHT: 3}
_SHARES = (0.5, 0.35, 0.65, 0.2, 0.8)
"""How far along its line a count may go."""


def illustrate_telekinesis(finding: TelekinesisFinding) -> Illustration:
    lift, load, put = finding.lift, finding.lift.load, finding.put
    lifted = list(rings(load.squares, "lifted", "To be lifted"))
    asked = [replace(ring, step=0) for ring in lifted]
    items: list[Item] = []
    if put is None and finding.squares:
        legend = f"Where {noun_of(load)} can be put"
        items.append(Region(cover(finding.squares), role="answer", legend=legend, is_answer=True))
    if lift.refusals:
        items += rings(load.squares, "fault", "Cannot be lifted")
    elif put is None or not isinstance(load, Figure):
        items += asked
    for line in finding.lines:
        if put is not None or line.breaches:
            items += _line_signs(lift, line)
    if put:
        items += ghost_signs(put, is_legal=not finding.breaches, step=LAST_STEP)
        asked.append(asked_place(put))
    items += in_the_way(finding.room_breaches)
    return Illustration(items=items, asked=asked, figures=_figures(finding))


def _figures(finding: TelekinesisFinding) -> dict[str, str]:
    lift, load = finding.lift, finding.lift.load
    causes = (obstacle for breach in finding.breaches for obstacle in breach.obstacles)
    figures = {cause.figure: "" for cause in causes if cause.figure}
    if isinstance(load, Figure):
        figures[load.name] = details(load, abilities=("immobile", "stealth"))
    figures[lift.user.name] = details(lift.user, f"range {lift.range}", abilities=["target:"])
    return figures


def _line_signs(lift: Lift, line: Line) -> Iterator[Item]:
    trace, step = line.trace, _STEPS[line.leg]
    codes = {breach.code for breach in line.breaches}
    if trace.start == trace.end or (lift.is_itself and line.leg is Leg.TO_END and not codes):
        return
    shape = between(trace.start, trace.end, RIM, RIM)
    if codes & {Reason.NO_LINE, Reason.OUT_OF_RANGE}:
        role, legend = "line-blocked", "The line that fails"
    elif line.leg is Leg.FLIGHT:
        role, legend = "flight-line", "The flight"
    else:
        role, legend = "sight-line", f"{lift.user.name}’s lines of fire"
    yield Stroke(shape, arrow=line.leg is Leg.FLIGHT, role=role, legend=legend, step=step)
    yield from _count(line, shape)
    if Reason.NO_LINE in codes:
        yield from cause_signs(trace)
    for breach in line.breaches:
        if breach.code == Reason.ENGAGED:
            yield from engaged_signs(breach)


def _count(line: Line, shape: shapely.LineString) -> Iterator[Label]:
    trace, step = line.trace, _STEPS[line.leg]
    where = f"{trace.start} to {trace.end}"
    if trace.range > line.limit:
        text = f"{trace.range}, over {line.limit}"
        yield Label(text, _beside(shape), where=where, role="fault", step=step)
    elif trace.range > 1 and not trace.is_blocked:
        text = f"{trace.range} of {line.limit}"
        yield Label(text, _beside(shape), where=where, role="line-count", step=step)


def _beside(line: shapely.LineString) -> tuple[XY, ...]:
    """Spots on either side of a line, far enough off it for a few words that lie level."""
    (x0, y0), (x1, y1) = line.coords
    across, down = (y1 - y0) / line.length, (x0 - x1) / line.length
    gap = 0.3 + 0.4 * abs(across)
    along = [(x0 + share * (x1 - x0), y0 + share * (y1 - y0)) for share in _SHARES]
    return tuple((x + side * across, y + side * down) for x, y in along for side in (gap, -gap))
