"""`clixdraw serve`, over real HTTP on loopback."""

import asyncio
import json
import os
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from urllib.parse import urlsplit

import pytest

import clixdraw
from clixdraw import limits
from clixdraw.parsing import links
from clixdraw.web.workers import Allowance, TooMuchError, Workers
from tests.support import DATA, run, save
from tests.web.servers import running, until, workers_of

BOARD = {
    "format": 2,
    "map": {"size": "5x3"},
    "figures": [{"name": "Hero", "at": "A1", "speed": 2}],
    "panels": [{"ask": "move", "figure": "Hero", "to": "D1"}],
}

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux shows and limits workers")


def address(board, format="png"):
    return f"/p/{links.encode(json.dumps(board))}.{format}"


def test_a_picture_is_what_render_draws(server):
    png, svg = (server.request(address(BOARD, format)) for format in ("png", "svg"))
    picture = clixdraw.render(BOARD)
    assert (png.headers["Content-Type"], png.body) == ("image/png", picture.png)
    assert (svg.headers["Content-Type"], svg.text) == ("image/svg+xml", picture.svg)


def test_json_is_what_check_prints(server, tmp_path):
    printed = json.loads(run("check", "--json", save(tmp_path / "x.clix.json", BOARD)).stdout)
    assert json.loads(server.request(address(BOARD, "json")).body) == {**printed, "file": "board"}


def test_a_picture_in_an_old_post_keeps_its_ruling(server):
    unnamed = DATA / "releases/0.2.0/unnamed"
    picture, _ = json.loads((unnamed / "links.json").read_bytes())["woods"]
    path = urlsplit(picture).path
    (ruling,) = json.loads(server.request(path.replace(".png", ".json")).body)["panels"]
    assert (server.request(path).status, ruling["rules"], ruling["verdict"]) == (
        200,
        "2019",
        "illegal",
    )


def test_an_old_picture_whose_ruling_was_corrected_says_so(server):
    old = {**BOARD, "format": None, "panels": [{**BOARD["panels"][0], "expect": "legal"}]}
    answer = server.request(address(old, "svg"))
    assert (answer.status, "may have been corrected" in answer.text) == (200, True)


def test_a_picture_may_be_cached(server):
    first = server.request(address(BOARD))
    assert "public, max-age=" in first.headers["Cache-Control"]
    again = server.request(address(BOARD), headers={"If-None-Match": first.headers["ETag"]})
    assert (again.status, again.body) == (304, b"")


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        (address({"figures": [{"name": "<b>", "at": "ZZ9"}]}), 400, "ZZ9 is off the map"),
        (address({**BOARD, "panels": [{**BOARD["panels"][0], "expect": "legal"}]}), 400, "legal"),
        (address(BOARD)[:-20] + ".png", 400, "cut short"),
        (f"/p/{links.encode(' ' * (limits.BOARD_BYTES + 1))}.png", 413, "1 MiB"),
        (address(BOARD, "exe"), 404, ".png, .svg or .json"),
        ("/page/../server.py", 404, "Not Found"),
        ("/file", 404, "Not Found"),
    ],
    ids=["fault", "expect", "cut", "large", "format", "outside", "file"],
)
def test_a_bad_address_gets_plain_words(server, path, status, words):
    answer = server.request(path)
    assert (answer.status, answer.headers.get_content_type()) == (status, "text/plain")
    assert words in answer.text


def test_a_bad_board_as_json_has_its_faults(server):
    answer = server.request(address({"map": {"size": "big"}}, "json"))
    assert (answer.status, json.loads(answer.body)["faults"][0]["path"]) == (400, "map.size")


@pytest.mark.parametrize("key", ["map", "style", "from"])
def test_a_board_that_names_a_file_is_refused(server, tmp_path, key):
    answer = server.request(address({key: str(save(tmp_path / "x.json", {}))}))
    assert (answer.status, "came without its files" in answer.text) == (400, True)


@pytest.mark.parametrize("path", ["/", "/page/main.js", address(BOARD, "svg"), "/nothing"])
def test_every_reply_has_the_strict_policy(server, path):
    headers = server.request(path).headers
    assert headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize(
    ("body", "status"),
    [(b"not json", 400), (b"[" * 100_000, 400), (b" " * (12 * limits.MIB + 1), 413)],
    ids=["words", "nested", "large"],
)
def test_a_bad_request_to_the_function_gets_an_error(server, body, status):
    answer = server.request("/api", "POST", body)
    assert (answer.status, list(json.loads(answer.body))) == (status, ["error"])


def test_a_port_in_use_is_a_plain_error(server):
    result = run("serve", "--port", server.port)
    assert (result.exit_code, "--port" in result.stderr) == (2, True)


def test_a_board_that_runs_too_long_is_too_much_and_the_server_recovers():
    slow = {"map": {"size": "100x100"}, "figures": [{"name": "A", "at": "A1:C6"}]}
    slow["panels"] = [{"ask": "sight", "figure": "A"}]
    with running("serve", "--jobs", 1, "--timeout", 0.01) as server:
        answer = server.request(address(slow))
        assert (answer.status, "more time or memory" in answer.text) == (413, True)
        until(lambda: server.request("/health").status == 200)


@on_linux
def test_a_full_queue_is_busy_and_a_dead_worker_is_replaced():
    places = 1 + Allowance().waiting
    with running("serve", "--jobs", 1, "--timeout", 100) as server:
        [worker] = workers_of(server)
        os.kill(worker, signal.SIGSTOP)
        with ThreadPoolExecutor(places + 1) as threads:
            path = address(BOARD, "json")
            asked = [threads.submit(server.request, path) for _ in range(places + 1)]
            refused = next(as_completed(asked)).result()
            os.kill(worker, signal.SIGCONT)
        assert (refused.status, refused.headers["Retry-After"]) == (503, "2")
        assert sorted(each.result().status for each in asked) == [200] * places + [503]

        os.kill(worker, signal.SIGKILL)
        until(lambda: worker not in workers_of(server))
        assert server.request(address(BOARD)).status == 200
        [successor] = workers_of(server)
    assert not os.path.exists(f"/proc/{successor}/fd/0")  # noqa: PTH110


@on_linux
@pytest.mark.parametrize(
    ("allowance", "job"),
    [
        (Allowance(workers=1, memory=256 * limits.MIB, seconds=100), (bytearray, 512 * limits.MIB)),
        (Allowance(workers=1, seconds=5), (time.sleep, 1000)),
    ],
    ids=["memory", "time"],
)
def test_a_worker_that_takes_too_much_is_replaced(allowance, job):
    async def two_jobs(workers):
        with pytest.raises(TooMuchError):
            await workers.run(*job)
        return await workers.run(abs, -3)

    assert with_workers(allowance, two_jobs) == 3


def test_a_worker_is_replaced_at_the_end_of_its_lifetime():
    async def three_jobs(workers):
        return [await workers.run(os.getpid) for _ in range(3)]

    first, second, third = with_workers(Allowance(workers=1, lifetime=2, seconds=100), three_jobs)
    assert first == second != third


def with_workers(allowance, use):
    async def main():
        workers = Workers(allowance, warm_up=int)
        workers.start()
        try:
            return await use(workers)
        finally:
            workers.stop()

    # A thread of its own, since Playwright may be running an event loop in this one.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, main()).result()
