"""Loading a board while noting the files that it names, even if it turns out to be at fault."""

import contextlib
import os
from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from clixdraw.errors import BoardError, ClixdrawError, Fault
from clixdraw.files.reading import Files
from clixdraw.files.writing import identity
from clixdraw.record import field
from clixdraw.wording import printable

if TYPE_CHECKING:
    from clixdraw.board import Board


class NotedFiles(Files):
    named: dict[Path, bytes | None] = field(default_factory=dict)
    """What was read, or None, under the name that was written: a link may be pointed elsewhere."""

    def open(self, reference: str, folder: Path, most: int) -> tuple[Path, bytes]:
        name = (folder / reference.strip().replace("\\", "/")).absolute()
        # By spelling alone: a server's path must not be touched.
        if reference.isprintable() and Path(os.path.normpath(name)).is_relative_to(self.root):
            self.named.setdefault(name, None)
        path, data = super().open(reference, folder, most)
        self.named[name] = data
        return path, data

    def load(self, path: Path, **reading: Any) -> "Board":
        """A board that a search found."""
        name = printable(str(path))
        try:
            data = self.read_found(path)
        except ValueError as error:
            raise BoardError(Fault(str(error), name)) from None
        self.named[path.absolute()] = data
        return self.parse(data, name, path.parent, path=path, **reading)

    def parse(self, data: bytes, name: str, folder: Path, **reading: Any) -> "Board":
        from clixdraw.api import load_bytes

        return load_bytes(data, name, folder, files=self, **reading)


def references(board: Path, root: str | None) -> list[Path]:
    """The files that a board names. Its faults are left for whoever draws it."""
    files = NotedFiles.under(root, board.parent)
    with contextlib.suppress(ClixdrawError):
        files.load(board)
    return list(files.named)


class ReadFiles:
    """The files that a command reads, each known by what it is and not by its name."""

    def __init__(self, files: Iterable[Path]) -> None:
        self._files: dict[Hashable, Path] = {}
        self.add(files)

    def add(self, files: Iterable[Path]) -> None:
        self._files |= {identity(file): file for file in files}

    def same_as(self, path: Path) -> list[Path]:
        same = self._files.get(identity(path))
        return [same] if same else []
