"""`place`: may this figure or piece be placed there?"""

from collections.abc import Iterator

from pydantic import Field

from clixdraw.diagram import Item, Region, Route
from clixdraw.games.base import KeyFault
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.questions.common.phrases import straddle_notes
from clixdraw.games.heroclix.questions.common.pictures import details
from clixdraw.games.heroclix.questions.common.placing import (
    Squares,
    asked_place,
    fall_notes,
    fit_faults,
    ghost_signs,
    in_the_way,
    no_room,
    noun_of,
    piece_faults,
    piece_named,
)
from clixdraw.games.heroclix.questions.lines.words import apart
from clixdraw.games.heroclix.rules.lines.aims import Aim, aim_at
from clixdraw.games.heroclix.rules.moving.lifting import Load, laid_on
from clixdraw.games.heroclix.rules.moving.place import PlaceFinding, after_place, rule_place
from clixdraw.games.heroclix.rules.setup.forces import teams_with_areas
from clixdraw.games.question import (
    LEGALITY,
    Ask,
    Fact,
    Illustration,
    Question,
    legal_unless,
    unplaced,
)
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach, Kind
from clixdraw.games.squares.phrases import first_reasons, remark, touching
from clixdraw.games.squares.pictures import contact_signs, rings
from clixdraw.geometry.cells import Rect, names, spoken
from clixdraw.geometry.square import box, cover
from clixdraw.parsing.fields import FigureName, FigureOrPlaces, Flag, Name
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import quoted

_CLOSED_AT_SETUP = {
    Kind.START: "is in a starting area",
    Kind.STAIRS: "is one end of a stair",
    Kind.SPECIAL: "is a special square that is not clear",
    Kind.MARKER: "has another marker",
}


class Place(Question):
    """May this figure or piece be placed there?"""

    figure: FigureName | None = Field(None, description="The figure to place.")
    piece: Name | None = Field(None, description="The piece to place, instead of a figure.")
    to: Squares = Field(description="Every square that it is put on.")
    adjacent_to: FigureOrPlaces | None = Field(None, description="What it must be placed next to.")
    setup: Flag = Field(False, description="Whether the rules of setting up apply.")

    def faults(self, position: Position) -> Iterator[KeyFault]:
        if self.adjacent_to:
            yield from unplaced(position, adjacent_to=self.adjacent_to.figure)
        if self.figure and self.piece:
            yield KeyFault('a question places one "figure" or one "piece". Keep one', "piece")
        elif not self.figure and not self.piece:
            yield KeyFault('"figure" is needed here, or else "piece". Add one')
        elif self.piece and position.map.piece(self.piece) is None:
            yield from piece_faults(position, self.piece, "piece")
        else:
            yield from fit_faults(self.load(position), self.to)
        if self.setup and self.figure:
            team = position.figure(self.figure).team
            if team not in teams_with_areas(position):
                message = f"team {quoted(team)} has no starting area"
                yield KeyFault(f'{message}. Give it one in the map\'s "starts"', "setup")

    def load(self, position: Position) -> Load:
        if self.piece:
            return piece_named(position, self.piece)
        assert self.figure is not None
        return position.figure(self.figure)

    def rule(self, position: Position) -> PlaceFinding:
        load, beside = self.load(position), None
        if self.adjacent_to and self.adjacent_to.figure:
            beside = aim_at(position.figure(self.adjacent_to.figure))
        elif self.adjacent_to:
            beside = Aim(None, self.adjacent_to.places)
        return rule_place(position, load, laid_on(load, self.to), beside, is_setup=self.setup)


def word_place(finding: PlaceFinding) -> Ruling:
    name, put = noun_of(finding.load), finding.put
    reasons = [_reason(finding, breach) for breach in finding.breaches]
    placed = f"be placed on {spoken(put.squares)}"
    if finding.areas is not None:
        placed += " during setup"
    if finding.beside:
        is_itself = finding.beside.figure == finding.load
        placed += f", next to {'where it stands' if is_itself else _name(finding.beside)}"
    return Ruling(
        question=f"May {name} {placed}?",
        verdict=legal_unless(reasons),
        text=first_reasons(reasons) or f"{name} may {placed}: {_why(finding)}.",
        reasons=tuple(reasons),
        notes=tuple(_notes(finding)),
        facts={"to": names(put.squares)},
    )


def _name(beside: Aim) -> str:
    return beside.figure.name if beside.figure else spoken(beside.squares)


def _why(finding: PlaceFinding) -> str:
    if finding.contact:
        return touching(finding.contact)
    if finding.areas is None:
        return "there is room, and what lies between does not matter"
    if isinstance(finding.put, Figure):
        return "there is room, in its starting area"
    return "there is room outside the starting areas, and it need keep no distance from them"


def _reason(finding: PlaceFinding, breach: Breach) -> Remark:
    map, beside, contact, put = finding.position.map, finding.beside, finding.contact, finding.put
    name, place = noun_of(put), spoken(put.squares)
    if beside and contact and breach.code == Reason.NOT_ADJACENT:
        return remark(breach, f"{place} is not adjacent to {_name(beside)}: {apart(contact, map)}.")
    if breach.code == Reason.TARGET:
        return remark(breach, f"{name} is Immobile, and cannot be placed.", names(put.squares))
    if breach.code == Reason.OUTSIDE:
        return remark(breach, f"On {place}, {name} would stand outside its starting area.")
    if isinstance(put, Piece) and breach.rule == "HP-OBJ-2":
        return remark(breach, f"During setup {name} may not {_barred(put, breach)}.")
    return no_room(breach, put, finding.position)


def _barred(piece: Piece, breach: Breach) -> str:
    kind, at = breach.obstacles[0].kind, breach.obstacles[0].at
    if at not in piece.squares:
        return f"put the foot of its stairs on {at}, which has another marker"
    return f"lie on {at}, which {_CLOSED_AT_SETUP[kind]}"


def _notes(finding: PlaceFinding) -> Iterator[Remark]:
    position, put = finding.position, finding.put
    if isinstance(put, Figure):
        yield from straddle_notes(put, [put.squares], position)
    elif finding.areas is not None and not position.map.starts:
        where = f"{spoken(finding.areas)} stand in" if finding.areas else "none is kept clear"
        text = f"The map has no starting areas, so {where}."
        yield Remark("no-starts", "HP-OBJ-2", text, advice='Give the map its "starts".')
    if not finding.breaches and finding.areas is None:
        yield from fall_notes(position, finding.load, put)
    if finding.contact:
        yield from doubt_notes(finding.contact.doubts)


def illustrate_place(finding: PlaceFinding) -> Illustration:
    load, put, contact, beside = finding.load, finding.put, finding.contact, finding.beside
    setting = list(_setting(finding))
    items: list[Item] = [
        *setting,
        *ghost_signs(put, is_legal=not finding.breaches),
        *_placing_arrow(finding),
    ]
    for breach in finding.breaches:
        if breach.code == Reason.TARGET:
            items += rings(load.squares, "fault", "Cannot be placed")
        elif breach.code == Reason.OUTSIDE:
            items += rings((each.at for each in breach.obstacles), "fault", "Outside the area")
        elif breach.code != Reason.NOT_ADJACENT:
            items += in_the_way([breach])
    if contact:
        items += contact_signs(contact, finding.position.map.surface, counts=contact.is_adjacent)
    about = [load, beside.figure if beside else None]
    figures = {figure.name: details(figure) for figure in about if isinstance(figure, Figure)}
    return Illustration(items=items, asked=[asked_place(put), *setting], figures=figures)


def _setting(finding: PlaceFinding) -> Iterator[Item]:
    """What the question itself gives: the squares to be next to, and any area not on the map."""
    if finding.beside and not finding.beside.figure:
        yield Region(cover(finding.beside.squares), role="noted", legend="To be next to")
    printed = finding.position.map.starts.values()
    if added := (finding.areas or frozenset()).difference(*printed):
        yield Region(cover(added), role="added", legend="Starting area, in setup", focus=False)


def _placing_arrow(finding: PlaceFinding) -> Iterator[Item]:
    """A dashed arrow, since nothing on the way is touched."""
    load = finding.load
    if isinstance(load, Figure) and load.at is None:
        return
    start, end = (box(Rect.around(its.squares)).centre for its in (load, finding.put))
    if set(load.squares).isdisjoint(finding.put.squares):
        yield Route((start, end), dashed=True, role="placed", legend="Placed, with no path")


ASK = Ask(
    keys=Place,
    verdicts=LEGALITY,
    facts={"to": Fact.PLACES},
    rule=Place.rule,
    word=word_place,
    illustrate=illustrate_place,
    after=after_place,
)
