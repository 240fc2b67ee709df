"""`pulse-wave`: whom does it hit, and who loses their powers?"""

from collections.abc import Iterator

from clixdraw.diagram import Item
from clixdraw.games.heroclix.figures import Ability
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.attacks.blasts import (
    blast_figures,
    blast_ruling,
    names_of,
    outcome_signs,
    victims,
    zone_signs,
)
from clixdraw.games.heroclix.questions.common.phrases import named
from clixdraw.games.heroclix.questions.lines.picture import range_outline
from clixdraw.games.heroclix.rules.attacks.pulse_wave import PulseWave, pulse_wave
from clixdraw.games.heroclix.rules.lines.line_of_fire import squares_within
from clixdraw.games.question import LEGALITY, AboutFigure, Ask, Fact, Illustration
from clixdraw.games.squares.phrases import places
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import count, listed


class Pulse(AboutFigure):
    """Whom does its Pulse Wave hit?"""

    def rule(self, position: Position) -> PulseWave:
        return pulse_wave(position, position.figure(self.figure))


def word_pulse_wave(wave: PulseWave) -> Ruling:
    figure, radius = wave.figure, count(wave.radius, "square")
    text = f"{figure.name}’s Pulse Wave goes {radius}, and hits {victims(figure, wave.hit)}."
    if any(other.has(Ability.STEALTH) for other in wave.hit):
        text += " Stealth is no help against it."
    facts = {"silenced": names_of(wave.silenced), "range": wave.radius}
    where = f"within {radius} and in line of fire"
    return blast_ruling(wave, "Pulse Wave", text, where, facts, *_notes(wave))


def _notes(wave: PulseWave) -> list[Remark]:
    notes = []
    hit = {other.name for other in wave.hit}
    unseen = [other.name for other in wave.silenced if other.name not in hit]
    if unseen and wave.is_legal:
        text = f"It silences {listed(unseen, most=4)} all the same: that needs no line of fire."
        notes.append(Remark("silenced", "HP-BLAST-2", text))
    if wave.broken and wave.is_legal:
        text = f"It destroys {named(wave.broken)}."
        notes.append(Remark("destroys", "HC-LOF-12", text, places(wave.broken)))
    if wave.figure.range is None and wave.position.edition.pulse_radius is None:
        text = f"Pulse Wave goes half its user’s range, and {wave.figure.name} has none."
        notes.append(Remark("no-range", "HP-BLAST-1", text, advice='Give the figure a "range".'))
    return notes


def _zones(wave: PulseWave) -> Iterator[Item]:
    """Where powers are lost, and where figures are hit. In the open, those are one zone."""
    position, figure, in_sight = wave.position, wave.figure, wave.in_sight
    within = f"Within {wave.radius}"
    floor = set(squares_within(position, figure, wave.radius)) - position.map.blocking
    if floor <= in_sight:
        yield from zone_signs(in_sight, figure.squares, "seen", f"{within}, and in line of fire")
        return
    yield range_outline(position, figure, wave.radius, f"{within}: powers are lost")
    yield from zone_signs(in_sight, figure.squares, "seen", "Also in line of fire")


def illustrate_pulse_wave(wave: PulseWave) -> Illustration:
    figure = wave.figure
    items = [*_zones(wave), *outcome_signs(wave)]
    is_halved = figure.range is not None and wave.position.edition.pulse_radius is None
    figures = blast_figures(wave, f"range {figure.range}" if is_halved else "")
    return Illustration(items=items, figures=figures)


ASK = Ask(
    keys=Pulse,
    verdicts=LEGALITY,
    facts={"hit": Fact.NAMES, "silenced": Fact.NAMES, "range": Fact.VALUE},
    rule=Pulse.rule,
    word=word_pulse_wave,
    illustrate=illustrate_pulse_wave,
    after=lambda wave: wave.after,
)
