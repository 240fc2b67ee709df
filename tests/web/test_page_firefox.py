"""The main journeys again, in Firefox."""

import json
import shutil

import pytest
from selenium.webdriver import ActionChains, Firefox, FirefoxOptions, FirefoxService
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput

import clixdraw
from clixdraw.parsing import links, syntax
from tests.web.conftest import missing
from tests.web.servers import until

_PIXEL = """const matrix = document.getElementById("drawing").getScreenCTM();
    const at = new DOMPoint(...arguments).matrixTransform(matrix);
    return [at.x, at.y];"""
_SHOWN = "return [...document.querySelectorAll(arguments[0])].filter((it) => it.checkVisibility())"


class Editor:
    """As the one in browsing.py, whose driver cannot work a Firefox that it did not build."""

    def __init__(self, driver, downloads):
        self.driver, self.downloads = driver, downloads

    def open(self, address):
        self.driver.get("about:blank")
        self.driver.get(address)
        return self.settle()

    def shown(self, selector):
        return until(lambda: self.driver.execute_script(_SHOWN, selector))

    def settle(self):
        self.shown("main[aria-busy=false]")
        return self

    def press(self, *names):
        for name in names:
            until(lambda name=name: self._buttons(name))[0].click()
        return self

    def _buttons(self, name):
        named = ".filter((it) => (it.ariaLabel ?? it.textContent) === arguments[1])"
        return self.driver.execute_script(_SHOWN + named, "button", name)

    def stroke(self, *places, by="mouse"):
        """A tap, if there is just one place."""
        actions = ActionBuilder(self.driver, mouse=PointerInput(by, by), duration=20)
        for number, place in enumerate(places):
            column, row = ord(place[0]) - ord("A"), int(place[1:]) - 1
            x, y = self.driver.execute_script(_PIXEL, column + 0.5, row + 0.5)
            actions.pointer_action.move_to_location(round(x), round(y))
            if number == 0:
                actions.pointer_action.pointer_down()
        actions.pointer_action.pointer_up()
        actions.perform()
        return self.settle()

    @property
    def board(self):
        text = self.settle().press("Text").shown("#text")[0].get_property("value")
        self.press("Board")
        return syntax.parse(text).value

    @property
    def verdict(self):
        return self.settle().shown(".badge")[0].text


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    browser = shutil.which("firefox") or shutil.which("firefox-esr")
    if not (browser and shutil.which("geckodriver")):
        missing("these tests need Firefox and geckodriver, on PATH")
    downloads, options = tmp_path_factory.mktemp("downloads"), FirefoxOptions()
    options.binary_location = browser
    options.add_argument("--headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    with Firefox(options, FirefoxService(shutil.which("geckodriver"))) as driver:
        driver.set_window_size(1280, 900)
        yield Editor(driver, downloads)


@pytest.fixture(params=["server", "site"])
def editor(firefox, request):
    server = request.getfixturevalue(request.param)
    figures = {"Thor": {"at": "A1", "speed": 4}, "Loki": {"team": "red", "at": "E1"}}
    board = {"format": 2, "rules": "2023", "map": {"size": "6x6"}, "figures": figures}
    return firefox.open(f"{server.address}#{links.encode(json.dumps(board))}")


@pytest.mark.parametrize("by", ["mouse", "touch"])
def test_a_position_is_changed_and_asked_about(editor, by):
    assert editor.stroke("A1", by=by).stroke("E1", by=by).verdict == "Clear"
    editor.press("Terrain").stroke("C1", "C2", "C3", by=by)
    assert (editor.board["map"]["hindering"], editor.verdict) == ("C1:C3", "Hindered")
    assert editor.press("Undo").verdict == "Clear"


def test_a_picture_is_downloaded_with_its_board(editor):
    picture = editor.downloads / "may-thor-move-to-a6.png"
    picture.unlink(missing_ok=True)
    editor.stroke("A1").stroke("A6").press("Picture", "Download PNG")
    until(lambda: picture.exists() and picture.read_bytes().endswith(b"IEND\xaeB`\x82"))
    assert clixdraw.rule(picture)[0].verdict == "illegal"


def test_a_reload_keeps_even_what_is_still_being_typed(editor):
    editor.press("Terrain").stroke("B4").press("Picture")
    ActionChains(editor.driver).click(editor.shown("[aria-label=Title]")[0]).send_keys(
        "Ha"
    ).perform()
    editor.driver.refresh()
    assert (editor.board["title"], editor.board["map"]["hindering"]) == ("Ha", "B4")


def test_a_board_is_found_again_after_another_is_started(editor):
    work = editor.press("Terrain").stroke("F6").board
    editor.press("New or open", "Plaza")
    until(lambda: editor.board.get("title") == "Plaza")
    editor.press("New or open").shown(".is-recent .card")[0].click()
    until(lambda: editor.board == work)
    editor.driver.back()
    until(lambda: editor.board.get("title") == "Plaza")
