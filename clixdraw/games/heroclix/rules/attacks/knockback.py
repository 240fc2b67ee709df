"""Knock back: straight away from the source, square by square (HC-KB-1 to HC-KB-6)."""

from enum import Enum, auto

from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Ability, Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.attacks.guards import guards
from clixdraw.games.heroclix.rules.lines.adjacency import PARTITIONS, corner_sides_of
from clixdraw.games.squares.contact import edge_obstacles
from clixdraw.games.squares.evidence import Kind, Obstacle
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.geometry.square import Direction, direction
from clixdraw.record import Record, replace


class Immunity(Enum):
    """Why a figure is not knocked back at all."""

    BYSTANDER = auto()
    HOSTAGE = auto()
    IMMUNE = auto()
    SIZE = auto()
    IMMOBILE = auto()
    CHARGE = auto()
    COMBAT_REFLEXES = auto()
    BASE = auto()


class KnockbackFinding(Record):
    position: Position
    source: Figure
    target: Figure
    distance: int
    heading: Direction
    path: tuple[Cell, ...]
    immunity: Immunity | None = None
    stopped_by: tuple[Obstacle, ...] = ()
    has_fallen: bool = False
    damage: int = 0
    doubts: tuple[Doubt, ...] = ()

    @property
    def end(self) -> Rect:
        return self.target.squares if self.immunity else Rect(*self.path[-1])

    @property
    def after(self) -> Position:
        return self.position.with_figures(self.target.but(at=self.end))


def knock_back(
    position: Position,
    source: Figure,
    target: Figure,
    distance: int,
    heading: Direction | None = None,
) -> KnockbackFinding:
    """With no `heading`, the target goes straight away from the source (HC-KB-2)."""
    start = target.squares.first
    away, doubts = (heading, ()) if heading else _away(position, source, start)
    finding = KnockbackFinding(position, source, target, distance, away, (start,))
    immunity = _immunity(position, source, target)
    if immunity is Immunity.BASE and distance > 0:
        return replace(finding, immunity=immunity, doubts=position.edition.doubts(Doubt.BIG_IMMUNE))
    if immunity:
        return replace(finding, immunity=immunity)
    return _slide(replace(finding, doubts=doubts))


def leads_away(source: Figure, target: Figure, heading: Direction) -> bool:
    """Whether a heading takes the target farther from some square of the source."""
    x, y = target.squares.first
    return any(
        heading[0] * (x - column) + heading[1] * (y - row) > 0 for column, row in source.squares
    )


def _away(position: Position, source: Figure, start: Cell) -> tuple[Direction, tuple[Doubt, ...]]:
    """Away from the source's nearest square; off a row or a column, diagonally."""
    origin = source.squares.nearest(start)
    heading = direction(origin, start)
    others = sorted({direction(square, start) for square in source.squares} - {heading})
    if others:
        is_otherwise = position.reads_otherwise(Doubt.BIG_SOURCE)
        return others[0] if is_otherwise else heading, (Doubt.BIG_SOURCE,)
    across, down = abs(start.column - origin.column), abs(start.row - origin.row)
    if across == down or not (across and down):
        return heading, ()
    if position.reads_otherwise(Doubt.DIRECTION):
        heading = (heading[0], 0) if across > down else (0, heading[1])
    return heading, position.edition.doubts(Doubt.DIRECTION)


def _immunity(position: Position, source: Figure, target: Figure) -> Immunity | None:
    """HC-KB-6 and HP-BLAST-10."""
    if target.is_bystander:
        return Immunity.BYSTANDER  # BY-10
    if target.hostage:
        return Immunity.HOSTAGE  # BY-20
    if guards(position, source, target):
        return Immunity.IMMUNE
    if source.size_rank < target.size_rank:
        return Immunity.SIZE
    if target.has(Ability.IMMOBILE):
        return Immunity.IMMOBILE
    if position.edition.powers_stop_knockback and target.has(Ability.CHARGE):
        return Immunity.CHARGE
    if position.edition.powers_stop_knockback and target.has(Ability.COMBAT_REFLEXES):
        return Immunity.COMBAT_REFLEXES
    return Immunity.BASE if target.is_big else None


def _slide(finding: KnockbackFinding) -> KnockbackFinding:
    position, map = finding.position, finding.position.map
    path, doubts, has_fallen = list(finding.path), list(finding.doubts), False
    obstacles: tuple[Obstacle, ...] = ()
    while has_fallen or len(path) <= finding.distance:
        here, ahead = path[-1], path[-1].shifted(*finding.heading)
        obstacles = _in_the_way(position, here, ahead)
        doubts += _doubts_on_the_way(position, here, ahead)
        if obstacles or has_fallen:
            break
        has_fallen = map.level(ahead) < map.level(here)
        path.append(ahead)
    slid = replace(finding, path=tuple(path), has_fallen=has_fallen, doubts=tuple(doubts))
    if has_fallen:
        return _fall(slid, obstacles)
    return replace(slid, stopped_by=obstacles, damage=_crash_damage(position, obstacles))


def _fall(finding: KnockbackFinding, beyond: tuple[Obstacle, ...]) -> KnockbackFinding:
    """The tests come in the rulebook's order, so an obstacle just beyond a fall outranks it."""
    position, edition = finding.position, finding.position.edition
    fallen = replace(finding, damage=edition.fall_damage)
    crash = _crash_damage(position, beyond)
    if not beyond or crash == edition.fall_damage:
        return fallen
    if edition.last_drop_hurts and len(finding.path) > finding.distance:
        return fallen  # HC-KB-5
    if position.reads_otherwise(Doubt.FALL_AND_CRASH):
        return fallen
    doubts = (*finding.doubts, Doubt.FALL_AND_CRASH)
    return replace(finding, stopped_by=beyond, damage=crash, doubts=doubts)


def _crash_damage(position: Position, obstacles: tuple[Obstacle, ...]) -> int:
    if not obstacles or obstacles[0].kind is Kind.FIGURE:
        return 0
    return position.edition.crash_damage


def _in_the_way(position: Position, here: Cell, ahead: Cell) -> tuple[Obstacle, ...]:
    map = position.map
    if ahead not in map.surface:
        return (Obstacle(Kind.EDGE, ahead),)
    if other := position.occupants.get(ahead):
        return (Obstacle(Kind.FIGURE, ahead, other.name),)
    if walls := _between(position, here, ahead):
        return walls
    if ahead in map.blocking:
        return (Obstacle(map.name_of(ahead), ahead),)
    if map.level(ahead) > map.level(here):
        return (Obstacle(Kind.HEIGHT, ahead),)
    return ()


def _between(position: Position, here: Cell, ahead: Cell) -> tuple[Obstacle, ...]:
    """The wall, or both sides of the closed corner, that parts two squares."""
    walls = [Kind.WALL]
    if not position.reads_otherwise(Doubt.WINDOW):
        walls.append(Kind.WINDOW)
    if position.edition.doors_stop_knockback or position.reads_otherwise(Doubt.DOOR):
        walls.append(Kind.DOOR)
    sides = corner_sides_of(position.map, here, ahead, (*walls, Kind.HEIGHT))
    if not sides:
        return edge_obstacles(position.map, here, ahead, walls)
    closing = [side.obstacles for side in sides]
    if position.reads_otherwise(Doubt.CLOSED_CORNER):
        closing = [tuple(each for each in side if each.kind in walls) for side in closing]
    return closing[0] + closing[1] if all(closing) else ()


def _doubts_on_the_way(position: Position, here: Cell, ahead: Cell) -> tuple[Doubt, ...]:
    map = position.map
    if ahead not in map.surface:
        return ()
    met = {obstacle.kind for obstacle in edge_obstacles(map, here, ahead, PARTITIONS)}
    for side in corner_sides_of(map, here, ahead, (*PARTITIONS, Kind.HEIGHT)):
        met.update(obstacle.kind for obstacle in side.obstacles)
    doubts = []
    if Kind.WINDOW in met:
        doubts.append(Doubt.WINDOW)
    if Kind.DOOR in met:
        doubts.append(Doubt.DOOR)
    if not met.issubset(PARTITIONS):
        doubts.append(Doubt.CLOSED_CORNER)
    return position.edition.doubts(*doubts)
