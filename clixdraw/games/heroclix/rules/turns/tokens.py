"""Action tokens: who may take a costed action, and what that leaves (HK-ACT-1 to HK-ACT-5)."""

from collections.abc import Collection

from clixdraw.games.heroclix.abilities import Ability
from clixdraw.games.heroclix.figures import Figure, Size
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.lines.ranges import friends_beside
from clixdraw.record import Record

MOST_TOKENS = 2


def has_stamina(position: Position, figure: Figure) -> bool:
    by_size = figure.size is Size.COLOSSAL and position.edition.colossal_stamina
    return by_size or figure.has(Ability.COLOSSAL_STAMINA)


def may_take_a_token(position: Position, figure: Figure) -> bool:
    return figure.tokens < MOST_TOKENS or has_stamina(position, figure)


class TokenRoll(Record):
    """A roll that may take a token away as a turn begins."""

    figure: Figure
    power: Ability
    least: int


def token_rolls(position: Position, figure: Figure) -> list[TokenRoll]:
    rolls = []
    if figure.has_great_size and not figure.outwitted_of(Ability.WILLPOWER):
        rolls.append(TokenRoll(figure, Ability.WILLPOWER, 3))
    elif figure.has(Ability.WILLPOWER):
        rolls.append(TokenRoll(figure, Ability.WILLPOWER, 5))
    leaders = friends_beside(position, figure, Ability.LEADERSHIP)
    return rolls + [TokenRoll(leader, Ability.LEADERSHIP, 5) for leader in leaders]


def with_a_token(position: Position, name: str) -> Position:
    """With Colossal Stamina, a figure keeps the two that it has."""
    figure = position.figure(name)
    if figure.tokens >= MOST_TOKENS:
        return position
    return position.with_figures(figure.but(tokens=figure.tokens + 1))


def cleared(position: Position, team: str, acted: Collection[str]) -> Position:
    """Each of the team that took no costed action loses all its tokens."""
    rested = (it for it in position.placed if it.team == team and it.name not in acted)
    return position.with_figures(*(figure.but(tokens=0) for figure in rested if figure.tokens))
