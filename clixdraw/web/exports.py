"""What the user downloads or copies. Each is the same as the matching command gives."""

import base64
import contextlib
import json

from clixdraw.api import render
from clixdraw.board import Board
from clixdraw.errors import BoardError, ClixdrawError
from clixdraw.files.stamp import short_hash
from clixdraw.files.writing import FORMATS
from clixdraw.parsing import links
from clixdraw.parsing.board_text import board_text
from clixdraw.picture.artwork import Artwork
from clixdraw.picture.carried import source_text, whole_source
from clixdraw.picture.picture import artwork_of
from clixdraw.publishing.comparing import answers_under
from clixdraw.publishing.markups import FORUMS
from clixdraw.publishing.posts import Addresses, post_of
from clixdraw.record import replace
from clixdraw.ruling import gist
from clixdraw.web.faults import fault_words
from clixdraw.web.reader import Reader
from clixdraw.web.written import Json

EXPORTS = (*FORMATS, "board", "link", *FORUMS)


def export(text: str, what: str, addresses: Addresses, reader: Reader) -> Json:
    """`text`, or `data` in base64. A post links to the `addresses`."""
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
    if addresses.editor:
        with contextlib.suppress(ClixdrawError):
            return _post(artwork, what, addresses)
    post = _post(artwork, what, Addresses())
    if addresses.editor:
        post["warnings"].insert(0, "this board is too large for a link there. Attach the PNG")
    return post


def _post(artwork: Artwork, forum: str, addresses: Addresses) -> Json:
    text, warnings = post_of(artwork, addresses).text_for(forum, artwork.board)
    return {"text": text, "warnings": [warning.message for warning in warnings]}


def carried(board: Board) -> str:
    source = source_text(whole_source(board))
    if source is None:
        raise ClixdrawError("with its files, the board is over the 1 MiB that a link can carry")
    return source


def review(text: str, index: int, reader: Reader) -> Json:
    """What can wait until the picture is on screen: the link's code, and editions to compare."""
    reply: Json = {"code": None, "editions": []}
    with contextlib.suppress(ClixdrawError):
        board = reader.load(text)
        if any(panel.ask for panel in _alone(board, index).panels):
            reply["editions"] = list(board.game.editions)
        reply["code"] = links.encode(carried(board))
    return reply


def answer_under(edition: str, text: str, index: int, reader: Reader) -> Json:
    """One edition's answer to a panel. Those that agree have the same `gist`."""

    def read_under(edition: str) -> Board:
        try:
            return _alone(reader.load(text, edition), index)
        except BoardError as error:
            raise BoardError(fault_words(error.faults[0].message)) from None

    answers = answers_under(edition, read_under, panels=1)
    if not answers:
        raise ClixdrawError("this board has no such panel")
    [answer] = answers
    digest = short_hash(gist(answer.verdict, answer.facts))
    return {"verdict": answer.verdict, "text": answer.text, "gist": digest}


def _alone(board: Board, index: int) -> Board:
    return replace(board, panels=board.panels[index : index + 1])
