"""How many dice each side rolls, and the exact chance of each number of wounds."""

from enum import StrEnum
from fractions import Fraction
from math import comb

from clixdraw import limits
from clixdraw.games.heroscape.doubts import Doubt
from clixdraw.games.heroscape.figures import Figure, Size
from clixdraw.games.heroscape.kinds import JUNGLE, WATERS, Terrain
from clixdraw.games.heroscape.position import Position
from clixdraw.games.heroscape.powers import Power
from clixdraw.games.heroscape.rules.contact import contact
from clixdraw.geometry.hex import neighbours
from clixdraw.record import Record

SKULL, SHIELD = Fraction(3, 6), Fraction(2, 6)
"""The faces of a combat die (HS-DIE-1)."""
GREAT_HEIGHT = 10


class Bonus(StrEnum):
    HEIGHT = "height"
    ASTRID = "Astrid"
    GERDA = "Gerda"
    SHADOW = "shadow"
    JUNGLE = "jungle"
    AMPHIBIOUS = "Amphibious"


class Pool(Record):
    """One side's dice: those on the card, if the board gives them, and each bonus by its cause."""

    printed: int | None
    bonuses: dict[Bonus, int]

    @property
    def dice(self) -> int | None:
        return None if self.printed is None else self.printed + sum(self.bonuses.values())


def attack_pool(
    position: Position, attacker: Figure, defender: Figure, *, is_special: bool
) -> Pool:
    if is_special:
        return Pool(attacker.attack, {})
    bonuses = {
        Bonus.HEIGHT: height_advantage(position, attacker, defender),
        Bonus.ASTRID: len(position.holders("astrid", attacker.team)),
    }
    return Pool(attacker.attack, {cause: dice for cause, dice in bonuses.items() if dice})


def defense_pool(
    position: Position, attacker: Figure, defender: Figure, *, is_special: bool
) -> Pool:
    bonuses = {
        Bonus.HEIGHT: height_advantage(position, defender, attacker),
        Bonus.GERDA: len(position.holders("gerda", defender.team)),
    }
    if is_in_shadow(position, defender) and defender.size != Size.HUGE:
        bonuses[Bonus.SHADOW] = 1
    is_wet = any(position.map.footing(s).terrain in WATERS for s in position.stance(defender))
    if is_wet and defender.has(Power.AMPHIBIOUS):
        bonuses[Bonus.AMPHIBIOUS] = 2  # HS-POW-8
    is_shot = not is_special and contact(position, attacker, defender).apart is not None
    if is_shot and _is_by_jungle(position, defender):
        bonuses[Bonus.JUNGLE] = 1
    return Pool(defender.defense, {cause: dice for cause, dice in bonuses.items() if dice})


def is_in_shadow(position: Position, figure: Figure) -> bool:
    """HS-TER-10, HS-DBL-12."""
    return all(position.map.footing(s).terrain is Terrain.SHADOW for s in position.stance(figure))


def height_advantage(position: Position, figure: Figure, other: Figure) -> int:
    """The dice that a figure gains for standing above another (HS-HGT-1 to HS-HGT-3)."""
    above = position.level(figure) - position.level(other)
    great = GREAT_HEIGHT
    if position.edition.counts_from_head and not position.reads_otherwise(Doubt.GREAT_HEIGHT):
        great += other.card_height
    if above >= great:
        return 2
    return 1 if above > 0 else 0


def _is_by_jungle(position: Position, figure: Figure) -> bool:
    """Next to a palm or brush, as it would be to a figure of that height (HS-OBS-7)."""
    map, level = position.map, position.level(figure)
    return any(
        plant.kind in JUNGLE
        and map.foot(plant, cell) - level < figure.card_height
        and (plant.height is None or level - map.foot(plant, cell) < plant.height)
        for space in position.stance(figure)
        for cell in neighbours(space.hex)
        for plant in map.obstacles.get(cell, ())
    )


def odds(attack: int, defense: int) -> list[Fraction]:
    """The chance of no wounds, of one, and so on up to the attack dice (HS-DIE-2, HS-DIE-3)."""
    limits.budget().spend(6 * attack * defense)
    chances, blocks = [Fraction(0)] * (attack + 1), _binomial(defense, SHIELD)
    for skulls, struck in enumerate(_binomial(attack, SKULL)):
        for shields, blocked in enumerate(blocks):
            chances[max(0, skulls - shields)] += struck * blocked
    return chances


def _binomial(dice: int, face: Fraction) -> list[Fraction]:
    return [comb(dice, n) * face**n * (1 - face) ** (dice - n) for n in range(dice + 1)]
