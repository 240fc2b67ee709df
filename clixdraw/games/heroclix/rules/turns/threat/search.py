"""The threat to every free square, and to every opponent where it stands."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from clixdraw.games.heroclix.abilities import Ability
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.lines.adjacency import doubts_between
from clixdraw.games.heroclix.rules.moving.bases import around
from clixdraw.games.heroclix.rules.moving.ground import Ground
from clixdraw.games.heroclix.rules.moving.mover import Mover
from clixdraw.games.heroclix.rules.turns.lasting import as_turn_begins
from clixdraw.games.heroclix.rules.turns.threat.means import (
    Help,
    Limit,
    Omission,
    omissions,
    omitted_moves,
)
from clixdraw.games.heroclix.rules.turns.threat.places import Places
from clixdraw.games.heroclix.rules.turns.threat.plans import Danger, Plan, Planner
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.record import MutableRecord, Record, replace

# A board's names and teams never begin with a space.
_ANYONE = " opponent"

_ONLY_LIMIT_MOVES = {
    Doubt.DIAGONAL_STAIRS,
    Doubt.FLANKING_FIGURE,
    Doubt.HINDERED_CORNER,
    Doubt.LEFT_BEHIND,
    Doubt.WATER,
}
"""Read otherwise, these only take moves away. What is safe stays safe, and lines do not change."""

_MOST_RECHECKED = 4
"""Of the ways that an opponent touches. To try more would be slower than to search again."""


def danger_of(plans: Iterable[Plan | None]) -> Danger:
    return min((plan.danger for plan in plans if plan), default=Danger.SAFE)


class ThreatFinding(Record, kw_only=True):
    before: Position
    position: Position
    """As the attackers' next turn begins."""
    attackers: Sequence[Figure]
    team: str | None
    """Given if the question is about a whole team."""
    help: Help
    unasked: Help
    """The friends that could have helped, and were left out."""
    stand_in: Figure | None
    """The opponent that is tried on each square, if it is not a standard one."""
    target: Figure | None
    is_target_imagined: bool
    plan: Plan | None
    """The best against the target."""
    hidden_by: Ability | None
    """The target's Stealth or Swim, if only that keeps it safe."""
    squares: Mapping[Cell, Sequence[Plan]]
    """Every free square, with a plan for each figure that threatens it."""
    opponents: Mapping[str, Sequence[Plan]]
    """Likewise for each opponent, where it stands."""
    omissions: tuple[Omission, ...]
    doubts: tuple[Doubt, ...]
    """Just those that would change the answer."""

    @property
    def threatened(self) -> list[Cell]:
        return [square for square, plans in self.squares.items() if plans]

    @cached_property
    def safe(self) -> list[Cell]:
        return self.squares_in(Danger.SAFE)

    def squares_in(self, danger: Danger) -> list[Cell]:
        return [square for square, plans in self.squares.items() if danger_of(plans) is danger]

    @property
    def exposed(self) -> list[str]:
        return [name for name, plans in self.opponents.items() if plans]


Target = str | Cell
"""An opponent's name, or a square to imagine one on."""


def rule_threat(
    before: Position,
    names: Sequence[str],
    *,
    team: str | None = None,
    choose_help: Callable[[Position], Help],
    stand_in: str | None = None,
    target: Target | None = None,
) -> ThreatFinding:
    """A threat is about the attackers' next turn, when their own lasting effects have ended."""
    position = as_turn_begins(before, before.figure(names[0]).team)
    attackers, help = [position.figure(name) for name in names], choose_help(position)
    tried = position.figure(stand_in) if stand_in else _standard_opponent(position, attackers[0])
    places = {it.sides: Places(position.map.surface, it.sides) for it in attackers}
    grounds: dict[Hashable, Ground] = {}
    searches = [
        _Search(position, it, help.of(position, it), tried, places[it.sides], grounds)
        for it in attackers
    ]
    first = searches[0]
    squares = {square: _found(it.plan(square) for it in searches) for square in first.free}
    opponents = {name: _found(it.plan(name) for it in searches) for name in first.opponents}
    best = _found(search.best_plan(target) for search in searches) if target else []
    doubts = list(_doubts_that_matter(searches, target))
    is_any_spared = not best if target else not all([*squares.values(), *opponents.values()])
    omitted = [it for search in searches for it in search.omissions(with_friends=bool(team))]
    omitted += (
        Omission(search.attacker, Ability.MOVE_DESTROY_BLOCKING, Limit.DETOUR)
        for search in searches
        if is_any_spared and Doubt.DESTROYING_DETOUR in search.doubts
    )
    helping = {it.name for it in (*help.lifters, *help.perplexers)}
    others = (it for it in position.placed if it.name not in helping)
    friends = (it for it in others if any(it.is_friend_of(attacker) for attacker in attackers))
    return ThreatFinding(
        before=before,
        position=position,
        attackers=attackers,
        team=team,
        help=help,
        unasked=Help.listed_by(friends),
        stand_in=tried if stand_in else None,
        target=first.target_figure(target) if target else None,
        is_target_imagined=isinstance(target, Cell),
        plan=min(best, key=lambda plan: plan.effort, default=None),
        hidden_by=_what_hides(searches, target) if target and not best else None,
        squares=squares,
        opponents=opponents,
        omissions=tuple({(it.figure.name, it.ability): it for it in omitted}.values()),
        doubts=tuple(doubts),
    )


def _standard_opponent(position: Position, attacker: Figure) -> Figure:
    """It is of the other team if there is just one, whose starting area may then shelter it."""
    teams = {other.team for other in position.placed if other.opposes(attacker)}
    return Figure.model_construct(name=_ANYONE, team=teams.pop() if len(teams) == 1 else _ANYONE)


def _found(plans: Iterable[Plan | None]) -> list[Plan]:
    return [plan for plan in plans if plan]


def _what_hides(searches: Sequence["_Search"], target: Target) -> Ability | None:
    """The ability that alone keeps the target safe: without it, someone could attack."""
    first = searches[0]
    figure = first.target_figure(target)
    for ability in filter(figure.has, (Ability.STEALTH, Ability.SWIM)):
        position = first.position.with_figures(figure.lacking(ability))
        if any(replace(search, position=position).plan(figure.name) for search in searches):
            return ability
    return None


def _doubts_that_matter(searches: Sequence["_Search"], target: Target | None) -> Iterator[Doubt]:
    position = searches[0].position
    on_adjacency = {doubt for it in position.placed for doubt in _doubts_beside(position, it)}
    for doubt in Doubt:
        touched = (search for search in searches if doubt in on_adjacency | search.doubts)
        if doubt.value.weighed and any(search.depends_on(doubt, target) for search in touched):
            yield doubt


def _doubts_beside(position: Position, figure: Figure) -> tuple[Doubt, ...]:
    near = around(figure.squares, 1, position.map.surface)
    return doubts_between(position, near, tuple(figure.squares))


class _Search(MutableRecord):
    """One attacker's plans, each worked out when it is first asked for."""

    position: Position
    attacker: Figure
    help: Help
    opponent: Figure
    """The one that is tried on each square."""
    places: Places
    grounds: dict[Hashable, Ground]
    """What is known of the map, which the whole team's planners share."""

    @cached_property
    def _plans(self) -> dict[Target, Plan | None]:
        return {}

    @cached_property
    def _planners(self) -> list[Planner]:
        return []

    def _planner_in(self, position: Position) -> Planner:
        mover = Mover(position, self.attacker, grounds=self.grounds)
        self._planners.append(Planner(mover, self.help, self.places))
        return self._planners[-1]

    @cached_property
    def planner(self) -> Planner:
        return self._planner_in(self.position)

    @cached_property
    def _with_room(self) -> Planner:
        """The figure that is tried on each square is first taken off its own."""
        if self.opponent.at is None:
            return self.planner
        return self._planner_in(self.position.without(self.opponent.name))

    @property
    def opponents(self) -> list[str]:
        return [other.name for other in self.position.placed if other.opposes(self.attacker)]

    @property
    def free(self) -> list[Cell]:
        position = self.position.without(self.opponent.name)
        taken = position.map.blocking.union(position.occupants)
        return [square for square in position.map.surface.cells if square not in taken]

    def target_figure(self, target: Target) -> Figure:
        if isinstance(target, Cell):
            return self.opponent.but(at=Rect(*target))
        return self.position.figure(target)

    def plan(self, target: Target) -> Plan | None:
        """Any of those with the greatest danger."""
        if target not in self._plans:
            figure = self.target_figure(target)
            if isinstance(target, Cell):
                self._plans[target] = self._against_imagined(figure)
            else:
                self._plans[target] = next(self.planner.plans_against(figure), None)
        return self._plans[target]

    def best_plan(self, target: Target) -> Plan | None:
        if self.plan(target) is None:
            return None
        figure = self.target_figure(target)
        is_imagined = isinstance(target, Cell)
        planner = (
            self._planner_in(self.position.with_figures(figure)) if is_imagined else self.planner
        )
        return planner.best_against(figure)

    def _against_imagined(self, opponent: Figure) -> Plan | None:
        planner = self._with_room
        square = planner.places.squares.of_block(opponent.squares)
        touched: list[Plan] = []
        for plan in planner.plans_against(opponent):
            if touched and plan.danger is not touched[0].danger:
                break
            if plan.is_clear_of(square):
                return plan
            touched.append(plan)
        if not touched:
            return None
        for plan in touched[:_MOST_RECHECKED]:
            if rerouted := plan.despite(opponent, square):
                return rerouted
        really_there = self._planner_in(self.position.with_figures(opponent))
        return next(really_there.plans_against(opponent), None)

    def omissions(self, *, with_friends: bool) -> Iterator[Omission]:
        position, attacker = self.position, self.attacker
        yield from omissions(position, attacker, self.help)
        for other in position.placed if with_friends else ():
            if other.is_friend_of(attacker):
                yield from omitted_moves(position, attacker, other)

    def depends_on(self, doubt: Doubt, target: Target | None) -> bool:
        """This stops at the first difference."""
        targets: Iterable[Target] = [target] if target else [*self.opponents, *self.free]
        other = replace(self, position=self.position.with_other_reading(doubt))
        unsettled = (it for it in targets if self._might_change(it, doubt))
        return any(
            danger_of([self.plan(it)]) is not danger_of([other.plan(it)]) for it in unsettled
        )

    def _might_change(self, target: Target, doubt: Doubt) -> bool:
        plan = self.plan(target)
        if doubt is Doubt.LIFTED_BLOCKS:  # Read otherwise, it only opens lines.
            return danger_of([plan]) is not Danger.CLOSE
        if doubt not in _ONLY_LIMIT_MOVES:
            return True
        return plan is not None and plan.relies_on(doubt)

    @cached_property
    def doubts(self) -> set[Doubt]:
        """Read this last: they are those that its moves and lines have touched so far."""
        return {doubt for planner in self._planners for doubt in planner.doubts}
