"""`within`: who and what is within so many squares?"""

from collections.abc import Iterator

from pydantic import Field

from clixdraw.diagram import Item, Measure
from clixdraw.games.base import KeyFault
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.attacks.blasts import names_of, ticked, zone_signs
from clixdraw.games.heroclix.questions.common.as_if_at import with_as_if_at
from clixdraw.games.heroclix.questions.common.keys import FromAnywhere
from clixdraw.games.heroclix.questions.lines.picture import (
    aim_details,
    cause_signs,
    line_stroke,
    range_outline,
    source_signs,
)
from clixdraw.games.heroclix.questions.lines.words import lent_range_notes, line_notes, out_of_sight
from clixdraw.games.heroclix.rules.lines.adjacency import closest_contact
from clixdraw.games.heroclix.rules.lines.aims import Aim
from clixdraw.games.heroclix.rules.lines.within import WithinFinding, within
from clixdraw.games.question import Ask, Fact, Illustration, unplaced
from clixdraw.games.squares.phrases import first_reasons, places, remark
from clixdraw.games.squares.pictures import asked_line, target_square
from clixdraw.geometry.cells import Cell, names
from clixdraw.geometry.square import centre
from clixdraw.parsing.fields import Flag, Target, Whole
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import count, listed


class Within(FromAnywhere):
    """Who and what is within so many squares?"""

    squares: Whole | None = Field(None, description="How far. The default is the figure's range.")
    line: Flag = Field(False, description="Whether a line of fire is needed too.")
    target: Target | None = Field(None, description="One figure or square to ask about.")

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from super().faults(position)
        if self.target:
            yield from unplaced(position, target=self.target.figure)
        if self.squares is None and isinstance(self.figure, Cell):
            yield KeyFault(f'{self.figure} is a square, and has no range. Give "squares"', "figure")

    def rule(self, position: Position) -> WithinFinding:
        figure = self.source(position)
        aim = Aim.of(self.target, position) if self.target else None
        return within(position, figure, self.squares, aim, needs_line=self.line)


def word_within(finding: WithinFinding) -> Ruling:
    name, aim = finding.figure.name, finding.aim
    test = f"within {count(finding.count, 'square')} of {name}"
    if finding.needs_line:
        test += " and in its line of fire"
    facts = {
        "range": finding.range,
        "figures": names_of(finding.figures),
        "squares": names(finding.squares),
    }
    notes = tuple(dict.fromkeys(_notes(finding)))
    if aim is None:
        verb = "are" if len(finding.figures) > 1 else "is"
        who = listed(names_of(finding.figures), most=8) or "No figure"
        text = f"{who} {verb} {test}. That takes in {count(len(finding.squares), 'square')}."
        return Ruling(question=f"Who is {test}?", text=text, notes=notes, facts=facts)

    reasons = _reasons(finding, aim)
    return Ruling(
        question=f"Is {aim.name} {test}?",
        verdict="no" if reasons else "yes",
        text=first_reasons(reasons) or f"{aim.name} is {test}: {_counted(finding, aim)}.",
        reasons=tuple(reasons),
        notes=notes,
        facts=facts,
    )


def _counted(finding: WithinFinding, aim: Aim) -> str:
    closest = closest_contact(finding.position, finding.figure.squares, aim.squares)
    text = f"the count is {finding.range}"
    if closest.obstacles and not finding.needs_line:
        text += ", and a count takes no notice of walls or levels. They are not adjacent, though"
    return text


def _reasons(finding: WithinFinding, aim: Aim) -> list[Remark]:
    limit, reasons = f"that is more than {finding.count}", []
    for breach in finding.breaches:
        if finding.trace:
            text = out_of_sight(breach, finding.figure, aim, finding.trace, limit)
        else:
            away = count(finding.range or 0, "square")
            text = f"{aim.name} is {away} from {finding.figure.name}, and {limit}."
        reasons.append(remark(breach, text, places(breach.obstacles) or aim.squares))
    return reasons


def _notes(finding: WithinFinding) -> Iterator[Remark]:
    if finding.is_by_range and finding.figure.range is None:
        text = f"{finding.figure.name} has no range, which counts as 0."
        yield Remark("no-range", "HP-NEAR-1", text, advice='Give it a "range", or give "squares".')
    if finding.is_by_range:
        yield from lent_range_notes(finding.position, finding.figure)
    if finding.trace and finding.aim:
        yield from line_notes(finding.trace, finding.aim)
    yield from doubt_notes(finding.doubts)


def illustrate_within(finding: WithinFinding) -> Illustration:
    position, figure, aim = finding.position, finding.figure, finding.aim
    near = f"Within {finding.count}"
    asked = source_signs(finding.position, figure)
    items = list(asked)
    if aim or finding.needs_line:
        items.append(range_outline(position, figure, finding.count, near))
    figures = aim_details(
        finding.position, figure, aim or Aim(None, ()), ranged=finding.is_by_range
    )
    if aim is None:
        role, legend = ("seen", "Also in line of fire") if finding.needs_line else ("answer", near)
        items += zone_signs(set(finding.squares), figure.squares, role, legend)
        items += (ticked(other, "Counts") for other in finding.figures)
        figures = dict.fromkeys(names_of(finding.figures), "") | figures
        return Illustration(items=items, asked=asked, figures=figures)
    items += [*target_square(aim, position.map.surface), *_target_signs(finding, aim)]
    return Illustration(items=items, asked=asked + asked_line(figure.squares, aim), figures=figures)


def _target_signs(finding: WithinFinding, aim: Aim) -> Iterator[Item]:
    if finding.trace:
        yield from line_stroke(finding.trace, finding.figure, aim)
        yield from cause_signs(finding.trace)
        return
    closest = closest_contact(finding.position, finding.figure.squares, aim.squares)
    if finding.range:
        role = "measure-fault" if finding.breaches else "measure"
        length = count(closest.distance, "square")
        yield Measure(centre(closest.start), centre(closest.end), length, role=role)


ASK = with_as_if_at(
    Ask(
        keys=Within,
        verdicts=("yes", "no"),
        facts={"range": Fact.VALUE, "figures": Fact.NAMES, "squares": Fact.PLACES},
        rule=Within.rule,
        word=word_within,
        illustrate=illustrate_within,
        after=lambda finding: finding.position,
    )
)
