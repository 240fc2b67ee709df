"""A board's `game` and `rules`."""

from typing import Annotated

from clixdraw import games
from clixdraw.errors import BoardError
from clixdraw.games.base import Edition
from clixdraw.games.interface import AnyGame
from clixdraw.parsing import fields
from clixdraw.parsing.document import Node
from clixdraw.parsing.model import read_as
from clixdraw.record import Record
from clixdraw.ruling import Remark
from clixdraw.wording import fold

FORMAT = 2

GameName = Annotated[str, fields.word("a game that clixdraw knows", games.GAMES)]
Format = Annotated[int, fields.whole(1, 10**9)]


def require_known_format(root: Node) -> None:
    """Nothing else in a newer file can be judged, so this fault comes alone."""
    number = read_as(Format, root["format"])
    if number and number > FORMAT:
        message = (
            f"this file has format {number}, and this clixdraw reads {FORMAT}. Upgrade clixdraw"
        )
        raise BoardError(root["format"].locate(message))


def is_format_1(root: Node) -> bool:
    return bool(read_as(Format, root["format"]) == 1)


def read_game(root: Node) -> AnyGame | None:
    name = read_as(GameName, root["game"]) if root["game"].given else games.DEFAULT_GAME
    return games.game(name) if name else None


class ChosenEdition(Record):
    edition: Edition
    notes: tuple[Remark, ...] = ()
    """Says so, if the author called the edition by another name."""


def find_edition(game: AnyGame, value: object) -> ChosenEdition:
    """Raises ValueError."""
    text = fold(fields.read_name(value)).removesuffix(".0")
    if text not in game.editions and (meant := game.edition_for(text)):
        note = f"{text} is read as the {meant} edition, which was then in force."
        return ChosenEdition(game.editions[meant], (Remark("edition", None, note),))
    name = fields.read_word(text, f"an edition of {game.title}", game.editions)
    return ChosenEdition(game.editions[name])


def read_edition(game: AnyGame, node: Node, default: ChosenEdition) -> ChosenEdition:
    if node.given:
        try:
            return find_edition(game, node.value)
        except ValueError as error:
            node.fault(str(error))
    return default


def default_size(game: AnyGame, rules: Node | None = None) -> str:
    """Of a map that states none, given its own file's `rules`."""
    chosen = find_edition(game, game.format_1_edition)
    if rules is not None:
        chosen = read_edition(game, rules, chosen)
    return game.default_size(chosen.edition)
