"""Destroying walls, blocking terrain and markers (HP-DES-1 to HP-DES-7, HP-BLAST-6)."""

from functools import cached_property

from clixdraw.games.heroclix.abilities import Ability
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.map import Breakable, Map
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.attacks.attack import (
    battle_fury_breaches,
    bystander_breaches,
    engaged_breaches,
)
from clixdraw.games.heroclix.rules.lines.adjacency import (
    closest_contact,
    count_between,
    doubts_between,
)
from clixdraw.games.heroclix.rules.lines.aims import Aim, AttackKind
from clixdraw.games.heroclix.rules.lines.line_of_fire import (
    Shooter,
    line_breaches,
    squares_within,
    targeting_of,
)
from clixdraw.games.heroclix.rules.lines.ranges import friends_beside, range_of
from clixdraw.games.heroclix.rules.lines.trace import Targeting, Trace
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.contact import Contact
from clixdraw.games.squares.evidence import Breach, Kind, Obstacle
from clixdraw.geometry.cells import Cell, Edge, Rect
from clixdraw.geometry.square import line
from clixdraw.record import Record, replace

DAMAGE_NEEDED = 3
_INDESTRUCTIBLE = (Kind.SMOKE, Kind.WATER, Kind.DEBRIS)
_HELP = {
    AttackKind.CLOSE: (Ability.CLOSE_COMBAT_EXPERT, Ability.EMPOWER),
    AttackKind.RANGE: (Ability.RANGED_COMBAT_EXPERT, Ability.ENHANCEMENT),
}
"""A figure's own power, and an adjacent friend's."""


class Wreckage(Record):
    """Some things that are destroyed, and what is left of them (HP-DES-6)."""

    position: Position
    things: tuple[Breakable, ...] = ()

    @property
    def destroyed(self) -> list[Cell | Edge]:
        return self.position.map.destroyed_by(self.things)

    @property
    def debris(self) -> set[Cell]:
        return self.position.map.debris_from(self.things)

    @property
    def fallen(self) -> list[Figure]:
        """The figures that stood on an elevated marker, and take 1 damage."""
        raised = [thing for thing in self.things if isinstance(thing, Piece) and thing.levels]
        return [
            figure
            for figure in self.position.placed
            if any(not piece.squares.isdisjoint(figure.squares) for piece in raised)
        ]

    @cached_property
    def after(self) -> Position:
        return self.position.with_map(self.position.map.destroying(self.things))


def destroyed_by_quake(position: Position, figure: Figure) -> Wreckage:
    """All that a Quake destroys: whatever is in, or round the edges of, the squares within 1."""
    if not position.edition.quake_destroys:
        return Wreckage(position)
    map = position.map
    block = {*figure.squares, *squares_within(position, figure, 1)}
    printed = [square for square in sorted(block & map.blocking) if _is_printed(map, square)]
    walls = [edge for edge in sorted(map.edges) if not block.isdisjoint(edge)]
    pieces = [p for p in map.pieces if _can_break(p) and not block.isdisjoint(p.squares)]
    return Wreckage(position, (*printed, *walls, *pieces))


def _is_printed(map: Map, square: Cell) -> bool:
    return map.printed.get(square) is Kind.BLOCKING


def _can_break(piece: Piece) -> bool:
    """HP-DES-7."""
    return piece.kind not in _INDESTRUCTIBLE


def breakable_at(map: Map, target: Breakable) -> Breakable | None:
    """What a destroy action on this would break: on a square, the top thing that can be broken."""
    if isinstance(target, Edge):
        return target if target in map.edges else None
    if isinstance(target, Piece):
        return target if _can_break(target) else None
    pieces = [piece for piece in map.pieces_on(target) if _can_break(piece)]
    if target not in map.blocking:
        return pieces[-1] if pieces else None
    blocking = [piece for piece in pieces if piece.is_blocking]
    return blocking[-1] if blocking else target


def squares_of(thing: Breakable) -> tuple[Cell, ...]:
    """For a wall, the squares on its two sides."""
    if isinstance(thing, Piece):
        return tuple(sorted(thing.squares))
    return (thing,) if isinstance(thing, Cell) else tuple(thing)


class DamageHelp(Record):
    figure: Figure
    ability: Ability


class Attempt(Record):
    """One way to get at a thing: close up, or at range."""

    kind: AttackKind
    breaches: tuple[Breach, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    contact: Contact | None = None
    trace: Trace | None = None
    missed: Cell | None = None
    """The near side of a wall, if the line to its far side does not cross it."""
    damage: int | None = None
    help: tuple[DamageHelp, ...] = ()

    @property
    def is_too_weak(self) -> bool:
        return self.damage is not None and self.damage < DAMAGE_NEEDED

    @property
    def works(self) -> bool:
        return not self.breaches and not self.is_too_weak


class DestroyFinding(Record):
    position: Position
    figure: Figure
    target: Breakable
    """As it was asked for."""
    thing: Breakable | None
    attempts: tuple[Attempt, ...] = ()
    """The one that works, or else all that were tried, the likelier first."""
    barred: tuple[Breach, ...] = ()
    """What forbids it, wherever the figure stands."""

    @property
    def is_legal(self) -> bool:
        return not self.barred and not self.attempts[0].breaches

    @cached_property
    def wreckage(self) -> Wreckage:
        if self.thing is None or not self.is_legal:
            return Wreckage(self.position)
        return Wreckage(self.position, (self.thing,))

    @property
    def hit(self) -> list[Figure]:
        return []

    @property
    def doubts(self) -> list[Doubt]:
        return [doubt for attempt in self.attempts for doubt in attempt.doubts]

    @property
    def after(self) -> Position:
        return self.wreckage.after


def damage_help(position: Position, figure: Figure, kind: AttackKind) -> list[DamageHelp]:
    """Each power that adds 1 to its damage for a Destroy action (HK-VAL-1)."""
    if not position.edition.experts_destroy:
        return []
    expert, lent = _HELP[kind]
    help = [DamageHelp(figure, expert)] if figure.has(expert) else []
    return help + [DamageHelp(friend, lent) for friend in friends_beside(position, figure, lent)]


def destroy(
    position: Position,
    figure: Figure,
    target: Breakable,
    kind: AttackKind | None = None,
    *,
    follows_a_move: bool = False,
) -> DestroyFinding:
    """With no `kind`, whichever works, close first."""
    thing = breakable_at(position.map, target)
    if thing is None:
        return DestroyFinding(
            position, figure, target, None, barred=(Breach(Reason.TARGET, "HP-DES-7"),)
        )

    tried = []
    if kind is not AttackKind.RANGE:
        tried.append(
            _with_damage(_close_up(position, figure, thing), position, figure, follows_a_move)
        )
    if kind is AttackKind.RANGE or (kind is None and not tried[0].works):
        tried.append(
            _with_damage(_at_range(position, figure, thing), position, figure, follows_a_move)
        )
    in_reach = [attempt for attempt in tried if not attempt.breaches]
    if in_reach:
        best = next((attempt for attempt in in_reach if attempt.works), in_reach[0])
        tried = [replace(best, doubts=tuple(doubt for it in tried for doubt in it.doubts))]
    elif count_between(figure, squares_of(thing)) > 1 and range_of(position, figure) != 0:
        tried.reverse()
    barred = bystander_breaches(figure)
    if tried[0].is_too_weak:
        barred += (Breach(Reason.TOO_WEAK, "HP-DES-1"),)
    return DestroyFinding(position, figure, target, thing, tuple(tried), barred)


def _with_damage(attempt: Attempt, position: Position, figure: Figure, has_moved: bool) -> Attempt:
    help = damage_help(position, figure, attempt.kind)
    doubts = (Doubt.HELP_AFTER_A_MOVE,) if help and has_moved else ()
    if doubts and position.reads_otherwise(Doubt.HELP_AFTER_A_MOVE):
        help = []
    damage = figure.damage_value(len(help))
    return replace(attempt, damage=damage, help=tuple(help), doubts=attempt.doubts + doubts)


def _close_up(position: Position, figure: Figure, thing: Breakable) -> Attempt:
    """An adjacent square, or a wall on one of the figure's own edges (HP-DES-2)."""
    base = figure.squares
    if isinstance(thing, Edge):
        if any(square in base for square in thing):
            return Attempt(AttackKind.CLOSE)
        wall = Obstacle(position.map.edges[thing], thing)
        return Attempt(AttackKind.CLOSE, (Breach(Reason.NOT_ADJACENT, "HP-DES-2", (wall,)),))

    beyond = [square for square in squares_of(thing) if square not in base]
    if not beyond:
        return _underfoot(position, thing)
    closest = closest_contact(position, base, beyond)
    doubts = doubts_between(position, base, beyond)
    if isinstance(thing, Piece) and thing.levels and not closest.is_adjacent:
        # An elevated marker is reached from the ground beside it, too.
        closest = closest_contact(position.with_map(position.map.without(thing)), base, beyond)
    if closest.is_adjacent:
        return Attempt(AttackKind.CLOSE, doubts=doubts, contact=closest)
    apart = Breach(Reason.NOT_ADJACENT, "HP-DES-2", closest.obstacles)
    return Attempt(AttackKind.CLOSE, (apart,), doubts, closest)


def _underfoot(position: Position, thing: Breakable) -> Attempt:
    """No figure is adjacent to its own square, but some editions let it reach an object there."""
    apart = (Breach(Reason.NOT_ADJACENT, "HP-DES-2"),)
    if not (isinstance(thing, Piece) and thing.is_object and position.edition.destroys_underfoot):
        return Attempt(AttackKind.CLOSE, apart)
    breaches = apart if position.reads_otherwise(Doubt.OBJECT_UNDERFOOT) else ()
    return Attempt(AttackKind.CLOSE, breaches, position.edition.doubts(Doubt.OBJECT_UNDERFOOT))


def _at_range(position: Position, figure: Figure, thing: Breakable) -> Attempt:
    within = range_of(position, figure)
    if isinstance(thing, Edge):
        shot = _at_a_wall(position, figure, thing, within)
    else:
        trace = Shooter(position, figure).best(Aim(None, squares_of(thing)), within)
        breaches = line_breaches(trace, within, "HP-DES-3")
        shot = Attempt(AttackKind.RANGE, breaches, trace.doubts, trace=trace)

    breaches, doubts = battle_fury_breaches(figure) + shot.breaches, shot.doubts
    engaged = engaged_breaches(position, figure, "HP-DES-5")
    if engaged and Targeting.ADJACENT not in targeting_of(figure):
        doubts += (Doubt.ENGAGED_DESTROYER,)
        if position.reads_otherwise(Doubt.ENGAGED_DESTROYER):
            breaches += engaged
    return replace(shot, breaches=breaches, doubts=doubts)


def _at_a_wall(position: Position, figure: Figure, wall: Edge, within: int | None) -> Attempt:
    """The line goes through the square on the near side, to the one on the far side (HP-DES-4)."""
    others = {edge: kind for edge, kind in position.map.edges.items() if edge != wall}
    opened = position.with_map(replace(position.map, edges=others))
    shots = []
    for start in figure.squares:
        near, far = sorted(wall, key=lambda side: _steps_apart(start, side))
        one_square = figure.but(at=Rect(*start))
        trace = Shooter(opened, one_square).best(Aim(None, (far,)))
        breaches = line_breaches(trace, within, "HP-DES-4")
        shot = Attempt(AttackKind.RANGE, breaches, trace.doubts, trace=trace)
        if near not in line(start, far):
            ranged = [breach for breach in breaches if breach.code is Reason.OUT_OF_RANGE]
            wide = Breach(Reason.NO_LINE, "HP-DES-4", (Obstacle(position.map.edges[wall], wall),))
            shot = replace(shot, breaches=(*ranged, wide), missed=near)
        shots.append(shot)
    doubts = tuple(doubt for shot in shots for doubt in shot.doubts)
    return replace(min(shots, key=_worst_last), doubts=doubts)


def _worst_last(shot: Attempt) -> tuple[int, bool, int]:
    assert shot.trace is not None
    return len(shot.breaches), shot.missed is not None, shot.trace.range


def _steps_apart(a: Cell, b: Cell) -> int:
    return abs(a.column - b.column) + abs(a.row - b.row)
