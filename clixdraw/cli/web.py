"""`clixdraw web`."""

from pathlib import Path

import click

from clixdraw.cli import options
from clixdraw.cli.output import say, warn
from clixdraw.errors import Fault
from clixdraw.wording import printable

_NOT_COMPILED = (
    "the editor will work, but will take twice as long to start. To have it compiled ahead, "
    "install Node.js 20 or later and run this again"
)


@click.command("web")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--runtime",
    metavar="FOLDER",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Take Pyodide and the wheels from here, and download nothing.",
)
@options.force
def command(folder: Path, runtime: Path | None, force: bool) -> None:
    """Write the editor as plain files, for GitHub Pages or any file host.

    It needs no server of its own, and works offline after one visit.

    \b
    Example:
      clixdraw web site
    """
    from clixdraw.web.site.downloading import downloaded_runtime
    from clixdraw.web.site.runtime import read_runtime
    from clixdraw.web.site.site import make_site
    from clixdraw.web.site.writing import write_site

    runtime = runtime or downloaded_runtime(lambda news: say(news, err=True))
    site = make_site(read_runtime(runtime))
    write_site(site.files, folder, force=force)
    if not site.is_compiled:
        warn([Fault(_NOT_COMPILED)])
    megabytes = sum(map(len, site.files.values())) / 1e6
    say(printable(f"Wrote {folder} ({megabytes:.1f} MB). Put it on any web host."), err=True)
