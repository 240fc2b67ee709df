"""Another program's map or cards, or the grid or dials in a forum post, as a board to edit."""

from typing import Any

from clixdraw import games, limits
from clixdraw.errors import BoardError, Fault
from clixdraw.games.importing import CardError
from clixdraw.parsing.board_text import board_text
from clixdraw.parsing.decoding import decode
from clixdraw.record import Record
from clixdraw.wording import quoted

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
    if figures := _import_cards(data, name):
        return figures
    try:
        text, _ = decode(data)
    except ValueError as error:
        raise BoardError(Fault(_NOT_A_MAP if b"\0" in data else str(error), name)) from None
    if len(data) > limits.BOARD_BYTES or "\0" in text or text.lstrip().startswith("{"):
        raise BoardError(Fault(_NOT_A_MAP, name))
    return _import_grid(text, name)


def _import_cards(data: bytes, name: str) -> ImportedBoard | None:
    game = games.game("heroclix")
    try:
        found = game.read_cards(data)
    except CardError as error:
        raise BoardError(error.fault(name)) from None
    if found is None:
        return None
    figures = [card.keys for card in found.cards[: limits.FIGURES]]
    board = {"game": game.name, "rules": game.default_edition, "title": found.title}
    # A tenth of the room is left for the map and the questions.
    while len(board_text({"figures": figures}).encode()) > 0.9 * limits.BOARD_BYTES:
        del figures[len(figures) * 9 // 10 :]
    warnings = list(found.warnings)
    if left_out := found.cards[len(figures) :]:
        first = quoted(left_out[0].keys["name"])
        warnings.insert(
            0,
            f"a board has room for only {len(figures)} of these figures, so it lacks the last "
            f'{len(left_out):,}, from {first} on. A figure can name any of them as its "card"',
        )
    if _has_grid(data, name):
        warnings.append("this post also has a grid, which is left out. Import it by itself")
    faults = tuple(Fault(warning, name) for warning in warnings)
    return ImportedBoard({**board, "figures": figures}, faults)


def _has_grid(data: bytes, name: str) -> bool:
    try:
        _import_grid(decode(data)[0], name)
    except BoardError:
        return False
    return True


def _import_grid(text: str, name: str) -> ImportedBoard:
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
            "this is no HCMaps, VirtualScape or Hexoscape map, no HCRealms dial and no OCTGN set, "
            "and no grid was found in it. "
            "Type each row on a line of its own, with a dot for an open square, as in: . A . #"
        )
        raise BoardError(Fault(message, name, line=1, column=1))
    board, warnings = found
    return ImportedBoard(board, tuple(warnings))
