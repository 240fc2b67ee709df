"""`line` in words."""

from collections.abc import Iterator

from clixdraw.games.abilities import unmodelled_notes
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.mageknight.map import Terrain
from clixdraw.games.mageknight.questions.common.phrases import first_reasons, rounded
from clixdraw.games.mageknight.questions.common.reasons import reason
from clixdraw.games.mageknight.rules.attack import is_uphill
from clixdraw.games.mageknight.rules.lines import LineFinding
from clixdraw.geometry.table import inches
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import listed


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
    yield from unmodelled_notes([figure, target] if target else [figure])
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
