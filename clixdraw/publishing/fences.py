"""A board in an article: what the Markdown command and the site plug-ins share."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from clixdraw import limits
from clixdraw.api import load_link
from clixdraw.board import Board
from clixdraw.drawing.styles import STYLES
from clixdraw.errors import ONE_PANEL, BoardError, ClixdrawError, Fault
from clixdraw.files.reading import shown, split_panel
from clixdraw.files.writing import BOARD_ENDING
from clixdraw.loading.layers import holds_a_board
from clixdraw.loading.styles import is_style_name, style_name
from clixdraw.parsing import links
from clixdraw.publishing.references import NotedFiles
from clixdraw.record import Record, replace
from clixdraw.wording import listed, quoted, suggestion

LANGUAGE = "clixdraw"
_FLAGS = ("quiz", "editions", "bare")
_OPENING = re.compile(rf"(?:```|~~~|:::|\.\.)[ {{.]*{LANGUAGE}", re.IGNORECASE)
_ADVICE_IN_A_SITE = {
    ", or allow a wider folder with --root": "",
    "with --no-limit": "with clixdraw's no_limit setting",
    f"it smaller with --width, {ONE_PANEL}, or as an SVG": ONE_PANEL,
    "Add a font with --font": "Draw this board with clixdraw render --font, and link its picture",
}


class Fenced(Record):
    board: Board
    panel: str | None = None
    """The one panel that the fence names, as in `x.clix.json#b`."""

    @property
    def index(self) -> int | None:
        return None if self.panel is None else self.board.panel_index(self.panel)


class Fence(Record):
    """Holds a board, the name of a file, or a link."""

    article: Path
    body: str
    line: int = 1
    """The article's line on which the body starts."""
    indents: tuple[int, ...] = ()
    """How much the article's parser took off each line of the body."""
    options: str = ""
    """Anything written after the language."""
    encoding: str = "utf-8"
    opening: int | None = None
    """The line that names the language, unless that is the one before the body."""

    def found_in(self, text: str, after: int = 0) -> "Fence":
        """With its place in the article, for a parser that tells only the body."""
        lines = [line.rstrip() for line in lines_of(text)]
        body = [line.rstrip() for line in self.body.rstrip().split("\n")]
        # A directive's options, and then a blank line, may come before its body.
        most_between = 2 + len(self.options.split())
        for opening in range(after, len(lines)):
            if not _OPENING.search(lines[opening]):
                continue
            for start in range(opening, opening + most_between + 1):
                written = lines[start : start + len(body)]
                if len(written) == len(body) and all(map(_is_same_line, written, body)):
                    indents = indents_of(written, body)
                    return replace(self, line=start + 1, indents=indents, opening=opening + 1)
        return replace(self, line=after + 1)

    def fault(self, message: str) -> Fault:
        column = 1 + (self.indents[0] if self.indents else 0)
        return Fault(message, shown(self.article), line=self.line, column=column)

    def refusal(self, message: str) -> BoardError:
        """Of the fence itself, and not of what it holds."""
        return BoardError(replace(self.fault(message), line=self.opening or max(1, self.line - 1)))

    def read_options(self) -> dict[str, Any]:
        """As `render` takes them."""
        options: dict[str, Any] = {}
        for word in self.options.split():
            try:
                name, value = _option(word)
            except ValueError as error:
                raise self.refusal(str(error)) from None
            if options.setdefault(name, value) != value:
                raise self.refusal(f"this fence gives {name} twice. Take one out")
        return options

    def load(self, files: NotedFiles, **reading: Any) -> Fenced:
        """Paths start from the article's folder, and faults name the article's lines."""
        body = self.body.strip()
        if not body:
            raise self.refusal("this fence is empty. Put a board, or a file's name, inside it")
        if "\n" in body or "{" in body:
            name, folder = shown(self.article), self.article.parent
            return Fenced(files.parse(self._in_place(), name, folder, **reading))
        reference, panel = split_panel(body.strip("\"'"))
        board = self._load_named(reference, files, reading)
        if panel is not None:
            try:
                board.panel_index(panel)
            except ClixdrawError as error:
                raise BoardError(self.fault(error.faults[0].message)) from None
        return Fenced(board, panel)

    def _load_named(self, reference: str, files: NotedFiles, reading: dict[str, Any]) -> Board:
        try:
            if links.is_link(reference):
                data = links.decode(links.code_in(reference))
                name = f"the link at {shown(self.article)}:{self.line}"
                return load_link(data, name, **reading)
            path, data = files.open(reference, self.article.parent, limits.MAP_BYTES)
        except ValueError as error:
            raise BoardError(self.fault(str(error))) from None
        if not holds_a_board(path, data):
            message = f"{quoted(reference)} is not a board. Name a {BOARD_ENDING} file"
            raise BoardError(self.fault(message))
        return files.parse(data, shown(path), path.parent, **reading)

    def located(self, faults: Iterable[Fault]) -> list[Fault]:
        """With advice that suits a fence. Those about the whole board are given its line."""
        here = shown(self.article)
        faults = [
            replace(f, message=f.message.replace(ONE_PANEL, "one panel with file#b in the fence"))
            for f in dict.fromkeys(faults)  # each of a board's pictures may have the same to say
        ]
        return [self.fault(f.message) if f.file == here and not f.line else f for f in faults]

    def located_in_site(self, faults: Iterable[Fault]) -> list[Fault]:
        """For a plug-in, which has none of the command's options to advise."""
        return self.located(map(_without_options, faults))

    def _in_place(self) -> bytes:
        """The body, at the lines and columns that it has in the article."""
        indents = iter(self.indents)
        lines = (" " * next(indents, 0) + line for line in self.body.split("\n"))
        return ("\n" * (self.line - 1) + "\n".join(lines)).encode(self.encoding)


def _without_options(fault: Fault) -> Fault:
    message = fault.message
    for advice, in_a_site in _ADVICE_IN_A_SITE.items():
        message = message.replace(advice, in_a_site)
    return replace(fault, message=message)


def _option(word: str) -> tuple[str, Any]:
    """Raises ValueError."""
    name, equals, value = word.partition("=")
    name, value = name.lower(), value.strip("\"'")
    if name in _FLAGS:
        if equals:
            raise ValueError(f"{name} takes no value. Write just {name}, or leave it out")
        return name, True
    if name != "style":
        hint = suggestion(name, (*_FLAGS, "style=NAME"))
        if not is_style_name(name):
            hint = "A file's name goes inside the fence, on a line of its own."
        raise ValueError(f"{quoted(word)} is not an option of a fence. {hint}")
    # Only a board may name a file, so that the root holds for it.
    if not (value and is_style_name(value)):
        raise ValueError(
            f"style= takes {listed(STYLES, 'or')}, as in style=print. "
            'For a style of your own, name its file in the board\'s "style"'
        )
    return name, style_name(value)


def lines_of(text: str) -> list[str]:
    """With their ends. Unlike `splitlines`, this breaks only where Markdown does."""
    return re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text)


def indents_of(written: Sequence[str], body: Sequence[str]) -> tuple[int, ...]:
    """How much longer each line is in the article than in the fence's body."""
    pairs = zip(written, body, strict=False)
    return tuple(max(0, len(line.rstrip()) - len(own.rstrip())) for line, own in pairs)


def _is_same_line(written: str, own: str) -> bool:
    return written.expandtabs(4).endswith(own.strip())
