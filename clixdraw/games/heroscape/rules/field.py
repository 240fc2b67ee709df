"""Every space that a figure can see, or be seen from."""

from collections import deque

from clixdraw import limits
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.map import Map
from clixdraw.games.heroscape.position import Position
from clixdraw.games.heroscape.rules.aim import imagined
from clixdraw.games.heroscape.rules.sight import Grade, sight
from clixdraw.games.heroscape.rules.solids import Scenery
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.hex import Space, neighbours
from clixdraw.record import Record

_WORK_FOR_A_SPACE = 800


class FieldFinding(Record):
    position: Position
    figure: Figure
    is_seen: bool
    """Whether the others look at the figure, and not it at them."""
    height: int
    """That of the figure imagined on each bare space."""
    range: int | None
    grades: dict[Space, Grade]
    turns_on_head: bool
    """Whether any space is unsure because it is not known which way the figure faces."""

    def graded(self, grade: Grade) -> list[Space]:
        return [space for space, its_grade in self.grades.items() if its_grade is grade]


def field_of_sight(
    position: Position, figure: Figure, *, is_seen: bool, height: int, range: int | None
) -> FieldFinding:
    """Each space is tried with the figure that stands there, or else with one imagined."""
    scenery, model = Scenery(position), figure.but(height=height)
    grades, turns_on_head = {}, False
    spaces = _spaces(position, figure, range)
    limits.budget().spend(_WORK_FOR_A_SPACE * len(spaces))  # too many are refused at once
    for space in spaces:
        other = position.occupants.get(space) or _imagined_to_fit(position, model, space)
        if is_seen:
            sighting = sight(scenery, other, figure)
        else:
            sighting = sight(scenery, figure, other)
            turns_on_head = turns_on_head or sighting.by_head is not None
        grades[space] = sighting.grade
    return FieldFinding(position, figure, is_seen, height, range, grades, turns_on_head)


def _imagined_to_fit(position: Position, model: Figure, space: Space) -> Figure:
    """Under a low overhang, the imagined figure is as tall as will fit."""
    headroom = position.map.footing(space).ceiling - space.level
    return imagined(position, model, space).but(height=int(min(model.card_height, headroom)))


def _spaces(position: Position, figure: Figure, range: int | None) -> list[Space]:
    map, own = position.map, position.stance(figure)
    hexes = map.surface.cells if range is None else _within(map, figure.hexes, range)
    found = []
    for cell in hexes:
        found += map.spaces(cell)
        found += [rung for rung in map.rungs_in(cell) if rung in position.occupants]
    return [space for space in found if space not in own]


def _within(map: Map, starts: tuple[Cell, ...], range: int) -> list[Cell]:
    """Counted round any gap (HS-RNG-3)."""
    counts, queue = dict.fromkeys(starts, 0), deque(starts)
    while queue:
        cell = queue.popleft()
        limits.budget().spend(2)
        for other in neighbours(cell):
            if counts[cell] < range and other not in counts and map.is_built(other):
                counts[other] = counts[cell] + 1
                queue.append(other)
    return list(counts)
