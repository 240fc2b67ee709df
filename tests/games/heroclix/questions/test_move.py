"""Moving one figure, on small boards."""

import pytest

import clixdraw
from tests.games.heroclix.boards import move, rule
from tests.support import codes


def test_a_path_and_an_end_that_no_turn_joins_is_a_swing():
    ruling = rule(move(path="D1 I1", to="H1:I4"), {"at": "A1:D2"}, size="9x5")
    assert (codes(ruling.reasons), ruling.facts["farthest"]) == (["swing"], None)


@pytest.mark.parametrize(
    ("way", "reasons"),
    [
        ({"path": "B2 C2 D2"}, ["swing"]),
        ({"path": "B2 B1 C1 D2"}, []),
        ({"path": "B2 B1 C1 D2", "swing": "net"}, ["swing"]),
    ],
)
def test_one_square_more_than_the_chosen_one_is_a_swing(way, reasons):
    """The base's other square travels 3, from A2 to D3."""
    ruling = rule(move(to="D2:D3", **way), {"at": "A2:B2"}, rules=2023)
    assert (codes(ruling.reasons), ruling.facts["farthest"]) == (reasons, 3)


def test_with_no_to_a_base_turns_only_if_it_must():
    assert rule(move(path="A2 G2"), {"at": "A2:B2"}).facts["to"] == ["G2", "H2"]
    turned = rule(move(path="A2 G2"), {"at": "A2:B2"}, blocking="H2 G1")
    assert (turned.verdict, turned.facts["to"]) == ("legal", ["G2", "G3"])


def test_a_base_may_not_hang_over_the_edge():
    ruling = rule(move(path="B2 I2"), {"at": "A1:C3"})
    assert (ruling.reasons[0].code, ruling.facts["to"]) == ("no-room", None)


@pytest.mark.parametrize(
    ("terrain", "reasons", "at"),
    [
        ({"walls": "C1:C3|D1:D3"}, ["no-route", "blocked"], "C2|D2"),
        ({"hindering": "C1:C3"}, ["no-route", "must-stop"], "C2"),
        ({"levels": {"2": "D1:I3"}}, ["no-route", "level"], "D2"),
        ({"blocking": "F2"}, ["no-room"], "F2"),
    ],
)
def test_with_no_path_an_illegal_move_still_says_why_and_where(terrain, reasons, at):
    ruling = rule(move(to="F2"), **terrain)
    assert codes(ruling.reasons) == reasons
    assert at in ruling.reasons[-1].at


def test_every_broken_rule_is_given():
    ruling = rule(move(path="A2 F2"), {"speed": 3}, {"at": "F2"}, hindering="B2")
    assert set(codes(ruling.reasons)) == {"must-stop", "too-far", "blocked", "occupied"}
    assert ruling.facts["stop"] == ["B2"]


def test_no_speed_is_invented():
    ruling = rule(move(to="I2"), {"speed": None})
    assert (ruling.verdict, codes(ruling.notes), ruling.facts["speed"]) == (
        "legal",
        ["no-speed"],
        None,
    )


@pytest.mark.parametrize(
    ("me", "foe", "rules", "roll"),
    [
        ({}, {}, 2019, "4–6"),
        ({"size": "giant"}, {}, 2019, "3–6"),
        ({"abilities": "leap-climb"}, {}, 2019, "2–6"),
        ({"abilities": "plasticity"}, {}, 2019, "2–6"),
        ({}, {"abilities": "plasticity"}, 2019, "of 6"),
        ({"abilities": "phasing"}, {"abilities": "plasticity"}, 2019, "no roll"),
        ({"size": "colossal"}, {}, 2019, "3–6"),
        ({"size": "colossal"}, {}, 2023, "no roll"),
    ],
)
def test_break_away(me, foe, rules, roll):
    ruling = rule(move(path="A2 A3"), me, {"at": "B2", **foe}, rules)
    assert roll in ruling.notes[0].text
    assert ruling.facts["break_away"] == (roll != "no roll")


@pytest.mark.parametrize(("power", "verdict"), [("flight", "illegal"), ("phasing", "legal")])
def test_plasticity_stops_all_but_automatic_break_away(power, verdict):
    assert (
        rule(
            move(path="A2 H2"), {"abilities": power}, {"at": "D1", "abilities": "plasticity"}
        ).verdict
        == verdict
    )


def test_destroyed_terrain_becomes_debris_for_the_next_panel():
    board = {
        "rules": 2019,
        "map": {"size": "7x1", "blocking": "C1", "walls": "E1|F1"},
        "figures": [{"name": "Me", "at": "A1", "speed": 8, "abilities": "move:destroy-blocking"}],
        "panels": [move(figure="Me", to="G1"), move(figure="Me", path="G1 D1", after=True)],
    }
    through, back = clixdraw.rule(board)
    assert through.facts["destroyed"] == ["C1", "E1|F1"]
    assert (codes(back.reasons), back.facts["stop"]) == (["must-stop"], ["F1"])


@pytest.mark.parametrize(("rules", "verdict"), [(2021, "illegal"), (2023, "legal")])
def test_only_in_2023_may_a_move_end_on_what_it_destroys(rules, verdict):
    me = {"abilities": "move:destroy-blocking"}
    assert rule(move(to="C2"), me, rules=rules, blocking="C2").verdict == verdict
    assert ("C2" in rule({"ask": "reach"}, me, rules=rules, blocking="C2").facts["squares"]) == (
        rules == 2023
    )


@pytest.mark.parametrize(
    ("terrain", "cited"),
    [
        ({"windows": "B2|C2"}, "HC-MOVE-13"),
        ({"obscuring": "C2"}, "HC-MOVE-8"),
    ],
)
def test_a_verdict_that_rests_on_an_unverified_rule_says_so(terrain, cited):
    assert [note.rule for note in rule(move(path="A2 E2"), **terrain).notes] == [cited]
    assert rule(move(path="A2 A1"), **terrain).notes == ()


STICKY = {"abilities": "plasticity"}


@pytest.mark.parametrize(
    ("power", "me", "foe", "old", "new"),
    [
        ("move", {"abilities": "flight"}, STICKY, 6, 6),
        ("move", {"abilities": "hypersonic"}, {}, 2, 4),
        ("move", {"abilities": "hypersonic"}, STICKY, 4, 4),
        ("move", STICKY, STICKY, 4, 2),
        ("move", {"size": "giant"}, STICKY, 5, 6),
        ("move", {"abilities": "vehicle"}, STICKY, 6, None),
        ("leap-climb", {}, STICKY, 4, 4),
        ("sidestep", {"abilities": "leap-climb"}, {}, 4, 4),
        ("sidestep", {"abilities": "phasing"}, STICKY, 6, 4),
        ("phasing", {}, STICKY, None, None),
    ],
)
def test_the_roll_to_break_away_in_each_edition(power, me, foe, old, new):
    question = {"ask": power, "to": "A3"}
    rulings = (rule(question, me, {"at": "B2", **foe}, year) for year in (2017, 2019, 2021, 2023))
    assert [ruling.facts["roll"] for ruling in rulings] == [old, old, new, new]


def test_after_leaving_plasticity_a_flier_goes_on_but_not_through_it():
    def flies(path):
        return codes(rule(move(path=path), {"abilities": "flight"}, {"at": "B2", **STICKY}).reasons)

    assert (flies("A2 B1 E1"), flies("A2 E2")) == ([], ["blocked"])


def test_a_stop_names_its_cause_once_and_is_ringed_where_it_happens():
    ruling = rule(move(path="A2 G2"), {"abilities": "flight"}, {"at": "D2", **STICKY})
    (reason,) = ruling.reasons
    assert (reason.code, reason.at, ruling.text.count("Plasticity")) == ("must-stop", ("C2",), 1)


@pytest.mark.parametrize(
    ("me", "foe", "rules", "terrain", "why"),
    [
        ({"abilities": "flight"}, None, 2019, {"hindering": "C2"}, "Flight ignores hindering"),
        ({"abilities": "swim"}, None, 2019, {"water": "C2"}, "Swim ignores water on C2"),
        ({}, None, 2023, {"hindering": "C2"}, "From 2021, hindering terrain on C2 does nothing"),
        ({}, None, 2019, {"hindering": "A2:C2"}, "entered from terrain that hinders"),
        (
            {"size": "giant"},
            None,
            2023,
            {"walls": "B2|C2"},
            "Its giant size takes it over the wall",
        ),
        ({}, None, 2023, {"doors": "B2|C2"}, "bars lines of fire, but not moves"),
        ({}, None, 2019, {"levels": {"2": "C2:E2"}, "stairs": "B2|C2"}, "by the stairs"),
        ({}, {"at": "C1"}, 2023, {"levels": {"2": "C1"}}, "Foe is on another level"),
        ({}, {"at": "C1"}, 2023, {"walls": "B1:D1|B2:D2"}, "Foe causes no stop, being parted"),
        ({}, {"at": "B1"}, 2023, {}, "Having broken away, it need not stop"),
        ({}, {"at": "C2", "team": "blue"}, 2023, {}, "pass through Foe, on its own team"),
        ({"abilities": "flight"}, {"at": "C1", **STICKY}, 2023, {}, "Plasticity stops nobody"),
        ({"size": "giant"}, {"at": "C1", **STICKY}, 2019, {}, "does not hold a larger figure"),
        ({"abilities": "flight"}, None, 2023, {"blocking": "C2", "indoor": True}, "only outdoors"),
        ({"abilities": "flight, earthbound"}, None, 2023, {"blocking": "C2"}, "Earthbound takes"),
    ],
)
def test_the_ruling_says_why_a_thing_that_seems_to_matter_does_not(me, foe, rules, terrain, why):
    assert why in rule(move(path="A2 E2"), me, foe, rules, **terrain).text


def test_a_path_over_special_terrain_says_that_its_text_is_not_applied():
    assert codes(rule(move(path="A2 E2"), special="C2").notes) == ["special"]
    assert rule(move(path="A2 E2"), special="C1").notes == ()


@pytest.mark.parametrize(("rules", "disputed"), [(2021, True), (2023, False)])
def test_a_detour_pays_for_a_swing_and_only_the_older_rules_dispute_it(rules, disputed):
    ruling = rule(move(path="B2 B3 D3 D2", to="D2:E2"), {"at": "A2:B2"}, rules=rules)
    assert (ruling.verdict, ruling.facts["disputed"]) == ("legal", disputed)
    assert codes(ruling.notes) == (["disputed"] if disputed else [])


@pytest.mark.parametrize(("rules", "verdict"), [(2021, "illegal"), (2023, "legal")])
def test_in_2023_a_flier_may_end_on_two_levels(rules, verdict):
    flier = {"at": "A2:B2", "abilities": "flight"}
    assert rule(move(to="D2:E2"), flier, rules=rules, levels={"2": "E2"}).verdict == verdict


@pytest.mark.parametrize(("end", "destroyed"), [("C1:D1", "C1"), ("D1:D2", "D2")])
def test_a_big_base_destroys_the_side_of_a_corner_that_it_needs(end, destroyed):
    smasher = {"at": "A2:B2", "abilities": "move:destroy-blocking"}
    ruling = rule(move(path="B2 B3 C2 D1", to=end), smasher, rules=2023, blocking="C1 D2")
    assert (ruling.verdict, ruling.facts["destroyed"]) == ("legal", [destroyed])


def test_a_marker_is_destroyed_whole_so_that_a_base_may_end_on_it():
    smasher = {"at": "A1:B2", "speed": 2, "abilities": "move:destroy-blocking"}
    truck = [{"name": "Truck", "kind": "blocking", "at": "C1:D2"}]
    assert rule(move(to="C1:D2"), smasher, rules=2023, pieces=truck).verdict == "legal"
    assert rule(move(to="C1:D2"), smasher, rules=2023, blocking="C1:D2").verdict == "illegal"


def test_a_path_that_returns_to_its_stop_names_the_step_that_it_cannot_take():
    text = rule(move(path="A2 B2 C2 B2"), hindering="B2").text
    assert text.endswith("so it cannot go on to C2.")
