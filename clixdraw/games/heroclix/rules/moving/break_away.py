"""The roll that a figure needs to leave the opponents next to it (HP-BREAK-1 to HP-BREAK-5)."""

from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Ability, Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import Power
from clixdraw.games.heroclix.rules.moving.improved import (
    Improved,
    abilities_at_work,
    improved_movement,
)
from clixdraw.record import Record

ANY_ROLL = 1
USUAL_ROLL = 4

_ADD_TWO = {Ability.PLASTICITY, Ability.LEAP_CLIMB, Ability.HYPERSONIC}
"""The abilities that add 2 to the die, up to 2019."""
_IGNORE_PLASTICITY = {*_ADD_TWO, Ability.PHASING}


class BreakAway(Record):
    opponents: tuple[Figure, ...]
    roll: int
    """The least that succeeds on one die."""
    doubts: tuple[Doubt, ...] = ()

    @property
    def is_needed(self) -> bool:
        return self.roll > ANY_ROLL

    @property
    def roll_needed(self) -> int | None:
        return self.roll if self.is_needed else None


def break_away(
    position: Position, figure: Figure, power: Power, opponents: tuple[Figure, ...]
) -> BreakAway:
    """One roll for all the opponents next to any square of the base (HC-MOVE-4, HC-BASE-8)."""
    figure = figure.during(power)
    if not opponents or Improved.CHARACTERS in improved_movement(figure, power, position.edition):
        return BreakAway(opponents, ANY_ROLL)
    if position.edition.break_away_bonuses:
        return _with_bonuses(position, figure, power, opponents)
    return _by_the_table(position, figure, power, opponents)


def _with_bonuses(
    position: Position, figure: Figure, power: Power, opponents: tuple[Figure, ...]
) -> BreakAway:
    """Up to 2019, powers and size add to the die or take from it (HP-BREAK-2)."""
    doubts = []
    if figure.has(Ability.VEHICLE):
        if position.reads_otherwise(Doubt.VEHICLE):
            return BreakAway(opponents, ANY_ROLL)
        doubts.append(Doubt.VEHICLE)

    helps = len(abilities_at_work(figure, power, position.edition) & _ADD_TWO)
    hinders = len([other for other in opponents if other.has(Ability.PLASTICITY)])
    if max(helps, hinders) > 1:
        doubts.append(Doubt.BONUSES)
    if position.reads_otherwise(Doubt.BONUSES):
        helps, hinders = min(helps, 1), min(hinders, 1)

    roll = USUAL_ROLL - 2 * helps + 2 * hinders
    if _sizes_above(figure, opponents) >= 1:
        roll -= 1
    if not 2 <= roll <= 6:
        doubts.append(Doubt.NATURAL_ROLL)
    return BreakAway(opponents, min(max(roll, 2), 6), tuple(doubts))


def _by_the_table(
    position: Position, figure: Figure, power: Power, opponents: tuple[Figure, ...]
) -> BreakAway:
    """From 2021, the first line that fits decides (HP-BREAK-4, HP-BREAK-5)."""
    sizes_above = _sizes_above(figure, opponents)
    if figure.has(Ability.VEHICLE):
        return BreakAway(opponents, ANY_ROLL)
    if sizes_above >= 2 and not position.reads_otherwise(Doubt.TWO_SIZES):
        return BreakAway(opponents, ANY_ROLL, position.edition.doubts(Doubt.TWO_SIZES))
    if figure.has(Ability.PLASTICITY):
        return BreakAway(opponents, 2)

    can_be_held = _IGNORE_PLASTICITY.isdisjoint((*figure.abilities, *figure.lent_by(power)))
    is_held = can_be_held and any(other.has(Ability.PLASTICITY) for other in opponents)
    if sizes_above < 1:
        return BreakAway(opponents, 6 if is_held else USUAL_ROLL)
    if is_held and not position.reads_otherwise(Doubt.SIZE_AND_PLASTICITY):
        return BreakAway(opponents, 6, (Doubt.SIZE_AND_PLASTICITY,))
    return BreakAway(opponents, 3)


def _sizes_above(figure: Figure, opponents: tuple[Figure, ...]) -> int:
    """How much larger it is than the largest of them (HC-SIZE-3)."""
    return figure.size_rank - max(other.size_rank for other in opponents)
