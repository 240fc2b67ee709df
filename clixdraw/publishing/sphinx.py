"""The Sphinx extension: a `clixdraw` directive becomes a picture, and a bad one fails the build."""

import base64
from collections.abc import Callable, Iterable
from os.path import relpath
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata

from clixdraw.api import render
from clixdraw.errors import ClixdrawError, Fault
from clixdraw.files.reading import default_root
from clixdraw.files.writing import write_if_changed
from clixdraw.picture.picture import artwork_of
from clixdraw.publishing.cache import fingerprint, hash_of
from clixdraw.publishing.escaping import log_line
from clixdraw.publishing.fences import LANGUAGE, Fence
from clixdraw.publishing.references import NotedFiles

_FAILED = "clixdraw-failed"
_log = logging.getLogger(__name__)


class BoardDirective(SphinxDirective):
    # With no arguments declared, a name on the directive's own line is content too.
    has_content = True

    def run(self) -> list[nodes.Node]:
        source, line = self.get_source_info()
        page = Path(source) if source and Path(source).is_file() else None
        article = page or Path(self.env.doc2path(self.env.docname))
        text = article.read_text(self.config.source_encoding, errors="replace")
        fence = Fence(article, "\n".join(self.content)).found_in(text, (line or 1) - 1)
        files = NotedFiles(default_root(Path(self.env.srcdir)))
        try:
            return [self._image(fence, files)]
        except ClixdrawError as error:
            _tell(_log.error, fence.located(error.faults))
            # Sphinx merges a page's metadata from parallel readers, and clears it on a new read.
            self.env.metadata[self.env.docname][_FAILED] = True
            self.env.note_reread()
            return []
        finally:
            for file in files.opened:
                self.env.note_dependency(str(file))

    def _image(self, fence: Fence, files: NotedFiles) -> nodes.Node:
        fenced = fence.load(files, no_limit=self.config.clixdraw_no_limit)
        board = fenced.board
        picture = render(board, panel=fenced.panel)
        _tell(_log.warning, fence.located((*board.warnings, *picture.warnings)))
        # PNG, since every builder takes it, LaTeX included.
        image = nodes.image(
            uri=self._address_of(picture.png),
            alt=picture.alt,
            width=f"{artwork_of(picture).scene.width}px",
            classes=[LANGUAGE, "no-scaled-link"],
        )
        self.set_source_info(image)
        return nodes.paragraph("", "", image)

    def _address_of(self, png: bytes) -> str:
        path = Path(self.env.doctreedir, LANGUAGE, f"{hash_of(png)[:16]}.png")
        try:
            from_source = Path(relpath(path, self.env.srcdir))
        except ValueError:  # on Windows, no path leads from one drive to another
            return f"data:image/png;base64,{base64.b64encode(png).decode()}"
        write_if_changed(path, png)
        return f"/{from_source.as_posix()}"


def _tell(log: Callable[..., None], faults: Iterable[Fault]) -> None:
    for fault in faults:
        log("%s", log_line(str(fault)))


def _fail_if_any_did(app: Sphinx, env: BuildEnvironment) -> None:
    """Even without `-W`: a page must not be published with its ruling left out."""
    if any(_FAILED in metadata for metadata in env.metadata.values()):
        app.statuscode = 1


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_directive(LANGUAGE, BoardDirective)
    app.add_config_value("clixdraw_no_limit", False, "env", bool)
    app.connect("env-updated", _fail_if_any_did)
    return {
        "env_version": int(fingerprint()[:8], 16),
        "parallel_read_safe": True,
        "parallel_write_safe": True,
    }
