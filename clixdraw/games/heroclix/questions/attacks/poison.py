"""`poison`: whom does it harm?"""

from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.attacks.blasts import (
    blast_figures,
    blast_ruling,
    outcome_signs,
    victims,
    zone_signs,
)
from clixdraw.games.heroclix.rules.attacks.blasts import Blast
from clixdraw.games.heroclix.rules.attacks.quake import poison
from clixdraw.games.question import LEGALITY, AboutFigure, Ask, Fact, Illustration
from clixdraw.ruling import Ruling


class Poison(AboutFigure):
    """Whom does its Poison hit?"""

    def rule(self, position: Position) -> Blast:
        return poison(position, position.figure(self.figure))


def word_poison(blast: Blast) -> Ruling:
    figure = blast.figure
    text = f"{figure.name}’s Poison deals 1 damage to {victims(figure, blast.hit)}."
    if figure.giant_reach_value:
        text += " It is no attack, so Giant Reach adds nothing."
    return blast_ruling(blast, "Poison", text, "on an adjacent square", {})


def illustrate_poison(blast: Blast) -> Illustration:
    items = [
        *zone_signs(blast.zone, blast.figure.squares, "threat-close", "Adjacent"),
        *outcome_signs(blast),
    ]
    return Illustration(items=items, figures=blast_figures(blast))


ASK = Ask(
    keys=Poison,
    verdicts=LEGALITY,
    facts={"hit": Fact.NAMES},
    rule=Poison.rule,
    word=word_poison,
    illustrate=illustrate_poison,
    after=lambda blast: blast.after,
)
