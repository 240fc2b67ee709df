"""`adjacent`: are these two adjacent?"""

from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.common.keys import Aimed
from clixdraw.games.heroclix.questions.common.pictures import details
from clixdraw.games.heroclix.questions.lines.picture import source_signs
from clixdraw.games.heroclix.questions.lines.words import apart
from clixdraw.games.heroclix.rules.lines.adjacency import AdjacentFinding, adjacency
from clixdraw.games.heroclix.rules.lines.aims import Aim, all_squares_of, is_imagined
from clixdraw.games.question import Ask, Illustration
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.phrases import first_reasons, places, touching
from clixdraw.games.squares.pictures import contact_signs, target_square
from clixdraw.geometry.cells import Edge, spoken
from clixdraw.ruling import Remark, Ruling


class Adjacent(Aimed):
    """Are these two adjacent?"""

    def rule(self, position: Position) -> AdjacentFinding:
        return adjacency(position, self.source(position), Aim.of(self.target, position))


def word_adjacent(finding: AdjacentFinding) -> Ruling:
    contact, pair = finding.contact, f"{finding.figure.name} and {finding.aim.name}"
    reasons = []
    question = f"Are {pair} adjacent?"
    if finding.is_itself:
        question = f"Is {finding.figure.name} adjacent to {spoken(all_squares_of(finding.aim))}?"
    if not finding.is_adjacent:
        at = places(contact.obstacles) or (str(contact.start), str(contact.end))
        text = (
            _own(finding) if finding.is_itself else f"{pair} are not adjacent: {_why_not(finding)}."
        )
        reasons.append(Remark(Reason.NOT_ADJACENT, "HC-ADJ-1", text, at))
    return Ruling(
        question=question,
        verdict="no" if reasons else "yes",
        text=first_reasons(reasons)
        or f"{pair} are adjacent: {touching(contact)}.{_flanks(finding)}",
        reasons=tuple(reasons),
        notes=tuple(doubt_notes(contact.doubts)),
    )


def _own(finding: AdjacentFinding) -> str:
    if is_imagined(finding.figure):
        return "No square is adjacent to itself."
    name, where = finding.figure.name, spoken(all_squares_of(finding.aim))
    return f"{name} stands on {where}, and a figure is not adjacent to a square of its own."


def _why_not(finding: AdjacentFinding) -> str:
    contact, map = finding.contact, finding.position.map
    if contact.is_parted_by_level_alone and Edge.between(contact.start, contact.end) in map.stairs:
        return f"{apart(contact, map)}. The stairs allow close attacks, and no more"
    return apart(contact, map)


def _flanks(finding: AdjacentFinding) -> str:
    """Figures on both sides of a corner look as if they close it (HC-ADJ-2)."""
    ends = (finding.figure, finding.aim.figure)
    occupants = finding.position.occupants
    open_sides = [side.flank for side in finding.contact.sides if not side.obstacles]
    if open_sides and all(at in occupants and occupants[at] not in ends for at in open_sides):
        return " A figure beside a corner does not close it."
    return ""


def illustrate_adjacent(finding: AdjacentFinding) -> Illustration:
    figure, aim, grid = finding.figure, finding.aim, finding.position.map.surface
    asked = [*source_signs(finding.position, figure), *target_square(aim, grid)]
    items = list(asked)
    if not finding.is_itself:
        items += contact_signs(finding.contact, grid, counts=finding.is_adjacent)
    real = [other for other in (figure, aim.figure) if other and not is_imagined(other)]
    return Illustration(items=items, asked=asked, figures={f.name: details(f) for f in real})


ASK = Ask(
    keys=Adjacent,
    verdicts=("yes", "no"),
    rule=Adjacent.rule,
    word=word_adjacent,
    illustrate=illustrate_adjacent,
)
