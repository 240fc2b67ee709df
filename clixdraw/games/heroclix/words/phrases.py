"""The phrases that several questions share."""

from collections.abc import Iterable, Sequence

from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.map import Map
from clixdraw.games.heroclix.rules.bases import straddles
from clixdraw.games.heroclix.rules.evidence import Breach, Obstacle
from clixdraw.geometry.cells import Cell, Edge, Rect, spoken
from clixdraw.ruling import Remark
from clixdraw.wording import listed

_ON_SQUARES = {
    "blocking": "blocking terrain",
    "hindering": "hindering terrain",
    "obscuring": "obscuring terrain",
    "barrier": "the barrier",
    "height": "higher ground",
}


def named(obstacles: Sequence[Obstacle]) -> str:
    """`blocking terrain on D1–D2 and the wall between B3 and C3`."""
    groups: dict[tuple[str, str], list[Cell | Edge]] = {}
    for obstacle in obstacles:
        groups.setdefault((obstacle.kind, obstacle.figure), []).append(obstacle.at)
    return listed((_group(*key, places) for key, places in groups.items()), most=3)


def _group(kind: str, figure: str, places: list[Cell | Edge]) -> str:
    squares = spoken((place for place in places if isinstance(place, Cell)), most=3)
    edges = [place for place in dict.fromkeys(places) if isinstance(place, Edge)]
    if kind == "edge":
        return "the edge of the map"
    if edges:
        thing = "change of level" if kind == "level" else kind
        first = f"between {edges[0].first} and {edges[0].second}"
        return (
            f"the {thing} {first}" if len(edges) == 1 else f"the {thing} at {listed(edges, most=3)}"
        )
    return f"{figure or _ON_SQUARES.get(kind, kind)} on {squares}"


def places(obstacles: Iterable[Obstacle]) -> tuple[str, ...]:
    """For a remark's `at`. Squares off the map have no names."""
    return tuple(dict.fromkeys(str(o.at) for o in obstacles if o.kind != "edge"))


def remark(breach: Breach, text: str, at: Iterable[object] = ()) -> Remark:
    return Remark(breach.code, breach.rule, text, tuple(map(str, at)) or places(breach.obstacles))


def no_rest(breach: Breach, figure: Figure, block: Rect, map: Map) -> Remark:
    """Why a base cannot rest on a block: `no-room` or `occupied`."""
    name, squares = figure.name, [square for square in block if square in map.surface]
    if breach.code == "occupied":
        others = list(dict.fromkeys(obstacle.figure for obstacle in breach.obstacles))
        taken = spoken(o.at for o in breach.obstacles if isinstance(o.at, Cell))
        verb = "is" if len(others) == 1 else "are"
        return remark(
            breach,
            f"{name} cannot end on {spoken(block)}: {listed(others, most=3)} {verb} on {taken}.",
        )
    if len(squares) < len(block):
        return remark(breach, f"{name}’s base would hang over the edge of the map.", squares)
    if not figure.is_big:
        return remark(breach, f"{name} cannot end on {named(breach.obstacles)}.")
    if breach.rule == "HC-BASE-7":
        text = (
            f"{name}’s base would lie on two levels at {spoken(block)}, "
            "as only a giant or a colossal may."
        )
        return remark(breach, text, block)
    solid = [obstacle for obstacle in breach.obstacles if obstacle.kind != "level"]
    return remark(
        breach, f"{name} has no room on {spoken(block)}: its base would lie on {named(solid)}."
    )


def straddle_notes(figure: Figure, ends: Iterable[Rect], map: Map) -> list[Remark]:
    if not (figure.has_great_size and map.levels and any(straddles(map, end) for end in ends)):
        return []
    text = (
        f"As a {figure.size}, {figure.name} may stand on two levels. "
        "That rule dates from about 2016."
    )
    return [Remark("straddle", "HC-BASE-7", text)]


def first_reasons(reasons: Sequence[Remark]) -> str:
    """The first two different things that are wrong: enough for a caption."""
    first = {reason.code: reason.text for reason in reversed(reasons)}
    return " ".join([first[code] for code in dict.fromkeys(reason.code for reason in reasons)][:2])


def legal_unless(breaches: Sequence[object]) -> str:
    return "illegal" if breaches else "legal"
