"""`move` and `reach`."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from clixdraw.games.heroscape.figures import Position, Stance, stances
from clixdraw.games.heroscape.questions import Move, Moving, Reach, could_be
from clixdraw.games.heroscape.rules import routes
from clixdraw.games.heroscape.rules.journeys import Journey
from clixdraw.games.heroscape.rules.steps import Mover
from clixdraw.geometry.hex import Space


@dataclass(frozen=True)
class MoveFinding:
    question: Move
    journey: Journey
    has_route: bool = True
    """If not, `journey` is the way that breaks fewest rules, kept to show what stops the figure."""
    safer: Journey | None = None

    @property
    def is_legal(self) -> bool:
        return self.has_route and self.journey.is_legal


class End(NamedTuple):
    stance: Stance
    cost: int
    """The least that it costs to end here."""
    is_safe: bool
    """Whether some way here rolls no dice."""


@dataclass(frozen=True)
class ReachFinding:
    mover: Mover
    ends: tuple[End, ...]
    beyond_move: bool
    """Whether any end is owed to the road bonus."""

    @property
    def spaces(self) -> set[Space]:
        return {space for end in self.ends for space in end.stance}


def _mover(question: Moving, position: Position) -> Mover:
    figure = position.figure(question.figure)
    speed = figure.speed if question.speed is None else question.speed
    return Mover(position, figure, speed, question.fly)


def rule_move(question: Move, position: Position) -> MoveFinding:
    mover = _mover(question, position)
    gaits = routes.gaits(mover)
    if question.path:
        path = question.whole_path(mover.figure)
        ways = [
            journey
            for gait in gaits
            for journey in routes.readings(mover, path, gait)
            if all(any(could_be(a, b) for b in journey.end) for a in question.to or ())
        ]
        # Levels in `to` that the path cannot end on leave only the path to judge.
        ways = ways or [way for gait in gaits for way in routes.readings(mover, path, gait)]
    else:
        assert question.to is not None
        goal = stances(position.map, mover.figure, question.to)[0]
        ways = [way for gait in gaits if (way := routes.cheapest_to(mover, goal, gait))]
        if not ways:
            barred = (routes.cheapest_to(mover, goal, gait, barred=True) for gait in gaits)
            ways = [*filter(None, barred)] or [Journey(mover, mover.start, (), goal, flying=False)]
            return MoveFinding(question, _best(ways), has_route=False)
    journey = _best(ways)
    return MoveFinding(question, journey, safer=_safer(journey))


def _best(ways: Iterable[Journey]) -> Journey:
    """A legal way if there is one; then the cheapest, then the safest."""
    return min(ways, key=lambda way: (not way.is_legal, len(way.barred), way.cost, way.risk))


def _safer(journey: Journey) -> Journey | None:
    if not journey.is_legal or not journey.risk:
        return None
    mover = journey.mover
    ways = (routes.safest_to(mover, journey.end, gait) for gait in routes.gaits(mover))
    safest = min(filter(None, ways), key=lambda way: (way.risk, way.cost), default=journey)
    return safest if safest.risk < journey.risk else None


def after_move(finding: MoveFinding) -> Position:
    """The figure is taken to survive whatever it rolls for."""
    journey = finding.journey
    position, figure = journey.mover.position, journey.mover.figure
    if not finding.is_legal:
        return position
    return position.with_figures(figure.but(at=tuple(map(position.map.place, journey.end))))


def rule_reach(question: Reach, position: Position) -> ReachFinding:
    mover = _mover(question, position)
    costs: dict[Stance, int] = {}
    safe: set[Stance] = set()
    for gait in routes.gaits(mover):
        for arrival, cost, risk in routes.within_reach(mover, gait):
            stance = tuple(sorted(arrival.state.stance))
            costs[stance] = min(cost, costs.get(stance, cost))
            if not risk:
                safe.add(stance)
    del costs[tuple(sorted(mover.start))]
    ends = tuple(
        End(stance, costs[stance], stance in safe)
        for stance in sorted(costs, key=lambda stance: sorted((s.row, s) for s in stance))
        if not any(mover.unrest(stance))
    )
    off_road = mover.allowance(on_road=False) or 0
    return ReachFinding(mover, ends, any(end.cost > off_road for end in ends))
