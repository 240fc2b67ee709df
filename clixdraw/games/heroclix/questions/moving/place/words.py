"""A placing in words."""

from collections.abc import Iterator

from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.questions.common.phrases import straddle_notes
from clixdraw.games.heroclix.questions.common.placing import fall_notes, no_room, noun_of
from clixdraw.games.heroclix.questions.lines.words import apart, cause_of
from clixdraw.games.heroclix.rules.lines.adjacency import count_between
from clixdraw.games.heroclix.rules.lines.aims import Aim, aim_at
from clixdraw.games.heroclix.rules.moving.lifting import Load
from clixdraw.games.heroclix.rules.moving.place import Conditions, PlaceFinding, PlacesFinding
from clixdraw.games.question import legal_unless
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.evidence import Breach, Kind
from clixdraw.games.squares.phrases import first_reasons, places, remark, touching
from clixdraw.geometry.cells import names, spoken
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import capital, count, listed

_CLOSED_AT_SETUP = {
    Kind.START: "is in a starting area",
    Kind.STAIRS: "is one end of a stair",
    Kind.SPECIAL: "is a special square that is not clear",
    Kind.MARKER: "has another marker",
}


def word_place(finding: PlaceFinding) -> Ruling:
    name, put = noun_of(finding.load), finding.put
    reasons = [_reason(finding, breach) for breach in finding.breaches]
    placed = f"{_be_placed(finding.conditions)} on {spoken(put.squares)}{_conditions(finding)}"
    return Ruling(
        question=f"May {name} {placed}?",
        verdict=legal_unless(reasons),
        text=first_reasons(reasons) or f"{name} may {placed}: {_why(finding)}.",
        reasons=tuple(reasons),
        notes=tuple(dict.fromkeys(_notes(finding))),
        facts={"to": names(put.squares)},
    )


def word_places(finding: PlacesFinding) -> Ruling:
    name = noun_of(finding.load)
    placed = _be_placed(finding.conditions)
    conditions = _conditions(finding)
    reasons = [_immobile(finding.load, breach) for breach in finding.breaches]
    if finding.squares:
        how_many = f"any of {len(finding.squares)} squares"
        if len(finding.squares) <= 3:
            how_many = listed(names(finding.squares), "or")
        is_big = isinstance(finding.load, Figure) and finding.load.is_big
        where = (
            f"so that its base covers some of {len(finding.squares)} squares"
            if is_big
            else f"on {how_many}"
        )
        text = f"{capital(name)} may {placed} {where}{conditions}."
    else:
        text = f"{capital(name)} has nowhere to {placed}{conditions.removeprefix(',')}."
    if finding.nearest:
        closest = spoken(finding.nearest)
        text += f" If it must be placed, the opponent picks among the closest places: {closest}."
    return Ruling(
        question=f"Where may {name} {placed}{conditions}?",
        text=first_reasons(reasons) or text,
        reasons=tuple(reasons),
        notes=tuple(doubt_notes(finding.doubts)),
        facts={"to": None, "squares": names(finding.squares), "nearest": names(finding.nearest)},
    )


def _be_placed(conditions: Conditions) -> str:
    if conditions.replaces:
        return f"replace {conditions.replaces.name}"
    return f"use {conditions.power.spoken} to be placed" if conditions.power else "be placed"


def _conditions(finding: PlaceFinding | PlacesFinding) -> str:
    """`, next to Caller and away from Brute`, to follow the place."""
    conditions, clauses = finding.conditions, []
    if conditions.beside:
        clauses.append(f"next to {_whom(finding.load, conditions.beside)}")
    if conditions.source:
        source = _whom(finding.load, aim_at(conditions.source))
        if conditions.within is not None:
            clauses.append(f"within {count(conditions.within, 'square')} of {source}")
        if conditions.needs_line:
            clauses.append(
                "in its line of fire"
                if conditions.within is not None
                else f"in line of fire from {source}"
            )
    if conditions.away_from:
        avoided = listed((other.name for other in conditions.away_from), "or", most=3)
        clauses.append(f"not next to {avoided}")
    setup = " during setup" if conditions.is_setup else ""
    return f"{setup}, {listed(clauses)}" if clauses else setup


def _whom(load: Load, aim: Aim) -> str:
    if aim.figure and isinstance(load, Figure) and aim.figure.name == load.name:
        return "where it stands"
    return aim.figure.name if aim.figure else spoken(aim.squares)


def _why(finding: PlaceFinding) -> str:
    conditions = finding.conditions
    if finding.contact:
        return touching(finding.contact)
    if finding.trace:
        return f"the count is {finding.trace.range}, and the line is {finding.trace.grade}"
    if conditions.source:
        counted = count_between(conditions.source, finding.put.squares)
        return f"the count is {counted}, and what lies between does not matter"
    if conditions.replaces:
        return "there is room, and it covers a square of the old base"
    if finding.areas is None:
        return "there is room, and what lies between does not matter"
    if isinstance(finding.put, Figure):
        return "there is room, in its starting area"
    return "there is room outside the starting areas, and it need keep no distance from them"


def _immobile(load: Load, breach: Breach) -> Remark:
    return remark(breach, f"{load.name} is Immobile, and cannot be placed.", names(load.squares))


def _reason(finding: PlaceFinding, breach: Breach) -> Remark:
    put = finding.put
    name, place = noun_of(put), spoken(put.squares)
    if breach.code == Reason.TARGET:
        return _immobile(put, breach)
    if breach.code == Reason.OUTSIDE:
        return remark(breach, f"On {place}, {name} would stand outside its starting area.")
    if isinstance(put, Piece) and breach.rule == "HP-OBJ-2":
        return remark(breach, f"During setup {name} may not {_barred(put, breach)}.")
    if breach.code in (Reason.NO_ROOM, Reason.OCCUPIED):
        return no_room(breach, put, finding.position)
    return remark(breach, _unmet(finding, breach), places(breach.obstacles) or names(put.squares))


def _unmet(finding: PlaceFinding, breach: Breach) -> str:
    conditions, trace = finding.conditions, finding.trace
    name, place = noun_of(finding.put), spoken(finding.put.squares)
    if breach.code == Reason.NOT_ADJACENT and conditions.beside and finding.contact:
        beside = (
            conditions.beside.name
            if conditions.beside.figure
            else spoken(conditions.beside.squares)
        )
        return (
            f"{place} is not adjacent to {beside}: {apart(finding.contact, finding.position.map)}."
        )
    if breach.code == Reason.ENGAGED:
        others = listed(breach.figures, most=3)
        return f"On {place}, {name} would be adjacent to {others}."
    if conditions.replaces and breach.code == Reason.TOO_FAR:
        old = conditions.replaces
        covered = f"a square of {spoken(old.squares)}" if old.is_big else spoken(old.squares)
        return f"To replace {old.name}, {name} must cover {covered}, and on {place} it does not."
    source = conditions.source
    assert source is not None
    if trace and breach.code == Reason.NO_LINE:
        return f"The line from {source.name} to {trace.end} is blocked {cause_of(trace)}."
    away = count(trace.range if trace else count_between(source, finding.put.squares), "square")
    limit = f"{conditions.power.spoken} reaches" if conditions.power else "the limit is"
    return f"{place} is {away} from {source.name}, and {limit} {conditions.within}."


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
    old = finding.conditions.replaces
    if old and old.holding and not finding.breaches:
        yield Remark("drops", "HK-PLACE-3", f"{old.name} leaves {old.holding.noun} behind.")
    yield from doubt_notes(finding.doubts)
