"""The end of a round: each bystander runs for the nearest exit (BY-9 to BY-15)."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import islice, pairwise

from clixdraw import limits
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.map import Map
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.moving.bases import around
from clixdraw.games.heroclix.rules.moving.mover import Mover, plain_walker
from clixdraw.games.squares.evidence import Kind, Obstacle
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.geometry.search import cheapest
from clixdraw.geometry.walks import Passage, Walks
from clixdraw.record import Record, replace


class Run(Record):
    """One bystander's move."""

    figure: Figure
    path: tuple[Cell, ...]
    to_go: int | None
    """The steps from its end to an exit. None if it has no route to one."""
    is_held_up: bool
    """Whether it gained less on the exit than the roll."""
    slowed_by: Obstacle | None
    stopped_by: tuple[Obstacle, ...]
    avoids: Figure | None
    """The figure that it veers from, if it would have gone elsewhere with none about."""
    doubts: tuple[Doubt, ...]

    @property
    def end(self) -> Cell:
        return self.path[-1]

    @property
    def has_escaped(self) -> bool:
        return self.to_go == 0


class FleeFinding(Record):
    position: Position
    roll: int
    exits: frozenset[Cell]
    runs: tuple[Run, ...]
    """In the order of moving."""


def rule_flee(position: Position, roll: int) -> FleeFinding:
    map = position.map
    fleeing = _FleeingCrowd(position, exits_of(map), roll)

    def turn(figure: Figure) -> tuple[int, int, int]:
        column, row = figure.squares.first
        return rows_from_end(map, figure), row, column

    crowd = sorted((figure for figure in position.placed if figure.is_bystander), key=turn)
    runs = tuple(fleeing.run(figure) for figure in crowd)
    return FleeFinding(position, roll, fleeing.exits, runs)


def after_flee(finding: FleeFinding) -> Position:
    moved = (run.figure.but(at=Rect(*run.end)) for run in finding.runs)
    gone = (run.figure.name for run in finding.runs if run.has_escaped)
    return finding.position.with_figures(*moved).without(*gone)


def exits_of(map: Map) -> frozenset[Cell]:
    """Those agreed, or else the starting areas (BY-11)."""
    agreed = frozenset().union(*map.starts.values()) if map.exits is None else map.exits
    return frozenset(square for square in agreed - map.blocking if square in map.surface)


def rows_from_end(map: Map, figure: Figure) -> int:
    """The outer rows move first (BY-15)."""
    row = figure.squares.top
    return min(row, map.surface.rows - 1 - row)


class _FleeingCrowd:
    """The map while the bystanders run, each seeing where the earlier ones went."""

    def __init__(self, position: Position, exits: frozenset[Cell], roll: int) -> None:
        self.exits, self.roll, self.grid = exits, roll, position.map.surface
        self.fighters = [figure for figure in position.placed if not figure.is_bystander]
        self.taken = dict(position.occupants)
        # No figure stops a bystander (BY-8), and no edition lets it climb without stairs (BY-9).
        edition = replace(position.edition, free_climbing=False)
        self.terrain = Position(position.map, (), edition, position.other_readings)

    @cached_property
    def to_exit(self) -> dict[Cell, int]:
        """Steps round walls, blocking terrain and cliffs, whoever is in the way (BY-12)."""
        walker, blocking = plain_walker(self.terrain), self.terrain.map.blocking
        limits.budget().spend(18 * len(self.grid.cells))

        def back(square: Cell, steps: int) -> Iterator[tuple[Cell, int]]:
            for other in self.grid.neighbours(square):
                is_new = other not in found and other not in blocking
                if is_new and walker.passage(other, square) is not Passage.CLOSED:
                    yield other, steps + 1

        found: dict[Cell, int] = {}
        for arrival in cheapest(((square, 0) for square in sorted(self.exits)), back):
            found[arrival.state] = arrival.cost
        return found

    def run(self, figure: Figure) -> Run:
        start, mover = figure.squares.first, Mover(self.terrain, figure, given_speed=self.roll)
        del self.taken[start]
        walks, steps_to = self._choices(mover)

        def rank(end: Cell, *, avoids_figures: bool = True) -> tuple[float, ...]:
            """The tests of BY-14, in order."""
            clearance = self._clearance(end) if avoids_figures else 0
            drift = abs(end.column - start.column), abs(end.row - start.row)
            steps_to_leave = steps_to[end] if end in self.exits else 0
            return (
                self.to_exit.get(end, math.inf),
                steps_to_leave,
                -clearance,
                steps_to[end],
                *drift,
                *end,
            )

        end = min(steps_to, key=rank)
        most_direct = min(steps_to, key=lambda square: rank(square, avoids_figures=False))
        path = walks.straightest(start, end, steps_to[end]).path
        steps = [mover.step(a, b) for a, b in pairwise(path)]
        to_go = self.to_exit.get(end)
        is_held_up = False
        if to_go:
            is_held_up = self.to_exit[start] - to_go < self.roll
        if to_go != 0:
            self.taken[end] = figure
        stopped_by: tuple[Obstacle, ...] = ()
        if is_held_up:
            last_stops = steps[-1].stops if steps else ()
            stopped_by = last_stops or tuple(self._ahead_of(end, mover))
        return Run(
            figure=figure,
            path=tuple(path),
            to_go=to_go,
            is_held_up=is_held_up,
            slowed_by=mover.slowed_by,
            stopped_by=stopped_by,
            avoids=self._nearest(most_direct) if end != most_direct else None,
            doubts=(*mover.speed_doubts, *(doubt for step in steps for doubt in step.doubts)),
        )

    def _choices(self, mover: Mover) -> tuple[Walks, dict[Cell, int]]:
        """Each square that a bystander can end on, its own included, with the fewest steps."""
        base, speed = mover.figure.squares, mover.speed or 0

        def passage(start: Cell, end: Cell) -> Passage:
            is_barred = end in self.taken and not mover.moves_through  # BY-7, BY-12
            has_left = start in self.exits and start not in self.taken  # BY-11
            return Passage.CLOSED if is_barred or has_left else mover.passage(start, end)

        area = around(base, speed, self.grid)
        walks = Walks(area, passage)
        steps_to: dict[Cell, int] = {}
        for steps, layer in enumerate(islice(walks.layers(base.first), speed + 1)):
            for end in area:
                if layer.ends & walks.bit(end) and end not in self.taken:
                    steps_to.setdefault(end, steps)
        limits.budget().spend(12 * len(steps_to))
        return walks, steps_to

    def _nearest(self, square: Cell) -> Figure:
        return min(self.fighters, key=lambda figure: _span(square, figure))

    def _clearance(self, square: Cell) -> int:
        return min((_span(square, figure) for figure in self.fighters), default=0)

    def _ahead_of(self, end: Cell, mover: Mover) -> Iterator[Obstacle]:
        """Whoever stands on the next step to the exit."""
        for square in self.grid.neighbours(end):
            is_nearer = self.to_exit.get(square, math.inf) < self.to_exit[end]
            if is_nearer and square in self.taken and mover.passage(end, square) != Passage.CLOSED:
                yield Obstacle(Kind.FIGURE, square, self.taken[square].name)


def _span(square: Cell, figure: Figure) -> int:
    """The square of the straight-line distance, which keeps ties exact (BY-13)."""
    column, row = figure.squares.nearest(square)
    return (column - square.column) ** 2 + (row - square.row) ** 2
