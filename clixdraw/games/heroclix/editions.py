"""Everything that differs between editions, as one table."""

from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.record import Record, field_names


class Edition(Record):
    name: str
    map_size: str
    columns_first: bool
    """Starting areas are filled, then grow by columns (HC-START-5), not by both (HC-START-3)."""
    starting_edge: bool
    """Forces may start along a map edge, and deep bases overhang (HC-START-2, HC-START-8)."""
    hindering_slows: bool
    """Hindering terrain and water stop a move and halve speed (HC-MOVE-6, HC-MOVE-7)."""
    free_climbing: bool
    """Levels may be changed anywhere, which ends the move (HC-MOVE-10)."""
    diagonal_stairs: bool
    destroys_at_once: bool
    """Blocking terrain goes as it is crossed, so a move may end there (HC-IM-6)."""
    opponents_close_corners: bool
    """An opponent on one side of a corner closes that side to a move (HC-CORNER-6)."""
    swing_disputed: bool
    """The texts leave open how a swing is measured (HC-SWING-3, HC-SWING-4)."""
    fliers_straddle: bool
    """Flight lets a big base lie on two levels, as great size does (HC-BASE-7)."""
    break_away_bonuses: bool
    """Powers add to the break away die (HP-BREAK-2), and do not set the roll (HP-BREAK-5)."""
    plasticity_holds: bool
    """Plasticity takes Move Through from the opponents next to it (HP-BREAK-3)."""
    riders_slow: bool
    """Each rider takes 1 from the carrier's speed (HP-CARRY-4)."""
    fliers_ride: bool
    """Passenger takes a flier of the carrier's own size (HP-CARRY-2)."""
    leap_as_action: bool
    """Leap/Climb adds 2 to break away and reaches other levels (HC-IM-10, HC-ADJ-5)."""
    low_flanks_close_corners: bool
    """A lower flank closes its side of a corner to adjacency, as a higher one does (HC-ADJ-6)."""
    heavy_objects_hinder: bool
    shots_break_windows: bool
    tiny_defense: bool
    """A tiny figure has +1 defense against range attacks (HC-SIZE-4)."""
    close_bolts: bool
    """A close attack may have several targets (HP-TGT-2)."""
    stealth_when_adjacent: bool
    swimmer_range: int | None
    """How far off a swimmer in water may be targeted (HC-LOF-14)."""
    knockback: int | None
    """The distance, where it is not the damage taken (HC-KB-3 to HC-KB-5)."""
    crash_damage: int
    fall_damage: int
    last_drop_hurts: bool
    """A drop on the last square of a knock back counts, whatever lies beyond it (HC-KB-5)."""
    doors_stop_knockback: bool
    powers_stop_knockback: bool
    """Charge and Combat Reflexes prevent it (HP-BLAST-10)."""
    pulse_radius: int | None
    """Of Pulse Wave, where it is not half its user's range (HP-BLAST-1)."""
    quake_destroys: bool
    force_blast_at_range: bool
    destroys_underfoot: bool
    """An object in a figure's own square can be destroyed close up (HP-DES-2)."""
    support_when_engaged: bool
    minimum_range: int
    """Of Outwit, Perplex, Probability Control and Telekinesis (HP-VAL-4)."""
    marker_range: int
    """The minimum range of Barrier, Smoke Cloud and Mind Control (HP-MKR-1, HK-MIND-1)."""
    telekinesis_flight: int
    """How far Telekinesis carries what it lifts (HP-TK-1)."""
    telekinesis_attacks: bool
    """Telekinesis lifts an opponent that it hits (HP-TK-2)."""
    objects_need_a_flight: bool
    """An object needs Telekinesis's third line, as a figure does (HP-TK-7)."""
    telekinesis_throws: bool
    terrain_markers: bool
    """Markers of all kinds are set up, shifted and thrown (HP-OBJ-2, HP-OBJ-6, HP-TK-7)."""
    markers_connect: bool
    """The markers of a Barrier or a Smoke Cloud make one group (HP-MKR-2)."""
    barrier_needs_clear: bool
    lifted_may_lift: bool
    """A figure placed by Telekinesis may still use its own (HP-TK-4)."""
    colossal_stamina: bool
    """Colossal size gives Colossal Stamina (HK-ACT-5)."""
    perplexes_damage: bool
    """Perplex may change damage (HK-LAST-2)."""
    experts_destroy: bool
    """The powers that add damage to an attack add it to a Destroy action too (HK-VAL-1)."""
    old_team_abilities: bool
    """Most team abilities are not those of today (HK-TEAM-1)."""

    def doubts(self, *doubts: Doubt) -> tuple[Doubt, ...]:
        """Those of the doubts that hold in this edition."""
        return tuple(doubt for doubt in doubts if self.name in _UNSURE[doubt])

    @property
    def label(self) -> str:
        return f"{self.name} rules"


# fmt: off
_TABLE = {
    "name":                     ("2017",  "2019",  "2021",  "2023"),
    "map_size":                 ("16x24", "16x24", "16x24", "16x16"),
    "columns_first":            (False,   True,    True,    True),
    "starting_edge":            (False,   False,   False,   True),
    "hindering_slows":          (True,    True,    False,   False),
    "free_climbing":            (False,   False,   False,   True),
    "diagonal_stairs":          (True,    True,    True,    False),
    "destroys_at_once":         (False,   False,   False,   True),
    "opponents_close_corners":  (False,   False,   False,   True),
    "swing_disputed":           (True,    True,    True,    False),
    "fliers_straddle":          (False,   False,   False,   True),
    "break_away_bonuses":       (True,    True,    False,   False),
    "plasticity_holds":         (True,    True,    False,   False),
    "riders_slow":              (True,    True,    False,   False),
    "fliers_ride":              (False,   False,   True,    True),
    "leap_as_action":           (True,    True,    False,   False),
    "low_flanks_close_corners": (False,   False,   False,   True),
    "heavy_objects_hinder":     (True,    True,    True,    False),
    "shots_break_windows":      (True,    True,    True,    False),
    "tiny_defense":             (False,   False,   False,   True),
    "close_bolts":              (False,   False,   True,    True),
    "stealth_when_adjacent":    (True,    True,    False,   False),
    "swimmer_range":            (None,    None,    None,    4),
    "knockback":                (None,    None,    3,       3),
    "crash_damage":             (1,       1,       0,       1),
    "fall_damage":              (2,       2,       0,       1),
    "last_drop_hurts":          (False,   False,   False,   True),
    "doors_stop_knockback":     (False,   False,   False,   True),
    "powers_stop_knockback":    (True,    True,    False,   False),
    "pulse_radius":             (None,    None,    None,    4),
    "quake_destroys":           (False,   False,   False,   True),
    "force_blast_at_range":     (False,   False,   True,    True),
    "destroys_underfoot":       (True,    True,    True,    False),
    "support_when_engaged":     (False,   False,   False,   True),
    "minimum_range":            (6,       6,       6,       4),
    "marker_range":             (4,       4,       6,       4),
    "telekinesis_flight":       (6,       6,       6,       4),
    "telekinesis_attacks":      (True,    True,    False,   False),
    "objects_need_a_flight":    (False,   False,   True,    True),
    "telekinesis_throws":       (True,    True,    False,   True),
    "terrain_markers":          (False,   False,   False,   True),
    "markers_connect":          (False,   False,   True,    True),
    "barrier_needs_clear":      (True,    True,    False,   False),
    "lifted_may_lift":          (False,   False,   False,   True),
    "colossal_stamina":         (True,    True,    False,   False),
    "perplexes_damage":         (True,    True,    False,   False),
    "experts_destroy":          (False,   False,   True,    True),
    "old_team_abilities":       (True,    True,    False,   False),
}
# fmt: on

_UNSURE = {
    Doubt.COLUMNS_FIRST: ("2021",),
    # Moving
    Doubt.BROKEN_DOOR: ("2023",),
    Doubt.CARRY_COST: ("2021",),
    Doubt.FLANKING_FIGURE: ("2017", "2019", "2021"),
    Doubt.FLYING_RIDER: ("2021",),
    Doubt.LEFT_BEHIND: ("2021",),
    Doubt.OBSCURING: ("2017", "2019"),
    Doubt.STOP_AND_LIFT: ("2017", "2019", "2021"),
    Doubt.TWO_SIZES: ("2021",),
    Doubt.WATER: ("2021",),
    # Telekinesis and objects
    Doubt.FLIGHT_FROM_SQUARE: ("2023",),
    Doubt.OLD_OBJECTS: ("2021",),
    # Adjacency and lines of fire
    Doubt.DOOR: ("2021",),
    Doubt.HEAVY_OBJECT: ("2017", "2019", "2021"),
    Doubt.HIGH_CORNER: ("2017", "2019", "2021"),
    Doubt.LOW_GIANT: ("2023",),
    Doubt.LOW_INDOOR: ("2017", "2021"),
    Doubt.RIM_WALL: ("2017", "2019", "2021"),
    Doubt.SMALLER_FIGURE: ("2017", "2019", "2021", "2023"),
    Doubt.WINDOW: ("2017", "2019", "2021"),
    # Attacks and knock back
    Doubt.BIG_IMMUNE: ("2017", "2019", "2021"),
    Doubt.CLOSED_CORNER: ("2021", "2023"),
    Doubt.DIRECTION: ("2017", "2019", "2021"),
    Doubt.OBJECT_UNDERFOOT: ("2021",),
    Doubt.TINY_DEFENSE: ("2017", "2019", "2021"),
    Doubt.TWIN_LADDERS: ("2017", "2019", "2021"),
    # Tokens
    Doubt.OLD_STAMINA: ("2021",),
}
"""The editions whose own text does not settle a doubt, or was not found."""

EDITIONS = {
    str(column[0]): Edition(*column)
    for column in zip(*(_TABLE[name] for name in field_names(Edition)), strict=True)
}


def edition_in_force(year: str) -> str | None:
    if not (year.isascii() and year.isdigit() and len(year) == 4):
        return None
    return max((name for name in EDITIONS if name <= year), default=None)
