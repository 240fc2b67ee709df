"""The HeroClix rules that are disputed, unverified or known second-hand."""

from clixdraw.games import doubts
from clixdraw.games.doubts import disputed, stand_in, unverified


class Doubt(doubts.Doubt):
    # Moving
    RIGID = disputed(
        "HC-SWING-3",
        "The base is read as rigid. Measured to the nearest start square, it would pass.",
    )
    HINDERED_CORNER = disputed(
        "HC-MOVE-6",
        "A hindered corner is read as no stop for a figure leaving hindering terrain.",
        weighed=True,
    )
    FLANKING_FIGURE = disputed(
        "HC-CORNER-6",
        "Players differ on whether opponents close a diagonal before 2023. Here they do not.",
        weighed=True,
    )
    DESTROYED_CORNER = disputed(
        "HC-IM-13",
        "Both sides of a corner are destroyed, as in 2013. From 2023 only one is.",
        weighed=True,
    )
    BROKEN_DOOR = disputed(
        "HC-IM-6",
        "It is unclear whether Destroy Blocking breaks a door that it walks through. Here it does "
        "not.",
        weighed=True,
    )
    DESTROYING_DETOUR = stand_in(
        "HC-IM-6",
        "Only the shortest ways to each square were tried. A longer one might destroy what is in "
        "the way of the attack.",
        advice='Give a "path" to try one.',
    )
    WATER = unverified(
        "HC-MOVE-7",
        "That water does not slow a move in this edition is recalled, not verified.",
        weighed=True,
    )
    OBSCURING = unverified(
        "HC-MOVE-8",
        "That obscuring terrain hinders sight but not movement is recalled, not verified.",
        weighed=True,
    )
    PART_HINDERING = unverified(
        "HC-BASE-9",
        "That one hindering square slows a whole base is the 2013 rule, assumed to stand.",
        weighed=True,
    )
    DIAGONAL_STAIRS = unverified(
        "HC-MOVE-11",
        "That stairs may be taken diagonally is the 2013 rule, assumed to stand.",
        weighed=True,
    )
    LOW_CORNER = unverified(
        "HC-MOVE-11",
        "That cutting a corner over lower ground ends the move is inferred from the rule for "
        "higher ground.",
        weighed=True,
    )
    LEFT_BEHIND = unverified(
        "HC-MOVE-5",
        "A figure need not stop next to those it broke away from: that is the rule before and "
        "after this edition.",
        weighed=True,
    )

    # Breaking away
    TWO_SIZES = unverified(
        "HC-SIZE-3",
        "Breaking away with no roll from figures two sizes smaller follows the 2023 rule.",
        weighed=True,
    )
    BONUSES = unverified(
        "HP-BREAK-2",
        "That like bonuses to break away add up is recalled, not verified.",
        weighed=True,
    )
    NATURAL_ROLL = unverified(
        "HP-BREAK-2", "That a 1 never breaks away, and a 6 always does, is recalled, not verified."
    )
    VEHICLE = unverified(
        "HP-BREAK-2",
        "From 2021 a vehicle breaks away with no roll. No such rule was found for this edition.",
        weighed=True,
    )
    SIZE_AND_PLASTICITY = disputed(
        "HP-BREAK-5",
        "It is unclear whether a larger figure leaves Plasticity on a 3. Here it needs a 6.",
        weighed=True,
    )

    # Carrying and picking up
    CARRY_COST = unverified(
        "HP-CARRY-4",
        "Riders cost no speed, as in 2023: this edition’s text was not found.",
        weighed=True,
    )
    FLYING_RIDER = unverified(
        "HP-CARRY-2",
        "A flier may ride with one of its own size, as in 2023: this edition’s text was not found.",
        weighed=True,
    )
    RIDERS_SQUARE = disputed(
        "HP-CARRY-11",
        "It is unclear whether a carrier may end on its rider’s square. Here it may not.",
        weighed=True,
    )
    STOP_AND_LIFT = unverified(
        "HP-OBJ-4",
        "That nothing is picked up or put down from a forced stop follows the 2023 rule.",
        weighed=True,
    )

    # Adjacency and lines of fire
    HIGH_CORNER = disputed(
        "HC-ADJ-6",
        "Sources differ on whether higher squares on both sides break adjacency.",
        weighed=True,
    )
    WINDOW = unverified(
        "HC-MOVE-13", "The rule for windows is recalled, not verified.", weighed=True
    )
    DOOR = unverified(
        "HC-MOVE-12", "Doors follow the 2017 rule: this edition’s text was not found.", weighed=True
    )
    RIM_WALL = unverified(
        "HC-LOF-8",
        "That a wall on a cliff edge stands on both levels is the 2023 rule, assumed here too.",
        weighed=True,
    )
    LOW_INDOOR = unverified(
        "HC-LOF-6",
        "Indoor blocking terrain below the line is ignored, as ruled in July 2018.",
        weighed=True,
    )
    LOW_GIANT = disputed(
        "HC-LOF-6",
        "The rulebook does not say if a giant below both ends blocks a line. Here it does not.",
        weighed=True,
    )
    SMALLER_FIGURE = disputed(
        "HC-LOF-10",
        "It is unclear if a figure smaller than only one end blocks a line. Here it does not.",
        weighed=True,
    )
    HEAVY_OBJECT = unverified(
        "HP-OBJ-7",
        "That a heavy object hinders a line of fire is recalled, not verified.",
        weighed=True,
    )

    # Attacks and destroying
    TINY_DEFENSE = unverified(
        "HC-SIZE-4",
        "A tiny target’s +1 defense is known only from 2023, so it is not counted.",
        weighed=True,
    )
    GRANTED_TARGETING = disputed(
        "HP-SPD-10",
        "Earthbound is read as taking away the Improved Targeting that a power brings, too.",
        weighed=True,
    )
    OWN_EXPLOSION = disputed(
        "HP-BLAST-4",
        "An attacker next to its own target is read as safe from the explosion.",
        weighed=True,
    )
    QUAKE_REACH = disputed(
        "HP-BLAST-5",
        "The rules do not say if Giant Reach extends a Quake. Here it does.",
        weighed=True,
    )
    ENGAGED_DESTROYER = disputed(
        "HP-DES-5",
        "An adjacent opponent is read as barring range attacks, but not destroying at range.",
        weighed=True,
    )
    OBJECT_UNDERFOOT = unverified(
        "HP-DES-2",
        "That a figure can destroy an object in its own square is the 2017 rule, assumed here.",
        weighed=True,
    )

    # Knock back
    DIRECTION = disputed(
        "HC-KB-2",
        "Off a straight line, knock back is taken to go diagonally, as in 2013 and 2023.",
        advice='Give "direction" to choose.',
        weighed=True,
    )
    BIG_SOURCE = disputed(
        "HC-KB-2",
        "Knock back from a big base is read as going away from its nearest square.",
        advice='Give "direction" to choose.',
        weighed=True,
    )
    FALL_AND_CRASH = disputed(
        "HC-KB-3",
        "Read in the rulebook’s order, an obstacle just beyond a fall outranks the fall.",
        weighed=True,
    )
    CLOSED_CORNER = disputed(
        "HC-KB-5",
        "The rulebook names only walls as closing a corner to knock back. Here terrain does too.",
        weighed=True,
    )
    BIG_IMMUNE = unverified(
        "HC-KB-6",
        "That big bases are never knocked back is the rule of 2013 and 2023, assumed between.",
    )

    # Telekinesis, markers and objects
    LIFTED_BLOCKS = disputed(
        "HP-TK-6",
        "The rules do not say whether the user of Telekinesis, and what it lifts, block each "
        "other’s lines. Here they do.",
        weighed=True,
    )
    FLIGHT_FROM_SQUARE = disputed(
        "HP-TK-5",
        "The last line of Telekinesis is drawn from a bare square, so the lifted figure’s size and "
        "abilities do not help it.",
        weighed=True,
    )
    THROWING_RANGE = disputed(
        "HP-TK-7",
        "The minimum range of Telekinesis is read as no help in reaching a marker to throw.",
        weighed=True,
    )
    MARKER_GROUPS = disputed(
        "HP-MKR-2",
        "Read literally, this edition allows markers in separate groups, if none is alone.",
        weighed=True,
    )
    OLD_OBJECTS = unverified(
        "HP-OBJ-6",
        "Objects are thrown as in 2017: this edition’s text was not found.",
        weighed=True,
    )

    # Cards, placing and turns
    OLD_STAMINA = unverified(
        "HK-ACT-5",
        "Colossal size is taken to give no Colossal Stamina, as in 2023. Up to 2019 it did.",
    )
    IMMUNE_SPLASH = disputed(
        "HK-SAFE-1",
        "A splash makes an Immune figure a target, but cannot hurt it. Here it is left out.",
        weighed=True,
    )
    WHERE_IT_BEGAN = stand_in(
        "HK-SAFE-2",
        "The board does not say where each figure began, which decides who is still immune. Only "
        "starting areas are counted, and a team with none is immune until it moves.",
        weighed=True,
    )
    HELP_AFTER_A_MOVE = disputed(
        "HK-VAL-1",
        "The powers that add damage to a Destroy action are read as adding it after a move, too.",
        weighed=True,
    )
    PART_OF_A_BASE = disputed(
        "HK-PLACE-1",
        "One square of a large base is read as enough to be within the count and the line of fire.",
        weighed=True,
    )
    PLACED_BLOCKS = disputed(
        "HK-PLACE-1",
        "The figure that is placed is read as blocking the line while it is still where it was.",
        weighed=True,
    )
    SHORTER_DIAL = stand_in(
        "HK-PLACE-3",
        "The replacement’s dial has no click with the old figure’s number, so it takes its last.",
        advice='Give it a "click" to choose.',
    )
    NEAREST = disputed(
        "HK-PLACE-4", "The closest squares are found by the plain count, whatever lies between."
    )
    REAL_BODY = disputed(
        "HK-PLACE-5",
        "A figure that acts from elsewhere is read as blocking no line where it really stands.",
        weighed=True,
    )
    TWIN_LADDERS = disputed(
        "HK-FIX-6",
        "An official answer of 2012 allowed a close attack on the diagonal between two ladders. "
        "Players differ on whether it held in this edition. Here it does not.",
        weighed=True,
    )

    # Starting areas
    DEEP_BASE = disputed(
        "HC-START-10",
        "The rules do not mention a base deeper than the area. Read literally, every column comes"
        " before a row.",
    )
    FULLEST = disputed(
        "HC-START-10",
        "“As fully as possible” is read as most of the largest bases, then of the next.",
    )
    COLUMNS_FIRST = unverified(
        "HC-START-5", "The 2019 rule for expanding is assumed to stand in this edition."
    )
    STARTING_EDGE = stand_in(
        "HC-START-2",
        "Only a 16×16 map has starting edges. Here they stand in for this map’s purple boxes.",
        advice='Give the map its "starts".',
    )
    CORNER_BOX = disputed(
        "HC-START-11",
        "On a 16×16 map an area grows by rows, but the rulebook does not say what a row of a "
        "corner box is. Here it grows as on a larger map.",
    )
    WHOLE_ROW = unverified(
        "HC-START-11", "A row that is added to a box on a 16×16 map is taken to span the whole map."
    )
    FLOATING_AREA = unverified(
        "HC-START-5", "An area that touches no map edge is grown as if seated at the nearest one."
    )
