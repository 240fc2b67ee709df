"""A threat in words."""

from collections import defaultdict
from collections.abc import Iterator

from clixdraw.games.heroclix.abilities import Ability, spoken_name
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure, Size
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import AttackForm, Power, Share
from clixdraw.games.heroclix.questions.common.phrases import (
    ability_named,
    guard_clause,
    special_notes,
)
from clixdraw.games.heroclix.questions.turns.permission import rolls_named
from clixdraw.games.heroclix.questions.turns.turn import expiry_notes
from clixdraw.games.heroclix.rules.attacks.guards import guards
from clixdraw.games.heroclix.rules.turns.threat.means import (
    Help,
    Limit,
    Omission,
    approach_powers,
    attack_powers,
    might_act,
)
from clixdraw.games.heroclix.rules.turns.threat.placings import PERPLEX
from clixdraw.games.heroclix.rules.turns.threat.plans import Danger, Plan
from clixdraw.games.heroclix.rules.turns.threat.search import ThreatFinding
from clixdraw.games.heroclix.rules.turns.tokens import may_take_a_token, token_rolls
from clixdraw.games.heroclix.teams import TeamEffect
from clixdraw.geometry.cells import Cell, names, spoken
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import capital, count, listed

_LIMITS = {
    None: "",
    Limit.THIRD_FREE_MOVE: " all in one turn",
    Limit.MOVE_BEFORE_HELPING: " before it helps",
    Limit.HELP_AFTER_MOVING: " after it moves",
    Limit.SECOND_ATTACK: " together with another attack",
    Limit.CARRYING: " used to carry a friend",
    Limit.DETOUR: " on a longer way than it needs",
}


def counted_powers(position: Position, figure: Figure) -> list[Power]:
    """Those that it lists, and that bear on its threat."""
    powers = approach_powers(position, figure) + attack_powers(position, figure)
    return [power for power in powers if not power.is_basic]


def needs_speed(position: Position, figure: Figure) -> bool:
    powers = approach_powers(position, figure) + attack_powers(position, figure)
    return any(isinstance(power.move, Share) for power in powers)


def _needs_range(position: Position, figure: Figure) -> bool:
    """Whether it lists a power that is of no use without one."""
    return any(
        power.attacks[0].kinds == (AttackForm.RANGE,) and not isinstance(power.range, int)
        for power in attack_powers(position, figure)
        if not power.is_basic
    )


def target_name(finding: ThreatFinding, target: Figure) -> str:
    if not finding.is_target_imagined:
        return target.name
    return f"{target.name if finding.stand_in else 'an opponent'} on {spoken(target.squares)}"


def word(finding: ThreatFinding) -> Ruling:
    who, target = _who(finding), finding.target
    if target is None:
        question, verdict, text = f"Where could {who} attack this turn?", None, _overview(finding)
    else:
        question = f"Could {who} attack {target_name(finding, target)} this turn?"
        verdict = "yes" if finding.plan else "no"
        text = _how(finding, finding.plan, target) if finding.plan else _no_way(finding, target)
    text = " ".join([text, *_spent_sentences(finding), *left_out(finding)])
    by_figure: dict[str, list[Cell]] = {figure.name: [] for figure in finding.attackers}
    for square, plans in finding.squares.items():
        for plan in plans:
            by_figure[plan.figure.name].append(square)
    return Ruling(
        question=question,
        verdict=verdict,
        text=text,
        notes=(*_notes(finding), *(doubt.settled_note for doubt in finding.doubts)),
        facts={
            "squares": names(finding.threatened),
            "safe": names(finding.safe),
            "figures": finding.exposed,
            "not_counted": list(dict.fromkeys(it.spelling for it in finding.omissions)),
            "close": names(finding.squares_in(Danger.CLOSE)),
            "needs_roll": names(finding.squares_in(Danger.NEEDS_ROLL)),
            "by_figure": {name: names(squares) for name, squares in by_figure.items()},
        },
    )


def _who(finding: ThreatFinding) -> str:
    return f"the {finding.team} team" if finding.team else finding.attackers[0].name


def _with_means(finding: ThreatFinding) -> str:
    """`With Sidestep and Charge, Brute`, to open a sentence."""
    means: list[str] = []
    who, alone = _who(finding), None if finding.team else finding.attackers[0]
    if alone:
        means += (power.spoken for power in counted_powers(finding.position, alone))
        if alone.has(Ability.PERPLEX):
            means.append("Perplex")
        plans = (plan for plans in finding.squares.values() for plan in plans)
        if any(plan.attack.weapon.form is AttackForm.THROW for plan in plans):
            means.append("a throw")
    means += _whose(finding, finding.help)
    if _whose(finding, finding.unasked):
        who += " by itself" if alone else ", each figure by itself,"
    if means:
        return f"With {listed(means, most=6)}, {who}"
    return capital(who) if finding.team else who


def _whose(finding: ThreatFinding, help: Help) -> list[str]:
    """`Seer’s Telekinesis`, for each power that could help one of the attackers."""
    usable = [help.of(finding.position, attacker) for attacker in finding.attackers]
    lifters = dict.fromkeys(it.name for each in usable for it in each.lifters)
    attackers = {it.name for it in finding.attackers}
    perplexers = dict.fromkeys(it.name for it in help.perplexers if attackers != {it.name})
    both = [name for name in lifters if name in perplexers]
    return [
        *(f"{name}’s Telekinesis and Perplex" for name in both),
        *(f"{name}’s Telekinesis" for name in lifters if name not in both),
        *(f"{name}’s Perplex" for name in perplexers if name not in both),
    ]


def _spent_sentences(finding: ThreatFinding) -> Iterator[str]:
    figures = (*finding.attackers, *finding.help.lifters)
    spent = list(dict.fromkeys(it.name for it in figures if not might_act(finding.position, it)))
    if spent and not finding.plan:
        has, it = ("has", "it") if len(spent) == 1 else ("have", "they")
        yield f"{listed(spent, most=4)} {has} two action tokens, so {it} can take no costed action."


def left_out(finding: ThreatFinding) -> Iterator[str]:
    """Every one is named, however many there are."""
    groups: dict[tuple[str, Limit | None], list[str]] = defaultdict(list)
    lifters = []
    for omission in finding.omissions:
        name = omission.figure.name
        if omission.limit is Limit.SECOND_LIFT:
            lifters.append(name)
        else:
            groups[name, omission.limit].append(_title(omission))
    clauses = []
    for (name, limit), titles in groups.items():
        joined = listed(titles, "and" if limit is Limit.THIRD_FREE_MOVE else "or")
        clauses.append(f"{name}’s {joined}{_LIMITS[limit]}")
    if lifters:
        clauses.append("a second Telekinesis on the same figure")
    if clauses:
        yield f"This does not count {', nor '.join(clauses)}."


def _title(omission: Omission) -> str:
    if isinstance(omission.ability, TeamEffect) or omission.limit is Limit.CARRYING:
        return ability_named(omission.figure, omission.ability)
    is_standard = isinstance(omission.ability, Ability)
    return spoken_name(omission.ability) if is_standard else omission.ability


def _overview(finding: ThreatFinding) -> str:
    threatened, safe = finding.threatened, finding.safe
    whom = finding.stand_in.name if finding.stand_in else "an opponent"
    opening = f"{_with_means(finding)} could attack {whom}"
    if not threatened:
        sentences = [f"{_with_means(finding)} threatens no free square this turn."]
    elif not safe:
        sentences = [f"{opening} on any free square this turn."]
    else:
        which = f"Only {spoken(safe)}" if len(safe) <= 3 else f"The other {len(safe)}"
        sentences = [
            f"{opening} on {count(len(threatened), 'free square')} this turn.",
            f"{which} {'is' if len(safe) == 1 else 'are'} safe.",
        ]
    if exposed := finding.exposed:
        where = "it stands" if len(exposed) == 1 else "they stand"
        sentences.append(f"{listed(exposed, most=5)} could be attacked where {where}.")
    elif finding.opponents:
        sentences.append("Every opponent is safe where it stands.")
    return " ".join(sentences)


def _how(finding: ThreatFinding, plan: Plan, target: Figure) -> str:
    means = []
    for stage in plan.stages:
        whose = "" if stage.user == plan.figure.name else f"{stage.user}’s "
        if stage.marker:
            means.append(f"Telekinesis on {stage.marker.title}")
        elif stage.power is PERPLEX:
            means.append(f"{whose or 'its own '}Perplex")
        else:
            lifting = f", picking up from {stage.pick_up}," if stage.pick_up else ""
            power = "a move" if stage.power.is_basic else stage.power.spoken
            means.append(f"{whose}{power}{lifting} to {spoken(stage.end)}")
    used, form = plan.attack.weapon.power, plan.attack.weapon.form
    attack = used.spoken if used.is_own and not used.goes_somewhere else form.spoken
    after = f", after {listed(means)}" if means else " from where it stands"
    return f"{plan.figure.name} can reach {target_name(finding, target)} with {attack}{after}."


def _no_way(finding: ThreatFinding, target: Figure) -> str:
    whom = target.name if finding.stand_in or not finding.is_target_imagined else "an opponent"
    text = (
        f"{_with_means(finding)} has no way to attack {whom} on {spoken(target.squares)} this turn"
    )
    for guard in guards(finding.position, finding.attackers[0], target):
        return f"{text}: {guard_clause(guard)}."
    if finding.hidden_by:
        return f"{text}: {ability_named(target, finding.hidden_by)} hides it."
    if not finding.threatened:
        return f"{text}."
    return f"{text}. It threatens {count(len(finding.threatened), 'free square')}."


def _token_notes(finding: ThreatFinding) -> Iterator[Remark]:
    position = finding.position
    for figure in dict.fromkeys([*finding.attackers, *finding.help.lifters]):
        if not may_take_a_token(position, figure) and (rolls := token_rolls(position, figure)):
            text = (
                f"{figure.name} acts only if a roll removes a token: {rolls_named(figure, rolls)}."
            )
            yield Remark("token-roll", "HK-THREAT-2", text)
        elif not may_take_a_token(position, figure) and figure.size is Size.COLOSSAL:
            yield from (it.settled_note for it in position.edition.doubts(Doubt.OLD_STAMINA))


def _friends_notes(finding: ThreatFinding) -> Iterator[Remark]:
    """What needs a friend to act first, or an opponent to be attacked first."""
    if finding.plan:
        return
    if len(finding.attackers) > 1 or _whose(finding, finding.help):
        text = "Friends stay where they are, and help in no other way, such as by clearing a path."
        yield Remark("friends", "HK-THREAT-2", text)
    plans = (plan for plans in finding.opponents.values() for plan in plans)
    if controllers := {it.figure.name: None for it in plans if it.figure.has(Ability.MIND_CONTROL)}:
        who = listed(controllers, "or", most=3)
        text = f"What {who} could make an opponent do by Mind Control is not shown."
        yield Remark("controlled", "HK-MIND-2", text)


def _notes(finding: ThreatFinding) -> Iterator[Remark]:
    if plan := finding.plan:
        if plan.danger is Danger.NEEDS_ROLL:
            yield Remark("break-away", "HP-BREAK-1", f"{plan.figure.name} must break away first.")
    elif rolled := finding.squares_in(Danger.NEEDS_ROLL):
        text = f"The threat to {count(len(rolled), 'square')} depends on a roll to break away."
        yield Remark("break-away", "HP-BREAK-1", text)
    yield from expiry_notes(finding.before, finding.position)
    yield from _token_notes(finding)
    yield from _friends_notes(finding)
    unranged = [
        it.name
        for it in finding.attackers
        if it.range is None and _needs_range(finding.position, it)
    ]
    if unranged:
        text = f"No range is given for {listed(unranged, most=4)}, so it is taken as 0."
        yield Remark("no-range", None, text, advice='Give the figure a "range".')
    yield from special_notes(finding.position.map, finding.threatened)
