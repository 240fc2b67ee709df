"""A threat in words."""

from collections.abc import Iterator

from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.powers import AttackForm, Power
from clixdraw.games.heroclix.questions.common.phrases import special_notes
from clixdraw.games.heroclix.rules.turns.approaches import TelekinesisOptions, free_moves
from clixdraw.games.heroclix.rules.turns.plans import Danger, Plan, attack_powers
from clixdraw.games.heroclix.rules.turns.threat import ThreatFinding
from clixdraw.geometry.cells import Cell, names, spoken
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import capital, count, listed

_FORMS = {
    AttackForm.CLOSE: "a close attack",
    AttackForm.RANGE: "a range attack",
    AttackForm.PULSE_WAVE: "Pulse Wave",
}


def counted_powers(figure: Figure) -> list[Power]:
    """Those that it lists, and that bear on its threat."""
    return [power for power in free_moves(figure) + attack_powers(figure) if not power.is_basic]


def needs_speed(figure: Figure) -> bool:
    return any(power.needs_speed for power in counted_powers(figure))


def _needs_range(figure: Figure) -> bool:
    """Whether it lists a power that is of no use without one."""
    return any(
        power.attacks and not isinstance(power.range, int)
        for power in counted_powers(figure)
        if not any(form.is_close for form in power.attacks)
    )


def word(finding: ThreatFinding) -> Ruling:
    who, target = _who(finding), finding.target
    if target is None:
        question, verdict, text = f"Where could {who} attack this turn?", None, _overview(finding)
    else:
        question = f"Could {who} attack {target.name} this turn?"
        verdict = "yes" if finding.plan else "no"
        text = _how(finding.plan, target) if finding.plan else _no_way_to_attack(finding, target)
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
    if finding.team is None:
        means += (power.spoken for power in counted_powers(finding.attackers[0]))
    if finding.helper:
        means.append(f"{finding.helper.name}’s Telekinesis")
    if means:
        return f"With {listed(means)}, {_who(finding)}"
    return capital(_who(finding)) if finding.team else _who(finding)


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


def _how(plan: Plan, target: Figure) -> str:
    means = []
    for stage in plan.approach:
        if isinstance(stage.option, TelekinesisOptions):
            means.append(f"{stage.option.lift.user.name}’s Telekinesis to {spoken(stage.end)}")
        else:
            means.append(f"{stage.option.mover.power.spoken} to {spoken(stage.end)}")
    after = f", after {listed(means)}" if means else " from where it stands"
    return f"{plan.figure.name} can reach {target.name} with {_FORMS[plan.form]}{after}."


def _no_way_to_attack(finding: ThreatFinding, target: Figure) -> str:
    return (
        f"{_with_means(finding)} has no way to attack {target.name} on {spoken(target.squares)} "
        f"this turn. It threatens {count(len(finding.threatened), 'free square')}."
    )


def _notes(finding: ThreatFinding) -> Iterator[Remark]:
    if plan := finding.plan:
        if plan.needs_roll:
            yield Remark("break-away", "HP-BREAK-1", f"{plan.figure.name} must break away first.")
    elif rolled := finding.squares_in(Danger.NEEDS_ROLL):
        text = f"The threat to {count(len(rolled), 'square')} depends on a roll to break away."
        yield Remark("break-away", "HP-BREAK-1", text)
    unranged = [it.name for it in finding.attackers if it.range is None and _needs_range(it)]
    if unranged:
        text = f"No range is given for {listed(unranged, most=4)}, so it is taken as 0."
        yield Remark("no-range", None, text, advice='Give the figure a "range".')
    yield from special_notes(finding.position.map, finding.threatened)
