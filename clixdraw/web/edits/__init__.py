"""The changes that pointing makes to a board's text."""

from typing import Annotated

from pydantic import Field

from clixdraw.errors import BoardError, ClixdrawError
from clixdraw.web.edits.base import EditedBoard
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
from clixdraw.web.edits.terrain import Erase, Paint, Resize, SetMapKey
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


def edited(text: str, edit: AnyEdit, reader: Reader) -> str:
    """The text with the edit made. Raises ClixdrawError if it cannot be."""
    try:
        draft = reader.draft(text)
    except BoardError:
        raise ClixdrawError(_UNREADABLE) from None
    if not draft.is_whole:
        raise ClixdrawError(_UNREADABLE)
    edit.apply(EditedBoard(draft.value, draft.game, reader))
    return rewritten(text, draft.as_written())
