import io
import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest
import resvg_py
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageSequence, ImageStat

import clixdraw
from clixdraw.drawing import png
from clixdraw.drawing.colors import channels
from clixdraw.drawing.png import write_png
from clixdraw.drawing.styles import STYLES, built_in
from clixdraw.drawing.svg import write_svg
from clixdraw.files.stamp import read_stamp
from clixdraw.picture.picture import artwork_of
from tests.support import ROOT, words

GALLERY = ROOT / "fixtures/gallery"
SWING = ROOT / "fixtures/heroclix/swing.clix.json"
SVG = "{http://www.w3.org/2000/svg}"


def opened(data):
    return Image.open(io.BytesIO(data))


def test_the_svg_keeps_to_its_subset_and_refers_only_to_itself():
    root = ElementTree.fromstring(clixdraw.render(GALLERY / "art.clix.json").svg)
    tags = {element.tag.removeprefix(SVG) for element in root.iter()}
    assert tags == {"svg", "title", "desc", "defs", "g", "path", "use", "image", "clipPath"}
    links = [value for e in root.iter() for key, value in e.attrib.items() if key.endswith("href")]
    assert all(link.startswith(("#", "data:image/")) for link in links)


def test_an_id_means_the_same_in_every_picture():
    roots = (
        ElementTree.fromstring(clixdraw.render(p).svg) for p in (SWING, GALLERY / "marks.clix.json")
    )
    one, other = ({e.get("id"): e.get("d") for e in root.iter() if e.get("id")} for root in roots)
    assert one.keys() & other.keys()
    assert all(one[name] == other[name] for name in one.keys() & other.keys())


def test_the_same_board_gives_the_same_bytes_whatever_the_hash_seed():
    boards = [
        GALLERY / "terrain.clix.json",
        ROOT / "fixtures/heroclix/opponent-expands-too.clix.json",
    ]
    script = (
        "import clixdraw, sys; [sys.stdout.buffer.write(clixdraw.render(b).png) for b in "
        "sys.argv[1:]]"
    )
    command, environment = (
        [sys.executable, "-c", script, *boards],
        {**os.environ, "PYTHONHASHSEED": "7"},
    )
    there = subprocess.run(command, env=environment, capture_output=True, check=True).stdout
    assert there == b"".join(clixdraw.render(board).png for board in boards)


def test_the_default_png_is_opaque_twice_the_size_and_light():
    picture = clixdraw.render(SWING)
    image, nominal = opened(picture.png), ElementTree.fromstring(picture.svg).get("width")
    assert (image.width, image.has_transparency_data) == (2 * int(nominal), False)
    assert image.convert("RGB").getpixel((0, 0)) == (255, 255, 255)
    assert image.text["Description"] == picture.alt
    assert len(picture.png) < 100_000
    assert len(clixdraw.render(GALLERY / "full-map.clix.json").png) < 256 * 1024


def test_size_and_transparency():
    assert opened(clixdraw.render(SWING, width=600).png).width == 600
    assert opened(clixdraw.render(SWING, transparent=True, scale=1).png).getpixel((0, 0))[3] == 0
    with pytest.raises(clixdraw.ClixdrawError, match="16,000"):
        _ = clixdraw.render(SWING, scale=50).png


@pytest.mark.parametrize("width", [101, 333, 601])
def test_the_paper_fills_a_picture_whose_size_was_rounded(width):
    board = {"map": {"size": "16x24"}, "panels": [{}] * 6}
    for source in (SWING, board):
        image = opened(clixdraw.render(source, width=width).png).convert("RGB")
        corners = [(0, 0), (image.width - 1, image.height - 1)]
        assert [image.getpixel(corner) for corner in corners] == [(255, 255, 255)] * 2


def test_bare_and_quiz_leave_out_what_they_should():
    bare, quiz = (words(clixdraw.render(SWING, **{option: True})) for option in ("bare", "quiz"))
    assert "Legal" in bare and "may not swing" not in bare and "Chosen square" not in bare
    assert "May Car move" in quiz and "egal" not in quiz and "squares" not in quiz


def test_a_gif_plays_each_step_and_then_the_verdict():
    gif = opened(clixdraw.render(SWING, panel="a", scale=0.5).gif)
    assert gif.n_frames == 1 + 4 + 1 + 1  # the start, four steps, the base, the verdict


@pytest.mark.parametrize("name", ["terrain", "marks", "art"])
def test_a_second_renderer_draws_the_svg_as_the_png_has_it(name):
    picture = clixdraw.render(GALLERY / f"{name}.clix.json")
    other = bytes(resvg_py.svg_to_bytes(svg_string=picture.svg, zoom=2, skip_system_fonts=True))
    ours, theirs = (opened(data).convert("L").reduce(2) for data in (picture.png, other))
    difference = ImageChops.difference(ours, theirs)
    assert ImageStat.Stat(difference).mean[0] < 1.5
    assert sum(difference.histogram()[80:]) < 10


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(
    st.text(
        st.one_of(st.sampled_from("<>&\"'];\\"), st.characters(categories=["L", "P", "S"])),
        min_size=1,
        max_size=30,
    )
)
def test_any_text_survives_as_text(text):
    board = {"title": text, "map": {"size": "2x2"}, "marks": {"note": text, "at": "A1"}}
    picture, title = clixdraw.render(board, scale=0.2), clixdraw.load(board).title
    assert ElementTree.fromstring(picture.svg).find(f"{SVG}title").text == title
    assert title in opened(picture.png).text["Description"]
    for data in (picture.svg.encode(), picture.png):
        assert json.loads(read_stamp(data).board)["title"] == text


@pytest.mark.parametrize("style", STYLES)
def test_the_palette_keeps_paper_and_floor_apart_and_close_to_true_colour(style):
    picture = clixdraw.render(GALLERY / "terrain.clix.json", style=style, panel=1)
    image, colors = opened(picture.png).convert("RGB"), built_in(style).colors
    (_, first), (_, second) = sorted(image.getcolors())[-2:]
    assert {channels(colors["paper"]), channels(colors["floor"])} <= {first, second}
    svg = write_svg(artwork_of(picture).scene, image.size)
    true = png.rasterise(svg)
    assert max(ImageStat.Stat(ImageChops.difference(image, true)).mean) < 1


@pytest.mark.parametrize("transparent", [False, True])
def test_pillow_finds_a_png_sound_and_reads_back_its_pixels_and_text(transparent):
    image = Image.new("RGBA", (13, 8), "#1f5fc4")
    image.paste((200, 30, 58, 128 if transparent else 255), (0, 0, 8, 4))
    stamp, alt = {"short": "é", "long": "Жуков " * 400}, "Two colours"
    data = write_png(image, alt, stamp, photo=False, transparent=transparent)
    opened(data).verify()
    assert opened(data).convert("RGBA").tobytes() == image.tobytes()
    assert opened(data).text == {**stamp, "Description": alt}


def test_a_gif_gives_time_to_read_each_line_of_a_turn():
    figures = [{"name": name, "at": at, "speed": 9} for name, at in (("A", "A1"), ("B", "A2"))]
    actions = [
        {"ask": "move", "figure": "A", "to": "H1"},
        {"ask": "move", "figure": "B", "to": "H2"},
    ]
    board = {
        "map": {"size": "8x2"},
        "figures": figures,
        "panels": [{"ask": "turn", "actions": actions}],
    }
    gif = opened(clixdraw.render(board, scale=0.5).gif)
    times = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
    assert len([time for time in times[:-1] if time >= 1500]) == 2


@pytest.mark.parametrize("name", ["reach", "woods", "mounted", "arcs", "hills-and-walls"])
def test_the_digest_does_not_depend_on_which_vertices_shapely_simplifies_away(name, monkeypatch):
    def digest():
        return artwork_of(clixdraw.render(ROOT / f"fixtures/mageknight/{name}.clix.json")).digest(
            "svg"
        )

    here = digest()
    monkeypatch.setattr(shapely, "simplify", lambda shape, *_, **__: shape)
    assert digest() == here
