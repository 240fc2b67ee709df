"""An exhibit's elements as Sphinx's nodes, so that search and every builder have its words."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from docutils import nodes
from sphinx import addnodes

from clixdraw.publishing.exhibits.elements import as_html

_TEXT_NODES = {"p": nodes.paragraph, "strong": nodes.strong, "small": nodes.emphasis}


def as_nodes(element: Element) -> Iterator[nodes.Node]:
    classes = element.get("class", "").split()
    if element.tag == "img":
        given = element.attrib
        classes.append("no-scaled-link")
        width = f"{given['width']}px"
        yield nodes.image(uri=given["src"], alt=given["alt"], width=width, classes=classes)
    elif element.tag in _TEXT_NODES:
        yield _TEXT_NODES[element.tag]("", element.text or "", *_children(element), classes=classes)
    elif element.tag == "ol":
        items = (nodes.list_item("", nodes.paragraph("", item.text or "")) for item in element)
        yield nodes.enumerated_list("", *items, enumtype="arabic", prefix="", suffix=".")
    elif element.tag == "details":  # on paper, the answer is at the end
        yield addnodes.only("", *_in_html_tags(element), expr="html")
    else:
        yield from _in_html_tags(element)


def _children(element: Element) -> Iterator[nodes.Node]:
    for child in element:
        yield from as_nodes(child)
        if child.tail:
            yield nodes.Text(child.tail)


def _in_html_tags(element: Element) -> Iterator[nodes.Node]:
    """Other builders pass over the tags, and keep what is inside them."""
    shell, closing = Element(element.tag, element.attrib), f"</{element.tag}>"
    shell.text = element.text
    yield nodes.raw("", as_html(shell).removesuffix(closing), format="html")
    yield from _children(element)
    yield nodes.raw("", closing, format="html")
