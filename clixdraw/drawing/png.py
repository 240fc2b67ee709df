"""SVG to pixels, so that PNG and SVG are one picture; then a small palette and the stamp."""

import io
import json
from collections.abc import Iterable, Mapping

import resvg_py
from PIL import Image, PngImagePlugin


def rasterise(svg: str, paper: str | None) -> Image.Image:
    data = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True, background=paper)
    image = PngImagePlugin.PngImageFile(io.BytesIO(bytes(data)))
    return image.convert("RGB" if paper else "RGBA")


def write_png(image: Image.Image, alt: str, stamp: Mapping[str, str], *, photo: bool) -> bytes:
    info = PngImagePlugin.PngInfo()
    for key, text in {**stamp, "Description": alt}.items():
        info.add_itxt(key, text, zip=len(text) > 1000)
    buffer = io.BytesIO()
    (image if image.mode == "RGBA" else _paletted(image, photo)).save(buffer, "PNG", pnginfo=info)
    return buffer.getvalue()


def write_gif(frames: Iterable[tuple[Image.Image, int]], stamp: Mapping[str, str]) -> bytes:
    """Each frame comes with how long it shows, in milliseconds."""
    (first, *rest), times = zip(*((_paletted(f, False), ms) for f, ms in frames), strict=True)
    buffer = io.BytesIO()
    first.save(
        buffer,
        "GIF",
        save_all=True,
        append_images=rest,
        duration=list(times) if rest else times[0],
        loop=0,
        comment=json.dumps(stamp),
    )
    return buffer.getvalue()


def _paletted(image: Image.Image, photo: bool) -> Image.Image:
    """At most 256 colours, with the flat ones kept exactly."""
    if photo:
        return image.quantize(256, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)
    paletted = image.quantize(256, Image.Quantize.FASTOCTREE)
    # The octree averages each flat colour with its anti-aliased neighbours: put it back.
    sample = (max(1, image.width // 4), max(1, image.height // 4))
    small = image.resize(sample, Image.Resampling.NEAREST)
    small.putalpha(Image.frombytes("L", sample, paletted.resize(sample).tobytes()))
    palette = paletted.getpalette() or []
    for _, color in sorted(small.getcolors(sample[0] * sample[1]) or []):
        assert isinstance(color, tuple)
        *channels, index = color
        palette[3 * index : 3 * index + 3] = channels
    paletted.putpalette(palette)
    return paletted
