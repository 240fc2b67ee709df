"""Puts the site in a folder, in place of an earlier one, and leaves all else there alone."""

import base64
import json
from functools import partial
from hashlib import sha256
from pathlib import Path

from clixdraw.files.writing import require_no_link, require_writable, write_if_changed
from clixdraw.web.site.runtime import Files

_RECORD = "clixdraw-site.json"
"""What was last written, so that it can be told from the user's own files."""


def integrity(data: bytes) -> str:
    return f"sha256-{base64.b64encode(sha256(data).digest()).decode()}"


def write_site(files: Files, folder: Path, *, force: bool) -> None:
    earlier = _written_before(folder)
    hashes = {name: integrity(data) for name, data in files.items()}
    for name in files:
        why_keep = partial(_why_keep, folder / name, (hashes[name], earlier.get(name)))
        require_no_link(folder / name, folder)
        require_writable(folder / name, force=force, why_keep=why_keep)
    require_writable(folder / _RECORD, force=force or bool(earlier))
    outdated = [
        path
        for path in folder.rglob("*")
        if (name := path.relative_to(folder).as_posix()) in earlier and name not in files
    ]
    for name, data in files.items():
        write_if_changed(folder / name, data)
    for path in outdated:
        if path.is_file() and integrity(path.read_bytes()) in earlier.values():
            path.unlink()
    write_if_changed(folder / _RECORD, json.dumps({"files": hashes}, indent=1).encode())


def _written_before(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads((folder / _RECORD).read_bytes())["files"])
    except (OSError, ValueError, LookupError, TypeError):
        return {}


def _why_keep(path: Path, ours: tuple[str | None, ...]) -> str | None:
    if integrity(path.read_bytes()) in ours:
        return None
    return "was not written by `clixdraw web`, or has been changed since"
