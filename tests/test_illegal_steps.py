"""No question fails, however illegal it is, or the one that it follows."""

import contextlib
import random

import pytest

import clixdraw
from clixdraw.games import GAMES
from tests.random_boards import GENERATORS, SCENES, cell

MAPS = {
    "heroclix": {
        "size": "8x6",
        "blocking": "C2:C4 F5",
        "hindering": "E2:F2",
        "water": "A5:B5",
        "levels": {"2": "G1:H3"},
        "walls": "D5:D6|E5:E6",
    },
    "heroscape": {
        "size": "8x6",
        "empty": "D1:D4 H6",
        "water": "B5:C5",
        "lava": "F5",
        "levels": {"9": "G1:H2"},
        "ladders": "F1|G1",
        "obstacles": {"kind": "tree", "at": "B2", "height": 10},
    },
    "warcrow": {
        "size": "8x6",
        "tiles": {"1": "A1:C4", "2": "D1:H2", "3": "F4:H6"},
        "blocking": "B2",
    },
    "mageknight": {
        "size": "36x36",
        "blocking": [{"rect": [10.8, 0, 11.7, 30]}],
        "hindering": [{"circle": [20, 20, 6]}],
    },
}
SETS_ITS_OWN_SCENE = ("setup", "hallways", "crowd", "flee", "turn", "threat")


def reckless(game, rng):
    """A scene whose questions name any place at all, fit to stand on or not."""
    scene = SCENES[game](rng, 5, MAPS[game])
    if game == "mageknight":
        scene.spot = lambda most=0: f"{rng.randint(0, 36)},{rng.randint(0, 36)}"
    else:
        scene.spot = lambda most=0: cell(rng.randrange(8), rng.randrange(6))
    if game == "heroscape" and rng.random() < 0.5:
        scene.change(scene.me, abilities="flying")
    return scene


def question(scene):
    asks = [ask for ask in GENERATORS[scene.game] if ask not in SETS_ITS_OWN_SCENE]
    ask = scene.rng.choice([*asks, *["move"] * (len(asks) // 2)])
    return {"ask": ask, **GENERATORS[scene.game][ask](scene)}


def sound_boards(game, seed):
    rng = random.Random(f"{game} {seed}")
    while True:
        scene = reckless(game, rng)
        panels = [
            {"ask": "turn", "actions": [question(scene) for _ in range(3)]},
            {**question(scene), "after": True},
            {**question(scene), "after": True},
        ]
        rng.shuffle(panels)
        panels = [{**panel, "after": index > 0} for index, panel in enumerate(panels)]
        keys = {"game": game, "map": scene.map, "figures": scene.figures, "panels": panels}
        with contextlib.suppress(clixdraw.BoardError):
            yield clixdraw.load(keys)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("game", GAMES)
def test_every_sound_board_is_ruled_on_and_drawn(game, seed):
    board = next(sound_boards(game, seed))
    assert all(ruling.text for ruling in clixdraw.rule(board))
    assert clixdraw.render(board).svg
    assert clixdraw.render(board, quiz=True, panel=3).svg
