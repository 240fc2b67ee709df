import pytest

import clixdraw
from clixdraw.picture.picture import artwork_of
from tests.support import texts

BOARD = {
    "map": {"size": [8, 6]},
    "figures": [{"name": "Ace", "at": "C2"}],
    "panels": [{"view": "full"}, {"view": "B2:F5"}],
}


def test_a_picture_has_just_its_documented_names():
    public = {name for name in dir(clixdraw.render(BOARD)) if not name.startswith("_")}
    assert public == {"alt", "gif", "png", "save", "svg", "warnings"}


def test_each_placement_says_where_a_figure_was_drawn():
    picture = clixdraw.render(BOARD)
    names = [box for text, box in texts(picture) if text.text == "Ace"]
    whole, cropped = artwork_of(picture).viewports
    assert whole.figures["Ace"].holds(names[0])
    assert cropped.figures["Ace"].holds(names[1])
    assert whole.figures["Ace"].centre == pytest.approx(whole.pixel((2.5, 1.5)))
    assert cropped.box.width == pytest.approx(5 * cropped.scale)


def test_a_notebooks_html_keeps_the_alt_text_as_text():
    markup = clixdraw.render({**BOARD, "title": '"><b>'})._repr_html_()
    assert 'alt="&quot;&gt;&lt;b&gt;.' in markup and markup.count("<") == 1


def test_too_much_drawing_is_refused_beforehand_but_drawing_again_costs_nothing():
    arrows = [{"arrow": ["A1", "P24"] * 50} for _ in range(20)]
    with pytest.raises(clixdraw.ClixdrawError, match="--no-limit"):
        clixdraw.render({"marks": arrows, "panels": [{}] * 50})
    board = clixdraw.load({"marks": arrows, "panels": [{}] * 2})
    assert clixdraw.render(board).alt == clixdraw.render(board).alt
