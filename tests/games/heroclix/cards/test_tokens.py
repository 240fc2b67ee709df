"""Action tokens and the action total (HK-ACT-1 to HK-ACT-5)."""

import pytest

from tests.games.heroclix.boards import (
    board,
    do,
    figure,
    last,
    notes,
    outcome,
    shoot,
    strike,
    turn,
)

COSTED = [
    do("move", to="A3"),
    do("phasing", to="A3"),
    do("leap-climb", to="A3"),
    shoot(),
    *(do(it, target="Foe") for it in ("charge", "running-shot", "hypersonic", "mind-control")),
    do("energy-explosion", target="Foe"),
    do("pulse-wave"),
    do("quake"),
    do("barrier", at="A3"),
    do("smoke-cloud", at="A3"),
    do("support", target="Pal"),
    do("telekinesis", target="Pal", to="B3"),
    do("destroy", target="B2"),
]
FREE = [do("sidestep", to="A3"), do("outwit", target="Foe"), do("perplex", target="Foe")]


def spent(*abilities, tokens=2, rules=2023, **keys):
    me = figure("A1", *abilities, tokens=tokens, speed=8, range=6, **keys)
    return board({"Me": me, "Pal": "B1", "Foe": "D4"}, rules, markers={"object": "B2"})


def tokens_after(it, *panels):
    return last(it, *panels).facts["tokens"]


@pytest.mark.parametrize("action", COSTED, ids=lambda it: it["ask"])
def test_a_costed_action_needs_and_gives_a_token(action):
    assert outcome(spent(), action) == outcome(spent(), turn(action)) == "tokens"
    assert tokens_after(spent(tokens=1), turn(action))["Me"] == 2


@pytest.mark.parametrize("action", FREE + [{**it, "free": True} for it in COSTED], ids=str)
def test_a_free_action_needs_no_token_and_lets_the_figure_clear(action):
    assert tokens_after(spent(), turn(action))["Me"] == 0


def test_only_the_team_whose_turn_it_is_clears_and_riders_do():
    figures = {"Me": figure("A1", "flight"), "Pal": figure("A2", tokens=2)}
    it = board({**figures, "Foe": figure("H8", tokens=1)})
    ride = do("move", to="C1", carry={"Pal": "C2"})
    assert tokens_after(it, turn(ride)) == {"Me": 1, "Pal": 0, "Foe": 1}


def test_a_question_asked_alone_gives_no_token():
    assert outcome(spent(tokens=1), do("move", to="A2"), do("move", to="A3")) == "legal"


def test_an_illegal_turn_keeps_the_tokens_given_so_far_and_clears_none():
    it = board({"Me": figure("A1", tokens=1), "Pal": figure("A3", tokens=2), "Foe": "H8"})
    broken = turn(do("move", to="B1"), strike())
    assert outcome(it, broken, do("move", to="C1")) == "tokens"
    assert outcome(it, broken, do("move", "Pal", to="C3")) == "tokens"


def test_the_action_that_fails_gives_no_token():
    assert outcome(spent(tokens=1), turn(strike()), do("move", to="A2")) == "legal"


@pytest.mark.parametrize(
    ("it", "roll"),
    [
        (spent("willpower"), "Willpower"),
        (spent(size="giant"), "3–6"),
        (board({"Me": figure("A1", tokens=2), "Pal": figure("A2", "leadership")}), "Leadership"),
    ],
)
def test_a_roll_that_might_remove_a_token_is_named(it, roll):
    ruling = last(it, do("move", to="B2"))
    assert ruling.verdict == "illegal"
    assert any(roll in note.text for note in ruling.notes)


@pytest.mark.parametrize(
    ("rules", "expected"), [(2017, "legal"), (2019, "legal"), (2021, "tokens"), (2023, "tokens")]
)
def test_colossal_size_gave_stamina_before_2021(rules, expected):
    assert outcome(spent(size="colossal", rules=rules), do("move", to="A2")) == expected


def test_with_colossal_stamina_a_figure_keeps_both_tokens():
    assert tokens_after(spent("Colossal Stamina"), turn(do("move", to="A2")))["Me"] == 2


def test_an_action_may_be_taken_once_costed_and_once_free():
    costed, free = shoot(), shoot(free=True)
    assert outcome(spent(tokens=0), turn(free, costed)) == "legal"
    assert outcome(spent(tokens=0), turn(costed, free)) == "legal"
    assert outcome(spent(tokens=0), turn(free, free)) == "acted"


def test_a_rider_may_take_an_action_as_free():
    it = board({"Me": figure("A1", "flight"), "Pal": "A2", "Foe": "D2"})
    ride = do("move", to="B1", carry={"Pal": "C2"})
    assert outcome(it, turn(ride, strike("Pal", free=True))) == "legal"


def test_a_flurry_is_one_action():
    it = board({"Me": figure("A1", "flurry"), "Foe": "B1"})
    assert tokens_after(it, turn(strike(), strike(), action_total=1))["Me"] == 1


def test_a_free_attack_does_not_make_the_costed_one_after_it_a_flurry():
    it = board({"Me": figure("A1", "flurry", tokens=2), "Foe": "B1"})
    assert outcome(it, turn(strike(free=True), strike())) == "tokens"


def test_a_flurry_may_be_granted_as_free():
    it = board({"Me": figure("A1", "flurry", tokens=2), "Foe": "B1"})
    assert outcome(it, turn(strike(free=True), strike(free=True))) == "legal"


def squad(*abilities):
    """Four figures, of which the last has these abilities, and a move for each."""
    figures = {"One": "A1", "Two": "A2", "Three": "A3", "Four": figure("A4", *abilities)}
    return board(figures), [do("move", it, to=f"B{n}") for n, it in enumerate(figures, 1)]


@pytest.mark.parametrize(
    ("abilities", "total", "expected"),
    [
        ([], 4, "legal"),
        ([], 3, "too-many"),
        (["leadership"], 3, "too-many"),
        (["Autonomous"], 3, "legal"),
        (["Autonomous"], 2, "too-many"),
    ],
)
def test_the_action_total_limits_costed_actions(abilities, total, expected):
    it, moves = squad(*abilities)
    assert outcome(it, turn(*moves, action_total=total)) == expected


def test_an_autonomous_figure_takes_tokens_as_usual():
    it, moves = squad("Autonomous")
    assert tokens_after(it, turn(*moves, action_total=3))["Four"] == 1


def test_with_no_total_a_turn_of_more_than_three_is_noted():
    it, moves = squad()
    assert "action-total" in notes(it, turn(*moves))
    assert "action-total" not in notes(it, turn(*moves[:3]))
    assert "action-total" not in notes(it, turn(*moves, action_total=4))
    assert "action-total" not in notes(it, turn(*moves[:3], {**moves[3], "free": True}))
