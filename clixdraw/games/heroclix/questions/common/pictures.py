"""The pieces of picture that several questions share."""

from collections.abc import Iterable

from clixdraw.diagram import Token
from clixdraw.games.heroclix.abilities import spoken_name
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.squares.pictures import ghost_on
from clixdraw.geometry.cells import Rect


def details(figure: Figure, *values: str, abilities: Iterable[str] = ()) -> str:
    """What the legend says of a figure: its size, the values asked about, and what it can do."""
    wanted = tuple(abilities)
    parts: list[str] = [] if figure.size == "standard" else [figure.size]
    parts += [value for value in values if value]
    parts += [spoken_name(ability) for ability in figure.abilities if ability.startswith(wanted)]
    return ", ".join(parts)


def ghost(figure: Figure, end: Rect, *, is_legal: bool = True, step: int = 0) -> Token:
    return ghost_on(end, None if figure.is_bystander else figure.team, is_legal=is_legal, step=step)
