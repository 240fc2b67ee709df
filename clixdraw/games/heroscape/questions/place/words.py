"""A placing in words."""

from collections.abc import Iterator

from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroscape.figures import Size
from clixdraw.games.heroscape.map import in_reading_order
from clixdraw.games.heroscape.questions.common.phrases import (
    conditions_of,
    first_reasons,
    imagined_notes,
    not_adjacent,
    size_notes,
    target_of,
)
from clixdraw.games.heroscape.questions.common.resting import no_room, resting_notes
from clixdraw.games.heroscape.questions.common.vicinity import (
    area_notes,
    check_notes,
    check_reasons,
    how_it_passes,
    unsure_share,
)
from clixdraw.games.heroscape.rules.place import (
    AreaFinding,
    PlaceFinding,
    Placer,
    area_doubts,
    place_doubts,
)
from clixdraw.games.question import legal_unless
from clixdraw.record import replace
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import count, joined, listed


def word(finding: PlaceFinding | AreaFinding) -> Ruling:
    return _word_area(finding) if isinstance(finding, AreaFinding) else _word_place(finding)


def _terms(placer: Placer) -> str:
    """`adjacent to Finn, and within 3 spaces of where it stands`."""

    def called(name: str) -> str:
        return "where it stands" if name == placer.figure.name else name

    beside, source = placer.beside, placer.source
    return joined(
        ", and ",
        f"adjacent to {called(beside.target.name)}" if beside else None,
        conditions_of(called(source.name), placer.conditions) if source else None,
    )


def _word_place(finding: PlaceFinding) -> Ruling:
    placer, reasons = finding.placer, tuple(_reasons(finding))
    name, map = placer.figure.name, placer.position.map
    placed = joined(", ", f"be placed on {map.spoken(*finding.stance)}", _terms(placer))
    said = reasons[: len(finding.no_room)] or reasons  # with no room, the rest is beside the point
    return Ruling(
        question=f"May {name} {placed}?",
        verdict=legal_unless(reasons),
        text=first_reasons(said) or " ".join([f"{name} may {placed}.", *_why(finding)]),
        reasons=reasons,
        notes=tuple(_place_notes(finding)),
        facts={"to": map.names(finding.stance), "squares": None, "nearest": []},
    )


def _reasons(finding: PlaceFinding) -> Iterator[Remark]:
    figure, map, beside = finding.placer.figure, finding.placer.position.map, finding.beside
    yield from (no_room(map, figure, finding.stance, breach) for breach in finding.no_room)
    there = f"On {map.spoken(*finding.stance)},"
    if beside and not beside.is_adjacent:
        yield not_adjacent(beside, f"{there} {figure.name} is not adjacent to {target_of(beside)}")
    for reason in check_reasons(finding.check) if finding.check else ():
        is_about_it = reason.text.startswith(f"{figure.name} is ")
        yield replace(reason, text=f"{there} {reason.text}") if is_about_it else reason


def _why(finding: PlaceFinding) -> Iterator[str]:
    if finding.check:
        yield from how_it_passes(finding.check)
    elif not finding.beside:
        yield "There is room, and what lies between does not matter."


def _place_notes(finding: PlaceFinding) -> Iterator[Remark]:
    figure, map = finding.placer.figure, finding.placer.position.map
    if finding.is_legal:
        yield from check_notes(finding.check) if finding.check else ()
        yield from resting_notes(map, figure, finding.stance)
        if finding.stance[0] in map.rungs:
            yield from size_notes(figure)
    yield from _beside_notes(finding.placer)
    yield from doubt_notes(place_doubts(finding))


def _beside_notes(placer: Placer) -> Iterator[Remark]:
    if placer.beside:
        yield from imagined_notes(placer.beside)


def _word_area(finding: AreaFinding) -> Ruling:
    placer = finding.placer
    map = placer.position.map
    return Ruling(
        question=joined(", ", f"Where may {placer.figure.name} be placed", _terms(placer)) + "?",
        text=" ".join(_where(finding)),
        notes=tuple(_area_notes(finding)),
        facts={
            "to": None,
            "squares": map.names(finding.grades),
            "nearest": map.names(finding.nearest),
        },
    )


def _where(finding: AreaFinding) -> Iterator[str]:
    placer, spaces = finding.placer, count(len(finding.grades), "space")
    figure, map = placer.figure, placer.position.map
    if not finding.grades:
        yield joined(" ", f"{figure.name} has no room", _terms(placer) or "anywhere") + "."
        if finding.nearest:
            spoken = [map.spoken(space) for space in in_reading_order(finding.nearest)]
            yield f"The nearest room is on {listed(spoken, most=6)}."
        return
    placed = joined(" ", f"{figure.name} may be placed", _terms(placer) or "wherever it fits")
    has_own = figure.at and finding.grades.keys() >= set(placer.position.stance(figure))
    yield f"{placed}."
    covers = "For its two hexes, that takes in" if figure.is_double else "That takes in"
    yield f"{covers} {spaces}{', counting its own' if has_own else ''}."
    yield from unsure_share(finding.grades)


def _area_notes(finding: AreaFinding) -> Iterator[Remark]:
    placer = finding.placer
    figure = placer.figure
    if figure.at is None and figure.double is None and figure.size not in (Size.SMALL, Size.MEDIUM):
        text = f"{figure.name} is taken to stand on one hex."
        yield Remark("no-base", None, text, advice="Give it “double”: true or false.")
    if placer.vicinity:
        yield from area_notes(placer.vicinity, finding.grades)
    if placer.position.map.rungs.keys() & finding.grades.keys():
        yield from size_notes(figure)
    yield from _beside_notes(placer)
    yield from doubt_notes(area_doubts(finding))
