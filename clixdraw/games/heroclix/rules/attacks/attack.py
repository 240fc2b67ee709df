"""Whether a close or a range attack may be made."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise, permutations

from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Ability, Figure, Size
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.attacks.defense import (
    DefenseCause,
    DefenseChange,
    defense_bonus,
    defense_changes,
)
from clixdraw.games.heroclix.rules.attacks.guards import guards
from clixdraw.games.heroclix.rules.lines.adjacency import (
    adjacent_opponents,
    closest_contact,
    contacts,
    doubts_between,
    doubts_round,
    level_contact,
)
from clixdraw.games.heroclix.rules.lines.aims import Aim, AttackKind, all_squares_of
from clixdraw.games.heroclix.rules.lines.line_of_fire import (
    Shooter,
    attack_targeting,
    granted_targeting,
    granted_targeting_doubts,
    line_breaches,
    targeting_of,
)
from clixdraw.games.heroclix.rules.lines.ranges import range_of, range_value
from clixdraw.games.heroclix.rules.lines.trace import Grade, Targeting, Trace
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.contact import Contact, edge_obstacles
from clixdraw.games.squares.evidence import Breach, Kind, Obstacle
from clixdraw.geometry.cells import Edge
from clixdraw.geometry.square import flanks
from clixdraw.record import Record


class Means(Enum):
    """How an attack tries to get at its target."""

    ADJACENT = auto()
    STAIRS = auto()
    LEAP = auto()
    REACH = auto()
    RANGE = auto()


class AttackFinding(Record):
    """An attack on one target."""

    position: Position
    figure: Figure
    aim: Aim
    means: Means
    contact: Contact
    trace: Trace | None = None
    limit: int | None = None
    """How far its line may go."""
    breaches: tuple[Breach, ...] = ()
    doubts: tuple[Doubt, ...] = ()

    @property
    def kind(self) -> AttackKind:
        return AttackKind.RANGE if self.means is Means.RANGE else AttackKind.CLOSE

    @property
    def range(self) -> int:
        return self.trace.range if self.trace else self.contact.distance

    @cached_property
    def defense_changes(self) -> list[DefenseChange]:
        changes = []
        if self.kind is AttackKind.RANGE and self.trace and self.trace.grade is Grade.HINDERED:
            changes.append(DefenseChange(DefenseCause.COVER, 1))  # HC-LOF-4
        if self.aim.figure:
            changes += defense_changes(self.position, self.figure, self.aim.figure, self.kind)
        return changes

    @property
    def defense_bonus(self) -> int:
        return defense_bonus(self.defense_changes)


def close_attack(
    position: Position, figure: Figure, aim: Aim, power: str | None = None
) -> AttackFinding:
    """`power` is the one that makes the attack, which a Safeguard may name."""
    touching = contacts(position, figure.squares, all_squares_of(aim))
    barred = bystander_breaches(figure, aim.figure) + guards(position, figure, aim.figure, power)
    doubts = doubts_between(position, figure.squares, all_squares_of(aim))
    for pair in touching:
        if means := means_across(position, figure, pair):
            return AttackFinding(position, figure, aim, means, pair, breaches=barred, doubts=doubts)

    if any(_is_between_twin_ladders(position, pair) for pair in touching):
        doubts += position.edition.doubts(Doubt.TWIN_LADDERS)
    closest, reach = touching[0], figure.giant_reach_value
    apart = Breach(Reason.NOT_ADJACENT, "HC-ADJ-1", closest.obstacles)
    if not reach:
        breaches = (*barred, apart)
        return AttackFinding(
            position, figure, aim, Means.ADJACENT, closest, breaches=breaches, doubts=doubts
        )
    trace = giant_reach_shooter(position, figure).best(aim, reach)
    breaches = line_breaches(trace, reach, "HC-ADJ-4")
    if breaches:
        breaches += (apart,)
    doubts += trace.doubts + granted_targeting_doubts(figure)
    return AttackFinding(
        position, figure, aim, Means.REACH, closest, trace, reach, barred + breaches, doubts
    )


def range_attack(
    position: Position,
    figure: Figure,
    aim: Aim,
    within: int | None,
    ignoring: frozenset[Targeting] | None = None,
    power: str | None = None,
) -> AttackFinding:
    """`within` is the range for this attack. With None, distance is not checked."""
    target = aim.figure
    if ignoring is None:
        ignoring = attack_targeting(figure)
    breaches = bystander_breaches(figure, target) + guards(position, figure, target, power)
    breaches += battle_fury_breaches(figure)
    if Targeting.ADJACENT not in ignoring:
        breaches += engaged_breaches(position, figure, "HC-RANGE-3")
    if target and target.hostage:
        breaches += (Breach(Reason.HOSTAGE, "BY-19"),)
    trace = Shooter(position, figure, ignoring).best(aim, within)
    breaches += line_breaches(trace, within, "HC-RANGE-1")

    doubts = trace.doubts + doubts_round(position, figure)
    if target and target.size is Size.TINY:
        doubts += position.edition.doubts(Doubt.TINY_DEFENSE)
    closest = closest_contact(position, figure.squares, all_squares_of(aim))
    return AttackFinding(
        position, figure, aim, Means.RANGE, closest, trace, within, breaches, doubts
    )


def after_attack(*attacks: AttackFinding) -> Position:
    """A range attack destroys what it shoots through and, in some editions, windows."""
    position = attacks[0].position
    if any(attack.breaches or attack.kind is not AttackKind.RANGE for attack in attacks):
        return position
    broken = [piece.at for attack in attacks for piece in broken_by(position, attack.trace)]
    return position.with_map(position.map.destroying(broken))


def broken_by(position: Position, trace: Trace | None) -> list[Obstacle]:
    """What a range attack along this line destroys (HC-LOF-12, HC-MOVE-13)."""
    if trace is None:
        return []
    broken = [trace.shot_through] if trace.shot_through else []
    if position.edition.shots_break_windows:
        for a, b in pairwise(trace.squares):
            broken += edge_obstacles(position.map, a, b, (Kind.WINDOW,))
    return broken


class AimedAttack(Record):
    """One attack on one or more targets (HP-TGT-1, HP-TGT-2)."""

    attacks: tuple[AttackFinding, ...]
    most: int
    """How many targets it may have."""
    power: str | None = None

    @property
    def has_too_many(self) -> bool:
        return len(self.attacks) > self.most

    @property
    def is_legal(self) -> bool:
        return not self.has_too_many and not any(attack.breaches for attack in self.attacks)

    @property
    def hit(self) -> list[Figure]:
        return [attack.aim.figure for attack in self.attacks if attack.aim.figure]

    @property
    def after(self) -> Position:
        return after_attack(*self.attacks) if self.is_legal else self.attacks[0].position


def aimed_attack(
    position: Position,
    figure: Figure,
    aims: Sequence[Aim],
    kind: AttackKind,
    power: str | None = None,
) -> AimedAttack:
    if kind is AttackKind.CLOSE:
        most = figure.targets if position.edition.close_bolts else 1
        blows = tuple(close_attack(position, figure, aim, power) for aim in aims)
        return AimedAttack(blows, most, power)
    within, ignoring = attack_range(position, figure, power), attack_targeting(figure)
    attacks = [range_attack(position, figure, aim, within, ignoring, power) for aim in aims]
    # Destroy Blocking serves once in an attack, so the other lines must do without it.
    passing = [n for n, attack in enumerate(attacks) if attack.trace and attack.trace.shot_through]
    if len(passing) > 1:
        without = {
            n: range_attack(position, figure, aims[n], within, targeting_of(figure), power)
            for n in passing
        }
        neediest = max(passing, key=lambda n: len(without[n].breaches))
        for n in passing:
            if n != neediest:
                attacks[n] = without[n]
    return AimedAttack(tuple(attacks), figure.targets, power)


def attack_range(position: Position, figure: Figure, power: str | None) -> int | None:
    """Mind Control has a minimum range (HK-MIND-1)."""
    if power == Ability.MIND_CONTROL:
        return range_value(position, figure, minimum=position.edition.marker_range)
    return range_of(position, figure)


def giant_reach_shooter(position: Position, figure: Figure) -> Shooter:
    """Draws the lines of Giant Reach, which hindering terrain does not touch (HP-TGT-5)."""
    lent = granted_targeting(position, figure, Targeting.HINDERING)
    return Shooter(position, figure, targeting_of(figure) | lent)


def means_across(position: Position, figure: Figure, pair: Contact) -> Means | None:
    """How a close attack gets from one square to the other with no line of fire, if it does."""
    if pair.is_adjacent:
        return Means.ADJACENT
    if pair.is_parted_by_level_alone and Edge.between(pair.start, pair.end) in position.map.stairs:
        return Means.STAIRS  # HC-ADJ-3
    if leaps_to_attack(position, figure) and level_contact(position, pair).is_adjacent:
        return Means.LEAP
    if position.reads_otherwise(Doubt.TWIN_LADDERS) and _is_between_twin_ladders(position, pair):
        return Means.STAIRS
    return None


def _is_between_twin_ladders(position: Position, pair: Contact) -> bool:
    """Whether two squares lie on the diagonal of two stairs that are side by side (HK-FIX-6)."""
    if not pair.is_parted_by_level_alone:
        return False
    sides, stairs = flanks(pair.start, pair.end), position.map.stairs
    return any(
        {Edge.between(pair.start, one), Edge.between(other, pair.end)} <= stairs
        for one, other in permutations(sides, 2)
    )


def leaps_to_attack(position: Position, figure: Figure) -> bool:
    """Whether its close attacks disregard levels (HC-ADJ-5)."""
    return figure.has(Ability.LEAP_CLIMB) and position.edition.leap_as_action


def engaged_breaches(position: Position, figure: Figure, rule: str) -> tuple[Breach, ...]:
    """A breach of that rule, if the figure is adjacent to any opponents."""
    beside = tuple(
        Obstacle(Kind.FIGURE, other.squares.nearest(figure.squares.first), other.name)
        for other in adjacent_opponents(position, figure)
    )
    return (Breach(Reason.ENGAGED, rule, beside),) if beside else ()


def bystander_breaches(figure: Figure, target: Figure | None = None) -> tuple[Breach, ...]:
    if figure.is_bystander or (target and target.is_bystander):
        return (Breach(Reason.BYSTANDER, "BY-10"),)
    return ()


def battle_fury_breaches(figure: Figure) -> tuple[Breach, ...]:
    """Battle Fury forbids every range attack (HP-TGT-8)."""
    return (Breach(Reason.ABILITY, "HP-TGT-8"),) if figure.has(Ability.BATTLE_FURY) else ()
