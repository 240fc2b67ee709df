"""`adjacent`: base contact, and the arcs on which it is made."""

from clixdraw.games.doubts import doubt_notes
from clixdraw.games.mageknight.notation import fact
from clixdraw.games.mageknight.position import Position
from clixdraw.games.mageknight.questions.common.keys import AboutTwoFigures, target_figure
from clixdraw.games.mageknight.questions.common.phrases import arc_name, rounded
from clixdraw.games.mageknight.questions.common.pictures import call_out, contact_points, draw_gap
from clixdraw.games.mageknight.rules.contact import AdjacentFinding, judge_contact
from clixdraw.games.question import Ask, Fact, Illustration
from clixdraw.games.reasons import Reason
from clixdraw.geometry.table import inches
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import capital


class Adjacent(AboutTwoFigures):
    """Are these two figures in base contact, and on which of the target's arcs?"""

    def rule(self, position: Position) -> AdjacentFinding:
        target = target_figure(self.target, position)
        return judge_contact(position, position.figure(self.figure), target)


def word(finding: AdjacentFinding) -> Ruling:
    figure, target = finding.figure, finding.target
    reasons = []
    if finding.arc and finding.own_arc:
        text = (
            f"{figure.name} touches the {arc_name(finding.arc)} of {target.name} "
            f"with its own {arc_name(finding.own_arc)}."
        )
    else:
        text = f"The bases of {figure.name} and {target.name} are {inches(finding.gap)} apart."
        at = (fact(figure.dot), fact(target.dot))
        reasons.append(Remark(Reason.NOT_ADJACENT, "MK-BASE-5", text, at))
    notes = []
    if finding.is_across_wall:
        notes.append(Remark("low-wall", "MK-TERR-7", "They may still fight across the low wall."))
    return Ruling(
        question=f"Is {figure.name} in base contact with {target.name}?",
        verdict="yes" if finding.points else "no",
        text=text,
        reasons=tuple(reasons),
        notes=(*notes, *doubt_notes(finding.doubts)),
        facts={
            "arc": finding.arc.value if finding.arc else None,
            "gap": rounded(max(0, finding.gap)),
        },
    )


def illustrate(finding: AdjacentFinding) -> Illustration:
    figure, target = finding.figure, finding.target
    items = list(contact_points(finding.points))
    if finding.arc:
        text = f"{capital(arc_name(finding.arc))} of {target.name}"
        items.append(call_out(text, finding.points[0]))
    else:
        items += draw_gap(finding.position, figure, target)
    return Illustration(items=items, figures={figure.name: "", target.name: ""})


ASK = Ask(
    keys=Adjacent,
    verdicts=("yes", "no"),
    facts={"arc": Fact.WORD, "gap": Fact.VALUE},
    measures=("gap",),
    rule=Adjacent.rule,
    word=word,
    illustrate=illustrate,
)
