"""One board of a build: drawing or checking its pictures, and what came of that."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from clixdraw.errors import ClixdrawError, ExpectationError, Fault, bug
from clixdraw.files.writing import (
    format_of,
    require_no_link,
    stamp_of,
    stem,
    whole_picture_at,
    write_if_changed,
)
from clixdraw.publishing.cache import Built, file_hash, hash_of
from clixdraw.publishing.escaping import url
from clixdraw.publishing.exhibits import Exhibit
from clixdraw.publishing.references import NotedFiles, references
from clixdraw.record import Record, field
from clixdraw.wording import printable

if TYPE_CHECKING:
    from clixdraw.picture.artwork import Artwork


class StaleError(ClixdrawError):
    exit_code = 1


class Settings(Record, kw_only=True):
    source: Path
    output: Path
    formats: tuple[str, ...] = ("png",)
    rules: str | None = None
    root: str | None = None
    no_limit: bool = False
    drawing: Mapping[str, Any] = field(default_factory=dict)
    """Passed on to `render`."""
    index: bool = False
    check: bool = False
    force: bool = False

    @property
    def option_files(self) -> list[str]:
        """The fonts and the style that the options name. A style may be built in."""
        return [*self.drawing.get("fonts", ()), self.drawing.get("style") or ""]

    def targets(self, board: Path) -> list[Path]:
        return [self.output / f"{self.name_of(board)}.{format}" for format in self.formats]

    def name_of(self, board: Path) -> Path:
        """`a/x` for `SRC/a/x.clix.json`."""
        return board.parent.relative_to(self.source) / stem(board)


class Outcome(Record):
    board: Path
    named: tuple[str, ...] = ()
    """The files that it reads, or would if they were there."""
    record: Built | None = None
    error: ClixdrawError | None = None
    written: tuple[Path, ...] = ()
    left_stale: tuple[Path, ...] = ()


def files_named(settings: Settings, board: Path) -> list[Path]:
    try:
        return references(board, settings.root)
    except Exception:  # `run` will meet it again, and report it
        return []


def run(settings: Settings, board: Path, *, afresh: bool = False) -> Outcome:
    """With `afresh`, a picture is encoded again even if its stamp is right."""
    from clixdraw.api import render
    from clixdraw.picture.picture import artwork_of

    files, targets = NotedFiles.under(settings.root, board.parent), settings.targets(board)
    written: list[Path] = []
    try:
        loaded = files.load(board, rules=settings.rules, no_limit=settings.no_limit)
        artwork = artwork_of(render(loaded, **settings.drawing))
        pictures = dict.fromkeys(targets, artwork)
        exhibit = _for_the_index(artwork, board, settings, pictures) if settings.index else None
        if settings.check:
            _require_current(pictures)
        else:
            for target in _write(pictures, settings, afresh):
                written.append(target)
        record = _record(artwork, files, list(pictures), exhibit)
        return Outcome(board, tuple(record.inputs), record, None, tuple(written))
    except ClixdrawError as error:
        failure = error
    except Exception as error:  # one board must not stop the rest
        failure = bug(error, printable(str(board)))
    stale: tuple[Path, ...] = ()
    if isinstance(failure, ExpectationError):
        stale = tuple(target for target in targets if target.exists())
    return Outcome(board, tuple(map(str, files.named)), None, failure, tuple(written), stale)


def _for_the_index(
    whole: "Artwork", board: Path, settings: Settings, pictures: dict[Path, "Artwork"]
) -> Exhibit:
    """Adds its pictures to `pictures`. The board's own would repeat what the index says as text."""
    from clixdraw.publishing.exhibits.making import Exhibitor

    def publish(artwork: "Artwork", name: str) -> str:
        path = Path("index-pictures", settings.name_of(board), f"{name}.svg")
        pictures[settings.output / path] = artwork
        return url(path)

    return Exhibitor(publish=publish).of_artwork(whole)


def _write(pictures: Mapping[Path, "Artwork"], settings: Settings, afresh: bool) -> Iterator[Path]:
    """Yields each file that changed."""
    from clixdraw.picture.replacing import require_replaceable

    for target, artwork in pictures.items():
        require_no_link(target, settings.output)
        require_replaceable(target, artwork, force=settings.force, is_named_by_clixdraw=True)
    for target, artwork in pictures.items():
        format = format_of(target)
        if whole_picture_at(target) == artwork.stamp(format) and not afresh:
            continue
        if write_if_changed(target, artwork.encoded(format)):
            yield target


def _require_current(pictures: Mapping[Path, "Artwork"]) -> None:
    faults = []
    for target, artwork in pictures.items():
        found = whole_picture_at(target)
        if found and found.shows_the_same(artwork.stamp(format_of(target))):
            continue
        if not target.exists():
            state = "is missing. Build without --check"
        elif stamp_of(target):
            state = "is stale. Build without --check"
        else:
            state = "is stale, or clixdraw did not draw it. Move it away and build, or use --force"
        faults.append(Fault(printable(f"{target} {state}"), artwork.board.name, line=1, column=1))
    if faults:
        raise StaleError(faults)


def _record(
    artwork: "Artwork", files: NotedFiles, targets: list[Path], exhibit: Exhibit | None
) -> Built:
    from clixdraw.publishing.captions import caption_warnings

    board = artwork.board
    # The bytes that were drawn from, since an editor may have saved again by now.
    inputs = {str(name): hash_of(data or b"") for name, data in files.named.items()}
    style_files = (file for file in board.files[1:] if file not in files.opened)
    return Built(
        inputs={**{str(file): file_hash(file) for file in style_files}, **inputs},
        outputs={str(target): file_hash(target) for target in targets},
        warnings=(*board.warnings, *caption_warnings(board), *artwork.warnings),
        exhibit=exhibit,
    )
