"""The page suits a phone and a desktop, light and dark, and keeps to itself."""

import pytest

from tests.games.heroclix.cards.made_up import dial
from tests.web.browsing import DESKTOP, PHONE

_VIOLATIONS = """axe.run({resultTypes: ["violations"]}).then(({violations}) =>
    violations.map(({id, nodes}) => `${id}: ${nodes[0].html}`))"""
_SMALL_TARGETS = """[...document.querySelectorAll("button, select, summary, input")]
    .filter((each) => each.type !== "checkbox")
    .filter((each) => each.checkVisibility())
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => each.outerHTML)"""


def screens(editor):
    """Brings up each part of the page in turn."""
    yield "first"
    editor.tap("B6").ask("Move").drag("B6", "C5", "F5").page.locator(".editions").wait_for()
    yield "verdict"
    editor.press("Figures")
    yield "figure"
    editor.hand_over("paste", dial().encode(), times=6)
    editor.page.locator("dialog .line").first.click()
    yield "picking"
    editor.press("Add 1 figure").page.locator(".dial").wait_for()
    editor.unfold("Its own powers").press("Add to Own powers")
    yield "dial"
    editor.press("Add a panel", "Terrain", "Levels").page.locator(".brush img").first.wait_for()
    yield "terrain"
    editor.press("Marks").drag("A1", "C1")
    yield "marks"
    editor.press("Picture").page.locator("#preview img").wait_for()
    yield "picture"
    editor.press("Text").page.get_by_label("The board's text").fill('{"map": {"size": 3}}')
    yield "text"
    editor.press("New or open").page.locator(".card").first.wait_for()
    yield "gallery"


@pytest.mark.parametrize(
    ("device", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")], ids=["phone", "desktop"]
)
def test_every_screen_passes_axe_fits_and_loads_nothing_from_elsewhere(
    new_editor, server, axe, device, scheme
):
    editor, addresses = new_editor(device, color_scheme=scheme), []
    editor.page.on("request", lambda request: addresses.append(request.url))
    page = editor.open(server.address).page
    page.evaluate(axe)
    for screen in screens(editor):
        editor.settle()
        assert page.evaluate(_VIOLATIONS) == [], screen
        assert page.evaluate("document.body.scrollWidth") == device["viewport"]["width"], screen
        if device is PHONE:
            assert page.evaluate(_SMALL_TARGETS) == [], screen
    own = (server.address, f"blob:{server.address}", "data:")
    assert [address for address in addresses if not address.startswith(own)] == []
