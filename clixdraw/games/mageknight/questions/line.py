"""`line`: a line of fire, from dot to dot."""

import math
from collections.abc import Iterator

import shapely
from pydantic import Field
from shapely.affinity import scale

from clixdraw.diagram import LAST_STEP, Inset, Item, Region, Stroke, Symbol, Token
from clixdraw.games.base import KeyFault
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.mageknight.depiction import details
from clixdraw.games.mageknight.figures import Ability, Figure
from clixdraw.games.mageknight.map import Terrain
from clixdraw.games.mageknight.position import Position
from clixdraw.games.mageknight.questions.common.keys import aimed_at, target_faults
from clixdraw.games.mageknight.questions.common.phrases import first_reasons, over, rounded
from clixdraw.games.mageknight.questions.common.pictures import (
    centres,
    cross,
    line,
    ring,
    stretch,
    tag,
)
from clixdraw.games.mageknight.questions.common.reasons import reason
from clixdraw.games.mageknight.rules.attack import is_uphill
from clixdraw.games.mageknight.rules.breaches import Cause
from clixdraw.games.mageknight.rules.lines import Grade, LineFinding
from clixdraw.games.question import AboutFigure, Ask, Fact, Illustration
from clixdraw.geometry import circles
from clixdraw.geometry.circles import Disc, Point
from clixdraw.geometry.surface import Box
from clixdraw.geometry.table import drawn, inches, xy
from clixdraw.parsing.fields import Target
from clixdraw.record import replace
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import listed


class Line(AboutFigure):
    """Is the line of fire clear, hindered or blocked?"""

    target: Target = Field(description="A figure, or a point.")

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from super().faults(position)
        yield from target_faults(self.target, [self.figure], position, may_be_point=True)

    def rule(self, position: Position) -> LineFinding:
        figure, aim = position.figure(self.figure), aimed_at(self.target, position)
        assert aim is not None
        if isinstance(aim, Point):
            return LineFinding(position, figure, None, aim)
        return LineFinding(position, figure, aim, aim.dot)


def word(shot: LineFinding) -> Ruling:
    aim = shot.target.name if shot.target else str(shot.end)
    reasons = [reason(block) for block in shot.blocks]
    return Ruling(
        question=f"Has {shot.figure.name} a line of fire to {aim}?",
        verdict=shot.grade.value,
        text=(first_reasons(reasons) or _unblocked(shot, aim)) + _no_shot(shot, aim),
        reasons=tuple(reasons),
        notes=(*_notes(shot), *doubt_notes(shot.doubts)),
        facts={"range": rounded(shot.range), "in_arc": shot.in_arc, "in_range": shot.in_range},
    )


def _unblocked(shot: LineFinding, aim: str) -> str:
    text = f"The line from {shot.figure.name} to {aim} is {inches(shot.range)} long"
    if not shot.hindrances:
        return f"{text}, and nothing is in its way.{dot_decides(shot)}"
    crossed = listed(dict.fromkeys(each.terrain.noun for each in shot.hindrances if each.terrain))
    return f"{text} and crosses {crossed}, which adds 1 to the target’s defense.{dot_decides(shot)}"


def dot_decides(shot: LineFinding) -> str:
    """Why a base that is partly in cover has it, or has not."""
    if shot.target is None or shot.straddled is None:
        return ""
    name = shot.target.name
    if shot.straddled.holds(shot.end):
        return f" The centre dot of {name} is in hindering terrain, though part of its base is not."
    if shot.hindrances:
        return ""
    return f" The base of {name} is partly in hindering terrain, but its centre dot is not."


def _no_shot(shot: LineFinding, aim: str) -> str:
    misses = []
    if not shot.in_arc:
        misses.append("outside its front arc")
    if shot.in_range is False:
        misses.append(f"beyond its range of {shot.figure.range:g}")
    if not misses:
        return ""
    return f" {shot.figure.name} cannot shoot along it: {aim} is {listed(misses)}."


def _notes(shot: LineFinding) -> Iterator[Remark]:
    figure, target = shot.figure, shot.target
    if figure.range is None:
        yield Remark("no-range", None, f"{figure.name} has no range, so distance is not checked.")
    yield from ignored_notes(shot)
    if target and not shot.blocks and is_uphill(shot.position, figure, target):
        yield Remark("height", "MK-LOF-6", f"{target.name} has +1 defense for its height.")


def ignored_notes(shot: LineFinding) -> Iterator[Remark]:
    name = shot.figure.name
    for kind in dict.fromkeys(piece.kind for piece in shot.ignored):
        if kind == Terrain.LOW_WALL:
            yield Remark("ignored", "MK-TERR-7", f"{name} ignores the low wall that it touches.")
        else:
            text = f"{name} is at the edge of its hindering terrain, so it fires out freely."
            yield Remark("ignored", "MK-LOF-5", text)


_CLOSE_UP = 0.8
"""The radius of a base in a close-up."""
_LEGENDS = {Grade.CLEAR: "Clear line", Grade.HINDERED: "Hindered line", Grade.BLOCKED: "No shot"}


def illustrate(shot: LineFinding) -> Illustration:
    figures = {other.name: "" for block in shot.blocks for other in block.others}
    figures[shot.figure.name] = details(shot.figure, ["range"])
    spot: list[Item] = []
    if shot.target:
        figures[shot.target.name] = details(shot.target, (), [Ability.STEALTH])
    else:
        spot.append(Symbol("ring", xy(shot.end), 0.25, role="asked"))
    return Illustration(
        items=[*draw_line(shot), length_tag(shot), *dots(shot), *spot],
        insets=list(close_up(shot)),
        asked=[*asked_line(shot), *spot],
        figures=figures,
    )


def dots(shot: LineFinding) -> Iterator[Item]:
    """The target's dot, large enough to see, where it decides the cover."""
    if dot_decides(shot):
        yield Symbol("dot", xy(shot.end), 0.2, role="centre-dot", legend="Centre dot")


def close_up(shot: LineFinding) -> Iterator[Inset]:
    """The edge of the cover, which the target's base hides on the table."""
    if shot.target is None or shot.straddled is None or not dot_decides(shot):
        return
    radius = shot.position.map.radius
    frame = Box.centred(xy(shot.end), 4.4 * radius, 3 * radius)
    cover = drawn(circles.polygon(shot.straddled.shape))
    grade = Grade.HINDERED if shot.hindrances else Grade.CLEAR
    shapes: list[Region | Stroke | Token] = [
        Region(cover & frame.grown(1).shape, role="hindering"),
        Token(drawn(Disc(shot.end, radius).polygon), "", role="ghost", team=shot.target.team),
        Stroke(drawn(shapely.LineString(shot.points)), role=f"line-{grade}"),
    ]
    zoom = _CLOSE_UP / radius
    items: list[Item] = [
        replace(each, shape=scale(each.shape, zoom, zoom, origin=(0, 0))) for each in shapes
    ]
    bounds = Box(*(zoom * side for side in frame))
    items.append(Symbol("dot", bounds.centre, 0.24, role="centre-dot"))
    yield Inset(f"{shot.target.name}, close up", bounds, tuple(items))


def _rim_to_rim(shot: LineFinding) -> tuple[float, float]:
    radius = shot.position.map.radius
    return radius, shot.range - (radius if shot.target else 0)


def asked_line(shot: LineFinding) -> Iterator[Item]:
    return line(stretch(shot.points, *_rim_to_rim(shot)), "asked", step=0)


def draw_line(shot: LineFinding, *, is_barred: bool = False, step: int = 1) -> Iterator[Item]:
    """A line in the colour of its grade, red from wherever it is blocked or out of range."""

    def part(grade: Grade, since: float, until: float) -> Iterator[Item]:
        points = stretch(shot.points, since, until)
        return line(points, f"line-{grade}", _LEGENDS[grade], arrow=until == end, step=step)

    start, end = _rim_to_rim(shot)
    cut = start if is_barred else min((block.distance for block in shot.blocks), default=end)
    cut = min(end, max(start, cut))
    yield from part(Grade.HINDERED if shot.hindrances else Grade.CLEAR, start, cut)
    yield from part(Grade.BLOCKED, cut, end)
    for block in shot.blocks:
        yield cross(block.at or shot.end)
        if block.cause == Cause.BEHIND_BASE:
            yield ring(shot.position, block.others[0], "In the way")
    yield from _end_of_range(shot, end)
    if not shot.in_arc:
        yield wedge(shot.position, shot.figure)


def _end_of_range(shot: LineFinding, drawn_to: float) -> Iterator[Item]:
    figure = shot.figure
    if figure.range and shot.in_range is False and figure.range < drawn_to:
        angle = math.degrees(0.9 / max(1, figure.range))
        arc = Disc(figure.dot, figure.range).rim(figure.dot.bearing(shot.end), angle)
        yield from line(arc, "fault", "End of its range", step=LAST_STEP)


def length_tag(shot: LineFinding, step: int = 1) -> Item:
    keep_off = [*centres(shot.position), *(block.at for block in shot.blocks if block.at)]
    if shot.in_range is False:
        text = over(shot.range, shot.figure.range or 0)
        return tag(text, shot.points, "measure-fault", step, keep_off)
    return tag(inches(shot.range), shot.points, "label", step, keep_off)


def wedge(position: Position, figure: Figure) -> Region:
    """The front arc, carried out beyond the base to show what lies outside it."""
    rim = Disc(figure.dot, 2 * position.map.base).rim(figure.heading, figure.arc)
    area = shapely.Polygon([figure.dot, *rim] if figure.arc < 360 else rim)
    return Region(drawn(area), role="arc-wedge", legend="What its front arc takes in", step=1)


ASK = Ask(
    keys=Line,
    verdicts=tuple(map(str, Grade)),
    facts=dict.fromkeys(("range", "in_arc", "in_range"), Fact.VALUE),
    rule=Line.rule,
    word=word,
    illustrate=illustrate,
)
