"""`line`: whether one figure can see another."""

from clixdraw.games.heroscape.doubts import Doubt
from clixdraw.games.heroscape.position import Position
from clixdraw.games.heroscape.questions.common.keys import Sighted
from clixdraw.games.heroscape.questions.common.phrases import aim_notes, round_gap, target_of
from clixdraw.games.heroscape.questions.common.pictures import (
    counted_range,
    imagined_ghost,
    pair,
    pointer,
)
from clixdraw.games.heroscape.questions.common.sight_picture import (
    sight_badge,
    sight_items,
    sight_view,
)
from clixdraw.games.heroscape.questions.common.sight_words import (
    no_line,
    sight_notes,
    sight_sentence,
)
from clixdraw.games.heroscape.rules.aim import Aim, LineFinding, line
from clixdraw.games.heroscape.rules.sight import Grade
from clixdraw.games.question import Ask, Fact, Illustration
from clixdraw.ruling import Remark, Ruling


class Line(Sighted):
    """Has this figure a line of sight to that one?"""

    def rule(self, position: Position) -> LineFinding:
        return line(self.aim(position), self.sight)


def word(finding: LineFinding) -> Ruling:
    aim = finding.aim
    notes = [*aim_notes(aim), *sight_notes(finding)]
    if Doubt.RUNG in aim.doubts:
        notes.append(Doubt.RUNG.note)
    if aim.is_adjacent and finding.grade is not Grade.CLEAR:
        notes.append(
            Remark("adjacent", "HS-LOS-3", "They are adjacent, so an attack needs no sight.")
        )
    return Ruling(
        question=f"Can {aim.figure.name} see {target_of(aim)}?",
        verdict=finding.grade.value,
        text=f"{sight_sentence(finding)} {_range(aim)}",
        reasons=(no_line(finding),) if finding.grade is Grade.BLOCKED else (),
        notes=tuple(notes),
        facts={"range": aim.range},
    )


def _range(aim: Aim) -> str:
    if aim.range is None:
        return "No spaces join them, so range cannot be counted."
    return f"The range is {aim.range}{round_gap(aim)}."


def illustrate(finding: LineFinding) -> Illustration:
    aim = finding.aim
    return Illustration(
        items=[*imagined_ghost(aim), *counted_range(aim, None), *sight_items(finding)],
        asked=[*imagined_ghost(aim), *pointer(aim, "asked")],
        figures=pair(aim),
        insets=[sight_view(finding)],
        badge=sight_badge(finding),
    )


ASK = Ask(
    keys=Line,
    verdicts=tuple(grade.value for grade in Grade),
    facts={"range": Fact.VALUE},
    rule=Line.rule,
    word=word,
    illustrate=illustrate,
)
