"""Immune, Safeguard and the first turn (HK-SAFE-1 to HK-SAFE-4)."""

import pytest

import clixdraw
from tests.games.heroclix.boards import board, do, figure, last, notes, outcome, shoot, strike, turn

STARTS = {"blue": "A1:A8", "red": "E1:E8"}
AIMED = [
    *("charge", "running-shot", "hypersonic", "energy-explosion", "mind-control", "throw"),
    *("outwit", "perplex", "probability-control"),
]


def facing(*abilities, at="E1", **terrain):
    me = figure("A1", speed=8, range=6, holding="object")
    return board({"Me": me, "Foe": figure(at, *abilities)}, **terrain)


def first_turn(it):
    return {**it, "first_turn": True}


@pytest.mark.parametrize("power", AIMED)
def test_an_immune_figure_cannot_be_aimed_at(power):
    question = do(power, target="Foe")
    assert outcome(facing(), question) == "legal"
    assert outcome(facing("Immune"), question) == "target"
    assert outcome(first_turn(facing(starts=STARTS)), question) == "target"


def test_an_immune_figure_cannot_be_struck_or_moved():
    it = facing("Immune", at="B1")
    assert outcome(it, strike()) == outcome(it, do("force-blast", target="Foe")) == "target"
    assert "not knocked back" in last(it, do("knockback", target="Foe", squares=2)).text


@pytest.mark.parametrize("power", ["pulse-wave", "quake", "poison"])
def test_an_area_power_leaves_an_immune_figure_out(power):
    me = figure("B2", "target:adjacent")
    it = board({"Me": me, "Foe": figure("C2", "Immune"), "Foe 2": "A2"})
    assert last(it, do(power)).facts["hit"] == ["Foe 2"]


def test_a_pulse_wave_hits_an_immune_friend():
    it = board({"Me": "A1", "Pal": figure("A3", "Immune"), "Foe": "C1"})
    assert set(last(it, do("pulse-wave")).facts["hit"]) == {"Pal", "Foe"}


def test_an_immune_figure_still_blocks_lines_and_stops_moves():
    it = board({"Me": "A1", "Foe": "F1", "Foe 2": figure("C1", "Immune")})
    assert outcome(it, shoot()) == "no-line"
    assert outcome(it, do("move", path="A1 B2 C2 D2")) == "must-stop"


def test_its_friends_may_target_it():
    it = board({"Me": "A1", "Pal": figure("B2", "Immune")})
    assert outcome(it, do("perplex", target="Pal")) == "legal"
    assert outcome(it, do("telekinesis", target="Pal", to="D1")) == "legal"


def test_its_opponents_cannot_place_it():
    actions = do("move", to="A2"), do("place", "Foe", to="F1")
    assert outcome(facing("Immune"), turn(*actions)) == "target"


def test_its_opponents_cannot_place_it_as_their_turn_begins():
    actions = do("place", "Foe", to="F1"), do("move", to="A2")
    assert outcome(facing("Immune"), turn(*actions)) == "target"


@pytest.mark.parametrize("power", AIMED[3:5] + AIMED[6:])
@pytest.mark.parametrize("spelling", ["Safeguard", "PROTECTED"])
def test_a_safeguard_stops_only_the_power_that_it_names(power, spelling):
    it = facing(f"{spelling}: {power.replace('-', ' ').title()}")
    assert outcome(it, do(power, target="Foe")) == "target"
    assert outcome(it, shoot()) == "legal"


@pytest.mark.parametrize("power", AIMED[:3])
def test_a_safeguard_against_a_speed_power_is_applied_or_named(power):
    it, question = facing(f"Safeguard: {power}"), do(power, target="Foe")
    assert outcome(it, question) == "target" or "unmodelled" in notes(it, question)


@pytest.mark.parametrize("power", ["pulse-wave", "quake", "poison"])
def test_a_safeguard_keeps_a_figure_out_of_an_area(power):
    me = figure("B2", "target:adjacent")
    it = board({"Me": me, "Foe": figure("C2", f"Safeguard: Outwit, {power}"), "Foe 2": "A2"})
    assert last(it, do(power)).facts["hit"] == ["Foe 2"]


def test_protected_guards_one_power_and_not_the_figure():
    it, question = facing("Protected: Outwit"), do("outwit", target="Foe")
    assert outcome(it, question) == "legal"
    assert "unmodelled" in notes(it, question)


@pytest.mark.parametrize(("at", "expected"), [("D1:E2", "target"), ("C1:D2", "legal")])
def test_one_square_in_its_own_starting_area_is_enough(at, expected):
    assert outcome(first_turn(facing(at=at, starts=STARTS)), shoot()) == expected


def test_the_other_teams_area_does_not_count():
    assert outcome(first_turn(facing(at="A4", starts=STARTS)), shoot()) == "legal"


def test_a_team_with_no_area_is_immune_until_it_moves():
    it = first_turn(facing())
    assert outcome(it, shoot()) == "target"
    assert outcome(it, turn(do("move", "Foe", to="D1")), turn(shoot())) == "legal"


def test_the_immunity_ends_once_every_team_has_had_a_turn():
    it = first_turn(facing(starts=STARTS))
    mine, theirs = turn(do("move", to="A2")), turn(do("move", "Foe", to="E2"))
    assert outcome(it, theirs, turn(shoot())) == "target"
    assert outcome(it, mine, theirs, shoot()) == "legal"
    it["figures"]["Third"] = {"team": "green", "at": "J8"}
    assert outcome(it, mine, theirs, shoot()) == "target"


def test_a_panel_may_say_whether_it_is_the_first_turn():
    it = facing(starts=STARTS)
    rulings = clixdraw.rule({**it, "panels": [shoot(first_turn=True), shoot()]})
    assert [ruling.verdict for ruling in rulings] == ["illegal", "legal"]
    assert outcome(first_turn(it), shoot(first_turn=False)) == "legal"


def test_a_safeguard_against_telekinesis_stops_what_it_throws():
    me, foe = figure("A1", range=6), figure("E1", "Safeguard: Telekinesis")
    it = board({"Me": me, "Foe": foe}, markers={"object": "C1"})
    assert outcome(it, do("throw", target="Foe", marker="C1")) == "target"


def test_a_safeguard_against_flurry_is_applied_or_named():
    it = board({"Me": figure("A1", "flurry"), "Foe": figure("B1", "Safeguard: Flurry")})
    flurry = turn(strike(), strike())
    assert outcome(it, flurry) == "target" or "unmodelled" in notes(it, flurry)


def test_a_figure_that_has_moved_within_its_area_is_immune_for_being_there():
    it = first_turn(facing(starts=STARTS))
    assert "starting area" in last(it, turn(do("move", "Foe", to="E2")), shoot()).text
