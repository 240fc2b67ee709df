"""A battlefield with its figures, and the spaces that they stand on."""

from collections.abc import Sequence
from functools import cached_property
from itertools import product

from clixdraw.games import base
from clixdraw.games.heroscape.editions import Edition
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.glyphs import is_glyph
from clixdraw.games.heroscape.map import Map
from clixdraw.geometry.hex import Place, Space
from clixdraw.parsing.fields import Where

Stance = tuple[Space, ...]
"""The one or two spaces under a figure. During a move, the leading end comes first."""


def stances(map: Map, figure: Figure, places: Sequence[Place]) -> list[Stance]:
    """What a base's name could mean, lowest first. Places where a base can rest are preferred."""

    def flaws(stance: Stance) -> tuple[bool, bool, bool]:
        footings = [(space.level, map.footing(space)) for space in stance]
        return (
            not all(footing.is_open for _, footing in footings),
            stance[0].level != stance[-1].level,
            any(footing.ceiling < level + figure.room_needed for level, footing in footings),
        )

    readings = list(product(*(map.surfaces(place) for place in places)))
    least = min((flaws(stance) for stance in readings), default=None)
    return [stance for stance in readings if flaws(stance) == least]


class Position(base.Position[Map, Figure, Edition]):
    def stance(self, figure: Figure) -> Stance:
        """Worked out afresh, since a panel may change the ground under a figure."""
        return stances(self.map, figure, figure.places)[0]

    @property
    def is_sound(self) -> bool:
        """Whether every figure has a Height and a space. If not, the board has a fault already."""
        return all(f.height and stances(self.map, f, f.places) for f in self.placed)

    def level(self, figure: Figure) -> int:
        return self.stance(figure)[0].level

    @cached_property
    def occupants(self) -> dict[Space, Figure]:
        return {space: figure for figure in self.placed for space in self.stance(figure)}

    def standing_on(self, place: Place) -> list[Figure]:
        return [self.occupants[s] for s in self.map.surfaces(place) if s in self.occupants]

    def name_at(self, where: Where) -> str | None:
        standing = self.standing_on(where.places[0]) if where.places else []
        return standing[0].name if standing else where.figure

    def holders(self, glyph: str, team: str) -> list[Figure]:
        """A team's figures that stand on a glyph, which then serves them all (HS-GLY-2)."""
        spaces = [space for space, name in self.map.glyph_on.items() if is_glyph(name, glyph)]
        standing = [self.occupants[space] for space in spaces if space in self.occupants]
        return [figure for figure in standing if figure.team == team]
