"""`clixdraw markdown`."""

import sys
from pathlib import Path
from typing import Any

import click

from clixdraw.cli import options
from clixdraw.cli.output import left_stale, report, warn, wrote
from clixdraw.errors import Fault
from clixdraw.files.writing import FORMATS
from clixdraw.wording import printable


@click.command("markdown")
@click.argument("article", metavar="IN.md", type=click.Path(path_type=Path))
@click.option(
    "-o",
    "--output",
    required=True,
    metavar="OUT.md",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The new article. Its pictures go beside it, in OUT-pictures.",
)
@click.option(
    "--format",
    type=click.Choice(FORMATS, case_sensitive=False),
    default="png",
    help="Of the pictures. [default: png]",
)
@click.option("--dark", is_flag=True, help="Add a second picture for GitHub's dark theme.")
@options.drawing
@options.reading
@click.option(
    "--force", is_flag=True, help="Replace files that were edited, or not made from IN.md."
)
def command(
    article: Path,
    output: Path,
    format: str,
    dark: bool,
    rules: str | None,
    root: str | None,
    no_limit: bool,
    force: bool,
    **drawing: Any,
) -> None:
    """Turn an article's clixdraw fences into pictures.

    A fence holds a board, or the name of a board's file. Everything else is copied as it is.

    \b
    Example:
      clixdraw markdown draft.md -o article.md --dark
    """
    from clixdraw.api import read_input
    from clixdraw.publishing.markdown import convert

    if "-" in (str(article), str(output)):
        raise click.UsageError("An article's files and pictures lie beside it. Name a file, not -.")
    data = read_input(article)
    reading = {"rules": rules, "no_limit": no_limit}
    made = convert(
        article, data, output, format=format, dark=dark, root=root, reading=reading, drawing=drawing
    )
    warn(dict.fromkeys(made.warnings))
    if made.errors:
        codes = [report(error) for error in made.errors]
        if output.exists() and not output.samefile(article):
            left_stale([output])
        sys.exit(max(codes))
    if not made.pictures:
        warn([Fault("there is no ```clixdraw fence in this article", printable(str(article)))])
    for path in made.write(force=force):
        wrote(path)
