"""What a figure lists, and the click of its dial that shows (HK-CARD-1 to HK-CARD-4)."""

import pytest

import clixdraw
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
from tests.support import asking, faults

DIAL = [
    {"speed": 6, "attack": 11, "defense": 17, "damage": 3, "abilities": ["stealth", "Night Aura"]},
    {"speed": 2, "attack": 9, "defense": 15, "damage": 1, "abilities": ["sidestep"]},
]


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({}, "legal"),
        ({"click": 2}, "too-far"),
        ({"click": 2, "speed": 4}, "legal"),
        ({"speed": 0}, "too-far"),
    ],
)
def test_the_click_gives_the_speed_unless_the_figure_does(keys, expected):
    assert outcome(board({"Me": figure("A1", dial=DIAL, **keys)}), do("move", to="E1")) == expected


@pytest.mark.parametrize(("click", "expected"), [(1, "legal"), (2, "too-weak")])
def test_the_click_gives_the_damage(click, expected):
    it = board({"Me": figure("A1", dial=DIAL, click=click)}, blocking="B1")
    assert outcome(it, do("destroy", target="B1", kind="close")) == expected


@pytest.mark.parametrize(
    ("click", "always", "expected"),
    [(1, [], "no-line"), (2, [], "legal"), (2, ["stealth"], "no-line")],
)
def test_only_the_click_that_shows_gives_powers(click, always, expected):
    it = board({"Me": "A1", "Foe": figure("D1", *always, dial=DIAL, click=click)}, hindering="D1")
    assert outcome(it, shoot()) == expected


def test_a_panel_may_turn_the_dial():
    it = board({"Me": figure("A1", dial=DIAL)})
    assert outcome(it, do("move", to="E1", figures={"Me": {"click": 2}})) == "too-far"


def test_a_later_panel_may_turn_the_dial_and_keep_the_tokens():
    it = board({"Me": figure("A1", dial=DIAL)})
    later = turn(do("move", to="C1"), figures={"Me": {"click": 2}})
    assert last(it, turn(do("move", to="B1")), later).facts["tokens"] == {"Me": 2}


def test_attack_defense_points_and_keywords_change_nothing():
    card = {"attack": 12, "defense": 19, "points": 300, "keywords": ["Spy", "Stealth"]}
    plain = board({"Me": "A1", "Foe": "D1"}, hindering="D1")
    full = board({"Me": figure("A1", **card), "Foe": figure("D1", **card)}, hindering="D1")
    one, other = last(plain, shoot()), last(full, shoot())
    assert (one.verdict, one.facts) == (other.verdict, other.facts)


@pytest.mark.parametrize(
    ("me", "expected"),
    [
        (figure("A1", "Giant Reach: 3"), True),
        (figure("A1", "Giant Reach: 2"), False),
        (figure("A1", "Giant Reach: 3", "Giant Reach: 2"), True),
        (figure("A1", "Giant Reach: 3", giant_reach=1), True),
        (figure("A1", "Giant Reach: 1", giant_reach=3), True),
        (figure("A1", "Giant Reach: 1", size="colossal"), True),
        (figure("A1", dial=[{"abilities": "Giant Reach: 3"}]), True),
    ],
)
def test_the_largest_giant_reach_counts(me, expected):
    assert (outcome(board({"Me": me, "Foe": "D1"}), strike()) == "legal") == expected


@pytest.mark.parametrize(
    ("me", "expected"),
    [
        (figure("B2", "Passenger: 2"), True),
        (figure("B2", "Passenger: 1"), False),
        (figure("B2", "Passenger: 2", passengers=1), True),
        (figure("B2", "Passenger: 2", "flight"), True),
    ],
)
def test_the_largest_passenger_value_counts(me, expected):
    it = board({"Me": me, "One": "A1", "Two": "A2"})
    assert (outcome(it, do("move", to="D2", carry=["One", "Two"])) == "legal") == expected


@pytest.mark.parametrize(
    ("owner", "is_noted"), [("Me", True), ("Foe", True), ("Pal", False), ("Foe 2", False)]
)
def test_an_unknown_ability_is_noted_where_its_figure_acts_or_is_the_target(owner, is_noted):
    places = {"Me": "A1", "Foe": "D1", "Pal": "A8", "Foe 2": "J8"}
    it = board({**places, owner: figure(places[owner], "Night Terror")})
    assert "Night Terror" in str(clixdraw.load(it).warnings)
    for question in (shoot(), turn(shoot()), do("mind-control", target="Foe")):
        assert outcome(it, question) == "legal"
        assert ("unmodelled" in notes(it, question)) == is_noted


@pytest.mark.parametrize("power", ["pulse-wave", "quake", "poison"])
def test_an_unknown_ability_is_noted_on_a_figure_that_an_area_power_hits(power):
    it = board({"Me": figure("A1", "target:adjacent"), "Foe": figure("B1", "Night Terror")})
    assert "unmodelled" in notes(it, do(power))


def test_an_unknown_ability_is_noted_when_a_controlled_figure_attacks_its_owner():
    it = board({"Me": "A1", "Foe": "D1", "Foe 2": figure("E1", "Night Terror")})
    control = do("mind-control", target="Foe", actions=[strike("Foe", "Foe 2")])
    assert "unmodelled" in notes(it, control)


@pytest.mark.parametrize(("click", "is_noted"), [(1, True), (2, False)])
def test_an_unknown_ability_counts_only_on_its_clicks(click, is_noted):
    it = board({"Me": figure("A1", dial=DIAL, click=click)})
    assert ("unmodelled" in notes(it, do("move", to="B1"))) == is_noted


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        ("heroclix", {"at": "A1"}),
        ("heroscape", {"at": "A1", "height": 5}),
        ("warcrow", {"at": "A1"}),
        ("mageknight", {"at": "3,3"}),
    ],
)
def test_every_game_keeps_an_unknown_ability(game, keys):
    me = {"name": "Me", "speed": 4, "abilities": ["Night Terror"], **keys}
    it = {"game": game, "map": {"size": "12x12"}, "figures": [me]}
    assert "Night Terror" in str(clixdraw.load(it).warnings)
    assert "unmodelled" in notes(it, do("reach"))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Stelth", "stealth"),
        ("Batman Aly", "batman ally"),
        ("Giant Raech: 2", "giant reach: 2"),
        ("Safegaurd: Outwit", "safeguard: outwit"),
        ("Safeguard: Outwitt", "outwit"),
        ("Imune", "immune"),
        ("Autonomus", "autonomous"),
    ],
)
def test_a_near_miss_is_an_error(typed, meant):
    assert f'"{meant}"' in faults(board({"Me": figure("A1", typed)})).lower()


@pytest.mark.parametrize(
    ("me", "is_noted"),
    [
        (figure("A1"), False),
        (figure("A1", "sidestep"), False),
        (figure("A1", "charge"), True),
        (figure("A1", dial=DIAL), True),
        (figure("A1", dial=DIAL, click=2), False),
    ],
)
def test_a_power_that_is_not_listed_is_only_noted(me, is_noted):
    it, step = board({"Me": me}), do("sidestep", to="B1")
    assert outcome(it, turn(step)) == "legal"
    assert ("unlisted" in notes(it, turn(step))) == is_noted
    assert "unlisted" not in notes(it, step)


@pytest.mark.parametrize("powers", [["charge"], "charge", ["Charge", "Toughness"]])
def test_plain_names_under_powers_are_abilities(powers):
    def threat(**keys):
        return last(board({"Me": {"at": "A1", "speed": 6, "range": 0, **keys}}), do("threat"))

    assert threat(powers=powers).facts == threat(abilities=["charge"]).facts != threat().facts


@pytest.mark.parametrize(
    ("keys", "where"),
    [
        ({"dial": [{"speed": "fast"}]}, "dial[0].speed"),
        ({"dial": [{"speed": 6}, {"sped": 6}]}, "dial[1]"),
        ({"dial": [{"speed": -1}]}, "dial[0].speed"),
        ({"dial": [[8, 10, 17, 2]]}, "dial[0]"),
        ({"dial": "8 10 17 2"}, "dial"),
        ({"dial": [{}, {"abilities": ["chrage"]}]}, "dial[1].abilities"),
        ({"dial": DIAL, "click": 3}, "click"),
        ({"dial": DIAL, "click": 0}, "click"),
        ({"dial": DIAL, "click": "KO"}, "click"),
        ({"points": -5}, "points"),
        ({"abilities": ["Giant Reach"]}, "abilities"),
        ({"abilities": ["Passenger: -1"]}, "abilities"),
    ],
)
def test_a_fault_in_a_card_is_located(keys, where):
    assert f"Me.{where}" in faults(board({"Me": {"at": "A1", **keys}}))


def test_a_panel_cannot_turn_to_a_click_that_the_dial_lacks():
    it = asking(board({"Me": figure("A1", dial=DIAL)}), figures={"Me": {"click": 3}})
    assert "panels[0].figures.Me.click" in faults(it)


def test_two_powers_that_are_not_listed_are_spoken_of_as_two():
    it = board({"Me": figure("A1", "toughness"), "Foe": "C1"})
    ruling = last(it, turn(do("charge", then="quake")))
    (note,) = (note for note in ruling.notes if note.code == "unlisted")
    assert not note.text.endswith("have it.")
