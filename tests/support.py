"""Short ways for tests to ask questions."""

import json
from pathlib import Path

from click.testing import CliRunner

import clixdraw
from clixdraw.cli import cli
from clixdraw.drawing.scene import Text
from clixdraw.geometry.surface import Box
from clixdraw.loading.importing import import_board
from clixdraw.picture.picture import artwork_of

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
FIXTURES = sorted((ROOT / "fixtures").rglob("*.clix.json"))


def asking(board, **question):
    """A board with one panel, which asks this question."""
    return {**board, "panels": [question]}


def ask(board, **question):
    """The ruling on one question about a board."""
    return clixdraw.rule(asking(board, **question))[0]


def is_raised(doubt, board):
    """Whether the ruling on a board's last panel has this doubt among its notes."""
    notes = clixdraw.rule(board)[-1].notes
    return any((note.rule, note.text) == (doubt.value.rule, doubt.value.text) for note in notes)


def codes(remarks):
    return [remark.code for remark in remarks]


def faults(board, **options):
    """The messages with which a board is refused."""
    try:
        clixdraw.rule(clixdraw.load(board, **options))
    except clixdraw.BoardError as error:
        return str(error)
    raise AssertionError("the board was accepted")


def import_post(text):
    return import_board(text.encode(), "post")


def run(*arguments, **options):
    """Run a command in this process. A traceback fails the test."""
    return CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False, **options)


def save(path, board):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(board), encoding="utf-8")
    return path


def texts(picture):
    """Every line of text in a picture, with its box on the page."""
    return [
        (part, Box(*(side + by for side, by in zip(part.box, (x, y, x, y), strict=True))))
        for part, x, y in artwork_of(picture).scene.walk()
        if isinstance(part, Text)
    ]


def words(picture):
    return " ".join(text.text for text, _ in texts(picture))
