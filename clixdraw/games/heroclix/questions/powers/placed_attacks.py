"""A power that places its user and then attacks, in words and in a picture."""

from clixdraw.diagram import Region
from clixdraw.games.heroclix.questions.moving.place.picture import illustrate_place
from clixdraw.games.heroclix.questions.moving.place.words import word_place
from clixdraw.games.heroclix.questions.powers.speed_attacks.picture import illustrate_speed_attack
from clixdraw.games.heroclix.questions.powers.speed_attacks.words import (
    aim_phrase,
    word_speed_attack,
)
from clixdraw.games.heroclix.rules.powers.placed_attacks import PlacedAttack
from clixdraw.games.question import Illustration, legal_unless
from clixdraw.geometry.cells import names, spoken
from clixdraw.geometry.square import cover
from clixdraw.ruling import Ruling


def word_placed_attack(finding: PlacedAttack) -> Ruling:
    placing, attack = word_place(finding.placing), word_speed_attack(finding.attack)
    name, power = finding.placing.put.name, finding.attack.planned.power.spoken
    end, aim = spoken(finding.placing.put.squares), aim_phrase(finding.attack)
    reasons = placing.reasons or attack.reasons
    if placing.reasons and not finding.is_end_given and finding.attack.is_legal:
        text = f"The nearest place to {aim} from is {end}. {placing.text}"
    elif placing.reasons:
        text = placing.text
    elif attack.reasons:
        text = f"{name} may be placed on {end}, but not attack from there. {attack.text}"
    else:
        text = f"{name} is placed on {end}. {attack.text}"
    where = f" on {end}" if finding.is_end_given else ""
    return Ruling(
        question=f"May {name} be placed{where} with {power}, and {aim}?",
        verdict=legal_unless(reasons),
        text=text,
        reasons=reasons,
        notes=tuple(dict.fromkeys([*placing.notes, *attack.notes])),
        facts={**attack.facts, "attack_from": names(finding.attack_from)},
    )


def illustrate_placed_attack(finding: PlacedAttack) -> Illustration:
    placing, attack = illustrate_place(finding.placing), illustrate_speed_attack(finding.attack)
    items = list(placing.items)
    if finding.attack_from:
        legend = f"Where {finding.placing.put.name} can attack from"
        items.insert(
            0, Region(cover(finding.attack_from), role="answer", legend=legend, is_answer=True)
        )
    if not finding.placing.breaches:
        items += attack.items
    asked = [*(placing.asked if finding.is_end_given else ()), *attack.asked]
    figures = {**placing.figures, **attack.figures}
    return Illustration(
        items=items, asked=asked, figures=figures, badge=attack.badge if finding.is_legal else None
    )
