"""One figure and its target: whether they touch, how far apart they are, and what it sees."""

import math
from collections import deque
from collections.abc import Iterator
from functools import cached_property

from clixdraw import limits
from clixdraw.games.heroscape.doubts import Doubt
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.map import Map
from clixdraw.games.heroscape.position import Position
from clixdraw.games.heroscape.rules.contact import Contact, contact
from clixdraw.games.heroscape.rules.sight import Grade, Sighting, sight
from clixdraw.games.heroscape.rules.solids import Scenery
from clixdraw.geometry import hex
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.hex import Place, Space
from clixdraw.geometry.search import cheapest
from clixdraw.record import Record

_WORK = 10
"""What it costs the budget to count on from one hex."""


class Aim(Record):
    """One figure and its target."""

    position: Position
    figure: Figure
    target: Figure
    hexes: tuple[Cell, ...]
    """The target's hexes, or the one of them that the question named."""
    is_imagined: bool
    """Whether the target is a bare space, with a figure of the asker's Height imagined on it."""

    @cached_property
    def contact(self) -> Contact:
        return contact(self.position, self.figure, self.target)

    @property
    def is_adjacent(self) -> bool:
        return not self.contact.apart

    @property
    def is_engaged(self) -> bool:
        return self.is_adjacent and self.figure.team != self.target.team

    @property
    def doubts(self) -> list[Doubt]:
        """Those behind where the two stand to each other."""
        stances = (*self.position.stance(self.figure), *self.position.stance(self.target))
        if self.position.map.rungs.keys() & set(stances):
            return [Doubt.RUNG, *self.contact.doubts]
        return self.contact.doubts

    @cached_property
    def count(self) -> list[Cell] | None:
        """The hexes that range is counted along, round any gap (HS-RNG-1 to HS-RNG-3)."""
        map, goal, budget = self.position.map, hex.centre(self.hexes[0]), limits.budget()

        def onward(cell: Cell, cost: tuple[int, float]) -> Iterator[tuple[Cell, tuple[int, float]]]:
            budget.spend(_WORK)
            for other in filter(map.is_built, hex.neighbours(cell)):
                yield other, (cost[0] + 1, round(cost[1] + math.dist(hex.centre(other), goal), 6))

        def at_best(cell: Cell, cost: tuple[int, float]) -> tuple[int, float]:
            return cost[0] + min(hex.distance(cell, end) for end in self.hexes), cost[1]

        starts = [(hex.hex_of(place), (0, 0.0)) for place in self.figure.places]
        ways = cheapest(starts, onward, at_best)
        return next((way.path for way in ways if way.state in self.hexes), None)

    @property
    def range(self) -> int | None:
        return None if self.count is None else max(1, len(self.count) - 1)

    @property
    def straight_range(self) -> int:
        return min(hex.distance(a, b) for a in self.figure.places for b in self.hexes)


class LineFinding(Record):
    aim: Aim
    sighting: Sighting
    judged: bool | None
    """What the author saw on the table, which outranks the model."""

    @property
    def grade(self) -> Grade:
        if self.judged is None:
            return self.sighting.grade
        return Grade.CLEAR if self.judged else Grade.BLOCKED


def aim_at(position: Position, figure: Figure, target: Figure, on: Place | None = None) -> Aim:
    """At a figure, or at the end of it that stands `on` one hex."""
    hexes = tuple(map(hex.hex_of, [on] if on else target.places))
    return Aim(position, figure, target, hexes, is_imagined=False)


def aim_at_space(position: Position, figure: Figure, space: Space) -> Aim:
    return Aim(position, figure, imagined(position, figure, space), (space.hex,), is_imagined=True)


def imagined(position: Position, like: Figure, space: Space) -> Figure:
    """A plain figure on a bare space, of another's team and Height."""
    name = position.map.spoken(space)
    return Figure.model_construct(name=name, team=like.team, at=(space,), height=like.height)


def imagined_to_fit(position: Position, model: Figure, space: Space) -> Figure:
    """Under a low overhang, the imagined figure is as tall as will fit."""
    headroom = position.map.footing(space).ceiling - space.level
    return imagined(position, model, space).but(height=int(min(model.card_height, headroom)))


def hex_counts(map: Map, starts: tuple[Cell, ...], most: float = math.inf) -> dict[Cell, int]:
    """How far each hex is, nearest first. They are counted round any gap (HS-RNG-3)."""
    counts, queue = dict.fromkeys(starts, 0), deque(starts)
    while queue:
        cell = queue.popleft()
        limits.budget().spend(2)
        for other in hex.neighbours(cell):
            if counts[cell] < most and other not in counts and map.is_built(other):
                counts[other] = counts[cell] + 1
                queue.append(other)
    return counts


def line(aim: Aim, judged: bool | None = None) -> LineFinding:
    return LineFinding(aim, sight(Scenery(aim.position), aim.figure, aim.target), judged)
