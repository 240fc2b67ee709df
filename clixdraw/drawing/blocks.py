"""Boxes of drawing that stack into a page."""

from collections.abc import Iterable, Sequence

from clixdraw.drawing.pen import Pen
from clixdraw.drawing.scene import Group, Part
from clixdraw.record import Record

LEADING = 1.4


class Block(Record):
    width: float = 0
    height: float = 0
    parts: Sequence[Part] = ()

    def at(self, x: float, y: float, step: int = 0) -> Group:
        return Group(self.parts, x, y, step)

    def indented(self, by: float) -> "Block":
        return Block(self.width + by, self.height, [self.at(by, 0)]) if self.parts else self

    def from_step(self, step: int) -> "Block":
        return Block(self.width, self.height, [self.at(0, 0, step)]) if self.parts else self


def stack(*entries: Block | float) -> Block:
    """Blocks top to bottom. A number is the gap before the next block, if any is above it."""
    parts, width, height, gap = [], 0.0, 0.0, 0.0
    for entry in entries:
        if not isinstance(entry, Block):
            gap = entry
        elif entry.height:
            top = height + gap if height else 0
            parts.append(entry.at(0, top))
            width, height = max(width, entry.width), top + entry.height
    return Block(width, height, parts)


def row(blocks: Iterable[Block], gap: float) -> Block:
    parts, x, height = [], 0.0, 0.0
    for block in blocks:
        if block.width:
            parts.append(block.at(x, 0))
            x, height = x + block.width + gap, max(height, block.height)
    return Block(max(0, x - gap), height, parts)


def flow(blocks: Iterable[Block], width: float, gap: float, leading: float) -> Block:
    """Blocks left to right, wrapped into rows."""
    rows: list[list[Block]] = [[]]
    x = 0.0
    for block in blocks:
        if rows[-1] and x + block.width > width + 0.01:
            rows.append([])
            x = 0
        rows[-1].append(block)
        x += block.width + gap
    return stack(leading, *(row(blocks, gap) for blocks in rows))


def paragraph(
    pen: Pen, text: str, size: float, width: float, color: str = "ink", bold: bool = False
) -> Block:
    if not text:
        return Block()
    lines, pitch = pen.type.wrap(text, size, width, bold), size * (1.28 if bold else LEADING)
    parts = [
        pen.write(line, 0, (index + 0.5) * pitch, size, color, pen.paper, bold)
        for index, line in enumerate(lines)
        if line
    ]
    return Block(max((part.box.width for part in parts), default=0), len(lines) * pitch, parts)
