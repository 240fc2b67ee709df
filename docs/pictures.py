"""Draws the pictures that the manual shows. `make pictures` runs this.

A picture under `pictures/examples/` is drawn from the board that its page prints just above it.
Any other is drawn from the fixture of the same name.
"""

import json
import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import clixdraw
from clixdraw.files.writing import format_of, stamp_of
from clixdraw.picture.picture import artwork_of

ROOT = Path(__file__).parent.parent
FIXTURES, PICTURES = ROOT / "fixtures", ROOT / "docs" / "pictures"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

# A picture on a page, with the board that is printed just above it, if there is one.
PICTURE = re.compile(
    r"(?P<printed>^```json\n(?P<board>[^`]*)^```\n\n)?"
    r"^!\[[^\]]*\]\((?:docs/)?pictures/(?P<name>[^)]+)\)$",
    re.MULTILINE,
)

# The gallery shows these fixtures again, with options.
VARIANTS: dict[str, tuple[str, dict[str, Any]]] = {
    "gallery/dark.png": ("gallery/terrain", {"style": "dark"}),
    "gallery/print.png": ("gallery/terrain", {"style": "print"}),
    "gallery/colorblind.png": ("gallery/terrain", {"style": "colorblind"}),
    "gallery/sequence.gif": ("gallery/sequence", {}),
    "gallery/quiz.png": ("heroclix/swing", {"quiz": True}),
    "gallery/bare.png": ("heroclix/swing", {"bare": True, "panel": 2}),
    "gallery/full-map-600.png": ("gallery/full-map", {"width": 600}),
}


@dataclass(frozen=True)
class Shown:
    """One picture in the manual, and what it is drawn from."""

    name: str
    board: Path | dict[str, Any]
    options: dict[str, Any] = field(default_factory=dict)

    @property
    def path(self) -> Path:
        return PICTURES / self.name

    def draw(self) -> clixdraw.Picture:
        return clixdraw.render(self.board, **self.options)


def shown_by(picture: re.Match[str]) -> Shown:
    name = picture["name"]
    if name.startswith("examples/"):
        if not picture["board"]:
            raise ValueError(f"{name} needs its board just above it, in a json fence")
        return Shown(name, json.loads(picture["board"]))
    fixture, options = VARIANTS.get(name, (name.removesuffix(".png"), {}))
    return Shown(name, FIXTURES / f"{fixture}.clix.json", options)


def shown_on(pages: Iterable[Path]) -> list[Shown]:
    """Each picture once, however many pages show it."""
    found = (match for page in pages for match in PICTURE.finditer(page.read_text("utf-8")))
    return list({shown.name: shown for shown in map(shown_by, found)}.values())


def left_over() -> list[Path]:
    """The pictures that no page shows."""
    drawn = {*PICTURES.rglob("*.png"), *PICTURES.rglob("*.gif")}
    return sorted(drawn - {shown.path for shown in shown_on(PAGES)})


def is_fresh(path: Path, picture: clixdraw.Picture) -> bool:
    """By the drawing alone, so that the repository grows only when a reader would see a change."""
    stamp = stamp_of(path)
    return stamp is not None and stamp.digest == artwork_of(picture).digest(format_of(path))


def main(pages: list[Path]) -> None:
    """With no pages named, this draws the whole manual, and removes what it no longer shows."""
    for shown in shown_on(pages or PAGES):
        picture = shown.draw()
        if not is_fresh(shown.path, picture):
            shown.path.parent.mkdir(parents=True, exist_ok=True)
            picture.save(shown.path, force=True)
            print(f"Drew {shown.path.relative_to(ROOT)}")
    if not pages:
        for path in left_over():
            path.unlink()
            print(f"Removed {path.relative_to(ROOT)}")


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])
