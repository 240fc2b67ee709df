"""Fetches the runtime once. Every file is pinned, and is checked against its hash."""

import http.client
import subprocess
import sys
import urllib.request
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

from clixdraw.errors import ClixdrawError
from clixdraw.files.stamp import short_hash
from clixdraw.files.writing import write_whole
from clixdraw.record import Record
from clixdraw.web.site.runtime import PYODIDE

_PLATFORM = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")
_SECONDS_OF_SILENCE = 30
_MEND = "Try again, or name a folder that has the files with --runtime"


class Pins(Record):
    distribution: str = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/"
    from_pyodide: Path = Path(__file__).with_name("from-pyodide.txt")
    """As `sha256sum` writes them. Shapely is here, since PyPI has no such wheel of it."""
    from_pypi: Path = Path(__file__).with_name("from-pypi.txt")
    """As pip reads them."""


_PINS = Pins()


def downloaded_runtime(tell: Callable[[str], None], pins: Pins = _PINS) -> Path:
    core, wheels = pins.from_pyodide.read_text("utf-8"), pins.from_pypi.read_text("utf-8")
    folder = user_cache_path("clixdraw", appauthor=False) / f"runtime-{short_hash(core + wheels)}"
    kept = {_hash(path.read_bytes()) for path in folder.glob("*")}
    for digest, name in map(str.split, core.splitlines()):
        if digest not in kept:
            tell(f"Downloading {name}")
            write_whole(folder / name, _download(pins.distribution + name, digest))
    if any(line.rpartition(":")[2] not in kept for line in wheels.splitlines()):
        tell("Downloading the other libraries")
        _download_wheels(pins.from_pypi, folder)
    return folder


def _download(address: str, digest: str) -> bytes:
    try:
        with urllib.request.urlopen(address, timeout=_SECONDS_OF_SILENCE) as response:
            data: bytes = response.read()
    except (OSError, http.client.HTTPException) as error:
        why = getattr(error, "reason", error)
        raise ClixdrawError(f"{address} could not be downloaded ({why}). {_MEND}") from None
    if _hash(data) != digest:
        raise ClixdrawError(f"{address} is not the file that clixdraw was tested with. {_MEND}")
    return data


def _download_wheels(requirements: Path, folder: Path) -> None:
    """Pip knows the user's index and proxy, and checks the hashes."""
    options = ["--quiet", "--no-deps", "--only-binary=:all:", "--require-hashes", *_PLATFORM]
    command = [sys.executable, "-m", "pip", "--disable-pip-version-check", "download", *options]
    command += ["--requirement", str(requirements), "--dest", str(folder)]
    run = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if run.returncode:
        errors = [line for line in run.stderr.splitlines() if line.startswith("ERROR: ")]
        why = errors[-1].removeprefix("ERROR: ") if errors else run.stderr.strip()
        raise ClixdrawError(f"pip could not download the libraries ({why}). {_MEND}")


def _hash(data: bytes) -> str:
    return sha256(data).hexdigest()
