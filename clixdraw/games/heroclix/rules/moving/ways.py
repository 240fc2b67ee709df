"""The search for a way to an end position, over every chosen square and every turn."""

import math
from collections.abc import Iterator, Sequence

from clixdraw import limits
from clixdraw.games.heroclix.rules.moving.mover import Mover
from clixdraw.games.heroclix.rules.moving.swing import Landing, Swing
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.geometry.search import cheapest
from clixdraw.geometry.square import flanks
from clixdraw.geometry.walks import Passage, Walks
from clixdraw.record import Record


class Choice(Record):
    """How the base turns, and which of its squares does the walking."""

    landing: Landing
    chosen: Cell
    least_steps: int
    """The fewest that pass the swing check."""

    @property
    def goal(self) -> Cell:
        return self.landing.end_of(self.chosen)


class Way(Record):
    choice: Choice
    steps: int
    is_disputed: bool

    @property
    def rank(self) -> tuple[bool, int, int]:
        return self.is_disputed, self.steps, self.choice.landing.farthest


def choices(landings: Sequence[Landing], swing: Swing) -> Iterator[Choice]:
    """Each turn and chosen square that some number of steps would make no swing."""
    for landing in landings:
        for chosen in landing.start:
            if swing is Swing.NONE:
                yield Choice(landing, chosen, 0)
            elif not landing.swings(chosen, landing.farthest, swing):
                yield Choice(landing, chosen, landing.farthest)


def is_disputed(choice: Choice, mover: Mover) -> bool:
    """Whether only a detour pays for its swing, under rules that leave that open (HC-SWING-4)."""
    if not mover.position.edition.swing_disputed:
        return False
    return choice.landing.is_disputed(choice.chosen, choice.least_steps)


def ways_to(end: Rect, mover: Mover, swing: Swing) -> list[Way]:
    """The shortest way for each choice, at any speed."""
    found = []
    for choice in choices(Landing.onto(mover.figure.squares, end), swing):
        steps = mover.walks.fewest_steps(choice.chosen, choice.goal, choice.least_steps)
        if steps is not None:
            found.append(Way(choice, steps, is_disputed(choice, mover)))
    return found


def best_path(ways: Sequence[Way], walks: Walks) -> list[Cell]:
    """Undisputed, then shortest, then with the least `farthest`, then straightest."""
    best = min(way.rank for way in ways)
    tied = [way for way in ways if way.rank == best]
    # Among equals a square at the front reads best: its path does not run back over the base.
    tied.sort(key=lambda way: _from_end(way.choice.chosen, way.choice.landing.end))
    candidates = []
    for way in tied:
        walk = walks.straightest(way.choice.chosen, way.choice.goal, way.steps)
        if walk.crookedness == 0:
            return walk.path
        candidates.append(walk)
    return min(candidates, key=lambda walk: walk.crookedness).path


class _Cost(Record, order=True):
    breaches: int
    steps: int
    diagonals: int


def least_barred_path(end: Rect, mover: Mover) -> list[Cell]:
    """Where no way exists: the one that breaks the fewest rules."""
    grid, base = mover.position.map.surface, mover.figure.squares
    landing = min(Landing.onto(base, end), key=lambda landing: landing.farthest)
    chosen = min(base, key=lambda square: _from_end(square, end))
    goal = landing.end_of(chosen)

    def onward(square: Cell, cost: _Cost) -> Iterator[tuple[Cell, _Cost]]:
        limits.budget().spend(60)
        for other in grid.neighbours(square):
            passage = mover.passage(square, other)
            is_barred = passage is Passage.CLOSED or (passage is Passage.LAST and other != goal)
            breaches = cost.breaches + 1 if is_barred else cost.breaches
            diagonals = cost.diagonals + 1 if flanks(square, other) else cost.diagonals
            yield other, _Cost(breaches, cost.steps + 1, diagonals)

    arrivals = cheapest([(chosen, _Cost(0, 0, 0))], onward)
    return next(arrival.path for arrival in arrivals if arrival.state == goal)


def _from_end(square: Cell, end: Rect) -> float:
    return math.dist(square, (end.left + (end.width - 1) / 2, end.top + (end.height - 1) / 2))
