"""Setting up, in words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.questions.common.phrases import straddle_notes
from clixdraw.games.heroclix.rules.setup.areas import OBJECT_DISTANCE
from clixdraw.games.heroclix.rules.setup.forces import Fit, Force, SetupFinding
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.bases import shape_name
from clixdraw.games.squares.evidence import Breach
from clixdraw.games.squares.phrases import first_reasons, remark
from clixdraw.geometry.cells import Cell, names, spoken
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import capital, count, listed

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_MOST_NAMED = 4


def word_setup(finding: SetupFinding) -> Ruling:
    reasons = [
        _reason(force, breach, finding) for force in finding.forces for breach in force.breaches
    ]
    additions = finding.additions(finding.cause)
    return Ruling(
        question="Do the forces fit their starting areas, and if not, how do the areas grow?",
        verdict=str(finding.verdict),
        text=first_reasons(reasons) or " ".join([*_sentences(finding), *_objects(finding)]),
        reasons=tuple(reasons),
        notes=tuple(dict.fromkeys(_notes(finding))),
        facts={
            "columns": sum(1 for step in additions if step.column),
            "rows": sum(1 for step in additions if step.row),
            "areas": {
                force.team: names(force.area.on_map(finding.steps)) for force in finding.forces
            },
            "placed": {f.name: names(f.squares) for force in finding.forces for f in force.placed},
            "knocked_out": [figure.name for figure in finding.knocked_out],
            "waiting": [figure.name for force in finding.forces for figure in force.waiting],
            "special_objects": names(finding.object_squares),
        },
    )


def _shape(figure: Figure) -> str:
    return shape_name(figure.sides) if figure.is_big else "single"


def _bases(figures: Sequence[Figure]) -> str:
    """`three 2×2 bases and one single base`."""
    parts = []
    for shape, number in Counter(map(_shape, figures)).items():
        spelt = _NUMBERS[number] if number < len(_NUMBERS) else number
        parts.append(f"{spelt} {shape} {'base' if number == 1 else 'bases'}")
    return listed(parts)


def _sentences(finding: SetupFinding) -> Iterator[str]:
    if finding.verdict == Fit.FITS:
        yield _all_fit(finding)
        return
    force = finding.cause
    yield _how_full(finding, force)
    if finding.steps:
        adds = "adds" if finding.is_finished else "has so far added"
        yield f"{capital(force.team)} {adds} {_growth(finding, force)}."
        others = [other for other in finding.forces if other is not force and other.placed]
        if others:
            teams = listed(capital(other.team) for other in others)
            yield f"{teams} may use the same growth, seen from their own seat."
    if out := [figure.name for figure in finding.knocked_out]:
        why = "without overlapping another" if len(finding.forces) > 1 else "on this map"
        verb = "is" if len(out) == 1 else "are"
        yield f"No area can grow further {why}, so {listed(out, most=4)} {verb} knocked out."


def _objects(finding: SetupFinding) -> Iterator[str]:
    if finding.shows_objects and finding.object_squares:
        far = count(finding.object_distance, "square")
        grown = ", counting what was added" if finding.steps else ""
        yield f"Special objects must go at least {far} from every area{grown}."


def _all_fit(finding: SetupFinding) -> str:
    playing = [force for force in finding.forces if force.placed]
    if not playing:
        return "There are no figures to place."
    if len(playing) > 1:
        return "Every force fits its printed area, so none may expand."
    team, everyone = capital(playing[0].team), playing[0].everyone
    verb = "fits" if len(everyone) == 1 else "fit"
    return f"{team}’s {_bases(everyone)} {verb} the printed area, so it may not expand."


def _how_full(finding: SetupFinding, force: Force) -> str:
    team = capital(force.team)
    if not finding.position.edition.columns_first:
        return f"{team}’s {_bases(force.everyone)} will not fit the printed area."
    inside = [figure for figure in force.placed if figure.name in force.in_printed]
    if not inside:
        return f"None of {team}’s bases fits the printed area."
    rest = [figure.name for figure in force.everyone if figure.name not in force.in_printed]
    who = listed(rest) if len(rest) <= _MOST_NAMED else f"{len(rest)} figures"
    leaving = f", leaving {who} to place" if rest else ""
    return f"The printed area takes {_bases(inside)}{leaving}."


def _growth(finding: SetupFinding, force: Force) -> str:
    additions, side = finding.additions(force), force.area.seat.side
    near = sum(1 for step in additions if step.column and not step.on_other_side)
    far = sum(1 for step in additions if step.on_other_side)
    rows = sum(1 for step in additions if step.row)
    parts = []
    if near:
        parts.append(f"{count(near, 'column')} on its {side}")
    if far:
        parts.append(f"{far if near else count(far, 'column')} on its {side.other}")
    if rows:
        parts.append(count(rows, "row"))
    if finding.position.edition.columns_first:
        return ", then ".join(parts) or "nothing"
    nearer = ", which brings it nearer the enemy" if rows else ""
    return listed(parts) + nearer


def _reason(force: Force, breach: Breach, finding: SetupFinding) -> Remark:
    team = capital(force.team)
    if breach.code == Reason.OUTSIDE:
        strays = breach.figures
        squares = spoken(o.at for o in breach.obstacles if isinstance(o.at, Cell))
        earned = _growth(finding, force) if finding.steps else "no expansion"
        verb = "stands" if len(strays) == 1 else "stand"
        return remark(
            breach,
            f"{listed(strays, most=4)} {verb} outside the area, on {squares}: "
            f"{team} earns {earned}.",
        )
    assert force.short_of is not None
    text = (
        f"{team}’s printed area could hold more {_shape(force.short_of)} bases, "
        "and must be filled as fully as it can be."
    )
    return remark(breach, text)


def _notes(finding: SetupFinding) -> Iterator[Remark]:
    first, cause = finding.forces[0], finding.cause
    if finding.steps and cause.need > first.need:
        text = (
            f"{capital(cause.team)} caused the growth, so {capital(first.team)}, "
            "who set up first, may now reposition."
        )
        yield Remark("reposition", "HC-START-7", text)
    if finding.steps:
        text = (
            "The added squares count only during setup. In play, "
            "the starting area is the printed one."
        )
        yield Remark("setup-only", "HC-START-7", text)
    if (
        finding.shows_objects is not False
        and finding.steps
        and finding.object_distance < OBJECT_DISTANCE
    ):
        yield Remark("objects-near", "HC-MARK-6", _objects_near(finding.object_distance))
    for force in finding.forces:
        for figure in force.placed:
            yield from straddle_notes(figure, [figure.squares], finding.position)
    yield from doubt_notes(finding.doubts)


def _objects_near(distance: int) -> str:
    if distance == 0:
        return "No square is left for special objects."
    return (
        f"Special objects should go {OBJECT_DISTANCE} squares from every starting area. "
        "No square is that far, so they go as far as they can, "
        f"which is {count(distance, 'square')}."
    )
