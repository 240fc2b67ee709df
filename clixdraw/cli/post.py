"""`clixdraw post`."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from clixdraw.cli import options
from clixdraw.cli.inputs import Input
from clixdraw.cli.output import caution, left_stale, paste, report, say, warn, wrote
from clixdraw.errors import ExpectationError
from clixdraw.files.writing import write_whole
from clixdraw.publishing.escaping import url
from clixdraw.publishing.markups import FORUMS
from clixdraw.record import replace
from clixdraw.wording import listed, printable

if TYPE_CHECKING:
    from clixdraw.picture.artwork import Artwork
    from clixdraw.publishing.posts import Post

_SERVER = re.compile(r"https?://[\w.~%:-]+(/[\w.~%/-]*)?", re.ASCII | re.IGNORECASE)


def _server(ctx: click.Context, param: click.Parameter, address: str | None) -> str | None:
    if address is not None and not _SERVER.fullmatch(address):
        raise click.BadParameter("Give its plain address, as in https://boards.example.org")
    return address


@click.command("post")
@click.argument("name", metavar="BOARD")
@click.option(
    "--for",
    "forum",
    required=True,
    type=click.Choice(FORUMS, case_sensitive=False),
    help="What the forum takes. text needs no picture.",
)
@click.option("-o", "--output", metavar="FILE", help="The PNG. [default: x-post.png, beside x]")
@click.option(
    "--server",
    metavar="URL",
    callback=_server,
    help="Link to this clixdraw server's picture and editor, and write no PNG.",
)
@click.option(
    "--editor",
    metavar="URL",
    callback=_server,
    help="Link to the editor at this address, such as a site made by `web`.",
)
@click.option(
    "--max-size",
    metavar="KIB",
    type=click.IntRange(1),
    default=256,
    help="Keep the PNG under this many KiB. [default: 256]",
)
@click.option(
    "--source/--no-source",
    default=None,
    help="Put the board in the text too, or keep it out of the PNG as well.",
)
@options.panel
@options.style
@options.quiz
@options.fonts
@options.reading
@options.force
def command(
    name: str,
    forum: str,
    output: str | None,
    server: str | None,
    editor: str | None,
    max_size: int,
    source: bool | None,
    rules: str | None,
    root: str | None,
    no_limit: bool,
    force: bool,
    **drawing: Any,
) -> None:
    """Write a small PNG, and print a forum post to paste.

    Nothing is uploaded.

    \b
    Example:
      clixdraw post swing.clix.json --for bbcode --source
    """
    from clixdraw.api import render
    from clixdraw.picture.picture import artwork_of
    from clixdraw.picture.replacing import require_replaceable
    from clixdraw.publishing.posts import Addresses, post_of

    given = Input(name)
    drawing |= {"panel": given.chosen_panel(drawing["panel"]), "source": source is not False}
    if server:
        others = {"-o": output, "--font": drawing["fonts"], "--editor": editor}
        why = "With --server, the link holds the whole board and the server draws it"
        _refuse(why, _for_part_of_a_board(drawing) | others)
    if editor:
        _refuse("With --editor, the link holds the whole board", _for_part_of_a_board(drawing))
    target = None if server else _target(given, output, forum)
    board = given.load(rules=rules, root=root, no_limit=no_limit)
    caution(board)
    try:
        artwork = artwork_of(render(board, **drawing))
    except ExpectationError as error:
        report(error)
        if target and target.exists():
            left_stale([target])
        raise click.exceptions.Exit(error.exit_code) from None
    post = post_of(artwork, Addresses.of(server, editor), source=bool(source))
    if target:
        require_replaceable(target, artwork, force=force)
        post = _attach(post, artwork, forum, target, max_size * 1024, drawing)
    elif drawing["quiz"]:
        warn(artwork.left_out)
    text, losses = post.text_for(forum, board)
    warn(losses)
    paste(text)


def _attach(
    post: "Post", artwork: "Artwork", forum: str, target: Path, most: int, drawing: dict[str, Any]
) -> "Post":
    """Writes the picture, and returns the post that goes with it."""
    from clixdraw.publishing.post_picture import attachment

    png = attachment(artwork.board, most, drawing)
    write_whole(target, png.data)
    wrote(target)
    warn(png.warnings)
    if forum == "discord" or post.is_attached:
        say("Attach it, and paste this:", err=True)
        return post
    say(f"Upload it, and paste this with its address for {printable(target.name)}:", err=True)
    return replace(post, picture=url(Path(target.name)))


def _for_part_of_a_board(drawing: dict[str, Any]) -> dict[str, Any]:
    return {
        "a single panel": drawing["panel"],
        "--quiz": drawing["quiz"],
        "--no-source": not drawing["source"],
    }


def _refuse(why: str, options: dict[str, Any]) -> None:
    if given := [option for option, value in options.items() if value]:
        raise click.UsageError(f"{why}, so it does not go with {listed(given, 'or')}.")


def _target(given: Input, output: str | None, forum: str) -> Path | None:
    """Where the picture goes, if there is one."""
    if forum == "text":
        if output is not None:
            raise click.UsageError("--for text writes no picture, so it takes no -o.")
        return None
    if output is None:
        return given.folder / f"{given.stem}-post.png"
    if not output.lower().endswith(".png"):
        raise click.UsageError("A post's picture is a PNG. Give -o a name that ends in .png.")
    return Path(output)
