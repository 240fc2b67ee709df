"""A figure's range, which depends on the friends beside it (HP-VAL-1, HK-TEAM-1)."""

from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.lines.adjacency import are_adjacent
from clixdraw.games.heroclix.teams import TeamEffect
from clixdraw.games.heroclix.values import value


def friends_beside(position: Position, figure: Figure, ability: str) -> list[Figure]:
    """Its adjacent friends that have an ability."""
    return [
        other
        for other in position.placed
        if other.has(ability)
        and other.is_friend_of(figure)
        and are_adjacent(position, figure.squares, tuple(other.squares))
    ]


def range_modifier(position: Position, figure: Figure) -> int:
    return figure.modifiers.range + len(friends_beside(position, figure, TeamEffect.LENDS_RANGE))


def range_value(position: Position, figure: Figure, halvings: int = 0, minimum: int = 0) -> int:
    """A figure that is given no range has 0."""
    modifier = range_modifier(position, figure)
    return value(figure.range or 0, halvings=halvings, modifier=modifier, minimum=minimum)


def range_of(position: Position, figure: Figure) -> int | None:
    """None, if the board gives it no range, leaves distance unchecked."""
    return None if figure.range is None else range_value(position, figure)
