"""Each broken rule as a reason: its code, the rule's id, and a sentence."""

from clixdraw.games.mageknight.figures import titled
from clixdraw.games.mageknight.notation import fact
from clixdraw.games.mageknight.questions.common.phrases import names, over
from clixdraw.games.mageknight.rules.breaches import Breach, Cause
from clixdraw.games.reasons import Reason
from clixdraw.geometry.table import inches
from clixdraw.record import replace
from clixdraw.ruling import Remark

_IF_A_LATER_TURN = 'If this is a later turn, ask it as the first action of a "turn".'
_REASONS = {
    Cause.ON_BASE: Remark(
        Reason.OCCUPIED, "MK-MOVE-2", "At {dot}, the base of {who} would overlap {others}."
    ),
    Cause.ON_TERRAIN: Remark(
        Reason.NO_ROOM, "MK-TERR-3", "At {dot}, the base of {who} would be in {terrain}."
    ),
    Cause.OVER_EDGE: Remark(
        Reason.NO_ROOM,
        "MK-TABLE-3",
        "At {dot}, the base of {who} would not be on the table.",
    ),
    Cause.THROUGH_BASE: Remark(
        Reason.BLOCKED, "MK-MOVE-3", "The path of {who} crosses the base of {others}."
    ),
    Cause.BETWEEN_BASES: Remark(
        Reason.BLOCKED,
        "MK-MOVE-4",
        "The path of {who} goes between {others}, whose bases touch.",
    ),
    Cause.THROUGH_TERRAIN: Remark(
        Reason.BLOCKED, "MK-MOVE-3", "The path of {who} enters {terrain} at {at}."
    ),
    Cause.OFF_TABLE: Remark(
        Reason.BLOCKED, "MK-TABLE-3", "The path of {who} leaves the table at {at}."
    ),
    Cause.NO_ROUTE: Remark(
        Reason.NO_ROUTE, "MK-MOVE-3", "No path takes {who} to {at}, at any speed."
    ),
    Cause.ENTERS: Remark(
        Reason.MUST_STOP,
        "MK-TERR-2",
        "{who} must stop at {at}, where its base is wholly inside {terrain}.",
    ),
    Cause.CLIMBS: Remark(
        Reason.MUST_STOP, "MK-TERR-5", "{who} must stop at {at}, on climbing onto {terrain}."
    ),
    Cause.DESCENDS: Remark(
        Reason.MUST_STOP, "MK-TERR-5", "{who} must stop at {at}, on coming down off {terrain}."
    ),
    Cause.CROSSES_WALL: Remark(
        Reason.MUST_STOP, "MK-TERR-7", "{who} must stop at {at}, just past {terrain}."
    ),
    Cause.BEHIND_BASE: Remark(
        Reason.NO_LINE, "MK-LOF-2", "The base of {others} blocks the line from {who}."
    ),
    Cause.BEHIND_TERRAIN: Remark(
        Reason.NO_LINE, "MK-TERR-3", "The line from {who} meets {terrain} at {at}."
    ),
    Cause.BEHIND_HILL: Remark(
        Reason.NO_LINE, "MK-LOF-6", "The line from {who} runs into {terrain} at {at}."
    ),
    Cause.STEALTH: Remark(
        Reason.NO_LINE,
        "MK-LOF-4",
        "The line from {who} crosses {terrain}, and {others} has Stealth.",
    ),
    Cause.FRIENDLY_TARGET: Remark(
        Reason.FRIENDLY, None, "{who} and {others} are on the same team."
    ),
    Cause.NO_CONTACT: Remark(
        Reason.NOT_ADJACENT, "MK-ATK-2", "{who} is {distance} short of touching {others}."
    ),
    Cause.FACES_AWAY: Remark(
        Reason.OUT_OF_ARC, "MK-ATK-2", "{who} touches {others}, but not with its front arc."
    ),
    Cause.NO_RANGE: Remark(
        Reason.OUT_OF_RANGE, "MK-LOF-3", "{who} has range 0, so it cannot shoot."
    ),
    Cause.FIRER_ENGAGED: Remark(
        Reason.ENGAGED, "MK-LOF-3", "{who} cannot shoot while it touches {others}."
    ),
    Cause.TARGET_ENGAGED: Remark(
        Reason.ENGAGED,
        "MK-LOF-3",
        "{first} cannot be shot at while it touches {rest}, on the firer’s side.",
    ),
    Cause.OUT_OF_ARC: Remark(
        Reason.OUT_OF_ARC, "MK-LOF-1", "{others} is outside the front arc of {who}."
    ),
    Cause.OUT_OF_RANGE: Remark(
        Reason.OUT_OF_RANGE,
        "MK-LOF-1",
        "{others} is {beyond_range} from {who}, whose range is {range:g}.",
    ),
    Cause.BEGAN_ENGAGED: Remark(
        Reason.ABILITY,
        "MK-MOVE-11",
        "{who} began in contact with an enemy, so {ability} gives it no attack.",
        advice=_IF_A_LATER_TURN,
    ),
    Cause.RAN_TOO_FAR: Remark(
        Reason.ABILITY,
        "MK-MOVE-11",
        "{who} went past its normal speed, so {ability} gives it no attack.",
        advice=_IF_A_LATER_TURN,
    ),
    Cause.BARRED: Remark(
        Reason.ABILITY, "MK-FORM-5", "{ability} bars {who} from this kind of formation."
    ),
    Cause.OTHER_TEAM: Remark(
        Reason.TEAM, "MK-FORM-1", "{who} is not on the same team as {others}."
    ),
}


def reason(breach: Breach) -> Remark:
    pattern, figure = _REASONS[breach.cause], breach.figure
    text = pattern.text.format(
        who=figure.name,
        dot=figure.dot,
        range=figure.range,
        others=names(breach.others),
        first=names(breach.others[:1]),
        rest=names(breach.others[1:]),
        terrain=breach.terrain.noun if breach.terrain else "",
        ability=titled(breach.ability or ""),
        at=breach.at,
        distance=inches(breach.distance),
        beyond_range=over(breach.distance, figure.range or 0),
    )
    return replace(pattern, text=text, at=(fact(breach.at or figure.dot),))
