"""`within`: who and what is within so many spaces."""

from collections.abc import Iterator
from typing import ClassVar

from pydantic import Field

from clixdraw.diagram import LAST_STEP, Item, Symbol
from clixdraw.games.base import KeyFault
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroscape.depiction import details
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.position import Position
from clixdraw.games.heroscape.questions.common.keys import (
    AboutStandingFigure,
    aim_of,
    target_faults,
)
from clixdraw.games.heroscape.questions.common.phrases import (
    conditions_of,
    first_reasons,
    imagined_notes,
    subject_of,
    target_of,
)
from clixdraw.games.heroscape.questions.common.pictures import imagined_ghost, pair, pointer
from clixdraw.games.heroscape.questions.common.vicinity import (
    area_items,
    area_notes,
    check_badge,
    check_items,
    check_notes,
    check_reasons,
    check_views,
    how_it_passes,
    range_outline,
    unsure_share,
)
from clixdraw.games.heroscape.rules.contact import engaged_with
from clixdraw.games.heroscape.rules.sight import Grade
from clixdraw.games.heroscape.rules.within import (
    Check,
    Conditions,
    WithinFinding,
    within,
    within_doubts,
)
from clixdraw.games.question import Ask, Fact, Illustration
from clixdraw.geometry.hex import anchors, centre
from clixdraw.parsing.fields import Flag, Target, Whole
from clixdraw.ruling import Ruling
from clixdraw.wording import capital, count, listed


class Within(AboutStandingFigure):
    """Who and what is within so many spaces?"""

    synonyms: ClassVar = {"spaces": "squares"}

    squares: Whole | None = Field(None, description="How many spaces. The default is its Range.")
    line: Flag = Field(False, description="Whether clear sight is needed too.")
    levels: Whole | None = Field(None, description="The most levels between the two bases.")
    target: Target | None = Field(None, description="One figure or space to ask about.")

    def own_faults(self, position: Position, figure: Figure) -> Iterator[KeyFault]:
        if self.target:
            yield from target_faults(position, figure, self.target)
        if self.squares is None and figure.range is None:
            message = f'{figure.name} has no "range". Give it one, or give "squares" here'
            yield KeyFault(message, "figure")

    def rule(self, position: Position) -> WithinFinding:
        figure = position.figure(self.figure)
        aim = aim_of(position, figure, self.target) if self.target else None
        return within(position, figure, Conditions(self.squares, self.levels, self.line), aim)


def word(finding: WithinFinding) -> Ruling:
    vicinity, check = finding.vicinity, finding.check
    test = conditions_of(vicinity.figure.name, vicinity.conditions)
    doubts = doubt_notes(within_doubts(finding))
    facts = {
        "range": check.aim.range if check else None,
        "figures": [figure.name for figure in finding.figures],
        "squares": vicinity.position.map.names(finding.grades),
    }
    if check is None:
        return Ruling(
            question=f"Who is {test}?",
            text=" ".join([*_who(finding, test), *_ivor(finding)]),
            notes=(*area_notes(vicinity, finding.grades), *doubts),
            facts=facts,
        )
    reasons = tuple(check_reasons(check))
    said = [first_reasons(reasons)] if reasons else _yes(check, test)
    return Ruling(
        question=f"Is {target_of(check.aim)} {test}?",
        verdict="no" if reasons else "yes",
        text=" ".join([*said, *_ivor(finding)]),
        reasons=reasons,
        notes=(*check_notes(check), *(imagined_notes(check.aim) if check.line else ()), *doubts),
        facts=facts,
    )


def _who(finding: WithinFinding, test: str) -> Iterator[str]:
    names = [figure.name for figure in finding.figures]
    yield f"{listed(names, most=8) or 'No figure'} {'are' if len(names) > 1 else 'is'} {test}."
    yield f"That takes in {count(len(finding.grades), 'space')}."
    yield from unsure_share(finding.grades)


def _yes(check: Check, test: str) -> Iterator[str]:
    aim = check.aim
    yield f"{subject_of(aim)} {'counts as' if check.is_unsure else 'is'} {test}."
    yield from how_it_passes(check)
    if engaged_with(aim.position, aim.figure) and not aim.is_engaged:
        yield f"{aim.figure.name} is engaged, but that limits only its attacks."  # HS-ENG-7


def _ivor(finding: WithinFinding) -> Iterator[str]:
    if finding.ivor:
        yield f"The Range includes {finding.ivor} from Ivor."


def illustrate(finding: WithinFinding) -> Illustration:
    vicinity, check = finding.vicinity, finding.check
    figure = vicinity.figure
    own = {figure.name: details(figure, range=None if finding.ivor is None else figure.range)}
    if check is None:
        others = {other.name: "" for other in finding.figures}
        return Illustration(items=list(_area(finding)), figures=own | others)
    return Illustration(
        items=[*imagined_ghost(check.aim), *check_items(check)],
        asked=[*imagined_ghost(check.aim), *pointer(check.aim, "asked")],
        figures=pair(check.aim) | own,
        insets=list(check_views(check)),
        badge=check_badge(check, "Yes"),
    )


def _area(finding: WithinFinding) -> Iterator[Item]:
    vicinity, position = finding.vicinity, finding.vicinity.position
    own = dict.fromkeys(position.stance(vicinity.figure), Grade.CLEAR)  # for one outline
    if finding.grades:
        legend = capital(conditions_of(vicinity.figure.name, vicinity.conditions))
        yield from area_items(finding.grades | own, legend)
    yield from range_outline(vicinity)
    for other in finding.figures:
        space = max(position.stance(other))
        x, y = centre(space)
        at, on = (x + 0.33, y - 0.33), anchors([space])
        yield Symbol("tick", at, 0.32, role="tick", legend="Counts", step=LAST_STEP, anchors=on)


ASK = Ask(
    keys=Within,
    verdicts=("yes", "no"),
    facts={"range": Fact.VALUE, "figures": Fact.NAMES, "squares": Fact.PLACES},
    rule=Within.rule,
    word=word,
    illustrate=illustrate,
)
