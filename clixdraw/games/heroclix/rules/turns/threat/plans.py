"""How one figure could attack in its turn: every attack that it has, from everywhere it can get."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from enum import Enum, IntEnum, auto
from functools import cached_property, reduce
from itertools import chain, takewhile
from operator import or_

from clixdraw import limits
from clixdraw.games.heroclix.abilities import Ability
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.powers import AttackForm, Cost, Power
from clixdraw.games.heroclix.rules.attacks.attacker import Attacker
from clixdraw.games.heroclix.rules.attacks.forms import as_attacker, attack_reach
from clixdraw.games.heroclix.rules.attacks.guards import guards
from clixdraw.games.heroclix.rules.attacks.pulse_wave import PulseWaveUser
from clixdraw.games.heroclix.rules.attacks.quake import quake
from clixdraw.games.heroclix.rules.lines.aims import Aim, aim_at
from clixdraw.games.heroclix.rules.lines.ranges import range_modifier, range_value
from clixdraw.games.heroclix.rules.moving.mover import Mover
from clixdraw.games.heroclix.rules.turns.threat.approaches import Approaches, Reached
from clixdraw.games.heroclix.rules.turns.threat.means import Help, attack_forms, attack_powers
from clixdraw.games.heroclix.rules.turns.threat.placings import PERPLEX, lifting_to_throw
from clixdraw.games.heroclix.rules.turns.threat.surroundings import Stage, Surroundings, perplexed
from clixdraw.games.heroclix.teams import TeamEffect
from clixdraw.games.heroclix.values import MOST_MODIFIED
from clixdraw.geometry.cells import Rect
from clixdraw.record import Record, replace


class Danger(IntEnum):
    """From the greatest to the least."""

    CLOSE = auto()
    RANGED = auto()
    NEEDS_ROLL = auto()
    SAFE = auto()


class _Test(Enum):
    """Attacks that have the same test differ only in how far they carry."""

    STRIKE = auto()
    QUAKE = auto()
    SHOT = auto()
    PULSE_WAVE = auto()
    THROW = auto()
    THROW_WHILE_ENGAGED = auto()


class _Weapons:
    """A figure's attacks in the same surroundings, from wherever it might stand."""

    def __init__(self, surroundings: Surroundings, figure: Figure) -> None:
        self.surroundings, self.figure = surroundings, figure

    @cached_property
    def attacker(self) -> Attacker:
        return Attacker(self.surroundings.position, self.figure)

    @cached_property
    def pulse_wave(self) -> PulseWaveUser:
        return PulseWaveUser(self.surroundings.position, self.figure)

    def hits(self, test: _Test, place: Rect, aim: Aim, limit: int) -> bool:
        base = tuple(place)
        match test:
            case _Test.STRIKE:
                return self.attacker.can_strike(base, aim)
            case _Test.SHOT:
                return self.attacker.can_shoot(base, aim, limit)
            case _Test.THROW:
                return self.attacker.can_throw(base, aim, limit)
            case _Test.THROW_WHILE_ENGAGED:
                return self.attacker.can_aim(base, aim, limit)
            case _Test.PULSE_WAVE:
                return self.pulse_wave.hits(base, aim, limit)
        assert aim.figure is not None
        limits.budget().spend(300)
        there = self.figure.but(at=place)
        return (
            aim.figure
            in quake(self.surroundings.position.with_figures(there, aim.figure), there).hit
        )

    def places_for(self, test: _Test) -> int:
        """Where the attack is worth trying."""
        surroundings, map = self.surroundings, self.surroundings.position.map
        if test in (_Test.SHOT, _Test.THROW) and not self.attacker.shoots_when_adjacent:
            return ~surroundings.engaged
        if test is not _Test.QUAKE:
            return -1
        # A Quake that destroys nothing hits nobody whom a close attack would not.
        if not surroundings.position.edition.quake_destroys:
            return 0
        squares = {*map.blocking, *map.markers, *chain.from_iterable(map.edges)}
        return reduce(or_, (surroundings.places.near(Rect(*at), 1) for at in squares), 0)

    @property
    def doubts(self) -> Iterator[Doubt]:
        if "attacker" in vars(self):
            yield from self.attacker.doubts
        if "pulse_wave" in vars(self):
            yield from self.pulse_wave.doubts


class AttackOption(Record, eq=False, kw_only=True):
    """One form of attack by one power, and the places that it can be made from."""

    reached: Reached
    places: int
    power: Power
    form: AttackForm
    kind: AttackForm
    on_range: int
    """How many Perplexes go on its range."""
    limit: int
    weapons: _Weapons
    test: _Test

    @cached_property
    def danger(self) -> Danger:
        if self.reached.needs_roll:
            return Danger.NEEDS_ROLL
        return Danger.CLOSE if self.kind is AttackForm.CLOSE else Danger.RANGED

    @property
    def preference(self) -> tuple[int, ...]:
        """No roll, then close up, then a plain attack, then the least help and fewest actions."""
        perplexes, actions = self.reached.on_speed + self.on_range, len(self.reached.used)
        return (
            self.danger,
            not self.form.is_plain,
            perplexes,
            actions,
            self.kind is AttackForm.RANGE,
        )


class Plan(Record):
    """One way for a figure to attack."""

    figure: Figure
    attack: AttackOption
    place: int

    @property
    def danger(self) -> Danger:
        return self.attack.danger

    @property
    def stages(self) -> list[Stage]:
        """All that comes before the blow, with just the Perplexes that it needs."""
        reached = self.attack.reached
        unneeded = reached.perplexers[reached.on_speed + self.attack.on_range :]
        stages = reached.stages(self.place)
        if not unneeded:
            return stages
        return [it for it in stages if it.power is not PERPLEX or it.user not in unneeded]

    @property
    def effort(self) -> tuple[int, ...]:
        return self.danger, len(self.stages), sum(len(stage.path) for stage in self.stages)

    def is_clear_of(self, square: int) -> bool:
        return not any(stage.touched & square for stage in self.stages)


class Planner:
    """All that one figure can do in its turn, to be asked about one target after another."""

    def __init__(self, mover: Mover, help: Help) -> None:
        self.position, self.figure = mover.position, mover.figure
        self._approaches = Approaches(mover, help)
        self.places = self._approaches.places
        self._weapons: dict[Hashable, _Weapons] = {}
        attacks = [
            attack
            for power in attack_powers(self.position, self.figure)
            for reached in self._where_it_attacks(power)
            for attack in self._attacks_from(reached, power)
        ]
        self._attacks = list(_without_repeats(sorted(attacks, key=lambda it: it.preference)))

    def plans_against(self, target: Figure) -> Iterator[Plan]:
        """From the greatest danger to the least. The target is taken to be in nobody's way."""
        aim, base, places, budget = aim_at(target), target.squares, self.places, limits.budget()
        may_be_guarded = bool(target.abilities or self.position.first_turn)
        tried: dict[Hashable, int] = defaultdict(int)
        budget.spend(5 + len(self._attacks) // 3)
        beside = ~places.near(base, 0)
        for attack in self._attacks:
            near = attack.places & places.near(base, attack.limit) & beside
            if not near or (may_be_guarded and self._is_guarded(target, attack)):
                continue
            # How far an attack carries decides which squares of a large base may be used.
            key = (
                attack.weapons,
                attack.test,
                (self.figure.is_big or target.is_big) and attack.limit,
            )
            for place in places.nearest_first(near & ~tried[key], base, attack.limit):
                budget.spend(6)
                if attack.weapons.hits(attack.test, places.rect(place), aim, attack.limit):
                    yield Plan(self.figure, attack, place)
                else:
                    tried[key] |= place

    def best_against(self, target: Figure) -> Plan | None:
        """For a target that is in the position."""
        plans = self.plans_against(target)
        first = next(plans, None)
        if first is None:
            return None
        alike = takewhile(lambda plan: plan.attack.preference == first.attack.preference, plans)
        return min([first, *alike], key=lambda plan: plan.effort)

    @property
    def doubts(self) -> set[Doubt]:
        """The unsure rules that its moves and lines have touched so far."""
        lines = (doubt for weapons in self._weapons.values() for doubt in weapons.doubts)
        return self._approaches.doubts.union(lines)

    def _is_guarded(self, target: Figure, attack: AttackOption) -> bool:
        powers = (attack.power.name, attack.form)
        return any(guards(self.position, self.figure, target, power) for power in powers)

    def _where_it_attacks(self, power: Power) -> Iterator[Reached]:
        approaches = self._approaches
        may_throw = approaches.may_throw and AttackForm.THROW in power.attacks
        for reached in approaches.reached:
            if reached.has_acted and power.cost is Cost.COSTED:
                continue
            if reached.surroundings.is_only_to_throw and AttackForm.THROW not in power.attacks:
                continue
            if power.goes_somewhere:
                yield from approaches.going(reached, power, may_throw=may_throw)
            else:
                yield reached

    def _attacks_from(self, reached: Reached, power: Power) -> Iterator[AttackOption]:
        surroundings = reached.surroundings
        spare = min(len(reached.perplexers) - reached.on_speed, MOST_MODIFIED)
        for form in attack_forms(self.figure, power):
            if surroundings.is_only_to_throw and form is not AttackForm.THROW:
                continue
            for kind in power.kinds_of(form):
                for on_range in range(spare + 1 if kind is AttackForm.RANGE else 1):
                    yield from self._attacks_of(reached, power, form, kind, on_range)

    def _attacks_of(
        self, reached: Reached, power: Power, form: AttackForm, kind: AttackForm, on_range: int
    ) -> Iterator[AttackOption]:
        surroundings = reached.surroundings
        figure = as_attacker(perplexed(surroundings.figure, range=on_range), power)
        # Powers that see alike share the lines that have been traced.
        key = surroundings, frozenset(it for it in figure.abilities if not it.startswith("move:"))
        weapons = self._weapons.setdefault(key, _Weapons(surroundings, figure))
        for places in self._alike_in_range(reached):
            there = figure.but(at=self.places.rect(places & -places))
            limit = attack_reach(form, kind, surroundings.position, there)
            if limit is None:  # With no range given, only its modifiers carry a shot.
                limit = range_value(surroundings.position, there)
            for armed, test in self._armed(replace(reached, places=places), there, form, kind):
                if limit and (usable := armed.places & weapons.places_for(test)):
                    yield AttackOption(
                        reached=armed,
                        places=usable,
                        power=power,
                        form=form,
                        kind=kind,
                        on_range=on_range,
                        limit=limit,
                        weapons=weapons,
                        test=test,
                    )

    def _alike_in_range(self, reached: Reached) -> list[int]:
        """A friend's team ability adds to the range from the places beside it."""
        position, figure = reached.surroundings.position, self.figure
        lenders = (it for it in position.placed if it.has(TeamEffect.LENDS_RANGE))
        beside = reduce(or_, (self.places.near(it.squares, 1) for it in lenders), 0)
        return self.places.split(
            reached.places, beside, lambda at: range_modifier(position, figure.but(at=at))
        )

    def _armed(
        self, reached: Reached, figure: Figure, form: AttackForm, kind: AttackForm
    ) -> Iterator[tuple[Reached, _Test]]:
        """A throw needs something to throw: what it holds, or what its Telekinesis lifts."""
        edition = self.position.edition
        if form is not AttackForm.THROW:
            yield (
                reached,
                _TESTS.get(form, _Test.STRIKE if kind is AttackForm.CLOSE else _Test.SHOT),
            )
        elif figure.has(Ability.VEHICLE):
            return
        elif figure.holding:
            yield reached, _Test.THROW
        if (
            form is AttackForm.THROW
            and figure.has(Ability.TELEKINESIS)
            and edition.telekinesis_throws
        ):
            lifting = lifting_to_throw(
                reached.surroundings, figure, reached.places, self._approaches.doubts
            )
            yield (
                reached.then(lifting),
                _Test.THROW if edition.terrain_markers else _Test.THROW_WHILE_ENGAGED,
            )


_TESTS = {AttackForm.QUAKE: _Test.QUAKE, AttackForm.PULSE_WAVE: _Test.PULSE_WAVE}


def _without_repeats(attacks: Iterable[AttackOption]) -> Iterator[AttackOption]:
    """Less the places from which an earlier attack with the same test carries as far."""
    known: dict[Hashable, dict[int, int]] = defaultdict(dict)
    for attack in attacks:
        by_limit = known[attack.weapons, attack.test, attack.power.name, attack.form]
        outdone = (places for limit, places in by_limit.items() if limit >= attack.limit)
        if places := attack.places & ~reduce(or_, outdone, 0):
            by_limit[attack.limit] = by_limit.get(attack.limit, 0) | places
            yield replace(attack, places=places)
