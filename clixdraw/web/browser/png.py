"""Stands in for `drawing.png`: the page draws the pixels, and this packs them.

A browser's own PNG has no palette, so it is three times the size, and too large for many forums.
"""

import struct
import zlib
from collections.abc import Mapping
from typing import Any

import numpy

from clixdraw.web.browser.page_tasks import TasksDue, result_of

Array = numpy.ndarray[Any, Any]

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_COLORS = 256
_PALETTED = 3
_LONGEST_PLAIN_TEXT = 1000


def rasterise(svg: str, *, transparent: bool = False) -> Array:
    """Rows of pixels, each with its red, green, blue and alpha in one number."""
    drawn = result_of({"do": "draw", "image": svg}, stand_in=None, keep=False)
    if drawn is None:
        raise TasksDue
    return numpy.frombuffer(drawn["pixels"], numpy.uint32).reshape(-1, drawn["width"])


def write_png(
    image: Array, alt: str, stamp: Mapping[str, str], *, photo: bool, transparent: bool
) -> bytes:
    height, width = image.shape
    colors, counts = numpy.unique(image, return_counts=True)
    palette, entries = _palette(colors.view(numpy.uint8).reshape(-1, 4), counts)
    rows = numpy.zeros((height, 1 + width), numpy.uint8)  # each begins with 0, for no filter
    rows[:, 1:] = entries[numpy.searchsorted(colors, image)]
    chunks = [
        _chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, _PALETTED, 0, 0, 0)),
        _chunk(b"PLTE", palette[:, :3].tobytes()),
        _chunk(b"tRNS", palette[:, 3].tobytes()) if transparent else b"",
        *(_text_chunk(key, text) for key, text in {**stamp, "Description": alt}.items()),
        _chunk(b"IDAT", zlib.compress(rows.tobytes())),
        _chunk(b"IEND", b""),
    ]
    return _SIGNATURE + b"".join(chunks)


def _palette(colors: Array, counts: Array) -> tuple[Array, Array]:
    """The palette, and each colour's entry in it.

    The next entry is always the colour that is served worst, so that flat colours stay exact.
    """
    channels = colors.T.astype(numpy.float32)
    weights = counts.astype(numpy.float32)
    errors = numpy.full(len(colors), 4 * 256**2, numpy.float32)
    entries = numpy.zeros(len(colors), numpy.uint8)
    chosen = []
    for entry in range(min(_COLORS, len(colors))):
        worst = int((errors * weights).argmax())
        distances = ((channels - channels[:, [worst]]) ** 2).sum(axis=0)
        entries[distances < errors] = entry
        errors = numpy.minimum(errors, distances)
        chosen.append(worst)
    return colors[chosen], entries


def _text_chunk(key: str, text: str) -> bytes:
    is_long = len(text) > _LONGEST_PLAIN_TEXT
    data = zlib.compress(text.encode()) if is_long else text.encode()
    return _chunk(b"iTXt", key.encode() + bytes([0, is_long, 0, 0, 0]) + data)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
