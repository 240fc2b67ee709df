"""Files are written whole or not at all, and never over something of the user's."""

import contextlib
import os
import stat
from collections.abc import Callable, Hashable, Iterable
from pathlib import Path

from clixdraw import limits
from clixdraw.errors import ClixdrawError, Fault
from clixdraw.files.stamp import Stamp, read_stamp
from clixdraw.wording import fold, printable

BOARD_ENDING = ".clix.json"
FORMATS = ("png", "svg", "gif")
_ENDINGS = (b"IEND\xaeB`\x82", b"</svg>", b"\0;")


def format_of(path: Path) -> str:
    format = path.suffix.lower().removeprefix(".")
    if format not in FORMATS:
        message = "a picture's name must end in .png, .svg or .gif. Add one of them"
        raise ClixdrawError(Fault(message, printable(str(path))))
    return format


def stem(board: Path) -> str:
    """`x` for `x.clix.json`: outputs are named from this alone."""
    if board.name.lower().endswith(BOARD_ENDING):
        return board.name[: -len(BOARD_ENDING)]
    return board.stem


def stamp_of(path: Path) -> Stamp | None:
    """The stamp of the picture at a path, if it is there and clixdraw drew it."""
    try:
        if path.is_file() and path.stat().st_size <= limits.MAP_BYTES:
            return read_stamp(path.read_bytes())
    except (OSError, ValueError):
        pass
    return None


def whole_picture_at(path: Path) -> Stamp | None:
    """As `stamp_of`, but a picture that is cut short has none."""
    found = stamp_of(path)
    return found if found and path.read_bytes().rstrip().endswith(_ENDINGS) else None


def identity(path: Path) -> Hashable | None:
    """The same for every name of one file, and None where there is no file."""
    try:
        found = path.stat()
    except (OSError, ValueError):
        return None
    if found.st_ino == 0:  # some network drives number no file, and most of those ignore case
        return fold(os.path.realpath(path))
    return found.st_dev, found.st_ino


def require_no_link(path: Path, folder: Path) -> None:
    """The user named `folder`, but a stranger may have put a link in it."""
    for parent in path.parents:
        if parent == folder:
            return
        if parent.is_symlink():
            message = "this is a link, and nothing is written through one. Make it a real folder"
            raise ClixdrawError(Fault(message, printable(str(parent))))


def require_no_clash(outputs: Iterable[tuple[str, Path]]) -> None:
    """Refuse two sources with one output, on any file system: some ignore case."""
    seen: dict[str, str] = {}
    faults = []
    for source, path in outputs:
        other = seen.setdefault(fold(os.path.abspath(path)), source)  # noqa: PTH100
        if other != source:
            message = f"this and {other} would both be written to {path}. Rename one"
            faults.append(Fault(printable(message), printable(source)))
    if faults:
        raise ClixdrawError(faults)


def require_writable(
    path: Path,
    *,
    inputs: Iterable[Path] = (),
    force: bool = False,
    why_keep: Callable[[], str | None] = lambda: "already exists",
) -> None:
    """Unless forced, a file is replaced only if it is empty, or `why_keep` gives no reason."""
    try:
        found = path.lstat()
    except FileNotFoundError:
        return
    except (OSError, ValueError) as error:
        raise _failure(path, error) from None
    if stat.S_ISLNK(found.st_mode):
        refusal = "this is a link, and nothing is written through one. Name another file"
    elif not stat.S_ISREG(found.st_mode):
        refusal = "this is not an ordinary file. Name one, or - for standard output"
    elif identity(path) in map(identity, inputs):
        refusal = "this is an input, which writing would destroy. Name another file with -o"
    elif not force and found.st_size > 0 and (reason := why_keep()):
        refusal = f"this file {reason}. Name another with -o, or replace it with --force"
    else:
        return
    raise ClixdrawError(Fault(refusal, printable(str(path))))


def write_whole(path: Path, data: bytes) -> None:
    """Write beside the target, then rename, so that a failure leaves the old file as it was."""
    draft = path.parent / f".clixdraw-{os.urandom(6).hex()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            _copy_permissions(path, draft)
            file.write(data)
        draft.replace(path)
    except OSError as error:
        raise _failure(path, error) from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _copy_permissions(old: Path, new: Path) -> None:
    """As far as there is an old file, and the file system and the user's rights allow."""
    with contextlib.suppress(OSError):
        found = old.stat()
        new.chmod(stat.S_IMODE(found.st_mode))
        if hasattr(os, "chown"):
            os.chown(new, -1, found.st_gid)
            os.chown(new, found.st_uid, -1)


def write_if_changed(path: Path, data: bytes) -> bool:
    """Leaves an equal file alone, so that `make` and site servers see nothing new."""
    with contextlib.suppress(OSError):
        if path.stat().st_size == len(data) and path.read_bytes() == data:
            return False
    write_whole(path, data)
    return True


def _failure(path: Path, error: Exception) -> ClixdrawError:
    reason = getattr(error, "strerror", None) or error
    return ClixdrawError(Fault(f"this cannot be written: {reason}", printable(str(path))))
