"""The pieces of picture that several questions share."""

from collections.abc import Iterable

from clixdraw.diagram import Token
from clixdraw.games.abilities import Unmodelled
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.questions.common.phrases import ability_named
from clixdraw.games.squares.pictures import ghost_on
from clixdraw.geometry.cells import Rect


def details(figure: Figure, *values: str, abilities: Iterable[str] = ()) -> str:
    """What the legend says of a figure: its size, the values asked about, and what it can do."""
    wanted = tuple(abilities)
    parts: list[str] = [] if figure.size == "standard" else [figure.size]
    if figure.dial:
        parts.append(f"click {figure.click}")
    parts += [value for value in values if value]
    for ability in figure.abilities:
        if ability.startswith(wanted) and not isinstance(ability, Unmodelled):
            parts.append(ability_named(figure, ability))
    return ", ".join(parts)


def ghost(figure: Figure, end: Rect, *, is_legal: bool = True, step: int = 0) -> Token:
    return ghost_on(end, None if figure.is_bystander else figure.team, is_legal=is_legal, step=step)
