"""`crowd` and `flee` in words."""

from collections.abc import Iterator

from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.rules.crowd import USUAL_COLUMNS, Cast, CrowdFinding
from clixdraw.games.heroclix.rules.flee import FleeFinding, Flight
from clixdraw.games.heroclix.words.doubts import doubt_notes
from clixdraw.games.heroclix.words.phrases import named
from clixdraw.geometry.cells import column_name, names
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import capital, count, listed

HOUSE_RULE = Remark("house-rule", None, "Bystanders and hostages are unofficial house rules.")

_MOST_TOLD = 4
"""Past this many rolls or bystanders, a caption counts them and the picture tells the rest."""


def word_crowd(finding: CrowdFinding) -> Ruling:
    casts, question = finding.casts, finding.question
    squares = [figure.squares.first for figure in finding.bystanders]
    if not casts:
        text = "No row gets a roll, so no bystander is placed."
    elif len(casts) <= _MOST_TOLD:
        pairs = zip(casts[::2], casts[1::2], strict=True)
        text = " ".join(f"Row {red.row + 1}: {_cast(red)}; {_cast(blue)}." for red, blue in pairs)
    else:
        text = _whole_crowd(finding)
    kind = "sparse crowd" if question.is_sparse else "crowd"
    return Ruling(
        question=f"Under the house rules, where do these dice put a {kind} of bystanders?",
        text=text,
        notes=(HOUSE_RULE, *_crowd_notes(finding)),
        facts={"squares": names(squares), "count": len(squares)},
    )


def dice_name(cast: Cast) -> str:
    return "+".join(map(str, cast.dice))


def _cast(cast: Cast) -> str:
    roll = f"{cast.color} {dice_name(cast)}" + ", which counts as 1," * (sum(cast.dice) == 9)
    if cast.square is None:
        return f"{roll} places nobody"
    if cast.barred_by is None:
        return f"{roll} puts a bystander on {cast.square}"
    if cast.barred_by.kind == "edge":
        return f"{roll} falls off the map"
    return f"{roll} is skipped, for {named([cast.barred_by])}"


def _whole_crowd(finding: CrowdFinding) -> str:
    casts, seed = finding.casts, finding.question.seed
    source = "The dice" if seed is None else f"The dice of seed {seed}"
    placed = count(len(finding.bystanders), "bystander")
    high, barred = sum(c.square is None for c in casts), sum(bool(c.barred_by) for c in casts)
    skipped = [count(barred, "blocked square")] * bool(barred)
    skipped += [f"{count(high, 'roll')} of 10 to 12"] * bool(high)
    skipping = f", skipping {listed(skipped)}" * bool(skipped)
    return f"{source} place {placed} in {count(len(casts) // 2, 'row')}{skipping}."


def _crowd_notes(finding: CrowdFinding) -> Iterator[Remark]:
    map = finding.position.map
    if wasted := finding.wasted_rows:
        rows = f"row{'s' * (len(wasted) > 1)} {listed((row + 1 for row in wasted), most=6)}"
        text = f"The dice for {rows} are not used: nobody goes in or next to a starting row."
        yield Remark("starting-row", "BY-2", text)
    if not map.starts:
        rows = "rows 4 to 21 are used, as usual" if finding.closed_rows else "any row may be used"
        yield Remark("no-starts", "BY-2", f"The map has no starting areas, so {rows}.")
    if finding.question.spine is None and map.surface.columns != USUAL_COLUMNS:
        left, right = column_name(finding.spine - 1), column_name(finding.spine)
        text = f"The spine is between {left} and {right}, as on a map {USUAL_COLUMNS} wide."
        yield Remark("spine", "BY-3", f"{text} Give “spine” to move it.")
    if finding.question.is_sparse:
        yield Remark("reading", "BY-4", "A side’s two dice are read as added together.")


def word_flee(finding: FleeFinding) -> Ruling:
    flights, roll = finding.flights, finding.roll
    if not flights:
        text = "No bystander is on the map."
    elif len(flights) <= _MOST_TOLD:
        text = f"The roll is {roll}. {' '.join(_flight(flight) for flight in flights)}"
    else:
        text = _stampede(finding)
    gone = [flight for flight in flights if flight.has_escaped]
    return Ruling(
        question=f"Under the house rules, where do the bystanders run on a roll of {roll}?",
        text=text,
        notes=(HOUSE_RULE, *_flee_notes(finding)),
        facts={
            "to": {flight.figure.name: [str(flight.end)] for flight in flights},
            "escaped": [flight.figure.name for flight in gone],
        },
    )


def _who(figure: Figure) -> str:
    """One with nothing written on it is known by its square."""
    return f"the bystander on {figure.at}" if figure.label == "" else figure.name


def _flight(flight: Flight) -> str:
    who, end = capital(_who(flight.figure)), flight.end
    if flight.has_escaped:
        return f"{who} escapes by {end}."
    goes = f"runs to {end}" if len(flight.path) > 1 else f"stays on {end}"
    clauses = [f"{who} {goes}"]
    if flight.to_go is None:
        clauses.append("with no route to an exit")
    elif flight.is_held_up:
        clauses.append(_held_up(flight))
    if flight.shuns:
        clauses.append(f"keeping away from {flight.shuns.name}")
    return f"{', '.join(clauses)}."


def _held_up(flight: Flight) -> str:
    stops = flight.stopped_by
    if stops and not stops[0].figure:
        return f"stopped by {named(stops)}"
    if flight.slowed_by and len(flight.path) > 1:
        return f"slowed by {named([flight.slowed_by])}"
    return f"held up by {named(stops)}" if stops else "which is as near an exit as it can get"


def _stampede(finding: FleeFinding) -> str:
    flights = finding.flights
    gone, held = sum(f.has_escaped for f in flights), sum(f.is_held_up for f in flights)
    outcomes = [count(gone, "escapes", "escape") if gone else "none escapes"]
    outcomes += [f"{count(held, 'is', 'are')} held up"] * bool(held)
    if veering := sum(flight.shuns is not None for flight in flights):
        outcomes.append(f"{count(veering, 'veers', 'veer')} away from a figure")
    return (
        f"On a roll of {finding.roll}, the {len(flights)} bystanders run one by one, "
        f"outer rows first: {listed(outcomes)}."
    )


def _flee_notes(finding: FleeFinding) -> Iterator[Remark]:
    flights = finding.flights
    if not finding.exits:
        text = "The map has no exits or starting areas, so bystanders only keep away from figures."
        yield Remark("no-exits", "BY-11", text)
    if any(len(flight.path) > 1 for flight in flights):
        text = (
            "The house rules leave ties open. Here the nearest exit comes first, "
            "then distance from figures, then the straightest run."
        )
        yield Remark("reading", "BY-14", text)
    yield from doubt_notes(doubt for flight in flights for doubt in flight.doubts)
