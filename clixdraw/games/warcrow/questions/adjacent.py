"""`adjacent`: whether two figures, or a figure and a space, are next to each other."""

from clixdraw.games.question import Ask, Illustration
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.aims import Aim
from clixdraw.games.squares.phrases import first_reasons, places, touching
from clixdraw.games.squares.pictures import contact_signs, target_square
from clixdraw.games.warcrow.doubts import doubt_notes
from clixdraw.games.warcrow.position import Position
from clixdraw.games.warcrow.questions.common.keys import Aimed
from clixdraw.games.warcrow.questions.common.phrases import apart
from clixdraw.games.warcrow.questions.common.pictures import both
from clixdraw.games.warcrow.rules.adjacency import AdjacentFinding, adjacency, parting_rule
from clixdraw.ruling import Remark, Ruling


class Adjacent(Aimed):
    """Are these two adjacent?"""

    def rule(self, position: Position) -> AdjacentFinding:
        return adjacency(position, position.figure(self.figure), Aim.of(self.target, position))


def word(finding: AdjacentFinding) -> Ruling:
    contact, pair = finding.contact, f"{finding.figure.name} and {finding.aim.name}"
    reasons = []
    if not finding.is_adjacent:
        why = "nothing is adjacent to itself" if finding.is_itself else apart(contact)
        at = places(contact.obstacles) or (str(contact.start), str(contact.end))
        text = f"{pair} are not adjacent: {why}."
        reasons.append(Remark(Reason.NOT_ADJACENT, parting_rule(contact), text, at))
    return Ruling(
        question=f"Are {pair} adjacent?",
        verdict="no" if reasons else "yes",
        text=first_reasons(reasons) or f"{pair} are adjacent: {touching(contact)}.",
        reasons=tuple(reasons),
        notes=tuple(doubt_notes(finding.doubts)),
    )


def illustrate(finding: AdjacentFinding) -> Illustration:
    grid = finding.position.map.surface
    target = target_square(finding.aim, grid)
    items = list(target)
    if not finding.is_itself:
        items += contact_signs(finding.contact, grid, counts=finding.is_adjacent)
    return Illustration(items=items, asked=target, figures=both(finding.figure, finding.aim))


ASK = Ask(
    keys=Adjacent, verdicts=("yes", "no"), rule=Adjacent.rule, word=word, illustrate=illustrate
)
