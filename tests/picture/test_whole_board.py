import clixdraw
from clixdraw.geometry.surface import Box
from clixdraw.picture.whole_board import whole_board


def test_the_whole_map_is_drawn_whatever_the_view():
    board = clixdraw.load({"figures": [{"name": "Ace", "at": "P24"}], "view": "A1:C3"})
    drawn = whole_board(board, 0)
    assert drawn.viewport.view == Box(0, 0, 16, 24)
    assert Box(0, 0, drawn.width, drawn.height).holds(drawn.viewport.figures["Ace"])
    assert f'viewBox="0 0 {drawn.width} {drawn.height}"' in drawn.svg
