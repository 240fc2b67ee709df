"""An edit that must take something else takes the least, and says what. A rename takes nothing."""

import pytest

import clixdraw
from tests.support import save
from tests.web.editing import after, refusal, reply_to, told

HERO = {"name": "Hero", "at": "A1", "speed": 8, "range": 6, "abilities": ["charge", "flight"]}
PAL = {"name": "Pal", "at": "B1", "speed": 4, "range": 6, "targets": 2}
RIVAL, OTHER = (
    {"name": n, "team": "red", "at": at} for n, at in [("Rival", "D4"), ("Other", "E1")]
)
BOARD = {"rules": 2023, "map": {"size": "8x8"}, "figures": [HERO, PAL, RIVAL, OTHER]}
MOVE = {"ask": "move", "figure": "Hero", "to": "A3"}
CHARGE = {"ask": "charge", "figure": "Hero", "to": "C3"}
PAL_MOVES = {"ask": "move", "figure": "Pal", "to": "C1"}
SHOOT = {"ask": "attack", "figure": "Pal", "target": "Rival", "kind": "range"}


def turn(*actions, **keys):
    return {"ask": "turn", "actions": list(actions), **keys}


def remove(name):
    return {"do": "remove-figure", "name": name}


def rename(name, to):
    return {"do": "rename-figure", "name": name, "to": to}


def resize(across, down):
    return {"do": "resize", "across": across, "down": down}


@pytest.mark.parametrize(
    ("name", "panel", "left", "words"),
    [
        ("Pal", turn(MOVE, SHOOT), turn(MOVE), "action 2 of the turn"),
        ("Rival", turn(SHOOT, MOVE), turn(MOVE), "action 1 of the turn"),
        ("Pal", turn(SHOOT, title="T"), {"title": "T"}, "the turn"),
        (
            "Rival",
            turn(CHARGE | {"target": "Rival"}, PAL_MOVES),
            turn(PAL_MOVES),
            "action 1 of the turn",
        ),
        ("Pal", MOVE | {"carry": {"Pal": "B3"}}, MOVE, "its part in the question"),
        (
            "Rival",
            SHOOT | {"target": "Rival, Other"},
            SHOOT | {"target": "Other"},
            "its part in the question",
        ),
        (
            "Pal",
            turn(MOVE, SHOOT, expect="legal"),
            turn(MOVE, expect="legal"),
            "action 2 of the turn",
        ),
        (
            "Pal",
            turn(MOVE, {"ask": "move", "figure": "Pal", "to": "H8"}, expect="illegal"),
            turn(MOVE),
            "action 2 of the turn and an expected answer",
        ),
        (
            "Pal",
            turn(MOVE, expect={"at": {"Hero": "A3", "Pal": "B1"}}),
            turn(MOVE, expect={"at": {"Hero": "A3"}}),
            "an expected answer",
        ),
    ],
)
def test_a_figure_takes_the_least_with_it(name, panel, left, words):
    board, losses = told(BOARD | {"panels": [panel]}, remove(name))
    assert (board["panels"], losses) == ([left], [f"removing {name} also took away {words}"])


def test_a_loss_in_another_panel_says_which():
    panels = [MOVE, SHOOT | {"marks": [{"note": "Look", "at": "Rival"}]}, SHOOT]
    board, losses = told(BOARD | {"panels": panels}, remove("Rival"))
    assert board["panels"] == [MOVE, {}, {}]
    words = "the note “Look” in panel b and the question in panels b and c"
    assert losses == [f"removing Rival also took away {words}"]


def test_a_figure_that_nothing_needs_goes_without_a_word():
    assert told(BOARD | {"panels": [MOVE]}, remove("Rival"))[1] == []


def test_an_unfinished_question_is_not_taken_for_a_loss():
    panels = [{"ask": "move", "figure": "Hero"}, MOVE | {"to": "Z99"}]
    assert after(BOARD | {"panels": panels}, remove("Rival"), resize(7, 7))["panels"] == panels


def test_one_step_of_an_activation_goes():
    steps = [{"move": "A1 B1"}, {"attack": "Rival"}]
    figures = [{"name": "Hero", "at": "A1", "speed": 4}, RIVAL]
    panel = {"ask": "activation", "figure": "Hero", "steps": steps}
    board, losses = told({"game": "warcrow", "figures": figures, **panel}, remove("Rival"))
    assert board["steps"] == steps[:1]
    assert losses == ["removing Rival also took away step 2 of the question"]


def test_a_smaller_map_says_what_it_cuts_off():
    panels = [turn(MOVE, SHOOT), {"map": {"blocking": "H1"}, "marks": {"shade": "A1:A5"}}]
    map = {"size": "8x8", "water": "F1:H1", "indoor": True}
    board, [words] = told(BOARD | {"map": map, "panels": panels}, resize(7, 3))
    assert board["map"] == {"size": "7x3", "water": "F1:G1", "indoor": True}
    assert board["figures"] == [HERO, PAL, {"name": "Rival", "team": "red"}, OTHER]
    assert board["panels"] == [turn(MOVE), {"marks": {"shade": "A1:A3"}}]
    assert words == (
        "making the map smaller took away water on H1, blocking on H1 in panel b, part of some "
        "shading in panel b, Rival’s place and action 2 of the turn in panel a"
    )


def test_a_smaller_map_leaves_no_panel_at_fault():
    panels = [MOVE | {"to": "A8"}, {"figures": {"Rival": {"at": None}, "Pal": "H8"}}]
    board, _ = told(BOARD | {"panels": panels}, resize(7, 3))
    assert board["panels"] == [{}, {"figures": {"Rival": {"at": None}, "Pal": {"at": None}}}]


def test_a_piece_that_is_cut_loses_the_stairs_on_that_part():
    ramp = {"name": "Ramp", "kind": "elevated", "at": "B1:B2", "stairs": "A1:A2|B1:B2"}
    board, _ = told({"map": {"size": "4x4", "pieces": ramp}}, resize(4, 1))
    assert board["map"]["pieces"] == ramp | {"at": "B1", "stairs": "A1|B1"}


def test_a_smaller_table_says_what_it_cuts_off():
    near, far = {"circle": [9, 9, 2]}, {"circle": [20, 20, 2]}
    table = {"game": "mageknight", "map": {"hindering": [near, far]}, "marks": {"ring": [30, 3]}}
    board, [words] = told(table, resize(10, 10))
    assert board == {"game": "mageknight", "map": {"size": "10x10", "hindering": [near]}}
    assert words.endswith("the hindering beyond the new edge and a ring")


def test_a_larger_map_takes_nothing():
    assert told(BOARD | {"panels": [MOVE]}, resize(9, 9))[1] == []


def test_a_map_in_a_file_is_not_cut(tmp_path):
    save(tmp_path / "map.json", {"size": "4x4", "water": "D4"})
    assert "Crop the picture" in refusal({"map": "map.json"}, resize(3, 3), tmp_path)


def test_a_change_of_edition_keeps_the_size_of_the_map():
    old = {"rules": 2021, "map": {"water": "A24"}}
    board, losses = told(old, {"do": "set", "key": "rules", "value": "2023"})
    assert board["map"] == {"size": "16x24", "water": "A24"}
    assert losses == ["the map stays 16x24, though maps of this edition are 16x16"]
    assert after(old, {"do": "set", "key": "rules", "value": "2019"})["map"] == old["map"]


def test_another_question_says_that_the_expected_answer_has_gone():
    edit = {"do": "ask", "question": SHOOT}
    board, [words] = told(BOARD | {"panels": [MOVE | {"expect": "legal"}]}, edit)
    assert (board["panels"], "expected answer" in words) == ([SHOOT], True)


def test_a_first_panel_keeps_its_after_and_starts_from_the_board():
    board = BOARD | {"panels": [MOVE, {"after": True}]}
    reply = reply_to(board, {"do": "move-panel", "panel": 1, "to": 0})
    assert (reply["faults"], reply["view"]["figures"][0]["at"]) == ([], ["A1"])


def test_a_name_that_is_a_square_is_renamed_only_where_it_means_the_figure():
    board = {
        "map": {"size": "8x8", "water": "B6"},
        "figures": [HERO | {"at": "B6"}, PAL | {"at": "B4"}],
        "marks": [{"ghost": "Pal", "at": "B6"}],
        "view": "B6",
        "panels": [MOVE | {"path": "B6 B7"}, turn({"ask": "move", "figure": "Pal", "to": "B6"})],
    }
    there_and_back = rename("Hero", "B6"), rename("B6", "Bob"), rename("Bob", "Hero")
    assert after(board, *there_and_back) == board


@pytest.mark.parametrize(
    ("board", "to"),
    [
        ({"figures": [HERO], "marks": {"ring": "B6"}}, "B6"),
        (
            {
                "game": "mageknight",
                "figures": {"Hero": [3, 3], "Orc": {"at": [9, 9], "facing": "Hero"}},
            },
            "North",
        ),
    ],
)
def test_a_name_that_would_change_what_a_value_means_is_refused(board, to):
    assert "would be taken for a place or a direction" in refusal(board, rename("Hero", to))


def test_renaming_reaches_every_value_that_means_the_figure():
    def board(name):
        actions = [
            MOVE | {"carry": {name: "B3"}},
            SHOOT | {"target": f"Rival, {name}", "ko": [name]},
        ]
        return {
            "figures": [HERO, {"name": name, "team": "blue", "label": "Blue"}, {"name": "Blue 2"}],
            "map": {
                "starts": {"Blue": "A1"},
                "pieces": {"name": "Box", "kind": "object", "at": "C1"},
            },
            "marks": {"arrow": f"Blue 2 {name} C3", "color": "blue"},
            "panels": [
                turn(*actions, expect={"at": {name: "B3"}}, figures={name: "B1"}),
                {"ask": "threat", "team": "blue", "for": name},
                {"ask": "setup", "first": "blue"},
            ],
        }

    assert after(board("Blue"), rename("Blue", "Bob")) == board("Bob")


def test_a_figure_named_like_a_direction_is_not_taken_for_one():
    def board(name):
        orc = {"name": "Orc", "at": {"touching": name, "toward": "E"}, "facing": "E"}
        return {"game": "mageknight", "figures": [{"name": name, "at": [5, 5]}, orc]}

    assert after(board("E"), rename("E", "Elf")) == board("Elf")


def with_power(name):
    figures = [HERO | {"powers": [{"name": name, "move": 3}]}, PAL | {"powers": [DASH]}, RIVAL]
    use = {"ask": "use", "figure": "Hero", "power": name, "to": "A3"}
    pals = {"ask": "use", "figure": "Pal", "power": "Dash", "to": "C2"}
    return BOARD | {"title": "Dash", "figures": figures, "panels": [turn(use, pals)]}


DASH = {"name": "Dash", "move": 3}


def test_renaming_an_own_power_reaches_the_questions_about_that_figures():
    edit = {"do": "figure", "name": "Hero", "keys": {"powers": [DASH | {"name": "Hop"}]}}
    assert told(with_power("Dash"), edit) == (with_power("Hop"), [])


def test_removing_an_own_power_takes_the_action_that_uses_it():
    edit = {"do": "figure", "name": "Hero", "keys": {"powers": None}}
    board, losses = told(with_power("Dash"), edit)
    assert [action["figure"] for action in board["panels"][0]["actions"]] == ["Pal"]
    assert losses == ["removing the power also took away action 1 of the turn"]


def test_a_panel_that_follows_another_keeps_its_start_or_says_that_it_has_not():
    move = {"ask": "move", "figure": "Hero", "to": "C1"}
    figures = [{"name": "Hero", "at": "A1", "speed": 4}]
    board = {"map": {"size": "4x4"}, "figures": figures, "panels": [move, {"after": True}]}
    reply = reply_to(board, {"do": "add-panel"})
    assert str(clixdraw.loads(reply["text"]).panels[2].position.figures[0].at) == "C1"
    assert told(board, {"do": "add-panel", "panel": 1})[0]["panels"][2] == {}
    losses = told(board, {"do": "remove-panel"})[1]
    assert losses == ["panel a no longer starts where the removed panel ended"]
