"""With an Enemy on the board: what each step costs, and the cheapest ways (WA-8 to WA-14)."""

from collections.abc import Iterator

from clixdraw import limits
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.contact import Contact
from clixdraw.games.squares.evidence import Breach, Kind, Obstacle
from clixdraw.games.warcrow.doubts import Doubt
from clixdraw.games.warcrow.figures import Figure
from clixdraw.games.warcrow.map import Map
from clixdraw.games.warcrow.position import Position
from clixdraw.games.warcrow.rules.adjacency import contact, doubts_between, doubts_of
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.search import cheapest
from clixdraw.geometry.square import distance
from clixdraw.record import Record, replace

_STEP_WORK = 70
"""What it takes from the budget to try every step from one space."""


class Stride(Record):
    """One step to a neighbouring space."""

    contact: Contact
    blockers: tuple[Obstacle, ...]
    through: Figure | None
    """The miniature whose space it enters (WA-11)."""
    cost: int
    """One more for an Enemy's space (WA-13), and nothing for one beside it (WA-14)."""

    @property
    def leaves_the_board(self) -> bool:
        return Obstacle(Kind.GAP, self.contact.end) in self.blockers

    @property
    def doubts(self) -> set[Doubt]:
        if self.leaves_the_board:
            return set()
        doubts = doubts_between(self.contact) | doubts_of(self.blockers)
        if self.through and self.through.is_large:
            doubts.add(Doubt.LARGE)
        return doubts


def other_on(position: Position, figure: Figure, space: Cell) -> Figure | None:
    other = position.occupants.get(space)
    return other if other and other.name != figure.name else None


def stride(position: Position, figure: Figure, start: Cell, end: Cell) -> Stride:
    map = position.map
    pair, through = contact(position, start, end), other_on(position, figure, end)
    is_within = through is not None and start in through.spaces
    is_paid_for = is_within and position.reads_otherwise(Doubt.LARGE)
    costs_extra = through is not None and through.is_enemy and not is_paid_for
    return Stride(pair, pair.obstacles + solid_on(map, end), through, cost=2 if costs_extra else 1)


def solid_on(map: Map, space: Cell) -> tuple[Obstacle, ...]:
    """The obstacle or gap that fills a space, if any."""
    return (Obstacle(map.name_of(space), space),) if space in map.blocking else ()


def not_free(position: Position, figure: Figure, space: Cell, rule: str) -> list[Breach]:
    """Why a figure may not stay on a space (WA-22), under the `rule` that wants it free."""
    if solid := solid_on(position.map, space):
        return [Breach(Reason.NO_ROOM, "WA-22", solid)]
    if other := other_on(position, figure, space):
        return [Breach(Reason.OCCUPIED, rule, (Obstacle(Kind.FIGURE, space, other.name),))]
    return []


def costs_within(
    position: Position, figure: Figure, points: int
) -> tuple[dict[Cell, int], set[Doubt]]:
    """The cost of each space that the points reach, and the stand-in rules met on the way."""
    doubts: set[Doubt] = set()

    def onward(space: Cell, cost: int) -> Iterator[tuple[Cell, int]]:
        if cost >= points:
            return
        limits.budget().spend(_STEP_WORK)
        for other in position.map.surface.neighbours(space):
            step = stride(position, figure, space, other)
            doubts.update(step.doubts)
            if not step.blockers and cost + step.cost <= points:
                yield other, cost + step.cost

    costs = {found.state: found.cost for found in cheapest([(figure.space, 0)], onward)}
    return costs, doubts


class _Cost(Record, order=True):
    """What makes one way worse than another, with the most important first."""

    barred_steps: int = 0
    points: int = 0
    miniatures_passed: int = 0
    diagonals: int = 0

    def after(self, step: Stride, *, is_barred: bool) -> "_Cost":
        return _Cost(
            self.barred_steps + 1 if is_barred else self.barred_steps,
            self.points + step.cost,
            self.miniatures_passed + 1 if step.through else self.miniatures_passed,
            self.diagonals + 1 if step.contact.sides else self.diagonals,
        )


def cheapest_path(
    position: Position, figure: Figure, goal: Cell, *, through_walls: bool = False
) -> list[Cell]:
    """The cheapest way or, if there is none, the one that is barred least often."""
    budget = limits.budget()

    def onward(space: Cell, cost: _Cost) -> Iterator[tuple[Cell, _Cost]]:
        budget.spend(_STEP_WORK)
        for other in position.map.surface.neighbours(space):
            step = stride(position, figure, space, other)
            is_barred = step.leaves_the_board if through_walls else bool(step.blockers)
            yield other, cost.after(step, is_barred=is_barred)

    def rank(space: Cell, cost: _Cost) -> _Cost:
        return replace(cost, points=cost.points + distance(space, goal))

    search = cheapest([(figure.space, _Cost())], onward, rank)
    return next(found for found in search if found.state == goal).path
