"""Each broken rule as a reason: its code, the rule's id, and a sentence."""

from clixdraw.games.mageknight.map import TERRAINS
from clixdraw.games.mageknight.notation import fact
from clixdraw.games.mageknight.rules.evidence import Breach
from clixdraw.games.mageknight.words.phrases import names, over, titled
from clixdraw.geometry.table import inches
from clixdraw.ruling import Remark

_REASONS = {
    "on-base": ("occupied", "MK-MOVE-2", "At {dot}, the base of {who} would overlap {others}."),
    "on-terrain": ("no-room", "MK-TERR-3", "At {dot}, the base of {who} would be in {what}."),
    "over-edge": (
        "no-room",
        "MK-TABLE-3",
        "At {dot}, the base of {who} would not be on the table.",
    ),
    "through-base": ("blocked", "MK-MOVE-3", "The path of {who} crosses the base of {others}."),
    "between-bases": (
        "blocked",
        "MK-MOVE-4",
        "The path of {who} goes between {others}, whose bases touch.",
    ),
    "through-terrain": ("blocked", "MK-MOVE-3", "The path of {who} enters {what} at {at}."),
    "off-table": ("blocked", "MK-TABLE-3", "The path of {who} leaves the table at {at}."),
    "no-route": ("no-route", "MK-MOVE-3", "No path takes {who} to {at}, at any speed."),
    "enters": (
        "must-stop",
        "MK-TERR-2",
        "{who} must stop at {at}, where its base is wholly inside {what}.",
    ),
    "climbs": ("must-stop", "MK-TERR-5", "{who} must stop at {at}, on climbing onto {what}."),
    "descends": ("must-stop", "MK-TERR-5", "{who} must stop at {at}, on coming down off {what}."),
    "crosses-wall": ("must-stop", "MK-TERR-7", "{who} must stop at {at}, just past {what}."),
    "behind-base": ("no-line", "MK-LOF-2", "The base of {others} blocks the line from {who}."),
    "behind-terrain": ("no-line", "MK-TERR-3", "The line from {who} meets {what} at {at}."),
    "behind-hill": ("no-line", "MK-LOF-6", "The line from {who} runs into {what} at {at}."),
    "stealth": (
        "no-line",
        "MK-LOF-4",
        "The line from {who} crosses {what}, and {others} has Stealth.",
    ),
    "friendly-target": ("friendly", None, "{who} and {others} are on the same team."),
    "no-contact": ("not-adjacent", "MK-ATK-2", "{who} is {distance} short of touching {others}."),
    "faces-away": ("out-of-arc", "MK-ATK-2", "{who} touches {others}, but not with its front arc."),
    "no-range": ("out-of-range", "MK-LOF-3", "{who} has range 0, so it cannot shoot."),
    "firer-engaged": ("engaged", "MK-LOF-3", "{who} cannot shoot while it touches {others}."),
    "target-engaged": (
        "engaged",
        "MK-LOF-3",
        "{first} cannot be shot at while it touches {rest}, on the firer’s side.",
    ),
    "aims-wide": ("out-of-arc", "MK-LOF-1", "{others} is outside the front arc of {who}."),
    "falls-short": (
        "out-of-range",
        "MK-LOF-1",
        "{others} is {beyond_range} from {who}, whose range is {range:g}.",
    ),
    "barred": ("ability", "MK-FORM-5", "{ability} bars {who} from this kind of formation."),
    "other-team": ("team", "MK-FORM-1", "{who} is not on the same team as {others}."),
}


def reason(breach: Breach) -> Remark:
    code, rule, text = _REASONS[breach.cause]
    figure = breach.figure
    text = text.format(
        who=figure.name,
        dot=figure.dot,
        range=figure.range,
        others=names(breach.others),
        first=names(breach.others[:1]),
        rest=names(breach.others[1:]),
        what=TERRAINS.get(breach.what),
        ability=titled(breach.what),
        at=breach.at,
        distance=inches(breach.distance),
        beyond_range=over(breach.distance, figure.range or 0),
    )
    return Remark(code, rule, text, (fact(breach.at or figure.dot),))
