"""Users' pictures, known by their content and measured before they are unpacked."""

import base64
import binascii
import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from clixdraw import limits
from clixdraw.diagram import Art
from clixdraw.files.reading import Files
from clixdraw.wording import quoted

_PIXELS_TO_A_UNIT = 32
_BYTES_TO_A_UNIT = 32
_DATA_URI = re.compile(r"data:image/\w+;base64,")


def read_image(reference: object, folder: Path, files: Files) -> Art:
    """From a path, or a `data:` address as embedded boards have. Raises ValueError."""
    if not isinstance(reference, str):
        raise ValueError(f"expected a picture's file name, but found {quoted(reference)}")
    if prefix := _DATA_URI.match(reference):
        try:
            data = base64.b64decode(reference[prefix.end() :], validate=True)
        except (binascii.Error, ValueError):
            raise ValueError("this embedded picture is damaged. Name a file instead") from None
    else:
        _, data = files.open(reference, folder, limits.IMAGE_BYTES)
    _check(data, quoted(reference))
    return Art(data)


def _check(data: bytes, name: str) -> None:
    from PIL import Image

    too_large = f"{name} is larger than the limit of {limits.IMAGE_PIXELS // 10**6} megapixels"
    with _as_fault(name, too_large):
        image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
    if image.width * image.height > limits.IMAGE_PIXELS:
        raise ValueError(f"{too_large}: it is {image.width}x{image.height}. Scale it down")
    # A photograph is unpacked at a fraction of its size, here as in a drawing, and so costs less.
    image.draft("RGB", (1024, 1024))
    work = image.width * image.height // _PIXELS_TO_A_UNIT + len(data) // _BYTES_TO_A_UNIT
    limits.budget().spend(work, "Scale its images down, or use fewer")
    with _as_fault(name, too_large):
        image.load()


@contextmanager
def _as_fault(name: str, too_large: str) -> Iterator[None]:
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Image.DecompressionBombError:
        raise ValueError(f"{too_large}. Scale it down") from None
    except Exception:  # Pillow's decoders raise all kinds for a damaged file
        raise ValueError(
            f"{name} is not a whole PNG, JPEG or WebP picture. Save it as one"
        ) from None
