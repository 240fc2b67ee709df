"""Users' pictures, known by their content and measured before they are unpacked."""

import base64
import binascii
import re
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
    from clixdraw.files.unpacking import measured, require_whole

    too_large = f"{name} is larger than the limit of {limits.IMAGE_PIXELS // 10**6} megapixels"
    with _as_fault(name, too_large):
        width, height, to_unpack = measured(data)
    if width * height > limits.IMAGE_PIXELS:
        raise ValueError(f"{too_large}: it is {width}x{height}. Scale it down")
    work = to_unpack // _PIXELS_TO_A_UNIT + len(data) // _BYTES_TO_A_UNIT
    limits.budget().spend(work, "Scale its images down, or use fewer")
    with _as_fault(name, too_large):
        require_whole(data)


@contextmanager
def _as_fault(name: str, too_large: str) -> Iterator[None]:
    try:
        yield
    except OverflowError:
        raise ValueError(f"{too_large}. Scale it down") from None
    except ValueError:
        raise ValueError(
            f"{name} is not a whole PNG, JPEG or WebP picture. Save it as one"
        ) from None
