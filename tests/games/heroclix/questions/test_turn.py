"""What one HeroClix action forbids of the next."""

import pytest

import clixdraw
from tests.support import ask, codes, words


def board(rules="2023", **hero):
    return {
        "rules": rules,
        "map": {"size": "12x4"},
        "figures": [
            {"name": "Hero", "at": "C2", "speed": 4, "range": 4, **hero},
            {"name": "Flier", "at": "C3", "speed": 8, "abilities": "flight"},
            {"name": "Foe", "team": "red", "at": "D2"},
            {"name": "Far", "team": "red", "at": "H1"},
        ],
    }


def by(name, question, **keys):
    return {"ask": question, "figure": name, **keys}


MOVE, STAY = by("Hero", "move", to="D1"), by("Hero", "move", to="C2")
HIT = by("Hero", "attack", target="Foe", kind="close")
CHARGE = by("Hero", "charge", target="Foe", to="D1")
SIDESTEP, POISON = by("Hero", "sidestep", to="C1"), by("Hero", "poison")
OUTWIT = by("Hero", "outwit", target="Foe")
CARRY = by("Flier", "move", to="C3", carry={"Hero": "D3"})
LIFT = by("Flier", "telekinesis", target="Hero", to="B2")
LIFT_BACK = by("Hero", "telekinesis", target="Flier", to="B4")


def outcome(position, actions):
    ruling = ask(position, ask="turn", actions=actions)
    return ruling.facts["failed"], codes(ruling.reasons)


@pytest.mark.parametrize(
    ("actions", "failed", "code"),
    [
        ([MOVE, HIT], 2, "acted"),
        ([HIT, HIT], 2, "acted"),
        ([HIT, by("Hero", "support", target="Flier")], 2, "acted"),
        ([SIDESTEP, SIDESTEP], 2, "acted"),
        ([OUTWIT, OUTWIT], 2, "acted"),
        ([CARRY, HIT], 2, "carried"),
        ([CARRY, POISON], 2, "moved"),
        ([STAY, POISON], 2, "moved"),
        ([LIFT, POISON], 2, "moved"),
        ([by("Hero", "place", to="C1"), POISON], 2, "moved"),
    ],
)
def test_what_is_forbidden(actions, failed, code):
    number, reasons = outcome(board(), actions)
    assert (number, reasons[0]) == (failed, code)


@pytest.mark.parametrize(
    "actions",
    [
        [POISON, OUTWIT, SIDESTEP, HIT],
        [HIT, POISON, SIDESTEP],
        [HIT, CARRY, OUTWIT],
        [LIFT, by("Hero", "move", to="A1")],
        [HIT, by("Hero", "knockback", target="Foe"), by("Hero", "reach")],
        [by("Hero", "sidestep"), by("Hero", "telekinesis", target="Flier"), POISON, SIDESTEP, HIT],
        [by("Hero", "defend", target="Flier"), by("Hero", "defend", target="Flier"), HIT],
    ],
)
def test_what_is_allowed(actions):
    assert outcome(board(), actions) == (None, [])


@pytest.mark.parametrize(("rules", "failed"), [("2017", 2), ("2021", 2), ("2023", None)])
def test_a_lifted_figure_loses_its_own_telekinesis_until_2023(rules, failed):
    assert outcome(board(rules), [LIFT, LIFT_BACK])[0] == failed


@pytest.mark.parametrize(
    ("actions", "failed"),
    [
        ([HIT, HIT], None),
        ([CHARGE, HIT], None),
        ([HIT, HIT, HIT], 3),
        ([HIT, SIDESTEP, HIT], 3),
        ([HIT, CHARGE], 2),
        ([MOVE, HIT], 2),
    ],
)
def test_flurry_is_two_close_attacks_with_nothing_between(actions, failed):
    assert outcome(board(abilities="flurry"), actions)[0] == failed


FIVE_SQUARES = by("Hero", "move", path="C2 B2 A2 A3 A4 B4")
FASTER = {"Hero": {"speed": 1}}


def test_modifiers_last_from_their_action_to_the_end_of_the_turn():
    perplex = by("Flier", "perplex", target="Hero", modifiers=FASTER)
    assert outcome(board(), [FIVE_SQUARES]) == (1, ["too-far"])
    assert outcome(board(), [{**FIVE_SQUARES, "modifiers": FASTER}]) == (None, [])
    assert outcome(board(), [perplex, OUTWIT, FIVE_SQUARES]) == (None, [])
    hurried = {**OUTWIT, "modifiers": FASTER}
    assert outcome(board(), [hurried, FIVE_SQUARES]) == (None, [])
    panels = [{"ask": "turn", "actions": [hurried]}, {**FIVE_SQUARES, "after": True}]
    assert clixdraw.rule({**board(), "panels": panels})[1].verdict == "illegal"


def test_a_perplex_does_not_lengthen_its_own_range():
    perplex = by("Hero", "perplex", target="Far", modifiers={"Hero": {"range": 1}})
    assert outcome(board(), [perplex])[0] == 1


def test_a_quiz_says_who_is_carried():
    picture = clixdraw.render(
        {**board(), "panels": [{"ask": "turn", "actions": [CARRY]}]}, quiz=True
    )
    assert "Flier: Move to C3, carrying Hero to D3." in words(picture)


def test_two_action_tokens_forbid_only_a_costed_action():
    assert outcome(board(tokens=2), [HIT]) == (1, ["tokens"])
    assert outcome(board(tokens=2), [OUTWIT]) == (None, [])


@pytest.mark.parametrize(("ko", "rolls"), [(None, 1), ("Far", 0)])
def test_hypersonic_need_not_break_away_from_a_target_that_falls(ko, rolls):
    raid = by("Hero", "hypersonic", target="Far", kind="close", to="I2", away="K3", ko=ko)
    ruling = ask(board(at="K2", speed=8), ask="turn", actions=[raid])
    assert (ruling.verdict, codes(ruling.notes).count("break-away")) == ("legal", rolls)


def test_a_big_base_is_written_as_in_any_other_sentence():
    position = {"figures": {"Car": {"at": "A1:B1", "speed": 4}}}
    ruling = ask(position, ask="turn", actions=[by("Car", "move", to="C1:D1")])
    assert "Car moves 2 squares to C1–D1." in ruling.text
