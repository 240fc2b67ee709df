"""What the user downloads or copies. Each is the same as the matching command gives."""

import base64
import contextlib
import json

from clixdraw.api import render
from clixdraw.board import Board
from clixdraw.errors import BoardError, ClixdrawError
from clixdraw.files.writing import FORMATS
from clixdraw.parsing import links
from clixdraw.parsing.board_text import board_text
from clixdraw.picture.artwork import Artwork
from clixdraw.picture.carried import source_text, whole_source
from clixdraw.picture.picture import artwork_of
from clixdraw.publishing.comparing import compare_editions
from clixdraw.publishing.markups import FORUMS
from clixdraw.publishing.posts import post_of
from clixdraw.record import replace
from clixdraw.web.faults import fault_words
from clixdraw.web.reader import Reader
from clixdraw.web.written import Json

EXPORTS = (*FORMATS, "board", "link", *FORUMS)


def export(text: str, what: str, server: str | None, reader: Reader) -> Json:
    """`text`, or `data` in base64. With a `server`, a post shows its picture from there."""
    board = reader.load(text)
    if what == "link":
        return {"text": links.encode(carried(board))}
    if what == "board":
        # The files that it names go inside it, so that it works wherever it is put.
        return {"text": board_text(json.loads(carried(board))) if board.files else text}
    artwork = artwork_of(render(board))
    if what == "svg":
        return {"text": artwork.svg, "alt": artwork.alt}
    if what in FORMATS:
        return {"data": base64.b64encode(artwork.encoded(what)).decode()}
    if server:
        with contextlib.suppress(ClixdrawError):
            return _post(artwork, what, server)
    post = _post(artwork, what, None)
    if server:
        post["warnings"].insert(0, "this board is too large for a link there. Attach the PNG")
    return post


def _post(artwork: Artwork, forum: str, server: str | None) -> Json:
    text, warnings = post_of(artwork, server=server).text_for(forum, artwork.board)
    return {"text": text, "warnings": [warning.message for warning in warnings]}


def carried(board: Board) -> str:
    source = source_text(whole_source(board))
    if source is None:
        raise ClixdrawError("with its files, the board is over the 1 MiB that a link can carry")
    return source


def review(text: str, index: int, reader: Reader) -> Json:
    """What can wait until the picture is on screen: the link's code, and the other editions."""
    reply: Json = {"code": None, "editions": []}
    with contextlib.suppress(ClixdrawError):
        board = reader.load(text)
        reply["editions"] = _editions(board, text, index, reader)
        reply["code"] = links.encode(carried(board))
    return reply


def _editions(board: Board, text: str, index: int, reader: Reader) -> list[Json]:
    def alone(whole: Board) -> Board:
        return replace(whole, panels=whole.panels[index : index + 1])

    def read_under(edition: str) -> Board:
        try:
            return alone(reader.load(text, edition))
        except BoardError as error:
            raise BoardError(fault_words(error.faults[0].message)) from None

    if not any(panel.ask for panel in alone(board).panels):
        return []
    [groups] = compare_editions(alone(board), read_under)
    return [group.to_json() for group in groups]
