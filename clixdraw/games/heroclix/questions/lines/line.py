"""`line`: is there a line of fire?"""

from typing import Annotated

from pydantic import Field

from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.common.as_if_at import with_as_if_at
from clixdraw.games.heroclix.questions.common.keys import Aimed
from clixdraw.games.heroclix.questions.common.phrases import special_notes
from clixdraw.games.heroclix.questions.lines.picture import (
    aim_details,
    source_signs,
    too_far_signs,
    trace_signs,
)
from clixdraw.games.heroclix.questions.lines.words import line_notes, line_sentences
from clixdraw.games.heroclix.rules.lines.aims import Aim
from clixdraw.games.heroclix.rules.lines.line_of_fire import LineFinding, line_of_fire
from clixdraw.games.heroclix.rules.lines.ranges import range_of
from clixdraw.games.heroclix.rules.lines.trace import Grade
from clixdraw.games.question import Ask, Fact, Illustration
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.phrases import places
from clixdraw.games.squares.pictures import asked_line
from clixdraw.parsing import fields
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import count


class Line(Aimed):
    """Is there a line of fire?"""

    aim: Annotated[str, fields.word("something to aim at", ("figure", "square"))] = Field(
        "figure", description="With square, the line goes to the square under a figure."
    )

    def rule(self, position: Position) -> LineFinding:
        aim = Aim.of(self.target, position)
        if self.aim == "square":
            aim = Aim(None, aim.squares)
        return line_of_fire(position, self.source(position), aim)


def word_line(finding: LineFinding) -> Ruling:
    figure, aim, trace = finding.figure, finding.aim, finding.trace
    text = line_sentences(figure, aim, trace)
    reasons = []
    if trace.is_blocked:
        at = places(trace.deciding) or (str(trace.end),)
        reasons.append(Remark(Reason.NO_LINE, trace.blocking_rule, text, at))
    elif aim.figure is None and (holder := finding.position.occupants.get(trace.end)):
        text += f" {holder.name} does not hide its own square."

    notes, within = [], range_of(finding.position, figure)
    if within is not None and trace.range > within:
        beyond = (
            f"At {count(trace.range, 'square')}, this is beyond {figure.name}’s range of {within}."
        )
        notes.append(Remark("out-of-range", "HC-RANGE-2", beyond))
    notes += line_notes(trace, aim)
    if aim.figure and aim.figure.hostage:
        held = f"{aim.name} holds a hostage, so no range attack may target it."
        notes.append(Remark("hostage", "BY-19", held))
    notes += special_notes(finding.position.map, trace.squares)
    return Ruling(
        question=f"Has {figure.name} a line of fire to {aim.name}?",
        verdict=trace.grade.value,
        text=text,
        reasons=tuple(reasons),
        notes=tuple(notes),
        facts={"range": trace.range, "from": [str(trace.start)], "to": [str(trace.end)]},
    )


def illustrate_line(finding: LineFinding) -> Illustration:
    figure, aim, trace = finding.figure, finding.aim, finding.trace
    items = [*source_signs(finding.position, figure), *trace_signs(trace, figure, aim)]
    if trace.swim_limit and trace.is_blocked_by_swim_alone:
        items += too_far_signs(finding.position, figure, trace, trace.swim_limit)
    return Illustration(
        items=items,
        asked=[*source_signs(finding.position, figure), *asked_line(figure.squares, aim)],
        figures=aim_details(finding.position, figure, aim, ranged=True),
    )


ASK = with_as_if_at(
    Ask(
        keys=Line,
        verdicts=tuple(grade.value for grade in Grade),
        facts={"range": Fact.VALUE, "from": Fact.PLACES, "to": Fact.PLACES},
        rule=Line.rule,
        word=word_line,
        illustrate=illustrate_line,
    )
)
