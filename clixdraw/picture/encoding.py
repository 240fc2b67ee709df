"""A scene as a file. Pillow and libvips are imported only when pixels are wanted."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from clixdraw import limits
from clixdraw.diagram import LAST_STEP
from clixdraw.drawing.scene import Image, Scene
from clixdraw.drawing.svg import svg_to_rasterise, write_svg
from clixdraw.errors import ClixdrawError
from clixdraw.files.stamp import Stamp
from clixdraw.picture.animation import Frame

if TYPE_CHECKING:
    import PIL.Image


def as_svg(scene: Scene, size: tuple[int, int], stamp: Stamp) -> str:
    return write_svg(scene, size, stamp.entries())


def as_png(scene: Scene, size: tuple[int, int], stamp: Stamp, alt: str) -> bytes:
    from clixdraw.drawing.png import write_png

    photo = any(isinstance(part, Image) for part, _, _ in scene.walk())
    image = _pixels(scene, size)
    return write_png(image, alt, stamp.entries(), photo=photo, transparent=not scene.paper)


def as_gif(frames: Iterable[Frame], size: tuple[int, int], stamp: Stamp) -> bytes:
    from clixdraw.drawing.png import write_gif

    drawn = ((_pixels(frame.scene, size, frame.step), frame.milliseconds) for frame in frames)
    return write_gif(drawn, stamp.entries())


def _pixels(scene: Scene, size: tuple[int, int], step: int = LAST_STEP) -> "PIL.Image.Image":
    from clixdraw.drawing.png import rasterise

    if scene.letters > limits.PICTURE_LETTERS:
        raise ClixdrawError(
            f"the picture would have {scene.letters:,} letters; the limit is "
            f"{limits.PICTURE_LETTERS:,}. Write less, or draw it as SVG"
        )
    return rasterise(svg_to_rasterise(scene, size, step), transparent=not scene.paper)
