"""A move in words."""

from collections.abc import Iterator
from typing import Any

from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.questions.common.phrases import (
    special_notes,
    straddle_notes,
    things_named,
)
from clixdraw.games.heroclix.questions.moving.common import mover_notes, with_power
from clixdraw.games.heroclix.questions.moving.move.asides import asides
from clixdraw.games.heroclix.questions.moving.move.loads import load_clause, loads_told
from clixdraw.games.heroclix.questions.moving.move.reasons import move_reasons, moves
from clixdraw.games.heroclix.rules.moving.finding import MoveFinding
from clixdraw.games.heroclix.rules.moving.swing import Swing
from clixdraw.games.question import legal_unless
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.phrases import first_reasons
from clixdraw.geometry.cells import names, spoken
from clixdraw.geometry.square import distance
from clixdraw.ruling import Remark, Ruling


def word_move(finding: MoveFinding) -> Ruling:
    mover, reasons = finding.mover, move_reasons(finding)
    asked = f"{way_asked(finding)}{with_power(mover)}{load_clause(finding)}"
    return Ruling(
        question=f"May {finding.figure.name} move {asked}?",
        verdict=legal_unless(reasons),
        text=first_reasons(reasons) or " ".join([_legal(finding), *on_the_way(finding)]),
        reasons=tuple(reasons),
        notes=tuple(dict.fromkeys(move_notes(finding))),
        facts=move_facts(finding),
    )


def way_asked(finding: MoveFinding) -> str:
    if not finding.is_path_given:
        return f"to {spoken(finding.end)}"
    way = f"from {finding.path[0]} to {finding.path[-1]}"
    if finding.is_end_given and finding.figure.is_big:
        return f"{way} and end on {spoken(finding.end)}"
    return way


def move_facts(finding: MoveFinding) -> dict[str, Any]:
    mover, path, end = finding.mover, finding.path, finding.end
    surface = mover.position.map.surface
    facts: dict[str, Any] = {
        "to": names(end) if end.first in surface and end.last in surface else None,
        "path": [str(square) for square in path],
        "steps": len(finding.steps),
        "speed": mover.speed,
        "farthest": finding.landing.farthest if finding.landing else None,
        "hallway": [str(square) for square in finding.hallway],
        "break_away": mover.break_away.is_needed,
        "roll": mover.break_away.roll_needed,
        "disputed": finding.is_disputed,
        "stop": None,
        "destroyed": [str(piece) for piece in finding.destroyed],
        "carried": {},
        "left_behind": [],
    }
    if finding.is_path_given and finding.cut_at:
        facts["stop"] = [str(path[finding.cut_at - 1])]
    if not finding.has_route:
        facts.update(path=None, steps=None, farthest=None, hallway=[], destroyed=[])
    if finding.is_legal:
        facts["carried"] = {it.name: names(it.squares) for it in finding.unloading.set_down}
        facts["left_behind"] = [rider.name for rider in finding.unloading.left_behind]
    return facts


def _legal(finding: MoveFinding) -> str:
    figure, path, landing, end = finding.figure, finding.path, finding.landing, spoken(finding.end)
    mover = finding.mover
    assert landing is not None
    if len(path) == 1 and not landing.farthest:
        return f"{figure.name} stays on {end}: a move may be no squares at all."
    goes = moves(finding) + with_power(mover)
    if not figure.is_big:
        return f"{goes}, within its speed of {mover.speed}." if mover.uses_speed else f"{goes}."
    if landing.farthest > len(finding.steps):
        travels = f"{landing.farthest_square} would travel {landing.farthest}"
        return f"{goes}, and with no swing check {travels}."
    if landing.is_disputed(path[0], len(finding.steps)):
        pays = "only the detour pays for" if finding.is_disputed else "the steps walked pay for"
        travels = f"Its square on {landing.farthest_square} travels {landing.farthest}"
        return f"{goes} and ends on {end}. {travels}, which {pays}."
    if finding.hallway and not finding.destroyed:
        return (
            f"{figure.name} moves as one square{with_power(mover)}, from {path[0]} through the "
            f"hallway {spoken(finding.hallway)} to {path[-1]}, and has room for its whole base on "
            f"{end}."
        )
    ends = "turns to end on" if landing.turns else "ends on"
    return f"{goes} and {ends} {end}. No other square of its base travels farther."


def on_the_way(finding: MoveFinding, most_asides: int = 2) -> Iterator[str]:
    """What a legal move does besides going, and why nothing that it passes stops it."""
    yield from asides(finding, most_asides)
    if finding.destroyed:
        map = finding.mover.position.map
        yield f"It destroys {things_named(map, finding.destroyed)} on the way."
    if finding.seized:
        yield f"It takes {finding.seized.name} hostage."
    yield from loads_told(finding)


def move_notes(finding: MoveFinding) -> Iterator[Remark]:
    figure, mover = finding.figure, finding.mover
    if finding.readings_differ and mover.swing is not Swing.NONE and finding.has_route:
        text = (
            "Players differ on whether a detour can pay for a swing; no official answer was found."
        )
        yield Remark("disputed", "HC-SWING-4", text)
    yield from mover_notes(mover)
    if mover.speed is None:
        text = f"{figure.name} has no speed, so distance is not checked."
        yield Remark("no-speed", "HC-MOVE-1", text)
    if finding.is_legal:
        yield from straddle_notes(figure, [finding.end], mover.position)
    yield from special_notes(mover.position.map, [*finding.path, *finding.end])
    yield from doubt_notes(finding.doubts)
    if _swings_only_if_rigid(finding):
        yield Doubt.RIGID.note


def _swings_only_if_rigid(finding: MoveFinding) -> bool:
    """Whether it would pass, were each square measured from the nearest one of the start."""
    landing, base = finding.landing, finding.figure.squares
    if landing is None or not finding.mover.position.edition.swing_disputed:
        return False
    if finding.codes != [Reason.SWING] or finding.readings_differ:
        return False
    nearest = max(distance(square, base.nearest(square)) for square in landing.end)
    return nearest <= landing.travel(finding.path[0])
