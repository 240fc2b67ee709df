"""The phrases that the square-grid games share."""

from collections.abc import Iterable, Mapping, Sequence

from clixdraw.games.squares.contact import Contact
from clixdraw.games.squares.evidence import Breach, Kind, Obstacle
from clixdraw.geometry.cells import Cell, Edge, rectangles, spoken
from clixdraw.ruling import Remark
from clixdraw.wording import listed

_MOST_RUNS = 2


def obstacles_named(obstacles: Sequence[Obstacle], nouns: Mapping[str, str]) -> str:
    """`an obstacle on D1 and the wall between B3 and C3`. `nouns` has a game's word for a kind."""
    groups: dict[str, list[Cell | Edge]] = {}
    for each in obstacles:
        groups.setdefault(each.figure or nouns.get(each.kind, each.kind), []).append(each.at)
    return listed((_group(noun, found) for noun, found in groups.items()), most=3)


def _group(noun: str, found: list[Cell | Edge]) -> str:
    edges = [place for place in dict.fromkeys(found) if isinstance(place, Edge)]
    if not edges:
        return f"{noun} on {spoken((at for at in found if isinstance(at, Cell)), most=3)}"
    return f"the {noun} {between_squares(edges)}"


def between_squares(edges: Iterable[Edge]) -> str:
    """`between B3 and C3` or, for a straight run of edges, `between B1–B3 and C1–C3`."""
    lines: dict[tuple[int | None, int | None], dict[Cell, Cell]] = {}
    for first, second in sorted(edges):
        line = (None, first.row) if first.column == second.column else (first.column, None)
        lines.setdefault(line, {})[first] = second
    runs = [
        f"between {spoken(run)} and {spoken(beyond[square] for square in run)}"
        for beyond in lines.values()
        for run in rectangles(beyond)
    ]
    if len(runs) > _MOST_RUNS:
        runs[_MOST_RUNS - 1 :] = ["elsewhere"]
    return ", and ".join(runs)


def touching(contact: Contact) -> str:
    """How two adjacent squares meet."""
    open_sides = [side.flank for side in contact.sides if not side.obstacles]
    how = "meet at a corner" if contact.sides else "share a side"
    way = f", which is open by {open_sides[0]}" if len(open_sides) == 1 else ""
    return f"{contact.start} and {contact.end} {how}{way}"


def places(obstacles: Iterable[Obstacle]) -> tuple[str, ...]:
    """For a remark's `at`. Squares off the map have no names."""
    return tuple(dict.fromkeys(str(o.at) for o in obstacles if o.kind != Kind.EDGE))


def remark(breach: Breach, text: str, at: Iterable[object] = ()) -> Remark:
    """A breach in words. With no `at`, it points at the breach's obstacles."""
    return Remark(breach.code, breach.rule, text, tuple(map(str, at)) or places(breach.obstacles))


def first_reasons(reasons: Sequence[Remark]) -> str:
    """The first two different things that are wrong: enough for a caption."""
    first_of_each: dict[str, str] = {}
    for reason in reasons:
        first_of_each.setdefault(reason.code, reason.text)
    return " ".join(list(first_of_each.values())[:2])
