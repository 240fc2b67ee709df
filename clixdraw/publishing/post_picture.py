"""A PNG for a forum: the sharpest that stays under the forum's limit."""

import io
from collections.abc import Iterator, Mapping
from typing import Any

from PIL import Image

from clixdraw import limits
from clixdraw.api import render
from clixdraw.board import Board
from clixdraw.drawing.layout import USUAL_WIDTH
from clixdraw.drawing.png import write_png
from clixdraw.errors import ClixdrawError, Fault
from clixdraw.picture.picture import Picture, artwork_of
from clixdraw.record import Record

_WIDTHS = (1200, 850, 600)
"""Twice the width at which forums show a picture, down to that width itself."""
_WIDEST_LEGIBLE = 935
_FEWER_COLORS = (64, 32, 16)


class Attachment(Record):
    data: bytes
    picture: Picture
    losses: tuple[str, ...] = ()

    @property
    def warnings(self) -> tuple[Fault, ...]:
        artwork, losses = artwork_of(self.picture), list(self.losses)
        if artwork.scene.width > _WIDEST_LEGIBLE:
            losses.append('this map is too wide to read at 600 pixels. Crop it with "view"')
        return (*self.picture.warnings, *(Fault(loss, artwork.board.name) for loss in losses))


def attachment(board: Board, most: int, drawing: Mapping[str, Any]) -> Attachment:
    """`most` is in bytes."""
    sizes = []
    for attempt in _ever_smaller(board, drawing):
        if len(attempt.data) < most:
            return attempt
        sizes.append(len(attempt.data))
    message = (
        f"a readable picture takes {min(sizes) // 1024 + 1} KiB; the limit is {most // 1024} KiB. "
        'Post one panel with --panel, crop with "view", or raise --max-size'
    )
    raise ClixdrawError(Fault(message, board.name))


def _drawn(board: Board, pixels: int, drawing: Mapping[str, Any]) -> Picture:
    """Laid out as usual, since most of a forum's readers are on phones."""
    return render(board, width=USUAL_WIDTH, scale=pixels / USUAL_WIDTH, **drawing)


def _ever_smaller(board: Board, drawing: Mapping[str, Any]) -> Iterator[Attachment]:
    for width in _WIDTHS:
        picture = _drawn(board, width, drawing)
        scene = artwork_of(picture).scene
        height = scene.height * width / scene.width
        if height < limits.PICTURE_SIDE or width == _WIDTHS[-1]:
            yield Attachment(picture.png, picture)
    losses = []
    if drawing.get("source", True):
        picture = _drawn(board, _WIDTHS[-1], {**drawing, "source": False})
        losses.append("to fit the size limit, the picture does not carry its board")
        yield Attachment(picture.png, picture, tuple(losses))
    pixels = Image.open(io.BytesIO(picture.png)).convert("RGB")
    stamp = artwork_of(picture).stamp("png").entries()
    for colors in _FEWER_COLORS:
        fewer = pixels.quantize(colors, Image.Quantize.FASTOCTREE).convert("RGB")
        data = write_png(fewer, picture.alt, stamp, photo=True, transparent=False, smallest=True)
        loss = f"to fit the size limit, the picture has only {colors} colours"
        yield Attachment(data, picture, (*losses, loss))
