"""The options that several commands share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])


def _together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def apply(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return apply


reading = _together(
    click.option("--rules", metavar="EDITION", help="Use this edition in place of the board's."),
    click.option(
        "--root",
        type=click.Path(exists=True, file_okay=False),
        help="The folder that a board's maps, styles and images must be in.",
    ),
    click.option("--no-limit", is_flag=True, help="Search for as long as the board needs."),
)
"""Passed on to `load` under the same names."""

style = click.option("--style", metavar="NAME|FILE", help="Use this style in place of the board's.")
quiz = click.option("--quiz", is_flag=True, help="The position and the question, with no answer.")
fonts = click.option("--font", "fonts", multiple=True, metavar="FILE", help="Add a fallback font.")
panel = click.option("--panel", metavar="N", help="Draw one panel, by number or letter.")
drawing = _together(
    style,
    click.option("--width", type=int, metavar="PIXELS", help="The width to lay it out for."),
    click.option(
        "--scale", type=float, help="Times as many pixels. [default: PNG 2, SVG or --width 1]"
    ),
    click.option("--transparent", is_flag=True, help="Leave the page unpainted."),
    click.option("--bare", is_flag=True, help="No titles, captions or legend."),
    quiz,
    click.option(
        "--editions", is_flag=True, help="A panel for each edition that rules differently."
    ),
    fonts,
    click.option(
        "--no-source", "source", flag_value=False, default=True, help="Do not embed the board."
    ),
)
"""Passed on to `render` under the same names."""

force = click.option(
    "--force", is_flag=True, help="Replace a file that is not this board's picture."
)
text_output = _together(
    click.option("-o", "--output", metavar="FILE", help="Write here. [default: standard output]"),
    click.option("--force", is_flag=True, help="Replace the file if it exists."),
)
