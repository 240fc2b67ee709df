"""The size of a base is not known, and a ruling says so only where that matters (MK-BASE-1)."""

import pytest

import clixdraw
from clixdraw.games.mageknight.doubts import Doubt
from tests.games.mageknight.boards import D, board, figure, row
from tests.games.mageknight.doubts import SCOUT, formation, line
from tests.support import asking, is_raised


def test_a_board_that_gives_its_base_leaves_no_doubt_of_it():
    assert not is_raised(Doubt.SMALL_BASE, line(figure("Page", [10.6, 15]), base=D))


def test_figures_that_touch_do_so_whatever_their_bases_measure():
    (ruling,) = clixdraw.rule(formation(row("AG", "AG", "AG")))
    assert ruling.notes == ()


@pytest.mark.parametrize(("page", "raised"), [([10, 14], True), ([10, 21], False)])
def test_a_reach_has_a_doubt_only_if_something_shapes_it(page, raised):
    reach = asking(board(SCOUT, figure("Page", page)), ask="reach", figure="Scout")
    assert is_raised(Doubt.SMALL_BASE, reach) == raised
