"""Small boards, and ways to run commands on them."""

import io
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from clixdraw import limits
from clixdraw.games.answering import answer
from tests.support import ROOT

SWING = ROOT / "fixtures" / "heroclix" / "swing.clix.json"
COMMAND = [sys.executable, "-m", "clixdraw"]
HEAVY = {"pydantic", "shapely", "numpy", "PIL", "svgwrite", "uharfbuzz"}

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX links, signals or a shell")


def settle_in(tmp_path, monkeypatch):
    """An empty working folder with a cache of its own, outside any CI runner."""
    folder = tmp_path / "project"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    for name in ("GITHUB_ACTIONS", "GITHUB_WORKSPACE", "GITHUB_STEP_SUMMARY"):
        monkeypatch.delenv(name, raising=False)
    return folder


def board(expect="legal", **changes):
    return {
        "map": {"size": "4x2"},
        "figures": [{"name": "Car", "at": "A1", "speed": 2}],
        "panels": [{"ask": "move", "figure": "Car", "to": "C1", "expect": expect}],
        **changes,
    }


def thicket(**changes):
    """Hindering terrain stops this move under the 2019 rules, and not under 2023."""
    return {
        "map": {"size": "4x1", "hindering": "B1"},
        "figures": [{"name": "Car", "at": "A1", "speed": 3}],
        "panels": [{"ask": "move", "figure": "Car", "to": "D1"}],
        **changes,
    }


def stealth(**changes):
    """Stealth makes hindering terrain block a line of fire: section 27.1k of the rulebook."""
    thief = {"name": "Thief", "team": "red", "at": "D1", "abilities": ["stealth"]}
    return {
        "map": {"size": "4x1", "hindering": "D1"},
        "figures": [{"name": "Archer", "at": "A1", "range": 6}, thief],
        "panels": [{"ask": "line", "figure": "Archer", "target": "Thief", "expect": "blocked"}],
        **changes,
    }


def make_every_answer_cost(states, monkeypatch):
    def dear(*question):
        limits.budget().spend(states)
        return answer(*question)

    monkeypatch.setattr("clixdraw.board.answer", dear)


def write(path, content):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def photo(color="red"):
    buffer = io.BytesIO()
    Image.new("RGB", (8, 8), color).save(buffer, "PNG")
    return buffer.getvalue()


def files(folder="."):
    """Every file below a folder, with its bytes."""
    found = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def process(*arguments, **options):
    return subprocess.run(
        list(map(str, arguments)), capture_output=True, encoding="utf-8", timeout=120, **options
    )


def imported_by(*arguments):
    """The top-level modules that a command imports."""
    done = process(sys.executable, "-X", "importtime", "-m", "clixdraw", *arguments)
    assert done.returncode == 0, done.stderr
    return {line.rpartition("|")[2].strip().split(".")[0] for line in done.stderr.splitlines()}


def stored(data, rules="2023"):
    """A board that names no edition, as a picture or a link carries it."""
    return {"format": 2, "rules": rules, **data}
