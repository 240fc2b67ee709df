"""The attacks that a figure has, as quick tests of one place against one target."""

from collections.abc import Hashable, Iterator
from enum import Enum, auto
from functools import reduce
from itertools import chain
from operator import or_

from clixdraw import limits
from clixdraw.games.heroclix.abilities import Ability
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import AttackForm, Power
from clixdraw.games.heroclix.rules.attacks.attacker import Attacker
from clixdraw.games.heroclix.rules.attacks.forms import as_attacker, attack_reach
from clixdraw.games.heroclix.rules.attacks.pulse_wave import PulseWaveUser
from clixdraw.games.heroclix.rules.attacks.quake import quake
from clixdraw.games.heroclix.rules.lines.aims import Aim
from clixdraw.games.heroclix.rules.lines.line_of_fire import Base
from clixdraw.games.heroclix.rules.lines.ranges import range_modifier, range_value
from clixdraw.games.heroclix.rules.turns.threat.means import attack_forms
from clixdraw.games.heroclix.rules.turns.threat.placings import lifting_to_throw
from clixdraw.games.heroclix.rules.turns.threat.surroundings import (
    Arrivals,
    Surroundings,
    perplexed,
)
from clixdraw.games.heroclix.teams import TeamEffect
from clixdraw.geometry.cells import Rect
from clixdraw.record import Record


class HitTest(Enum):
    """Attacks that have the same test differ only in how far they carry."""

    STRIKE = auto()
    QUAKE = auto()
    SHOT = auto()
    PULSE_WAVE = auto()
    THROW = auto()
    THROW_WHILE_ENGAGED = auto()


class TracedLines:
    """What has been traced for a figure with certain abilities, in the same surroundings."""

    def __init__(self, position: Position, figure: Figure) -> None:
        self.attacker = Attacker(position, figure)
        self.pulse_wave = (
            PulseWaveUser(position, figure) if figure.has(Ability.PULSE_WAVE) else None
        )


class Weapon(Record, eq=False, kw_only=True):
    """One form of attack by one power."""

    surroundings: Surroundings
    figure: Figure
    """With all that the power, and any Perplexes, give it."""
    power: Power
    form: AttackForm
    kind: AttackForm
    on_range: int
    """How many Perplexes go on its range."""
    limit: int
    test: HitTest
    lines: TracedLines
    places: int
    """Where it carries that far, and is worth trying."""
    lifts_a_marker: bool = False

    def hits(self, base: Base, aim: Aim) -> bool:
        attacker, pulse_wave = self.lines.attacker, self.lines.pulse_wave
        match self.test:
            case HitTest.STRIKE:
                return attacker.can_strike(base, aim)
            case HitTest.SHOT:
                return attacker.can_shoot(base, aim, self.limit)
            case HitTest.THROW:
                return attacker.can_throw(base, aim, self.limit)
            case HitTest.THROW_WHILE_ENGAGED:
                return attacker.can_aim(base, aim, self.limit)
            case HitTest.PULSE_WAVE:
                return pulse_wave is not None and pulse_wave.hits(base, aim, self.limit)
        assert aim.figure is not None
        limits.budget().spend(300)
        there = self.figure.but(at=Rect.around(base))
        return (
            aim.figure
            in quake(self.surroundings.position.with_figures(there, aim.figure), there).hit
        )

    def lifting(self, places: int, doubts: set[Doubt]) -> Arrivals:
        return lifting_to_throw(self.surroundings, self.figure, places, doubts)


class WeaponCache:
    """Makes each weapon once."""

    def __init__(self) -> None:
        self._weapons: dict[Hashable, list[Weapon]] = {}
        self._lines: dict[Hashable, TracedLines] = {}

    @property
    def doubts(self) -> set[Doubt]:
        """The unsure rules that their lines have touched so far."""
        users = (user for it in self._lines.values() for user in (it.attacker, it.pulse_wave))
        return {doubt for user in users if user for doubt in user.doubts}

    def weapons(self, surroundings: Surroundings, power: Power, perplexes: int) -> Iterator[Weapon]:
        """With each number of Perplexes on its range, up to so many."""
        for on_range in range(perplexes + 1):
            key = surroundings, power, on_range
            if key not in self._weapons:
                self._weapons[key] = list(self._made(surroundings, power, on_range))
            yield from self._weapons[key]

    def _made(self, surroundings: Surroundings, power: Power, on_range: int) -> Iterator[Weapon]:
        position = surroundings.position
        figure = as_attacker(perplexed(surroundings.figure, range=on_range), power)
        # Powers that see alike share their lines.
        key = surroundings, frozenset(it for it in figure.abilities if not it.startswith("move:"))
        if key not in self._lines:
            limits.budget().spend(50)
            self._lines[key] = TracedLines(position, figure)
        for places in _alike_in_range(surroundings):
            there = figure.but(at=surroundings.places.rect(places & -places))
            for form, kind in _forms(surroundings, there, power, on_range):
                limit = attack_reach(form, kind, position, there)
                if limit is None:  # With no range given, only its modifiers carry a shot.
                    limit = range_value(position, there)
                for test, lifts in _tests(position, there, form, kind) if limit else ():
                    yield Weapon(
                        surroundings=surroundings,
                        figure=there,
                        power=power,
                        form=form,
                        kind=kind,
                        on_range=on_range,
                        limit=limit,
                        test=test,
                        lines=self._lines[key],
                        places=places & _worth_trying(surroundings, self._lines[key], test),
                        lifts_a_marker=lifts,
                    )


def _forms(
    surroundings: Surroundings, figure: Figure, power: Power, on_range: int
) -> Iterator[tuple[AttackForm, AttackForm]]:
    for form in attack_forms(figure, power):
        if form is AttackForm.THROW or not surroundings.is_only_to_throw:
            kinds = power.kinds_of(form)
            yield from ((form, kind) for kind in kinds if kind is AttackForm.RANGE or not on_range)


def _alike_in_range(surroundings: Surroundings) -> list[int]:
    """A friend's team ability adds to the range from the places beside it."""
    position, figure, places = surroundings.position, surroundings.figure, surroundings.places
    lenders = (it for it in position.placed if it.has(TeamEffect.LENDS_RANGE))
    beside = reduce(or_, (places.near(it.squares, 1) for it in lenders), 0)
    everywhere = surroundings.free | places.bit(figure.squares)
    return places.split(everywhere, beside, lambda at: range_modifier(position, figure.but(at=at)))


def _tests(
    position: Position, figure: Figure, form: AttackForm, kind: AttackForm
) -> Iterator[tuple[HitTest, bool]]:
    """Each with whether Telekinesis must first lift something to throw."""
    edition = position.edition
    if form is AttackForm.QUAKE:
        yield HitTest.QUAKE, False
    elif form is AttackForm.PULSE_WAVE:
        yield HitTest.PULSE_WAVE, False
    elif form is not AttackForm.THROW:
        yield (HitTest.STRIKE if kind is AttackForm.CLOSE else HitTest.SHOT), False
    elif not figure.has(Ability.VEHICLE):
        if figure.holding:
            yield HitTest.THROW, False
        if figure.has(Ability.TELEKINESIS) and edition.telekinesis_throws and position.map.pieces:
            yield (HitTest.THROW if edition.terrain_markers else HitTest.THROW_WHILE_ENGAGED), True


def _worth_trying(surroundings: Surroundings, lines: TracedLines, test: HitTest) -> int:
    """As bits, where -1 is everywhere."""
    position, map = surroundings.position, surroundings.position.map
    if test in (HitTest.SHOT, HitTest.THROW) and not lines.attacker.shoots_when_adjacent:
        return ~surroundings.engaged
    if test is not HitTest.QUAKE:
        return -1
    # A Quake that destroys nothing hits nobody whom a close attack would not.
    squares = {*map.blocking, *map.markers, *chain.from_iterable(map.edges)}
    if not position.edition.quake_destroys:
        return 0
    return reduce(or_, (surroundings.places.near(Rect(*square), 1) for square in squares), 0)
