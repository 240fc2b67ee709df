"""The doubtful rules that a move, or a figure's reach, rests on."""

from collections.abc import Iterator
from itertools import pairwise

from clixdraw.games.heroscape.doubts import Doubt
from clixdraw.games.heroscape.kinds import LIQUID, Terrain
from clixdraw.games.heroscape.rules.breaches import Cause
from clixdraw.games.heroscape.rules.journeys import Danger, Journey
from clixdraw.games.heroscape.rules.move import MoveFinding
from clixdraw.games.heroscape.rules.mover import ROAD_BONUS, Mover
from clixdraw.games.heroscape.rules.reach import ReachFinding


def move_doubts(finding: MoveFinding) -> Iterator[Doubt]:
    journey = finding.journey
    if any(breach.cause is Cause.OCCUPIED for breach in journey.breaches):
        return  # no reading of any rule would let it end there
    if journey.uses_a_ladder and finding.has_route:
        yield Doubt.LADDER
    if finding.is_legal:
        yield from _of_dice(journey)
        yield from _of_bonuses(journey)
    if journey.mover.figure.is_double and not journey.flying:
        yield from _of_double_base(journey)
    yield from _met(journey.mover)


def reach_doubts(finding: ReachFinding) -> Iterator[Doubt]:
    mover = finding.mover
    if mover.map.rungs.keys() & {*mover.start, *finding.spaces}:
        yield Doubt.LADDER
    if finding.beyond_move:
        yield Doubt.ROAD
    if mover.valda:
        yield Doubt.GLYPH
    yield from _met(mover)


def _met(mover: Mover) -> list[Doubt]:
    """Those that came up in the search. Each is then weighed, and most are dropped."""
    return [doubt for doubt in Doubt if doubt in mover.ground.doubts_met]


def _of_dice(journey: Journey) -> Iterator[Doubt]:
    if Danger.FALL in journey.dangers:
        yield Doubt.FALL
    left = journey.leaving_attacks
    if len(set(left)) < len(left):
        yield Doubt.LEFT_TWICE


def _of_bonuses(journey: Journey) -> Iterator[Doubt]:
    """Raised only for a bonus that the move needs."""
    mover, allowance = journey.mover, journey.allowance
    if allowance is None:
        return
    if journey.cost > allowance - mover.valda:
        yield Doubt.GLYPH
    if journey.on_road and journey.cost > allowance - ROAD_BONUS:
        is_all_road = all(mover.ground.terrain(space) is Terrain.ROAD for space in journey.path)
        climbs = any(step.rise for step in journey.steps)
        yield Doubt.ROAD if is_all_road and not climbs else Doubt.ROAD_CLIMB


def _of_double_base(journey: Journey) -> Iterator[Doubt]:
    is_too_high = any(breach.cause is Cause.TOO_HIGH for breach in journey.breaches)
    if is_too_high or Danger.FALL in journey.dangers:
        yield Doubt.LEADING_END
    for down, up in pairwise(journey.strides):
        if down.drop and up.rise and journey.mover.ground.terrain(down.end) not in LIQUID:
            yield Doubt.TRENCH
