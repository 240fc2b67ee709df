"""`hypersonic`: a move, an attack and a second move (HP-SPD-4, HP-SPD-5)."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar

from pydantic import Field

from clixdraw.games.base import KeyFault
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.common.keys import Kind, Targets
from clixdraw.games.heroclix.questions.common.speed_attacks import MoveAndAttack, speed_attack_ask
from clixdraw.games.heroclix.rules.actions import HYPERSONIC
from clixdraw.games.heroclix.rules.attack_forms import AttackForm, PlannedAttack
from clixdraw.games.heroclix.rules.speed_attacks import (
    Away,
    SpeedAttack,
    ends_of_path,
    rule_speed_attack,
)
from clixdraw.games.question import Fact
from clixdraw.games.squares.bases import read_block, whole_base_faults
from clixdraw.games.squares.paths import may_start_on
from clixdraw.geometry.cells import Rect, spoken
from clixdraw.parsing import fields
from clixdraw.parsing.model import Scope
from clixdraw.parsing.notation import tidy
from clixdraw.record import replace


def _read_away(value: Any, scope: Scope) -> Away:
    if ":" in tidy(value, "B2 F2"):
        return read_block(value, scope)
    path = fields.grid_notation(scope).path(value)
    return Rect(*path[0]) if len(path) == 1 else path


class Hypersonic(MoveAndAttack):
    """Can this figure move, attack its target and move again?"""

    action: ClassVar = HYPERSONIC

    target: Targets = Field(description="The opponent, or a list of them.")
    kind: Kind | None = Field(None, description="close or range. By default, whichever works.")
    away: Annotated[Away, fields.Reads(_read_away, fields.TEXTS, takes=("path",))] | None = Field(
        None, description="The second move: a path, or the squares that it ends on."
    )

    def faults(self, position: Position) -> Iterator[KeyFault]:
        faults = list(super().faults(position))
        yield from faults or self._away_faults(position)

    def _away_faults(self, position: Position) -> Iterator[KeyFault]:
        figure = position.figure(self.figure)
        if isinstance(self.away, Rect):
            for fault in whole_base_faults(figure.name, figure.sides, self.away):
                yield replace(fault, key="away")
        elif self.away and self.says_where:
            ends = [self.to] if self.to else ends_of_path(self.mover(position), self.path or ())
            if not any(may_start_on(end, self.away[0]) for end in ends):
                starts = f"this path starts on {self.away[0]}"
                message = f"{starts}, but the first move ends on {spoken(ends[0])}. Start it there"
                yield KeyFault(message, "away")

    def rule(self, position: Position) -> SpeedAttack:
        mover = self.mover(position)
        if self.kind:
            forms: tuple[AttackForm, ...] = (AttackForm(self.kind),)
        elif mover.figure.range == 0 and mover.figure.modifiers.range <= 0:
            forms = (AttackForm.CLOSE,)
        else:
            forms = (AttackForm.CLOSE, AttackForm.RANGE)
        planned = PlannedAttack(forms, self.aims(position), halves_range=True)
        return rule_speed_attack(mover, planned, self.orders, self.to, self.path, self.away)


ASK = speed_attack_ask(Hypersonic, left=Fact.VALUE)
