"""Whom Outwit, Perplex, Support and their like can affect (HP-NEAR-3 to HP-NEAR-6)."""

from enum import Enum, auto

from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Ability, Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.adjacency import (
    adjacent_squares,
    closest_contact,
    doubts_between,
    doubts_round,
    others_within,
)
from clixdraw.games.heroclix.rules.aims import Aim, aim_at, all_squares_of
from clixdraw.games.heroclix.rules.attack import bystander_breaches, engaged_breaches
from clixdraw.games.heroclix.rules.lines import Shooter, floor_in_sight, line_breaches
from clixdraw.games.heroclix.rules.trace import Trace
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.contact import Contact
from clixdraw.games.squares.evidence import Breach
from clixdraw.geometry.cells import Cell
from clixdraw.record import Record


class Whom(Enum):
    ANYONE = auto()
    """Its user included."""
    FRIEND = auto()
    OPPONENT = auto()


class Power(Record):
    """A power that picks out one figure, by range and line of fire or else by adjacency."""

    ability: Ability
    whom: Whom
    by_line: bool = False
    in_targets_turn: bool = False
    """It is used in the turn of the figure that it affects, when Stealth does not work."""
    needs_no_opponent_adjacent: bool = False
    """Up to 2021, neither figure may be adjacent to an opponent."""
    bars_vehicles: bool = False
    rule: str = "HP-NEAR-6"

    @property
    def title(self) -> str:
        return self.ability.spoken


SUPPORT_POWERS = (
    Power(Ability.OUTWIT, Whom.OPPONENT, by_line=True),
    Power(Ability.PERPLEX, Whom.ANYONE, by_line=True),
    Power(Ability.PROBABILITY_CONTROL, Whom.ANYONE, by_line=True, in_targets_turn=True),
    Power(Ability.SUPPORT, Whom.FRIEND, needs_no_opponent_adjacent=True),
    Power(Ability.DEFEND, Whom.FRIEND),
    Power(Ability.EMPOWER, Whom.FRIEND),
    Power(Ability.ENHANCEMENT, Whom.FRIEND),
    Power(Ability.LEADERSHIP, Whom.FRIEND),
    Power(Ability.MASTERMIND, Whom.FRIEND, bars_vehicles=True),
)


class PowerUse(Record):
    """Whether a power can affect one figure."""

    position: Position
    figure: Figure
    power: Power
    aim: Aim
    breaches: tuple[Breach, ...]
    doubts: tuple[Doubt, ...]
    trace: Trace | None = None
    contact: Contact | None = None

    @property
    def target(self) -> Figure:
        assert self.aim.figure is not None
        return self.aim.figure

    @property
    def is_itself(self) -> bool:
        return self.target.name == self.figure.name


def power_range(position: Position, figure: Figure) -> int:
    """Its range, or the minimum that these powers give (HP-VAL-4)."""
    return figure.range_value(minimum=position.edition.minimum_range)


def power_use(position: Position, figure: Figure, power: Power, aim: Aim) -> PowerUse:
    """The aim must be at a figure."""
    target = aim.figure
    assert target is not None
    breaches = bystander_breaches(figure, target) or _side_breaches(figure, power, target)
    if power.by_line:
        limit = power_range(position, figure)
        seen = Aim(_unhidden(target), aim.squares) if power.in_targets_turn else aim
        trace = Shooter(position, figure).best(seen, limit)
        breaches += line_breaches(trace, limit, power.rule)
        return PowerUse(position, figure, power, aim, breaches, trace.doubts, trace=trace)

    contact = closest_contact(position, figure.squares, all_squares_of(aim))
    doubts = doubts_between(position, figure.squares, all_squares_of(aim))
    if target.name != figure.name and not contact.is_adjacent:
        breaches += (Breach(Reason.NOT_ADJACENT, "HC-ADJ-1", contact.obstacles),)
    if (
        power.needs_no_opponent_adjacent
        and not position.edition.support_when_engaged
        and not breaches
    ):
        breaches = engaged_breaches(position, figure, power.rule)
        breaches = breaches or engaged_breaches(position, target, power.rule)
        doubts += doubts_round(position, figure) + doubts_round(position, target)
    return PowerUse(position, figure, power, aim, breaches, doubts, contact=contact)


def _side_breaches(figure: Figure, power: Power, target: Figure) -> tuple[Breach, ...]:
    match power.whom:
        case Whom.ANYONE:
            fits = True
        case Whom.OPPONENT:
            fits = target.opposes(figure)
        case Whom.FRIEND:
            fits = target.team == figure.team and target.name != figure.name
    if not fits or (power.bars_vehicles and target.has(Ability.VEHICLE)):
        return (Breach(Reason.TARGET, power.rule),)
    return ()


def _unhidden(target: Figure) -> Figure:
    return target.but(abilities=tuple(a for a in target.abilities if a is not Ability.STEALTH))


class SupportFinding(Record):
    position: Position
    figure: Figure
    power: Power
    near: tuple[PowerUse, ...]
    """How it stands with each other figure that is near enough."""
    chosen: PowerUse | None
    zone: set[Cell]
    """Where a standard figure could be affected. It is left empty if one is chosen."""

    @property
    def affected(self) -> list[Figure]:
        return [each.target for each in self.near if not each.breaches]


def support(position: Position, figure: Figure, power: Power, aim: Aim | None) -> SupportFinding:
    limit = power_range(position, figure) if power.by_line else 1
    near = tuple(
        power_use(position, figure, power, aim_at(other))
        for other in others_within(position, figure, limit)
    )
    if aim:
        chosen = power_use(position, figure, power, aim)
        return SupportFinding(position, figure, power, near, chosen, zone=set())
    if power.by_line:
        zone = floor_in_sight(Shooter(position, figure), limit)
    else:
        zone = adjacent_squares(position, figure) - position.map.blocking
    return SupportFinding(position, figure, power, near, None, zone)
