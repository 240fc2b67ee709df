"""`displace`: one step to a free space, for no points."""

from collections.abc import Iterator

from pydantic import Field

from clixdraw.diagram import Item, Label, Region, Symbol
from clixdraw.games.base import KeyFault
from clixdraw.games.question import (
    LEGALITY,
    Ask,
    Fact,
    Illustration,
    Question,
    legal_unless,
    unplaced,
)
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.bases import OneSquare
from clixdraw.games.squares.phrases import first_reasons, remark
from clixdraw.games.squares.pictures import asked_end, ghost_on
from clixdraw.games.warcrow.depiction import printed
from clixdraw.games.warcrow.doubts import doubt_notes
from clixdraw.games.warcrow.position import Position
from clixdraw.games.warcrow.questions.common.phrases import apart, names_of, taken
from clixdraw.games.warcrow.questions.common.pictures import displacement_arrow
from clixdraw.games.warcrow.rules.displace import Displaced, DisplaceFinding, displace
from clixdraw.geometry.cells import Rect, names
from clixdraw.geometry.square import centre, cover
from clixdraw.parsing.fields import FigureName
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import count, listed


def displaced_faults(position: Position, name: str, key: str) -> Iterator[KeyFault]:
    figure = position.figure(name)
    yield from unplaced(position, **{key: name})
    if figure.at and figure.is_large:
        message = f"{name} is on {figure.at}, and no rule Displaces a large figure"
        yield KeyFault(f"{message}. Name one that stands on one space", key)


class Displace(Question):
    """Where may this figure be Displaced to, and where would it gain its free points?"""

    figure: FigureName = Field(description="The figure that is Displaced.")
    to: OneSquare | None = Field(None, description="The space chosen. Without it, all are shown.")

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from displaced_faults(position, self.figure, "figure")

    def rule(self, position: Position) -> DisplaceFinding:
        return displace(position, position.figure(self.figure), self.to)


def word(finding: DisplaceFinding) -> Ruling:
    name, chosen = finding.figure.name, finding.chosen
    if chosen:
        reasons = displacement_reasons(chosen)
        question, verdict = f"May {name} be Displaced to {chosen.end}?", legal_unless(reasons)
        text = first_reasons(reasons) or _legal(finding, chosen)
    else:
        reasons = []
        question, verdict = f"Where may {name} be Displaced to?", None
        text = _choices(finding)
    return Ruling(
        question=question,
        verdict=verdict,
        text=text,
        reasons=tuple(reasons),
        notes=tuple(doubt_notes(finding.doubts)),
        facts={"squares": names(finding.choices), "free": names(finding.free)},
    )


def displacement_reasons(displaced: Displaced) -> list[Remark]:
    reasons = []
    for breach in displaced.breaches:
        why = apart(displaced.contact) if breach.code == Reason.NOT_ADJACENT else taken(breach)
        text = f"{displaced.figure.name} cannot be Displaced to {displaced.end}: {why}."
        reasons.append(remark(breach, text, () if breach.obstacles else [displaced.end]))
    return reasons


def _legal(finding: DisplaceFinding, chosen: Displaced) -> str:
    text = f"{finding.figure.name} is Displaced to {chosen.end}, for no points."
    if finding.figure.is_enemy:
        return text
    if near := finding.choices[chosen.end].enemies:
        return f"{text} There it is next to {names_of(near)}, and would gain no free points."
    return f"{text} No Enemy is adjacent there, so it would gain its free points."


def _choices(finding: DisplaceFinding) -> str:
    name, choices, free = finding.figure.name, finding.choices, finding.free
    if not choices:
        return f"No free space is adjacent to {name}, so it cannot be Displaced."
    text = f"{name} may be Displaced to {count(len(choices), 'space')}."
    if finding.figure.is_enemy:
        return text
    if not free:
        return f"{text} Wherever it goes, an Enemy is adjacent and it would gain no free points."
    if len(free) == len(choices):
        return f"{text} Wherever it goes, it would gain its free points."
    return f"{text} Only on {listed(names(free), 'or')} would it gain its free points."


def illustrate(finding: DisplaceFinding) -> Illustration:
    figure, chosen = finding.figure, finding.chosen
    items, asked = list(_regions(finding)), list[Item]()
    if chosen:
        items += displacement_arrow(chosen)
        items.append(ghost_on(Rect(*chosen.end), figure.team, is_legal=not chosen.breaches, step=1))
        asked.append(asked_end(Rect(*chosen.end)))
    else:
        items += _gains(finding)
    near = {enemy.name: "" for next_to in finding.choices.values() for enemy in next_to.enemies}
    return Illustration(items=items, asked=asked, figures={**near, figure.name: printed(figure)})


def _regions(finding: DisplaceFinding) -> Iterator[Item]:
    if finding.free:
        legend = "May go here, and gain its free points"
        yield Region(cover(finding.free), role="answer", legend=legend)
    if rest := [space for space in finding.choices if space not in finding.free]:
        legend = "May go here" if finding.figure.is_enemy else "May go here, but next to an Enemy"
        yield Region(cover(rest), role="threatened", legend=legend)


def _gains(finding: DisplaceFinding) -> Iterator[Item]:
    """The points that it would gain on each space or, if they are not known, a tick."""
    figure = finding.figure
    if figure.speed is None or figure.is_enemy:
        yield from (Symbol("tick", centre(at), 0.3, role="tick") for at in finding.free)
        return
    for space in finding.choices:
        gain = figure.speed if space in finding.free else 0
        yield Label(f"+{gain}", (centre(space),), optional=True, role="cost")


ASK = Ask(
    keys=Displace,
    verdicts=LEGALITY,
    facts=dict.fromkeys(("squares", "free"), Fact.PLACES),
    rule=Displace.rule,
    word=word,
    illustrate=illustrate,
    after=DisplaceFinding.after,
)
