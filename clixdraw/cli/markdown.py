"""`clixdraw markdown`."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from clixdraw.cli import options
from clixdraw.cli.output import left_stale, report, warn, wrote
from clixdraw.errors import ClixdrawError, Fault
from clixdraw.files.writing import FORMATS
from clixdraw.wording import printable

if TYPE_CHECKING:
    from clixdraw.publishing.articles.article import Article


@click.command("markdown")
@click.argument("article", metavar="IN.md", type=click.Path(path_type=Path))
@click.option(
    "-o",
    "--output",
    required=True,
    metavar="OUT",
    type=click.Path(dir_okay=False, path_type=Path),
    help="OUT.html, or OUT.md with its pictures in OUT-pictures.",
)
@click.option(
    "--format",
    type=click.Choice(FORMATS, case_sensitive=False),
    default="png",
    help="Of the pictures. [default: png]",
)
@click.option("--dark", is_flag=True, help="Add a second picture for dark screens.")
@click.option("--text", is_flag=True, help="Give rulings as text, as a web page always does.")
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
    text: bool,
    rules: str | None,
    root: str | None,
    no_limit: bool,
    force: bool,
    **drawing: Any,
) -> None:
    """Make an article, with its boards drawn.

    A fence holds a board, or the name of a board's file. OUT.html is one finished web page.
    OUT.md is a copy of the article, with everything but the fences as it was.

    \b
    Example:
      clixdraw markdown draft.md -o article.html
    """
    if "-" in (str(article), str(output)):
        raise click.UsageError("An article's files and pictures lie beside it. Name a file, not -.")
    convert = _converter(output)

    from clixdraw.api import read_input
    from clixdraw.publishing.articles.article import Article

    made = Article(
        source=article,
        output=output,
        format=format,
        dark=dark,
        as_text=text,
        root=root,
        reading={"rules": rules, "no_limit": no_limit},
        drawing=drawing,
    )
    data = convert(made, read_input(article))
    warn(dict.fromkeys(made.warnings))
    if made.errors:
        codes = [report(error) for error in made.errors]
        if output.exists() and not output.samefile(article):
            left_stale([output])
        sys.exit(max(codes))
    if not made.fences:
        warn([Fault("there is no ```clixdraw fence in this article", printable(str(article)))])
    for path in made.write(data, force=force):
        wrote(path)


def _converter(output: Path) -> Callable[["Article", bytes], bytes]:
    ending = output.suffix.lower()
    if ending in (".html", ".htm"):
        from clixdraw.publishing.articles.web_page import convert
    elif ending in (".md", ".markdown"):
        from clixdraw.publishing.articles.markdown import convert
    else:
        message = "an article's name must end in .html, for a web page, or in .md, for Markdown"
        if ending == ".pdf":
            message += ". For a PDF, print the web page from your browser"
        raise ClixdrawError(Fault(message, printable(str(output))))
    return convert
