"""Every walk of a one-square base, from many squares at once."""

from collections.abc import Iterator, Sequence

from clixdraw import limits
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.rules.moving.mover import Mover
from clixdraw.geometry.walks import Layer


class Spread:
    """`entries` has the squares that a walk may begin on, after each number of steps.

    Those after the first are for a walk that goes on from `before`, having picked something up.
    """

    def __init__(
        self,
        mover: Mover,
        speed: int | None,
        entries: Sequence[Layer],
        before: "Spread | None" = None,
    ) -> None:
        self.mover, self._speed, self._entries, self._before = mover, speed, entries, before
        self.layers = [entries[0]]
        self.ends = entries[0].ends
        for steps in range(1, (limits.NUMBER if speed is None else speed) + 1):
            layer = mover.walks.next_layer(self.layers[-1].going)
            if steps < len(entries):
                layer = Layer(layer.ends | entries[steps].ends, layer.going | entries[steps].going)
            self.layers.append(layer)
            self.ends |= layer.ends
        limits.budget().spend(5 * len(self.layers))

    def passing(self, squares: int, afterwards: Mover) -> "Spread | None":
        """The walks that pass through any of some squares, without being stopped there."""
        may_stop = self.mover.position.reads_otherwise(Doubt.STOP_AND_LIFT)
        entries = [
            Layer((it.ends if may_stop else it.going) & squares, it.going & squares)
            for it in self.layers
        ]
        return (
            Spread(afterwards, self._speed, entries, self)
            if any(it.ends for it in entries)
            else None
        )

    def back_from(
        self, end: int, steps: int | None = None, *, goes_on: bool = False
    ) -> Iterator[int]:
        """The squares of one shortest walk, from its last to its first."""
        if steps is None:
            steps = next(number for number, layer in enumerate(self.layers) if layer.ends & end)
        while not self._enters(end, steps, goes_on):
            yield end
            steps -= 1
            end = self.mover.walks.step_back(end, self.layers[steps].going, goes_on=goes_on)
            goes_on = True
        if self._before:
            is_unstopped = bool(self._entries[steps].going & end)
            yield from self._before.back_from(end, steps, goes_on=is_unstopped)
        else:
            yield end

    def _enters(self, square: int, steps: int, goes_on: bool) -> bool:
        if steps >= len(self._entries):
            return False
        return bool(square & (self._entries[steps].going if goes_on else self._entries[steps].ends))
