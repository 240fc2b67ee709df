"""Warcrow Adventures, as the rest of clixdraw sees it."""

from typing import Any

from clixdraw.games.base import LEGALITY, Ask, Fact, Game
from clixdraw.games.warcrow import questions
from clixdraw.games.warcrow.figures import ENEMY, PREVIEW, Figure, Position, settle
from clixdraw.games.warcrow.map import MapKeys, Spaces, lay_map
from clixdraw.games.warcrow.pictures.activation import illustrate_activation
from clixdraw.games.warcrow.pictures.lines import illustrate_adjacent, illustrate_line
from clixdraw.games.warcrow.pictures.move import (
    illustrate_displace,
    illustrate_move,
    illustrate_reach,
)
from clixdraw.games.warcrow.pictures.position import draw_figure, draw_map
from clixdraw.games.warcrow.rules.activation import after_activation, rule_activation
from clixdraw.games.warcrow.rules.adjacency import rule_adjacent
from clixdraw.games.warcrow.rules.displace import after_displace, rule_displace
from clixdraw.games.warcrow.rules.move import after_move, rule_move, rule_reach
from clixdraw.games.warcrow.rules.sight import rule_line
from clixdraw.games.warcrow.words.activation import word_activation
from clixdraw.games.warcrow.words.displace import word_displace
from clixdraw.games.warcrow.words.lines import word_adjacent, word_line
from clixdraw.games.warcrow.words.move import word_move, word_reach
from clixdraw.games.warcrow.words.position import describe
from clixdraw.reading.fields import MapSize
from clixdraw.reading.notation import GridNotation

ASKS: dict[str, Ask[Any, Any]] = {
    "move": Ask(
        keys=questions.Move,
        verdicts=LEGALITY,
        facts={"to": Fact.PLACES, "path": Fact.PATH, "points": Fact.VALUE, "cost": Fact.VALUE},
        rule=rule_move,
        word=word_move,
        illustrate=illustrate_move,
        after=after_move,
    ),
    "reach": Ask(
        keys=questions.Reach,
        facts={"squares": Fact.PLACES, "count": Fact.VALUE, "points": Fact.VALUE},
        rule=rule_reach,
        word=word_reach,
        illustrate=illustrate_reach,
    ),
    "activation": Ask(
        keys=questions.Activation,
        verdicts=LEGALITY,
        facts={"to": Fact.PLACES, **dict.fromkeys(("gained", "spent", "lost"), Fact.VALUE)},
        rule=rule_activation,
        word=word_activation,
        illustrate=illustrate_activation,
        after=after_activation,
    ),
    "displace": Ask(
        keys=questions.Displace,
        verdicts=LEGALITY,
        facts=dict.fromkeys(("squares", "free"), Fact.PLACES),
        rule=rule_displace,
        word=word_displace,
        illustrate=illustrate_displace,
        after=after_displace,
    ),
    "adjacent": Ask(
        keys=questions.Adjacent,
        verdicts=("yes", "no"),
        rule=rule_adjacent,
        word=word_adjacent,
        illustrate=illustrate_adjacent,
    ),
    "line": Ask(
        keys=questions.Line,
        verdicts=("clear", "blocked"),
        facts=dict.fromkeys(("from", "to"), Fact.PLACES),
        rule=rule_line,
        word=word_line,
        illustrate=illustrate_line,
    ),
}

GAME = Game(
    name="warcrow",
    title="Warcrow Adventures",
    editions={PREVIEW.name: PREVIEW},
    default_edition=PREVIEW.name,
    size=MapSize,
    default_size=lambda edition: "16x16",
    surface=lambda size: Spaces(*size),
    notation=GridNotation,
    map_keys=MapKeys,
    lay_map=lay_map,
    figure=Figure,
    position=Position,
    teams=(ENEMY,),
    settle=settle,
    asks=ASKS,
    draw_map=draw_map,
    draw_figure=draw_figure,
    describe=describe,
)
