"""The rules that are recalled, second-hand or stood in for."""

from clixdraw.games import doubts
from clixdraw.games.doubts import stand_in, unverified


class Doubt(doubts.Doubt):
    FALL = unverified("HS-FALL-1", "The rules for falling are known second-hand.")
    ON_AFTER_FALL = unverified(
        "HS-FALL-5", "That a fall does not end a move is recalled, not verified.", weighed=True
    )
    LAVA_FALL = unverified(
        "HS-TER-3", "Molten lava is taken to break a fall, as water does.", weighed=True
    )
    ROAD = unverified("HS-TER-5", "The road bonus is known from fan references.")
    ROAD_CLIMB = unverified(
        "HS-TER-6", "That the road bonus covers climbs and wall walks is recalled, not verified."
    )
    SWAMP_WATER = unverified(
        "HS-TER-7", "That swamp water ends no move is recalled, not verified.", weighed=True
    )
    SWAMP_FALL = unverified(
        "HS-TER-7", "Swamp water may break a fall. Here it does not.", weighed=True
    )
    SLOW = unverified(
        "HS-TER-9",
        "That heavy snow and slippery ice cost 2 is recalled, not verified.",
        weighed=True,
    )
    FLAT = unverified(
        "HS-TER-9", "That ice and shadow are no stop is recalled, not verified.", weighed=True
    )
    SHADOW = unverified("HS-TER-10", "The defense die for shadow is recalled, not verified.")
    BATTLEMENT = unverified(
        "HS-OBS-6",
        "That a battlement works like a stone wall is recalled, not verified.",
        weighed=True,
    )
    RUIN = unverified(
        "HS-OBS-6",
        "Ruins are taken as impassable. Classic play is recalled to let tall figures climb them.",
        weighed=True,
    )
    JUNGLE = unverified("HS-OBS-7", "The defense die for jungle is recalled, not verified.")
    LEFT_TWICE = unverified(
        "HS-ENG-6", "That an enemy left twice rolls twice is recalled, not verified."
    )
    FAR_END = unverified(
        "HS-DBL-9", "That either end of a target may be in range is recalled, not verified."
    )
    WALKS = unverified(
        "HS-FLY-4", "That a flyer may walk instead is recalled, not verified.", weighed=True
    )
    NO_OVERFLIGHT = unverified(
        "HS-FLY-5", "That a flyer may not cross bare table is recalled, not verified.", weighed=True
    )
    OVER_GLYPH = unverified(
        "HS-FLY-5", "That a flyer may pass over a glyph is recalled, not verified.", weighed=True
    )
    LADDER = unverified(
        "HS-LAD-3", "What a ladder costs to climb is partly recalled, not verified."
    )
    RUNG = unverified(
        "HS-LAD-7", "That a figure on a rung is at that rung’s level is recalled, not verified."
    )
    SLITHER_LAVA = unverified(
        "HS-POW-5", "That molten lava stops a slitherer is recalled, not verified.", weighed=True
    )
    PLACED = unverified(
        "HS-PLACE-2", "A placed figure is taken to draw no leaving attack. The card may differ."
    )
    HUGE_SHADOW = unverified(
        "HS-TER-10", "That shadow hides no huge figure is known from a fan reference."
    )
    GREAT_HEIGHT = unverified(
        "HS-HGT-3", "The classic rule for a second height die is known second-hand.", weighed=True
    )
    SPECIAL = unverified(
        "HS-HGT-4",
        "That a defender keeps its bonuses against a special attack is recalled, not verified.",
    )
    GLYPH = unverified("HS-GLY-2", "Glyphs have their classic values, known second-hand.")
    TREASURE = unverified(
        "HS-GLY-4", "That a treasure glyph ends no move is known second-hand.", weighed=True
    )

    OVER_WALL = stand_in(
        "HS-OBS-5",
        "A wall is counted as a climb to its top, under the usual Height limit.",
        weighed=True,
    )
    HELD_ON_FRIEND = stand_in(
        "HS-TER-2",
        "That a friend on a stopping space cannot be passed is inferred, not printed.",
        weighed=True,
    )
    LEADING_END = stand_in(
        "HS-DBL-2", "The Height limit and falls are applied to the leading end alone."
    )
    TRENCH = stand_in(
        "HS-DBL-13",
        "Players differ on whether a double base bridges a dry trench. Here it does not.",
    )
    COLUMN = stand_in(
        "HS-ENG-8", "No ruling was found on figures one above the other.", weighed=True
    )
    GHOST = stand_in(
        "HS-POW-3",
        "To enter an enemy’s space is taken not to leave that enemy. Players differ.",
        weighed=True,
    )
    REACH = stand_in("HS-POW-10", "Reach is taken to need a line of sight.")
    ODD_GLYPH = stand_in(
        "HS-GLY-4",
        "The glyph is taken to be a power glyph. A treasure glyph would not end a move.",
        advice="If it is one, put “Treasure” in its name.",
        weighed=True,
    )
    FIT = stand_in(
        "HS-FIT-4",
        "What fits under an overhang depends on the sculpt. Height stands in for it here.",
        advice="Try the miniature, and give it a “headroom”.",
        weighed=True,
    )
    WIDTH = stand_in(
        "HS-FIT-1",
        "Width is not judged: a big miniature may not fit through a narrow gap here.",
        advice="List any hex that it does not fit under its “too_narrow”.",
        weighed=True,
    )
    SIGHT = stand_in(
        "HS-LOS-12",
        "Sight is judged on simple solids. The miniatures have the last word.",
        advice="Once you have checked on the table, give “sight”: true or false.",
    )
