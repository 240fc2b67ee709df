"""Who and what a special power reaches: so many spaces, so many levels, and clear sight."""

from collections.abc import Iterator
from functools import cached_property

from clixdraw import limits
from clixdraw.games.heroscape.doubts import Doubt
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.position import Position
from clixdraw.games.heroscape.rules.aim import Aim, LineFinding, hex_counts, imagined_to_fit
from clixdraw.games.heroscape.rules.attack import ivor_bonus
from clixdraw.games.heroscape.rules.field import WORK_TO_SEE_A_SPACE
from clixdraw.games.heroscape.rules.sight import Grade, Sighting, sight
from clixdraw.games.heroscape.rules.solids import Scenery
from clixdraw.games.reasons import Reason
from clixdraw.geometry.hex import Space
from clixdraw.record import Record, replace

_WORK_FOR_A_SPACE = 10


class Conditions(Record):
    """What a card asks. None is no limit."""

    spaces: int | None
    levels: int | None
    line: bool


class Check(Record):
    """One target, held to the conditions."""

    aim: Aim
    conditions: Conditions
    line: LineFinding | None
    breaches: tuple[Reason, ...]
    turns_on_end: bool
    """Whether only one end of a two-hex target is in range (HS-DBL-9)."""

    @property
    def is_on_own_space(self) -> bool:
        """As a figure is that is placed where it already stands."""
        own, theirs = map(self.aim.position.stance, (self.aim.figure, self.aim.target))
        return not set(own).isdisjoint(theirs)

    @property
    def is_unsure(self) -> bool:
        return not self.breaches and self.line is not None and self.line.grade is Grade.UNSURE


class Vicinity(Record, eq=False):
    """All that meets some conditions, as measured from one figure (HS-NEAR-1 to HS-NEAR-3)."""

    position: Position
    figure: Figure
    conditions: Conditions

    @cached_property
    def in_range(self) -> frozenset[Space]:
        """The figure's own spaces are among them."""
        map, most = self.position.map, self.conditions.spaces
        if most == 0:
            return self._own  # another space in its own hex is 1 away (HS-RNG-3)
        hexes = map.surface.cells if most is None else hex_counts(map, self.figure.hexes, most)
        limits.budget().spend(_WORK_FOR_A_SPACE * len(hexes))
        return frozenset(s for cell in hexes for s in (*map.column(cell), *map.rungs_in(cell)))

    @cached_property
    def _own(self) -> frozenset[Space]:
        return frozenset(self.position.stance(self.figure))

    @cached_property
    def _level(self) -> int:
        return self.position.level(self.figure)

    @cached_property
    def _scenery(self) -> Scenery:
        return Scenery(self.position)

    @cached_property
    def heads_disagree(self) -> list[Figure]:
        """The targets tried so far that only one end of a two-hex figure can see."""
        return []

    def is_level(self, space: Space) -> bool:
        most = self.conditions.levels
        return most is None or abs(space.level - self._level) <= most

    def spaces(self) -> list[Space]:
        """The open spaces that are near enough, whether or not they are in sight."""
        footing = self.position.map.footing
        return sorted(s for s in self.in_range if footing(s).is_open and self.is_level(s))

    def spend_on_sight(self, spaces: int) -> None:
        """In advance, so that too many are refused at once."""
        if self.conditions.line:
            advice = 'Ask for a "line" over fewer spaces'
            limits.budget().spend(WORK_TO_SEE_A_SPACE * spaces, advice)

    def _look(self, target: Figure) -> Sighting | None:
        """Clear sight may end on any part of a figure, and not just its hit zone (HS-LOS-4)."""
        if not self.conditions.line or self._own.intersection(self.position.stance(target)):
            return None
        top = target.hit_zone[1] if target.hit_zone else 0
        whole = target.but(hit_zone=(0, top) if top > target.card_height else None)
        return sight(self._scenery, self.figure, whole)

    def grade(self, target: Figure) -> Grade:
        """Where no line is needed, every target is clear."""
        sighting = self._look(target)
        if sighting and sighting.by_head:
            self.heads_disagree.append(target)
        return sighting.grade if sighting else Grade.CLEAR

    def check(self, aim: Aim) -> Check:
        ends = [space for space in self.position.stance(aim.target) if space.hex in aim.hexes]
        reached = self.in_range.intersection(ends)
        sighting = self._look(aim.target)
        is_broken = {
            Reason.OUT_OF_RANGE: not reached,
            Reason.LEVEL: not all(map(self.is_level, ends)),
            Reason.NO_LINE: sighting is not None and sighting.grade is Grade.BLOCKED,
        }
        breaches = tuple(reason for reason in is_broken if is_broken[reason])
        line = LineFinding(aim, sighting, judged=None) if sighting else None
        return Check(aim, self.conditions, line, breaches, 0 < len(reached) < len(ends))


class WithinFinding(Record):
    vicinity: Vicinity
    ivor: int | None
    """What the glyph adds to the figure's Range. None if the question gave its own count."""
    grades: dict[Space, Grade]
    """The other spaces that count. An unsure line does."""
    check: Check | None

    @cached_property
    def figures(self) -> list[Figure]:
        position = self.vicinity.position
        return [f for f in position.placed if self.grades.keys() & set(position.stance(f))]


def within(
    position: Position, figure: Figure, conditions: Conditions, aim: Aim | None
) -> WithinFinding:
    """Each space is tried with the figure that stands there, or else with one imagined.

    With no count of spaces, the figure's Range is taken.
    """

    def standing_on(space: Space) -> Figure:
        return position.occupants.get(space) or imagined_to_fit(position, figure, space)

    ivor = None
    if conditions.spaces is None:
        ivor = ivor_bonus(position, figure)
        conditions = replace(conditions, spaces=(figure.range or 0) + ivor)
    vicinity, own = Vicinity(position, figure, conditions), position.stance(figure)
    spaces = [space for space in vicinity.spaces() if space not in own]
    vicinity.spend_on_sight(len(spaces))
    grades: dict[Space, Grade] = {}
    for space in spaces:
        grade = vicinity.grade(standing_on(space)) if conditions.line else Grade.CLEAR
        if grade is not Grade.BLOCKED:
            grades[space] = grade
    if aim and aim.is_imagined:
        aim = replace(aim, target=standing_on(position.stance(aim.target)[0]))
    return WithinFinding(vicinity, ivor, grades, vicinity.check(aim) if aim else None)


def within_doubts(finding: WithinFinding) -> Iterator[Doubt]:
    vicinity, check = finding.vicinity, finding.check
    position = vicinity.position
    if finding.ivor:
        yield Doubt.GLYPH
    targets = [check.aim.target] if check else finding.figures
    stances = [position.stance(figure) for figure in (vicinity.figure, *targets)]
    is_measured_upward = vicinity.conditions.levels is not None or vicinity.conditions.line
    if is_measured_upward and any(stance[0] in position.map.rungs for stance in stances):
        yield Doubt.RUNG
    if check:
        turns_on_end = check.turns_on_end and not check.breaches
    else:
        turns_on_end = not all(map(vicinity.in_range.issuperset, stances))
    if turns_on_end:
        yield Doubt.FAR_END
