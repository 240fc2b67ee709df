"""Items as ink, in pixels. The board and the legend draw with the same pen, so they match."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import Item, Label, Region, Sign, Token
from clixdraw.drawing.colors import contrast, grey, mix, readable
from clixdraw.drawing.scene import (
    Image,
    Part,
    Shape,
    Text,
    disc,
    outline,
    polyline,
    rounded,
    shrunk,
)
from clixdraw.drawing.styles import Role, Style, TeamLook
from clixdraw.drawing.text import CAP_HEIGHT, Typesetter
from clixdraw.drawing.textures import texture
from clixdraw.geometry.surface import XY, Box
from clixdraw.record import Record, replace

FULL_SQUARE = 44
"""The size of square that a role's lengths are given for."""
SMALLEST = 9.5
"""No writing is smaller. On a phone it is 7 pixels."""

STROKED: dict[str, list[list[XY]]] = {
    "cross": [[(-0.8, -0.8), (0.8, 0.8)], [(-0.8, 0.8), (0.8, -0.8)]],
    "tick": [[(-0.95, 0.1), (-0.3, 0.75), (0.95, -0.7)]],
    "warning": [[(0, -1.05), (0, 0.25)], [(0, 1.05), (0, 1.06)]],
    "chevron": [[(-0.4, -0.9), (0.5, 0), (-0.4, 0.9)]],
}
_FILLED: dict[str, list[XY]] = {
    "diamond": [(0, -1), (1, 0), (0, 1), (-1, 0)],
    "triangle": [(0, -1), (0.95, 0.7), (-0.95, 0.7)],
    "square": [(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)],
    "star": [
        (math.sin(n * math.pi / 5) * r, -math.cos(n * math.pi / 5) * r)
        for n, r in enumerate((1.1, 0.48) * 5)
    ],
}


class _Rim(Record):
    width: float
    dash: Sequence[float] = ()
    cap: str = "round"


_RIMS = {
    "ring": _Rim(1.3),
    "dashed": _Rim(1.4, (5, 3), "butt"),
    "dotted": _Rim(2, (0.01, 4)),
    "heavy": _Rim(2.8),
    "notched": _Rim(3.4, (1.4, 5), "butt"),
}


class Pen(Record):
    style: Style
    type: Typesetter
    looks: Mapping[str, TeamLook]
    square: float
    """Pixels to a square."""
    searches: int = 100
    """How many labels and notes on one board may look for room. The rest go below it."""
    reduction: float = 1
    """Below 1 if the finished board is reduced to fit the page."""

    @cached_property
    def zoom(self) -> float:
        """Lines thin with the squares, but not to nothing."""
        return min(1.3, max(0.62, self.square / FULL_SQUARE))

    def label_size(self, share: float = 1) -> float:
        """Of writing on the board, as a share of what is usual for squares of this size."""
        return max(SMALLEST, share * min(16, max(10.5, self.square * 0.275)))

    @property
    def paper(self) -> str:
        return self.style.color("paper")

    def role(self, item: Item) -> Role:
        return self.style.roles[item.role]

    @property
    def floor(self) -> str:
        return self.style.color("floor")

    def size_of(self, label: Item) -> float:
        size = self.label_size(self.role(label).size)
        if isinstance(label, Label) and label.is_coordinate:
            return max(size, SMALLEST / self.reduction)
        return size

    def color(self, item: Item) -> str:
        team = self.looks[item.team].color if item.team else None
        color = self.style.color(item.color or team or self.role(item).color)
        return self._stepped_back(item, color) if item.faint else color

    def _stepped_back(self, item: Item, color: str) -> str:
        """Terrain keeps a trace of its hue, a figure its team's, and a wall most of its weight."""
        if isinstance(item, Token):
            return mix(color, self.floor, 0.56)
        if isinstance(item, Region):
            return mix(mix(color, grey(color), 0.45), self.floor, 0.3)
        return mix(mix(color, grey(color), 0.3), self.floor, 0.25)

    def line_color(self, item: Item) -> str:
        """As `color`, but a team or an answer too pale for the floor is darkened."""
        color = self.color(item)
        if isinstance(item, Region) and item.is_answer and contrast(color, self.floor) < 2.2:
            return mix(color, self.style.color("ink"), 0.22)
        is_lost = item.team and not item.faint and contrast(color, self.floor) < 2.2
        return readable(color, self.floor) if is_lost else color

    def is_obstacle(self, item: Item) -> bool:
        """Terrain that is drawn this strongly is in the way, so it never fades far."""
        return self.role(item).tint >= 0.3

    def is_only_outlined(self, item: Item) -> bool:
        """Faint terrain with no texture, such as a roof, which an answer's shading would erase."""
        role = self.role(item)
        return item.faint and item.is_terrain and role.texture == "none" and role.layer == "zone"

    def tint(self, item: Item) -> float:
        tint = self.role(item).tint
        if tint == 1:
            return 1
        if item.color and contrast(self.color(item), self.floor) > 2.5:
            # A role's tint was chosen for its own colour, perhaps a pale one.
            tint = min(tint, 0.25)
        if item.faint and not self.is_obstacle(item):
            tint *= 0.6
        coat = min(1, tint * self.style.tint)
        return 1 - math.pow(1 - coat, item.depth) if isinstance(item, Region) else coat

    def write(
        self, text: str, x: float, y: float, size: float, color: str, on: str, bold: bool = False
    ) -> Text:
        """A line of text from `x`, its capitals centred on `y`, readable on the colour `on`."""
        run, color = self.type.run(text, bold), readable(self.style.color(color), on)
        return Text(text, run, x, y + CAP_HEIGHT * size / 2, size, color, on)

    def centred(
        self, lines: Sequence[str], at: XY, size: float, color: str, on: str, bold: bool = True
    ) -> Iterator[Text]:
        for index, line in enumerate(lines):
            x = at[0] - self.type.width(line, size, bold) / 2
            y = at[1] + (index - (len(lines) - 1) / 2) * size * 1.2
            yield self.write(line, x, y, size, color, on, bold)

    def on_solid(self, ground: str) -> str:
        """Whichever of paper and ink stands out more on a colour."""
        return max(self.paper, self.style.color("ink"), key=lambda color: contrast(color, ground))

    def sample(self, item: Item, area: BaseGeometry, pitch: float) -> Iterator[Shape]:
        """A small patch of an area, with its texture drawn finer."""
        yield from self.fill(item, area)
        yield from self.pattern(item, area, pitch)
        yield from self.border(item, area, None)

    def fill(self, item: Item, area: BaseGeometry) -> Iterator[Shape]:
        if self.role(item).tint:
            yield Shape(outline(area), fill=self.color(item), opacity=self.tint(item))

    def pattern(self, item: Item, area: BaseGeometry, pitch: float = 0) -> Sequence[Shape]:
        pitch = pitch or max(7, self.square / 4)
        color = grey(self.color(item)) if item.faint else self.line_color(item)
        return texture(self.role(item).texture, area, color, pitch)

    def border(self, item: Item, area: BaseGeometry, clip: BaseGeometry | None) -> Iterator[Shape]:
        """An area's outline, just inside it."""
        if self.is_only_outlined(item):
            item = replace(item, faint=False)
        role, color = self.role(item), self.line_color(item)
        if not role.line:
            return
        width = role.line * self.zoom * (0.65 if item.faint else 1)
        inner = area.buffer(-(width / 2 + role.inset * self.zoom), join_style="mitre")
        if not inner.is_empty:
            line = inner.boundary if clip is None else inner.boundary.intersection(clip)
            dash = self._dash(role.dash)
            yield Shape(outline(line), stroke=color, width=width, dash=dash, cap="butt")

    def line(
        self, item: Item, path: str, color: str | None = None, dash: Sequence[float] | None = None
    ) -> Iterator[Shape]:
        """A stroke in the item's role. One that lies over figures gets a casing of paper."""
        role, color = self.role(item), color or self.line_color(item)
        width, dashes = role.line * self.zoom, self._dash(role.dash if dash is None else dash)
        if role.core:
            yield Shape(path, stroke=color, width=width, cap="butt")
            core = self.style.color(role.core)
            yield Shape(path, stroke=core, width=width * 0.55, dash=dashes, cap="butt")
            return
        if role.layer in ("terrain", "top"):
            yield Shape(path, stroke=self.paper, width=width + 2.6 * self.zoom, opacity=0.9)
        cap = "square" if role.layer == "edge" else "round"
        yield Shape(path, stroke=color, width=width, dash=dashes, cap="butt" if dashes else cap)

    def arrowhead(self, tip: XY, behind: XY, color: str) -> Iterator[Shape]:
        path = polyline(self.head_corners(tip, behind), close=True)
        yield Shape(path, stroke=self.paper, width=2 * self.zoom, opacity=0.9)
        yield Shape(path, fill=color)

    def head_corners(self, tip: XY, behind: XY) -> list[XY]:
        angle = math.atan2(tip[1] - behind[1], tip[0] - behind[0])
        return _placed([(0, 0), (-1, 0.48), (-1, -0.48)], tip, self.head, angle)

    @property
    def head(self) -> float:
        """The length of an arrowhead."""
        return 10 * self.zoom

    def symbol(
        self, item: Item, sign: Sign, at: XY, size: float, turn: float = 0
    ) -> Iterator[Shape]:
        role, color, radius = self.role(item), self.line_color(item), size / 2
        width = role.line * self.zoom
        if sign in STROKED:
            path = "".join(polyline(_placed(stroke, at, radius)) for stroke in STROKED[sign])
            yield Shape(path, stroke=self.paper, width=width + 2.6 * self.zoom)
            yield Shape(path, stroke=color, width=width)
            return
        if sign in _FILLED:
            path = polyline(_placed(_FILLED[sign], at, radius, math.radians(turn)), close=True)
        else:
            path = disc(at, radius)
        if sign == "ring":
            yield Shape(path, stroke=self.paper, width=width + 2.6 * self.zoom)
            yield Shape(path, stroke=color, width=width)
        else:
            fill = mix(self.paper, color, role.tint)
            yield Shape(path, fill=fill, stroke=color if width else self.paper, width=width or 1)

    def token_ground(self, token: Token) -> str:
        """The colour under what is written on a token."""
        return mix(self.floor, self.color(token), self.tint(token))

    def token_ink(self, token: Token) -> str:
        """The colour of what is written on a token."""
        if token.faint:
            return mix(self.color(replace(token, faint=False)), self.style.color("ink"), 0.6)
        if self.is_solid(token):
            return self.on_solid(self.token_ground(token))
        return self.color(token)

    def is_solid(self, token: Token) -> bool:
        return self.role(token).tint == 1

    def token(self, token: Token, base: BaseGeometry, clip: BaseGeometry | None) -> Iterator[Part]:
        def seen(shape: BaseGeometry) -> str:
            return outline(
                shape if clip is None or clip.covers(shape) else shape.intersection(clip)
            )

        color, path, zoom = self.color(token), seen(base), self.zoom
        if not self.is_solid(token):
            yield Shape(path, fill=color, opacity=self.tint(token))
            role, border = self.role(token), seen(base.boundary)
            width, dash = role.line * zoom, self._dash(role.dash)
            yield Shape(border, stroke=self.paper, width=width + zoom, opacity=0.8)
            yield Shape(border, stroke=self.line_color(token), width=width, dash=dash, cap="butt")
            return
        yield Shape(path, stroke=self.paper, width=2.6 * zoom)
        edge = self.style.color("ink") if self._is_pale(token) else None
        if token.faint:
            edge = mix(self.color(replace(token, faint=False)), self.floor, 0.3)
        yield Shape(path, fill=color, stroke=edge, width=1.2 * zoom)
        if token.image:
            face = base.buffer(-5 * zoom)
            yield Image(token.image, Box(*face.bounds), seen(face))
        if token.team and (rim := _RIMS.get(self.looks[token.team].rim)):
            border = seen(shrunk(base, 2.7 * zoom).boundary or base.boundary)
            ink = self.paper if token.faint and not self._is_pale(token) else self.on_solid(color)
            yield Shape(
                border, stroke=ink, width=rim.width * zoom, dash=self._dash(rim.dash), cap=rim.cap
            )

    def _is_pale(self, token: Token) -> bool:
        return contrast(self.color(replace(token, faint=False)), self.floor) < 2.2

    def tag_size(self, text: str, size: float, plate: str) -> tuple[float, float]:
        width = self.type.width(text, size, bold=True)
        if plate == "none":
            return width + 1, size
        height = size * 1.62
        return max(height, width + size * (0.45 if len(text) < 3 else 1.1)), height

    def tag(self, text: str, box: Box, size: float, color: str, plate: str) -> Iterator[Part]:
        """A label on a pill or a disc, or on nothing."""
        if plate == "none":
            # Terrain may be any tint, so allow for a fairly strong one.
            ground = mix(self.floor, self.style.color("ink"), 0.2)
            yield from self.centred([text], box.centre, size, color, ground)
        elif plate == "solid":
            yield Shape(rounded(box), fill=color, stroke=self.paper, width=1.4 * self.zoom)
            yield from self.centred([text], box.centre, size, self.on_solid(color), color)
        else:
            yield Shape(rounded(box.grown(-0.6)), self.paper, color, width=1.4 * self.zoom)
            yield from self.centred([text], box.centre, size, color, self.paper)

    def _dash(self, dash: Sequence[float]) -> tuple[float, ...]:
        return tuple(max(0.01, length * self.zoom) for length in dash)


def _placed(points: Sequence[XY], at: XY, scale: float, angle: float = 0) -> list[XY]:
    cos, sin = math.cos(angle) * scale, math.sin(angle) * scale
    return [(at[0] + x * cos - y * sin, at[1] + x * sin + y * cos) for x, y in points]


def points_of(line: BaseGeometry) -> list[XY]:
    return [(x, y) for x, y in shapely.get_coordinates(line).tolist()]
