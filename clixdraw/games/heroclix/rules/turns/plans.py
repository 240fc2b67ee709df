"""How one figure could attack this turn: one costed action, after any Sidestep and Telekinesis."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum, auto
from functools import cached_property
from itertools import chain

from clixdraw import limits
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Ability, Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import AttackForm, Power
from clixdraw.games.heroclix.rules.attacks.attacker import Attacker
from clixdraw.games.heroclix.rules.attacks.forms import as_attacker, attack_reach
from clixdraw.games.heroclix.rules.attacks.pulse_wave import PulseWaveUser
from clixdraw.games.heroclix.rules.lines.aims import Aim, aim_at
from clixdraw.games.heroclix.rules.lines.line_of_fire import attack_targeting
from clixdraw.games.heroclix.rules.lines.ranges import range_value
from clixdraw.games.heroclix.rules.lines.trace import Targeting
from clixdraw.games.heroclix.rules.turns.approaches import (
    Approach,
    Approaches,
    MoveOptions,
    OpponentCheck,
    Stage,
    Start,
    Surroundings,
    doubts_of,
    effort,
    needs_roll,
    powers_of,
)
from clixdraw.geometry.bits import indexes
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.record import Record

_SEARCHED = (AttackForm.CLOSE, AttackForm.RANGE, AttackForm.PULSE_WAVE)
"""The forms of attack that have a quick test."""


def attack_forms(figure: Figure, power: Power) -> list[AttackForm]:
    """Those that a threat counts, of the attacks that this figure can make with the power."""
    forms = (form for form in power.attacks if form in _SEARCHED)
    return [form for form in forms if form.is_plain or figure.has(form)]


def attack_powers(figure: Figure) -> list[Power]:
    return [power for power in powers_of(figure) if attack_forms(figure, power)]


class Danger(IntEnum):
    """From the greatest to the least."""

    CLOSE = auto()
    RANGED = auto()
    NEEDS_ROLL = auto()
    SAFE = auto()


class Plan(Record):
    """One way for a figure to attack. If the power moves, that move is the last stage."""

    figure: Figure
    approach: Approach
    power: Power
    form: AttackForm
    needs_roll: bool

    @property
    def danger(self) -> Danger:
        if self.needs_roll:
            return Danger.NEEDS_ROLL
        return Danger.CLOSE if self.form is AttackForm.CLOSE else Danger.RANGED


class _AttackOptions:
    """A figure's attacks in the same surroundings, from wherever it might stand."""

    def __init__(self, position: Position, figure: Figure) -> None:
        self.attacker = Attacker(position, figure)
        self.pulse_wave = PulseWaveUser(position, figure)


class _AttackPlace(Record, eq=False):
    """One form of attack, and a place that it can be made from."""

    options: _AttackOptions
    place: Rect
    power: Power
    form: AttackForm
    limit: int
    origins: Sequence[tuple[Start, MoveOptions | None]]
    """Where the action may begin, with the moves that it offers there. The best come first."""
    best: Approach

    @cached_property
    def base(self) -> tuple[Cell, ...]:
        return tuple(self.place)

    def hits(self, aim: Aim) -> bool:
        base = self.base
        if self.form is AttackForm.CLOSE:
            return self.options.attacker.can_strike(base, aim)
        if self.form is AttackForm.RANGE:
            return self.options.attacker.can_shoot(base, aim, self.limit)
        return self.options.pulse_wave.hits(base, aim)

    def approach(self, check: OpponentCheck, *, may_roll: bool) -> Approach | None:
        """The best way here that the check leaves open."""
        for start, moves in self.origins:
            if moves and (self.place == start.place or not moves.leads_to(self.place)):
                continue
            before = check.approach_to(start, may_roll=may_roll)
            move = (Stage(moves, self.place),) if moves else ()
            if before is not None and check.allows(move, may_roll=may_roll):
                return before + move
        return None


class Planner:
    """All that one figure can do this turn, to be asked about one target after another."""

    def __init__(self, position: Position, figure: Figure, helper: Figure | None) -> None:
        self.position, self.figure = position, figure
        self._approaches = Approaches(position, figure, helper)
        self._attack_options: dict[tuple[Surroundings, frozenset[Targeting]], _AttackOptions] = {}
        self._moves: list[MoveOptions] = []
        attacks: list[_AttackPlace] = []
        # Of two ways that are alike, the one with no move is preferred.
        for power in sorted(attack_powers(figure), key=lambda power: power.moves):
            if power.moves:
                attacks += self._attacks_after_a_move(power)
            else:
                attacks += self._attacks_with_no_move(power)
        self._attacks = sorted(attacks, key=_preference)
        # A set of attacks is an integer, with one bit for each in this order.
        self._rolled = sum(
            1 << n for n, attack in enumerate(self._attacks) if needs_roll(attack.best)
        )

    def plan_against(self, target: Figure, *, is_imagined: bool) -> Plan | None:
        """The best plan: one that needs no roll, and then a close attack before a ranged one."""
        aim, check = aim_at(target), OpponentCheck(target if is_imagined else None)
        near = self._near(target.squares)
        obstructed = []
        for attack in self._hitting(near & ~self._rolled, aim):
            if plan := self._plan(attack, check, may_roll=False):
                return plan
            obstructed.append(attack)
        for attack in chain(obstructed, self._hitting(near & self._rolled, aim)):
            if plan := self._plan(attack, check, may_roll=True):
                return plan
        return None

    @property
    def destroys_terrain(self) -> bool:
        """Whether any of its moves destroys terrain, so that the path it takes matters."""
        return any(
            surroundings.position.map is not self.position.map
            for surroundings, _ in self._attack_options
        )

    @property
    def doubts(self) -> list[Doubt]:
        """The unsure rules that its moves and lines have touched so far."""
        doubts = doubts_of([*self._approaches.options, *self._moves])
        for options in self._attack_options.values():
            doubts += options.attacker.doubts
            if self.figure.has(Ability.PULSE_WAVE):
                doubts += options.pulse_wave.doubts
        return doubts

    def _plan(self, attack: _AttackPlace, check: OpponentCheck, *, may_roll: bool) -> Plan | None:
        approach = attack.approach(check, may_roll=may_roll)
        if approach is None:
            return None
        return Plan(self.figure, approach, attack.power, attack.form, may_roll)

    def _attacks_with_no_move(self, power: Power) -> Iterator[_AttackPlace]:
        for start in self._approaches.starts:
            yield from self._attacks_from(
                start.surroundings, start.place, power, [(start, None)], start.approaches[0]
            )

    def _attacks_after_a_move(self, power: Power) -> Iterator[_AttackPlace]:
        """A move of no squares adds nothing to the attacks that need no move."""
        by_surroundings: dict[Surroundings, list[tuple[Start, MoveOptions]]] = defaultdict(list)
        for start in self._approaches.starts:
            moves = start.surroundings.moves(start.place, power)
            self._moves.append(moves)
            by_surroundings[start.surroundings].append((start, moves))
        for origins in by_surroundings.values():
            origins.sort(
                key=lambda origin: origin[1].needs_roll or needs_roll(origin[0].approaches[0])
            )
            seen: set[Rect] = set()
            for start, moves in origins:
                ends = moves.ends.keys() - seen - {start.place}
                seen |= ends
                for end in sorted(ends):
                    approach = (*start.approaches[0], Stage(moves, end))
                    surroundings = start.surroundings.after(moves, end)
                    yield from self._attacks_from(surroundings, end, power, origins, approach)

    def _attacks_from(
        self,
        surroundings: Surroundings,
        place: Rect,
        power: Power,
        origins: Sequence[tuple[Start, MoveOptions | None]],
        best: Approach,
    ) -> Iterator[_AttackPlace]:
        figure = as_attacker(surroundings.figure, power)
        # Powers that see alike share the lines that have been traced.
        key = surroundings, attack_targeting(figure)
        if key not in self._attack_options:
            self._attack_options[key] = _AttackOptions(surroundings.position, figure)
        options = self._attack_options[key]
        for form in attack_forms(figure, power):
            limit = attack_reach(form, surroundings.position, figure)
            if limit is None:  # with no range given, only its modifiers carry a shot
                limit = range_value(surroundings.position, figure)
            if form is AttackForm.RANGE and limit and options.attacker.is_pinned(tuple(place)):
                continue
            if limit:
                yield _AttackPlace(options, place, power, form, limit, origins, best)

    def _hitting(self, attacks: int, aim: Aim) -> Iterator[_AttackPlace]:
        budget = limits.budget()
        for index in indexes(attacks):
            budget.spend(10)
            if self._attacks[index].hits(aim):
                yield self._attacks[index]

    def _near(self, squares: Iterable[Cell]) -> int:
        """The attacks that are close enough by the count alone."""
        columns, rows = self._spans
        near = 0
        for square in squares:
            near |= columns[square.column] & rows[square.row]
        return near

    @cached_property
    def _spans(self) -> tuple[dict[int, int], dict[int, int]]:
        """For each column and each row, the attacks that carry to it, as bits."""
        columns: dict[int, int] = defaultdict(int)
        rows: dict[int, int] = defaultdict(int)
        for index, attack in enumerate(self._attacks):
            limits.budget().spend(attack.limit)
            (left, top), (right, bottom) = attack.place.first, attack.place.last
            for column in range(left - attack.limit, right + attack.limit + 1):
                columns[column] |= 1 << index
            for row in range(top - attack.limit, bottom + attack.limit + 1):
                rows[row] |= 1 << index
        return columns, rows


def _preference(attack: _AttackPlace) -> tuple[bool, int, int, int]:
    rolls, actions, steps = effort(attack.best)
    return rolls, list(AttackForm).index(attack.form), actions, steps
