"""What `post --for text` prints reads back."""

import json

import pytest

import clixdraw
from clixdraw.publishing.posts import Post, grid_report
from clixdraw.record import field_names
from tests.support import FIXTURES, import_post

SQUARE_GAMES = ("heroclix", "warcrow")
ON_SQUARES = [
    path
    for path in FIXTURES
    if json.loads(path.read_bytes()).get("game", "heroclix") in SQUARE_GAMES
]
EVERYTHING = {
    "rules": 2021,
    "title": "All of it (and more), with a title that is so long that it takes two lines",
    "map": {
        "size": "28x4",
        "blocking": "A1",
        "hindering": "B1:C2",
        "water": "D1",
        "obscuring": "E1",
        "special": "F1",
        "indoor": "G1:H2",
        "levels": {"0": "I1", "2": "J1:K2", "3": "AB4"},
        "walls": "A3|B3 A3:B3|A4:B4",
        "doors": "C3|D3",
        "windows": "E3|E4",
        "stairs": "J2|J3",
        "markers": {"barrier": "L1", "smoke": "M1 B1", "debris": "N1", "object": "O1 P4"},
    },
    "figures": [
        {"name": "Hulk, the Great", "team": "green", "at": "B2:C3", "size": "giant", "tokens": 2},
        {"name": "Zoë", "team": "red", "at": "AB4"},
        {"name": "Zed", "at": "J1"},
    ],
}


def read_back(board, panel=None):
    imported = import_post(Post.of(board, panel).plain())
    return clixdraw.load(imported.board), imported.warnings


def standing(position):
    return {
        ("bystander" if getattr(figure, "is_bystander", False) else figure.name, str(figure.at))
        for figure in position.placed
    }


def test_every_kind_of_terrain_and_figure_reads_back():
    board = clixdraw.load({**EVERYTHING, "view": "full"})
    again, warnings = read_back(board)
    was, now = board.panels[0].position, again.panels[0].position
    for part in field_names(type(was.map)):
        assert getattr(now.map, part) == getattr(was.map, part), part
    assert (now.figures, now.edition) == (was.figures, was.edition)
    assert (again.title, warnings) == (board.title, ())


def test_a_cropped_grid_keeps_the_maps_size_and_every_figure_and_says_what_it_lacks():
    figures = {"Near": "B2", "Far": "P24"}
    board = clixdraw.load({"figures": figures, "ask": "move", "figure": "Near", "to": "C2"})
    again, (warning,) = read_back(board)
    was, now = board.panels[0].position, again.panels[0].position
    assert (now.map.surface, standing(now)) == (was.map.surface, standing(was))
    assert "only part of its map" in warning.message


def test_a_grid_that_its_author_cropped_tells_of_no_figure_outside_it():
    again, _ = read_back(clixdraw.load({"figures": {"Near": "B2", "Far": "P24"}, "view": "A1:D4"}))
    assert [figure.name for figure in again.panels[0].position.figures] == ["Near"]


@pytest.mark.parametrize("path", ON_SQUARES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_an_examples_grid_reads_back_under_its_answer(path):
    keys = json.loads(path.read_bytes())
    first = {**next(iter(keys.get("panels", [])), {}), "view": "full"}
    board = clixdraw.load({"from": str(path), "panels": [first]}, root=path.parents[1])
    panel = board.panels[0]
    drawn = board.game.asks[panel.ask].illustrate(panel.finding).position if panel.ask else None
    was, now = drawn or panel.position, read_back(board)[0].panels[0].position
    assert standing(now) >= standing(was)
    if board.game.name == "warcrow":  # the rim of its tiles reads as a wall
        assert now.map.edges.items() >= was.map.edges.items()
        assert now.map.obstacles == was.map.obstacles - was.map.surface.gaps
    elif not was.map.pieces:
        assert now.map.edges == was.map.edges
        assert (now.map.terrain, now.map.stairs) == (was.map.terrain, was.map.stairs)
        assert all(now.map.level(at) == was.map.level(at) for at in was.map.surface.cells)


def test_a_sign_that_a_reply_moved_or_added_is_pointed_out():
    board = clixdraw.load({"map": {"size": "3x2"}, "figures": {"Ace": "A1"}})
    lines = grid_report(board).splitlines()
    row = next(number for number, line in enumerate(lines) if line.startswith("2 |"))
    sign = next(line for line in lines if "Ace" in line).split()[0]
    lines[row] = f"2 |{sign:<3} Z      |"
    told = [warning.message for warning in import_post("\n".join(lines)).warnings]
    assert told == [
        f'the legend puts "{sign}" elsewhere, and is followed',
        '"Z" is not in the grid\'s legend, and is left out',
    ]
