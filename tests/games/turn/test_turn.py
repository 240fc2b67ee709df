"""Turns, whatever the game: order, outcome, faults in actions, and the picture."""

import io
import json

import jsonschema
import PIL.Image
import pytest

import clixdraw
from clixdraw import games
from clixdraw.games.turn import Action, play, word
from clixdraw.geometry.cells import Rect
from clixdraw.loading.schema import board_schema
from tests.support import ask, codes, faults, run, save, words

BOARD = {
    "rules": "2023",
    "map": {"size": "9x3"},
    "figures": [
        {"name": "Archer", "at": "A1", "speed": 4, "range": 6},
        {"name": "Brawler", "at": "A2", "speed": 4},
        {"name": "Screen", "team": "red", "at": "D1"},
        {"name": "Boss", "team": "red", "at": "G1"},
    ],
}
SHOT = {"ask": "attack", "figure": "Archer", "target": "Boss", "kind": "range"}
KO = {"ask": "line", "figure": "Archer", "target": "Screen", "ko": "Screen"}


def move(name, to, **keys):
    return {"ask": "move", "figure": name, "to": to, **keys}


def turn(*actions, **keys):
    return {**BOARD, "panels": [{"ask": "turn", "actions": list(actions), **keys}]}


def ruled(*actions):
    return ask(BOARD, ask="turn", actions=list(actions))


def test_each_action_meets_the_position_that_the_last_one_left():
    assert ruled(move("Archer", "A2")).facts["failed"] == 1
    ruling = ruled(move("Brawler", "B3"), move("Archer", "A2"))
    assert (ruling.verdict, ruling.facts["failed"]) == ("legal", None)
    assert ruling.facts["at"] == {
        "Archer": ["A2"],
        "Brawler": ["B3"],
        "Screen": ["D1"],
        "Boss": ["G1"],
    }


def test_it_stops_at_the_first_illegal_action_and_gives_its_reasons():
    ruling = ruled(move("Brawler", "B3"), move("Archer", "I3"), SHOT)
    assert (ruling.verdict, ruling.facts["failed"]) == ("illegal", 2)
    assert [each["verdict"] for each in ruling.facts["actions"]] == ["legal", "illegal"]
    assert [reason.to_json() for reason in ruling.reasons] == ruling.facts["actions"][1]["reasons"]
    assert "too-far" in codes(ruling.reasons)
    assert (ruling.facts["at"]["Archer"], ruling.facts["at"]["Brawler"]) == (["A1"], ["B3"])


def test_an_action_is_ruled_as_the_same_question_in_a_panel():
    assert ruled(SHOT).facts["actions"] == [ask(BOARD, **SHOT).to_json()]


def test_a_plain_question_never_fails_and_may_be_asked_of_anyone():
    ruling = ruled({"ask": "line", "figure": "Boss", "target": "Archer"}, move("Archer", "B1"))
    assert (ruling.verdict, ruling.facts["actions"][0]["verdict"]) == ("legal", "blocked")


def test_a_figure_that_is_taken_off_blocks_nothing():
    assert ruled(SHOT).verdict == "illegal"
    ruling = ruled(KO, SHOT)
    assert (ruling.verdict, ruling.facts["at"]["Screen"]) == ("legal", None)


def test_an_illegal_action_takes_nobody_off():
    assert ruled({**SHOT, "ko": "Boss"}).facts["at"]["Boss"] == ["G1"]


def test_the_next_panel_starts_after_the_last_legal_action():
    board = turn(move("Brawler", "B3"), move("Archer", "I3"))
    board["panels"].append({"after": True, **move("Brawler", "C3")})
    assert clixdraw.rule(board)[1].facts["steps"] == 1


def test_a_turn_can_be_built_from_python_values():
    position = clixdraw.load(BOARD).panels[0].position
    asks = games.game("heroclix").asks
    step = Action("move", asks["move"].keys.model_construct(figure="Archer", to=Rect(1, 1)))
    ruling = word(play(asks["turn"].keys.referee, position, [step, step]))
    assert (ruling.facts["failed"], ruling.facts["at"]["Archer"]) == (2, ["B2"])


@pytest.mark.parametrize(
    ("actions", "where", "message"),
    [
        (None, "", '"actions" is needed here'),
        ([], ".actions", "at least one action"),
        ([SHOT] * 31, ".actions", "31 actions are too many; the limit is 30"),
        (["move"], ".actions[0]", "expected an object"),
        ([{"figure": "Archer"}], ".actions[0]", 'has no "ask"'),
        ([{"ask": "mvoe"}], ".actions[0].ask", 'Did you mean "move"?'),
        ([{"ask": "turn", "actions": [SHOT]}], ".actions[0].ask", "cannot hold another"),
        ([KO, {"ask": "move"}], ".actions[1].figure", '"figure" is needed'),
        ([move("Archer", "Z9")], ".actions[0].to", "Z9"),
        ([move("Archer", "B1", captoin="x")], ".actions[0].captoin", 'Did you mean "caption"?'),
        ([move("Archer", "B1", ko="Bos")], ".actions[0].ko", 'Did you mean "Boss"?'),
        ([KO, KO], ".actions[1].target", "Screen was taken off in action 1"),
        ([KO, {**SHOT, "ko": "Screen"}], ".actions[1].ko", "Screen is not on the map"),
        ([move("Archer", "B1"), move("Boss", "H1")], ".actions[1].figure", "turn of team blue"),
        ([SHOT, move("Boss", "H1")], ".actions[1].figure", "turn of team blue"),
        (
            [{"ask": "place", "figure": "Archer", "to": "F3"}, move("Archer", None, path="A1 B1")],
            ".actions[1].path",
            "Archer is on F3",
        ),
    ],
)
def test_a_fault_is_located_in_its_action(actions, where, message):
    said = faults({**BOARD, "panels": [{"ask": "turn", "actions": actions}]})
    assert f"panels[0]{where}" in said
    assert message in said


def test_every_fault_of_form_is_reported_at_once_and_nothing_that_follows_from_one():
    later = move("Archer", None, path="F3 G3")
    said = faults(
        turn({"ask": "place", "figure": "Archer", "to": "F33"}, later, move("Nobody", "B1"))
    )
    assert [f"actions[{n}]" in said for n in range(3)] == [True, False, True]


def test_keys_are_not_held_against_a_position_that_the_turn_never_reaches():
    assert ruled(move("Archer", "I3"), move("Archer", None, path="I3 I2")).facts["failed"] == 1


def test_the_schema_describes_actions():
    validator = jsonschema.Draft202012Validator(board_schema())
    assert validator.is_valid(
        turn(KO, move("Archer", "B1", caption="Go", modifiers={"Archer": {"speed": 1}}))
    )
    for action in ({"figure": "Archer"}, {**SHOT, "to": "B1"}, {"ask": "move"}, {"ask": "turn"}):
        assert not validator.is_valid(turn(action))


def test_editions_agree_on_a_turn_that_they_rule_alike(tmp_path):
    board = save(
        tmp_path / "a.clix.json", turn({"ask": "adjacent", "figure": "Archer", "target": "Brawler"})
    )
    report = json.loads(run("check", board, "--editions", "--json").output)
    assert len(report["panels"][0]["editions"]) == 1


def test_the_picture_lists_every_action_and_marks_the_one_that_fails():
    said = words(
        clixdraw.render(
            turn(move("Brawler", "B3", caption="Make room"), SHOT, move("Archer", "B2"))
        )
    )
    for phrase in (
        "Make room.",
        "Screen",
        "Not reached. Archer: Move to B2.",
        "Illegal at action 2",
    ):
        assert phrase in said


def test_a_quiz_does_not_show_how_far_the_turn_gets():
    said = words(clixdraw.render(turn(SHOT, move("Archer", "B2", caption="Too late")), quiz=True))
    assert "Archer: Attack, targeting Boss (a range attack)." in said
    assert not any(phrase in said for phrase in ("Illegal", "reached", "blocked", "Too late"))


def test_a_gif_plays_the_actions_one_by_one():
    def frames(*actions):
        return PIL.Image.open(io.BytesIO(clixdraw.render(turn(*actions)).gif)).n_frames

    assert frames(move("Brawler", "B3"), move("Archer", "A2")) == frames(move("Brawler", "B3")) + 1
