"""Barrier and Smoke Cloud, rule by rule."""

import pytest

import clixdraw
from tests.games.heroclix.boards import corner
from tests.support import ask, codes, faults, words

FAR, APART, ROOM = ["out-of-range"], ["not-connected"], ["no-room"]


@pytest.mark.parametrize(
    ("power", "at", "map", "reasons"),
    [
        ("barrier", "C1 D1 E1 E2", {}, ([], [], [])),
        ("barrier", "E1 F1", {}, (FAR, [], FAR)),
        ("barrier", "C3", {}, ([], [], [])),
        ("smoke", "C1 C2 A4 A5", {}, ([], APART, APART)),
        ("smoke", "C1 C2 A4", {}, (APART, APART, APART)),
        ("barrier", "C3 D3", {"hindering": "D3"}, (ROOM, [], [])),
        ("barrier", "C3 D3", {"water": "D3"}, (ROOM, [], [])),
        ("barrier", "C3 D3", {"markers": {"debris": "D3"}}, (ROOM, [], [])),
        ("barrier", "C3 D3", {"markers": {"object": "D3"}}, (ROOM, ROOM, ROOM)),
        ("barrier", "C3 D3", {"markers": {"barrier": "D3"}}, (ROOM, ROOM, ROOM)),
        ("barrier", "C3 D3", {"walls": "C3|D3"}, (APART, APART, APART)),
        ("barrier", "C3 D4", {"blocking": "D3 C4"}, (APART, APART, APART)),
        ("barrier", "C3 D3", {"levels": {"2": "C3:D3"}, "stairs": "B3|C3"}, ([], [], [])),
        ("smoke", "C3 D3", {"markers": {"object": "C3", "smoke": "D3"}}, ([], [], [])),
        ("smoke", "C3 D3", {"blocking": "D3"}, (ROOM, ROOM, ROOM)),
        ("smoke", "A1 B1", {}, ([], [], [])),
        ("barrier", "A1 B1", {}, (["occupied"],) * 3),
        ("barrier", "C1:C5", {}, (["too-many"],) * 3),
        ("smoke", "C1:D3", {}, ([], [], [])),
        ("smoke", "C1:D3 C4", {}, (["too-many"],) * 3),
        ("smoke", "C1:D1", {"blocking": "B1"}, (["no-line"],) * 3),
        ("smoke", "C1:C3", {"blocking": "B1"}, ([], [], [])),
    ],
)
def test_in_2019_2021_and_2023(power, at, map, reasons):
    for rules, expected in zip((2019, 2021, 2023), reasons, strict=True):
        ruling = ask(corner(rules, **map), ask=power, figure="Me", at=at)
        assert codes(ruling.reasons) == expected
        assert all(reason.at for reason in ruling.reasons)


def test_an_adjacent_opponent_is_no_bar_and_a_big_maker_counts_from_any_square():
    board = corner(2023, {"at": "A1:B2", "range": 5}, {"Foe": "A3"})
    assert ask(board, ask="barrier", figure="Me", at="G1:G2").verdict == "legal"


def test_smoke_notes_the_opponents_in_it():
    board = corner(2023, figures={"Foe": "C1", "Pal": "C2"})
    (note,) = ask(board, ask="smoke-cloud", figure="Me", at="C1:C2").notes
    assert note.text.endswith("attack: Foe.")


@pytest.mark.parametrize(
    ("power", "at", "line"),
    [("barrier", "C1", "blocked"), ("smoke", "C1", "hindered"), ("barrier", "C1 C3", "clear")],
)
def test_the_markers_stay_for_the_next_panel_if_they_were_legal(power, at, line):
    panels = [
        {"ask": power, "figure": "Me", "at": at},
        {"after": True, "ask": "line", "figure": "Me", "target": "E1"},
    ]
    assert clixdraw.rule({**corner(2023), "panels": panels})[1].verdict == line


@pytest.mark.parametrize(
    ("keys", "message"), [({}, '"at" is needed'), ({"at": []}, "at: this names no squares")]
)
def test_bad_input_is_located(keys, message):
    panel = {"ask": "barrier", "figure": "Me", **keys}
    assert message in faults({**corner(2023), "panels": [panel]})


def test_the_quiz_shows_the_squares_but_not_the_fault():
    board = {**corner(2023), "panels": [{"ask": "barrier", "figure": "Me", "at": "E1 F1"}]}
    answer, quiz = (words(clixdraw.render(board, quiz=quiz)) for quiz in (False, True))
    assert "5 squares" in answer
    assert "5 squares" not in quiz
    assert "The place in question" in quiz
