"""`line`: a line of sight."""

from collections.abc import Iterator

from pydantic import Field

from clixdraw.diagram import Item, Region, Stroke, Symbol
from clixdraw.games.question import Ask, Fact, Illustration
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.aims import Aim
from clixdraw.games.squares.phrases import places
from clixdraw.games.squares.pictures import RIM, asked_line, between, corner_sides, rings
from clixdraw.games.warcrow.doubts import doubt_notes
from clixdraw.games.warcrow.position import Position
from clixdraw.games.warcrow.questions.common.keys import JUDGED, Aimed
from clixdraw.games.warcrow.questions.common.phrases import named
from clixdraw.games.warcrow.questions.common.pictures import both
from clixdraw.games.warcrow.rules.sight import LineFinding, line_of_sight
from clixdraw.geometry.square import centre, cover
from clixdraw.parsing.fields import Flag
from clixdraw.ruling import Remark, Ruling


class Line(Aimed):
    """Is there a line of sight?"""

    sight: Flag | None = Field(None, description=JUDGED)

    def rule(self, position: Position) -> LineFinding:
        aim = Aim.of(self.target, position)
        return line_of_sight(position, position.figure(self.figure), aim, self.sight)


def word(finding: LineFinding) -> Ruling:
    trace = finding.trace
    return Ruling(
        question=f"Has {finding.figure.name} a line of sight to {finding.aim.name}?",
        verdict="clear" if finding.is_clear else "blocked",
        text=_told(finding),
        reasons=tuple(line_reasons(finding)),
        notes=(*judged_notes(finding), *doubt_notes(finding.doubts)),
        facts={"from": [str(trace.spaces[0])], "to": [str(trace.spaces[-1])]},
    )


def line_reasons(finding: LineFinding) -> Iterator[Remark]:
    if not finding.is_clear:
        at = places(finding.trace.cut_by) if finding.judged is None else ()
        yield Remark(Reason.NO_LINE, "WA-27", _told(finding), at)


def judged_notes(finding: LineFinding) -> Iterator[Remark]:
    if finding.judged is not None:
        text = f"Sight of {finding.aim.name} was judged on the table, and is not traced here."
        yield Remark("judged", "WA-27", text)


def _told(finding: LineFinding) -> str:
    figure, aim, trace = finding.figure, finding.aim, finding.trace
    if finding.judged is not None:
        return f"{figure.name} {'can' if finding.judged else 'cannot'} see {aim.name}."
    target = f"{aim.name} on {trace.spaces[-1]}" if aim.figure else aim.name
    line = f"The line from {figure.name} on {trace.spaces[0]} to {target}"
    if not trace.cut_by:
        grazing = f" It only touches a corner of {named(trace.grazed)}." if trace.grazed else ""
        return f"{line} is clear.{grazing}"
    corner = trace.closed_corner
    where = f"at the corner between {corner.start} and {corner.end}, " if corner else ""
    text = f"{line} is cut {where}by {named(trace.cut_by)}."
    if figure.is_large or len(aim.squares) > 1:
        text += " No other pair of spaces does better."
    return text


def illustrate(finding: LineFinding) -> Illustration:
    trace, items = finding.trace, list(sight_line(finding))
    if finding.judged is None:
        items.insert(0, Region(cover(trace.spaces), role="crossed", legend="Spaces on the line"))
        for corner in trace.corners:
            items += corner_sides(corner.sides, [not side.obstacles for side in corner.sides])
    return Illustration(
        items=items,
        asked=asked_line(finding.figure.spaces, finding.aim),
        figures=both(finding.figure, finding.aim),
    )


def sight_line(finding: LineFinding, step: int = 0) -> Iterator[Item]:
    target, trace = finding.aim.figure, finding.trace
    start, end = trace.spaces[0], trace.spaces[-1]
    if start == end:
        return
    # On a large base or an empty space the line runs to the very centre, to show which was picked.
    picked = [start] if finding.figure.is_large else []
    if target is None or target.is_large:
        picked.append(end)
    head, tail = (0.12 if space in picked else RIM for space in (start, end))
    grade = "clear" if finding.is_clear else "blocked"
    legend = f"{grade.capitalize()} line of sight"
    shape = between(start, end, head, tail)
    yield Stroke(shape, arrow=True, role=f"line-{grade}", legend=legend, step=step)
    for space in picked:
        yield Symbol("dot", centre(space), 0.17, role="chosen", step=step)
    if finding.judged is None:
        yield from rings((obstacle.at for obstacle in trace.cut_by), "fault", "In the way")


ASK = Ask(
    keys=Line,
    verdicts=("clear", "blocked"),
    facts=dict.fromkeys(("from", "to"), Fact.PLACES),
    rule=Line.rule,
    word=word,
    illustrate=illustrate,
)
