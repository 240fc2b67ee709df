"""`clixdraw extract`."""

import click

from clixdraw.cli import options
from clixdraw.cli.inputs import Input
from clixdraw.cli.output import deliver
from clixdraw.errors import BoardError, Fault


@click.command("extract")
@click.argument("picture")
@options.text_output
def command(picture: str, output: str | None, force: bool) -> None:
    """Print the board that a picture or a link carries.

    \b
    Example:
      clixdraw extract question.png -o reply.clix.json
    """
    from clixdraw.files.stamp import is_picture
    from clixdraw.loading.migration import migrated
    from clixdraw.loading.sources import as_stored, read_root
    from clixdraw.parsing.board_text import board_text
    from clixdraw.parsing.document import Report

    given, report = Input(picture), Report()
    if not (given.is_link or is_picture(given.data)):
        raise BoardError(Fault("this is not a picture. Name a PNG, SVG or GIF file", given.name))
    board = as_stored(read_root(given.data, given.name, given.folder, report))
    report.raise_faults()
    deliver(board_text(migrated(board)), output, inputs=given.files, force=force)
