"""A move from above."""

from collections.abc import Iterator

import shapely

from clixdraw.diagram import LAST_STEP, Badge, Inset, Item, Label, Route, Stroke, Symbol
from clixdraw.games.heroscape.depiction.above import base
from clixdraw.games.heroscape.questions.common.pictures import ghost, links, movers, narrows, ring
from clixdraw.games.heroscape.questions.common.profile import BODY, UNMEASURED, Profile, along
from clixdraw.games.heroscape.questions.common.resting import no_room_signs
from clixdraw.games.heroscape.rules.breaches import Cause
from clixdraw.games.heroscape.rules.journeys import Journey
from clixdraw.games.heroscape.rules.move import MoveFinding
from clixdraw.games.heroscape.rules.mover import Mover
from clixdraw.games.heroscape.rules.steps import Step
from clixdraw.games.question import Illustration
from clixdraw.geometry.hex import Space, anchors, between, centre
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
        insets=list(_move_view(journey)),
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
        elif cause is not Cause.TOO_FAR:
            yield from no_room_signs(journey.end, breach)


_MOST_COLUMNS = 16
_CLEARANCE = 1.1
"""How many levels above the tiles the track is drawn."""


def _move_view(journey: Journey) -> Iterator[Inset]:
    """Only for a move that goes up or down."""
    mover, figure = journey.mover, journey.mover.figure
    columns = len([step for step in journey.steps if step.start.hex != step.end.hex])
    if _is_flat(journey) or not journey.steps or columns > _MOST_COLUMNS:
        return
    spaces = [*journey.start[1:], *journey.path]
    profile, middles = along(mover.map, spaces, figure.room_needed)
    first, last = len(journey.start) - 0.5, middles[-1]
    profile.figure(figure, (0.5, first), spaces[0].level)
    for middle, space in zip(middles, spaces, strict=True):
        if space in mover.others:
            profile.figure(mover.others[space], (middle, middle), space.level)
    is_level = len({space.level for space in journey.end}) == 1
    if is_level and len(journey.steps) >= len(journey.end):
        ghost = "ghost" if journey.is_legal else "ghost-fault"
        profile.figure(figure, (last - len(journey.end) + 1, last), spaces[-1].level, ghost)
    _draw_track(profile, journey, middles[len(journey.start) - 1 :])
    yield profile.inset("From the side, along the move")


def _is_flat(journey: Journey) -> bool:
    map = journey.mover.map
    if any(step.wall or map.footing(step.end).is_covered for step in journey.steps):
        return False
    return len({space.level for space in (*journey.start, *journey.path)}) == 1


def _draw_track(profile: Profile, journey: Journey, middles: list[float]) -> None:
    cruise = max(_top_of(journey.mover, space) for space in journey.path) + _CLEARANCE
    for index, (step, spent) in enumerate(zip(journey.steps, journey.running_costs, strict=True)):
        is_barred = journey.cut_at is not None and index >= journey.cut_at
        x, role = middles[index], "hex-track-fault" if is_barred else "hex-track"
        if step.start.hex == step.end.hex:
            points = [(x, step.start.level + _CLEARANCE), (x, step.end.level + _CLEARANCE)]
        elif journey.flying:
            is_last = index == len(journey.steps) - 1
            points = _flight(step, x, cruise, is_first=index == 0, is_last=is_last)
        else:
            points = _walk(step, x, is_first=index == 0)
        profile.items.append(Stroke(profile.line(*points), role=role))
        spot = across, down = profile.point(*points[-1])
        # The first rung is so near its landing that its number may have to stand aside.
        spots = (spot, (across - 0.45, down - 0.15)) if step.start.hex == step.end.hex else (spot,)
        profile.items.append(Label(str(spent), spots, optional=True, on_figures=True, role=role))


def _flight(step: Step, x: float, cruise: float, *, is_first: bool, is_last: bool) -> list[XY]:
    start = [(x, cruise)]
    if is_first:
        start = [(x + BODY, step.start.level + _CLEARANCE), (x + 0.45, cruise)]
    return [*start, (x + 1, cruise), (x + 1, step.end.level + _CLEARANCE if is_last else cruise)]


def _top_of(mover: Mover, space: Space) -> int:
    """The top of whatever stands on a space, for a flight to be drawn over."""
    other, obstacles = mover.others.get(space), mover.map.obstacles.get(space.hex, ())
    heights = [
        o.height or UNMEASURED for o in obstacles if mover.map.foot(o, space.hex) == space.level
    ]
    return space.level + max([other.card_height if other else 0, *heights])


def _walk(step: Step, x: float, *, is_first: bool) -> list[XY]:
    """Up the face of a climb and down the face of a drop, a little clear of the tiles."""
    start, end = step.start.level + _CLEARANCE, step.end.level + _CLEARANCE
    crest = max(start + step.rise, end)
    up, down = x + 0.38, x + 0.62
    return [
        (x + BODY if is_first else x, start),
        (up, start),
        (up, crest),
        (down, crest),
        (down, end),
        (x + 1, end),
    ]
