"""The Python-Markdown extension, for Zensical and for any program that has no plug-in of its own.

Such a program cannot be handed a file to publish, so each picture goes inside its page.
"""

import base64
import logging
from pathlib import Path
from typing import Any

from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from pymdownx.superfences import SuperFencesBlockPreprocessor

from clixdraw.errors import ClixdrawError, Fault
from clixdraw.files.reading import default_root
from clixdraw.publishing.escaping import log_line
from clixdraw.publishing.fences import LANGUAGE, Fence
from clixdraw.publishing.references import NotedFiles
from clixdraw.publishing.superfences import (
    FENCES,
    PLACE,
    AnyCase,
    accept,
    draw,
    fences_in,
    hold_place,
    image_tag,
    size_of,
)

_log = logging.getLogger(LANGUAGE)


class ClixdrawExtension(Extension):
    def __init__(self, **options: Any) -> None:
        self.config = {
            "folder": [".", "Where a fence's files are, if the program does not name its page."],
            "no_limit": [False, "Whether to lift the limit on work."],
        }
        super().__init__(**options)

    def extendMarkdown(self, md: Markdown) -> None:
        if not _has_superfences(md):
            md.registerExtensions([FENCES], {})
        md.preprocessors.register(_Fences(md), LANGUAGE, 1000)  # before every other
        md.postprocessors.register(_Pictures(md, self), LANGUAGE, 5)  # once raw HTML is back


class _Fences(Preprocessor):
    """Tells SuperFences of the fence. It may have been loaded after this extension."""

    text = ""

    def run(self, lines: list[str]) -> list[str]:
        self.text = "\n".join(lines)
        if not _has_superfences(self.md):
            raise ClixdrawError(f'use the extension "{FENCES}" in place of "fenced_code"')
        fences: Any = self.md.preprocessors["fenced_code_block"]
        if not any(known["name"] == LANGUAGE for known in fences.extension.superfences):
            fences.extension.extend_super_fences(AnyCase(LANGUAGE), hold_place, accept, None)
        return lines


class _Pictures(Postprocessor):
    def __init__(self, md: Markdown, extension: ClixdrawExtension) -> None:
        super().__init__(md)
        self.extension = extension

    def run(self, text: str) -> str:
        article, root = _page_of(self.md, Path(self.extension.getConfig("folder")))
        source: Any = self.md.preprocessors[LANGUAGE]
        written = article.read_text("utf-8", "replace") if article.is_file() else source.text
        faults: list[Fault] = []
        tags = {}
        for place, fence in fences_in(text, article, written).items():
            try:
                tags[place] = self._tag(fence, root)
            except ClixdrawError as error:
                faults += fence.located(error.faults)
        if faults:
            for fault in faults:  # Zensical shows an exception only within a traceback
                _log.error(log_line(str(fault)))
            raise ClixdrawError(faults)
        return PLACE.sub(lambda place: tags[place[1]], text)

    def _tag(self, fence: Fence, root: Path) -> str:
        no_limit = self.extension.getConfig("no_limit")
        picture, warnings = draw(fence, NotedFiles(root), no_limit=no_limit)
        for warning in warnings:
            _log.warning(warning)
        data = base64.b64encode(picture.svg.encode()).decode()
        return image_tag(f"data:image/svg+xml;base64,{data}", picture.alt, size_of(picture))


def _has_superfences(md: Markdown) -> bool:
    if "fenced_code_block" not in md.preprocessors:
        return False
    return isinstance(md.preprocessors["fenced_code_block"], SuperFencesBlockPreprocessor)


def _page_of(md: Markdown, folder: Path) -> tuple[Path, Path]:
    """The file that is being converted, and the folder that its boards must keep within."""
    if "rendering_context" in md.preprocessors:  # Zensical
        context: Any = md.preprocessors["rendering_context"]
        project = Path(context.config["root_dir"]).absolute()
        return project / context.config["docs_dir"] / context.page.path, default_root(project)
    if "relpath" in md.treeprocessors:  # MkDocs and ProperDocs
        links: Any = md.treeprocessors["relpath"]
        docs = Path(links.config["docs_dir"])
        return docs / links.file.src_uri, default_root(docs)
    return folder / "<text>", default_root(folder)
