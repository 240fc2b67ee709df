"""Which picture may be drawn over. Another board's may be the only copy of that board."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from clixdraw.board import Board, Json, letter
from clixdraw.errors import ClixdrawError
from clixdraw.files.reading import NoFiles
from clixdraw.files.stamp import NO_OWNER, Stamp, owner_hash, without_images
from clixdraw.files.writing import format_of, identity, require_writable, stamp_of, stem
from clixdraw.loading.board import Reading, read_board
from clixdraw.loading.sources import Sources, as_stored
from clixdraw.parsing.document import Report, read_bytes
from clixdraw.picture.artwork import Artwork
from clixdraw.picture.carried import shown_source, source_text, whole_source


def require_replaceable(
    path: Path,
    artwork: Artwork,
    *,
    force: bool,
    inputs: Iterable[Path] = (),
    is_named_by_clixdraw: bool = False,
) -> None:
    """`is_named_by_clixdraw` is for a path in a build's or an article's folder."""

    def why_keep() -> str | None:
        found = stamp_of(path)
        if found is None:
            return "is not a picture that clixdraw drew"
        if found.owner is None and (is_named_by_clixdraw or _is_default_path(path, artwork)):
            return None
        if _is_own(found, artwork, format_of(path)):
            return None
        if found.board:
            return "carries another board, and may be the only copy of it"
        return "is the picture of another board"

    require_writable(path, inputs=(*artwork.board.files, *inputs), force=force, why_keep=why_keep)


def _is_own(found: Stamp, artwork: Artwork, format: str) -> bool:
    if found.owner != NO_OWNER and found.owner == owner_hash(artwork.board.path):
        return True
    if found.board is None:
        return found.digest == artwork.digest(format)
    return found.board == artwork.source or _carries(found.board, artwork)


def _is_default_path(path: Path, artwork: Artwork) -> bool:
    """Whether `render` or `post` would write this picture here, given no `-o`."""
    board, panel = artwork.board.path, artwork.options.panel
    if board is None or identity(board.parent) != identity(path.parent):
        return False
    stems = [stem(board)]
    if panel is not None:
        stems += [f"{stem(board)}-{letter(panel)}", f"{stem(board)}-{panel + 1}"]
    return path.stem in stems or path.stem.removesuffix("-post") in stems


def _carries(text: str, artwork: Artwork) -> bool:
    """Whether a picture's board is this one, or a part of it, in whatever release and edition."""
    board = artwork.board
    try:
        root = as_stored(read_bytes(text.encode(), "", Path(), Report()))
        other = read_board(root, Sources(NoFiles()), Reading(rules=board.source["rules"]))
    except ClixdrawError:
        return False
    theirs = _comparable(whole_source(other))
    return any(_comparable(ours) == theirs for ours in _sources(board, artwork.shown))


def _sources(*boards: Board) -> Iterator[Json]:
    """What any picture of these boards might carry."""
    for board in boards:
        yield whole_source(board)
        yield shown_source(board, board.indexes(None))
        yield from (shown_source(board, [index]) for index in board.indexes(None))


def _comparable(source: Json) -> object:
    """A style or an edition may have come from an option, and is no one's work."""
    position = {key: value for key, value in source.items() if key not in ("rules", "style")}
    text = source_text(position)
    return json.loads(without_images(text)) if text else object()
