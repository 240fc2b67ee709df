"""python-chess with CairoSVG: `peer.py FOLDER COUNT SIDE` writes COUNT board pictures."""

import random
import sys

import cairosvg
import chess
import chess.svg

folder, count, side = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
for number in range(count):
    rng, board = random.Random(number), chess.Board()
    for _ in range(6):
        board.push(rng.choice(list(board.legal_moves)))
    move = board.peek()
    svg = chess.svg.board(
        board, lastmove=move, arrows=[(move.from_square, move.to_square)], size=side
    )
    cairosvg.svg2png(bytestring=svg.encode(), write_to=f"{folder}/{number}.png")
