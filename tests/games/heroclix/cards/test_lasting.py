"""What one turn leaves for the next (HK-LAST-1 to HK-LAST-4)."""

import pytest

import clixdraw
from tests.games.heroclix.boards import (
    board,
    do,
    figure,
    in_order,
    last,
    outcome,
    shoot,
    strike,
    turn,
)
from tests.support import run, save, words

MY_TURN = turn(do("sidestep", "Pal", to="A7"))
THEIR_STEP = do("sidestep", "Foe", to="F1")


def duel(*abilities, rules=2023, **terrain):
    foe = figure("E1", *abilities, range=4, speed=4)
    return board({"Me": "A1", "Pal": "A8", "Foe": foe}, rules, **terrain)


def outwit(power):
    return do("outwit", target="Foe", power=power)


def perplex(user="Me", target="Foe", **change):
    return do("perplex", user, target=target, modifiers={target: change})


@pytest.mark.parametrize("listed", [[], ["sidestep"]])
def test_an_outwit_lasts_until_its_users_next_turn(listed):
    it, first = duel(*listed), turn(outwit("Sidestep"))
    assert outcome(it, first, THEIR_STEP) == outcome(it, first, turn(THEIR_STEP)) == "ability"
    assert outcome(it, first, MY_TURN, turn(THEIR_STEP)) == "legal"


def test_a_question_asked_alone_lets_nothing_run_out():
    assert outcome(duel(), turn(outwit("sidestep")), do("move", to="A2"), THEIR_STEP) == "ability"


def test_distance_no_longer_matters():
    assert outcome(duel(), turn(outwit("sidestep"), do("move", to="B8")), THEIR_STEP) == "ability"


def test_a_panel_without_after_starts_afresh():
    rulings = clixdraw.rule({**duel(), "panels": [turn(outwit("sidestep")), THEIR_STEP]})
    assert rulings[1].verdict == "legal"


@pytest.mark.parametrize(
    "name",
    [
        *("Giant Reach: 2", "Immune", "Autonomous", "Safeguard: Pulse Wave", "flight"),
        *("target:hindering", "move:elevated", "Batman Ally", "Hypertime", "Street Fighter"),
        "Protected: Outwit",
    ],
)
def test_a_keyphrase_or_an_improved_or_team_ability_is_no_power(name):
    assert outcome(duel(), outwit(name)) == "ability"


def test_an_outwit_takes_a_power_that_a_team_ability_gives():
    figures = {"Me": "E2", "Pal": "A1", "Foe": figure("E1", "Batman Ally")}
    it = board(figures, hindering="C1")
    assert outcome(it, turn(shoot("Pal"))) == "no-line"
    assert outcome(it, turn(outwit("stealth"), shoot("Pal"))) == "legal"


def test_the_line_is_drawn_while_the_target_still_has_stealth():
    assert outcome(duel("stealth", hindering="E1"), outwit("stealth")) == "no-line"


def test_an_outwit_takes_a_power_that_an_own_power_is_with():
    powers = [{"name": "Ghost", "move": 3, "with": ["phasing"]}]
    it = board({"Me": "A1", "Foe": figure("E1", powers=powers)}, blocking="F1:F8")
    ghost = do("use", "Foe", power="Ghost", to="G1")
    assert outcome(it, turn(outwit("phasing")), ghost) != "legal"


def test_an_outwit_takes_a_defense_power():
    ruling = last(duel("energy-shield"), turn(outwit("Energy Shield/Deflection")), shoot())
    assert ruling.facts["defense_bonus"] == 0


def test_an_outwitted_power_cannot_end_a_charge():
    it = board({"Me": "A1", "Foe": figure("C1", "charge", "quake")})
    assert outcome(it, turn(outwit("quake")), do("charge", "Foe", then="quake")) == "ability"


@pytest.mark.parametrize(
    "ending",
    [
        turn(shoot("Foe", "Me", ko="Me")),
        turn(do("outwit", "Foe", target="Me", power="outwit")),
        turn(do("perplex", "Foe", target="Foe"), do("place", "New", to="A1", replaces="Me")),
    ],
    ids=["knocked out", "outwitted", "replaced"],
)
def test_an_outwit_ends_with_its_user(ending):
    it = duel()
    it["figures"]["New"] = {"team": "blue"}
    theirs = turn(*ending["actions"], THEIR_STEP)
    assert outcome(it, turn(outwit("sidestep")), theirs) == "legal"


@pytest.mark.parametrize("change", [{"click": 2}, {"at": None}])
def test_an_outwit_ends_when_a_panel_takes_the_power_or_its_user_away(change):
    it = duel()
    it["figures"]["Me"]["dial"] = [{"abilities": "outwit"}, {"abilities": "toughness"}]
    later = {**THEIR_STEP, "figures": {"Me": change}}
    assert outcome(it, turn(outwit("sidestep")), later) == "legal"


def test_an_effect_outlasts_a_panel_that_changes_its_target():
    later = {**THEIR_STEP, "figures": {"Foe": {"at": "E2", "tokens": 1}}}
    assert outcome(duel(), turn(outwit("sidestep")), later) == "ability"


@pytest.mark.parametrize(
    ("rules", "change", "expected"),
    [
        (2023, {"speed": -1}, "legal"),
        (2023, {"attack": 1}, "legal"),
        (2023, {"speed": 2}, "ability"),
        (2023, {"speed": 1, "range": 1}, "ability"),
        (2023, {"damage": 1}, "ability"),
        (2021, {"damage": -1}, "ability"),
        (2019, {"damage": 1}, "legal"),
    ],
)
def test_a_perplex_changes_one_value_by_one(rules, change, expected):
    assert outcome(duel(rules=rules), turn(perplex(**change))) == expected


@pytest.mark.parametrize(("foe", "expected"), [("F1", "legal"), ("G1", "out-of-range")])
def test_perplexes_add_up_to_three(foe, expected):
    friends = {"One": "C2", "Two": "B2", "Three": "A1"}
    it = board({"Me": figure("B1", range=1), **friends, "Foe": foe})
    helps = [perplex(user, "Me", range=1) for user in ("Me", *friends)]
    assert outcome(it, turn(*helps, shoot())) == expected


def test_a_perplex_on_defense_holds_in_the_other_sides_turn():
    first, shot = turn(perplex(target="Me", defense=1)), shoot("Foe", "Me")
    assert last(duel(), first, shot).facts["defense_bonus"] == 1
    assert last(duel(), first, MY_TURN, shot).facts["defense_bonus"] == 0


def test_modifiers_on_another_action_end_with_the_turn():
    first = turn(do("move", to="A2", modifiers={"Foe": {"range": -2}}))
    assert outcome(duel(), first, shoot("Foe", "Me")) == "legal"


def test_a_third_teams_turn_ends_nothing():
    it = duel()
    it["figures"]["Third"] = {"team": "green", "at": "J8"}
    theirs = turn(do("move", "Third", to="J7"))
    assert outcome(it, turn(outwit("sidestep")), theirs, turn(THEIR_STEP)) == "ability"


def test_a_barrier_goes_even_if_its_maker_has():
    it = board({"Me": "A1", "Pal": "A3", "Foe": "E3", "Foe 2": "B1"})
    made, felled = turn(do("barrier", at="A2 B3")), turn(strike("Foe 2", "Me", ko="Me"))
    assert outcome(it, made, felled, shoot("Pal")) == "no-line"
    assert outcome(it, made, felled, turn(shoot("Pal"))) == "legal"


def test_the_debris_of_a_barrier_goes_with_it():
    made, broken = turn(do("barrier", at="C1")), turn(do("destroy", "Foe", target="C1"))
    assert last(duel(), made, broken, shoot()).facts["defense_bonus"] == 1
    assert last(duel(), made, broken, MY_TURN, shoot()).facts["defense_bonus"] == 0


def test_markers_that_the_map_gives_stay():
    assert outcome(duel(markers={"barrier": "C1"}), MY_TURN, turn(shoot())) == "no-line"


def test_a_holder_that_loses_super_strength_puts_its_load_down():
    foe = figure("E1", "super-strength", holding="heavy_object")
    it = board({"Me": "A1", "Foe": foe}, 2021)
    assert outcome(it, turn(outwit("super-strength")), do("destroy", target="D1")) == "legal"


def test_one_panel_drawn_alone_remembers_those_before_it(tmp_path):
    source = save(tmp_path / "b.clix.json", in_order(duel(), turn(outwit("sidestep")), THEIR_STEP))
    assert "Me’s Outwit" in words(clixdraw.render(source, panel=2))
    run("render", source, "--panel", "b", "-o", tmp_path / "b.svg")
    assert clixdraw.rule(tmp_path / "b.svg")[-1] == clixdraw.rule(source)[1]
    assert "Me’s Outwit" in run("check", f"{source}#b").stdout
