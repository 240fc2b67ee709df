"""Throwing an object or another marker, which is a range attack on one opponent (HP-OBJ-6)."""

from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Ability, Figure
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.attacks.attack import AttackFinding, after_attack, range_attack
from clixdraw.games.heroclix.rules.lines.aims import Aim
from clixdraw.games.heroclix.rules.lines.ranges import range_value
from clixdraw.games.heroclix.rules.moving.lifting import NEVER_LIFTED
from clixdraw.games.heroclix.rules.powers.telekinesis import Lift, Line
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach, Kind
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


def throw_held(position: Position, thrower: Figure, aim: Aim) -> ObjectThrow:
    assert thrower.holding is not None
    throw = _throw(position, thrower, aim, thrower.holding)
    if thrower.has(Ability.VEHICLE):
        return replace(throw, breaches=(Breach(Reason.ABILITY, "HP-OBJ-1"), *throw.breaches))
    return throw


def throw_by_telekinesis(position: Position, user: Figure, aim: Aim, piece: Piece) -> ObjectThrow:
    """As if the user held the marker, so the throw is measured from the user (HP-TK-7)."""
    edition = position.edition
    throw = replace(_throw(position, user, aim, piece), by_telekinesis=True)
    if not edition.telekinesis_throws:
        return replace(throw, breaches=(Breach(Reason.ABILITY, "HP-TK-7"),), doubts=())
    lift, doubts = Lift(position, user, piece), throw.doubts
    if lift.refusals or piece.kind in NEVER_LIFTED:
        return replace(throw, breaches=(Breach(Reason.TARGET, "HP-TK-7"),), doubts=())
    breaches = throw.breaches
    if edition.terrain_markers:
        doubts += (Doubt.THROWING_RANGE,)
        if not position.reads_otherwise(Doubt.THROWING_RANGE):
            lift = Lift(position, user, piece, within=range_value(position, user))
    else:
        breaches = tuple(breach for breach in breaches if breach.code != Reason.ENGAGED)
    line_to_piece = lift.to_load
    breaches, doubts = line_to_piece.breaches + breaches, doubts + line_to_piece.trace.doubts
    return replace(throw, breaches=breaches, doubts=doubts, line_to_piece=line_to_piece)


def _throw(position: Position, thrower: Figure, aim: Aim, piece: Piece) -> ObjectThrow:
    if position.edition.terrain_markers or position.reads_otherwise(Doubt.OLD_OBJECTS):
        within, damage = MARKER_RANGE, MARKER_DAMAGE
    else:
        within = range_value(position, thrower, minimum=OLD_MINIMUM_RANGE)
        damage = LIGHT_DAMAGE if piece.kind == Kind.OBJECT else HEAVY_DAMAGE
    attack = range_attack(position, thrower, aim, within)
    # Battle Fury forbids every range attack but this one.
    breaches = [breach for breach in attack.breaches if breach.code != Reason.ABILITY]
    if aim.figure and not aim.figure.opposes(thrower) and not aim.figure.is_bystander:
        breaches.insert(0, Breach(Reason.TARGET, "HP-OBJ-6"))
    doubts = attack.doubts + position.edition.doubts(Doubt.OLD_OBJECTS)
    return ObjectThrow(attack, piece, damage, tuple(breaches), doubts)


def after_object_throw(throw: ObjectThrow) -> Position:
    """Hit or miss, what is thrown is used up, and leaves no debris."""
    if throw.breaches:
        return throw.attack.position
    position = after_attack(replace(throw.attack, breaches=()))
    if not throw.by_telekinesis:
        return position.with_figures(throw.attack.figure.but(holding=None))
    if throw.piece not in position.map.pieces:
        return position  # The throw was made through it, which has destroyed it already.
    return position.with_map(position.map.without(throw.piece))
