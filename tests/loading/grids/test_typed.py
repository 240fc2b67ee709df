"""Grids as people type them."""

import json
import random
import re
from pathlib import Path

import pytest

import clixdraw
from clixdraw.geometry.square import SquareGrid
from clixdraw.parsing.notation import GridNotation
from tests.support import DATA, import_post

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
    return [str(warning) for warning in import_post(text).warnings]


def refusal(text):
    with pytest.raises(clixdraw.BoardError) as error:
        import_post(text)
    return str(error.value)


@pytest.mark.parametrize("name", POSTS)
def test_a_post_imports_as_the_position_that_it_means(name):
    text, expected = POSTS[name]
    board = import_post(text).board
    assert comparable(position(board)) == comparable(json.loads(expected))
    assert clixdraw.rule(board)[0].rules == board["rules"] == "2023"


def test_figures_are_named_from_the_legend_and_namesakes_numbered():
    text = (
        "V V E E\nV V D B2\n"
        "V = my 2x2 van (speed 8, range 0)\nE = Enemy\nD is the opponent's Dr. Doom, who flies"
    )
    assert import_post(text).board["figures"] == [
        {"name": "Van", "team": "blue", "at": "A1:B2", "speed": 8, "range": 0},
        {"name": "Enemy 1", "team": "red", "at": "C1"},
        {"name": "Enemy 2", "team": "red", "at": "D1"},
        {"name": "Dr. Doom", "team": "red", "at": "C2", "abilities": ["flight"]},
        {"name": "Figure B2", "team": "blue", "at": "D2"},
    ]


def test_levels_stairs_doors_and_a_destination():
    text = (
        "A s R T\n*|. . .\n"
        "A = me\ns = stairs\nR = roof\nT = level 3\n| = door\n* = where I want to be"
    )
    board = import_post(text).board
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
            imported = import_post("".join(text))
        except clixdraw.BoardError as error:
            assert error.faults[0].line
            continue
        if not any("needs mending" in warning.message for warning in imported.warnings):
            assert clixdraw.load(imported.board).panels


def told(words):
    """What becomes of the one sign in a grid, given these words for it."""
    imported = import_post(f"A .\n. .\n\nA = {words}")
    (figure,) = imported.board.get("figures", [{}])
    found = {**imported.board["map"], **figure}
    unread = [w.message for w in imported.warnings if "not understood" in w.message]
    return {k: v for k, v in found.items() if v not in ("2x2", "blue") and k != "at"}, unread


@pytest.mark.parametrize(
    ("words", "meaning"),
    [
        ("my archer, range 6 speed 8", {"name": "Archer", "range": 6, "speed": 8}),
        ("my archer, 6 range 8 speed", {"name": "Archer", "range": 6, "speed": 8}),
        ("my archer, 8 speed, range: 6", {"name": "Archer", "range": 6, "speed": 8}),
        ("my archer (rng=6, spd=8)", {"name": "Archer", "range": 6, "speed": 8}),
        ("my Thug 2 range=6", {"name": "Thug 2", "range": 6}),
        ("the enemy I want to hit", {"name": "Enemy", "team": "red"}),
        (
            "my Bat with Stealth, in hindering",
            {"name": "Bat", "abilities": ["stealth"], "hindering": "A1"},
        ),
        ("my Bat without Stealth, not in hindering", {"name": "Bat"}),
        ("my Bat\nA has RS and TK", {"name": "Bat", "abilities": ["running-shot", "telekinesis"]}),
        (
            "my Bat, Improved Targeting: Hindering",
            {"name": "Bat", "abilities": ["target:hindering"]},
        ),
        ("my flying giant", {"name": "Flying giant", "abilities": ["flight"], "size": "giant"}),
        ("my elevated archer", {"name": "Elevated archer", "levels": {"2": "A1"}}),
        ("my Bat on a level 3 roof", {"name": "Bat", "levels": {"3": "A1"}}),
        ("elevated hindering terrain", {"hindering": "A1", "levels": {"2": "A1"}}),
        ("non-blocking terrain", {}),
        ("roof, height 3", {"levels": {"3": "A1"}}),
        ("indoor blocking terrain", {"blocking": "A1", "indoor": "A1"}),
        ("smoke on water", {"water": "A1", "markers": {"smoke": "A1"}}),
    ],
)
def test_a_legends_words_are_read_rightly(words, meaning):
    assert told(words) == (meaning, [])


@pytest.mark.parametrize(
    ("words", "unread"),
    [
        ("my archer, +1 range", "+1 range"),
        ("my archer, range six", "range six"),
        ("my archer, range 6, range 8", "range 8"),
        ("my archer, 10 attack", "10 attack"),
        ("my archer, ignores hindering", "ignores hindering"),
        ("my archer with Stealth (outwitted)", "outwitted"),
        ("my stealth archer", "stealth"),
        ("my rooftop sniper", "rooftop"),
        ("my Colossal Sentinel", "Colossal"),
        ("blocking terrain, destroyed", "destroyed"),
        ("blocking or hindering", "hindering"),
        ("elevated sniper", "sniper"),
        ("higher roof", "higher"),
    ],
)
def test_a_word_that_is_not_understood_is_named(words, unread):
    (warning,) = told(words)[1]
    assert unread in warning


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("A . .\n. . .\n\n. . A", "post:4:1: this may be a row"),
        ("A..\n   \n..A", "post:2:4: a line of spaces"),
        ("~~~\nA..\n~~~", "post:1:1: the rows of tildes"),
        ("1 . .\n2 . A", "post:1:1: the first column is taken"),
        ("A .\n. .\nC = his thug", 'post:3:5: "C" is in the legend, but was not found'),
        ("A .\n. .\nThug - B2", "post:3:1: a square that is given by name"),
        ("A .\n. .\nThe sniper has Stealth.", 'post:3:1: "Stealth" is not in the legend'),
        ("A .  <- in hindering\n. .", "post:1:6: this remark is not read"),
    ],
)
def test_whatever_is_left_out_is_pointed_at(text, warning):
    assert any(told.startswith(warning) for told in warnings(text))


def test_a_list_of_squares_is_said_to_be_no_grid():
    assert "list of squares" in refusal("Reporter - D11\nWaiter - H-8\nCourier - O 10")


STYLES = {
    "packed": "".join,
    "spaced": " ".join,
    "tabs": lambda row: "\t".join(row).replace(".", ""),
    "commas": lambda row: ",".join(row).replace(".", ""),
    "brackets": lambda row: "".join(f"[{sign}]" for sign in row).replace(".", " "),
    "bars": lambda row: f"| {' | '.join(row)} |".replace(".", " "),
}


@pytest.mark.parametrize("style", STYLES)
def test_any_grid_is_read_rightly_or_warned_of(style):
    rng, quiet = random.Random(style), 0
    for _ in range(100):
        width, height = rng.randint(2, 6), rng.randint(2, 6)
        signs = rng.choices(".h#", [8, 1, 1], k=width * height)
        place = rng.randrange(len(signs))
        signs[place] = "A"
        rows = [STYLES[style](signs[at : at + width]) for at in range(0, len(signs), width)]
        text = "\n".join(["Look:", *rows, "", "A = my archer"])
        text += "\nh = hindering" * ("h" in signs) + "\n# = blocking" * ("#" in signs)
        try:
            imported = import_post(text)
        except clixdraw.BoardError:
            continue
        if not imported.warnings:
            quiet += 1
            at = f"{'ABCDEF'[place % width]}{place // width + 1}"
            found = imported.board["map"]["size"], imported.board["figures"][0]["at"]
            assert found == (f"{width}x{height}", at), text
    assert quiet > 40
