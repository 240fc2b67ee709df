"""A drawn board, in any of the file formats."""

import math
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property
from hashlib import sha256
from typing import TYPE_CHECKING

from clixdraw import limits
from clixdraw.board import Board
from clixdraw.diagram import LAST_STEP
from clixdraw.drawing.layout import USUAL_WIDTH, lay_out
from clixdraw.drawing.markup import svg_to_rasterise
from clixdraw.drawing.scene import Group, Image, Scene
from clixdraw.drawing.text import Font, Typesetter
from clixdraw.drawing.viewport import Viewport
from clixdraw.errors import ClixdrawError, Fault
from clixdraw.files.stamp import Stamp, owner_hash
from clixdraw.picture.carried import shown_source, source_text, whole_source
from clixdraw.picture.effort import effort, effort_of_frame, effort_of_png, effort_of_svg
from clixdraw.picture.leaving_out import as_bare, as_quiz
from clixdraw.picture.page import page, sketches
from clixdraw.record import Record, replace
from clixdraw.wording import listed, printable

if TYPE_CHECKING:
    import PIL.Image

_START_MS, _STEP_MS, _LINE_MS, _PANEL_MS = 900, 450, 1600, 2800
_MOST_STEP_FRAMES = 24
_STACKED_WIDTH = 660
"""About how wide a page of full maps is, one below another."""
_USUAL_SCALES = {"svg": 1, "png": 2, "gif": 1.5}


class Options(Record, kw_only=True):
    width: int | None = None
    scale: float | None = None
    panel: int | None = None
    """The index of the one panel to draw."""
    transparent: bool = False
    bare: bool = False
    quiz: bool = False
    source: bool = True
    whole_source: bool = False
    """Whether it carries what it does not show too, as the file that a board is kept in must."""
    fonts: Sequence[Font] = ()


def as_shown(board: Board, options: Options) -> tuple[Board, tuple[Fault, ...]]:
    """The board less the words that the options leave out, and any warnings about that."""
    if options.bare:
        board = as_bare(board)
    return as_quiz(board, board.indexes(options.panel)) if options.quiz else (board, ())


class Artwork:
    """All that lies behind a `Picture`: its scene, its size, its stamp and its files' bytes."""

    def __init__(self, board: Board, options: Options) -> None:
        self._chosen = board.indexes(options.panel)
        self.board, self.options = board, options
        self.shown, self.left_out = as_shown(board, options)
        """The board less the words that this picture leaves out."""
        self._type = Typesetter(options.fonts)
        # A copy of what ruling has left, since a board may be drawn any number of times.
        self._allowance = limits.Budget(board.panels[0].budget.left)
        self._sketches = sketches(self.shown, quiz=options.quiz, allowance=self._allowance)
        for index in self._chosen:
            with self._allowance.spent_for(board.panels[index].locate):
                self._allowance.spend(effort(self._sketches[index].diagram))

    @cached_property
    def alt(self) -> str:
        """The position and the ruling in words."""
        return page(self.shown, self._sketches, self._chosen).alt

    @cached_property
    def svg(self) -> str:
        from clixdraw.drawing.svg import write_svg

        self._require_room_for(effort_of_svg(self.scene))
        return write_svg(self.scene, self.size("svg"), self.stamp("svg").entries())

    @cached_property
    def png(self) -> bytes:
        from clixdraw.drawing.png import write_png

        photo = any(isinstance(part, Image) for part, _, _ in self.scene.walk())
        self._require_room_for(effort_of_png(self.scene, self.size("png")))
        image = _pixels(self.scene, self.size("png"))
        return write_png(
            image,
            self.alt,
            self.stamp("png").entries(),
            photo=photo,
            transparent=not self.scene.paper,
        )

    @cached_property
    def gif(self) -> bytes:
        """The panels, and the steps of each move, one after another."""
        from clixdraw.drawing.png import write_gif

        return write_gif(self._frames(), self.stamp("gif").entries())

    @property
    def warnings(self) -> tuple[Fault, ...]:
        """What could not be drawn or embedded as asked."""
        messages = []
        _ = self.scene  # setting the text is what finds the missing characters
        if missing := sorted(self._type.missing):
            names = (
                f"{printable(c)} (U+{ord(c):04X} {unicodedata.name(c, 'unnamed')})" for c in missing
            )
            messages.append(
                f"no font has {listed(names, most=20)}, so a box stands in. Add a font with --font"
            )
        if self.options.source and self.source is None:
            messages.append(
                "with its files, the board is over 1 MiB, so the picture cannot carry it"
            )
        return *self.left_out, *(Fault(message, self.board.name) for message in messages)

    def encoded(self, format: str) -> bytes:
        if format == "svg":
            return self.svg.encode()
        return self.gif if format == "gif" else self.png

    @property
    def viewports(self) -> list[Viewport]:
        """Where each drawn panel's board lies, in the order of the panels."""
        return self.scene.viewports

    def digest(self, format: str) -> str:
        """Changes when the picture does, and not with the libraries that encode it."""
        scenes = self._slides if format == "gif" else [self.scene]
        parts = [*(scene.digest for scene in scenes), str(self.size(format))]
        return sha256(" ".join([*parts, str(self.options.source)]).encode()).hexdigest()[:32]

    @cached_property
    def scene(self) -> Scene:
        return self._lay_out(self._chosen, self.options.transparent)

    @cached_property
    def _slides(self) -> list[Scene]:
        """A scene for each panel, all of one size."""
        scenes = [self._lay_out([index], transparent=False) for index in self._chosen]
        width, height = max(s.width for s in scenes), max(s.height for s in scenes)
        return [replace(scene, width=width, height=height) for scene in scenes]

    def _lay_out(self, chosen: Sequence[int], transparent: bool) -> Scene:
        pixels = self.options.width
        # Up to the usual width a pixel is a pixel; past twice that, more panels fit in a row.
        width = USUAL_WIDTH if pixels is None else max(420, min(pixels, USUAL_WIDTH), pixels / 2)
        scale = pixels / _STACKED_WIDTH if pixels else self.options.scale or _USUAL_SCALES["png"]
        return lay_out(
            page(self.shown, self._sketches, chosen),
            self.board.style,
            self._type,
            width=width,
            tallest=0.9 * limits.PICTURE_SIDE / scale,
            bare=self.options.bare,
            transparent=transparent,
        )

    def size(self, format: str) -> tuple[int, int]:
        scene, options = self._slides[0] if format == "gif" else self.scene, self.options
        scale = options.width / scene.width if options.width else options.scale
        pixels = limits.PICTURE_PIXELS // (12 if format == "gif" else 1)
        if scale is None:
            longest, area = max(scene.width, scene.height), scene.width * scene.height
            most = 0.999 * min(limits.PICTURE_SIDE / longest, math.sqrt(pixels / area))
            scale = min(_USUAL_SCALES[format], most)
        width, height = max(1, round(scene.width * scale)), max(1, round(scene.height * scale))
        if max(width, height) > limits.PICTURE_SIDE or width * height > pixels:
            message = (
                f"the picture would be {width:,} by {height:,} pixels; the limit is "
                f"{limits.PICTURE_SIDE:,} a side and {pixels // 10**6} megapixels. "
                "Ask for a smaller one"
            )
            raise ClixdrawError(Fault(message, self.board.name))
        return width, height

    def _frames(self) -> Iterator[tuple["PIL.Image.Image", int]]:
        size = self.size("gif")
        # The encoder holds every frame, so long sequences show fewer steps of each move.
        room = 4 * limits.PICTURE_PIXELS // (size[0] * size[1] * len(self._slides)) - 1
        frames, work = [], 0
        for index, scene in zip(self._chosen, self._slides, strict=True):
            pauses = {**_pauses(scene, min(room, _MOST_STEP_FRAMES)), LAST_STEP: _PANEL_MS}
            frames += [(scene, step, milliseconds) for step, milliseconds in pauses.items()]
            work += len(pauses) * effort_of_frame(self._sketches[index].diagram, scene, size)
        self._require_room_for(work)
        for scene, step, milliseconds in frames:
            yield _pixels(scene, size, step), milliseconds

    def _require_room_for(self, work: int) -> None:
        """Refuses the board if what is left of its budget would not cover this work."""
        left = limits.Budget(self._allowance.left)
        with left.spent_for(lambda message: Fault(message, self.board.name)):
            left.spend(work)

    def stamp(self, format: str) -> Stamp:
        source = self.source if self.options.source else None
        return Stamp(self.digest(format), source, owner_hash(self.board.path))

    @cached_property
    def source(self) -> str | None:
        """The board as the picture carries it, unless that is too large."""
        if self.options.whole_source:
            return source_text(whole_source(self.board))
        return source_text(shown_source(self.shown, self._chosen))


def _pauses(scene: Scene, most: int) -> dict[int, int]:
    """The steps to show, at most so many, each with how long. A line of a list needs reading."""
    parts = [part for part, _, _ in scene.walk()]
    steps = sorted({part.step for part in parts} - {LAST_STEP})
    if len(steps) < 2 or most < 1:
        return {}
    lines = sorted(
        {p.step for p in parts if isinstance(p, Group) and p.name == "list"} - {LAST_STEP}
    )
    lines = _thinned(lines, most)
    pauses = dict.fromkeys(
        _thinned([s for s in steps if s not in lines], most - len(lines)), _STEP_MS
    )
    if 0 in pauses:
        pauses[0] = _START_MS
    pauses |= dict.fromkeys(lines, _LINE_MS)
    return dict(sorted(pauses.items()))


def _thinned(steps: list[int], most: int) -> list[int]:
    return steps[:: math.ceil(len(steps) / most)] if steps and most else []


def _pixels(scene: Scene, size: tuple[int, int], step: int = LAST_STEP) -> "PIL.Image.Image":
    from clixdraw.drawing.pixels import rasterise

    if scene.letters > limits.PICTURE_LETTERS:
        raise ClixdrawError(
            f"the picture would have {scene.letters:,} letters; the limit is "
            f"{limits.PICTURE_LETTERS:,}. Write less, or draw it as SVG"
        )
    return rasterise(svg_to_rasterise(replace(scene, paper=None), size, step), scene.paper)
