"""`make bench`: clixdraw beside python-chess with CairoSVG, turn about, at one pixel count."""

import compileall
import json
import math
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import boards

CLIXDRAW = Path(sys.executable).with_name("clixdraw")
PEER = [sys.executable, Path(__file__).with_name("peer.py")]


class Cost(NamedTuple):
    processor: float
    clock: float
    megabytes: float


def process(*command):
    """A whole process's processor seconds, the seconds that it lasted, and its peak memory."""
    start = time.perf_counter()
    child = subprocess.Popen(
        list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0, command
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, megabytes)


def turn_about(rounds, *jobs):
    """For each job, a cost whose fields list every round."""
    costs = [[job() for job in jobs] for _ in range(rounds)]
    return [Cost(*zip(*column, strict=True)) for column in zip(*costs, strict=True)]


def medians(rows):
    return [statistics.median(column) for column in zip(*rows, strict=True)]


def heading(*columns):
    print(f"\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}")


def row(work, ours, theirs):
    """A shared machine's speed drifts, so each time is set against the one from its own round."""
    rounds = [(our, their, our / their) for our, their in zip(ours, theirs, strict=True)]
    our, their, ratio = medians(rounds)
    print(f"| {work} | {our:.3f} s | {their:.3f} s | {ratio:.2f} |")


def beside_the_peer(folder):
    source, out, picture = folder / "boards", folder / "out", folder / "one.png"
    process(CLIXDRAW, "render", boards.CLEAN, "-o", picture)
    header = picture.read_bytes()
    side = round(math.sqrt(int.from_bytes(header[16:20]) * int.from_bytes(header[20:24])))
    boards.write_copies(source, 40)

    def build(jobs):
        shutil.rmtree(out, ignore_errors=True)
        return process(CLIXDRAW, "build", source, "-o", out, "--jobs", jobs)

    single, many, double = turn_about(
        15, lambda: build(1), lambda: process(*PEER, folder, 40, side), lambda: build(2)
    )
    one, peer, idle, helping, checking = turn_about(
        61,
        lambda: process(CLIXDRAW, "render", boards.CLEAN, "-o", picture),
        lambda: process(*PEER, folder, 1, side),
        lambda: process(CLIXDRAW, "build", source, "-o", out),
        lambda: process(CLIXDRAW, "--help"),
        lambda: process(CLIXDRAW, "check", boards.CLEAN),
    )
    heading(f"Work, at {side}² pixels", "clixdraw", "Against", "Ratio")
    row("One board, against the peer", one.processor, peer.processor)
    row("40 boards with one job, against the peer", single.processor, many.processor)
    row("Two jobs against one, by the clock", double.clock, single.clock)
    row("Nothing changed, against one peer picture", idle.processor, peer.processor)
    row("`check`, against one peer picture", checking.processor, peer.processor)
    row("`--help`, against one peer picture", helping.processor, peer.processor)
    alone, together = max(one.megabytes), max(single.megabytes)
    print(f"\nPeak memory: {alone:.0f} MB for one board, {together:.0f} MB for 40")


def an_article(folder):
    """Thirty boards as one article, against the same thirty as pictures from one command."""
    source, out, article = folder / "thirty", folder / "made", folder / "article.md"
    boards.write_copies(source, 30)
    files = sorted(source.iterdir())
    fences = (f"Some words.\n\n```clixdraw\n{file.read_text('utf-8')}```\n" for file in files)
    article.write_text("\n".join(["# Thirty boards\n", *fences]), "utf-8")

    def afresh(*command):
        shutil.rmtree(out, ignore_errors=True)
        return process(CLIXDRAW, *command)

    pictures, page = turn_about(
        15,
        lambda: afresh("render", *files, "-o", out),
        lambda: afresh("markdown", article, "-o", out / "article.html"),
    )
    heading("30 boards", "As an article", "As pictures", "Ratio")
    row("A web page, light and dark", page.processor, pictures.processor)


def scaling(folder):
    sizes = {
        "The usual board: 16x24, 20 figures, 4 panels": {},
        "Ten times the squares": {"columns": 60, "rows": 64},
        "Ten times the figures": {"figures": 200},
        "Ten times the panels": {"panels": 40},
    }
    heading("Board, to PNG", "Time", "Peak memory")
    for name, size in sizes.items():
        (folder / "b.json").write_text(json.dumps(boards.scaled(**size)))
        cost = process(CLIXDRAW, "render", folder / "b.json")
        print(f"| {name} | {cost.processor:.1f} s | {cost.megabytes:.0f} MB |")


def stages(board, format):
    """Seconds in this process to load and rule on a board, and then to draw it."""
    import clixdraw

    start = time.process_time()
    loaded = clixdraw.load(board)
    clixdraw.rule(loaded)
    ruled = time.process_time()
    assert getattr(clixdraw.render(loaded), format)
    return ruled - start, time.process_time() - ruled


def in_one_process():
    """Where it can, each round has another board, so that nothing remembered can help."""
    work = {
        "The usual board": lambda seed: boards.scaled(seed=seed),
        "`reach` of a 3x6 base": lambda _: boards.titan("reach"),
        "`sight` of a 3x6 base": lambda _: boards.titan("sight"),
        "`setup` of 20 figures": lambda _: boards.setup(),
        "`threat` of one figure, 2019": lambda seed: boards.threat(2019, seed=seed),
        "`threat` of one figure, 2023": lambda seed: boards.threat(2023, seed=seed),
        "`threat` of a team, 2019": lambda seed: boards.threat(2019, team=True, seed=seed),
        "`threat` of a team, 2023": lambda seed: boards.threat(2023, team=True, seed=seed),
        "`threat` of a team with more help, 2019": lambda seed: boards.boosted_threat(2019, seed),
        "`threat` of a team with more help, 2023": lambda seed: boards.boosted_threat(2023, seed),
    }
    heading("In one process", "Loading and ruling", "Drawing as SVG", "In all")
    for name, board in work.items():
        ruling, drawing = medians(stages(board(seed), "svg") for seed in range(1, 8))
        print(f"| {name} | {ruling:.3f} s | {drawing:.3f} s | {ruling + drawing:.3f} s |")
    heading("A battlefield of 600 hexes", "From a camera", "From above", "Ratio")
    for format in ("png", "svg"):
        tilted, above = (
            [sum(stages(boards.battlefield(at, seed), format)) for seed in range(3)]
            for at in ("south-east", "top")
        )
        row(format.upper(), tilted, above)


if __name__ == "__main__":
    # An installed package, such as the peer, is already compiled.
    compileall.compile_dir(boards.FIXTURES.parent / "clixdraw", quiet=1)
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    print("Times are medians of processor time, user and system.")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = scratch
        # Memory comes before this process grows: a child's peak starts from its parent's.
        beside_the_peer(Path(scratch))
        an_article(Path(scratch))
        scaling(Path(scratch))
        in_one_process()
