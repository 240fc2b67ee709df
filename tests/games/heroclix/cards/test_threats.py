"""A threat counts what is listed, and names what it does not (HK-THREAT-1 to HK-THREAT-3)."""

import pytest

import clixdraw
from tests.games.heroclix.boards import board, do, figure, in_order, last, outcome, shoot, turn
from tests.support import words

TEAM = {"ask": "threat", "team": "blue"}
BLINK = {"name": "Blink", "free": True, "place": 3}


def fighter(*abilities, at="A1", **keys):
    return figure(at, *abilities, **{"speed": 4, "range": 0, **keys})


def lane(me, rules=2023, others=None, **terrain):
    return board({"Me": me, **(others or {})}, rules, size="20x2", **terrain)


def farthest(it, *panels):
    """How many columns from the first one the threat reaches."""
    squares = last(it, *(panels or [do("threat")])).facts["squares"]
    return max((ord(square[0]) - ord("A") for square in squares), default=0)


@pytest.mark.parametrize(
    ("me", "expected"),
    [
        (fighter(), 1),
        (fighter("mind-control"), 4),
        (fighter("mind-control", "running-shot"), 6),
        (fighter("mind-control", "charge"), 4),
        (fighter("pulse-wave", "running-shot", "sidestep"), 8),
        (fighter(holding="object"), 4),
        (fighter("running-shot", holding="object"), 6),
        (fighter("charge", "sidestep", powers=[BLINK]), 8),
        (fighter("charge", "Giant Reach: 3"), 5),
        (fighter("charge", "perplex"), 4),
        (fighter("perplex", range=5), 6),
        (fighter("running-shot", "perplex", range=5), 8),
        (fighter("perplex", powers=[{"name": "Lunge", "move": 3, "attack": "close"}]), 4),
        (fighter("charge", tokens=1), 3),
        (fighter("charge", tokens=2), 0),
        (fighter("charge", "Colossal Stamina", tokens=2), 3),
        (fighter("charge", "willpower", tokens=2), 3),
        (fighter(tokens=2, powers=[{"name": "Jab", "free": True, "attack": "close"}]), 1),
        (fighter(powers=[{"name": "Jab", "free": True, "attack": "close"}]), 5),
        (fighter(dial=[{"abilities": "charge"}, {}], click=2), 1),
    ],
    ids=lambda it: str(it)[:70],
)
def test_how_far_a_figure_threatens(me, expected):
    assert farthest(lane(me)) == expected


def test_an_object_may_be_picked_up_on_the_way():
    assert farthest(lane(fighter("running-shot"), markers={"object": "C1"})) == 6


@pytest.mark.parametrize(("power", "more"), [("perplex", 1), ("telekinesis", 4)])
def test_a_teams_help_is_counted_unless_it_is_left_out(power, more):
    it = lane(fighter(range=6), others={"Pal": fighter(power, at="A2")})
    assert farthest(it, TEAM) == 6 + more
    assert farthest(it, {**TEAM, "help": False}) == farthest(it) == 6
    assert farthest(it, do("threat", help=True)) == 6 + more
    assert "by itself" in last(it, do("threat")).text.lower()


def test_with_no_friend_to_help_the_sentence_does_not_say_by_itself():
    it = lane(fighter(range=6), others={"Pal": fighter("charge", at="A2")})
    assert "by itself" not in last(it, do("threat")).text.lower()


def test_a_friend_on_two_tokens_lifts_nobody():
    it = lane(fighter(range=6), others={"Pal": fighter("telekinesis", at="A2", tokens=2)})
    assert farthest(it, TEAM) == 6


def test_a_friends_perplex_must_reach():
    it = lane(fighter(at="H1", range=6), others={"Pal": fighter("perplex", at="A2")})
    assert farthest(it, TEAM) == 13


def test_perplexes_add_at_most_three():
    places = ("A1", "A2", "B2")
    friends = {f"Pal {at}": fighter("perplex", at=at) for at in places}
    assert farthest(lane(fighter("perplex", at="B1", range=6), others=friends), TEAM) == 10


def test_the_teams_own_effects_have_ended_and_its_opponents_hold():
    it = lane(fighter("charge"), others={"Pal": fighter(at="A2"), "Foe": figure("T2", range=20)})
    mine = turn(do("perplex", "Pal", target="Me", modifiers={"Me": {"speed": 1}}))
    theirs = turn(do("outwit", "Foe", target="Me", power="charge"))
    assert farthest(it, mine, do("threat")) == 3
    assert farthest(it, theirs, do("threat")) == 1


def test_its_own_barrier_is_gone_by_then():
    it = lane(fighter(range=6))
    assert farthest(it, turn(do("barrier", at="C1 C2")), do("threat")) == 6


@pytest.mark.parametrize(
    "ability", ["Energy Explosion", "poison", "Force Blast", "OUTWIT", "Night Terror", "Hypertime"]
)
@pytest.mark.parametrize("question", [do("threat"), TEAM, do("threat", target="J1")])
def test_what_is_not_counted_is_named_as_the_board_spells_it(ability, question):
    it = lane(fighter(ability, "toughness", "charge", "Mystics"))
    ruling = last(it, question)
    assert ruling.facts["not_counted"] == [ability]
    assert ability.lower() in ruling.text.lower()


def test_the_picture_names_what_is_not_counted():
    it = in_order(lane(fighter("Night Terror")), do("threat"))
    assert "Night Terror" in words(clixdraw.render(it))


@pytest.mark.parametrize(("square", "is_threatened"), [("D2", True), ("E2", False)])
def test_the_target_may_be_a_free_square(square, is_threatened):
    it = lane(fighter("charge"))
    occupied = lane(fighter("charge"), others={"Foe": square})
    verdict = last(it, do("threat", target=square)).verdict
    assert verdict == last(occupied, do("threat", target="Foe")).verdict
    assert (verdict == last(it, do("threat", target="B1")).verdict) == is_threatened


@pytest.mark.parametrize("guard", ["Immune", "Safeguard: Mind Control"])
def test_a_guarded_figure_is_not_threatened(guard):
    def verdict(at, *abilities):
        it = lane(fighter("mind-control"), others={"Foe": figure(at, *abilities)})
        return last(it, do("threat", target="Foe")).verdict

    assert verdict("E1", guard) == verdict("T1") != verdict("E1")


def helped_turns():
    jab = {"name": "Jab", "free": True, "attack": "close"}
    ride = do("move", "Pal", to="G2", carry={"Me": "G1"})
    carried = {"Pal": fighter("flight", at="A2", speed=8), "Foe": "H1"}
    yield lane(fighter(powers=[jab]), others=carried), [ride, do("use", power="Jab", target="Foe")]
    spotted = {"Pal": fighter("S.H.I.E.L.D.", at="A2"), "Foe": "H1"}
    yield lane(fighter(at="D1", range=3), others=spotted), [do("move", "Pal", to="C2"), shoot()]


@pytest.mark.parametrize(("it", "actions"), list(helped_turns()), ids=["carried", "lent range"])
def test_a_figure_that_a_friends_listed_ability_exposes_is_not_called_safe(it, actions):
    ruling = last(it, {**TEAM, "target": "Foe"})
    assert outcome(it, turn(*actions)) == "legal"
    assert ruling.verdict == "yes" or ruling.facts["not_counted"]


def test_a_figure_that_threatens_nothing_says_so_in_words():
    it = lane(fighter(tokens=2), others={"Foe": "D1"})
    assert " 0 " not in last(it, do("threat", target="Foe")).text
