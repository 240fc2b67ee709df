"""Building a board and asking about it, by mouse, by touch and by keyboard."""

import math
import re

import pytest
from playwright.sync_api import expect

from tests.web.browsing import PHONE
from tests.web.conftest import journey
from tests.web.servers import until

OPEN_GROUND = {
    "rules": "2023",
    "map": {"size": "8x8"},
    "figures": [
        {"name": "Hero", "at": "B2", "speed": 4, "range": 6},
        {"name": "Rival", "team": "red", "at": "G2"},
    ],
}


@pytest.fixture
def editor(visit):
    return visit(OPEN_GROUND)


@journey
def test_three_taps_on_a_phone_give_a_ruled_picture(phone):
    expect(phone.page.get_by_role("status")).to_have_text("Tap a figure to ask about it")
    assert phone.page.locator("textarea:visible, input:visible").count() == 0
    assert phone.tap("B6", "G3").verdict == "Hindered"
    phone.press("Get the picture")
    expect(phone.page.locator("#preview img")).to_have_attribute("alt", re.compile("Hindered"))


def test_a_finger_drags_a_path_paints_and_pinches(new_editor, server):
    phone = new_editor(PHONE).open(server.address, OPEN_GROUND)
    phone.tap("B2").ask("Move").drag("B2", "D4", "F4")
    assert phone.question == {"ask": "move", "figure": "Hero", "path": "B2 C3 D4 E4 F4"}
    assert phone.press("Terrain", "Blocking").drag("E3", "E5").verdict.startswith("Illegal")

    before, (left, right) = phone.text, (phone.pixel("C4"), phone.pixel("F4"))
    phone.swipe([left, phone.pixel("B4"), phone.pixel("A4")], [right, right, phone.pixel("H4")])
    assert math.dist(phone.pixel("C4"), phone.pixel("F4")) > 2 * math.dist(left, right)
    zoomed = phone.pixel("D4")
    phone.swipe([(100, 300), (120, 340)], [(200, 300), (220, 340)])
    assert phone.pixel("D4") == pytest.approx([zoomed[0] + 20, zoomed[1] + 40], abs=8)
    assert phone.text == before, "two fingers paint nothing"
    assert phone.press("Show the whole board").pixel("C4") == pytest.approx(left, abs=1)


@journey
def test_the_verdict_follows_every_change_and_all_can_be_undone(editor):
    start = editor.text
    assert editor.tap("B2", "G2").verdict == "Clear"
    assert editor.press("Walls").drag("D1|E1", "D3|E3").verdict == "Blocked"
    assert editor.board["map"]["walls"] == "D1:D3|E1:E3"
    assert editor.press("Windows").tap("D2|E2").verdict == "Clear"
    assert editor.press("Terrain", "Hindering").tap("C2").verdict == "Hindered"
    assert editor.press("Erase").tap("C2").verdict == "Clear"
    assert editor.press("Ask").drag("G2", "G4").verdict == "Blocked"
    end = editor.text
    assert editor.press(*["Undo"] * 6).text == start
    expect(editor.button("Undo")).to_be_disabled()
    assert editor.keys(*["Control+y"] * 6).text == end


def test_levels_and_stairs_are_painted(editor):
    editor.press("Terrain", "Levels", "Level: more").drag("E5", "F5")
    map = editor.press("Walls", "Stairs").tap("D5|E5").board["map"]
    assert map == {"size": "8x8", "levels": {"3": "E5:F5"}, "stairs": "D5|E5"}


def test_a_figure_is_placed_resized_turned_dragged_and_renamed(editor):
    def placed():
        return editor.board["figures"][2]

    editor.press("Figures", "Red").tap("C5").press("Base across: more", "Base across: more")
    assert (placed()["team"], placed()["at"]) == ("red", "C5:E5")
    editor.press("Turn")
    assert placed()["at"] == "C5:C7"
    editor.drag("C6", "H8")
    assert placed()["at"] == "H6:H8", "it stays on the map"
    editor.drag("H6", "A4").settle().drag("A6|B7", "B7|C8")
    assert placed()["at"] == "A4:B7"
    editor.fill("Name", "Tank").choose("Add to Abilities", "flight")
    assert (placed()["name"], placed()["abilities"]) == ("Tank", ["flight"])
    assert editor.press("Ask").tap("A4", "D3").question["to"] == "D3:E6"
    assert editor.press("Turn the base").question["to"] == "D3:G4"


def test_a_figures_own_powers_are_offered_first_and_the_rest_on_request(editor):
    editor.tap("B2").choose("Add to Abilities", "force-blast")
    expect(editor.page.locator(".question").first).to_contain_text("Force blast")
    editor.ask("More…").ask("Barrier").tap("C3", "C4", "C5", "C3")
    assert editor.question == {"ask": "barrier", "figure": "Hero", "at": "C4 C5"}
    assert editor.ask("Attack").tap("G2").question["kind"] == "range"
    assert editor.press("Close").verdict == "Illegal: not adjacent"


def test_a_target_that_may_be_left_out_is_not_carried_over_and_can_be_cleared(editor):
    threat = {"ask": "threat", "figure": "Hero"}
    assert editor.tap("B2", "G2").ask("Threat").question == threat
    assert editor.tap("G2").question == {**threat, "target": "Rival"}
    assert editor.press("Clear Target").question == threat


def test_a_name_with_a_comma_stays_one_name(new_editor, server):
    knight = "Batman, Dark Knight"
    figures = [*OPEN_GROUND["figures"], {"name": knight, "team": "red", "at": "G4"}]
    attack = {"ask": "attack", "kind": "range", "figure": "Hero", "target": [knight, "Rival"]}
    editor = new_editor().open(
        server.address, {**OPEN_GROUND, "figures": figures, "panels": [attack]}
    )
    shown = editor.page.get_by_label("Target", exact=True).input_value()
    assert editor.fill("Target", knight).question["target"] == knight
    assert editor.fill("Target", shown).question["target"] == [knight, "Rival"]


@journey
def test_a_turn_is_built_action_by_action(editor):
    editor.tap("B2").ask("More…").ask("Sidestep").tap("D2").settle().ask("Turn").settle()
    editor.tap("D2", "G2")
    assert editor.question["actions"] == [
        {"ask": "sidestep", "figure": "Hero", "to": "D2"},
        {"ask": "attack", "figure": "Hero", "kind": "range", "target": "Rival"},
    ]
    assert editor.verdict == "Legal"
    assert editor.press("Add an action").settle().tap("D2", "D4").verdict.startswith("Illegal")
    assert editor.press("Remove action 3").verdict == "Legal"


def test_marks_are_drawn_and_erased(editor):
    editor.press("Marks").drag("A8", "D8").press("Note", "Pink").fill("Words", "Look").tap("G2")
    editor.press("Ghost", "Pink").drag("B2", "B5")
    assert editor.board["marks"] == [
        {"arrow": "A8 D8"},
        {"note": "Look", "at": "Rival", "color": "pink"},
        {"ghost": "Hero", "at": "B5"},
    ]
    board = editor.press("Erase").tap("G2").press("Remove Arrow: A8 D8").board
    assert (len(board["marks"]), len(board["figures"])) == (1, 2)


def test_the_eraser_takes_only_what_is_on_top(new_editor, server):
    map = {"size": "6x6", "water": "A1:F6", "walls": "B2|C2", "markers": {"smoke": "E2"}}
    figures, marks = [{"name": "Big Hero", "at": "B2"}], [{"arrow": "big hero B5 F5"}]
    bare = {"format": 2, "rules": "2023", "map": map, "figures": figures}
    editor = new_editor(PHONE).open(server.address, bare | {"marks": marks}).press("Erase")
    assert editor.tap("B4").board == bare
    (x, y), (_, corner_y) = editor.pixel("B2|C2"), editor.pixel("B2|C3")
    editor.page.touchscreen.tap(x - 4, y + 0.8 * (corner_y - y))
    editor.settle().tap("E2")
    assert editor.board == bare | {"map": {"size": "6x6", "water": "A1:F6"}}


def test_what_goes_with_a_figure_is_told_and_can_be_undone(editor):
    before = editor.tap("B2", "G2").board
    editor.press("Erase").tap("G2")
    expect(editor.notice).to_contain_text("Removing Rival also took away the question.")
    editor.notice.get_by_role("button", name="Undo").click()
    assert editor.board == before


def test_panels_are_added_changed_alone_reordered_and_removed(editor):
    editor.tap("B2", "G2").press("Add a panel").settle().press("Terrain", "Only panel b").tap("D2")
    line, wood = editor.board["panels"]
    assert wood == {"map": {"hindering": "D2"}}
    assert editor.press("Move this panel earlier").board["panels"] == [wood, line]
    assert editor.press("Remove this panel").board["panels"] == [line]


@journey
def test_the_menus_and_the_editions_that_disagree(desktop):
    assert desktop.tap("B6").ask("Move").drag("B6", "C5", "F5").verdict == "Legal"
    expect(desktop.page.locator(".editions")).to_contain_text("2017, 2019: Illegal")
    assert desktop.press("Use 2019").verdict == "Illegal: must stop"
    desktop.choose("Edition", "2021").choose("Style", "print")
    desktop.press("Setup", "Rows: more", "Rows: more").fill("Title", "Woods")
    board = desktop.board
    assert [board[key] for key in ("rules", "style", "title")] == ["2021", "print", "Woods"]
    assert board["map"]["size"] == "8x10"


def start(editor, game):
    editor.choose("Game", game)
    until(lambda: editor.board["game"] == game)
    return editor.settle()


@journey
def test_hexes(phone):
    start(phone, "heroscape").tap("B5").ask("Move").drag("B5", "C5", "C4")
    assert (phone.question["path"], phone.verdict) == ("B5 C5 C4", "Legal")
    phone.press("Terrain", "Levels").fill("Level", 9).tap("C4")
    assert phone.verdict == "Illegal: too high"
    assert phone.press("Walls").tap("B5|B6").board["map"]["walls"][0]["at"] == "B5|B6"
    phone.press("Figures").tap("A7").page.get_by_label("Two-hex base").check()
    assert phone.board["figures"][2]["at"] == "A7 B7"
    assert phone.drag("A7", "F6").press("Turn").board["figures"][2]["at"] == "F6 G7"


@journey
def test_an_activation_is_built_step_by_step(desktop):
    start(desktop, "warcrow").tap("B5").ask("Activation")
    steps = desktop.page.locator(".list > .chips")
    steps.get_by_role("button", name="Run").click()
    steps.get_by_role("button", name="Move").click()
    assert desktop.drag("B5", "C4", "F4").question["steps"] == [
        {"run": True},
        {"move": "B5 C4 D4 E4 F4"},
    ]
    assert desktop.tap("G3").question["steps"][2] == {"attack": "Rival"}
    assert desktop.verdict == "Legal"


@journey
def test_the_free_table(desktop):
    start(desktop, "mageknight").press("Terrain", "Blocking").drag((7, 1), (9, 3))
    assert desktop.board["map"]["blocking"][-1] == {"rect": [7, 1, 9, 3]}
    hero = desktop.press("Figures").drag((2.5, 3), (8, 8.5)).board["figures"][0]
    assert math.dist(hero["at"], (9.5, 8.5)) == pytest.approx(1.375, abs=0.005), "it snaps"
    knob = [inches + 1.14 * math.sqrt(0.5) for inches in hero["at"]]
    assert desktop.drag(knob, (11, hero["at"][1])).board["figures"][0]["facing"] == 90
    assert desktop.press("Ask", "Hero").ask("Attack").tap((9.5, 8.5)).question["kind"] == "close"
    assert desktop.verdict == "Legal"
    desktop.ask("Move").drag(hero["at"], (8, 11), (5, 11))
    assert desktop.question["path"] == [hero["at"], [8, 11], [5, 11]]


def test_a_formation_is_tapped_together(desktop):
    start(desktop, "mageknight").press("Figures").tap((4, 3), (2.5, 4.5)).press("Ask", "Hero")
    desktop.ask("Formation").tap((4, 3), (2.5, 4.5))
    assert desktop.question["members"] == ["Hero", "Blue 2", "Blue 3"]
    assert desktop.choose("Add to To", "Hero").tap((2, 6)).question["to"] == {"Hero": [2, 6]}


def test_the_keyboard_alone(editor):
    editor.keys("b", "Enter", *["ArrowRight"] * 5, "Enter")
    expect(editor.page.locator("#spoken")).to_contain_text("Clear. ")
    editor.keys("w", *["ArrowLeft"] * 3, "Enter")
    assert (editor.board["map"]["walls"], editor.verdict) == ("E2|F2", "Blocked")
    editor.keys("Control+z", "t", "ArrowDown").page.keyboard.down("Shift")
    editor.keys("ArrowDown", "ArrowDown").page.keyboard.up("Shift")
    assert editor.board["map"] == {"size": "8x8", "hindering": "E3:E5"}
    assert len(editor.keys("f", "ArrowLeft", "Enter").board["figures"]) == 3
    assert len(editor.keys("Delete").board["figures"]) == 2
    expect(editor.keys("?").page.get_by_role("dialog")).to_contain_text("Turn the selected figure")
