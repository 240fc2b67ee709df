"""`clixdraw render`."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from clixdraw.cli import options
from clixdraw.cli.inputs import Input
from clixdraw.cli.output import caution, left_stale, report, send, warn, wrote
from clixdraw.errors import ClixdrawError, ExpectationError, bugs_as_errors
from clixdraw.files.writing import FORMATS, format_of, require_no_clash
from clixdraw.publishing.references import ReadFiles, references
from clixdraw.record import Record

if TYPE_CHECKING:
    from clixdraw.board import Board


@click.command("render")
@click.argument("boards", nargs=-1, required=True, metavar="BOARD...")
@click.option("-o", "--output", metavar="OUT", help="A file, a folder, or - for standard output.")
@click.option(
    "--format",
    type=click.Choice(FORMATS, case_sensitive=False),
    help="For a folder or standard output. [default: png]",
)
@options.panel
@click.option("--split", is_flag=True, help="Write each panel to its own file: x-a.png, x-b.png.")
@options.drawing
@options.reading
@options.force
def command(
    boards: tuple[str, ...],
    output: str | None,
    format: str | None,
    panel: str | None,
    split: bool,
    rules: str | None,
    root: str | None,
    no_limit: bool,
    force: bool,
    **drawing: Any,
) -> None:
    """Draw boards as PNG, SVG or GIF.

    With no -o, a PNG is written beside each board. A BOARD may be - for standard input, or a
    picture or a link that carries its board. x.clix.json#b is one panel.

    \b
    Example:
      clixdraw render swing.clix.json -o swing.svg
    """
    inputs = [Input(argument) for argument in dict.fromkeys(boards)]
    reading = {"rules": rules, "root": root, "no_limit": no_limit}
    chosen = {given: given.chosen_panel(panel) for given in inputs}
    to_standard_output = output == "-" or (output is None and any(i.is_piped for i in inputs))
    if split and (any(chosen.values()) or to_standard_output):
        raise click.UsageError(
            "--split writes several files, so it takes neither --panel nor -o -."
        )
    if to_standard_output:
        if len(boards) > 1:
            raise click.UsageError("Standard output takes one picture. Give a folder with -o.")
        _print(inputs[0], format or "png", reading, {**drawing, "panel": chosen[inputs[0]]})
        return

    targets = {given: _target(given, output, format, len(boards) > 1) for given in inputs}
    require_no_clash((given.argument, target) for given, target in targets.items())
    read = ReadFiles(map(Path, drawing["fonts"]))
    _note_inputs(read, targets, root, split)
    saver = _Saver(reading, drawing, read, split, force)
    codes = [saver.save(given, target, chosen[given]) for given, target in targets.items()]
    sys.exit(max(codes))


def _print(given: Input, format: str, reading: dict[str, Any], drawing: dict[str, Any]) -> None:
    from clixdraw.api import render
    from clixdraw.picture.picture import artwork_of

    if format != "svg" and sys.stdout.isatty():
        raise click.UsageError("A terminal cannot show the picture. Name a file with -o.")
    board = given.load(**reading)
    caution(board)
    picture = render(board, **drawing)
    send(artwork_of(picture).encoded(format))
    warn(picture.warnings)


class _Saver(Record):
    reading: dict[str, Any]
    drawing: dict[str, Any]
    read: ReadFiles
    split: bool
    force: bool

    def save(self, given: Input, target: Path, panel: str | None) -> int:
        """Draws one board, and returns its exit code."""
        panels = {target: panel}
        try:
            with bugs_as_errors(given.name):
                board = given.load(**self.reading)
                self.read.add(board.files)
                caution(board)
                if self.split:
                    panels = _split(board, target)
                self._write(board, panels)
        except ClixdrawError as error:
            code = report(error)
            if isinstance(error, ExpectationError):
                left_stale(path for path in panels if path.exists())
            return code
        return 0

    def _write(self, board: "Board", panels: dict[Path, str | None]) -> None:
        """`panels` has the panel for each file, or None for them all."""
        from clixdraw.api import render
        from clixdraw.picture.leaving_out import require_no_spoiler
        from clixdraw.picture.picture import artwork_of
        from clixdraw.picture.replacing import require_replaceable

        if self.split and self.drawing["quiz"]:
            require_no_spoiler(board, board.indexes(None))
        pictures = {path: render(board, panel=one, **self.drawing) for path, one in panels.items()}
        for path, picture in pictures.items():
            inputs = self.read.same_as(path)
            require_replaceable(path, artwork_of(picture), force=self.force, inputs=inputs)
        for path in panels:
            picture = pictures.pop(path)  # so that only one file's bytes are held at a time
            picture.save(path, force=True)
            wrote(path)
            warn(picture.warnings)


def _split(board: "Board", target: Path) -> dict[Path, str | None]:
    from clixdraw.board import letter

    letters = map(letter, range(len(board.panels)))
    return {target.with_stem(f"{target.stem}-{panel}"): panel for panel in letters}


def _note_inputs(
    read: ReadFiles, targets: dict[Input, Path], root: str | None, split: bool
) -> None:
    """One board's picture must not replace what another board reads, even a later one."""
    boards = [given.path for given in targets if given.path]
    read.add(boards)
    may_replace = split or any(target.exists() for target in targets.values())
    if len(targets) > 1 and may_replace:
        for board in boards:
            read.add(references(board, root))


def _target(given: Input, output: str | None, format: str | None, several: bool) -> Path:
    file_name = f"{given.stem}.{format or 'png'}"
    if output is None:
        return given.folder / file_name
    path = Path(output)
    if os.path.isdir(path):  # noqa: PTH112
        return path / file_name
    if several and path.suffix.lower().removeprefix(".") in FORMATS:
        raise click.UsageError(
            f"With several boards, -o is a folder, and {output} names a picture."
        )
    if several or output.endswith(("/", os.sep)):
        return path / file_name
    if format not in (None, format_of(path)):
        raise click.UsageError(f"--format {format} does not match {output}. Leave it out.")
    return path
