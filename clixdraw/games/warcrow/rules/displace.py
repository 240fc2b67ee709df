"""Displacement: one step to a free space, for no points (WA-15 to WA-17)."""

from clixdraw.games.reasons import Reason
from clixdraw.games.squares.contact import Contact
from clixdraw.games.squares.evidence import Breach
from clixdraw.games.warcrow.doubts import Doubt
from clixdraw.games.warcrow.figures import Figure
from clixdraw.games.warcrow.position import Position
from clixdraw.games.warcrow.rules.adjacency import AdjacentEnemies, enemies_next_to
from clixdraw.games.warcrow.rules.steps import not_free, stride
from clixdraw.geometry.cells import Cell
from clixdraw.record import Record


class Displaced(Record):
    """A Displacement to one space."""

    figure: Figure
    contact: Contact
    breaches: tuple[Breach, ...]
    doubts: set[Doubt]

    @property
    def end(self) -> Cell:
        return self.contact.end


def displace_to(position: Position, figure: Figure, to: Cell) -> Displaced:
    step = stride(position, figure, figure.space, to)
    breaches = []
    if not step.contact.is_adjacent:
        breaches.append(Breach(Reason.NOT_ADJACENT, "WA-15", step.contact.obstacles))
    breaches += not_free(position, figure, to, "WA-15")
    doubts = step.doubts | {Doubt.ENEMY_DISPLACED} if figure.is_enemy else step.doubts
    return Displaced(figure, step.contact, tuple(breaches), doubts)


class DisplaceFinding(Record):
    position: Position
    figure: Figure
    choices: dict[Cell, AdjacentEnemies]
    """Each space that it may go to, with the Enemies that would be adjacent there."""
    chosen: Displaced | None
    doubts: set[Doubt]

    @property
    def free(self) -> list[Cell]:
        """Where a Character would gain its free points (WA-17)."""
        if self.figure.is_enemy:
            return []
        return [space for space, next_to in self.choices.items() if not next_to.enemies]

    def after(self) -> Position:
        if self.chosen is None or self.chosen.breaches:
            return self.position
        return self.position.with_figures(self.figure.moved(self.chosen.end))


def displace(position: Position, figure: Figure, to: Cell | None) -> DisplaceFinding:
    neighbours = position.map.surface.neighbours(figure.space)
    around = [displace_to(position, figure, space) for space in neighbours]
    choices = {way.end: enemies_next_to(position, way.end) for way in around if not way.breaches}
    chosen = displace_to(position, figure, to) if to else None
    doubts: set[Doubt] = set()
    in_question = [chosen] if chosen else around
    for way in in_question:
        doubts |= way.doubts
        if not way.breaches:
            doubts |= choices[way.end].doubts
    return DisplaceFinding(position, figure, choices, chosen, doubts)
