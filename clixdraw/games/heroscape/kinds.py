"""The kinds of tile, obstacle and wall. Each member's value is its name on a board."""

from enum import StrEnum, auto


class Terrain(StrEnum):
    GRASS = auto()
    ROCK = auto()
    SAND = auto()
    SWAMP = auto()
    ROAD = auto()
    SNOW = auto()
    HEAVY_SNOW = auto()
    LAVA_FIELD = auto()
    WALL_WALK = auto()
    DUNGEON = auto()
    CONCRETE = auto()
    ASPHALT = auto()
    LAND = auto()
    WATER = auto()
    SWAMP_WATER = auto()
    LAVA = auto()
    ICE = auto()
    SLIPPERY_ICE = auto()
    SHADOW = auto()
    EMPTY = auto()
    RUNG = auto()


class ObstacleKind(StrEnum):
    TREE = auto()
    PALM = auto()
    BRUSH = auto()
    GLACIER = auto()
    OUTCROP = auto()
    PILLAR = auto()
    CASTLE = auto()
    HIVE = auto()
    RUBBLE = auto()
    SHROUDSHROOM = auto()
    SHIP = auto()
    CANNON = auto()


class WallKind(StrEnum):
    RUIN = auto()
    STONE = auto()
    BATTLEMENT = auto()
    FORTIFIED = auto()
    LAUR = auto()


LEVEL = 0.23
"""The height of a tile, in hex widths (HS-LOS-7)."""
TILES = tuple(terrain for terrain in Terrain if terrain not in (Terrain.EMPTY, Terrain.RUNG))
FLAT = frozenset(
    {
        Terrain.WATER,
        Terrain.SWAMP_WATER,
        Terrain.LAVA,
        Terrain.ICE,
        Terrain.SLIPPERY_ICE,
        Terrain.SHADOW,
    }
)
"""Tiles that add no level (HS-GRID-3)."""
SLOW = (Terrain.HEAVY_SNOW, Terrain.SLIPPERY_ICE)
LIQUID = (Terrain.WATER, Terrain.LAVA)
WATERS = (Terrain.WATER, Terrain.SWAMP_WATER)
ROADS = (Terrain.ROAD, Terrain.WALL_WALK)
JUNGLE = (ObstacleKind.PALM, ObstacleKind.BRUSH)
BIG_TREE_HEIGHT = 15
"""That of the one evergreen that stands on four hexes."""
WALL_HEIGHTS = {
    WallKind.RUIN: 6,
    WallKind.STONE: 2,
    WallKind.BATTLEMENT: 2,
    WallKind.FORTIFIED: 8,
    WallKind.LAUR: 9,
}
"""What each kind counts as, where the board does not say (HS-OBS-2, HS-OBS-4, HS-OBS-6)."""
CLIMBED = (WallKind.STONE, WallKind.BATTLEMENT)
"""The other walls cannot be crossed, and have windows or gaps (HS-OBS-1, HS-LOS-8)."""

_NAMES: dict[str, str] = {
    Terrain.LAVA: "molten lava",
    Terrain.LAND: "other land",
    WallKind.STONE: "stone wall",
    WallKind.FORTIFIED: "fortified wall",
    WallKind.LAUR: "Laur wall",
    ObstacleKind.CASTLE: "castle wall",
}


def thickness(terrain: Terrain) -> int:
    """The levels that one tile adds."""
    return 0 if terrain in FLAT else 1


def called(kind: str) -> str:
    """A terrain, an obstacle or a wall, as a sentence names it."""
    return _NAMES.get(kind, kind.replace("_", " "))
