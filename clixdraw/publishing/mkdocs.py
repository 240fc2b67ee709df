"""The MkDocs plug-in: a `clixdraw` fence becomes a picture, and a bad one fails the build."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from clixdraw.errors import ClixdrawError, Fault
from clixdraw.files.reading import default_root
from clixdraw.picture.artwork import Artwork
from clixdraw.publishing.cache import hash_of
from clixdraw.publishing.escaping import log_line
from clixdraw.publishing.exhibits import Exhibit
from clixdraw.publishing.exhibits.elements import STYLE_SHEET
from clixdraw.publishing.exhibits.making import Exhibitor
from clixdraw.publishing.fences import LANGUAGE, Fence
from clixdraw.publishing.references import NotedFiles
from clixdraw.publishing.superfences import FENCES, fences_in, with_exhibits

_HIGHLIGHT = "pymdownx.highlight"
_PLACES = "clixdraw.publishing.superfences:PlacesExtension"
_FOLDER = "assets/clixdraw"
_STYLES = f"{_FOLDER}/{STYLE_SHEET.name}"
_WAY = hash_of(_FOLDER.encode())
"""Stands for the way to that folder, until it is known which page shows a picture."""
_log = get_plugin_logger(LANGUAGE)


class PluginConfig(Config):  # type: ignore[no-untyped-call]
    no_limit = config_options.Type(bool, default=False)


class ClixdrawPlugin(BasePlugin[PluginConfig]):  # type: ignore[no-untyped-call]
    def __init__(self) -> None:
        self._server: LiveReloadServer | None = None
        self._read: set[Path] = set()
        """The files outside the docs folder that fences have read."""

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """A plug-in that has this method is kept from one build to the next, with its server."""
        self._server, self._read = None, set()

    def on_config(self, config: MkDocsConfig) -> None:
        self._faults: list[Fault] = []
        self._exhibits: dict[str, Exhibit] = {}
        project = Path(config.config_file_path or config.docs_dir).absolute().parent
        self._root = default_root(Path(os.path.commonpath([project, config.docs_dir])))

        extensions, settings = config.markdown_extensions, config.mdx_configs
        if LANGUAGE in extensions:  # a site that Zensical builds too names both
            extensions.remove(LANGUAGE)
        if not any(
            name.endswith(("superfences", "highlight", "codehilite")) for name in extensions
        ):
            # Other code blocks stay as they were, for the theme to colour.
            extensions.append(_HIGHLIGHT)
            settings[_HIGHLIGHT] = {"use_pygments": False}
        if FENCES not in extensions:
            extensions.append(FENCES)
        extensions.append(_PLACES)
        config.extra_css.insert(0, _STYLES)  # first, so that the site's own may overrule it

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        files.append(File.generated(config, _STYLES, content=STYLE_SHEET.read_bytes()))

    def on_page_content(
        self, content: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        article = Path(page.file.abs_src_path or Path(config.docs_dir, page.file.src_uri))
        for place, fence in fences_in(content, article, page.file.content_string).items():
            try:
                self._exhibits[place] = self._exhibit(fence, config, files)
            except ClixdrawError as error:
                self._faults += fence.located_in_site(error.faults)
        return "".join(self._filled(content, page))

    def on_env(self, env: Any, /, *, config: MkDocsConfig, files: Files) -> None:
        """Every page has been read by now, so all faults come at once."""
        if self._faults:
            raise PluginError("\n".join(log_line(str(fault)) for fault in self._faults))

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        """A blog's index converts the start of each post again, and tells no plug-in."""
        return self._filled(output, page)[0]

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> None:
        self._server = server
        for file in self._read:
            server.watch(str(file))

    def _filled(self, content: str, page: Page) -> tuple[str, ...]:
        """The HTML with its exhibits, and the answers that belong at its end."""
        folder = get_relative_url(_FOLDER, page.url)
        return tuple(html.replace(_WAY, folder) for html in with_exhibits(content, self._exhibits))

    def _exhibit(self, fence: Fence, config: MkDocsConfig, files: Files) -> Exhibit:
        def publish(artwork: Artwork, name: str) -> str:
            data = artwork.encoded("svg")
            file = f"{hash_of(data)[:16]}.svg"
            if files.get_file_from_path(f"{_FOLDER}/{file}") is None:
                files.append(File.generated(config, f"{_FOLDER}/{file}", content=data))
            return f"{_WAY}/{file}"

        exhibitor = Exhibitor(publish=publish, reading={"no_limit": self.config.no_limit})
        opened = NotedFiles(self._root)
        try:
            exhibit = exhibitor.of_fence(fence, opened)
        finally:
            self._watch({f for f in opened.opened if not f.is_relative_to(config.docs_dir)})
        for warning in fence.located_in_site(exhibitor.warnings):
            _log.warning(log_line(str(warning)))
        return exhibit

    def _watch(self, files: set[Path]) -> None:
        if self._server:
            for file in files - self._read:
                self._server.watch(str(file))
        self._read |= files
