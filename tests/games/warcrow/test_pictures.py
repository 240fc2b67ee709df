"""What Warcrow's pictures say."""

import re

import clixdraw
from tests.support import ROOT, words

FIXTURES = ROOT / "fixtures" / "warcrow"


def test_an_activation_numbers_its_legs_and_names_its_tiles():
    said = words(clixdraw.render(FIXTURES / "darach.clix.json"))
    for text in ("1. Move", "2. Attack", "3. Move", "Points left", "Tile 2", "Stand-in rule"):
        assert text in said


def test_a_quiz_keeps_the_count_of_points_back():
    said = words(clixdraw.render(FIXTURES / "when-to-run.clix.json", quiz=True))
    assert "2. Run" in said
    assert not re.search("left|egal|wasted", said)
