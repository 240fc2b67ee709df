"""What Pillow can tell of a user's picture."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image


def measured(data: bytes) -> tuple[int, int, int]:
    """Its width, its height and the pixels to unpack, from its header alone.

    Raises OverflowError if they are past counting, and ValueError if it is no picture.
    """
    with _opened(data) as image:
        width, height = image.size
        _draft(image)
        return width, height, image.width * image.height


def require_whole(data: bytes) -> None:
    """Raises ValueError if it is damaged."""
    with _opened(data) as image:
        _draft(image)
        image.load()


def _draft(image: Image.Image) -> None:
    """A photograph is unpacked at a fraction of its size, here as in a drawing."""
    image.draft("RGB", (1024, 1024))


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
    except Image.DecompressionBombError:
        raise OverflowError from None
    except Exception:  # Pillow's decoders raise all kinds for a damaged file
        raise ValueError from None
