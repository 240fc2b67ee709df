"""`reach`: everywhere that a figure can end a move."""

from collections.abc import Iterator

from clixdraw.diagram import Item, Label
from clixdraw.games.base import KeyFault
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroscape.doubts import Doubt
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.position import Position
from clixdraw.games.heroscape.questions.common.keys import Moving
from clixdraw.games.heroscape.questions.common.phrases import move_of, size_notes
from clixdraw.games.heroscape.questions.common.pictures import Area, links, movers, narrows, shaded
from clixdraw.games.heroscape.rules.contact import engaged_with
from clixdraw.games.heroscape.rules.move_doubts import reach_doubts
from clixdraw.games.heroscape.rules.reach import ReachFinding, reach
from clixdraw.games.question import Ask, Fact, Illustration
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.hex import Space, anchors, centre, distance
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import count, listed


class Reach(Moving):
    """Where can this figure end a move?"""

    def own_faults(self, position: Position, figure: Figure) -> Iterator[KeyFault]:
        yield from super().own_faults(position, figure)
        if self.speed is None and figure.speed is None:
            yield KeyFault(f'reach needs a "speed". Give one to {figure.name}, or here', "figure")

    def rule(self, position: Position) -> ReachFinding:
        return reach(self.mover(position))


def word(finding: ReachFinding) -> Ruling:
    mover, ends = finding.mover, finding.ends
    map, name = mover.map, mover.figure.name
    move = move_of(mover, on_road=finding.beyond_move)
    if not ends:
        others = "no other space"
    elif mover.figure.is_double:
        others = count(len(ends), "other pair of spaces", "other pairs of spaces")
    else:
        others = count(len(ends), "other space")
    text = f"With {move}, {name} can end on {others}."
    risky = [end for end in ends if not end.is_safe]
    if risky:
        some = "any of them" if len(risky) == len(ends) else f"{len(risky)} of them"
        text += f" To reach {some}, it must risk {listed(finding.dangers, 'or')}."
    if enemies := engaged_with(mover.position, mover.figure):
        text += f" It starts engaged with {listed(enemy.name for enemy in enemies)}."
    return Ruling(
        question=f"Where can {name} end a move?",
        text=text,
        notes=tuple(_notes(finding)),
        facts={
            "ends": [map.names(end.stance) for end in ends],
            "count": len(ends),
            "squares": map.names(finding.spaces),
            "risky": [map.names(end.stance) for end in risky],
        },
    )


def _notes(finding: ReachFinding) -> Iterator[Remark]:
    figure, doubts = finding.mover.figure, list(reach_doubts(finding))
    if Doubt.LADDER in doubts:
        yield from size_notes(figure)
    yield from doubt_notes(doubts)


def illustrate(finding: ReachFinding) -> Illustration:
    mover = finding.mover
    safe = {space for end in finding.ends if end.is_safe for space in end.stance}
    risky = finding.spaces - safe - set(mover.start)
    costs = list(_costs(finding))
    legend = "Where it can end, with the least cost" if costs else "Where it can end"
    areas = [Area({*safe, *mover.start} if safe else set(), "answer", legend)]
    areas.append(Area(risky, "answer-doubtful", f"Only by risking {listed(finding.dangers, 'or')}"))
    items = [*shaded(areas), *narrows(mover.figure), *links(mover.position, [mover.figure]), *costs]
    return Illustration(items=items, asked=list(narrows(mover.figure)), figures=movers(mover))


def _costs(finding: ReachFinding) -> Iterator[Item]:
    """Left out where each is a plain count of hexes, which a reader can make."""
    mover = finding.mover
    costs: dict[Space, int] = {}
    for end in sorted(finding.ends, key=lambda end: -end.cost):
        costs |= {space: end.cost for space in end.stance if space not in mover.start}
    by_hex: dict[Cell, list[Space]] = {}
    for space in sorted(costs, reverse=True):  # top first, as the levels are written
        by_hex.setdefault(space.hex, []).append(space)
    is_plain = all(
        cost == min(distance(space, own) for own in mover.start) for space, cost in costs.items()
    )
    if is_plain and not any(len(mover.map.spaces(cell)) > 1 for cell in by_hex):
        return
    for cell, spaces in sorted(by_hex.items()):
        column = [str(costs.get(space, "–")) for space in mover.map.spaces(cell)[::-1]]
        if all(space in mover.map.rungs for space in spaces):
            column = [str(costs[spaces[-1]])]
        text, on = "/".join(column), anchors(spaces[-1:] if len(column) == 1 else spaces[:1])
        spots = (centre(cell),)
        yield Label(text, spots, optional=True, on_figures=True, role="hex-cost", anchors=on)


ASK = Ask(
    keys=Reach,
    facts={"ends": Fact.ENDS, "risky": Fact.ENDS, "count": Fact.VALUE, "squares": Fact.PLACES},
    rule=Reach.rule,
    word=word,
    illustrate=illustrate,
)
