"""Every place where a figure can end a move."""

from clixdraw import limits
from clixdraw.games.heroscape.position import Stance
from clixdraw.games.heroscape.rules import routes
from clixdraw.games.heroscape.rules.journeys import Danger
from clixdraw.games.heroscape.rules.mover import Mover
from clixdraw.geometry.hex import Space
from clixdraw.record import Record


class End(Record):
    stance: Stance
    cost: int
    """The least that it costs to end here."""
    is_safe: bool
    """Whether some way here rolls no dice."""


class ReachFinding(Record):
    mover: Mover
    ends: tuple[End, ...]
    beyond_move: bool
    """Whether any end is reached only with the road bonus."""
    dangers: tuple[Danger, ...]
    """What is risked on the safest ways to the ends that are not safe."""

    @property
    def spaces(self) -> set[Space]:
        return {space for end in self.ends for space in end.stance}


def reach(mover: Mover) -> ReachFinding:
    costs: dict[Stance, int] = {}
    safest: dict[Stance, tuple[routes.Way, routes.Gait]] = {}
    for gait in routes.gaits(mover):
        for way in routes.within_reach(mover, gait):
            stance = tuple(sorted(way.arrival.state.stance))
            costs[stance] = min(way.cost, costs.get(stance, way.cost))
            if stance not in safest or way.risk < safest[stance][0].risk:
                safest[stance] = way, gait
    del costs[tuple(sorted(mover.start))]
    ends, risked = [], set()
    for stance in sorted(costs, key=lambda stance: sorted((s.row, s) for s in stance)):
        if any(mover.ground.bars_to_ending(stance)):
            continue
        way, gait = safest[stance]
        ends.append(End(stance, costs[stance], is_safe=not way.risk))
        if way.risk:
            limits.budget().spend(way.cost)
            risked.update(routes.journey_to(mover, way.arrival, gait).dangers)
    off_road = mover.allowance(on_road=False) or 0
    return ReachFinding(
        mover,
        tuple(ends),
        beyond_move=any(end.cost > off_road for end in ends),
        dangers=tuple(danger for danger in Danger if danger in risked),
    )
