"""Why a move is illegal, in words."""

from collections.abc import Iterator

from clixdraw.games.heroscape.kinds import CLIMBED, called
from clixdraw.games.heroscape.questions.common.phrases import move_of
from clixdraw.games.heroscape.questions.common.resting import no_room
from clixdraw.games.heroscape.rules.breaches import Breach, Cause
from clixdraw.games.heroscape.rules.journeys import Journey
from clixdraw.games.heroscape.rules.move import MoveFinding
from clixdraw.games.heroscape.rules.mover import Mover
from clixdraw.games.heroscape.rules.steps import Step, Stop
from clixdraw.games.reasons import Reason
from clixdraw.ruling import Remark
from clixdraw.wording import count, listed

_LADDER_RULES = {
    Cause.RUNG_SKIPPED: "HS-LAD-3",
    Cause.RUNG_OUT_OF_REACH: "HS-LAD-4",
    Cause.LADDER_IGNORED: "HS-LAD-6",
    Cause.LADDER_TAKEN: "HS-LAD-6",
}


def move_reasons(finding: MoveFinding) -> Iterator[Remark]:
    """What is wrong with the resting place, then that the miniature does not fit, then the rest."""
    journey, mover = finding.journey, finding.journey.mover
    yield from (_reason(finding, breach) for breach in journey.breaches if breach.step is None)
    if finding.shortcut:
        yield no_room(mover.map, mover.figure, journey.end, finding.shortcut.breaches[0])
    if finding.has_route:
        on_the_way = [breach for breach in journey.breaches if breach.step is not None]
    else:
        end = mover.map.spoken(*journey.end)
        text = f"{mover.figure.name} has no way to {end}, whatever its Move."
        yield Remark(Reason.NO_ROUTE, "HS-MOVE-1", text, tuple(mover.map.names(journey.end)))
        on_the_way = [] if finding.shortcut else journey.barred
    yield from (_reason(finding, breach) for breach in on_the_way)


def _reason(finding: MoveFinding, breach: Breach) -> Remark:
    journey, mover = finding.journey, finding.journey.mover
    if breach.cause is Cause.TOO_FAR:
        rule, text = "HS-MOVE-3", _too_far(finding)
    elif breach.cause in _LADDER_RULES:
        rule, text = _LADDER_RULES[breach.cause], _ladder(mover, breach)
    elif breach.step is None or breach.is_misfit or breach.cause is Cause.NO_LADDERS:
        return no_room(mover.map, mover.figure, journey.end, breach)
    else:
        rule, text = _cannot_step(mover, journey.steps[breach.step], breach)
    return Remark(breach.reason, rule, text, (mover.map.name(breach.at),))


def _cannot_step(mover: Mover, step: Step, breach: Breach) -> tuple[str, str]:
    """The rule's id and a sentence."""
    name, at, what = mover.figure.name, mover.map.spoken(breach.at), breach.what
    match breach.cause:
        case Cause.ENEMY:
            return "HS-MOVE-6", f"{name} cannot pass through an enemy, {what}, on {at}."
        case Cause.ENGAGED_FRIEND:
            return "HS-MOVE-5", f"{name} cannot pass through {what} on {at}, who is engaged."
        case Cause.OBSTACLE:
            return "HS-OBS-1", f"{name} cannot enter {at}: the {called(what)} fills it."
        case Cause.GAP:
            return "HS-GRID-1", f"{name} cannot enter {at}, which has no tile."
        case Cause.WALL:
            return (
                "HS-OBS-1",
                f"A {called(what)} stands between {mover.map.spoken(step.start)} and {at}.",
            )
        case Cause.TOO_HIGH:
            return "HS-MOVE-4", _too_high(mover, step)
        case _:
            return _must_stop(mover, Stop(what), at)


def _ladder(mover: Mover, breach: Breach) -> str:
    name, at = mover.figure.name, mover.map.spoken(breach.at)
    match breach.cause:
        case Cause.RUNG_SKIPPED:
            return f"{name} must take the rungs one at a time, and cannot skip to {at}."
        case Cause.RUNG_OUT_OF_REACH:
            return (
                f"{name} cannot step onto the rung at {at}. It gets on from the ladder’s foot, "
                "or from higher ground within one level of the rung."
            )
        case Cause.LADDER_IGNORED:
            return f"{name} must use the ladder to climb to {at}."
        case _:
            return f"{name} cannot drop past {breach.what}, who is on the ladder at {at}."


def _too_far(finding: MoveFinding) -> str:
    journey, mover = finding.journey, finding.journey.mover
    way = "this path" if finding.is_path_given else "the cheapest way"
    if finding.shortcut:
        way = "the cheapest other way"
    text = (
        f"{mover.figure.name} has {move_of(mover, on_road=journey.on_road)}, but {way} to "
        f"{mover.map.spoken(*journey.end)} costs {journey.cost}{cost_parts(journey)}."
    )
    if all(map(mover.is_road, journey.start)) and not (journey.on_road or journey.flying):
        text += " It leaves the road, so there is no road bonus."
    return text


def _too_high(mover: Mover, step: Step) -> str:
    start, end = mover.map.spoken(step.start), mover.map.spoken(step.end)
    over = ""
    if step.wall and step.wall.kind in CLIMBED:
        over = f" over the {called(step.wall.kind)}"
    figure = mover.figure
    limit = f"its Height of {figure.card_height}"
    if figure.climbing_height > figure.card_height:
        limit = f"{figure.climbing_height}, as its power counts {limit},"
    return (
        f"The step from {start} to {end} climbs {count(step.rise, 'level')}{over}, and "
        f"{figure.name} must climb less than {limit} at once."
    )


def _must_stop(mover: Mover, cause: Stop, at: str) -> tuple[str, str]:
    name = mover.figure.name
    if cause is Stop.GLYPH:
        return "HS-GLY-1", f"{name} must stop on the glyph at {at}."
    if mover.figure.is_double:
        return "HS-DBL-6", f"{name} must stop at {at}, where both its ends are in {called(cause)}."
    rule = "HS-TER-1" if cause is Stop.WATER else "HS-TER-3"
    return rule, f"{name} must stop when it enters the {called(cause)} at {at}."


def cost_parts(journey: Journey) -> str:
    """What a cost is made of, where it is more than a count of spaces."""
    spaces = len(journey.strides)
    climbed = sum(step.rise for step in journey.steps)
    slowed = journey.cost - spaces - climbed
    rungs = len([step for step in journey.strides if step.end in journey.mover.map.rungs])
    parts = [count(rungs, "rung")] if rungs else []
    if climbed:
        parts.append(f"{count(climbed, 'level')} climbed")
    if slowed:
        parts.append(f"{slowed} more for snow or ice")
    if parts and spaces > rungs:
        parts.insert(0, count(spaces - rungs, "space"))
    return f" ({listed(parts)})" if parts else ""
