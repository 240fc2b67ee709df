"""The phrases and notes that several questions share."""

from collections.abc import Iterable, Sequence

from clixdraw.games.heroclix.abilities import Ability, spoken_name
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.map import Breakable, Map
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.rules.attacks.guards import FIRST_TURN, IMMUNE, SAFEGUARD, Guard
from clixdraw.games.heroclix.rules.moving.bases import may_straddle, straddles, who_may_straddle
from clixdraw.games.heroclix.teams import TeamEffect
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach, Kind, Obstacle
from clixdraw.games.squares.phrases import obstacles_named, remark
from clixdraw.geometry.cells import Cell, Edge, Rect, names, spoken
from clixdraw.ruling import Remark
from clixdraw.wording import listed

_ON_SQUARES: dict[str, str] = {
    Kind.BLOCKING: "blocking terrain",
    Kind.HINDERING: "hindering terrain",
    Kind.OBSCURING: "obscuring terrain",
    Kind.BARRIER: "the barrier",
    Kind.OBJECT: "the object",
    Kind.HEAVY_OBJECT: "the heavy object",
    Kind.HEIGHT: "higher ground",
    Kind.DROP: "lower ground",
    Kind.LEVEL: "change of level",
}


def noun(kind: Kind) -> str:
    return _ON_SQUARES.get(kind, kind)


def named(obstacles: Sequence[Obstacle]) -> str:
    """`blocking terrain on D1–D2 and the wall between B3 and C3`."""
    if any(obstacle.kind == Kind.EDGE for obstacle in obstacles):
        return "the edge of the map"
    return obstacles_named(obstacles, _ON_SQUARES)


def no_rest(
    breach: Breach, figure: Figure, block: Rect, position: Position, act: str = "end"
) -> Remark:
    """Why a base cannot rest on a block: `no-room` or `occupied`."""
    name, squares = figure.name, [square for square in block if square in position.map.surface]
    if breach.code == Reason.OCCUPIED:
        others = breach.figures
        taken = spoken(o.at for o in breach.obstacles if isinstance(o.at, Cell))
        verb = "is" if len(others) == 1 else "are"
        return remark(
            breach,
            f"{name} cannot {act} on {spoken(block)}: {listed(others, most=3)} {verb} on {taken}.",
        )
    if len(squares) < len(block):
        return remark(breach, f"{name}’s base would hang over the edge of the map.", squares)
    if not figure.is_big:
        return remark(breach, f"{name} cannot {act} on {named(breach.obstacles)}.")
    if breach.rule == "HC-BASE-7":
        text = (
            f"{name}’s base would lie on two levels at {spoken(block)}, "
            f"as only {who_may_straddle(position.edition)} may."
        )
        return remark(breach, text, block)
    solid = [obstacle for obstacle in breach.obstacles if obstacle.kind != Kind.LEVEL]
    return remark(
        breach, f"{name} has no room on {spoken(block)}: its base would lie on {named(solid)}."
    )


def special_notes(map: Map, squares: Iterable[Cell]) -> list[Remark]:
    """For a path or a line over these squares: the map may have its own rule for some."""
    crossed = map.special.intersection(squares)
    if not crossed:
        return []
    text = f"The map’s own text for the special terrain on {spoken(crossed)} is not applied."
    return [Remark("special", "HC-MAP-6", text, tuple(names(crossed)))]


def straddle_notes(figure: Figure, ends: Iterable[Rect], position: Position) -> list[Remark]:
    map, edition = position.map, position.edition
    if not (may_straddle(figure, edition) and map.levels):
        return []
    if not any(straddles(map, end) for end in ends):
        return []
    why = f"As a {figure.size}" if figure.has_great_size else "With Flight"
    text = f"{why}, {figure.name} may stand on two levels."
    if not edition.fliers_straddle:
        text += " That rule dates from about 2016."
    return [Remark("straddle", "HC-BASE-7", text)]


def things_named(map: Map, things: Iterable[Breakable]) -> str:
    """`Truck and the wall between B3 and C3`."""
    titles = []
    printed: dict[str, list[Obstacle]] = {}
    for thing in things:
        if isinstance(thing, Piece):
            titles.append(thing.title)
        else:
            kind = map.edges[thing] if isinstance(thing, Edge) else map.name_of(thing)
            printed.setdefault(kind, []).append(Obstacle(kind, thing))
    return listed(dict.fromkeys([*(named(alike) for alike in printed.values()), *titles]), most=4)


def ability_named(figure: Figure, ability: str) -> str:
    """`Stealth`, or `Stealth from Batman Ally`."""
    source = figure.source_of(ability)
    if source is None or source.team is None:
        return spoken_name(ability)
    if isinstance(ability, TeamEffect):
        return source.team
    return f"{spoken_name(ability)} from {source.team}"


def guard_clause(guard: Guard) -> str:
    """`it is Immune`."""
    if guard.rule == IMMUNE:
        return "it is Immune"
    if guard.rule == FIRST_TURN:
        when = "in its starting area" if guard.is_in_its_area else "until it moves"
        return f"on the first turn, it is immune {when}"
    assert guard.ability is not None
    if guard.ability is Ability.VEHICLE:
        return "it is a vehicle"
    return f"it has {ability_named(guard.target, guard.ability)}"


def guard_sentence(guard: Guard) -> str:
    who = spoken_name(guard.power) if guard.rule == SAFEGUARD and guard.power else guard.user.name
    return f"{who} cannot target {guard.target.name}: {guard_clause(guard)}."


def guard_tag(guard: Guard) -> str:
    return "Safeguard" if guard.rule == SAFEGUARD else "immune"
