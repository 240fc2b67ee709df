"""The notes that say when a verdict rests on a recalled, second-hand or stand-in rule."""

from clixdraw.games.doubts import Doubts

_UNVERIFIED = {
    "fall": ("HS-FALL-1", "The rules for falling are known second-hand."),
    "on-after-fall": ("HS-FALL-5", "That a fall does not end a move is recalled, not verified."),
    "lava-fall": ("HS-TER-3", "Molten lava is taken to break a fall, as water does."),
    "road": ("HS-TER-5", "The road bonus is known from fan references."),
    "road-climb": (
        "HS-TER-6",
        "That the road bonus covers climbs and wall walks is recalled, not verified.",
    ),
    "swamp-water": ("HS-TER-7", "That swamp water is no stop is recalled, not verified."),
    "swamp-fall": ("HS-TER-7", "Swamp water may break a fall. Here it does not."),
    "slow": (
        "HS-TER-9",
        "That heavy snow and slippery ice cost 2 is recalled, not verified.",
    ),
    "flat": ("HS-TER-9", "That ice and shadow are no stop is recalled, not verified."),
    "shadow": ("HS-TER-10", "The defense die for shadow is recalled, not verified."),
    "battlement": (
        "HS-OBS-6",
        "That a battlement works like a stone wall is recalled, not verified.",
    ),
    "ruin": (
        "HS-OBS-6",
        "Ruins are taken as impassable. Classic play is recalled to let tall figures climb them.",
    ),
    "jungle": ("HS-OBS-7", "The defense die for jungle is recalled, not verified."),
    "left-twice": ("HS-ENG-6", "That an enemy left twice rolls twice is recalled, not verified."),
    "far-end": (
        "HS-DBL-9",
        "That either end of a target may be in range is recalled, not verified.",
    ),
    "walks": ("HS-FLY-4", "That a flyer may walk instead is recalled, not verified."),
    "no-overflight": (
        "HS-FLY-5",
        "That a flyer may not cross bare table is recalled, not verified.",
    ),
    "over-glyph": ("HS-FLY-5", "That a flyer may pass over a glyph is recalled, not verified."),
    "great-height": ("HS-HGT-3", "The classic rule for a second height die is known second-hand."),
    "special": (
        "HS-HGT-4",
        "That a defender keeps its bonuses against a special attack is recalled, not verified.",
    ),
    "glyph": ("HS-GLY-2", "Glyphs have their classic values, known second-hand."),
    "treasure": ("HS-GLY-4", "That a treasure glyph is no stop is known second-hand."),
}
_STAND_INS = {
    "fit": (
        "HS-FIT-4",
        "What fits under an overhang depends on the sculpt. Height stands in for it here.",
    ),
    "over-wall": (
        "HS-OBS-5",
        "A wall is counted as a climb to its top, under the usual Height limit.",
    ),
    "ladder": ("HS-OBS-8", "Ladders are not ruled on. One here may offer another way."),
    "held-on-friend": (
        "HS-TER-2",
        "That a friend on a stopping space cannot be passed is inferred, not printed.",
    ),
    "leading-end": (
        "HS-DBL-2",
        "The Height limit and falls are applied to the leading end alone.",
    ),
    "trench": (
        "HS-DBL-13",
        "Players differ on whether a double base bridges a dry trench. Here it does not.",
    ),
    "column": ("HS-ENG-8", "No ruling was found on figures one above the other."),
    "sight": (
        "HS-LOS-12",
        "Sight is judged on simple solids, with margins. The miniatures have the last word.",
    ),
}

DOUBTS = Doubts({"unverified": _UNVERIFIED, "stand-in": _STAND_INS})
doubt_notes = DOUBTS.notes
