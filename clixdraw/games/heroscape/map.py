"""A battlefield: columns of tiles, what stands on them, and the spaces that they make."""

import math
from collections.abc import Iterable, Mapping
from functools import cached_property

from clixdraw.games.heroscape.kinds import ObstacleKind, Terrain, WallKind, thickness
from clixdraw.geometry.cells import Cell, Edge
from clixdraw.geometry.hex import HexGrid, Place, Space, centre, flanks, hex_of, side_between
from clixdraw.geometry.surface import XY
from clixdraw.record import Record, field
from clixdraw.wording import listed


class Tier(Record, order=True):
    """An unbroken run of tiles in one column, with `terrain` on top at `level`."""

    level: int
    terrain: Terrain
    underside: int = 0


class Obstacle(Record):
    kind: ObstacleKind
    hexes: frozenset[Cell]
    """One hex, but for the big evergreen."""
    height: int | None = None
    level: int | None = None
    """What it stands on, if not the ground."""
    porous: bool = False


class Wall(Record):
    """A wall as the board gives it, before the ground beside it is known."""

    kind: WallKind
    height: int
    top: int | None = None
    level: int | None = None


class Barrier(Record):
    """A wall as it stands (HS-OBS-3)."""

    kind: WallKind
    foot: int
    top: int


class Ladder(Record):
    """Rungs two levels apart, in the hex of the landing at their foot (HS-LAD-2)."""

    landing: Space
    top: Space
    """The space that it leads up to."""
    rungs: tuple[Space, ...]


class Footing(Record):
    """What a figure finds on a space."""

    terrain: Terrain
    ceiling: float = math.inf
    obstacle: ObstacleKind | None = None

    @property
    def is_open(self) -> bool:
        return self.terrain is not Terrain.EMPTY and not self.obstacle

    @property
    def is_covered(self) -> bool:
        return self.ceiling < math.inf


class Map(Record, eq=False):
    surface: HexGrid
    terrain: Mapping[Cell, Terrain] = field(default_factory=dict)
    levels: Mapping[Cell, int] = field(default_factory=dict)
    decks: Mapping[Cell, tuple[Tier, ...]] = field(default_factory=dict)
    obstacles: Mapping[Cell, tuple[Obstacle, ...]] = field(default_factory=dict)
    walls: Mapping[Edge, tuple[Wall, ...]] = field(default_factory=dict)
    ladders: frozenset[Edge] = frozenset()
    glyphs: Mapping[Place, str] = field(default_factory=dict)
    starts: Mapping[str, frozenset[Cell]] = field(default_factory=dict)
    picture: None = None

    @cached_property
    def _columns(self) -> dict[Cell, dict[Space, Footing]]:
        """The columns worked out so far."""
        return {}

    @cached_property
    def _footings(self) -> dict[Space, Footing]:
        """The footings worked out so far."""
        return {}

    def ground_level(self, cell: Cell) -> int:
        """Land is one tile high unless the map says more; flat tiles add nothing (HS-GRID-3)."""
        terrain = self.terrain.get(cell, Terrain.GRASS)
        return 0 if terrain is Terrain.EMPTY else self.levels.get(cell, thickness(terrain))

    def tiers(self, cell: Cell) -> tuple[Tier, ...]:
        """A column's tiles, from the table up."""
        terrain, decks = self.terrain.get(cell, Terrain.GRASS), self.decks.get(cell, ())
        return (
            decks if terrain is Terrain.EMPTY else (Tier(self.ground_level(cell), terrain), *decks)
        )

    def is_built(self, cell: Cell) -> bool:
        """Whether there is anything here but bare table."""
        return cell in self.surface and cell not in self.surface.holes

    def foot(self, obstacle: Obstacle, cell: Cell) -> int:
        return self.ground_level(cell) if obstacle.level is None else obstacle.level

    def column(self, cell: Cell) -> Mapping[Space, Footing]:
        """Each surface in a hex, lowest first (HS-GRID-1). Bare table is one that is not open."""
        if cell not in self._columns:
            tiers = self.tiers(cell) or (Tier(0, Terrain.EMPTY),)
            standing = {self.foot(o, cell): o.kind for o in self.obstacles.get(cell, ())}
            column = {}
            for index, own in enumerate(tiers):
                level, terrain = own.level, own.terrain
                above = [tier.underside for tier in tiers[index + 1 :]]
                above += (foot for foot in standing if foot > level)
                ceiling = min(above, default=math.inf)
                if ceiling > level:
                    column[Space(*cell, level)] = Footing(terrain, ceiling, standing.get(level))
            self._columns[cell] = column
        return self._columns[cell]

    def footing(self, space: Space) -> Footing:
        if space not in self._footings:
            self._footings.update(self.column(space.hex))
            if space in self.rungs:
                ceiling = self._footings[self.rungs[space].landing].ceiling
                self._footings[space] = Footing(Terrain.RUNG, ceiling)
        return self._footings[space]

    def spaces(self, place: Place) -> list[Space]:
        """The open spaces that a name could mean."""
        return [space for space in self.surfaces(place) if self.footing(space).is_open]

    def spaces_and_rungs(self, cells: Iterable[Cell]) -> list[Space]:
        return [space for cell in cells for space in (*self.spaces(cell), *self.rungs_in(cell))]

    def surfaces(self, place: Place) -> list[Space]:
        """As `spaces`, open or not. A bare hex never means a rung."""
        column = self.column(hex_of(place))
        if not isinstance(place, Space):
            return list(column)
        return [place] if place in column or place in self.rungs else []

    def ladder(self, edge: Edge) -> Ladder | None:
        """The ladder on an edge, unless there is no space at its foot or no higher one to reach."""
        columns = [
            [s for s, footing in self.column(cell).items() if footing.is_open] for cell in edge
        ]
        if edge not in self.ladders or not all(columns):
            return None
        landing, top = sorted((column[-1] for column in columns), key=lambda space: space.level)
        ceiling = self.column(landing.hex)[landing].ceiling
        levels = range(landing.level + 1, top.level + 1, 2)
        rungs = tuple(Space(*landing.hex, level) for level in levels if level < ceiling)
        return Ladder(landing, top, rungs) if rungs else None

    @cached_property
    def standing_ladders(self) -> tuple[Ladder, ...]:
        ladders = map(self.ladder, sorted(self.ladders))
        return tuple(ladder for ladder in ladders if ladder)

    @cached_property
    def rungs(self) -> dict[Space, Ladder]:
        return {rung: ladder for ladder in self.standing_ladders for rung in ladder.rungs}

    def rungs_in(self, cell: Cell) -> list[Space]:
        """Lowest first."""
        return self._rungs_by_hex.get(cell, [])

    @cached_property
    def _rungs_by_hex(self) -> dict[Cell, list[Space]]:
        by_hex: dict[Cell, list[Space]] = {}
        for rung in sorted(self.rungs):
            by_hex.setdefault(rung.hex, []).append(rung)
        return by_hex

    def landing(self, space: Space) -> Space:
        """The foot of a rung's ladder. Any other space is its own."""
        return self.rungs[space].landing if space in self.rungs else space

    @cached_property
    def has_overhangs(self) -> bool:
        return bool(self.decks) or any(o.level for there in self.obstacles.values() for o in there)

    def place(self, space: Space) -> Place:
        """A space as a board would name it: with its level only where the hex has several."""
        return space if space in self.rungs or len(self.spaces(space.hex)) > 1 else space.hex

    def name(self, space: Space) -> str:
        """As a board or a fact writes it: `C2`, or `C2@7`."""
        return str(self.place(space))

    def names(self, spaces: Iterable[Space]) -> list[str]:
        """In reading order, as a ruling's facts give them."""
        return [self.name(space) for space in in_reading_order(spaces)]

    def spoken(self, *spaces: Space) -> str:
        """As a sentence has them, for readers who never see the board's file: `C2 (level 7)`."""
        in_order = in_reading_order(spaces)
        if len({space.level for space in spaces}) > 1:
            return listed(self.spoken(space) for space in in_order)
        hexes = listed(space.hex for space in in_order)
        if any(isinstance(self.place(space), Space) for space in spaces):
            return f"{hexes} (level {spaces[0].level})"
        return hexes

    @cached_property
    def barriers(self) -> dict[Edge, tuple[Barrier, ...]]:
        def barrier(wall: Wall, edge: Edge) -> Barrier:
            base = max(map(self.ground_level, edge)) if wall.level is None else wall.level
            top = base + wall.height if wall.top is None else wall.top
            # A wall that hangs on a tile covers that tile's side too.
            return Barrier(wall.kind, max(0, (wall.level or 0) - 1), top)

        return {
            edge: tuple(barrier(wall, edge) for wall in walls) for edge, walls in self.walls.items()
        }

    def barrier(self, a: Space, b: Space, height: int) -> Barrier | None:
        """The highest wall between two spaces, unless a figure so tall passes over or under."""
        if not self.walls or a.hex == b.hex:
            return None
        floor = max(a.level, b.level)
        walls = self.barriers.get(Edge.between(a.hex, b.hex), ())
        in_the_way = (wall for wall in walls if floor < wall.top and wall.foot < floor + height)
        return max(in_the_way, key=lambda wall: wall.top, default=None)

    def run(self, edge: Edge, kind: WallKind) -> tuple[XY, XY]:
        """A wall's two ends. One of Laur's runs from the middle of a pillar to that of the next."""
        if kind is WallKind.LAUR:
            for first, second in (edge, flanks(*edge)):
                if first in self.obstacles and second in self.obstacles:
                    return centre(first), centre(second)
        return side_between(*edge)

    @cached_property
    def glyph_on(self) -> dict[Space, str]:
        """A glyph that is given no level lies on its hex's lowest space."""
        return {
            space: name for place, name in self.glyphs.items() for space in self.spaces(place)[:1]
        }


def in_reading_order(spaces: Iterable[Space]) -> list[Space]:
    return sorted(spaces, key=lambda space: (space.row, space))
