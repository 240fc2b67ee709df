"""What a picture says of itself: the digest of its scene, its board, and whose picture it is.

This reads files without Pillow, so that a build with nothing to redraw stays light.
"""

import json
import re
import struct
import unicodedata
import zlib
from hashlib import sha256
from pathlib import Path

from clixdraw import limits
from clixdraw.record import Record

DIGEST, BOARD, OWNER = "clixdraw-digest", "clixdraw-board", "clixdraw-owner"
NO_OWNER = "none"

_PNG = b"\x89PNG\r\n\x1a\n"
_SVG = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:<\?xml[^>]*>\s*)?<svg\b([^>]*)>")
_IMAGE = re.compile(r'"data:image/\w+;base64,[\w+/=]*"')
_GIF_COMMENT = re.compile(rb'\x21\xfe(?=.\{"%s")' % DIGEST.encode(), re.DOTALL)


class Stamp(Record):
    digest: str
    board: str | None = None
    owner: str | None = None
    """As `owner_hash` gives it. A picture from before format 2 has None."""

    def entries(self) -> dict[str, str]:
        entries = {DIGEST: self.digest, OWNER: self.owner, BOARD: self.board}
        return {key: value for key, value in entries.items() if value}

    def shows_the_same(self, other: "Stamp") -> bool:
        """Whether two pictures have one drawing and one board, whatever encoded them."""
        boards = [without_images(stamp.board or "") for stamp in (self, other)]
        return self.digest == other.digest and boards[0] == boards[1]


def owner_hash(board: Path | None) -> str:
    """Tells which file a picture was drawn from, without publishing that file's name."""
    if board is None:
        return NO_OWNER
    return short_hash(unicodedata.normalize("NFC", board.name).casefold())


def short_hash(text: str) -> str:
    return sha256(text.encode(errors="backslashreplace")).hexdigest()[:16]


def without_images(board: str) -> str:
    """An image's bytes change with the library that encoded it."""
    return _IMAGE.sub('""', board)


def is_picture(data: bytes) -> bool:
    others = (b"GIF87a", b"GIF89a", b"\xff\xd8\xff", b"RIFF")
    return data.startswith((_PNG, *others)) or bool(_SVG.match(data))


def read_stamp(data: bytes) -> Stamp | None:
    """None unless clixdraw drew the picture. Raises ValueError if the stamp is damaged."""
    try:
        if data.startswith(_PNG):
            entries = _png_entries(data)
        elif data.startswith(b"GIF"):
            entries = _gif_entries(data)
        else:
            entries = _svg_entries(data)
    except (ValueError, IndexError, RecursionError, zlib.error):
        raise ValueError(
            "the board in this picture is damaged, or over the limit of "
            f"{limits.BOARD_BYTES // limits.MIB} MiB. Ask for the original file"
        ) from None
    if DIGEST not in entries:
        return None
    return Stamp(entries[DIGEST], entries.get(BOARD), entries.get(OWNER))


def _png_entries(data: bytes) -> dict[str, str]:
    entries = {}
    at = len(_PNG)
    while at + 8 <= len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        body, at = data[at + 8 : at + 8 + length], at + length + 12
        if kind == b"iTXt":
            key, _, rest = body.partition(b"\0")
            name = key.decode("latin-1")
            if name in (DIGEST, BOARD, OWNER) and name not in entries:
                entries[name] = _png_text(rest)
    return entries


def _png_text(chunk: bytes) -> str:
    """What follows the key of an iTXt chunk."""
    is_compressed = chunk[0] != 0
    _language, _translated_key, text = chunk[2:].split(b"\0", 2)
    return (_inflated(text) if is_compressed else text).decode()


def _inflated(data: bytes) -> bytes:
    inflater = zlib.decompressobj()
    text = inflater.decompress(data, limits.BOARD_BYTES + 1)
    if not inflater.eof:
        raise ValueError
    return text


def _gif_entries(data: bytes) -> dict[str, str]:
    comment = _GIF_COMMENT.search(data)
    if not comment:
        return {}
    blocks, at = [], comment.end()
    while length := data[at]:
        blocks.append(data[at + 1 : at + 1 + length])
        at += length + 1
    return {key: str(value) for key, value in json.loads(b"".join(blocks)).items()}


def _svg_entries(data: bytes) -> dict[str, str]:
    import html

    root = _SVG.match(data)
    attributes = re.findall(r'\sdata-([a-z-]+)="([^"]*)"', root[1].decode()) if root else []
    return {key: html.unescape(value) for key, value in attributes}
