"""Where the editor reads a board's text: beside its files, or with no files at all."""

import copy
import json
from pathlib import Path
from typing import Any

from clixdraw.api import load_bytes
from clixdraw.board import Board
from clixdraw.errors import BoardError, Fault
from clixdraw.files.reading import Files, NoFiles
from clixdraw.games.interface import AnyGame
from clixdraw.loading.cards import CardReader
from clixdraw.loading.editions import read_game
from clixdraw.loading.keys import BoardKeys
from clixdraw.loading.layers import read_layers
from clixdraw.loading.sources import Sources
from clixdraw.parsing.document import Node, Report, fold_key, is_ignored, read_bytes, text_bytes
from clixdraw.parsing.syntax import Path as Steps
from clixdraw.record import Record, replace
from clixdraw.web import written
from clixdraw.web.written import Json

NAME = "board"
"""What faults call the text on the page."""

_BOARD_KEYS = frozenset(map(fold_key, BoardKeys.key_names()))


class _BarePlace(dict[str, Any]):
    """The entry of a figure that the text gives as just a place."""


class Draft(Record):
    """A board as it is written, whether or not it is sound.

    A board may put its one question at the top, and give a figure as just a place. `value` spells
    both out, so that edits meet one shape, and `as_written` shortens them again.
    """

    original: Json
    value: Json
    game: AnyGame
    is_whole: bool
    """Whether `value` holds all that the text does. It does not if a key is given twice, say."""
    card_names: dict[str, str]
    """By `card`, the names of the figures that give none of their own. `value` has them too."""

    def plain(self) -> Json:
        """A copy of `value`, with null for whatever could not be read."""
        board: Json = json.loads(json.dumps(self.value, default=lambda _: None))
        return board

    def steps_to(self, fault: Fault) -> Steps:
        """Where a fault of the text lies in `value`."""
        if fault.file != NAME:
            return ()
        is_the_boards = bool(fault.keys) and fold_key(str(fault.keys[0])) in _BOARD_KEYS
        if _asks_at_the_top(self.original) and not is_the_boards:
            return "panels", 0, *fault.keys
        return fault.keys

    def as_written(self) -> Json:
        board = self.plain()
        for holder, edited in zip(_holders(board), _holders(self.value), strict=True):
            for name, entry in written.figure_entries(edited):
                if isinstance(entry, _BarePlace) and list(entry) == ["at"]:
                    _shorten(written.get(holder, "figures"), name)
        for entry in _with_cards(board):
            if self.card_names.get(written.get(entry, "card"), "") == written.get(entry, "name"):
                written.put(entry, "name", None)
        return self._question_at_the_top(board) if _asks_at_the_top(self.original) else board

    def _question_at_the_top(self, board: Json) -> Json:
        panels = written.items(board, "panels")
        is_one_question = len(panels) == 1 and (not panels[0] or written.get(panels[0], "ask"))
        if not is_one_question or _BOARD_KEYS & set(map(fold_key, panels[0])):
            return board
        written.put(board, "panels", None)
        joined = board | panels[0]
        return {key: joined[key] for key in self.original | joined if key in joined}


class Reader(Record):
    folder: Path | None = None
    """Where the files that a board names are. With none, a board may name no file."""

    def load(self, text: str, rules: str | None = None) -> Board:
        """`rules` overrides the edition of every panel."""
        data, folder, files = text_bytes(text, NAME), self.folder or Path(), self._files()
        return load_bytes(data, NAME, folder, rules=rules, everywhere=bool(rules), files=files)

    def draft(self, text: str) -> Draft:
        """Raises BoardError if the text is no board of any game."""
        report = Report()
        root = read_bytes(text_bytes(text, NAME), NAME, self.folder or Path(), report)
        is_whole = not report.faults
        if not root.is_object('{"map": {"size": "8x4"}}'):
            raise BoardError(report.faults)
        layers = read_layers(root, Sources(self._files()))
        game = layers.game() if layers else read_game(root)
        if game is None:
            raise BoardError(report.faults)
        value = _spelt_out(root.value)
        names = self._name_from_cards(value, root, game) if game.has_card_files else {}
        return Draft(root.value, value, game, is_whole, names)

    def _name_from_cards(self, board: Json, root: Node, game: AnyGame) -> dict[str, str]:
        """Gives each figure that has no name its card's, by which an edit can find it."""
        cards, names = CardReader(game, Sources(self._files())), {}
        for entry in _with_cards(board):
            if written.get(entry, "name") is None:
                whole = cards.with_card(replace(root, value=entry))
                if whole and isinstance(name := whole["name"].value, str):
                    entry["name"] = names[written.get(entry, "card")] = name
        return names

    def _files(self) -> Files:
        return Files.under(None, self.folder) if self.folder else NoFiles()


def _asks_at_the_top(board: Json) -> bool:
    return written.get(board, "ask") is not None and written.get(board, "panels") is None


def _holders(board: Json) -> list[Json]:
    return [board, *written.items(board, "panels")]


def _shorten(figures: Json, name: str) -> None:
    if isinstance(figures[name]["at"], str | list):
        figures[name] = figures[name]["at"]


def _with_cards(board: Json) -> list[Json]:
    """The figures that name a card, but for those that are keyed by their own names."""
    entries = (entry for holder in _holders(board) for entry in written.items(holder, "figures"))
    return [entry for entry in entries if isinstance(written.get(entry, "card"), str)]


def _bare_places(holder: Json) -> list[str]:
    """The names of the figures that are given as just a place."""
    figures = written.get(holder, "figures")
    if not written.is_keyed_by_name(figures):
        return []
    names = (name for name in figures if not is_ignored(name))
    return [name for name in names if isinstance(figures[name], str | list)]


def _spelt_out(original: Json) -> Json:
    board = copy.deepcopy(original)
    if _asks_at_the_top(board):
        asked = [key for key in board if fold_key(key) not in _BOARD_KEYS and not is_ignored(key)]
        written.put(board, "panels", [{key: board.pop(key) for key in asked}])
    for holder in _holders(board):
        figures = written.get(holder, "figures")
        for name in _bare_places(holder):
            figures[name] = _BarePlace(at=figures[name])
    return board
