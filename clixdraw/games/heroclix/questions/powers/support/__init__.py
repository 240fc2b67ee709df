"""`outwit`, `perplex`, `defend` and the like: whom can this power affect?"""

from collections.abc import Iterator

from pydantic import Field

from clixdraw.games.base import KeyFault
from clixdraw.games.heroclix.listing import Listed
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import Power
from clixdraw.games.heroclix.questions.common.as_if_at import with_as_if_at
from clixdraw.games.heroclix.questions.common.keys import vacancy_faults
from clixdraw.games.heroclix.questions.powers.support.picture import illustrate_support
from clixdraw.games.heroclix.questions.powers.support.words import word_support
from clixdraw.games.heroclix.rules.lines.aims import Aim
from clixdraw.games.heroclix.rules.powers.support import SupportFinding, power_named, support
from clixdraw.games.question import LEGALITY, AboutFigure, AnyAsk, Ask, Fact, unplaced
from clixdraw.parsing.fields import ShortText, Target
from clixdraw.record import replace


class Supporting(AboutFigure):
    """Whom can this power affect?"""

    target: Target | None = Field(None, description="One figure to ask about.")

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from super().faults(position)
        if self.target:
            yield from unplaced(position, target=self.target.figure)
            yield from vacancy_faults(position, [self.target])

    def rule(self, position: Position, power: Power) -> SupportFinding:
        aim = Aim.of(self.target, position) if self.target else None
        return support(position, position.figure(self.figure), power, aim)


class Outwitting(Supporting):
    """Whom can this power affect?"""

    power: ShortText | None = Field(None, description="The power that the target loses.")

    def faults(self, position: Position) -> Iterator[KeyFault]:
        faults = list(super().faults(position))
        yield from faults
        if self.power and self.target is None:
            yield KeyFault('this is the power that one figure loses. Add its "target"', "power")
        elif self.power and not faults:
            try:
                self._taken(position)
            except ValueError as error:
                yield KeyFault(str(error), "power")

    def _taken(self, position: Position) -> Listed | None:
        target = Aim.of(self.target, position).figure if self.target else None
        return power_named(target, self.power) if target and self.power else None

    def rule(self, position: Position, power: Power) -> SupportFinding:
        return replace(super().rule(position, power), taken=self._taken(position))


def ask_for(power: Power) -> AnyAsk:
    ask: AnyAsk = Ask(
        keys=Outwitting if power.takes_a_power else Supporting,
        verdicts=LEGALITY,
        facts={"figures": Fact.NAMES},
        rule=lambda question, position: question.rule(position, power),
        word=word_support,
        illustrate=illustrate_support,
        after=lambda finding: finding.after,
    )
    return with_as_if_at(ask)
