"""Sentences are for readers who never see the board's file, so they give a level in words."""

import pytest

import clixdraw
from tests.games.heroscape.boards import board, figure, move
from tests.support import ROOT, ask

BRIDGE = {"decks": [{"at": "B1:C1", "level": 7}], "levels": {7: "A1"}}
LADDER = {"levels": {9: "B1"}, "ladders": "A1|B1"}
FINN = figure("Finn", "A1", speed=5)


def test_a_sentence_gives_the_level_in_words_and_a_fact_as_a_board_does():
    ruling = move(board("4x1", FINN, **BRIDGE), to="B1@7")
    assert ruling.question == "May Finn move to B1 (level 7), and at what cost?"
    assert ruling.text == "With Move 5, Finn moves to B1 (level 7) at a cost of 1."
    assert ruling.facts["to"] == ["B1@7"]


def test_a_double_base_has_its_level_once():
    ruling = move(board("4x1", figure("Grimnak", "A1 B1@7"), **BRIDGE), to="B1@7 C1@7")
    assert "to B1 and C1 (level 7) at" in ruling.text


def test_a_reason_points_at_a_space_as_a_board_names_it():
    (reason, *_) = move(board("4x1", figure("Giant", "D1", 9), **BRIDGE), to="C1@1").reasons
    assert "under the overhang at C1 (level 1)" in reason.text
    assert reason.at == ("C1@1",)


def test_a_figure_is_imagined_on_a_level():
    ruling = ask(board("4x1", FINN, **BRIDGE), ask="adjacent", figure="Finn", target="B1@7")
    assert ruling.text == "Finn and a figure on B1 (level 7) would be adjacent."
    assert [note.at for note in ruling.notes] == [("B1@7",)]


def test_a_rung_is_named_by_its_level():
    ruling = move(board("2x1", FINN, **LADDER), path="A1 A1@4")
    assert "cannot skip to A1 (level 4)" in ruling.text


@pytest.mark.parametrize(
    "path",
    sorted((ROOT / "fixtures" / "heroscape").glob("*.clix.json")),
    ids=lambda path: path.name,
)
def test_no_example_has_file_notation_in_its_words(path):
    assert "@" not in clixdraw.render(path).alt
