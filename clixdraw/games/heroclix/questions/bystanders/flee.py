"""`flee`: where do the bystanders run?"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated

import shapely
from pydantic import Field

from clixdraw.diagram import LAST_STEP, Item, Label, Region, Route, Stroke, Symbol
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.depiction import token
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.bystanders.common import HOUSE_RULE, MOST_TOLD
from clixdraw.games.heroclix.questions.common.phrases import named
from clixdraw.games.heroclix.rules.bystanders.flee import (
    FleeFinding,
    Run,
    after_flee,
    rows_from_end,
    rule_flee,
)
from clixdraw.games.question import Ask, Fact, Illustration, Question
from clixdraw.games.squares.pictures import ghost_on, rings
from clixdraw.geometry.cells import Cell, Edge, Rect
from clixdraw.geometry.square import centre, cover, covered
from clixdraw.parsing import fields
from clixdraw.record import replace
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import capital, count, listed


class Flee(Question):
    """Where do the bystanders run to, at the end of a round?"""

    roll: Annotated[int, fields.whole(1, 6)] = Field(description="The one die rolled for them all.")

    def rule(self, position: Position) -> FleeFinding:
        return rule_flee(position, self.roll)


def word_flee(finding: FleeFinding) -> Ruling:
    runs, roll = finding.runs, finding.roll
    if not runs:
        text = "No bystander is on the map."
    elif len(runs) <= MOST_TOLD:
        text = f"The roll is {roll}. {' '.join(_run(run) for run in runs)}"
    else:
        text = _whole_crowd(finding)
    gone = [run for run in runs if run.has_escaped]
    return Ruling(
        question=f"Under the house rules, where do the bystanders run on a roll of {roll}?",
        text=text,
        notes=(HOUSE_RULE, *_flee_notes(finding)),
        facts={
            "to": {run.figure.name: [str(run.end)] for run in runs},
            "escaped": [run.figure.name for run in gone],
        },
    )


def _who(figure: Figure) -> str:
    """One with nothing written on it is known by its square."""
    return f"the bystander on {figure.at}" if figure.label == "" else figure.name


def _run(run: Run) -> str:
    who, end = capital(_who(run.figure)), run.end
    if run.has_escaped:
        return f"{who} escapes by {end}."
    goes = f"runs to {end}" if len(run.path) > 1 else f"stays on {end}"
    clauses = [f"{who} {goes}"]
    if run.to_go is None:
        clauses.append("with no route to an exit")
    elif run.is_held_up:
        clauses.append(_held_up(run))
    if run.avoids:
        clauses.append(f"keeping away from {run.avoids.name}")
    return f"{', '.join(clauses)}."


def _held_up(run: Run) -> str:
    stops = run.stopped_by
    if stops and not stops[0].figure:
        return f"stopped by {named(stops)}"
    if run.slowed_by and len(run.path) > 1:
        return f"slowed by {named([run.slowed_by])}"
    return f"held up by {named(stops)}" if stops else "which is as near an exit as it can get"


def _whole_crowd(finding: FleeFinding) -> str:
    runs = finding.runs
    gone = sum(1 for run in runs if run.has_escaped)
    outcomes = [count(gone, "escapes", "escape") if gone else "none escapes"]
    if held := sum(1 for run in runs if run.is_held_up):
        outcomes.append(f"{count(held, 'is', 'are')} held up")
    if veering := sum(1 for run in runs if run.avoids):
        outcomes.append(f"{count(veering, 'veers', 'veer')} away from a figure")
    return (
        f"On a roll of {finding.roll}, the {len(runs)} bystanders run one by one, "
        f"outer rows first: {listed(outcomes)}."
    )


def _flee_notes(finding: FleeFinding) -> Iterator[Remark]:
    runs = finding.runs
    if not finding.exits:
        text = "The map has no exits or starting areas, so bystanders only keep away from figures."
        yield Remark("no-exits", "BY-11", text)
    if any(len(run.path) > 1 for run in runs):
        text = (
            "The house rules leave ties open. Here the nearest exit comes first, "
            "then distance from figures, then the straightest run."
        )
        yield Remark("reading", "BY-14", text)
    yield from doubt_notes(doubt for run in runs for doubt in run.doubts)


_MOST_ARROWS = 8
"""In a larger crowd the arrows would hide one another, so the picture shows the outcome."""


def illustrate_flee(finding: FleeFinding) -> Illustration:
    runs, exits = finding.runs, list(_exits(finding))
    figures = {run.avoids.name: "" for run in runs if run.avoids}
    if len(runs) > _MOST_ARROWS:
        # Kept off the map, the bystanders still bring the house rules' label.
        emptied = finding.position.with_figures(*(f.figure.but(at=None) for f in runs))
        items = [*exits, *_outcome_signs(finding)]
        return Illustration(items=items, asked=exits, figures=figures, position=emptied)
    items = list(exits)
    for number, run in enumerate(runs, 1):
        items += _run_signs(run, number)
        if len(runs) > 1:
            start = centre(run.path[0])
            items.append(Route((start, start), (str(number), ""), role="flight-order", step=number))
    items += rings(_hindrances(runs), "cause", "Holds a bystander up")
    return Illustration(
        items=items,
        asked=exits,
        figures=figures | {run.figure.name: "" for run in runs},
        footnotes=["The numbers give the order of moving."] if len(runs) > 1 else [],
    )


def _outcome_signs(finding: FleeFinding) -> Iterator[Item]:
    """The crowd where it ends, with faint trails. It moves a pair of rows to a frame."""
    ends = {run.end for run in finding.runs}
    for run in finding.runs:
        step = rows_from_end(finding.position.map, run.figure) + 1
        way = tuple(map(centre, run.path))
        if run.path[0] not in ends:
            yield Symbol("dot", way[0], 0.16, role="flight-start", legend="Where one began")
        if len(way) > 1 and run.is_held_up:
            yield Route(way, role="flight-held", legend="Held up", step=step)
        elif len(way) > 1:
            yield Stroke(shapely.LineString(way), role="flight-trail", step=step)
        if not run.has_escaped:
            yield replace(token(run.figure.but(at=Rect(*run.end))), step=step)
    escapes = Counter(run.end for run in finding.runs if run.has_escaped)
    for square, number in escapes.items():
        legend = "How many escape there"
        yield Label(str(number), (centre(square),), role="escapes", legend=legend, step=LAST_STEP)


def _hindrances(runs: Sequence[Run]) -> Iterator[Cell | Edge]:
    """What holds the crowd up, other than itself."""
    crowd = {run.figure.name for run in runs}
    for run in runs:
        if run.is_held_up:
            causes = (*run.stopped_by, run.slowed_by)
            yield from (cause.at for cause in causes if cause and cause.figure not in crowd)


def _exits(finding: FleeFinding) -> Iterator[Item]:
    if not finding.exits:
        return
    # Tinted over a starting area, an exit would match neither swatch in the legend.
    is_tinted = any(area & finding.exits for area in finding.position.map.starts.values())
    role = "exit-outline" if is_tinted else "exit"
    yield Region(cover(finding.exits), role=role, legend="Exit", focus=False)
    # The view takes in the exit nearest to each bystander, to show what it runs for.
    squares = sorted(finding.exits)
    goals = {min(squares, key=partial(math.dist, run.path[0])) for run in finding.runs}
    for patch in shapely.get_parts(cover(squares).normalize()):
        if near := sorted(goals & covered(patch)):
            yield Label("Exit", tuple(map(centre, near)), optional=True, role="exit-name")


def _run_signs(run: Run, step: int) -> Iterator[Item]:
    if len(run.path) > 1:
        role, legend = ("flight-held", "Held up") if run.is_held_up else ("flight", "Runs")
        yield Route(tuple(map(centre, run.path)), role=role, legend=legend, step=step)
    if run.has_escaped:
        x, y = centre(run.end)
        yield Symbol("tick", (x + 0.28, y - 0.24), 0.3, role="tick", legend="Escapes", step=step)
    else:
        yield ghost_on(Rect(*run.end), None, step=step)


ASK = Ask(
    keys=Flee,
    facts={"to": Fact.PLACES_BY_NAME, "escaped": Fact.NAMES},
    rule=Flee.rule,
    word=word_flee,
    illustrate=illustrate_flee,
    after=after_flee,
)
