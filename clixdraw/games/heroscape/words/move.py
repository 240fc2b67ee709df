"""`move` and `reach` in words."""

from collections import Counter
from collections.abc import Iterator

from clixdraw.games.heroscape.rules.contact import engaged_with
from clixdraw.games.heroscape.rules.journeys import Breach, Journey
from clixdraw.games.heroscape.rules.move import MoveFinding, ReachFinding
from clixdraw.games.heroscape.rules.steps import ROAD_BONUS, Mover, Step
from clixdraw.games.heroscape.words.move_notes import move_notes, reach_notes
from clixdraw.games.heroscape.words.phrases import called, dice, first_reasons
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import count, listed


def word_move(finding: MoveFinding) -> Ruling:
    journey, asked, routed = finding.journey, finding.question, finding.has_route
    map, name = journey.mover.map, journey.mover.figure.name
    reasons = [_reason(finding, b) for b in journey.breaches if routed or b.code != "too-far"]
    end, path = map.names(journey.end), [map.name(space) for space in journey.path]
    if not routed:
        text = f"{name} has no way to {listed(end)}, whatever its Move."
        no_route = Remark("no-route", "HS-MOVE-1", text, tuple(end))
        reasons.insert(sum(breach.step is None for breach in journey.breaches), no_route)
    reasons = list(dict.fromkeys(reasons))
    is_unrestful = any(breach.step is None for breach in journey.breaches)
    cut_at = journey.cut_at
    facts = {
        "path": path,
        "cost": journey.cost,
        "fall_dice": journey.fall_dice,
        "d20": journey.needs_d20,
        "leaving_attacks": journey.leaving_attacks,
        "flying": journey.flying,
    }
    way = "along this path " if asked.path else ""
    return Ruling(
        question=f"May {name} move {way}to {listed(end)}, and at what cost?",
        verdict="legal" if finding.is_legal else "illegal",
        text=first_reasons(reasons[:1] if is_unrestful else reasons) or _legal(journey),
        reasons=tuple(reasons),
        notes=tuple(dict.fromkeys(move_notes(finding))),
        facts={
            "to": end,
            **(facts if routed else dict.fromkeys(facts)),
            "speed": journey.allowance,
            "stop": [path[cut_at]] if asked.path and cut_at is not None else None,
        },
    )


def _move_of(mover: Mover, *, on_road: bool) -> str:
    """`Move 5, +3 on the road`."""
    bonuses = [f"+{mover.valda} from Valda"] * bool(mover.valda)
    bonuses += [f"+{ROAD_BONUS} on the road"] * on_road
    return f"Move {mover.speed}" + (f" ({listed(bonuses)})" if bonuses else "")


def _legal(journey: Journey) -> str:
    mover = journey.mover
    name, end = mover.figure.name, listed(mover.map.names(journey.end))
    if not journey.cost:
        free = "flipping end for end is free" if mover.figure.is_double else "it need not move"
        return f"{name} stays on {end}: {free}."
    goes = "flies" if journey.flying else "walks" if mover.figure.flies else "moves"
    has = "" if mover.speed is None else f"With {_move_of(mover, on_road=journey.on_road)}, "
    sentences = [f"{has}{name} {goes} to {end} at a cost of {journey.cost}{_sum(journey)}."]
    sentences += _dangers(journey)
    last = next(step for step in reversed(journey.steps) if not step.is_flip)
    if last.stop and not last.lava and last.drop < mover.figure.stature:
        sentences.append(f"The {last.stop} ends its move.")
    if mover.engaging(journey.start) and not journey.leaving_attacks:
        sentences.append("It never leaves its engagement, so there is no leaving attack.")
    return " ".join(sentences)


def _sum(journey: Journey) -> str:
    """What a cost is made of, where it is more than a count of spaces."""
    spaces = sum(not step.is_flip for step in journey.steps)
    climbed = sum(step.rise for step in journey.steps)
    slowed = journey.cost - spaces - climbed
    parts = [f"{count(climbed, 'level')} climbed"] * bool(climbed)
    parts += [f"{slowed} more for snow or ice"] * bool(slowed)
    return f" ({listed([count(spaces, 'space'), *parts])})" if parts else ""


def _dangers(journey: Journey) -> Iterator[str]:
    map, height = journey.mover.map, journey.mover.figure.stature
    if left := Counter(journey.leaving_attacks):
        who = listed(name if n == 1 else f"{name} ({n} times)" for name, n in left.items())
        yield f"{who} may {'each ' * (len(left) > 1)}roll 1 die as a leaving attack."
    for step in journey.steps:
        drop = f"The drop of {count(step.drop, 'level')} to {map.name(step.end)}"
        if step.fall == "extreme":
            yield f"{drop} is an extreme fall: only 19 or 20 on the d20 saves it."
        elif step.fall:
            fall = "a major fall" if step.fall == "major" else "a fall"
            yield f"{drop} is {fall} for Height {height}: roll {dice(step.fall_dice)}."
        elif step.drop >= height and not step.lava:
            yield f"{drop} is safe, since it ends in water."
    if lava := [map.name(step.end) for step in journey.steps if step.lava]:
        yield f"The molten lava at {lava[0]} destroys it unless the d20 shows 20."


def _reason(finding: MoveFinding, breach: Breach) -> Remark:
    journey, (kind, space, what) = finding.journey, breach.hitch
    mover, at = journey.mover, journey.mover.map.name(space)
    name, figure = mover.figure.name, mover.figure
    step = None if breach.step is None else journey.steps[breach.step]
    before = mover.map.name(step.start) if step else ""
    verb = "enter" if step else "end on"
    match kind:
        case "occupied":
            rule, text = "HS-MOVE-6", f"{name} cannot end on {at}: {what} stands there."
        case "enemy":
            rule, text = "HS-MOVE-6", f"{name} cannot pass through an enemy, {what}, on {at}."
        case "engaged-friend":
            rule, text = "HS-MOVE-5", f"{name} cannot pass through {what} on {at}, who is engaged."
        case "obstacle":
            rule, text = "HS-OBS-1", f"{name} cannot {verb} {at}: the {called(what)} fills it."
        case "gap":
            rule, text = "HS-GRID-1", f"{name} cannot {verb} {at}, which has no tile."
        case "ruin":
            rule, text = "HS-OBS-1", f"A ruin stands between {before} and {at}."
        case "overhang":
            headroom = int(mover.map.footing(space).ceiling - space.level)
            rule = "HS-FIT-1"
            if headroom < figure.room_needed:
                text = (
                    f"{name} needs {count(figure.room_needed, 'level')} of headroom, "
                    f"and the overhang at {at} leaves {headroom}."
                )
            else:
                text = f"The overhang at {at} leaves {name} no opening to change level through."
        case "uneven":
            ends = (f"{end.hex} is at level {end.level}" for end in sorted(journey.end))
            rule, text = "HS-DBL-3", f"{name} must end on one level, but {listed(ends)}."
        case "astride":
            rule, text = "HS-FIT-1", f"{name} cannot end with its base across the {called(what)}."
        case "too-high":
            assert step is not None
            rule, text = "HS-MOVE-4", _too_high(mover, step)
        case "stop":
            rule, text = _must_stop(mover, what, at)
        case _:
            way = "this path" if finding.question.path else "the cheapest way"
            rule = "HS-MOVE-3"
            text = (
                f"{name} has {_move_of(mover, on_road=journey.on_road)}, but {way} to "
                f"{listed(mover.map.names(journey.end))} costs {journey.cost}{_sum(journey)}."
            )
            if all(map(mover.is_road, journey.start)) and not (journey.on_road or journey.flying):
                text += " It leaves the road, so there is no road bonus."
    return Remark(breach.code, rule, text, (at,))


def _too_high(mover: Mover, step: Step) -> str:
    start, end = mover.map.name(step.start), mover.map.name(step.end)
    over = f" over the {called(step.wall.kind)}" if step.wall and step.wall.kind != "ruin" else ""
    return (
        f"The step from {start} to {end} climbs {count(step.rise, 'level')}{over}, and "
        f"{mover.figure.name} must climb less than its Height of {mover.figure.stature} at once."
    )


def _must_stop(mover: Mover, cause: str, at: str) -> tuple[str, str]:
    name = mover.figure.name
    if cause == "glyph":
        return "HS-GLY-1", f"{name} must stop on the glyph at {at}."
    if mover.figure.is_double:
        return "HS-DBL-6", f"{name} must stop at {at}, where both its ends are in {called(cause)}."
    rule = "HS-TER-1" if cause == "water" else "HS-TER-3"
    return rule, f"{name} must stop when it enters the {called(cause)} at {at}."


def word_reach(finding: ReachFinding) -> Ruling:
    mover, ends = finding.mover, finding.ends
    map, name = mover.map, mover.figure.name
    move = _move_of(mover, on_road=finding.beyond_move)
    noun = ("pair of spaces", "pairs of spaces") if mover.figure.is_double else ("space", "spaces")
    others = count(len(ends), *(f"other {word}" for word in noun)) if ends else "no other space"
    text = f"With {move}, {name} can end on {others}."
    risky = [end for end in ends if not end.is_safe]
    if risky:
        some = "any of them" if len(risky) == len(ends) else f"{len(risky)} of them"
        text += f" To reach {some}, it must risk a leaving attack, a fall or lava."
    if enemies := engaged_with(mover.position, mover.figure):
        text += f" It starts engaged with {listed(enemy.name for enemy in enemies)}."
    return Ruling(
        question=f"Where can {name} end a move?",
        text=text,
        notes=tuple(reach_notes(finding)),
        facts={
            "ends": [map.names(end.stance) for end in ends],
            "count": len(ends),
            "squares": map.names(finding.spaces),
            "risky": [map.names(end.stance) for end in risky],
        },
    )
