"""Putting one question to a position. Panels and the actions of a turn both come through here."""

from collections.abc import Sequence
from typing import Any

from shapely.geometry.base import BaseGeometry

from clixdraw.diagram import Stroke
from clixdraw.games.abilities import unmodelled_notes
from clixdraw.games.base import AnyPosition
from clixdraw.games.doubts import Doubt, NoteToWeigh
from clixdraw.games.interface import AnyGame
from clixdraw.games.question import AnyAsk, Illustration, Objections, Question
from clixdraw.geometry.surface import Surface
from clixdraw.record import Record, replace
from clixdraw.ruling import Remark, Ruling


class Answer(Record):
    ask: AnyAsk
    position: AnyPosition
    finding: Any
    """The game's own record of the answer and its evidence."""
    ruling: Ruling
    barred: str | None = None
    """The figure that may not take this action at all, however sound it is by itself."""

    @property
    def outcome(self) -> AnyPosition:
        """What the question leaves, or would leave if its figure were not barred."""
        return self.ask.after(self.finding) if self.ask.after else self.position

    @property
    def after(self) -> AnyPosition:
        return self.position if self.barred else self.outcome

    def illustration(self, game: AnyGame) -> Illustration:
        shown = self.ask.illustrate(self.finding)
        if self.barred is None:
            return shown
        base = game.token(self.position.figure(self.barred), self.position).shape
        items = [*shown.asked, barred_ring(base, self.position.map.surface)]
        return Illustration(items=items, asked=shown.asked, figures=shown.figures)


def barred_ring(base: BaseGeometry, surface: Surface) -> Stroke:
    ring = base.buffer(0.08 * surface.unit).boundary
    return Stroke(ring, role="fault", legend="May not take this action")


def answer(
    game: AnyGame, name: str, question: Question, position: AnyPosition, objections: Objections
) -> Answer:
    """The ruling, with just the doubts that could change it, and the rulebook's sections."""
    ask = game.asks[name]
    finding = ask.rule(question, position)
    ruling = ask.word(finding)

    def matters(doubt: Doubt) -> bool:
        other = ask.word(ask.rule(question, position.with_other_reading(doubt)))
        facts = ruling.facts.keys() - ask.measures
        is_alike = all(other.facts.get(fact) == ruling.facts[fact] for fact in facts)
        return other.verdict != ruling.verdict or not is_alike

    notes = []
    unmodelled = unmodelled_notes(_acting_and_aimed_at(question, position, ruling))
    for note in (*ruling.notes, *game.notes(name, question, position), *unmodelled):
        if not isinstance(note, NoteToWeigh):
            notes.append(note)
        elif matters(note.doubt):
            notes.append(note.settled())
    is_barred = bool(objections.reasons) and ruling.verdict is not None
    if is_barred:
        ruling = refused(ruling, objections.reasons)
        notes = []
    else:
        notes += objections.reasons
    ruling = replace(
        ruling,
        ask=name,
        rules=position.edition.name,
        reasons=tuple(game.cited(ruling.reasons, position.edition)),
        notes=tuple(game.cited(dict.fromkeys([*notes, *objections.notes]), position.edition)),
    )
    return Answer(ask, position, finding, ruling, objections.figure if is_barred else None)


def refused(ruling: Ruling, reasons: Sequence[Remark]) -> Ruling:
    """A ruling on an action that its figure may not take, for these reasons above its own."""
    reasons = (*reasons, *ruling.reasons)
    return replace(ruling, verdict="illegal", text=reasons[0].text, reasons=reasons)


def _acting_and_aimed_at(question: Question, position: AnyPosition, ruling: Ruling) -> list[Any]:
    """The figures whose abilities could bear on a ruling."""
    names = [*question.figures_named(position), *ruling.facts.get("hit", ())]
    return [position.figure(name) for name in dict.fromkeys(names)]
