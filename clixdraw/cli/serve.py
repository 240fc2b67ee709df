"""`clixdraw serve`."""

import click

from clixdraw.cli.output import say


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    default=8740,
    help="0 takes any free one. [default: 8740]",
)
@click.option(
    "-j",
    "--jobs",
    type=click.IntRange(1, 64),
    metavar="N",
    default=2,
    help="How many boards to draw at once. [default: 2]",
)
@click.option(
    "--timeout",
    type=click.FloatRange(0.01, 600),
    metavar="SECONDS",
    default=20,
    help="The time that one board may take. [default: 20]",
)
def command(host: str, port: int, jobs: int, timeout: float) -> None:
    """Host the editor, and pictures by address, for a club or a forum.

    It keeps nothing, and boards may name no file.

    \b
    Example:
      clixdraw serve --port 8740 --jobs 2
    """
    from clixdraw.web import listening
    from clixdraw.web.server import application, largest_body
    from clixdraw.web.workers import Allowance

    listener = listening.listen(host, port)
    say(listening.address(listener))
    app = application(Allowance(workers=jobs, seconds=timeout))
    listening.run(app, listener, largest_body(None))
