"""Under GitHub Actions, a fault is also shown on its line in the pull request.

GitHub shows only ten annotations to a step, so the job's summary has the full list.
"""

import contextlib
import os
from pathlib import Path

import click

from clixdraw import limits
from clixdraw.errors import Fault
from clixdraw.publishing.escaping import annotation, markdown
from clixdraw.wording import joined, printable

_HEADING = "### clixdraw\n\n"


def is_running() -> bool:
    return os.environ.get("GITHUB_ACTIONS") == "true"


def tell(level: str, fault: Fault) -> None:
    """`level` is `error` or `warning`."""
    if is_running():
        _annotate(level, fault)
        _add_to_summary(f"- **{level.capitalize()}:** {markdown(printable(str(fault)))}\n")


def _annotate(level: str, fault: Fault) -> None:
    if file := _name_in_workspace(fault.file):
        message = printable(joined(": ", fault.path, fault.message))
        line = annotation(level, message, file=file, line=fault.line, col=fault.column)
    else:
        line = annotation(level, printable(str(fault)))
    # The runner reads both streams. Only `build` has no data of its own on standard output.
    context = click.get_current_context(silent=True)
    is_build = context is not None and context.command.name == "build"
    click.echo(line, err=not is_build)


def _name_in_workspace(file: str) -> str | None:
    if not os.path.isfile(file):  # noqa: PTH113
        return None
    path = Path(file).resolve()
    workspace = Path(os.environ.get("GITHUB_WORKSPACE", "")).resolve()
    if path.is_relative_to(workspace):
        path = path.relative_to(workspace)
    return printable(path.as_posix())


def _add_to_summary(item: str) -> None:
    """The log has said it all already, so a summary that cannot be written is no fault."""
    name = os.environ.get("GITHUB_STEP_SUMMARY")
    if not name:
        return
    with contextlib.suppress(OSError), Path(name).open("ab") as summary:
        text = item if summary.tell() else _HEADING + item
        data = text.encode()
        if summary.tell() + len(data) < limits.MIB:  # GitHub drops the whole of a longer one
            summary.write(data)
