"""Which frames a GIF has: each panel, and before it some of the steps of its moves."""

import math
from collections.abc import Sequence

from clixdraw import limits
from clixdraw.diagram import LAST_STEP, Diagram
from clixdraw.drawing.scene import Group, Scene
from clixdraw.picture.effort import effort, effort_of_png
from clixdraw.record import Record, replace

MOST_STEPS = 24
_START_MS, _STEP_MS, _LINE_MS, _PANEL_MS = 900, 450, 1600, 2800


class Frame(Record):
    scene: Scene
    step: int
    milliseconds: int
    work: int


class Animation:
    def __init__(self, scenes: Sequence[Scene], diagrams: Sequence[Diagram]) -> None:
        """A scene and a diagram for each panel."""
        width, height = max(s.width for s in scenes), max(s.height for s in scenes)
        self.slides = [replace(scene, width=width, height=height) for scene in scenes]
        # A panel is laid out once, but painted again for every frame.
        self._painting = [effort(diagram) // 3 for diagram in diagrams]

    def frames(self, size: tuple[int, int], most_steps: int) -> list[Frame]:
        # The encoder holds every frame, so long sequences show fewer steps of each move.
        room = 4 * limits.PICTURE_PIXELS // (size[0] * size[1] * len(self.slides)) - 1
        frames = []
        for scene, painting in zip(self.slides, self._painting, strict=True):
            pauses = {**_pauses(scene, min(room, most_steps)), LAST_STEP: _PANEL_MS}
            work = painting + effort_of_png(scene, size)
            frames += [Frame(scene, step, time, work) for step, time in pauses.items()]
        return frames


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
