"""The files that a board may refer to. A stranger's board must not reach a private one."""

import contextlib
import os
import re
import stat
from pathlib import Path
from typing import Self

from clixdraw import limits
from clixdraw.record import MutableRecord, field
from clixdraw.wording import printable, quoted

LINK = "<link>"
"""What messages call a board that came in a link."""

_REMOTE = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]+:|//")


def shown(path: Path) -> str:
    """A path as the user would type it from the working folder."""
    with contextlib.suppress(ValueError, OSError):
        path = path.relative_to(Path.cwd())
    return printable(str(path))


def split_panel(name: str) -> tuple[str, str | None]:
    """`x.clix.json#b` as the board's name, and its panel."""
    match = re.fullmatch(r"(.+)#([A-Za-z]{1,2}|[0-9]{1,3})", name, re.DOTALL)
    return (match[1], match[2]) if match else (name, None)


def default_root(folder: Path) -> Path:
    """The repository that holds `folder`; else the working folder, if that does; else itself."""
    folder = Path(os.path.realpath(folder))
    for parent in (folder, *folder.parents):
        if os.path.lexists(parent / ".git"):
            return parent
    here = Path.cwd().resolve()
    is_whole_disk = here == here.parent
    return here if folder.is_relative_to(here) and not is_whole_disk else folder


def read_file(path: Path, most: int) -> bytes:
    """A file's bytes. Raises ValueError with the reason, not naming the file."""
    try:
        if path.is_dir():
            raise ValueError("this is a folder. Name a file in it")
        size = path.stat().st_size
        with path.open("rb") as file:
            data = file.read(most + 1) if size <= most else b""
    except FileNotFoundError:
        raise ValueError("there is no such file. Check its name and folder") from None
    except OSError as error:
        raise ValueError(f"this cannot be read: {error.strerror}") from None
    size = max(size, len(data))  # a pipe has no size until it is read
    if size > most:
        raise ValueError(f"this is {size:,} bytes long; the limit is {most // limits.MIB} MiB")
    return data


class Files(MutableRecord):
    """Opens references that stay inside one root, and remembers them."""

    root: Path
    opened: dict[Path, bytes] = field(default_factory=dict)

    @classmethod
    def under(cls, root: str | os.PathLike[str] | None, folder: Path) -> Self:
        """With the root that the user gave, or else the one for a board in `folder`."""
        return cls(default_root(folder) if root is None else Path(root).resolve())

    def open(self, reference: str, folder: Path, most: int) -> tuple[Path, bytes]:
        """Raises ValueError with a message for the author."""
        path = self.resolve(reference, folder)
        if path not in self.opened:
            try:
                self.opened[path] = read_file(path, most)
            except ValueError as error:
                raise ValueError(f"{quoted(reference)}: {error}") from None
        return path, self.opened[path]

    def read_found(self, path: Path) -> bytes:
        """A board that a search found. The user did not name it, so a link obeys the root too."""
        if path.is_symlink():
            self.require_inside(Path(os.path.realpath(path)), "this link")
        if path.exists() and not path.is_file():
            raise ValueError("this is not an ordinary file. Rename it")
        return read_file(path, limits.MAP_BYTES)

    def resolve(self, reference: str, folder: Path) -> Path:
        name = quoted(reference)
        if not reference.isprintable():
            raise ValueError(
                f"{name} holds a control character: in JSON, a backslash and the letter after it "
                "can stand for a tab or a line break. Write the path with forward slashes"
            )
        written = reference.strip().replace("\\", "/")
        if _REMOTE.match(written):
            raise ValueError(f"{name} is not on this computer. Save it beside the board")
        path = Path(os.path.realpath(folder / written))
        self.require_inside(path, name)
        _require_exact_case(folder, written, name)
        try:
            is_plain = stat.S_ISREG(path.stat().st_mode)
        except OSError:
            raise ValueError(
                f"there is no file {name}. It is looked for from {quoted(shown(folder))}"
            ) from None
        if not is_plain:
            raise ValueError(f"{name} is not an ordinary file. Name one")
        return path

    def require_inside(self, path: Path, name: str) -> None:
        if not path.is_relative_to(self.root):
            raise ValueError(
                f"{name} leads outside {quoted(str(self.root))}. "
                "Move the file in, or allow a wider folder with --root"
            )
        if any(part.lower() == ".git" for part in path.relative_to(self.root).parts):
            raise ValueError(f"{name} is inside .git, which a board may not read")


class NoFiles(Files):
    """For a board that arrives alone, as in a link. The disk is never touched."""

    root: Path = Path()

    def resolve(self, reference: str, folder: Path) -> Path:
        raise ValueError(
            f"{quoted(reference)} is a file, and this board came without its files. "
            "Put what the file holds into the board"
        )


def _require_exact_case(folder: Path, written: str, name: str) -> None:
    """A name in the wrong case works on Windows and macOS, and then fails in CI."""
    for part in Path(written).parts:
        try:
            present = [entry.name for entry in folder.iterdir()]
        except OSError:
            return
        twin = next((entry for entry in present if entry.lower() == part.lower()), None)
        if twin and part not in present:
            raise ValueError(f"{name} differs in case from the real name, {quoted(twin)}. Match it")
        folder /= part
