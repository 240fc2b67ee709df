"""What lies on a board: shaded answers, hidden markers, arrows, leaders and insets."""

import io

import pytest
import shapely
from PIL import Image

import clixdraw
from clixdraw.diagram import Inset, Label, Symbol, Token
from clixdraw.drawing.board import draw_inset
from clixdraw.drawing.colors import difference
from clixdraw.drawing.names import Names
from clixdraw.drawing.pen import FULL_SQUARE, Pen
from clixdraw.drawing.styles import built_in
from clixdraw.drawing.text import Typesetter
from clixdraw.geometry.surface import Box
from clixdraw.picture.picture import artwork_of
from tests.drawing.inspection import boards, filled, flaws
from tests.support import words

SMALL = {"size": "8x5"}
ACE = {"name": "Ace", "at": "B3", "speed": 2}


def layers(board):
    (found,) = boards(artwork_of(clixdraw.render({"map": SMALL, **board})).scene)
    return found


def test_a_shaded_answer_has_one_colour_whatever_lies_under_it():
    board = {
        "map": {**SMALL, "indoor": "C1:C5", "starts": {"blue": "A1:A5"}},
        "figures": [{**ACE, "range": 3}],
        "panels": [{"ask": "sight", "figure": "Ace"}],
    }
    picture = clixdraw.render(board, scale=1)
    image, (viewport,) = (
        Image.open(io.BytesIO(picture.png)).convert("RGB"),
        artwork_of(picture).viewports,
    )
    in_start, in_the_open, indoors, outside = (
        "#" + bytes(image.getpixel(viewport.pixel((x, 1.5)))).hex() for x in (0.5, 1.5, 2.5, 7.5)
    )
    assert max(difference(in_the_open, other) for other in (in_start, indoors)) < 6
    assert difference(in_the_open, outside) > 30


@pytest.mark.parametrize(("smoke", "has_chip"), [("B3", True), ("C3", False)])
def test_a_marker_under_a_figure_is_shown_at_its_corner(smoke, has_chip):
    found = layers({"map": {**SMALL, "markers": {"smoke": smoke}}, "figures": [ACE]})
    assert bool(found["chips"]) is has_chip


@pytest.mark.parametrize("end", ["C3", "F1"])
def test_an_arrow_stops_at_the_rim_of_a_ghost(end):
    found = layers(
        {"figures": [ACE], "marks": [{"ghost": "Ace", "at": end}, {"arrow": ["B3", end]}]}
    )
    (head,), (ghost,) = filled(found["arrowheads"]), filled(found["ghosts"])
    assert head.intersection(ghost).area < 1 and head.distance(ghost) < 1
    assert [text.text for text in found["names"]] == ["Ace", "Ace"]


def test_an_arrow_takes_words_and_dashes():
    found = layers({"marks": [{"arrow": ["A1", "H1"], "text": "Charge", "dashed": True}]})
    assert [part.text for part in found["tags"] if hasattr(part, "text")] == ["Charge"]
    assert found["top"][-1].dash


@pytest.mark.parametrize("way", [["A1", "B1"], ["A1", "C3", "A1"], ["A1", "C1", "A1", "C1"]])
def test_the_words_of_a_short_or_doubled_arrow_are_not_lost(way):
    picture = clixdraw.render({"map": SMALL, "marks": [{"arrow": way, "text": "Knocked back"}]})
    assert "Knocked back" in words(picture) and flaws(picture) == []


def test_a_note_on_a_surrounded_figure_goes_below_rather_than_across_another():
    ring = [{"name": at, "at": at} for at in ("A2", "B1", "B2")]
    figures = [{**ACE, "at": "A1"}, *ring]
    picture = clixdraw.render(
        {"map": SMALL, "figures": figures, "marks": [{"note": "Hidden", "at": "Ace"}]}
    )
    assert "Ace: Hidden" in words(picture) and flaws(picture) == []


def test_an_inset_grows_to_hold_its_figures_and_words():
    items = (
        Token(shapely.box(3, -1, 4, 1), "Ace", role="figure"),
        Label("12345/67890", ((0, 1),), role="label"),
    )
    pen = Pen(built_in("rulebook"), Typesetter(), {}, FULL_SQUARE)
    canvas = draw_inset(Inset("Side", Box(0, 0, 2, 1), items), pen, 40, Names())
    found = {layer.name: layer.parts for layer in canvas.parts}
    assert filled(found["figures"])[0].area == pytest.approx(2 * 40 * 40, rel=0.01)
    assert "leaders" not in found and not canvas.spilled


@pytest.mark.parametrize(("view", "is_listed"), [("A1:H5", True), ("A2:C4", False)])
def test_an_outline_that_lies_wholly_outside_the_view_is_not_in_the_legend(view, is_listed):
    question = {"ask": "sight", "figure": "Ace"}
    board = {"map": {**SMALL, "blocking": "C3"}, "figures": [{**ACE, "range": 3}], "view": view}
    board["panels"] = [question]
    assert ("In range" in words(clixdraw.render(board))) is is_listed


@pytest.mark.parametrize(("legend", "written"), [("", "Quickstep"), ("Its centre dot", "Q")])
def test_a_name_is_shortened_to_keep_off_a_sign_that_the_legend_explains(legend, written):
    base = Token(shapely.Point(1, 1).buffer(0.62), "Quickstep", role="figure")
    dot = Symbol("dot", (1, 1), role="chosen", legend=legend)
    pen = Pen(built_in("rulebook"), Typesetter(), {}, FULL_SQUARE)
    canvas = draw_inset(Inset("", Box(0, 0, 2, 2), (base, dot)), pen, 44, Names({"Quickstep": "Q"}))
    (names,) = (layer.parts for layer in canvas.parts if layer.name == "names")
    assert [text.text for text in names] == [written]
