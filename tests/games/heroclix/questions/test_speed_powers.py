"""Sidestep, Phasing, Leap/Climb, Charge, Running Shot and Hypersonic Speed, on small boards."""

import pytest

import clixdraw
from tests.support import ask, codes, faults, words


def board(me=None, foe="F1", rules=2023, others=None, size="12x2", **map_keys):
    """Me is on A1."""
    figures = {"Me": {"at": "A1", "speed": 8, **(me or {})}, **(others or {})}
    if foe:
        figures["Foe"] = {"team": "red", **({"at": foe} if isinstance(foe, str) else foe)}
    return {"rules": rules, "map": {"size": size, **map_keys}, "figures": figures}


def use(power, board, **keys):
    aimed = power in ("charge", "running-shot", "hypersonic") and "then" not in keys
    return ask(
        board, **{"ask": power, "figure": "Me", **({"target": "Foe"} if aimed else {}), **keys}
    )


@pytest.mark.parametrize(
    ("power", "me", "rules", "hindering", "speed"),
    [
        ("charge", {"speed": 9, "modifiers": {"speed": 1}}, 2023, [], 6),
        ("charge", {"speed": 9}, 2019, "A1", 3),
        ("charge", {"speed": 9}, 2021, "A1", 5),
        ("charge", {"speed": 9, "abilities": "flight"}, 2019, "A1", 5),
        ("running-shot", {"speed": 4, "modifiers": {"speed": -5}}, 2023, [], 0),
        ("running-shot", {"speed": 9, "hostage": True}, 2023, [], 3),
        ("hypersonic", {"speed": 9}, 2023, [], 9),
        ("phasing", {"speed": 9}, 2019, "A1", 9),
        ("sidestep", {"modifiers": {"speed": -3}}, 2019, "A1", 2),
        ("sidestep", {"speed": None}, 2023, [], 2),
    ],
)
def test_speed_is_halved_and_then_modified(power, me, rules, hindering, speed):
    assert use(power, board(me, rules=rules, hindering=hindering)).facts["speed"] == speed


@pytest.mark.parametrize(
    ("power", "listed", "rules", "verdict"),
    [
        ("move", "phasing", 2023, "legal"),
        ("move", "leap-climb", 2019, "legal"),
        ("sidestep", "phasing", 2023, "illegal"),
        ("sidestep", "leap-climb", 2019, "illegal"),
        ("sidestep", "leap-climb", 2021, "legal"),
        ("sidestep", "flight", 2019, "legal"),
        ("phasing", "earthbound", 2023, "illegal"),
        ("leap-climb", "toughness", 2017, "legal"),
    ],
)
def test_a_power_that_is_an_action_of_its_own_helps_no_other(power, listed, rules, verdict):
    ruling = use(power, board({"abilities": listed}, rules=rules, blocking="B1"), path="A1 C1")
    assert ruling.verdict == verdict
    assert ("action of its own" in ruling.text) == (power == "sidestep" and verdict == "illegal")


def test_phasing_destroys_nothing_and_is_not_kept():
    panels = [
        {"ask": "phasing", "figure": "Me", "path": "A1 C1"},
        {"ask": "move", "figure": "Me", "path": "C1 A1", "after": True},
    ]
    smasher = board({"abilities": "move:destroy-blocking"}, blocking="B1")
    assert clixdraw.rule({**smasher, "panels": panels})[0].facts["destroyed"] == []
    assert clixdraw.rule({**board(blocking="B1"), "panels": panels})[1].verdict == "illegal"


@pytest.mark.parametrize("power", ["move", "sidestep", "charge", "hypersonic"])
def test_an_immobile_figure_makes_no_move(power):
    ruling = use(power, board({"abilities": "immobile"}, "B1"), to="A1")
    assert codes(ruling.reasons) == ["ability"]


@pytest.mark.parametrize(
    ("me", "foe", "reasons", "attack_from"),
    [
        ({}, "F1", [], ["E1", "E2"]),
        ({}, "G1", ["too-far"], []),
        ({"giant_reach": 2}, "G1", [], ["E1", "E2"]),
        ({"at": "A1:B2"}, "G1", [], ["E1", "F1", "E2", "F2"]),
        ({}, {"at": "F1", "team": "blue"}, ["target"], []),
    ],
)
def test_how_far_a_charge_goes(me, foe, reasons, attack_from):
    ruling = use("charge", board({"speed": 7, **me}, foe))
    assert (codes(ruling.reasons), ruling.facts["attack_from"]) == (reasons, attack_from)
    assert ruling.facts["hit"] == ["Foe"]


@pytest.mark.parametrize("terrain", [{"blocking": "C1:C2"}, {"blocking": "E1:E2 F2 G1:G2"}])
def test_a_target_that_no_move_gets_at_is_no_route(terrain):
    assert codes(use("charge", board(**terrain)).reasons)[0] == "no-route"


def test_what_bars_an_attack_from_everywhere_is_named():
    ruling = use("running-shot", board(foe={"at": "F1", "hostage": True}))
    assert codes(ruling.reasons) == ["hostage"]


@pytest.mark.parametrize("attack", [{}, {"then": "energy-explosion", "target": "Foe"}])
def test_stealth_is_named_when_it_hides_the_target_from_everywhere(attack):
    hidden = board({"range": 4}, {"at": "F1", "abilities": "stealth"}, hindering="F1")
    ruling = use("running-shot", hidden, **attack)
    assert codes(ruling.reasons) == ["no-route"]
    assert ruling.text.endswith("Stealth blocks every hindered line to Foe.")


def test_stealth_is_not_blamed_for_what_walls_do():
    foe = {"at": "F1", "abilities": "stealth"}
    ruling = use("running-shot", board({"range": 4}, foe, blocking="E1:E2 F2 G1:G2"))
    assert codes(ruling.reasons) == ["no-route"]
    assert "Stealth" not in ruling.text


def test_a_charge_of_no_squares_still_breaks_away():
    ruling = use("charge", board(foe="B1"))
    assert (ruling.facts["steps"], ruling.facts["roll"]) == (0, 4)


def test_with_a_path_alone_a_big_base_turns_so_as_to_attack():
    ruling = use("charge", board({"at": "A1:B1"}, "C3", size="8x3"), path="A1 C1")
    assert (ruling.verdict, ruling.facts["to"]) == ("legal", ["C1", "C2"])


def test_a_charge_strikes_through_the_wall_that_it_destroys():
    smasher = board({"abilities": "move:destroy-blocking"}, "D1", size="6x1", walls="B1|C1")
    ruling = use("charge", smasher)
    assert (ruling.verdict, ruling.facts["destroyed"]) == ("legal", ["B1|C1"])


GUARD = {"Guard": {"team": "red", "at": "F2"}}


@pytest.mark.parametrize(
    ("me", "foe", "others", "reasons"),
    [
        ({}, "K1", {}, []),
        ({}, "L1", {}, ["out-of-range"]),
        ({}, "K1", GUARD, ["engaged"]),
        ({"abilities": "target:adjacent"}, "K1", GUARD, []),
        ({"abilities": "battle-fury"}, "K1", {}, ["ability"]),
    ],
)
def test_a_running_shot_is_a_range_attack_from_where_it_ends(me, foe, others, reasons):
    ruling = use("running-shot", board({"range": 6, **me}, foe, others=others), to="E1")
    assert codes(ruling.reasons) == reasons


def test_the_best_shot_has_a_clear_line_before_it_has_few_steps():
    ruling = use("running-shot", board({"range": 8}, "G1", size="7x1", hindering="C1"))
    assert (ruling.facts["to"], ruling.facts["defense_bonus"]) == (["C1"], 0)


def test_two_bolts_need_one_place_that_serves_for_both():
    others = {"Other": {"team": "red", "at": "J2"}}
    ruling = use(
        "running-shot",
        board({"range": 6, "targets": 2}, "H1", others=others),
        target=["Foe", "Other"],
    )
    assert ruling.facts["attack_from"] == ["D1", "E1", "D2", "E2"]


@pytest.mark.parametrize(
    ("power", "then", "keys", "reasons", "hit"),
    [
        ("charge", "quake", {}, [], ["Guard", "Foe"]),
        ("charge", "quake", {"to": "C1"}, ["target"], []),
        ("running-shot", "PW", {"to": "E1"}, [], ["Guard", "Foe"]),
        ("running-shot", "EE", {"target": "Foe"}, [], ["Foe", "Guard"]),
        ("charge", "pulse-wave", {"to": "E1"}, ["ability"], ["Guard", "Foe"]),
        ("running-shot", "quake", {"to": "E1"}, ["ability"], ["Guard", "Foe"]),
    ],
)
def test_an_area_attack_may_follow(power, then, keys, reasons, hit):
    ruling = use(power, board({"range": 6}, others=GUARD), then=then, **keys)
    assert (codes(ruling.reasons), ruling.facts["hit"]) == (reasons, hit)


def test_the_next_panel_starts_after_the_move_and_its_knock_back():
    panels = [
        {"ask": "charge", "figure": "Me", "to": "E1", "then": "quake"},
        {"ask": "line", "figure": "Me", "target": "Foe", "after": True},
    ]
    line = clixdraw.rule({**board(), "panels": panels})[1]
    assert (line.facts["from"], line.facts["to"]) == (["E1"], ["I1"])


RACER = {"speed": 10, "range": 7}


@pytest.mark.parametrize(
    ("foe", "keys", "reasons", "facts"),
    [
        ("I1", {"away": "A1"}, [], {"left": 6, "to": ["A1"], "roll": None}),
        ("J1", {"kind": "range"}, ["out-of-range"], {"left": 6}),
        ("F1", {"away": "E1 A1"}, [], {"left": 6, "break_away": True, "roll": 4}),
        ("F1", {"away": "E1 K1"}, [], {"to": ["K1"]}),
        ("F1", {"away": "L1"}, ["too-far"], {"steps": 4}),
        ("F1", {}, [], {"to": ["E1"], "break_away": False}),
    ],
)
def test_hypersonic_speed_is_two_moves(foe, keys, reasons, facts):
    ruling = use("hypersonic", board(RACER, foe), to="E1", **keys)
    assert codes(ruling.reasons) == reasons
    assert {key: ruling.facts[key] for key in facts} == facts


@pytest.mark.parametrize(("rules", "left", "roll"), [(2019, 2, 2), (2023, 7, 4)])
def test_the_second_move_has_its_speed_worked_out_afresh(rules, left, roll):
    ruling = use("hypersonic", board(RACER, "E1", rules, hindering="D1"), to="D1", away="B1")
    assert (ruling.facts["left"], ruling.facts["roll"]) == (left, roll)


def test_hypersonic_speed_shoots_if_a_blow_would_leave_too_little_to_get_away():
    far = board(RACER, "H1")
    assert use("hypersonic", far).facts["steps"] == 6
    ruling = use("hypersonic", far, away="A1")
    assert (ruling.verdict, ruling.facts["steps"], ruling.facts["roll"]) == ("legal", 3, None)


def test_hypersonic_speed_carries_nobody():
    mite = {"Mite": {"at": "A2", "size": "tiny"}}
    assert codes(use("hypersonic", board(others=mite), carry="Mite").reasons) == ["carry"]


@pytest.mark.parametrize(
    ("panel", "message"),
    [
        ({"ask": "charge"}, 'charge needs a "target"'),
        ({"ask": "running-shot", "then": "EE"}, 'running-shot needs a "target"'),
        ({"ask": "charge", "target": "Me"}, "target: Me cannot be its own target"),
        ({"ask": "charge", "target": "C1"}, "target: no figure is on C1"),
        ({"ask": "charge", "then": "poison"}, "is not an action to end a move with"),
        ({"ask": "hypersonic", "target": "Foe", "away": "A1:B1"}, "away: A1:B1 does not match"),
        (
            {"ask": "hypersonic", "target": "Foe", "to": "E1", "away": "B1 A1"},
            "away: this path starts on B1, but the first move ends on E1",
        ),
        ({"ask": "phasing", "figure": "Foe"}, 'phasing needs a "speed"'),
    ],
)
def test_bad_input_is_located(panel, message):
    assert message in faults({**board(), "panels": [{"figure": "Me", **panel}]})


def test_a_quiz_does_not_tell_the_move_that_was_found():
    panel = {"ask": "hypersonic", "figure": "Me", "target": "Foe", "away": "C2"}
    shown = words(clixdraw.render({**board(), "panels": [panel]}, quiz=True))
    assert "then move to C2?" in shown
    assert "E1" not in shown and "attack from" not in shown


def test_a_second_move_of_no_squares_is_said_plainly():
    assert use("hypersonic", board(), to="E1", away="E1").text.endswith("It then stays on E1.")
    spent = use("hypersonic", board({"speed": 4}), to="E1")
    assert spent.text.endswith("It then has no speed left for a second move.")


@pytest.mark.parametrize(("to", "is_noted"), [("D1", False), ("B1", True)])
def test_a_missing_range_is_a_footnote_only_if_the_attack_is_at_range(to, is_noted):
    figures = {"Me": {"at": "A1", "speed": 8}, "Foe": {"at": "E1", "team": "red"}}
    it = {"map": {"size": "6x2"}, "figures": figures}
    ruling = ask(it, ask="hypersonic", figure="Me", target="Foe", to=to)
    [note] = [note for note in ruling.notes if note.code == "no-range"]
    assert (ruling.verdict, bool(note.text)) == ("legal", is_noted)
    assert is_noted or "attack_from" in note.advice
