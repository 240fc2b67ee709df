"""Load, rule and render: what the commands do, from Python."""

import math
import os
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from clixdraw import limits
from clixdraw.board import Board
from clixdraw.errors import BoardError, ClixdrawError, Fault
from clixdraw.files.reading import LINK, Files, NoFiles, read_file
from clixdraw.files.stamp import is_picture
from clixdraw.loading.board import Reading, read_board
from clixdraw.loading.sources import Sources, as_stored, link_bytes, read_root
from clixdraw.loading.styles import is_style_name, read_style
from clixdraw.parsing import links
from clixdraw.parsing.document import Document, Node, Report, read_bytes, read_value, text_bytes
from clixdraw.record import replace
from clixdraw.ruling import Ruling
from clixdraw.wording import printable

if TYPE_CHECKING:
    from clixdraw.drawing.text import Font
    from clixdraw.picture.picture import Picture

FilePath = str | os.PathLike[str]
Source = Board | FilePath | Mapping[str, Any]


def load(
    source: FilePath | Mapping[str, Any],
    *,
    rules: str | int | None = None,
    root: FilePath | None = None,
    no_limit: bool = False,
) -> Board:
    """Read and check a board: a file, a picture or a link that carries one, or a dict.

    `rules` overrides the board's edition. `root` is the folder that the files it refers to must be
    in. `no_limit` lifts its search budget. Raises BoardError with every fault found.
    """
    if isinstance(source, Mapping):
        node = read_value(source, "<dict>", Path.cwd(), Report())
        return read_board(node, Sources(Files.under(root, Path.cwd())), _reading(rules, no_limit))
    if not isinstance(source, str | os.PathLike):
        raise BoardError(f"a board is a file's path or a dict, not a {type(source).__name__}")
    if isinstance(source, str) and links.is_link(source):
        data = link_bytes(source)
        return load_link(data, LINK, rules=rules, no_limit=no_limit)
    path, name = Path(source), printable(os.fspath(source))
    data = read_input(path)
    return load_bytes(data, name, path.parent, path=path, rules=rules, root=root, no_limit=no_limit)


def loads(
    text: str | bytes,
    *,
    rules: str | int | None = None,
    root: FilePath | None = None,
    no_limit: bool = False,
) -> Board:
    """As `load`, for a board's text. The files that it names are found from the working folder."""
    if not isinstance(text, str | bytes):
        raise BoardError(f"a board's text is a str or bytes, not a {type(text).__name__}")
    data = text if isinstance(text, bytes) else text_bytes(text, "<text>")
    return load_bytes(data, "<text>", Path.cwd(), rules=rules, root=root, no_limit=no_limit)


def rule(board: Source) -> list[Ruling]:
    """The ruling of each panel. Raises ExpectationError if one differs from its `expect`."""
    board = board if isinstance(board, Board) else load(board)
    board.require_expected()
    return [panel.ruling for panel in board.panels]


def render(
    board: Source,
    output: FilePath | None = None,
    *,
    style: FilePath | None = None,
    width: int | None = None,
    scale: float | None = None,
    panel: int | str | None = None,
    transparent: bool = False,
    bare: bool = False,
    quiz: bool = False,
    editions: bool = False,
    source: bool = True,
    fonts: Iterable[FilePath] = (),
    force: bool = False,
) -> "Picture":
    """Draw a board and, given `output`, save it there. The options are those of the command.

    Raises ExpectationError, and writes nothing, if a ruling differs from its `expect`.
    """
    from clixdraw.picture.artwork import Artwork, Options
    from clixdraw.picture.editions import sketches_by_edition
    from clixdraw.picture.picture import Picture

    board = board if isinstance(board, Board) else load(board)
    _require_usable_size(width, scale)
    if quiz and editions:
        raise ClixdrawError(
            "the panels of --editions would show where the answer changes. Leave that or --quiz out"
        )
    if style is not None:
        board = _restyled(board, os.fspath(style))
    board.require_expected()
    if isinstance(fonts, str | os.PathLike):
        fonts = [fonts]
    options = Options(
        width=width,
        scale=scale,
        panel=None if panel is None else board.panel_index(panel),
        transparent=transparent,
        bare=bare,
        quiz=quiz,
        editions=editions,
        source=source,
        fonts=[_font(Path(font)) for font in fonts],
    )
    drawn = sketches_by_edition(board, board.indexes(options.panel), bare=bare) if editions else ()
    picture = Picture(Artwork(board, options, drawn))
    if output is not None:
        picture.save(output, force=force)
    return picture


def read_input(path: Path) -> bytes:
    """A file that the user named, which may be a picture or a map, so larger than a board."""
    try:
        return read_file(path, limits.MAP_BYTES)
    except ValueError as error:
        raise BoardError(Fault(str(error), printable(str(path)))) from None


def load_bytes(
    data: bytes,
    name: str,
    folder: Path,
    *,
    path: Path | None = None,
    rules: str | int | None = None,
    root: FilePath | None = None,
    no_limit: bool = False,
    everywhere: bool = False,
    files: Files | None = None,
) -> Board:
    """As `load`, for a board from standard input or an article. Its files are in `folder`."""
    node = read_root(data, name, folder, Report())
    sources = Sources(files or Files.under(root, folder))
    reading = replace(_reading(rules, no_limit, everywhere), is_stored=is_picture(data))
    return read_board(node, sources, reading, path)


def load_link(
    data: bytes,
    name: str,
    *,
    rules: str | int | None = None,
    no_limit: bool = False,
    everywhere: bool = False,
) -> Board:
    """As `load_bytes`, for what a link carries. It may name no file."""
    node = as_stored(read_bytes(data, name, Path(), Report()))
    reading = replace(_reading(rules, no_limit, everywhere), is_stored=True)
    return read_board(node, Sources(NoFiles()), reading)


def _reading(rules: str | int | None, no_limit: bool, everywhere: bool = False) -> Reading:
    return Reading(rules=rules, everywhere=everywhere, search_states=math.inf if no_limit else None)


def _restyled(board: Board, style: str) -> Board:
    """The user named this style, so it may lie anywhere; what it extends must lie by it."""
    path, report = Path(style).resolve(), Report()
    sources = Sources(Files.under(None, path.parent))
    node = Node(
        style if is_style_name(style) else str(path), Document("--style", Path.cwd(), report)
    )
    chosen = read_style(node, sources)
    report.raise_faults()
    return replace(
        board,
        style=chosen,
        source={**board.source, "style": sources.whole(node)},
        files=(*board.files, *sources.files.opened),
    )


def _require_usable_size(width: int | None, scale: float | None) -> None:
    if width is not None and not 100 <= width <= limits.PICTURE_SIDE:
        raise ClixdrawError(f"a width of {width} will not do. Give 100 to {limits.PICTURE_SIDE:,}")
    if scale is not None and not 0.1 <= scale <= 100:
        raise ClixdrawError(f"a scale of {scale} will not do. Give 0.1 to 100")


def _font(path: Path) -> "Font":
    try:
        return _parsed_font(read_file(path, limits.MAP_BYTES))
    except ValueError as error:
        raise ClixdrawError(Fault(str(error), printable(str(path)))) from None


@lru_cache(maxsize=8)
def _parsed_font(data: bytes) -> "Font":
    from clixdraw.drawing.text import Font

    return Font(data)
