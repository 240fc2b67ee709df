"""A power such as Charge or Hypersonic Speed: a move, an attack, and perhaps a second move."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.attacks.forms import AttackResult, PlannedAttack
from clixdraw.games.heroclix.rules.attacks.guards import guards
from clixdraw.games.heroclix.rules.moving.bases import figures_under
from clixdraw.games.heroclix.rules.moving.finding import MoveFinding, Orders
from clixdraw.games.heroclix.rules.moving.move import after_move, rule_move, setting_out_breaches
from clixdraw.games.heroclix.rules.moving.mover import Mover
from clixdraw.games.heroclix.rules.moving.reach import (
    fewest_steps,
    search_doubts,
    steps_at_any_speed,
)
from clixdraw.games.heroclix.rules.moving.smashing import Smashes, can_smash
from clixdraw.games.heroclix.rules.moving.swing import Landing
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach
from clixdraw.games.squares.paths import may_start_on, path_from
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.record import Record, replace

Away = Rect | tuple[Cell, ...]
"""A second move: where it ends, or its path."""


class SpeedAttack(Record):
    planned: PlannedAttack
    move: MoveFinding
    tried: list[AttackResult]
    """The attack that is made, or those that fail."""
    breaches: tuple[Breach, ...] = ()
    """Its own, besides those of its moves and its attack."""
    second_mover: Mover | None = None
    """If the power has a second move: the figure as it stands after the attack."""
    away: Away | None = None
    second: MoveFinding | None = None
    attack_from: frozenset[Cell] = frozenset()
    hidden: tuple[str, ...] = ()
    """When no place will do, the targets that Stealth hides from some of them."""
    doubts: tuple[Doubt, ...] = ()

    @property
    def result(self) -> AttackResult:
        return self.tried[-1]

    @property
    def is_attack_judged(self) -> bool:
        """Not if the figure has no room to make it, or may not make it from anywhere."""
        return self.move.has_arrived and not self.breaches

    @property
    def is_legal(self) -> bool:
        moves_are_legal = self.move.is_legal and (self.second is None or self.second.is_legal)
        return moves_are_legal and self.result.is_legal and not self.breaches

    @property
    def after(self) -> Position:
        if not self.is_legal:
            return self.move.mover.position
        return after_move(self.second) if self.second else self.result.attack.after


def rule_speed_attack(
    mover: Mover,
    planned: PlannedAttack,
    orders: Orders,
    to: Rect | None = None,
    path: Sequence[Cell] | None = None,
    away: Away | None = None,
) -> SpeedAttack:
    """With no `to` or `path`, the best move that makes it legal; else one that shows why not."""
    search = _SpeedAttackSearch(mover, planned, orders, away)
    if to is not None or path is not None:
        finding = search.as_given(to, path)
    else:
        finding = search.staying() if mover.stays else search.best()
    covered = frozenset(square for place in search.attack_places for square in place.end)
    # The search meets many doubts. Only those that can be weighed are worth raising.
    doubts = [doubt for doubt in search.doubts if doubt.value.weighed]
    has_no_attack = not (covered and finding.result.is_legal)
    if (
        can_smash(mover)
        and not mover.stays
        and has_no_attack
        and path is None
        and not search.barred
    ):
        doubts.append(Doubt.DESTROYING_DETOUR)
    return replace(finding, away=away, attack_from=covered, doubts=tuple(doubts))


class _AttackPlace(Record):
    """An end from which the attack is legal."""

    end: Rect
    steps: int
    result: AttackResult


class _SpeedAttackSearch:
    """One figure's attempt, from each place that it might be made."""

    def __init__(
        self, mover: Mover, planned: PlannedAttack, orders: Orders, away: Away | None
    ) -> None:
        self.mover, self.planned, self.away = mover, planned, away
        self.orders = replace(orders, suits=lambda position: self._tried(position)[-1].is_legal)
        self.barred = tuple(self._wrong_attack())
        self.doubts: list[Doubt] = []
        self.hidden: set[str] = set()

    def _wrong_attack(self) -> Iterator[Breach]:
        mover, power = self.mover, self.mover.power
        if self.planned.forms[0] not in power.attacks:
            yield Breach(Reason.ABILITY, power.attack_rule or power.rule)
        if any(it.team == mover.figure.team and not it.is_bystander for it in self.planned.targets):
            yield Breach(Reason.TARGET, "HP-TGT-3")
        for target in self.planned.targets:
            if self.planned.forms[0].is_aimed:
                yield from guards(mover.position, mover.figure, target, power.name)

    def _tried(self, position: Position) -> list[AttackResult]:
        tried = self.planned.tried(position, position.figure(self.mover.figure.name))
        self.doubts += (doubt for result in tried for doubt in result.doubts)
        self.hidden.update(name for result in tried for name in result.hidden)
        return tried

    def judged(self, to: Rect | None, path: Sequence[Cell] | None = None) -> SpeedAttack:
        """Riders go down before the attack (HP-CARRY-9)."""
        move, tried = self._moved_and_tried(to, path, self.orders)
        finding = SpeedAttack(self.planned, move, tried, self.barred)
        has_second_move = self.mover.power.move_after is not None or self.away is not None
        if not has_second_move or not move.has_arrived:
            return finding
        position = finding.result.attack.after
        second_mover = replace(self.mover.among(position), riders=(), spent=len(move.steps))
        second = self._second_move(second_mover) if move.is_legal else None
        return replace(finding, second_mover=second_mover, second=second)

    def _moved_and_tried(
        self, to: Rect | None, path: Sequence[Cell] | None, orders: Orders
    ) -> tuple[MoveFinding, list[AttackResult]]:
        """If the attack fails, it might not after a move that destroys something else."""
        move = rule_move(self.mover, to, path, orders)
        tried = self._tried(move.arrived)
        if tried[-1].is_legal or not move.is_legal or not can_smash(self.mover):
            return move, tried
        smashes = Smashes(self.mover, self._field_of_fire(move.end))
        others = smashes.along(move.path) + ([] if path else smashes.to(move.end))
        for smash in others:
            if smash.rubble == set(move.destroyed):
                continue
            other = rule_move(self.mover, move.end, smash.path, replace(orders, smash=smash.rubble))
            if other.is_legal and (again := self._tried(other.arrived))[-1].is_legal:
                return replace(other, is_path_given=bool(path), is_end_given=to is not None), again
        return move, tried

    def _field_of_fire(self, end: Rect) -> Rect | None:
        """The block that holds every line of an attack from there."""
        aimed_at = [square for aim in self.planned.aims for square in aim.squares]
        return Rect.around([*end, *aimed_at]) if aimed_at else None

    def _second_move(self, second_mover: Mover) -> MoveFinding | None:
        """It has its own speed and its own break away (HP-SPD-5)."""
        if isinstance(self.away, Rect):
            return rule_move(second_mover, to=self.away)
        if self.away and may_start_on(second_mover.figure.squares, self.away[0]):
            return rule_move(second_mover, path=self.away)
        return None

    def as_given(self, to: Rect | None, path: Sequence[Cell] | None) -> SpeedAttack:
        """With a path alone, a big base may turn in any way that lets the rest be done."""
        if to is not None or path is None or not self.mover.figure.is_big:
            return self.judged(to, path)
        ends = [end for end in ends_of_path(self.mover, path) if self._leads_away(end)]
        return self._first_legal(self.judged(end, path) for end in ends)

    def staying(self) -> SpeedAttack:
        return self._first_legal([self.judged(self.mover.figure.squares)])

    def best(self) -> SpeedAttack:
        base = self.mover.figure.squares
        if self.barred or any(setting_out_breaches(self.mover)):
            return self.staying()
        if isinstance(self.away, tuple) and len(base) == 1:
            return self.judged(Rect(*self.away[0]))
        attack_places = sorted(self.attack_places, key=self._rank)
        ends = [place.end for place in attack_places if self._leads_away(place.end)]
        ends = ends or self._nearest_miss()
        if ends:
            return self._first_legal(map(self.judged, ends))
        nowhere = Breach(Reason.NO_ROUTE, self.mover.power.rule)
        return replace(self.staying(), breaches=(nowhere,), hidden=tuple(sorted(self.hidden)))

    def _leads_away(self, end: Rect) -> bool:
        return not isinstance(self.away, tuple) or self.away[0] in end

    def _first_legal(self, findings: Iterable[SpeedAttack]) -> SpeedAttack:
        """The first legal one, or else the first. Its end is marked as found by the search."""
        chosen = None
        for finding in findings:
            if chosen is None or finding.is_legal:
                chosen = finding
            if finding.is_legal:
                break
        assert chosen is not None
        return replace(chosen, move=replace(chosen.move, is_end_given=False))

    def _rank(self, place: _AttackPlace) -> tuple[float, ...]:
        """The preferred attack, then no roll, then an unhindered line, then the fewest steps."""
        mover, end = self.mover, place.end
        rolls_to_leave = False
        if self.away and not mover.break_away.is_needed:
            rolls_to_leave = mover.among(self._placed(end)).break_away.is_needed
        preference = self.planned.forms.index(place.result.form)
        start = mover.figure.squares
        straight_line = math.dist(start.first, end.first) + math.dist(start.last, end.last)
        hits_nobody = not place.result.attack.hit
        return (
            preference,
            hits_nobody,
            rolls_to_leave,
            place.result.defense_bonus,
            place.steps,
            straight_line,
        )

    @cached_property
    def attack_places(self) -> list[_AttackPlace]:
        """Every end in reach from which the attack is legal, with the riders put out of its way."""
        mover, handling = self.mover, self.orders.handling(self.mover)
        if self.barred:
            return []
        ends = fewest_steps(mover)
        orders = Orders(suits=self.orders.suits)
        if handling and not handling.breach and handling.afterwards.lifted:
            ends |= fewest_steps(handling.afterwards)
            orders = replace(self.orders, set_down={})
        self.doubts += search_doubts(mover, (square for end in ends for square in end))
        found = (self._attack_place(end, steps, orders) for end, steps in ends.items())
        return [place for place in found if place]

    def _attack_place(self, end: Rect, steps: int, orders: Orders) -> _AttackPlace | None:
        mover = self.mover
        if not self.planned.is_near_enough(mover.position, mover.figure.but(at=end)):
            return None
        # Most moves change nothing but where the figure stands, so need not be walked.
        if mover.riders or orders.pick_up or can_smash(mover):
            move, tried = self._moved_and_tried(end, None, orders)
            if not move.is_legal:
                return None
        else:
            tried = self._tried(self._placed(end))
        result = tried[-1]
        return _AttackPlace(end, steps, result) if result.is_legal else None

    def _placed(self, end: Rect) -> Position:
        return self.mover.position.with_figures(self.mover.figure.but(at=end))

    def _as_if_arrived(self, end: Rect) -> Position:
        """On an end that it may not reach, holding whatever it was to pick up."""
        position, handling = self._placed(end), self.orders.handling(self.mover)
        if handling and handling.pick_up and not handling.breach:
            return position.with_figures(self.mover.figure.but(at=end, holding=handling.piece))
        return position

    def _nearest_miss(self) -> list[Rect]:
        """A place to attack from that is too far or, failing that, one that no move reaches."""
        mover, base = self.mover, self.mover.figure.squares
        steps = steps_at_any_speed(mover)

        def remoteness(end: Rect) -> tuple[float, float]:
            return steps.get(end, math.inf), math.dist(base.first, end.first)

        for end in sorted(mover.ground.resting_places(mover.figure), key=remoteness):
            if figures_under(mover.position, mover.figure, end) or not self._leads_away(end):
                continue
            is_near = self.planned.is_near_enough(mover.position, mover.figure.but(at=end))
            if is_near and self._tried(self._as_if_arrived(end))[-1].is_legal:
                return [end]
        return []


def ends_of_path(mover: Mover, path: Sequence[Cell]) -> list[Rect]:
    """Each way that the base might lie at the end of a path, the least turned first."""
    squares = path_from(mover.figure, path)
    landings = Landing.about(mover.figure.squares, squares[0], squares[-1])
    return [landing.end for landing in sorted(landings, key=lambda landing: landing.farthest)]
