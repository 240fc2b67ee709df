"""Throwing an object or another marker, which is a range attack on one opponent (HP-OBJ-6)."""

from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Ability, Figure
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.attacks.attack import AttackFinding, after_attack, range_attack
from clixdraw.games.heroclix.rules.attacks.guards import SAFEGUARD, guards
from clixdraw.games.heroclix.rules.bystanders.hostages import HostageThrow, throw_hostage
from clixdraw.games.heroclix.rules.lines.aims import Aim
from clixdraw.games.heroclix.rules.lines.ranges import range_value
from clixdraw.games.heroclix.rules.moving.lifting import NEVER_LIFTED
from clixdraw.games.heroclix.rules.powers.telekinesis import Lift, Line
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach, Kind
from clixdraw.geometry.cells import Cell
from clixdraw.record import Record, replace

MARKER_RANGE, MARKER_DAMAGE = 4, 2
"""The default values of a 2023 marker."""
OLD_MINIMUM_RANGE, LIGHT_DAMAGE, HEAVY_DAMAGE = 6, 2, 3


class ObjectThrow(Record):
    attack: AttackFinding
    piece: Piece
    damage: int
    breaches: tuple[Breach, ...]
    doubts: tuple[Doubt, ...]
    by_telekinesis: bool = False
    line_to_piece: Line | None = None
    """The line to a marker that Telekinesis throws from where it lies."""

    @property
    def is_legal(self) -> bool:
        return not self.breaches

    @property
    def hit(self) -> list[Figure]:
        return [self.attack.aim.figure] if self.attack.aim.figure else []

    @property
    def after(self) -> Position:
        """Hit or miss, what is thrown is used up, and leaves no debris."""
        if self.breaches:
            return self.attack.position
        position = after_attack(replace(self.attack, breaches=()))
        if not self.by_telekinesis:
            return position.with_figures(position.figure(self.attack.figure.name).but(holding=None))
        if self.piece not in position.map.pieces:
            return position  # The throw was made through it, which has destroyed it already.
        return position.with_map(position.map.without(self.piece))


def rule_throw(
    position: Position,
    thrower: Figure,
    aim: Aim,
    marker: Piece | None,
    lands_on: Cell | None = None,
) -> ObjectThrow | HostageThrow:
    """Of a marker by Telekinesis, or else of whatever the figure holds."""
    if marker:
        throw = throw_by_telekinesis(position, thrower, aim, marker)
    elif thrower.holding:
        throw = _throw(position, thrower, aim, thrower.holding)
    else:
        return throw_hostage(position, thrower, aim, lands_on)
    if thrower.has(Ability.VEHICLE):  # HK-FIX-4
        return replace(throw, breaches=(Breach(Reason.ABILITY, "HP-OBJ-1"), *throw.breaches))
    return throw


def throwing_range(position: Position, thrower: Figure) -> int:
    if _throws_markers(position):
        return MARKER_RANGE
    return range_value(position, thrower, minimum=OLD_MINIMUM_RANGE)


def _throws_markers(position: Position) -> bool:
    return position.edition.terrain_markers or position.reads_otherwise(Doubt.OLD_OBJECTS)


def throw_by_telekinesis(position: Position, user: Figure, aim: Aim, piece: Piece) -> ObjectThrow:
    """As if the user held the marker, so the throw is measured from the user (HP-TK-7)."""
    edition = position.edition
    throw = replace(_throw(position, user, aim, piece), by_telekinesis=True)
    if not edition.telekinesis_throws:
        return replace(throw, breaches=(Breach(Reason.ABILITY, "HP-TK-7"),), doubts=())
    lift, breaches, doubts = lift_to_throw(position, user, piece), throw.breaches, throw.doubts
    if lift is None:
        return replace(throw, breaches=(Breach(Reason.TARGET, "HP-TK-7"),), doubts=())
    if edition.terrain_markers:
        doubts += (Doubt.THROWING_RANGE,)
    else:
        breaches = tuple(breach for breach in breaches if breach.code != Reason.ENGAGED)
    barred = guards(position, user, aim.figure, Ability.TELEKINESIS)
    breaches += tuple(guard for guard in barred if guard.rule == SAFEGUARD)
    line_to_piece = lift.to_load
    breaches, doubts = line_to_piece.breaches + breaches, doubts + line_to_piece.trace.doubts
    return replace(throw, breaches=breaches, doubts=doubts, line_to_piece=line_to_piece)


def lift_to_throw(position: Position, user: Figure, piece: Piece) -> Lift | None:
    """None for what cannot be held. From 2023 the minimum range of Telekinesis is no help."""
    has_no_minimum = position.edition.terrain_markers and not position.reads_otherwise(
        Doubt.THROWING_RANGE
    )
    lift = Lift(position, user, piece, range_value(position, user) if has_no_minimum else None)
    return None if lift.refusals or piece.kind in NEVER_LIFTED else lift


def _throw(position: Position, thrower: Figure, aim: Aim, piece: Piece) -> ObjectThrow:
    damage = LIGHT_DAMAGE if piece.kind == Kind.OBJECT else HEAVY_DAMAGE
    if _throws_markers(position):
        damage = MARKER_DAMAGE
    attack = range_attack(position, thrower, aim, throwing_range(position, thrower))
    # Battle Fury forbids every range attack but this one.
    breaches = [breach for breach in attack.breaches if breach.code != Reason.ABILITY]
    if aim.figure and not aim.figure.opposes(thrower) and not aim.figure.is_bystander:
        breaches.insert(0, Breach(Reason.TARGET, "HP-OBJ-6"))
    doubts = attack.doubts + position.edition.doubts(Doubt.OLD_OBJECTS)
    return ObjectThrow(attack, piece, damage, tuple(breaches), doubts)
