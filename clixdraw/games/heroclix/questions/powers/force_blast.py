"""`force-blast`: may this figure be pushed, and where to?"""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from clixdraw.games.base import KeyFault
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.attacks.knockback import (
    Pushing,
    knock_notes,
    knock_sentence,
    knock_signs,
    knockback_details,
)
from clixdraw.games.heroclix.questions.lines.picture import line_stroke
from clixdraw.games.heroclix.questions.powers.support.picture import illustrate_power_use
from clixdraw.games.heroclix.questions.powers.support.words import word_power_use
from clixdraw.games.heroclix.rules.powers.force_blast import ForceBlastFinding, force_blast
from clixdraw.games.question import LEGALITY, Ask, Fact, Illustration
from clixdraw.geometry.cells import names
from clixdraw.parsing import fields
from clixdraw.record import replace
from clixdraw.ruling import Ruling


class ForceBlast(Pushing):
    """Where does its Force Blast push the target?"""

    squares: Annotated[int, fields.whole(1, 6)] | None = Field(
        None, description="The die, up to 2019. Later the push is always 3."
    )

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from super().faults(position)
        fixed, label = position.edition.knockback, position.edition.label
        if self.squares is None and fixed is None:
            message = f"under the {label}, Force Blast pushes as far as a die shows"
            yield KeyFault(f'{message}. Give "squares"', "ask")
        elif self.squares and fixed not in (None, self.squares):
            message = f"under the {label}, Force Blast always pushes {fixed} squares"
            yield KeyFault(f'{message}. Take out "squares"', "squares", warning=True)

    def rule(self, position: Position) -> ForceBlastFinding:
        distance = position.edition.knockback or self.squares
        assert distance is not None
        source = position.figure(self.figure)
        return force_blast(position, source, self.pushed(position), distance, self.heading)


def word_force_blast(finding: ForceBlastFinding) -> Ruling:
    chosen, knock = finding.use, finding.knock
    ruling = word_power_use(chosen)
    if knock is None:
        return replace(ruling, facts={"to": names(chosen.target.squares), "damage": 0})
    text = (
        f"{chosen.figure.name} may use Force Blast on {chosen.target.name}. {knock_sentence(knock)}"
    )
    if knock.damage:
        text += f" It takes {knock.damage} damage."
    return replace(
        ruling,
        text=text,
        notes=tuple(dict.fromkeys([*ruling.notes, *knock_notes(knock)])),
        facts={"to": names(knock.end), "damage": knock.damage},
    )


def illustrate_force_blast(finding: ForceBlastFinding) -> Illustration:
    chosen, knock = finding.use, finding.knock
    shown = illustrate_power_use(chosen)
    if knock is None:
        return shown
    items = list(knock_signs(knock))
    if chosen.trace and chosen.trace.range > 1:
        items += line_stroke(chosen.trace, chosen.figure, chosen.aim)
    figures = {**shown.figures, chosen.target.name: knockback_details(chosen.target)}
    return replace(shown, items=items, figures=figures)


ASK = Ask(
    keys=ForceBlast,
    verdicts=LEGALITY,
    facts={"to": Fact.PLACES, "damage": Fact.VALUE},
    rule=ForceBlast.rule,
    word=word_force_blast,
    illustrate=illustrate_force_blast,
    after=lambda finding: finding.after,
)
