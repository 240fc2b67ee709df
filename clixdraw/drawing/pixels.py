"""SVG to pixels, so that the PNG and the SVG are one picture."""

import io
from functools import cache
from importlib.util import find_spec

import deflate
from PIL import Image

from clixdraw import limits
from clixdraw.drawing.colors import channels
from clixdraw.files.png_chunks import chunks_of, png_of

# Once glibc has freed a block this large, it keeps smaller ones for use again. Otherwise it hands
# each picture's buffers back to the system, and a build spends a tenth of its time on page faults.
bytes(30 * limits.MIB)


def rasterise(svg: str, paper: str | None) -> Image.Image:
    """RGB pixels, or RGBA if there is no paper.

    The SVG has no background of its own: the renderer fills one faster.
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
    size = tree.int_size()
    pixels = pyspng.load(_uncompressed(bytes(png), size), "RGBA")
    if paper:
        # Pillow keeps RGB in four bytes too, so this is a plain copy, and quicker than `convert`.
        return Image.frombytes("RGB", size, pixels, "raw", "RGBX")
    return Image.fromarray(pixels)


def _uncompressed(png: bytes, size: tuple[int, int]) -> bytes:
    """The renderer gives only a PNG. A decoder is ten times slower to unpack it than this is."""
    header, *chunks = chunks_of(png)
    packed = b"".join(body for kind, body in chunks if kind == b"IDAT")
    width, height = size
    row = 1 + 4 * width
    stored = deflate.zlib_compress(deflate.zlib_decompress(packed, row * height), 0)
    return png_of([header, (b"IDAT", stored)])


def _with_resvg_py(svg: str, paper: str | None) -> Image.Image:
    import resvg_py
    from PIL import PngImagePlugin

    png = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True, background=paper)
    image = PngImagePlugin.PngImageFile(io.BytesIO(bytes(png)))
    image.load()
    return image.convert("RGB") if paper else image
