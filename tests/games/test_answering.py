"""A doubt is shown only where its other reading changes the answer."""

from dataclasses import dataclass
from types import SimpleNamespace

import pytest

from clixdraw.games import doubts
from clixdraw.games.answering import answer
from clixdraw.games.base import Position
from clixdraw.games.doubts import doubt_notes, unverified
from clixdraw.games.question import Ask, Objections
from clixdraw.record import replace
from clixdraw.ruling import Remark, Ruling


class Doubt(doubts.Doubt):
    ROUNDING = unverified("T-1", "Halves round up.", advice="Give a speed.", weighed=True)
    WATER = unverified("T-2", "Water slows.")


@dataclass
class HalfMove:
    speed: int
    steps: int

    def rule(self, position):
        rounding = 0 if position.reads_otherwise(Doubt.ROUNDING) else 1
        return self.steps <= (self.speed + rounding) // 2

    def figures_named(self, position):
        return []


def word(is_legal):
    return Ruling(verdict="legal" if is_legal else "illegal", notes=tuple(doubt_notes(Doubt)))


SECTIONS = {"T-1": "6.11"}
GAME = SimpleNamespace(
    asks={"half": Ask(keys=HalfMove, rule=HalfMove.rule, word=word, illustrate=None)},
    notes=lambda name, question, position: (),
    cited=lambda remarks, edition: [replace(it, section=SECTIONS.get(it.rule)) for it in remarks],
)


def notes(speed, steps):
    position = Position(None, (), SimpleNamespace(name="test"))
    return answer(GAME, "half", HalfMove(speed, steps), position, Objections()).ruling.notes


@pytest.mark.parametrize(
    ("speed", "steps", "rules"),
    [(7, 4, ["T-1", "T-2"]), (7, 3, ["T-2"]), (7, 5, ["T-2"]), (8, 4, ["T-2"])],
)
def test_a_weighed_doubt_stays_only_if_it_decides(speed, steps, rules):
    assert [note.rule for note in notes(speed, steps)] == rules


def test_a_note_is_a_plain_remark_with_its_section_and_advice():
    rounding, water = notes(7, 4)
    assert rounding == Remark("unverified", "T-1", "Halves round up.", (), "6.11", "Give a speed.")
    assert rounding.to_json()["section"] == "6.11"
    assert list(water.to_json()) == ["code", "rule", "text", "at"]
