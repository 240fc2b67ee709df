"""The page's files, which a server holds in memory and a static site copies."""

from pathlib import Path

from clixdraw.files.bundled import PACKAGE

_MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".otf": "font/otf",
}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' blob: data:; connect-src 'self' blob:; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)

_PAGE = PACKAGE / "web" / "page"
_FONTS = PACKAGE / "drawing" / "fonts"


def page_files() -> dict[str, bytes]:
    paths = {path.relative_to(_PAGE).as_posix(): path for path in sorted(_PAGE.rglob("*"))}
    paths |= {f"fonts/{path.name}": path for path in sorted(_FONTS.iterdir())}
    return {name: path.read_bytes() for name, path in paths.items() if media_type(name)}


def media_type(name: str) -> str | None:
    return _MEDIA_TYPES.get(Path(name).suffix)
