"""Setting up every force: who needs more room, who gets it, and who is left out."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import StrEnum
from functools import cached_property

from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.setup.areas import (
    Addition,
    Area,
    Hand,
    growing_areas,
    is_small,
    printed_areas,
    special_object_squares,
)
from clixdraw.games.heroclix.rules.setup.filling import (
    Filler,
    Filling,
    Rank,
    depth_of,
    part_inside,
    rank,
)
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach, Kind, Obstacle
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.record import Record, replace


class Fit(StrEnum):
    FITS = "fits"
    EXPANDS = "expands"
    OVERFLOWS = "overflows"
    ILLEGAL = "illegal"


class Force(Record):
    """One team's part of the setup."""

    team: str
    area: Area
    need: int
    """The additions that this force calls for by itself."""
    placed: tuple[Figure, ...]
    """In the order of placing."""
    in_printed: frozenset[str]
    waiting: tuple[Figure, ...] = ()
    knocked_out: tuple[Figure, ...] = ()
    breaches: tuple[Breach, ...] = ()
    short_of: Figure | None = None
    """A base like those that the player's own arrangement has too few of in the printed area."""

    @property
    def everyone(self) -> tuple[Figure, ...]:
        return (*self.placed, *self.waiting, *self.knocked_out)


class SetupFinding(Record):
    position: Position
    forces: tuple[Force, ...]
    """In the order of play."""
    steps: int
    is_finished: bool
    object_squares: frozenset[Cell]
    object_distance: int
    shows_objects: bool | None
    """None if the question does not say."""

    @property
    def cause(self) -> Force:
        """The force that needs the most growth."""
        return max(
            self.forces, key=lambda force: (force.need, bool(force.placed or force.knocked_out))
        )

    @property
    def knocked_out(self) -> list[Figure]:
        return [figure for force in self.forces for figure in force.knocked_out]

    @cached_property
    def overlap(self) -> frozenset[Cell]:
        """If figures are knocked out, the squares that further growth would put in two areas."""
        if not self.knocked_out:
            return frozenset()
        claims = Counter(at for force in self.forces for at in force.area.with_refused)
        return frozenset(at for at, teams in claims.items() if teams > 1)

    @property
    def verdict(self) -> Fit:
        if any(force.breaches for force in self.forces):
            return Fit.ILLEGAL
        if self.knocked_out:
            return Fit.OVERFLOWS
        return Fit.EXPANDS if self.steps or not self.is_finished else Fit.FITS

    def additions(self, force: Force) -> Sequence[Addition]:
        return force.area.additions[: self.steps]

    @property
    def doubts(self) -> Iterator[Doubt]:
        """Each is raised only where its other reading would give other areas."""
        map = self.position.map
        if not map.starts and not is_small(map.surface):
            yield Doubt.STARTING_EDGE
        for force in self.forces:
            if force.need and self.position.edition.columns_first:
                yield from _growth_doubts(self.position, force)


def rule_setup(
    position: Position,
    *,
    first: str | None = None,
    side: Hand = Hand.RIGHT,
    stop_after: int | None = None,
    shows_objects: bool | None = None,
) -> SetupFinding:
    """`first` is the first player's team, and `stop_after` a number of additions."""
    areas = growing_areas(printed_areas(position, first), position, side)
    forces = _forces(position, areas)
    is_illegal = any(force.breaches for force in forces)
    needed = max(force.need for force in forces)
    steps = needed if stop_after is None else min(needed, stop_after)
    if steps < needed or is_illegal:
        forces = [_part_way(position, force, steps) for force in forces]
    grown = {square for area in areas.values() for square in area.on_map(steps)}
    object_squares, object_distance = special_object_squares(position, grown)
    return SetupFinding(
        position=position,
        forces=tuple(forces),
        steps=steps,
        is_finished=steps == needed,
        object_squares=object_squares,
        object_distance=object_distance,
        shows_objects=shows_objects,
    )


def after_setup(finding: SetupFinding) -> Position:
    if finding.verdict == Fit.ILLEGAL:
        return finding.position
    placed = (figure for force in finding.forces for figure in force.placed)
    return finding.position.with_figures(*placed).without(*(f.name for f in finding.knocked_out))


class GrownAreas(Record):
    """The starting areas as the forces make them grow, which is how they count in setup."""

    position: Position
    areas: Mapping[str, Area]
    steps: int

    def squares(self, team: str | None = None) -> frozenset[Cell]:
        """One team's, or everybody's."""
        areas = self.areas.values() if team is None else [self.areas[team]]
        return frozenset().union(*(area.on_map(self.steps) for area in areas))

    def stray_breaches(self, figure: Figure) -> list[Breach]:
        if _is_within(self.position, self.areas[figure.team], self.steps, figure):
            return []
        return [_outside([figure], self.squares(figure.team))]


def teams_with_areas(position: Position) -> list[str]:
    """The teams that have a starting area, or an edge in place of one."""
    has_edges = position.edition.starting_edge and position.map.surface.rows > 1
    return list(printed_areas(position, None)) if position.map.starts or has_edges else []


def grown_areas(position: Position) -> GrownAreas:
    if not teams_with_areas(position):
        return GrownAreas(position, {}, 0)
    areas = growing_areas(printed_areas(position, None), position, Hand.RIGHT)
    most = max(len(area.additions) for area in areas.values())
    fillings = _fill_all(position, areas, most, keep=False)
    return GrownAreas(position, areas, max(filling.steps for filling in fillings.values()))


def _growth_doubts(position: Position, force: Force) -> Iterator[Doubt]:
    edition, area = position.edition, force.area
    yield from edition.doubts(Doubt.COLUMNS_FIRST)
    if all(square.row > 0 for square in area.printed):
        yield Doubt.FLOATING_AREA
    if edition.starting_edge:
        if is_small(position.map.surface) and not area.is_whole_edge:
            yield Doubt.CORNER_BOX if area.is_in_a_corner else Doubt.WHOLE_ROW
    elif any(min(figure.sides) > depth_of(area.printed) for figure in force.everyone):
        yield Doubt.DEEP_BASE
    elif _could_cover_more(position, force):
        yield Doubt.FULLEST


def _could_cover_more(position: Position, force: Force) -> bool:
    """Whether some other choice of bases adds up to more of the printed area than is covered."""
    floor = force.area.on_map(0) - position.map.blocking
    covered = floor.intersection(square for figure in force.placed for square in figure.squares)
    totals = {0}
    for figure in force.everyone:
        size = rank(figure).area
        totals |= {total + size for total in totals if total + size <= len(floor)}
    return max(totals) > len(covered) and len(set(map(rank, force.everyone))) > 1


def _forces(position: Position, areas: Mapping[str, Area]) -> list[Force]:
    """Every force fully set up, round whatever the players have placed themselves."""
    most = max(len(area.additions) for area in areas.values())
    earned = _fill_all(position, areas, most, keep=False)
    shared = max(filling.steps for filling in earned.values())
    fillings = earned
    if any(not figure.is_bystander for figure in position.placed):
        fillings = _fill_all(position, areas, most, keep=True)
    forces = [
        _force(position, team, areas[team], earned[team], fillings[team], shared) for team in areas
    ]
    if any(force.breaches for force in forces):
        # An illegal arrangement earns no room of its own.
        return [replace(force, need=earned[force.team].steps) for force in forces]
    return forces


def _members(position: Position, team: str) -> list[Figure]:
    return [
        figure for figure in position.figures if figure.team == team and not figure.is_bystander
    ]


def _fill_all(
    position: Position, areas: Mapping[str, Area], most_steps: int, *, keep: bool
) -> dict[str, Filling]:
    """Each force in turn. With `keep`, figures that have an `at` stay there."""
    taken = {square for square, figure in position.occupants.items() if keep or figure.is_bystander}
    fillings = {}
    for team, area in areas.items():
        force = [figure for figure in _members(position, team) if not (keep and figure.at)]
        others = (
            square for other in areas.values() if other is not area for square in other.on_map(0)
        )
        filling = Filler(position, area, force, {*taken, *others}).fill(most_steps)
        fillings[team] = filling
        for base in (*filling.inside.values(), *filling.outside.values()):
            taken.update(area.seat.block_on_map(base))
    return fillings


def _is_within(position: Position, area: Area, steps: int, figure: Figure) -> bool:
    base, overhang = area.seat.own_block(figure.squares), position.edition.starting_edge
    grown = (area.squares(n) for n in {0, steps})
    return any(
        squares.issuperset(part_inside(base, depth_of(squares), overhang=overhang))
        for squares in grown
    )


def _force(
    position: Position, team: str, area: Area, earned: Filling, filling: Filling, shared: int
) -> Force:
    """`earned` is the force placed freely, `filling` round the player's own arrangement."""

    def put(bases: Mapping[str, Rect]) -> Iterator[Figure]:
        return (position.figure(name).but(at=area.seat.block_on_map(bases[name])) for name in bases)

    own = [figure for figure in _members(position, team) if figure.at]
    everyone = [*own, *put(filling.inside), *put(filling.outside)]
    inside = [figure for figure in everyone if _is_within(position, area, 0, figure)]

    def precedence(figure: Figure) -> tuple[bool, Rank]:
        is_early = figure in inside or not position.edition.columns_first
        return is_early, rank(figure)

    breaches = []
    if strays := [figure for figure in own if not _is_within(position, area, shared, figure)]:
        breaches.append(_outside(strays, area.on_map(shared)))
    # A player whose opponent earned more room may use it freely (HC-START-7).
    short_of = _shortfall(position, earned, inside) if own and earned.steps == shared else None
    if short_of:
        breaches.append(_not_full(inside, area.on_map(0) - position.map.blocking))
    return Force(
        team=team,
        area=area,
        need=max(earned.steps, filling.steps),
        placed=tuple(sorted(everyone, key=precedence, reverse=True)),
        in_printed=frozenset(figure.name for figure in inside),
        knocked_out=filling.left_over,
        breaches=tuple(breaches),
        short_of=short_of,
    )


def _outside(strays: Sequence[Figure], allowed: Collection[Cell]) -> Breach:
    out = (
        Obstacle(Kind.FIGURE, square, figure.name)
        for figure in strays
        for square in figure.squares
        if square not in allowed
    )
    return Breach(Reason.OUTSIDE, "HC-START-5", tuple(out))


def _not_full(inside: Sequence[Figure], floor: set[Cell]) -> Breach:
    empty = floor - {square for figure in inside for square in figure.squares}
    gaps = tuple(Obstacle(Kind.EMPTY, square) for square in sorted(empty))
    return Breach(Reason.NOT_FULL, "HC-START-4", gaps)


def _shortfall(position: Position, earned: Filling, inside: Sequence[Figure]) -> Figure | None:
    """A figure of the largest rank of which the fullest filling holds more."""
    fullest = [position.figure(name) for name in earned.inside]
    could, does = Counter(map(rank, fullest)), Counter(map(rank, inside))
    for size in sorted(could | does, reverse=True):
        if could[size] > does[size]:
            return next(figure for figure in fullest if rank(figure) == size)
        if could[size] < does[size]:
            break
    return None


def _part_way(position: Position, force: Force, steps: int) -> Force:
    """The force after only some additions: nobody is out yet, and the rest still wait."""
    stays = {
        figure.name
        for figure in force.placed
        if position.figure(figure.name).at or _is_within(position, force.area, steps, figure)
    }
    placed = tuple(figure for figure in force.placed if figure.name in stays)
    waiting = (figure for figure in (*force.placed, *force.knocked_out) if figure.name not in stays)
    return replace(force, placed=placed, waiting=tuple(waiting), knocked_out=())
