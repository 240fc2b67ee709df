"""`clixdraw extract`."""

import json

import pytest

import clixdraw
from tests.publishing.boards import (
    board,
    files,
    photo,
    stored,
    write,
)
from tests.support import run


@pytest.mark.parametrize("format", ["png", "svg", "gif"])
def test_extract_gives_the_board_back(format):
    data = board(title="Méduse ##[x]")
    clixdraw.render({**data, "comment": "private"}, f"x.{format}")
    done = run("extract", "-", input=files()[f"x.{format}"])
    assert json.loads(done.stdout) == stored(data) and "##[" not in done.stdout


@pytest.mark.parametrize(
    ("content", "words"),
    [(photo(), "carries no board"), ("{}", "not a picture")],
    ids=["png", "json"],
)
def test_extract_says_why_there_is_no_board(content, words):
    done = run("extract", write("x.png", content))
    assert (done.exit_code, words in done.stderr) == (2, True)
