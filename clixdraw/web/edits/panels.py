"""Edits to the panels, their questions and marks, and the board's own keys."""

from typing import Any, Literal

from pydantic import Field

from clixdraw import limits
from clixdraw.errors import ClixdrawError
from clixdraw.parsing.document import fold_key
from clixdraw.web import written
from clixdraw.web.edits.base import Edit, EditedBoard
from clixdraw.web.edits.resizing import keep_size
from clixdraw.web.questions import put_question
from clixdraw.web.written import Json

_LISTS = ("map", "figures", "panels", "marks")
"""The keys of a board that read best when the short ones come before them."""


class SetKey(Edit):
    """Set a key of the board or of the panel. None takes it out."""

    do: Literal["set"]
    key: str
    value: Any = None

    def apply(self, editing: EditedBoard) -> None:
        holder = self.holder(editing)
        if self.only_here:
            written.put(holder, self.key, self.value)
            return
        if fold_key(self.key) == "rules":
            keep_size(self.value, editing)
        written.put_before(holder, self.key, self.value, _LISTS)


class AskQuestion(Edit):
    """Put a question, with all its keys, in place of the panel's."""

    do: Literal["ask"]
    question: Json

    def apply(self, editing: EditedBoard) -> None:
        panel = editing.open_panel(self.panel)
        expect = written.get(panel, "expect")
        put_question(panel, self.question, editing.game)
        if expect is not None and written.get(panel, "expect") is None:
            editing.losses.append("the expected answer was for the old question, so it has gone")


class AddPanel(Edit):
    """Add an empty panel after the one on show."""

    do: Literal["add-panel"]

    def apply(self, editing: EditedBoard) -> None:
        editing.open_panel(self.panel)
        panels = written.open_list(editing.board, "panels")
        if len(panels) >= limits.PANELS:
            raise ClixdrawError(f"a board may have {limits.PANELS} panels. Remove one first")
        panels.insert(self.panel + 1, {})


class MovePanel(Edit):
    do: Literal["move-panel"]
    to: int = Field(ge=0)

    def apply(self, editing: EditedBoard) -> None:
        editing.open_panel(self.panel)
        panels = written.open_list(editing.board, "panels")
        panels.insert(self.to, panels.pop(self.panel))


class RemovePanel(Edit):
    do: Literal["remove-panel"]

    def apply(self, editing: EditedBoard) -> None:
        editing.open_panel(self.panel)
        del written.open_list(editing.board, "panels")[self.panel]


class AddMark(Edit):
    do: Literal["add-mark"]
    mark: Json

    def apply(self, editing: EditedBoard) -> None:
        written.open_list(self.holder(editing), "marks").append(self.mark)


class RemoveMark(Edit):
    do: Literal["remove-mark"]
    mark: Any

    def apply(self, editing: EditedBoard) -> None:
        holder = self.holder(editing)
        marks = written.items(holder, "marks")
        if self.mark in marks:
            marks.remove(self.mark)
            written.put(holder, "marks", marks or None)
