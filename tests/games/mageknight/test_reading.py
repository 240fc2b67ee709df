"""Boards as people type them, and what they are told when one cannot be read."""

import pytest
from pytest import approx

import clixdraw
from tests.games.mageknight.boards import D, board, enemy, figure, rect, row, touching
from tests.support import ask, faults

SCOUT = figure("Scout", [10, 10], speed=8)


def standing(*figures):
    position = clixdraw.load(board(*figures)).panels[0].position
    return {each.name: (*each.dot, each.heading) for each in position.placed}


def test_places_and_facings_are_looked_up_in_any_order():
    placed = standing(
        figure("C", touching("b", "N"), facing="A"),
        figure("B", touching("A", 90)),
        figure("A", "5, 5"),
    )
    assert placed["C"] == approx((5 + D, 5 + D, 225))


def test_touching_clears_the_whole_of_a_double_base():
    placed = standing(
        figure("Rider", [10, 10], mounted=True, facing="Orc"),
        enemy("Orc", touching("Rider", "east")),
        enemy("Wolf", touching("Rider", "west"), mounted=True, facing="west"),
    )
    assert placed["Rider"][2] == 90
    assert placed["Wolf"] == approx((10 - 3 * D, 10, 270))


@pytest.mark.parametrize(
    "path",
    [[[10, 10], [10, 13], [14, 13]], "10,13 14,13", "(10, 13) -> (14, 13)", ["10,13", [14, "13"]]],
)
def test_ways_to_write_a_path(path):
    assert ask(board(SCOUT), ask="move", figure="Scout", path=path).facts["length"] == 7


def test_the_base_size_is_a_setting():
    position = board(SCOUT, enemy("Orc", [11.5, 10]), base=1.5)
    ruling = ask(position, ask="adjacent", figure="Orc", target="Scout")
    assert ruling.verdict == "yes"
    assert "MK-BASE-1" not in [note.rule for note in ruling.notes]


@pytest.mark.parametrize("key", ["clear", "shallow_water"])
def test_a_panel_can_wipe_or_replace_terrain(key):
    position = board(SCOUT, blocking=rect(12, 0, 13, 36))
    ruling = ask(position, map={key: rect(11, 9, 14, 11)}, ask="move", figure="Scout", to=[16, 10])
    assert ruling.facts["length"] > 0 and "no-route" not in [r.code for r in ruling.reasons]


def test_a_faction_that_is_nearly_a_known_one_gets_a_warning():
    (warning,) = clixdraw.load(board(*row("Atlantis Gild"))).warnings
    assert 'Did you mean "atlantis guild"?' in warning.message


@pytest.mark.parametrize(
    ("position", "message"),
    [
        (board(figure("A", "B2")), 'figures[0].at: "A": "B2" is not a point'),
        (board(figure("A", [1, 2, 3])), "is not a point"),
        (board(figure("A", [True, 2])), "expected a number"),
        (board(figure("A", [40, 2])), "off the table"),
        (board(SCOUT, figure("A", [11, 10])), "overlap by 0.38 in"),
        (board(SCOUT, figure("A", touching("Scuot", "east"))), 'Did you mean "Scout"?'),
        (board(SCOUT, figure("A", {"touching": "Scout"})), "on which side of Scout"),
        (board(SCOUT, figure("A", touching("Scout", "eastt"))), 'Did you mean "east"?'),
        (
            board(figure("A", touching("B", 0)), figure("B", touching("A", 0))),
            "depend on one another",
        ),
        (board({**SCOUT, "facing": "nort"}), 'Did you mean "north"?'),
        (board({**SCOUT, "facing": [1]}), "expected a number"),
        (board({**SCOUT, "factions": "AG, EL, NS"}), "3 factions are too many"),
        (board(SCOUT, blocking=rect(9, 9, 12, 12)), "in blocking terrain"),
        (board(hindering=[[0, 0], [2, 2], [2, 0], [0, 2]]), "crosses itself"),
        (board(hindering=[[1, 1, 4, 4]]), "is not a shape"),
        (board(hindering=[{"circle": [50, 50, 1]}]), "off the table"),
        (board(hindering=rect(1, 1, 2, 2) * 126), "the limit is 500"),
        (board(size="121x36"), "from 1 to 120"),
        (board(*({"name": f"F{n}"} for n in range(101))), "the limit is 100"),
    ],
)
def test_a_faulty_position_is_refused(position, message):
    assert all(part in faults(position) for part in message.split(": "))


@pytest.mark.parametrize(
    ("panel", "message"),
    [
        ({"ask": "move", "figure": "A"}, 'needs "to", "path" or both'),
        ({"ask": "move", "figure": "A", "to": [1, 1], "path": [2, 2]}, "Make them agree"),
        ({"ask": "move", "figure": "A", "to": {"touching": "Z"}}, 'no figure is named "Z"'),
        ({"ask": "reach", "figure": "A"}, 'reach needs a "speed"'),
        ({"ask": "adjacent", "figure": "A", "target": [1, 1]}, "names no figure"),
        ({"ask": "line", "figure": "A", "target": "A"}, "its own target"),
        ({"ask": "formation", "kind": "close", "members": "A, B"}, 'needs a "target"'),
        ({"ask": "formation", "kind": "move", "members": "A, a"}, "listed twice"),
        ({"ask": "formation", "kind": "move", "members": []}, "from 1 to 30"),
        ({"ask": "formation", "kind": "move", "members": "A", "to": {"B": [1, 1]}}, "not among"),
    ],
)
def test_a_faulty_question_is_refused(panel, message):
    assert message in faults({**board(*row("AG", "AG")), "panels": [panel]})
