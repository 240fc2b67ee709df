"""`attack`: whether it is legal, with how many dice, and at what odds."""

from collections.abc import Iterator

from pydantic import Field

from clixdraw.games.base import KeyFault
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.position import Position
from clixdraw.games.heroscape.questions.attack.picture import illustrate
from clixdraw.games.heroscape.questions.attack.words import word
from clixdraw.games.heroscape.questions.common.keys import Sighted
from clixdraw.games.heroscape.questions.common.phrases import dice
from clixdraw.games.heroscape.rules.attack import AttackFinding, Roll, after_attack, attack
from clixdraw.games.heroscape.rules.dice import Pool, attack_pool, defense_pool
from clixdraw.games.question import LEGALITY, Ask, Fact
from clixdraw.parsing.fields import Flag, Whole


class Attack(Sighted):
    """Is this attack legal, with how many dice, and at what odds?"""

    skulls: Whole | None = Field(None, description="The skulls that the attacker rolled.")
    shields: Whole | None = Field(None, description="The shields that the defender rolled.")
    special: Flag = Field(False, description="A special attack, whose own dice take no bonus.")

    def own_faults(self, position: Position, figure: Figure) -> Iterator[KeyFault]:
        faults = list(super().own_faults(position, figure))
        if faults:
            yield from faults
            return
        target = self.aimed_at(position)
        if target is None:
            yield KeyFault(f"no figure stands on {self.target.places[0]}. Name one", "target")
        elif (self.skulls is None) != (self.shields is None):
            given, other = ("skulls", "shields") if self.shields is None else ("shields", "skulls")
            yield KeyFault(f'wounds need both rolls. Add "{other}", even if it is 0', given)
        else:
            struck = attack_pool(position, figure, target, is_special=self.special)
            blocked = defense_pool(position, figure, target, is_special=self.special)
            yield from _roll_faults("skulls", self.skulls, struck)
            yield from _roll_faults("shields", self.shields, blocked)

    def rule(self, position: Position) -> AttackFinding:
        roll = None
        if self.skulls is not None and self.shields is not None:
            roll = Roll(self.skulls, self.shields)
        return attack(self.aim(position), is_special=self.special, judged=self.sight, roll=roll)


def _roll_faults(key: str, rolled: int | None, pool: Pool) -> Iterator[KeyFault]:
    if rolled and pool.dice is not None and rolled > pool.dice:
        yield KeyFault(f"{dice(pool.dice)} cannot show {rolled} {key}. Give fewer", key)


ASK = Ask(
    keys=Attack,
    verdicts=LEGALITY,
    facts=dict.fromkeys(
        ("range", "attack_dice", "defense_dice", "odds", "fractions", "wounds"), Fact.VALUE
    ),
    rule=Attack.rule,
    word=word,
    illustrate=illustrate,
    after=after_attack,
)
