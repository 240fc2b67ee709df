"""A table, the figures on it, and the rules in force."""

from collections.abc import Iterable, Iterator
from typing import Self

from clixdraw.games import base, doubts
from clixdraw.games.mageknight.doubts import Doubt
from clixdraw.games.mageknight.editions import Edition
from clixdraw.games.mageknight.figures import Figure
from clixdraw.games.mageknight.map import LARGE_BASE, SMALL_BASE, Map
from clixdraw.geometry.circles import Disc, Point, gap
from clixdraw.wording import fold

_OTHER_BASES: dict[doubts.Doubt, float] = {
    Doubt.SMALL_BASE: SMALL_BASE,
    Doubt.LARGE_BASE: LARGE_BASE,
}
_SHORTER_MOUNT = 0.8
"""The other reading of a double base: its circles overlap."""


class Position(base.Position[Map, Figure, Edition]):
    def with_other_reading(self, doubt: doubts.Doubt) -> Self:
        position = super().with_other_reading(doubt)
        if doubt in _OTHER_BASES:
            return position.with_map(self.map.trying_base(_OTHER_BASES[doubt]))
        return position

    def base_doubts(self, figures: Iterable[Figure]) -> Iterator[Doubt]:
        """Those about the size of every base, and about the shape of these figures'."""
        if not self.map.given_base:
            yield from (Doubt.SMALL_BASE, Doubt.LARGE_BASE)
        if any(figure.mounted for figure in figures):
            yield Doubt.DOUBLE_BASE

    def circles(self, figure: Figure) -> list[Disc]:
        """A base: the circle round its dot and, if mounted, one behind it (MK-MOUNT-1)."""
        circles = [Disc(figure.dot, self.map.radius)]
        if figure.mounted:
            share = _SHORTER_MOUNT if self.reads_otherwise(Doubt.DOUBLE_BASE) else 1
            rear = figure.dot.toward(figure.heading, -share * self.map.spacing)
            circles.append(Disc(rear, self.map.radius))
        return circles

    def with_moves_forgotten(self) -> Self:
        """Once another action begins, no move that came before it bears on an attack."""
        return self.with_figures(*(f.with_lost_attack(None) for f in self.figures if f.lost_attack))

    def others(self, *figures: Figure) -> list[Figure]:
        names = {figure.name for figure in figures}
        return [figure for figure in self.placed if figure.name not in names]

    def named(self, text: str) -> Figure | None:
        """The figure that a name means, however it was typed."""
        return next((f for f in self.figures if fold(f.name) == fold(text)), None)

    def standing_on(self, point: Point) -> Figure | None:
        for figure in self.placed:
            if any(gap(circle, point) <= 0 for circle in self.circles(figure)):
                return figure
        return None
