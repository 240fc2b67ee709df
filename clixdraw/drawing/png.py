"""SVG to pixels, so that PNG and SVG are one picture; then a small palette and the stamp."""

import heapq
import io
import json
import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.util import find_spec
from itertools import chain, repeat

from PIL import Image, PngImagePlugin

from clixdraw import limits
from clixdraw.drawing.colors import channels

_MOST_FLAT = 64
_NEAR = 9
"""A shade this close to a flat colour would take some of that colour's pixels."""

# Once glibc has freed a block this large, it keeps smaller ones for use again. Otherwise it hands
# each picture's buffers back to the system, and a build spends a tenth of its time on page faults.
bytes(30 * limits.MIB)


def rasterise(svg: str, paper: str | None) -> Image.Image:
    """RGBA pixels. The SVG has no background of its own: the renderer fills one faster.

    Two bindings of one renderer give the same pixels. The faster installs on fewer systems.
    """
    try:
        return _with_resvg(svg, paper) if _is_installed("resvg") else _with_resvg_py(svg, paper)
    except BaseException as error:
        # A Rust panic is no `Exception`, so it would pass every handler. It cannot be imported.
        if type(error).__name__ == "PanicException":
            raise RuntimeError(f"the renderer failed: {error}") from None
        raise


@cache
def _is_installed(module: str) -> bool:
    return find_spec(module) is not None


def _with_resvg(svg: str, paper: str | None) -> Image.Image:
    import pyspng
    import resvg

    tree = resvg.usvg.Tree.from_str(svg, resvg.usvg.Options.default())
    background = (*channels(paper), 255) if paper else (0, 0, 0, 0)
    png = resvg.render(tree, (1, 0, 0, 0, 1, 0), bg_color=background)
    # The renderer gives only a PNG, and this decodes one faster than Pillow does.
    return Image.fromarray(pyspng.load(bytes(png), "RGBA"))


def _with_resvg_py(svg: str, paper: str | None) -> Image.Image:
    import resvg_py

    png = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True, background=paper)
    image = PngImagePlugin.PngImageFile(io.BytesIO(bytes(png)))
    image.load()
    return image


def write_png(
    image: Image.Image, alt: str, stamp: Mapping[str, str], *, photo: bool, transparent: bool
) -> bytes:
    info = PngImagePlugin.PngInfo()
    for key, text in {**stamp, "Description": alt}.items():
        info.add_itxt(key, text, zip=len(text) > 1000)
    buffer = io.BytesIO()
    # Told the format, Pillow loads five formats' plug-ins. Told a name, it loads only one.
    buffer.name = "picture.png"
    stored = image if transparent else _paletted(image, photo)
    stored.save(buffer, pnginfo=info, compress_level=5)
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
