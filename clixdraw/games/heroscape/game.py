"""Heroscape, as the rest of clixdraw sees it."""

from typing import Any

from clixdraw.games.base import LEGALITY, Ask, Fact, Game
from clixdraw.games.heroscape import questions
from clixdraw.games.heroscape.editions import EDITIONS
from clixdraw.games.heroscape.figures import Figure, Position
from clixdraw.games.heroscape.importers.files import import_map
from clixdraw.games.heroscape.map_keys import MapKeys, lay_map
from clixdraw.games.heroscape.notation import HexNotation
from clixdraw.games.heroscape.pictures.move import illustrate_move, illustrate_reach
from clixdraw.games.heroscape.pictures.position import draw_figure, draw_map
from clixdraw.games.heroscape.pictures.targeting import (
    illustrate_adjacent,
    illustrate_attack,
    illustrate_line,
)
from clixdraw.games.heroscape.rules.move import after_move, rule_move, rule_reach
from clixdraw.games.heroscape.rules.standing import settle
from clixdraw.games.heroscape.rules.targeting import (
    after_attack,
    rule_adjacent,
    rule_attack,
    rule_line,
)
from clixdraw.games.heroscape.words.move import word_move, word_reach
from clixdraw.games.heroscape.words.position import describe
from clixdraw.games.heroscape.words.targeting import word_adjacent, word_attack, word_line
from clixdraw.geometry.hex import HexGrid
from clixdraw.reading.fields import MapSize

ASKS: dict[str, Ask[Any, Any]] = {
    "move": Ask(
        keys=questions.Move,
        verdicts=LEGALITY,
        facts={
            **dict.fromkeys(("to", "stop"), Fact.PLACES),
            **dict.fromkeys(("cost", "speed", "fall_dice", "d20", "flying"), Fact.VALUE),
            "path": Fact.PATH,
            "leaving_attacks": Fact.NAMES,
        },
        rule=rule_move,
        word=word_move,
        illustrate=illustrate_move,
        after=after_move,
    ),
    "reach": Ask(
        keys=questions.Reach,
        facts={"ends": Fact.ENDS, "risky": Fact.ENDS, "count": Fact.VALUE, "squares": Fact.PLACES},
        rule=rule_reach,
        word=word_reach,
        illustrate=illustrate_reach,
    ),
    "adjacent": Ask(
        keys=questions.Adjacent,
        verdicts=("yes", "no"),
        facts={"engaged": Fact.VALUE},
        rule=rule_adjacent,
        word=word_adjacent,
        illustrate=illustrate_adjacent,
    ),
    "line": Ask(
        keys=questions.Line,
        verdicts=("clear", "blocked", "unsure"),
        facts={"range": Fact.VALUE},
        rule=rule_line,
        word=word_line,
        illustrate=illustrate_line,
    ),
    "attack": Ask(
        keys=questions.Attack,
        verdicts=LEGALITY,
        facts=dict.fromkeys(
            ("range", "attack_dice", "defense_dice", "odds", "fractions", "wounds"), Fact.VALUE
        ),
        rule=rule_attack,
        word=word_attack,
        illustrate=illustrate_attack,
        after=after_attack,
    ),
}

GAME = Game(
    name="heroscape",
    title="Heroscape",
    editions=EDITIONS,
    default_edition="classic",
    size=MapSize,
    default_size=lambda edition: "12x10",
    surface=lambda size: HexGrid(*size),
    notation=HexNotation,
    map_keys=MapKeys,
    lay_map=lay_map,
    import_map=import_map,
    figure=Figure,
    position=Position,
    settle=settle,
    asks=ASKS,
    draw_map=draw_map,
    draw_figure=draw_figure,
    describe=describe,
)
