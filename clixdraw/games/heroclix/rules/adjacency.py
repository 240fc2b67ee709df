"""Which squares and figures are adjacent (HC-ADJ-1 to HC-ADJ-3)."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from clixdraw.games.heroclix.figures import Figure, Position
from clixdraw.games.heroclix.map import Map
from clixdraw.games.heroclix.questions import Aimed
from clixdraw.games.heroclix.rules.evidence import Obstacle, Route
from clixdraw.geometry.cells import Cell, Edge
from clixdraw.geometry.square import distance, flanks
from clixdraw.reading.fields import Where


def edge_obstacles(map: Map, a: Cell, b: Cell, kinds: Collection[str]) -> tuple[Obstacle, ...]:
    kind = map.between(a, b)
    return (Obstacle(kind, Edge.between(a, b)),) if kind and kind in kinds else ()


def corner_routes(map: Map, a: Cell, b: Cell, kinds: Collection[str]) -> list[Route]:
    """Both sides of the corner between two squares; none if they share a side.

    `kinds` are the edges that close a route, and `height` if a high flank does.
    """
    routes = []
    for flank in flanks(a, b):
        found = edge_obstacles(map, a, flank, kinds) + edge_obstacles(map, flank, b, kinds)
        if flank in map.blocking:
            found += (Obstacle(map.name_of(flank), flank),)
        if "height" in kinds and map.level(flank) > max(map.level(a), map.level(b)):
            found += (Obstacle("height", flank),)
        routes.append(Route(flank, found))
    return routes


@dataclass(frozen=True)
class Contact:
    """How two squares lie to each other."""

    start: Cell
    end: Cell
    obstacles: tuple[Obstacle, ...] = ()
    routes: tuple[Route, ...] = ()
    doubts: tuple[str, ...] = ()

    @property
    def distance(self) -> int:
        return distance(self.start, self.end)

    @property
    def is_adjacent(self) -> bool:
        return self.distance == 1 and not self.obstacles

    @property
    def is_parted_by_level_alone(self) -> bool:
        return self.distance == 1 and [obstacle.kind for obstacle in self.obstacles] == ["level"]


def contact(position: Position, a: Cell, b: Cell) -> Contact:
    if distance(a, b) != 1:
        return Contact(a, b)
    map, edition = position.map, position.edition
    kinds = ("wall", "door", "window", *(() if edition.free_climbing else ("height",)))
    routes = corner_routes(map, a, b, kinds)
    obstacles = edge_obstacles(map, a, b, kinds)
    if routes and all(route.obstacles for route in routes):
        obstacles = routes[0].obstacles + routes[1].obstacles
    met = {obstacle.kind for obstacle in obstacles}
    doubts = [*met & {"window"}, *edition.doubts(*met & {"door"})]
    if map.level(a) != map.level(b):
        return Contact(a, b, (*obstacles, Obstacle("level", b)), tuple(routes))
    if routes and map.levels:
        high = corner_routes(map, a, b, {*kinds, "height"})
        open_but_for_height = any({o.kind for o in r.obstacles} == {"height"} for r in high)
        doubts += ["high-corner"] * (open_but_for_height and all(r.obstacles for r in high))
    return Contact(a, b, obstacles, tuple(routes), tuple(doubts))


def contacts(position: Position, these: Iterable[Cell], those: Collection[Cell]) -> list[Contact]:
    """Every pair of squares, those that come nearest to being adjacent first."""
    pairs = [contact(position, a, b) for a in these for b in those]
    return sorted(
        pairs,
        key=lambda pair: (
            not pair.is_adjacent,
            pair.distance or 1.5,
            len(pair.obstacles),
            len(pair.doubts),
            len(pair.routes),
            abs(pair.start.column - pair.end.column) + abs(pair.start.row - pair.end.row),
        ),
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


def adjacent_opponents(position: Position, figure: Figure) -> list[Figure]:
    near = (position.occupants.get(square) for square in sorted(adjacent_squares(position, figure)))
    return list({other.name: other for other in near if other and other.opposes(figure)}.values())


@dataclass(frozen=True)
class Aim:
    """A question's target: the figure, if there is one, and the squares that may be aimed at."""

    figure: Figure | None
    squares: tuple[Cell, ...]

    @classmethod
    def of(cls, target: Where, position: Position) -> "Aim":
        if target.figure:
            figure = position.figure(target.figure)
            return cls(figure, tuple(figure.squares))
        return cls(position.occupants.get(target.places[0]), target.places)

    @property
    def name(self) -> str:
        return self.figure.name if self.figure else str(self.squares[0])


@dataclass(frozen=True)
class AdjacentFinding:
    position: Position
    figure: Figure
    aim: Aim
    contact: Contact

    @property
    def is_itself(self) -> bool:
        return self.aim.figure == self.figure

    @property
    def is_adjacent(self) -> bool:
        return self.contact.is_adjacent and not self.is_itself


def rule_adjacent(question: Aimed, position: Position) -> AdjacentFinding:
    figure, aim = position.figure(question.figure), Aim.of(question.target, position)
    # A figure is adjacent to another by any square, whichever one was named.
    squares = tuple(aim.figure.squares) if aim.figure else aim.squares
    return AdjacentFinding(position, figure, aim, contacts(position, figure.squares, squares)[0])
