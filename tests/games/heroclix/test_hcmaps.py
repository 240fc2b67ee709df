import json

import pytest

import clixdraw
from clixdraw.games.heroclix.hcmaps import import_hcmaps
from tests.support import ask, faults, save


def hcmap(tiles=None, width=4, height=4, **keys):
    rows = [{"tiles": [(tiles or {}).get((x, y), {}) for x in range(width)]} for y in range(height)]
    return {
        "name": "Yard",
        "type": "outdoor",
        "width": width,
        "height": height,
        "rows": rows,
        **keys,
    }


def imported(file):
    return import_hcmaps(json.dumps(file).encode())


def line(x0, y0, x1, y1, **keys):
    return {"x0": x0, "y0": y0, "x1": x1, "y1": y1, **keys}


def test_rectangles_and_runs_are_merged():
    tiles = {(x, y): {"terrain": "water", "elevation": 2} for x in (1, 2) for y in (1, 2)}
    walls = [line(1, 3, 1, 0), line(1, 3, 1, 4), line(2, 1, 4, 1, type="glass2"), line(0, 0, 4, 0)]
    result = imported(hcmap(tiles, walls=walls, ramps=[line(3, 2, 2, 2)]))
    assert result.warnings == []
    assert result.map == {
        "size": "4x4",
        "water": "B2:C3",
        "levels": {"2": "B2:C3"},
        "walls": "A1:A4|B1:B4",
        "windows": "C1:D1|C2:D2",
        "stairs": "C3|D3",
    }


def test_defaults_apply_to_tiles_and_walls_that_give_none():
    defaults = {"defaultTerrain": "water", "defaultElevation": 2, "defaultType": "indoor"}
    own = {"terrain": "clear", "elevation": 1, "type": "outdoor"}
    file = hcmap(
        {(0, 0): own},
        2,
        1,
        type="indoorOutdoor",
        defaultWallType="door",
        walls=[line(1, 0, 1, 1)],
        **defaults,
    )
    assert imported(file).map == {
        "size": "2x1",
        "indoor": "B1",
        "water": "B1",
        "levels": {"2": "B1"},
        "doors": "A1|B1",
    }


@pytest.mark.parametrize(
    ("squares", "starts"),
    [
        ([(2, 0), (1, 4), (3, 4)], {"blue": "B5 D5", "red": "C1"}),
        (
            [(2, 0), (2, 4), (0, 2), (4, 2)],
            {"blue": "C5", "red": "C1", "green": "A3", "yellow": "E3"},
        ),
        (
            [(0, 0), (4, 0), (0, 4), (4, 4)],
            {"blue": "A5", "red": "E1", "green": "A1", "yellow": "E5"},
        ),
    ],
)
def test_starting_areas_are_named_by_their_edges(squares, starts):
    file = hcmap({square: {"isStartingZone": True} for square in squares}, 5, 5)
    assert imported(file).map["starts"] == starts


@pytest.mark.parametrize(
    ("file", "word"),
    [
        (hcmap({(0, 0): {"elevation": "2"}}), "read as a number"),
        (hcmap({(0, 0): {"terrain": "lava"}}), "lava"),
        (hcmap(ramps=[line(0, 0, 2, 2)]), "ramp"),
        (hcmap(name=None), "no name"),
        ({**hcmap(), "height": 5}, "disagree"),
        (hcmap(type="outdoors"), "outdoors"),
        (hcmap(walls=[line(1, 0, 1, 1, type="forceField")]), "forceField"),
    ],
)
def test_each_known_fault_is_a_warning(file, word, tmp_path):
    save(tmp_path / "yard.json", file)
    (warning,) = clixdraw.load(save(tmp_path / "b.clix.json", {"map": "yard.json"})).warnings
    assert word in str(warning)


def test_a_board_rules_on_the_file_as_it_is(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(tmp_path / "yard.json", hcmap(walls=[line(2, 0, 2, 4)]))
    board = {"map": "yard.json", "figures": [{"name": "Me", "at": "A1"}]}
    assert ask(board, ask="line", figure="Me", target="D1").verdict == "blocked"
    save(tmp_path / "yard.json", hcmap(walls=[{"x0": 1}]))
    assert "damaged" in faults(board)


@pytest.mark.parametrize(
    ("walls", "words"),
    [
        ([{"x0": 0, "y0": 1, "x1": 1, "y1": 1}] * 100_000, "100,000 walls; the limit is 20,000"),
        ([{"x0": 0, "y0": 1, "x1": 100, "y1": 1}] * 501, "limit of 50,000 squares"),
        ([[]] * 600_000, "values; the limit is 1,000,000"),
    ],
    ids=["many", "long", "tiny values"],
)
def test_a_map_past_a_limit_is_refused(walls, words):
    file = {"rows": [{"tiles": [{}] * 100}] * 2, "walls": walls}
    with pytest.raises(ValueError, match=words):
        import_hcmaps(json.dumps(file).encode())
