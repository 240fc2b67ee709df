"""Where a figure or a team could attack this turn, asked of every free square in turn."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.lines.adjacency import doubts_round
from clixdraw.games.heroclix.rules.turns.approaches import OtherReadingCheck, effort
from clixdraw.games.heroclix.rules.turns.plans import Danger, Plan, Planner
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.record import MutableRecord, Record, replace

# A board's names and teams never begin with a space.
_STANDARD_OPPONENT = Figure.model_construct(name=" opponent", team=" opponent")

_ONLY_LIMIT_MOVES = {
    Doubt.DIAGONAL_STAIRS,
    Doubt.FLANKING_FIGURE,
    Doubt.HINDERED_CORNER,
    Doubt.LEFT_BEHIND,
    Doubt.WATER,
}
"""Read otherwise, these only take moves away. What is safe stays safe, and lines do not change."""


def danger_of(plans: Iterable[Plan | None]) -> Danger:
    return min((plan.danger for plan in plans if plan), default=Danger.SAFE)


class ThreatFinding(Record, kw_only=True):
    position: Position
    attackers: Sequence[Figure]
    team: str | None
    """Given if the question is about a whole team."""
    helper: Figure | None
    stand_in: Figure | None
    """The opponent that is tried on each square, if it is not a standard one."""
    target: Figure | None
    squares: Mapping[Cell, Sequence[Plan]]
    """Every free square, with a plan for each figure that threatens it."""
    opponents: Mapping[str, Sequence[Plan]]
    """Likewise for each opponent, where it stands."""
    doubts: tuple[Doubt, ...]
    """Just those that would change the answer."""

    @property
    def threatened(self) -> list[Cell]:
        return [square for square, plans in self.squares.items() if plans]

    @property
    def safe(self) -> list[Cell]:
        return self.squares_in(Danger.SAFE)

    def squares_in(self, danger: Danger) -> list[Cell]:
        return [square for square, plans in self.squares.items() if danger_of(plans) is danger]

    @property
    def exposed(self) -> list[str]:
        return [name for name, plans in self.opponents.items() if plans]

    @property
    def plan(self) -> Plan | None:
        """The best against the target."""
        plans = self.opponents[self.target.name] if self.target else ()
        return min(plans, key=lambda plan: effort(plan.approach), default=None)


def rule_threat(
    position: Position,
    attackers: Sequence[Figure],
    *,
    team: str | None = None,
    helper: Figure | None = None,
    stand_in: Figure | None = None,
    target: Figure | None = None,
) -> ThreatFinding:
    """A helper spends its own action on Telekinesis, so it never helps itself."""
    searches = [
        _ThreatSearch(position, it, None if it == helper else helper, stand_in) for it in attackers
    ]
    squares = {square: _found(it.plan(square) for it in searches) for square in searches[0].free}
    opponents = {name: _found(it.plan(name) for it in searches) for name in searches[0].opponents}
    doubts = list(_doubts_that_matter(searches, target))
    is_any_spared = not opponents[target.name] if target else not all(squares.values())
    if is_any_spared and any(search.planner.destroys_terrain for search in searches):
        doubts.append(Doubt.DESTROYING_DETOUR)
    return ThreatFinding(
        position=position,
        attackers=attackers,
        team=team,
        helper=helper,
        stand_in=stand_in,
        target=target,
        squares=squares,
        opponents=opponents,
        doubts=tuple(doubts),
    )


def _found(plans: Iterable[Plan | None]) -> list[Plan]:
    return [plan for plan in plans if plan]


def _doubts_that_matter(
    searches: Sequence["_ThreatSearch"], target: Figure | None
) -> Iterator[Doubt]:
    position, on_adjacency = searches[0].position, set[Doubt]()
    for square in position.map.surface.cells:
        on_adjacency.update(doubts_round(position, _STANDARD_OPPONENT.but(at=Rect(*square))))
    for doubt in Doubt:
        touched = (search for search in searches if doubt in on_adjacency | search.doubts)
        if doubt.value.weighed and any(search.depends_on(doubt, target) for search in touched):
            yield doubt


_Target = str | Cell
"""An opponent's name, or a square to imagine one on."""


class _ThreatSearch(MutableRecord):
    """One attacker's plans, each worked out when it is first asked for."""

    position: Position
    attacker: Figure
    helper: Figure | None
    stand_in: Figure | None

    def __post_init__(self) -> None:
        self._plans: dict[_Target, Plan | None] = {}

    @cached_property
    def planner(self) -> Planner:
        return Planner(self.position, self.attacker, self.helper)

    @cached_property
    def _with_room(self) -> Planner:
        """The figure that is tried on each square is first taken off its own."""
        if self.stand_in is None or self.stand_in.at is None:
            return self.planner
        return Planner(self.position.without(self.stand_in.name), self.attacker, self.helper)

    @property
    def opponents(self) -> list[str]:
        return [other.name for other in self.position.placed if other.opposes(self.attacker)]

    @property
    def free(self) -> list[Cell]:
        position = self._with_room.position
        taken = position.map.blocking.union(position.occupants)
        return [square for square in position.map.surface.cells if square not in taken]

    def imagined_on(self, square: Cell) -> Figure:
        return (self.stand_in or _STANDARD_OPPONENT).but(at=Rect(*square))

    def plan(self, target: _Target) -> Plan | None:
        if target not in self._plans:
            if isinstance(target, Cell):
                plan = self._with_room.plan_against(self.imagined_on(target), is_imagined=True)
            else:
                plan = self.planner.plan_against(self.position.figure(target), is_imagined=False)
            self._plans[target] = plan
        return self._plans[target]

    def depends_on(self, doubt: Doubt, target: Figure | None) -> bool:
        """Asking the whole question again would be slow, so this stops at the first difference."""
        targets: Iterable[_Target] = [target.name] if target else [*self.opponents, *self.free]
        if doubt in _ONLY_LIMIT_MOVES and not self.planner.destroys_terrain:
            check = OtherReadingCheck(doubt)
            targets = (it for it in targets if not self._keeps_its_plan(it, check))
        other = replace(self, position=self.position.with_other_reading(doubt))
        return any(danger_of([self.plan(it)]) is not danger_of([other.plan(it)]) for it in targets)

    def _keeps_its_plan(self, target: _Target, check: OtherReadingCheck) -> bool:
        plan = self.plan(target)
        opponent = self.imagined_on(target) if isinstance(target, Cell) else None
        return plan is None or check.allows(plan.approach, opponent, may_roll=plan.needs_roll)

    @cached_property
    def doubts(self) -> set[Doubt]:
        """Read this last: they are those that its moves and lines have touched so far."""
        return {doubt for planner in {self.planner, self._with_room} for doubt in planner.doubts}
