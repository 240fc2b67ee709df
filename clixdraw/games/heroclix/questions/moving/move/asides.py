"""Why something that seems to matter to a move does not."""

from collections.abc import Iterator
from itertools import groupby, islice, pairwise

from clixdraw.games.heroclix.figures import Ability, Figure, Size
from clixdraw.games.heroclix.powers import MOVE, Power
from clixdraw.games.heroclix.questions.common.phrases import named
from clixdraw.games.heroclix.rules.lines.adjacency import PARTITIONS, closest_contact
from clixdraw.games.heroclix.rules.moving.finding import MoveFinding
from clixdraw.games.heroclix.rules.moving.improved import Improved, Source
from clixdraw.games.heroclix.rules.moving.mover import Mover
from clixdraw.games.squares.contact import edge_obstacles, sides_round
from clixdraw.games.squares.evidence import Kind, Obstacle
from clixdraw.geometry.cells import Cell, Edge
from clixdraw.geometry.square import distance
from clixdraw.geometry.walks import Passage
from clixdraw.record import Record
from clixdraw.wording import capital, listed


class _Aside(Record):
    text: str
    source: Source | None = None
    """The subject of `text`, if that is a power."""


def asides(finding: MoveFinding, most: int) -> list[str]:
    """For a legal move: a sentence on each thing passed, the likeliest to be queried first."""
    kinds = _opponents, _solids, _levels, _terrain, _friends_and_doors, _corners
    found = islice((aside for kind in kinds for aside in kind(finding)), most)
    sentences: list[str] = []
    for source, alike in groupby(found, key=lambda aside: aside.source):
        clauses = [aside.text for aside in alike]
        if source:
            clauses = [f"{_spoken(source)} {', and '.join(clauses)}"]
        sentences += (f"{capital(clause)}." for clause in clauses)
    return sentences


def _spoken(source: Source) -> str:
    return f"its {source} size" if isinstance(source, Size) else source.spoken


def _opponents(finding: MoveFinding) -> Iterator[_Aside]:
    """Those that it walks right by and does not stop for."""
    mover, passed = finding.mover, finding.path[1:-1]
    left = {other.name for other in mover.break_away.opponents}
    slipped, parted = [], []
    for other in mover.position.placed:
        near = [at for at in passed if distance(at, other.squares.nearest(at)) <= 1]
        if not near or not other.opposes(mover.figure):
            continue
        if mover.ground.beside(other).isdisjoint(near) and not mover.moves_through:
            parted.append(_parted_from(mover, other, near[0]))
        elif other.name not in left or any(at in other.squares for at in near):
            slipped.append(other)
        else:
            parted.append(f"having broken away, it need not stop next to {other.name}")
    if slipped and mover.moves_through:
        yield _Aside(_slips_past(mover, slipped), mover.ignores[Improved.THROUGH])
    if parted:
        yield _Aside(parted[0])


def _slips_past(mover: Mover, opponents: list[Figure]) -> str:
    text = f"takes it past {listed((other.name for other in opponents), most=3)}"
    with_plasticity = [other for other in opponents if other.has(Ability.PLASTICITY)]
    if not with_plasticity or any(other in mover.holders for other in with_plasticity):
        return f"{text} without stopping"
    if not mover.position.edition.plasticity_holds:
        return f"{text}, since from 2021 Plasticity stops nobody"
    if Improved.CHARACTERS in mover.ignores:
        return f"{text}, Plasticity or not"
    return f"{text}, since Plasticity does not hold a larger figure"


def _parted_from(mover: Mover, opponent: Figure, square: Cell) -> str:
    obstacles = closest_contact(mover.ground.position, [square], tuple(opponent.squares)).obstacles
    if any(obstacle.kind is Kind.LEVEL for obstacle in obstacles):
        return f"{opponent.name} is on another level than {square}, so it causes no stop"
    return f"{opponent.name} causes no stop, being parted from {square} by {named(obstacles)}"


def _solids(finding: MoveFinding) -> Iterator[_Aside]:
    ignores = finding.mover.ignores
    crossed = [obstacle for step in finding.steps for obstacle in step.crossed]
    source = ignores.get(Improved.BLOCKING) or ignores.get(Improved.OUTDOOR_BLOCKING)
    if crossed and source and not finding.destroyed:
        way = "through" if Improved.BLOCKING in ignores else "over"
        yield _Aside(f"takes it {way} {named(crossed)}", source)


def _levels(finding: MoveFinding) -> Iterator[_Aside]:
    mover, map = finding.mover, finding.mover.ground.map
    changes = [(a, b) for a, b in pairwise(finding.path) if map.level(a) != map.level(b)]
    if not changes:
        return
    stairless = [pair for pair in changes if Edge.between(*pair) not in map.stairs]
    source = mover.ignores.get(Improved.ELEVATED)
    if stairless and source:
        yield _Aside("lets it change level without stairs or a stop", source)
    elif stairless and mover.ground.climbs:
        yield _Aside(
            f"it may change level onto {stairless[0][1]} without stairs, since it stops there"
        )
    else:
        yield _Aside(f"it changes level by the stairs between {changes[0][0]} and {changes[0][1]}")


def _terrain(finding: MoveFinding) -> Iterator[_Aside]:
    """Terrain that it goes on from, or starts in at full speed."""
    mover, map = finding.mover, finding.mover.position.map
    slowing = (Kind.HINDERING, Kind.WATER, Kind.OBSCURING)
    start = finding.path[:1] if mover.uses_speed and not mover.slowed_by else ()
    squares = [at for at in (*start, *finding.path[1:-1]) if map.terrain.get(at) in slowing]
    if not squares or not finding.steps:
        return
    kind = map.terrain[squares[0]]
    alike = [Obstacle(map.name_of(at), at) for at in squares if map.terrain[at] is kind]
    source = mover.ignores.get(Improved.HINDERING)
    if kind is Kind.WATER:
        source = source or mover.ignores.get(Improved.WATER)
    if not mover.position.edition.hindering_slows:
        yield _Aside(f"from 2021, {named(alike)} does nothing to a move")
    elif kind is Kind.OBSCURING:
        yield _Aside(f"{named(alike)} hinders lines of fire, but not moves")
    elif source:
        yield _Aside(f"ignores {named(alike)}", source)
    elif mover.ground.hinders(finding.path[0]):
        yield _Aside(
            f"{named(alike)} causes no stop, since it is entered from terrain that hinders"
        )


def _friends_and_doors(finding: MoveFinding) -> Iterator[_Aside]:
    position, figure = finding.mover.position, finding.figure
    crossed = (position.occupants.get(square) for square in finding.path[1:-1])
    friends = [it for it in crossed if it and it.team == figure.team and not it.is_bystander]
    if names := [friend.name for friend in friends if friend.name != figure.name]:
        yield _Aside(f"it may pass through {listed(dict.fromkeys(names), most=3)}, on its own team")
    steps = pairwise(finding.path)
    if doors := [it for a, b in steps for it in edge_obstacles(position.map, a, b, [Kind.DOOR])]:
        yield _Aside(f"{named(doors)} bars lines of fire, but not moves")


def _corners(finding: MoveFinding) -> Iterator[_Aside]:
    """A route that clixdraw found may cut many corners. Only the asker's own are explained."""
    if not finding.is_path_given:
        return
    map = finding.mover.position.map
    for start, end in pairwise(finding.path):
        sides = sides_round(map, start, end, PARTITIONS)
        shut = [side for side in sides if side.obstacles]
        if len(shut) == 1:
            (free,) = (side.flank for side in sides if not side.obstacles)
            yield _Aside(f"it may cut the corner of {named(shut[0].obstacles)}, by way of {free}")
            return


def no_help(mover: Mover, start: Cell, end: Cell) -> str:
    """For a step that is barred, or forces a stop: why a power that might help does not."""
    figure, power, step = mover.figure, mover.power, mover.step(start, end)

    def is_eased(able: Figure, used: Power) -> bool:
        passage = Mover(mover.position, able, used).passage(start, end)
        return passage is Passage.OPEN or (passage is Passage.LAST and step.passage is not passage)

    if figure.has(Ability.EARTHBOUND):
        freed = figure.lacking(Ability.EARTHBOUND)
        is_the_cause = is_eased(freed, mover.power)
        return "Earthbound takes away its Improved Movement." if is_the_cause else ""
    for ability in filter(figure.has, (Ability.PHASING, Ability.LEAP_CLIMB)):
        if not power.is_basic and is_eased(figure.having([ability]), MOVE):
            return f"{ability.spoken} is an action of its own, and does not help {power.spoken}."
    if mover.moves_through and any(blocker.figure for blocker in step.blockers):
        return "Next to Plasticity, it has no Move Through."
    source = mover.ignores.get(Improved.OUTDOOR_BLOCKING)
    if source and step.blockers:
        return f"{capital(_spoken(source))} crosses walls and blocking terrain only outdoors."
    return ""
