"""Boards whose `expect` entries come from the rules and from the rulings that they cite."""

import pytest

import clixdraw
from tests.support import DATA, FIXTURES

CASES = sorted((DATA / "cases").rglob("*.clix.json"))


@pytest.mark.parametrize("path", CASES + FIXTURES, ids=lambda p: f"{p.parent.name}/{p.name}")
def test_every_ruling_is_as_expected(path):
    board = clixdraw.load(path)
    assert [fault for panel in board.panels for fault in panel.expect(panel.ruling)] == []
    is_about_cards = path.parent.name == "cards"
    expected = [it for it in board.warnings if is_about_cards and "does not model" in it.message]
    assert list(board.warnings) == expected
