"""The legend, laid out."""

from collections.abc import Mapping, Sequence

from clixdraw.drawing.blocks import LEADING, Block, flow, paragraph, row
from clixdraw.drawing.canvas import Seen
from clixdraw.drawing.legend_entries import Entry, Member, entries
from clixdraw.drawing.pen import FULL_SQUARE, Pen
from clixdraw.drawing.scene import Group
from clixdraw.drawing.swatches import SWATCH, swatch
from clixdraw.record import replace

_SHORT = 6
"""A legend with more entries than this leaves out the terrain that it can."""


def legend(pen: Pen, panels: Mapping[str, Sequence[Seen]], width: float) -> Block:
    pen = replace(pen, square=FULL_SQUARE * 0.8)
    listed = entries(pen, panels)
    if len(listed) > _SHORT:
        listed = [entry for entry in listed if not entry.is_dispensable(pen)]
    block = flow((_entry(pen, entry, width) for entry in listed), width, 16, 5)
    return replace(block, parts=[Group(block.parts, name="legend")]) if block.parts else block


def _entry(pen: Pen, entry: Entry, width: float) -> Block:
    size = pen.style.sizes.small
    samples = flow((swatch(pen, it.item, it.short_name) for it in entry.samples), width / 2, 3, 3)
    room = width - samples.width - 7
    phrases = [
        paragraph(pen, text, size, room, "muted") for text in (entry.heading, entry.text) if text
    ]
    phrases += (_member(pen, member, room) for member in entry.roster)
    words = flow(phrases, room, 11, 1)
    lift = (size * LEADING - SWATCH) / 2
    parts = [samples.at(0, max(0, lift)), words.at(samples.width + 7, max(0, -lift))]
    height = max(samples.height, words.height + abs(lift) * 2)
    # A roster has its lines to itself.
    return Block(width if entry.roster else samples.width + 7 + words.width, height, parts)


def _member(pen: Pen, member: Member, width: float) -> Block:
    size = pen.style.sizes.small
    key = pen.write(member.short_name, 0, size * LEADING / 2, size, "ink", pen.paper, bold=True)
    name = paragraph(pen, member.name, size, width - key.box.width - 4, "muted")
    return row([Block(key.box.width, size * LEADING, [key]), name], 4)
