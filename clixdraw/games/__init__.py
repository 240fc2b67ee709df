"""The games. Each is loaded only when a board asks for it."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from clixdraw.games.interface import AnyGame

GAMES = ("heroclix", "heroscape", "warcrow", "mageknight")
DEFAULT_GAME = "heroclix"


def game(name: str) -> "AnyGame":
    found: AnyGame = import_module(f"{__name__}.{name}.game").GAME
    return found
