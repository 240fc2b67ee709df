"""What the last build read and wrote, so that the next need not even load an unchanged board.

It is only a shortcut: without it, pictures are judged by their stamps. It lives in the user's cache
folder, where it is neither published nor open to a pull request.
"""

import contextlib
import json
import os
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from msgspec import convert, to_builtins
from platformdirs import user_cache_path

from clixdraw import limits
from clixdraw.errors import ClixdrawError, Fault
from clixdraw.files.bundled import PACKAGE, STYLES_FOLDER
from clixdraw.files.writing import write_if_changed
from clixdraw.publishing.exhibits import Exhibit
from clixdraw.record import Record


class Built(Record):
    """One board, as it was last drawn. Files are given with the hashes of their contents."""

    inputs: dict[str, str]
    outputs: dict[str, str]
    warnings: tuple[Fault, ...]
    exhibit: Exhibit | None = None
    """For the index, if there is one."""


class Cache:
    def __init__(self, source: Path, output: Path, options: object) -> None:
        name = hash_of(ascii((str(Path.cwd()), str(source), str(output))).encode())
        self._path = user_cache_path("clixdraw", appauthor=False) / f"{name}.json"
        self._key = hash_of(ascii((options, _libraries())).encode())
        self._hash = cache(file_hash)
        self._records: dict[str, Built] = {}
        self.is_from_other_version = False
        with contextlib.suppress(OSError, ValueError, TypeError, KeyError, AttributeError):
            saved = json.loads(self._path.read_bytes())
            self.is_from_other_version = saved["clixdraw"] != fingerprint()
            if saved["key"] == self._key and not self.is_from_other_version:
                self._records = convert(saved["boards"], dict[str, Built])

    def unchanged(self, board: Path) -> Built | None:
        """The board's record, if every file in it is still as it was."""
        record = self._records.get(str(board))
        if record is None:
            return None
        files = {**record.inputs, **record.outputs}
        return record if all(self._hash(Path(f)) == was for f, was in files.items()) else None

    def save(self, records: dict[Path, Built]) -> None:
        boards = {str(board): record for board, record in records.items()}
        saved = {"clixdraw": fingerprint(), "key": self._key, "boards": boards}
        if boards != self._records:
            with contextlib.suppress(ClixdrawError):
                write_if_changed(self._path, json.dumps(saved, default=to_builtins).encode())


def hash_of(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]


def file_hash(path: Path) -> str:
    """Empty for a file that cannot be read."""
    with contextlib.suppress(OSError, ValueError):
        if path.is_file() and path.stat().st_size <= limits.MAP_BYTES:
            return hash_of(path.read_bytes())
    return ""


@cache
def fingerprint() -> str:
    """Of clixdraw's own code, fonts and styles: a clone changes without a new version number."""
    digest = sha256()
    for file in sorted([*_own_files(PACKAGE), *_own_files(STYLES_FOLDER)]):
        # An editor's lock file may be a link to nothing.
        with contextlib.suppress(OSError), open(file, "rb") as opened:  # noqa: PTH123
            digest.update(opened.read())
    return digest.hexdigest()[:32]


def _own_files(top: Path) -> Iterator[str]:
    """As plain names: with `Path`, this would be a third of a build that has nothing to do."""
    for folder, folders, names in os.walk(top):
        folders[:] = [name for name in folders if name != "__pycache__"]
        yield from (f"{folder}/{name}" for name in names if name.endswith((".py", ".json", ".otf")))


def _libraries() -> list[int]:
    """When those that shape a scene were installed. Importing them to ask would be slow."""
    specs = map(find_spec, ("shapely", "uharfbuzz"))
    return [Path(spec.origin).stat().st_mtime_ns for spec in specs if spec and spec.origin]
