"""Whom Outwit, Perplex, Support and their like can affect (HP-NEAR-3 to HP-NEAR-6)."""

from clixdraw.games.abilities import Unmodelled, unmodelled
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Ability, Figure
from clixdraw.games.heroclix.listing import Listed, read_listed
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import Chooses, Power, Whom
from clixdraw.games.heroclix.rules.attacks.attack import bystander_breaches, engaged_breaches
from clixdraw.games.heroclix.rules.attacks.guards import guards
from clixdraw.games.heroclix.rules.lines.adjacency import (
    adjacent_squares,
    closest_contact,
    doubts_between,
    doubts_round,
    others_within,
)
from clixdraw.games.heroclix.rules.lines.aims import Aim, aim_at, all_squares_of
from clixdraw.games.heroclix.rules.lines.line_of_fire import Shooter, floor_in_sight, line_breaches
from clixdraw.games.heroclix.rules.lines.ranges import range_value
from clixdraw.games.heroclix.rules.lines.trace import Trace
from clixdraw.games.heroclix.rules.turns.lasting import lasting_effect, with_effect
from clixdraw.games.heroclix.teams import team_named
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.contact import Contact
from clixdraw.games.squares.evidence import Breach
from clixdraw.geometry.cells import Cell
from clixdraw.record import Record
from clixdraw.wording import fold, fold_word


class PowerUse(Record):
    """Whether a power can affect one figure."""

    position: Position
    figure: Figure
    power: Power
    chooses: Chooses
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
    return range_value(position, figure, minimum=position.edition.minimum_range)


def power_use(
    position: Position, figure: Figure, power: Power, chooses: Chooses, aim: Aim
) -> PowerUse:
    """The aim must be at a figure."""
    target = aim.figure
    assert target is not None
    breaches = bystander_breaches(figure, target)
    if not breaches and not _may_choose(figure, chooses, target):
        breaches = (Breach(Reason.TARGET, power.rule),)
    breaches = breaches or guards(position, figure, target, power.name)
    if chooses.by_line:
        limit = power_range(position, figure)
        seen = (
            Aim(target.lacking(Ability.STEALTH), aim.squares)
            if is_in_targets_turn(figure, power)
            else aim
        )
        trace = Shooter(position, figure).best(seen, limit)
        breaches += line_breaches(trace, limit, power.rule)
        return PowerUse(position, figure, power, chooses, aim, breaches, trace.doubts, trace=trace)

    contact = closest_contact(position, figure.squares, all_squares_of(aim))
    doubts = doubts_between(position, figure.squares, all_squares_of(aim))
    if target.name != figure.name and not contact.is_adjacent:
        breaches += (Breach(Reason.NOT_ADJACENT, "HC-ADJ-1", contact.obstacles),)
    if (
        chooses.needs_no_opponent_adjacent
        and not position.edition.support_when_engaged
        and not breaches
    ):
        breaches = engaged_breaches(position, figure, power.rule)
        breaches = breaches or engaged_breaches(position, target, power.rule)
        doubts += doubts_round(position, figure) + doubts_round(position, target)
    return PowerUse(position, figure, power, chooses, aim, breaches, doubts, contact=contact)


def is_in_targets_turn(figure: Figure, power: Power) -> bool:
    team = figure.team_giving(power.name)
    if team and team.in_own_turn_only:
        return False
    return power.chooses is not None and power.chooses.in_targets_turn


def _may_choose(figure: Figure, chooses: Chooses, target: Figure) -> bool:
    match chooses.whom:
        case Whom.ANYONE:
            fits = True
        case Whom.OPPONENT:
            fits = target.opposes(figure)
        case Whom.FRIEND:
            fits = target.team == figure.team and target.name != figure.name
    return fits and not (chooses.bars_vehicles and target.has(Ability.VEHICLE))


class SupportFinding(Record):
    position: Position
    figure: Figure
    power: Power
    chooses: Chooses
    near: tuple[PowerUse, ...]
    """How it stands with each other figure that is near enough."""
    chosen: PowerUse | None
    zone: set[Cell]
    """Where a standard figure could be affected. It is left empty if one is chosen."""
    taken: Listed | None = None
    """The power that an Outwit names."""

    @property
    def names_no_power(self) -> bool:
        """A keyphrase, or an Improved or team ability, cannot be Outwitted (HK-LAST-1)."""
        if self.taken is None:
            return False
        named = next(iter(self.taken.gives), None)
        is_power = isinstance(named, Unmodelled) or (isinstance(named, Ability) and named.is_power)
        is_keyphrase = bool(self.taken.sizes) or fold(self.taken.text).startswith("protected:")
        return self.taken.team is not None or is_keyphrase or not is_power

    @property
    def after(self) -> Position:
        chosen = self.chosen
        if chosen is None or chosen.breaches or self.taken is None or self.names_no_power:
            return self.position
        effect = lasting_effect(self.figure, self.power, takes_away=self.taken.gives[0])
        return with_effect(self.position, chosen.target.name, effect)

    @property
    def affected(self) -> list[Figure]:
        return [each.target for each in self.near if not each.breaches]


def support(position: Position, figure: Figure, power: Power, aim: Aim | None) -> SupportFinding:
    chooses = power.chooses
    assert chooses is not None
    limit = power_range(position, figure) if chooses.by_line else 1
    near = tuple(
        power_use(position, figure, power, chooses, aim_at(other))
        for other in others_within(position, figure, limit)
    )
    if aim:
        chosen = power_use(position, figure, power, chooses, aim)
        return SupportFinding(position, figure, power, chooses, near, chosen, zone=set())
    if chooses.by_line:
        zone = floor_in_sight(Shooter(position, figure), limit)
    else:
        zone = adjacent_squares(position, figure) - position.map.blocking
    return SupportFinding(position, figure, power, chooses, near, None, zone)


def power_named(target: Figure, text: str) -> Listed:
    """The power that an Outwit names. Raises ValueError for a near miss of a standard one."""
    own = [power.name for power in target.own_powers] + unmodelled(target)
    for name in own:
        is_named = fold_word(text) in (fold_word(name), fold_word(name.rpartition(" (")[0]))
        if is_named and not team_named(name):
            return Listed(name, (Unmodelled(name),))
    return read_listed(text)
