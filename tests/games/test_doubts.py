"""Each doubt of each game has a board that raises it, and a near-identical one that does not."""

from importlib import import_module

import pytest

from clixdraw.games import GAMES
from tests.games.heroclix.doubts import aiming, cards, moving, placing
from tests.games.heroscape import doubts as heroscape
from tests.games.mageknight import doubts as mageknight
from tests.games.warcrow import doubts as warcrow
from tests.support import is_raised

BOARDS = {
    "heroclix": moving.BOARDS | aiming.BOARDS | cards.BOARDS | placing.BOARDS,
    "heroscape": heroscape.BOARDS,
    "warcrow": warcrow.BOARDS,
    "mageknight": mageknight.BOARDS,
}
CASES = [
    pytest.param(doubt, raising, quiet, id=f"{game}-{doubt.name}")
    for game, boards in BOARDS.items()
    for doubt, (raising, quiet) in boards.items()
]


@pytest.mark.parametrize("game", GAMES)
def test_every_doubt_has_its_boards(game):
    assert set(BOARDS[game]) == set(import_module(f"clixdraw.games.{game}.doubts").Doubt)


@pytest.mark.parametrize(("doubt", "raising", "quiet"), CASES)
def test_a_doubt_is_raised_by_one_board_and_not_by_its_twin(doubt, raising, quiet):
    assert is_raised(doubt, raising)
    assert not is_raised(doubt, quiet)
