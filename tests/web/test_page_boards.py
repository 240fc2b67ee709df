"""Boards as documents: each is kept from its first change, and can be found again."""

import base64
import json
import random

import pytest
from playwright.sync_api import expect

from clixdraw.geometry.square import SquareGrid
from clixdraw.parsing import links
from clixdraw.parsing.notation import GridNotation
from tests.support import DATA
from tests.web.browsing import Editor
from tests.web.conftest import journey
from tests.web.servers import until

NOTATION = GridNotation(SquareGrid(6, 6))


def titled(title, **keys):
    return {"format": 2, "rules": "2023", "title": title, "map": {"size": "6x6"}, **keys}


def paste(editor, title, **keys):
    editor.hand_over("paste", json.dumps(titled(title, **keys)).encode())
    until(lambda: editor.board.get("title") == title)
    return editor


def shelf(editor):
    editor.press("New or open").page.get_by_role("button", name="All your boards").click()
    expect(editor.page.get_by_role("dialog", name="Your boards")).to_be_visible()
    return editor.page.locator(".kept .card span")


def test_a_reload_a_closed_tab_and_another_link_lose_nothing(desktop, server):
    work = desktop.tap("B6", "G3").text
    desktop.page.reload()
    assert desktop.text == work
    context = desktop.page.context
    desktop.page.close()
    assert Editor(context.new_page()).open(server.address).text == work
    linked = Editor(context.new_page()).open(server.address, titled("Sent"))
    assert linked.board == titled("Sent")
    shelf(linked).click()
    until(lambda: linked.text == work)


def test_a_board_that_was_only_looked_at_is_not_kept(desktop):
    desktop.press("New or open", "Plaza")
    until(lambda: desktop.board.get("title") == "Plaza")
    desktop.press("New or open").page.locator(".card").first.wait_for()
    expect(desktop.page.get_by_role("heading", name="Your boards")).to_have_count(0)


@journey
def test_every_board_is_listed_by_its_present_name_with_a_picture(phone):
    titles = [f"Board {number}" for number in range(26)]
    for title in titles:
        paste(phone, title)
    phone.press("Picture").fill("Title", "Renamed").settle()
    expect(cards := shelf(phone)).to_have_count(24)
    phone.press("Show more of the 26")
    expect(cards).to_have_text(["Renamed", *titles[-2::-1]])
    expect(phone.page.locator(".kept img")).to_have_count(26)


def test_boards_with_photographs_all_fit(desktop):
    for number in range(12):
        photograph = base64.b64encode(random.Random(number).randbytes(500_000)).decode()
        paste(desktop, f"Photo {number}", _photograph=photograph)
    desktop.page.reload()
    expect(shelf(desktop.settle())).to_have_count(12)


def test_a_deleted_board_can_be_brought_back_and_otherwise_stays_gone(desktop):
    cards = shelf(paste(paste(desktop, "One"), "Two"))
    desktop.press("Delete Two", "Delete One")
    expect(cards).to_have_count(0)
    desktop.press("Bring it back")
    expect(cards).to_have_text(["Two"])
    desktop.page.reload()
    expect(shelf(desktop.settle())).to_have_text(["Two"])


def test_all_boards_go_to_another_browser_in_one_file(new_editor, desktop, server):
    shelf(paste(paste(desktop, "One"), "Two"))
    saved = desktop.download("Save them all to a file").path().read_bytes()
    other = paste(new_editor().open(server.address), "One")
    expect(other.hand_over("drop", saved).notice).to_contain_text("1 board was added")
    expect(other.hand_over("drop", saved[:-30]).notice).to_contain_text("is damaged")
    shelf(other).get_by_text("Two").click()
    until(lambda: other.board == titled("Two"))


def test_two_tabs_that_change_one_board_each_keep_their_version(desktop, server):
    paste(desktop, "Shared").press("Terrain")
    other = Editor(desktop.page.context.new_page()).open(server.address)
    other.page.evaluate("addEventListener('focus', (e) => e.stopImmediatePropagation(), true)")
    desktop.tap("A1").settle().stored()
    expect(other.press("Terrain").tap("B2").notice).to_contain_text("Both versions")
    assert (desktop.board["map"]["hindering"], other.board["map"]["hindering"]) == ("A1", "B2")
    expect(shelf(other)).to_have_count(2)


def test_a_tab_takes_up_what_another_has_changed(desktop, server):
    paste(desktop, "Shared").stored()
    other = Editor(desktop.page.context.new_page()).open(server.address)
    other.press("Terrain").tap("B2").settle().stored()
    desktop.page.evaluate("dispatchEvent(new Event('focus'))")
    until(lambda: desktop.board["map"].get("hindering") == "B2")


def test_a_store_that_refuses_says_so_and_the_work_survives(desktop):
    desktop.page.evaluate("""() => {
        window.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    paste(paste(desktop, "One"), "Two").press("Terrain").tap("A1")
    expect(desktop.notice).to_contain_text("no room to keep your work")
    expect(shelf(desktop)).to_have_text(["Two", "One"])
    desktop.press("Close").page.evaluate("() => { IDBObjectStore.prototype.put = window.put; }")
    expect(desktop.tap("B1").notice).to_be_empty()
    desktop.page.reload()
    expect(shelf(desktop.settle())).to_have_text(["Two", "One"])


@journey
def test_words_that_are_still_being_typed_survive_a_reload(desktop):
    desktop.press("Picture").page.get_by_label("Caption", exact=True).press_sequentially("Half a")
    desktop.page.reload()
    assert desktop.board["caption"] == "Half a"


def test_back_and_forward_go_through_links_and_keep_what_was_changed(desktop, server):
    for title in ("One", "Two"):
        desktop.page.goto(f"{server.address}#{links.encode(json.dumps(titled(title)))}")
        until(lambda title=title: desktop.board.get("title") == title)
        desktop.press("Terrain").tap("C3")
    desktop.page.go_back()
    until(lambda: desktop.board == titled("One", map={"size": "6x6", "hindering": "C3"}))
    desktop.page.go_forward()
    until(lambda: desktop.board == titled("Two", map={"size": "6x6", "hindering": "C3"}))


def test_a_link_whose_request_fails_stays_in_the_address_bar(desktop, server):
    other = Editor(desktop.tap("B6", "G3").settle().page.context.new_page())
    other.page.route("**/api", lambda route: route.abort(), times=1)
    link = other.open(server.address, titled("Sent")).page.url
    assert json.loads(links.decode(links.code_in(link))) == titled("Sent")
    assert other.press("Try again").board == titled("Sent")


def test_a_draft_of_0_2_0_keeps_its_ruling_its_comments_and_its_past(new_editor, server):
    drafts = json.loads((DATA / "releases/0.2.0/unnamed/draft.json").read_bytes())
    editor = new_editor().with_drafts(server.address, drafts)
    assert (editor.verdict, editor.board["rules"]) == ("Illegal: must stop", "2019")
    assert editor.text.startswith("// my notes") and editor.board["map"]["size"] == "16x24"
    earlier = editor.press("Undo").board
    assert (earlier["figures"][0]["speed"], earlier["rules"]) == (5, "2019")


def test_every_draft_of_0_2_0_is_brought_over_once(new_editor, server):
    def draft(title, time):
        steps = [{"text": json.dumps({"title": title}), "edits": [], "panel": 0}]
        return json.dumps({"steps": steps, "time": time, "title": "A board", "file": None})

    titles = ["One", "Two", "Two", "Three"]
    drafts = {f"clixdraw-draft-{n}": draft(title, n + 1) for n, title in enumerate(titles)}
    editor = new_editor().with_drafts(server.address, {**drafts, "clixdraw-draft-x": "{"})
    editor.page.reload()
    expect(shelf(editor.settle())).to_have_text(["Three", "Two", "One"])


class Walk:
    """Works the page at random. Each board's past is a list of the sets of changes that it held."""

    def __init__(self, editor, seed):
        self.editor, self.page, self.random = editor, editor.page, random.Random(seed)
        self.pasts, self.title, self.has_engine, self.accepted = {}, None, True, 0
        self.squares = [f"{column}{row}" for column in "ABCDEF" for row in range(1, 7)]
        self.page.route("**/api", lambda it: it.continue_() if self.has_engine else it.abort())
        self.start_a_board()

    def accept(self, change):
        past = self.pasts[self.title]
        past.append(past[-1] | {change})
        self.accepted += 1

    def start_a_board(self):
        if self.has_engine:
            self.title = f"Board {len(self.pasts)}"
            self.pasts[self.title] = [frozenset()]
            paste(self.editor, self.title)

    def tap(self):
        if not self.page.locator("#drawing > svg").count():
            return
        square = self.random.choice(sorted(set(self.squares) - self.pasts[self.title][-1]))
        self.editor.keys("Escape").press("Terrain").tap(square)
        if "Nothing was changed" not in self.editor.notice.inner_text():
            self.accept(square)

    def type(self):
        box, comment = self.editor.text_box, f"// {self.random.randrange(10**9)}"
        if box.is_editable():
            box.fill(f"{comment}\n{box.input_value()}")
            box.blur()
            self.accept(comment)

    def undo(self):
        if len(self.pasts[self.title]) > 1:
            self.editor.press("Undo")
            self.pasts[self.title].pop()

    def reload(self):
        self.page.reload()
        self.editor.settle()

    def lose_or_regain_the_engine(self):
        self.has_engine = not self.has_engine or self.random.random() < 0.4

    def return_to_a_board(self, title=None):
        self.title = title or self.random.choice(sorted(self.pasts))
        shelf(self.editor).get_by_text(self.title, exact=True).click()
        until(lambda: f'"{self.title}"' in self.editor.text)

    def changes_held(self):
        expect(self.editor.text_box).to_be_editable()
        painted = self.editor.board["map"].get("hindering", "")
        comments = {line for line in self.editor.text.splitlines() if line.startswith("//")}
        return comments | {str(square) for square in NOTATION.places(painted or [])}


@pytest.mark.parametrize("seed", range(3))
def test_after_a_random_walk_every_change_is_there_and_every_board_is_found(desktop, seed):
    walk = Walk(desktop, seed)
    steps = [walk.tap] * 6 + [walk.type] * 3 + [walk.undo, walk.lose_or_regain_the_engine] * 2
    steps += [walk.reload, walk.start_a_board, walk.return_to_a_board] * 2
    for _ in range(50):
        walk.random.choice(steps)()
    walk.has_engine = True
    walk.reload()
    for title, past in walk.pasts.items():
        walk.return_to_a_board(title)
        assert walk.changes_held() == past[-1], title
    assert walk.accepted > 5
