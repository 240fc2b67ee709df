"""Both sides of the limits in HK-FIX-2 to HK-FIX-6."""

import pytest

from tests.games.heroclix.boards import board, do, figure, last, notes, outcome, shoot, strike, turn

CHARGE_AND_QUAKE = do("charge", to="C1", then="quake")


@pytest.mark.parametrize(
    ("rules", "blocking", "is_legal"),
    [(2023, "D1", True), (2023, "E1", False), (2021, "D1", False)],
)
def test_a_charge_may_end_in_a_quake_that_only_destroys(rules, blocking, is_legal):
    it = board({"Me": figure("A1", speed=4)}, rules, blocking=blocking)
    assert (outcome(it, CHARGE_AND_QUAKE) == "legal") == is_legal


def test_what_a_quake_destroys_after_a_charge_is_a_fact():
    it = board({"Me": figure("A1", speed=4)}, blocking="D1")
    assert last(it, CHARGE_AND_QUAKE).facts["destroyed"] == ["D1"]


@pytest.mark.parametrize(
    ("foe", "expected"),
    [
        (figure("E2:E3"), "no-room"),
        (figure("E3:E4"), "legal"),
        (figure("E2:E3", "flight"), "legal"),
        (figure("E2:E3", size="colossal"), "legal"),
    ],
)
def test_an_elevated_piece_may_not_leave_a_base_on_two_levels(foe, expected):
    it = board({"Foe": foe}, pieces=[{"name": "Stage", "kind": "elevated", "at": "A3:B4"}])
    assert outcome(it, {"ask": "place", "piece": "Stage", "to": "D3:E4"}) == expected


@pytest.mark.parametrize(("abilities", "expected"), [([], "legal"), (["vehicle"], "ability")])
def test_a_vehicle_cannot_throw_by_telekinesis(abilities, expected):
    me = figure("A1", "telekinesis", *abilities, range=6)
    it = board({"Me": me, "Foe": "E1"}, markers={"object": "C2"})
    assert outcome(it, do("throw", target="Foe", marker="C2")) == expected


@pytest.mark.parametrize(("blocking", "lands"), [([], "C2"), ("C2", "D2"), ("C2:E2", "C3")])
def test_a_fallen_holders_load_goes_to_the_first_square_in_reading_order(blocking, lands):
    it = board({"Me": "D6", "Foe": figure("D3", holding="object")}, blocking=blocking)
    later = do("destroy", target=lands, figures={"Me": {"at": "D3"}})
    ruling = last(it, turn(shoot(ko="Foe")), later)
    assert (ruling.verdict, ruling.facts["destroyed"]) == ("legal", [lands])
    assert "object" in ruling.text


def test_with_no_square_beside_it_a_fallen_holder_leaves_debris():
    me = figure("A1", "target:blocking")
    it = board({"Me": me, "Foe": figure("D1", holding="object")}, size="7x1", blocking="C1 E1")
    across = do("line", target="G1")
    felled = turn(shoot(ko="Foe"))
    assert last(it, felled, across).verdict == "hindered"
    del it["figures"]["Foe"]["holding"]
    assert last(it, felled, across).verdict == "clear"


@pytest.mark.parametrize(("rules", "is_disputed"), [(2017, True), (2021, True), (2023, False)])
def test_no_close_attack_crosses_between_two_ladders(rules, is_disputed):
    it = board({"Me": "B3", "Foe": "C2"}, rules, levels={"2": "A1:E2"}, stairs="B2:C2|B3:C3")
    assert outcome(it, strike()) == "not-adjacent"
    assert ("disputed-rule" in notes(it, strike())) == is_disputed
