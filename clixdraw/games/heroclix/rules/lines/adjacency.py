"""Which squares and figures are adjacent (HC-ADJ-1 to HC-ADJ-3)."""

from collections.abc import Collection, Iterable

from clixdraw import limits
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.map import Map
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.lines.aims import Aim, all_squares_of
from clixdraw.games.squares.aims import Adjacency
from clixdraw.games.squares.contact import Contact, closest_first, edge_obstacles, sides_round
from clixdraw.games.squares.evidence import Kind, Obstacle, Side
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.square import distance
from clixdraw.record import replace

AdjacentFinding = Adjacency[Position, Figure]

PARTITIONS = (Kind.WALL, Kind.DOOR, Kind.WINDOW)
_DOUBTS = {Kind.WINDOW: Doubt.WINDOW, Kind.DOOR: Doubt.DOOR, Kind.HEIGHT: Doubt.HIGH_CORNER}


def corner_sides_of(map: Map, a: Cell, b: Cell, kinds: Collection[Kind]) -> list[Side]:
    """Both sides of a corner (HC-CORNER-1). With `height` among `kinds`, a high flank is closed."""
    top = max(map.level(a), map.level(b))
    sides = []
    for side in sides_round(map, a, b, kinds):
        flank, obstacles = side.flank, side.obstacles
        if Kind.HEIGHT in kinds and map.level(flank) > top:
            obstacles += (Obstacle(Kind.HEIGHT, flank),)
        sides.append(Side(flank, obstacles))
    return sides


def contact(position: Position, a: Cell, b: Cell) -> Contact:
    """How two squares lie to each other, with whatever parts them."""
    if distance(a, b) != 1:
        return Contact(a, b)
    map, partitions = position.map, _partitions(position)
    on_edge, sides = edge_obstacles(map, a, b, partitions), sides_round(map, a, b, partitions)
    if map.level(a) != map.level(b):
        pair = Contact.of(a, b, on_edge, sides)
        return replace(pair, obstacles=(*pair.obstacles, Obstacle(Kind.LEVEL, b)))
    if map.levels:
        sides = [_with_level(position, side, map.level(a)) for side in sides]
    pair = Contact.of(a, b, on_edge, sides)
    return replace(pair, doubts=_doubts_on(position, pair)) if pair.obstacles else pair


def _doubts_on(position: Position, pair: Contact) -> tuple[Doubt, ...]:
    unsure = [_DOUBTS[each.kind] for each in pair.obstacles if each.kind in _DOUBTS]
    return position.edition.doubts(*unsure)


def _partitions(position: Position) -> Collection[Kind]:
    if not position.other_readings:
        return PARTITIONS
    unsure = {kind for kind, doubt in _DOUBTS.items() if position.reads_otherwise(doubt)}
    return set(PARTITIONS) - unsure


def _with_level(position: Position, side: Side, level: int) -> Side:
    """A higher flank closes its side of a corner and, from 2023, so does a lower one (HC-ADJ-6)."""
    flank, own = side.flank, position.map.level(side.flank)
    if own > level and not position.reads_otherwise(Doubt.HIGH_CORNER):
        return Side(flank, (*side.obstacles, Obstacle(Kind.HEIGHT, flank)))
    if own < level and position.edition.low_flanks_close_corners:
        return Side(flank, (*side.obstacles, Obstacle(Kind.LEVEL, flank)))
    return side


def level_contact(position: Position, pair: Contact) -> Contact:
    """The same two squares, as if the whole map were on one level."""
    a, b, partitions = pair.start, pair.end, _partitions(position)
    if pair.distance != 1:
        return pair
    on_edge = edge_obstacles(position.map, a, b, partitions)
    return Contact.of(a, b, on_edge, sides_round(position.map, a, b, partitions))


def contacts(position: Position, these: Iterable[Cell], those: Collection[Cell]) -> list[Contact]:
    """Every pair of squares, those that come nearest to being adjacent first."""
    pairs = [contact(position, a, b) for a in these for b in those]
    limits.budget().spend(2 * len(pairs))
    return closest_first(pairs)


def closest_contact(position: Position, these: Iterable[Cell], those: Collection[Cell]) -> Contact:
    """The pair of squares that comes nearest to being adjacent."""
    return contacts(position, these, those)[0]


def are_adjacent(position: Position, these: Iterable[Cell], those: Collection[Cell]) -> bool:
    """Whether any of these squares is adjacent to any of those."""
    return any(
        distance(a, b) == 1 and contact(position, a, b).is_adjacent for a in these for b in those
    )


def adjacent_squares(position: Position, figure: Figure) -> set[Cell]:
    """The squares next to any square of a base (HC-BASE-3)."""
    base = figure.squares
    return {
        other
        for square in base
        for other in position.map.surface.neighbours(square)
        if other not in base and contact(position, square, other).is_adjacent
    }


def adjacent_figures(position: Position, figure: Figure) -> list[Figure]:
    found = {}
    for square in sorted(adjacent_squares(position, figure)):
        other = position.occupants.get(square)
        if other and other.name != figure.name:
            found[other.name] = other
    return list(found.values())


def adjacent_opponents(position: Position, figure: Figure) -> list[Figure]:
    return [other for other in adjacent_figures(position, figure) if other.opposes(figure)]


def doubts_between(
    position: Position, these: Iterable[Cell], those: Collection[Cell]
) -> tuple[Doubt, ...]:
    """The unsure rules that part any of these squares from any of those."""
    touching = [contact(position, a, b) for a in these for b in those if distance(a, b) == 1]
    return tuple(doubt for pair in touching for doubt in _doubts_on(position, pair))


def doubts_round(position: Position, figure: Figure) -> tuple[Doubt, ...]:
    """The same, for a figure and all those that stand next to it."""
    doubts: list[Doubt] = []
    for square in figure.squares:
        for other in position.map.surface.neighbours(square):
            if other in position.occupants and other not in figure.squares:
                doubts += _doubts_on(position, contact(position, square, other))
    return tuple(doubts)


def count_between(figure: Figure, squares: Iterable[Cell]) -> int:
    """The straight count from a figure to the nearest of some squares (HC-RANGE-1)."""
    return min(distance(figure.squares.nearest(square), square) for square in squares)


def others_within(position: Position, figure: Figure, count: int) -> list[Figure]:
    return [
        other
        for other in position.placed
        if other.name != figure.name and count_between(figure, other.squares) <= count
    ]


def adjacency(position: Position, figure: Figure, aim: Aim) -> AdjacentFinding:
    closest = closest_contact(position, figure.squares, all_squares_of(aim))
    doubts = doubts_between(position, figure.squares, all_squares_of(aim))
    return AdjacentFinding(position, figure, aim, replace(closest, doubts=doubts))
