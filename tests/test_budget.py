"""Whatever takes long spends the board's budget, and `no_limit` lifts it."""

import io
from types import SimpleNamespace

import pytest
from PIL import Image

import clixdraw
from clixdraw import limits
from clixdraw.errors import ClixdrawError, TooMuchWorkError
from clixdraw.picture.effort import effort_of_png
from tests.support import save

WALK = {
    "map": {"size": "9x1"},
    "figures": [{"name": "Scout", "at": "A1", "speed": 8}],
    "panels": [{"ask": "move", "figure": "Scout", "to": "I1"}],
}


@pytest.fixture
def small_budget(monkeypatch):
    """Enough to lay out `WALK`, and to paint it once at its usual size."""
    monkeypatch.setattr(limits, "SEARCH_STATES", 80_000)


@pytest.mark.parametrize(("format", "width"), [("png", 3000), ("gif", 1000)])
def test_pixels_and_frames_are_paid_for(format, width, small_budget):
    picture = clixdraw.render(WALK, width=width)
    assert picture.svg
    with pytest.raises(TooMuchWorkError, match=r"smaller with --width.*--no-limit"):
        getattr(picture, format)
    assert getattr(clixdraw.render(clixdraw.load(WALK, no_limit=True), width=width), format)


def test_one_format_does_not_spend_the_budget_of_the_next(small_budget):
    board = clixdraw.load(WALK)
    assert len({clixdraw.render(board).png for _ in range(5)}) == 1


@pytest.mark.parametrize(
    ("figure", "panel"),
    [
        ({"base": "2x2"}, {"ask": "hallways", "figure": "Titan"}),
        ({"base": "2x2"}, {"ask": "setup"}),
        ({"at": "A1:E5", "speed": 99}, {"ask": "reach", "figure": "Titan"}),
    ],
)
def test_a_question_about_a_big_base_pays_for_the_size_of_the_map(figure, panel, monkeypatch):
    monkeypatch.setattr(limits, "SEARCH_STATES", 5_000)
    board = {
        "map": {"size": "40x40", "starts": {"blue": "A21:AN40"}},
        "figures": [{"name": "Titan", "team": "blue", **figure}],
        "panels": [panel],
    }
    with pytest.raises(TooMuchWorkError, match="--no-limit"):
        clixdraw.rule(board)
    assert clixdraw.rule(clixdraw.load(board, no_limit=True))[0].text


def test_long_lines_of_fire_cost_more_than_their_squares(monkeypatch):
    def sight(at):
        question = {"ask": "sight", "figure": "Scout"}
        return {"map": {"size": "100x10"}, "figures": {"Scout": {"at": at}}, **question}

    # Enough to cross every square from either place. Only from the end are there long lines.
    monkeypatch.setattr(limits, "SEARCH_STATES", 25_000)
    assert clixdraw.rule(sight("AX1"))[0].text
    with pytest.raises(TooMuchWorkError, match="--no-limit"):
        clixdraw.rule(sight("A1"))


def test_the_odds_of_very_many_dice_are_paid_for(monkeypatch):
    def attack(dice):
        card = {"height": 5, "range": 1, "attack": dice, "defense": dice}
        figures = {"Hero": {"at": "A1", **card}, "Orc": {"at": "B1", "team": "red", **card}}
        question = {"ask": "attack", "figure": "Hero", "target": "Orc"}
        return {"game": "heroscape", "figures": figures, **question}

    monkeypatch.setattr(limits, "SEARCH_STATES", 20_000)
    assert clixdraw.rule(attack(3))[0].verdict == "legal"
    with pytest.raises(TooMuchWorkError, match="--no-limit"):
        clixdraw.rule(attack(99))


def test_a_map_full_of_markers_is_refused_before_it_is_drawn():
    with pytest.raises(TooMuchWorkError, match="--no-limit"):
        clixdraw.render({"map": {"size": "100x100", "markers": {"smoke": "A1:CV100"}}})


def test_more_letters_than_the_renderer_takes_are_refused_but_for_svg(monkeypatch):
    monkeypatch.setattr(limits, "PICTURE_LETTERS", 20)
    picture = clixdraw.render(WALK)
    assert picture.svg
    with pytest.raises(ClixdrawError, match="letters; the limit is 20"):
        _ = picture.png


def test_letters_cost_more_in_a_picture_that_is_drawn_in_many_tiles():
    scene = SimpleNamespace(letters=100_000)
    assert effort_of_png(scene, (250, 16_000)) > 2 * effort_of_png(scene, (2_000, 2_000))


@pytest.mark.parametrize(("format", "states"), [("png", 25_000), ("gif", 80_000)])
def test_a_default_size_shrinks_to_fit(format, states, monkeypatch):
    def width():
        return Image.open(io.BytesIO(getattr(clixdraw.render(WALK), format))).width

    usual = width()
    monkeypatch.setattr(limits, "SEARCH_STATES", states)
    assert width() < usual


def test_images_are_paid_for_before_they_are_unpacked(tmp_path, monkeypatch):
    Image.new("1", (2000, 2000)).save(tmp_path / "face.png")
    board = save(tmp_path / "x.clix.json", {"figures": {"Ace": {"at": "A1", "image": "face.png"}}})
    monkeypatch.setattr(limits, "SEARCH_STATES", 100_000)
    with pytest.raises(TooMuchWorkError, match="Scale its images down"):
        clixdraw.load(board)
    assert clixdraw.load(board, no_limit=True)
