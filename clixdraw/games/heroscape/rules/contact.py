"""Who is adjacent to whom, and so who is engaged."""

from enum import IntEnum, auto

from clixdraw import limits
from clixdraw.games.heroscape.doubts import Doubt
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.kinds import WallKind
from clixdraw.games.heroscape.map import Barrier
from clixdraw.games.heroscape.position import Position, Stance
from clixdraw.geometry.hex import Space, distance
from clixdraw.record import Record


class Apart(IntEnum):
    """What keeps two figures from being adjacent, the nearest miss first."""

    WALL = auto()
    HEIGHT = auto()
    COLUMN = auto()
    DISTANCE = auto()


class Contact(Record):
    """How a space of one figure lies to a space of another."""

    near: Space
    far: Space
    apart: Apart | None = None
    wall: Barrier | None = None

    @property
    def doubts(self) -> list[Doubt]:
        if self.apart is Apart.COLUMN and self.near != self.far:
            return [Doubt.COLUMN]
        if self.apart is Apart.WALL and self.wall and self.wall.kind is WallKind.BATTLEMENT:
            return [Doubt.BATTLEMENT]
        return []


def contact(position: Position, figure: Figure, other: Figure, stance: Stance = ()) -> Contact:
    """The closest that two figures come, from either end (HS-DBL-9). `stance` moves the first."""

    def between(near: Space, far: Space) -> Contact:
        if near.hex == far.hex and not _touch_in_column(position, near, far):
            return Contact(near, far, Apart.COLUMN)
        if distance(near, far) > 1:
            return Contact(near, far, Apart.DISTANCE)  # HS-ENG-1
        lower_head = min(near.level + figure.card_height, far.level + other.card_height)
        wall = _wall(position, near, far, min(figure.card_height, other.card_height))
        if max(near.level, far.level) >= lower_head:
            return Contact(near, far, Apart.HEIGHT, wall)  # HS-ENG-2
        if wall and wall.top >= lower_head:
            return Contact(near, far, Apart.WALL, wall)  # HS-ENG-3
        return Contact(near, far, None, wall)

    limits.budget().spend(25)
    own, theirs = stance or position.stance(figure), position.stance(other)
    pairs = (between(near, far) for near in own for far in theirs)
    return min(pairs, key=lambda pair: (pair.apart or 0, distance(pair.near, pair.far)))


def _touch_in_column(position: Position, near: Space, far: Space) -> bool:
    """Only on a ladder or at its foot (HS-ENG-8, HS-LAD-7)."""
    on_one_ladder = position.map.landing(near) == position.map.landing(far)
    return near != far and (on_one_ladder or position.reads_otherwise(Doubt.COLUMN))


def _wall(position: Position, near: Space, far: Space, height: int) -> Barrier | None:
    wall = position.map.barrier(near, far, height)
    if wall and wall.kind is WallKind.BATTLEMENT and position.reads_otherwise(Doubt.BATTLEMENT):
        return None
    return wall


def engaged_with(position: Position, figure: Figure) -> list[Figure]:
    """The enemies adjacent to a figure (HS-ENG-1)."""
    limits.budget().spend(len(position.placed))
    return [
        other
        for other in position.placed
        if other.team != figure.team
        and any(distance(a, b) <= 1 for a in figure.places for b in other.places)
        and not contact(position, figure, other).apart
    ]
