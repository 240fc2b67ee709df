"""An own power that places its user, and then attacks (HK-OWN-2)."""

import math
from collections.abc import Iterable

from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.attacks.forms import PlannedAttack
from clixdraw.games.heroclix.rules.moving.finding import NO_ORDERS
from clixdraw.games.heroclix.rules.moving.lifting import Load
from clixdraw.games.heroclix.rules.moving.mover import Mover
from clixdraw.games.heroclix.rules.moving.place import Conditions, PlaceFinding, Placer
from clixdraw.games.heroclix.rules.powers.speed_attacks import Away, SpeedAttack, rule_speed_attack
from clixdraw.games.reasons import Reason
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.record import Record


class PlacedAttack(Record):
    placing: PlaceFinding
    attack: SpeedAttack
    """From where it is put, with no first move."""
    attack_from: frozenset[Cell]
    is_end_given: bool

    @property
    def is_legal(self) -> bool:
        return not self.placing.breaches and self.attack.is_legal

    @property
    def after(self) -> Position:
        return self.attack.after if self.is_legal else self.placing.position


def rule_placed_attack(
    position: Position, figure: Figure, planned: PlannedAttack, to: Rect | None, away: Away | None
) -> PlacedAttack:
    """With no `to`, the nearest place that makes it legal; else one that shows why none does."""
    power = planned.power
    placer = Placer(position, figure, Conditions.of_power(figure, power))

    def can_attack_from(end: Rect) -> bool:
        there = figure.but(at=end)
        if not planned.is_near_enough(position, there):
            return False
        return planned.tried(position.with_figures(there), there)[-1].is_legal

    def nearest_first(puts: Iterable[Load]) -> list[Rect]:
        ends = (Rect.around(put.squares) for put in puts)
        return sorted(ends, key=lambda end: math.dist(end.first, figure.squares.first))

    legal = list(filter(can_attack_from, nearest_first(it.put for it in placer.legal)))
    attack_from = frozenset(square for end in legal for square in end)

    def judged(end: Rect) -> PlacedAttack:
        placing = placer.judge(figure.but(at=end))
        has_room = not any(it.code in (Reason.NO_ROOM, Reason.OCCUPIED) for it in placing.breaches)
        there = figure.but(at=end) if has_room else figure
        mover = Mover(position.with_figures(there), there, power)
        attack = rule_speed_attack(mover, planned, NO_ORDERS, away=away)
        return PlacedAttack(placing, attack, attack_from, to is not None)

    if to:
        return judged(to)
    if isinstance(away, tuple):
        return judged(next((end for end in legal if away[0] in end), Rect(*away[0], *figure.sides)))
    if legal:
        return next((it for it in map(judged, legal) if it.is_legal), None) or judged(legal[0])
    return judged(next(filter(can_attack_from, nearest_first(placer.with_room)), figure.squares))
