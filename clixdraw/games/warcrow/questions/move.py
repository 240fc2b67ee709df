"""`move`: a walk or a placement, at the start of an Activation."""

from collections.abc import Iterator

from pydantic import Field

from clixdraw.diagram import Item
from clixdraw.games.base import KeyFault
from clixdraw.games.question import LEGALITY, Ask, Fact, Illustration, legal_unless
from clixdraw.games.squares.bases import Block
from clixdraw.games.squares.paths import path_faults
from clixdraw.games.squares.phrases import first_reasons
from clixdraw.games.squares.pictures import asked_end, ghost_on, numbered_walk
from clixdraw.games.warcrow.doubts import doubt_notes
from clixdraw.games.warcrow.map import tile
from clixdraw.games.warcrow.position import Position
from clixdraw.games.warcrow.questions.common.keys import Moving
from clixdraw.games.warcrow.questions.common.moves import (
    after_runs,
    extra_cost,
    gaining,
    leg_reasons,
    start_notes,
)
from clixdraw.games.warcrow.questions.common.phrases import points
from clixdraw.games.warcrow.questions.common.pictures import (
    adjacent_enemy_rings,
    asked_arrow,
    crowded,
    involved,
    leg_rings,
    no_points_badge,
    placement,
    reachable,
)
from clixdraw.games.warcrow.rules.move import Leg, MoveFinding, judge_move
from clixdraw.games.warcrow.rules.tiles import placements
from clixdraw.geometry.cells import Rect
from clixdraw.parsing.fields import CellPath
from clixdraw.ruling import Remark, Ruling


class Move(Moving):
    """May this Character move there, at the start of its Activation?"""

    to: Block | None = Field(None, description="The space that it ends on.")
    path: CellPath | None = Field(None, description="The way it goes. The default is the cheapest.")

    def own_faults(self, position: Position) -> Iterator[KeyFault]:
        yield from path_faults(position.figure(self.figure), self.path, self.to)

    def rule(self, position: Position) -> MoveFinding:
        return judge_move(self.start(position), self.to.first if self.to else None, self.path or ())


def word(finding: MoveFinding) -> Ruling:
    start, leg = finding.start, finding.leg
    reasons = leg_reasons(leg)
    text = first_reasons(reasons) or _legal(leg)
    if start.next_to.enemies or start.runs:
        text = f"{gaining(start)} {text}"
    way = "along this path " if finding.written else ""
    is_walked = leg.has_route and not leg.is_placement
    return Ruling(
        question=f"{after_runs(start, 'May')} {leg.figure.name} move {way}to {leg.end}?",
        verdict=legal_unless(reasons),
        text=text,
        reasons=tuple(reasons),
        notes=tuple(_notes(finding)),
        facts={
            "to": [str(leg.end)],
            "path": [str(space) for space in leg.path] if is_walked else None,
            "points": leg.points,
            "cost": leg.cost,
        },
    )


def _notes(finding: MoveFinding) -> Iterator[Remark]:
    start, leg = finding.start, finding.leg
    if finding.written and leg.is_placement:
        text = "With no Enemy on the board no path is traced: only its last space matters."
        yield Remark("no-path", "WA-5", text)
    yield from start_notes(start)
    yield from doubt_notes(start.next_to.doubts | leg.doubts)


def _legal(leg: Leg) -> str:
    name, map = leg.figure.name, leg.position.map
    if leg.is_placement:
        own, goal = map.tile_of(leg.figure.space), map.tile_of(leg.end)
        where = "its own tile" if own == goal else f"{tile(goal)}, which is adjacent to {tile(own)}"
        return (
            f"With no Enemy on the board, {name} pays all its points to be placed on {leg.end}, "
            f"a free space of {where}."
        )
    if not leg.strides:
        return f"{name} stays on {leg.end}, and spends nothing."
    paid = points(leg.cost) if leg.points is None else f"{leg.cost} of its {points(leg.points)}"
    return f"{name} moves from {leg.figure.space} to {leg.end} for {paid}{extra_cost(leg)}."


def illustrate(finding: MoveFinding) -> Illustration:
    start, leg = finding.start, finding.leg
    items = list(_placing(leg)) if leg.is_placement else []
    legend = "Points spent so far"
    items += numbered_walk(
        leg.path, leg.cut_at, numbers=leg.running_costs, crowded=crowded(leg), legend=legend
    )
    if not leg.strides:
        items.append(ghost_on(Rect(*leg.end), leg.figure.team, is_legal=not leg.breaches, step=1))
    asked: list[Item] = [asked_end(Rect(*leg.end))]
    if finding.written:
        asked.append(asked_arrow([leg.figure.space, *finding.written]))
    return Illustration(
        items=[*items, *adjacent_enemy_rings(start), *leg_rings(leg)],
        asked=asked,
        figures=involved(start),
        badge=no_points_badge(leg),
    )


def _placing(leg: Leg) -> Iterator[Item]:
    if leg.points == 0:
        yield placement(leg, "no points")
        return
    if spaces := placements(leg.position, leg.figure):
        yield reachable(leg.figure, spaces)
    yield placement(leg, "all points")


ASK = Ask(
    keys=Move,
    verdicts=LEGALITY,
    facts={"to": Fact.PLACES, "path": Fact.PATH, "points": Fact.VALUE, "cost": Fact.VALUE},
    measures=("path",),
    rule=Move.rule,
    word=word,
    illustrate=illustrate,
    after=MoveFinding.after,
)
