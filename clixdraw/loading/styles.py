"""A `style`: a built-in one's name, a file, or the same keys written in place."""

from pathlib import Path

from clixdraw import limits
from clixdraw.drawing.styles import DEFAULT_STYLE, STYLES, Style, built_in
from clixdraw.errors import BoardError
from clixdraw.files.reading import shown
from clixdraw.loading.editions import require_known_format
from clixdraw.loading.sources import Sources, mostly_has
from clixdraw.loading.style_keys import StyleKeys, extended
from clixdraw.parsing.document import Node, Report, read_bytes
from clixdraw.parsing.fields import read_word
from clixdraw.wording import quoted


def is_style_name(text: str) -> bool:
    return not any(mark in text for mark in "./\\")


def style_name(text: str) -> str:
    """Raises ValueError."""
    return read_word(text, "a built-in style", STYLES, {"colourblind": "colorblind"})


def read_style(node: Node, sources: Sources, chain: tuple[Path, ...] = ()) -> Style:
    """The default stands in for a style that is at fault."""
    if isinstance(node.value, str):
        if not is_style_name(node.value):
            return _from_file(node, sources, chain)
        try:
            return built_in(style_name(node.value))
        except ValueError as error:
            node.fault(str(error))
    elif node.given and node.is_object('{"extends": "dark"}, or a style\'s name'):
        require_known_format(node)
        base = read_style(node["extends"], sources, chain)
        if keys := StyleKeys.read(node):
            return extended(base, keys, node)
    return built_in(DEFAULT_STYLE)


def _from_file(node: Node, sources: Sources, chain: tuple[Path, ...]) -> Style:
    opened = sources.follow(node, chain, limits.BOARD_BYTES)
    if not opened:
        return built_in(DEFAULT_STYLE)
    path, data = opened
    # Read on the side first: a fault's message must not quote from a private file.
    try:
        value, hint = read_bytes(data, "", path.parent, Report()).value, "Name a style file"
    except BoardError as error:
        value, hint = None, f"It is not JSON: see its line {error.faults[0].line or 1}"
    if value != {} and not mostly_has(value, StyleKeys.key_names()):
        node.fault(f"{quoted(node.value)} is not a style. {hint}")
        return built_in(DEFAULT_STYLE)
    root = read_bytes(data, shown(path), path.parent, node.document.report)
    style = read_style(root, sources, (*chain, path))
    sources.inline(node, sources.whole(root))
    return style
