"""The powers that move and then attack, such as `charge`. Their keys follow from their rows."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from clixdraw.games.base import KeyFault
from clixdraw.games.heroclix.abilities import ALSO_CALLED
from clixdraw.games.heroclix.abilities import spoken_name as spoken_name
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import MOVE as MOVE
from clixdraw.games.heroclix.powers import POWERS as POWERS
from clixdraw.games.heroclix.powers import AttackForm, Power
from clixdraw.games.heroclix.powers import Chooses as Chooses
from clixdraw.games.heroclix.powers import Cost as Cost
from clixdraw.games.heroclix.powers import Markers as Markers
from clixdraw.games.heroclix.powers import Share as Share
from clixdraw.games.heroclix.powers import Whom as Whom
from clixdraw.games.heroclix.questions.common.keys import (
    Kind,
    Targets,
    target_faults,
    vacancy_faults,
)
from clixdraw.games.heroclix.questions.moving import move
from clixdraw.games.heroclix.questions.moving.common import keys_for
from clixdraw.games.heroclix.questions.powers.speed_attacks.picture import illustrate_speed_attack
from clixdraw.games.heroclix.questions.powers.speed_attacks.words import word_speed_attack
from clixdraw.games.heroclix.rules.attacks.forms import PlannedAttack, as_attacker
from clixdraw.games.heroclix.rules.lines.aims import Aim
from clixdraw.games.heroclix.rules.powers.speed_attacks import (
    Away,
    SpeedAttack,
    ends_of_path,
    rule_speed_attack,
)
from clixdraw.games.question import LEGALITY, AnyAsk, Ask, Fact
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


_AREA_ATTACKS = {form.value: form for form in AttackForm if not form.is_plain}
_ALSO_CALLED = {name: _AREA_ATTACKS[it] for name, it in ALSO_CALLED.items() if it in _AREA_ATTACKS}
AreaAttack = Annotated[
    AttackForm, fields.word("an area attack", _AREA_ATTACKS.values(), _ALSO_CALLED)
]


class MoveAndAttack(move.Move):
    target: Targets = Field(description="The opponent, or a list of them.")

    def way_faults(self, position: Position) -> Iterator[KeyFault]:
        if self.says_where:
            yield from super().way_faults(position)
        else:
            yield from self.set_down_faults(position)
        yield from target_faults(position, self.figure, self.target)
        yield from vacancy_faults(position, self.target)

    def forms(self, figure: Figure) -> tuple[AttackForm, ...]:
        """The attacks to try, in order."""
        forms = self.power.plain_attacks or self.power.attacks[:1]
        attacker = as_attacker(figure, self.power)
        cannot_shoot = attacker.range == 0 and attacker.modifiers.range <= 0
        return (AttackForm.CLOSE,) if cannot_shoot and AttackForm.CLOSE in forms else forms

    def second_move(self) -> Away | None:
        return None

    def rule(self, position: Position) -> SpeedAttack:
        mover = self.mover(position)
        aims = tuple(Aim.of(target, position) for target in self.target)
        planned = PlannedAttack(self.power, self.forms(mover.figure), aims)
        return rule_speed_attack(
            mover, planned, self.orders, self.to, self.path, self.second_move()
        )


class _WithAreaAttack(MoveAndAttack):
    target: Targets = Field((), description="The opponent, or a list of them.")
    then: AreaAttack | None = Field(
        None, description="quake, pulse-wave or energy-explosion, in place of a plain attack."
    )

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from super().faults(position)
        if not self.target and (self.then or self.power.attacks[0]).is_aimed:
            yield KeyFault(f'{self.power.name} needs a "target". Name the opponent')

    def forms(self, figure: Figure) -> tuple[AttackForm, ...]:
        return (self.then,) if self.then else super().forms(figure)


class _WithEitherKind(MoveAndAttack):
    kind: Kind | None = Field(None, description="close or range. By default, whichever works.")

    def forms(self, figure: Figure) -> tuple[AttackForm, ...]:
        return (AttackForm(self.kind),) if self.kind else super().forms(figure)


class _WithSecondMove(MoveAndAttack):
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

    def second_move(self) -> Away | None:
        return self.away


def ask_for(power: Power) -> AnyAsk:
    facts = {"attack_from": Fact.PLACES, "hit": Fact.NAMES, "defense_bonus": Fact.VALUE}
    question = f"Can this figure attack its target with {power.spoken}, and from where?"
    parts: list[type[MoveAndAttack]] = []
    if power.move_after is not None:
        parts.append(_WithSecondMove)
        facts["left"] = Fact.VALUE
        question = "Can this figure move, attack its target and move again?"
    if power.attacks != power.plain_attacks:
        parts.insert(0, _WithAreaAttack)  # first, so that its optional target is the one used
    if len(power.plain_attacks) > 1:
        parts.append(_WithEitherKind)
    return Ask(
        keys=keys_for(power, question, *parts, MoveAndAttack),
        verdicts=LEGALITY,
        facts=move.FACTS | facts,
        rule=MoveAndAttack.rule,
        word=word_speed_attack,
        illustrate=illustrate_speed_attack,
        after=lambda finding: finding.after,
    )
