"""A `clixdraw` fence in Python-Markdown: what the extension and the MkDocs plug-in share."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor
from pymdownx.superfences import SuperFencesBlockPreprocessor

from clixdraw.errors import ClixdrawError
from clixdraw.publishing.exhibits import Exhibit
from clixdraw.publishing.exhibits.elements import PageOfExhibits
from clixdraw.publishing.fences import LANGUAGE, Fence

FENCES = "pymdownx.superfences"
PLACE = re.compile(r'<div data-clixdraw="([0-9a-f]*)"></div>')
"""What stands for a fence until its picture is drawn."""


class PlacesExtension(Extension):
    """Puts a `PLACE` where each fence was."""

    def extendMarkdown(self, md: Markdown) -> None:
        if not _has_superfences(md):
            md.registerExtensions([FENCES], {})
        md.preprocessors.register(_Fences(md), LANGUAGE, 1000)  # before every other


class _Fences(Preprocessor):
    """Tells SuperFences of the fence. It may have been loaded after this extension."""

    text = ""

    def run(self, lines: list[str]) -> list[str]:
        self.text = "\n".join(lines)
        if not _has_superfences(self.md):
            raise ClixdrawError(f'use the extension "{FENCES}" in place of "fenced_code"')
        fences: Any = self.md.preprocessors["fenced_code_block"]
        if not any(known["name"] == LANGUAGE for known in fences.extension.superfences):
            fences.extension.extend_super_fences(_AnyCase(LANGUAGE), _hold_place, _accept, None)
            _take_any_options(fences)
        return lines


class _AnyCase(str):
    """SuperFences knows a fence by `==`, and `Clixdraw` is as good as `clixdraw`."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, str) and other.lower() == self.lower()

    __hash__ = str.__hash__


def _has_superfences(md: Markdown) -> bool:
    if "fenced_code_block" not in md.preprocessors:
        return False
    return isinstance(md.preprocessors["fenced_code_block"], SuperFencesBlockPreprocessor)


def _accept(language: str, given: dict[str, str], options: dict[str, str], *_: Any) -> bool:
    """A bad option is refused later. Refused here, the fence would silently show as code."""
    options["written"] = " ".join(k if k == v else f"{k}={v}" for k, v in given.items())
    return True


def _take_any_options(fences: Any) -> None:
    """SuperFences gives up on `style=dark`, which has no quotes, before it asks `_accept`."""
    give_up = fences.handle_unrecognized

    def handle(opening: re.Match[str]) -> bool:
        if (opening["lang"] or "").lower() != LANGUAGE:
            return bool(give_up(opening))
        fences.lang, fences.formatter = LANGUAGE, _hold_place
        fences.options = {"written": opening["unrecognized"]}
        return True

    fences.handle_unrecognized = handle


def _hold_place(src: str, language: str, options: Any, md: Any, **_: Any) -> str:
    """Drawing waits: SuperFences swallows exceptions, and may yet take a fence back."""
    # One file name means different boards on different pages, so the place names its page.
    page = md.treeprocessors["relpath"].file.src_uri if "relpath" in md.treeprocessors else ""
    place = json.dumps([page, src, options["written"]]).encode().hex()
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


def with_exhibits(content: str, exhibits: Mapping[str, Exhibit]) -> tuple[str, str]:
    """The HTML with an exhibit in each place, and the answers that belong at its end."""
    page = PageOfExhibits()
    filled = PLACE.sub(lambda at: page.html(exhibits[at[1]]) if at[1] in exhibits else "", content)
    return filled, page.answers()
