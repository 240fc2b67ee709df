"""The files of the site: the page, the engine, and what lets them work offline."""

import gzip
import html
import io
import json
import struct
from hashlib import sha256

import uharfbuzz

from clixdraw import limits
from clixdraw.drawing.png import rasterise
from clixdraw.record import Record
from clixdraw.web.page_files import POLICY, page_files
from clixdraw.web.site import libraries
from clixdraw.web.site.compiling import bytecode, with_bytecode
from clixdraw.web.site.ready_replies import ready_replies
from clixdraw.web.site.runtime import Files, Runtime
from clixdraw.web.site.writing import integrity
from clixdraw.web.written import Json

_ICON_SIDES = (180, 192, 512)
_ACCENT = "#0b7a85"


class Site(Record):
    files: Files
    is_compiled: bool


def make_site(runtime: Runtime) -> Site:
    python, packages = libraries.standard_library(runtime), libraries.packages(runtime)
    compiled = bytecode(python | packages, runtime)
    files = {f"page/{name}": data for name, data in page_files().items()}
    files |= {name: _latin(data) for name, data in files.items() if name.endswith(".otf")}
    index, service_worker = files.pop("page/index.html"), files.pop("page/site/service-worker.js")
    modules = [name for name in files if name.endswith(".js") and "worker" not in name]

    def add(name: str, data: bytes) -> str:
        """Under a name that changes with it, so that no cache can mix two versions."""
        stem, _, ending = name.rpartition(".")
        path = f"engine/{stem}-{sha256(data).hexdigest()[:12]}.{ending}"
        files[path] = data
        return path

    downloads = {
        "loader": add("loader.bin", _packed(runtime.read("pyodide.mjs"))),
        "module": add("module.bin", _packed(runtime.read("pyodide.asm.mjs"))),
        "wasm": add("pyodide.bin", _packed(runtime.read("pyodide.asm.wasm"))),
        "python": add("python.bin", _archive(with_bytecode(python, compiled))),
        "packages": add("packages.bin", _archive(with_bytecode(packages, compiled))),
    }
    plan = {
        "largestFile": limits.STRANGERS_FILE_BYTES,
        "pyodide": runtime.info,
        "downloads": downloads,
        "bytes": sum(len(files[name]) for name in downloads.values()),
        "ready": [[job, add("reply.bin", _packed(_json(it)))] for job, it in ready_replies()],
    }
    files |= _for_a_home_screen(files["page/icon.svg"].decode())
    files["index.html"] = _index(index.decode(), plan, modules)
    files["service-worker.js"] = _listing(files) + service_worker
    return Site(libraries.licences(runtime) | files, bool(compiled))


def _latin(font: bytes) -> bytes:
    """For the page's own words. The browser has other fonts, and pictures use the whole of this."""
    wanted = uharfbuzz.SubsetInput()
    for code in (*range(0x20, 0x180), *range(0x2010, 0x2027)):
        wanted.unicode_set.add(code)
    return bytes(uharfbuzz.subset(uharfbuzz.Face(font), wanted).blob.data)


def _archive(files: Files) -> bytes:
    """The length of an index, the index of names and sizes, and then the files.

    Pyodide would unpack a zip in Python, which takes as long as all the imports do.
    """
    index = _json([[name, len(data)] for name, data in files.items()])
    return _packed(b"".join([struct.pack(">I", len(index)), index, *files.values()]))


def _packed(data: bytes) -> bytes:
    """The page unpacks it, since a plain host may compress nothing."""
    return gzip.compress(data, mtime=0)


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _index(page: str, plan: Json, modules: list[str]) -> bytes:
    tags = [
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        '<meta name="referrer" content="no-referrer">',
        f'<meta name="clixdraw-site" content="{html.escape(_json(plan).decode())}">',
        '<link rel="manifest" href="manifest.json">',
        '<link rel="apple-touch-icon" href="icon-180.png">',
        '<script type="module" src="page/site/engine.js"></script>',
        *(f'<link rel="modulepreload" href="{name}">' for name in modules),
    ]
    return page.replace("</title>", "\n    ".join(["</title>", *tags]), 1).encode()


def _for_a_home_screen(icon: str) -> Files:
    files = {f"icon-{side}.png": _icon(icon, side) for side in _ICON_SIDES}
    icons = [{"src": f"icon-{side}.png", "sizes": f"{side}x{side}"} for side in _ICON_SIDES]
    manifest = {
        "name": "clixdraw",
        "start_url": "./",
        "display": "standalone",
        "theme_color": _ACCENT,
        "icons": icons,
    }
    return files | {"manifest.json": _json(manifest)}


def _icon(svg: str, side: int) -> bytes:
    """With square corners, which each phone rounds in its own way."""
    sized = svg.replace("<svg ", f'<svg width="{side}" height="{side}" ').replace(' rx="8"', "")
    buffer = io.BytesIO()
    rasterise(sized).save(buffer, "PNG")
    return buffer.getvalue()


def _listing(files: Files) -> bytes:
    """What the service worker keeps. It changes with any file, and so brings a new version."""
    hashes = {name: integrity(data) for name, data in files.items()}
    listing = {"version": sha256(_json(hashes)).hexdigest()[:12], "files": hashes}
    return b"self.SITE = " + _json(listing) + b";\n\n"
