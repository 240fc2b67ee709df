"""Putting one question to a position. Panels and the actions of a turn both come through here."""

from typing import Any

from clixdraw.games.base import AnyPosition
from clixdraw.games.doubts import Doubt, NoteToWeigh
from clixdraw.games.interface import AnyGame
from clixdraw.games.question import Question
from clixdraw.record import Record, replace
from clixdraw.ruling import Remark, Ruling


class Answer(Record):
    finding: Any
    """The game's own record of the answer and its evidence."""
    ruling: Ruling


def answer(game: AnyGame, name: str, question: Question, position: AnyPosition) -> Answer:
    """The ruling, with just the doubts that could change it, and the rulebook's sections."""
    ask = game.asks[name]
    finding = ask.rule(question, position)
    ruling = ask.word(finding)

    def matters(doubt: Doubt) -> bool:
        other = ask.word(ask.rule(question, position.with_other_reading(doubt)))
        facts = ruling.facts.keys() - ask.measures
        is_alike = all(other.facts.get(fact) == ruling.facts[fact] for fact in facts)
        return other.verdict != ruling.verdict or not is_alike

    def cited(remark: Remark) -> Remark:
        if remark.section or remark.rule is None:
            return remark
        return replace(remark, section=game.section(remark.rule, position.edition))

    notes = []
    for note in ruling.notes:
        if not isinstance(note, NoteToWeigh):
            notes.append(cited(note))
        elif matters(note.doubt):
            notes.append(cited(note.settled()))
    reasons = tuple(map(cited, ruling.reasons))
    edition = position.edition.name
    return Answer(
        finding, replace(ruling, ask=name, rules=edition, reasons=reasons, notes=tuple(notes))
    )
