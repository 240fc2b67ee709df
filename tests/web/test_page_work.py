"""The text, starting points, exports, and all the ways in which work could be lost."""

import json
import random
import re

from playwright.sync_api import expect

import clixdraw
from clixdraw.parsing import links
from tests.web.browsing import Editor
from tests.web.conftest import journey
from tests.web.servers import until

SMALL = {
    "format": 2,
    "rules": "2023",
    "title": "Sent",
    "map": {"size": "4x4"},
    "figures": [{"name": "Thor", "at": "A1"}],
}
THOR = re.compile("Thor")


@journey
def test_edits_go_both_ways_and_a_fault_points_at_its_place(desktop):
    box = desktop.text_box
    box.fill("// Mine.\n" + desktop.text.replace('"G3"', '"C2"'))
    expect(desktop.page.get_by_role("list", name="Faults")).to_contain_text("blocking terrain")
    expect(desktop.page.locator(".faulty")).to_have_count(1)
    desktop.page.locator(".fault button").click()
    assert box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)") == '"C2"'

    desktop.drag("C2", "H1").settle()
    expect(desktop.page.locator(".fault")).to_have_count(0)
    assert box.input_value().startswith("// Mine.\n")
    assert '"at": "H1"' in box.input_value()


def test_broken_text_keeps_the_last_board_on_show_but_not_its_verdict(desktop):
    desktop.tap("B6", "G3")
    desktop.text_box.fill(desktop.text[:-5])
    expect(desktop.page.locator(".fault")).to_be_visible()
    expect(desktop.page.locator("#drawing > svg")).to_be_visible()
    expect(desktop.page.locator(".badge")).to_have_count(0)
    assert desktop.press("Undo").verdict == "Hindered"


def test_a_failed_expect_is_shown_with_the_ruling_and_can_be_dropped(new_editor, server):
    question = {"ask": "line", "figure": "Thor", "target": "D4"}
    editor = new_editor().open(
        server.address, {**SMALL, "panels": [{**question, "expect": "blocked"}]}
    )
    assert editor.verdict == "Clear"
    assert editor.press("Stop expecting it").question == question


def test_users_text_stays_text(new_editor, server):
    name = '<img src=x onerror="alert(1)">'
    board = {"title": name, "figures": [{"name": name, "at": "A1"}], "marks": [{name: name}]}
    editor = new_editor().open(server.address, board).tap("A1", "B2")
    expect(editor.page.locator(".verdict-text")).to_contain_text(name)
    for place in ("Figures", "Marks", "Text", "Picture"):
        assert editor.press(place).page.locator("img[src=x]").count() == 0


@journey
def test_a_board_starts_from_a_map_an_example_or_nothing(desktop):
    desktop.press("New or open", "Plaza")
    until(lambda: desktop.board.get("title") == "Plaza")
    desktop.press("New or open").page.get_by_role("searchbox").fill("heroclix/swing-3x6")
    desktop.page.locator(".line").click()
    until(lambda: "panels" in desktop.board)
    desktop.press("New or open", "Empty HeroClix board")
    until(lambda: desktop.board == {"game": "heroclix", "rules": "2023", "map": {"size": "8x8"}})


@journey
def test_a_picture_is_dropped_and_a_grid_is_pasted(desktop):
    desktop.hand_over("drop", clixdraw.render(SMALL).png)
    until(lambda: desktop.board == SMALL)
    desktop.hand_over("paste", b"A . .\n. # .\n. . B\n")
    until(lambda: desktop.board["map"].get("blocking") == "B2")


def test_bad_input_gets_plain_words_and_the_work_survives(desktop, server):
    work = desktop.tap("B6", "G3").text
    desktop.hand_over("drop", b"\xff\xd8\xffJFIF")
    expect(desktop.notice).to_contain_text("carries no board")
    desktop.hand_over("paste", b"x", times=9 << 20)
    expect(desktop.notice).to_contain_text("too large to open")
    cut = f"{server.address}#{links.encode(json.dumps(SMALL))[:-8]}"
    desktop.page.goto(cut)
    expect(desktop.notice).to_contain_text("cut short")
    assert desktop.text == work
    other_tab = Editor(desktop.page.context.new_page()).open(cut)
    assert other_tab.text == work


def test_what_is_taken_away_is_what_render_draws(new_editor, server):
    editor = new_editor(permissions=["clipboard-read", "clipboard-write"]).open(server.address)
    board = editor.tap("B6", "G3").press("Picture").board
    picture = clixdraw.render(board)

    def downloaded(what):
        return editor.download(f"Download {what}").path().read_bytes()

    def copied(button, start):
        editor.press(button)
        until(lambda: clipboard().startswith(start))
        return clipboard()

    def clipboard():
        return editor.page.evaluate("navigator.clipboard.readText()")

    assert (downloaded("PNG"), downloaded("SVG").decode()) == (picture.png, picture.svg)
    assert json.loads(downloaded("Board")) == board
    assert copied("Copy SVG", "<svg") == picture.svg
    code = links.code_in(copied("Copy the link", f"{server.address}#"))
    assert json.loads(links.decode(code)) == {"format": 2, **board}
    assert f"[img]{server.address}p/{code}.png" in copied("BBCode forum", "[b]")
    editor.press("Copy PNG")
    kinds = "navigator.clipboard.read().then(([item]) => item.types)"
    until(lambda: editor.page.evaluate(kinds) == ["image/png"])


def test_nothing_waits_for_a_slow_server_and_a_late_reply_is_not_shown(desktop):
    held = []
    desktop.page.route("**/api", lambda route: held.append(route))
    desktop.press("Terrain").drag("A1", "C1").press("Figures").drag("B6", "B8").drag("B8", "D8")
    expect(desktop.page.locator(".wet")).to_have_count(1)
    expect(desktop.page.locator(".moved")).to_have_count(1)
    expect(desktop.text_box).not_to_be_editable()
    desktop.press("Undo", "Undo", "Undo").page.evaluate("""() => {
        window.drawn = 0;
        const count = () => { window.drawn += 1; };
        new MutationObserver(count).observe(document.getElementById("drawing"), {childList: true});
    }""")
    desktop.text_box.fill(json.dumps(SMALL))
    desktop.page.unroute("**/api")
    assert desktop.board == SMALL
    assert desktop.page.evaluate("window.drawn") == 1


def test_pointing_is_refused_while_typing_is_unanswered_or_broken(desktop):
    desktop.press("Terrain").page.route("**/api", lambda route: route.abort())
    desktop.text_box.fill(typed := json.dumps(SMALL))
    expect(desktop.tap("A1").notice).to_contain_text("Nothing was changed")
    desktop.page.unroute("**/api")
    expect(desktop.page.get_by_role("application")).to_have_accessible_description(THOR)
    assert desktop.text == typed
    desktop.text_box.fill(twice := typed.replace("{", '{"title": "Twice", ', 1))
    expect(desktop.settle().tap("B2").notice).to_contain_text("Mend")
    assert desktop.text == twice


def test_a_board_is_downloaded_whole_with_the_engine_gone(new_editor, desktop, server, tmp_path):
    desktop.page.route("**/api", lambda route: route.abort())
    desktop.press("Terrain").tap("A1").press("Picture")
    saved = desktop.download("Download Board")
    other = new_editor().open(server.address)
    other.hand_over("drop", saved.path().read_bytes())
    expect(other.notice).to_contain_text("1 board was added")
    other.press("New or open").page.locator(".is-recent .card").click()
    until(lambda: "A1" in other.board["map"]["hindering"])


@journey
def test_a_download_is_named_after_its_board(desktop):
    names = [desktop.tap("B6", "B8").settle().press("Picture").download("Download PNG")]
    names += [desktop.fill("Title", "Où va Thor? <1/2>").settle().download("Download SVG")]
    assert [it.suggested_filename for it in names] == [
        "may-hero-move-to-b8.png",
        "où-va-thor-1-2.svg",
    ]


def test_a_text_that_cannot_be_read_waits_to_be_mended_even_after_a_reload(desktop):
    desktop.hand_over("paste", b"Can A see B from here?")
    dialog = desktop.page.get_by_role("dialog")
    expect(dialog.get_by_role("alert")).to_contain_text("grid")
    desktop.page.reload()
    box = desktop.settle().press("New or open", "Paste a grid or a link…").page.locator(".paste")
    expect(box).to_have_value("Can A see B from here?")
    box.fill("A . .\n. # .\n. . B\n")
    desktop.press("Open it")
    until(lambda: desktop.board["map"].get("blocking") == "B2")


def test_an_imports_guesses_wait_behind_a_button(phone):
    phone.hand_over("paste", b"A . # .\n. ~ . H\n. . . B\n")
    expect(phone.notice).to_contain_text("things to check")
    assert phone.notice.bounding_box()["height"] < 100
    assert phone.press("Show them").page.locator(".warnings li").count() > 1


def test_a_board_that_is_too_much_says_so_and_can_be_undone(desktop):
    work = desktop.tap("B6", "G3").text
    refusal = {"status": 413, "json": {"error": "this board takes more time"}}
    desktop.page.route("**/api", lambda route: route.fulfill(**refusal))
    expect(desktop.tap("H1").notice).to_contain_text("This board takes more time.")
    expect(desktop.page.locator(".badge")).to_have_count(0)
    desktop.page.unroute("**/api")
    desktop.notice.get_by_role("button", name="Undo").click()
    assert (desktop.text, desktop.verdict) == (work, "Hindered")


def test_a_post_that_had_to_leave_something_out_says_so(new_editor, server):
    editor = new_editor(permissions=["clipboard-read", "clipboard-write"])
    editor.open(server.address, {**SMALL, "caption": random.Random(1).randbytes(700).hex()})
    editor.press("Picture", "Discord")
    expect(editor.notice).to_contain_text("leaves out the link to the editor")


def test_a_post_whose_link_is_too_long_says_to_attach_the_picture(new_editor, server):
    editor = new_editor(permissions=["clipboard-read", "clipboard-write"])
    board = {
        **SMALL,
        "panels": [{"caption": random.Random(n).randbytes(400).hex()} for n in range(6)],
    }
    editor.open(server.address, board).press("Picture", "Discord")
    expect(editor.notice).to_contain_text("Attach the PNG")
    assert "--" not in editor.notice.inner_text()


def test_plain_text_is_offered_only_where_there_are_squares(desktop):
    expect(desktop.press("Picture").button("Plain text")).to_be_visible()
    desktop.choose("Game", "mageknight")
    until(lambda: desktop.board["game"] == "mageknight")
    expect(desktop.press("Picture").button("Discord")).to_be_visible()
    expect(desktop.button("Plain text")).to_have_count(0)
