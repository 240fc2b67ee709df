"""Another program's map, or the grid in a forum post, as a board to edit."""

from typing import Any

from clixdraw import games, limits
from clixdraw.errors import BoardError, Fault
from clixdraw.parsing.decoding import decode
from clixdraw.record import Record

_NOT_A_MAP = (
    "this is not a whole HCMaps, VirtualScape or Hexoscape map. Download or export it again"
)


class ImportedBoard(Record):
    board: dict[str, Any]
    warnings: tuple[Fault, ...]


def import_board(data: bytes, name: str) -> ImportedBoard:
    """Raises BoardError. `name` is what faults call the file."""
    for game in map(games.game, games.GAMES):
        try:
            imported = game.import_map(data)
        except ValueError as error:
            raise BoardError(Fault(str(error), name)) from None
        if imported:
            board = {
                "game": game.name,
                "rules": game.default_edition,
                "title": imported.title,
                "map": imported.map,
            }
            return ImportedBoard(board, tuple(Fault(text, name) for text in imported.warnings))
    try:
        text, _ = decode(data)
    except ValueError as error:
        raise BoardError(Fault(_NOT_A_MAP if b"\0" in data else str(error), name)) from None
    if len(data) > limits.BOARD_BYTES or "\0" in text or text.lstrip().startswith("{"):
        raise BoardError(Fault(_NOT_A_MAP, name))
    return import_post(text, name)


def import_post(text: str, name: str) -> ImportedBoard:
    """The grid that is typed in a forum post. Raises BoardError."""
    from clixdraw.loading.grids import read_post

    if len(text) > limits.POST_LENGTH or text.count("\n") > limits.POST_LINES:
        message = (
            f"a post may have {limits.POST_LINES:,} lines and {limits.POST_LENGTH:,} characters. "
            "Keep just the grid and its legend"
        )
        raise BoardError(Fault(message, name, line=1, column=1))
    found = read_post(text, name)
    if found is None:
        message = (
            "this is no HCMaps, VirtualScape or Hexoscape map, and no grid was found in it. "
            "Type each row on a line of its own, with a dot for an open square, as in: . A . #"
        )
        raise BoardError(Fault(message, name, line=1, column=1))
    board, warnings = found
    return ImportedBoard(board, tuple(warnings))
