"""The games. Each is loaded only when a board asks for it."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from clixdraw.games.base import Game

GAMES = ("heroclix", "heroscape", "warcrow", "mageknight")
DEFAULT_GAME = "heroclix"


def game(name: str) -> "Game":
    found: Game = import_module(f"{__name__}.{name}.game").GAME
    return found
