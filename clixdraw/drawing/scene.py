"""Placed, styled shapes in pixels: all that the SVG writer needs, and what the digest covers."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import Art
from clixdraw.drawing.text import EM, Run
from clixdraw.drawing.viewport import Viewport
from clixdraw.geometry.surface import XY, Box
from clixdraw.record import Record, replace


@lru_cache(maxsize=8192)
def number(value: float) -> str:
    """Every number in a picture is rounded here. The nudge keeps ties off floating-point noise."""
    text = f"{value + 1e-6:.2f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


class Shape(Record):
    path: str
    fill: str | None = None
    stroke: str | None = None
    width: float = 1
    opacity: float = 1
    dash: Sequence[float] = ()
    cap: str = "round"
    step: int = 0


class Text(Record):
    """One line, starting at `x` on the baseline `y`. `on` is the colour behind it."""

    text: str
    run: Run
    x: float
    y: float
    size: float
    color: str
    on: str
    step: int = 0

    @property
    def box(self) -> Box:
        width = self.run.advance * self.size / EM
        return Box(self.x, self.y - 0.78 * self.size, self.x + width, self.y + 0.18 * self.size)


class Image(Record):
    """A user's picture that fills `box`, cropped or stretched to it, and shows inside `clip`."""

    art: Art
    box: Box
    clip: str
    stretch: bool = False
    step: int = 0


class Group(Record):
    parts: Sequence["Part"]
    x: float = 0
    y: float = 0
    step: int = 0
    name: str = ""
    """What it holds, if it is a board's layer, a line of a list or a part of the legend."""
    viewport: Viewport | None = None
    """Given if this group is a panel's board."""
    scale: float = 1
    """Of its parts, about its own corner."""


Part = Shape | Text | Image | Group


class Scene(Record):
    width: int
    height: int
    paper: str | None
    parts: Sequence[Part]
    title: str
    alt: str
    description: str

    def walk(self) -> Sequence[tuple[Part, float, float]]:
        """Every part, with the offset that its groups give it. Text has their scale too."""
        return self._placed

    @cached_property
    def _placed(self) -> list[tuple[Part, float, float]]:
        placed = []

        def add(parts: Iterable[Part], x: float, y: float, scale: float) -> None:
            for part in parts:
                if scale != 1 and isinstance(part, Text | Group):
                    part = replace(part, x=part.x * scale, y=part.y * scale)
                    part = replace(part, size=part.size * scale) if isinstance(part, Text) else part
                placed.append((part, x, y))
                if isinstance(part, Group):
                    add(part.parts, x + part.x, y + part.y, scale * part.scale)

        add(self.parts, 0, 0, 1)
        return placed

    @property
    def letters(self) -> int:
        return sum(len(part.run.glyphs) for part, _, _ in self.walk() if isinstance(part, Text))

    @property
    def viewports(self) -> list[Viewport]:
        """Where each panel's board lies, in the order of the panels."""
        return [
            replace(part.viewport, corner=(x + part.x, y + part.y))
            for part, x, y in self.walk()
            if isinstance(part, Group) and part.viewport
        ]

    @cached_property
    def digest(self) -> str:
        """The same for the same picture, whatever turns it into pixels."""
        lines = [f"{self.width} {self.height} {self.paper}", self.title, self.alt, self.description]
        for part, x, y in self.walk():
            match part:
                case Shape():
                    words = [part.path, part.fill, part.stroke, part.cap]
                    numbers = [x, y, part.width, part.opacity, *part.dash]
                case Text():
                    words = [part.color, *(glyph.id for glyph, _, _ in part.run.glyphs)]
                    numbers = [x + part.x, y + part.y, part.size]
                case Image():
                    words = [hashlib.sha256(part.art.data).hexdigest(), part.clip]
                    numbers = [x, y, *part.box]
                case Group():
                    continue
            lines.append(" ".join([*map(str, words), *map(number, numbers), str(part.step)]))
        return hashlib.sha256("\n".join(lines).encode()).hexdigest()


def polyline(points: Iterable[Sequence[float]], close: bool = False) -> str:
    path = "M" + " ".join(f"{number(x)} {number(y)}" for x, y in points)
    return f"{path}Z" if close else path


def pieces(shape: BaseGeometry) -> Iterator[BaseGeometry]:
    """The single lines and polygons in any geometry."""
    if hasattr(shape, "geoms"):
        for part in shape.geoms:
            yield from pieces(part)
    elif not shape.is_empty and not isinstance(shape, shapely.Point):
        yield shape


def outline(shape: BaseGeometry) -> str:
    """Path data for a geometry, the same whichever way round shapely built it."""
    return _outline(shape.wkb)


# Panels share their grid, terrain and figures. Shapes are slow to compare, so bytes are the key.
@lru_cache(maxsize=256)
def _outline(shape: bytes) -> str:
    paths = []
    for line in _lines(shapely.from_wkb(shape).normalize()):
        points = _corners(list(map(number, line)))
        is_ring = line[:2] == line[-2:]
        paths.append(f"M{' '.join(points[:-2])}Z" if is_ring else f"M{' '.join(points)}")
    return "".join(sorted(paths))  # shapely's own order turns on the last bit of a number


def _corners(line: list[str]) -> list[str]:
    """Without the points along a level or upright stretch, which some versions of GEOS leave."""
    kept = line[:2]
    for x, y, next_x, next_y in zip(line[2::2], line[3::2], line[4::2], line[5::2], strict=False):
        last_x, last_y = kept[-2], kept[-1]
        if last_x == x == next_x and _is_between(last_y, y, next_y):
            continue
        if last_y == y == next_y and _is_between(last_x, x, next_x):
            continue
        kept += x, y
    return kept + line[-2:]


def _is_between(*numbers: str) -> bool:
    first, middle, last = map(float, numbers)
    return min(first, last) <= middle <= max(first, last)


def _lines(shape: BaseGeometry) -> Iterator[list[float]]:
    """Each line and ring in a geometry, as x, y, x, y..."""
    if isinstance(shape, shapely.GeometryCollection):
        for part in shape.geoms:
            yield from _lines(part)
        return
    if isinstance(shape, shapely.Point | shapely.MultiPoint) or shape.is_empty:
        return
    if isinstance(shape, shapely.Polygon | shapely.MultiPolygon):
        shape = shape.boundary
    values = shapely.get_coordinates(shape).ravel().tolist()
    if isinstance(shape, shapely.LineString):
        yield values
        return
    start = 0
    for points in shapely.get_num_coordinates(shapely.get_parts(shape)).tolist():
        if points:
            yield values[start : start + 2 * points]
            start += 2 * points


def shrunk(shape: BaseGeometry, by: float) -> BaseGeometry:
    """A shape, less a margin."""
    return _shrunk(shape.wkb, by)


@lru_cache(maxsize=256)
def _shrunk(shape: bytes, by: float) -> BaseGeometry:
    return shapely.from_wkb(shape).buffer(-by)


def rounded(box: Box, radius: float | None = None) -> str:
    """A box with round corners; a pill if no radius is given."""
    r = min(box.width, box.height) / 2 if radius is None else radius
    across, down, n = box.width - 2 * r, box.height - 2 * r, number

    def corner(dx: float, dy: float) -> str:
        return f"a{n(r)} {n(r)} 0 0 1 {n(dx)} {n(dy)}"

    return (
        f"M{n(box.left + r)} {n(box.top)}h{n(across)}{corner(r, r)}v{n(down)}{corner(-r, r)}"
        f"h{n(-across)}{corner(-r, -r)}v{n(-down)}{corner(r, -r)}Z"
    )


def disc(at: XY, radius: float) -> str:
    return rounded(Box.centred(at, 2 * radius, 2 * radius))
