"""The things that a diagram is made of.

Each item has a `role`, which the style turns into ink. An item with a `legend` is listed under the
picture if it is in view. `step` says when it appears in an animation.
"""

from typing import Literal

import shapely
from shapely.geometry.base import BaseGeometry

from clixdraw.geometry.surface import XY, XYZ
from clixdraw.record import Record

LAST_STEP = 1_000_000
"""The step at which the verdict appears, after every step of a move."""


class Art(Record):
    """A user's picture: the bytes of a PNG, JPEG or WebP file."""

    data: bytes


class Item(Record, kw_only=True):
    role: str
    legend: str = ""
    color: str | None = None
    """A palette name or `#rrggbb`, in place of the role's colour."""
    team: str | None = None
    """Takes this team's colour, in place of the role's."""
    step: int = 0
    focus: bool = True
    """Whether an automatic view must take it in."""
    is_terrain: bool = False
    """Whether it belongs to the map, and not to a figure, the answer or a mark."""
    aside: bool = False
    """Whether it lies so far from the answer that a long legend may leave it out."""
    anchors: tuple[XYZ, ...] = ()
    """Points that it lies on, for a camera to lift it to. Without any, it lies on the ground."""
    faint: bool = False
    """Whether it has stepped back, so that a shaded answer stands out."""
    only_with: BaseGeometry | None = None
    """It is left out if the view would cut this area."""


class Region(Item):
    """An area, tinted and textured, and outlined just inside its border."""

    shape: BaseGeometry
    depth: float = 1
    """How many coats of its role's tint it has."""
    is_answer: bool = False
    """Whether this area is the answer, before which terrain and bystanding figures step back.

    A panel's answer areas should not overlap. Where they touch, they share one outline.
    """


class Stroke(Item):
    """Lines that stay exactly where they are: walls, a line of fire."""

    shape: BaseGeometry
    arrow: bool = False


class Token(Item):
    """A figure's base. Its name is written on it, or shortened and put in the legend."""

    shape: BaseGeometry
    name: str
    label: str | None = None
    """Written in place of the name; empty for no writing."""
    listed: bool = True
    """Whether the legend explains a label or a shortened name."""
    detail: str = ""
    """Values that the question turns on, such as `speed 4`, for the legend."""
    words_at: XY | None = None
    """Where its name should go, if not in the middle."""
    pips: int = 0
    image: Art | None = None

    @property
    def writing(self) -> str:
        return self.name if self.label is None else self.label

    @property
    def is_ghost(self) -> bool:
        """Whether it shows where a figure would be, and not where it is."""
        return self.role in ("ghost", "ghost-fault", "ghost-stop")


class Route(Item):
    """A way from point to point. Point `i` appears at `step + i`, with `labels[i]` on it."""

    points: tuple[XY, ...]
    labels: tuple[str, ...] = ()
    """Empty for a plain arrow."""
    fault_from: int | None = None
    """The first point that the mover may not reach."""
    text: str = ""
    """A few words on the line."""
    dashed: bool = False

    def is_fault(self, index: int) -> bool:
        return self.fault_from is not None and index >= self.fault_from


Sign = Literal["cross", "tick", "ring", "dot", "diamond", "triangle", "square", "star"]


class Symbol(Item):
    """A small shape. `size` is its width, as a share of a square; `turn` is clockwise degrees."""

    sign: Sign
    at: XY
    size: float = 0.36
    turn: float = 0


class Label(Item):
    """A few words on the first free one of `spots`, or else nearby with a leader line.

    The leader points at the first spot, so a label about a figure should begin with its middle.
    """

    text: str
    spots: tuple[XY, ...]
    optional: bool = False
    """Left out, not moved, if no spot is free."""
    where: str = ""
    """Names the place, if the words have to go below the board."""
    keeps_off: BaseGeometry | None = None
    """An area that it covers only if every other spot is taken."""
    on_figures: bool = False
    """Whether it may lie on a figure or a path, though never on other words."""
    is_coordinate: bool = False
    """If so, it keeps its size when a wide map is reduced."""
    is_key: bool = False
    """If it is drawn, the legend shows it in place of other items that have the same `legend`."""


class Note(Item):
    """A call-out beside `about`. With no room on the board, it goes below, under `where`."""

    text: str
    about: BaseGeometry
    where: str = ""


class Measure(Item):
    """A labelled arrow that bows out of the way of whatever lies between its ends."""

    start: XY
    end: XY
    text: str


class ListItem(Item):
    """A line of the list below the board. Its number looks as a `Label` of the same role does."""

    number: str
    text: str


def footprint(item: Item) -> BaseGeometry:
    """The ground that an item takes up, leaving out its ink and its words."""
    match item:
        case Region(shape=shape) | Stroke(shape=shape) | Token(shape=shape) | Note(about=shape):
            return shape
        case Route(points=points) if len(set(points)) > 1:
            return shapely.LineString(points)
        case Route(points=points) | Label(spots=points):
            return shapely.MultiPoint(points)
        case Measure() if item.start != item.end:
            return shapely.LineString([item.start, item.end])
        case Measure(start=at) | Symbol(at=at):
            return shapely.Point(at)
    return shapely.GeometryCollection()
