"""Lines of fire between figures: which line is best, and what a figure can see."""

from collections.abc import Sequence
from itertools import groupby, product

from clixdraw import limits
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Ability, Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.lines.adjacency import are_adjacent, doubts_between
from clixdraw.games.heroclix.rules.lines.aims import Aim, is_imagined
from clixdraw.games.heroclix.rules.lines.ranges import range_of
from clixdraw.games.heroclix.rules.lines.trace import Grade, Targeting, Trace
from clixdraw.games.heroclix.rules.lines.tracer import Tracer
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach, Kind
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.geometry.square import distance
from clixdraw.record import Record, replace

_MANY_SQUARES = 18
"""Those of a 3x6 base, the largest that is made."""

Base = tuple[Cell, ...]


def attack_targeting(figure: Figure) -> frozenset[Targeting]:
    """A figure's Improved Targeting in a range attack (HC-LOF-12, HC-SIZE-2, HP-SPD-10)."""
    if figure.has(Ability.EARTHBOUND):
        return frozenset()
    kinds = {kind for kind in Targeting if figure.has(f"target:{kind}")}
    if figure.has_great_size:
        kinds.add(Targeting.ADJACENT)
    return frozenset(kinds)


def targeting_of(figure: Figure) -> frozenset[Targeting]:
    """The same for any other line, which Destroy Blocking does not help (HP-NEAR-5)."""
    return attack_targeting(figure) - {Targeting.DESTROY_BLOCKING}


def granted_targeting(
    position: Position, figure: Figure, *kinds: Targeting
) -> frozenset[Targeting]:
    """The Improved Targeting that comes with a power, unless Earthbound takes that too."""
    if figure.has(Ability.EARTHBOUND) and not position.reads_otherwise(Doubt.GRANTED_TARGETING):
        return frozenset()
    return frozenset(kinds)


def granted_targeting_doubts(figure: Figure) -> tuple[Doubt, ...]:
    return (Doubt.GRANTED_TARGETING,) if figure.has(Ability.EARTHBOUND) else ()


def swim_limit(position: Position, source: Figure, target: Figure | None) -> int | None:
    """How near the source must be to target a swimmer in water, if there is one (HC-LOF-14)."""
    if target is None or not target.has(Ability.SWIM) or not target.opposes(source):
        return None
    if any(position.map.terrain.get(square) is Kind.WATER for square in target.squares):
        return position.edition.swimmer_range
    return None


class Shooter:
    """Lines from one figure. It picks the squares at both ends afresh for each (HC-LOF-11).

    They ignore what its own Improved Targeting does, unless `ignoring` says otherwise.
    An aim with no figure is a bare square: whoever stands on it neither blocks nor hides.
    """

    def __init__(
        self, position: Position, figure: Figure, ignoring: frozenset[Targeting] | None = None
    ) -> None:
        self.position, self.figure = position, figure
        self.ignoring = targeting_of(figure) if ignoring is None else ignoring
        self._own_squares = tuple(figure.squares)
        self._own_by_level = _by_level(position, self._own_squares)
        self._doubts: set[Doubt] = set()
        self._tracers: dict[tuple[str, bool, int, int], Tracer] = {}

    def best(self, aim: Aim, within: int | None = None) -> Trace:
        """The best line, then the shortest. It is longer than `within` only if every line is.

        One pair of squares must be both in range and in line of fire (HC-RANGE-2).
        """
        target, submerged = aim.figure, swim_limit(self.position, self.figure, aim.figure)
        pairs = sorted(product(self._own_squares, aim.squares), key=_length)
        limits.budget().spend(len(pairs))
        for limit in (within, submerged):
            if limit is not None and distance(*pairs[0]) <= limit:
                pairs = [pair for pair in pairs if distance(*pair) <= limit]
        start, end = self._best_pair(pairs, target)
        trace = self._tracer(start, end, target).trace(start, end)
        if trace.grade is Grade.HINDERED and self._is_hidden(target, self._own_squares):
            trace = replace(trace, grade=Grade.BLOCKED, is_stealthed=True)
        if submerged is not None and trace.range > submerged:
            trace = _with_swim_limit(trace, submerged)
        return replace(trace, doubts=self.doubts)

    def grade(self, aim: Aim, within: int | None = None, standing_on: Base = ()) -> Grade | None:
        """The grade of that line, quickly; None if it is out of range.

        The shooter may be tried `standing_on` other squares, and the target may be tried anywhere.
        """
        starts, target = standing_on or self._own_squares, aim.figure
        by_level = _by_level(self.position, standing_on) if standing_on else self._own_by_level
        submerged = swim_limit(self.position, self.figure, target)
        best = None
        for end in aim.squares:
            for level in by_level:
                near = _in_range(level, end, within)
                if not near:
                    continue
                tracer, near = self._tracer(near[0], end, target), _in_range(near, end, submerged)
                if len(near) > _MANY_SQUARES and end not in self.position.occupants:
                    grade = _grade_of_many(tracer, level, near, end)
                else:
                    grade = tracer.grade(near, end)
                if grade is Grade.CLEAR:
                    return grade
                if best is not Grade.HINDERED:
                    best = grade
        if best is Grade.HINDERED and self._is_hidden(target, starts):
            return Grade.BLOCKED
        return best

    def sees(self, aim: Aim, within: int | None = None, standing_on: Base = ()) -> bool:
        """Whether the target is in range and in line of fire. A hindered line will do."""
        grade = self.grade(aim, within, standing_on)
        return grade is not None and grade is not Grade.BLOCKED

    @property
    def doubts(self) -> tuple[Doubt, ...]:
        """The unsure rules that the lines so far have touched."""
        return tuple(sorted(self._doubts, key=lambda doubt: doubt.name))

    def _best_pair(
        self, pairs: list[tuple[Cell, Cell]], target: Figure | None
    ) -> tuple[Cell, Cell]:
        hindered = None
        for start, end in pairs:
            grade = self._tracer(start, end, target).grade((start,), end)
            if grade is Grade.CLEAR:
                return start, end
            if grade is Grade.HINDERED and hindered is None:
                hindered = start, end
        return hindered or pairs[0]

    def _tracer(self, start: Cell, end: Cell, target: Figure | None) -> Tracer:
        levels, far = self.position.map.levels, target or self.position.occupants.get(end)
        key = far.name if far else "", target is None, levels.get(start, 1), levels.get(end, 1)
        if key not in self._tracers:
            near = self.position.occupants.get(start) if is_imagined(self.figure) else self.figure
            self._tracers[key] = Tracer(
                self.position,
                [self.figure, target] if target else [self.figure],
                key[2:],
                ignoring=self.ignoring,
                aside=frozenset(figure.name for figure in (near, far) if figure),
                doubts=self._doubts,
            )
        return self._tracers[key]

    def _is_hidden(self, target: Figure | None, starts: Base) -> bool:
        """Stealth turns an opponent's hindered line into a blocked one (HC-LOF-13)."""
        if target is None or not target.has(Ability.STEALTH) or not target.opposes(self.figure):
            return False
        if self.position.edition.stealth_when_adjacent:
            return True
        squares = tuple(target.squares)
        self._doubts.update(doubts_between(self.position, starts, squares))
        return not are_adjacent(self.position, starts, squares)


def _with_swim_limit(trace: Trace, limit: int) -> Trace:
    if trace.is_blocked:
        return replace(trace, swim_limit=limit)
    return Trace(trace.squares, trace.levels, Grade.BLOCKED, swim_limit=limit)


def _grade_of_many(tracer: Tracer, base: Base, starts: Sequence[Cell], end: Cell) -> Grade:
    """As `tracer.grade`, but the other starts are skipped if none can beat the first."""
    first = tracer.grade(starts[:1], end)
    if first is Grade.CLEAR:
        return first
    better = Grade.CLEAR if first is Grade.HINDERED else Grade.HINDERED
    return first if tracer.is_cut_off(base, end, better) else tracer.grade(starts, end)


def _by_level(position: Position, base: Base) -> Sequence[Base]:
    if len(base) == 1:
        return (base,)
    level = position.map.level
    return [tuple(same) for _, same in groupby(sorted(base, key=level), key=level)]


def _in_range(starts: Sequence[Cell], end: Cell, within: int | None) -> Sequence[Cell]:
    if within is None:
        return starts
    x, y = end
    return [at for at in starts if abs(at[0] - x) <= within and abs(at[1] - y) <= within]


def _length(pair: tuple[Cell, Cell]) -> tuple[int, int, tuple[Cell, Cell]]:
    """To put the shortest first, and then the straightest."""
    start, end = pair
    across, down = abs(start[0] - end[0]), abs(start[1] - end[1])
    return max(across, down), across + down, pair


def line_breaches(trace: Trace, within: int | None, range_rule: str) -> tuple[Breach, ...]:
    """Why the end of a line is not within range and line of fire."""
    breaches = []
    if trace.swim_limit is not None and (within is None or trace.swim_limit < within):
        breaches.append(Breach(Reason.OUT_OF_RANGE, "HC-LOF-14"))
    elif within is not None and trace.range > within:
        breaches.append(Breach(Reason.OUT_OF_RANGE, range_rule))
    if trace.is_blocked and not trace.is_blocked_by_swim_alone:
        breaches.append(Breach(Reason.NO_LINE, trace.blocking_rule, trace.deciding))
    return tuple(breaches)


def squares_within(position: Position, figure: Figure, count: int | None) -> list[Cell]:
    """The squares within a count of a figure, its own aside (HP-NEAR-1)."""
    base, grid = figure.squares, position.map.surface
    if count is None:
        return [square for square in grid.cells if square not in base]
    around = Rect(
        base.left - count, base.top - count, base.width + 2 * count, base.height + 2 * count
    )
    return [square for square in grid.cells if square in around and square not in base]


def floor_in_sight(shooter: Shooter, within: int) -> set[Cell]:
    """The squares in range and line of fire that a figure could stand on."""
    position = shooter.position
    floor = set(squares_within(position, shooter.figure, within)) - position.map.blocking
    return {square for square in floor if shooter.sees(Aim(None, (square,)), within)}


class LineFinding(Record):
    position: Position
    figure: Figure
    aim: Aim
    trace: Trace


def line_of_fire(position: Position, figure: Figure, aim: Aim) -> LineFinding:
    """The line that a range attack would take."""
    shooter = Shooter(position, figure, attack_targeting(figure))
    return LineFinding(position, figure, aim, shooter.best(aim))


class SightFinding(Record):
    position: Position
    figure: Figure
    range: int | None
    squares: dict[Grade, list[Cell]]
    """The squares in range, by grade."""
    hidden: tuple[LineFinding, ...]
    """The lines to the figures that only Stealth or Swim keeps out of sight."""
    doubts: tuple[Doubt, ...]


def sight(position: Position, figure: Figure) -> SightFinding:
    shooter = Shooter(position, figure, attack_targeting(figure))
    within = range_of(position, figure)
    squares: dict[Grade, list[Cell]] = {grade: [] for grade in Grade}
    in_range = list(squares_within(position, figure, within))
    limits.budget().spend(3 * len(in_range))
    for square in in_range:
        if grade := shooter.grade(Aim(position.occupants.get(square), (square,)), within):
            squares[grade].append(square)

    hidden, blocked = [], set(squares[Grade.BLOCKED])
    for other in position.placed:
        can_hide = other.has(Ability.STEALTH) or other.has(Ability.SWIM)
        if can_hide and not blocked.isdisjoint(other.squares):
            aim = Aim(other, tuple(other.squares))
            trace = shooter.best(aim, within)
            if trace.is_stealthed or trace.is_blocked_by_swim_alone:
                hidden.append(LineFinding(position, figure, aim, trace))
    return SightFinding(position, figure, within, squares, tuple(hidden), shooter.doubts)
