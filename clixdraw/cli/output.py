"""What the commands say. A board's text never gets to steer a terminal or a CI log."""

import io
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from clixdraw.cli import github
from clixdraw.errors import ClixdrawError, Fault
from clixdraw.publishing.escaping import log_line, quiet_json
from clixdraw.wording import printable

if TYPE_CHECKING:
    from clixdraw.board import Board


def set_up_streams() -> None:
    """Whatever is redirected is UTF-8, as boards and posts are. Windows would use its code page."""
    _replace_closed_streams()
    has_chosen = bool(os.environ.get("PYTHONIOENCODING")) and not github.is_running()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() or has_chosen else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def _replace_closed_streams() -> None:
    """Python gives None for a stream that was closed before the command began."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115


def say(text: str, *, err: bool = False) -> None:
    for line in text.split("\n"):
        click.echo(log_line(printable(line)), err=err)


def report(error: ClixdrawError) -> int:
    """Print an error's faults, and return its exit code."""
    for fault in error.faults:
        say(str(fault), err=True)
        github.tell("error", fault)
    return error.exit_code


def warn(warnings: Iterable[Fault]) -> None:
    for warning in warnings:
        say(f"warning: {warning}", err=True)
        github.tell("warning", warning)


def caution(board: "Board") -> None:
    """All that a board's author should know before its rulings."""
    from clixdraw.publishing.captions import caption_warnings

    warn(board.warnings)
    warn(caption_warnings(board))


def send(data: bytes) -> None:
    """Write to standard output as bytes, whatever the console's encoding."""
    sys.stdout.flush()
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def paste(text: str) -> None:
    """Print text that is to be copied, so that no character of it is spelt out or lost."""
    send("".join(f"{log_line(line)}\n" for line in text.split("\n")).encode())


def deliver(json: str, output: str | None, *, inputs: Iterable[Path] = (), force: bool) -> None:
    """Print a new JSON file or, given `output`, write it where nothing is yet."""
    from clixdraw.files.writing import require_writable, write_whole

    if output in (None, "-"):
        send(quiet_json(json).encode())
    else:
        require_writable(Path(output), inputs=inputs, force=force)
        write_whole(Path(output), json.encode())
        say(f"Wrote {printable(output)}", err=True)


def wrote(path: Path) -> None:
    kib = max(1, round(path.stat().st_size / 1024))
    say(printable(f"Wrote {path} ({kib} KiB)"), err=True)


def left_stale(pictures: Iterable[Path]) -> None:
    for picture in pictures:
        say(printable(f"{picture} was left as it was, and is stale."), err=True)
