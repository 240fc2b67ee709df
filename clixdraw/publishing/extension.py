"""The Python-Markdown extension, for Zensical and for any program that has no plug-in of its own.

Such a program cannot be handed a file to publish, so each picture goes inside its page.
"""

import logging
from pathlib import Path
from typing import Any

from markdown import Markdown
from markdown.postprocessors import Postprocessor

from clixdraw.errors import ClixdrawError, Fault
from clixdraw.files.reading import default_root
from clixdraw.publishing.escaping import log_line
from clixdraw.publishing.exhibits import Exhibit
from clixdraw.publishing.exhibits.elements import STYLE_SHEET
from clixdraw.publishing.exhibits.making import Exhibitor, data_address
from clixdraw.publishing.fences import LANGUAGE, Fence
from clixdraw.publishing.html_page import style_element
from clixdraw.publishing.references import NotedFiles
from clixdraw.publishing.superfences import PlacesExtension, fences_in, with_exhibits

_log = logging.getLogger(LANGUAGE)


class ClixdrawExtension(PlacesExtension):
    def __init__(self, **options: Any) -> None:
        self.config = {
            "folder": [".", "Where a fence's files are, if the program does not name its page."],
            "no_limit": [False, "Whether to lift the limit on work."],
        }
        super().__init__(**options)

    def extendMarkdown(self, md: Markdown) -> None:
        super().extendMarkdown(md)
        md.postprocessors.register(_Pictures(md, self), LANGUAGE, 5)  # once raw HTML is back


class _Pictures(Postprocessor):
    def __init__(self, md: Markdown, extension: ClixdrawExtension) -> None:
        super().__init__(md)
        self.extension = extension

    def run(self, text: str) -> str:
        article, root = _page_of(self.md, Path(self.extension.getConfig("folder")))
        source: Any = self.md.preprocessors[LANGUAGE]
        written = article.read_text("utf-8", "replace") if article.is_file() else source.text
        faults: list[Fault] = []
        exhibits = {}
        for place, fence in fences_in(text, article, written).items():
            try:
                exhibits[place] = self._exhibit(fence, root)
            except ClixdrawError as error:
                faults += fence.located_in_site(error.faults)
        if faults:
            for fault in faults:  # Zensical shows an exception only within a traceback
                _log.error(log_line(str(fault)))
            raise ClixdrawError(faults)
        if not exhibits:
            return text
        return "".join([style_element(STYLE_SHEET), *with_exhibits(text, exhibits)])

    def _exhibit(self, fence: Fence, root: Path) -> Exhibit:
        exhibitor = Exhibitor(
            publish=lambda artwork, name: data_address(artwork, "svg"),
            reading={"no_limit": self.extension.getConfig("no_limit")},
        )
        exhibit = exhibitor.of_fence(fence, NotedFiles(root))
        for warning in fence.located_in_site(exhibitor.warnings):
            _log.warning(log_line(str(warning)))
        return exhibit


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
