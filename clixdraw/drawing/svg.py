"""A scene as an SVG file, with its title, its description and its stamp."""

from collections.abc import Mapping
from xml.etree import ElementTree

import svgwrite

from clixdraw.drawing.markup import elements
from clixdraw.drawing.scene import Scene


def write_svg(scene: Scene, size: tuple[int, int], stamp: Mapping[str, str] | None = None) -> str:
    """`size` is the picture's in pixels."""
    drawing = svgwrite.Drawing(size=size, debug=False)
    drawing.attribs.update(
        {
            "viewBox": f"0 0 {scene.width} {scene.height}",
            "role": "img",
            **{f"data-{key}": value for key, value in (stamp or {}).items()},
        }
    )
    drawing.set_desc(title=scene.title, desc=scene.description)
    root = drawing.get_xml()
    for unwanted in ("baseProfile", "xmlns:ev"):
        root.attrib.pop(unwanted, None)
    document = ElementTree.tostring(root, encoding="unicode").replace("'", "&#39;")
    # Art has twice the pixels that it is shown at, for sharp screens.
    drawn = elements(scene, art_scale=max(2, size[0] / scene.width))
    # Users' text has been escaped, so this can match only the document's own empty element.
    return document.replace("<defs />", drawn) + "\n"
