"""An article on its way to a file: its fences, the pictures for them, and what went wrong."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from markdown_it.token import Token

from clixdraw.errors import BoardError, ClixdrawError, Fault, bugs_as_errors
from clixdraw.files.reading import shown
from clixdraw.files.writing import (
    format_of,
    require_no_link,
    require_writable,
    whole_picture_at,
    write_if_changed,
)
from clixdraw.parsing.decoding import WINDOWS, encoding_of
from clixdraw.picture.artwork import Artwork
from clixdraw.picture.replacing import require_replaceable
from clixdraw.publishing import signature
from clixdraw.publishing.exhibits import Exhibit
from clixdraw.publishing.exhibits.making import Exhibitor
from clixdraw.publishing.fences import LANGUAGE, Fence, indents_of, lines_of
from clixdraw.publishing.references import NotedFiles
from clixdraw.record import MutableRecord, field

BYTE_FOR_BYTE = "latin-1"
_OPENING = re.compile(rf"\s*(```|~~~)+\s*{LANGUAGE}(\s|$)", re.IGNORECASE)


class Article(MutableRecord, kw_only=True):
    source: Path
    output: Path
    format: str
    """Of its pictures."""
    dark: bool
    as_text: bool
    root: str | None
    reading: Mapping[str, Any]
    drawing: Mapping[str, Any]

    fences: int = 0
    pictures: dict[Path, Artwork] = field(default_factory=dict)
    """Those that go in files of their own."""
    inputs: list[Path] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
    errors: list[ClixdrawError] = field(default_factory=list)

    def files(self) -> NotedFiles:
        return NotedFiles.under(self.root, self.source.parent)

    def boards_among(self, tokens: Iterable[Token]) -> Iterator[Token]:
        """Warns of each fence that Markdown takes for more of the HTML above it."""
        for token in tokens:
            if token.type == "fence" and token.info.lower().split()[:1] == [LANGUAGE]:
                yield token
            elif token.type == "html_block" and not token.content.lstrip().startswith("<!--"):
                for offset, line in enumerate(lines_of(token.content)):
                    if _OPENING.match(line):
                        message = "this fence touches HTML, so it is not drawn. Add a blank line"
                        self.warn(message, token, offset)

    def warn(self, message: str, token: Token, lines_down: int = 0) -> None:
        start, _ = token.map or (0, 0)
        line = start + lines_down + 1
        self.warnings.append(Fault(message, shown(self.source), line=line, column=1))

    def exhibit(
        self, token: Token, lines: Sequence[str], encoding: str = "utf-8", **manner: Any
    ) -> Exhibit | None:
        """None if the fence is at fault. `manner` is for the `Exhibitor`."""
        self.fences += 1
        (start, end), body = token.map or (0, 0), lines_of(token.content)
        options = "".join(token.info.split(maxsplit=1)[1:])
        indents = indents_of(lines[start + 1 : end], body)
        fence = Fence(self.source, token.content, start + 2, indents, options, encoding)
        exhibitor = Exhibitor(dark=self.dark, reading=self.reading, drawing=self.drawing, **manner)
        files = self.files()
        try:
            if end - start != len(body) + 2:
                raise BoardError(fence.fault("this board's fence is never closed. Close it"))
            with bugs_as_errors(shown(self.source)):
                return exhibitor.of_fence(fence, files)
        except ClixdrawError as error:
            self.errors.append(type(error)(fence.located(error.faults)))
            return None
        finally:
            self.warnings += fence.located(exhibitor.warnings)
            self.inputs += files.opened

    def write(self, text: bytes, *, force: bool) -> Iterator[Path]:
        """Yields each file that changed. The text comes last, so it never lacks a picture."""
        inputs = [self.source, *self.inputs]
        require_writable(self.output, inputs=inputs, force=force, why_keep=self._why_keep)
        for path, artwork in self.pictures.items():
            require_no_link(path, self.output.parent)
            require_replaceable(
                path, artwork, force=force, inputs=inputs, is_named_by_clixdraw=True
            )
        files = {
            path: artwork.encoded(format_of(path))
            for path, artwork in self.pictures.items()
            if whole_picture_at(path) != artwork.stamp(format_of(path))
        }
        for path, data in {**files, self.output: text}.items():
            if write_if_changed(path, data):
                yield path

    def _why_keep(self) -> str | None:
        text, _ = decode(self.output.read_bytes())
        return signature.why_keep(text, self.source, self.output)


def decode(data: bytes) -> tuple[str, str]:
    """The text, in an encoding that gives the same bytes back."""
    encoding = encoding_of(data)
    if encoding == WINDOWS or data.decode(encoding, "ignore").encode(encoding) != data:
        encoding = BYTE_FOR_BYTE
    return data.decode(encoding), encoding
