"""A move from above."""

from collections.abc import Iterator

import shapely

from clixdraw.diagram import LAST_STEP, Badge, Item, Route, Stroke, Symbol
from clixdraw.games.heroscape.depiction.above import base
from clixdraw.games.heroscape.questions.common.pictures import ghost, links, movers, narrows, ring
from clixdraw.games.heroscape.questions.move.side import move_view
from clixdraw.games.heroscape.rules.breaches import Cause
from clixdraw.games.heroscape.rules.journeys import Journey
from clixdraw.games.heroscape.rules.move import MoveFinding
from clixdraw.games.question import Illustration
from clixdraw.geometry.hex import anchors, between, centre
from clixdraw.geometry.surface import XY
from clixdraw.record import replace


def illustrate(finding: MoveFinding) -> Illustration:
    """Where the miniature does not fit, that way is shown, and not the long way round."""
    journey = finding.shortcut or finding.journey
    mover = journey.mover
    items = [*narrows(mover.figure), *_way(finding, journey)]
    items += _dangers(journey) if finding.is_legal else _breaches(journey)
    friends = [b.what for b in journey.breaches if b.cause is Cause.ENGAGED_FRIEND]
    items += links(mover.position, [mover.figure, *map(mover.position.figure, friends)])
    return Illustration(
        items=items,
        asked=[*narrows(mover.figure), *_asked(finding)],
        figures=movers(mover, *journey.leaving_attacks),
        insets=list(move_view(journey)),
        badge=Badge("Illegal: does not fit", "bad") if _does_not_fit(journey) else None,
    )


def _does_not_fit(journey: Journey) -> bool:
    return any(breach.is_misfit for breach in journey.breaches[:1])


def _asked(finding: MoveFinding) -> Iterator[Item]:
    journey = finding.journey
    has_path = finding.is_path_given and journey.cost > 0
    if has_path:
        yield Route(_points(journey), role="path", anchors=anchors(journey.path))
    if not has_path or journey.mover.figure.is_double:
        yield ghost(journey.end, legend="The place in question")


def _points(journey: Journey) -> tuple[XY, ...]:
    return tuple(map(centre, journey.path))


def _way(finding: MoveFinding, journey: Journey) -> Iterator[Item]:
    figure = journey.mover.figure
    if figure.is_double or not journey.steps:
        if finding.is_legal:
            end = replace(ghost(journey.end, legend="Where the base ends"), team=figure.team)
        else:
            end = ghost(journey.end, legend="Where it may not end", role="ghost-fault")
        yield replace(end, step=len(journey.path))
    if finding.safer:
        way = shapely.LineString(_points(finding.safer)).difference(base(figure.places))
        on = anchors(finding.safer.path)
        yield Stroke(way, role="hex-safer", legend="A safer way", step=LAST_STEP, anchors=on)
    if journey.cost:
        yield Route(
            _points(journey),
            labels=("", *map(str, journey.running_costs)),
            fault_from=None if journey.cut_at is None else journey.cut_at + 1,
            role="path",
            legend="Flight, with its running cost" if journey.flying else "Running cost",
            anchors=anchors(journey.path),
        )


def _dangers(journey: Journey) -> Iterator[Item]:
    position = journey.mover.position
    for name in dict.fromkeys(journey.leaving_attacks):
        stance = position.stance(position.figure(name))
        around = base(stance).buffer(0.08).boundary
        yield Stroke(
            around,
            role="cause",
            legend="Gets a leaving attack",
            step=LAST_STEP,
            anchors=anchors(stance),
        )
    for index, step in enumerate(journey.steps, 1):
        at, on = between(step.start, step.end), anchors([step.start])
        sign = Symbol("diamond", at, 0.32, role="hex-danger", step=index, anchors=on)
        if step.fall:
            yield replace(sign, sign="triangle", turn=180, legend="Fall")
        elif step.lava:
            yield replace(sign, legend="Roll the d20")


def _breaches(journey: Journey) -> Iterator[Item]:
    for breach in journey.breaches:
        cause, space, index = breach.cause, breach.at, breach.step
        if cause is Cause.MUST_STOP:
            yield ring([space], "cause", "Ends the move")
        elif cause in (Cause.TOO_HIGH, Cause.WALL, Cause.LADDER_IGNORED) and index is not None:
            step = journey.steps[index]
            at, on = between(step.start, step.end), anchors([space])
            yield Symbol("cross", at, 0.28, role="cross", step=LAST_STEP, anchors=on)
        elif cause is Cause.UNEVEN:
            at = between(*journey.end)
            yield Symbol("cross", at, 0.28, role="cross", legend="Two levels", step=LAST_STEP)
        elif cause in (Cause.OVERHANG, Cause.NARROW):
            yield ring([space], "fault", "It does not fit here")
        elif cause not in (Cause.TOO_FAR, Cause.ASTRIDE):
            yield ring([space], "fault", "In the way")
