"""`move`: one figure's move, along a given path or by the shortest way."""

import math
from collections.abc import Iterator

from pydantic import Field

from clixdraw.diagram import LAST_STEP, Item, Note
from clixdraw.games.base import KeyFault
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.mageknight.depiction import base_shape, details, facing_marks
from clixdraw.games.mageknight.figures import Ability, Facing, Figure, Spot, Touching, titled
from clixdraw.games.mageknight.map import TOUCH_LIMIT
from clixdraw.games.mageknight.notation import COMPASS, Path, direction, fact
from clixdraw.games.mageknight.position import Position
from clixdraw.games.mageknight.questions.common.keys import Moving, name_faults
from clixdraw.games.mageknight.questions.common.phrases import first_reasons, names, over, rounded
from clixdraw.games.mageknight.questions.common.pictures import (
    centres,
    contact_points,
    cross,
    ghost,
    line,
    ring,
    stretch,
    tag,
)
from clixdraw.games.mageknight.questions.common.reasons import reason
from clixdraw.games.mageknight.rules.breaches import Breach, Cause
from clixdraw.games.mageknight.rules.contact import contacts
from clixdraw.games.mageknight.rules.move import MoveFinding, judge_move
from clixdraw.games.mageknight.rules.mover import ATTACKS, Mover
from clixdraw.games.question import LEGALITY, Ask, Fact, Illustration, legal_unless
from clixdraw.games.reasons import Reason
from clixdraw.geometry import circles
from clixdraw.geometry.circles import Point
from clixdraw.geometry.table import inches
from clixdraw.record import replace
from clixdraw.ruling import Remark, Ruling


class Move(Moving):
    """Is this move legal?"""

    to: Spot | None = Field(None, description='Where the dot ends: [x, y], or {"touching": name}.')
    path: Path | None = Field(None, description="Points joined by straight lines, from its dot.")
    facing: Facing | None = Field(None, description="Its facing at the end, or a figure to face.")

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from super().faults(position)
        if self.to is None and self.path is None and self.facing is None:
            yield KeyFault('a move needs "to", "path" or both. Add one')
        if isinstance(self.to, Touching):
            yield from name_faults(self.to.name, self.figure, "to", position)
        if isinstance(self.facing, str):
            yield from name_faults(self.facing, self.figure, "facing", position, list(COMPASS))
        if isinstance(self.to, Point) and self.path:
            end = self.path[-1]
            if math.dist(end, self.to) > TOUCH_LIMIT:
                yield KeyFault(
                    f'the path ends at {end}, but "to" is {self.to}. Make them agree', "to"
                )

    def rule(self, position: Position) -> MoveFinding:
        return judge_move(self.mover(position), self.to, self.path, self.facing)


def word(finding: MoveFinding) -> Ruling:
    mover, way, end = finding.mover, finding.way, finding.end
    reasons = move_reasons(finding)
    how = " along this path" if finding.is_given else ""
    return Ruling(
        question=f"May {end.name} move{how} to {end.dot}?",
        verdict=legal_unless(reasons),
        text=first_reasons(reasons) or _legal(finding),
        reasons=tuple(reasons),
        notes=(*move_notes(finding), *doubt_notes(finding.doubts)),
        facts={
            "to": fact(end.dot),
            "facing": rounded(end.heading),
            "path": [fact(point) for point in way.points] if way else None,
            "length": rounded(way.length) if way else None,
            "speed": mover.speed,
            "stop": fact(finding.stop.at) if finding.stop and finding.stop.at else None,
            "break_away": finding.break_away or False,
            "shaken_off": [figure.name for figure in finding.shaken_off],
            "free_spins": [figure.name for figure in finding.free_spins],
        },
    )


def move_reasons(finding: MoveFinding, limit: str = "its speed is") -> list[Remark]:
    reasons = [
        _too_far(finding, breach, limit) if breach.cause == Cause.TOO_FAR else reason(breach)
        for breach in finding.breaches
    ]
    if finding.shortcut:
        stop = reason(finding.shortcut.stop)
        reasons.append(replace(stop, text=f"On the shorter way, {stop.text}"))
    return reasons


def _too_far(finding: MoveFinding, breach: Breach, limit: str) -> Remark:
    assert finding.way and breach.at
    name, speed = breach.figure.name, breach.distance
    length = over(finding.way.length, speed)
    if finding.is_given:
        needs = f"The path of {name} is {length} long"
    else:
        needs = f"{name} needs {length} to reach {finding.end.dot}{_manner(finding)}"
    text = f"{needs}, but {limit} {speed:g}."
    return Remark(Reason.TOO_FAR, "MK-MOVE-1", text, (fact(breach.at),))


def _manner(finding: MoveFinding) -> str:
    return " by the shortest way round" if finding.way and len(finding.way.points) > 2 else ""


def _legal(finding: MoveFinding) -> str:
    figure, end, speed = finding.mover.figure, finding.end, finding.mover.speed
    assert finding.way
    if finding.stays:
        return f"{figure.name} stays at {end.dot}, facing {direction(end.heading)}."
    verb = "flies" if finding.mover.flies else "moves"
    text = f"{figure.name} {verb} {inches(finding.way.length)} from {figure.dot} to {end.dot}"
    if not finding.is_given:
        text += _manner(finding)
    if speed is not None:
        text += f", within {_allowance(finding)}"
    if finding.met:
        text += f". It ends in contact with {names(finding.met)}"
    return f"{text}."


def _allowance(finding: MoveFinding) -> str:
    mover = finding.mover
    if mover.doubling_ability is None:
        return f"its speed of {mover.speed:g}"
    if finding.lost_attack:
        return f"its speed of {mover.speed:g} with {titled(mover.doubling_ability)}"
    return f"its normal speed of {mover.normal_speed:g}"


def speed_notes(mover: Mover) -> Iterator[Remark]:
    name = mover.figure.name
    if mover.speed is None:
        yield Remark("no-speed", None, f"{name} has no speed, so distance is not checked.")
        return
    if mover.doubling_ability:
        text = (
            f"{titled(mover.doubling_ability)} doubles the speed of {name}, if it makes no attack."
        )
        yield Remark("double-speed", "MK-MOVE-11", text)
    if mover.slowed_by:
        terrain = mover.slowed_by.kind.noun
        text = f"{name} starts touching {terrain}, so its speed is halved to {mover.speed:g}."
        yield Remark("half-speed", "MK-TERR-1", text)


def break_away_note(mover: Mover) -> Remark:
    figure = mover.figure
    roll = (
        f"{figure.name} must roll {mover.break_away} or more to break away from "
        f"{names(mover.engaged_with)}."
    )
    if not mover.is_alone:
        text = f"{roll} If it fails, it stays put, and the rest must end joined to it."
        return Remark("break-away", "MK-FORM-4", text)
    failing = "may neither move nor turn" if figure.mounted else "may only turn"
    rule = "MK-MOVE-6" if mover.break_away == 4 else "MK-MOVE-7"
    return Remark("break-away", rule, f"{roll} If it fails, it {failing}.")


def move_notes(finding: MoveFinding) -> Iterator[Remark]:
    mover = finding.mover
    if not finding.stays:
        yield from speed_notes(mover)
    if finding.break_away:
        yield break_away_note(mover)
    if finding.is_legal:
        yield from _consequences(finding)


def _attack_note(finding: MoveFinding, ability: Ability) -> Remark:
    name, lost_attack = finding.end.name, finding.lost_attack
    if lost_attack is None:
        text = (
            f"This is within its normal speed, so {name} may also make a {ATTACKS[ability]} attack."
        )
        return Remark("may-attack", "MK-MOVE-11", text)
    why = "goes past its normal speed"
    if lost_attack.began_engaged:
        why = "began in contact with an enemy"
    text = f"{name} {why}, so {titled(ability)} gives it no attack."
    return Remark("no-attack", "MK-MOVE-11", text)


def _consequences(finding: MoveFinding) -> Iterator[Remark]:
    mover, name = finding.mover, finding.end.name
    if mover.doubling_ability and (finding.lost_attack or mover.speed is not None):
        yield _attack_note(finding, mover.doubling_ability)
    if shaken := finding.shaken_off:
        text = f"Breaking away deals 1 click to {names(shaken)}, outside the front arc of {name}."
        yield Remark("shake-off", "MK-MOVE-8", text)
    if spinning := finding.free_spins:
        yield Remark("free-spin", "MK-MOVE-9", f"{names(spinning)} may spin free to face {name}.")
    if finding.is_turned_to_fit:
        text = f"{name} ends facing {direction(finding.end.heading)}, so that its base has room."
        yield Remark("turned", "MK-MOUNT-2", text)


_MOVING = (Ability.FLIGHT, Ability.CHARGE, Ability.BOUND, Ability.AQUATIC)
_FAULT = "Where it may not go"


def involved(mover: Mover) -> dict[str, str]:
    own = details(mover.figure, (), _MOVING)
    return {mover.figure.name: own, **{enemy.name: "" for enemy in mover.engaged_with}}


def illustrate(finding: MoveFinding) -> Illustration:
    mover, end = finding.mover, finding.end
    position = mover.position
    items = [*draw_move(finding), *_contacts(finding), *_call_outs(finding)]
    asked: list[Item] = [ghost(position, end, "ghost", "The place in question")]
    if finding.is_given and finding.way:
        points = finding.way.points
        asked += line(circles.split(points, position.map.radius)[1], "asked", arrow=True, step=0)
    others = [*finding.met, *(other for breach in finding.breaches for other in breach.others)]
    figures = {**dict.fromkeys((other.name for other in others), ""), **involved(mover)}
    return Illustration(items=items, asked=asked, figures=figures)


def draw_move(finding: MoveFinding, step: int = 1, *, is_named: bool = False) -> Iterator[Item]:
    """The path with its length, the base where it ends, and any fault. It takes two steps."""
    position, end, way = finding.mover.position, finding.end, finding.way
    if finding.is_legal:
        base = ghost(position, end, "ghost", "Where it ends", step + 1)
    else:
        base = ghost(position, end, "ghost-fault", "Where it may not end", step + 1)
    yield replace(base, name=end.name, label=end.label, listed=False) if is_named else base
    yield from facing_marks(position, end, step + 1)
    if way and not finding.stays:
        yield from _path(finding, step, position.map.radius if is_named else 0.06)
    yield from _breaches(finding)


def _path(finding: MoveFinding, step: int, short: float) -> Iterator[Item]:
    assert finding.way
    mover, points, length = finding.mover, finding.way.points, finding.way.length
    start = min(mover.position.map.radius, length / 3)
    end = max(length - short, 2 * length / 3)
    on_the_way = [b for b in finding.breaches if b.figure is mover.figure]
    cut = min((breach.distance for breach in on_the_way), default=end)
    # A fault at the very end is shown by its cross: a red stub would only hide the arrow.
    cut = end if cut > end - 0.3 else max(start, cut)
    yield from line(stretch(points, start, cut), "table-path", arrow=cut == end, step=step)
    yield from line(stretch(points, cut, end), "line-blocked", _FAULT, arrow=True, step=step)
    keep_off = [*centres(mover.position), *(breach.at for breach in on_the_way if breach.at)]
    if any(breach.cause == Cause.TOO_FAR for breach in on_the_way):
        yield tag(over(length, mover.speed or 0), points, "measure-fault", step, keep_off)
    else:
        yield tag(inches(length), points, "label", step, keep_off)


def _breaches(finding: MoveFinding) -> Iterator[Item]:
    position, figure = finding.mover.position, finding.mover.figure
    stop = finding.stop
    if finding.shortcut:
        way, stop = finding.shortcut.way, finding.shortcut.stop
        points = stretch(way.points, position.map.radius, stop.distance)
        yield from line(points, "asked", "The shorter way", step=LAST_STEP)
    if stop and stop.at:
        halted = ghost(
            position, figure.but(at=stop.at), "ghost-stop", "Where it must stop", LAST_STEP
        )
        yield from (halted, cross(stop.at))
        yield Note("Must stop here", halted.shape, str(stop.at), role="note", step=LAST_STEP)
    for breach in finding.breaches:
        if breach is stop or breach.at is None:
            continue
        yield cross(breach.at, "Its speed runs out" if breach.cause == Cause.TOO_FAR else "")
        yield from (ring(position, other, "In the way") for other in breach.others)


def _contacts(finding: MoveFinding) -> Iterator[Item]:
    mover, position = finding.mover, finding.mover.position
    if finding.break_away:
        for enemy in mover.engaged_with:
            yield from contact_points(contacts(position, mover.figure, enemy), 0)
    if finding.is_legal:
        for enemy in finding.met:
            yield from contact_points(contacts(position, finding.end, enemy), 2)


def _call_outs(finding: MoveFinding) -> Iterator[Item]:
    def note(figure: Figure, text: str) -> Note:
        base = base_shape(finding.mover.position, figure)
        return Note(text, base, figure.name, role="note", step=LAST_STEP)

    if finding.break_away:
        yield note(finding.mover.figure, f"Breaks away on {finding.break_away}–6")
    if finding.is_legal:
        yield from (note(enemy, "Shaken off: 1 click") for enemy in finding.shaken_off)
        yield from (note(enemy, "Free spin") for enemy in finding.free_spins)


ASK = Ask(
    keys=Move,
    verdicts=LEGALITY,
    facts={
        **dict.fromkeys(("to", "facing", "length", "speed", "stop", "break_away"), Fact.VALUE),
        **dict.fromkeys(("shaken_off", "free_spins"), Fact.NAMES),
        "path": Fact.PATH,
    },
    measures=("to", "facing", "path", "length", "speed", "stop"),
    rule=Move.rule,
    word=word,
    illustrate=illustrate,
    after=MoveFinding.after,
)
