"""Everywhere that a figure can get to before its costed action, by Sidestep and Telekinesis.

A threat is asked of every square, with an opponent imagined there. That opponent can only ever get
in the way. So the ways are found once, without it, and then each is checked with it there.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, partial
from itertools import accumulate, chain, islice, permutations
from operator import or_

from clixdraw import limits
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import POWERS, Cost, Power
from clixdraw.games.heroclix.rules.moving.ground import Ground
from clixdraw.games.heroclix.rules.moving.improved import Improved
from clixdraw.games.heroclix.rules.moving.move import after_move, rule_move
from clixdraw.games.heroclix.rules.moving.mover import Mover
from clixdraw.games.heroclix.rules.moving.reach import fewest_steps, search_doubts
from clixdraw.games.heroclix.rules.powers.telekinesis import Lift
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.record import MutableRecord, Record, field


def powers_of(figure: Figure) -> list[Power]:
    """The basic actions, and the powers that it lists."""
    return [power for power in POWERS.values() if power.is_basic or figure.has(power.name)]


def free_moves(figure: Figure) -> list[Power]:
    moves = (power for power in powers_of(figure) if power.moves and not power.attacks)
    return [power for power in moves if power.cost is Cost.FREE]


class MoveOptions:
    """Every move that one action offers, from one place."""

    def __init__(self, mover: Mover) -> None:
        self.mover = mover
        self.ends: Mapping[Rect, int] = fewest_steps(mover)
        """With the steps that each takes."""
        self.needs_roll = mover.break_away.is_needed

    def leads_to(self, end: Rect) -> bool:
        return end in self.ends

    def with_opponent(self, opponent: Figure) -> "MoveOptions":
        return MoveOptions(self.mover.among(self.mover.position.with_figures(opponent)))

    def with_other_reading(self, doubt: Doubt) -> "MoveOptions":
        return MoveOptions(self.mover.among(self.mover.position.with_other_reading(doubt)))

    def may_be_disturbed(self, end: Rect, square: Cell) -> bool:
        """A figure bars or stops only a move that takes a step from a square next to it."""
        walks, surface = self.mover.walks, self.mover.position.map.surface
        trodden = self._trodden[self.ends[end]]
        return any(trodden & walks.bit(near) for near in (square, *surface.neighbours(square)))

    @cached_property
    def _trodden(self) -> list[int]:
        """Entry `n` holds, as bits, every square that a move of `n` steps can step from."""
        most = max(self.ends.values())
        going = [0] * most
        for chosen in self.mover.figure.squares:
            for steps, layer in enumerate(islice(self.mover.walks.layers(chosen), most)):
                going[steps] |= layer.going
        return list(accumulate(going, or_, initial=0))

    def may_change_things(self, end: Rect) -> bool:
        mover, map = self.mover, self.mover.position.map
        if Improved.DESTROY_BLOCKING in mover.ignores and (map.blocking or map.edges):
            return True
        return mover.may_seize and any(square in mover.position.occupants for square in end)


class TelekinesisOptions:
    """Every placing that a friend's Telekinesis offers, from one place."""

    needs_roll = False

    def __init__(self, position: Position, helper: Figure, figure: Figure) -> None:
        self.lift = Lift(position, helper, figure)

    @cached_property
    def ends(self) -> Mapping[Rect, int]:
        return {Rect(*square): 0 for square in sorted(self.lift.destinations)}

    def leads_to(self, end: Rect) -> bool:
        return not self.lift.to_load.breaches and self.lift.reaches(end.first)

    def with_opponent(self, opponent: Figure) -> "TelekinesisOptions":
        lift = self.lift
        assert isinstance(lift.load, Figure)
        return TelekinesisOptions(lift.position.with_figures(opponent), lift.user, lift.load)

    def may_be_disturbed(self, end: Rect, square: Cell) -> bool:
        """Its three lines keep within the block that holds their ends."""
        return square in Rect.around([*self.lift.user.squares, *self.lift.starts, end.first])


Option = MoveOptions | TelekinesisOptions


def doubts_of(options: Iterable[Option]) -> list[Doubt]:
    """The unsure rules that they have touched. Moves over the same ground are taken together."""
    doubts: list[Doubt] = []
    on_ground: dict[Ground, list[MoveOptions]] = defaultdict(list)
    for option in options:
        if isinstance(option, MoveOptions):
            doubts += option.mover.doubts
            on_ground[option.mover.ground].append(option)
        else:
            doubts += option.lift.position.edition.doubts(Doubt.FLIGHT_FROM_SQUARE)
            doubts += [Doubt.LIFTED_BLOCKS, *option.lift.line_doubts]
    for alike in on_ground.values():
        ends = set[Rect]().union(*(moves.ends for moves in alike))
        doubts += search_doubts(alike[0].mover, {square for end in ends for square in end})
    return doubts


class Stage(Record):
    option: Option
    end: Rect


Approach = tuple[Stage, ...]


def needs_roll(approach: Approach) -> bool:
    return any(stage.option.needs_roll for stage in approach)


def effort(approach: Approach) -> tuple[bool, int, int]:
    """The best way needs no roll, then the fewest actions, then the fewest steps."""
    return (
        needs_roll(approach),
        len(approach),
        sum(stage.option.ends[stage.end] for stage in approach),
    )


class Surroundings:
    """The position as the figure finds it, wherever it stands itself."""

    def __init__(self, mover: Mover) -> None:
        self.position, self.figure, self._mover = mover.position, mover.figure, mover

    def with_figure_on(self, place: Rect) -> Position:
        return self.position.with_figures(self.figure.but(at=place))

    def moves(self, place: Rect, power: Power) -> MoveOptions:
        return MoveOptions(self._mover.among(self.with_figure_on(place), power))

    def after(self, moves: MoveOptions, end: Rect) -> "Surroundings":
        """The same surroundings, unless the move destroys terrain or seizes a bystander."""
        if not moves.may_change_things(end):
            return self
        after = after_move(rule_move(moves.mover, end))
        if after.map is self.position.map and len(after.placed) == len(self.position.placed):
            return self
        return Surroundings(self._mover.among(after))


class Start(MutableRecord, eq=False):
    """A place where the figure can begin its costed action, with every way to get there."""

    surroundings: Surroundings
    place: Rect
    approaches: list[Approach] = field(default_factory=list)


class Approaches:
    """A free move such as Sidestep, and a friend's Telekinesis: any two, in either order."""

    def __init__(self, position: Position, figure: Figure, helper: Figure | None) -> None:
        self.options: list[Option] = []
        home = Start(Surroundings(Mover(position, figure)), figure.squares, [()])
        self._starts = {(home.surroundings, home.place): home}

        means = [partial(self._moving, power) for power in free_moves(figure)]
        if helper:
            means.append(partial(self._lifting, helper))
        once = {first: list(first(home, ())) for first in means}
        twice = [
            each
            for first, second in permutations(means, 2)
            for start, approach in once[first]
            for each in second(start, approach)
        ]
        limits.budget().spend(len(twice))
        for start, approach in chain(*once.values(), twice):
            start.approaches.append(approach)

    @cached_property
    def starts(self) -> list[Start]:
        """Those that take least effort first."""
        for start in self._starts.values():
            start.approaches.sort(key=effort)
        return sorted(self._starts.values(), key=lambda start: effort(start.approaches[0]))

    def _moving(
        self, power: Power, origin: Start, so_far: Approach
    ) -> Iterator[tuple[Start, Approach]]:
        moves = origin.surroundings.moves(origin.place, power)
        self.options.append(moves)
        for end in moves.ends:
            if end != origin.place:
                start = self._start_at(origin.surroundings.after(moves, end), end)
                yield start, (*so_far, Stage(moves, end))

    def _lifting(
        self, helper: Figure, origin: Start, so_far: Approach
    ) -> Iterator[tuple[Start, Approach]]:
        position = origin.surroundings.with_figure_on(origin.place)
        lifting = TelekinesisOptions(
            position, helper, position.figure(origin.surroundings.figure.name)
        )
        self.options.append(lifting)
        for end in lifting.ends:
            yield self._start_at(origin.surroundings, end), (*so_far, Stage(lifting, end))

    def _start_at(self, surroundings: Surroundings, place: Rect) -> Start:
        key = surroundings, place
        if key not in self._starts:
            self._starts[key] = Start(surroundings, place)
        return self._starts[key]


class OpponentCheck:
    """Which ways are still open once an opponent stands on a square. With none, all are."""

    def __init__(self, opponent: Figure | None) -> None:
        self.opponent = opponent
        self._redone: dict[Option, Option] = {}
        self._approaches: dict[tuple[Start, bool], Approach | None] = {}

    def approach_to(self, start: Start, *, may_roll: bool) -> Approach | None:
        """The best that is still open."""
        if (start, may_roll) not in self._approaches:
            still_open = (
                approach
                for approach in start.approaches
                if self.allows(approach, may_roll=may_roll)
            )
            self._approaches[start, may_roll] = next(still_open, None)
        return self._approaches[start, may_roll]

    def allows(self, approach: Approach, *, may_roll: bool) -> bool:
        return all(self._allows(stage, may_roll) for stage in approach)

    def _allows(self, stage: Stage, may_roll: bool) -> bool:
        option, end = stage.option, stage.end
        if option.needs_roll and not may_roll:
            return False
        if self.opponent is None:
            return True
        limits.budget().spend(3)
        square = self.opponent.squares.first
        if square in end:
            return False
        if not option.may_be_disturbed(end, square):
            return True
        if option not in self._redone:
            self._redone[option] = option.with_opponent(self.opponent)
        redone = self._redone[option]
        return redone.leads_to(end) and (may_roll or not redone.needs_roll)


class OtherReadingCheck:
    """Whether ways still hold under a reading of the rules that only ever hampers a move."""

    def __init__(self, doubt: Doubt) -> None:
        self.doubt = doubt
        self._under_other_reading: dict[MoveOptions, MoveOptions] = {}

    def allows(self, approach: Approach, opponent: Figure | None, *, may_roll: bool) -> bool:
        stages = tuple(
            self._stage(stage) for stage in approach if isinstance(stage.option, MoveOptions)
        )
        if not all(stage.option.leads_to(stage.end) for stage in stages):
            return False
        return OpponentCheck(opponent).allows(stages, may_roll=may_roll)

    def _stage(self, stage: Stage) -> Stage:
        moves = stage.option
        assert isinstance(moves, MoveOptions)
        if moves not in self._under_other_reading:
            self._under_other_reading[moves] = moves.with_other_reading(self.doubt)
        return Stage(self._under_other_reading[moves], stage.end)
