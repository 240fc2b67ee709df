"""How one figure could attack in its turn: every attack that it has, from everywhere it can get."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from enum import IntEnum, auto
from functools import cached_property, reduce
from itertools import takewhile
from operator import or_

from clixdraw import limits
from clixdraw.games.heroclix.abilities import Ability
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.powers import AttackForm, Cost, Power
from clixdraw.games.heroclix.rules.attacks.guards import guards
from clixdraw.games.heroclix.rules.lines.aims import aim_at
from clixdraw.games.heroclix.rules.moving.mover import Mover
from clixdraw.games.heroclix.rules.turns.threat.approaches import (
    Approaches,
    Reached,
    most_perplexes,
)
from clixdraw.games.heroclix.rules.turns.threat.means import Help, attack_powers
from clixdraw.games.heroclix.rules.turns.threat.places import Places, nearest_first
from clixdraw.games.heroclix.rules.turns.threat.placings import PERPLEX
from clixdraw.games.heroclix.rules.turns.threat.surroundings import Stage
from clixdraw.games.heroclix.rules.turns.threat.weapons import Weapon, WeaponCache
from clixdraw.record import Record, replace


class Danger(IntEnum):
    """From the greatest to the least."""

    CLOSE = auto()
    RANGED = auto()
    NEEDS_ROLL = auto()
    SAFE = auto()


class AttackOption(Record, eq=False):
    """One attack, and some of the places that it can be made from."""

    reached: Reached
    places: int
    weapon: Weapon

    @cached_property
    def danger(self) -> Danger:
        if self.reached.needs_roll:
            return Danger.NEEDS_ROLL
        return Danger.CLOSE if self.weapon.kind is AttackForm.CLOSE else Danger.RANGED

    @cached_property
    def preference(self) -> tuple[int, ...]:
        """No roll, then close up, then a plain attack, then the least help and fewest actions."""
        weapon, reached = self.weapon, self.reached
        perplexes, is_ranged = reached.on_speed + weapon.on_range, weapon.kind is AttackForm.RANGE
        return self.danger, is_ranged, not weapon.form.is_plain, perplexes, len(reached.used)


class Plan(Record):
    """One way for a figure to attack."""

    figure: Figure
    attack: AttackOption
    place: int
    rerouted: list[Stage] | None = None
    """Its stages, if they had to go round the target."""

    @property
    def danger(self) -> Danger:
        return self.attack.danger

    @property
    def stages(self) -> list[Stage]:
        """All that comes before the attack, with just the Perplexes that it needs."""
        if self.rerouted is not None:
            return self.rerouted
        reached = self.attack.reached
        unneeded = reached.perplexers[reached.on_speed + self.attack.weapon.on_range :]
        stages = reached.stages(self.place)
        if not unneeded:
            return stages
        return [it for it in stages if it.power is not PERPLEX or it.user not in unneeded]

    @property
    def effort(self) -> tuple[int, ...]:
        return self.danger, len(self.stages), sum(len(stage.path) for stage in self.stages)

    def is_clear_of(self, square: int) -> bool:
        return not any(stage.touched & square for stage in self.stages)

    def relies_on(self, doubt: Doubt) -> bool:
        return any(doubt in stage.doubts() for stage in self.stages)

    def despite(self, opponent: Figure, square: int) -> "Plan | None":
        """The same plan with the opponent really on its square, if it surely still works."""
        stages = []
        for stage in self.stages:
            rerouted = stage.despite(opponent) if stage.touched & square else stage
            if rerouted is None:
                return None
            stages.append(rerouted)
        return replace(self, rerouted=stages)


class Planner:
    """All that one figure can do in its turn, to be asked about one target after another."""

    def __init__(self, mover: Mover, help: Help, places: Places) -> None:
        self.position, self.figure = mover.position, mover.figure
        self._approaches = Approaches(mover, help, places)
        self.places = places
        self._weapons = WeaponCache()
        attacks = [
            attack
            for power in attack_powers(self.position, self.figure)
            for reached in self._where_it_attacks(power)
            for attack in self._attacks_from(reached, power)
        ]
        self._attacks = list(_without_repeats(sorted(attacks, key=lambda it: it.preference)))
        self._farthest = max((it.weapon.limit for it in self._attacks), default=0)

    def plans_against(self, target: Figure) -> Iterator[Plan]:
        """From the greatest danger to the least. The target is taken to be in nobody's way."""
        aim, base, places, budget = aim_at(target), target.squares, self.places, limits.budget()
        may_be_guarded = bool(target.abilities or self.position.first_turn)
        # How far an attack carries decides which squares of a large base may be used.
        is_any_big = self.figure.is_big or target.is_big
        near = places.rings(base, self._farthest)
        missed: dict[Hashable, int] = {}
        budget.spend(5 + len(self._attacks) // 3)
        for attack in self._attacks:
            weapon = attack.weapon
            if not (untried := attack.places & near[weapon.limit] & ~near[0]):
                continue
            if may_be_guarded and self._is_guarded(target, weapon):
                continue
            key = weapon.lines, weapon.test, is_any_big and weapon.limit
            for place in nearest_first(untried & ~missed.get(key, 0), near):
                budget.spend(6)
                if weapon.hits(places.base(place), aim):
                    yield Plan(self.figure, attack, place)
                else:
                    missed[key] = missed.get(key, 0) | place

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
        return self._approaches.doubts | self._weapons.doubts

    def _is_guarded(self, target: Figure, weapon: Weapon) -> bool:
        powers = [weapon.power.name, weapon.form]
        if weapon.lifts_a_marker:
            powers.append(Ability.TELEKINESIS)
        return any(guards(self.position, self.figure, target, power) for power in powers)

    def _where_it_attacks(self, power: Power) -> Iterator[Reached]:
        """A start that fewer actions reach, with as much help, need not be tried again."""
        approaches, throws = self._approaches, AttackForm.THROW in power.attacks
        tried: list[Reached] = []
        for reached in approaches.reached:
            is_too_late = reached.has_acted and power.cost is Cost.COSTED
            if is_too_late or (reached.surroundings.is_only_to_throw and not throws):
                continue
            as_good = (it.places for it in tried if it.attacks_as_well_as(reached))
            if not (places := reached.places & ~reduce(or_, as_good, 0)):
                continue
            tried.append(replace(reached, places=places))
            if power.goes_somewhere:
                may_throw = approaches.may_throw and throws
                yield from approaches.going(tried[-1], power, may_throw=may_throw)
            else:
                yield tried[-1]

    def _attacks_from(self, reached: Reached, power: Power) -> Iterator[AttackOption]:
        surroundings = reached.surroundings
        spare = most_perplexes(reached, self.figure.modifiers.range, spent=reached.on_speed)
        for weapon in self._weapons.weapons(surroundings, power, spare):
            if not (places := reached.places & weapon.places):
                continue
            armed = reached
            if weapon.lifts_a_marker:
                lifting = weapon.lifting(places, self._approaches.doubts)
                armed, places = reached.then(lifting), lifting.places
            yield AttackOption(armed, places, weapon)


def _without_repeats(attacks: Iterable[AttackOption]) -> Iterator[AttackOption]:
    """Less the places from which an earlier attack of the same kind carries as far."""
    known: dict[Hashable, dict[int, int]] = defaultdict(dict)
    for attack in attacks:
        weapon = attack.weapon
        by_limit = known[
            weapon.lines, weapon.test, weapon.power.name, weapon.form, weapon.lifts_a_marker
        ]
        outdone = (places for limit, places in by_limit.items() if limit >= weapon.limit)
        if places := attack.places & ~reduce(or_, outdone, 0):
            by_limit[weapon.limit] = by_limit.get(weapon.limit, 0) | places
            yield replace(attack, places=places)
