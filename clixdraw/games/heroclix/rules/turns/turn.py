"""What one action of a turn forbids of the next."""

from collections.abc import Iterator, Sequence
from enum import Enum

from clixdraw.games.heroclix.abilities import Ability
from clixdraw.games.heroclix.editions import Edition
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.powers import Cost, Power
from clixdraw.games.heroclix.teams import TeamEffect
from clixdraw.record import Record, replace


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
    kind: str | None = None
    """Of a plain attack. A close one and a range one are different actions."""
    could_be_flurry: bool = False
    """Whether it ends in a plain close attack by a figure with Flurry."""
    counts_towards_total: bool = False
    taken_by: str | None = None
    """The figure that really took it, if that has since been replaced."""

    def renamed(self, old: str, new: str) -> "TurnAction":
        """A replacement takes over having acted, and having been carried (HK-PLACE-3)."""
        return replace(
            self,
            figure=new if self.figure == old else self.figure,
            taken_by=self.taken_by or (old if self.figure == old else None),
            carried=self.carried | {new} if old in self.carried else self.carried,
        )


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
    found: dict[Restriction, Ban] = {}
    for cause in earlier:
        for restriction in _restrictions(edition, cause, action):
            found.setdefault(restriction, Ban(restriction, cause))
    return list(found.values())


def as_part_of_flurry(earlier: Sequence[TurnAction], action: TurnAction) -> TurnAction:
    """A second close attack straight after the first is no action of its own (HP-SPD-9)."""
    actions = [each for each in earlier if each.power and each.power.cost is not Cost.NONE]
    if not actions or action.power is None or action.power.moves:
        return action
    last = actions[-1]
    is_alike = (last.figure, last.cost) == (action.figure, action.cost)
    if is_alike and last.could_be_flurry and action.could_be_flurry:
        return replace(action, cost=Cost.NONE, could_be_flurry=False, counts_towards_total=False)
    return action


def counts_towards_total(figure: Figure, power: Power, cost: Cost) -> bool:
    """HK-ACT-3 and HK-TEAM-1."""
    team = None if power.is_own else figure.team_giving(power.name)
    if team and team.counts_as_action:
        return True
    is_uncounted_move = power.is_a_move_action and figure.has(TeamEffect.MOVES_UNCOUNTED)
    return cost is Cost.COSTED and not is_uncounted_move and not figure.has(Ability.AUTONOMOUS)


def _restrictions(edition: Edition, cause: TurnAction, action: TurnAction) -> Iterator[Restriction]:
    if action.power is None or action.cost is Cost.NONE:
        return
    is_own = cause.figure == action.figure
    if is_own and cause.cost is action.cost is Cost.COSTED:
        yield Restriction.SECOND_COSTED
    is_same = cause.power == action.power and cause.kind == action.kind
    if is_own and is_same and cause.cost is action.cost is Cost.FREE:
        yield Restriction.SAME_FREE
    if action.cost is Cost.COSTED and action.figure in cause.carried:
        yield Restriction.CARRIED
    if action.power.needs_no_move and action.figure in cause.moved:
        yield Restriction.HAS_MOVED
    both_lift = cause.power == action.power and action.power.places_another
    if both_lift and action.figure in cause.moved and not edition.lifted_may_lift:
        yield Restriction.LIFTED
