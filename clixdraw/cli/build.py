"""`clixdraw build`."""

import contextlib
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import click

from clixdraw.cli import options
from clixdraw.cli.output import left_stale, report, say, warn, wrote
from clixdraw.errors import ClixdrawError, Fault
from clixdraw.files.searching import require_boards
from clixdraw.files.writing import FORMATS
from clixdraw.wording import count, quoted, suggestion

if TYPE_CHECKING:
    from clixdraw.publishing.jobs import Outcome, Settings


def _formats(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> tuple[str, ...]:
    names = ",".join(given).lower().replace(",", " ").split()
    for name in names or [""]:
        if name not in FORMATS:
            raise click.BadParameter(f"{quoted(name)} is not a format. {suggestion(name, FORMATS)}")
    return tuple(dict.fromkeys(names))


@click.command("build")
@click.argument(
    "folder", metavar="SRC", type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option(
    "-o",
    "--output",
    required=True,
    metavar="OUT",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for the pictures. It may be SRC.",
)
@click.option(
    "--format",
    "formats",
    metavar="LIST",
    multiple=True,
    default=["png"],
    callback=_formats,
    help="Any of png, svg and gif, as in svg,png. [default: png]",
)
@click.option(
    "-j",
    "--jobs",
    metavar="N",
    type=click.IntRange(1),
    help="Boards to draw at once. [default: one for each core]",
)
@click.option("--check", is_flag=True, help="Write nothing; exit 1 for a missing or stale picture.")
@click.option("--watch", is_flag=True, help="Draw again on every save, until Ctrl-C.")
@click.option("--index", is_flag=True, help="Add index.html, an FAQ page of all the boards.")
@options.drawing
@options.reading
@options.force
def command(
    folder: Path,
    output: Path,
    formats: tuple[str, ...],
    jobs: int | None,
    check: bool,
    watch: bool,
    index: bool,
    rules: str | None,
    root: str | None,
    no_limit: bool,
    force: bool,
    **drawing: Any,
) -> None:
    """Draw every board in a folder, where it has changed.

    Folders are mirrored: SRC/a/x.clix.json gives OUT/a/x.png.

    \b
    Example:
      clixdraw build faq -o images --format svg,png
    """
    from clixdraw.publishing.jobs import Settings
    from clixdraw.publishing.workers import cores

    if check and watch:
        raise click.UsageError("--check ends with an answer, and --watch never ends. Give one.")
    settings = Settings(
        source=folder,
        output=output,
        formats=formats,
        rules=rules,
        root=root,
        no_limit=no_limit,
        drawing=drawing,
        index=index,
        check=check,
        force=force,
    )
    if watch:
        _watch(settings, jobs or cores())
    outcomes = _draw(settings, jobs or cores())
    sys.exit(_finish(settings, outcomes))


def _watch(settings: "Settings", jobs: int) -> NoReturn:
    from clixdraw.publishing.watching import watch

    def rebuild() -> list[str]:
        named = [name for name in settings.option_files if "." in name]
        try:
            outcomes = _draw(settings, jobs)
            _finish(settings, outcomes)
            named += [name for outcome in outcomes for name in outcome.named]
        except ClixdrawError as error:
            report(error)
        say("Watching for changes. Ctrl-C stops.", err=True)
        return named

    watch(settings.source, rebuild)


def _draw(settings: "Settings", jobs: int) -> list["Outcome"]:
    """Tells of each board as it is done."""
    from clixdraw.publishing.build import build

    boards, on_terminal = require_boards(settings.source), sys.stderr.isatty()
    outcomes: list[Outcome] = []
    said: set[Fault] = set()
    with (
        contextlib.closing(build(settings, boards, jobs)) as results,
        click.progressbar(
            results, len(boards), show_pos=True, file=sys.stderr, hidden=not on_terminal
        ) as progress,
    ):
        for outcome in progress:
            if on_terminal:
                click.echo("\r\x1b[K", nl=False, err=True)
            _tell(outcome, said)
            outcomes.append(outcome)
    return outcomes


def _finish(settings: "Settings", outcomes: list["Outcome"]) -> int:
    """Adds the index and the summary, and returns the exit code."""
    codes = [outcome.error.exit_code for outcome in outcomes if outcome.error]
    try:
        if settings.index:
            from clixdraw.publishing.faq import publish_index

            if page := publish_index(settings, outcomes):
                wrote(page)
    except ClixdrawError as error:
        codes.append(report(error))
    say(_summary(outcomes), err=True)
    return max(codes, default=0)


def _tell(outcome: "Outcome", said: set[Fault]) -> None:
    """A fault in an option or a shared map is told once, not for every board."""
    warnings = outcome.record.warnings if outcome.record else ()
    faults = outcome.error.faults if outcome.error else ()
    for path in outcome.written:
        wrote(path)
    warn(warning for warning in warnings if warning not in said)
    report(ClixdrawError(fault for fault in faults if fault not in said))
    left_stale(outcome.left_stale)
    said.update(warnings, faults)


def _summary(outcomes: list["Outcome"]) -> str:
    sound = [outcome for outcome in outcomes if outcome.error is None]
    drawn = [outcome for outcome in sound if outcome.written]
    totals = {
        "drawn": len(drawn),
        "up to date": len(sound) - len(drawn),
        "failed": len(outcomes) - len(sound),
    }
    parts = (f"{number} {state}" for state, number in totals.items() if number)
    return f"{count(len(outcomes), 'board')}: {', '.join(parts)}."
