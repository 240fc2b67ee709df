"""What `render` returns: the public face of a drawn board."""

import os
from base64 import b64encode
from pathlib import Path
from typing import Any

from clixdraw.errors import Fault
from clixdraw.files.writing import format_of, write_whole
from clixdraw.picture.artwork import Artwork
from clixdraw.picture.replacing import require_replaceable


class Picture:
    """A drawn board. Each format is made when it is first asked for."""

    def __init__(self, artwork: Artwork) -> None:
        self._artwork = artwork

    @property
    def svg(self) -> str:
        return self._artwork.svg

    @property
    def png(self) -> bytes:
        return self._artwork.png

    @property
    def gif(self) -> bytes:
        """The panels, and the steps of each move, one after another."""
        return self._artwork.gif

    @property
    def alt(self) -> str:
        """The position and the ruling in words."""
        return self._artwork.alt

    @property
    def warnings(self) -> tuple[Fault, ...]:
        """What could not be drawn or embedded as asked."""
        return self._artwork.warnings

    def save(self, path: str | os.PathLike[str], *, force: bool = False) -> None:
        """Write the file whole, in the format of its extension.

        Without `force`, only an earlier picture of the same board is replaced.
        """
        path = Path(path)
        format = format_of(path)
        require_replaceable(path, self._artwork, force=force)
        write_whole(path, self._artwork.encoded(format))

    def _repr_png_(self) -> tuple[bytes, dict[str, Any]]:
        return self.png, {"width": self._artwork.scene.width, "alt": self.alt}

    def _repr_html_(self) -> str:
        """A notebook's HTML export drops the alt text of a PNG, but keeps this."""
        import html

        return (
            f'<img src="data:image/png;base64,{b64encode(self.png).decode()}" '
            f'alt="{html.escape(self.alt)}" width="{self._artwork.scene.width}" '
            'style="max-width: 100%; height: auto">'
        )

    def __repr__(self) -> str:
        return f"<Picture of {self._artwork.board.name}>"


def artwork_of(picture: Picture) -> Artwork:
    """All that lies behind a picture, for the rest of clixdraw. It is not a public name."""
    return picture._artwork  # noqa: SLF001
