"""`sight`: every space that a figure can see, or be seen from."""

from pydantic import Field

from clixdraw.diagram import Region
from clixdraw.games.question import AboutFigure, Ask, Fact, Illustration
from clixdraw.games.warcrow.doubts import doubt_notes
from clixdraw.games.warcrow.position import Position
from clixdraw.games.warcrow.questions.common.phrases import names_of
from clixdraw.games.warcrow.rules.sight import SightFinding, field_of_sight
from clixdraw.geometry.cells import names
from clixdraw.geometry.square import cover
from clixdraw.parsing.fields import Flag
from clixdraw.ruling import Ruling
from clixdraw.wording import count


class Sight(AboutFigure):
    """Which spaces can this figure see, or be seen from?"""

    seen: Flag = Field(False, description="Asks instead from where the figure can be seen.")

    def rule(self, position: Position) -> SightFinding:
        return field_of_sight(position, position.figure(self.figure), is_seen=self.seen)


def word(finding: SightFinding) -> Ruling:
    name, clear = finding.figure.name, finding.clear
    spaces = f"{len(clear)} of the {count(len(clear) + len(finding.hidden), 'other space')}"
    others = names_of(finding.in_sight)
    if finding.is_seen:
        question, text = f"From where can {name} be seen?", f"{name} can be seen from {spaces}."
        who = f"{others or 'Nobody'} can see it."
    else:
        question, text = f"Which spaces can {name} see?", f"{name} can see {spaces}."
        who = f"It can see {others or 'nobody'}."
    return Ruling(
        question=question,
        text=f"{text} {who}" if len(finding.position.placed) > 1 else text,
        notes=tuple(doubt_notes(finding.doubts)),
        facts={
            "clear": names(clear),
            "count": len(clear),
            "figures": [other.name for other in finding.in_sight],
        },
    )


def illustrate(finding: SightFinding) -> Illustration:
    figure = finding.figure
    legend = f"Can see {figure.name}" if finding.is_seen else f"What {figure.name} can see"
    area = Region(
        cover([*finding.clear, *figure.spaces]), role="seen", legend=legend, is_answer=True
    )
    return Illustration(
        items=[area], figures={each.name: "" for each in (figure, *finding.in_sight)}
    )


ASK = Ask(
    keys=Sight,
    facts={"clear": Fact.PLACES, "count": Fact.VALUE, "figures": Fact.NAMES},
    rule=Sight.rule,
    word=word,
    illustrate=illustrate,
)
