"""A diagram on a square grid, in plain ASCII. It knows roles and shapes, and no game."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import compress, count, groupby

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import (
    Diagram,
    Item,
    Label,
    ListItem,
    Measure,
    Note,
    Region,
    Route,
    Stroke,
    Symbol,
    Token,
)
from clixdraw.geometry.cells import Cell, Edge, Rect, column_name
from clixdraw.geometry.square import covered
from clixdraw.geometry.square_lookup import (
    edge_at,
    edges_along,
    edges_inside,
    place_name,
    square_at,
)
from clixdraw.parsing.compact import write_cells
from clixdraw.wording import capital, one_line

_SIGNS = {
    "blocking": "#",
    "hindering": "%",
    "water": "~",
    "elevated": "^",
    "elevated-high": "^",
    "answer": "*",
    "answer-doubtful": "?",
    "start": "$",
    "hallway": "=",
    "indoor": ",",
    "wall": "|",
    "door": "D",
    "window": "W",
    "stairs": "S",
}
_LYING = {"|": "-", ":": "."}
"""Upright signs, as they are written between two rows."""
_SPARE_SIGNS = "&!;<>'\"(){}_\\"
_NAMES = {"ghost": "Another place for", "shade": "Shaded", "fault-area": "At fault"}
"""For an item with no legend of its own. Any other goes by its role, but for a bare outline."""


def text_grids(diagrams: Sequence[Diagram]) -> Iterator[str]:
    """Each panel's grid and legend. A letter or a sign means the same in all of them."""
    keys, signs = _figure_keys(diagrams), dict[str, str]()
    for diagram in diagrams:
        grid = _Grid(diagram, keys, signs)
        for item in diagram.items:
            grid.add(item)
        grid.mark_areas()
        yield "\n".join([*grid.lines(), "", *grid.legend()]).rstrip()


def _figure_keys(diagrams: Iterable[Diagram]) -> dict[str, str]:
    keys: dict[str, str] = {}
    for item in (item for diagram in diagrams for item in diagram.items):
        if isinstance(item, Token) and item.name and _called(item) not in keys:
            name = _called(item)
            keys[name] = next(key for key in _candidates(name) if key not in keys.values())
    return keys


def _called(token: Token) -> str:
    """A crowd that the legend does not list one by one shares a key."""
    return token.name if token.listed else token.legend or token.name


def _candidates(name: str) -> Iterator[str]:
    """Letters only, so that a step's number can follow."""
    name = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().upper()
    words = re.findall("[A-Z]+", name) or ["F"]
    first, rest = words[0][0], "".join(words)[1:]
    if len(words) > 1:
        yield first + words[1][0]
    yield from (first + letter for letter in rest or [""])
    yield from (first + column_name(number) for number in count())


class _Grid:
    def __init__(self, diagram: Diagram, keys: Mapping[str, str], signs: dict[str, str]) -> None:
        left, top, right, bottom = map(round, diagram.view)
        self.view, self.keys = Rect(left, top, right - left, bottom - top), keys
        self.floor = covered(diagram.surface.floor)
        self.shown = self.floor.intersection(self.view)
        self.marks: dict[Cell, dict[str, None]] = defaultdict(dict)
        self.figures: dict[Cell, str] = defaultdict(str)
        self.steps: dict[Cell, list[str]] = defaultdict(list)
        self.areas: dict[tuple[str, str | None], list[frozenset[Cell]]] = {}
        self.edges: dict[Edge, str] = {}
        self.signs = signs
        self.places: dict[str, dict[str, None]] = defaultdict(dict)
        self.entries: dict[tuple[str, str], None] = {}
        self.has_teams = len({i.team for i in diagram.items if isinstance(i, Token)} - {None}) > 1

    def add(self, item: Item) -> None:
        name = item.legend or _NAMES.get(item.role) or capital(item.role.replace("-", " "))
        match item:
            case Token():
                self.token(item, name)
            case Region() if item.legend or item.role in _NAMES or item.role in _SIGNS:
                self.area(name, self.under(item.shape), _SIGNS.get(item.role))
            case Stroke():
                self.stroke(item, name)
            case Symbol():
                self.symbol(item, name)
            case Route():
                self.route(item, name)
            case Measure() | Label() | Note() | ListItem():
                self.writing(item)

    def symbol(self, symbol: Symbol, name: str) -> None:
        if edge := edge_at(*symbol.at):
            self.edge(symbol, name, [edge])
        elif square_at(symbol.at) in self.view:
            self.places[name][place_name(symbol.at)] = None

    def route(self, route: Route, name: str) -> None:
        for point, label in zip(route.points, route.labels, strict=False):
            if label:
                self.steps[square_at(point)].append(label)
        name = route.text or name
        if any(route.labels):
            self.entries["1 2", one_line(route.legend) or "Steps, in order"] = None
            name = "Path"
        self.say(f"{name}: {' > '.join(map(place_name, route.points))}")

    def writing(self, item: Measure | Label | Note | ListItem) -> None:
        match item:
            case ListItem():
                self.say(f"{item.number}. {item.text}")
            case Measure():
                self.say(f"{place_name(item.start)} to {place_name(item.end)}: {item.text}")
            case Label() if item.role == "level":
                # It may stand on any square of its level, and holds for them all.
                if squares := self.shown.intersection(map(square_at, item.spots)):
                    self.places[item.text][write_cells(squares)] = None
            case Label() if item.spots and square_at(item.spots[0]) in self.view:
                self.say(f"{item.where or square_at(item.spots[0])}: {item.text}")
            case Note():
                self.say(f"{item.where or place_name(item.about.centroid.coords[0])}: {item.text}")

    def under(self, shape: BaseGeometry) -> frozenset[Cell]:
        squares = list(self.shown)
        xs, ys = ([square[axis] + 0.5 for square in squares] for axis in (0, 1))
        return frozenset(compress(squares, shapely.contains_xy(shape, xs, ys)))

    def token(self, token: Token, name: str) -> None:
        squares = self.under(token.shape)
        if not squares:
            return
        if token.is_ghost or not token.name:
            called = name if token.legend or not token.name else f"{name} {token.name}"
            self.area(called, squares, "x" if token.role == "ghost-fault" else "o")
            return
        key = self.keys[_called(token)]
        for square in squares:
            self.figures[square] += key
        if _called(token) != token.name:
            self.entries[key, token.legend] = None
            return
        team = f"{token.team} team" if token.team and self.has_teams else token.legend
        pips = f"tokens: {token.pips}" if token.pips else ""
        about = [token.name, team, token.detail, pips, f"at {write_cells(squares)}"]
        self.entries[key, ", ".join(part for part in about if part)] = None

    def area(self, name: str, squares: frozenset[Cell], sign: str | None) -> None:
        if squares:
            self.areas.setdefault((name, sign), []).append(squares)

    def mark_areas(self) -> None:
        """One that would fill the whole grid with its sign is put in words."""
        for (name, wanted), parts in self.areas.items():
            squares = frozenset().union(*parts)
            if squares != self.shown and (sign := self.sign(name, wanted)):
                for square in squares:
                    self.marks[square][sign] = None
            else:
                self.places[name] |= dict.fromkeys(map(write_cells, parts))

    def stroke(self, stroke: Stroke, name: str) -> None:
        parts = [shapely.get_coordinates(p).tolist() for p in shapely.get_parts(stroke.shape)]
        if edges := edges_along(parts):
            self.edge(stroke, name, edges)
        elif (ring := shapely.build_area(stroke.shape)).is_empty:
            for part in parts:
                if part:
                    self.say(f"{name}: {place_name(part[0])} to {place_name(part[-1])}")
        elif ringed := write_cells(self.under(ring)) or edges_inside(ring):
            self.places[name][ringed] = None

    def edge(self, item: Item, name: str, edges: Sequence[Edge]) -> None:
        edges = [edge for edge in edges if any(square in self.shown for square in edge)]
        free = [edge for edge in edges if edge not in self.edges]
        if free and (sign := self.sign(name, _SIGNS.get(item.role))):
            self.edges |= dict.fromkeys(free, sign)
            edges = sorted(set(edges) - set(free))
        if edges:
            self.places[name] |= dict.fromkeys(map(str, edges))

    def sign(self, name: str, wanted: str | None) -> str:
        """Empty once the signs run out."""
        if name not in self.signs:
            free = (s for s in (wanted, *_SPARE_SIGNS) if s and s not in self.signs.values())
            self.signs[name] = next(free, "")
        if sign := self.signs[name]:
            self.entries["| or ---" if sign == "|" else sign, one_line(name)] = None
        return sign

    def say(self, text: str) -> None:
        """What has no sign is put in words."""
        self.entries["", one_line(text)] = None

    def legend(self) -> Iterator[str]:
        for name, places in self.places.items():
            self.say(f"{name}: {', '.join(places)}")
        if any(self.side(square, other) == ":" for square, other in self.borders()):
            self.entries[": or ...", "The map goes on"] = None
        figures = self.keys.values()
        width = max((len(sign) for sign, _ in self.entries), default=0)
        # Figures, then signs, then words.
        for sign, text in sorted(self.entries, key=lambda e: (not e[0], e[0] not in figures)):
            yield f"{sign:<{width}}  {text}" if sign else text

    def lines(self) -> Iterator[str]:
        texts = {square: self.text(square) for square in self.view}
        width, margin = max(3, *map(len, texts.values())), len(str(self.view.last.row + 1))
        rows = [list(row) for _, row in groupby(self.view, lambda square: square.row)]
        heads = "".join(f" {column_name(square.column):^{width}}" for square in rows[0])
        yield f"{'':{margin}} {heads}".rstrip()
        yield f"{'':{margin}} {self.rule(rows[0], -1, width)}".rstrip()
        for row in rows:
            cells = "".join(f"{texts[s]:^{width}}{self.side(s, s.shifted(1, 0))}" for s in row)
            start = self.side(row[0], row[0].shifted(-1, 0))
            yield f"{row[0].row + 1:>{margin}} {start}{cells}".rstrip()
            yield f"{'':{margin}} {self.rule(row, 1, width)}".rstrip()

    def text(self, square: Cell) -> str:
        if square not in self.floor:
            return ""
        return "".join(self.marks[square]) + self.figures[square] + "/".join(self.steps[square])

    def rule(self, row: Sequence[Cell], way: int, width: int) -> str:
        """The line above or below a row."""
        signs = (self.side(square, square.shifted(0, way)) for square in row)
        return "+" + "".join(_LYING.get(sign, sign) * width + "+" for sign in signs)

    def side(self, square: Cell, other: Cell) -> str:
        if sign := self.edges.get(Edge.between(square, other)):
            return sign
        if (square in self.floor) != (other in self.floor):
            return "|"
        return ":" if square in self.floor and other not in self.view else " "

    def borders(self) -> Iterator[tuple[Cell, Cell]]:
        for square in self.view:
            yield from (
                (square, square.shifted(*way)) for way in ((1, 0), (-1, 0), (0, 1), (0, -1))
            )
