"""A move from the side."""

from collections.abc import Iterator

from clixdraw.diagram import Inset, Label, Stroke
from clixdraw.games.heroscape.questions.common.profile import BODY, UNMEASURED, Profile, along
from clixdraw.games.heroscape.rules.journeys import Journey
from clixdraw.games.heroscape.rules.mover import Mover
from clixdraw.games.heroscape.rules.steps import Step
from clixdraw.geometry.hex import Space
from clixdraw.geometry.surface import XY

_MOST_COLUMNS = 16
_CLEARANCE = 1.1
"""How many levels above the tiles the track is drawn."""


def move_view(journey: Journey) -> Iterator[Inset]:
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
    cruise = max(_skyline(journey.mover, space) for space in journey.path) + _CLEARANCE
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


def _skyline(mover: Mover, space: Space) -> int:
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
