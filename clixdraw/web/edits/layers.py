"""One `map` object of a board, and what each brush has painted in it."""

import contextlib
import copy
from collections.abc import Iterator
from typing import Any

from shapely.geometry.base import BaseGeometry

from clixdraw.geometry.circles import polygon
from clixdraw.parsing.document import is_ignored, uncommented, without
from clixdraw.record import Record
from clixdraw.web import written
from clixdraw.web.brushes import Brush, LaidOn, Layout, brushes
from clixdraw.web.edits.base import EditedBoard
from clixdraw.web.edits.patch import Patch
from clixdraw.web.written import Json
from clixdraw.wording import fold


class Layer(Record):
    holder: Json
    """The board or the panel whose map this is."""
    map: Json
    editing: EditedBoard
    before: Json
    """The map as it was when it was opened."""
    as_written: Any
    """What the holder had for a map: an object, a file's name or nothing."""

    @classmethod
    def open(cls, holder: Json, editing: EditedBoard) -> "Layer":
        """A map in a file of its own stays there, and the changes are laid over it."""
        named = written.get(holder, "map")
        map = written.open_object(holder, "map")
        if isinstance(named, str):
            map["from"] = named
        return cls(holder, map, editing, copy.deepcopy(map), named)

    def close(self) -> None:
        """Take out whatever the edit left empty."""
        _prune(self.map, self.before)
        if self.map == self.before:
            written.put(self.holder, "map", self.as_written)
        elif not self.map:
            written.put(self.holder, "map", None)

    @property
    def is_over_another(self) -> bool:
        has_base = any(written.get(holder, "from") for holder in (self.holder, self.map))
        return has_base or self.holder is not self.editing.board

    @property
    def clearing(self) -> Patch:
        return Patch(self.map, self._spelling("clear"), self.editing)

    def open_patch(self, brush: Brush, options: Json) -> Patch:
        """Where a stroke of the brush is to be written."""
        keys = self.editing.game.map_keys
        if brush.group:
            group = written.open_object(self.map, brush.group, keys)
            return Patch(group, written.spelling(group, brush.key), self.editing)
        if brush.layout is Layout.KEYED:
            named, name = written.open_object(self.map, brush.key, keys), str(options.get("name"))
            return Patch(
                named, next((k for k in named if fold(k) == fold(name)), name), self.editing
            )
        if brush.layout is Layout.LISTED:
            for patch in self.patches(brush):
                if uncommented(without(patch.holder, "at")) == uncommented(options):
                    return patch
            entry = dict(options)
            written.open_list(self.map, brush.key, keys).append(entry)
            return Patch(entry, "at", self.editing)
        return Patch(self.map, self._spelling(brush.key), self.editing)

    def patches(self, brush: Brush) -> list[Patch]:
        """All that the brush has painted here."""
        keys = self.editing.game.map_keys
        if brush.layout is Layout.LISTED:
            entries = [e for e in written.items(self.map, brush.key, keys) if isinstance(e, dict)]
            return [Patch(entry, written.spelling(entry, "at"), self.editing) for entry in entries]
        if brush.layout is Layout.PLAIN and not brush.group:
            return [Patch(self.map, self._spelling(brush.key), self.editing)]
        inner = written.get(self.map, brush.group or brush.key, keys)
        if not isinstance(inner, dict):
            return []
        names = [written.spelling(inner, brush.key)] if brush.group else list(inner)
        return [Patch(inner, name, self.editing) for name in names if not is_ignored(name)]

    def all_patches(self) -> Iterator[tuple[Brush, Patch]]:
        for brush in brushes(self.editing.game).values():
            if brush.on is not LaidOn.SHAPES:
                yield from ((brush, patch) for patch in self.patches(brush))

    def replaced_by(self, brush: Brush) -> Iterator[Patch]:
        """What a stroke of the brush replaces."""
        if not brush.is_ground:
            yield from self.patches(brush)
            return
        for other in brushes(self.editing.game).values():
            if other.is_ground and other.on is brush.on:
                yield from self.patches(other)
        if not self.is_over_another:
            yield self.clearing  # with nothing under it to wipe, `clear` is one more terrain

    def shapes(self, brush: Brush) -> list[Any]:
        found = written.items(self.map, brush.key, self.editing.game.map_keys)
        is_one_outline = bool(found) and _is_point(found[0])
        return [found] if is_one_outline else found

    def set_shapes(self, brush: Brush, shapes: list[Any]) -> None:
        written.put(self.map, brush.key, shapes or None, self.editing.game.map_keys)

    def remove_shape(self, brush: Brush, shape: Any) -> None:
        self.set_shapes(brush, [other for other in self.shapes(brush) if other is not shape])

    def outline(self, shape: Any) -> BaseGeometry | None:
        """None if the shape is at fault."""
        with contextlib.suppress(ValueError):
            return polygon(self.editing.notation.shape(shape, may_be_line=True))
        return None

    def _spelling(self, key: str) -> str:
        return written.spelling(self.map, key, self.editing.game.map_keys)


def _is_point(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 2 and not isinstance(value[0], list)


def _prune(holder: Json, before: Any) -> None:
    """An empty value that the author wrote stays: in a panel, it takes an area away."""
    for key, value in list(holder.items()):
        old = before.get(key) if isinstance(before, dict) else None
        if value == old:
            continue
        if isinstance(value, dict):
            is_empty = written.get(value, "at") == ""
            _prune(value, old)
            is_empty = is_empty or not value
        elif isinstance(value, list):
            value[:] = [entry for entry in value if written.get(entry, "at") != ""]
            is_empty = not value
        else:
            is_empty = value == ""
        if is_empty:
            del holder[key]
