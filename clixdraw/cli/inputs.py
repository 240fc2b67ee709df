"""What a command's argument names: a file, a link or standard input, and perhaps one panel."""

import os
import sys
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from clixdraw import limits
from clixdraw.errors import BoardError, Fault
from clixdraw.files.reading import LINK, Files, split_panel
from clixdraw.files.searching import require_boards
from clixdraw.files.writing import stem
from clixdraw.parsing.links import is_link
from clixdraw.wording import printable

if TYPE_CHECKING:
    from clixdraw.board import Board


class Input:
    def __init__(self, argument: str) -> None:
        self.argument = argument
        self.is_link = is_link(argument)
        is_whole_name = not self.is_link and os.path.lexists(argument)
        self.source, self.panel = (argument, None) if is_whole_name else split_panel(argument)
        self.path = None if self.is_link or self.source == "-" else Path(self.source)

    @property
    def is_piped(self) -> bool:
        return self.source == "-"

    @property
    def name(self) -> str:
        """What messages call it."""
        if self.is_link:
            return LINK
        return "<stdin>" if self.is_piped else printable(self.source)

    @property
    def folder(self) -> Path:
        """Where the files that it names are looked for."""
        return self.path.parent if self.path else Path()

    @property
    def stem(self) -> str:
        """What its pictures are named from."""
        board = stem(self.path) if self.path else "board"
        return f"{board}-{self.panel.lower()}" if self.panel else board

    @property
    def files(self) -> list[Path]:
        return [self.path] if self.path else []

    @cached_property
    def data(self) -> bytes:
        from clixdraw.api import read_input
        from clixdraw.loading.sources import link_bytes

        if self.is_link:
            return link_bytes(self.source)
        return read_input(self.path) if self.path else sys.stdin.buffer.read(limits.MAP_BYTES + 1)

    def load(self, *, root: str | None, **reading: Any) -> "Board":
        from clixdraw.api import load_bytes, load_link

        if self.is_link:
            return load_link(self.data, self.name, **reading)
        return load_bytes(self.data, self.name, self.folder, path=self.path, root=root, **reading)

    def chosen_panel(self, option: str | None) -> str | None:
        """The panel after `#`, or the one that `--panel` names."""
        if self.panel and option:
            raise click.UsageError(f"#{self.panel} names a panel already. Leave out --panel.")
        return self.panel or option


class FoundInput(Input):
    """A board that a search of a folder found."""

    def __init__(self, path: Path, root: str | None) -> None:
        super().__init__(str(path))
        self._read = partial(Files.under(root, path.parent).read_found, path)

    @cached_property
    def data(self) -> bytes:
        try:
            return self._read()
        except ValueError as error:
            raise BoardError(Fault(str(error), self.name)) from None


def boards_in(argument: str, root: str | None) -> list[Input]:
    """The board that an argument names or, for a folder, all the boards in it."""
    given = Input(argument)
    if given.path is None or given.panel or not os.path.isdir(given.path):  # noqa: PTH112
        return [given]
    return [FoundInput(path, root) for path in require_boards(given.path)]
