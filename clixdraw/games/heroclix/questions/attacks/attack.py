"""`attack`: is this attack allowed?"""

from collections.abc import Iterator

from pydantic import Field

from clixdraw.diagram import Item
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.abilities import Ability
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.common.as_if_at import with_as_if_at
from clixdraw.games.heroclix.questions.common.keys import AtOthers, Kind
from clixdraw.games.heroclix.questions.common.phrases import (
    ability_named,
    guard_sentence,
    named,
    special_notes,
)
from clixdraw.games.heroclix.questions.lines.picture import (
    aim_details,
    engaged_signs,
    tag,
    too_far_signs,
    trace_signs,
)
from clixdraw.games.heroclix.questions.lines.words import (
    apart,
    engaged,
    lent_range_notes,
    line_notes,
    no_bystander,
    no_range_notes,
    out_of_sight,
    why_ignored,
)
from clixdraw.games.heroclix.rules.attacks.attack import (
    AimedAttack,
    AttackFinding,
    Means,
    aimed_attack,
    broken_by,
)
from clixdraw.games.heroclix.rules.attacks.defense import DefenseCause, DefenseChange
from clixdraw.games.heroclix.rules.attacks.guards import Guard
from clixdraw.games.heroclix.rules.lines.aims import AttackKind
from clixdraw.games.heroclix.rules.lines.ranges import range_of
from clixdraw.games.question import LEGALITY, Ask, Fact, Illustration, legal_unless
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach
from clixdraw.games.squares.phrases import first_reasons, places, remark, touching
from clixdraw.games.squares.pictures import asked_line, contact_signs, rings, target_square
from clixdraw.record import replace
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import count, listed

_CAUSES = {
    DefenseCause.TINY: "being tiny",
    DefenseCause.HOSTAGE: "its hostage",
    DefenseCause.MODIFIERS: "its modifiers",
}


class Attack(AtOthers):
    """Is this attack allowed?"""

    kind: Kind = Field(description="close or range.")

    def rule(self, position: Position) -> AimedAttack:
        return aimed_attack(position, position.figure(self.figure), self.aims(position), self.kind)


def word_aimed_attack(finding: AimedAttack) -> Ruling:
    attacks, first = finding.attacks, finding.attacks[0]
    reasons = [_too_many(finding)] if finding.has_too_many else []
    for attack in attacks:
        for breach in attack.breaches:
            at = places(breach.obstacles) or [
                attack.trace.end if attack.trace else attack.contact.end
            ]
            reasons.append(remark(breach, no_attack(attack, breach), at))
    targets = listed((attack.aim.name for attack in attacks), most=4)
    return Ruling(
        question=f"May {first.figure.name} {_making(finding)} on {targets}?",
        verdict=legal_unless(reasons),
        text=first_reasons(_worth_telling(first, reasons)) or _allowed(finding, targets),
        reasons=tuple(dict.fromkeys(reasons)),
        notes=tuple(dict.fromkeys(note for attack in attacks for note in _notes(attack))),
        facts={
            "range": first.range,
            "defense_bonus": first.defense_bonus,
            "hit": [target.name for target in finding.hit],
        },
    )


def _making(finding: AimedAttack) -> str:
    if finding.power == Ability.MIND_CONTROL:
        return "use Mind Control"
    return f"make a {finding.attacks[0].kind} attack"


def _worth_telling(attack: AttackFinding, reasons: list[Remark]) -> list[Remark]:
    """Where Giant Reach fails from afar, there is no need to add that they are not adjacent."""
    if attack.means is Means.REACH and attack.contact.distance > 1:
        return [reason for reason in reasons if reason.code != Reason.NOT_ADJACENT] or reasons
    return reasons


def _too_many(finding: AimedAttack) -> Remark:
    first, wanted = finding.attacks[0], count(len(finding.attacks), "target")
    at = tuple(str(attack.contact.end) for attack in finding.attacks)
    if first.kind is AttackKind.CLOSE and not first.position.edition.close_bolts:
        text = f"Under these rules a close attack may have only one target, not {len(at)}."
        return Remark(Reason.TOO_MANY, "HP-TGT-2", text, at)
    text = f"{first.figure.name} has {count(finding.most, 'bolt')}, too few for {wanted}."
    return Remark(Reason.TOO_MANY, "HP-TGT-1", text, at)


def _notes(attack: AttackFinding) -> Iterator[Remark]:
    figure, target, trace = attack.figure, attack.aim.figure, attack.trace
    if trace:
        yield from line_notes(trace, attack.aim)
        yield from special_notes(attack.position.map, trace.squares)
    yield from doubt_notes(attack.doubts)
    if attack.kind is AttackKind.RANGE and attack.limit is None:
        yield from no_range_notes(figure)
    elif attack.kind is AttackKind.RANGE:
        yield from lent_range_notes(attack.position, figure)
    if trace and attack.kind is AttackKind.RANGE and not attack.breaches:
        broken = [
            piece for piece in broken_by(attack.position, trace) if piece != trace.shot_through
        ]
        if broken:
            yield Remark(
                "destroys", "HC-MOVE-13", f"The shot breaks {named(broken)}.", places(broken)
            )
    if target and target.team == figure.team and not (figure.is_bystander or target.is_bystander):
        text = (
            f"{target.name} is on the same team, which normally rules out an attack. "
            "Only the squares are judged."
        )
        yield Remark("friendly", None, text)


def _allowed(finding: AimedAttack, targets: str) -> str:
    first = finding.attacks[0]
    may = f"{first.figure.name} may {_making(finding)} on {targets}"
    if len(finding.attacks) == 1:
        return " ".join(
            [f"{may}{_how(first)}.", *defense_sentences(first), *_ignored_things(first)]
        )
    test = "in range and line of fire" if first.kind is AttackKind.RANGE else "within its reach"
    sentences = [f"{may}: it has {count(finding.most, 'bolt')}, and each target is {test}."]
    for attack in finding.attacks[:3]:
        sentences += defense_sentences(attack)
    return " ".join(sentences)


def _how(attack: AttackFinding) -> str:
    away = f", {count(attack.range, 'square')} away"
    match attack.means:
        case Means.ADJACENT:
            return f": {touching(attack.contact)}"
        case Means.STAIRS:
            return ": they are not adjacent, but they face each other on the stairs"
        case Means.LEAP:
            return ": Leap/Climb disregards the difference in level"
        case Means.REACH:
            return f"{away}: in line of fire and within its Giant Reach of {attack.limit}"
    assert attack.trace is not None
    return f"{away}, along a {attack.trace.grade} line"


def defense_sentences(attack: AttackFinding) -> list[str]:
    changes, bonus = attack.defense_changes, attack.defense_bonus
    if not changes:
        return []
    if len(changes) == 1:
        return [
            f"{attack.aim.name} gets {_signed(bonus)} defense for {_cause(attack, changes[0])}."
        ]
    causes = listed((f"{_signed(it.by)} for {_cause(attack, it)}" for it in changes), most=4)
    if bonus == 0:
        return [f"{attack.aim.name}’s defense is unchanged: {causes}."]
    most = ", the most there can be" if bonus != sum(change.by for change in changes) else ""
    return [f"{attack.aim.name} gets {_signed(bonus)} defense{most}: {causes}."]


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}")


def _cause(attack: AttackFinding, change: DefenseChange) -> str:
    if change.figure:
        ability = ability_named(change.figure, change.ability)
        return (
            ability if change.figure is attack.aim.figure else f"{change.figure.name}’s {ability}"
        )
    if change.cause is DefenseCause.COVER and attack.trace:
        return named(attack.trace.deciding)
    return _CAUSES[change.cause]


def _ignored_things(attack: AttackFinding) -> list[str]:
    if attack.trace is None:
        return []
    power = "Giant Reach" if attack.means is Means.REACH else ""
    return why_ignored(attack.figure, attack.aim, attack.trace, power)


def no_attack(attack: AttackFinding, breach: Breach) -> str:
    name, target = attack.figure.name, attack.aim.name
    if isinstance(breach, Guard):
        return guard_sentence(breach)
    match breach.code:
        case Reason.NOT_ADJACENT:
            return (
                f"{name} is not adjacent to {target}: {apart(attack.contact, attack.position.map)}."
            )
        case Reason.ENGAGED:
            return f"{engaged(name, breach)}, so it can make no range attack."
        case Reason.ABILITY:
            return f"{name} has Battle Fury, so it can make no range attack."
        case Reason.HOSTAGE:
            return f"{target} holds a hostage, so no range attack may target it."
        case Reason.BYSTANDER:
            return no_bystander(attack.figure, target)
    assert attack.trace is not None
    value = "Giant Reach" if attack.means is Means.REACH else "range"
    limit = f"{name}’s {value} is {attack.limit}"
    if attack.means is Means.RANGE and attack.limit != range_of(attack.position, attack.figure):
        limit = f"{name}’s range counts as {attack.limit} for this attack"
    return out_of_sight(breach, attack.figure, attack.aim, attack.trace, limit)


def illustrate_attack(finding: AttackFinding) -> Illustration:
    figure, aim, trace = finding.figure, finding.aim, finding.trace
    grid = finding.position.map.surface
    figures = aim_details(finding.position, figure, aim, ranged=finding.kind is AttackKind.RANGE)
    if trace:
        items = list(trace_signs(trace, figure, aim, is_moot=bool(finding.breaches)))
    else:
        items = target_square(aim, grid)
        items += contact_signs(finding.contact, grid, counts=not finding.breaches)
    for breach in finding.breaches:
        items += _breach_signs(finding, breach)
        if breach.code is Reason.ENGAGED:
            figures = dict.fromkeys(breach.figures, "") | figures
    return Illustration(items=items, asked=asked_line(figure.squares, aim), figures=figures)


def _breach_signs(attack: AttackFinding, breach: Breach) -> Iterator[Item]:
    match breach.code:
        case Reason.ENGAGED:
            yield from engaged_signs(breach)
        case Reason.ABILITY:
            yield from rings(attack.figure.squares, "fault", "May not shoot")
        case Reason.HOSTAGE | Reason.BYSTANDER | Reason.TARGET:
            yield from rings(attack.aim.squares, "fault", "May not be targeted")
        case Reason.OUT_OF_RANGE if attack.trace:
            limit = attack.trace.range if attack.limit is None else attack.limit
            yield from too_far_signs(attack.position, attack.figure, attack.trace, limit)


def illustrate_aimed_attack(finding: AimedAttack) -> Illustration:
    each = [illustrate_attack(attack) for attack in finding.attacks]
    items = [item for shown in each for item in shown.items]
    items += (tag(target, "too many", "fault") for target in finding.hit[finding.most :])
    figures = {name: values for shown in each for name, values in shown.figures.items()}
    asked = [item for shown in each for item in shown.asked]
    return replace(each[0], items=list(dict.fromkeys(items)), asked=asked, figures=figures)


ASK = with_as_if_at(
    Ask(
        keys=Attack,
        verdicts=LEGALITY,
        facts={"range": Fact.VALUE, "defense_bonus": Fact.VALUE, "hit": Fact.NAMES},
        rule=Attack.rule,
        word=word_aimed_attack,
        illustrate=illustrate_aimed_attack,
        after=lambda finding: finding.after,
    )
)
