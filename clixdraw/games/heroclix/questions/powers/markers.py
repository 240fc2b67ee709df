"""`barrier` and `smoke-cloud`: may this figure put markers on those squares?"""

from collections.abc import Iterator

from pydantic import Field

from clixdraw.diagram import LAST_STEP, Item, Label, Region, Stroke
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroclix.depiction import chips
from clixdraw.games.heroclix.pieces import OBJECTS
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import Power
from clixdraw.games.heroclix.questions.common.phrases import special_notes
from clixdraw.games.heroclix.questions.common.pictures import details
from clixdraw.games.heroclix.questions.common.placing import Squares, asked_squares, no_lying
from clixdraw.games.heroclix.questions.lines.picture import cause_signs, range_outline
from clixdraw.games.heroclix.questions.lines.words import (
    apart,
    cause_of,
    lent_range_notes,
    no_bystander,
)
from clixdraw.games.heroclix.rules.lines.adjacency import count_between
from clixdraw.games.heroclix.rules.powers.markers import MarkersFinding, after_markers, rule_markers
from clixdraw.games.heroclix.sections import power_section
from clixdraw.games.question import (
    LEGALITY,
    AboutFigure,
    AnyAsk,
    Ask,
    Fact,
    Illustration,
    legal_unless,
)
from clixdraw.games.reasons import Reason
from clixdraw.games.squares.contact import Contact
from clixdraw.games.squares.evidence import Breach, Kind
from clixdraw.games.squares.phrases import first_reasons, remark
from clixdraw.games.squares.pictures import RIM, between, contact_signs, rings
from clixdraw.geometry.cells import Cell, names, spoken
from clixdraw.geometry.square import centre
from clixdraw.record import replace
from clixdraw.ruling import Remark, Ruling
from clixdraw.wording import count, listed


class PlacingMarkers(AboutFigure):
    """May this figure put its markers on those squares?"""

    at: Squares = Field(description="The squares that the markers go on.")

    def rule(self, position: Position, power: Power) -> MarkersFinding:
        return rule_markers(position, power, position.figure(self.figure), self.at)


def word_markers(finding: MarkersFinding) -> Ruling:
    maker, title, trace = finding.maker.name, finding.power.spoken, finding.trace
    where = spoken(finding.squares)
    reasons = [_cited(finding, _reason(finding, breach)) for breach in finding.breaches]
    if len(finding.squares) == 1:
        why = f"that square is within its range of {finding.range} and its line of fire"
    else:
        joined = "they are connected" if len(finding.groups) == 1 else "each is next to another"
        why = f"all are within its range of {finding.range}, {joined}, and it can see {trace.end}"
    return Ruling(
        question=f"May {maker} use {title} on {where}?",
        verdict=legal_unless(reasons),
        text=first_reasons(reasons) or f"{maker} may use {title} on {where}: {why}.",
        reasons=tuple(reasons),
        notes=tuple(_notes(finding)),
        facts={"at": names(finding.squares)},
    )


def _cited(finding: MarkersFinding, reason: Remark) -> Remark:
    if reason.rule not in ("HP-MKR-1", "HP-MKR-2"):
        return reason
    return replace(reason, section=power_section(finding.power, finding.position.edition))


def _squares(breach: Breach) -> list[Cell]:
    return [obstacle.at for obstacle in breach.obstacles if isinstance(obstacle.at, Cell)]


def _reason(finding: MarkersFinding, breach: Breach) -> Remark:
    maker, power, trace = finding.maker, finding.power, finding.trace
    title = power.spoken
    match breach.code:
        case Reason.BYSTANDER:
            text = no_bystander(maker, "")
        case Reason.TOO_MANY:
            text = (
                f"{title} makes at most {finding.markers.most} markers, not {len(finding.squares)}."
            )
            return remark(breach, text, finding.squares)
        case Reason.OUT_OF_RANGE:
            far = _squares(breach)
            verb = "is" if len(far) == 1 else "are"
            within = f"every marker must be within {count(finding.range, 'square')} of {maker.name}"
            text = f"{spoken(far)} {verb} too far for {title}: {within}."
        case Reason.NO_LINE:
            text = (
                f"{title} needs one marker in {maker.name}’s line of fire, and none is. "
                f"The line to {trace.end} is blocked {cause_of(trace)}."
            )
        case Reason.NOT_CONNECTED:
            text = _cut_off(finding, _squares(breach))
        case _:
            return _no_room(finding, breach)
    return remark(breach, text)


def _no_room(finding: MarkersFinding, breach: Breach) -> Remark:
    map = finding.position.map
    reason = no_lying(breach, "smoke" if finding.markers.kind is Kind.SMOKE else "a barrier")
    is_unclear = (o.at not in map.blocking and o.kind not in OBJECTS for o in breach.obstacles)
    if breach.code == Reason.NO_ROOM and any(is_unclear):
        return remark(breach, f"{reason.text} Up to 2019 it needs clear terrain.")
    return reason


def _parted(finding: MarkersFinding, cut_off: list[Cell]) -> Contact | None:
    """Two markers that touch and would join the groups, if only they were adjacent."""
    for pair in finding.touching:
        is_between_groups = not any({pair.start, pair.end} <= group for group in finding.groups)
        if is_between_groups and (pair.start in cut_off or pair.end in cut_off):
            return pair
    return None


def _cut_off(finding: MarkersFinding, cut_off: list[Cell]) -> str:
    title = finding.power.spoken
    rule = f"{title}’s markers must all be connected"
    if not finding.position.edition.markers_connect:
        rule = f"Each of {title}’s markers must be adjacent to another"
    if pair := _parted(finding, cut_off):
        return f"{rule}, but {apart(pair, finding.position.map)}."
    return f"{rule}, but there is a gap between {spoken(cut_off)} and the rest."


def _notes(finding: MarkersFinding) -> Iterator[Remark]:
    position = finding.position
    under = (position.occupants.get(square) for square in finding.squares)
    opponents = {other.name: None for other in under if other and other.opposes(finding.maker)}
    if opponents and not finding.breaches:
        text = f"An opponent in the smoke has 1 less attack: {listed(opponents, most=4)}."
        yield Remark("in-smoke", "HP-MKR-4", text)
    yield from lent_range_notes(position, finding.maker)
    yield from special_notes(position.map, finding.trace.squares)
    yield from doubt_notes(finding.doubts)


def illustrate_markers(finding: MarkersFinding) -> Illustration:
    maker, marker, squares = finding.maker, finding.markers.kind, finding.squares
    items: list[Item] = [range_outline(finding.position, maker, finding.range)]
    if finding.breaches:
        items.append(Region(chips(squares), role="piece-ghost", legend="The markers asked for"))
    else:
        items.append(Region(chips(squares), role=f"new-{marker}", legend=f"New {marker}", step=2))
    items += _sight_signs(finding)
    figures: dict[str, str] = {}
    for breach in finding.breaches:
        items += _breach_signs(finding, breach)
        figures |= dict.fromkeys(breach.figures, "")
    figures[maker.name] = details(maker, f"range {finding.range}", abilities=["target:"])
    return Illustration(items=items, asked=[asked_squares(frozenset(squares))], figures=figures)


def _sight_signs(finding: MarkersFinding) -> Iterator[Item]:
    trace = finding.trace
    if trace.start == trace.end:
        return
    tail = RIM if trace.end in finding.position.occupants else 0.1
    line = between(trace.start, trace.end, RIM, tail)
    if trace.is_blocked:
        yield Stroke(line, arrow=True, role="line-blocked", legend="Blocked line", step=1)
        yield from cause_signs(trace)
    else:
        yield Stroke(line, arrow=True, role="line-clear", legend="Line of fire to one", step=1)


def _breach_signs(finding: MarkersFinding, breach: Breach) -> Iterator[Item]:
    squares = _squares(breach)
    match breach.code:
        case Reason.TOO_MANY:
            extra = finding.squares[finding.markers.most :]
            yield from rings(extra, "fault", f"More than {finding.markers.most} markers")
        case Reason.OUT_OF_RANGE:
            yield from rings(squares, "fault", "Out of range")
            away = count(count_between(finding.maker, squares[:1]), "square")
            x, y = centre(squares[0])
            spots = ((x, y - 0.75), (x, y + 0.75))
            yield Label(away, spots, where=str(squares[0]), role="fault", step=LAST_STEP)
        case Reason.NOT_CONNECTED:
            if pair := _parted(finding, squares):
                yield from contact_signs(pair, finding.position.map.surface, counts=False)
            else:
                yield from rings(squares, "fault", "Cut off from the rest")
        case Reason.OCCUPIED | Reason.NO_ROOM:
            yield from rings(squares, "fault", "Cannot take a marker")


def ask_for(power: Power) -> AnyAsk:
    return Ask(
        keys=PlacingMarkers,
        verdicts=LEGALITY,
        facts={"at": Fact.PLACES},
        rule=lambda question, position: question.rule(position, power),
        word=word_markers,
        illustrate=illustrate_markers,
        after=after_markers,
    )
