"""What a threat counts of all that a figure and its friends list, and what it does not."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto

from clixdraw.games.abilities import Unmodelled
from clixdraw.games.heroclix.abilities import Ability, Keyphrase
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import POWERS, AttackForm, Cost, Power
from clixdraw.games.heroclix.rules.turns.tokens import may_take_a_token, token_rolls
from clixdraw.games.heroclix.teams import TeamEffect
from clixdraw.record import Record

MOST_FREE_MOVES = 2
_NOT_TRIED = (Ability.ENERGY_EXPLOSION, Ability.POISON, Ability.FORCE_BLAST, Ability.OUTWIT)
"""The standard powers that could add to a threat (HK-THREAT-3)."""
_NEVER_TRIED = (AttackForm.ENERGY_EXPLOSION, AttackForm.DESTROY)


class Help(Record):
    """The friends that may help an attacker (HK-THREAT-2)."""

    lifters: tuple[Figure, ...] = ()
    perplexers: tuple[Figure, ...] = ()

    @classmethod
    def listed_by(cls, friends: Iterable[Figure]) -> "Help":
        friends = list(friends)
        lifters = (friend for friend in friends if friend.has(Ability.TELEKINESIS))
        return cls(tuple(lifters), tuple(it for it in friends if it.has(Ability.PERPLEX)))

    def of(self, position: Position, figure: Figure) -> "Help":
        """For one attacker. Its own Perplex counts, but its Telekinesis would use up its action."""
        lifters = (it for it in self.lifters if it.name != figure.name and might_act(position, it))
        friends = (it for it in self.perplexers if it.name != figure.name)
        own = [figure] if figure.has(Ability.PERPLEX) else []
        return Help(tuple(lifters), (*own, *friends))


def might_act(position: Position, figure: Figure) -> bool:
    """Whether it can take a costed action, if only after a roll to remove a token."""
    return may_take_a_token(position, figure) or bool(token_rolls(position, figure))


def powers_of(position: Position, figure: Figure) -> list[Power]:
    """The basic actions and the listed powers that it could use."""
    standard = [power for power in POWERS.values() if power.is_basic or figure.has(power.name)]
    own = [power for power in figure.powers if not figure.outwitted_of(power.name)]
    may_act = might_act(position, figure)
    return [power for power in standard + own if may_act or power.cost is not Cost.COSTED]


def attack_forms(figure: Figure, power: Power) -> list[AttackForm]:
    forms = (form for form in power.attacks if form not in _NEVER_TRIED)
    return [form for form in forms if not form.is_power or figure.has(form)]


def attack_powers(position: Position, figure: Figure) -> list[Power]:
    return [power for power in powers_of(position, figure) if attack_forms(figure, power)]


def approach_powers(position: Position, figure: Figure) -> list[Power]:
    """Those that only move or place it. A costed one is of use only before a free attack."""
    has_free_attack = any(power.cost is Cost.FREE for power in attack_powers(position, figure))
    going = (it for it in powers_of(position, figure) if it.goes_somewhere and not it.attacks)
    return [power for power in going if power.cost is Cost.FREE or has_free_attack]


class Limit(Enum):
    """The use of a power that was not tried, where its others were."""

    THIRD_FREE_MOVE = auto()
    SECOND_LIFT = auto()
    MOVE_BEFORE_HELPING = auto()
    SECOND_ATTACK = auto()
    HELP_AFTER_MOVING = auto()
    CARRYING = auto()
    DETOUR = auto()


class Omission(Record):
    """Something that is listed, could add to a threat, and was not tried."""

    figure: Figure
    ability: str
    limit: Limit | None = None

    @property
    def spelling(self) -> str:
        """As the board has it."""
        source = self.figure.source_of(self.ability)
        return source.text if source else self.ability


def omissions(position: Position, figure: Figure, help: Help) -> Iterator[Omission]:
    """For one attacker, and the friends that help it."""
    yield from _never_tried(figure)
    if figure.hostage and figure.has(Ability.SUPER_STRENGTH):
        yield Omission(figure, Ability.SUPER_STRENGTH)
    free = [it for it in approach_powers(position, figure) if it.cost is Cost.FREE]
    if len(free) > MOST_FREE_MOVES:
        yield from (Omission(figure, power.name, Limit.THIRD_FREE_MOVE) for power in free)
    attacks = attack_powers(position, figure)
    for power in attacks:
        others_go = any(it.goes_somewhere and it != power for it in attacks)
        if power.cost is Cost.FREE and (power.goes_somewhere or power.move_after or others_go):
            yield Omission(figure, power.name, Limit.SECOND_ATTACK)
    if len(help.lifters) > 1:
        yield from (Omission(it, Ability.TELEKINESIS, Limit.SECOND_LIFT) for it in help.lifters)
    for friend in (*help.lifters, *help.perplexers):
        if friend.name != figure.name:
            yield from _never_tried(friend)
            steps = (it for it in approach_powers(position, friend) if it.cost is Cost.FREE)
            yield from (Omission(friend, it.name, Limit.MOVE_BEFORE_HELPING) for it in steps)


def omitted_moves(position: Position, figure: Figure, friend: Figure) -> Iterator[Omission]:
    """What a friend lists that would help an attacker, if friends did not stay where they are."""
    attacks = attack_powers(position, figure)
    if friend.has(TeamEffect.LENDS_RANGE) and attacks:
        yield Omission(friend, TeamEffect.LENDS_RANGE, Limit.HELP_AFTER_MOVING)
    # One that has been carried may take only free actions.
    if any(power.cost is Cost.FREE for power in attacks):
        carrying = (it for it in friend.abilities if _lets_it_carry(it))
        yield from (Omission(friend, it, Limit.CARRYING) for it in carrying)


def _lets_it_carry(ability: str) -> bool:
    return ability in (Ability.FLIGHT, Ability.VEHICLE) or ability.startswith(Keyphrase.PASSENGER)


def _never_tried(figure: Figure) -> Iterator[Omission]:
    for ability in figure.abilities:
        if isinstance(ability, Unmodelled) or ability in _NOT_TRIED:
            yield Omission(figure, ability)
