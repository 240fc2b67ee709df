"""A tap in the Ask tool does what it was meant for, on a phone and by a thumb that misses."""

import base64
import io
import itertools
import math
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

import clixdraw
from tests.support import ROOT
from tests.web.browsing import PHONE
from tests.web.conftest import journey
from tests.web.questions_by_touch import IMP, MAGE_KNIGHT, OGRE, ORC, figure
from tests.web.thumb import Thumb, is_in_view

HERO = figure("Hero", "B2", speed=8, range=6, damage=2)
PAL = figure("Pal", "B4", speed=8, damage=2)
RIVAL = figure("Rival", "F2", "red", speed=6)
BASE = 1.375
OF_THE_TEXT = re.compile(r'[{}"]|--\w|\b[Ll]ine \d|\bJSON\b|\w_\w')

_AS_SAFARI = """() => {
    const { toDataURL } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.toDataURL = function (type, quality) {
        return toDataURL.call(this, type === "image/webp" ? "image/png" : type, quality);
    };
    const { click } = HTMLInputElement.prototype;
    HTMLInputElement.prototype.click = function () {
        if (this.isConnected) click.call(this);
    };
}"""


@pytest.fixture
def start(new_editor, server):
    def opened(*figures, **keys):
        board = {"map": {"size": "8x6"}, "figures": figures, **keys}
        return Thumb(new_editor(PHONE)).open(server.address, board)

    return opened


def ask(phone, label):
    if not phone.settle().page.locator(f".question b:text-is('{label}')").count():
        phone.ask("More…")
    return phone.ask(label).settle()


def faults(phone):
    """What is said, none of which may be written for the text."""
    assert not OF_THE_TEXT.search(phone.settle().page.locator("#answers").inner_text())
    return phone.page.locator(".fault p").all_inner_texts()


@journey
def test_the_swing_picture_is_made_from_an_empty_board(phone):
    thumb = Thumb(phone).press("New or open", "Empty HeroClix board")
    expect(thumb.page.get_by_role("status")).to_contain_text("Put a figure down")
    thumb.choose("Edition", "2019").press("Setup").fill("Columns", 8).fill("Rows", 4)
    thumb.fill("Title", "A base may not swing").settle()
    thumb.press("Figures").tap("A2").fill("Name", "Car").fill("Speed", 4)
    thumb.press("Base across: more").settle()
    assert thumb.press("Ask").tap("A2", "E2").verdict == "Legal"
    thumb.press("Add a panel").settle().tap("A2")
    assert thumb.drag("B2", "D2", "F2").verdict == "Legal"
    assert thumb.drag("E2", "F2").verdict == "Illegal: swing"
    assert is_in_view(thumb.page.locator(".badge"))

    wanted = clixdraw.loads((ROOT / "fixtures/heroclix/swing.clix.json").read_text("utf-8"))
    made = clixdraw.loads(thumb.text)
    assert clixdraw.render(made, source=False).svg == clixdraw.render(wanted, source=False).svg


def test_the_ghost_turns_about_the_end_of_its_path(start):
    phone = start(figure("Car", "A2:B2", speed=4), rules="2019").tap("A2")
    phone.drag("B2", "D2", "F2").settle()
    ends = [phone.press("Turn the base").question["to"] for _ in range(4)]
    assert (ends, phone.verdict) == (["F1:F2", "F2:G2", "F2:F3", "E2:F2"], "Legal")
    assert phone.tap("G2").verdict == "Illegal: swing"
    before = phone.question
    assert (phone.tap("C5").question, phone.hint) == (before, "The path ends on F2. Drag another")
    assert "to" not in phone.drag("B2", "B4").question, "that end does not go with this path"


def test_a_two_hex_figure_follows_its_leading_end(start):
    wyrm = figure("Wyrm", "A2 B2", height=9, speed=4)
    phone = start(wyrm, game="heroscape").tap("B2")
    assert phone.drag("B2", "C2", "D2").verdict == "Legal"
    assert phone.tap("E2").question["path"] == "B2 C2 D2 E2"
    assert phone.drag("E2", "F2", "G2").verdict == "Illegal: too far"


def test_a_tap_on_a_bridge_means_its_top_and_another_what_is_under_it(start):
    map = {"size": "5x5", "decks": [{"at": "B3:D3", "level": 7}]}
    phone = start(figure("Elf", "C1", height=5, speed=5), game="heroscape", map=map).tap("C1")
    assert [phone.tap("C3").question["to"] for _ in range(3)] == ["C3@7", "C3@1", "C3@7"]
    assert faults(phone.ask("Line").tap("C3")) == []
    assert phone.tap("C3").question["target"] == "C3@1"


def test_a_formation_ends_in_contact_and_a_base_in_a_gap_overlaps_none(start):
    def gaps():
        pairs = itertools.combinations(phone.question["to"].values(), 2)
        return sorted(math.dist(*pair) - BASE for pair in pairs)

    phone = start(**MAGE_KNIGHT).tap(ORC).ask("Formation").tap(IMP, OGRE)
    assert is_in_view(phone.settle().page.locator(".question[aria-pressed=true]"))
    assert phone.tap((2, 6), (3.7, 6), (5.2, 6.2)).verdict == "Legal"
    assert gaps()[:2] == pytest.approx([0, 0], abs=0.002)
    first, second, third = phone.question["to"].values()
    between = [(a + b) / 2 for a, b in zip(first, second, strict=True)]
    assert phone.drag(third, (between[0], between[1] + 0.5)).verdict == "Legal"
    assert gaps() == pytest.approx([0, 0, 0], abs=0.002)


def test_a_tap_on_empty_ground_never_gives_an_error(start):
    phone = start(HERO, RIVAL, rules="2023", map={"size": "8x6", "blocking": "D5"}).tap("B2")
    uses = {"Threat": {"target": "B6"}, "Running shot": {"to": "B6"}}
    for label in (*uses, "Outwit", "Knockback", "Force blast", "Throw"):
        assert faults(ask(phone, label)) == [], label
        assert "target" in phone.hint, label
        before = phone.question
        assert faults(phone.tap("B6")) == [], label
        assert phone.question == before | uses.get(label, {})
        assert label in uses or phone.hint == "No figure is there"
        assert faults(phone.tap("D5")) == [], label
        assert faults(phone.tap("F2")) == [], label
        expect(phone.page.locator(".verdict")).to_be_attached()
        phone.press("Clear the question").settle().tap("B2")


def test_a_threat_says_what_it_lacks_and_offers_the_mend(start):
    phone = start(figure("Hero", "B2", abilities=["charge"]), PAL, RIVAL).tap("B2")
    [words] = faults(ask(phone, "Threat"))
    assert "Speed" in words
    assert faults(phone.fill("Hero’s speed", 8)) == []
    assert phone.tap("F2").verdict.startswith("Yes")
    [words] = faults(phone.press("Point at Help").tap("F2"))
    assert "Rival is no friend of Hero" in words
    expect(phone.button("Clear Help")).to_be_in_viewport()
    assert faults(phone.press("Clear Help")) == []


def test_a_tap_fills_the_key_that_was_meant(start):
    chargers = [each | {"abilities": ["charge", "telekinesis"]} for each in (HERO, PAL)]
    phone = start(*chargers, RIVAL, map={"size": "8x6", "markers": {"object": "C1"}}).tap("B2")
    lift = ask(phone, "Telekinesis").tap("C1", "D1").question
    assert (lift["target"], lift["to"]) == ("C1", "D1")
    phone.press("Clear the question").settle().tap("B2").ask("Turn")
    phone.ask("Charge").tap("F2").settle().tap("B4").ask("Charge").tap("F2")
    assert phone.question["actions"] == [
        {"ask": "charge", "figure": name, "target": "Rival"} for name in ("Hero", "Pal")
    ]


def test_the_first_figure_that_is_tapped_asks(start):
    phone = start(HERO).press("Figures", "Red").tap("F2").press("Ask").tap("B2", "F2")
    assert phone.question["figure"] == "Hero"


def test_the_whole_board_is_asked_about_without_the_text(start):
    phone = start(HERO, RIVAL, map={"size": "16x6"}).unfold("Ask about the whole board")
    ask(phone, "Setup").press("Paint Starts").drag("A1", "C1", "C2", "A2").press("Ask")
    assert "starts" in phone.board["map"]
    assert not any("needs starting areas" in words for words in faults(phone))
    assert faults(ask(phone, "Crowd")) == []
    phone.press("Add a row").choose("Row 1", "5").choose("Row 5: red die", "3")
    assert phone.question == {"ask": "crowd", "dice": {"5": [3, 1]}}
    assert faults(phone) == []


def test_a_fault_names_its_panel_and_action_and_leads_there(start):
    move = {"ask": "move", "figure": "Hero", "to": "C2"}
    turn = {"ask": "turn", "actions": [move, {"ask": "charge", "figure": "Pal"}]}
    phone = start(HERO, PAL, RIVAL, panels=[move, turn])
    [words] = faults(phone)
    assert words.startswith("Panel b, action 2: ")
    assert phone.press("Go to the question").hint == "Tap the target"
    assert faults(phone.tap("F2")) == []


def test_a_value_that_a_figure_must_have_cannot_be_emptied(start):
    phone = start(figure("Elf", "B2", height=5), game="heroscape").tap("B2")
    assert phone.fill("Height", "").board["figures"][0]["height"] == 5
    expect(phone.page.get_by_label("Height", exact=True)).to_have_value("5")


def test_clear_art_stays_clear_in_a_browser_like_safari(start, tmp_path):
    art = Image.new("RGBA", (8, 8))
    art.putpixel((4, 4), (255, 0, 0, 255))
    art.save(tmp_path / "art.png")
    phone = start(HERO).press("Figures").tap("B2").unfold("More about the figure")
    phone.page.evaluate(_AS_SAFARI)
    with phone.page.expect_file_chooser() as chooser:
        phone.press("Choose Image")
    chooser.value.set_files(tmp_path / "art.png")
    expect(phone.button("Remove Image")).to_be_attached()
    data = phone.board["figures"][0]["image"].partition(",")[2]
    assert Image.open(io.BytesIO(base64.b64decode(data))).getpixel((0, 0))[3] == 0
