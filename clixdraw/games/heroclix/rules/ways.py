"""The search for a way to an end position, over every chosen square and every turn."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from clixdraw.games.heroclix.rules.bases import Landing, misfits
from clixdraw.games.heroclix.rules.steps import Mover
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.geometry.search import cheapest
from clixdraw.geometry.square import SquareGrid, flanks
from clixdraw.geometry.walks import Passage, Walks


class Way(NamedTuple):
    is_disputed: bool
    steps: int
    landing: Landing
    chosen: Cell

    @property
    def rank(self) -> tuple[bool, int, int]:
        return self.is_disputed, self.steps, self.landing.farthest


def around(block: Rect, margin: int, grid: SquareGrid) -> Rect:
    whole = Rect(0, 0, grid.columns, grid.rows)
    corners = block.first.shifted(-margin, -margin), block.last.shifted(margin, margin)
    return Rect.around(map(whole.nearest, corners))


def square_to_clear(mover: Mover, end: Rect) -> Cell | None:
    """The blocking square that alone spoils an end position, if the mover can destroy it."""
    obstacles = misfits(mover.position.map, mover.figure, end) if mover.clears_its_way else ()
    spoiler = obstacles[0].at if len(obstacles) == 1 else None
    return spoiler if isinstance(spoiler, Cell) else None


def choices(
    mover: Mover, end: Rect, reading: str, to_clear: Cell | None
) -> Iterator[tuple[Landing, Cell, int]]:
    """Each turn and chosen square, with the fewest steps that would pass the swing check."""
    base = mover.figure.squares
    for landing in Landing.onto(base, end):
        for chosen in base:
            if to_clear not in (None, landing.end_of(chosen)):
                continue
            if reading == "none":
                yield landing, chosen, 0
            elif not landing.swings(chosen, landing.farthest, reading):
                yield landing, chosen, landing.farthest


def ways_to(end: Rect, mover: Mover, walks: Walks, reading: str) -> list[Way]:
    """The shortest way for each choice, at any speed."""
    found = []
    for landing, chosen, least in choices(mover, end, reading, square_to_clear(mover, end)):
        steps = walks.fewest_steps(chosen, landing.end_of(chosen), least)
        if steps is not None:
            is_disputed = reading == "steps" and landing.is_disputed(chosen, steps)
            found.append(Way(is_disputed, steps, landing, chosen))
    return found


def best_path(ways: Sequence[Way], walks: Walks) -> list[Cell]:
    """Undisputed, then shortest, then with the least `farthest`, then straightest."""
    best = min(way.rank for way in ways)
    # Among equals a square at the front reads best: its path does not run back over the base.
    tied = sorted(
        (way for way in ways if way.rank == best), key=lambda w: _from_end(w.chosen, w.landing.end)
    )
    paths = []
    for way in tied:
        paths.append(walks.straightest(way.chosen, way.landing.end_of(way.chosen), way.steps))
        if paths[-1][0] == (0, 0):
            break
    return min(paths, key=lambda path: path[0])[1]


def least_barred_path(end: Rect, mover: Mover) -> list[Cell]:
    """Where no way exists: the one that breaks the fewest rules."""
    grid, base = mover.position.map.surface, mover.figure.squares
    landing = min(Landing.onto(base, end), key=lambda landing: landing.farthest)
    chosen = min(base, key=lambda square: _from_end(square, end))
    goal = landing.end_of(chosen)

    def onward(
        square: Cell, cost: tuple[int, int, int]
    ) -> Iterator[tuple[Cell, tuple[int, int, int]]]:
        broken, steps, diagonals = cost
        for other in grid.neighbours(square):
            passage = mover.passage(square, other)
            breaks = passage is Passage.CLOSED or (passage is Passage.LAST and other != goal)
            yield other, (broken + breaks, steps + 1, diagonals + bool(flanks(square, other)))

    return next(a for a in cheapest([(chosen, (0, 0, 0))], onward) if a.state == goal).path


def _from_end(square: Cell, end: Rect) -> float:
    return math.dist(square, (end.left + (end.width - 1) / 2, end.top + (end.height - 1) / 2))
