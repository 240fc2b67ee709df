"""What can go wrong. An illegal move is not here: that is an ordinary answer."""

import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from clixdraw.record import Record, field_names

ONE_PANEL = "one panel with --panel"
"""Part of some advice. A fence has no such option, and rewords it."""


class Fault(Record):
    """One thing to mend, and where it is. `path` is a JSON path such as `panels[0].figure`."""

    message: str
    file: str = ""
    path: str = ""
    line: int | None = None
    column: int | None = None
    keys: tuple[str | int, ...] = ()
    """The steps of `path`, spelt as the file has them."""

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}" if self.line else self.file
        return ": ".join(part for part in (place, self.path, self.message) if part)

    def to_json(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in field_names(Fault) if name != "keys"}


class ClixdrawError(Exception):
    """Every error that clixdraw raises on purpose. `faults` holds all that it found."""

    exit_code = 2

    def __init__(self, faults: Iterable[Fault] | Fault | str) -> None:
        if isinstance(faults, str):
            faults = Fault(faults)
        self.faults = (faults,) if isinstance(faults, Fault) else tuple(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class BoardError(ClixdrawError):
    """A board, or a file that it refers to, cannot be used as it stands."""


class TooMuchWorkError(BoardError):
    """A board has spent its search budget."""


class ExpectationError(ClixdrawError):
    """A ruling differs from the board's `expect`."""

    exit_code = 1


@contextmanager
def bugs_as_errors(file: str = "") -> Iterator[None]:
    """Turns an exception that nothing foresaw into a short message, with where it arose."""
    try:
        yield
    except (ClixdrawError, OSError):
        raise
    except Exception as error:
        raise bug(error, file) from error


def bug(error: Exception, file: str = "") -> ClixdrawError:
    frames = traceback.extract_tb(error.__traceback__)
    package = Path(__file__).parent
    own = [frame for frame in frames if Path(frame.filename).is_relative_to(package)]
    where = f"{Path(own[-1].filename).relative_to(package).as_posix()}, line {own[-1].lineno}"
    what = f"{type(error).__name__}: {error}"[:200]
    message = f"clixdraw failed, with {what} ({where}). Please report it, with the board"
    return ClixdrawError(Fault(message, file))
