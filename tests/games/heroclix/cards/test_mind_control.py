"""Mind Control, and what its target then does (HK-MIND-1, HK-MIND-2)."""

import pytest

from tests.games.heroclix.boards import board, do, figure, last, notes, outcome, shoot, strike, turn


def control(*actions, **keys):
    return do("mind-control", target="Foe", **keys, **({"actions": actions} if actions else {}))


def walk(to):
    return do("move", "Foe", to=to)


@pytest.mark.parametrize(
    ("rules", "own", "farthest"), [(2023, 0, 4), (2021, 0, 6), (2019, 0, 4), (2023, 5, 5)]
)
def test_its_least_range(rules, own, farthest):
    def from_afar(squares):
        it = board({"Me": figure("A1", range=own), "Foe": f"A{1 + squares}"}, rules)
        return outcome(it, control())

    assert (from_afar(farthest), from_afar(farthest + 1)) == ("legal", "out-of-range")


@pytest.mark.parametrize("ability", ["Immune", "Safeguard: Mind Control", "battle-fury", "vehicle"])
def test_who_cannot_be_controlled(ability):
    it = board({"Me": "A1", "Foe": figure("C1", ability), "Foe 2": "A3"})
    assert outcome(it, control()) == "target"
    assert last(it, do("mind-control")).facts["figures"] == ["Foe 2"]


def test_an_engaged_figure_controls_only_close_up():
    it = board({"Me": "A1", "Foe": "D1", "Foe 2": "A2"})
    assert outcome(it, control()) == "engaged"
    assert last(it, do("mind-control", target="Foe 2")).facts["hit"] == ["Foe 2"]


def test_a_friend_cannot_be_controlled():
    assert outcome(board({"Me": "A1", "Pal": "C1"}), do("mind-control", target="Pal")) == "target"


@pytest.mark.parametrize(("to", "expected"), [("G1", "legal"), ("H1", "too-far")])
def test_the_target_moves_at_half_speed_rounded_up(to, expected):
    it = board({"Me": "A1", "Foe": figure("D1", speed=5)})
    assert outcome(it, control(walk(to))) == expected


def test_its_old_friends_stop_it_and_its_new_ones_do_not():
    path = do("move", "Foe", path="D1 E1 F1 G1")
    assert outcome(board({"Me": "A1", "Foe": "D1", "Foe 2": "F2"}), control(path)) == "must-stop"
    assert outcome(board({"Me": "A1", "Foe": "D1", "Pal": "F2"}), control(path)) == "legal"


def test_its_old_friends_bar_its_shots_and_hide_from_it():
    figures, shot = {"Me": "A1", "Foe": "D1"}, shoot("Foe", "Foe 2")
    assert outcome(board({**figures, "Foe 2": "H1", "Foe 3": "D2"}), control(shot)) == "engaged"
    hidden = board({**figures, "Foe 2": figure("H1", "stealth")}, hindering="H1")
    assert outcome(hidden, control(shot)) == "no-line"


def test_its_controller_is_its_friend():
    assert "friendly" in notes(board({"Me": "A1", "Foe": "B1"}), control(strike("Foe", "Me")))


@pytest.mark.parametrize(
    ("action", "expected"),
    [
        (strike("Foe", "Foe 2"), "acted"),
        (do("sidestep", "Foe", to="D2"), "ability"),
        (do("charge", "Foe", target="Foe 2"), "ability"),
        (do("destroy", "Foe", target="D2"), "ability"),
    ],
)
def test_it_makes_one_attack_and_uses_no_power(action, expected):
    it = board({"Me": "A1", "Foe": figure("D1", "flurry"), "Foe 2": "E1"}, markers={"object": "D2"})
    ruling = control(strike("Foe", "Foe 2"), action)
    assert (outcome(it, ruling), last(it, ruling).facts["failed"]) == (expected, 2)


def test_it_changes_back_and_keeps_its_tokens():
    it = board({"Me": "A1", "Pal": "G1", "Foe": figure("D1", tokens=2)})
    ruling = last(it, turn(control(walk("F1")), strike("Pal")))
    assert (ruling.verdict, ruling.facts["tokens"]) == ("legal", {"Me": 1, "Pal": 1, "Foe": 2})


def test_its_actions_do_not_count_towards_the_total():
    it = board({"Me": "A1", "Foe": "D1", "Foe 2": "F1"})
    whole = turn(control(walk("E1"), strike("Foe", "Foe 2")), action_total=1)
    assert outcome(it, whole) == "legal"


def test_a_figure_that_it_knocks_out_is_gone():
    it = board({"Me": "A1", "Pal": "E4", "Foe": "D1", "Foe 2": "E1"})
    blow = strike("Foe", "Foe 2", ko="Foe 2")
    assert outcome(it, turn(control(blow), do("move", "Pal", to="E1"))) == "legal"


def test_a_perplex_on_the_target_holds_while_it_is_controlled():
    it = board({"Me": "A1", "Foe": figure("D1", speed=4)})
    perplex = do("perplex", target="Foe", modifiers={"Foe": {"speed": 1}})
    assert outcome(it, turn(perplex, control(walk("G1")))) == "legal"


def test_the_targets_own_outwit_outlasts_being_controlled():
    it = board({"Me": "A1", "Pal": figure("D4", "sidestep"), "Foe": "D1"})
    outwit = do("outwit", "Foe", target="Pal", power="sidestep")
    mine = turn(control(walk("E1")), do("sidestep", "Pal", to="D5"))
    assert outcome(it, turn(outwit), mine) == "ability"


@pytest.mark.parametrize(("power", "foe"), [("charge", "D1"), ("running-shot", "G1")])
def test_it_may_end_a_move(power, foe):
    me = figure("A1", speed=4, range=0)
    question = do(power, target="Foe", then="mind-control")
    assert outcome(board({"Me": me, "Foe": foe}), question) == "legal"
    assert "target" in outcome(board({"Me": me, "Foe": figure(foe, "battle-fury")}), question)


def test_a_charge_at_a_figure_that_cannot_be_controlled_says_just_that():
    it = board({"Me": "A1", "Foe": figure("D1", "battle-fury")})
    assert outcome(it, do("charge", target="Foe", then="mind-control")) == "target"
