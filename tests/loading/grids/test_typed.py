"""Grids as people type them."""

import json
import random
import re
from pathlib import Path

import pytest

import clixdraw
from clixdraw.geometry.square import SquareGrid
from clixdraw.loading.importing import import_post
from clixdraw.parsing.notation import GridNotation
from tests.support import DATA

_, *PARTS = re.split(
    r"(?m)^=== (.*?) (\{.*)\n", Path(__file__).with_name("posts.txt").read_text("utf-8")
)
POSTS = {
    **{
        path.stem: (path.read_text("utf-8"), path.with_suffix(".json").read_text("utf-8"))
        for path in sorted((DATA / "grids").glob("*.txt"))
    },
    **dict(zip(PARTS[::3], zip(PARTS[2::3], PARTS[1::3], strict=True), strict=True)),
}
NOTATION = GridNotation(SquareGrid(99, 99))


def position(board):
    """In the form of the expected ones."""
    map = dict(board["map"])
    found = {"blue": [], "red": [], **map.pop("markers", {})}
    if "levels" in map:
        map["levels"] = map["levels"]["2"]
    for figure in board.get("figures", ()):
        found[figure["team"]].append(figure["at"])
    return {**map, **found}


def comparable(position):
    def places(value):
        return (
            sorted(value)
            if isinstance(value, list)
            else list(map(set, NOTATION.places_and_edges(value)))
        )

    return {key: value if key == "size" else places(value) for key, value in position.items()}


def warnings(text):
    return [str(warning) for warning in import_post(text, "post").warnings]


def refusal(text):
    with pytest.raises(clixdraw.BoardError) as error:
        import_post(text, "post")
    return str(error.value)


@pytest.mark.parametrize("name", POSTS)
def test_a_post_imports_as_the_position_that_it_means(name):
    text, expected = POSTS[name]
    board = import_post(text, "post").board
    assert comparable(position(board)) == comparable(json.loads(expected))
    assert clixdraw.rule(board)[0].rules == board["rules"] == "2023"


def test_figures_are_named_from_the_legend_and_namesakes_numbered():
    text = (
        "V V E E\nV V D B2\n"
        "V = my 2x2 van (speed 8, range 0)\nE = Enemy\nD is the opponent's Dr. Doom, who flies"
    )
    assert import_post(text, "post").board["figures"] == [
        {"name": "Van", "team": "blue", "at": "A1:B2", "speed": 8, "range": 0},
        {"name": "Enemy 1", "team": "red", "at": "C1"},
        {"name": "Enemy 2", "team": "red", "at": "D1"},
        {"name": "Dr. Doom", "team": "red", "at": "C2"},
        {"name": "Figure B2", "team": "blue", "at": "D2"},
    ]


def test_levels_stairs_doors_and_a_destination():
    text = (
        "A s R T\n*|. . .\n"
        "A = me\ns = stairs\nR = roof\nT = level 3\n| = door\n* = where I want to be"
    )
    board = import_post(text, "post").board
    assert board["map"] == {
        "size": "4x2",
        "levels": {"2": "C1", "3": "D1"},
        "doors": "A2|B2",
        "stairs": "B1|C1",
    }
    assert board["marks"] == [{"ring": "A2", "legend": "Where I want to be"}]


def test_a_post_that_explains_everything_gets_no_warning():
    assert warnings(POSTS["brackets"][0]) == warnings(POSTS["pipe-walls"][0]) == []


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("x x\nx A", 'post:1:1: "x" is in no legend, and is taken for open ground'),
        (". .\n. A", 'post:2:3: "A" is in no legend, and is taken for a blue figure'),
        (". #\n. .", 'post:1:3: "#" is in no legend, and is taken for blocking'),
        (". . .\n. .", "post:2:1: a row that is short"),
        (". A\n. .\nA = Hulk", 'post:1:3: "A" is not said to be the opponent'),
        ("A A .\nA A .\nA = my van", 'post:1:1: "A" is taken for 4 figures. If it is one, say 2x2'),
        (". A\n. .\n\nthen this one\n\nA .\n. .", "post:6:1: only the first grid"),
        ("A B C\n. . .\n. . .", "post:1:1: this line is taken for the names of the columns"),
    ],
)
def test_every_guess_is_a_warning_with_its_place(text, warning):
    assert any(told.startswith(warning) for told in warnings(text))


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("Look:\n. . .\n. @ .", 'post:3:3: there is no telling what "@"'),
        ("[A][ ]\n[ ] B ", "post:2:5: this is outside the brackets"),
        (". V V\n. V .\nV = 2x2 van", 'post:1:3: the legend gives "V" a 2x2 base'),
        (". A\n" * 2001, "post:1:1: a post may have 2,000 lines"),
        ("." * 129 + "\n..", "post:1:1: this grid is too large"),
        ("\n".join(["AB" * 10 + "."] * 20), "post:1:1: this makes 400 figures"),
    ],
    ids=lambda value: value[:12],
)
def test_what_cannot_be_read_is_refused_with_its_place(text, start):
    assert refusal(text).startswith(start)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Can my Hulk shoot?\nIt is in a bush.\nThanks",
        "Hello\nFellow",
        "Well...\n\n-----\n\n:) :)\n\nok ok ok",
        "https://example.org/a_b\n",
    ],
)
def test_prose_is_no_grid(text):
    assert "no grid was found" in refusal(text)


def test_no_damage_to_a_post_gives_a_traceback_or_a_board_that_fails_in_silence():
    rng = random.Random(1)
    for _ in range(600):
        text = list(rng.choice(list(POSTS.values()))[0])
        for _ in range(rng.randint(1, 6)):
            at = rng.randrange(len(text))
            text[at : at + rng.randint(0, 3)] = rng.choice(["", *" \n\t|[]+-=:.#1A²é\x07", "\n\n"])
        try:
            imported = import_post("".join(text), "post")
        except clixdraw.BoardError as error:
            assert error.faults[0].line
            continue
        if not any("needs mending" in warning.message for warning in imported.warnings):
            assert clixdraw.load(imported.board).panels
