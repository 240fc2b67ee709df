"""`clixdraw edit`."""

from typing import TYPE_CHECKING

import click

from clixdraw.cli.output import say, warn
from clixdraw.errors import ClixdrawError, Fault

if TYPE_CHECKING:
    import socket

    from clixdraw.web.saving import BoardFile

_HOST = "127.0.0.1"
_USUAL_PORT = 8741
"""A browser keeps unsaved work by address, so the same port is tried each time."""


@click.command("edit")
@click.argument("board", required=False)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"0 takes any free one. [default: {_USUAL_PORT}, if it is free]",
)
@click.option("--no-browser", is_flag=True, help="Print the address, and do not open it.")
def command(board: str | None, port: int | None, no_browser: bool) -> None:
    """Build a board and ask about it by pointing, in your browser.

    BOARD is a file to change or to make, a picture that carries a board, a map file or a link.

    \b
    Example:
      clixdraw edit swing.clix.json
    """
    import secrets
    import threading
    import webbrowser

    from clixdraw.web import listening
    from clixdraw.web.server import Owner, application, largest_body
    from clixdraw.web.workers import Allowance

    file, fragment = _starting_point(board) if board else (None, "")
    owner = Owner(secrets.token_urlsafe(24), file)
    listener = _listen(port)
    address = f"{listening.address(listener)}?token={owner.token}{fragment}"
    say("The editor is at this address. Press Ctrl-C to stop it.", err=True)
    say(address)
    if not no_browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    listening.run(application(Allowance(seconds=60), owner), listener, largest_body(owner))


def _starting_point(board: str) -> tuple["BoardFile | None", str]:
    """The file to save to or, for a board that has none, the end of a link that carries it."""
    from clixdraw.cli.inputs import Input
    from clixdraw.parsing import links
    from clixdraw.web.opening import open_data
    from clixdraw.web.saving import BoardFile

    given = Input(board)
    if given.path and not given.path.exists() and not given.path.parent.is_dir():
        raise ClixdrawError(Fault("there is no such folder. Check its name", given.name))
    if given.path and not (given.path.exists() and given.data):
        return BoardFile(given.path.absolute()), ""
    opened = open_data(given.data, given.name)
    warn(Fault(warning, given.name) for warning in opened.warnings)
    if opened.is_imported or not given.path:
        return None, f"#{links.encode(opened.text)}"
    return BoardFile(given.path.absolute()), ""


def _listen(port: int | None) -> "socket.socket":
    from clixdraw.web.listening import listen

    if port is not None:
        return listen(_HOST, port)
    try:
        return listen(_HOST, _USUAL_PORT)
    except ClixdrawError:
        return listen(_HOST, 0)
