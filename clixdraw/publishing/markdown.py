"""A Markdown article with its fences turned into pictures, and every other byte as it was."""

import html
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from clixdraw.api import render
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
from clixdraw.picture.picture import Picture, artwork_of
from clixdraw.picture.replacing import require_replaceable
from clixdraw.publishing import signature
from clixdraw.publishing.captions import caption_warnings
from clixdraw.publishing.escaping import markdown_image, url
from clixdraw.publishing.fences import LANGUAGE, Fence, Fenced, indents_of, lines_of
from clixdraw.publishing.references import NotedFiles
from clixdraw.record import MutableRecord, Record, field, replace

_BYTE_FOR_BYTE = "latin-1"


class _Block(Record):
    """A fence, the lines that it takes up, and what must stand round its picture."""

    fence: Fence
    start: int
    end: int
    before: str
    after: str
    is_closed: bool


class Article(MutableRecord):
    source: Path
    output: Path
    text: bytes = b""
    pictures: dict[Path, Picture] = field(default_factory=dict)
    inputs: list[Path] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
    errors: list[ClixdrawError] = field(default_factory=list)

    @property
    def folder(self) -> Path:
        return self.output.parent / f"{self.output.stem}-pictures"

    def draw(
        self, fence: Fence, fenced: Fenced, variants: Mapping[Path, Mapping[str, Any]]
    ) -> Picture:
        """Adds a picture for each variant's options, and returns the first."""
        board = replace(fenced.board, path=self.source)  # the article owns its pictures
        for path, options in variants.items():
            self.pictures[path] = render(board, panel=fenced.panel, **options)
        first = self.pictures[next(iter(variants))]
        self.warnings += fence.located([*board.warnings, *caption_warnings(board), *first.warnings])
        self.inputs += artwork_of(first).board.files
        return first

    def write(self, *, force: bool) -> Iterator[Path]:
        """Yields each file that changed. The text comes last, so it never lacks a picture."""
        require_writable(self.output, inputs=self.inputs, force=force, why_keep=self._why_keep)
        artworks = {path: artwork_of(picture) for path, picture in self.pictures.items()}
        for path, artwork in artworks.items():
            require_no_link(path, self.output.parent)
            require_replaceable(
                path, artwork, force=force, inputs=self.inputs, is_named_by_clixdraw=True
            )
        files = {
            path: artwork.encoded(format_of(path))
            for path, artwork in artworks.items()
            if whole_picture_at(path) != artwork.stamp(format_of(path))
        }
        for path, data in {**files, self.output: self.text}.items():
            if write_if_changed(path, data):
                yield path

    def _why_keep(self) -> str | None:
        text, _ = _decode(self.output.read_bytes())
        return signature.why_keep(text, self.source, self.output)


def convert(
    source: Path,
    data: bytes,
    output: Path,
    *,
    format: str,
    dark: bool,
    root: str | None,
    reading: Mapping[str, Any],
    drawing: Mapping[str, Any],
) -> Article:
    """Writes nothing. Every fence is tried, so that all faults are known at once."""
    text, encoding = _decode(data)
    mark = "\ufeff" if text.startswith("\ufeff") else ""
    text = text.removeprefix(mark)
    lines, article = lines_of(text), Article(source, output, inputs=[source])
    blocks = _blocks(source, text, _BYTE_FOR_BYTE if encoding == _BYTE_FOR_BYTE else "utf-8")
    for number, block in enumerate(blocks, 1):
        fence, light = block.fence, article.folder / f"{number}.{format}"
        variants = {light: drawing}
        if dark:
            variants[light.with_stem(f"{number}-dark")] = {**drawing, "style": "dark"}
        try:
            if not block.is_closed:
                raise BoardError(fence.fault("this board's fence is never closed. Close it"))
            with bugs_as_errors(shown(source)):
                fenced = fence.load(NotedFiles.under(root, source.parent), **reading)
                picture = article.draw(fence, fenced, variants)
        except ClixdrawError as error:
            article.errors.append(type(error)(fence.located(error.faults)))
            continue
        image = _image(picture, *(path.relative_to(output.parent) for path in variants))
        if encoding == _BYTE_FOR_BYTE:
            image = image.encode("ascii", "xmlcharrefreplace").decode()
        blanks = [""] * (block.end - block.start - 1)
        lines[block.start : block.end] = [block.before + image + block.after, *blanks]
    article.text = signature.signed(mark + "".join(lines), source, output).encode(encoding)
    return article


def _decode(data: bytes) -> tuple[str, str]:
    """In an encoding that gives the same bytes back."""
    encoding = encoding_of(data)
    if encoding == WINDOWS or data.decode(encoding, "ignore").encode(encoding) != data:
        encoding = _BYTE_FOR_BYTE
    return data.decode(encoding), encoding


def _blocks(source: Path, text: str, encoding: str) -> Iterator[_Block]:
    lines = lines_of(text)
    tokens = MarkdownIt("commonmark").disable("inline").parse(text)
    paragraph_ends = {end for _, end in _spans(tokens, "paragraph_open")}
    item_starts = {start for start, _ in _spans(tokens, "list_item_open")}
    for token in tokens:
        language, *options = token.info.split(maxsplit=1) or [""]
        if token.type != "fence" or language.lower() != LANGUAGE or not token.map:
            continue
        (start, end), body = token.map, lines_of(token.content)
        indents = indents_of(lines[start + 1 : end], body)
        fence = Fence(source, token.content, start + 2, indents, "".join(options), encoding)

        # A fence may touch the text round it. A picture would run into that text.
        before, after = lines[start].partition(token.markup)[0], _ending(lines[end - 1])
        blank = re.sub(r"[^>\s]", " ", before).rstrip() + _ending(lines[start])
        if start in paragraph_ends and start not in item_starts:
            before = blank + before
        if _has_text(lines, end) and end not in item_starts:
            after += blank
        yield _Block(fence, start, end, before, after, is_closed=end - start == len(body) + 2)


def _spans(tokens: list[Token], kind: str) -> list[list[int]]:
    """The first line of each block of a kind, and the line after its last."""
    return [token.map for token in tokens if token.type == kind and token.map]


def _has_text(lines: list[str], index: int) -> bool:
    return index < len(lines) and bool(lines[index].strip(" \t\r\n>"))


def _ending(line: str) -> str:
    return line[len(line.rstrip("\r\n")) :]


def _image(picture: Picture, light: Path, dark: Path | None = None) -> str:
    if dark is None:
        return markdown_image(picture.alt, url(light))
    return (
        f'<picture><source media="(prefers-color-scheme: dark)" srcset="{url(dark)}">'
        f'<img src="{url(light)}" alt="{html.escape(picture.alt)}" '
        f'width="{artwork_of(picture).scene.width}"></picture>'
    )
