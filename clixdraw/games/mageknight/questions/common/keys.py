"""The keys that several questions have, and what makes them impossible to ask."""

from collections.abc import Iterator, Sequence

from pydantic import Field

from clixdraw.games.base import KeyFault
from clixdraw.games.mageknight.figures import Figure
from clixdraw.games.mageknight.position import Position
from clixdraw.games.mageknight.rules.mover import Mover
from clixdraw.games.question import AboutFigure, unplaced
from clixdraw.geometry.circles import Point
from clixdraw.parsing.fields import Number, Target, Where
from clixdraw.wording import quoted, suggestion

KIND_SYNONYMS = {"range": "ranged", "ranged combat": "ranged", "close combat": "close"}


def aimed_at(target: Where, position: Position) -> Figure | Point | None:
    """The figure that is named or that stands on the point, or else the point."""
    if target.figure:
        return position.figure(target.figure)
    place = target.places[0]
    if not isinstance(place, Point):
        return None
    return position.standing_on(place) or place


def target_figure(target: Where, position: Position) -> Figure:
    """For questions that `faults` has let through."""
    figure = aimed_at(target, position)
    assert isinstance(figure, Figure)
    return figure


def target_faults(
    target: Where, own: Sequence[str], position: Position, *, may_be_point: bool = False
) -> Iterator[KeyFault]:
    aim = aimed_at(target, position)
    if aim is None or (isinstance(aim, Point) and not may_be_point):
        yield KeyFault("this names no figure. Give the target's name", "target")
    elif isinstance(aim, Figure) and aim.name in own:
        yield KeyFault(f"{aim.name} cannot be its own target. Name another figure", "target")
    yield from unplaced(position, target=target.figure)


def name_faults(
    name: str, mover: str, key: str, position: Position, words: Sequence[str] = ()
) -> Iterator[KeyFault]:
    """For a key that names a figure to touch or to face, or else takes one of `words`."""
    other = position.named(name)
    if other is None:
        hint = suggestion(name, [*(figure.name for figure in position.placed), *words])
        yield KeyFault(f"no figure is named {quoted(name)}. {hint}", key)
    elif other.name == mover:
        yield KeyFault(f"{mover} is the one moving. Name another figure", key)
    else:
        yield from unplaced(position, **{key: other.name})


class Moving(AboutFigure):
    speed: Number | None = Field(None, description="In place of its speed value.")

    def mover(self, position: Position) -> Mover:
        figure = position.figure(self.figure)
        return Mover(position, figure, figure.speed if self.speed is None else self.speed)


class AboutTwoFigures(AboutFigure):
    target: Target = Field(description="The other figure.")

    def faults(self, position: Position) -> Iterator[KeyFault]:
        yield from super().faults(position)
        yield from target_faults(self.target, [self.figure], position)
