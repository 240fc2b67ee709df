"""Text shaped, measured and wrapped, and its glyphs as outlines, so no font need be installed."""

import hashlib
import itertools
import re
import signal
import threading
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, cached_property, lru_cache
from pathlib import Path
from types import FrameType
from typing import Any

import uharfbuzz

from clixdraw.drawing.direction import stretches
from clixdraw.record import Record

EM = 1000
"""Outlines and advances are in thousandths of the text's size."""
CAP_HEIGHT = 0.727

_SHORTEST_LAST_LINE = 4
_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_CLOSERS = "、。，．）」』】》！？：；ーっゃゅょッャュョ,.)!?"  # noqa: RUF001
# Chinese and Japanese break between any two characters, but not inside their brackets' reach.
_PIECE = rf"[（「『【《]*[{_WIDE}][{re.escape(_CLOSERS)}]* *|[^ {_WIDE}]+ *| +"  # noqa: RUF001
_WORD = "[^ ]+ *| +"
"""The same for text with no wide characters, and far quicker to compile."""


class Glyph(Record):
    id: str
    outline: str

    @cached_property
    def relative_outline(self) -> str:
        """The same path, drawn from wherever the pen is."""
        commands, x, y, start = [], 0, 0, (0, 0)
        for letter, numbers in re.findall("([A-Z])([^A-Z]*)", self.outline):
            values = list(map(int, numbers.split()))
            points = list(zip(values[::2], values[1::2], strict=True))
            commands.append(letter.lower() + " ".join([f"{a - x} {b - y}" for a, b in points]))
            x, y = points[-1] if points else start
            if letter == "M":
                start = x, y
        return "".join(commands)


class Run(Record):
    """One line of text: each glyph with its offset."""

    glyphs: tuple[tuple[Glyph, int, int], ...]
    advance: int


class Font:
    def __init__(self, data: bytes) -> None:
        """Raises ValueError unless the bytes are a font with outlines."""
        face = uharfbuzz.Face(data)
        if not face.glyph_count or not {"glyf", "CFF ", "CFF2"} & set(face.table_tags):
            raise ValueError("this is not a TrueType or OpenType font with outlines")
        self._font = uharfbuzz.Font(face)
        self._font.scale = EM, EM
        self._glyphs: dict[int, Glyph] = {}
        # The pictures of one build share most of their words.
        self.shape = lru_cache(maxsize=4096)(self._shape)

    def has(self, character: str) -> bool:
        return bool(self._font.get_nominal_glyph(ord(character)))

    def _shape(
        self, text: str, start: int, right_to_left: bool = False
    ) -> tuple[list[tuple[Glyph, int, int]], int]:
        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        buffer.direction = "rtl" if right_to_left else "ltr"
        # Contextual alternates would turn a user's "->" into an arrow.
        uharfbuzz.shape(self._font, buffer, {"calt": False})
        placed = []
        for info, at in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
            if (glyph := self._glyph(info.codepoint)).outline:
                placed.append((glyph, start + at.x_offset, -at.y_offset))
            start += at.x_advance
        return placed, start

    def _glyph(self, number: int) -> Glyph:
        if number not in self._glyphs:
            pen = _Pen()
            # HarfBuzz ignores what a pen raises, and would go on with a stroke missing.
            with _interrupts_deferred():
                self._font.draw_glyph_with_pen(number, pen)
            outline = "".join(pen.commands)
            name = "g" + hashlib.sha256(outline.encode()).hexdigest()[:10]
            self._glyphs[number] = Glyph(name, outline)
        return self._glyphs[number]


class _Pen:
    def __init__(self) -> None:
        self.commands: list[str] = []

    def _add(self, letter: str, *points: Any) -> None:
        self.commands.append(letter + " ".join(f"{round(x)} {round(-y)}" for x, y in points))

    def moveTo(self, point: Any) -> None:
        self._add("M", point)

    def lineTo(self, point: Any) -> None:
        self._add("L", point)

    def qCurveTo(self, *points: Any) -> None:
        self._add("Q", *points)

    def curveTo(self, *points: Any) -> None:
        self._add("C", *points)

    def closePath(self) -> None:
        self._add("Z")


@cache
def _bundled(bold: bool) -> Font:
    name = f"Inter-{'Bold' if bold else 'Regular'}.otf"
    return Font((Path(__file__).parent / "fonts" / name).read_bytes())


class Typesetter:
    """Sets text in the bundled font, then in `fallbacks`, and notes what none of them has."""

    def __init__(self, fallbacks: Sequence[Font] = ()) -> None:
        self._fallbacks = fallbacks
        self._runs: dict[tuple[str, bool], Run] = {}
        self.missing: set[str] = set()

    def run(self, text: str, bold: bool = False) -> Run:
        if (text, bold) not in self._runs:
            glyphs, advance = [], 0
            for stretch, right_to_left in stretches(text):
                parts = list(self._by_font(stretch, bold))
                for font, part in reversed(parts) if right_to_left else parts:
                    placed, advance = font.shape(part, advance, right_to_left)
                    glyphs += placed
            self._runs[text, bold] = Run(tuple(glyphs), advance)
        return self._runs[text, bold]

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return self.run(text, bold).advance * size / EM

    def wrap(self, text: str, size: float, width: float, bold: bool = False) -> list[str]:
        """Lines no wider than `width`. A word that is wider still is broken."""
        lines = []
        for paragraph in text.expandtabs(4).split("\n"):
            line, used = "", 0.0
            for piece in self._pieces(paragraph, size, width, bold):
                if line and used + self.width(piece.rstrip(), size, bold) > width:
                    lines.append(line.rstrip())
                    line, used = "", 0.0
                line, used = line + piece, used + self.width(piece, size, bold)
            lines.append(line.rstrip())
            is_stub = len(line) < _SHORTEST_LAST_LINE < len(paragraph)
            if is_stub and paragraph.endswith(f" {line}") and len(lines) > 1:
                # A last line of a letter or two takes a word from the line above.
                rest, _, word = lines[-2].rpartition(" ")
                if " " in rest and self.width(f"{word} {line}", size, bold) <= width:
                    lines[-2:] = rest, f"{word} {line}".rstrip()
        return lines

    def _pieces(self, paragraph: str, size: float, width: float, bold: bool) -> Iterator[str]:
        is_narrow = max(paragraph, default="") < _WIDE[0]
        for piece in re.findall(_WORD if is_narrow else _PIECE, paragraph):
            if self.width(piece.rstrip(), size, bold) <= width:
                yield piece
            else:
                yield from piece

    def _by_font(self, text: str, bold: bool) -> Iterator[tuple[Font, str]]:
        fonts = [_bundled(bold), *self._fallbacks]
        if text.isascii():
            yield fonts[0], text
            return

        def font_for(character: str) -> Font:
            found = next((font for font in fonts if font.has(character)), None)
            invisible = (
                unicodedata.category(character) in ("Cf", "Zs") or "\ufe00" <= character <= "\ufe0f"
            )
            if found is None and not invisible:
                self.missing.add(character)
            return found or fonts[0]

        for font, characters in itertools.groupby(text, font_for):
            yield font, "".join(characters)


@contextmanager
def _interrupts_deferred() -> Iterator[None]:
    """Ctrl-C during the block takes effect at its end."""
    handler = signal.getsignal(signal.SIGINT)
    if not callable(handler) or threading.current_thread() is not threading.main_thread():
        yield
        return
    caught: list[FrameType | None] = []
    signal.signal(signal.SIGINT, lambda _, frame: caught.append(frame))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if caught:
            handler(signal.SIGINT, caught[0])
