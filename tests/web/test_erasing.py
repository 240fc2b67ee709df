"""The eraser takes one thing, the topmost."""

import pytest

import clixdraw
from tests.support import save
from tests.web.editing import after, map_after, refusal, told

BRIDGE, HIGH_BRIDGE = {"at": "B2", "level": 5}, {"at": "B2", "level": 9}


def erase(places, edges="", **keys):
    return {"do": "erase", "places": places, "edges": edges, **keys}


@pytest.mark.parametrize(
    ("game", "from_the_top"),
    [
        (
            "heroclix",
            {
                "walls": "B2|C2",
                "markers": {"smoke": "B2"},
                "pieces": [{"name": "Car", "kind": "object", "at": "B2:B3"}],
                "starts": {"red": "B2"},
                "hindering": "B2",
                "levels": {"2": "B2:B3"},
            },
        ),
        (
            "heroscape",
            {
                "glyphs": {"Astrid": "B2@5"},
                "decks": [BRIDGE],
                "water": "B2",
                "levels": {"2": "B2:B3"},
            },
        ),
        ("warcrow", {"doors": "B2|C2", "blocking": "B2", "tiles": {"Hall": "A1:F6"}}),
    ],
)
def test_each_tap_takes_one_thing(game, from_the_top):
    keys = list(from_the_top)
    for taps in range(1, len(keys)):
        left = map_after(from_the_top, *[erase("B2", "B2|C2")] * taps, game=game)
        assert left == {"size": "6x6"} | {key: from_the_top[key] for key in keys[taps:]}


def test_the_higher_of_two_bridges_goes():
    left = map_after({"decks": [HIGH_BRIDGE, BRIDGE]}, erase("B2"), game="heroscape")
    assert left["decks"] == [BRIDGE]


def test_at_a_corner_only_the_nearest_wall_goes():
    left = map_after({"walls": "A1|B1 A1|A2"}, erase("A1", "B1|B2 A1|A2 A1|B1"))
    assert left["walls"] == "A1|B1"


def test_a_drag_takes_only_the_highest_kind_that_it_meets():
    map = {"size": "6x6", "water": "A1:C1", "blocking": "D1"}
    along = erase("A1 B1 C1 D1", "A1|A2 B1|B2 C1|C2")
    assert map_after(map | {"walls": "A1:C1|A2:C2"}, along) == map
    assert map_after(map | {"markers": {"smoke": "B1:C1"}}, along) == map
    assert map_after(map, along) == {"size": "6x6"}


def test_a_wall_goes_before_the_figure_beside_it():
    board = {"map": {"water": "A1", "walls": "A1|B1"}, "figures": {"Hero": "A1"}}
    tap = erase("A1", "A1|B1", figure="Hero")
    assert after(board, tap) == board | {"map": {"water": "A1"}}
    assert after(board, tap, tap) == {"map": {"water": "A1"}}


def test_a_piece_goes_with_the_question_about_it():
    map = {"size": "6x6", "pieces": {"name": "Car", "kind": "object", "at": "B2:B3"}}
    figures = {"Hero": {"at": "A1", "abilities": "telekinesis"}}
    asked = {"ask": "telekinesis", "figure": "Hero", "target": "Car", "to": "C2:C3"}
    board, losses = told({"map": map, "figures": figures, **asked}, erase("B3"))
    assert board == {"map": {"size": "6x6"}, "figures": figures}
    assert losses == ["erasing Car also took away the question"]


def test_a_tap_on_a_table_takes_the_shape_on_top():
    hill, wood, copse = ({"circle": [3, 3, radius]} for radius in (3, 2, 1))
    map = {"elevated": [hill], "hindering": [wood, copse]}
    left = map_after(map, {"do": "erase", "points": [[3, 3]]}, game="mageknight")
    assert left == {"size": "6x6", "elevated": [hill], "hindering": [wood]}


@pytest.mark.parametrize(
    ("game", "under", "over"),
    [
        ("heroclix", {"water": "B2", "levels": {"2": "B2"}}, {"markers": {"smoke": "B2"}}),
        ("heroscape", {"water": "B2", "levels": {"2": "B2"}}, {"decks": [BRIDGE]}),
    ],
)
def test_what_lies_in_a_map_beneath_is_erased_and_the_rest_stays(tmp_path, game, under, over):
    def laid(board):
        return repr(clixdraw.load(save(tmp_path / "board.json", board)).panels[0].position.map)

    whole = {"size": "4x4", **under, **over}
    save(tmp_path / "map.json", whole)
    wanted = laid({"game": game, "map": {"size": "4x4", **under}})
    assert laid(after({"game": game, "map": "map.json"}, erase("B2"), folder=tmp_path)) == wanted
    in_a_panel = after({"game": game, "map": whole}, erase("B2", only_here=True))
    assert (in_a_panel["map"], laid(in_a_panel)) == (whole, wanted)
    bare = after(in_a_panel, erase("B2", only_here=True))
    assert "water" not in bare["panels"][0]["map"]


def test_erasing_nothing_writes_nothing(tmp_path):
    save(tmp_path / "map.json", {"size": "4x4"})
    assert after({"map": "map.json"}, erase("B2", "B2|C2"), folder=tmp_path) == {"map": "map.json"}


def test_what_a_panel_cannot_take_off_is_refused():
    board = {"map": {"starts": {"red": "B2"}}, "panels": [{}, {}]}
    assert "for every panel" in refusal(board, erase("B2", only_here=True))
