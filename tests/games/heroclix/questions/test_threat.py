"""Each answer here is counted out by hand from the rules. test_random_threats.py has the rest."""

import pytest

import clixdraw
from tests.support import ask, codes, faults, words


def board(size="10x1", red=None, rules=2023, others=None, **map_keys):
    figures = {"Red": {"team": "red", "at": "A1", "speed": 8, **(red or {})}, **(others or {})}
    return {"rules": rules, "map": {"size": size, **map_keys}, "figures": figures}


def threat(board, **keys):
    return ask(board, ask="threat", **{"figure": "Red", **keys})


def squares(columns, row=1):
    return [f"{column}{row}" for column in columns]


def test_close_is_told_from_ranged():
    facts = threat(board(red={"range": 6, "abilities": ["charge"]})).facts
    assert (facts["close"], facts["squares"]) == (squares("BCDEF"), squares("BCDEFG"))


def test_what_needs_a_break_away_is_marked():
    pinned = board(red={"at": "B1", "abilities": ["charge"]}, others={"Blue": {"at": "A1"}})
    ruling = threat(pinned)
    assert (ruling.facts["close"], ruling.facts["needs_roll"]) == (["C1"], squares("DEFG"))
    assert codes(ruling.notes) == ["break-away"]


def test_the_imagined_opponent_itself_can_spoil_the_attack():
    """Red cannot rest on its friend's square, and an opponent on C1 stops it there."""
    crowded = board(red={"abilities": ["charge"]}, others={"Pal": {"team": "red", "at": "B1"}})
    assert threat(crowded).facts["squares"] == squares("DEF")


def test_a_team_gives_each_attacker_s_squares():
    pair = board(others={"Pal": {"team": "red", "at": "D1", "range": 2}})
    facts = threat(pair, figure=None, team="red").facts
    assert facts["by_figure"] == {"Red": ["B1"], "Pal": squares("BCEF")}


def test_a_sidestep_can_destroy_what_hides_a_square():
    smasher = {"range": 4, "abilities": ["sidestep", "move:destroy-blocking"]}
    ruling = threat(board(red=smasher, walls="A1|B1"))
    assert ruling.facts["squares"] == squares("CDEFG")  # An opponent on B1 bars the only step.
    assert ruling.facts["not_counted"] == ["move:destroy-blocking"]


def test_a_doubt_is_shown_only_if_it_changes_a_square():
    def rules_noted(**map_keys):
        return [note.rule for note in threat(board(red={"range": 4}, rules=2019, **map_keys)).notes]

    assert rules_noted(windows="B1|C1") == ["HC-MOVE-13"]
    assert rules_noted(windows="H1|I1") == []


def test_the_way_to_a_target_is_told_and_drawn_as_a_turn():
    far = board(red={"abilities": ["sidestep", "charge"]}, others={"Blue": {"at": "H1"}})
    question = {"ask": "threat", "figure": "Red", "target": "Blue"}
    ruling = ask(far, **question)
    assert ruling.verdict == "yes"
    assert ruling.text.endswith("a close attack, after Sidestep to C1 and Charge to G1.")
    drawn = words(clixdraw.render({**far, "panels": [question]}))
    assert "Could Red attack Blue this turn?" in drawn
    assert "Sidestep" in drawn and "Charge" in drawn
    assert drawn.index("Could Red attack") < drawn.index("With Sidestep")


def test_the_legend_says_what_might_have_hidden_an_opponent():
    hiding = board(red={"range": 6}, others={"Blue": {"at": "D1", "abilities": ["stealth"]}})
    picture = clixdraw.render({**hiding, "panels": [{"ask": "threat", "figure": "Red"}]})
    assert "Blue, Stealth" in words(picture)


@pytest.mark.parametrize(
    ("ability", "terrain", "named"),
    [("stealth", "hindering", "Stealth"), ("swim", "water", "Swim")],
)
@pytest.mark.parametrize("asked", [{"target": "Blue"}, {"target": "F1", "for": "Blue"}])
def test_a_no_names_the_ability_that_hides_the_target(ability, terrain, named, asked):
    blue = {"Blue": {"at": "G1", "abilities": [ability]}}
    ruling = threat(board(red={"range": 6}, others=blue, **{terrain: "F1:G1"}), **asked)
    assert ruling.verdict == "no"
    assert ruling.text.endswith(f"this turn: {named} hides it.")


def test_stealth_is_not_blamed_when_the_target_is_out_of_range_anyway():
    blue = {"Blue": {"at": "H1", "abilities": ["stealth"]}}
    ruling = threat(board(red={"range": 6}, others=blue, hindering="H1"), target="Blue")
    assert ruling.verdict == "no"
    assert "Stealth" not in ruling.text


def test_a_small_safe_pocket_is_picked_out():
    pillar = board(size="12x5", red={"at": "A3", "range": 3}, blocking="B3")
    question = {"ask": "threat", "figure": "Red"}
    assert "pocket" not in words(clixdraw.render({**pillar, "panels": [question]}))
    pillar["map"]["blocking"] = "B3 E1:E5"
    assert "A safe pocket" in words(clixdraw.render({**pillar, "panels": [question]}))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({}, 'ask: a threat needs a "figure" or a "team"'),
        ({"figure": "Red", "team": "red"}, "team: a threat is by one"),
        ({"team": "green"}, 'team: team "green" has no figure on the map'),
        ({"figure": "Slow"}, 'figure: how far Slow threatens depends on its speed. Give it a "'),
        ({"figure": "Kid"}, "figure: Kid is a bystander"),
        ({"figure": "Red", "help": "Red"}, "help: Telekinesis would use up its action"),
        ({"figure": "Red", "help": "Slow"}, "help: Slow is no friend of Red"),
        ({"figure": "Red", "for": "Car"}, "for: Car has a big base"),
        ({"figure": "Car", "for": "Slow"}, "for: Slow is no opponent of Car"),
        ({"figure": "Car", "target": "Slow"}, "target: Slow is no opponent of Car"),
    ],
)
def test_a_threat_that_cannot_be_asked_is_refused_at_its_key(keys, message):
    others = {
        "Slow": {"at": "C1", "abilities": ["charge"]},
        "Car": {"at": "E1:F1"},
        "Kid": {"at": "H1", "role": "bystander"},
    }
    refusal = faults({**board(others=others), "panels": [{"ask": "threat", **keys}]})
    assert f"panels[0].{message}" in refusal
