"""`attack`: one figure's close or ranged attack, and its roll."""

from typing import Annotated

from pydantic import Field

from clixdraw.games.mageknight.editions import Kind
from clixdraw.games.mageknight.position import Position
from clixdraw.games.mageknight.questions.attack.picture import illustrate
from clixdraw.games.mageknight.questions.attack.words import ROLL_FACTS, word
from clixdraw.games.mageknight.questions.common.keys import (
    KIND_SYNONYMS,
    AboutTwoFigures,
    target_figure,
)
from clixdraw.games.mageknight.rules.attack import Roll, Strike
from clixdraw.games.question import LEGALITY, Ask, Fact
from clixdraw.parsing import fields


class Attack(AboutTwoFigures):
    """May this figure attack that one, and what must it roll?"""

    kind: Annotated[str, fields.word("a kind of attack", ("close", "ranged"), KIND_SYNONYMS)] = (
        Field(description="Close or ranged combat.")
    )

    def rule(self, position: Position) -> Roll:
        figure, target = position.figure(self.figure), target_figure(self.target, position)
        return Roll(Strike(position, Kind(self.kind), figure, target))


ASK = Ask(
    keys=Attack,
    verdicts=LEGALITY,
    facts={"excluded": Fact.NAMES, **ROLL_FACTS, "range": Fact.VALUE},
    rule=Attack.rule,
    word=word,
    illustrate=illustrate,
)
