"""How each kind of forum writes what a post is made of."""

import textwrap
from collections.abc import Callable

from clixdraw.publishing import escaping
from clixdraw.publishing.escaping import json_without
from clixdraw.record import Record


class Markup(Record, kw_only=True):
    escape: Callable[[str], str]
    bold: str = "**{}**"
    small: str = "*{}*"
    link: str = "[{words}]({address})"
    image: Callable[[str, str], str]
    """From alt text and an address."""
    code: Callable[[str], str]
    line_break: str = "\n\n"


MARKUPS = {
    "bbcode": Markup(
        escape=escaping.bbcode,
        bold="[b]{}[/b]",
        small="[i]{}[/i]",
        link="[url={address}]{words}[/url]",
        image=lambda alt, address: f"[img]{address}[/img]",
        code=lambda source: f"[code]{json_without(source, '[')}[/code]",
        line_break="\n",
    ),
    "markdown": Markup(
        escape=escaping.markdown,
        image=escaping.markdown_image,
        code=lambda source: escaping.markdown_fence(json_without(source, ""), "json"),
    ),
    # Reddit has no image tag, and its old site has no fences.
    "reddit": Markup(
        escape=escaping.reddit,
        image=lambda alt, address: f"[See the picture]({address})",
        code=lambda source: textwrap.indent(json_without(source, ""), "    "),
    ),
    # Discord shows the picture at a bare address. It has no fence of more than three backticks,
    # and notifies people even from code.
    "discord": Markup(
        escape=escaping.markdown,
        small="-# {}",
        link="[{words}](<{address}>)",
        image=lambda alt, address: address,
        code=lambda source: escaping.markdown_fence(json_without(source, "`@"), "json"),
        line_break="\n",
    ),
}


FORUMS = (*MARKUPS, "text")
