"""What the commands say. A board's text never gets to steer a terminal or a CI log."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path

import click

from clixdraw.errors import ClixdrawError, Fault
from clixdraw.wording import printable


def say(text: str, *, err: bool = False) -> None:
    for line in text.split("\n"):
        # CI runners obey a line that starts with :: or holds ##[
        defused = re.sub(r"^(\s*):(?=:)", r"\1: ", printable(line)).replace("##[", "## [")
        click.echo(defused, err=err)


def report(error: ClixdrawError) -> int:
    """Print an error's faults, and return its exit code."""
    for fault in error.faults:
        say(str(fault), err=True)
    return error.exit_code


def warn(warnings: Iterable[Fault]) -> None:
    for warning in warnings:
        say(f"warning: {warning}", err=True)


def send(data: bytes) -> None:
    """Write to standard output as bytes, whatever the console's encoding."""
    sys.stdout.flush()
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def deliver(text: str, output: str | None, *, inputs: Iterable[Path] = (), force: bool) -> None:
    """Print a new file's text or, given `output`, write it where nothing is yet."""
    from clixdraw.writing import require_writable, write_whole

    if output in (None, "-"):
        send(text.encode())
    else:
        require_writable(Path(output), inputs=inputs, force=force)
        write_whole(Path(output), text.encode())
        say(f"Wrote {output}", err=True)


def wrote(path: Path, size: int) -> None:
    say(f"Wrote {path} ({max(1, round(size / 1024))} KiB)", err=True)
