"""An article and an FAQ, as a reader's browser shows them."""

import pytest

from tests.publishing.boards import SWING, stealth, write
from tests.publishing.pages import HIDDEN, fence
from tests.support import run, save

LONG = "W" * 60


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("published")
    write(folder / "faq/moving/swing.clix.json", SWING.read_bytes())
    save(folder / "faq/a b.clix.json", stealth(title=LONG))
    text = (
        f"# {LONG}\n\n| {LONG} | b |\n|-|-|\n| c | d |\n\n{fence('faq/moving/swing.clix.json')}\n"
        f"{fence(stealth(title=LONG), 'quiz')}\nThe end.\n"
    )
    assert run("markdown", write(folder / "in.md", text), "-o", folder / "out.html").exit_code == 0
    cache = {"XDG_CACHE_HOME": str(folder / "cache")}
    assert run("build", folder / "faq", "-o", folder, "--index", "-j", 1, env=cache).exit_code == 0
    return folder


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        yield context.new_page()


@pytest.mark.parametrize("name", ["out.html", "index.html"])
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_fits_a_phone_and_passes_axe(page, folder, axe, name, scheme):
    page.emulate_media(color_scheme=scheme)
    page.goto((folder / name).as_uri())
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.evaluate(axe)
    assert page.evaluate("axe.run().then((found) => found.violations.map((it) => it.id))") == []


@pytest.mark.parametrize(("width", "is_level"), [(360, False), (1200, True)])
def test_panels_stand_side_by_side_only_where_there_is_room(page, folder, width, is_level):
    page.set_viewport_size({"width": width, "height": 640})
    page.goto((folder / "out.html").as_uri())
    first, second = (page.locator("img").nth(index).bounding_box() for index in range(2))
    assert (first["y"] == second["y"]) == is_level and first["width"] > 320


def test_an_answer_unfolds_on_a_screen_and_comes_last_on_paper(page, folder):
    page.goto((folder / "out.html").as_uri())
    assert HIDDEN not in page.inner_text("main")
    page.click("summary")
    assert [part.count(HIDDEN) for part in page.inner_text("main").split("The end.")] == [1, 0]
    page.emulate_media(media="print", color_scheme="dark")
    assert [part.count(HIDDEN) for part in page.inner_text("main").split("The end.")] == [0, 1]
    assert page.locator("img").first.evaluate("(it) => getComputedStyle(it).filter") == "none"


def test_a_copy_pasted_into_an_editor_keeps_its_pictures_and_words(page, folder):
    page.goto((folder / "out.html").as_uri())
    page.click("summary")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("ControlOrMeta+c")
    page.goto("about:blank")
    page.set_content("<div contenteditable>x</div>")
    page.click("div")
    page.keyboard.press("ControlOrMeta+v")
    assert "Illegal: swing." in page.inner_text("body")
    assert page.inner_html("body").count(HIDDEN) == 1
    assert page.locator("img[src^='data:image/png']").count() == 4


def test_each_link_of_the_contents_leads_to_its_entry(page, folder):
    page.goto((folder / "index.html").as_uri())
    for title in (LONG, "A base may not swing"):
        page.locator("nav").get_by_text(title).click()
        assert page.inner_text(":target").startswith(title)
