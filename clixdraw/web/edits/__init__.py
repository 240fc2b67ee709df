"""The changes that pointing makes to a board's text."""

from typing import Annotated

from pydantic import Field

from clixdraw.errors import BoardError, ClixdrawError
from clixdraw.record import Record
from clixdraw.web.edits.base import EditedBoard
from clixdraw.web.edits.erasing import Erase
from clixdraw.web.edits.figures import AddFigures, RemoveFigure, RenameFigure, SetFigure
from clixdraw.web.edits.panels import (
    AddMark,
    AddPanel,
    AskQuestion,
    MovePanel,
    RemoveMark,
    RemovePanel,
    SetKey,
)
from clixdraw.web.edits.resizing import Resize
from clixdraw.web.edits.terrain import Paint, SetMapKey
from clixdraw.web.reader import Reader
from clixdraw.web.rewrite import rewritten

AnyEdit = Annotated[
    SetKey
    | AskQuestion
    | AddPanel
    | MovePanel
    | RemovePanel
    | AddMark
    | RemoveMark
    | SetFigure
    | AddFigures
    | RenameFigure
    | RemoveFigure
    | Paint
    | Erase
    | Resize
    | SetMapKey,
    Field(discriminator="do"),
]

_UNREADABLE = "the board's text has a fault, so it cannot be changed by pointing. Mend it, or undo"


class Edited(Record):
    text: str
    losses: list[str]
    """What the edit had to change besides, in sentences for a player."""


def edited(text: str, edit: AnyEdit, reader: Reader) -> Edited:
    """The text with the edit made. Raises ClixdrawError if it cannot be."""
    try:
        draft = reader.draft(text)
    except BoardError:
        raise ClixdrawError(_UNREADABLE) from None
    if not draft.is_whole:
        raise ClixdrawError(_UNREADABLE)
    editing = EditedBoard(draft.value, draft.game, reader)
    edit.apply(editing)
    return Edited(rewritten(text, draft.as_written()), editing.losses)
