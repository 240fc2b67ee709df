"""The file that `clixdraw edit` was opened for."""

import json

import pytest
from playwright.sync_api import expect

from clixdraw.web.saving import version
from tests.web.servers import running, until

SAVE, SAVED = "Save x.clix.json", "x.clix.json is saved"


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
        expect(editor.button(SAVED)).to_be_visible()
        assert file.read_text() == original.replace("A1", "B2")

        editor.drag("B2", "C3").settle()
        file.write_text(theirs := original.replace("A1", "E5"))
        editor.press(SAVE, "Load the file")
        until(lambda: editor.text == theirs)
        editor.press("Undo").settle()
        file.write_text(original)
        editor.press(SAVE, "Save mine over it")
        expect(editor.button(SAVED)).to_be_visible()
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


def test_another_board_replaces_the_file_only_when_asked_and_the_old_one_is_kept(new_editor, file):
    original = file.read_text()
    with running("edit", file) as server:
        editor = new_editor().open(server.address).press("New or open", "Plaza")
        until(lambda: editor.board.get("title") == "Plaza")
        editor.keys("Control+s").press("Leave the file alone")
        assert file.read_text() == original
        editor.press("Save as x.clix.json…", "Replace x.clix.json with it")
        expect(editor.button(SAVED)).to_be_visible()
        assert file.read_text() == editor.text
        editor.press("New or open").page.locator(".card:has-text('before it was replaced')").click()
        until(lambda: editor.text == original)


def test_a_board_from_elsewhere_reads_the_folder_only_once_it_is_saved_there(new_editor, file):
    editor = new_editor()
    with running("edit") as server:
        editor.open(server.address)
        editor.hand_over("paste", b'{"title": "Kept", "map": "map.json"}').settle().stored()
    with running("edit", file, port=server.port) as again:
        editor.open(again.address).press("New or open").page.locator(".card").first.click()
        until(lambda: editor.board.get("title") == "Kept")
        fault = editor.page.get_by_text("came without its files").first
        expect(fault).to_be_visible()
        editor.press("Save as x.clix.json…", "Replace x.clix.json with it")
        expect(fault).to_be_hidden()


def test_a_board_that_is_opened_beside_the_file_reads_its_folder(new_editor, file):
    with running("edit", file) as server:
        editor = new_editor().open(server.address)
        editor.hand_over("drop", b'{"figures": {"Hulk": "B2"}, "map": "map.json"}')
        until(lambda: "Hulk" in editor.text)
        assert editor.settle().drag("B2", "C3").board["figures"] == {"Hulk": "C3"}


def test_a_file_that_is_still_to_be_made_takes_any_board(new_editor, tmp_path):
    with running("edit", path := tmp_path / "x.clix.json") as server:
        editor = new_editor().open(server.address).press("New or open", "Plaza")
        until(lambda: editor.board.get("title") == "Plaza")
        expect(editor.keys("Control+s").button(SAVED)).to_be_visible()
        assert path.read_text() == editor.text


@pytest.mark.parametrize("prompt", ["focus", "export"])
def test_a_change_to_a_file_that_the_board_names_is_shown(new_editor, file, prompt):
    with running("edit", file) as server:
        editor = new_editor().open(server.address).press("Picture").settle()
        picture = editor.page.locator("#preview img")
        before = picture.get_attribute("alt")
        file.with_name("map.json").write_text('{"size": "5x5", "blocking": "C3"}')
        if prompt == "focus":
            editor.page.evaluate("dispatchEvent(new Event('focus'))")
        else:
            editor.download("Download SVG")
        until(lambda: "C3" in picture.get_attribute("alt"))
        assert "C3" not in before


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
        editor = new_editor().with_drafts(server.address, {"clixdraw-draft-a": json.dumps(draft)})
        until(lambda: editor.board.get("rules") == rules)
        assert editor.board["figures"]["Thor"] == place
