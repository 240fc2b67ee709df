"""What Mage Knight's pictures say."""

import re

import pytest

import clixdraw
from tests.games.mageknight.boards import board, figure
from tests.support import ROOT, words

BOARDS = ROOT / "fixtures" / "mageknight"


def said(name, **options):
    return words(clixdraw.render(BOARDS / f"{name}.clix.json", **options))


@pytest.mark.parametrize(
    ("name", "phrases"),
    [
        ("two-elites", ["Out: other faction", "Necropolis Sect", "Base contact"]),
        ("close-formation", ["Primary", "+ 2 support + 1 rear arc = 11"]),
        ("mounted", ["Breaks away on 2–6", "Shaken off: 1 click", "Free spin"]),
        ("woods", ["Must stop here", "6.5 in"]),
        ("marks", ["9.85 in", "Camp", "Starting area"]),
    ],
)
def test_a_picture_shows_its_evidence(name, phrases):
    text = said(name)
    assert [phrase for phrase in phrases if phrase not in text] == []


@pytest.mark.parametrize("name", ["two-elites", "own-speed", "woods", "lines-of-fire"])
def test_a_quiz_gives_nothing_away(name):
    text = said(name, quiz=True)
    assert "?" in text
    assert not re.search(r"Legal|Illegal|Out:|may not|must stop|No shot|\d in\b", text)


def test_a_view_is_given_in_inches_with_north_up():
    position = {**board(figure("Scout", [5, 23])), "view": {"rect": [2, 20, 9, 26]}}
    assert "25 24 23 22 21 20" in words(clixdraw.render(position))
