"""What the line between two centres meets, in exact integers (HC-LOF-2 to HC-LOF-10)."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from clixdraw import limits
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.lines.trace import (
    NOTHING,
    Corner,
    Effect,
    Encounter,
    Grade,
    Ignored,
    Met,
    Targeting,
    Trace,
    WhyIgnored,
)
from clixdraw.games.squares.evidence import Kind, Obstacle, Side
from clixdraw.geometry.cells import Cell, Edge
from clixdraw.geometry.square import DIRECTIONS, flanks, line, line_steps
from clixdraw.record import Record, replace

_SHOT_THROUGH, _BLOCKS = int(Effect.IS_SHOT_THROUGH), int(Effect.BLOCKS)
_ROW = limits.MAP_SIDE
_WAYS = {way: number for number, way in enumerate(DIRECTIONS)}
_STEPS_A_SQUARE = 2 * len(DIRECTIONS)
"""A step out of a square goes one of eight ways, and is a line's last step or is not."""
_LONG_LINE = 64


@lru_cache(maxsize=16384)
def _numbered_steps(columns: int, rows: int) -> tuple[int, ...]:
    """A number for each step of a line from A1. From elsewhere, all rise by the same amount."""
    numbers, square = [], 0
    for dx, dy in line_steps(columns, rows):
        numbers.append(square * _STEPS_A_SQUARE + _WAYS[dx, dy])
        square += dy * _ROW + dx
    if numbers:
        numbers[-1] += len(DIRECTIONS)
    return tuple(numbers)


def _work_to_number(steps: Sequence[int]) -> int:
    """Short lines are remembered. There are too many long ones for that."""
    return 3 * len(steps) if len(steps) > _LONG_LINE else 0


class _Stretch(Record):
    """One side, corner or square of a line."""

    met: Met
    corner: Corner | None = None


def _counts(obstacle: Obstacle, effect: Effect) -> Met:
    return Met(encounters=(Encounter(obstacle, effect),))


def _ignored(obstacle: Obstacle, why: WhyIgnored) -> Met:
    return Met(ignored=(Ignored(obstacle, why),))


class Tracer:
    """What matters to lines between the figures at its `ends`, standing on those `levels`.

    It never asks where those figures stand, so they may be tried anywhere. The figures named in
    `aside` block nothing. The unsure rules that its lines touch are added to `doubts`.
    """

    def __init__(
        self,
        position: Position,
        ends: Sequence[Figure],
        levels: tuple[int, int],
        *,
        ignoring: frozenset[Targeting],
        aside: frozenset[str],
        doubts: set[Doubt],
    ) -> None:
        self.position, self.map = position, position.map
        self.ignoring, self.aside, self.doubts = ignoring, aside, doubts
        self.tallest = max(figure.size_rank for figure in ends)
        self.shortest = min(figure.size_rank for figure in ends)
        self.is_great = any(figure.has_great_size for figure in ends)  # HC-LOF-9
        self.low, self.is_level = min(levels), levels[0] == levels[1]
        self._budget = limits.budget()
        self._squares: dict[Cell, Met] = {}
        self._weights: dict[int, int] = {}
        self._chained: dict[tuple[tuple[Cell, ...], Grade], set[Cell]] = {}

    def grade(self, starts: Sequence[Cell], end: Cell) -> Grade:
        """The best grade that `trace` would give from any of the starts, found quickly.

        It adds up the weights of a line's steps, which are numbered so as to be remembered.
        """
        weights, (end_x, end_y) = self._weights, end
        is_clear, is_hindered, work = False, False, 0
        for x, y in starts:
            origin, total = (y * _ROW + x) * _STEPS_A_SQUARE, 0
            steps = _numbered_steps(end_x - x, end_y - y)
            work += _work_to_number(steps)
            for step in steps:
                work += 1
                weight = weights.get(origin + step)
                if weight is None:
                    weight = weights[origin + step] = self._weigh(origin + step)
                if weight:
                    total += weight
                    # Once there is a hindered line, only a clear one would be better.
                    if total >= _BLOCKS or (is_hindered and total % _SHOT_THROUGH):
                        break
            else:
                is_hindered = total % _SHOT_THROUGH > 0
                is_clear = not is_hindered
                if is_clear:
                    break
        self._budget.spend(3 + len(starts) // 2 + work // 12)
        if is_clear:
            return Grade.CLEAR
        return Grade.HINDERED if is_hindered else Grade.BLOCKED

    def is_cut_off(self, starts: tuple[Cell, ...], end: Cell, grade: Grade) -> bool:
        """Whether no chain of steps of that grade or better leads to the end, straight or not.

        If so no line does, which saves trying one from every square of a huge base.
        """
        if (starts, grade) not in self._chained:
            reached, edge = set(starts), list(starts)
            while edge:
                before = edge.pop()
                self._budget.spend(12)
                for after in self.map.surface.neighbours(before):
                    if after in reached:
                        continue
                    if (
                        self._crossing(before, after) + self._square(after)
                    ).grade.rank <= grade.rank:
                        reached.add(after)
                        edge.append(after)
            self._chained[starts, grade] = reached
        return self._chained[starts, grade].isdisjoint([end, *self.map.surface.neighbours(end)])

    def _weigh(self, number: int) -> int:
        self._budget.spend(4)
        square, step = divmod(number, _STEPS_A_SQUARE)
        row, column = divmod(square, _ROW)
        is_last, way = divmod(step, len(DIRECTIONS))
        x, y = column + DIRECTIONS[way][0], row + DIRECTIONS[way][1]
        # Most steps meet nothing, and one empty side leaves a corner open.
        is_empty = self._is_empty
        if self.low >= 1 and is_empty((x, y)) and (is_empty((x, row)) or is_empty((column, y))):
            return 0
        before, after = Cell(column, row), Cell(x, y)
        inside = self._target_square(after) if is_last else self._square(after)
        return self._crossing(before, after).weight + inside.weight

    def _is_empty(self, square: tuple[int, int]) -> bool:
        return square not in self.map.busy and square not in self.position.occupants

    def trace(self, start: Cell, end: Cell) -> Trace:
        squares = line(start, end)
        self._budget.spend(12 * len(squares))
        stretches = [_Stretch(self._own_square(start))]
        for before, after in pairwise(squares):
            inside = self._target_square(end) if after == end else self._square(after)
            stretches.append(_Stretch(self._crossing(before, after), self._corner(before, after)))
            stretches.append(_Stretch(inside))
        met = sum((stretch.met for stretch in stretches), NOTHING)
        trace = Trace(
            tuple(squares),
            tuple(map(self.map.level, squares)),
            met.grade,
            corners=tuple(stretch.corner for stretch in stretches if stretch.corner),
            ignored=met.ignored,
        )
        pieces = met.obstacles(Effect.IS_SHOT_THROUGH)
        if pieces and not trace.is_blocked:
            trace = replace(trace, shot_through=pieces[0])
        return _with_cause(trace, stretches)

    def _crossing(self, before: Cell, after: Cell) -> Met:
        """A side, or the better route round a corner (HC-CORNER-1, HC-CORNER-5)."""
        routes = [self._route(before, flank, after) for flank in flanks(before, after)]
        if not routes:
            return self._edge(before, after)
        if routes[0] is NOTHING:
            return NOTHING
        return min(routes, key=lambda route: (route.weight, len(route.ignored)))

    def _route(self, before: Cell, flank: Cell, after: Cell) -> Met:
        return self._edge(before, flank) + self._square(flank) + self._edge(flank, after)

    def _corner(self, before: Cell, after: Cell) -> Corner | None:
        routes = {flank: self._route(before, flank, after) for flank in flanks(before, after)}
        if not any(route.weight for route in routes.values()):
            return None
        sides = tuple(Side(flank, route.worst) for flank, route in routes.items())
        return Corner(before, after, sides, tuple(route.grade for route in routes.values()))

    def _edge(self, a: Cell, b: Cell) -> Met:
        kind = self.map.between(a, b)
        if kind is None:
            return NOTHING
        wall = Obstacle(kind, Edge.between(a, b))
        if kind is Kind.WINDOW and not self._reads_otherwise(Doubt.WINDOW):
            return _ignored(wall, WhyIgnored.HARMLESS)
        if kind is Kind.DOOR and self._reads_otherwise(Doubt.DOOR):
            return NOTHING
        foot, top = sorted((self.map.level(a), self.map.level(b)))
        if foot != top and self._reads_otherwise(Doubt.RIM_WALL):
            return self._blocking(wall, foot)
        return self._blocking(wall, top)  # HC-LOF-8

    def _square(self, square: Cell) -> Met:
        if square not in self._squares:
            met = self._terrain(square)
            self._squares[square] = (
                met if met.grade is Grade.BLOCKED else met + self._figure(square)
            )
        return self._squares[square]

    def _terrain(self, square: Cell) -> Met:
        level = self.map.level(square)
        met = self._height(square) if level > self.low else NOTHING
        if met.encounters:
            return met
        if square in self.map.blocking:
            return met + self._blocking(Obstacle(self.map.name_of(square), square), level)
        cover = self._cover(square)
        if cover is None:
            return met + self._harmless(square)
        if level < self.low:
            return met + _ignored(cover, WhyIgnored.BELOW)
        if not self.is_level:
            return met + _ignored(cover, WhyIgnored.ACROSS_LEVELS)  # HC-LOF-7
        if self.is_great:
            return met + _ignored(cover, WhyIgnored.GREAT_SIZE)
        return met + self._hindering(cover)

    def _target_square(self, square: Cell) -> Met:
        """Hindering terrain counts under the target at any level and size (HC-LOF-4)."""
        cover = self._cover(square)
        return self._hindering(cover) if cover else self._harmless(square)

    def _own_square(self, square: Cell) -> Met:
        if self.map.terrain.get(square) not in (Kind.HINDERING, Kind.OBSCURING):
            return NOTHING
        return _ignored(Obstacle(self.map.name_of(square), square), WhyIgnored.OWN_SQUARE)

    def _cover(self, square: Cell) -> Obstacle | None:
        """Whatever in a square can hinder a line."""
        terrain = self.map.terrain.get(square)
        if terrain is Kind.HINDERING:
            return Obstacle(self.map.name_of(square), square)
        if terrain is Kind.OBSCURING and not self._reads_otherwise(Doubt.OBSCURING):
            return Obstacle(terrain, square)
        if Kind.HEAVY_OBJECT in self.map.markers.get(square, ()) and self._heavy_objects_hinder():
            return Obstacle(Kind.HEAVY_OBJECT, square)
        return None

    def _heavy_objects_hinder(self) -> bool:
        """HP-OBJ-7."""
        hinder = self.position.edition.heavy_objects_hinder
        return hinder and not self._reads_otherwise(Doubt.HEAVY_OBJECT)

    def _harmless(self, square: Cell) -> Met:
        if self.map.terrain.get(square) is Kind.WATER:
            return _ignored(Obstacle(Kind.WATER, square), WhyIgnored.HARMLESS)
        for marker in self.map.markers.get(square, ()):
            if marker in (Kind.OBJECT, Kind.HEAVY_OBJECT):
                return _ignored(Obstacle(marker, square), WhyIgnored.HARMLESS)
        return NOTHING

    def _hindering(self, cover: Obstacle) -> Met:
        if Targeting.HINDERING in self.ignoring:
            return _ignored(cover, WhyIgnored.TARGETING)
        return _counts(cover, Effect.HINDERS)

    def _height(self, square: Cell) -> Met:
        """A square above the lower end blocks (HC-LOF-5, HC-LOF-7)."""
        height = Obstacle(Kind.HEIGHT, square)
        if self.is_great:
            return _ignored(height, WhyIgnored.GREAT_SIZE)
        if Targeting.ELEVATED in self.ignoring:
            return _ignored(height, WhyIgnored.TARGETING)
        return _counts(height, Effect.BLOCKS)

    def _blocking(self, obstacle: Obstacle, level: int) -> Met:
        is_indoor = self.map.is_indoor(obstacle.at)
        if level < self.low and not (is_indoor and self._reads_otherwise(Doubt.LOW_INDOOR)):
            return _ignored(obstacle, WhyIgnored.BELOW)  # HC-LOF-6
        if self.is_great and not is_indoor:
            return _ignored(obstacle, WhyIgnored.GREAT_SIZE)
        if Targeting.BLOCKING in self.ignoring:
            return _ignored(obstacle, WhyIgnored.TARGETING)
        if Targeting.DESTROY_BLOCKING in self.ignoring:
            return _counts(obstacle, Effect.IS_SHOT_THROUGH)
        return _counts(obstacle, Effect.BLOCKS)

    def _figure(self, square: Cell) -> Met:
        figure = self.position.occupants.get(square)
        if figure is None or figure.name in self.aside:
            return NOTHING
        obstacle = Obstacle(Kind.FIGURE, square, figure.name)
        if Targeting.CHARACTERS in self.ignoring:
            return _ignored(obstacle, WhyIgnored.TARGETING)
        if self.map.level(square) < self.low:
            if not (figure.has_great_size and self._reads_otherwise(Doubt.LOW_GIANT)):
                return _ignored(obstacle, WhyIgnored.BELOW)
        elif not self.is_level and not figure.has_great_size:
            return _ignored(obstacle, WhyIgnored.ACROSS_LEVELS)
        if self._is_smaller(figure):
            return _ignored(obstacle, WhyIgnored.SMALLER)
        return _counts(obstacle, Effect.BLOCKS)

    def _is_smaller(self, figure: Figure) -> bool:
        """Whether it is smaller than either end (HC-LOF-10)."""
        if figure.size_rank < self.shortest:
            return True
        return figure.size_rank < self.tallest and not self._reads_otherwise(Doubt.SMALLER_FIGURE)

    def _reads_otherwise(self, doubt: Doubt) -> bool:
        """Raises the doubt too, if this edition has it."""
        self.doubts.update(self.position.edition.doubts(doubt))
        return self.position.reads_otherwise(doubt)


def _with_cause(trace: Trace, stretches: list[_Stretch]) -> Trace:
    """With the first place at which the line becomes as bad as it ends."""
    if trace.grade is Grade.CLEAR:
        return trace
    so_far = NOTHING
    for stretch in stretches:
        so_far += stretch.met
        if so_far.grade is not trace.grade:
            continue
        if stretch.corner:
            both_sides = stretch.corner.sides[0].obstacles + stretch.corner.sides[1].obstacles
            return replace(trace, deciding=both_sides, deciding_corner=stretch.corner)
        if trace.is_blocked:
            return replace(trace, deciding=stretch.met.worst)
        return replace(trace, deciding=stretch.met.obstacles(Effect.HINDERS))
    return trace
