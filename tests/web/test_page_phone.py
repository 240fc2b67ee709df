"""Setting up a position: on a full map, by a thumb, and with slips."""

import json
import math

import pytest
from playwright.sync_api import expect

from tests.support import ROOT
from tests.web.browsing import DESKTOP, PHONE
from tests.web.servers import until
from tests.web.thumb import Thumb, is_in_view

HERO = {"name": "Hero", "at": "B2", "speed": 4, "range": 6}
RIVAL = {"name": "Rival", "team": "red", "at": "G2"}
LINE = {"ask": "line", "figure": "Hero", "target": "Rival"}
FULL = {"size": "24x24"}
BASE = 1.375

_LINES = """(element) => {
    const words = new Range();
    words.selectNodeContents(element);
    return words.getClientRects().length;
}"""


@pytest.fixture
def start(new_editor, server):
    def opened(*figures, device=PHONE, **keys):
        board = {"format": 2, "map": {"size": "8x8"}, "figures": figures, **keys}
        editor = new_editor(device).open(server.address, board)
        return Thumb(editor) if device is PHONE else editor

    return opened


def square_size(editor):
    return math.dist(editor.pixel("A1"), editor.pixel("B1"))


def is_on_stage(editor, place):
    stage, (x, y) = editor.page.locator("#stage").bounding_box(), editor.pixel(place)
    return 0 < x - stage["x"] < stage["width"] and 0 < y - stage["y"] < stage["height"]


def places(editor):
    return [figure["at"] for figure in editor.board["figures"]]


TEAMS = {
    "Blue": [
        ("Anvil", "F14", 8, 0, 1),
        ("Brisk", "G15", 10, 4, 0),
        ("Comet", "H14", 9, 7, 2),
        ("Dusk", "E17", 7, 6, 0),
        ("Ember", "I16", 6, 5, 1),
    ],
    "Red": [
        ("Fang", "F9", 8, 0, 0),
        ("Gale", "H9", 12, 6, 1),
        ("Husk", "I11", 5, 0, 0),
        ("Ivy", "K8", 7, 8, 2),
        ("Jinx", "M12", 6, 6, 0),
    ],
}


def test_a_mid_game_position_is_set_up_by_thumb(start):
    thumb = start(rules="2023", map={"size": "16x24"})
    thumb.press("Terrain").drag("F11", "F12", "G12").press("Water").drag("D9", "D14")
    thumb.press("Blocking").drag("H12", "H13").press("Smoke").tap("K10")
    thumb.press("Walls").drag("J10|K10", "J12|K12", "J14|K14").drag("K14|K15", "M14|M15")
    thumb.press("Doors").tap("J12|K12")
    assert thumb.board["map"] == {
        "size": "16x24",
        "hindering": "F11:F12 G12",
        "water": "D9:D14",
        "blocking": "H12:H13",
        "markers": {"smoke": "K10"},
        "walls": "J10:J11|K10:K11 J13:J14|K13:K14 K14:M14|K15:M15",
        "doors": "J12|K12",
    }

    thumb.taps = thumb.scrolls = 0
    thumb.press("Figures")
    wanted = []
    for team, figures in TEAMS.items():
        for number, (name, at, speed, range, tokens) in enumerate(figures):
            if (team, number) in (("Blue", 1), ("Red", 0)):
                thumb.press(team)
            thumb.tap(at).type("Name", name)
            for label, value in (("Speed", speed), ("Range", range)):
                if value != 6:
                    thumb.type(label, value)
            thumb.press(*["Tokens: more"] * tokens)
            keys = {"name": name, "team": team.lower(), "at": at, "speed": speed, "range": range}
            wanted.append(keys | ({"tokens": tokens} if tokens else {}))
    assert thumb.press("Ask").board["figures"] == wanted
    assert thumb.taps < 50
    assert thumb.scrolls <= 2
    assert thumb.tap("H14", "H9").verdict == "Blocked"
    assert is_in_view(thumb.page.locator(".badge"))


def test_a_full_map_opens_on_its_question_with_squares_for_a_thumb(start):
    figures = [HERO | {"at": "S20"}, RIVAL | {"at": "W17"}, {"name": "Far", "at": "A1"}]
    panels = [LINE, {"ask": "reach", "figure": "Far"}]
    phone = start(*figures[:2], figures[2] | {"speed": 2}, map=FULL, panels=panels)
    assert square_size(phone) >= 32
    assert [is_on_stage(phone, at) for at in ("S20", "W17", "A1")] == [True, True, False]
    expect(phone.page.get_by_text("Pinch to zoom")).to_be_visible()
    expect(phone.page.locator("#rulers")).to_contain_text("STUVW")
    for name in ("Zoom in", "Zoom out", "Show the whole board"):
        assert is_in_view(phone.button(name))
    assert is_on_stage(phone.press("Panel b").settle(), "A1")
    assert is_on_stage(phone.press("Figures", "Rival"), "W17")
    phone.press("Show the whole board")
    assert all(is_on_stage(phone, corner) for corner in ("A1", "X24"))
    assert square_size(phone.press("Zoom in")) >= 32


def test_with_no_question_it_opens_on_the_thick_of_the_figures(start):
    board = json.loads((ROOT / "fixtures/maps/crossroads.clix.json").read_bytes())
    crowd = ["B1", "T20", "U21", "S22", "V19"]
    phone = start(*({"name": f"At {at}", "at": at} for at in crowd), map={"size": "24x24"})
    assert [is_on_stage(phone, at) for at in crowd] == [False, True, True, True, True]
    assert square_size(start(map=board["map"])) >= 32
    assert is_on_stage(start(map=FULL, device=DESKTOP), "A1")


def test_a_figure_that_is_dragged_to_the_side_takes_the_board_along(start):
    editor = start(HERO | {"at": "L12"}, map=FULL, device=DESKTOP).press("Figures")
    editor.press(*["Zoom in"] * 3)
    assert not is_on_stage(editor, "L24")
    stage, (x, y) = editor.page.locator("#stage").bounding_box(), editor.pixel("L12")
    editor.page.mouse.move(x, y)
    editor.page.mouse.down()
    editor.page.mouse.move(x, stage["y"] + stage["height"], steps=3)
    until(lambda: is_on_stage(editor, "L24"))
    editor.page.mouse.up()
    assert places(editor) == ["L24"]


@pytest.mark.parametrize("zoom", [[], ["Show the whole board"]], ids=["opened", "whole"])
def test_a_slip_resizes_no_figure_and_turns_no_wall(start, zoom):
    thumb = start(HERO | {"at": "L12"}, map=FULL).press(*zoom, "Figures").tap("L12")
    for _ in range(4):
        thumb.drag("L12", "N10").settle().drag("N10", "L12").settle()
    assert places(thumb) == ["L12"]
    thumb.press("Walls")
    for row in range(9, 13):
        thumb.drag(f"H{row}|I{row + 1}", f"K{row}|L{row + 1}")
    walls = thumb.board["map"]["walls"]
    assert walls == " ".join(f"I{row}:K{row}|I{row + 1}:K{row + 1}" for row in range(9, 13))


def test_a_wall_turns_a_corner_and_follows_hexes(start):
    thumb = start().press("Walls").drag("B2|B3", "D2|E3", "D4|E4")
    assert set(thumb.board["map"]["walls"].split()) == {"B2:D2|B3:D3", "D3:D4|E3:E4"}
    thumb = start(game="heroscape").press("Walls").drag("B3|B4", "C3|C4")
    assert set(thumb.board["map"]["walls"][0]["at"].split()) == {"B3|B4", "B4|C3", "C3|C4"}


def test_a_touch_just_beside_a_figure_takes_the_figure(start):
    phone = start(HERO | {"at": "L12"}, map=FULL).press("Figures")
    x, y = phone.pixel("L12|M12")
    phone.page.touchscreen.tap(x + 4, y)
    expect(phone.page.get_by_label("Name", exact=True)).to_have_value("Hero")
    assert places(phone) == ["L12"]


def test_the_verdict_is_in_view_with_every_tool_and_however_the_sheet_is_scrolled(start):
    moves = [
        {"ask": "move", "figure": name, "to": to} for name, to in (("Hero", "B4"), ("Pal", "D4"))
    ]
    phone = start(HERO, {"name": "Pal", "at": "D2"}, panels=[{"ask": "turn", "actions": moves}])
    answers = phone.page.locator("#answers")
    for button in ("Figures", "Terrain", "Setup", "Ask", "Show more settings"):
        phone.press(button).settle()
        for top in (0, 150, 9999):
            answers.evaluate("(it, top) => it.scrollTo(0, top)", top)
            assert is_in_view(phone.page.locator(".badge")), (button, top)
    assert is_in_view(phone.press("Show more of the board").page.locator(".badge"))
    phone.press("Show the settings", "Figures").tap("D2").choose("Team", "red").settle()
    assert is_in_view(phone.page.get_by_text("No verdict yet"))


@pytest.mark.parametrize("width", [390, 340])
def test_the_top_of_the_page_fits(start, width):
    phone = start(game="mageknight", rules="house", panels=[{}] * 7)
    phone.page.set_viewport_size({"width": width, "height": 700})
    for control in phone.page.locator(
        ":is(#bar, #menus, #tools) :is(button, select):visible"
    ).all():
        assert is_in_view(control), control
    for tab in phone.page.locator("#bar .chip").all():
        assert tab.evaluate(_LINES) == 1


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_new_name_does_not_take_the_next_click(start, device):
    editor = start(HERO, RIVAL, device=device).press("Figures").tap("B2")
    name, speed = (editor.page.get_by_label(it, exact=True).first for it in ("Name", "Speed"))
    name.fill("Anvil")
    (speed.tap if editor.touch else speed.click)()
    editor.keys("Backspace", "9")
    name.fill("Brisk")
    editor.press("Range: more")
    assert editor.board["figures"] == [HERO | {"name": "Brisk", "speed": 9, "range": 7}, RIVAL]
    name.fill("Comet")
    assert [it["name"] for it in editor.tap("D5").board["figures"]] == ["Comet", "Rival", "Blue 2"]
    # As in Safari, where a button takes no focus.
    name.fill("Dusk")
    editor.button("Rival").dispatch_event("click")
    assert [it["name"] for it in editor.board["figures"]] == ["Comet", "Rival", "Dusk"]


def test_backspace_removes_only_a_figure_that_was_just_chosen_on_the_board(start):
    editor = start(HERO, RIVAL, device=DESKTOP).press("Figures").tap("B2").press("Speed: more")
    editor.keys("Backspace").press("Terrain").tap("D5").keys("Backspace", "Delete", "r")
    assert places(editor.press("Ask").tap("B2").keys("Backspace")) == ["B2", "G2"]
    assert places(editor.press("Figures").tap("G2").keys("Backspace")) == ["B2"]
    expect(editor.notice).to_contain_text("Rival")
    editor.notice.get_by_role("button", name="Undo").click()
    assert places(editor) == ["B2", "G2"]


def test_a_box_that_is_emptied_or_mistyped_changes_nothing(start):
    editor = start(HERO | {"at": "B2:C3"}, map={"size": "8x8", "water": "H8"}, device=DESKTOP)
    before = editor.press("Setup").text
    for typed in ("", "0", "2.5", "999"):
        assert editor.fill("Columns", typed).text == before
        expect(editor.page.get_by_label("Columns", exact=True)).to_have_value("8")
    assert editor.press("Dismiss", "Figures").tap("B2").fill("Base across", "").text == before


BRIDGE = {
    "size": "7x5",
    "levels": {"7": "B2 F2"},
    "decks": [{"at": "C2:E2", "level": 7}],
    "ladders": "F2|G2",
}


def test_a_figure_stays_on_a_bridge_or_under_it(start):
    thumb = start(game="heroscape", map=BRIDGE).press("Figures")
    assert places(thumb.tap("C2")) == ["C2@7"]
    assert places(thumb.drag("C2", "D2")) == ["D2@7"]
    assert places(thumb.press("Underneath, level 1").drag("D2", "E2")) == ["E2@1"]
    assert places(thumb.tap("B4").drag("B4", "E2")) == ["E2@1", "E2@7"]
    expect(thumb.button("Underneath, level 1")).to_be_disabled()
    assert places(thumb.tap("E2").drag("E2", "G2")) == ["G2", "E2@7"], "a second tap goes under"
    assert places(thumb.press("Rung, level 4")) == ["G2@4", "E2@7"]
    thumb.tap("E2").page.get_by_label("Two-hex base").check()
    assert places(thumb) == ["G2@4", "E2@7 F2"]
    expect(thumb.page.locator(".fault")).to_have_count(0)


def test_the_second_figure_is_an_opponent_and_a_default_name_follows_its_team(start):
    def figures():
        return [(figure["name"], figure["team"]) for figure in thumb.board["figures"]]

    thumb = start().press("Figures", "Red").tap("B2", "D2", "F2")
    assert figures() == [("Red 1", "red"), ("Blue 1", "blue"), ("Blue 2", "blue")]
    thumb.choose("Team", "red")
    assert figures()[2] == ("Red 2", "red")
    thumb.fill("Name", "Anvil").choose("Team", "green")
    assert figures()[2] == ("Anvil", "green")
    thumb.press("Undo", "Undo", "Undo")
    assert figures()[2] == ("Blue 2", "blue")


def test_a_change_to_one_panel_alone_is_always_announced(start):
    phone = start(HERO, RIVAL, rules="2023", panels=[LINE, LINE])
    phone.press("Figures", "Only panel a", "Panel b").settle()
    for place in ("Ask", "Setup", "Picture", "Ask"):
        assert is_in_view(phone.press(place).button("Only b is being changed"))
    board = phone.choose("Edition", "2019").board
    assert (board["rules"], board["panels"]) == ("2023", [LINE, LINE | {"rules": "2019"}])
    phone.press("Only b is being changed", "Setup").choose("Edition, here", "")
    board = phone.press("Panel a").settle().choose("Edition, here", "2017").board
    assert (board["rules"], board["panels"]) == ("2023", [LINE | {"rules": "2017"}, LINE])


def test_marks_are_listed_in_words(start):
    marks = [
        {"color": "red", "shade": {"rect": [1, 2, 3, 4]}},
        {"Arrow": [[1, 1], [5, 5.5]]},
        {"at": "Hero", "note": "Look"},
    ]
    phone = start(HERO | {"at": [6, 6]}, game="mageknight", marks=marks).press("Marks")
    words = ["Shade: (1, 2) to (3, 4)", "Arrow: (1, 1), (5, 5.5)", "Note: “Look” at Hero"]
    expect(phone.page.locator("#answers li.entry")).to_have_text(words)


def gaps(editor):
    """Between the last base and each of the others, in inches."""
    *others, last = places(editor)
    return [round(math.dist(last, other) - BASE, 2) for other in others]


def test_round_bases_snap_into_contact_and_never_overlap(start):
    pair = [{"name": "West", "at": [4, 6]}, {"name": "East", "at": [6.4, 6]}]
    thumb = start(*pair, game="mageknight", map={"size": "12x12"}).press("Figures")
    assert gaps(thumb.tap((5.2, 6.6))) == [0, 0], "too wide for the gap, it rests on both"
    assert gaps(thumb.drag(places(thumb)[2], (7.9, 6)))[1] == 0
    assert min(gaps(thumb.drag(places(thumb)[2], (4, 6)))) == 0, "dropped on another"
    thumb.drag(places(thumb)[2], (0.3, 2))
    assert places(thumb)[2][0] == pytest.approx(BASE / 2, abs=0.001), "it stays on the table"
    expect(thumb.page.locator(".fault")).to_have_count(0)


def test_a_base_does_not_overlap_a_mount(start):
    rider = {"name": "Rider", "at": [6, 6], "facing": "north", "mounted": True}
    foot = {"name": "Foot", "at": [2, 2]}
    thumb = start(rider, foot, game="mageknight", map={"size": "12x12"}).press("Figures")
    at = places(thumb.drag((2, 2), (6, 3.6)))[1]
    assert math.dist(at, (6, 6 - BASE)) == pytest.approx(BASE, abs=0.01)
    thumb.drag((6, 6), (6, 5.4))
    expect(thumb.settle().page.locator(".fault")).to_have_count(0)


def test_a_figure_that_was_being_asked_about_is_not_let_go_by_a_tap(start):
    phone = start(HERO, RIVAL).tap("B2", "G2").press("Figures").tap("B2")
    expect(phone.page.get_by_label("Name", exact=True)).to_have_value("Hero")


def test_a_notice_that_has_been_read_goes_with_the_next_change(start):
    phone = start(HERO)
    phone.page.clock.install()
    phone.press("Setup").fill("Columns", 0).fill("Rows", 7).settle()
    expect(phone.notice).to_contain_text("whole number")
    phone.page.clock.fast_forward(5000)
    expect(phone.fill("Rows", 6).notice).to_be_empty()


def test_the_eraser_is_not_left_in_hand_for_another_board(start):
    phone = start(HERO, RIVAL).tap("B2", "G2").settle().choose("Game", "warcrow")
    expect(phone.notice).to_contain_text("Your boards")
    phone.press("Erase").page.go_back()
    expect(phone.button("Ask")).to_have_attribute("aria-pressed", "true")
