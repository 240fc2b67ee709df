"""A figure's own powers, asked with `use` (HK-OWN-1 to HK-OWN-3)."""

import pytest

from tests.games.heroclix.boards import board, do, figure, last, notes, outcome, shoot, turn
from tests.support import asking, faults


def owner(at="A1", *abilities, me=None, **power):
    keys = {"speed": 7, "range": 4, **(me or {})}
    return figure(at, *abilities, powers=[{"name": "Trick", **power}], **keys)


def use(**keys):
    return do("use", power="Trick", **keys)


@pytest.mark.parametrize(
    ("move", "change", "farthest"),
    [(3, 0, 3), (3, 2, 3), (3, -3, 3), ("half", 0, 4), ("half", 1, 5), ("speed", -1, 6)],
)
def test_a_number_of_squares_is_never_modified_but_a_share_of_speed_is(move, change, farthest):
    it = board({"Me": owner(move=move, me={"modifiers": {"speed": change}})})
    assert outcome(it, use(to=f"A{1 + farthest}")) == "legal"
    assert outcome(it, use(to=f"A{2 + farthest}")) == "too-far"


def test_with_no_square_a_move_gives_its_reach():
    it = board({"Me": owner(move=2)}, blocking="B2")
    assert last(it, use()).facts == last(it, do("sidestep")).facts


@pytest.mark.parametrize(
    ("power", "foe", "expected"),
    [
        ({"attack": "close"}, "B1", True),
        ({"attack": "close"}, "C1", False),
        ({"attack": "range"}, "E1", True),
        ({"attack": "range"}, "F1", False),
        ({"attack": "range"}, "B1", False),
        ({"attack": "any"}, "B1", True),
        ({"attack": "any"}, "E1", True),
        ({"attack": "range", "range": 6}, "G1", True),
        ({"attack": "range", "range": 2}, "D1", False),
        ({"move": 2, "attack": "close"}, "D1", True),
        ({"move": 2, "attack": "close"}, "E1", False),
        ({"move": 2, "attack": "range"}, "G1", True),
        ({"move": 2, "attack": "range"}, "H1", False),
        ({"move": 0, "attack": "close"}, "C1", False),
        ({"place": 3, "attack": "close"}, "E1", True),
        ({"place": 3, "attack": "close"}, "F1", False),
        ({"place": 2, "attack": "range", "range": 2}, "E1", True),
        ({"place": 2, "attack": "range", "range": 2}, "F1", False),
        ({"attack": "close", "with": ["Giant Reach: 3"]}, "D1", True),
        ({"attack": "close", "move_after": 4}, "C1", False),
    ],
)
def test_how_far_each_shape_of_power_attacks_and_threatens(power, foe, expected):
    it = board({"Me": owner(**power), "Foe": foe})
    assert (outcome(it, use(target="Foe")) == "legal") == expected
    if expected:
        assert last(it, do("threat")).facts["figures"] == ["Foe"]


@pytest.mark.parametrize(("change", "expected"), [(0, "out-of-range"), (1, "legal")])
def test_modifiers_apply_after_the_powers_range(change, expected):
    me = owner(attack="range", range=2, me={"modifiers": {"range": change}})
    assert outcome(board({"Me": me, "Foe": "D1"}), use(target="Foe")) == expected


@pytest.mark.parametrize("before", [{}, {"move": 3}, {"place": 3}])
@pytest.mark.parametrize(("away", "expected"), [("A3", "legal"), ("A4", "too-far")])
def test_the_move_after_has_its_own_allowance(before, away, expected):
    it = board({"Me": owner(attack="range", move_after=2, **before), "Foe": "E1"})
    stay = {"to": "A1"} if before else {}
    assert outcome(it, use(target="Foe", away=away, **stay)) == expected


def test_a_move_stops_beside_an_opponent_as_any_does():
    it = board({"Me": owner(move=5, attack="close"), "Foe": "F1", "Foe 2": "C2"})
    assert outcome(it, use(target="Foe", path="A1 B1 C1 D1 E1")) == "must-stop"


def test_the_move_after_a_close_attack_needs_a_break_away():
    it = board({"Me": owner(move=2, attack="close", move_after=2), "Foe": "D1"})
    assert "break-away" in notes(it, use(target="Foe", to="C1", away="A1"))


def test_placing_needs_no_path_and_no_break_away():
    it = board({"Me": owner(place=3), "Foe": "A2"}, blocking="B1:B8")
    assert outcome(it, use(to="D1")) == "legal"
    assert "break-away" not in notes(it, use(to="D1"))
    assert outcome(it, use(to="E1")) == "out-of-range"


def test_placing_with_line_needs_a_line_of_fire():
    it = board({"Me": owner(place=3, line=True)}, blocking="B1", hindering="A2")
    assert outcome(it, use(to="C1")) == "no-line"
    assert outcome(it, use(to="A3")) == "legal"


def test_what_a_power_is_with_counts_for_its_placing():
    it = board({"Me": owner(place=3, line=True, **{"with": "target:blocking"})}, blocking="B1")
    assert outcome(it, use(to="C1")) == "legal"


def test_placing_takes_no_rider():
    it = board({"Me": owner("A1", "flight", place=3), "Pal": "A2"})
    assert "carry" in faults(asking(it, **use(to="C1", carry="Pal")))


def test_placing_spoils_poison():
    it = board({"Me": owner(place=2, free=True), "Foe": "D1"})
    assert outcome(it, turn(use(to="C1"), do("poison"))) == "moved"


def test_what_a_power_is_with_ends_with_it():
    me = owner(move=1, free=True, **{"with": ["target:blocking"]})
    it = board({"Me": me, "Foe": "E1"}, blocking="C1")
    assert outcome(it, turn(use(to="B1"), shoot())) == "no-line"


def test_a_move_with_flight_crosses_blocking_terrain():
    it = board({"Me": owner(move=2, **{"with": ["flight"]})}, blocking="B1:B8")
    assert outcome(it, use(to="C1")) == "legal"


@pytest.mark.parametrize(("free", "tokens"), [(True, 0), (False, 1)])
def test_only_a_costed_power_gives_a_token(free, tokens):
    it = board({"Me": owner(move=1, free=free)})
    assert last(it, turn(use(to="B1"))).facts["tokens"] == {"Me": tokens}
    assert outcome(it, turn(use(to="B1"), use(to="C1"))) == "acted"


def test_a_big_base_moves_and_attacks():
    it = board({"Me": owner("A1:B2", move=2, attack="close"), "Foe": "E1"})
    assert outcome(it, use(target="Foe", to="C1:D2")) == "legal"


@pytest.mark.parametrize("power", [{"move": 2}, {"place": 2}])
def test_an_immune_figure_cannot_be_its_target(power):
    it = board({"Me": owner(attack="close", **power), "Foe": figure("D1", "Immune")})
    assert outcome(it, use(target="Foe")) == "target"


def test_the_power_may_be_outwitted():
    it = board({"Me": owner(move=2), "Foe": "D1"})
    outwit = do("outwit", "Foe", target="Me", power="Trick")
    assert outcome(it, turn(outwit), use(to="A2")) == "ability"


def test_a_power_that_the_figure_lacks_is_a_fault():
    message = faults(asking(board({"Me": owner(move=2)}), **do("use", power="Trik", to="A2")))
    assert "panels[0].power" in message
    assert "Trick" in message


@pytest.mark.parametrize(
    "power",
    [
        {},
        {"free": True},
        {"move": 2, "place": 2},
        {"move": 2, "line": True},
        {"move": 2, "move_after": 2},
        {"attack": "close", "range": 3},
        {"move": -1},
        {"move": "double"},
        {"move": 1.5},
        {"place": 0},
        {"place": "half"},
        {"attack": "melee and more"},
        {"attack": "range", "with": ["stelth"]},
    ],
    ids=str,
)
def test_a_senseless_power_is_a_located_fault(power):
    assert "Me.powers[0]" in faults(board({"Me": owner(**power)}))


def test_two_powers_cannot_share_a_name():
    powers = [{"name": "Trick", "move": 1}, {"name": "trick", "move": 5}]
    assert "Me.powers" in faults(board({"Me": figure("A1", powers=powers)}))
