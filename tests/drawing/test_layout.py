"""On crowded random boards, nothing is hidden, clipped or lost."""

import io
import random
import re

import PIL.Image
import pytest

import clixdraw
from clixdraw.drawing.layout import USUAL_WIDTH
from clixdraw.drawing.styles import STYLES
from clixdraw.picture.picture import artwork_of
from tests.drawing.inspection import flaws, phone_flaws
from tests.support import FIXTURES, texts, words

WORDS = [
    "Doctor",
    "Captain",
    "of",
    "the",
    "Ünïversal",
    "Ελένη",
    "Жуков",
    "W" * 24,
    "i",
    "42",
    "gjpqy",
]


def crowded(seed):
    rng = random.Random(seed)
    columns, rows = rng.randint(3, 20), rng.randint(3, 12)

    def phrase(most, length):
        return " ".join(rng.choices(WORDS, k=rng.randint(1, most)))[:length].strip()

    def square(x=None, y=None):
        column, row = (
            rng.randrange(columns) if x is None else x,
            rng.randrange(rows) if y is None else y,
        )
        return f"{chr(65 + column)}{row + 1}"

    figures, taken = [], set()
    for number in range(rng.randint(1, 25)):
        x, y, side = rng.randrange(columns - 1), rng.randrange(rows - 1), rng.choice([0, 0, 1])
        base = {(x + dx, y + dy) for dx in (0, side) for dy in (0, side)}
        if not base & taken:
            taken |= base
            at = f"{square(x, y)}:{square(x + side, y + side)}"
            team = rng.choice(["blue", "red", "yellow", "The others"])
            figures.append(
                {
                    "name": f"{phrase(4, 70)} {number}",
                    "at": at,
                    "team": team,
                    "tokens": rng.choice([0, 0, 2, 12]),
                }
            )
    marks = [{"note": phrase(25, 300), "at": square()} for _ in range(rng.randint(0, 6))]
    marks += [{"label": phrase(3, 80), "at": square()} for _ in range(rng.randint(0, 6))]
    marks += [{"measure": f"{square(0)} {square(columns - 1)}", "legend": phrase(30, 200)}]
    marks += [
        {"ghost": figures[0]["name"], "at": square()},
        {"arrow": [square(0), square(), square(1)]},
    ]
    x, y = min(taken)
    figure = next(f["name"] for f in figures if f["at"].startswith(f"{square(x, y)}:"))
    path = [square(x, y)]
    for _ in range(rng.randint(1, 20)):
        x, y = (
            min(max(n + rng.randint(-1, 1), 0), most - 1) for n, most in ((x, columns), (y, rows))
        )
        path.append(square(x, y))
    panels = [
        {"title": phrase(12, 200), "ask": "move", "figure": figure, "path": path},
        {"caption": phrase(40, 900)},
    ]
    return {
        "title": phrase(12, 200),
        "map": {"size": [columns, rows], "levels": {"2": f"A1:{square()}"}},
        "figures": figures,
        "marks": marks,
        "panels": panels[: rng.randint(1, 2)],
        "view": rng.choice(["auto", "full", "A1:C3"]),
        "style": STYLES[seed % len(STYLES)],
    }


@pytest.mark.parametrize("seed", range(40))
def test_crowded_boards_stay_legible_and_lose_no_words(seed):
    board = crowded(seed)
    picture = clixdraw.render(board, width=random.Random(seed).choice([None, 400, 600, 2400]))
    # An author's own 200-letter legend may be taller than a board of three rows.
    assert [flaw for flaw in flaws(picture) if "taller" not in flaw] == []
    written = words(picture).replace(" ", "")
    notes = [mark for mark in board["marks"] if "note" in mark]
    if board["view"] == "A1:C3":
        notes = [note for note in notes if re.fullmatch("[A-C][1-3]", note["at"])]
    assert [note for note in notes if note["note"].replace(" ", "") not in written] == []


@pytest.mark.parametrize(
    "index", range(len(FIXTURES)), ids=lambda n: f"{FIXTURES[n].parent.name}/{FIXTURES[n].name}"
)
def test_every_fixture_is_legible_on_a_phone_in_some_style_and_as_a_quiz(index):
    board = clixdraw.load(FIXTURES[index])
    picture = clixdraw.render(board, style=STYLES[index % len(STYLES)])
    assert [*flaws(picture), *phone_flaws(picture)] == []
    assert artwork_of(picture).scene.width == USUAL_WIDTH, "so that all have one size of text"
    quiz = clixdraw.render(board, quiz=True, panel=1)
    assert [*flaws(quiz), *phone_flaws(quiz)] == []
    assert not board.panels[0].ask or board.panels[0].ruling.text not in quiz.alt


@pytest.mark.parametrize(("width", "abreast"), [(None, 1), (400, 1), (800, 2), (3600, 4)])
def test_panels_stand_side_by_side_only_at_a_width_that_has_room(width, abreast):
    board = {"map": {"size": "8x4"}, "panels": [{}] * 4}
    tops = [it.box.top for it in artwork_of(clixdraw.render(board, width=width)).viewports]
    assert tops.count(tops[0]) == abreast


def test_a_scale_gives_the_layout_of_a_width_more_pixels():
    board = {"map": {"size": "8x4"}, "panels": [{}] * 4}
    plain, sharp = (clixdraw.render(board, width=800, scale=scale) for scale in (None, 2))
    assert artwork_of(plain).scene.digest == artwork_of(sharp).scene.digest
    assert [PIL.Image.open(io.BytesIO(it.png)).width for it in (plain, sharp)] == [800, 1600]


@pytest.mark.parametrize("size", ["3x3", "16x24", "24x24"])
def test_a_map_of_up_to_24_columns_reads_on_a_phone(size):
    figures = {"Night Heron": "A1", "Iron Warden": {"at": "C3", "team": "red"}}
    board = {"map": {"size": size}, "view": "full", "figures": figures, "caption": "A sentence."}
    picture = clixdraw.render(board)
    assert list(phone_flaws(picture)) == []
    assert artwork_of(picture).scene.width == USUAL_WIDTH


@pytest.mark.parametrize(
    "keys",
    [
        {"map": {"size": "36x24"}},
        {"game": "heroscape", "map": {"size": "30x8"}},
        {"game": "heroscape", "map": {"size": "30x8"}, "camera": "south"},
    ],
)
def test_a_wider_map_keeps_its_sentences_and_coordinates_legible(keys):
    picture = clixdraw.render({**keys, "view": "full", "caption": "A sentence."})
    assert list(phone_flaws(picture)) == []
    assert sum(text.text.isupper() for text, _ in texts(picture)) >= 12


def test_notes_that_every_panel_has_no_room_for_are_given_once():
    marks = [{"note": f"Note number {number}.", "at": "B2"} for number in range(20)]
    shown = words(clixdraw.render({"map": {"size": "3x3"}, "marks": marks, "panels": [{}] * 4}))
    assert shown.count("Note number 19.") == 1


def test_full_maps_go_side_by_side_after_all_rather_than_pass_the_size_limit():
    artwork = artwork_of(clixdraw.render({"view": "full", "panels": [{}] * 16}, width=850))
    assert artwork.size("png")[1] < 16_000
    assert artwork.viewports[0].box.top == artwork.viewports[1].box.top
