"""What the page may offer for a game: its editions, brushes, marks, figure keys and questions."""

import json
from functools import cache

from clixdraw import games
from clixdraw.board import FROM_ABOVE
from clixdraw.drawing.styles import DEFAULT_STYLE, STYLES, TEAMS, built_in
from clixdraw.errors import ClixdrawError
from clixdraw.games.interface import AnyGame
from clixdraw.games.turn import Turn, WithActions
from clixdraw.geometry.cells import Grid
from clixdraw.geometry.square import SquareGrid
from clixdraw.loading.keys import BoardKeys, PanelKeys
from clixdraw.loading.marks import MarkKeys
from clixdraw.publishing.markups import FORUMS
from clixdraw.web.brushes import Brush, LaidOn, brushes
from clixdraw.web.edits import edited
from clixdraw.web.edits.terrain import Paint
from clixdraw.web.forms import Forms, summary
from clixdraw.web.players_words import label
from clixdraw.web.questions import ACTIONS
from clixdraw.web.reader import Reader
from clixdraw.web.refinements import MARK_COLORS, refined
from clixdraw.web.stage import draw_stage
from clixdraw.web.starting import starter
from clixdraw.web.written import Json

_EVERYDAY = ("move", "line", "attack", "reach", "sight", "adjacent", "threat", "turn")
"""The questions that are offered first, in this order, where a game has them."""
_FEW = 9
"""A game with no more questions than this offers them all at once."""
_ORDERS = ("move", "attack")
"""What a figure can be made to do, by a question that has actions and is no turn."""
_FIRST_TURN = {
    "key": "first_turn",
    "label": "First turn",
    "help": "Whether first-turn immunity applies.",
    "kind": "flag",
}


@cache
def catalogue(name: str) -> Json:
    game = games.game(name)
    forms = Forms(game)
    board = json.loads(starter(game))
    palette = built_in(DEFAULT_STYLE).colors
    painted = {brush.group or brush.key for brush in brushes(game).values()}
    return {
        "name": game.name,
        "games": [{"name": other, "title": games.game(other).title} for other in games.GAMES],
        "editions": [{"name": key, "label": rules.label} for key, rules in game.editions.items()],
        "styles": list(STYLES),
        "teams": _teams(game),
        "newFigure": {k: v for k, v in board["figures"][0].items() if isinstance(v, int | float)},
        "figure": _figure_fields(game, forms),
        "brushes": _brushes(game, [*board["map"], "levels"]),
        "map": forms.fields(game.map_keys, without=("clear", *painted)),
        "board": _looks(game, forms.fields(BoardKeys, without=("format", "game", "from"))),
        "panel": _looks(game, forms.fields(PanelKeys)),
        "play": [_FIRST_TURN] if game.has_first_turn else [],
        "readsCards": game.has_card_files,
        "marks": refined(game.name, "marks", forms.fields(MarkKeys, without=("at",))),
        "action": _action_fields(game, forms),
        "forums": [forum for forum in FORUMS if forum != "text" or _has_squares(game)],
        "colors": [{"name": name, "color": palette[name]} for name in MARK_COLORS],
        "questions": _questions(game, forms),
    }


def _has_squares(game: AnyGame) -> bool:
    """Only those can be typed as a grid."""
    return isinstance(game.surface(1, 1), SquareGrid)


def _figure_fields(game: AnyGame, forms: Forms) -> list[Json]:
    """A dial has a control of its own, and a card's file is named in the text."""
    of_a_card = ("card", "dial", "click") if game.has_card_files else ()
    fields = forms.fields(game.figure, without=("name", "team", *of_a_card))
    return refined(game.name, "figure", fields)


def _looks(game: AnyGame, fields: list[Json]) -> list[Json]:
    """The keys that a form can set. The others have tools or menus of their own."""
    by_other_means = (
        *("rules", "map", "figures", "first_turn", "panels"),
        *("marks", "style", "ask", "expect"),
    )
    # The loader reads these two in steps of their own, so their models do not list their words.
    menus = {
        "view": _menu("Auto crops the picture to what matters.", ["auto", "full"]),
        "camera": _menu("Where the picture is seen from.", [FROM_ABOVE, *game.cameras]),
    }
    looks = (field | menus.get(field["key"], {}) for field in fields)
    with_a_choice = (field for field in looks if field.get("choices") != [FROM_ABOVE])
    return [field for field in with_a_choice if field["key"] not in by_other_means]


def _menu(help: str, choices: list[str]) -> Json:
    return {"help": help, "kind": "choice", "choices": choices}


def _action_fields(game: AnyGame, forms: Forms) -> list[Json]:
    for ask in game.asks.values():
        if issubclass(ask.keys, Turn):
            return forms.fields(ask.keys.referee.action_keys, without=("ask",))
    return []


def _brushes(game: AnyGame, commonest: list[str]) -> list[Json]:
    every = brushes(game)
    names = dict.fromkeys(name for name in (*commonest, *every) if name in every)
    return [every[name].to_json() for name in names]


def _teams(game: AnyGame) -> list[Json]:
    names = [TEAMS[0], *game.teams] if game.teams else list(TEAMS)
    style = built_in(DEFAULT_STYLE)
    looks = style.looks(names)
    return [{"name": name, "color": style.color(looks[name].color)} for name in names]


def _questions(game: AnyGame, forms: Forms) -> list[Json]:
    everyday = [name for name in _EVERYDAY if name in game.asks]
    questions = []
    for name in [*everyday, *sorted(set(game.asks) - set(everyday))]:
        keys = game.asks[name].keys
        gives_orders = issubclass(keys, WithActions) and not issubclass(keys, Turn)
        questions.append(
            {
                "name": name,
                "label": label(name),
                "question": summary(keys),
                "everyday": name in everyday or len(game.asks) <= _FEW,
                "hasActions": issubclass(keys, Turn),
                "orders": list(_ORDERS) if gives_orders else [],
                "fields": refined(game.name, name, forms.fields(keys, without=(ACTIONS,))),
            }
        )
    return questions


@cache
def swatches(name: str, dark: bool) -> Json:
    """A small picture of each brush, drawn as it is on a board."""
    game = games.game(name)
    drawn = {brush.name: _swatch(game, brush, dark) for brush in brushes(game).values()}
    return {name: swatch for name, swatch in drawn.items() if swatch}


def _swatch(game: AnyGame, brush: Brush, dark: bool) -> Json | None:
    samples = {
        LaidOn.PLACES: "B2",
        LaidOn.EDGES: "B2|C2",
        LaidOn.SHAPES: [[1.5, 1], [1.5, 2]] if brush.draws_lines else {"rect": [1, 1, 2, 2]},
    }
    paint = Paint(do="paint", brush=brush.name, options=brush.first_options, at=samples[brush.on])
    blank = json.dumps({"game": game.name, "map": {"size": "3x3"}})
    try:
        board = Reader().load(edited(blank, paint, Reader()).text)
    except ClixdrawError:
        return None
    panel = board.panels[0]
    surface = panel.position.map.surface
    x, y = surface.bounds.centre
    if isinstance(surface, Grid):
        x, y = panel.position.map.surface.centre(surface.cells[4])
    if brush.on is LaidOn.EDGES:
        x += 0.5
    stage = draw_stage(board, panel, dark=dark)
    return {**stage, "map": [x - 0.6, y - 0.6, x + 0.6, y + 0.6]}
