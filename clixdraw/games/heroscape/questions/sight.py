"""`sight`: every space that a figure can see, or be seen from."""

from collections.abc import Iterator

from pydantic import Field

from clixdraw.diagram import Item, Region
from clixdraw.games.heroscape.depiction import details
from clixdraw.games.heroscape.doubts import Doubt
from clixdraw.games.heroscape.figures import Positive
from clixdraw.games.heroscape.position import Position
from clixdraw.games.heroscape.questions.common.keys import AboutStandingFigure
from clixdraw.games.heroscape.questions.common.pictures import Area, shaded
from clixdraw.games.heroscape.questions.common.sight_words import head_note
from clixdraw.games.heroscape.rules.field import FieldFinding, field_of_sight
from clixdraw.games.heroscape.rules.sight import Grade
from clixdraw.games.question import Ask, Fact, Illustration
from clixdraw.geometry.hex import cover
from clixdraw.parsing.fields import Flag
from clixdraw.record import replace
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import count, listed


class Sight(AboutStandingFigure):
    """Which spaces can this figure see, or be seen from?"""

    seen: Flag = Field(False, description="Asks instead from where the figure can be seen.")
    height: Positive | None = Field(
        None, description="The Height imagined on each bare space, if not the figure's own."
    )
    range: Positive | None = Field(
        None, description="How far to look: by default the figure's Range, or with seen, no limit."
    )

    def rule(self, position: Position) -> FieldFinding:
        figure, range = position.figure(self.figure), self.range
        # Range 1 is no shot at all, so it says nothing of how far a figure should look.
        if range is None and not self.seen and (figure.range or 0) > 1:
            range = figure.range
        height = self.height or figure.card_height
        return field_of_sight(position, figure, is_seen=self.seen, height=height, range=range)


def word(finding: FieldFinding) -> Ruling:
    name, map = finding.figure.name, finding.position.map
    clear, unsure = finding.graded(Grade.CLEAR), finding.graded(Grade.UNSURE)
    spaces = f"{len(clear)} of the {count(len(finding.grades), 'other space')}"
    if finding.range is not None:
        spaces += f" within range {finding.range}"
    if finding.is_seen:
        question = f"From where can {name} be seen?"
        text = f"A figure of Height {finding.height} can see {name} from {spaces}"
    else:
        question = f"Which spaces can {name} see?"
        text = f"{name} can see a figure of Height {finding.height} on {spaces}"
    text += f", and perhaps {len(unsure)} more." if unsure else "."
    return Ruling(
        question=question,
        text=" ".join([text, *_enemies_in_sight(finding)]),
        notes=tuple(_notes(finding)),
        facts={grade.value: map.names(finding.graded(grade)) for grade in Grade},
    )


def _enemies(finding: FieldFinding, grade: Grade) -> list[str]:
    """The enemies on spaces of one grade."""
    position, found = finding.position, []
    for other in position.placed:
        grades = {finding.grades.get(space) for space in position.stance(other)}
        if other.team != finding.figure.team and grade in grades:
            found.append(other.name)
    return found


def _enemies_in_sight(finding: FieldFinding) -> Iterator[str]:
    if clear := listed(_enemies(finding, Grade.CLEAR), most=6):
        yield f"{clear} can see it." if finding.is_seen else f"It can see {clear}."
    if unsure := listed(_enemies(finding, Grade.UNSURE), most=6):
        yield f"{unsure} may see it." if finding.is_seen else f"It may see {unsure}."


def _notes(finding: FieldFinding) -> Iterator[Remark]:
    if finding.turns_on_head:
        yield head_note(finding.figure)
    if finding.graded(Grade.UNSURE):
        yield replace(Doubt.SIGHT.note, advice="")


def illustrate(finding: FieldFinding) -> Illustration:
    figure = finding.figure
    legend = f"Can see {figure.name}" if finding.is_seen else "In sight"
    clear = {*finding.graded(Grade.CLEAR), *finding.position.stance(figure)}
    unsure = set(finding.graded(Grade.UNSURE))
    items: list[Item] = list(
        shaded(
            [
                Area(clear, "seen", legend),
                Area(unsure, "seen-hindered", "Unsure: check on the table"),
            ]
        )
    )
    if finding.range is not None:
        within = cover([*finding.grades, *figure.places])
        items.append(Region(within, role="hex-range", legend=f"Range {finding.range}"))
    enemies = [*_enemies(finding, Grade.CLEAR), *_enemies(finding, Grade.UNSURE)]
    return Illustration(
        items=items, figures={figure.name: details(figure), **dict.fromkeys(enemies, "")}
    )


ASK = Ask(
    keys=Sight,
    facts={grade.value: Fact.PLACES for grade in Grade},
    rule=Sight.rule,
    word=word,
    illustrate=illustrate,
)
