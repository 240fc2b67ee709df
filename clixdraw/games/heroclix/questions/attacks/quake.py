"""`quake`: what does it destroy, whom does it hit, and where are they knocked back to?"""

from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.attacks.blasts import (
    blast_figures,
    blast_ruling,
    outcome_signs,
    victims,
    zone_signs,
)
from clixdraw.games.heroclix.questions.attacks.destroy import fall_notes
from clixdraw.games.heroclix.questions.attacks.knockback import knock_sentence, knock_signs
from clixdraw.games.heroclix.questions.common.phrases import things_named
from clixdraw.games.heroclix.rules.attacks.knockback import KnockbackFinding
from clixdraw.games.heroclix.rules.attacks.quake import Quake, quake
from clixdraw.games.question import LEGALITY, AboutFigure, Ask, Fact, Illustration
from clixdraw.games.squares.pictures import rings
from clixdraw.geometry.cells import names
from clixdraw.record import replace
from clixdraw.ruling import Ruling
from clixdraw.wording import listed


class Quaking(AboutFigure):
    """Whom does its Quake hit?"""

    def rule(self, position: Position) -> Quake:
        return quake(position, position.figure(self.figure))


def word_quake(blast: Quake) -> Ruling:
    figure, wreckage = blast.figure, blast.wreckage
    hits = f"hits {victims(figure, blast.hit)}"
    if blast.uses_reach:
        hits += f", by its Giant Reach of {figure.giant_reach_value}"
    if wreckage.things:
        then = f". It then {hits}" if blast.hit else ", and has nobody to hit"
        hits = f"destroys {things_named(blast.position.map, wreckage.things)}{then}"
    text = " ".join([f"{figure.name}’s Quake {hits}.", *_knocks(blast)])

    where = "in Giant Reach and line of fire" if blast.uses_reach else "on an adjacent square"
    facts = {
        "destroyed": [str(place) for place in wreckage.destroyed] if blast.is_legal else [],
        "knocked": {knock.target.name: names(knock.end) for knock in blast.knocks},
    }
    notes = fall_notes(wreckage) if blast.is_legal else []
    ruling = blast_ruling(blast, "Quake", text, where, facts, *notes)
    # The advice on a knock back's doubts is about a key that Quake does not have.
    return replace(ruling, notes=tuple(replace(note, advice="") for note in ruling.notes))


def _knocks(blast: Quake) -> list[str]:
    moved = [_outcome(knock) for knock in blast.knocks if not knock.immunity]
    sentences = [f"Knock back leaves {listed(moved, most=5)}."] if moved else []
    return sentences + [knock_sentence(knock) for knock in blast.knocks if knock.immunity][:2]


def _outcome(knock: KnockbackFinding) -> str:
    hurt = f" with {knock.damage} more damage" if knock.damage else ""
    return f"{knock.target.name} on {knock.end}{hurt}"


def illustrate_quake(blast: Quake) -> Illustration:
    legend = "In Giant Reach" if blast.uses_reach else "Adjacent"
    items = [
        *zone_signs(blast.zone, blast.figure.squares, "threat-close", legend),
        *outcome_signs(blast),
    ]
    if blast.is_legal:
        items += rings(blast.wreckage.destroyed, "destroyed", "Destroyed")
        for knock in blast.knocks:
            items += knock_signs(knock)
    return Illustration(items=items, figures=blast_figures(blast))


ASK = Ask(
    keys=Quaking,
    verdicts=LEGALITY,
    facts={"hit": Fact.NAMES, "destroyed": Fact.PLACES, "knocked": Fact.PLACES_BY_NAME},
    rule=Quaking.rule,
    word=word_quake,
    illustrate=illustrate_quake,
    after=lambda blast: blast.after,
)
