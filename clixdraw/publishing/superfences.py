"""A `clixdraw` fence in Python-Markdown: what the extension and the MkDocs plug-in share."""

import html
import json
import re
from pathlib import Path
from typing import Any

from clixdraw.api import render
from clixdraw.picture.picture import Picture, artwork_of
from clixdraw.publishing.escaping import log_line
from clixdraw.publishing.fences import Fence
from clixdraw.publishing.references import NotedFiles

FENCES = "pymdownx.superfences"
PLACE = re.compile(r'<div data-clixdraw="([0-9a-f]*)"></div>')
"""What stands for a fence until its picture is drawn."""


class AnyCase(str):
    """SuperFences knows a fence by `==`, and `Clixdraw` is as good as `clixdraw`."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, str) and other.lower() == self.lower()

    __hash__ = str.__hash__


def accept(language: str, given: dict[str, str], options: dict[str, str], *_: Any) -> bool:
    """A fence with options is refused later. Refused here, it would silently show as code."""
    options.update(given)
    return True


def hold_place(src: str, language: str, options: Any, md: Any, **_: Any) -> str:
    """Drawing waits: SuperFences swallows exceptions, and may yet take a fence back."""
    # One file name means different boards on different pages, so the place names its page.
    page = md.treeprocessors["relpath"].file.src_uri if "relpath" in md.treeprocessors else ""
    place = json.dumps([page, src, " ".join(options)]).encode().hex()
    return f'<div data-clixdraw="{place}"></div>'


def fences_in(content: str, article: Path, written: str) -> dict[str, Fence]:
    """The fence for each place in a page's HTML. `written` is the page's Markdown."""
    fences: dict[str, Fence] = {}
    after = 0
    for place in PLACE.findall(content):
        _, body, options = json.loads(bytes.fromhex(place))
        fence = Fence(article, body, options=options).found_in(written, after)
        fences.setdefault(place, fence)
        after = fence.line
    return fences


def draw(fence: Fence, files: NotedFiles, *, no_limit: bool) -> tuple[Picture, list[str]]:
    """The picture, and its warnings as lines of a log."""
    fenced = fence.load(files, no_limit=no_limit)
    picture = render(fenced.board, panel=fenced.panel)
    warnings = fence.located((*fenced.board.warnings, *picture.warnings))
    return picture, [log_line(str(warning)) for warning in warnings]


def size_of(picture: Picture) -> tuple[int, int]:
    return artwork_of(picture).size("svg")


def image_tag(address: str, alt: str, size: tuple[int, int]) -> str:
    return (
        f'<p><img class="clixdraw" src="{address}" alt="{html.escape(alt)}" '
        f'width="{size[0]}" height="{size[1]}" style="max-width: 100%; height: auto"></p>'
    )
