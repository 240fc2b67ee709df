"""Building again whenever a board, or a file that one names, is saved."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NoReturn

import watchfiles

from clixdraw.publishing.build import find_boards, is_board_name


def watch(source: Path, rebuild: Callable[[], Iterable[str]]) -> NoReturn:
    """`rebuild` returns the files that matter. This ends only with Ctrl-C."""
    folders = {source.resolve()}
    while True:
        boards: list[Path] | None = None
        files: set[Path] = set()
        # The first build waits for the watcher's first report, so that no save slips between.
        for changes in watchfiles.watch(
            *folders,
            watch_filter=None,
            yield_on_timeout=True,
            rust_timeout=300,
            ignore_permission_denied=True,
        ):
            saved = (Path(name) for _, name in changes)
            is_due = boards is None or any(is_board_name(f.name) or f in files for f in saved)
            # A folder that is moved in or out reports only itself.
            if is_due or (changes and boards != find_boards(source)):
                boards = find_boards(source)
                files = {Path(os.path.realpath(name)) for name in rebuild()}
                if more := {_nearest_folder(f) for f in files if folders.isdisjoint(f.parents)}:
                    folders = set(filter(Path.is_dir, folders | more))
                    break


def _nearest_folder(file: Path) -> Path:
    return next(filter(Path.is_dir, file.parents))
