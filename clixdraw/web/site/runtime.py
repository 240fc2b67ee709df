"""A folder that holds Pyodide's core files and the wheels for it, side by side."""

import json
import zipfile
from pathlib import Path

from clixdraw.errors import ClixdrawError, Fault
from clixdraw.record import Record
from clixdraw.web.written import Json
from clixdraw.wording import listed, printable

PYODIDE = "314.0.8"
CORE = (
    *("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"),
    *("python_stdlib.zip", "pyodide-lock.json"),
)
_LIBRARIES = (
    *("annotated_types", "msgspec", "numpy", "pydantic", "pydantic_core", "python_bidi"),
    *("shapely", "svgwrite", "typing_extensions", "typing_inspection", "uharfbuzz"),
)
_OPTIONAL = ("six",)
"""Only the older releases of python-bidi need it."""

Files = dict[str, bytes]


class Runtime(Record):
    folder: Path
    info: Json
    """What Pyodide says of itself."""
    standard_library: Files
    wheels: dict[str, Files]
    """By the library's name and version."""

    def read(self, name: str) -> bytes:
        return (self.folder / name).read_bytes()


def read_runtime(folder: Path) -> Runtime:
    if missing := [name for name in CORE if not (folder / name).is_file()]:
        raise _fault(folder, f"this folder lacks {listed(missing)}, of Pyodide {PYODIDE}")
    info = _info(folder / "pyodide-lock.json")
    endings = ("-none-any.whl", f"_{info['abi_version']}_wasm32.whl")
    suitable = [wheel for wheel in sorted(folder.glob("*.whl")) if wheel.name.endswith(endings)]
    names = [wheel.name.partition("-")[0].lower() for wheel in suitable]
    if missing := [name for name in _LIBRARIES if name not in names]:
        raise _fault(folder, f"this folder lacks a WebAssembly wheel for {listed(missing)}")
    wheels = {}
    for name, wheel in zip(names, suitable, strict=True):
        if name in (*_LIBRARIES, *_OPTIONAL):
            if names.count(name) > 1:
                raise _fault(folder, f"this folder has more than one wheel for {name}")
            wheels[f"{name}-{wheel.name.split('-')[1]}"] = _unpacked(wheel)
    return Runtime(folder, info, _unpacked(folder / "python_stdlib.zip"), wheels)


def _info(lock: Path) -> Json:
    try:
        info: Json = json.loads(lock.read_bytes())["info"]
        abi, python = info["abi_version"], info["python"]
    except (ValueError, LookupError, TypeError):
        raise _fault(lock, "this file is damaged") from None
    if not python.replace(".", "").startswith(PYODIDE.partition(".")[0]):
        raise _fault(lock, f"this Pyodide is for Python {python} ({abi}), and is not {PYODIDE}")
    return info


def _unpacked(archive: Path) -> Files:
    try:
        with zipfile.ZipFile(archive) as opened:
            return {name: opened.read(name) for name in opened.namelist() if name[-1] != "/"}
    except zipfile.BadZipFile:
        raise _fault(archive, "this file is damaged") from None


def _fault(path: Path, what: str) -> ClixdrawError:
    message = f"{what}. Mend that, or leave out --runtime to have it all downloaded"
    return ClixdrawError(Fault(message, printable(str(path))))
