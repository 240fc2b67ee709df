"""Pulse Wave, Energy Explosion, Quake, Poison and Force Blast (HP-BLAST-1 to HP-BLAST-10)."""

import pytest

import clixdraw
from tests.games.heroclix.boards import ask_me, board, figure
from tests.support import codes, faults, words

HOLDER = {"role": "villain", "hostage": True}
WAVE = {"Me": figure("E5", range=6), "Pal": "F5", "Foe": "H5", "Foe 2": "I5"}


def then(position, first, second):
    """The ruling on a second question, after a first."""
    panels = [{"figure": "Me", **first}, {"after": True, **second}]
    return clixdraw.rule({**position, "panels": panels})[1]


@pytest.mark.parametrize(
    ("rules", "radius", "hit"),
    [(2019, 3, ["Pal", "Foe"]), (2021, 3, ["Pal", "Foe"]), (2023, 4, ["Pal", "Foe", "Foe 2"])],
)
def test_pulse_wave_passes_figures_and_hits_both_sides(rules, radius, hit):
    ruling = ask_me(board(WAVE, rules), "pulse-wave")
    assert (ruling.verdict, ruling.facts) == (
        "legal",
        {"hit": hit, "silenced": hit, "range": radius},
    )


def test_pulse_wave_silences_those_that_it_cannot_see_but_needs_an_opponent_to_hit():
    ruling = ask_me(board(WAVE, walls="G5|H5"), "PW")
    assert (codes(ruling.reasons), ruling.facts["hit"]) == (["target"], ["Pal"])
    assert ruling.facts["silenced"] == ["Pal", "Foe", "Foe 2"]
    spared = (
        "Foe and Foe 2 are spared: the lines to them are blocked by the wall between G5 and H5."
    )
    assert spared in ruling.text


@pytest.mark.parametrize(
    ("rules", "printed", "modifier", "radius"),
    [(2019, 7, 0, 4), (2019, 7, 1, 5), (2021, None, 0, 0), (2023, 10, 0, 4), (2023, None, -5, 1)],
)
def test_the_radius_of_pulse_wave_is_halved_or_set_and_then_modified(
    rules, printed, modifier, radius
):
    me = figure("A1", range=printed, modifiers={"range": modifier})
    assert ask_me(board({"Me": me}, rules), "pulse-wave").facts["range"] == radius


def test_pulse_wave_switches_off_stealth_and_swim_but_not_great_size():
    figures = {
        "Me": figure("A1", modifiers={"range": 2}),
        "Foe": figure("A4", "stealth"),
        "Foe 2": figure("G1", "swim"),
        "Foe 3": figure("D4", size="giant"),
        "Foe 4": "E5",
    }
    position = board(figures, hindering="A4", water="G1", blocking="C3")
    assert ask_me(position, "pulse-wave").facts["hit"] == ["Foe", "Foe 2", "Foe 3"]


def test_pulse_wave_shoots_through_one_piece_for_the_nearest_hidden_opponent():
    figures = {"Me": figure("E5", "target:destroy-blocking"), "Foe": "A5", "Foe 2": "H5"}
    position = board(figures, blocking="C5 G5")
    assert ask_me(position, "pulse-wave").facts["hit"] == ["Foe 2"]
    back = {"ask": "line", "figure": "Foe 2", "target": "Me"}
    assert then(position, {"ask": "pulse-wave"}, back).verdict == "hindered"


@pytest.mark.parametrize(
    ("abilities", "reasons"),
    [([], []), (["earthbound"], ["engaged"]), (["battle-fury"], ["ability"])],
)
def test_pulse_wave_beside_an_opponent(abilities, reasons):
    position = board({"Me": figure("A1", *abilities), "Foe": "B1"})
    assert codes(ask_me(position, "pulse-wave").reasons) == reasons


def test_a_holder_and_a_bystander_are_safe_from_pulse_wave_and_splash():
    figures = {"Me": "A1", "Foe": "D1", "Foe 2": figure("D2", **HOLDER)}
    position = board(figures | {"Bob": figure("E2", role="bystander")})
    assert ask_me(position, "pulse-wave").facts == {"hit": ["Foe"], "silenced": ["Foe"], "range": 4}
    assert ask_me(position, "EE", target="Foe").facts == {"hit": ["Foe"], "splashed": []}
    assert codes(ask_me(position, "EE", target="Foe 2").reasons) == ["hostage"]
    blast = ask_me(position, "force-blast", target="Foe 2")
    assert (blast.verdict, blast.facts["to"]) == ("legal", ["D2"])


def test_energy_explosion_spreads_round_a_corner_but_not_through_a_wall_or_farther():
    figures = {"Me": figure("A1", range=4), "Foe": "E1", "Pal": "F2", "Foe 2": "F1", "Foe 3": "G1"}
    ruling = ask_me(board(figures, walls="E1|F1"), "energy-explosion", target="Foe")
    assert (ruling.verdict, ruling.facts) == ("legal", {"hit": ["Foe", "Pal"], "splashed": ["Pal"]})
    assert "Foe 2 is spared: a wall parts E1 from F1." in ruling.text


@pytest.mark.parametrize("rules", [2021, 2023])
def test_splash_ignores_stealth_and_swim(rules):
    figures = {
        "Me": "A1",
        "Foe": "E1",
        "Foe 2": figure("E2", "stealth"),
        "Foe 3": figure("F1", "swim"),
    }
    position = board(figures, rules, hindering="E2", water="F1")
    ruling = ask_me(position, "energy-explosion", target="Foe")
    assert ruling.facts["splashed"] == ["Foe 2", "Foe 3"]


def test_two_explosions_hit_each_figure_once_and_never_the_attacker():
    me = figure("C2", "target:adjacent", targets=2)
    position = board({"Me": me, "Foe": "D1", "Foe 2": "D2", "Foe 3": "E2"})
    ruling = ask_me(position, "energy-explosion", target=["Foe", "Foe 2"])
    assert ruling.facts == {"hit": ["Foe", "Foe 2", "Foe 3"], "splashed": ["Foe 3"]}


def test_energy_explosion_is_not_aimed_at_a_friend():
    position = board({"Me": "A1", "Pal": "D1", "Foe": "E1"})
    assert codes(ask_me(position, "energy-explosion", target="Pal").reasons) == ["target"]


@pytest.mark.parametrize(
    ("rules", "destroyed", "knocked"),
    [
        (2019, [], {"Foe": ["A1"]}),
        (2021, [], {"Foe": ["A1"]}),
        (2023, ["C3|D3", "D3|E3"], {"Foe": ["A1"], "Foe 2": ["G3"]}),
    ],
)
def test_quake_first_destroys_the_walls_round_its_nine_squares_in_2023(rules, destroyed, knocked):
    position = board({"Me": "C3", "Foe": "B2", "Foe 2": "D3"}, rules, walls="C3|D3 D3|E3 E3|E4")
    facts = ask_me(position, "quake").facts
    assert facts == {"hit": list(knocked), "destroyed": destroyed, "knocked": knocked}


def test_quake_takes_whole_markers_on_any_level_and_leaves_smoke_water_and_debris():
    pieces = [{"name": "Bus", "kind": "blocking", "at": "D4:F4"}]
    pieces += [{"name": "Pool", "kind": "water", "at": "B3"}]
    markers = {"object": "C3", "smoke": "B4", "debris": "C4"}
    terrain = {"blocking": "D2", "levels": {"2": "D2"}, "hindering": "C2"}
    position = board({"Me": "C3", "Foe": "B2"}, pieces=pieces, markers=markers, **terrain)
    assert set(ask_me(position, "quake").facts["destroyed"]) == {"C3", "D2", "D4", "E4", "F4"}


def test_a_quake_with_nobody_to_hit_needs_something_to_destroy():
    assert ask_me(board({"Me": "C3"}, walls="C3|D3"), "quake").verdict == "legal"
    assert ask_me(board({"Me": "C3"}), "quake").verdict == "illegal"
    assert ask_me(board({"Me": "C3"}, 2021, walls="C3|D3"), "quake").verdict == "illegal"


def test_an_illegal_quake_destroys_nothing():
    position = board({"Me": figure("C3", tokens=2), "Pal": "D3"}, walls="C3|D3")
    assert ask_me(position, "quake").verdict == "illegal"
    assert (
        then(
            position, {"ask": "quake"}, {"ask": "adjacent", "figure": "Me", "target": "Pal"}
        ).verdict
        == "no"
    )


@pytest.mark.parametrize(("rules", "ends"), [(2019, ["E1", "D1"]), (2023, ["F1", "E1"])])
def test_a_giants_quake_knocks_the_farthest_back_first(rules, ends):
    position = board({"Me": figure("A1", size="giant"), "Foe": "B1", "Foe 2": "C1"}, rules)
    assert ask_me(position, "quake").facts["knocked"] == {"Foe 2": ends[:1], "Foe": ends[1:]}
    assert ask_me(position, "poison").facts["hit"] == ["Foe"]
    after = then(position, {"ask": "quake"}, {"ask": "line", "figure": "Me", "target": "Foe"})
    assert after.facts["to"] == ends[1:]


@pytest.mark.parametrize("power", ["quake", "poison"])
def test_quake_and_poison_leave_out_friends_and_those_across_a_stair(power):
    figures = {"Me": "B2", "Pal": "B1", "Foe": "C2"}
    ruling = ask_me(board(figures, levels={"2": "C1:D3"}, stairs="B2|C2"), power)
    assert (codes(ruling.reasons), ruling.facts["hit"]) == (["target"], [])


@pytest.mark.parametrize(
    ("rules", "at", "reasons", "to"),
    [
        (2019, "B1", [], "D1"),
        (2019, "C1", ["not-adjacent"], "C1"),
        (2021, "G1", [], "J1"),
        (2021, "H1", ["out-of-range"], "H1"),
        (2023, "E1", [], "H1"),
        (2023, "F1", ["out-of-range"], "F1"),
    ],
)
def test_force_blast_in_each_edition(rules, at, reasons, to):
    position = board({"Me": "A1", "Foe": at}, rules)
    ruling = ask_me(position, "force-blast", target="Foe", squares=2)
    assert (codes(ruling.reasons), ruling.facts["to"]) == (reasons, [to])


@pytest.mark.parametrize(
    ("others", "terrain", "to", "damage"),
    [({}, {}, "G5", 0), ({}, {"blocking": "F4"}, "E3", 1), ({"Pal": "F4"}, {}, "E3", 0)],
)
def test_force_blast_off_a_direct_line(others, terrain, to, damage):
    position = board({"Me": "A1", "Foe": "D2", **others}, **terrain)
    assert ask_me(position, "force-blast", target="Foe").facts == {"to": [to], "damage": damage}


def test_force_blast_off_a_roof_on_the_third_square():
    position = board({"Me": "A1", "Foe": "B1"}, levels={"2": "A1:D1"})
    assert ask_me(position, "force-blast", target="Foe").facts == {"to": ["E1"], "damage": 1}


@pytest.mark.parametrize(
    ("panel", "message"),
    [
        ({"ask": "force-blast", "target": "Foe"}, "ask: under the 2019 rules, Force Blast pushes"),
        ({"ask": "force-blast", "target": "Foe", "squares": 7}, "panels[0].squares"),
        ({"ask": "force-blast", "target": "C3", "squares": 2}, "target: no figure is on C3"),
        ({"ask": "energy-explosion", "target": "C3"}, "target: no figure is on C3"),
        ({"ask": "energy-explosion", "target": ["Foe", "B1"]}, "target: Foe is a target twice"),
        ({"ask": "energy-explosion", "target": []}, "target: this names nothing"),
        ({"ask": "energy-explosion", "target": "Me"}, "target: Me cannot be its own target"),
        ({"ask": "quake", "target": "Foe"}, '"target" is not a key here'),
    ],
)
def test_faults_are_located(panel, message):
    position = board({"Me": "A1", "Foe": "B1"}, 2019)
    assert message in faults({**position, "panels": [{"figure": "Me", **panel}]})


def test_the_picture_tells_who_is_hit_and_who_is_spared_and_a_quiz_does_not():
    position = board(WAVE, walls="H5|I5") | {"panels": [{"ask": "pulse-wave", "figure": "Me"}]}
    answer, quiz = (words(clixdraw.render(position, quiz=quiz)) for quiz in (False, True))
    for sign in ("Hit", "no line", "powers are lost"):
        assert sign in answer and sign not in quiz


@pytest.mark.parametrize(
    ("rules", "squares", "warnings"), [(2023, 2, 1), (2023, 3, 0), (2019, 2, 0)]
)
def test_a_die_that_force_blast_does_not_roll_gets_a_warning(rules, squares, warnings):
    blast = {"ask": "force-blast", "figure": "Me", "target": "Foe", "squares": squares}
    loaded = clixdraw.load({**board({"Me": "A1", "Foe": "B1"}, rules), "panels": [blast]})
    assert len(loaded.warnings) == warnings
    assert all("always pushes 3 squares" in str(warning) for warning in loaded.warnings)


def test_a_quake_lists_what_it_destroys_as_one_list():
    position = board(
        {"Me": "C3", "Foe": "D3"}, blocking="B2", walls="C3|D3", markers={"barrier": "B4"}
    )
    wreckage = "blocking terrain on B2, the wall between C3 and D3 and the barrier on B4."
    assert wreckage in ask_me(position, "quake").text


def test_a_pulse_wave_in_the_open_has_one_zone():
    def legend(**map_keys):
        figures = {"Nova": {"at": "A1"}, "Foe": {"team": "red", "at": "B1"}}
        panels = [{"ask": "pulse-wave", "figure": "Nova"}]
        board = {"rules": 2023, "map": {"size": "8x1", **map_keys}, "figures": figures}
        return words(clixdraw.render({**board, "panels": panels}))

    assert "powers are lost" not in legend()
    assert "powers are lost" in legend(walls="C1|D1")
