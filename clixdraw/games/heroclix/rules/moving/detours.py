"""Moves that have something to do on the way: terrain to clear, or a thing to handle.

The shortest way there may not do it, so these have a search of their own.
"""

from collections.abc import Iterator, Sequence, Set
from functools import lru_cache
from itertools import chain

from clixdraw import limits
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.rules.moving.bases import obstacles_under
from clixdraw.games.heroclix.rules.moving.ground import Rubble, Step
from clixdraw.games.heroclix.rules.moving.handling import Handling
from clixdraw.games.heroclix.rules.moving.mover import Mover
from clixdraw.games.heroclix.rules.moving.ways import Choice
from clixdraw.games.squares.evidence import Kind
from clixdraw.geometry.cells import Cell, Edge, Rect
from clixdraw.geometry.search import cheapest
from clixdraw.geometry.square import distance, flanks
from clixdraw.geometry.walks import Passage
from clixdraw.record import Record

Barricade = frozenset[Cell | Edge]
"""A wall, a blocking square or a whole marker. To destroy any part is to destroy it all."""


def barricades_on(mover: Mover, end: Rect) -> frozenset[Barricade]:
    """What the mover must destroy to rest there (HC-IM-6). Nothing, if that would not help."""
    if not mover.clears_its_way:
        return frozenset()
    position = mover.ground.position
    obstacles = obstacles_under(position, mover.figure, end)
    lasting = {Kind.EDGE, Kind.LEVEL}
    if not position.reads_otherwise(Doubt.BROKEN_DOOR):
        lasting.add(Kind.DOOR)
    if any(obstacle.kind in lasting for obstacle in obstacles):
        return frozenset()
    return frozenset(frozenset(position.map.destroyed_by([it.at])) for it in obstacles)


def ways_to_destroy(step: Step, gone: Set[Cell | Edge]) -> list[Rubble]:
    """At a shut corner the player picks the side, unless one is open already (HC-IM-13)."""
    if not step.either or any(gone >= set(side) for side in step.either):
        return [step.destroyed]
    return [side + step.destroyed for side in step.either]


def _still_standing(barricades: frozenset[Barricade], rubble: Rubble) -> frozenset[Barricade]:
    return frozenset(barricade for barricade in barricades if barricade.isdisjoint(rubble))


def destruction(
    mover: Mover, steps: Sequence[Step], end: Rect, wanted: frozenset[Cell | Edge]
) -> list[Cell | Edge]:
    """All that these steps destroy. A choice is made so as to clear `end`, and then as wanted."""
    map = mover.ground.map
    outcomes: dict[frozenset[Barricade], Rubble] = {barricades_on(mover, end): ()}
    for step in steps:
        if not (step.destroyed or step.either):
            continue
        limits.budget().spend(20 * len(outcomes))
        further: dict[frozenset[Barricade], Rubble] = {}
        for standing, before in outcomes.items():
            options = ways_to_destroy(step, set(map.destroyed_by(before)))
            for rubble in sorted(options, key=lambda rubble: not wanted.issuperset(rubble)):
                further.setdefault(_still_standing(standing, rubble), before + rubble)
        outcomes = further
    return map.destroyed_by(outcomes[min(outcomes, key=len)])


class _Progress(Record):
    square: Cell
    goal: Cell
    owed: int
    """The steps still needed to pass the swing check."""
    standing: frozenset[Barricade]
    is_handled: bool
    is_stopped: bool = False

    @property
    def is_finished(self) -> bool:
        is_there = self.square == self.goal and self.owed == 0
        return is_there and self.is_handled and not self.standing


class _Cost(Record, order=True):
    steps: int
    to_go: int
    """At least. Of two ways with the same estimate, the one that is further on is tried first."""
    diagonals: int


class DetourSearch:
    """The search, for one mover and any number of ends."""

    def __init__(self, mover: Mover, handling: Handling | None = None) -> None:
        self._mover, self._handling = mover, handling
        self._afterwards = handling.afterwards if handling else mover
        self._steps: dict[tuple[Cell, bool], list[tuple[Cell, Step]]] = {}

    def path(self, end: Rect, choices: Sequence[Choice], most: int | None) -> list[Cell] | None:
        """The shortest that does everything, if there is one of at most `most` steps."""
        barricades = barricades_on(self._afterwards, end)
        all_of_them = set().union(*barricades)

        def costed(
            ahead: _Progress, steps: int, diagonals: int
        ) -> Iterator[tuple[_Progress, _Cost]]:
            to_go = self._least_to_go(ahead)
            if most is None or steps + to_go <= most:
                yield ahead, _Cost(steps, to_go, diagonals)

        def onward(progress: _Progress, cost: _Cost) -> Iterator[tuple[_Progress, _Cost]]:
            for ahead in self._one_step_on(progress, all_of_them.difference(*progress.standing)):
                slant = 1 if flanks(progress.square, ahead.square) else 0
                yield from costed(ahead, cost.steps + 1, cost.diagonals + slant)

        def promise(_: _Progress, cost: _Cost) -> _Cost:
            return _Cost(cost.steps + cost.to_go, cost.to_go, cost.diagonals)

        starts = (costed(self._start(choice, barricades), 0, 0) for choice in choices)
        for arrival in cheapest(chain.from_iterable(starts), onward, promise):
            if arrival.state.is_finished:
                return [progress.square for progress in arrival.path]
        return None

    def _start(self, choice: Choice, barricades: frozenset[Barricade]) -> _Progress:
        is_handled = self._handling is None or choice.chosen in self._handling.within_reach
        return _Progress(choice.chosen, choice.goal, choice.least_steps, barricades, is_handled)

    def _one_step_on(self, progress: _Progress, gone: set[Cell | Edge]) -> Iterator[_Progress]:
        if progress.is_stopped:
            return
        limits.budget().spend(40 + 20 * len(progress.standing))
        handling, owed = self._handling, max(0, progress.owed - 1)
        for square, step in self._steps_from(progress.square, is_handled=progress.is_handled):
            is_handled = progress.is_handled or bool(handling and handling.is_done_by(step, square))
            for rubble in ways_to_destroy(step, gone):
                left = _still_standing(progress.standing, rubble) if rubble else progress.standing
                yield _Progress(square, progress.goal, owed, left, is_handled, bool(step.stops))

    def _steps_from(self, start: Cell, *, is_handled: bool) -> list[tuple[Cell, Step]]:
        if (start, is_handled) not in self._steps:
            mover = self._afterwards if is_handled else self._mover
            steps = [
                (at, mover.step(start, at)) for at in mover.ground.map.surface.neighbours(start)
            ]
            allowed = [(at, step) for at, step in steps if step.passage is not Passage.CLOSED]
            self._steps[start, is_handled] = allowed
        return self._steps[start, is_handled]

    def _least_to_go(self, progress: _Progress) -> int:
        """Never more than the steps that are truly left: it must pass near each thing to do."""
        here, goal = progress.square, progress.goal
        least = max(progress.owed, distance(here, goal))
        for barricade in progress.standing:
            # A step destroys what it enters, or what it cuts the corner of.
            least = max(least, _by_way_of(here, barricade, goal) - 1)
        if self._handling and not progress.is_handled:
            least = max(least, _by_way_of(here, self._handling.squares, goal) - 2)
        return least


@lru_cache(maxsize=1 << 14)
def _by_way_of(start: Cell, parts: frozenset[Cell | Edge], end: Cell) -> int:
    """The straight count from `start` to `end`, through the most convenient part of a thing."""
    squares = (part.first if isinstance(part, Edge) else part for part in parts)
    return min(distance(start, square) + distance(square, end) for square in squares)
