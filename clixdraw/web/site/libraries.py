"""The Python that a browser needs: what the engine imports, and no more."""

import re
from importlib import metadata
from pathlib import Path, PurePosixPath

from clixdraw.files.bundled import FIXTURES_FOLDER, PACKAGE, STYLES_FOLDER
from clixdraw.web.site.runtime import Files, Runtime

_FOLDER = "python"
"""Among the browser's files. The worker puts it on Python's path."""

# What is left out is listed, and not what is used, since a rare path may import anything.
_UNUSED_IN_PYTHON = r"""
    __hello__ __phello__ _pydatetime _pyio _pyrepl antigravity argparse bdb calendar cmd code
    compileall configparser cProfile csv doctest filecmp fileinput ftplib getopt getpass imaplib
    mailbox mimetypes modulefinder multiprocessing netrc optparse pdb pickletools plistlib poplib
    profile pstats pty py_compile pyclbr pydoc rlcompleter runpy sched shelve smtplib socketserver
    sqlite3 symtable tabnanny tarfile this timeit tomllib trace tty unittest wave webbrowser
    wsgiref xmlrpc zipapp email/mime email/_header_value_parser http/cookiejar http/cookies
    http/server logging/config logging/handlers xml/dom xml/sax
    encodings/(cp(?!1252|437)|iso|mac|koi|gb|big|hp|hz|kz|ptcp|tis|palm|johab)\w*
"""
_UNUSED_IN_LIBRARIES = r"""
    .*/tests .*/conftest .*_tests? .*\.dist-info
    numpy/(_pyinstaller|char|core|ctypeslib|doc|f2py|fft|ma|polynomial|random|testing|typing)
    numpy/(_core/include|_core/lib|lib/recfunctions|linalg/lapack_lite)
    pydantic/(v1|experimental|mypy|networks|color) svgwrite/extensions
    shapely/(plotting|testing|vectorized)
"""
_UNUSED_IN_CLIXDRAW = r"""
    cli __main__ drawing/(art|png) files/unpacking
    publishing/(?!__init__|comparing|escaping|examples|markups|posts|reports)\w+
    web/(page|site|connections|guards|jobs|listening|saving|server|workers)
"""
_FOR_BUILDING = (".pyi", ".pyx", ".pxd", ".pyc", ".typed", ".h", ".a", ".yaml")


def standard_library(runtime: Runtime) -> Files:
    return _under(_FOLDER, _without(_UNUSED_IN_PYTHON, runtime.standard_library))


def packages(runtime: Runtime) -> Files:
    files = _under("clixdraw", _without(_UNUSED_IN_CLIXDRAW, _clixdraw()))
    for wheel in (*runtime.wheels.values(), _chardet()):
        files |= _without(_UNUSED_IN_LIBRARIES, wheel)
    return _under(_FOLDER, files)


def licences(runtime: Runtime) -> Files:
    """Of all that the site holds, each in a folder that has its name and version."""
    installed = {
        f"{name}-{metadata.version(name)}": _installed(name) for name in ("clixdraw", "chardet")
    }
    found = files_in(Path(__file__).with_name("licences"))
    for library, files in (runtime.wheels | installed).items():
        for name, data in files.items():
            inside = name.partition(".dist-info/")[2]
            if re.search("licen[sc]e|copying", inside, re.IGNORECASE):
                found[f"{library}/{inside.removeprefix('licenses/')}"] = data
    return _under("licences", found)


def files_in(folder: Path) -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    named = ((path.relative_to(folder).as_posix(), path) for path in paths)
    return {name: path.read_bytes() for name, path in named if not _is_litter(name)}


def _is_litter(name: str) -> bool:
    return any(part.startswith((".", "__pycache__")) for part in name.split("/"))


def _clixdraw() -> Files:
    styles, fixtures = files_in(STYLES_FOLDER), files_in(FIXTURES_FOLDER)
    return files_in(PACKAGE) | _under("styles", styles) | _under("fixtures", fixtures)


def _chardet() -> Files:
    """It is plain Python, but for compiled copies of a few modules, so this one will do."""
    files = _installed("chardet")
    return {
        name: data
        for name, data in files.items()
        if name.startswith("chardet/") and name.endswith((".py", ".bin"))
    }


def _installed(library: str) -> Files:
    paths = [path for path in metadata.files(library) or () if Path(path.locate()).is_file()]
    return {path.as_posix(): path.read_binary() for path in paths}


def _without(unused: str, files: Files) -> Files:
    pattern = re.compile(f"({'|'.join(unused.split())})[./]")
    return {
        name: data
        for name, data in files.items()
        if not pattern.match(name) and PurePosixPath(name).suffix not in _FOR_BUILDING
    }


def _under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}
