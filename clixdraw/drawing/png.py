"""An SVG as pixels, and those as a PNG or a GIF file with a small palette and the stamp."""

import heapq
import io
import json
import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, repeat

import pyvips
from PIL import Image, PngImagePlugin

_MOST_FLAT = 64
_NEAR = 9
"""A shade this close to a flat colour would take some of that colour's pixels."""


def write_png(
    image: Image.Image,
    alt: str,
    stamp: Mapping[str, str],
    *,
    photo: bool,
    transparent: bool,
    smallest: bool = False,
) -> bytes:
    """The `smallest` file takes several times as long to pack."""
    stored = image if transparent else _paletted(image, photo)
    texts = PngImagePlugin.PngInfo()
    for key, text in {**stamp, "Description": alt}.items():
        texts.add_itxt(key, text, zip=len(text) > 1000)
    buffer = io.BytesIO()
    buffer.name = "picture.png"  # given a format in place of a name, Pillow loads four others too
    stored.save(buffer, pnginfo=texts, compress_level=9 if smallest else 3)
    return buffer.getvalue()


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


# Each picture is drawn once, and a build shares its boards among processes.
pyvips.cache_set_max(0)
pyvips.concurrency_set(1)


def rasterise(svg: str, *, transparent: bool = False) -> Image.Image:
    drawn = pyvips.Operation.call("svgload_buffer", svg.encode(), unlimited=True)
    # With no colour, the image is not filled first.
    image = Image.new("RGBA" if transparent else "RGB", (drawn.width, drawn.height), None)
    image.frombytes(drawn.write_to_memory(), "raw", "RGBA" if transparent else "RGBX")
    return image
