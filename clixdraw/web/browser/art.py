"""Stands in for `files.unpacking` and `drawing.art`: the page measures and shrinks users' art."""

import base64

from clixdraw.diagram import Art
from clixdraw.web.browser.page_tasks import result_of


def measured(data: bytes) -> tuple[int, int, int]:
    size = result_of({"do": "measure", "image": _address(data)}, stand_in=(1, 1))
    if not size:
        raise ValueError
    width, height = size
    return width, height, width * height


def require_whole(data: bytes) -> None:
    """A browser draws as much of a damaged picture as it can read."""


def data_uri(art: Art, width: int, height: int, *, fit: str) -> str:
    task = {"do": "shrink", "image": _address(art.data), "size": [width, height], "fit": fit}
    return str(result_of(task, stand_in="data:,"))


def _address(data: bytes) -> str:
    return f"data:image/{_kind(data)};base64,{base64.b64encode(data).decode()}"


def _kind(data: bytes) -> str:
    """A browser would take other kinds too, and the board would then open nowhere else."""
    if data.startswith(b"\x89PNG"):
        return "png"
    if data.startswith(b"\xff\xd8"):
        return "jpeg"
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return "webp"
    raise ValueError
