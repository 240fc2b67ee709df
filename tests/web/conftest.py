"""A server and a browser for the whole run, and a fresh page for each test."""

import os

import pytest

from tests.support import ROOT
from tests.web import browsing
from tests.web.servers import running


def missing(what):
    """In CI, a test that cannot run is a failure."""
    if os.environ.get("CLIXDRAW_REQUIRE_BROWSER"):
        pytest.fail(what)
    pytest.skip(what)


@pytest.fixture(scope="package")
def server():
    with running("serve", "--timeout", 100) as server:
        yield server


@pytest.fixture(scope="package")
def browser():
    if not browsing.find_chromium():
        missing(f"the page's tests need Chromium, on PATH or named in {browsing.SETTING}")
    with browsing.chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def axe():
    script = ROOT / "node_modules/axe-core/axe.min.js"
    if not script.exists():
        missing("the accessibility tests need axe: run `npm install`")
    return script.read_text("utf-8")


@pytest.fixture
def new_editor(browser):
    """Makes pages, each in a browser of its own. None may raise an error or break the policy."""
    editors = []

    def make(device=browsing.DESKTOP, **options):
        context = browser.new_context(**device, reduced_motion="reduce", **options)
        editors.append(browsing.Editor(context.new_page(), touch=device is browsing.PHONE))
        return editors[-1]

    yield make
    for editor in editors:
        editor.page.context.close()
    assert [error for editor in editors for error in editor.errors] == []


@pytest.fixture
def desktop(new_editor, server):
    return new_editor().open(server.address)


@pytest.fixture
def phone(new_editor, server):
    return new_editor(browsing.PHONE).open(server.address)
