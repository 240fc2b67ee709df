"""The notes that say when a verdict rests on a recalled rule, or on a reading of an unclear one."""

from collections.abc import Iterable

from clixdraw.games.doubts import Doubts
from clixdraw.games.mageknight.figures import Position
from clixdraw.games.mageknight.map import USUAL_BASE
from clixdraw.ruling import Remark

_UNVERIFIED = {
    "base": ("MK-BASE-1", f"Bases are taken as {USUAL_BASE} in across, which is unverified."),
    "rear-arc": ("MK-BASE-4", "The rear arc is taken as 90°, which is unverified."),
    "brushing": ("MK-MOVE-5", "That passing close to an enemy is no halt is unverified."),
    "edge-of-cover": ("MK-LOF-5", "What counts as the edge of hindering terrain is unverified."),
    "high-line": ("MK-LOF-7", "What an elevated line of fire passes over is unverified."),
    "shared-cover": (
        "MK-FORM-9",
        "That one member’s line gives the target its bonus against all is unverified.",
    ),
    "elite": (
        "MK-FORM-10",
        "Unlimited has no elites. Here one may join either faction but not link them (unverified).",
    ),
}
_STAND_INS = {
    "double-base": ("MK-MOUNT-1", "A double base is modelled as two touching circles."),
    "level": ("MK-TERR-5", "A change of level is read as ending when the whole base is across."),
    "low-wall": ("MK-TERR-7", "A low wall’s far side is read as where the base just clears it."),
    "over-wall": ("MK-TERR-7", "Figures are read as fighting across a wall that both touch."),
    "house-size": ("MK-HOUSE-1", "The house rules give no sizes, so those of Unlimited apply."),
    "house-ability": (
        "MK-HOUSE-1",
        "The house rules do not lift Unlimited’s bans on abilities, so they apply.",
    ),
    "house-chain": (
        "MK-HOUSE-5",
        "The house rules show two linked elites. A longer chain is read as working too.",
    ),
    "slowest": (
        "MK-FORM-3",
        "Hindering terrain is read as halving the formation’s speed only for those touching it.",
    ),
}
DOUBTS = Doubts({"unverified": _UNVERIFIED, "stand-in": _STAND_INS})


def doubt_notes(topics: Iterable[str], position: Position) -> list[Remark]:
    """A board that gives its own `base` leaves no doubt about that."""
    settled = {"base"} if position.map.given_base else set()
    return DOUBTS.notes(topic for topic in topics if topic not in settled)
