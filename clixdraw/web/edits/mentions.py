"""The values of a board that mean a figure. The models that read the board say which they are."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import Any

from clixdraw.games.question import Fact
from clixdraw.loading.marks import MarkKeys
from clixdraw.parsing.document import fold_key, is_ignored
from clixdraw.record import Record
from clixdraw.web import written
from clixdraw.web.edits.asked import Asked, fields_of
from clixdraw.web.edits.base import EditedBoard
from clixdraw.web.written import Json
from clixdraw.wording import fold

_NO_NAME = "\0"


class Form(Enum):
    """How a value holds names."""

    NAMES = auto()
    """One or several, perhaps among places."""
    KEYS = auto()
    """The same, or as the keys of an object."""
    STOPS = auto()
    """Among the places that an arrow joins, with only spaces between them."""
    PLACE = auto()
    """Only as the figure that a place is `touching`."""


class Slot(Record):
    """One key that may name figures."""

    holder: Json
    key: str
    form: Form
    editing: EditedBoard

    def names(self, name: str) -> bool:
        return bool(self.with_name_changed(name, _NO_NAME) != self.holder[self.key])

    def with_name_changed(self, name: str, to: str | None) -> Any:
        """With no `to`, the name is taken out. None if that leaves nothing."""
        value = self.holder[self.key]
        if self.form is Form.STOPS and isinstance(value, str) and to:
            return _in_stops(value, name, to, self.editing.figure_names)
        return _changed(value, self.form, name, to)


def _changed(value: Any, form: Form, name: str, to: str | None) -> Any:
    if isinstance(value, list):
        items = [_changed(item, form, name, to) for item in value]
        if items == value:
            return value
        return [item for item in items if item is not None] or None
    if isinstance(value, dict):
        return _in_keys(value, name, to) if form is Form.KEYS else _in_place(value, name, to)
    if form is Form.PLACE or not isinstance(value, str | int):
        return value
    return to if fold(str(value)) == fold(name) else _between_commas(value, name, to)


def _between_commas(value: str | int, name: str, to: str | None) -> Any:
    parts = written.words(value)
    if fold(name) not in map(fold, parts):
        return value
    changed = [to if fold(part) == fold(name) else part for part in parts]
    return written.words_like(value, [part for part in changed if part]) or None


def _in_keys(value: Json, name: str, to: str | None) -> Json | None:
    changed = {}
    for key, entry in value.items():
        if is_ignored(key):
            changed[key] = entry
        elif new_key := to if fold(key) == fold(name) else key:
            changed[new_key] = _changed(entry, Form.PLACE, name, to)
    is_emptied = changed != value and all(map(is_ignored, changed))
    return None if is_emptied else changed


def _in_place(value: Json, name: str, to: str | None) -> Json | None:
    key = written.spelling(value, "touching")
    if key not in value or fold(str(value[key])) != fold(name):
        return value
    return value | {key: to} if to else None


def _in_stops(text: str, name: str, to: str, others: Iterable[str]) -> str:
    """The longest name is tried first, so that Blue is not found in Blue 2."""
    names = "|".join(map(re.escape, sorted({name, *others}, key=len, reverse=True)))
    return re.sub(
        rf"(?<!\w)(?:{names})(?!\w)",
        lambda found: to if fold(found[0]) == fold(name) else found[0],
        text,
        flags=re.IGNORECASE,
    )


def every_slot(editing: EditedBoard, questions: Iterable[Asked]) -> Iterator[Slot]:
    for holder in (editing.board, *editing.panels):
        for _, entry in written.figure_entries(holder):
            yield from figure_slots(entry, editing)
        for mark in written.items(holder, "marks"):
            yield from mark_slots(mark, editing)
    for asked in questions:
        yield from question_slots(asked, editing)
        yield from expect_slots(asked, editing)


def figure_slots(entry: Json, editing: EditedBoard) -> Iterator[Slot]:
    yield from _slot(entry, "at", Form.PLACE, editing)
    yield from _facing(entry, editing)


def mark_slots(mark: Any, editing: EditedBoard) -> Iterator[Slot]:
    for field in fields_of(MarkKeys, editing.game):
        if "takes" in field:
            form = Form.STOPS if field["key"] in ("arrow", "measure") else Form.NAMES
            yield from _slot(mark, field["key"], form, editing)
    is_ghost = written.get(mark, "ghost") is not None
    yield from _slot(mark, "at", Form.PLACE if is_ghost else Form.NAMES, editing)


def question_slots(asked: Asked, editing: EditedBoard) -> Iterator[Slot]:
    for field in asked.fields:
        key = written.spelling(asked.keys, field["key"], asked.model)
        if field["key"] == "facing":
            yield from _facing(asked.keys, editing)
        elif "figure" in field.get("names", {}).get("takes", ()):
            yield from _slot(asked.keys, key, Form.KEYS, editing)
        elif takes := field.get("takes"):
            form = Form.NAMES if "figure" in takes or "figures" in takes else Form.PLACE
            yield from _slot(asked.keys, key, form, editing)


def expect_slots(asked: Asked, editing: EditedBoard) -> Iterator[Slot]:
    expect = written.get(asked.keys, "expect")
    if asked.parent or not isinstance(expect, dict):
        return
    facts = {fold_key(key): kind for key, kind in editing.game.asks[asked.ask].facts.items()}
    for key, value in list(expect.items()):
        kind = facts.get(fold_key(key))
        if kind is Fact.NAMES or (kind and isinstance(value, dict)):
            yield Slot(expect, key, Form.KEYS, editing)


def _facing(holder: Json, editing: EditedBoard) -> Iterator[Slot]:
    """A facing of "E" is east, even if a figure has that name."""
    for slot in _slot(holder, "facing", Form.NAMES, editing):
        if isinstance(editing.figure_value("facing", holder[slot.key]), str):
            yield slot


def _slot(holder: Any, key: str, form: Form, editing: EditedBoard) -> Iterator[Slot]:
    if written.get(holder, key) is not None:
        yield Slot(holder, written.spelling(holder, key), form, editing)
