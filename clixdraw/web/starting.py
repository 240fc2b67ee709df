"""What a board can start from: a game's starter, an empty map, or an example."""

import json
from functools import cache
from pathlib import Path

from clixdraw import games
from clixdraw.errors import BoardError
from clixdraw.games.interface import AnyGame
from clixdraw.parsing.board_text import board_text
from clixdraw.publishing.examples import examples, standalone, title_of
from clixdraw.web.reader import Reader
from clixdraw.web.stage import draw_stage
from clixdraw.web.written import Json

_STARTERS = Path(__file__).parent / "starters"
_MAPS = "maps/"
_COMMONEST = ("questions/", "powers/")


def starter(game: AnyGame) -> str:
    """A little terrain and two figures, so that there is something to ask at once."""
    position = json.loads((_STARTERS / f"{game.name}.clix.json").read_bytes())
    return board_text({"game": game.name, "rules": game.default_edition, **position})


def empty(game: AnyGame) -> str:
    size = json.loads(starter(game))["map"]["size"]
    return board_text({"game": game.name, "rules": game.default_edition, "map": {"size": size}})


def example(name: str) -> str:
    if name not in examples():
        raise BoardError("there is no such example. Choose another")
    return standalone(examples()[name])


@cache
def gallery(dark: bool) -> Json:
    starters = [
        {"game": game.name, "title": game.title, "stage": _thumbnail(starter(game), dark)}
        for game in map(games.game, games.GAMES)
    ]
    maps, others = [], []
    for name, file in examples().items():
        entry = {
            "name": name,
            "title": title_of(file),
            "game": Reader(file.parent).draft(_text(file)).game.name,
        }
        if name.startswith(_MAPS):
            maps.append({**entry, "stage": _thumbnail(example(name), dark)})
        else:
            others.append(entry)
    others.sort(key=lambda entry: not entry["name"].startswith(_COMMONEST))
    return {"starters": starters, "maps": maps, "examples": others}


def _text(file: Path) -> str:
    return file.read_text(encoding="utf-8")


def _thumbnail(text: str, dark: bool) -> Json:
    board = Reader().load(text)
    return draw_stage(board, board.panels[0], dark=dark)
