"""Edits to the map: painting, erasing and resizing."""

from typing import Any, Literal

import shapely
from pydantic import Field

from clixdraw import limits
from clixdraw.errors import ClixdrawError
from clixdraw.geometry.cells import Cell, Edge, Grid
from clixdraw.web import written
from clixdraw.web.brushes import Brush, LaidOn, brushes
from clixdraw.web.edits.base import Edit, EditedBoard
from clixdraw.web.edits.layers import Layer, Patch
from clixdraw.web.written import Json
from clixdraw.wording import quoted

_NEAR = 0.3
"""How many inches from a shape a tap may land, and still erase it."""


class MapEdit(Edit):
    def layer(self, editing: EditedBoard) -> Layer:
        return Layer.open(self.holder(editing), editing)

    def read(self, editing: EditedBoard, text: str) -> set[Cell | Edge]:
        return Patch({"at": text}, "at", editing).read()


class Paint(MapEdit):
    """Lay a brush on places, edges or a shape. Painting what is already there takes it off."""

    do: Literal["paint"]
    brush: str
    options: Json = Field(default_factory=dict)
    at: Any

    def apply(self, editing: EditedBoard) -> None:
        brush = brushes(editing.game).get(self.brush)
        if brush is None:
            raise ClixdrawError(f"a {editing.game.title} map has no {quoted(self.brush)} to paint")
        layer = self.layer(editing)
        if brush.on is LaidOn.SHAPES:
            layer.set_shapes(brush, [*layer.shapes(brush), self.at])
        else:
            self.paint_places(layer, brush, self.read(editing, self.at))
        layer.close()

    def paint_places(self, layer: Layer, brush: Brush, places: set[Cell | Edge]) -> None:
        patch = layer.open_patch(brush, self.options)
        if places <= patch.read():
            patch.remove(places)
            return
        for rival in layer.replaced_by(brush):
            if not rival.is_same(patch):
                rival.remove(places)
        patch.add(places)


class Erase(MapEdit):
    """Wipe places and edges or, on a table, the shapes at some points."""

    do: Literal["erase"]
    places: str = ""
    edges: str = ""
    points: list[tuple[float, float]] = Field(default_factory=list)

    def apply(self, editing: EditedBoard) -> None:
        layers = [self.layer(editing)]
        panel = written.panel_of(editing.board, self.panel)
        if not self.only_here and isinstance(written.get(panel, "map"), dict):
            layers.append(Layer.open(panel, editing))
        if self.points:
            self.erase_shapes(layers)
        else:
            self.erase_places(
                layers, self.read(editing, self.places), self.read(editing, self.edges)
            )
        for layer in layers:
            layer.close()

    def erase_places(
        self, layers: list[Layer], places: set[Cell | Edge], edges: set[Cell | Edge]
    ) -> None:
        patches = [patch for layer in layers for patch in layer.all_patches()]
        is_tap_on_wall = len(places) == 1 and any(edges & patch.read() for patch in patches)
        wiped = edges if is_tap_on_wall else places | edges
        for patch in patches:
            patch.remove(wiped)
        if layers[0].is_over_another:
            layers[0].clearing.add(wiped)

    def erase_shapes(self, layers: list[Layer]) -> None:
        stroke = shapely.MultiPoint(self.points).buffer(_NEAR)
        for layer in layers:
            layer.remove_shapes(stroke)


class Resize(MapEdit):
    """Change the map's size, and take off the terrain that no longer lies on it."""

    do: Literal["resize"]
    across: float = Field(gt=0, le=limits.MAP_SIDE)
    down: float = Field(gt=0, le=limits.MAP_SIDE)

    def apply(self, editing: EditedBoard) -> None:
        layer = self.layer(editing)
        size = {written.spelling(layer.map, "size"): f"{self.across:g}x{self.down:g}"}
        others = dict(layer.map) if size.keys() <= layer.map.keys() else size | layer.map
        layer.map.clear()
        layer.map.update(others | size)
        grid = Grid(int(self.across), int(self.down))
        for patch in layer.all_patches():
            patch.remove({place for place in patch.read() if not _is_on(place, grid)})
        layer.close()


def _is_on(place: Cell | Edge, grid: Grid) -> bool:
    cells = place if isinstance(place, Edge) else [place]
    return all(cell in grid for cell in cells)


class SetMapKey(MapEdit):
    do: Literal["set-map"]
    key: str
    value: Any = None

    def apply(self, editing: EditedBoard) -> None:
        layer = self.layer(editing)
        written.put(layer.map, self.key, self.value, editing.game.map_keys)
        layer.close()
