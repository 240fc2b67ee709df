"""`clixdraw import`."""

import click

from clixdraw.cli import options
from clixdraw.cli.inputs import Input
from clixdraw.cli.output import deliver, warn


@click.command("import")
@click.argument("file")
@options.text_output
def command(file: str, output: str | None, force: bool) -> None:
    """Print a map, a typed grid or real dials as a board to edit.

    For HeroClix, it reads HCMaps files, the grid in a forum post, dials copied from HCRealms, and
    an OCTGN set.xml. For Heroscape, it reads VirtualScape and Hexoscape files.

    A figure that comes from a dial is not drawn until you give it an "at".

    \b
    Example:
      clixdraw import rooftops.json -o rooftops.clix.json
    """
    from clixdraw.loading.importing import import_board
    from clixdraw.parsing.board_text import board_text

    given = Input(file)
    # Another program's link holds a map in a form of its own.
    imported = import_board(file.encode() if given.is_link else given.data, given.name)
    warn(imported.warnings)
    deliver(board_text(imported.board), output, inputs=given.files, force=force)
