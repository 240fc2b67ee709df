"""Pixels as a PNG or a GIF file, with a small palette and the stamp."""

import heapq
import io
import json
import math
import struct
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, repeat

import deflate
from PIL import Image

from clixdraw.files.png_chunks import Chunk, png_of

_COLOR_TYPES = {"P": 3, "RGBA": 6}
"""What a PNG's header calls each of Pillow's modes."""
_COMPRESSION_LEVEL = 2
_MOST_FLAT = 64
_NEAR = 9
"""A shade this close to a flat colour would take some of that colour's pixels."""


def write_png(
    image: Image.Image, alt: str, stamp: Mapping[str, str], *, photo: bool, transparent: bool
) -> bytes:
    """Packed by libdeflate, which makes as small a file as Pillow does in a third of the time."""
    stored = image if transparent else _paletted(image, photo)
    header = struct.pack(">2I5B", *stored.size, 8, _COLOR_TYPES[stored.mode], 0, 0, 0)
    chunks: list[Chunk] = [(b"IHDR", header)]
    if palette := stored.getpalette():
        chunks.append((b"PLTE", bytes(palette)))
    chunks += [_text_chunk(key, text) for key, text in {**stamp, "Description": alt}.items()]
    chunks.append((b"IDAT", deflate.zlib_compress(_rows(stored), _COMPRESSION_LEVEL)))
    return png_of(chunks)


def _text_chunk(key: str, text: str) -> Chunk:
    is_compressed = len(text) > 1000
    body = deflate.zlib_compress(text.encode()) if is_compressed else text.encode()
    # After the flag come the method, the language and the translated key, all left empty.
    return b"iTXt", key.encode() + bytes([0, is_compressed, 0, 0, 0]) + body


def _rows(image: Image.Image) -> bytes:
    """Each row starts with a zero, for "no filter", which suits flat colours best."""
    pixels = memoryview(image.tobytes())
    length = len(pixels) // image.height
    rows = [pixels[at : at + length] for at in range(0, len(pixels), length)]
    return b"\0".join([b"", *rows])


def write_gif(frames: Iterable[tuple[Image.Image, int]], stamp: Mapping[str, str]) -> bytes:
    """Each frame comes with how long it shows, in milliseconds."""
    images, times = [], []
    for image, milliseconds in frames:
        images.append(_paletted(image, photo=False))
        times.append(milliseconds)
    first, *rest = images
    buffer = io.BytesIO()
    first.save(
        buffer,
        "GIF",
        save_all=True,
        append_images=rest,
        duration=times if rest else times[0],
        loop=0,
        comment=json.dumps(stamp),
    )
    return buffer.getvalue()


def _paletted(image: Image.Image, photo: bool) -> Image.Image:
    """At most 256 colours, with the flat ones exact.

    Pillow's quantisers would merge the pale tints, so they choose only the shades along edges.
    """
    if image.mode != "RGB":
        image = image.convert("RGB")
    if photo:
        return image.quantize(256, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)
    width, height = (max(1, side // 4) for side in image.size)
    sample = image.resize((width, height), Image.Resampling.NEAREST)
    common = heapq.nlargest(_MOST_FLAT, sample.getcolors(width * height) or [])
    flat = [
        color for count, color in common if isinstance(color, tuple) and count > common[0][0] / 2000
    ]
    shades = sample.quantize(256 - len(flat), Image.Quantize.FASTOCTREE).getpalette() or []
    edges = zip(shades[::3], shades[1::3], shades[2::3], strict=True)
    colors = [*flat, *(shade for shade in edges if not _is_near(shade, flat))][:256]
    palette = Image.new("P", (1, 1))
    palette.putpalette(bytes(chain(*colors)))
    paletted = image.quantize(palette=palette, dither=Image.Dither.NONE)

    # Pillow's look-up is only roughly nearest, so give each entry the commonest colour it caught.
    strip = Image.frombytes("RGB", (len(flat), 1), bytes(chain(*flat)))
    caught = strip.quantize(palette=palette, dither=Image.Dither.NONE).tobytes()
    for index, color in reversed(list(zip(caught, flat, strict=True))):
        colors[index] = color
    paletted.putpalette(bytes(chain(*colors)))
    return paletted


def _is_near(shade: Sequence[int], flat: Iterable[Sequence[int]]) -> bool:
    return min(map(math.dist, flat, repeat(shade)), default=math.inf) <= _NEAR
