"""A move in words."""

from collections import Counter
from collections.abc import Iterator

from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.kinds import called
from clixdraw.games.heroscape.powers import Power
from clixdraw.games.heroscape.questions.common.phrases import (
    dice,
    first_reasons,
    move_of,
    size_notes,
)
from clixdraw.games.heroscape.questions.common.resting import resting_notes
from clixdraw.games.heroscape.questions.move.reasons import cost_parts, move_reasons
from clixdraw.games.heroscape.rules.journeys import Danger, Journey
from clixdraw.games.heroscape.rules.move import MoveFinding
from clixdraw.games.heroscape.rules.move_doubts import move_doubts
from clixdraw.games.heroscape.rules.steps import Fall
from clixdraw.games.question import legal_unless
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import count, listed

_HELPS = {
    Power.DISENGAGE: "it draws no leaving attack",
    Power.STEALTH_FLYING: "it draws no leaving attack as it takes off",
    Power.GHOST_WALK: "it may pass through any figure",
    Power.SLITHER: "it need not stop in water",
    Power.LAVA_RESISTANT: "it neither stops nor rolls for molten lava",
    Power.CLIMB_X2: "its Height counts as {height} up and down",
    Power.CLIMB_X3: "its Height counts as {height} up and down",
    Power.SNOW_AND_ICE: "snow and ice cost it nothing more",
}


def word(finding: MoveFinding) -> Ruling:
    journey = finding.journey
    name, end = journey.mover.figure.name, journey.mover.map.spoken(*journey.end)
    reasons = list(dict.fromkeys(move_reasons(finding)))
    cannot_rest = any(breach.step is None for breach in journey.breaches)
    way = "along this path " if finding.is_path_given else ""
    return Ruling(
        question=f"May {name} move {way}to {end}, and at what cost?",
        verdict=legal_unless(reasons),
        text=first_reasons(reasons[:1] if cannot_rest else reasons) or " ".join(_legal(journey)),
        reasons=tuple(reasons),
        notes=tuple(dict.fromkeys(_move_notes(finding))),
        facts=_facts(finding),
    )


def _facts(finding: MoveFinding) -> dict[str, object]:
    journey, map = finding.journey, finding.journey.mover.map
    path = [map.name(space) for space in journey.path]
    of_route = {
        "path": path,
        "cost": journey.cost,
        "fall_dice": journey.fall_dice,
        "d20": journey.needs_d20,
        "leaving_attacks": journey.leaving_attacks,
        "flying": journey.flying,
    }
    stop = None
    if finding.is_path_given and journey.cut_at is not None:
        stop = [path[journey.cut_at]]
    return {
        "to": map.names(journey.end),
        **(of_route if finding.has_route else dict.fromkeys(of_route)),
        "speed": journey.allowance,
        "stop": stop,
    }


def _legal(journey: Journey) -> Iterator[str]:
    mover = journey.mover
    name, end = mover.figure.name, mover.map.spoken(*journey.end)
    if not journey.cost:
        free = "flipping end for end is free" if mover.figure.is_double else "it need not move"
        yield f"{name} stays on {end}: {free}."
        return
    has = "" if mover.speed is None else f"With {move_of(mover, on_road=journey.on_road)}, "
    yield f"{has}{name} {_goes(journey)} to {end} at a cost of {journey.cost}{cost_parts(journey)}."
    yield from _dangers(journey)
    last = journey.strides[-1]
    if last.stop and not last.lava and last.drop < mover.figure.climbing_height:
        yield f"The {last.stop} ends its move."
    helps = _helps(journey)
    yield from _helped(mover.figure, helps)
    is_spared = Power.DISENGAGE in helps or Power.STEALTH_FLYING in helps
    if mover.engaging(journey.start) and not journey.leaving_attacks and not is_spared:
        yield "It never leaves its engagement, so there is no leaving attack."


def _helps(journey: Journey) -> list[Power]:
    *on_the_way, last = journey.strides
    helps = [power for step in on_the_way for power in step.helps]
    # Water under the last step would not have stopped it any sooner.
    helps += [power for power in last.helps if power is not Power.SLITHER]
    return list(dict.fromkeys(helps))


def _helped(figure: Figure, helps: list[Power]) -> Iterator[str]:
    by_source: dict[Power, list[str]] = {}
    for power in helps:
        effect = _HELPS[power].format(height=figure.climbing_height)
        by_source.setdefault(figure.source_of(power) or power, []).append(effect)
    for source, effects in by_source.items():
        yield f"With {source.printed}, {listed(effects)}."


def _goes(journey: Journey) -> str:
    if journey.flying:
        return "flies"
    return "walks" if journey.mover.figure.flies else "moves"


def _dangers(journey: Journey) -> Iterator[str]:
    map, height = journey.mover.map, journey.mover.figure.climbing_height
    if left := Counter(journey.leaving_attacks):
        who = listed(name if n == 1 else f"{name} ({n} times)" for name, n in left.items())
        may = "may each" if len(left) > 1 else "may"
        yield f"{who} {may} roll 1 die as a leaving attack."
    for step in journey.steps:
        drop = f"The drop of {count(step.drop, 'level')} to {map.spoken(step.end)}"
        if step.fall is Fall.EXTREME:
            yield f"{drop} is an extreme fall: only 19 or 20 on the d20 saves it."
        elif step.fall:
            fall = "a major fall" if step.fall is Fall.MAJOR else "a fall"
            yield f"{drop} is {fall} for Height {height}: roll {dice(step.fall_dice)}."
        elif step.drop >= height and not step.lava:
            yield f"{drop} is safe, since it ends in {called(map.footing(step.end).terrain)}."
    if lava := [map.spoken(step.end) for step in journey.steps if step.lava]:
        yield f"The molten lava at {lava[0]} destroys it unless the d20 shows 20."


_AVOIDED = {Danger.LEAVING: "any leaving attack", Danger.FALL: "the fall", Danger.LAVA: "the lava"}


def _move_notes(finding: MoveFinding) -> Iterator[Remark]:
    journey = finding.journey
    mover = journey.mover
    figure = mover.figure
    if finding.safer:
        yield _safer(journey, finding.safer)
    if finding.is_legal and journey.cost:
        yield from resting_notes(mover.map, figure, journey.end)
    if finding.is_legal and mover.speed is None:
        text = f"{figure.name}’s Move is not known, so the cost is not checked against it."
        yield Remark("no-speed", None, text, advice="Give it a “move”.")
    if finding.is_legal and journey.uses_a_ladder:
        yield from size_notes(figure)
    yield from doubt_notes(move_doubts(finding))


def _safer(journey: Journey, safer: Journey) -> Remark:
    map = journey.mover.map
    on_the_way = [map.spoken(space) for space in safer.path[1:-1]]
    by = f"by way of {listed(on_the_way, most=6)}" if on_the_way else "straight there"
    goes = "Going"
    if safer.flying or journey.flying:
        goes = "Flying" if safer.flying else "Walking"
    avoided = listed(_AVOIDED[danger] for danger in journey.dangers if danger not in safer.dangers)
    gain = f"avoids {avoided}" if avoided else "risks fewer dice"
    path = tuple(map.name(space) for space in safer.path)
    return Remark("safer-route", None, f"{goes} {by} costs {safer.cost} and {gain}.", path)
