"""The static site: the same answers as natively, with no server, and whatever goes wrong."""

import base64
import io
import json
import re
import shutil
import subprocess
import sys

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

import clixdraw
from clixdraw import games
from clixdraw.parsing import links
from clixdraw.publishing.examples import examples, standalone
from clixdraw.web.exchange import exchange
from tests.bench import boards
from tests.support import ROOT, run, save
from tests.web.browsing import PHONE
from tests.web.sites import PATH, serving, take_offline, until_kept

SWING = json.loads(boards.SWING.read_bytes())
_ASK = """async (job) => {
    const { ask } = await import("./page/server.js");
    return JSON.stringify(await ask(job).catch((error) => ({ error: error.message })));
}"""


def in_browser(editor, job):
    return json.loads(editor.page.evaluate(_ASK, job))


def comparable(reply):
    """The bytes of an image change with its encoder, and so does a digest of those."""
    view = reply.get("view")
    text = json.dumps([view["ruling"], view["stage"]] if view else reply)
    if "data:image" in text:
        text = re.sub(r'(?<=data-clixdraw-digest=\\")\w+', "", text)
    return json.loads(re.sub(r"data:image/\w+;base64,[\w+/=]*", "", text))


def as_data(image, format, **options):
    buffer = io.BytesIO()
    image.save(buffer, format, **options)
    return f"data:image/{format.lower()};base64,{base64.b64encode(buffer.getvalue()).decode()}"


def with_art(address):
    return {"format": 2, "map": {"size": "3x3"}, "figures": {"A": {"at": "B2", "image": address}}}


def downloaded(editor, path):
    editor.press("Picture").download("Download PNG").save_as(path)
    return path


def difference(picture, png):
    """The mean, out of 255, in the channel that differs most."""
    ours, theirs = (Image.open(it).convert("RGB") for it in (picture, io.BytesIO(png)))
    assert ours.size == theirs.size
    return max(ImageStat.Stat(ImageChops.difference(ours, theirs)).mean)


def test_every_fixture_has_the_same_rulings_and_the_same_svg(new_editor, site):
    editor = new_editor().open(site.address)
    for name, file in examples().items():
        text, board = standalone(file), clixdraw.load(file, root=ROOT / "fixtures")
        jobs = [{"job": "export", "text": text, "what": "svg"}, {"job": "show", "text": text}]
        for index, panel in enumerate(board.panels):
            rules = panel.ruling.rules
            jobs.append({"job": "compare", "text": text, "panel": index, "rules": rules})
        for job in jobs:
            native = exchange(job)
            assert "error" not in native
            assert comparable(in_browser(editor, job)) == comparable(native), name


def test_rarely_used_libraries_are_there_too(new_editor, site):
    editor = new_editor().open(site.address)
    titled = json.dumps({**SWING, "title": "Café שלום"}, ensure_ascii=False)
    files = [
        titled.encode("utf-16"),
        titled.replace(" שלום", " crème brûlée").encode("cp1252"),
        titled.replace('"', "&quot;").encode(),
        b"A . #\n. . B\n\nA = my archer, range 6\nB = his brute\n",
        bytes(range(256)),
    ]
    encoded = [base64.b64encode(file).decode() for file in files]
    jobs = [
        *({"job": "open", "data": data, "game": "heroclix"} for data in encoded),
        {"job": "export", "text": titled, "what": "svg"},
        {"job": "show", "text": titled.replace('"figure"', '"figuer"')},
        {"job": "show", "text": titled, "edits": [{"do": "nothing"}]},
        *({"job": "export", "text": titled, "what": it} for it in ("bbcode", "reddit", "text")),
    ]
    for job in jobs:
        assert in_browser(editor, job) == exchange(job)


@pytest.mark.parametrize("game", games.GAMES)
def test_an_empty_browser_gets_to_a_png_that_carries_its_board(new_editor, site, game, tmp_path):
    editor = new_editor(PHONE).open(site.address)
    if game != games.DEFAULT_GAME:
        editor.press("New or open", games.game(game).title)
        expect(editor.page.get_by_role("combobox", name="Game")).to_have_value(game)
    first, second = (figure["at"] for figure in editor.board["figures"][:2])
    verdict = editor.tap(first, second).verdict
    picture = downloaded(editor, tmp_path / "a.png")
    board = json.loads(run("extract", picture).stdout)
    assert (board["game"], board["panels"]) == (game, editor.board["panels"])
    assert verdict in Image.open(picture).text["Description"]
    assert difference(picture, clixdraw.render(board).png) < 2
    assert picture.stat().st_size < 100_000


def test_a_stored_board_with_art_opens_and_its_art_loses_its_metadata(new_editor, site, tmp_path):
    photo, exif = Image.new("RGB", (900, 600), "red"), Image.Exif()
    photo.paste("lime", (450, 0, 900, 600))
    exif[0x0112], exif[0x010F] = 6, "secret camera"  # it was taken on its side
    board = with_art(as_data(photo, "JPEG", exif=exif))
    picture = downloaded(new_editor().open(site.address, board), tmp_path / "a.png")
    assert difference(picture, clixdraw.render(board).png) < 2
    address = json.loads(run("extract", picture).stdout)["figures"]["A"]["image"]
    carried = base64.b64decode(address.partition(",")[2])
    assert (Image.open(io.BytesIO(carried)).size, b"secret" in carried) == ((107, 160), False)

    stored = clixdraw.render(ROOT / "fixtures/gallery/art.clix.json").png
    editor = new_editor().open(site.address).hand_over("drop", stored)
    expect(editor.page.locator("#drawing image").first).to_have_attribute(
        "xlink:href", re.compile("base64,.{100}")
    )


def test_art_that_is_refused_natively_is_refused_here(new_editor, site):
    editor = new_editor().open(site.address)
    svg = base64.b64encode(b'<svg xmlns="http://www.w3.org/2000/svg"/>').decode()
    vast = as_data(Image.new("1", (9000, 9000)), "PNG")
    for address in (f"data:image/png;base64,{svg}", vast[:42], vast):
        job = {"job": "export", "text": json.dumps(with_art(address)), "what": "svg"}
        assert in_browser(editor, job)["error"] == exchange(job)["error"]


def test_a_link_from_either_opens_on_the_other(new_editor, site, server):
    for here, there in ((site, server), (server, site)):
        editor = new_editor().open(here.address).tap("B6", "G3")
        editor.page.wait_for_url(re.compile("#."))
        code = editor.settle().page.url.partition("#")[2]
        other = new_editor().open(f"{there.address}#{code}")
        assert other.board["figures"] == editor.board["figures"]


def test_a_post_is_the_one_that_the_command_writes(new_editor, site, tmp_path):
    editor = new_editor(permissions=["clipboard-read", "clipboard-write"])
    editor.open(site.address, SWING).press("Picture", "BBCode forum")
    expect(editor.notice).to_contain_text("Attach the PNG")
    board = save(tmp_path / "a.clix.json", editor.board)
    written = run("post", board, "--for", "bbcode", "--editor", site.address).stdout
    copied = editor.page.evaluate("navigator.clipboard.readText()")
    codes = [re.search(r"/#([\w-]+)", post)[1] for post in (copied, written)]
    assert links.decode(codes[0]) == links.decode(codes[1])
    assert copied.replace(codes[0], "") == written.replace(codes[1], "").rstrip()


def test_a_phone_shares_the_png_even_if_drawing_outlasts_the_tap(new_editor, site):
    editor = new_editor(PHONE)
    editor.page.add_init_script("""
        navigator.canShare = () => true;
        navigator.share = async ({ files: [file] }) => {
            window.tries = (window.tries ?? 0) + 1;
            if (window.tries === 1) throw new DOMException("too late", "NotAllowedError");
            window.shared = [file.name, file.type, (await file.text()).slice(1, 4)];
        };
    """)
    editor.open(site.address, SWING).press("Picture", "Share the picture…", "Share it")
    shared = editor.page.wait_for_function("() => window.shared").json_value()
    assert shared == ["a-base-may-not-swing.png", "image/png", "PNG"]


def test_a_first_visit_fetches_each_file_once_and_only_from_the_site(new_editor, site):
    editor, asked = new_editor(), []
    editor.page.context.on("request", lambda request: asked.append(request.url))
    hostile = "<img src=/trap onerror=alert(1)><script src=/trap></script>"
    figures = {"A": {"at": "A1", "image": f"{site.origin}trap.png"}, hostile: "B2"}
    until_kept(editor.open(site.address, {"title": hostile, "figures": figures}))
    assert all(it.startswith((site.address, "blob:", "data:")) for it in asked)
    assert all(path.startswith(f"/{PATH}") and code in (200, 304) for path, code in site.asked)
    assert site.bytes_sent < 15e6


def test_a_cut_link_says_so_and_leaves_the_last_board(new_editor, site):
    editor = new_editor().open(site.address).press("Terrain").tap("A1")
    work = editor.board
    editor.stored().page.goto("about:blank")
    editor.open(f"{site.address}#{links.encode(json.dumps(SWING))[:-9]}")
    expect(editor.notice).to_contain_text("cut short")
    assert editor.board == work


@pytest.mark.parametrize("board", [None, SWING])
def test_a_failed_download_says_so_and_can_be_tried_again(new_editor, site, board):
    site.spoil = lambda path, data: data[:-100] + bytes(100) if "packages" in path else data
    editor = new_editor().open(site.address, board)
    expect(editor.notice).to_contain_text("could not be downloaded")
    if not board:
        editor.press("Terrain").tap("A1")  # the first board is there without the engine
        expect(editor.notice).to_contain_text("Your work is kept")
    site.spoil = lambda path, data: data
    editor.settle().press("Try again")
    expect(editor.notice).to_be_empty()
    assert editor.verdict == "Legal" if board else "A1" in editor.board["map"]["hindering"]
    until_kept(editor)


def test_a_store_too_full_for_the_site_says_so_and_the_editor_works(new_editor, site):
    editor = new_editor()
    session = editor.page.context.new_cdp_session(editor.page)
    session.send("Storage.overrideQuotaForOrigin", {"origin": site.origin, "quotaSize": 3e6})
    expect(editor.open(site.address).notice).to_contain_text("will need a connection")
    work = editor.press("Terrain").tap("A1").board
    editor.stored().page.reload()
    assert editor.board == work


def test_a_board_that_runs_too_long_is_stopped_and_can_be_undone(new_editor, site):
    editor = new_editor()
    editor.page.clock.install()
    work = editor.open(site.address).press("Terrain").tap("A1").text
    editor.page.workers[0].evaluate("() => { self.postMessage = () => { for (;;); }; }")
    editor.tap("A2").page.clock.run_for(31_000)
    expect(editor.notice).to_contain_text("takes too long")
    editor.notice.get_by_role("button", name="Undo").click()
    assert editor.text == work
    assert "A3" in editor.tap("A3").board["map"]["hindering"]


def test_a_kept_board_is_shown_while_the_engine_loads(new_editor, site):
    editor = until_kept(new_editor().open(site.address).press("Terrain").tap("A1"))
    editor.page.wait_for_url(re.compile("#."))
    editor.stored().page.goto("about:blank")
    editor.page.add_init_script("Worker.prototype.postMessage = () => {}")
    editor.page.goto(f"{site.address}index.html?from=home")
    expect(editor.page.locator("#loading img")).to_be_visible()
    expect(editor.page.get_by_role("progressbar")).to_be_visible()


def test_it_can_be_added_to_a_home_screen(new_editor, site_root):
    editor = new_editor()
    editor.open(take_offline(editor, site_root))
    found = editor.page.context.new_cdp_session(editor.page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["display"]) == ([], "standalone")
    for icon in manifest["icons"]:
        with Image.open(site_root / PATH / icon["src"]) as image:
            assert icon["sizes"] == f"{image.width}x{image.height}"


def test_a_new_version_replaces_the_old_whole_and_keeps_the_boards(
    new_editor, site_root, runtime, tmp_path, monkeypatch
):
    from clixdraw.web.site import site as making

    shutil.copytree(site_root, tmp_path / "www")
    files = making.page_files()
    files["css/theme.css"] += b":root { --version: new; }"
    version = "getComputedStyle(document.body).getPropertyValue('--version')"
    with serving(tmp_path / "www") as site:
        editor = until_kept(new_editor().open(site.address).press("Terrain").tap("A1"))
        work = editor.board
        monkeypatch.setattr(making, "page_files", lambda: files)
        assert run("web", tmp_path / "www" / PATH, "--runtime", runtime).exit_code == 0

        site.spoil = lambda path, data: data[::-1] if "theme.css" in path else data
        assert editor.page.evaluate(_UPDATE) == "redundant", "half an upload is not taken"
        site.spoil = lambda path, data: data
        assert editor.page.evaluate(_UPDATE) == "installed"
        editor.page.add_init_script(_TAKE_THE_OFFER)
        editor.stored().page.reload()
        editor.page.wait_for_function(f"() => document.body && {version} === 'new'")
        assert editor.board == work
        assert len(editor.page.evaluate("caches.keys()")) == 1


_TAKE_THE_OFFER = """setInterval(() => {
    const offer = document.querySelector("#notice button");
    if (offer?.textContent === "Use it now") offer.click();
}, 100)"""
_UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
}"""


def test_an_example_in_the_manual_opens_in_the_editor_with_one_click(
    new_editor, site_root, tmp_path
):
    shutil.copytree(site_root, tmp_path / "www")
    manual = tmp_path / "www" / PATH / "manual"
    command = [sys.executable, "-m", "mkdocs", "build", "--quiet", "--site-dir", manual]
    subprocess.run(command, cwd=ROOT, check=True)
    for page in manual.glob("*.html"):
        html = page.read_text("utf-8")
        boards = html.count('class="clixdraw-exhibit"') - html.count("<details")  # a quiz has two
        assert html.count('class="to-editor"') >= boards
    with serving(tmp_path / "www") as site:
        editor = until_kept(new_editor().open(site.address))
        editor.page.goto(f"{site.address}manual/big-figures.html")
        editor.page.get_by_role("link", name="Open this board in the editor").first.click()
        assert (editor.verdict, editor.question["path"]) == ("Legal", "B2 H2")
