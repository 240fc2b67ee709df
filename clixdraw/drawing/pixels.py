"""SVG to pixels, so that the PNG and the SVG are one picture."""

import pyvips
from PIL import Image

# Each picture is drawn once, and a build shares its boards among processes.
pyvips.cache_set_max(0)
pyvips.concurrency_set(1)


def rasterise(svg: str, *, transparent: bool = False) -> Image.Image:
    drawn = pyvips.Image.svgload_buffer(svg.encode(), unlimited=True, access="sequential")
    size, pixels = (drawn.width, drawn.height), drawn.write_to_memory()
    if transparent:
        return Image.frombytes("RGBA", size, pixels)
    return Image.frombytes("RGB", size, pixels, "raw", "RGBX")
