"""The Sphinx extension: a `clixdraw` directive becomes a picture, and a bad one fails the build."""

import re
from collections.abc import Callable, Iterable
from os.path import relpath
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.ext.autodoc.directive import DummyOptionSpec
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata

from clixdraw.errors import ClixdrawError, Fault
from clixdraw.files.reading import default_root
from clixdraw.files.writing import write_if_changed
from clixdraw.picture.artwork import Artwork
from clixdraw.publishing.cache import fingerprint, hash_of
from clixdraw.publishing.escaping import log_line
from clixdraw.publishing.exhibits.as_docutils import as_nodes
from clixdraw.publishing.exhibits.elements import (
    STYLE_SHEET,
    answer_element,
    answers_element,
    exhibit_element,
)
from clixdraw.publishing.exhibits.making import Exhibitor, data_address
from clixdraw.publishing.fences import LANGUAGE, Fence, lines_of
from clixdraw.publishing.references import NotedFiles
from clixdraw.wording import joined

_FAILED = "clixdraw-failed"
_ANSWERS = "clixdraw-answers"
_FENCE_WITH_OPTIONS = re.compile(rf"(?:```|~~~|:::)\s*{LANGUAGE}\s+\S")
_log = logging.getLogger(__name__)


class BoardDirective(SphinxDirective):
    # With no arguments declared, a name on the directive's own line is content too.
    has_content = True
    # This takes any option. If docutils refused one, the page would be built without its board.
    option_spec = DummyOptionSpec()

    def run(self) -> list[nodes.Node]:
        fence = self._fence()
        files = NotedFiles(default_root(Path(self.env.srcdir)))
        try:
            return self._nodes(fence, files)
        except ClixdrawError as error:
            _tell(_log.error, fence.located_in_site(error.faults))
            # Sphinx merges a page's metadata from parallel readers, and clears it on a new read.
            self.env.metadata[self.env.docname][_FAILED] = True
            self.env.note_reread()
            return []
        finally:
            for file in files.opened:
                self.env.note_dependency(str(file))

    def _fence(self) -> Fence:
        source, line = self.get_source_info()
        page = Path(source) if source and Path(source).is_file() else None
        article = page or Path(self.env.doc2path(self.env.docname))
        text = article.read_text(self.config.source_encoding, errors="replace")
        start, body = (line or 1) - 1, list(self.content)
        options = [joined("=", name, value) for name, value in self.options.items()]
        # MyST hands over what follows a fence's name as the first line of its content.
        if body and _FENCE_WITH_OPTIONS.search("".join(lines_of(text)[start : start + 1])):
            options.append(body.pop(0))
        return Fence(article, "\n".join(body), options=" ".join(options)).found_in(text, start)

    def _nodes(self, fence: Fence, files: NotedFiles) -> list[nodes.Node]:
        reading = {"no_limit": self.config.clixdraw_no_limit}
        exhibitor = Exhibitor(publish=self._publish, reading=reading)
        exhibit = exhibitor.of_fence(fence, files)
        _tell(_log.warning, fence.located_in_site(exhibitor.warnings))
        answers = self.state.document.attributes.setdefault(_ANSWERS, [])
        number = len(answers) + 1
        if exhibit.answer:
            answers.append(answer_element(exhibit.answer, number))
        return list(as_nodes(exhibit_element(exhibit, number)))

    def _publish(self, artwork: Artwork, name: str) -> str:
        png = artwork.png  # every builder takes a PNG, LaTeX included
        path = Path(self.env.doctreedir, LANGUAGE, f"{hash_of(png)[:16]}.png")
        try:
            from_source = Path(relpath(path, self.env.srcdir))
        except ValueError:  # on Windows, no path leads from one drive to another
            return data_address(artwork, "png")
        write_if_changed(path, png)
        return f"/{from_source.as_posix()}"


def _tell(log: Callable[..., None], faults: Iterable[Fault]) -> None:
    for fault in faults:
        log("%s", log_line(str(fault)))


def _add_answers(app: Sphinx, page: nodes.document) -> None:
    if answers := page.attributes.pop(_ANSWERS, None):
        page.extend(as_nodes(answers_element(answers)))


def _add_style_sheet(app: Sphinx, config: Config) -> None:
    config.html_static_path = [str(STYLE_SHEET.parent), *config.html_static_path]
    app.add_css_file(STYLE_SHEET.name)


def _fail_if_any_did(app: Sphinx, env: BuildEnvironment) -> None:
    """Even without `-W`: a page must not be published with its ruling left out."""
    if any(_FAILED in metadata for metadata in env.metadata.values()):
        app.statuscode = 1


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_directive(LANGUAGE, BoardDirective)
    app.add_config_value("clixdraw_no_limit", False, "env", bool)
    app.connect("config-inited", _add_style_sheet)
    app.connect("doctree-read", _add_answers, priority=400)  # before Sphinx collects the images
    app.connect("env-updated", _fail_if_any_did)
    return {
        "env_version": int(fingerprint()[:8], 16),
        "parallel_read_safe": True,
        "parallel_write_safe": True,
    }
