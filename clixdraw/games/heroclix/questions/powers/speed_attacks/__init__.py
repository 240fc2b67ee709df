"""The powers that move and then attack, such as `charge`."""

from clixdraw.games.heroclix.powers import AttackForm, Power
from clixdraw.games.heroclix.questions.moving import move
from clixdraw.games.heroclix.questions.moving.common import keys_for
from clixdraw.games.heroclix.questions.powers.speed_attacks.keys import (
    MoveAndAttack,
    WithEitherKind,
    WithFollowUp,
    WithSecondMove,
)
from clixdraw.games.heroclix.questions.powers.speed_attacks.picture import illustrate_speed_attack
from clixdraw.games.heroclix.questions.powers.speed_attacks.words import word_speed_attack
from clixdraw.games.question import LEGALITY, AnyAsk, Ask, Fact

FACTS = move.FACTS | {"attack_from": Fact.PLACES, "hit": Fact.NAMES, "defense_bonus": Fact.VALUE}


def ask_for(power: Power) -> AnyAsk:
    facts = dict(FACTS)
    question = f"Can this figure attack its target with {power.spoken}, and from where?"
    parts: list[type[MoveAndAttack]] = []
    if power.move_after is not None:
        parts.append(WithSecondMove)
        facts["left"] = Fact.VALUE
        question = "Can this figure move, attack its target and move again?"
    if power.attacks != power.plain_attacks:
        parts.insert(0, WithFollowUp)  # first, so that its optional target is the one used
    if AttackForm.DESTROY in power.attacks:
        facts["debris"] = Fact.PLACES
    if AttackForm.THROW in power.attacks:
        facts["damage"] = Fact.VALUE
    if len(power.plain_attacks) > 1:
        parts.append(WithEitherKind)
    return Ask(
        keys=keys_for(power, question, *parts, MoveAndAttack),
        verdicts=LEGALITY,
        facts=facts,
        rule=MoveAndAttack.rule,
        word=word_speed_attack,
        illustrate=illustrate_speed_attack,
        after=lambda finding: finding.after,
    )
