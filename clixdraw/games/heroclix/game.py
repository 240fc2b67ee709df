"""HeroClix, as the rest of clixdraw sees it."""

from typing import Any

from clixdraw.games.base import Ask, Fact, Game
from clixdraw.games.heroclix import questions
from clixdraw.games.heroclix.bystanders import BYSTANDER_ASKS
from clixdraw.games.heroclix.editions import EDITIONS, edition_in_force
from clixdraw.games.heroclix.figures import Figure, Position
from clixdraw.games.heroclix.hcmaps import import_hcmaps
from clixdraw.games.heroclix.map_keys import MapKeys, lay_map
from clixdraw.games.heroclix.pictures.lines import (
    illustrate_adjacent,
    illustrate_attack,
    illustrate_line,
    illustrate_place,
    illustrate_sight,
)
from clixdraw.games.heroclix.pictures.move import (
    illustrate_hallways,
    illustrate_knockback,
    illustrate_move,
    illustrate_reach,
)
from clixdraw.games.heroclix.pictures.position import draw_figure, draw_map
from clixdraw.games.heroclix.pictures.setup import illustrate_setup
from clixdraw.games.heroclix.rules.adjacency import rule_adjacent
from clixdraw.games.heroclix.rules.attack import after_attack, rule_attack
from clixdraw.games.heroclix.rules.hallways import rule_hallways
from clixdraw.games.heroclix.rules.knockback import after_knockback, rule_knockback
from clixdraw.games.heroclix.rules.lines import rule_line, rule_sight
from clixdraw.games.heroclix.rules.move import after_move, rule_move
from clixdraw.games.heroclix.rules.place import after_place, rule_place
from clixdraw.games.heroclix.rules.reach import rule_reach
from clixdraw.games.heroclix.rules.setup import after_setup, rule_setup
from clixdraw.games.heroclix.rules.standing import settle
from clixdraw.games.heroclix.words.knockback import word_knockback
from clixdraw.games.heroclix.words.lines import (
    word_adjacent,
    word_attack,
    word_line,
    word_place,
    word_sight,
)
from clixdraw.games.heroclix.words.move import word_hallways, word_move, word_reach
from clixdraw.games.heroclix.words.position import describe, variant
from clixdraw.games.heroclix.words.setup import word_setup
from clixdraw.geometry.square import SquareGrid
from clixdraw.reading.fields import MapSize
from clixdraw.reading.notation import GridNotation

_LEGALITY = ("legal", "illegal")

ASKS: dict[str, Ask[Any, Any]] = {
    "move": Ask(
        keys=questions.Move,
        verdicts=_LEGALITY,
        facts={
            **dict.fromkeys(("to", "hallway", "stop", "destroyed"), Fact.PLACES),
            **dict.fromkeys(("steps", "speed", "farthest", "break_away", "disputed"), Fact.VALUE),
            "path": Fact.PATH,
        },
        rule=rule_move,
        word=word_move,
        illustrate=illustrate_move,
        after=after_move,
    ),
    "reach": Ask(
        keys=questions.Reach,
        facts={
            **dict.fromkeys(("ends", "disputed"), Fact.ENDS),
            **dict.fromkeys(("count", "break_away", "speed"), Fact.VALUE),
            "squares": Fact.PLACES,
        },
        rule=rule_reach,
        word=word_reach,
        illustrate=illustrate_reach,
    ),
    "hallways": Ask(
        keys=questions.Hallways,
        facts=dict.fromkeys(("squares", "doorways"), Fact.PLACES),
        rule=rule_hallways,
        word=word_hallways,
        illustrate=illustrate_hallways,
    ),
    "setup": Ask(
        keys=questions.Setup,
        verdicts=("fits", "expands", "overflows", "illegal"),
        facts={
            **dict.fromkeys(("columns", "rows"), Fact.VALUE),
            **dict.fromkeys(("areas", "placed"), Fact.PLACES_BY_NAME),
            **dict.fromkeys(("knocked_out", "waiting"), Fact.NAMES),
            "special_objects": Fact.PLACES,
        },
        rule=rule_setup,
        word=word_setup,
        illustrate=illustrate_setup,
        after=after_setup,
    ),
    "place": Ask(
        keys=questions.Place,
        verdicts=_LEGALITY,
        facts={"to": Fact.PLACES},
        rule=rule_place,
        word=word_place,
        illustrate=illustrate_place,
        after=after_place,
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
        verdicts=("clear", "hindered", "blocked"),
        facts={"range": Fact.VALUE, "from": Fact.PLACES, "to": Fact.PLACES},
        rule=rule_line,
        word=word_line,
        illustrate=illustrate_line,
    ),
    "sight": Ask(
        keys=questions.Sight,
        facts=dict.fromkeys(("clear", "hindered"), Fact.PLACES),
        rule=rule_sight,
        word=word_sight,
        illustrate=illustrate_sight,
    ),
    "attack": Ask(
        keys=questions.Attack,
        verdicts=_LEGALITY,
        facts=dict.fromkeys(("range", "defense_bonus"), Fact.VALUE),
        rule=rule_attack,
        word=word_attack,
        illustrate=illustrate_attack,
        after=after_attack,
    ),
    "knockback": Ask(
        keys=questions.Knockback,
        facts={"to": Fact.PLACES, "damage": Fact.VALUE},
        rule=rule_knockback,
        word=word_knockback,
        illustrate=illustrate_knockback,
        after=after_knockback,
    ),
}

GAME = Game(
    name="heroclix",
    title="HeroClix",
    editions=EDITIONS,
    default_edition="2019",
    edition_for=edition_in_force,
    size=MapSize,
    default_size=lambda edition: edition.map_size,
    surface=lambda size: SquareGrid(*size),
    notation=GridNotation,
    map_keys=MapKeys,
    lay_map=lay_map,
    import_map=import_hcmaps,
    figure=Figure,
    position=Position,
    settle=settle,
    asks=ASKS | BYSTANDER_ASKS,
    draw_map=draw_map,
    draw_figure=draw_figure,
    describe=describe,
    variant=variant,
)
