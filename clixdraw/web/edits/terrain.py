"""Edits to the map: painting it, and setting its other keys."""

from typing import Any, Literal

from pydantic import Field

from clixdraw.errors import ClixdrawError
from clixdraw.web import written
from clixdraw.web.brushes import Brush, LaidOn, brushes
from clixdraw.web.edits.base import Edit, EditedBoard
from clixdraw.web.edits.layers import Layer
from clixdraw.web.edits.patch import Patch, Places
from clixdraw.web.written import Json
from clixdraw.wording import quoted


class MapEdit(Edit):
    def layer(self, editing: EditedBoard) -> Layer:
        return Layer.open(self.holder(editing), editing)

    def read(self, editing: EditedBoard, text: str) -> Places:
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

    def paint_places(self, layer: Layer, brush: Brush, places: Places) -> None:
        patch = layer.open_patch(brush, self.options)
        if places <= patch.read():
            patch.remove(places)
            return
        for rival in layer.replaced_by(brush):
            if not rival.is_same(patch):
                rival.remove(places)
        patch.add(places)


class SetMapKey(MapEdit):
    do: Literal["set-map"]
    key: str
    value: Any = None

    def apply(self, editing: EditedBoard) -> None:
        layer = self.layer(editing)
        written.put(layer.map, self.key, self.value, editing.game.map_keys)
        layer.close()
