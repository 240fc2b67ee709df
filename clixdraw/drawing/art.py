"""Users' pictures, scaled down to what is needed and stripped of their metadata."""

import base64
import io
import warnings
from functools import lru_cache

from PIL import Image, ImageOps

from clixdraw.diagram import Art


@lru_cache(maxsize=32)
def data_uri(art: Art, width: int, height: int, *, fit: str) -> str:
    """The picture at no more than this size: `crop`ped or `stretch`ed to it, or kept `whole`."""
    with warnings.catch_warnings(action="ignore"):
        opened = Image.open(io.BytesIO(art.data), formats=("PNG", "JPEG", "WEBP"))
        is_photo = opened.format != "PNG"
        opened.draft("RGB", (2 * max(width, height),) * 2)
        try:
            upright = ImageOps.exif_transpose(opened)
        except Exception:  # damaged EXIF data is no reason to refuse a picture
            upright = opened
        image = upright.convert("RGBA" if upright.has_transparency_data else "RGB")
    if fit == "crop":
        shrink = min(1, image.width / width, image.height / height)
        image = ImageOps.fit(image, (max(1, round(width * shrink)), max(1, round(height * shrink))))
    elif fit == "stretch":
        image = image.resize((min(width, image.width), min(height, image.height)))
    else:
        image.thumbnail((width, height))
    image.info.clear()
    encodings = {}
    if image.mode == "RGBA" or not is_photo:
        encodings["png"] = _encoded(image, "PNG")
    if image.mode == "RGB":
        encodings["jpeg"] = _encoded(image, "JPEG", quality=82)
    kind = min(encodings, key=lambda name: len(encodings[name]))
    return f"data:image/{kind};base64,{base64.b64encode(encodings[kind]).decode()}"


def _encoded(image: Image.Image, format: str, **options: int) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, format, **options)
    return buffer.getvalue()
