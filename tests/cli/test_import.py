"""`clixdraw import`."""

import json

import pytest

import clixdraw
from tests.publishing.boards import (
    SWING,
    board,
    stored,
    write,
)
from tests.support import run

HCMAP = json.dumps({"name": "Yard", "width": 2, "height": 2, "rows": [{"tiles": [{}, {}]}] * 2})


@pytest.mark.parametrize("command", ["extract", "import"])
def test_a_new_board_replaces_nothing_unasked(command):
    source = write("source", clixdraw.render(board()).svg if command == "extract" else HCMAP)
    mine = write("x.clix.json", "mine")
    assert run(command, source, "-o", mine).exit_code == 2
    assert run(command, source, "-o", source, "--force").exit_code == 2
    assert mine.read_text() == "mine"
    assert run(command, source, "-o", mine, "--force").exit_code == 0
    assert run("check", mine).exit_code == 0


def test_import_prints_a_board():
    imported = json.loads(run("import", "-", input=HCMAP).stdout)
    assert (imported["title"], imported["map"]["size"]) == ("Yard", "2x2")
    done = run("import", SWING)
    assert (done.exit_code, "HCMaps" in done.stderr) == (2, True)


def test_import_reads_a_post_and_warns_of_its_guesses():
    done = run("import", "-", input=". A\r\n# .\r\nA = my Hulk\r\n".encode("utf-16"))
    assert json.loads(done.stdout)["figures"] == [{"name": "Hulk", "team": "blue", "at": "B1"}]
    assert done.stderr.startswith('warning: <stdin>:2:1: "#" is in no legend')


def test_a_plain_post_with_its_source_gives_back_the_whole_board():
    text = run("post", "-", "--for", "text", "--source", input=json.dumps(board())).stdout
    done = run("import", "-", input=f"[code]{text}[/code]\nThanks")
    assert (json.loads(done.stdout), done.stderr) == (stored(board()), "")
