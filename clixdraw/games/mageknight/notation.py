"""Points, shapes and directions, as players write them.

Everything here raises ValueError with a message for the author.
"""

import re
import unicodedata
from typing import Annotated, Any

import shapely

from clixdraw import limits
from clixdraw.geometry.circles import Disc, Point, Shape, polygon
from clixdraw.geometry.table import Place, Table
from clixdraw.parsing import fields
from clixdraw.parsing.document import fold_key, is_ignored
from clixdraw.parsing.model import Scope
from clixdraw.record import Record
from clixdraw.wording import fold, fold_word, quoted, suggestion

_COMPASS_WORDS = (
    "north",
    "north-east",
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
)
COMPASS = {word: 45.0 * index for index, word in enumerate(_COMPASS_WORDS)}
_BEARINGS = {
    **{fold_word(word): bearing for word, bearing in COMPASS.items()},
    **{"".join(part[0] for part in word.split("-")): bearing for word, bearing in COMPASS.items()},
    **{"up": 0.0, "right": 90.0, "down": 180.0, "left": 270.0},
}
_NUMBER = r"-?(?:[0-9]{1,20}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})"
_PAIR = re.compile(rf"[(\[]? ?({_NUMBER}) ?, ?({_NUMBER})(?![0-9.]|,[0-9]) ?[)\]]?")
_BETWEEN_PAIRS = re.compile(r"(?:[ ,;>→]|->|to|then)*")
_SIZE = re.compile(rf"({_NUMBER}) ?(?:x|×|\*|by) ?({_NUMBER})")
_SHAPES = 'a list of points, {"rect": [x0, y0, x1, y1]} or {"circle": [x, y, r]}'
_THINNEST = 0.02

POINT = {"type": ["array", "string"]}


def read_size(value: Any) -> tuple[float, float]:
    sides = value
    if isinstance(value, str) and (match := _SIZE.fullmatch(fold(value))):
        sides = list(match.groups())
    if not isinstance(sides, list) or len(sides) != 2:
        raise ValueError(f'{quoted(value)} is not a size. Write it in inches, as in "36x36"')
    width, depth = (fields.read_number(side, 1, limits.TABLE_SIDE) for side in sides)
    return width, depth


def bearing_of(value: Any) -> float | None:
    """Degrees or a compass word as a bearing. Any other text gives None."""
    if isinstance(value, str):
        value = fold(value).removesuffix("°")
        if not re.fullmatch(_NUMBER, value):
            return _BEARINGS.get(fold_word(value))
    return fields.read_number(value, -360, 360) % 360


def read_direction(value: Any) -> float:
    if (bearing := bearing_of(value)) is None:
        hint = suggestion(value, COMPASS)
        raise ValueError(f"{quoted(value)} is not a direction. {hint} Or give degrees from north")
    return bearing


def direction(bearing: float) -> str:
    """A bearing as a compass word, if it is one, and otherwise in degrees."""
    for word, exactly in COMPASS.items():
        if exactly == round(bearing, 1) % 360:
            return word
    return f"{round(bearing) % 360}°"


def _is_numbers(value: Any, count: int) -> bool:
    if not isinstance(value, list) or len(value) != count:
        return False
    return not any(isinstance(v, list | dict) or (isinstance(v, str) and "," in v) for v in value)


def _coordinates(values: list[Any]) -> list[float]:
    return [
        fields.read_number(value, -limits.TABLE_SIDE, 2 * limits.TABLE_SIDE) for value in values
    ]


def read_points(value: Any) -> tuple[Point, ...]:
    """`[3, 4]`, a list of such, or `"3,4 5,6"`. They need not be on the table."""
    pairs = [value] if _is_numbers(value, 2) else value
    if isinstance(value, str):
        text = unicodedata.normalize("NFKC", value).lower()
        is_clean = _BETWEEN_PAIRS.fullmatch(_PAIR.sub(" ", text))
        pairs = [list(pair) for pair in _PAIR.findall(text)] if is_clean else None
    if not isinstance(pairs, list) or not pairs or not isinstance(pairs[0], list | str):
        raise ValueError(f"{quoted(value)} is not a point. Write [x, y] in inches, as in [18, 10]")
    if len(pairs) > limits.PATH_ENTRIES:
        raise ValueError(f"{len(pairs)} points are too many; the limit is {limits.PATH_ENTRIES}")
    return tuple(Point(*_coordinates(p)) if _is_numbers(p, 2) else read_point(p) for p in pairs)


def read_point(value: Any) -> Point:
    first, *others = read_points(value)
    if others:
        raise ValueError(f"{quoted(value)} is several points. Give one, as in [18, 10]")
    return first


def _read_named_shape(value: dict[str, Any]) -> Shape:
    given = [(fold_key(key), entry) for key, entry in value.items() if not is_ignored(key)]
    match given:
        case [("rect" | "rectangle", sides)] if _is_numbers(sides, 4):
            x0, y0, x1, y1 = _coordinates(sides)
            if min(abs(x1 - x0), abs(y1 - y0)) < _THINNEST / 2:
                raise ValueError(f"{quoted(sides)} has no area. Give two opposite corners")
            return shapely.box(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))
        case [("circle", sides)] if _is_numbers(sides, 3):
            radius = fields.read_number(sides[2], _THINNEST, limits.TABLE_SIDE)
            return Disc(Point(*_coordinates(sides[:2])), radius)
    raise ValueError(f"{quoted(value)} is not a shape. Write {_SHAPES}")


def _read_outline(value: Any, *, may_be_line: bool) -> shapely.Polygon:
    if not isinstance(value, list | str) or _is_numbers(value, 3) or _is_numbers(value, 4):
        raise ValueError(f"{quoted(value)} is not a shape. Write {_SHAPES}")
    points = read_points(value)
    corners = len(set(points))
    if corners == 2 and may_be_line:
        return shapely.LineString(points).buffer(_THINNEST / 2, cap_style="flat")
    if corners < 3:
        raise ValueError(f"{quoted(value)} has too few corners. Write {_SHAPES}")
    outline = shapely.Polygon(points)
    if not outline.is_valid:
        raise ValueError(
            f"the outline {quoted(value)} crosses itself or has no area. "
            "List the corners in order round the shape"
        )
    return outline


class TableNotation(Record):
    table: Table

    def on_table(self, point: Point) -> Point:
        if point not in self.table:
            corner = Point(self.table.width, self.table.depth)
            raise ValueError(
                f"({point.x:.7g}, {point.y:.7g}) is off the table, which runs from (0, 0) to "
                f'{corner}. Mend it, or the "size"'
            )
        return point

    def shape(self, value: Any, *, may_be_line: bool = False) -> Shape:
        if isinstance(value, dict):
            shape = _read_named_shape(value)
        else:
            shape = _read_outline(value, may_be_line=may_be_line)
        if not polygon(shape).intersection(self.table.top).area:
            raise ValueError(f'{quoted(value)} is off the table. Mend it, or the "size"')
        return shape

    def places(self, value: Any) -> tuple[Place, ...]:
        if isinstance(value, dict):
            return (self.shape(value),)
        if _is_numbers(value, 4):
            return (self.shape({"rect": value}),)
        if isinstance(value, list) and any(isinstance(entry, dict) for entry in value):
            return tuple(place for entry in value for place in self.places(entry))
        return self.waypoints(value)

    def waypoints(self, value: Any) -> tuple[Point, ...]:
        return tuple(map(self.on_table, read_points(value)))

    def path(self, value: Any) -> tuple[Point, ...]:
        """A path that leaves the table is a move to rule on, not a mistake in the board."""
        return read_points(value)

    def is_place(self, text: str) -> bool:
        return bool(_PAIR.fullmatch(text))

    def looks_like_places(self, value: Any) -> bool:
        return isinstance(value, list | dict) or bool(_PAIR.match(str(value)))

    def fact(self, place: Point) -> list[float]:
        return fact(place)


def fact(point: Point) -> list[float]:
    """Adding 0 turns -0.0 into 0.0."""
    return [round(point.x, 4) + 0, round(point.y, 4) + 0]


def table_notation(scope: Scope) -> TableNotation:
    found = fields.notation(scope)
    assert isinstance(found, TableNotation), "only a table has fields that hold points"
    return found


TableSize = Annotated[tuple[float, float], fields.Reads(lambda v, _: read_size(v), POINT)]
Direction = Annotated[
    float, fields.Reads(lambda value, _: read_direction(value), {"type": ["string", "number"]})
]
Path = Annotated[
    tuple[Point, ...], fields.Reads(lambda value, _: read_points(value), POINT, takes=("path",))
]
