"""One panel's whole map with no words round it: the surface that the editor draws handles on."""

from clixdraw.board import Board
from clixdraw.drawing.layout import lay_out_board
from clixdraw.drawing.svg import write_svg
from clixdraw.drawing.viewport import Viewport
from clixdraw.picture.sketch import sketch
from clixdraw.record import Record, replace


class WholeBoard(Record):
    svg: str
    width: int
    height: int
    viewport: Viewport


def whole_board(board: Board, index: int) -> WholeBoard:
    """Only the panel at `index` is ruled on. The paper is left transparent."""
    panel = board.panels[index]
    drawn = sketch(board, panel if panel.view == "auto" else panel.reworded(view="full"))
    diagram = replace(drawn.diagram, view=drawn.diagram.surface.bounds)
    fielded = [figure.team for each in board.panels for figure in each.position.figures]
    teams = dict.fromkeys(team for team in (*fielded, *drawn.teams) if team)
    scene = lay_out_board(diagram, board.style, list(teams))
    svg = write_svg(scene, (scene.width, scene.height))
    return WholeBoard(svg, scene.width, scene.height, scene.viewports[0])
