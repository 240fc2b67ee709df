"""A path followed step by step, with each rule that it breaks on the way."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.moving.ground import PLAIN, Step
from clixdraw.games.heroclix.rules.moving.handling import Handling
from clixdraw.games.heroclix.rules.moving.mover import Mover
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach, Kind, Obstacle
from clixdraw.geometry.cells import Cell
from clixdraw.record import Record

_STOP_RULES = {
    Kind.LEVEL: "HC-MOVE-10",
    Kind.HEIGHT: "HC-MOVE-11",
    Kind.DROP: "HC-MOVE-11",
    Kind.HOSTAGE: "BY-16",
}


class Trail(Record):
    steps: tuple[Step, ...]
    handled_from: Cell | None
    """Where the mover is when it picks a thing up or puts one down."""
    breaches: tuple[Breach, ...]


def follow(mover: Mover, path: Sequence[Cell], handling: Handling | None) -> Trail:
    """A thing is handled from the first square that allows it."""
    if handling is None or handling.breach:
        steps = [mover.step(start, end) for start, end in pairwise(path)]
        return Trail(tuple(steps), None, tuple(_breaches(mover, steps)))

    # A move of no squares passes through the whole base (HP-TGT-7).
    first = path[:1] if len(path) > 1 else mover.figure.squares
    handled_from = next((square for square in first if square in handling.within_reach), None)
    steps = []
    for start, end in pairwise(path):
        steps.append((handling.afterwards if handled_from else mover).step(start, end))
        if handled_from is None and handling.is_done_by(steps[-1], end):
            handled_from = end
    breaches = list(_breaches(mover, steps))
    if handled_from is None:
        breaches.append(handling.missed(path[-1], steps[-1] if steps else PLAIN))
    return Trail(tuple(steps), handled_from, tuple(breaches))


def _breaches(mover: Mover, steps: Sequence[Step]) -> Iterator[Breach]:
    stops: tuple[Obstacle, ...] = ()
    told: set[str] = set()
    for number, step in enumerate(steps, 1):
        # Walking on past one opponent, or one kind of terrain, is one breach.
        causes = {cause.figure or cause.kind for cause in stops}
        if causes - told:
            told |= causes
            yield Breach(Reason.MUST_STOP, _stopping_rule(stops[0], mover), stops, number)
        if step.blockers:
            rule = _barring_rule(step.blockers, mover.position)
            yield Breach(Reason.BLOCKED, rule, step.blockers, number)
        if step.breaks_level:
            yield Breach(Reason.LEVEL, "HC-MOVE-10", (), number)
        if number - 1 == mover.speed:
            yield Breach(Reason.TOO_FAR, mover.power.rule, (), number)
        stops = () if step.blockers else step.stops


def _stopping_rule(cause: Obstacle, mover: Mover) -> str:
    if cause.kind is Kind.FIGURE:
        return "HP-BREAK-3" if mover.moves_through else "HC-MOVE-3"
    return _STOP_RULES.get(cause.kind, "HC-MOVE-6")


def _barring_rule(blockers: Sequence[Obstacle], position: Position) -> str:
    figures = [position.figure(blocker.figure) for blocker in blockers if blocker.figure]
    if not figures:
        return "HC-MOVE-9"
    if figures[0].is_bystander:
        return "BY-7"
    # One figure alone is on the square ahead. A corner takes two things to shut.
    return "HC-MOVE-2" if len(blockers) == 1 else "HC-CORNER-6"
