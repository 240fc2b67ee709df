"""What `charge`, `running-shot` and `hypersonic` share: their keys, and their `Ask`."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from clixdraw.games.base import KeyFault
from clixdraw.games.heroclix.abilities import ALSO_CALLED
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions import move
from clixdraw.games.heroclix.questions.common.keys import Targets, target_faults, vacancy_faults
from clixdraw.games.heroclix.questions.common.speed_attacks.picture import illustrate_speed_attack
from clixdraw.games.heroclix.questions.common.speed_attacks.words import word_speed_attack
from clixdraw.games.heroclix.rules.aims import Aim
from clixdraw.games.heroclix.rules.attack_forms import AttackForm, PlannedAttack
from clixdraw.games.heroclix.rules.speed_attacks import SpeedAttack, rule_speed_attack
from clixdraw.games.question import LEGALITY, AnyAsk, Ask, Fact
from clixdraw.parsing import fields


class MoveAndAttack(move.Move):
    target: Targets | None = Field(None, description="The opponent, or a list of them.")

    def aims(self, position: Position) -> tuple[Aim, ...]:
        return tuple(Aim.of(target, position) for target in self.target or ())

    def way_faults(self, position: Position) -> Iterator[KeyFault]:
        if self.says_where:
            yield from super().way_faults(position)
        else:
            yield from self.set_down_faults(position)
        yield from target_faults(position, self.figure, self.target or ())
        yield from vacancy_faults(position, self.target or ())

    def rule(self, position: Position) -> SpeedAttack:
        raise NotImplementedError


_AREA_ATTACKS = {
    form.value: form
    for form in (AttackForm.QUAKE, AttackForm.PULSE_WAVE, AttackForm.ENERGY_EXPLOSION)
}
_ALSO_CALLED = {name: _AREA_ATTACKS[it] for name, it in ALSO_CALLED.items() if it in _AREA_ATTACKS}
AreaAttack = Annotated[
    AttackForm, fields.word("an area attack", _AREA_ATTACKS.values(), _ALSO_CALLED)
]


class HalfMoveAndAttack(MoveAndAttack):
    """Charge and Running Shot, which differ only in the attack that they allow."""

    usual_form: ClassVar[AttackForm]

    then: AreaAttack | None = Field(
        None, description="quake, pulse-wave or energy-explosion, in place of a plain attack."
    )

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from super().faults(position)
        if self.target is None and (self.then or self.usual_form).is_aimed:
            yield KeyFault(f'{self.action.power} needs a "target". Name the opponent')

    def rule(self, position: Position) -> SpeedAttack:
        planned = PlannedAttack((self.then or self.usual_form,), self.aims(position))
        return rule_speed_attack(self.mover(position), planned, self.orders, self.to, self.path)


def speed_attack_ask(keys: type[MoveAndAttack], **facts: Fact) -> AnyAsk:
    shared: Mapping[str, Fact] = {
        "attack_from": Fact.PLACES,
        "hit": Fact.NAMES,
        "defense_bonus": Fact.VALUE,
    }
    return Ask(
        keys=keys,
        verdicts=LEGALITY,
        facts={**move.ASK.facts, **shared, **facts},
        rule=keys.rule,
        word=word_speed_attack,
        illustrate=illustrate_speed_attack,
        after=lambda finding: finding.after,
    )
