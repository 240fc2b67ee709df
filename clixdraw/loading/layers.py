"""A board's top-level `from`: the boards that it starts from, each laid over the one before."""

from collections.abc import Sequence
from pathlib import Path

from clixdraw import limits
from clixdraw.errors import BoardError
from clixdraw.files.reading import shown
from clixdraw.files.stamp import is_picture
from clixdraw.files.writing import BOARD_ENDING
from clixdraw.games.interface import AnyGame
from clixdraw.loading.editions import (
    ChosenEdition,
    find_edition,
    is_format_1,
    read_edition,
    read_game,
    require_known_format,
)
from clixdraw.loading.keys import BoardKeys, split_board
from clixdraw.loading.sources import Sources, mostly_has, read_root
from clixdraw.parsing.document import Node, Report, read_bytes
from clixdraw.record import Record
from clixdraw.wording import quoted


class Layers(Record):
    boards: Sequence[Node]
    """From the one that starts from no other, to the board itself."""

    def __getitem__(self, key: str) -> Node:
        """The value that the board gives, or else the one that it takes from another."""
        for board in reversed(self.boards):
            if board[key].given:
                return board[key]
        return self.boards[-1][key]

    def game(self) -> AnyGame | None:
        """None if it is at fault."""
        first, *later = self.boards
        game = read_game(first)
        for board in later:
            named = read_game(board) if board["game"].given else game
            if game and named and named is not game:
                board["game"].fault(f'"from" names a {game.title} board. Take this key out')
            if named is not game:
                return None
        return game

    def edition(self, game: AnyGame) -> ChosenEdition:
        """A board of format 1 passes its default on to those that start from it."""
        is_old = any(map(is_format_1, self.boards))
        default = find_edition(game, game.format_1_edition if is_old else game.default_edition)
        return read_edition(game, self["rules"], default)


def read_layers(board: Node, sources: Sources, chain: tuple[Path, ...] = ()) -> Layers | None:
    """None if a `from` is at fault. `chain` holds the files that led to this board."""
    reference = board["from"]
    if not reference.given:
        return Layers([board])
    if isinstance(reference.value, str):
        opened = sources.follow(reference, chain, limits.MAP_BYTES)
        if opened is None:
            return None
        path, data = opened
        if not holds_a_board(path, data):
            reference.fault(f"{quoted(reference.value)} is not a board. Name a {BOARD_ENDING} file")
            return None
        base = read_root(data, shown(path), path.parent, board.document.report)
        chain = (*chain, path)
    else:
        base = reference
    if not base.is_object('{"map": {"size": "8x4"}}, or a board\'s file name'):
        return None
    require_known_format(base)
    own_keys, _ = split_board(base)
    BoardKeys.read(own_keys)  # a misspelt key must not be passed over in silence
    under = read_layers(base, sources, chain)
    return Layers([*under.boards, board]) if under else None


def holds_a_board(path: Path, data: bytes) -> bool:
    """Read on the side first: a fault's message must not quote from a private file."""
    if path.name.lower().endswith(BOARD_ENDING) or is_picture(data):
        return True
    try:
        value = read_bytes(data, "", path.parent, Report()).value
    except BoardError:
        return False
    return mostly_has(value, BoardKeys.key_names())
