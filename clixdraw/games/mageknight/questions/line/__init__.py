"""`line`: a line of fire, from dot to dot."""

from collections.abc import Iterator

from pydantic import Field

from clixdraw.games.base import KeyFault
from clixdraw.games.mageknight.position import Position
from clixdraw.games.mageknight.questions.common.keys import aimed_at, target_faults
from clixdraw.games.mageknight.questions.line.picture import illustrate
from clixdraw.games.mageknight.questions.line.words import word
from clixdraw.games.mageknight.rules.lines import Grade, LineFinding
from clixdraw.games.question import AboutFigure, Ask, Fact
from clixdraw.geometry.circles import Point
from clixdraw.parsing.fields import Target


class Line(AboutFigure):
    """Is the line of fire clear, hindered or blocked?"""

    target: Target = Field(description="A figure, or a point.")

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from super().faults(position)
        yield from target_faults(self.target, [self.figure], position, may_be_point=True)

    def rule(self, position: Position) -> LineFinding:
        figure, aim = position.figure(self.figure), aimed_at(self.target, position)
        assert aim is not None
        if isinstance(aim, Point):
            return LineFinding(position, figure, None, aim)
        return LineFinding(position, figure, aim, aim.dot)


ASK = Ask(
    keys=Line,
    verdicts=tuple(map(str, Grade)),
    facts=dict.fromkeys(("range", "in_arc", "in_range"), Fact.VALUE),
    rule=Line.rule,
    word=word,
    illustrate=illustrate,
)
