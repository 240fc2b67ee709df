"""The MkDocs plug-in: a `clixdraw` fence becomes a picture, and a bad one fails the build."""

import os
import re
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

from clixdraw.errors import ClixdrawError, Fault
from clixdraw.files.reading import default_root
from clixdraw.publishing.cache import hash_of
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
from clixdraw.record import Record

_HIGHLIGHT = "pymdownx.highlight"
_log = get_plugin_logger(LANGUAGE)


class PluginConfig(Config):  # type: ignore[no-untyped-call]
    no_limit = config_options.Type(bool, default=False)


class _Image(Record):
    file: File
    alt: str
    size: tuple[int, int]

    def tag_on(self, page: Page) -> str:
        return image_tag(self.file.url_relative_to(page.file), self.alt, self.size)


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
        self._images: dict[str, _Image] = {}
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
        name = AnyCase(LANGUAGE)
        fence = {"name": name, "class": LANGUAGE, "format": _format, "validator": accept}
        settings.setdefault(FENCES, {}).setdefault("custom_fences", []).append(fence)

    def on_page_content(
        self, content: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        article = Path(page.file.abs_src_path or Path(config.docs_dir, page.file.src_uri))
        for place, fence in fences_in(content, article, page.file.content_string).items():
            try:
                self._images[place] = self._draw(fence, config, files)
            except ClixdrawError as error:
                self._faults += fence.located(error.faults)
        return self._with_images(content, page)

    def on_env(self, env: Any, /, *, config: MkDocsConfig, files: Files) -> None:
        """Every page has been read by now, so all faults come at once."""
        if self._faults:
            raise PluginError("\n".join(log_line(str(fault)) for fault in self._faults))

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        """A blog's index converts the start of each post again, and tells no plug-in."""
        return self._with_images(output, page)

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> None:
        self._server = server
        for file in self._read:
            server.watch(str(file))

    def _with_images(self, content: str, page: Page) -> str:
        def tag(place: re.Match[str]) -> str:
            image = self._images.get(place[1])
            return image.tag_on(page) if image else ""

        return PLACE.sub(tag, content)

    def _draw(self, fence: Fence, config: MkDocsConfig, files: Files) -> _Image:
        opened = NotedFiles(self._root)
        try:
            picture, warnings = draw(fence, opened, no_limit=self.config.no_limit)
        finally:
            self._watch({f for f in opened.opened if not f.is_relative_to(config.docs_dir)})
        for warning in warnings:
            _log.warning(warning)
        data = picture.svg.encode()
        name = f"assets/clixdraw/{hash_of(data)[:16]}.svg"
        file = files.get_file_from_path(name)
        if file is None:
            file = File.generated(config, name, content=data)
            files.append(file)
        return _Image(file, picture.alt, size_of(picture))

    def _watch(self, files: set[Path]) -> None:
        if self._server:
            for file in files - self._read:
                self._server.watch(str(file))
        self._read |= files


def _format(body: str, language: str, css: str, options: Any, md: Any, **_: Any) -> str:
    return hold_place(body, language, options, md)
