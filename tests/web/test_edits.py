"""What each edit does to a board's text."""

import pytest

import clixdraw
from clixdraw import games
from clixdraw.web.exchange import exchange
from tests.support import save
from tests.web.editing import after, map_after, paint, refusal

HERO, RIVAL = {"name": "Hero", "at": "A1"}, {"name": "Rival", "team": "red", "at": "D4"}
LINE = {"ask": "line", "figure": "Hero", "target": "Rival"}


@pytest.mark.parametrize(
    ("before", "edit", "expected"),
    [
        ({}, paint("water", "A1 B1 A2 B2"), {"water": "A1:B2"}),
        ({"Blocking": ["A1", "b1"]}, paint("water", "A1"), {"Blocking": ["b1"], "water": "A1"}),
        ({"water": "A1"}, paint("water", "A1"), {}),
        ({"water": "d4, a1 to c1, f6"}, paint("water", "B1"), {"water": "d4, A1 C1, f6"}),
        ({"water": "d4, a1"}, paint("water", "A1"), {"water": "d4"}),
        ({"water": "d4, a1"}, paint("water", "B1"), {"water": "d4, a1, B1"}),
        ({"water": ["d4", "a1"]}, paint("water", "A1 B1"), {"water": ["d4", "a1", "B1"]}),
        ({"walls": "c1 | d1  a1-a2|b1-b2"}, paint("walls", "A2|B2"), {"walls": "c1 | d1  A1|B1"}),
        ({"water": "A1"}, paint("water", "A1 B1"), {"water": "A1:B1"}),
        ({"clear": "A1"}, paint("water", "A1"), {"water": "A1"}),
        ({"water": "A1"}, paint("indoor", "A1"), {"water": "A1", "indoor": "A1"}),
        ({"indoor": True}, paint("indoor", "A1:F1"), {"indoor": "A2:F6"}),
        ({"levels": {"2": "A1"}}, paint("levels", "A1", name=3), {"levels": {"3": "A1"}}),
        ({}, paint("markers.smoke", "C3"), {"markers": {"smoke": "C3"}}),
        ({"wall": "A1|B1"}, paint("walls", "A2|B2"), {"wall": "A1:A2|B1:B2"}),
        ({"walls": "A1|B1"}, paint("doors", "A1|B1"), {"doors": "A1|B1"}),
        (
            {"water": "A1 B1", "levels": {"2": "A1"}},
            {"do": "erase", "places": "A1"},
            {"water": "B1", "levels": {"2": "A1"}},
        ),
        (
            {"water": "A1", "walls": "A1|B1"},
            {"do": "erase", "places": "A1", "edges": "A1|B1"},
            {"water": "A1"},
        ),
        (
            {"water": "A1:F1", "walls": "C1|D1"},
            {"do": "resize", "across": 3, "down": 6},
            {"size": "3x6", "water": "A1:C1"},
        ),
    ],
)
def test_painting_squares(before, edit, expected):
    assert map_after(before, edit) == {"size": "6x6", **expected}


def test_strokes_with_the_same_options_share_an_entry():
    strokes = [
        paint("obstacles", "A1 B1", kind="tree", height=10),
        paint("obstacles", "C1", kind="tree", height=10),
        paint("obstacles", "A1", kind="outcrop"),
    ]
    assert map_after({}, *strokes, game="heroscape")["obstacles"] == [
        {"kind": "tree", "height": 10, "at": "B1:C1"},
        {"kind": "outcrop", "at": "A1"},
    ]


def test_shapes_are_laid_on_a_table_and_erased_whole():
    wood, pond = [[1, 1], [3, 1], [2, 3]], {"circle": [5, 5, 1]}
    laid = map_after({"hindering": wood}, paint("hindering", pond), game="mageknight")
    assert laid["hindering"] == [wood, pond]
    erased = map_after(laid, {"do": "erase", "points": [[2, 2]]}, game="mageknight")
    assert erased["hindering"] == [pond]


@pytest.mark.parametrize("game", games.GAMES)
def test_every_brush_paints_a_sound_board_and_has_a_swatch(game):
    brushes = exchange({"job": "catalogue", "game": game})["brushes"]
    swatches = exchange({"job": "swatches", "game": game})["swatches"]
    assert [brush["name"] for brush in brushes if brush["name"] not in swatches] == []


def test_a_map_in_a_file_stays_there(tmp_path):
    save(tmp_path / "map.json", {"size": "4x4", "water": "A1:B1"})
    edits = paint("blocking", "C3"), {"do": "erase", "places": "A1"}
    board = after({"map": "map.json"}, *edits, folder=tmp_path)
    assert board == {"map": {"from": "map.json", "blocking": "C3", "clear": "A1"}}


def test_a_change_for_one_panel_leaves_the_others():
    here = {"panel": 1, "only_here": True}
    edits = [
        paint("water", "B2") | here,
        {"do": "figure", "name": "Hero", "keys": {"at": "C1"}} | here,
        {"do": "remove-figure", "name": "Rival"} | here,
    ]
    board = after({"figures": [HERO, RIVAL], "panels": [LINE, LINE]}, *edits)
    figures = [{"name": "Hero", "at": "C1"}, {"name": "Rival", "at": None}]
    changed = {"map": {"water": "B2"}, "figures": figures}
    assert board == {"figures": [HERO, RIVAL], "panels": [LINE, changed]}


def test_a_figure_is_moved_where_its_place_is_written():
    board = {"figures": [HERO], "panels": [{"figures": {"hero": {"at": "B1"}}}]}
    moved = after(board, {"do": "figure", "name": "Hero", "keys": {"at": "C1", "speed": 3}})
    assert moved == {
        "figures": [{**HERO, "speed": 3}],
        "panels": [{"figures": {"hero": {"at": "C1"}}}],
    }


def test_short_forms_stay_short():
    board = {"ask": "line", "figure": "Hero", "figures": {"Hero": "A1"}, "target": "C3"}
    edits = [
        {"do": "figure", "name": "Hero", "keys": {"at": "B1"}},
        {"do": "ask", "question": {**LINE, "target": "D3"}},
    ]
    changed = after(board, *edits)
    assert list(changed.items()) == list(
        {**board, "figures": {"Hero": "B1"}, "target": "D3"}.items()
    )


def test_a_question_at_the_top_moves_into_a_panel_when_there_are_two():
    board = after({"figures": [HERO, RIVAL], **LINE}, {"do": "add-panel"})
    assert board == {"figures": [HERO, RIVAL], "panels": [LINE, {}]}


def test_a_synonym_is_changed_and_not_doubled():
    board = {"game": "warcrow", "figures": [{**HERO, "Movement": 4}]}
    changed = after(board, {"do": "figure", "name": "Hero", "keys": {"speed": 5}})
    assert changed["figures"] == [{**HERO, "Movement": 5}]


def test_renaming_reaches_questions_and_marks_but_not_words():
    board = {
        "title": "Hero",
        "figures": {"Hero": {"at": "A1", "role": "hero"}, "Rival": {"at": "D4"}},
        "panels": [{**LINE, "marks": [{"ring": "hero"}, {"note": "Hero", "at": "Hero"}]}],
    }
    renamed = after(board, {"do": "rename-figure", "name": "Hero", "to": "Thor"})
    marks = [{"ring": "Thor"}, {"note": "Hero", "at": "Thor"}]
    assert renamed == {
        "title": "Hero",
        "figures": {"Thor": {"at": "A1", "role": "hero"}, "Rival": {"at": "D4"}},
        "panels": [{**LINE, "figure": "Thor", "marks": marks}],
    }


def test_a_name_inside_a_string_of_several_is_renamed():
    board = {"figures": [HERO], "marks": [{"arrow": "hero C3"}]}
    renamed = after(board, {"do": "rename-figure", "name": "Hero", "to": "Thor"})
    assert renamed["marks"] == [{"arrow": "Thor C3"}]


def test_one_of_several_copies_is_changed_in_the_panel():
    edits = [
        {"do": "figure", "name": "Drone 1", "keys": {"at": "B2"}},
        {"do": "remove-figure", "name": "Drone 2"},
    ]
    board = after({"figures": [{"name": "Drone", "count": 3}]}, *edits)
    figures = clixdraw.load(board).panels[0].position.figures
    assert {f.name: str(f.at) for f in figures} == {"Drone 1": "B2", "Drone 3": "None"}


def test_those_that_touch_or_face_a_figure_stay_when_it_goes():
    guard = {"name": "Guard", "at": {"touching": "Orc", "toward": "east"}, "facing": "Orc"}
    board = {"game": "mageknight", "figures": [{"name": "Orc", "at": [5, 5]}, guard]}
    left = after(board, {"do": "remove-figure", "name": "Orc"})["figures"]
    assert left == [{"name": "Guard", "at": [6.375, 5], "facing": 270}]


def test_a_name_in_use_is_refused():
    edit = {"do": "rename-figure", "name": "Hero", "to": "rival"}
    assert "already a figure" in refusal({"figures": [HERO, RIVAL]}, edit)


def test_a_figure_goes_with_what_is_about_it():
    board = {
        "figures": [HERO, RIVAL],
        "marks": [{"ring": "Rival"}, {"ring": "B2"}],
        "panels": [{"title": "T", **LINE, "expect": "clear"}, {"ask": "sight", "figure": "Hero"}],
    }
    assert after(board, {"do": "remove-figure", "name": "Rival"}) == {
        "figures": [HERO],
        "marks": [{"ring": "B2"}],
        "panels": [{"title": "T"}, {"ask": "sight", "figure": "Hero"}],
    }


def test_a_board_that_starts_from_another_is_changed_by_laying_over_it(tmp_path):
    save(tmp_path / "a.clix.json", {"game": "warcrow", "figures": [HERO, RIVAL]})
    edits = [
        {"do": "figure", "name": "Hero", "keys": {"at": "B2"}},
        {"do": "remove-figure", "name": "Rival"},
        paint("open_doors", "A1|B1"),
    ]
    path = save(tmp_path / "b.clix.json", after({"from": "a.clix.json"}, *edits, folder=tmp_path))
    placed = clixdraw.load(path).panels[0].position.placed
    assert [(figure.name, str(figure.at)) for figure in placed] == [("Hero", "B2")]
    rename = {"do": "rename-figure", "name": "Hero", "to": "Thor"}
    assert "another board" in refusal({"from": "a.clix.json"}, rename, tmp_path)


def test_the_same_question_keeps_its_spelling_and_its_expect_and_another_does_not():
    panel = {"Ask": "LOF", "comment": "c", "Target": "B2", "figure": "Hero", "expect": "clear"}
    board = {"figures": [HERO, RIVAL], "panels": [panel]}
    assert after(board, {"do": "ask", "question": LINE})["panels"] == [{**panel, "Target": "Rival"}]
    sight = {"ask": "sight", "figure": "Hero"}
    left = {"Ask": "sight", "comment": "c", "figure": "Hero"}
    assert after(board, {"do": "ask", "question": sight})["panels"] == [left]


def test_panels_are_added_moved_and_removed():
    board = {"panels": [{"title": "a"}, {"title": "b", "after": True}]}
    assert after(board, {"do": "add-panel"})["panels"][1] == {}
    assert after(board, {"do": "move-panel", "to": 1})["panels"] == board["panels"][::-1]
    assert after(board, {"do": "remove-panel"})["panels"] == board["panels"][1:]
    assert "50 panels" in refusal({"panels": [{}] * 50}, {"do": "add-panel"})


def test_marks_are_added_and_removed():
    marked = after({"marks": {"ring": "A1"}}, {"do": "add-mark", "mark": {"cross": "B2"}})
    assert marked["marks"] == [{"ring": "A1"}, {"cross": "B2"}]
    removed = after(marked, {"do": "remove-mark", "mark": {"ring": "A1"}})
    assert removed["marks"] == [{"cross": "B2"}]


def test_a_new_title_goes_above_the_map():
    board = after({"game": "warcrow", "map": {}}, {"do": "set", "key": "title", "value": "T"})
    assert list(board) == ["game", "title", "map"]


@pytest.mark.parametrize("text", ['{"map": ', '{"title": "a", "title": "b"}', "[1]", '{"a": 1x}'])
def test_a_text_that_cannot_be_read_whole_is_never_rewritten(text):
    assert "Mend it, or undo" in refusal(text, paint("water", "A1"))


def test_a_faulty_key_is_not_painted_over():
    assert "mend Water" in refusal({"map": {"water": "A1 what"}}, paint("water", "B2"))
