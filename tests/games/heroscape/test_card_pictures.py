"""The pictures of `within` and `place` show what decides each ruling."""

import pytest

import clixdraw
from clixdraw.picture.page import sketches
from tests.games.heroscape.boards import board, enemy, figure
from tests.support import asking, words


def diagram(it):
    return sketches(clixdraw.load(it))[0].diagram


@pytest.mark.parametrize(("limit", "too_far"), [(2, ["3", "4"]), (3, ["4"]), (4, [])])
def test_within_counts_the_spaces_and_marks_those_past_the_limit(limit, too_far):
    it = board("6x3", figure("Me", "A1"), enemy("Foe", "E1"))
    drawn = diagram(asking(it, ask="within", figure="Me", target="Foe", squares=limit)).items
    assert [it.text for it in drawn if it.role.startswith("hex-count")] == ["1", "2", "3", "4"]
    assert [it.text for it in drawn if it.role == "hex-count-fault"] == too_far


def test_a_placing_that_height_keeps_apart_is_shown_from_the_side():
    it = board("6x3", figure("Me", "A1"), figure("New", "F3"), levels={"6": "B1"})
    it = asking(it, ask="place", figure="New", to="B1", adjacent_to="Me")
    assert "ghost-fault" in [item.role for item in diagram(it).items]
    assert len(diagram(it).insets) == 1
    assert "Head at 6" in words(clixdraw.render(it))
