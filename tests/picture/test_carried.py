"""A picture holds what is needed to draw it again, and nothing else."""

import json
import random

import pytest

import clixdraw
from clixdraw.picture.carried import source_text, whole_source
from clixdraw.picture.picture import artwork_of
from tests.support import FIXTURES, ROOT, run, save

FIGURES = {"Ace": {"at": "A2", "speed": 4}, "Foe": {"at": "F2", "team": "red"}}
BOARD = {"map": {"size": "12x3"}, "figures": FIGURES}
MOVE = {"ask": "move", "figure": "Ace", "to": "C2"}
HIDDEN = {**FIGURES, "SECRET": "L2"}


def carried(board, **options):
    return artwork_of(clixdraw.render(board, **options)).source


def with_figures(**figures):
    return {**BOARD, "figures": {**FIGURES, **figures}}


SECRETS = {
    "another panel": ({**BOARD, "panels": [MOVE, {"title": "SECRET"}]}, {"panel": 1}),
    "the words of a panel that it follows": (
        {
            **BOARD,
            "panels": [
                {
                    **MOVE,
                    "title": "SECRET",
                    "caption": "SECRET",
                    "marks": {"note": "SECRET", "at": "A1"},
                },
                {"after": True},
            ],
        },
        {"panel": 2},
    ),
    "a figure that was taken off": (
        {"from": with_figures(SECRET="C1"), "figures": {"secret": {"at": None}}},
        {},
    ),
    "a figure that every panel takes off": (
        {**with_figures(SECRET="C1"), "panels": [{"figures": {"SECRET": {"at": None}}}] * 2},
        {},
    ),
    "copies that were taken off": (
        {
            "from": with_figures(SECRET={"count": 2}),
            "figures": {"SECRET": {"at": None}},
            "ask": "setup",
        },
        {},
    ),
    "a figure beside the map": ({**with_figures(SECRET={"speed": 9}), **MOVE}, {}),
    "a value that was changed": (
        {
            "from": with_figures(Spy={"at": "C1", "label": "SECRET"}),
            "figures": {"Spy": {"label": "S"}},
        },
        {},
    ),
    "a map that was replaced": (
        {
            "from": {"map": {"pieces": {"name": "SECRET", "kind": "blocking", "at": "C1"}}},
            "map": {"from": {"size": "4x4"}},
        },
        {},
    ),
    "a figure out of view": ({**BOARD, "figures": HIDDEN, "view": "A1:C3"}, {}),
    "a mark out of view": ({**BOARD, "view": "A1:C3", "marks": {"note": "SECRET", "at": "K1"}}, {}),
    "a bare picture's words": (
        {
            **BOARD,
            "title": "SECRET",
            "caption": "SECRET",
            "marks": {"ring": "A1", "legend": "SECRET"},
            "panels": [{**MOVE, "title": "SECRET", "caption": "SECRET"}],
        },
        {"bare": True},
    ),
    "a style's description": ({**BOARD, "style": {"description": "SECRET"}}, {}),
    "a figure that another was set against": (
        {
            "from": {
                "game": "mageknight",
                "figures": {
                    "SECRET": [5, 5],
                    "Guard": {"at": {"touching": "SECRET", "toward": "east"}, "facing": "SECRET"},
                },
            },
            "figures": {"SECRET": {"at": None}},
        },
        {},
    ),
}


@pytest.mark.parametrize(("board", "options"), SECRETS.values(), ids=SECRETS)
def test_what_is_not_shown_is_not_in_the_file(board, options):
    picture = clixdraw.render(board, **options)
    assert "secret" not in (picture.svg + picture.alt).lower()
    again = clixdraw.loads(carried(board, **options))
    assert clixdraw.rule(again)[-1] == clixdraw.rule(board)[options.get("panel", 0) - 1]


def test_nor_is_it_in_a_post(tmp_path):
    board, _ = SECRETS["another panel"]
    path = save(tmp_path / "x.clix.json", board)
    assert "SECRET" not in run("post", path, "--for", "bbcode", "--panel", "a", "--source").stdout
    assert "SECRET" not in run("extract", tmp_path / "x-post.png").stdout


@pytest.mark.parametrize(
    ("board", "outside"),
    [
        ({"map": {"size": "12x3", "water": "A1 L1", "walls": "K3|L3"}}, ["L1", "K3"]),
        ({"game": "heroscape", "map": {"size": "12x3", "water": "A1 L1"}}, ["L1"]),
        ({"game": "warcrow", "map": {"size": "12x3", "blocking": "A1 L1"}}, ["L1"]),
        (
            {
                "game": "mageknight",
                "map": {"hindering": [{"circle": [30, 30, 1]}]},
                "view": [0, 0, 9, 9],
            },
            ["indering"],
        ),
    ],
    ids=lambda value: value.get("game", "heroclix") if isinstance(value, dict) else "",
)
def test_the_description_is_of_what_is_in_view(board, outside):
    whole, cropped = (
        clixdraw.render(b).alt for b in ({**board, "view": "full"}, {"view": "A1:C3", **board})
    )
    assert all(words in whole and words not in cropped for words in outside)


def test_a_figure_out_of_view_is_carried_if_a_ruling_may_turn_on_it():
    board = {**BOARD, "figures": HIDDEN, "view": "A1:C3", "ask": "sight", "figure": "Ace"}
    assert clixdraw.rule(clixdraw.loads(carried(board))) == clixdraw.rule(board)


def test_a_map_file_in_a_panel_still_replaces_the_whole_map(tmp_path):
    save(tmp_path / "open.json", {"size": "12x3"})
    panels = [MOVE, {**MOVE, "map": "open.json"}]
    path = save(
        tmp_path / "x.clix.json",
        {**BOARD, "map": {"size": "12x3", "blocking": "C2"}, "panels": panels},
    )
    assert [r.verdict for r in clixdraw.rule(clixdraw.loads(carried(path)))] == ["illegal", "legal"]


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_every_examples_last_panel_alone_gets_the_same_ruling(path):
    board = clixdraw.load(path)
    again = clixdraw.loads(carried(board, panel=len(board.panels)))
    assert clixdraw.rule(again)[-1] == clixdraw.rule(board)[-1]


def random_changes(rng):
    """Figures and copies that come, go, move and change, and terrain that is laid and cleared."""

    def square():
        return f"{rng.choice('ABCDEFGH')}{rng.randint(1, 6)}"

    figures = {}
    for name in rng.sample(["Ace", "Bob", "Cat", "Imp", "Imp 1", "Imp 2"], rng.randint(0, 3)):
        kinds = [{"at": None}, {"speed": rng.randint(1, 9)}, {"team": "red"}]
        kinds += [{"count": rng.randint(2, 3)}] if name == "Imp" else [{"at": square()}] * 2
        figures[name] = rng.choice(kinds)
    map = rng.choice([{}, {"water": square()}, {"clear": square()}, {"from": {"size": "8x6"}}])
    return {"figures": figures, "map": map}


def random_layers(rng):
    figures = {"Ace": "A1", "Bob": "H6", "Cat": {"speed": 3}, "Imp": {"count": 2}}
    board = {"map": {"size": "8x6", "water": "C3"}, "figures": figures}
    for _ in range(rng.randint(0, 3)):
        board = {"from": board, **random_changes(rng)}
    panels = [{**random_changes(rng), "after": n > 0 and rng.random() < 0.5} for n in range(3)]
    return {**board, "panels": panels}


def standing(panel):
    return panel.position.map, {figure.name: figure for figure in panel.position.placed}


@pytest.mark.parametrize("seed", range(10))
def test_any_layers_give_the_same_positions_once_carried(seed):
    rng, tried = random.Random(seed), 0
    while tried < 15:
        keys = random_layers(rng)
        try:
            board = clixdraw.load(keys)
        except clixdraw.BoardError:
            continue
        tried += 1
        whole = clixdraw.loads(source_text(whole_source(board)))
        for index, panel in enumerate(board.panels):
            alone = clixdraw.loads(carried(board, panel=index + 1))
            assert standing(alone.panels[-1]) == standing(panel), json.dumps(keys)
            assert whole.panels[index].position == panel.position, json.dumps(keys)


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_link_has_every_position_of_a_fixture(path):
    board = clixdraw.load(path, root=ROOT)
    again = clixdraw.loads(source_text(whole_source(board)))
    for panel, twin in zip(board.panels, again.panels, strict=True):
        places = [{it.name: it.at for it in each.position.figures} for each in (panel, twin)]
        assert places[0] == places[1]
