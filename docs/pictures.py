"""Finds the manual's pictures, and draws the README's. `make pictures` runs this.

Only the README's pictures are committed, since every redrawing stays in the history. For any other,
a page has a line that tells what it shows, and the site draws it in that place:

    > Picture: the board that is printed just above.
    > [Picture](../fixtures/NAME.clix.json "--style dark"): a fixture, with any options of `render`.
"""

import re
from pathlib import Path

import clixdraw
from clixdraw.files.writing import stamp_of
from clixdraw.picture.picture import artwork_of

ROOT = Path(__file__).parent.parent
FIXTURES, PICTURES = ROOT / "fixtures", ROOT / "docs" / "pictures"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

OF_PRINTED_BOARD = re.compile(
    r"^(?P<printed>```json\n(?P<board>[^`]*)^```\n\n)> Picture: .+$", re.MULTILINE
)
OF_FIXTURE = re.compile(
    r'^> \[Picture\]\((?P<path>[^ )]+)(?: "(?P<options>[^"]+)")?\): (?P<words>.+)$', re.MULTILINE
)
_COMMITTED = re.compile(r'^(?:!\[[^\]]*\]\(|<img src="docs/)pictures/([^)"]+)', re.MULTILINE)


def committed_on(*pages: Path) -> set[Path]:
    texts = (page.read_text("utf-8") for page in pages)
    return {PICTURES / name for text in texts for name in _COMMITTED.findall(text)}


def left_over() -> list[Path]:
    """The committed pictures that no page shows."""
    return sorted({path for path in PICTURES.rglob("*") if path.is_file()} - committed_on(*PAGES))


def drawn_for(path: Path) -> clixdraw.Picture:
    """From the fixture of the same name."""
    return clixdraw.render(FIXTURES / path.relative_to(PICTURES).with_suffix(".clix.json"))


def is_fresh(path: Path, picture: clixdraw.Picture) -> bool:
    """By the drawing alone, so that the repository grows only when a reader would see a change."""
    stamp = stamp_of(path)
    return stamp is not None and stamp.digest == artwork_of(picture).digest("png")


def main() -> None:
    for path in sorted(committed_on(ROOT / "README.md")):
        picture = drawn_for(path)
        if not is_fresh(path, picture):
            path.parent.mkdir(parents=True, exist_ok=True)
            picture.save(path, force=True)
            print(f"Drew {path.relative_to(ROOT)}")
    for path in left_over():
        path.unlink()
        print(f"Removed {path.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
