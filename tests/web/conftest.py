"""A server and a browser for the whole run, and a fresh page for each test."""

import os

import pytest

from tests.support import ROOT, run
from tests.web import browsing, sites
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
def runtime():
    if not sites.runtime_folder():
        missing(f"the static site's tests need the folder of a runtime, named in {sites.RUNTIME}")
    return sites.runtime_folder()


@pytest.fixture(scope="package")
def site_root(runtime, tmp_path_factory):
    """The folder that a file server would serve."""
    root = tmp_path_factory.mktemp("www")
    done = run("web", root / sites.PATH, "--runtime", runtime)
    assert (done.exit_code, "warning" in done.stderr) == (0, False)
    return root


@pytest.fixture
def site(site_root):
    with sites.serving(site_root) as server:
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


journey = pytest.mark.parametrize("visit", ["server", "site", "offline"], indirect=True)
"""Runs a test against the static site too, and again with no network."""


@pytest.fixture
def visit(request, new_editor):
    """Opens the page, in a browser of its own, at a board or as a newcomer finds it."""
    host = getattr(request, "param", "server")
    found = request.getfixturevalue("site_root" if host == "offline" else host)

    def open(board=None, device=browsing.DESKTOP, **options):
        editor = new_editor(device, **options)
        address = sites.take_offline(editor, found) if host == "offline" else found.address
        return editor.open(address, board)

    return open


@pytest.fixture
def desktop(visit):
    return visit()


@pytest.fixture
def phone(visit):
    return visit(device=browsing.PHONE)
