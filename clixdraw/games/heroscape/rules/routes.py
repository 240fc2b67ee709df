"""Searches over a figure's ways of moving. A double base is an ordered pair (HS-DBL-14)."""

import math
import operator
from collections.abc import Iterator, Sequence

from clixdraw import limits
from clixdraw.games.heroscape.doubts import Doubt
from clixdraw.games.heroscape.position import Stance
from clixdraw.games.heroscape.rules.breaches import Breach, Cause
from clixdraw.games.heroscape.rules.journeys import Journey
from clixdraw.games.heroscape.rules.mover import Mover
from clixdraw.games.heroscape.rules.steps import Step, onto
from clixdraw.geometry.hex import Place, Space, centre, distance, hex_of
from clixdraw.geometry.search import Arrival, cheapest
from clixdraw.record import Record


class Gait(Record):
    flying: bool = False
    on_road: bool = False


class State(Record):
    stance: Stance
    is_held: bool = False
    """Whether the last step ended the move."""
    mark: int = 0
    """Tells apart visits to one stance: the points spent, or the place in a given path."""


class Way(Record):
    arrival: Arrival[State, "Costs"]
    cost: int
    risk: int


Costs = tuple[float, ...]

_WORK = 65
"""What it costs the budget to try every step from one stance."""


def gaits(mover: Mover) -> list[Gait]:
    """A flyer may walk instead (HS-FLY-4), and keeping to the road is a search of its own."""
    if mover.fly or (mover.figure.flies and mover.ground.consult(Doubt.WALKS)):
        return [Gait(flying=True)]
    found = [Gait()]
    if mover.figure.flies and mover.fly is None:
        found.insert(0, Gait(flying=True))
    if all(map(mover.is_road, mover.start)):
        found.append(Gait(on_road=True))
    return found


def _plus(so_far: Costs, more: Costs) -> Costs:
    return tuple(map(operator.add, so_far, more))


def _weight(breaches: Sequence[Breach]) -> int:
    """A way off the battlefield explains a failure worst, so it weighs most."""
    return sum(4 if breach.cause is Cause.GAP else 1 for breach in breaches)


def _starts(mover: Mover) -> list[State]:
    return [State(stance) for stance in dict.fromkeys((mover.start, mover.start[::-1]))]


def _onward(mover: Mover, stance: Stance, gait: Gait) -> Iterator[Step]:
    """A flip on the way never helps: the other end led from that same space a step earlier."""
    behind = stance[1][:2] if len(stance) == 2 else None
    for space in mover.around(stance[0]):
        if space[:2] != behind and (not gait.on_road or mover.is_road(space)):
            yield mover.step(stance, space, flying=gait.flying)


def journey_to(mover: Mover, arrival: Arrival[State, Costs], gait: Gait) -> Journey:
    return Journey.along(mover, [state.stance[0] for state in arrival.path], flying=gait.flying)


def cheapest_to(mover: Mover, goal: Stance, gait: Gait, *, barred: bool = False) -> Journey | None:
    """The cheapest way at any speed, then the safest, then the most direct.

    With `barred`, it may break rules, and breaks as few as it can.
    """
    budget, wanted, aim = limits.budget(), set(goal), centre(goal[0])

    def onward(state: State, so_far: Costs) -> Iterator[tuple[State, Costs]]:
        budget.spend(_WORK)
        if state.is_held and not barred:
            return
        for step in _onward(mover, state.stance, gait):
            stance = onto(state.stance, step.end)
            # A figure on the goal is the resting place's fault, not the way's.
            breaches = [b for b in step.breaches if not (b.is_figure and b.at in wanted)]
            if breaches and not barred:
                continue
            broken = _weight(breaches) + (1 if state.is_held else 0)
            is_landing = gait.flying and set(stance) == wanted
            cost = mover.land(step, stance).cost if is_landing else step.cost
            more = (broken, cost, step.risk, round(math.dist(centre(step.end), aim), 6))
            yield State(stance, bool(step.stop)), _plus(so_far, more)

    def at_best(state: State, so_far: Costs) -> Costs:
        broken, cost, *rest = so_far
        return (broken, cost + min(distance(state.stance[0], end) for end in goal), *rest)

    nothing: Costs = (0, 0, 0, 0)
    for arrival in cheapest([(start, nothing) for start in _starts(mover)], onward, at_best):
        if set(arrival.state.stance) == wanted:
            return journey_to(mover, arrival, gait)
    return None


def within_reach(mover: Mover, gait: Gait) -> Iterator[Way]:
    """Each way to a stance that no other beats on both cost and risk, the safest first."""
    budget, allowance = limits.budget(), mover.allowance(on_road=gait.on_road)
    most = math.inf if allowance is None else allowance
    offered: dict[Stance, list[tuple[float, int]]] = {s.stance: [(0, 0)] for s in _starts(mover)}

    def onward(state: State, so_far: Costs) -> Iterator[tuple[State, Costs]]:
        if state.is_held or state.mark >= most:
            return
        budget.spend(_WORK)
        for step in _onward(mover, state.stance, gait):
            spent = state.mark + step.cost
            if step.breaches or spent > most:
                continue
            stance, risk = onto(state.stance, step.end), so_far[0] + step.risk
            rivals = offered.setdefault(stance, [])
            if not any(its_risk <= risk and its_cost <= spent for its_risk, its_cost in rivals):
                rivals.append((risk, spent))
                yield State(stance, bool(step.stop), spent), (risk, spent)

    nothing: Costs = (0, 0)
    arrivals = cheapest([(start, nothing) for start in _starts(mover)], onward)
    ways = (_way(mover, arrival, gait) for arrival in arrivals)
    return (way for way in ways if way.cost <= most)


def _way(mover: Mover, arrival: Arrival[State, Costs], gait: Gait) -> Way:
    """An arrival of `within_reach`, with what taking off and landing add to a flight."""
    stance, cost, risk = arrival.state.stance, arrival.state.mark, int(arrival.cost[0])
    if gait.flying and cost:
        ends = mover.land(mover.take_off(Step(stance[0], stance[0], cost=0)), stance)
        return Way(arrival, cost + ends.cost, risk + ends.risk)
    return Way(arrival, cost, risk)


def safest_to(mover: Mover, goal: Stance, gait: Gait) -> Journey | None:
    """The least risky way that the figure can afford, then the cheapest."""
    best: Way | None = None
    for way in within_reach(mover, gait):
        if best and way.arrival.cost > (best.risk, best.cost):
            break
        is_better = best is None or (way.risk, way.cost) < (best.risk, best.cost)
        if is_better and set(way.arrival.state.stance) == set(goal):
            best = way
    return journey_to(mover, best.arrival, gait) if best else None


def readings(mover: Mover, path: Sequence[Place], gait: Gait) -> Iterator[Journey]:
    """A given path, with the best choice of levels for each stance that it could end in."""
    budget = limits.budget()

    def surfaces(place: Place) -> list[Space]:
        return (mover.map.spaces(place) or mover.map.surfaces(place))[::-1]

    def onward(state: State, so_far: Costs) -> Iterator[tuple[State, Costs]]:
        budget.spend(_WORK)
        for place in path[state.mark + 1 : state.mark + 2]:
            for space in surfaces(place):
                step = mover.step(state.stance, space, flying=gait.flying)
                is_held = state.is_held if step.is_flip else bool(step.stop)
                more = (len(step.breaches) + (1 if state.is_held else 0), step.cost, step.risk)
                ahead = State(onto(state.stance, space), is_held, state.mark + 1)
                yield ahead, _plus(so_far, more)

    nothing: Costs = (0, 0, 0)
    starts = [(s, nothing) for s in _starts(mover) if s.stance[0].hex == hex_of(path[0])]
    for arrival in cheapest(starts, onward):
        if arrival.state.mark == len(path) - 1:
            yield journey_to(mover, arrival, gait)
