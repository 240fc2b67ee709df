"""`energy-explosion`: may this shot be made, and who else does it hit?"""

from collections.abc import Iterator

from clixdraw.games.base import KeyFault
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.attacks.attack import (
    illustrate_aimed_attack,
    word_aimed_attack,
)
from clixdraw.games.heroclix.questions.attacks.blasts import (
    blast_figures,
    names_of,
    outcome_signs,
    spared_sentences,
    victims,
    zone_signs,
)
from clixdraw.games.heroclix.questions.common.keys import AtOthers, vacancy_faults
from clixdraw.games.heroclix.rules.attacks.explosion import Explosion, energy_explosion
from clixdraw.games.question import LEGALITY, Ask, Fact, Illustration, legal_unless
from clixdraw.games.squares.phrases import first_reasons, remark
from clixdraw.games.squares.pictures import rings
from clixdraw.record import replace
from clixdraw.ruling import Ruling
from clixdraw.wording import listed


class EnergyExplosion(AtOthers):
    """Whom does its Energy Explosion hit?"""

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from super().faults(position)
        yield from vacancy_faults(position, self.target)

    def rule(self, position: Position) -> Explosion:
        return energy_explosion(position, position.figure(self.figure), self.aims(position))


def word_energy_explosion(blast: Explosion) -> Ruling:
    name, shot = blast.figure.name, word_aimed_attack(blast.aimed)
    targets = listed(names_of(blast.aimed.hit), most=4)
    reasons = []
    for breach in blast.breaches:
        friends = listed(names_of(blast.friends_aimed_at), most=4)
        text = f"{name} must aim Energy Explosion at opponents, not at {friends}."
        reasons.append(remark(breach, text, blast.friends_aimed_at[0].squares))
    reasons += shot.reasons

    text = f"{name}’s Energy Explosion hits {targets}, and nobody is adjacent to be splashed."
    if blast.splashed:
        splashed = victims(blast.figure, blast.splashed)
        text = f"{name}’s Energy Explosion hits {targets}. It splashes {splashed}."
    elif blast.spared:
        text = f"{name}’s Energy Explosion hits {targets} alone."
    notes = [note for note in shot.notes if note.code != "friendly"]
    return Ruling(
        question=f"Whom does {name}’s Energy Explosion at {targets} hit?",
        verdict=legal_unless(reasons),
        text=first_reasons(reasons) or " ".join([text, *spared_sentences(blast)]),
        reasons=tuple(reasons),
        notes=tuple(dict.fromkeys([*notes, *doubt_notes(blast.doubts)])),
        facts={"hit": names_of(blast.hit), "splashed": names_of(blast.splashed)},
    )


def illustrate_energy_explosion(blast: Explosion) -> Illustration:
    shot = illustrate_aimed_attack(blast.aimed)
    if not blast.is_legal:
        friends = [square for other in blast.friends_aimed_at for square in other.squares]
        return replace(shot, items=[*shot.items, *rings(friends, "fault", "May not be targeted")])
    items = [
        *zone_signs(blast.zone, (), "threat-close", "Adjacent to a target"),
        *(item for item in shot.items if item.role != "crossed"),
        *outcome_signs(blast, shot_from=blast.figure),
    ]
    return replace(shot, items=items, figures={**blast_figures(blast), **shot.figures})


ASK = Ask(
    keys=EnergyExplosion,
    verdicts=LEGALITY,
    facts=dict.fromkeys(("hit", "splashed"), Fact.NAMES),
    rule=EnergyExplosion.rule,
    word=word_energy_explosion,
    illustrate=illustrate_energy_explosion,
    after=lambda blast: blast.after,
)
