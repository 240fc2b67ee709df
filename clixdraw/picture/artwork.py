"""A drawn board, in any of the file formats."""

import math
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property
from hashlib import sha256

from clixdraw import limits
from clixdraw.board import Board, Panel
from clixdraw.diagram import ListItem, Page
from clixdraw.drawing.layout import USUAL_WIDTH, lay_out
from clixdraw.drawing.scene import Scene
from clixdraw.drawing.styles import Style, built_in
from clixdraw.drawing.text import Font, Typesetter
from clixdraw.drawing.viewport import Viewport
from clixdraw.errors import ONE_PANEL, ClixdrawError, Fault
from clixdraw.files.stamp import Stamp, owner_hash
from clixdraw.picture.animation import MOST_STEPS, Animation
from clixdraw.picture.carried import shown_source, source_text, whole_source
from clixdraw.picture.effort import effort, effort_of_png, effort_of_svg
from clixdraw.picture.encoding import as_gif, as_png, as_svg
from clixdraw.picture.leaving_out import as_bare, as_quiz
from clixdraw.picture.line_up import lined_up
from clixdraw.picture.page import page, sketches
from clixdraw.picture.sketch import Sketch
from clixdraw.record import Record, replace
from clixdraw.wording import listed, printable


class _Plan(Record):
    scale: float
    most_steps: int = MOST_STEPS
    """Of each panel, in a GIF."""


_DEFAULT_PLANS = {
    "svg": [_Plan(1)],
    "png": [_Plan(2), _Plan(1.5), _Plan(1), _Plan(0.7)],
    "gif": [_Plan(1.5), _Plan(1), _Plan(1, 8), _Plan(1, 3), _Plan(1, 0), _Plan(0.7, 0)],
}
"""With no size given, the first of these that the budget covers is drawn."""
_TO_DRAW_LESS = {
    "svg": f"Write less, or draw {ONE_PANEL}",
    "png": f"Draw it smaller with --width, {ONE_PANEL}, or as an SVG",
    "gif": f"Draw it smaller with --width, {ONE_PANEL}, or as a PNG",
}


class Options(Record, kw_only=True):
    width: int | None = None
    """The width that it is laid out for. Its file is `scale` times as wide."""
    scale: float | None = None
    panel: int | None = None
    """The index of the one panel to draw."""
    transparent: bool = False
    bare: bool = False
    quiz: bool = False
    editions: bool = False
    wordless: bool = False
    """Whether a page gives its titles and its ruling, as text."""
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

    def __init__(self, board: Board, options: Options, drawn: Sequence[Sketch] = ()) -> None:
        """`drawn` is shown in place of the board's own panels."""
        self._chosen = range(len(drawn)) if drawn else board.indexes(options.panel)
        self.board, self.options, self._drawn = board, options, drawn
        self.shown, self.left_out = as_shown(board, options)
        """The board less the words that this picture leaves out."""
        self._type = Typesetter(options.fonts)
        # A copy of what ruling has left, since a board may be drawn any number of times.
        self._allowance = limits.Budget(board.panels[0].budget.left)
        self._sketches = drawn or [
            lined_up(board, one)
            for one in sketches(self.shown, quiz=options.quiz, allowance=self._allowance)
        ]
        for index in self._chosen:
            with self._allowance.spent_for(self._sketches[index].panel.locate):
                advice = f'Draw {ONE_PANEL}, or crop the map with "view"'
                self._allowance.spend(effort(self._sketches[index].diagram), advice)

    @cached_property
    def page(self) -> Page:
        """All that it shows, before that is laid out."""
        return self._page(self._chosen)

    def _page(self, chosen: Sequence[int]) -> Page:
        if not self.options.wordless:
            return page(self.shown, self._sketches, chosen)
        untitled = replace(self.shown, title="", caption="")
        return replace(page(untitled, self._sketches, chosen), subtitle="")

    @property
    def alt(self) -> str:
        """The position and the ruling in words."""
        return self.page.alt

    def wordless_panels(self) -> Iterator[tuple[Panel, "Artwork"]]:
        """Each panel that it shows, with a picture of just its board and its legend."""
        for index in self._chosen:
            one = self._sketches[index]
            carried = self.options.panel if self.options.editions else index
            options = replace(self.options, panel=carried, wordless=True)
            yield one.panel, Artwork(self.board, options, [_wordless(one, self.page.teams)])

    def dark(self) -> "Artwork":
        """The same picture in the dark style."""
        source = {**self.board.source, "style": "dark"}
        board = replace(self.board, style=built_in("dark"), source=source)
        return Artwork(board, self.options, self._drawn)

    @cached_property
    def svg(self) -> str:
        self._require_room_for("svg")
        return as_svg(self.scene, self.size("svg"), self.stamp("svg"))

    @cached_property
    def png(self) -> bytes:
        self._require_room_for("png")
        return as_png(self.scene, self.size("png"), self.stamp("png"), self.alt)

    @cached_property
    def gif(self) -> bytes:
        """The panels, and the steps of each move, one after another."""
        self._require_room_for("gif")
        size = self.size("gif")
        frames = self._animation.frames(size, self._plan("gif").most_steps)
        return as_gif(frames, size, self.stamp("gif"))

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
        scenes = self._animation.slides if format == "gif" else [self.scene]
        parts = [*(scene.digest for scene in scenes), str(self.size(format))]
        return sha256(" ".join([*parts, str(self.options.source)]).encode()).hexdigest()[:32]

    @cached_property
    def scene(self) -> Scene:
        return self._lay_out(self._chosen, self.options.transparent)

    @cached_property
    def _animation(self) -> Animation:
        scenes = [self._lay_out([index], transparent=False) for index in self._chosen]
        return Animation(scenes, [self._sketches[index].diagram for index in self._chosen])

    def _lay_out(self, chosen: Sequence[int], transparent: bool) -> Scene:
        return lay_out(
            self.page if chosen == self._chosen else self._page(chosen),
            _without_margin(self.board.style) if self.options.wordless else self.board.style,
            self._type,
            width=self.options.width or USUAL_WIDTH,
            tallest=0.9 * limits.PICTURE_SIDE / (self.options.scale or 1),
            bare=self.options.bare,
            transparent=transparent,
        )

    def size(self, format: str) -> tuple[int, int]:
        width, height = self._size(format, self._plan(format))
        pixels = _most_pixels(format)
        if max(width, height) > limits.PICTURE_SIDE or width * height > pixels:
            message = (
                f"the picture would be {width:,} by {height:,} pixels; the limit is "
                f"{limits.PICTURE_SIDE:,} a side and {pixels // 10**6} megapixels. "
                "Ask for a smaller one"
            )
            raise ClixdrawError(Fault(message, self.board.name))
        return width, height

    def _plan(self, format: str) -> _Plan:
        scene, options = self._scene_of(format), self.options
        if options.width:
            return _Plan(options.width * (options.scale or 1) / scene.width)
        if options.scale:
            return _Plan(options.scale)
        longest, area = max(scene.width, scene.height), scene.width * scene.height
        most = 0.999 * min(limits.PICTURE_SIDE / longest, math.sqrt(_most_pixels(format) / area))
        plans = [replace(plan, scale=min(plan.scale, most)) for plan in _DEFAULT_PLANS[format]]
        affordable = (plan for plan in plans if self._work(format, plan) <= self._allowance.left)
        return next(affordable, plans[-1])

    def _scene_of(self, format: str) -> Scene:
        return self._animation.slides[0] if format == "gif" else self.scene

    def _size(self, format: str, plan: _Plan) -> tuple[int, int]:
        scene = self._scene_of(format)
        return max(1, round(scene.width * plan.scale)), max(1, round(scene.height * plan.scale))

    def _work(self, format: str, plan: _Plan) -> int:
        size = self._size(format, plan)
        if format == "gif":
            return sum(frame.work for frame in self._animation.frames(size, plan.most_steps))
        return effort_of_png(self.scene, size) if format == "png" else effort_of_svg(self.scene)

    def _require_room_for(self, format: str) -> None:
        """Refuses the board if what is left of its budget would not cover this file."""
        self.size(format)  # a size past its limit is the plainer fault
        left = limits.Budget(self._allowance.left)
        with left.spent_for(lambda message: Fault(message, self.board.name)):
            left.spend(self._work(format, self._plan(format)), _TO_DRAW_LESS[format])

    def stamp(self, format: str) -> Stamp:
        source = self.source if self.options.source else None
        return Stamp(self.digest(format), source, owner_hash(self.board.path))

    @cached_property
    def source(self) -> str | None:
        """The board as the picture carries it, unless that is too large."""
        if self.options.whole_source:
            return source_text(whole_source(self.board))
        return source_text(shown_source(self.shown, self.board.indexes(self.options.panel)))


def _wordless(one: Sketch, teams: tuple[str, ...]) -> Sketch:
    """`teams` are those of the whole board, so that each keeps its colour from panel to panel."""
    items = tuple(item for item in one.diagram.items if not isinstance(item, ListItem))
    diagram = replace(
        one.diagram,
        items=items,
        title="",
        badge=None,
        citation="",
        question="",
        text="",
        footnotes=(),
    )
    return replace(one, diagram=diagram, teams=teams)


def _without_margin(style: Style) -> Style:
    """Or nearly, since the page round a wordless picture has margins of its own."""
    return replace(style, sizes=replace(style.sizes, margin=min(style.sizes.margin, 8)))


def _most_pixels(format: str) -> int:
    return limits.PICTURE_PIXELS // (12 if format == "gif" else 1)
