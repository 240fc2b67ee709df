"""Whether a figure may take an action at all: its tokens, and the powers that it has lost."""

from collections.abc import Iterator, Sequence
from typing import Any

from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.abilities import Ability, spoken_name
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure, Size
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import POWERS, Cost, Power
from clixdraw.games.heroclix.rules.turns.tokens import (
    MOST_TOKENS,
    TokenRoll,
    may_take_a_token,
    token_rolls,
)
from clixdraw.games.question import Objections, Question
from clixdraw.games.reasons import Reason
from clixdraw.geometry.cells import names
from clixdraw.ruling import Remark
from clixdraw.wording import listed


def power_asked(ask: str, question: Any, position: Position) -> Power | None:
    """The action or the power that a question is about, if there is one."""
    if ask == "use":
        return position.figure(question.figure).power_named(question.power)
    if ask in ("move", "reach"):
        used: Power = question.used
        return used
    return POWERS.get(ask)


def powers_needed(power: Power, question: Question) -> list[str]:
    """The standard powers that an action uses."""
    then = getattr(question, "then", None)
    needed = [] if power.is_basic or power.is_own else [power.name]
    if then and then.is_power:
        needed.append(then)
    if getattr(question, "marker", None):
        needed.append(Ability.TELEKINESIS)
    return needed


def objections_alone(ask: str, question: Question, position: Position) -> Objections:
    power = power_asked(ask, question, position)
    return objections(position, question, power, power.cost) if power else Objections()


def objections(position: Position, question: Any, power: Power, cost: Cost) -> Objections:
    figure = position.figure(question.figure)
    reasons, at = [], tuple(names(figure.squares))
    notes: list[Remark] = []
    titles = {name: spoken_name(name) for name in powers_needed(power, question)}
    if power.is_own:
        titles[power.name] = power.spoken
    for name, title in titles.items():
        if outwit := figure.outwitted_of(name):
            text = f"{figure.name} cannot use {title}, which it has lost to {outwit.user}’s Outwit."
            reasons.append(Remark(Reason.ABILITY, "HK-LAST-1", text, at))
    if cost is Cost.COSTED and not may_take_a_token(position, figure):
        text = f"{figure.name} has two action tokens, so it can take no costed action."
        reasons.append(Remark(Reason.TOKENS, "HK-ACT-1", text, at))
        notes += _ways_round_the_tokens(position, figure)
    elif cost is Cost.COSTED and figure.tokens >= MOST_TOKENS:
        text = f"With Colossal Stamina, {figure.name} acts on two tokens, and takes 1 damage."
        notes.append(Remark("colossal-stamina", "HK-ACT-5", text))
    return Objections(figure.name, tuple(reasons), tuple(notes))


def _ways_round_the_tokens(position: Position, figure: Figure) -> Iterator[Remark]:
    if rolls := token_rolls(position, figure):
        text = f"As the turn begins, a roll may remove one: {rolls_named(figure, rolls)}."
        yield Remark(
            "token-roll", "HK-ACT-1", text, advice='If it does, give the figure "tokens": 1.'
        )
    if figure.size is Size.COLOSSAL:
        yield from doubt_notes(position.edition.doubts(Doubt.OLD_STAMINA))


def rolls_named(figure: Figure, rolls: Sequence[TokenRoll]) -> str:
    """`5–6 for Willpower or 5–6 for Chief’s Leadership`."""

    def named(roll: TokenRoll) -> str:
        whose = "" if roll.figure.name == figure.name else f"{roll.figure.name}’s "
        return f"{roll.least}–6 for {whose}{roll.power.spoken}"

    return listed(map(named, rolls), "or", most=3)
