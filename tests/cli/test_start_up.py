"""What each command imports, which is most of its time on a small board."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

BOARD = Path(__file__).parents[2] / "fixtures/heroclix/swing.clix.json"
RULING = {"numpy", "pydantic", "shapely"}
DRAWING = {"svgwrite", "uharfbuzz"}
PIXELS = {"PIL", "pyvips"}
SELDOM = {
    *("asyncio", "bidi", "chardet", "markdown_it", "multiprocessing", "starlette"),
    *("uvicorn", "watchfiles", "clixdraw.web", "clixdraw.games.turn"),
    *("clixdraw.games.heroscape", "clixdraw.games.mageknight", "clixdraw.games.warcrow"),
    *("clixdraw.games.heroclix.hcmaps", "clixdraw.games.heroclix.questions.lines.line"),
}
HEAVY = RULING | DRAWING | PIXELS | SELDOM

RUN = """
import json, sys
from clixdraw.cli import main
try:
    main()
finally:
    print(json.dumps(list(sys.modules)))
"""


@pytest.mark.parametrize(
    ("arguments", "allowed"),
    [
        (["--help"], set()),
        (["check", BOARD], RULING),
        (["render", BOARD, "-o", "swing.svg"], RULING | DRAWING),
        (["render", BOARD, "-o", "swing.png"], RULING | DRAWING | PIXELS),
    ],
    ids=["help", "check", "svg", "png"],
)
def test_a_command_imports_only_the_heavy_modules_that_it_needs(arguments, allowed, tmp_path):
    command = [sys.executable, "-c", RUN, *arguments]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    assert HEAVY.intersection(json.loads(run.stdout.splitlines()[-1])) == allowed


def test_a_plain_map_file_is_read_without_guessing_its_encoding(tmp_path):
    (tmp_path / "map.json").write_text('{"size": "8x8", "blocking": "C3"}')
    (tmp_path / "board.json").write_text('{"map": "map.json"}')
    command = [sys.executable, "-c", RUN, "check", "board.json"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    assert "chardet" not in json.loads(run.stdout.splitlines()[-1])


@pytest.mark.parametrize(
    ("board", "code", "said"), [(BOARD, 0, "Illegal"), ("none.json", 2, "none")]
)
def test_the_installed_command_loses_no_output_by_ending_quickly(board, code, said, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    command = [sys.executable, "-c", "from clixdraw.cli import script; script()", "check", board]
    run = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert run.returncode == code
    assert said in run.stdout + run.stderr
