"""What one action of a turn forbids of the next."""

from collections.abc import Iterator, Sequence
from enum import Enum

from clixdraw.games.heroclix.editions import Edition
from clixdraw.games.heroclix.powers import Cost, Power
from clixdraw.record import Record


class TurnAction(Record, kw_only=True):
    """One action, as far as it bears on the others."""

    number: int
    figure: str | None
    power: Power | None
    """None for a plain question."""
    cost: Cost
    moved: frozenset[str] = frozenset()
    """The figures that it moves or places, even by no squares."""
    carried: frozenset[str] = frozenset()
    could_be_flurry: bool = False
    """Whether it ends in a plain close attack by a figure with Flurry."""


class Restriction(Enum):
    """Each way for an earlier action to rule one out, with its rule."""

    SECOND_COSTED = "HC-TURN-1"
    SAME_FREE = "HC-TURN-2"
    CARRIED = "HP-CARRY-10"
    HAS_MOVED = "HP-BLAST-7"
    LIFTED = "HP-TK-4"


class Ban(Record):
    restriction: Restriction
    cause: TurnAction


def bans(edition: Edition, earlier: Sequence[TurnAction], action: TurnAction) -> list[Ban]:
    """Each bar once, with the first action that raises it."""
    if _ends_a_flurry(earlier, action):
        return []
    found: dict[Restriction, Ban] = {}
    for cause in earlier:
        for restriction in _restrictions(edition, cause, action):
            found.setdefault(restriction, Ban(restriction, cause))
    return list(found.values())


def _ends_a_flurry(earlier: Sequence[TurnAction], action: TurnAction) -> bool:
    """A second close attack straight after the first is part of the same action (HP-SPD-9)."""
    actions = [each for each in earlier if each.cost is not Cost.NONE]
    costed = [each for each in actions if each.figure == action.figure and each.cost is Cost.COSTED]
    if not actions or costed != [actions[-1]]:
        return False
    is_only_an_attack = action.power is not None and not action.power.moves
    return actions[-1].could_be_flurry and action.could_be_flurry and is_only_an_attack


def _restrictions(edition: Edition, cause: TurnAction, action: TurnAction) -> Iterator[Restriction]:
    if action.power is None or action.cost is Cost.NONE:
        return
    is_own = cause.figure == action.figure
    if is_own and cause.cost is action.cost is Cost.COSTED:
        yield Restriction.SECOND_COSTED
    if is_own and cause.cost is Cost.FREE and cause.power == action.power:
        yield Restriction.SAME_FREE
    if action.cost is Cost.COSTED and action.figure in cause.carried:
        yield Restriction.CARRIED
    if action.power.needs_no_move and action.figure in cause.moved:
        yield Restriction.HAS_MOVED
    both_lift = cause.power == action.power and action.power.places_another
    if both_lift and action.figure in cause.moved and not edition.lifted_may_lift:
        yield Restriction.LIFTED
