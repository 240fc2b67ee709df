"""Which spaces and figures are adjacent (WA-23, WA-25, WA-28)."""

from collections.abc import Iterable

from clixdraw.games.squares.aims import Adjacency, Aim
from clixdraw.games.squares.contact import Contact, closest_first, edge_obstacles, sides_round
from clixdraw.games.squares.evidence import Kind, Obstacle
from clixdraw.games.warcrow.doubts import Doubt
from clixdraw.games.warcrow.figures import Figure
from clixdraw.games.warcrow.map import BARRIERS
from clixdraw.games.warcrow.position import Position
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.square import distance
from clixdraw.record import Record, replace

_DOUBTS = {**dict.fromkeys(BARRIERS, Doubt.WALLS), Kind.OBSTACLE: Doubt.OBSTACLES}


def contact(position: Position, a: Cell, b: Cell) -> Contact:
    if distance(a, b) != 1:
        return Contact(a, b)
    map = position.map
    pair = Contact.of(a, b, edge_obstacles(map, a, b, BARRIERS), sides_round(map, a, b, BARRIERS))
    return _other_corner(pair) if position.reads_otherwise(Doubt.CORNERS) else pair


def _other_corner(pair: Contact) -> Contact:
    """Either one closed side is enough to part two spaces, or only walls and doors can."""
    beside = tuple(obstacle for side in pair.sides for obstacle in side.obstacles)
    if pair.is_adjacent:
        return replace(pair, obstacles=beside)
    if any(obstacle.kind in BARRIERS for obstacle in pair.obstacles):
        return pair
    return replace(pair, obstacles=())


def closest(position: Position, these: Iterable[Cell], those: Iterable[Cell]) -> Contact:
    """The pair of spaces that comes nearest to being adjacent."""
    ends = list(those)
    return closest_first(contact(position, a, b) for a in these for b in ends)[0]


def parting_rule(pair: Contact) -> str:
    """The rule by which two spaces are not adjacent."""
    if pair.sides:
        return "WA-25"
    return "WA-23" if pair.obstacles else "WA-8"


def doubts_of(obstacles: Iterable[Obstacle]) -> set[Doubt]:
    return {_DOUBTS[obstacle.kind] for obstacle in obstacles if obstacle.kind in _DOUBTS}


def doubts_between(pair: Contact) -> set[Doubt]:
    doubts = doubts_of(pair.obstacles)
    if any(side.obstacles for side in pair.sides):
        doubts.add(Doubt.CORNERS)
    return doubts


class AdjacentEnemies(Record):
    """The Enemies next to a space, which would deny a Character its free points there (WA-2)."""

    enemies: tuple[Figure, ...]
    doubts: set[Doubt]


def enemies_next_to(position: Position, space: Cell) -> AdjacentEnemies:
    enemies: dict[str, Figure] = {}
    doubts: set[Doubt] = set()
    for other in position.map.surface.neighbours(space):
        figure = position.occupants.get(other)
        if figure and figure.is_enemy:
            pair = closest(position, [space], figure.spaces)
            doubts |= doubts_between(pair)
            if pair.is_adjacent:
                enemies[figure.name] = figure
    return AdjacentEnemies(tuple(enemies.values()), doubts)


class AdjacentFinding(Adjacency[Position, Figure]):
    @property
    def doubts(self) -> set[Doubt]:
        return doubts_between(self.contact)


def adjacency(position: Position, figure: Figure, aim: Aim[Figure]) -> AdjacentFinding:
    # A figure is adjacent to another by any space, whichever one was named.
    those = aim.figure.spaces if aim.figure else aim.squares
    return AdjacentFinding(position, figure, aim, closest(position, figure.spaces, those))
