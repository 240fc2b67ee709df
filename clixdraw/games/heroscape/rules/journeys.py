"""A whole move along one path, and every rule that it breaks."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cached_property
from itertools import accumulate

from clixdraw.games.heroscape.position import Stance
from clixdraw.games.heroscape.rules.breaches import Breach, Cause
from clixdraw.games.heroscape.rules.mover import Mover
from clixdraw.games.heroscape.rules.steps import Step, onto
from clixdraw.geometry.hex import Space
from clixdraw.record import Record, replace


class Danger(StrEnum):
    LEAVING = "a leaving attack"
    FALL = "a fall"
    LAVA = "molten lava"


class Journey(Record):
    mover: Mover
    start: Stance
    steps: tuple[Step, ...]
    end: Stance
    flying: bool

    @classmethod
    def along(cls, mover: Mover, path: Sequence[Space], *, flying: bool) -> "Journey":
        """The move whose leading end goes this way."""
        start = stance = mover.start if mover.start[0] == path[0] else mover.start[::-1]
        steps = []
        for space in path[1:]:
            steps.append(mover.step(stance, space, flying=flying))
            stance = onto(stance, space)
        moved = [index for index, step in enumerate(steps) if not step.is_flip]
        if flying and moved:
            steps[moved[0]] = mover.take_off(steps[moved[0]])
            steps[moved[-1]] = mover.land(steps[moved[-1]], stance)
        return cls(mover, start, tuple(steps), stance, flying and bool(moved))

    @property
    def path(self) -> list[Space]:
        return [self.start[0], *(step.end for step in self.steps)]

    @property
    def strides(self) -> list[Step]:
        """The steps that go somewhere, which a flip does not."""
        return [step for step in self.steps if not step.is_flip]

    @property
    def running_costs(self) -> list[int]:
        return list(accumulate(step.cost for step in self.steps))

    @property
    def cost(self) -> int:
        return sum(step.cost for step in self.steps)

    @property
    def risk(self) -> int:
        return sum(step.risk for step in self.steps)

    @property
    def fall_dice(self) -> int:
        return sum(step.fall_dice for step in self.steps)

    @property
    def needs_d20(self) -> bool:
        return any(step.needs_d20 for step in self.steps)

    @property
    def leaving_attacks(self) -> list[str]:
        """A name for each die, so an enemy that is left twice is there twice (HS-ENG-6)."""
        return [name for step in self.steps for name in step.left]

    @property
    def dangers(self) -> list[Danger]:
        found = []
        if self.leaving_attacks:
            found.append(Danger.LEAVING)
        if any(step.fall for step in self.steps):
            found.append(Danger.FALL)
        if any(step.lava for step in self.steps):
            found.append(Danger.LAVA)
        return found

    @property
    def uses_a_ladder(self) -> bool:
        return any(space in self.mover.map.rungs for space in self.path)

    @property
    def on_road(self) -> bool:
        """Walked wholly on road, the starting spaces included (HS-TER-5, HS-DBL-12)."""
        return not self.flying and all(map(self.mover.is_road, [*self.start, *self.path]))

    @property
    def allowance(self) -> int | None:
        return self.mover.allowance(on_road=self.on_road)

    @cached_property
    def breaches(self) -> tuple[Breach, ...]:
        """In the order met, but a resting place that will never do comes first."""
        on_the_way = sorted([*self._barred(), *self._too_far()], key=lambda b: b.step or 0)
        return (*self.mover.ground.bars_to_ending(self.end), *on_the_way)

    @property
    def is_legal(self) -> bool:
        return not self.breaches

    @property
    def barred(self) -> list[Breach]:
        """The breaches on the way that no amount of Move would mend."""
        return [b for b in self.breaches if b.step is not None and b.cause is not Cause.TOO_FAR]

    @property
    def cut_at(self) -> int | None:
        """The index of the first step that may not be taken."""
        return min((b.step for b in self.breaches if b.step is not None), default=None)

    def _barred(self) -> Iterator[Breach]:
        last: Step | None = None
        for index, step in enumerate(self.steps):
            if step.is_flip:
                continue
            if last and last.stop:
                yield Breach(Cause.MUST_STOP, last.end, last.stop, index)
            last = step
            for breach in step.breaches:
                if not (breach.is_figure and breach.at in self.end):  # that is `occupied` already
                    yield replace(breach, step=index)

    def _too_far(self) -> Iterator[Breach]:
        """A step that cannot be paid in full cannot be started (HS-MOVE-1, HS-MOVE-3)."""
        allowance = self.allowance
        for index, spent in enumerate(self.running_costs):
            if allowance is not None and spent > allowance:
                yield Breach(Cause.TOO_FAR, self.steps[index].end, step=index)
                return
