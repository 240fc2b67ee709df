"""An exhibit's elements as Markdown."""

import html
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from clixdraw.publishing.escaping import markdown, markdown_image
from clixdraw.publishing.exhibits.elements import dark_address
from clixdraw.wording import joined

_EMPHASIS = {"strong": "**", "small": "*"}


def as_markdown(element: Element) -> str:
    return "\n\n".join(_blocks(element))


def _blocks(element: Element) -> Iterator[str]:
    match element.tag:
        case "p":
            yield joined(" ", markdown(element.text or ""), *map(_inline, element))
        case "ol":
            yield "\n".join(f"{n}. {markdown(li.text or '')}" for n, li in enumerate(element, 1))
        case "summary":
            yield f"<details><summary>{element.text}</summary>"
        case _:
            yield from (block for child in element for block in _blocks(child))
    if element.tag == "details":
        yield "</details>"


def _inline(element: Element) -> str:
    if element.tag == "img":
        return _picture(element)
    mark = _EMPHASIS[element.tag]
    return joined(" ", f"{mark}{markdown(element.text or '')}{mark}", markdown(element.tail or ""))


def _picture(element: Element) -> str:
    given, dark = element.attrib, dark_address(element)
    if not dark:
        return markdown_image(given["alt"], given["src"])
    return (
        f'<picture><source media="(prefers-color-scheme: dark)" srcset="{dark}">'
        f'<img src="{given["src"]}" alt="{html.escape(given["alt"])}" '
        f'width="{given["width"]}"></picture>'
    )
