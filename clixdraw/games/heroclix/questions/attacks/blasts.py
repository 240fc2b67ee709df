"""What the questions about area attacks share."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from clixdraw.diagram import LAST_STEP, Item, Region, Symbol
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.questions.common.phrases import guard_clause, guard_tag, named
from clixdraw.games.heroclix.questions.common.pictures import details
from clixdraw.games.heroclix.questions.lines.picture import (
    cause_signs,
    engaged_signs,
    line_stroke,
    tag,
)
from clixdraw.games.heroclix.questions.lines.words import apart, cause_of, engaged, no_bystander
from clixdraw.games.heroclix.rules.attacks.blasts import Blast, Spared, WhySpared
from clixdraw.games.heroclix.rules.lines.aims import aim_at
from clixdraw.games.heroclix.rules.lines.trace import Trace
from clixdraw.games.question import legal_unless
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach, Kind
from clixdraw.games.squares.phrases import first_reasons, remark
from clixdraw.games.squares.pictures import rings
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.square import cover
from clixdraw.geometry.surface import XY
from clixdraw.record import replace
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import listed

_TAGS = {
    WhySpared.HOSTAGE: "has a hostage",
    WhySpared.FRIEND: "friend",
    WhySpared.NO_LINE: "no line",
    WhySpared.NOT_ADJACENT: "not adjacent",
}


def names_of(figures: Iterable[Figure]) -> list[str]:
    return [figure.name for figure in figures]


def victims(user: Figure, figures: Iterable[Figure]) -> str:
    """`Loki and Hela, as well as its friend Thor`."""
    figures = list(figures)
    opponents = [other.name for other in figures if other.team != user.team]
    friends = [other.name for other in figures if other.team == user.team]
    if not friends:
        return listed(opponents, most=6)
    own = f"its {'friends' if len(friends) > 1 else 'friend'} {listed(friends, most=4)}"
    return f"{listed(opponents, most=6)}, as well as {own}" if opponents else own


def blast_ruling(
    blast: Blast, power: str, text: str, no_target: str, facts: Mapping[str, Any], *notes: Remark
) -> Ruling:
    """`text` tells of a legal use. `no_target` says where there is no opponent, if that fails."""
    name = blast.figure.name
    reasons = [_reason(blast, breach, power, no_target) for breach in blast.breaches]
    return Ruling(
        question=f"Whom does {name}’s {power} hit?",
        verdict=legal_unless(reasons),
        text=" ".join([first_reasons(reasons) or text, *spared_sentences(blast)]),
        reasons=tuple(reasons),
        notes=tuple(dict.fromkeys([*notes, *doubt_notes(blast.doubts)])),
        facts={"hit": names_of(blast.hit), **facts},
    )


def _reason(blast: Blast, breach: Breach, power: str, no_target: str) -> Remark:
    name, at = blast.figure.name, blast.figure.squares
    match breach.code:
        case Reason.BYSTANDER:
            return remark(breach, no_bystander(blast.figure, ""), at)
        case Reason.ABILITY:
            return remark(breach, f"{name} has Battle Fury, so it cannot use {power}.", at)
        case Reason.ENGAGED:
            return remark(
                breach, f"{engaged(name, breach)}, so being Earthbound it cannot use {power}."
            )
    return remark(breach, f"{name} cannot use {power}: it has no opponent to hit {no_target}.", at)


def spared_sentences(blast: Blast) -> list[str]:
    """Why those who stand near enough are not hit: one sentence for each cause."""
    groups: dict[WhySpared, list[Spared]] = {}
    for spared in sorted(blast.spared, key=lambda spared: -spared.why.value):
        groups.setdefault(spared.why, []).append(spared)
    return [_sentence(blast, group) for group in groups.values()]


def _sentence(blast: Blast, group: list[Spared]) -> str:
    who, is_one = listed((each.figure.name for each in group), most=4), len(group) == 1
    spared = f"{who} {'is' if is_one else 'are'} spared"
    match group[0].why:
        case WhySpared.BYSTANDER:
            return "Bystanders are never hit."
        case WhySpared.FRIEND:
            return f"{spared}, being on {blast.figure.name}’s team."
        case WhySpared.HOSTAGE:
            return f"{spared}, for holding a hostage."
        case WhySpared.GUARDED:
            guards = [each.guard for each in group[:3] if each.guard]
            return " ".join(f"{it.target.name} is spared: {guard_clause(it)}." for it in guards)
        case WhySpared.NO_LINE:
            return f"{spared}: {_no_line([each.trace for each in group if each.trace])}."
    whys = [apart(each.contact, blast.position.map) for each in group if each.contact]
    return f"{spared}: {'; '.join(whys) if len(whys) <= 2 else 'none of them is adjacent'}."


def _no_line(traces: list[Trace]) -> str:
    walls = [each for trace in traces if not trace.is_stealthed for each in trace.deciding]
    if not walls:
        return f"{'Stealth' if traces[0].is_stealthed else 'Swim'} blocks the line"
    if len(traces) == 1:
        return f"the line to it is blocked {cause_of(traces[0])}"
    return f"the lines to them are blocked by {named(walls)}"


def zone_signs(zone: set[Cell], centre: Iterable[Cell], role: str, legend: str) -> list[Item]:
    """An area, with the squares at its centre filled in so that it has one outline."""
    if not zone:
        return []
    return [Region(cover({*zone, *centre}), role=role, legend=legend, is_answer=True)]


def _top_right(figure: Figure) -> XY:
    return figure.squares.last.column + 0.88, figure.squares.top + 0.12


def starred(figure: Figure, legend: str) -> Symbol:
    return Symbol("star", _top_right(figure), 0.44, role="hit", legend=legend, step=LAST_STEP)


def ticked(figure: Figure, legend: str) -> Symbol:
    return Symbol("tick", _top_right(figure), 0.32, role="tick", legend=legend, step=LAST_STEP)


def _clear_of_shot(star: Symbol, target: Figure, shooter: Figure) -> Symbol:
    """A shot from the upper right would end on the star, which then moves to the top left."""
    base, origin = target.squares, shooter.squares
    if origin.left > base.last.column and origin.last.row < base.top:
        return replace(star, at=(base.left + 0.12, base.top + 0.12))
    return star


def outcome_signs(blast: Blast, shot_from: Figure | None = None) -> Iterator[Item]:
    """Who is hit, who is spared and why, and whatever forbids the attack."""
    if blast.is_legal:
        for other in blast.hit:
            star = starred(other, "Hit")
            yield _clear_of_shot(star, other, shot_from) if shot_from else star
    for spared in blast.spared:
        yield from _spared_signs(blast.figure, spared)
    for breach in blast.breaches:
        if breach.code is Reason.ENGAGED:
            yield from engaged_signs(breach)


def _spared_signs(user: Figure, spared: Spared) -> Iterator[Item]:
    if spared.why in _TAGS:
        yield tag(spared.figure, _TAGS[spared.why], "label")
    if spared.guard:
        yield tag(spared.figure, guard_tag(spared.guard), "label")
    if spared.trace:
        yield from line_stroke(spared.trace, user, aim_at(spared.figure))
        yield from cause_signs(spared.trace)
    if spared.contact:
        walls = (each.at for each in spared.contact.obstacles if each.kind is not Kind.LEVEL)
        yield from rings(walls, "fault", "Parts them")


def blast_figures(blast: Blast, *values: str) -> dict[str, str]:
    others = [*blast.hit, *(each.figure for each in blast.spared)]
    user = details(blast.figure, *values, abilities=("target:", "earthbound", "battle-fury"))
    return {**dict.fromkeys(names_of(others), ""), blast.figure.name: user}
