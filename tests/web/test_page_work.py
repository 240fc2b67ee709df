"""The text, starting points, exports, and all the ways in which work could be lost."""

import base64
import json
import random
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

import clixdraw
from clixdraw.parsing import links
from clixdraw.web.saving import version
from tests.support import DATA
from tests.web.browsing import Editor
from tests.web.servers import running, until

SMALL = {
    "format": 2,
    "rules": "2023",
    "title": "Sent",
    "map": {"size": "4x4"},
    "figures": [{"name": "Thor", "at": "A1"}],
}

_HAND_OVER = """([type, data, times]) => {
    const transfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(data), (c) => c.charCodeAt(0));
    if (type === "drop") transfer.items.add(new File([bytes], "file"));
    else transfer.setData("text", atob(data).repeat(times));
    const options = { bubbles: true, dataTransfer: transfer, clipboardData: transfer };
    document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, options));
}"""


def hand_over(editor, how, data, times=1):
    editor.page.evaluate(_HAND_OVER, [how, base64.b64encode(data).decode(), times])


def text_box(editor):
    return editor.press("Text").page.get_by_label("The board's text")


def test_edits_go_both_ways_and_a_fault_points_at_its_place(desktop):
    box = text_box(desktop)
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
    text_box(desktop).fill(desktop.text[:-5])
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


def test_a_board_starts_from_a_map_an_example_or_nothing(desktop):
    desktop.press("New or open", "Plaza")
    until(lambda: desktop.board.get("title") == "Plaza")
    desktop.press("New or open").page.get_by_role("searchbox").fill("heroclix/swing-3x6")
    desktop.page.locator(".line").click()
    until(lambda: "panels" in desktop.board)
    desktop.press("New or open", "Empty HeroClix board")
    until(lambda: desktop.board == {"game": "heroclix", "rules": "2023", "map": {"size": "8x8"}})


def test_a_picture_is_dropped_and_a_grid_is_pasted(desktop):
    hand_over(desktop, "drop", clixdraw.render(SMALL).png)
    until(lambda: desktop.board == SMALL)
    hand_over(desktop, "paste", b"A . .\n. # .\n. . B\n")
    until(lambda: desktop.board["map"].get("blocking") == "B2")


def test_bad_input_gets_plain_words_and_the_work_survives(desktop, server):
    work = desktop.tap("B6", "G3").text
    hand_over(desktop, "drop", b"\xff\xd8\xffJFIF")
    expect(desktop.notice).to_contain_text("carries no board")
    hand_over(desktop, "paste", b"x", times=9 << 20)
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
        with editor.page.expect_download() as download:
            editor.press(f"Download {what}")
        return download.value.path().read_bytes()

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


def test_a_reload_a_closed_tab_and_another_link_lose_nothing(desktop, server):
    work = desktop.tap("B6", "G3").text
    desktop.page.reload()
    assert desktop.text == work
    context = desktop.page.context
    desktop.page.close()
    assert Editor(context.new_page()).open(server.address).text == work
    linked = Editor(context.new_page()).open(server.address, SMALL)
    assert linked.board == SMALL
    assert linked.press("Undo").text == work


def test_nothing_waits_for_a_slow_server_and_a_late_reply_is_not_shown(desktop):
    held = []
    desktop.page.route("**/api", lambda route: held.append(route))
    desktop.press("Terrain").drag("A1", "C1").press("Figures").drag("B6", "B8").drag("B8", "D8")
    expect(desktop.page.locator(".wet")).to_have_count(1)
    expect(desktop.page.locator(".moved")).to_have_count(1)
    text_box(desktop).fill(json.dumps(SMALL))
    desktop.page.evaluate("""() => {
        window.drawn = 0;
        const count = () => { window.drawn += 1; };
        new MutationObserver(count).observe(document.getElementById("drawing"), {childList: true});
    }""")
    desktop.page.unroute("**/api")
    assert desktop.board == SMALL
    assert desktop.page.evaluate("window.drawn") == 1


def test_a_board_that_is_too_much_says_so_and_can_be_undone(desktop):
    work = desktop.tap("B6", "G3").text
    refusal = {"status": 413, "json": {"error": "this board takes more time"}}
    desktop.page.route("**/api", lambda route: route.fulfill(**refusal))
    expect(desktop.tap("H1").notice).to_contain_text("This board takes more time.")
    expect(desktop.page.locator(".badge")).to_have_count(0)
    desktop.page.unroute("**/api")
    desktop.notice.get_by_role("button", name="Undo").click()
    assert (desktop.text, desktop.verdict) == (work, "Hindered")


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "x.clix.json"
    (tmp_path / "map.json").write_text('{"size": "5x5"}')
    path.write_text('{\n  // Mine.\n  "figures": {"Thor": "A1"},\n  "map": "map.json"\n}\n')
    return path


def test_saving_keeps_what_was_not_touched_and_the_user_settles_a_clash(new_editor, file):
    original = file.read_text()
    with running("edit", file) as server:
        editor = new_editor().open(server.address).drag("A1", "B2").keys("Control+s")
        expect(editor.button("Saved")).to_be_visible()
        assert file.read_text() == original.replace("A1", "B2")

        editor.drag("B2", "C3").settle()
        file.write_text(theirs := original.replace("A1", "E5"))
        editor.press("Save", "Load the file")
        until(lambda: editor.text == theirs)
        editor.press("Undo").settle()
        file.write_text(original)
        editor.press("Save", "Save mine over it")
        expect(editor.button("Saved")).to_be_visible()
        assert file.read_text() == original.replace("A1", "C3")


def test_work_goes_on_with_the_server_stopped_and_is_there_when_it_is_back(new_editor, file):
    editor = new_editor()
    with running("edit", file) as server:
        editor.open(server.address)
    editor.drag("A1", "B2").press("Terrain").tap("D4")
    expect(editor.notice).to_contain_text("The server is not answering. Your work is kept")
    with running("edit", file, port=server.port) as again:
        expect(editor.notice).to_contain_text("has been restarted")
        board = editor.open(again.address).board
    assert board == {"figures": {"Thor": "B2"}, "map": {"from": "map.json", "hindering": "D4"}}
    expect(editor.notice).to_contain_text("unsaved changes have been kept")


def with_drafts(editor, address, drafts):
    """The page, in a browser that kept these drafts."""
    editor.page.goto(urljoin(address, "page/icon.svg"))
    editor.page.evaluate("drafts => Object.assign(localStorage, drafts)", drafts)
    return editor.open(address)


def test_a_draft_of_the_last_release_keeps_its_ruling_its_comments_and_its_past(new_editor, server):
    drafts = json.loads((DATA / "releases/0.2.0/unnamed/draft.json").read_bytes())
    editor = with_drafts(new_editor(), server.address, drafts)
    assert (editor.verdict, editor.board["rules"]) == ("Illegal: must stop", "2019")
    assert editor.text.startswith("// my notes") and editor.board["map"]["size"] == "16x24"
    earlier = editor.press("Undo").board
    assert (earlier["figures"][0]["speed"], earlier["rules"]) == (5, "2019")


@pytest.mark.parametrize(
    ("place", "rules"), [("A1", None), ("B2", "2019")], ids=["saved", "unsaved"]
)
def test_such_a_draft_of_a_file_gives_way_to_the_file_if_it_was_saved(
    new_editor, file, place, rules
):
    saved = file.read_text()
    draft = {
        "steps": [{"text": saved.replace("A1", place), "edits": [], "panel": 0}],
        "time": 1,
        "title": "HeroClix",
        "file": {"path": str(file), "version": version(file.read_bytes()), "text": saved},
    }
    with running("edit", file) as server:
        editor = with_drafts(new_editor(), server.address, {"clixdraw-draft-a": json.dumps(draft)})
        assert (editor.board["figures"]["Thor"], editor.board.get("rules")) == (place, rules)


def test_a_post_that_had_to_leave_something_out_says_so(new_editor, server):
    editor = new_editor(permissions=["clipboard-read", "clipboard-write"])
    editor.open(server.address, {**SMALL, "caption": random.Random(1).randbytes(700).hex()})
    editor.press("Picture", "Discord")
    expect(editor.notice).to_contain_text("leaves out the link to the editor")
