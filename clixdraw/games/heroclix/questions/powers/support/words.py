"""A power that chooses a figure, in words."""

from collections.abc import Iterator

from clixdraw.games.answering import refused
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.abilities import spoken_name
from clixdraw.games.heroclix.figures import Ability
from clixdraw.games.heroclix.listing import Listed
from clixdraw.games.heroclix.powers import Whom
from clixdraw.games.heroclix.questions.attacks.blasts import names_of
from clixdraw.games.heroclix.questions.common.phrases import (
    ability_named,
    guard_sentence,
    guard_tag,
    special_notes,
)
from clixdraw.games.heroclix.questions.lines.words import (
    apart,
    cause_of,
    engaged,
    lent_range_notes,
    line_notes,
    no_bystander,
    out_of_sight,
    why_ignored,
)
from clixdraw.games.heroclix.rules.attacks.guards import Guard
from clixdraw.games.heroclix.rules.lines.adjacency import are_adjacent
from clixdraw.games.heroclix.rules.lines.ranges import range_value
from clixdraw.games.heroclix.rules.lines.trace import Grade
from clixdraw.games.heroclix.rules.powers.support import (
    PowerUse,
    SupportFinding,
    is_in_targets_turn,
    power_range,
)
from clixdraw.games.heroclix.sections import power_section
from clixdraw.games.question import legal_unless
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach
from clixdraw.games.squares.phrases import first_reasons, places, remark, touching
from clixdraw.geometry.cells import names
from clixdraw.record import replace
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import count, listed

_TAGS = {
    Reason.NO_LINE: "no line",
    Reason.OUT_OF_RANGE: "Swim",  # nothing else puts one who is near enough out of range
    Reason.NOT_ADJACENT: "not adjacent",
    Reason.ENGAGED: "opponent adjacent",
}


def _with_power_taken(finding: SupportFinding, taken: Listed, ruling: Ruling) -> Ruling:
    assert finding.chosen is not None
    name, target = finding.figure.name, finding.chosen.target
    power = taken.team or (
        spoken_name(taken.gives[0]) if taken.is_known and taken.gives else taken.text
    )
    ruling = replace(ruling, question=f"May {name} Outwit {target.name}’s {power}?")
    if finding.names_no_power:
        what = "a team ability" if taken.team else "an ability"
        text = f"Outwit takes away a power, and {power} is {what}."
        return refused(
            ruling, [Remark(Reason.ABILITY, "HK-LAST-1", text, tuple(names(target.squares)))]
        )
    if ruling.reasons:
        return ruling
    return replace(
        ruling, text=f"{ruling.text} {target.name} loses {power} until {name}’s next turn."
    )


def _team_notes(finding: SupportFinding) -> Iterator[Remark]:
    figure, power = finding.figure, finding.power
    if finding.chooses.by_line:
        yield from lent_range_notes(finding.position, figure)
    team, source = figure.team_giving(power.name), ability_named(figure, power.name)
    if team and team.gives_a_token:
        yield Remark(
            "team-ability", "HK-TEAM-1", f"Each use of {source} gives a friend an action token."
        )
    if team and team.in_own_turn_only:
        yield Remark(
            "team-ability", "HK-TEAM-1", f"{source} works only in {figure.name}’s own turn."
        )


def word_support(finding: SupportFinding) -> Ruling:
    facts = {"figures": names_of(finding.affected)}
    doubts = doubt_notes(doubt for each in finding.near for doubt in each.doubts)
    doubts += _team_notes(finding)
    if finding.chosen:
        ruling = word_power_use(finding.chosen)
        if finding.taken:
            ruling = _with_power_taken(finding, finding.taken, ruling)
        return replace(ruling, notes=tuple(dict.fromkeys([*ruling.notes, *doubts])), facts=facts)

    name, power = finding.figure.name, finding.power
    whom = names_of(finding.affected)
    if finding.chooses.whom is Whom.ANYONE:
        whom.append("itself")
    text = f"{name} has nobody to use {power.spoken} on."
    if whom:
        text = f"{name} may use {power.spoken} on {listed(whom, 'or', most=8)}."
    if finding.chooses.by_line:
        text += f" It needs a line of fire, and {_range_clause(finding)}."
    elif not whom and not left_out(finding):
        text += " It needs an adjacent friend."
    for each in left_out(finding)[:2]:
        text += f" {_in_brief(each)}"
    question = f"Whom may {name} use {power.spoken} on?"
    return Ruling(question=question, text=text, notes=tuple(doubts), facts=facts)


def left_out(finding: SupportFinding) -> list[PowerUse]:
    """Those who are near enough and on the right side, and still cannot be affected."""
    return [each for each in finding.near if tag_for(each)]


def tag_for(use: PowerUse) -> str:
    """Why it is left out, in a word or two. Nothing for one on the wrong side, which is plain."""
    if not use.breaches:
        return ""
    if isinstance(use.breaches[0], Guard):
        return guard_tag(use.breaches[0])
    code = use.breaches[0].code
    if code is Reason.TARGET:
        is_refused_friend = use.chooses.bars_vehicles and not use.target.opposes(use.figure)
        return "vehicle" if is_refused_friend else ""
    if code in _TAGS and use.trace and use.trace.is_stealthed:
        return "Stealth"
    return _TAGS.get(code, "")


def _in_brief(use: PowerUse) -> str:
    trace, name = use.trace, use.target.name
    if isinstance(use.breaches[0], Guard):
        return guard_sentence(use.breaches[0])
    if trace and trace.is_stealthed:
        return f"Stealth hides {name}."
    if trace and trace.deciding:
        return f"The line to {name} is blocked {cause_of(trace)}."
    return _reason(use, use.breaches[0])


def _range_clause(finding: SupportFinding | PowerUse) -> str:
    figure, limit = finding.figure, power_range(finding.position, finding.figure)
    if limit > range_value(finding.position, figure):
        return f"{figure.name}’s range counts as {limit} for {finding.power.spoken}"
    return f"{figure.name}’s range is {limit}"


def word_power_use(chosen: PowerUse) -> Ruling:
    name, title, trace = chosen.figure.name, chosen.power.spoken, chosen.trace
    target = "itself" if chosen.is_itself else chosen.target.name
    reasons = [
        remark(breach, _reason(chosen, breach), places(breach.obstacles) or chosen.aim.squares)
        for breach in chosen.breaches
    ]
    section = power_section(chosen.power, chosen.position.edition)
    reasons = [replace(r, section=section) if r.rule == chosen.power.rule else r for r in reasons]
    notes = doubt_notes(chosen.doubts)
    if trace:
        notes += [
            *line_notes(trace, chosen.aim),
            *special_notes(chosen.position.map, trace.squares),
        ]
    return Ruling(
        question=f"May {name} use {title} on {target}?",
        verdict=legal_unless(reasons),
        text=first_reasons(reasons) or f"{name} may use {title} on {target}{_how(chosen)}",
        reasons=tuple(reasons),
        notes=tuple(dict.fromkeys(notes)),
    )


def _how(chosen: PowerUse) -> str:
    trace = chosen.trace
    if chosen.is_itself:
        return ": a figure is always within its own range and line of fire."
    if trace is None:
        assert chosen.contact is not None
        return f": {touching(chosen.contact)}."
    sentences = [
        f", {count(trace.range, 'square')} away and in line of fire: {_range_clause(chosen)}."
    ]
    is_stealthy = chosen.target.has(Ability.STEALTH)
    if (
        is_in_targets_turn(chosen.figure, chosen.power)
        and is_stealthy
        and trace.grade is Grade.HINDERED
    ):
        rolls = f"{chosen.target.name} rolls in its own turn"
        return f"{sentences[0]} {rolls}, when Stealth does not work."
    if trace.grade is Grade.HINDERED and not is_stealthy:
        sentences.append("A hindered line will do.")
    return " ".join([*sentences, *why_ignored(chosen.figure, chosen.aim, trace)])


def _reason(chosen: PowerUse, breach: Breach) -> str:
    figure, target, title = chosen.figure, chosen.target, chosen.power.spoken
    if isinstance(breach, Guard):
        return guard_sentence(breach)
    match breach.code:
        case Reason.BYSTANDER:
            return no_bystander(figure, target.name)
        case Reason.TARGET:
            return _wrong_side(chosen)
        case Reason.ENGAGED:
            beside = chosen.position.figure(breach.obstacles[0].figure)
            who = (
                figure
                if are_adjacent(chosen.position, figure.squares, tuple(beside.squares))
                else target
            )
            return f"{engaged(who.name, breach)}, and under these rules that forbids {title}."
        case Reason.NOT_ADJACENT:
            assert chosen.contact is not None
            why = apart(chosen.contact, chosen.position.map)
            return f"{figure.name} is not adjacent to {target.name}: {why}."
    assert chosen.trace is not None
    return out_of_sight(breach, figure, chosen.aim, chosen.trace, _range_clause(chosen))


def _wrong_side(chosen: PowerUse) -> str:
    name, target, title = chosen.figure.name, chosen.target.name, chosen.power.spoken
    if chosen.is_itself:
        return f"{name} cannot use {title} on itself."
    if chosen.chooses.whom is Whom.OPPONENT:
        return f"{title} is for opponents, and {target} is on {name}’s team."
    if chosen.target.opposes(chosen.figure):
        return f"{title} is for friends, and {target} is {name}’s opponent."
    return f"{target} is a vehicle, which {title} may not choose."
