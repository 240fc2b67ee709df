"""Everywhere that a figure can be when it begins the action in which it attacks."""

from collections.abc import Callable, Hashable, Iterator
from functools import cached_property, reduce
from operator import or_
from typing import Any

from clixdraw import limits
from clixdraw.games.heroclix.abilities import Ability
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.powers import Cost, Power, Share
from clixdraw.games.heroclix.rules.attacks.throwing import throwing_range
from clixdraw.games.heroclix.rules.lines.ranges import range_value
from clixdraw.games.heroclix.rules.moving.mover import Mover
from clixdraw.games.heroclix.rules.turns.threat.means import MOST_FREE_MOVES, Help, approach_powers
from clixdraw.games.heroclix.rules.turns.threat.moves import Moves
from clixdraw.games.heroclix.rules.turns.threat.places import Places
from clixdraw.games.heroclix.rules.turns.threat.placings import (
    PERPLEX,
    TELEKINESIS,
    Helper,
    own_placing,
)
from clixdraw.games.heroclix.rules.turns.threat.surroundings import Arrivals, Stage, Surroundings
from clixdraw.games.heroclix.values import MOST_MODIFIED
from clixdraw.record import Record, replace


class Reached(Record, eq=False):
    """Some places that the figure can get to by the same actions."""

    surroundings: Surroundings
    places: int
    used: frozenset[Power] = frozenset()
    perplexers: tuple[str, ...] = ()
    """The friends whose Perplex has reached it, here or on the way."""
    on_speed: int = 0
    """How many of those have gone on its speed already."""
    needs_roll: bool = False
    before: "Reached | None" = None
    last: Callable[[int], Stage] | None = None
    """The action that leads from there to the place of a bit."""

    def then(self, arrivals: Arrivals, **changes: Any) -> "Reached":
        return replace(
            self,
            surroundings=arrivals.surroundings,
            places=arrivals.places,
            needs_roll=self.needs_roll or arrivals.needs_roll,
            before=self,
            last=arrivals.stage,
            **changes,
        )

    def stages(self, place: int) -> list[Stage]:
        """One way to the place of this bit."""
        if self.before is None or self.last is None:
            return []
        if place not in self._stages:
            stage = self.last(place)
            start = self.surroundings.places.bit(stage.start)
            self._stages[place] = [*self.before.stages(start), stage]
        return self._stages[place]

    @cached_property
    def _stages(self) -> dict[int, list[Stage]]:
        return {}

    @property
    def has_acted(self) -> bool:
        return any(power.cost is Cost.COSTED and not power.places_another for power in self.used)

    def attacks_as_well_as(self, other: "Reached") -> bool:
        return (
            self.surroundings is other.surroundings
            and self.needs_roll <= other.needs_roll
            and self.on_speed <= other.on_speed
            and len(self.perplexers) >= len(other.perplexers)
        )

    def is_as_good_as(self, other: "Reached") -> bool:
        """On the same place, whatever the other could still do, this could."""
        return (
            self.used <= other.used
            and self.attacks_as_well_as(other)
            and set(self.perplexers).issuperset(other.perplexers)
        )


def most_perplexes(reached: Reached, modifier: int, spent: int = 0) -> int:
    """How many it has that could still add to a value with this modifier."""
    return max(0, min(len(reached.perplexers) - spent, MOST_MODIFIED - modifier))


class Approaches:
    """Up to two free moves or placings, and a friend's Telekinesis, in any order (HK-THREAT-1)."""

    def __init__(self, mover: Mover, help: Help, places: Places) -> None:
        position, figure = mover.position, mover.figure
        self.doubts: set[Doubt] = set()
        """The unsure rules that have been touched."""
        self._help, self._powers = help, approach_powers(position, figure)
        self._moves: dict[Hashable, Moves] = {}
        self._helpers: dict[Hashable, Helper] = {}
        self.places = places
        # An object is worth picking up only if it can be thrown farther than the figure shoots.
        shot = 0 if figure.has(Ability.BATTLE_FURY) else range_value(position, figure)
        self.may_throw = shot < throwing_range(position, figure)
        self.reached: list[Reached] = []
        """Those that take the fewest actions come first."""
        self._add(Reached(Surroundings(mover, self.places), self.places.bit(figure.squares)))
        for reached in self.reached:  # which grows as it goes
            for further in self._one_action_on(reached):
                self._add(further)

    def _add(self, reached: Reached) -> None:
        """Drops the places that are already reached as well, and groups the rest by Perplex."""
        parts = [replace(reached, places=reached.places & self._new_for(reached))]
        for friend in self._help.perplexers:
            if friend.name not in reached.perplexers:
                parts = [each for part in parts for each in self._perplexed_by(friend, part)]
        for part in parts:
            if places := part.places & self._new_for(part):
                self.reached.append(replace(part, places=places))

    def _new_for(self, reached: Reached) -> int:
        limits.budget().spend(len(self.reached) // 2)
        return ~reduce(or_, (it.places for it in self.reached if it.is_as_good_as(reached)), 0)

    def _perplexed_by(self, friend: Figure, reached: Reached) -> Iterator[Reached]:
        helper = self._helper(reached.surroundings, friend)
        seen = helper.sees(reached.places, PERPLEX)
        if seen:
            arrivals = Arrivals(
                reached.surroundings, seen, lambda bit: helper.perplexing(self.places.rect(bit))
            )
            yield reached.then(arrivals, perplexers=(*reached.perplexers, friend.name))
        if seen != reached.places:
            yield replace(reached, places=reached.places & ~seen)

    def _helper(self, surroundings: Surroundings, friend: Figure) -> Helper:
        if (surroundings, friend.name) not in self._helpers:
            self._helpers[surroundings, friend.name] = Helper(surroundings, friend, self.doubts)
        return self._helpers[surroundings, friend.name]

    def _one_action_on(self, reached: Reached) -> Iterator[Reached]:
        free_moves = len([power for power in reached.used if power.cost is Cost.FREE])
        for power in self._powers:
            is_spent = (
                reached.has_acted if power.cost is Cost.COSTED else free_moves == MOST_FREE_MOVES
            )
            if power not in reached.used and not is_spent:
                yield from self.going(reached, power, may_throw=self.may_throw)
        if TELEKINESIS not in reached.used:
            lifted = replace(reached, used=reached.used | {TELEKINESIS})
            for friend in self._help.lifters:
                helper = self._helper(reached.surroundings, friend)
                for arrivals in helper.lifting(reached.places, self._new_for(lifted)):
                    yield lifted.then(arrivals)

    def going(self, reached: Reached, power: Power, *, may_throw: bool) -> Iterator[Reached]:
        """By the move or the placing of one power."""
        surroundings, used = reached.surroundings, replace(reached, used=reached.used | {power})
        if power.places_itself:
            yield used.then(own_placing(surroundings, power, reached.places, self.doubts))
            return
        most = 0
        if isinstance(power.move, Share):
            most = most_perplexes(reached, surroundings.figure.modifiers.speed)
        for on_speed in range(reached.on_speed, max(most, reached.on_speed) + 1):
            key = surroundings, power, on_speed
            if key not in self._moves:
                self._moves[key] = Moves(surroundings, power, on_speed, self.doubts)
            for arrivals in self._moves[key].arrivals(reached.places, may_throw=may_throw):
                yield used.then(arrivals, on_speed=on_speed)
