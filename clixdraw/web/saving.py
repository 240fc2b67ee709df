"""The one file that `clixdraw edit` was opened for."""

import codecs
import hashlib
from pathlib import Path

from clixdraw import limits
from clixdraw.errors import BoardError, ClixdrawError, Fault
from clixdraw.files.reading import read_file
from clixdraw.files.stamp import is_picture
from clixdraw.files.writing import FORMATS, require_writable, write_whole
from clixdraw.record import Record
from clixdraw.wording import printable

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}


class ChangedOnDiskError(Exception):
    """The file is not as it was when the page read it."""


class BoardFile(Record):
    """A board's file, or a picture that carries one. It need not exist yet."""

    path: Path

    @property
    def picture_format(self) -> str | None:
        suffix = self.path.suffix.lower().removeprefix(".")
        return suffix if suffix in FORMATS else None

    def read(self) -> bytes:
        """Empty if there is no file."""
        try:
            return read_file(self.path, limits.MAP_BYTES) if self.path.exists() else b""
        except ValueError as error:
            raise BoardError(Fault(str(error), printable(str(self.path)))) from None

    def encoded(self, text: str) -> bytes:
        """Text with the encoding and the line ends that the file has."""
        old = self.read()
        if is_picture(old):
            raise ClixdrawError("this file is a picture. Rename it to end in .png, .svg or .gif")
        mark = next((mark for mark in _BYTE_ORDER_MARKS if old.startswith(mark)), b"")
        encoding = _BYTE_ORDER_MARKS.get(mark, "utf-8")
        if "\r\n".encode(encoding) in old:
            text = text.replace("\n", "\r\n")
        return mark + text.encode(encoding, errors="replace")

    def save(self, data: bytes, read_at: str) -> None:
        """`read_at` is the version that the changes were made to."""
        require_writable(self.path, force=True)
        if version(self.read()) != read_at:
            raise ChangedOnDiskError
        write_whole(self.path, data)


def version(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
