"""Map files from HCMaps. The faults that its collection is known to have each get a warning."""

import html
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import shapely

from clixdraw import limits
from clixdraw.games.heroclix.map import TERRAINS
from clixdraw.games.heroclix.rules.setup.areas import Hand, MapEdge, Seat
from clixdraw.games.importing import Imported, few_warnings, require_few_pieces, require_few_values
from clixdraw.geometry import square
from clixdraw.geometry.cells import Cell, Edge, Rect, spoken
from clixdraw.geometry.square import SquareGrid
from clixdraw.parsing.compact import write_cells, write_square_edges
from clixdraw.parsing.decoding import decode
from clixdraw.parsing.fields import read_whole
from clixdraw.parsing.notation import read_map_size
from clixdraw.wording import quoted

_WALLS = {
    "normal": "walls",
    "door": "doors",
    "door2": "doors",
    "glass": "windows",
    "glass2": "windows",
}
_TEAMS = {
    MapEdge.BOTTOM: "blue",
    MapEdge.TOP: "red",
    MapEdge.LEFT: "green",
    MapEdge.RIGHT: "yellow",
}


def import_hcmaps(data: bytes) -> Imported | None:
    # Every map file comes here first, and decoding is slow to start. UTF-16 pads with zeros.
    if b"rows" not in data.replace(b"\0", b""):
        return None
    try:
        text, _ = decode(data)
    except ValueError:
        return None
    if '"rows"' not in text:
        return None
    require_few_values(data)
    try:
        file = json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return None
    if not isinstance(file, dict) or not isinstance(file.get("rows"), list) or "map" in file:
        return None
    try:
        return _Importer(file).imported()
    except (AttributeError, KeyError, TypeError):
        raise ValueError(
            "this HCMaps file is damaged: a row, wall or ramp is not whole. Download it again"
        ) from None


class _Importer:
    def __init__(self, file: dict[str, Any]) -> None:
        self.file = file
        self.warnings: list[str] = []
        self.wall_length = 0
        for key in ("walls", "ramps"):
            require_few_pieces(len(file.get(key) or ()), key)
        rows = [row["tiles"] for row in file["rows"]]
        found = max(map(len, rows), default=0), len(rows)
        stated = str(file.get("width")), str(file.get("height"))
        if stated != tuple(map(str, found)) or any(len(row) != found[0] for row in rows):
            self.warnings.append(
                f"its rows disagree with its stated size, {quoted('x'.join(stated))}. "
                "The map is made large enough for both, and missing squares get the defaults"
            )
        sides = [max(have, _number(said)) for have, said in zip(found, stated, strict=True)]
        self.grid = SquareGrid(*read_map_size(sides))
        listed = {Cell(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}
        self.tiles = {at: listed.get(at) or {} for at in self.grid.cells}

    def imported(self) -> Imported:
        name = _text(self.file.get("name") or "", limits.TITLE_LENGTH)
        if not name:
            self.warnings.append("the map has no name")
        if self.file.get("special"):
            self.warnings.append("the map has rules of its own, which are not applied")
        keys = {
            "size": f"{self.grid.columns}x{self.grid.rows}",
            "indoor": self.indoor(),
            **self.terrain(),
            "levels": self.levels(),
            **self.walls(),
            "stairs": write_square_edges(self.stairs()),
            "starts": self.starts(),
        }
        map = {key: value for key, value in keys.items() if value}
        return Imported(name, map, warnings=few_warnings(self.warnings))

    def by(self, key: str, default: Any) -> dict[Any, list[Cell]]:
        """The squares with each value of a tile's key."""
        fallback = self.file.get(f"default{key.capitalize()}", default)
        groups = defaultdict(list)
        for at, tile in self.tiles.items():
            value = fallback if tile.get(key) is None else tile[key]
            groups[value].append(at)
        return groups

    def terrain(self) -> dict[str, str]:
        squares: dict[str, list[Cell]] = {kind: [] for kind in TERRAINS}
        for kind, found in self.by("terrain", "clear").items():
            if kind in squares or kind == "special2":
                squares[kind.removesuffix("2")] += found
            elif kind == "window":
                self.warnings.append(
                    f"window terrain on {spoken(found)} is read as special, so clear"
                )
                squares["special"] += found
            elif kind != "clear":
                self.warnings.append(
                    f"the unknown terrain {quoted(kind)} on {spoken(found)} is read as clear"
                )
        return {kind: write_cells(found) for kind, found in squares.items()}

    def levels(self) -> dict[str, str]:
        squares: dict[int, list[Cell]] = defaultdict(list)
        for level, found in self.by("elevation", 1).items():
            if isinstance(level, str):
                self.warnings.append(
                    f"the level {quoted(level)} on {spoken(found)} is text, and is read as a number"
                )
            squares[read_whole(level)] += found
        return {str(level): write_cells(squares[level]) for level in sorted(squares) if level != 1}

    def indoor(self) -> bool | str:
        kind = self.file.get("type")
        if kind not in ("indoor", "outdoor", "indoorOutdoor"):
            kind = "indoor" if kind == "indoors" else "outdoor"
            self.warnings.append(
                f"the map's type {quoted(self.file.get('type'))} is read as {kind}"
            )
        squares = self.by("type", kind).get("indoor", [])
        if len(squares) == len(self.tiles):
            return True
        return write_cells(squares)

    def walls(self) -> dict[str, str]:
        edges: dict[Edge, str] = {}
        for wall in self.file.get("walls") or ():
            kind = wall.get("type") or self.file.get("defaultWallType", "normal")
            if kind not in _WALLS:
                self.warnings.append(
                    f"walls of the type {quoted(kind)} follow the map's own text, "
                    "and are read as plain walls"
                )
            for edge in self.run(*_corners(wall)):
                # A door or a window is often drawn over a longer wall.
                if edges.get(edge, "walls") == "walls":
                    edges[edge] = _WALLS.get(kind, "walls")
        keys = ("walls", "doors", "windows")
        return {key: write_square_edges(e for e in edges if edges[e] == key) for key in keys}

    def run(self, start: Cell, end: Cell) -> Iterator[Edge]:
        """The edges between two grid corners. The map's border is no wall (HC-MAP-4)."""
        if square.flanks(start, end):
            self.warnings.append(
                f"the wall from corner {tuple(start)} to {tuple(end)} is not straight, "
                "and is left out"
            )
            return
        corners = Rect(0, 0, self.grid.columns + 1, self.grid.rows + 1)
        behind = (-1, 0) if start.column == end.column else (0, -1)
        along = list(Rect.around(map(corners.nearest, (start, end))))[:-1]
        self.wall_length += len(along)
        if self.wall_length > limits.MAP_WALL_LENGTH:
            raise ValueError(
                f"this map's walls are longer in all than the limit of {limits.MAP_WALL_LENGTH:,} "
                "squares. Take out those that lie on others"
            )
        for at in along:
            if at in self.grid and at.shifted(*behind) in self.grid:
                yield Edge.between(at, at.shifted(*behind))

    def stairs(self) -> Iterator[Edge]:
        for ramp in self.file.get("ramps") or ():
            a, b = _corners(ramp)
            if a in self.grid and b in self.grid and b in self.grid.sides(a):
                yield Edge.between(a, b)
            else:
                self.warnings.append(
                    f"the ramp from {tuple(a)} to {tuple(b)} joins no two neighbours, "
                    "and is left out"
                )

    def starts(self) -> dict[str, str]:
        for_two = [at for at, tile in self.tiles.items() if tile.get("isStartingZone")]
        for_four = [at for at, tile in self.tiles.items() if tile.get("isStartingZone4p")]
        if for_two and for_four:
            self.warnings.append(
                f"its starting areas for four players, {write_cells(for_four)}, are left out"
            )
        parts = shapely.get_parts(square.cover(for_two or for_four).normalize())
        patches = sorted((square.covered(part) for part in parts if not part.is_empty), key=min)
        may_seat_four = self.grid.columns == self.grid.rows or not for_two
        areas: dict[str, list[Cell]] = {team: [] for team in _TEAMS.values()}
        for patch, edge in zip(patches, self.seats(patches, may_seat_four), strict=True):
            areas[_TEAMS[edge]] += patch
        return {team: write_cells(area) for team, area in areas.items() if area}

    def seats(self, patches: list[frozenset[Cell]], may_seat_four: bool) -> list[MapEdge]:
        """For each patch of starting area, from left to right, the edge that names its team."""
        edges = [Seat.of(patch, self.grid, Hand.RIGHT).edge for patch in patches]
        tops = [index for index, edge in enumerate(edges) if edge == MapEdge.TOP]
        bottoms = [index for index, edge in enumerate(edges) if edge == MapEdge.BOTTOM]
        if may_seat_four and len(edges) == 4 and len(tops) == len(bottoms) == 2:
            # Four corners: blue and red face each other across the diagonal.
            edges[tops[0]], edges[bottoms[-1]] = MapEdge.LEFT, MapEdge.RIGHT
        elif not tops and not bottoms:
            edges = [MapEdge.BOTTOM if edge == MapEdge.LEFT else MapEdge.TOP for edge in edges]
        return edges


def _number(text: str) -> int:
    return int(text) if text.isdecimal() else 0


def _corners(entry: dict[str, Any]) -> tuple[Cell, Cell]:
    x0, y0, x1, y1 = (read_whole(entry[key], -(10**9), 10**9) for key in ("x0", "y0", "x1", "y1"))
    return Cell(x0, y0), Cell(x1, y1)


def _text(value: Any, most: int) -> str:
    text = "".join(c if c.isprintable() else " " for c in html.unescape(str(value)))
    text = re.sub(" +", " ", text).strip()
    if len(text) > most:
        raise ValueError(f"the map's name has {len(text):,} characters; the limit is {most}")
    return text
