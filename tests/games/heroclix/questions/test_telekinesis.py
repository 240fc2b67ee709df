"""Telekinesis, rule by rule."""

import pytest

import clixdraw
from tests.games.heroclix.boards import corner
from tests.support import ask, codes, faults, words

EDITIONS = (2017, 2019, 2021, 2023)
TRUCK = {"name": "Truck", "kind": "blocking", "at": "B3:C3"}


def lift(board, to=None, target="Pal"):
    return ask(board, ask="telekinesis", figure="Me", target=target, to=to)


def then(board, to, load, **question):
    first = {"ask": "telekinesis", "figure": "Me", "target": load, "to": to}
    return clixdraw.rule({**board, "panels": [first, {"after": True, **question}]})


@pytest.mark.parametrize("rules", EDITIONS)
@pytest.mark.parametrize(
    ("figures", "to", "old", "new"),
    [
        ({"Pal": "A3"}, "E3", [], []),
        ({"Pal": "A3"}, "G3", [], ["out-of-range"]),
        ({"Pal": "A3"}, "H3", ["out-of-range"], ["out-of-range"]),
        ({"Pal": "B1"}, "E1", ["no-line"], ["no-line"]),
        ({"Pal": "A3", "MarkerPower": "C3"}, "E3", ["no-line"], ["no-line"]),
        ({"Pal": "A3", "MarkerPower": "A2"}, "B3", ["no-line"] * 2, ["no-line"] * 2),
        ({"Pal": "A3"}, "A3", ["occupied"], ["occupied"]),
        ({"Pal": "A3", "Foe": "B1"}, "B3", [], []),
    ],
)
def test_three_lines_and_a_free_square(rules, figures, to, old, new):
    ruling = lift(corner(rules, {"range": 8}, figures), to)
    assert codes(ruling.reasons) == (new if rules == 2023 else old)


def test_the_user_blocks_the_flight_and_says_that_this_is_disputed():
    ruling = lift(corner(2023, {"at": "B2"}, {"Pal": "A2"}), "D2")
    assert (codes(ruling.reasons), [note.rule for note in ruling.notes]) == (
        ["no-line"],
        ["HP-TK-6"],
    )


def test_the_minimum_range_comes_after_modifiers():
    def reaches(**me):
        return lift(corner(2023, me, {"Pal": "F3"}), "E2").verdict

    assert reaches(modifiers={"range": 1}) == "illegal"
    assert reaches(range=4, modifiers={"range": 1}) == "legal"


def test_improved_targeting_helps_the_users_lines_but_not_the_flight():
    sharp = {"abilities": "target:blocking"}
    assert lift(corner(2021, sharp, {"Pal": "A3"}, blocking="A2"), "E3").verdict == "legal"
    board = corner(2021, sharp, {"Pal": {"at": "A3", **sharp}}, blocking="C3")
    assert codes(lift(board, "E3").reasons) == ["no-line"]


def test_a_big_user_picks_a_square_for_each_line():
    assert lift(corner(2023, {"at": "A1:B2"}, {"Pal": "F2"}), "F6").verdict == "legal"


@pytest.mark.parametrize(
    ("pal", "verdict"),
    [
        ({"at": "A3", "size": "colossal"}, "legal"),
        ({"at": "A3", "abilities": "stealth, battle fury, vehicle"}, "legal"),
        ({"at": "A3", "abilities": "immobile"}, "illegal"),
        ({"at": "A3:A4"}, "illegal"),
        ({"at": "A3", "role": "bystander"}, "illegal"),
    ],
)
def test_who_can_be_lifted(pal, verdict):
    board = corner(2019, figures={"Pal": pal}, hindering="A3")
    assert lift(board, "C3").verdict == verdict
    assert bool(lift(board).facts["squares"]) == (verdict == "legal")


@pytest.mark.parametrize(
    ("rules", "me", "foe", "reasons"),
    [
        (2019, {}, {"at": "A3"}, []),
        (2021, {}, {"at": "A3"}, ["target"]),
        (2019, {}, {"at": "A2"}, ["engaged"]),
        (2019, {"abilities": "target:adjacent"}, {"at": "A2"}, []),
        (2019, {"abilities": "battle-fury"}, {"at": "A3"}, ["ability"]),
        (2019, {}, {"at": "A4", "abilities": "stealth"}, ["no-line"]),
        (2019, {}, {"at": "A3", "hostage": True}, ["hostage"]),
    ],
)
def test_an_opponent_must_be_hit_by_a_range_attack(rules, me, foe, reasons):
    ruling = lift(corner(rules, me, {"Foe": foe}, hindering="A4"), "C3", "Foe")
    assert codes(ruling.reasons) == reasons
    assert ("must-hit" in codes(ruling.notes)) == (not reasons)


def test_a_user_that_may_not_shoot_is_told_that_lifting_an_opponent_is_an_attack():
    ruling = lift(corner(2019, {}, {"Foe": {"at": "A2"}}), "C3", "Foe")
    assert ruling.text == "Lifting an opponent takes a range attack, and Me is adjacent to Foe."


@pytest.mark.parametrize("rules", EDITIONS)
def test_the_user_may_lift_itself_to_another_level_and_beside_an_opponent(rules):
    board = corner(rules, figures={"Foe": "E2"}, levels={"2": "E1:F2"})
    _, after = then(board, "E1", "Me", ask="adjacent", figure="Me", target="Foe")
    assert after.verdict == "yes"


@pytest.mark.parametrize(
    ("marker", "legal_from"),
    [
        ("object", 2017),
        ("heavy_object", 2017),
        ("barrier", 2023),
        ("smoke", 2023),
        ("debris", 2099),
    ],
)
@pytest.mark.parametrize("rules", EDITIONS)
def test_which_markers_can_be_shifted(rules, marker, legal_from):
    ruling = lift(corner(rules, markers={marker: "A3"}), "C3", "A3")
    assert codes(ruling.reasons) == ([] if rules >= legal_from else ["target"])


def test_an_object_needs_no_flight_up_to_2019():
    def far(rules):
        return lift(corner(rules, {"at": "E1"}, markers={"object": "A3"}), "J3", "A3").verdict

    assert list(map(far, EDITIONS)) == ["legal", "legal", "illegal", "illegal"]


def test_a_square_means_its_marker_or_else_its_figure():
    board = corner(2023, figures={"Pal": "A3"})
    assert "Pal" in lift(board, "C3", "A3").text
    assert codes(lift(board, "C3", "A4").reasons) == ["target"]
    covered = corner(2023, figures={"Pal": "A3"}, markers={"object": "A3", "debris": "A3"})
    assert "the object from A3" in lift(covered, "C3", "A3").text


def test_a_marker_lands_as_any_marker_does():
    board = corner(2023, figures={"Pal": "D1"}, markers={"barrier": "A3", "object": "C4"})
    assert codes(lift(board, "D1", "A3").reasons) == ["occupied"]
    assert codes(lift(board, "C4", "A3").reasons) == ["no-room"]
    assert lift(board, "D1", "C4").verdict == "legal"


def test_a_piece_is_shifted_whole_and_may_be_turned():
    board = corner(2023, pieces=TRUCK)
    moved, line = then(board, "E1:E2", "truck", ask="line", figure="A3", target="D3")
    assert (moved.verdict, moved.facts["to"], line.verdict) == ("legal", ["E1", "E2"], "clear")
    assert (
        then(board, "E1:E2", "Truck", ask="line", figure="A2", target="G2")[1].verdict == "blocked"
    )


def test_whoever_an_elevated_piece_leaves_behind_falls():
    stage = {"name": "Stage", "kind": "elevated", "at": "B2"}
    ruling = lift(corner(2023, figures={"Pal": "B2"}, pieces=stage), "C1", "Stage")
    assert (ruling.verdict, codes(ruling.notes)) == ("legal", ["falls"])


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"target": "Truk"}, 'target: no figure or piece is named "Truk". Did you mean "Truck"?'),
        ({"target": "Pol"}, 'Did you mean "Pal"?'),
        ({"target": "Spare"}, "target: Spare is not on the map"),
        ({"target": "Z9"}, "target: "),
        ({"target": "Truck", "to": "E1"}, 'such as "E1:F1"'),
        ({"target": "Pal", "to": "E1:E2"}, "does not match the 1×1 base of Pal"),
        ({"to": "E1"}, '"target" is needed'),
    ],
)
def test_bad_input_is_located(keys, message):
    board = corner(2023, figures={"Pal": "A3", "Spare": {}}, pieces=TRUCK)
    assert message in faults({**board, "panels": [{"ask": "TK", "figure": "Me", **keys}]})


def test_the_picture_counts_each_line_and_the_quiz_gives_nothing_away():
    board = corner(2023, {"range": 8}, {"Pal": "A3"})
    board["panels"] = [{"ask": "TK", "figure": "Me", "target": "Pal", "to": "G3"}]
    answer, quiz = (words(clixdraw.render(board, quiz=quiz)) for quiz in (False, True))
    for phrase in ("2 of 8", "6 of 8", "6, over 4", "The line that fails"):
        assert phrase in answer
        assert phrase not in quiz
