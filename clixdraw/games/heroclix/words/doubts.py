"""The notes that say when a verdict rests on a disputed, unverified or second-hand rule."""

from clixdraw.games.doubts import Doubts

_DISPUTED = {
    "rigid": (
        "HC-SWING-3",
        "The base is read as rigid. Measured to the nearest start square, it would pass.",
    ),
    "hindered-corner": (
        "HC-MOVE-6",
        "A hindered corner is read as no stop for a figure leaving hindering terrain.",
    ),
    "flanking-figure": (
        "HC-CORNER-6",
        "Players differ on whether opponents close a diagonal. Here they do not.",
    ),
    "destroyed-corner": (
        "HC-IM-13",
        "Sources differ on whether one side of a corner is destroyed, or both.",
    ),
    "high-corner": (
        "HC-ADJ-6",
        "Sources differ on whether higher squares on both sides break adjacency.",
    ),
    "deep-base": (
        "HC-START-10",
        "The rules do not mention a base deeper than the area. Read literally, "
        "every column comes before a row.",
    ),
    "fullest": (
        "HC-START-10",
        "“As fully as possible” is read as most of the largest bases, then of the next.",
    ),
    "direction": (
        "HC-KB-2",
        "The direction from a big base, or off a straight line, follows the 2013 rule. "
        "Give “direction” to choose.",
    ),
    "fall-and-crash": (
        "HC-KB-3",
        "Read in the rulebook’s order, an obstacle just beyond a fall outranks the fall.",
    ),
    "last-square-fall": (
        "HC-KB-5",
        "It is unclear whether a drop on the last square deals damage. Here it does.",
    ),
}
_UNVERIFIED = {
    "water": (
        "HC-MOVE-7",
        "That water hinders all but swimmers in this edition is recalled, not verified.",
    ),
    "wet": (
        "HC-MOVE-7",
        "That water does not slow a move in this edition is recalled, not verified.",
    ),
    "obscuring": (
        "HC-MOVE-8",
        "That obscuring terrain hinders sight but not movement is recalled, not verified.",
    ),
    "round-up": ("HC-MOVE-6", "That half speed rounds up is recalled, not verified."),
    "part-hindering": (
        "HC-BASE-9",
        "That one hindering square slows a whole base is the 2013 rule, assumed to stand.",
    ),
    "over-hindering": (
        "HC-IM-9",
        "That this power ignores hindering terrain is the 2013 rule, assumed to stand.",
    ),
    "object": ("HC-MARK-5", "That objects stopped hindering in 2017 is recalled, not verified."),
    "window": ("HC-MOVE-13", "The rule for windows is recalled, not verified."),
    "door": ("HC-MOVE-12", "Doors follow the 2017 rule: their later text was not found."),
    "diagonal-stairs": (
        "HC-MOVE-11",
        "The rule for taking stairs diagonally is not verified for this edition.",
    ),
    "climbed-corner": (
        "HC-MOVE-11",
        "That a corner between higher squares ends the move is known second-hand.",
    ),
    "left-behind": (
        "HC-MOVE-5",
        "That opponents broken from cause no stop is the 2017 rule, assumed to stand.",
    ),
    "plasticity": ("HC-PLAS-1", "The details of Plasticity are recalled, not verified."),
    "leap": ("HC-IM-10", "Leap/Climb follows the 2023 card: this edition’s text was not found."),
    "two-sizes": (
        "HC-SIZE-3",
        "Automatic break away from figures two sizes smaller is known second-hand.",
    ),
    "clearing": (
        "HC-IM-6",
        "Only an end with one blocking square to destroy is searched for. "
        "Give a path to clear more.",
    ),
    "rim-wall": (
        "HC-LOF-8",
        "That a wall on a cliff edge stands on both levels is known second-hand.",
    ),
    "low-indoor": (
        "HC-LOF-6",
        "Indoor blocking terrain below the line is ignored, as ruled in July 2018.",
    ),
    "smaller-figure": (
        "HC-LOF-10",
        "That a figure smaller than either end does not block is known second-hand.",
    ),
    "columns-first": (
        "HC-START-5",
        "The 2019 rule for expanding is assumed to stand in this edition.",
    ),
    "starting-edge": (
        "HC-START-2",
        "The starting edge is taken as one row deep: its defining text was not found.",
    ),
    "overhang": (
        "HC-START-8",
        "That a deep base overhangs without expanding the area is inferred from an official "
        "answer.",
    ),
    "unfilled-edge": (
        "HC-START-8",
        "An official answer allows no expansion on a small map until the whole edge can be filled.",
    ),
    "floating-area": (
        "HC-START-5",
        "An area that touches no map edge is grown as if seated at the nearest one.",
    ),
    "big-immune": (
        "HC-KB-6",
        "That big bases are never knocked back is the 2013 rule, assumed to stand.",
    ),
    "stop-list": ("HC-KB-5", "What stops knock back follows the 2017 list, assumed to stand."),
}

DOUBTS = Doubts({"disputed-rule": _DISPUTED, "unverified": _UNVERIFIED})
doubt_notes = DOUBTS.notes
