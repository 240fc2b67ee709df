"""What an edit must take away besides its own object: the least that leaves the board sound."""

import json
import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from clixdraw.errors import BoardError, Fault
from clixdraw.loading.marks import KINDS
from clixdraw.parsing.document import fold_key, is_ignored
from clixdraw.parsing.syntax import Path
from clixdraw.web import written
from clixdraw.web.edits.asked import Asked, all_asked
from clixdraw.web.edits.base import EditedBoard
from clixdraw.web.partial_board import in_panel
from clixdraw.web.questions import drop_question
from clixdraw.web.reader import NAME
from clixdraw.web.written import Json
from clixdraw.wording import listed

_MOST_NAMED = 6


class Losses:
    """To be made before the edit changes anything."""

    def __init__(self, editing: EditedBoard) -> None:
        self.editing = editing
        self.text_before = json.dumps(editing.board)
        self.questions = list(all_asked(editing))
        """Those that are still there."""
        self.taken: dict[tuple[Asked | None, Hashable], str] = {}
        """The words for each loss, under the question that it is a part of, if any."""

    def tell(self, cause: str) -> None:
        if self.taken:
            things = listed(_by_panel(self.taken.values()), most=_MOST_NAMED)
            self.editing.losses.append(f"{cause} took away {things}")

    def add(self, words: str, within: Asked | None = None) -> None:
        self.taken[within, words] = words

    def take_question(self, asked: Asked) -> None:
        if asked not in self.questions:
            return
        self.questions = [it for it in self.questions if not it.is_within(asked)]
        for key in [key for key in self.taken if key[0] and key[0].is_within(asked)]:
            del self.taken[key]
        self.add(asked.words, asked)
        if asked.parent is None:
            drop_question(asked.keys)
        elif not written.remove(asked.parent.keys, asked.listed_under, asked.keys):
            self._after_emptying(asked.parent, asked.listed_under)

    def _after_emptying(self, asked: Asked, key: str) -> None:
        if any(field["key"] == key and field["required"] for field in asked.fields):
            self.take_question(asked)

    def take_key(self, asked: Asked, key: str, words: str = "") -> None:
        """The question or the action goes too, if it means nothing without that key."""
        field = asked.field(key)
        if asked not in self.questions or field is None:
            return
        is_aim = asked.parent and field["key"] == "target"
        only_aims = is_aim and not (asked.get("to") or asked.get("path"))
        if field["required"] or field["key"] == "figure" or only_aims:
            self.take_question(asked)
        else:
            del asked.keys[key]
            self.add(words or f"“{field['label']}” in {asked.words}", asked)

    def take_mark(self, holder: Json, mark: Json) -> None:
        written.remove(holder, "marks", mark)
        self.taken[None, id(mark)] = mark_words(mark) + self.editing.where(holder)

    def take_belief(self, panel: Json, fact: str | None) -> None:
        """One fact of an `expect`, or all of it."""
        expect = written.get(panel, "expect")
        if fact and isinstance(expect, dict):
            expect.pop(fact, None)
        if not fact or not isinstance(expect, dict) or all(map(is_ignored, expect)):
            written.put(panel, "expect", None)
        self.add_belief(panel)

    def add_belief(self, panel: Json) -> None:
        asked = next((it for it in self.questions if it.keys is panel), None)
        self.add(f"an expected answer{self.editing.where(panel)}", asked)

    def take_what_is_now_at_fault(self, *, may_set_aside: bool = False) -> list[Fault]:
        """Returns the new faults that this does not mend."""
        while True:
            faults = [it for it in self._faults() if it.file == NAME and self._is_new(it)]
            before = json.dumps(self.editing.board)
            # Every path is followed first, since taking one thing out renumbers the rest.
            for holder, steps, values in [self._follow(fault) for fault in faults]:
                if steps and fold_key(str(steps[0])) == "figures":
                    if may_set_aside:
                        self._set_aside(holder, steps, values)
                else:
                    self._take(holder, steps, values)
            if json.dumps(self.editing.board) == before:
                return faults

    def _faults(self) -> Sequence[Fault]:
        """A question that has lost a part may no longer have the answer that is expected."""
        changed = [asked.panel for asked, _ in self.taken if asked]
        try:
            board = self.editing.reader.load(json.dumps(self.editing.board))
            return [
                fault
                for panel, keys in zip(board.panels, self.editing.panels, strict=False)
                if written.get(keys, "expect") and any(keys is it for it in changed)
                for fault in panel.unmet()
            ]
        except BoardError as error:
            return error.faults

    @cached_property
    def _faults_before(self) -> Sequence[Fault]:
        try:
            self.editing.reader.load(self.text_before)
        except BoardError as error:
            return error.faults
        return ()

    def _is_new(self, fault: Fault) -> bool:
        """A fault in a panel may have been hidden until now by one that comes before it."""
        panel, _ = in_panel(fault.keys)
        for old in self._faults_before:
            old_panel, _ = in_panel(old.keys)
            may_have_hidden = panel is not None and (old_panel is None or old_panel <= panel)
            if may_have_hidden or old.message == fault.message or old.keys == fault.keys:
                return False
        return True

    def _follow(self, fault: Fault) -> tuple[Json, Path, list[Any]]:
        """The board or panel that a fault is in, the steps from there, and each step's value."""
        board = self.editing.board
        panel, steps = in_panel(written.present(board, fault.keys))
        holder = board if panel is None else written.panel_of(board, panel)
        values: list[Any] = [holder]
        for step in steps:
            values.append(values[-1][step])
        return holder, steps, values[1:]

    def _take(self, holder: Json, steps: Path, values: list[Any]) -> None:
        match fold_key(str(steps[0])) if steps else "":
            case "marks":
                for mark in written.items(holder, "marks"):
                    if any(mark is value for value in values):
                        self.take_mark(holder, mark)
                        break
            case "view":
                written.put(holder, "view", None)
                self.add(f"the picture’s cropping{self.editing.where(holder)}")
            case "expect":
                self.take_belief(holder, str(steps[1]) if steps[1:] else None)
            case _:
                self._take_from_question(steps, [holder, *values])

    def _take_from_question(self, steps: Path, values: list[Any]) -> None:
        on_the_way = [
            (depth, asked)
            for depth, value in enumerate(values)
            for asked in self.questions
            if asked.keys is value
        ]
        if not on_the_way:
            return
        depth, asked = on_the_way[-1]
        key = str(steps[depth]) if depth < len(steps) else None
        if key is None:
            # A fault of the whole panel may be about its position, and not its question.
            if asked.parent or any(it is asked for it, _ in self.taken):
                self.take_question(asked)
        elif fold_key(key) == "ask":
            self.take_question(asked)
        elif key in asked.keys and not any(it.parent is asked for it in self._gone(values)):
            self.take_key(asked, key)

    def _gone(self, values: list[Any]) -> list[Asked]:
        """Those on a fault's path that another fault has already taken."""
        taken = (asked for asked, _ in self.taken if asked and asked not in self.questions)
        return [asked for asked in taken if any(asked.keys is value for value in values)]

    def _set_aside(self, holder: Json, steps: Path, values: list[Any]) -> None:
        for name, entry in written.figure_entries(holder):
            depth = next((n for n, value in enumerate(values, 1) if value is entry), None)
            if depth is None:
                continue
            key = str(steps[depth]) if depth < len(steps) else "at"
            if fold_key(key) not in ("at", "base", "facing"):
                entry.pop(key, None)
                self.add(f"{name}’s “{key.replace('_', ' ')}”{self.editing.where(holder)}")
            elif written.get(entry, "at") is not None:
                board = self.editing.board
                if holder is not board and written.figure_entry(board, name) is not None:
                    entry[written.spelling(entry, "at")] = None  # or the board's place would show
                else:
                    written.put(entry, "at", None)
                self.add(f"{name}’s place{self.editing.where(holder)}")


def _by_panel(things: Iterable[str]) -> Iterator[str]:
    """The same loss in several panels is said once."""
    letters: dict[str, list[str]] = {}
    for words in dict.fromkeys(things):
        if found := re.fullmatch(r"(.*) in panel (\w+)", words):
            letters.setdefault(f"{found[1]} in panel", []).append(found[2])
        else:
            letters[words] = []
    for words, panels in letters.items():
        plural = "s" if len(panels) > 1 else ""
        yield f"{words}{plural} {listed(panels)}" if panels else words


def mark_words(mark: Json) -> str:
    kind = next((kind for kind in KINDS if written.get(mark, kind) is not None), "mark")
    if kind in ("note", "label"):
        return f"the {kind} “{str(written.get(mark, kind))[:40]}”"
    return {"arrow": "an arrow", "shade": "some shading"}.get(kind, f"a {kind}")
