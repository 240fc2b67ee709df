"""What the map alone does to one step: walls, corners, levels and terrain."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from clixdraw import limits
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.lines.adjacency import PARTITIONS, adjacent_squares
from clixdraw.games.heroclix.rules.moving.bases import may_straddle, resting_places
from clixdraw.games.heroclix.rules.moving.improved import Improved
from clixdraw.games.squares.contact import edge_obstacles, sides_round
from clixdraw.games.squares.evidence import Kind, Obstacle
from clixdraw.geometry.cells import Cell, Edge, Rect
from clixdraw.geometry.square import DIRECTIONS, flanks
from clixdraw.geometry.walks import AmendedWalks, Passage, Walks
from clixdraw.record import Record, replace

Rubble = tuple[Cell | Edge, ...]
"""Blocking squares and walls that are destroyed."""


class Step(Record):
    blockers: tuple[Obstacle, ...] = ()
    breaks_level: bool = False
    stops: tuple[Obstacle, ...] = ()
    """Why the move ends here."""
    crossed: tuple[Obstacle, ...] = ()
    """What would bar the step, but for the mover's abilities."""
    destroyed: Rubble = ()
    either: tuple[Rubble, ...] = ()
    """At a corner that is shut on both sides: the mover destroys one of these too."""
    doubts: tuple[Doubt, ...] = ()

    @property
    def passage(self) -> Passage:
        if self.blockers or self.breaks_level:
            return Passage.CLOSED
        return Passage.LAST if self.stops else Passage.OPEN


PLAIN = Step()
"""A step that meets nothing."""


def combined(*parts: Step) -> Step:
    """One step that meets all that its parts meet."""
    whole = PLAIN
    for part in parts:
        if whole is PLAIN:
            whole = part
        elif part is not PLAIN:
            whole = Step(
                whole.blockers + part.blockers,
                whole.breaks_level or part.breaks_level,
                whole.stops + part.stops,
                whole.crossed + part.crossed,
                whole.destroyed + part.destroyed,
                whole.either + part.either,
                whole.doubts + part.doubts,
            )
    return whole


def doubting(*doubts: Doubt) -> Step:
    return Step(doubts=doubts) if doubts else PLAIN


class Ground:
    """A map, as a figure with these kinds of Improved Movement finds it.

    It remembers what it works out, so that many moves on one map can share it.
    """

    def __init__(self, position: Position, ignores: frozenset[Improved], *, climbs: bool) -> None:
        self.position = replace(position, figures=())
        self.map, self.edition = position.map, position.edition
        self.ignores = ignores
        self.climbs = climbs
        """Whether the figure may change level without stairs, at the price of stopping there."""
        self._doubts: set[Doubt] = set()
        self._beside: dict[Rect, frozenset[Cell]] = {}
        self._walks_past: dict[frozenset[Cell], Walks] = {}
        self._bits: dict[frozenset[Cell], int] = {}
        self._places: dict[tuple[tuple[int, int], bool], list[Rect]] = {}

    @cached_property
    def walks(self) -> Walks:
        """Every walk over the empty map."""
        whole = Rect(0, 0, self.map.surface.columns, self.map.surface.rows)
        return Walks(whole, lambda start, end: self.noted(self.step(start, end, {})))

    def walks_past(self, opponents: Mapping[Cell, Obstacle]) -> Walks:
        """The same, but that opponents shut the corners that they flank."""
        squares = frozenset(opponents)
        if squares not in self._walks_past:
            sides = {at.shifted(*way) for at in squares for way in DIRECTIONS if 0 in way}
            self._walks_past[squares] = AmendedWalks(
                self.walks,
                lambda start, end: self.noted(self.step(start, end, opponents)),
                exceptions=self.walks.bits.of_cells(sides),
            )
        return self._walks_past[squares]

    def noted(self, step: Step) -> Passage:
        """The passage of a step that a search tries, whose doubts are remembered."""
        if step is PLAIN:
            return Passage.OPEN
        limits.budget().spend(6)
        self._doubts.update(step.doubts)
        return step.passage

    @property
    def doubts_met(self) -> list[Doubt]:
        """The unsure rules that the walks so far have touched."""
        return sorted(self._doubts, key=lambda doubt: doubt.name)

    def beside(self, figure: Figure) -> frozenset[Cell]:
        """The squares adjacent to a figure."""
        if figure.squares not in self._beside:
            self._beside[figure.squares] = frozenset(adjacent_squares(self.position, figure))
        return self._beside[figure.squares]

    @cached_property
    def one_square_bases(self) -> list[Rect]:
        """On every square, in the order that `walks` numbers them."""
        return [Rect(*square) for square in self.walks.area]

    def bits_of(self, squares: frozenset[Cell]) -> int:
        """Some squares, as `walks` numbers them."""
        if squares not in self._bits:
            self._bits[squares] = self.walks.bits.of_cells(squares)
        return self._bits[squares]

    def resting_places(self, figure: Figure) -> list[Rect]:
        kind = figure.sides, may_straddle(figure, self.edition)
        if kind not in self._places:
            self._places[kind] = resting_places(self.position, figure)
        return self._places[kind]

    def step(self, start: Cell, end: Cell, opponents: Mapping[Cell, Obstacle]) -> Step:
        """`opponents` are those that it cannot move through, which may shut a corner."""
        busy, sides = self.map.busy, flanks(start, end)
        # Most steps meet nothing, and one empty side leaves a corner open.
        if not sides:
            across = self._side(start, end) if start in busy else PLAIN
        elif self.map.level(start) != 1 or all(at in busy or at in opponents for at in sides):
            across = self._corner(start, end, opponents)
        else:
            across = PLAIN
        if start not in busy and end not in busy:
            return across
        return combined(across, self._climb(start, end), self._enter(start, end))

    def _side(self, start: Cell, end: Cell) -> Step:
        return self._through(edge_obstacles(self.map, start, end, PARTITIONS))

    def _corner(self, start: Cell, end: Cell, opponents: Mapping[Cell, Obstacle]) -> Step:
        """A corner is as good as its better side (HC-CORNER-1)."""
        routes = {}
        for side in sides_round(self.map, start, end, PARTITIONS):
            flank = side.flank
            route = combined(self._through(side.obstacles), self._flank_level(start, end, flank))
            if flank in opponents:
                route = combined(route, self._flanking(opponents[flank]))
            routes[flank] = route
        usable = {flank: route for flank, route in routes.items() if not route.blockers}
        if not usable:
            shut = combined(*routes.values())
            return Step(shut.blockers, doubts=shut.doubts)
        unstopped = {flank: route for flank, route in usable.items() if not route.stops}
        best = unstopped or usable
        return combined(self._taken(list(best.values())), self._hindered(start, end, list(best)))

    def _flank_level(self, start: Cell, end: Cell, flank: Cell) -> Step:
        """One side of a corner, if it lies on another level (HC-MOVE-11)."""
        here, there, beside = map(self.map.level, (start, end, flank))
        if beside == here or Improved.ELEVATED in self.ignores:
            return PLAIN
        if not self.climbs:
            is_too_high = beside > max(here, there)
            return Step((Obstacle(Kind.HEIGHT, flank),)) if is_too_high else PLAIN
        if here != there:
            return PLAIN  # The change of level itself ends the move.
        if beside > here:
            return Step(stops=(Obstacle(Kind.HEIGHT, flank),))
        if self.position.reads_otherwise(Doubt.LOW_CORNER):
            return PLAIN
        return Step(stops=(Obstacle(Kind.DROP, flank),), doubts=(Doubt.LOW_CORNER,))

    def _flanking(self, opponent: Obstacle) -> Step:
        """One side of a corner, with an opponent on it (HC-CORNER-6)."""
        if self.edition.opponents_close_corners:
            return Step((opponent,))
        if self.position.reads_otherwise(Doubt.FLANKING_FIGURE):
            return Step((opponent,))
        return doubting(Doubt.FLANKING_FIGURE)

    def _taken(self, routes: list[Step]) -> Step:
        """The best sides of a corner, as one step. It destroys only if it must (HC-IM-13)."""
        both = combined(*routes)
        if not all(route.crossed for route in routes):
            return Step(stops=both.stops, doubts=both.doubts)
        if len(routes) == 1 or not both.destroyed:
            return both
        if self.edition.destroys_at_once or self.position.reads_otherwise(Doubt.DESTROYED_CORNER):
            return replace(both, destroyed=(), either=tuple(route.destroyed for route in routes))
        return combined(both, doubting(Doubt.DESTROYED_CORNER))

    def _hindered(self, start: Cell, end: Cell, open_flanks: list[Cell]) -> Step:
        """A corner hinders if every open side of it does (HC-MOVE-6)."""
        hindrances = self.hindrances(open_flanks)
        if len(hindrances) < len(open_flanks):
            return doubting(*self.terrain_doubts(open_flanks))
        if not self.hinders(start):
            return Step(stops=hindrances)
        if self.hinders(end):
            return PLAIN
        if self.position.reads_otherwise(Doubt.HINDERED_CORNER):
            return Step(stops=hindrances)
        return doubting(Doubt.HINDERED_CORNER)

    def _climb(self, start: Cell, end: Cell) -> Step:
        """A change of level (HC-MOVE-10, HC-MOVE-11)."""
        map = self.map
        if map.level(start) == map.level(end) or Improved.ELEVATED in self.ignores:
            return PLAIN
        if Edge.between(start, end) in map.stairs:
            return PLAIN
        is_slantwise = bool(flanks(start, end)) and map.stair_squares.issuperset((start, end))
        may_slant = not self.position.reads_otherwise(Doubt.DIAGONAL_STAIRS)
        if is_slantwise and may_slant and self.edition.diagonal_stairs:
            return doubting(Doubt.DIAGONAL_STAIRS)
        if self.climbs:
            return Step(stops=(Obstacle(Kind.LEVEL, end),))
        return Step(breaks_level=True)

    def _enter(self, start: Cell, end: Cell) -> Step:
        """The terrain of the square that is stepped on (HC-MOVE-6, HC-MOVE-9)."""
        if end not in self.map.terrain:
            return PLAIN
        if end in self.map.blocking:
            return self._through((Obstacle(self.map.name_of(end), end),))
        if self.hinders(end) and not self.hinders(start):
            return Step(stops=self.hindrances([end]))
        return doubting(*self.terrain_doubts([end]))

    def hinders(self, square: Cell) -> bool:
        """Whether a square stops and slows this figure (HC-MOVE-6 to HC-MOVE-8)."""
        terrain = self.map.terrain.get(square)
        if terrain is None or Improved.HINDERING in self.ignores:
            return False
        slows = self.edition.hindering_slows
        if terrain is Kind.WATER:
            water_hinders = slows or self.position.reads_otherwise(Doubt.WATER)
            return water_hinders and Improved.WATER not in self.ignores
        if terrain is Kind.OBSCURING:
            return slows and self.position.reads_otherwise(Doubt.OBSCURING)
        return slows and terrain is Kind.HINDERING

    def hindrances(self, squares: Iterable[Cell]) -> tuple[Obstacle, ...]:
        return tuple(Obstacle(self.map.name_of(at), at) for at in squares if self.hinders(at))

    def terrain_doubts(self, squares: Iterable[Cell]) -> list[Doubt]:
        """For terrain that is taken not to hinder, though that is unsure."""
        if Improved.HINDERING in self.ignores:
            return []
        kinds = {self.map.terrain.get(square) for square in squares}
        doubts: list[Doubt] = []
        if Kind.WATER in kinds:
            doubts += self.edition.doubts(Doubt.WATER)
        if Kind.OBSCURING in kinds and self.edition.hindering_slows:
            doubts.append(Doubt.OBSCURING)
        return doubts

    def _through(self, obstacles: tuple[Obstacle, ...]) -> Step:
        """Blocking squares, walls, doors and windows, which must all be got through."""
        step = combined(*map(self._meet, obstacles))
        return Step(step.blockers, doubts=step.doubts) if step.blockers else step

    def _meet(self, obstacle: Obstacle) -> Step:
        if obstacle.kind is Kind.DOOR and not self.position.reads_otherwise(Doubt.DOOR):
            return self._door(obstacle)
        doubts = self.edition.doubts(Doubt.WINDOW) if obstacle.kind is Kind.WINDOW else ()
        if doubts and self.position.reads_otherwise(Doubt.WINDOW):
            return PLAIN
        if Improved.DESTROY_BLOCKING in self.ignores:
            return Step(crossed=(obstacle,), destroyed=(obstacle.at,), doubts=doubts)
        if Improved.BLOCKING in self.ignores:
            return Step(crossed=(obstacle,))
        if Improved.OUTDOOR_BLOCKING in self.ignores and not self.map.is_indoor(obstacle.at):
            return Step(crossed=(obstacle,))
        return Step((obstacle,), doubts=doubts)  # HC-MOVE-9, HC-MOVE-13

    def _door(self, door: Obstacle) -> Step:
        """Anyone may walk through one (HC-MOVE-12)."""
        doubts = self.edition.doubts(Doubt.DOOR)
        if Improved.DESTROY_BLOCKING not in self.ignores:
            return doubting(*doubts)
        if self.position.reads_otherwise(Doubt.BROKEN_DOOR):
            return Step(crossed=(door,), destroyed=(door.at,))
        return doubting(*doubts, *self.edition.doubts(Doubt.BROKEN_DOOR))
