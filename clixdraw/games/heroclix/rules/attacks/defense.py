"""What changes a target's defense against one attack (HK-VAL-2)."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto

from clixdraw.games.heroclix.abilities import Ability
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure, Size
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.lines.adjacency import are_adjacent
from clixdraw.games.heroclix.rules.lines.aims import AttackKind, aim_at
from clixdraw.games.heroclix.rules.lines.line_of_fire import Shooter
from clixdraw.games.heroclix.rules.lines.ranges import friends_beside
from clixdraw.games.heroclix.teams import TeamEffect
from clixdraw.games.heroclix.values import limited
from clixdraw.record import Record


class DefenseCause(Enum):
    COVER = auto()
    TINY = auto()
    HOSTAGE = auto()
    MODIFIERS = auto()
    ABILITY = auto()


class DefenseChange(Record):
    cause: DefenseCause
    by: int
    figure: Figure | None = None
    ability: str = ""
    """For an ability: whose it is, and which."""


def defense_changes(
    position: Position, attacker: Figure, target: Figure, kind: AttackKind
) -> Iterator[DefenseChange]:
    """All but the one that a hindered line gives."""
    if kind is AttackKind.CLOSE:
        yield from _close_up(position, attacker, target)
    else:
        yield from _at_range(position, attacker, target)
    if target.modifiers.defense:
        yield DefenseChange(DefenseCause.MODIFIERS, target.modifiers.defense)


def defense_bonus(changes: Iterable[DefenseChange]) -> int:
    return limited(sum(change.by for change in changes))


def _close_up(position: Position, attacker: Figure, target: Figure) -> Iterator[DefenseChange]:
    if target.hostage:
        yield DefenseChange(DefenseCause.HOSTAGE, 1)  # BY-21
    if target.has(Ability.COMBAT_REFLEXES):
        yield DefenseChange(DefenseCause.ABILITY, 2, target, Ability.COMBAT_REFLEXES)
    for friend in _helpers(position, attacker, target, TeamEffect.CROWDS_FOR_CLOSE):
        if are_adjacent(position, friend.squares, tuple(target.squares)):
            yield DefenseChange(DefenseCause.ABILITY, -1, friend, TeamEffect.CROWDS_FOR_CLOSE)


def _at_range(position: Position, attacker: Figure, target: Figure) -> Iterator[DefenseChange]:
    tiny_counts = position.edition.tiny_defense or position.reads_otherwise(Doubt.TINY_DEFENSE)
    if target.size is Size.TINY and tiny_counts:
        yield DefenseChange(DefenseCause.TINY, 1)  # HC-SIZE-4
    if target.has(Ability.ENERGY_SHIELD):
        yield DefenseChange(DefenseCause.ABILITY, 2, target, Ability.ENERGY_SHIELD)
    for friend in _helpers(position, attacker, target, TeamEffect.SPOTS_FOR_RANGE):
        if Shooter(position, friend).sees(aim_at(target)):
            yield DefenseChange(DefenseCause.ABILITY, -1, friend, TeamEffect.SPOTS_FOR_RANGE)


def _helpers(position: Position, attacker: Figure, target: Figure, effect: str) -> list[Figure]:
    if target.has(TeamEffect.IGNORES_MODIFIERS):
        return []
    return friends_beside(position, attacker, effect)
