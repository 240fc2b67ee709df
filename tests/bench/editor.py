"""`make bench-editor`: from a change to the picture on screen, and `serve` under load.

With a runtime named in CLIXDRAW_RUNTIME, it measures the static site too.
All of it runs on loopback, for a fixed number of requests. Memory is read from Linux's /proc.
"""

import json
import os
import platform
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path

from clixdraw.parsing import links
from tests.bench import boards
from tests.support import run
from tests.web import sites
from tests.web.browsing import Editor, chromium
from tests.web.servers import running, workers_of

CHANGES = 30
ROUNDS = 5
PICTURES_A_ROUND = 1000
CLIENTS = 4

_STOPWATCH = """() => {
    let started = 0;
    window.laps = [];
    addEventListener("pointerup", (event) => { started = event.timeStamp; }, true);
    // A task queued from an animation frame runs once that frame has been painted.
    const lap = () => requestAnimationFrame(() => setTimeout(() => {
        window.laps.push(performance.now() - started);
    }));
    new MutationObserver(lap).observe(document.getElementById("drawing"), { childList: true });
}"""


def full_map(ask):
    board = boards.scaled(panels=1)
    return {**board, "rules": "2023", "panels": [{"ask": ask, "figure": "Figure 0"}]}


def latencies(browser, server, board, squares):
    """Milliseconds from each tap, which paints or clears a square, to the new picture."""
    editor = Editor(browser.new_page(viewport={"width": 1440, "height": 900}))
    editor.open(server.address, board).press("Terrain", "Water").page.wait_for_selector(
        ".brush img"
    )
    editor.page.evaluate(_STOPWATCH)
    for done, square in enumerate(islice(cycle(squares), CHANGES), start=1):
        editor.tap(square).settle()
        editor.page.wait_for_function(f"() => window.laps.length >= {done}")
        editor.page.wait_for_timeout(400)  # as a player would, so the editions are compared too
    assert editor.page.locator(".verdict").count() == 1
    laps = editor.page.evaluate("window.laps")
    editor.page.close()
    return laps


def change_to_picture(server):
    small = json.loads(boards.SWING.read_bytes())
    cases = [
        ("A small board", small, ["A4", "C4", "H1"]),
        ("16x24, 20 figures, `reach`", full_map("reach"), ["A1", "H12", "P24"]),
        ("16x24, 20 figures, `sight`", full_map("sight"), ["A1", "H12", "P24"]),
        ("16x24, 20 figures, a team's `threat`", boards.threat(2023, team=True), ["A1", "P24"]),
    ]
    print("| From a change to the picture | Median | Slowest tenth |\n|---|---|---|")
    with chromium() as browser:
        for name, board, squares in cases:
            laps = latencies(browser, server, board, squares)
            median, slow = statistics.median(laps), statistics.quantiles(laps, n=10)[-1]
            print(f"| {name} | {median:.0f} ms | {slow:.0f} ms |")


def visit(context, address, selector):
    """The seconds until `selector` is on the page."""
    page, start = context.new_page(), time.perf_counter()
    page.goto(address, wait_until="commit")
    page.wait_for_function("(it) => document.querySelector(it)", arg=selector, polling=20)
    seconds = time.perf_counter() - start
    sites.until_kept(Editor(page)).page.close()
    return seconds


def visits(site):
    link = f"{site.address}#{links.encode(boards.SWING.read_text('utf-8'))}"
    rows = {"The first board, on a first visit": [], "A link's verdict, on a first visit": []}
    rows["A link's verdict, on a later visit"] = []
    for _ in range(ROUNDS):
        with chromium() as browser:
            newcomer, context = browser.new_context(), browser.new_context()
            seconds = [visit(newcomer, site.address, "#drawing *")]
            site.bytes_sent = 0
            seconds.append(visit(context, link, ".badge"))
            downloaded = site.bytes_sent
            seconds.append(visit(context, link, ".badge"))
        for row, each in zip(rows.values(), seconds, strict=True):
            row.append(each)
    print("| The static site | Median |\n|---|---|")
    for name, row in rows.items():
        print(f"| {name} | {statistics.median(row):.1f} s |")
    print(f"| Downloaded | {downloaded / 1e6:.1f} MB |\n")


def static_site(runtime):
    with tempfile.TemporaryDirectory() as root, sites.serving(root) as site:
        assert run("web", Path(root, sites.PATH), "--runtime", runtime).exit_code == 0
        visits(site)
        change_to_picture(site)
        print()


def megabytes(server):
    statuses = [Path(f"/proc/{pid}/statm") for pid in (server.process.pid, *workers_of(server))]
    pages = sum(int(status.read_text().split()[1]) for status in statuses)
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def pictures_a_second(server):
    text = boards.SWING.read_text("utf-8")

    def fetch(number):
        """No two boards are alike, so that no cache helps."""
        board = text.replace("may not swing", f"may not swing ({number})")
        code = links.encode(board.replace("Car", f"C{number}x"))
        assert server.request(f"/p/{code}.png").status == 200

    print("\n| PNGs served by two workers | A second | Memory of all processes |\n|---|---|---|")
    with ThreadPoolExecutor(CLIENTS) as clients:
        for first in range(0, ROUNDS * PICTURES_A_ROUND, PICTURES_A_ROUND):
            start, last = time.perf_counter(), first + PICTURES_A_ROUND
            list(clients.map(fetch, range(first, last)))
            rate = PICTURES_A_ROUND / (time.perf_counter() - start)
            print(f"| {last:,} | {rate:.1f} | {megabytes(server):.0f} MB |")


if __name__ == "__main__":
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    if sites.runtime_folder():
        static_site(sites.runtime_folder())
    with running("serve", "--jobs", 2) as serving:
        change_to_picture(serving)
        pictures_a_second(serving)
