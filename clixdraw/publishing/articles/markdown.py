"""A Markdown article with its fences turned into pictures, and every other byte as it was."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from clixdraw.picture.artwork import Artwork
from clixdraw.publishing import signature
from clixdraw.publishing.articles.article import BYTE_FOR_BYTE, Article, decode
from clixdraw.publishing.escaping import url
from clixdraw.publishing.exhibits.as_markdown import as_markdown
from clixdraw.publishing.exhibits.elements import exhibit_element
from clixdraw.publishing.fences import lines_of
from clixdraw.record import Record
from clixdraw.wording import joined


class _Block(Record):
    """A fence, the lines that it takes up, and what must stand round its picture."""

    token: Token
    start: int
    end: int
    before: str
    margin: str
    """What starts each further line, in a list or a quotation."""
    line_end: str
    after: str

    def holding(self, markdown: str) -> str:
        first, *others = markdown.split("\n")
        lines = [self.before + first, *((self.margin + line).rstrip() for line in others)]
        return self.line_end.join(lines) + self.after


def convert(article: Article, data: bytes) -> bytes:
    """Writes nothing. Every fence is tried, so that all faults are known at once."""
    text, encoding = decode(data)
    mark = "\ufeff" if text.startswith("\ufeff") else ""
    text = text.removeprefix(mark)
    written, lines = lines_of(text), lines_of(text)

    def publish(artwork: Artwork, name: str) -> str:
        file = f"{joined('-', str(article.fences), name)}.{article.format}"
        path = Path(f"{article.output.stem}-pictures", file)
        article.pictures[article.output.parent / path] = artwork
        return url(path)

    of_boards = BYTE_FOR_BYTE if encoding == BYTE_FOR_BYTE else "utf-8"
    for block in _blocks(article, text, written):
        exhibit = article.exhibit(
            block.token, written, of_boards, publish=publish, as_text=article.as_text
        )
        if exhibit is None:
            continue
        markdown = as_markdown(exhibit_element(exhibit))
        if encoding == BYTE_FOR_BYTE:
            markdown = markdown.encode("ascii", "xmlcharrefreplace").decode()
        blanks = [""] * (block.end - block.start - 1)
        lines[block.start : block.end] = [block.holding(markdown), *blanks]
    return signature.signed(mark + "".join(lines), article.source, article.output).encode(encoding)


def _blocks(article: Article, text: str, lines: Sequence[str]) -> Iterator[_Block]:
    tokens = MarkdownIt("commonmark").disable("inline").parse(text)
    paragraph_ends = {end for _, end in _spans(tokens, "paragraph_open")}
    item_starts = {start for start, _ in _spans(tokens, "list_item_open")}
    for token in article.boards_among(tokens):
        start, end = token.map or (0, 0)
        before, after = lines[start].partition(token.markup)[0], _ending(lines[end - 1])
        margin, line_end = re.sub(r"[^>\s]", " ", before), _ending(lines[start])

        # A fence may touch the text round it. A picture would run into that text.
        blank = margin.rstrip() + line_end
        if start in paragraph_ends and start not in item_starts:
            before = blank + before
        if _has_text(lines, end) and end not in item_starts:
            after += blank
        yield _Block(token, start, end, before, margin, line_end, after)


def _spans(tokens: list[Token], kind: str) -> list[list[int]]:
    """The first line of each block of a kind, and the line after its last."""
    return [token.map for token in tokens if token.type == kind and token.map]


def _has_text(lines: Sequence[str], index: int) -> bool:
    return index < len(lines) and bool(lines[index].strip(" \t\r\n>"))


def _ending(line: str) -> str:
    return line[len(line.rstrip("\r\n")) :]
