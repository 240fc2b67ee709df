"""Gaining Movement points, and spending them on one move (WA-1 to WA-14)."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach, Kind
from clixdraw.games.squares.paths import path_from
from clixdraw.games.warcrow.doubts import Doubt
from clixdraw.games.warcrow.figures import Figure
from clixdraw.games.warcrow.position import Position
from clixdraw.games.warcrow.rules import tiles
from clixdraw.games.warcrow.rules.adjacency import (
    AdjacentEnemies,
    doubts_of,
    enemies_next_to,
    parting_rule,
)
from clixdraw.games.warcrow.rules.steps import Stride, cheapest_path, not_free, stride
from clixdraw.geometry.cells import Cell
from clixdraw.record import Record, replace

Points = int | None
"""None where the Movement value is not given: some points, and as many as are needed."""


def added(*amounts: Points) -> Points:
    known = [amount for amount in amounts if amount is not None]
    return sum(known) if len(known) == len(amounts) else None


class Start(Record):
    """A Character as its Activation begins, with the Runs that it takes before it moves."""

    position: Position
    figure: Figure
    next_to: AdjacentEnemies
    runs: int = 0

    @classmethod
    def of(cls, position: Position, figure: Figure, runs: int = 0) -> "Start":
        return cls(position, figure, enemies_next_to(position, figure.space), runs)

    @property
    def points(self) -> Points:
        """Its Movement value once (WA-1) unless an Enemy is adjacent (WA-2), and per Run (WA-3)."""
        times = self.runs if self.next_to.enemies else self.runs + 1
        if times == 0:
            return 0
        return None if self.figure.speed is None else times * self.figure.speed


class Leg(Record):
    """One move in an Activation: a walk or, with no `strides`, a placement."""

    position: Position
    figure: Figure
    end: Cell
    points: Points
    """In hand before it."""
    cost: Points
    breaches: tuple[Breach, ...]
    doubts: set[Doubt]
    strides: tuple[Stride, ...] = ()
    is_written: bool = False
    """Whether the author gave the path."""

    @property
    def is_placement(self) -> bool:
        """One Enemy anywhere is enough to make every step count (WA-4)."""
        return not self.position.enemies and self.end != self.figure.space

    @property
    def path(self) -> list[Cell]:
        return [self.figure.space, *(step.contact.end for step in self.strides)]

    @property
    def has_route(self) -> bool:
        """If not, `path` at most shows what bars the way."""
        is_barred = any(
            breach.code in (Reason.NO_ROUTE, Reason.NO_ROOM) for breach in self.breaches
        )
        return self.is_written or not is_barred

    @property
    def running_costs(self) -> list[int]:
        return list(accumulate(step.cost for step in self.strides))

    @property
    def left(self) -> Points:
        if self.is_placement:
            return 0
        return None if self.points is None else max(0, self.points - (self.cost or 0))

    @property
    def cut_at(self) -> int | None:
        """The first step that cannot be taken."""
        return min((b.step for b in self.breaches if b.step is not None), default=None)


def judge_leg(position: Position, figure: Figure, points: Points, way: Sequence[Cell]) -> Leg:
    """Judge a path from the figure's space, or the way to a lone space.

    A walk may end on another miniature here, since a further leg may carry it on.
    """
    end = way[-1]
    if end == figure.space and (len(way) == 1 or not position.enemies):
        return Leg(position, figure, end, points, 0, (), set())
    if not position.enemies:
        return _place(position, figure, points, end)
    if len(way) > 1:
        return replace(_walk(position, figure, points, way), is_written=True)
    if end in position.map.blocking:
        (breach,) = not_free(position, figure, end, "WA-12")
        return Leg(position, figure, end, points, None, (breach,), doubts_of(breach.obstacles))
    return _best_walk(position, figure, points, end)


def _place(position: Position, figure: Figure, points: Points, end: Cell) -> Leg:
    """A placement takes every point in hand, however many (WA-5, WA-7)."""
    map = position.map
    own, goal = map.tile_of(figure.space), map.tile_of(end)
    breaches, doubts = [], set()
    if points == 0:
        breaches.append(Breach(Reason.TOO_FAR, "WA-7"))
    if goal and goal != own:
        breaches += tiles.out_of_reach(position, own, goal)
        doubts.add(Doubt.TILES)
    for breach in not_free(position, figure, end, "WA-5"):
        breaches.append(breach)
        doubts |= doubts_of(breach.obstacles)
    return Leg(position, figure, end, points, points, tuple(breaches), doubts)


def _walk(position: Position, figure: Figure, points: Points, path: Sequence[Cell]) -> Leg:
    strides = tuple(stride(position, figure, a, b) for a, b in pairwise(path))
    breaches, cost = [], 0
    for number, step in enumerate(strides, 1):
        if step.blockers:
            breaches.append(Breach(Reason.BLOCKED, _barring_rule(step), step.blockers, number))
        if points is not None and cost <= points < cost + step.cost:
            breaches.append(Breach(Reason.TOO_FAR, "WA-8", (), number))
        cost += step.cost
    if path[-1] in position.map.blocking:
        breaches += not_free(position, figure, path[-1], "WA-12")
    doubts = {doubt for step in strides for doubt in step.doubts}
    return Leg(position, figure, path[-1], points, cost, tuple(breaches), doubts, strides)


def _barring_rule(step: Stride) -> str:
    if step.contact.obstacles:
        return parting_rule(step.contact)
    return "WA-24" if step.blockers[0].kind == Kind.OBSTACLE else "WA-22"


def _best_walk(position: Position, figure: Figure, points: Points, end: Cell) -> Leg:
    leg = _walk(position, figure, points, cheapest_path(position, figure, end))
    if barring := [breach for breach in leg.breaches if breach.code == Reason.BLOCKED]:
        return replace(leg, cost=None, breaches=(Breach(Reason.NO_ROUTE, "WA-8"), *barring))
    # A detour rests on whatever it goes round, though none of its own steps touches that.
    short_cut = cheapest_path(position, figure, end, through_walls=True)
    direct = _walk(position, figure, points, short_cut)
    if direct.cost == leg.cost:
        return leg
    return replace(leg, doubts=leg.doubts | direct.doubts)


def stopping(leg: Leg) -> Leg:
    """A leg with no other after it, which may not end on another miniature (WA-12)."""
    if leg.is_placement or leg.end in leg.position.map.blocking:
        return leg
    crowded = not_free(leg.position, leg.figure, leg.end, "WA-12")
    return replace(leg, breaches=(*leg.breaches, *crowded))


class MoveFinding(Record):
    start: Start
    leg: Leg
    written: Sequence[Cell]
    """The author's path, if any."""

    def after(self) -> Position:
        leg = self.leg
        if leg.breaches:
            return leg.position
        return leg.position.with_figures(leg.figure.moved(leg.end))


def judge_move(start: Start, to: Cell | None, path: Sequence[Cell]) -> MoveFinding:
    if path:
        way = path_from(start.figure, path)
    else:
        assert to is not None
        way = (to,)
    leg = judge_leg(start.position, start.figure, start.points, way)
    return MoveFinding(start, stopping(leg), path)
