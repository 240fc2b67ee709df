"""What was on a level of a hex, once painting or erasing has taken that level away."""

import contextlib
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from clixdraw.errors import BoardError
from clixdraw.games.heroscape.map import Map
from clixdraw.geometry.hex import Space
from clixdraw.parsing.document import without
from clixdraw.record import Record
from clixdraw.web import written
from clixdraw.web.edits.asked import all_asked
from clixdraw.web.edits.base import Edit, EditedBoard
from clixdraw.web.edits.figures import SetFigure
from clixdraw.web.edits.mentions import mark_slots, question_slots
from clixdraw.web.written import Json
from clixdraw.wording import listed

_AT_A_LEVEL = re.compile(r"\b[a-z]+\d+ ?@ ?\d+", re.IGNORECASE)


class _Ground(Record):
    """One panel's map, or the board's, before and after the edit."""

    before: Map
    after: Map
    editing: EditedBoard
    moved: dict[tuple[int, int], set[str]]
    """Whatever has been moved, by its old level and its new."""

    def followed(self, value: Any, who: str) -> Any:
        """A value, with each level that has gone changed for the next that its hex has."""
        if isinstance(value, list):
            return [self.followed(item, who) for item in value]
        if not isinstance(value, str):
            return value
        return _AT_A_LEVEL.sub(lambda found: self._next_place(found[0], who), value)

    def _next_place(self, name: str, who: str) -> str:
        try:
            [old] = self.editing.notation.places(name)
        except ValueError:
            return name
        has_gone = self.before.surfaces(old) and not self.after.surfaces(old)
        spaces = self.after.spaces(old.hex) if has_gone else []
        if not spaces:
            return name
        new: Space = max((it for it in spaces if it.level < old.level), default=spaces[0])
        self.moved[old.level, new.level].add(who)
        return self.after.name(new)


def follow_the_ground(edit: Edit, editing: EditedBoard, text_before: str) -> None:
    """A figure whose bridge is erased is put down, and so is a glyph, a mark or an aim."""
    if editing.game.name != "heroscape" or not _AT_A_LEVEL.search(text_before):
        return
    moved: dict[tuple[int, int], set[str]] = defaultdict(set)
    with contextlib.suppress(BoardError):
        before = _maps_of(editing.reader.draft(text_before).value, editing)
        after = _maps_of(editing.board, editing)
        for holder, old, new in zip((editing.board, *editing.panels), before, after, strict=False):
            ground = _Ground(old, new, editing, moved)
            for keys, key, who in _places_in(holder, editing):
                keys[key] = ground.followed(keys[key], who)
            if edit.only_here and holder is edit.holder(editing) and not editing.follows(holder):
                _move_the_boards_figures(edit, ground)
    for (gone, level), names in moved.items():
        who = f"{listed(sorted(names))} {'are' if len(names) > 1 else 'is'}"
        editing.losses.append(f"level {gone} has gone, so {who} now on level {level}")


def _move_the_boards_figures(edit: Edit, ground: _Ground) -> None:
    """For the one panel whose ground has changed."""
    editing = ground.editing
    for name, entry in written.figure_entries(editing.board):
        if written.get(written.figure_entry(edit.holder(editing), name), "at") is not None:
            continue
        at = ground.followed(written.get(entry, "at"), name)
        if at != written.get(entry, "at"):
            SetFigure(do="figure", name=name, keys={"at": at}, **edit.scope).apply(editing)


def _places_in(holder: Json, editing: EditedBoard) -> Iterator[tuple[Json, str, str]]:
    """The keys of a board or a panel that may give a level, each with what a player calls it."""
    for name, entry in written.figure_entries(holder):
        if written.get(entry, "at") is not None:
            yield entry, written.spelling(entry, "at"), name
    glyphs = written.get(written.get(holder, "map"), "glyphs")
    if isinstance(glyphs, dict):
        yield from ((glyphs, name, f"the glyph {name}") for name in glyphs)
    for mark in written.items(holder, "marks"):
        yield from ((slot.holder, slot.key, "a mark") for slot in mark_slots(mark, editing))
    for asked in all_asked(editing):
        if asked.panel is holder:
            for slot in question_slots(asked, editing):
                yield slot.holder, slot.key, f"the place in {asked.words}"


def _maps_of(board: Json, editing: EditedBoard) -> list[Any]:
    """The board's and then each panel's, with nothing on them that could be at fault."""

    def bare(holder: Json) -> Json:
        map = written.get(holder, "map")
        return {"map": without(map, "glyphs") if isinstance(map, dict) else map}

    panels = written.items(board, "panels")
    chain = [bare(panel) | {"after": written.get(panel, "after")} for panel in panels]
    keys = bare(board) | {"from": written.get(board, "from"), "panels": [{}, *chain]}
    return [panel.position.map for panel in editing.load(keys).panels]
