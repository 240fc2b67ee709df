"""How many dice each side rolls, and the exact chance of each number of wounds."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb

from clixdraw.games.heroscape.figures import Figure, Position
from clixdraw.games.heroscape.rules.contact import contact
from clixdraw.geometry.hex import neighbours

SKULL, SHIELD = Fraction(3, 6), Fraction(2, 6)
"""The faces of a combat die (HS-DIE-1)."""
GREAT_HEIGHT = 10


@dataclass(frozen=True)
class Pool:
    """One side's dice: those on the card, if the board gives them, and each bonus by its cause."""

    printed: int | None
    bonuses: dict[str, int]

    @property
    def dice(self) -> int | None:
        return None if self.printed is None else self.printed + sum(self.bonuses.values())


def pools(
    position: Position, attacker: Figure, defender: Figure, *, is_special: bool
) -> tuple[Pool, Pool]:
    map, stance = position.map, position.stance(defender)
    is_shot = not is_special and bool(contact(position, attacker, defender).apart)
    attack = {
        "height": height_advantage(position, attacker, defender),
        "astrid": len(position.holders("astrid", attacker.team)),
    }
    defense = {
        "height": height_advantage(position, defender, attacker),
        "gerda": len(position.holders("gerda", defender.team)),
        "shadow": int(all(map.footing(space).terrain == "shadow" for space in stance)),
        "jungle": int(is_shot and _is_by_jungle(position, defender)),
    }
    return (
        Pool(attacker.attack, {} if is_special else {k: n for k, n in attack.items() if n}),
        Pool(defender.defense, {cause: n for cause, n in defense.items() if n}),
    )


def height_advantage(position: Position, figure: Figure, other: Figure) -> int:
    """The dice that a figure gains for standing above another (HS-HGT-1 to HS-HGT-3)."""
    above = position.level(figure) - position.level(other)
    great = GREAT_HEIGHT + other.stature * position.edition.counts_from_head
    return 2 if above >= great else int(above > 0)


def _is_by_jungle(position: Position, figure: Figure) -> bool:
    """Next to a palm or brush, as it would be to a figure of that height (HS-OBS-7)."""
    map, level = position.map, position.level(figure)
    return any(
        plant.kind in ("palm", "brush")
        and map.foot(plant, cell) - level < figure.stature
        and (plant.height is None or level - map.foot(plant, cell) < plant.height)
        for space in position.stance(figure)
        for cell in neighbours(space.hex)
        for plant in map.obstacles.get(cell, ())
    )


def odds(attack: int, defense: int) -> list[Fraction]:
    """The chance of no wounds, of one, and so on up to the attack dice (HS-DIE-2, HS-DIE-3)."""
    chances, blocks = [Fraction(0)] * (attack + 1), _binomial(defense, SHIELD)
    for skulls, struck in enumerate(_binomial(attack, SKULL)):
        for shields, blocked in enumerate(blocks):
            chances[max(0, skulls - shields)] += struck * blocked
    return chances


def _binomial(dice: int, face: Fraction) -> list[Fraction]:
    return [comb(dice, n) * face**n * (1 - face) ** (dice - n) for n in range(dice + 1)]
