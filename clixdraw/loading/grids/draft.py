"""A board that is put together square by square, and then written as briefly as it can be."""

from collections import defaultdict
from collections.abc import Collection
from enum import StrEnum
from typing import Any

from clixdraw.geometry.cells import Cell, Edge
from clixdraw.parsing.compact import write_cells, write_square_edges


class Feature(StrEnum):
    """What a sign may stand for, other than a figure. Each is called as a map's key is."""

    BLOCKING = "blocking"
    HINDERING = "hindering"
    WATER = "water"
    OBSCURING = "obscuring"
    SPECIAL = "special"
    INDOOR = "indoor"
    BARRIER = "barrier"
    SMOKE = "smoke"
    DEBRIS = "debris"
    OBJECT = "object"
    HEAVY_OBJECT = "heavy_object"
    WALL = "walls"
    DOOR = "doors"
    OPEN_DOOR = "open_doors"
    WINDOW = "windows"
    STAIRS = "stairs"


MARKERS = (Feature.BARRIER, Feature.SMOKE, Feature.DEBRIS, Feature.OBJECT, Feature.HEAVY_OBJECT)
EDGES = (Feature.WALL, Feature.DOOR, Feature.OPEN_DOOR, Feature.WINDOW, Feature.STAIRS)


class Draft:
    def __init__(self, last: Cell) -> None:
        """`last` is the square at the map's bottom right."""
        self.last = last
        self.squares: dict[Feature, set[Cell]] = defaultdict(set)
        self.edges: dict[Feature, set[Edge]] = defaultdict(set)
        self.levels: dict[int, set[Cell]] = defaultdict(set)
        self.starts: dict[str, set[Cell]] = defaultdict(set)
        self.figures: list[dict[str, Any]] = []
        self.marks: list[dict[str, Any]] = []

    def lay(self, squares: Collection[Cell], *features: Feature, level: int = 1) -> None:
        for feature in features:
            self.squares[feature].update(squares)
        if level != 1:
            self.levels[level].update(squares)

    def position(self) -> dict[str, Any]:
        position = {"map": self._map(), "figures": self.figures, "marks": self.marks}
        return {key: value for key, value in position.items() if value}

    def _map(self) -> dict[str, Any]:
        map: dict[str, Any] = {"size": f"{self.last.column + 1}x{self.last.row + 1}"}
        markers = {}
        for feature in Feature:
            if feature in EDGES:
                map[feature.value] = write_square_edges(self.edges[feature])
            elif feature in MARKERS and self.squares[feature]:
                markers[feature.value] = write_cells(self.squares[feature])
            else:
                map[feature.value] = write_cells(self.squares[feature])
        map["levels"] = {
            str(level): write_cells(self.levels[level]) for level in sorted(self.levels)
        }
        map["starts"] = {team: write_cells(squares) for team, squares in self.starts.items()}
        map["markers"] = markers
        return {key: value for key, value in map.items() if value}
