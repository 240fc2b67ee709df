"""No output of a quiz tells its answer."""

import pytest

import clixdraw
from clixdraw.picture.page import sketches
from tests.support import run, save, words

BOARD = {"map": {"size": "6x3"}, "figures": {"Ace": {"at": "A2", "speed": 2}}}
MOVE = {"ask": "move", "figure": "Ace", "to": "C2"}
LINE = {"ask": "line", "figure": "Ace", "target": "F1"}
SPOILERS = {
    "the board's caption": {"caption": "SPOILER", "panels": [MOVE]},
    "a caption beside a lone question": {"caption": "SPOILER", **MOVE},
    "an earlier panel's caption": {"panels": [{"caption": "SPOILER"}, MOVE]},
    "an action's caption": {"ask": "turn", "actions": {**MOVE, "caption": "SPOILER"}},
    "a title": {"title": "Legal: SPOILER", **MOVE},
    "a panel's title": {"panels": [{**MOVE, "title": "Is it? No, SPOILER"}]},
    "a note": {"marks": {"note": "It can’t, SPOILER", "at": "B2"}, **MOVE},
    "a tick": {"marks": {"tick": "C2", "legend": "SPOILER"}, **MOVE},
}


@pytest.mark.parametrize("keys", SPOILERS.values(), ids=SPOILERS)
def test_the_authors_answer_is_in_no_picture_or_post(keys, tmp_path):
    path = save(tmp_path / "x.clix.json", {**BOARD, **keys})
    assert "SPOILER" in clixdraw.render(path).svg
    assert "SPOILER" not in clixdraw.render(path, quiz=True).svg
    for forum in ("markdown", "text"):
        done = run("post", path, "--for", forum, "--quiz", "--source")
        assert (done.exit_code, "SPOILER" in done.stdout) == (0, False)


def test_words_that_only_ask_or_name_stay_and_others_go_with_a_warning():
    marks = [{"label": "Relic", "at": "E1"}, {"label": "Too far", "at": "E3"}]
    board = {**BOARD, "title": "Question 5. Is this legal?", "marks": marks, **MOVE}
    quiz = clixdraw.render(board, quiz=True)
    assert "Question 5. Is this legal?" in words(quiz) and "Relic" in words(quiz)
    assert [warning.message for warning in quiz.warnings] == [
        'the quiz leaves out the label "Too far", which may tell the answer'
    ]


def test_a_board_that_asks_nothing_keeps_its_authors_own_question():
    assert "Why not" in words(clixdraw.render({**BOARD, "caption": "Why not, then."}, quiz=True))


@pytest.mark.parametrize("options", [[], ["--split"]], ids=["whole", "split"])
@pytest.mark.parametrize(
    "later",
    [[{**MOVE, "after": True, "to": "E2"}], [{"figures": {"Ace": "C2"}}]],
    ids=["starts from the outcome", "asks nothing"],
)
def test_a_panel_that_would_show_an_earlier_answer_is_refused_by_name(later, options, tmp_path):
    path = save(tmp_path / "x.clix.json", {**BOARD, "panels": [MOVE, *later]})
    done = run("render", path, "--quiz", *options)
    assert (done.exit_code, "panel b" in done.stderr) == (2, True)
    assert list(tmp_path.iterdir()) == [path]
    assert run("render", path, "--quiz", "--panel", "b").exit_code == 0


def test_a_panel_may_follow_a_question_that_changes_nothing():
    board = {**BOARD, "panels": [LINE, {**MOVE, "after": True}]}
    assert "May Ace move" in words(clixdraw.render(board, quiz=True))


def test_the_legend_gives_printed_values_and_does_not_do_the_sum():
    figures = {
        "Brute": {"at": "A2", "speed": 7, "abilities": "charge"},
        "Foe": {"at": "F2", "team": "red"},
    }
    board = {**BOARD, "figures": figures, "ask": "charge", "figure": "Brute", "target": "Foe"}
    assert "speed 7 (4 for this move)" in words(clixdraw.render(board))
    quiz = words(clixdraw.render(board, quiz=True))
    assert "speed 7" in quiz and "for this move" not in quiz


def test_the_view_is_the_same_whatever_the_answer():
    def view(**map):
        figures = {"Ace": "B2", "Foe": {"at": "N20", "team": "red"}}
        board = clixdraw.load({"map": map, "figures": figures, "ask": "sight", "figure": "Ace"})
        return sketches(board, quiz=True)[0].view

    assert view() == view(blocking="A10:P10")
