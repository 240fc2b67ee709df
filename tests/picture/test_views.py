import pytest

import clixdraw
from clixdraw.picture.picture import artwork_of
from tests.drawing.inspection import boards, filled, flaws
from tests.support import texts, words

FAR_APART = {"figures": [{"name": "Top", "at": "C2"}, {"name": "Low", "at": "C23"}]}


def test_a_crop_keeps_true_coordinates_and_reaches_a_near_edge():
    board = {
        "figures": {"Me": {"at": "N21"}},
        "panels": [{"ask": "move", "figure": "Me", "to": "N22"}],
    }
    shown = words(clixdraw.render(board)).split()
    assert {"P", "24", "N", "21"} <= set(shown) and not {"A", "12"} & set(shown)


def test_a_long_run_of_empty_rows_folds_and_coordinates_stay_true():
    picture = clixdraw.render(FAR_APART)
    heights = {text.text: box.centre[1] for text, box in texts(picture)}
    assert "Rows 4 to 21 are not shown" in heights and "12" not in heights
    assert heights["Top"] == pytest.approx(heights["2"], abs=2)
    assert heights["Low"] == pytest.approx(heights["23"], abs=2)
    (viewport,) = artwork_of(picture).viewports
    assert viewport.figures["Low"].centre[1] == pytest.approx(heights["Low"], abs=2)
    assert flaws(picture) == []


@pytest.mark.parametrize(
    "keys",
    [
        {"view": "full"},
        {"view": "A1:P24"},
        {"panels": [{"ask": "line", "figure": "Top", "target": "Low"}]},
        {"marks": [{"arrow": ["Top", "Low"]}]},
        {"map": {"water": "A4:A21"}},
    ],
)
def test_rows_that_are_asked_for_or_matter_do_not_fold(keys):
    (viewport,) = artwork_of(clixdraw.render({**FAR_APART, **keys})).viewports
    assert not viewport.folds


def test_a_short_move_on_a_table_is_not_lost_in_its_neighbours_view():
    board = {
        "game": "mageknight",
        "figures": [{"name": "Ace", "at": [18, 18], "speed": 10}],
        "panels": [
            {"ask": "reach", "figure": "Ace"},
            {"ask": "move", "figure": "Ace", "to": [20, 18]},
        ],
    }
    reach, move = artwork_of(clixdraw.render(board)).viewports
    assert reach.view.height > 20 and move.view.height < 8


def test_a_sliver_of_a_figure_in_the_next_row_of_hexes_neither_shows_nor_widens_the_view():
    column = [{"name": f"Guard {row}", "at": f"G{row}", "height": 5} for row in range(2, 20)]
    question = {"ask": "adjacent", "figure": "Guard 2", "target": "Guard 3"}
    board = {"game": "heroscape", "map": {"size": "14x20"}, "figures": column, "panels": [question]}
    scene = artwork_of(clixdraw.render(board)).scene
    bases = filled(next(boards(scene))["figures"])
    assert len(bases) < 9
    assert min(base.area for base in bases) == pytest.approx(bases[0].area, rel=0.01)
