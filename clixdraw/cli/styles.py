"""`clixdraw styles`."""

import click

from clixdraw.cli.output import say


@click.command("styles")
def command() -> None:
    """List the built-in styles.

    \b
    Example:
      clixdraw styles
    """
    from clixdraw.drawing.styles import DEFAULT_STYLE, STYLES, built_in

    for name in STYLES:
        default = " (default)" if name == DEFAULT_STYLE else ""
        say(f"{name:<12}{built_in(name).description}{default}")
