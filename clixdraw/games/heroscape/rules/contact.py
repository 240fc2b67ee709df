"""Who is adjacent to whom, and so who is engaged."""

from typing import NamedTuple

from clixdraw.games.heroscape.figures import Figure, Position, Stance
from clixdraw.games.heroscape.map import Barrier
from clixdraw.geometry.hex import Space, distance


class Contact(NamedTuple):
    """How a space of one figure lies to a space of another."""

    near: Space
    far: Space
    apart: str = ""
    """What keeps them from being adjacent: `height`, `wall`, `column` or `distance`."""
    wall: Barrier | None = None


_CLOSEST_FIRST = ("", "wall", "height", "column", "distance")


def contact(position: Position, figure: Figure, other: Figure, stance: Stance = ()) -> Contact:
    """The closest that two figures come, from either end (HS-DBL-9). `stance` moves the first."""

    def between(near: Space, far: Space) -> Contact:
        if (steps := distance(near, far)) != 1:
            return Contact(near, far, "distance" if steps else "column")  # HS-ENG-1, HS-ENG-8
        heads = (near.level + figure.stature, far.level + other.stature)
        wall = position.map.barrier(near, far, min(figure.stature, other.stature))
        if max(near.level, far.level) >= min(heads):
            return Contact(near, far, "height", wall)  # HS-ENG-2
        return Contact(near, far, "wall" if wall and wall.top >= min(heads) else "", wall)

    theirs = position.stance(other)
    pairs = (between(near, far) for near in stance or position.stance(figure) for far in theirs)
    return min(pairs, key=lambda c: (_CLOSEST_FIRST.index(c.apart), distance(c.near, c.far)))


def engaged_with(position: Position, figure: Figure) -> list[Figure]:
    """The enemies adjacent to a figure (HS-ENG-1)."""
    return [
        other
        for other in position.placed
        if other.team != figure.team
        and any(distance(a, b) == 1 for a in figure.places for b in other.places)
        and not contact(position, figure, other).apart
    ]
