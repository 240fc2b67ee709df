"""Links that carry a whole board.

A link's code is the board's JSON, through zlib and then URL-safe base64 with no padding. Links are
stored data, so every later release must open them.
"""

import base64
import binascii
import math
import re
import zlib
from collections.abc import Iterator
from urllib.parse import unquote, urlsplit

from clixdraw import limits

_CODE = re.compile(r"[A-Za-z0-9_-]+")
_PICTURE_PATH = re.compile(r".*/p/([^/]*?)(?:\.(?:png|svg|json))?")
_AMONG_WORDS = re.compile(r"(?:#|/p/)(e[AFJN][A-Za-z0-9_\\\s>=-]{8,})")
"""A code starts with zlib's header. Mail and forums break it over lines, and quote or escape it."""
_DAMAGED = "this link is cut short or damaged. Copy the whole of it again"


class LinkTooLargeError(ValueError):
    """A link unpacks to more than a board may hold."""


def encode(text: str) -> str:
    """The code for a board's text."""
    packed = zlib.compress(text.encode(), level=9)
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def decode(code: str) -> bytes:
    """The board's text, as a file would hold it. Raises ValueError."""
    code = code.rstrip("=")
    if not _CODE.fullmatch(code):
        raise ValueError(_DAMAGED)
    data, length = _unpacked(code)
    if length != len(code):
        raise ValueError(_DAMAGED)
    return data


def _unpacked(text: str) -> tuple[bytes, int]:
    """The board whose code starts the text, and the length of that code."""
    text = text[:-1] if len(text) % 4 == 1 else text
    unpacker = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(text + "=" * (-len(text) % 4))
        data = unpacker.decompress(packed, limits.BOARD_BYTES + 1)
    except (binascii.Error, zlib.error):
        raise ValueError(_DAMAGED) from None
    if len(data) > limits.BOARD_BYTES:
        most = limits.BOARD_BYTES // limits.MIB
        raise LinkTooLargeError(f"the board in this link is over the limit of {most} MiB")
    if not unpacker.eof:
        raise ValueError(_DAMAGED)
    return data, math.ceil((len(packed) - len(unpacker.unused_data)) * 4 / 3)


def codes_among(words: str) -> Iterator[str]:
    """The code of each link in a text. Raises ValueError if its only links are damaged."""
    is_found, damage = False, None
    for found in _AMONG_WORDS.finditer(unquote(words)):
        # Only unpacking tells where the code ends and the next word begins.
        run = "".join(_CODE.findall(found[1]))
        try:
            _, length = _unpacked(run)
        except LinkTooLargeError:
            raise
        except ValueError as error:
            damage = error
        else:
            is_found = True
            yield run[:length]
    if damage and not is_found:
        raise damage


def is_link(text: str) -> bool:
    """Whether the text is a web address, and so not a file's name or a board."""
    return text.strip().lower().startswith(("http://", "https://"))


def code_in(link: str) -> str:
    """The code in a link to the editor or to a picture. Raises ValueError if it has none."""
    # Mail and forums break long links over lines.
    parts = urlsplit("".join(link.split()))
    picture = _PICTURE_PATH.fullmatch(parts.path)
    code = picture[1] if picture else parts.fragment
    if not code:
        raise ValueError(
            "this link carries no board. A clixdraw link ends in /#CODE or /p/CODE.png"
        )
    return unquote(code)


def editor_link(server: str, code: str) -> str:
    return f"{server.removesuffix('/index.html').rstrip('/')}/#{code}"


def picture_link(server: str, code: str, format: str = "png") -> str:
    return f"{server.rstrip('/')}/p/{code}.{format}"
