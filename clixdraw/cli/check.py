"""`clixdraw check`."""

import json
import sys
from typing import TYPE_CHECKING, Any

import click

from clixdraw.cli import options
from clixdraw.cli.inputs import Input, boards_in
from clixdraw.cli.output import caution, paste, report, say
from clixdraw.errors import ClixdrawError, ExpectationError, bugs_as_errors
from clixdraw.publishing.escaping import quiet_json
from clixdraw.record import MutableRecord, field

if TYPE_CHECKING:
    from clixdraw.board import Board


@click.command("check")
@click.argument("boards", nargs=-1, required=True, metavar="BOARD...")
@click.option("--json", "as_json", is_flag=True, help="One line of JSON for each board.")
@click.option("--editions", is_flag=True, help="Also say where the game's editions disagree.")
@click.option("--grid", is_flag=True, help="Draw the board in plain text too (square grids).")
@options.reading
def command(
    boards: tuple[str, ...], as_json: bool, editions: bool, grid: bool, **reading: Any
) -> None:
    """Print the rulings, and write nothing.

    A BOARD may be a folder of boards.

    \b
    Example:
      clixdraw check swing.clix.json --json
    """
    from clixdraw.publishing.reports import disagreement_lines

    if grid and (as_json or editions):
        raise click.UsageError("--grid goes with neither --json nor --editions.")
    run = _Run(reading, as_json, editions, grid)
    for argument in boards:
        run.check_all_in(argument)
    if len(run.disputed) > 1:
        say("\n".join(["", *disagreement_lines(run.disputed)]), err=as_json)
    sys.exit(run.exit_code)


class _Run(MutableRecord):
    reading: dict[str, Any]
    as_json: bool
    editions: bool
    grid: bool
    exit_code: int = 0
    disputed: dict[str, list[str]] = field(default_factory=dict)
    """With `editions`, each board's panels on which they disagree."""

    def check_all_in(self, argument: str) -> None:
        try:
            inputs = boards_in(argument, self.reading["root"])
        except ClixdrawError as error:
            self.fail(error, argument)
            return
        for given in inputs:
            try:
                with bugs_as_errors(given.name):
                    self.check(given)
            except ClixdrawError as error:
                self.fail(error, given.argument)

    def check(self, given: Input) -> None:
        from clixdraw.publishing.comparing import compare_editions
        from clixdraw.publishing.reports import board_json, board_lines, disputed_panels

        def read_under(edition: str) -> "Board":
            return given.load(**{**self.reading, "rules": edition}, everywhere=True)

        board = given.load(**self.reading)
        panel = board.panel_index(given.panel) if given.panel else None
        caution(board)
        compared = []
        if self.editions:
            compared = compare_editions(board, read_under)
            self.disputed[given.argument] = disputed_panels(board, compared, panel)
        if self.as_json:
            _print_json(board_json(board, given.argument, compared, panel))
        elif self.grid:
            from clixdraw.publishing.posts import grid_report

            paste(grid_report(board, panel))
        else:
            say("\n".join(board_lines(board, compared, panel)))
        board.require_expected()

    def fail(self, error: ClixdrawError, argument: str) -> None:
        from clixdraw.publishing.reports import faults_json

        self.exit_code = max(self.exit_code, report(error))
        has_its_line = isinstance(error, ExpectationError)
        if self.as_json and not has_its_line:
            _print_json(faults_json(error.faults, argument))


def _print_json(line: dict[str, Any]) -> None:
    click.echo(quiet_json(json.dumps(line)))
