"""`move` in words."""

from collections.abc import Iterator

from clixdraw.games.abilities import unmodelled_notes
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.mageknight.figures import Ability, titled
from clixdraw.games.mageknight.notation import direction, fact
from clixdraw.games.mageknight.questions.common.phrases import first_reasons, names, over, rounded
from clixdraw.games.mageknight.questions.common.reasons import reason
from clixdraw.games.mageknight.rules.breaches import Breach, Cause
from clixdraw.games.mageknight.rules.move import MoveFinding
from clixdraw.games.mageknight.rules.mover import ATTACKS, Mover
from clixdraw.games.question import legal_unless
from clixdraw.games.reasons import Reason
from clixdraw.geometry.table import inches
from clixdraw.record import replace
from clixdraw.ruling import Remark, Ruling


def word(finding: MoveFinding) -> Ruling:
    mover, way, end = finding.mover, finding.way, finding.end
    reasons = move_reasons(finding)
    how = " along this path" if finding.is_given else ""
    return Ruling(
        question=f"May {end.name} move{how} to {end.dot}?",
        verdict=legal_unless(reasons),
        text=first_reasons(reasons) or _legal(finding),
        reasons=tuple(reasons),
        notes=(*move_notes(finding), *unmodelled_notes([end]), *doubt_notes(finding.doubts)),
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
    if mover.doubler is None:
        return f"its speed of {mover.speed:g}"
    if finding.lost_attack:
        return f"its speed of {mover.speed:g} with {titled(mover.doubler)}"
    return f"its normal speed of {mover.normal_speed:g}"


def speed_notes(mover: Mover) -> Iterator[Remark]:
    name = mover.figure.name
    if mover.speed is None:
        yield Remark("no-speed", None, f"{name} has no speed, so distance is not checked.")
        return
    if mover.doubler:
        text = f"{titled(mover.doubler)} doubles the speed of {name}, if it makes no attack."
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
    if mover.doubler and (finding.lost_attack or mover.speed is not None):
        yield _attack_note(finding, mover.doubler)
    if shaken := finding.shaken_off:
        text = f"Breaking away deals 1 click to {names(shaken)}, outside the front arc of {name}."
        yield Remark("shake-off", "MK-MOVE-8", text)
    if spinning := finding.free_spins:
        yield Remark("free-spin", "MK-MOVE-9", f"{names(spinning)} may spin free to face {name}.")
    if finding.is_turned_to_fit:
        text = f"{name} ends facing {direction(finding.end.heading)}, so that its base has room."
        yield Remark("turned", "MK-MOUNT-2", text)
