"""The different things that a figure might destroy on its way to one end (HK-FIX-7).

It picks its route among those that are equally short, and its side of each closed corner.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise

from clixdraw import limits
from clixdraw.games.heroclix.rules.moving import ways
from clixdraw.games.heroclix.rules.moving.detours import ways_to_destroy
from clixdraw.games.heroclix.rules.moving.ground import Step
from clixdraw.games.heroclix.rules.moving.improved import Improved
from clixdraw.games.heroclix.rules.moving.mover import Mover
from clixdraw.geometry.cells import Cell, Edge, Rect
from clixdraw.geometry.walks import Passage
from clixdraw.record import Record

_MOST_KEPT = 24
"""Of the different outcomes on reaching one square. In a thicket there would be thousands."""


class Smash(Record):
    """One route, with all that it destroys."""

    path: tuple[Cell, ...]
    rubble: frozenset[Cell | Edge]


def can_smash(mover: Mover) -> bool:
    map = mover.position.map
    return Improved.DESTROY_BLOCKING in mover.ignores and bool(map.blocking or map.edges)


class Smashes:
    """Routes count as different only by what they destroy in `area`, if one is given."""

    def __init__(self, mover: Mover, area: Rect | None = None) -> None:
        self.mover, self._area = mover, area
        self._known: dict[tuple[Cell, Cell, int, bool], list[Smash]] = {}

    def along(self, path: Sequence[Cell]) -> list[Smash]:
        smashes = [Smash((path[0],), frozenset())]
        for start, end in pairwise(path):
            smashes = self._different(self._stepped(smashes, self.mover.step(start, end), end))
        return smashes

    def to(self, end: Rect) -> list[Smash]:
        found = ways.ways_to(end, self.mover, self.mover.swing)
        fewest = min((way.steps for way in found), default=0)
        shortest = (way.choice for way in found if way.steps == fewest)
        return self._different(
            smash
            for it in shortest
            for smash in self._onto(it.chosen, it.goal, fewest, is_last=True)
        )

    def _onto(self, start: Cell, square: Cell, steps: int, *, is_last: bool) -> list[Smash]:
        """By walks of exactly so many steps, which must be able to go on unless this `is_last`."""
        if steps == 0:
            return [Smash((start,), frozenset())]
        key = start, square, steps, is_last
        if key not in self._known:
            mover = self.mover
            layer = next(islice(mover.walks.layers(start), steps - 1, None))
            smashes: list[Smash] = []
            for before in mover.position.map.surface.neighbours(square):
                if not layer.going & mover.walks.bit(before):
                    continue
                step = mover.step(before, square)
                if step.passage is Passage.OPEN or (is_last and step.passage is Passage.LAST):
                    so_far = self._onto(start, before, steps - 1, is_last=False)
                    smashes += self._stepped(so_far, step, square)
            self._known[key] = self._different(smashes)
        return self._known[key]

    def _stepped(self, smashes: Sequence[Smash], step: Step, onto: Cell) -> Iterator[Smash]:
        limits.budget().spend(8 + 2 * len(smashes))
        for smash in smashes:
            for rubble in ways_to_destroy(step, smash.rubble):
                yield Smash((*smash.path, onto), smash.rubble.union(rubble))

    def _different(self, smashes: Iterable[Smash]) -> list[Smash]:
        by_outcome: dict[frozenset[Cell | Edge], Smash] = {}
        for smash in smashes:
            by_outcome.setdefault(frozenset(filter(self._matters, smash.rubble)), smash)
        return sorted(by_outcome.values(), key=lambda smash: len(smash.rubble))[:_MOST_KEPT]

    def _matters(self, thing: Cell | Edge) -> bool:
        squares = thing if isinstance(thing, Edge) else (thing,)
        return self._area is None or any(square in self._area for square in squares)
