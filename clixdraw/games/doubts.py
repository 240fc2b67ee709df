"""Rules that are not certain, and the notes that say so."""

from collections.abc import Iterable
from enum import Enum

from clixdraw.record import Record
from clixdraw.ruling import Remark


class Uncertainty(Record):
    """What is unsure about one rule."""

    code: str
    rule: str
    text: str
    advice: str = ""
    weighed: bool = False
    """Whether the rules can also read it the other way, to see if that changes the answer."""


def disputed(rule: str, text: str, *, advice: str = "", weighed: bool = False) -> Uncertainty:
    """The sources, or the players, disagree."""
    return Uncertainty("disputed-rule", rule, text, advice, weighed)


def unverified(rule: str, text: str, *, advice: str = "", weighed: bool = False) -> Uncertainty:
    """The rule is recalled, assumed or known second-hand."""
    return Uncertainty("unverified", rule, text, advice, weighed)


def stand_in(rule: str, text: str, *, advice: str = "", weighed: bool = False) -> Uncertainty:
    """No rule was found, so clixdraw uses one of its own."""
    return Uncertainty("stand-in", rule, text, advice, weighed)


class Doubt(Enum):
    """Each game lists its own, as `NAME = unverified(rule, sentence)` and the like."""

    _value_: Uncertainty

    @property
    def note(self) -> Remark:
        note = self.settled_note
        if self.value.weighed:
            return NoteToWeigh(note.code, note.rule, note.text, advice=note.advice, doubt=self)
        return note

    @property
    def settled_note(self) -> Remark:
        """For a doubt that is already known to change the answer."""
        unsure = self.value
        return Remark(unsure.code, unsure.rule, unsure.text, advice=unsure.advice)


class NoteToWeigh(Remark, kw_only=True):
    """A note that stays only if the other reading of its doubt would change the answer."""

    doubt: Doubt

    def settled(self) -> Remark:
        return Remark(self.code, self.rule, self.text, self.at, self.section, self.advice)


def doubt_notes(doubts: Iterable[Doubt]) -> list[Remark]:
    """One note for each doubt, in the order that they were first raised."""
    return [doubt.note for doubt in dict.fromkeys(doubts)]
