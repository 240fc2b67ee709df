"""Every space that a figure can see, or be seen from."""

from clixdraw import limits
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.position import Position
from clixdraw.games.heroscape.rules.aim import hex_counts, imagined_to_fit
from clixdraw.games.heroscape.rules.sight import Grade, sight
from clixdraw.games.heroscape.rules.solids import Scenery
from clixdraw.geometry.hex import Space
from clixdraw.record import Record

WORK_TO_SEE_A_SPACE = 800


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
    limits.budget().spend(WORK_TO_SEE_A_SPACE * len(spaces))  # too many are refused at once
    for space in spaces:
        other = position.occupants.get(space) or imagined_to_fit(position, model, space)
        if is_seen:
            sighting = sight(scenery, other, figure)
        else:
            sighting = sight(scenery, figure, other)
            turns_on_head = turns_on_head or sighting.by_head is not None
        grades[space] = sighting.grade
    return FieldFinding(position, figure, is_seen, height, range, grades, turns_on_head)


def _spaces(position: Position, figure: Figure, range: int | None) -> list[Space]:
    map, own = position.map, position.stance(figure)
    hexes = map.surface.cells if range is None else hex_counts(map, figure.hexes, range)
    found = []
    for cell in hexes:
        found += map.spaces(cell)
        found += [rung for rung in map.rungs_in(cell) if rung in position.occupants]
    return [space for space in found if space not in own]
