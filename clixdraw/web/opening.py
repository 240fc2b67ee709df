"""Whatever is dropped, pasted or linked to, as the text of a board."""

import contextlib
import re
from pathlib import Path
from typing import Any

from clixdraw import games, limits
from clixdraw.api import load_link
from clixdraw.errors import BoardError, Fault
from clixdraw.files.stamp import is_picture, read_stamp
from clixdraw.games.importing import CardError
from clixdraw.games.interface import AnyGame
from clixdraw.loading.editions import default_size
from clixdraw.loading.importing import import_board
from clixdraw.loading.keys import BoardKeys
from clixdraw.loading.migration import CORRECTED, migrated
from clixdraw.loading.sources import as_stored, mostly_has, picture_bytes
from clixdraw.parsing import links, syntax
from clixdraw.parsing.board_text import board_text
from clixdraw.parsing.decoding import decode
from clixdraw.parsing.document import Report, read_bytes, text_bytes, without
from clixdraw.picture.carried import source_text, whole_source
from clixdraw.record import Record, replace
from clixdraw.web import written
from clixdraw.web.reader import NAME, Reader
from clixdraw.web.rewrite import rewritten
from clixdraw.web.written import Json

_HEXOSCAPE_LINK = re.compile(
    r'https?://[\w.-]{0,99}hexoscape[^\s?]{0,999}\?(?:(?!_\])[^\s<>"])*_', re.IGNORECASE
)
"""Its map ends in an underscore, which parts it from a bracket or a full stop."""
_STRIPPED = (
    "this picture carries no board. A picture loses its board when it is copied and pasted, and "
    "when some sites show it. Open the file that was downloaded, or paste the board’s link"
)
_DRAWN_WITHOUT = "this picture carries no board, since its author left that out. Ask for a link"
_SEVERAL_LINKS = "this has links to several boards, and the first was opened"


class Opened(Record):
    text: str
    warnings: tuple[str, ...] = ()
    is_imported: bool = False
    """Whether it was a link, a map or a typed grid, which saving the board must not replace."""
    is_carried: bool = False
    """Whether a link or a picture carried it. Such a board may name none of the user's files."""


def open_code(code: str) -> Opened:
    try:
        opened = _open_stored(_linked_text(code))
    except ValueError as error:
        raise BoardError(str(error)) from None
    return replace(opened, is_imported=True)


def _linked_text(code: str) -> str:
    """Read as a board's file is, which is quick for plain JSON. A faulty one is only decoded."""
    data = links.decode(code)
    with contextlib.suppress(BoardError):
        if text := read_bytes(data, NAME, Path(), Report()).document.text:
            return text
    return decode(data)[0]


def open_data(data: bytes, name: str) -> Opened:
    """A board, a picture that carries one, a link, a map file or a typed grid."""
    if is_picture(data):
        return _open_picture(data, name)
    text = _short_text(data)
    value = _json_in(text)
    if value == {} or written.get(value, "ask") or mostly_has(value, BoardKeys.key_names()):
        return Opened(text)
    try:
        return (
            _open_imported(data, name) if syntax.opens_an_object(text) else _open_post(data, name)
        )
    except BoardError:
        if bare_map := _bare_map(value):
            return bare_map
        if value is None and syntax.opens_an_object(text):
            return Opened(text)  # a board with a slip in it, which the page will point at
        raise


def _open_post(data: bytes, name: str) -> Opened:
    """A link is taken before a typed grid in the same post, since it holds the whole board."""
    try:
        return _open_link(_short_text(data), name) or _open_imported(data, name)
    except ValueError as error:
        with contextlib.suppress(BoardError):
            return _open_imported(data, name)
        raise BoardError(Fault(str(error), name)) from None


def _open_picture(data: bytes, name: str) -> Opened:
    with contextlib.suppress(ValueError):  # `picture_bytes` reports a damaged one
        stamp = read_stamp(data)
        if stamp is None or stamp.board is None:
            raise BoardError(Fault(_DRAWN_WITHOUT if stamp else _STRIPPED, name))
    return _open_stored(picture_bytes(data, name).decode())


def _open_link(text: str, name: str) -> Opened | None:
    """The first link among some words. Raises ValueError if it carries no whole board."""
    codes = links.codes_among(text)
    if first := next(codes, None):
        opened = open_code(first)
        several = (_SEVERAL_LINKS,) if any(code != first for code in codes) else ()
        return replace(opened, warnings=several + opened.warnings)
    if found := _HEXOSCAPE_LINK.search(text):
        return _open_imported(found[0].encode(), name)
    if links.is_link(text) and len(text.split()) == 1 and "hexoscape" not in text.lower():
        return open_code(links.code_in(text))
    return None


def _open_imported(data: bytes, name: str) -> Opened:
    imported = import_board(data, name)
    warnings = tuple(warning.message for warning in imported.warnings)
    return Opened(board_text(imported.board), warnings, is_imported=True)


def open_cards(data: bytes, game: AnyGame) -> Json | None:
    """The figures in some dials or a set, each with its own warnings. None for any other file."""
    try:
        found = None if is_picture(data) else game.read_cards(data)
    except CardError as error:
        where = f"line {error.line}, column {error.column}"
        raise BoardError(f"no figure was added. At {where}: {error}") from None
    if found is None:
        return None
    if not found.cards:
        raise BoardError("this holds no figure that has a dial. Choose another file")
    cards = [
        {"id": next(iter(card.ids), ""), "keys": card.keys, "warnings": list(card.warnings)}
        for card in found.cards
    ]
    of_one_card = {warning for card in found.cards for warning in card.warnings}
    return {"cards": cards, "warnings": [it for it in found.warnings if it not in of_one_card]}


def migrated_text(text: str) -> str:
    """Text that an earlier release may have stored, in today's format and with its comments."""
    try:
        root = read_bytes(text_bytes(text, NAME), NAME, Path(), Report())
        root.document.report.raise_faults()
        return rewritten(text, migrated(as_stored(root)))
    except BoardError:
        # It was left half typed. Once mended, it must still mean what it did.
        return text if "format" in text else text.replace("{", '{"format": 1,', 1)


def _open_stored(text: str) -> Opened:
    """An `expect` that a correction has made untrue is taken out, so that the board is drawn."""
    with contextlib.suppress(BoardError):
        board = load_link(text.encode(), NAME)
        corrected = [note for panel in board.panels for note in panel.notes if note == CORRECTED]
        if corrected and (source := source_text(whole_source(board))):
            warnings = tuple(each.message for each in board.warnings)
            return Opened(_readable(source), warnings, is_carried=True)
    return Opened(migrated_text(_readable(text)), is_carried=True)


def _short_text(data: bytes) -> str:
    """Empty for whatever is too long to be a board, or is not text."""
    with contextlib.suppress(ValueError):
        return decode(data)[0] if len(data) <= limits.BOARD_BYTES else ""
    return ""


def _json_in(text: str) -> Any:
    try:
        return syntax.parse(text).value
    except syntax.SyntaxFault:
        return None


def _bare_map(value: Any) -> Opened | None:
    """A file that holds just a map does not name its game, so the first that it suits is taken."""
    suited = [
        game
        for game in map(games.game, games.GAMES)
        if mostly_has(value, ["size", "from", *game.map_keys.key_names()])
    ]
    for game in suited:
        states_size = written.get(value, "size") or written.get(value, "from")
        sized = value if states_size else {"size": default_size(game), **without(value, "size")}
        with contextlib.suppress(BoardError, TypeError):
            text = board_text({"game": game.name, "rules": game.default_edition, "map": sized})
            Reader().load(text)
            return Opened(text, (f"this is taken to be a {game.title} map",), is_imported=True)
    return None


def _readable(text: str) -> str:
    """Links and pictures carry a board on one line."""
    if "\n" not in text.strip():
        with contextlib.suppress(ValueError):
            return board_text(syntax.parse_strict(text))
    return text
