"""For each of Warcrow's doubts, a board that raises it and one that does not."""

from clixdraw.games.warcrow.doubts import Doubt
from tests.games.warcrow.boards import TILES, board, enemy
from tests.support import asking


def move(to, *others, **map):
    return asking(board(*others, **map), ask="move", figure="Darach", to=to)


def displace(name):
    return asking(board(enemy("E2")), ask="displace", figure=name)


def line(**map):
    return asking(board(enemy("E2"), **map), ask="line", figure="Darach", target="Marked")


FAR = enemy("I3")
BOARDS = {
    Doubt.ENEMY_DISPLACED: (displace("Marked"), displace("Darach")),
    Doubt.WALLS: (move("C1", FAR, walls="B1:B3|C1:C3"), move("C1", FAR, walls="B1|C1")),
    Doubt.OBSTACLES: (move("C1", FAR, blocking="B1:B2"), move("C1", FAR, blocking="B1")),
    Doubt.CORNERS: (move("B2", FAR, walls="A1|B1"), move("B3", FAR, walls="A1|B1")),
    Doubt.TILES: (move("D1", tiles=TILES, doors="C1:C3|D1:D3"), move("D1", tiles=TILES)),
    Doubt.SIGHT: (line(blocking="D1"), line(blocking="D3")),
    Doubt.LARGE: (move("E1", enemy("C1:D3")), move("E1", enemy("C1:C3"))),
}
