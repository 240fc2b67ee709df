"""The conditions that go with a move."""

from collections.abc import Iterator

from clixdraw.games.abilities import unmodelled_notes
from clixdraw.games.doubts import doubt_notes
from clixdraw.games.heroscape.glyphs import is_glyph
from clixdraw.games.heroscape.kinds import Terrain
from clixdraw.games.heroscape.powers import Power
from clixdraw.games.heroscape.questions.common.phrases import size_notes
from clixdraw.games.heroscape.rules.journeys import Danger, Journey
from clixdraw.games.heroscape.rules.move import MoveFinding
from clixdraw.games.heroscape.rules.move_doubts import move_doubts
from clixdraw.ruling import Remark
from clixdraw.wording import listed

_AVOIDED = {Danger.LEAVING: "any leaving attack", Danger.FALL: "the fall", Danger.LAVA: "the lava"}


def move_notes(finding: MoveFinding) -> Iterator[Remark]:
    journey = finding.journey
    mover = journey.mover
    figure = mover.figure
    if finding.safer:
        yield _safer(journey, finding.safer)
    if finding.is_legal and journey.cost:
        yield from _at_the_end(journey)
    if finding.is_legal and mover.speed is None:
        text = f"{figure.name}’s Move is not known, so the cost is not checked against it."
        yield Remark("no-speed", None, text, advice="Give it a “move”.")
    if finding.is_legal and journey.uses_a_ladder:
        yield from size_notes(figure)
    yield from unmodelled_notes([figure])
    yield from doubt_notes(move_doubts(finding))


def _at_the_end(journey: Journey) -> Iterator[Remark]:
    map, figure = journey.mover.map, journey.mover.figure
    is_hot = any(map.footing(space).terrain is Terrain.LAVA_FIELD for space in journey.end)
    if is_hot and not figure.has(Power.LAVA_RESISTANT):
        text = "On lava field, it rolls 1 die for a wound at the end of each round."
        yield Remark("lava-field", "HS-TER-4", text, tuple(map.names(journey.end)))
    if is_glyph(map.glyph_on.get(journey.end[0], ""), "kelda") and not figure.tokens:
        yield Remark("kelda", "HS-GLY-3", "Only a wounded figure may stop on Kelda.")


def _safer(journey: Journey, safer: Journey) -> Remark:
    map = journey.mover.map
    on_the_way = [map.spoken(space) for space in safer.path[1:-1]]
    by = f"by way of {listed(on_the_way, most=6)}" if on_the_way else "straight there"
    goes = "Going"
    if safer.flying or journey.flying:
        goes = "Flying" if safer.flying else "Walking"
    avoided = listed(_AVOIDED[danger] for danger in journey.dangers if danger not in safer.dangers)
    gain = f"avoids {avoided}" if avoided else "risks fewer dice"
    path = tuple(map.name(space) for space in safer.path)
    return Remark("safer-route", None, f"{goes} {by} costs {safer.cost} and {gain}.", path)
