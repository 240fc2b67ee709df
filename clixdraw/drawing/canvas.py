"""One view of a board while it is being drawn: its scale, its layers and its free room."""

from collections.abc import Iterable
from functools import cached_property

from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import Item
from clixdraw.drawing.free_space import FreeSpace
from clixdraw.drawing.pen import Pen
from clixdraw.drawing.scene import Group, Part, Shape
from clixdraw.drawing.viewport import Viewport
from clixdraw.geometry.surface import XY, Box
from clixdraw.record import MutableRecord, Record, field, replace

_ORDER = (
    "floor",
    "faint",
    "spotlight",
    "ground",
    "terrain",
    "grid",
    "zone",
    "answer",
    "frame",
    "edge",
    "ghosts",
    "figures",
    "top",
    "leaders",
    "chips",
    "signs",
    "plates",
    "arrowheads",
    "names",
    "tags",
    "words",
)


class Seen(Record):
    """An item that is in view. A figure has the short name that was written on it, if any."""

    item: Item
    short_name: str = ""


class Canvas(MutableRecord):
    pen: Pen
    viewport: Viewport
    on_art: bool = False
    seen: list[Seen] = field(default_factory=list)
    spilled: list[str] = field(default_factory=list)
    """Words that found no room, to go below the board."""
    signs: list[Box] = field(default_factory=list)
    """The middle of each that the legend explains, which a name must not hide."""
    arrowheads: list[Box] = field(default_factory=list)
    _layers: dict[str, list[Part]] = field(default_factory=lambda: {name: [] for name in _ORDER})

    @cached_property
    def frame(self) -> Box:
        return self.viewport.box

    @cached_property
    def breaks(self) -> list[Box]:
        return self.viewport.breaks

    @cached_property
    def clip(self) -> BaseGeometry:
        """The frame, less its folds."""
        clip: BaseGeometry = self.frame.shape
        for band in self.breaks:
            clip -= band.shape
        return clip

    @cached_property
    def clip_with_edges(self) -> BaseGeometry:
        """A hair larger than `clip`, for lines that run along its border."""
        return self.clip.buffer(0.01, join_style="mitre")

    @cached_property
    def inside(self) -> BaseGeometry:
        """A little smaller than `clip`: what only touches the border is not in view."""
        return self.clip.buffer(-0.5, join_style="mitre")

    @cached_property
    def space(self) -> FreeSpace:
        return FreeSpace(self.frame, self.pen.searches)

    def point(self, at: XY) -> XY:
        return self.viewport.pixel(at)

    def shape(self, shape: BaseGeometry) -> BaseGeometry:
        return self.viewport.shape(shape)

    def shows(self, at: XY) -> bool:
        if any(band.top < at[1] < band.bottom for band in self.breaks):
            return False
        return self.frame.grown(0.01).holds(Box(*at, *at))

    def hides_arrowhead(self, box: Box) -> bool:
        return any(map(box.overlaps, self.arrowheads))

    def add(self, layer: str, parts: Iterable[Part], step: int = 0) -> None:
        for part in parts:
            if isinstance(part, Shape) and not part.path:
                continue
            self._layers[layer].append(replace(part, step=step) if step else part)

    def list_in_legend(self, item: Item, short_name: str = "") -> None:
        self.seen.append(Seen(item, short_name))

    @property
    def parts(self) -> list[Part]:
        return [Group(parts, name=name) for name, parts in self._layers.items() if parts]
