"""Where a move or a placing leaves a figure: why it may not rest there, and what it risks."""

from collections.abc import Iterator

from clixdraw.diagram import LAST_STEP, Item, Symbol
from clixdraw.games.heroscape.figures import Figure
from clixdraw.games.heroscape.glyphs import is_glyph
from clixdraw.games.heroscape.kinds import Terrain, called
from clixdraw.games.heroscape.map import Map
from clixdraw.games.heroscape.position import Stance
from clixdraw.games.heroscape.powers import Power
from clixdraw.games.heroscape.questions.common.pictures import ring
from clixdraw.games.heroscape.rules.breaches import Breach, Cause
from clixdraw.geometry.hex import between
from clixdraw.ruling import Remark
from clixdraw.wording import count, listed


def no_room(map: Map, figure: Figure, stance: Stance, breach: Breach) -> Remark:
    rule, text = _why_not(map, figure, stance, breach)
    return Remark(breach.reason, rule, text, (map.name(breach.at),))


def _why_not(map: Map, figure: Figure, stance: Stance, breach: Breach) -> tuple[str, str]:
    """The rule's id and a sentence."""
    name, at, what = figure.name, map.spoken(breach.at), breach.what
    match breach.cause:
        case Cause.OCCUPIED:
            return "HS-MOVE-6", f"{name} cannot end on {at}: {what} stands there."
        case Cause.OBSTACLE:
            return "HS-OBS-1", f"{name} cannot end on {at}: the {called(what)} fills it."
        case Cause.GAP:
            return "HS-GRID-1", f"{name} cannot end on {at}, which has no tile."
        case Cause.UNEVEN:
            ends = (f"{end.hex} is at level {end.level}" for end in sorted(stance))
            return "HS-DBL-3", f"{name} must end on one level, but {listed(ends)}."
        case Cause.NO_LADDERS:
            text = f"{name} cannot use a ladder: only a small or medium figure on one space can."
            return "HS-LAD-1", text
        case Cause.ASTRIDE:
            return "HS-FIT-1", f"{name} cannot end with its base across the {called(what)}."
        case _:
            return "HS-FIT-1", _misfit(map, figure, breach)


def _misfit(map: Map, figure: Figure, breach: Breach) -> str:
    at, headroom = map.spoken(breach.at), map.footing(breach.at).ceiling - breach.at.level
    if breach.cause is Cause.NARROW:
        return f"{figure.name} does not fit on {at}, which is too narrow for the miniature."
    if figure.fits_under(headroom):
        return f"The overhang at {at} leaves {figure.name} no opening to change level through."
    return (
        f"{figure.name} does not fit under the overhang at {at}: it needs "
        f"{count(figure.room_needed, 'level')} of headroom, and has {headroom:g}."
    )


def no_room_signs(stance: Stance, breach: Breach) -> Iterator[Item]:
    if breach.cause is Cause.UNEVEN:
        at = between(*stance)
        yield Symbol("cross", at, 0.28, role="cross", legend="Two levels", step=LAST_STEP)
    elif breach.is_misfit:
        yield ring([breach.at], "fault", "It does not fit here")
    elif breach.cause is not Cause.ASTRIDE:
        yield ring([breach.at], "fault", "In the way")


def resting_notes(map: Map, figure: Figure, stance: Stance) -> Iterator[Remark]:
    is_hot = any(map.footing(space).terrain is Terrain.LAVA_FIELD for space in stance)
    if is_hot and not figure.has(Power.LAVA_RESISTANT):
        text = "On lava field, it rolls 1 die for a wound at the end of each round."
        yield Remark("lava-field", "HS-TER-4", text, tuple(map.names(stance)))
    if is_glyph(map.glyph_on.get(stance[0], ""), "kelda") and not figure.tokens:
        yield Remark("kelda", "HS-GLY-3", "Only a wounded figure may stop on Kelda.")
