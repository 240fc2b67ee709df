"""The eraser. Of all that it touches, it takes only what lies highest."""

from collections.abc import Iterator
from typing import Any, Literal

import shapely
from pydantic import Field
from shapely.geometry.base import BaseGeometry

from clixdraw.errors import ClixdrawError
from clixdraw.geometry.square import SquareGrid
from clixdraw.loading.maps import laid_over
from clixdraw.record import Record, replace
from clixdraw.web import written
from clixdraw.web.brushes import Brush, LaidOn, Layout, brushes
from clixdraw.web.edits.base import EditedBoard
from clixdraw.web.edits.figures import RemoveFigure
from clixdraw.web.edits.layers import Layer
from clixdraw.web.edits.losses import Losses
from clixdraw.web.edits.patch import Patch, Places, among
from clixdraw.web.edits.terrain import MapEdit
from clixdraw.web.written import Json

_NEAR = 0.3
"""How many inches from a shape a tap may land, and still erase it."""
_GROUND = "ground"
_FROM_THE_TOP = (
    *("ladders", "stairs", "low_walls"),
    *("markers.barrier", "markers.smoke", "pieces", "markers.debris"),
    *("markers.heavy_object", "markers.object", "glyphs", "obstacles", "decks"),
    *("exits", "starts", "special", _GROUND, "elevated", "indoor", "levels", "tiles"),
)
"""The brushes of every game. One that is not listed lies with the ground."""
_PAINTED_OVER = ("markers.barrier", "markers.smoke", "markers.debris")
_OUTLASTS_CLEAR = ("exits", "starts", "indoor", "tiles")
_CLEAR = Brush("clear", "", "", LaidOn.PLACES)


class _Laid(Record, eq=False):
    """What one patch has under the eraser."""

    layer: Layer
    brush: Brush
    patch: Patch
    places: Places

    @property
    def options(self) -> Json:
        if self.brush.layout is Layout.LISTED:
            return {key: it for key, it in self.patch.holder.items() if key != self.patch.key}
        return {"name": self.patch.key}


class Erase(MapEdit):
    """Erase at some places and edges or, on a table, at some points."""

    do: Literal["erase"]
    places: str = ""
    edges: str = ""
    """With one place, the nearest comes first."""
    points: list[tuple[float, float]] = Field(default_factory=list)
    figure: str | None = None
    """The figure on that place, which goes unless a wall does."""

    def apply(self, editing: EditedBoard) -> None:
        stack = _Stack(self, editing)
        if self.points:
            stack.erase_shapes(shapely.MultiPoint(self.points))
        elif not any(stack.erase(edges) for edges in self.edge_choices(editing)):
            if self.figure:
                scope: Json = {"panel": self.panel, "only_here": self.only_here}
                RemoveFigure(do="remove-figure", name=self.figure, **scope).apply(editing)
            else:
                stack.erase(self.read(editing, self.places))
        for layer in stack.own:
            layer.close()

    def edge_choices(self, editing: EditedBoard) -> list[Places]:
        is_tap = len(self.places.split()) == 1
        return [self.read(editing, it) for it in (self.edges.split() if is_tap else [self.edges])]


class _Stack:
    """The maps that make up the one on show, from the top down."""

    def __init__(self, edit: Erase, editing: EditedBoard) -> None:
        self.editing = editing
        self.own: list[Layer] = []
        """Those that the edit may change."""
        self.beneath: list[Layer] = []
        holder = edit.holder(editing)
        self.is_for_a_panel = holder is not editing.board
        self.may_have_unwritten = edit.only_here and editing.follows(holder)
        """An earlier panel's action may have left markers, or broken walls."""
        start: Json = {"from": written.get(editing.board, "from")}
        for each in editing.built_on(edit.panel):
            if each is not holder and written.get(each, "map") is None:
                continue
            is_own = each is holder or not edit.only_here
            layer = Layer.open(each if is_own else {"map": written.get(each, "map")}, editing)
            (self.own if is_own else self.beneath).append(layer)
            if file := written.get(layer.map, "from"):
                start = {"map": file}
                break
        if any(start.values()):
            self.beneath += _maps_of(start, editing)

    def erase(self, places: Places) -> bool:
        """Whether anything was there."""
        found = list(self.showing(places))
        if not found:
            if self.may_have_unwritten and not any("|" in str(place) for place in places):
                self.own[-1].clearing.add(places)
            return False
        top = min(_depth(laid.brush) for laid in found)
        left = set(places)
        for laid in sorted(found, key=lambda it: -_level(it)):
            if _depth(laid.brush) == top and (here := among(laid.places, left)):
                self.take_off(replace(laid, places=here), [it for it in found if it is not laid])
                left = {it for it in left if not among(here, {it})}
        return True

    def showing(self, places: Places) -> Iterator[_Laid]:
        """From the top map down, less whatever a higher one has wiped or painted over."""
        above: list[_Laid] = []
        for layer in (*self.own, *self.beneath):
            here = []
            for brush, patch in reversed(list(layer.all_patches())):
                hidden = {it for laid in above for it in laid.places if _hides(laid, brush)}
                if held := among(patch.read(), places) - hidden:
                    here.append(_Laid(layer, brush, patch, held))
            yield from here
            above += here
            if layer.clearing.read():
                cleared = among(layer.clearing.read(), places)
                above.append(_Laid(layer, _CLEAR, layer.clearing, cleared))

    def take_off(self, laid: _Laid, others: list[_Laid]) -> None:
        is_one_piece = laid.brush.key == "pieces"
        losses = Losses(self.editing) if is_one_piece else None
        if any(laid.layer is layer for layer in self.own):
            laid.patch.remove(laid.patch.read() if is_one_piece else laid.places)
        else:
            self.wipe_and_lay_again(laid, others)
        if losses:
            laid.layer.close()
            losses.take_what_is_now_at_fault()
            losses.tell(f"erasing {written.get(laid.patch.holder, 'name')} also")

    def wipe_and_lay_again(self, laid: _Laid, others: list[_Laid]) -> None:
        """A map beneath stays as it is. `clear` wipes a place whole, so the rest is put back."""
        if not _is_wiped(laid.brush, self.editing):
            raise ClixdrawError(self.refusal(laid.brush))
        layer, wiped = self.own[-1], laid.places
        layer.clearing.add(wiped)
        for other in reversed(others):
            is_beneath = any(other.layer is it for it in self.beneath)
            here = among(other.places, wiped)
            if is_beneath and here and _is_wiped(other.brush, self.editing):
                whole = other.patch.read() if other.brush.key == "pieces" else here
                layer.open_patch(other.brush, other.options).add(whole)

    def refusal(self, brush: Brush) -> str:
        if brush.key == "levels":
            return "this level is in the map beneath. Paint level 1 over it instead"
        if self.is_for_a_panel:
            return f"“{brush.label}” cannot be erased for one panel. Erase it for every panel"
        return f"“{brush.label}” is in the file that this map comes from. Take it out there"

    def erase_shapes(self, stroke: BaseGeometry) -> None:
        """A shape that the stroke is on comes before one that it is near, but a wall is thin."""
        met = []
        for layer in (*self.own, *self.beneath):
            for brush in brushes(self.editing.game).values():
                for shape in reversed(layer.shapes(brush)):
                    outline = layer.outline(shape)
                    if outline and (away := outline.distance(stroke)) <= _NEAR:
                        rank = away > 0 and not brush.draws_lines, _depth(brush)
                        met.append((rank, layer, brush, shape))
        top = [it for it in met if it[0] == min(rank for rank, *_ in met)]
        for _, layer, brush, shape in top[:1] if stroke.convex_hull.length < _NEAR else top:
            if not any(layer is it for it in self.own):
                raise ClixdrawError(self.refusal(brush))
            layer.remove_shape(brush, shape)


def _maps_of(keys: Json, editing: EditedBoard) -> Iterator[Layer]:
    """Those in a file that a board names, from the top down."""
    map: Any = {}
    for layer in editing.load(keys).layers:
        map = laid_over(map, layer.map)
    while map:
        yield Layer.open({"map": map}, editing)
        map = map.get("from")


def _depth(brush: Brush) -> int:
    return _FROM_THE_TOP.index(brush.name if brush.name in _FROM_THE_TOP else _GROUND)


def _level(laid: _Laid) -> int:
    """Of two bridges over a hex, or two levels that it is listed under, the higher goes first."""
    level = laid.patch.key if laid.brush.key == "levels" else written.get(laid.options, "level")
    return int(str(level)) if str(level).isdecimal() else 0


def _hides(upper: _Laid, lower: Brush) -> bool:
    if upper.brush is _CLEAR:
        return _is_wiped(lower, upper.layer.editing)
    if upper.brush is lower:
        return lower.layout is not Layout.LISTED
    return upper.brush.is_ground and (lower.is_ground or lower.name in _PAINTED_OVER)


def _is_wiped(brush: Brush, editing: EditedBoard) -> bool:
    """Whether `clear` takes it off a map beneath."""
    if brush.key == "levels":
        return not isinstance(editing.notation.grid, SquareGrid)
    return brush.key not in _OUTLASTS_CLEAR
