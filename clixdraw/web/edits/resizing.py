"""Changes to the size of the map."""

import contextlib
from typing import Any, Literal

import shapely
from pydantic import Field

from clixdraw import limits
from clixdraw.errors import ClixdrawError
from clixdraw.geometry.cells import Cell, Edge, Grid, spoken
from clixdraw.loading.editions import find_edition
from clixdraw.parsing.document import fold_key
from clixdraw.web import written
from clixdraw.web.brushes import brushes
from clixdraw.web.edits.base import EditedBoard
from clixdraw.web.edits.layers import Layer
from clixdraw.web.edits.losses import Losses, mark_words
from clixdraw.web.edits.patch import Patch, Places, read_places
from clixdraw.web.edits.terrain import MapEdit
from clixdraw.web.partial_board import in_panel
from clixdraw.web.written import Json

_CUTS_ANOTHER_MAP = (
    "that size would cut into the map that this one starts from. Crop the picture instead"
)


class Resize(MapEdit):
    """Change the map's size, and take off whatever no longer lies on it."""

    do: Literal["resize"]
    across: float = Field(gt=0, le=limits.MAP_SIDE)
    down: float = Field(gt=0, le=limits.MAP_SIDE)

    def apply(self, editing: EditedBoard) -> None:
        losses, holder = Losses(editing), self.holder(editing)
        _write_size(f"{self.across:g}x{self.down:g}", holder, editing)
        for each in editing.changed_by(holder):
            map = written.get(each, "map")
            has_own_size = isinstance(map, str) or any(
                written.get(map, k) for k in ("size", "from")
            )
            if each is holder or not has_own_size:
                self.cut(each, editing, losses)
        for fault in losses.take_what_is_now_at_fault(may_set_aside=True):
            if [fold_key(str(step)) for step in in_panel(fault.keys)[1]] == ["map", "size"]:
                is_cut = "cuts off" in fault.message
                raise ClixdrawError(_CUTS_ANOTHER_MAP if is_cut else fault.message)
        losses.tell("making the map smaller")

    def cut(self, holder: Json, editing: EditedBoard, losses: Losses) -> None:
        layer, where = Layer.open(holder, editing), editing.where(holder)
        if isinstance(editing.game.surface(1, 1), Grid):
            self.cut_places(layer, losses, where)
            self.cut_marks(holder, editing, losses)
        else:
            self.cut_shapes(layer, losses, where)
        layer.close()

    def cut_places(self, layer: Layer, losses: Losses, where: str) -> None:
        layer.clearing.remove(self.off_the_map(layer.clearing.read()))
        for brush, patch in layer.all_patches():
            is_everywhere = patch.holder.get(patch.key) is True
            if not is_everywhere and (off := self.off_the_map(patch.read())):
                patch.remove(off)
                losses.add(f"{brush.label.lower()} {_place_words(off)}{where}")
            if brush.key == "pieces":
                stairs = Patch(
                    patch.holder, written.spelling(patch.holder, "stairs"), layer.editing
                )
                stairs.remove(self.off_the_map(stairs.read()))

    def cut_marks(self, holder: Json, editing: EditedBoard, losses: Losses) -> None:
        """One that covers several places keeps those that are left."""
        for mark in written.items(holder, "marks"):
            for kind in ("shade", "ring", "cross", "tick"):
                with contextlib.suppress(ValueError):
                    held = read_places(written.get(mark, kind), editing)
                    if (off := self.off_the_map(held)) and off != held:
                        Patch(mark, written.spelling(mark, kind), editing).remove(off)
                        losses.add(f"part of {mark_words(mark)}{editing.where(holder)}")

    def cut_shapes(self, layer: Layer, losses: Losses, where: str) -> None:
        editing = layer.editing
        table: Any = editing.game.surface(self.across, self.down)
        for brush in brushes(editing.game).values():
            for shape in list(layer.shapes(brush)):
                outline = layer.outline(shape)
                if outline and not shapely.intersection(outline, table.top).area:
                    layer.remove_shape(brush, shape)
                    losses.add(f"the {brush.label.lower()} beyond the new edge{where}")

    def off_the_map(self, places: Places) -> Places:
        grid = Grid(int(self.across), int(self.down))
        return {place for place in places if any(cell not in grid for cell in _cells(place))}


def keep_size(edition: Any, editing: EditedBoard) -> None:
    """A map that states no size has its edition's, and must not change with the edition."""
    board, game = editing.board, editing.game
    map = written.get(board, "map")
    stated = (written.get(board, "from"), written.get(map, "from"), written.get(map, "size"))
    if isinstance(map, str) or any(stated):
        return
    with contextlib.suppress(ValueError):
        old, new = (
            game.default_size(find_edition(game, name or game.format_1_edition).edition)
            for name in (written.get(board, "rules"), edition)
        )
        if old != new:
            _write_size(old, board, editing)
            editing.losses.append(f"the map stays {old}, though maps of this edition are {new}")


def _write_size(size: str, holder: Json, editing: EditedBoard) -> None:
    layer = Layer.open(holder, editing)
    written.put_before(layer.map, "size", size, list(layer.map))


def _cells(place: Cell | Edge) -> list[Cell]:
    return list(place) if isinstance(place, Edge) else [Cell(*place[:2])]


def _place_words(places: Places) -> str:
    word = "by" if any(isinstance(place, Edge) for place in places) else "on"
    return f"{word} {spoken({cell for place in places for cell in _cells(place)}, most=2)}"
