"""The one file that `clixdraw edit` was opened for."""

import hashlib
from pathlib import Path

from clixdraw import limits
from clixdraw.errors import BoardError, ClixdrawError, Fault
from clixdraw.files.reading import read_file
from clixdraw.files.stamp import is_picture
from clixdraw.files.writing import FORMATS, require_writable, write_whole
from clixdraw.parsing.decoding import encoding_of
from clixdraw.record import Record
from clixdraw.wording import printable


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
        encoding = encoding_of(old)
        old_text = old.decode(encoding, errors="replace")
        if "\r\n" in old_text:
            text = text.replace("\n", "\r\n")
        if old_text.startswith("\ufeff"):
            text = f"\ufeff{text}"
        try:
            return text.encode(encoding)
        except UnicodeEncodeError:  # Windows-1252 lacks most of the world's letters
            return text.encode(errors="replace")

    def save(self, data: bytes, read_at: str) -> None:
        """`read_at` is the version that the changes were made to."""
        require_writable(self.path, force=True)
        if version(self.read()) != read_at:
            raise ChangedOnDiskError
        write_whole(self.path, data)


def version(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
