"""`reach`: every space on which a Character can end a move."""

from collections.abc import Iterator

from clixdraw.diagram import Item, Label
from clixdraw.games.base import KeyFault
from clixdraw.games.question import Ask, Fact, Illustration
from clixdraw.games.warcrow.doubts import doubt_notes
from clixdraw.games.warcrow.map import tile
from clixdraw.games.warcrow.position import Position
from clixdraw.games.warcrow.questions.common.keys import Moving
from clixdraw.games.warcrow.questions.common.moves import after_runs, gaining, start_notes
from clixdraw.games.warcrow.questions.common.pictures import (
    adjacent_enemy_rings,
    involved,
    reachable,
)
from clixdraw.games.warcrow.rules.reach import ReachFinding, reach
from clixdraw.geometry.cells import Cell, names
from clixdraw.geometry.square import centre
from clixdraw.record import replace
from clixdraw.ruling import Ruling
from clixdraw.wording import count, listed

_MOST_COSTS = 300
"""Past this many spaces, a number on each would be too small to read."""


class Reach(Moving):
    """Where can this Character end a move?"""

    def own_faults(self, position: Position) -> Iterator[KeyFault]:
        if position.figure(self.figure).speed is None:
            yield KeyFault(f'reach needs a Movement value. Give {self.figure} a "speed"', "figure")

    def rule(self, position: Position) -> ReachFinding:
        return reach(self.start(position))


def word(finding: ReachFinding) -> Ruling:
    start, costs = finding.start, finding.costs
    return Ruling(
        question=f"{after_runs(start, 'Where')} can {start.figure.name} end a move?",
        text=f"{gaining(start)} {_extent(finding)}",
        notes=(*start_notes(start), *doubt_notes(start.next_to.doubts | finding.doubts)),
        facts={"squares": names(costs), "count": len(costs), "points": start.points},
    )


def _extent(finding: ReachFinding) -> str:
    start, spaces = finding.start, len(finding.costs)
    if not start.points:
        return "It cannot move until it Runs." if start.next_to.enemies else "It cannot move."
    if not spaces:
        return "No free space is within its reach."
    if start.position.enemies:
        return f"Paying step by step, it can end on {count(spaces, 'other space')}."
    where = listed(map(tile, finding.tiles), most=4) if finding.tiles[0] else "its tile"
    return (
        f"With no Enemy on the board, it may pay all it has to be placed on any free space "
        f"of {where}: {spaces} in all."
    )


def illustrate(finding: ReachFinding) -> Illustration:
    start, costs = finding.start, finding.costs
    items: list[Item] = [replace(reachable(start.figure, costs), is_answer=True)] if costs else []
    if start.position.enemies and len(costs) <= _MOST_COSTS:
        items += (_cost_label(space, cost) for space, cost in costs.items())
    return Illustration(items=[*items, *adjacent_enemy_rings(start)], figures=involved(start))


def _cost_label(space: Cell, cost: int) -> Label:
    legend = "Points to get there"
    return Label(str(cost), (centre(space),), optional=True, role="cost", legend=legend, step=cost)


ASK = Ask(
    keys=Reach,
    facts={"squares": Fact.PLACES, "count": Fact.VALUE, "points": Fact.VALUE},
    rule=Reach.rule,
    word=word,
    illustrate=illustrate,
)
