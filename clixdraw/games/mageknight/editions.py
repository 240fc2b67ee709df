"""The official formation rules and the house rules, as rows of data."""

from collections.abc import Mapping
from enum import StrEnum

from clixdraw.record import Record


class Kind(StrEnum):
    """A kind of action, and so of formation."""

    MOVEMENT = "movement"
    RANGED = "ranged"
    CLOSE = "close"


class Edition(Record, kw_only=True):
    name: str
    label: str
    mixes_factions: bool
    """Whether elites and Command open a formation to other factions."""
    every_spawn_touches: bool
    """Whether each Mage Spawn must touch a Shyft, or one will do."""
    own_speeds: bool
    support_attack: Mapping[Kind, int]
    """What each member but the primary attacker adds to the roll."""
    support_damage: int

    # The ids of its rules, for the reasons that cite them.
    formation_rules: Mapping[Kind, str]
    faction_rule: str
    lost_link_rule: str
    spawn_rule: str
    spawn_contact_rule: str


UNLIMITED = Edition(
    name="unlimited",
    label="Unlimited rules",
    mixes_factions=False,
    every_spawn_touches=True,
    own_speeds=False,
    support_attack={Kind.RANGED: 2, Kind.CLOSE: 1},
    support_damage=0,
    formation_rules={Kind.MOVEMENT: "MK-FORM-3", Kind.RANGED: "MK-FORM-6", Kind.CLOSE: "MK-FORM-7"},
    faction_rule="MK-FORM-1",
    lost_link_rule="MK-FORM-1",
    spawn_rule="MK-FORM-1",
    spawn_contact_rule="MK-FORM-8",
)
HOUSE = Edition(
    name="house",
    label="formation house rules",
    mixes_factions=True,
    every_spawn_touches=False,
    own_speeds=True,
    support_attack={Kind.RANGED: 1, Kind.CLOSE: 1},
    support_damage=1,
    formation_rules={
        Kind.MOVEMENT: "MK-HOUSE-12",
        Kind.RANGED: "MK-HOUSE-11",
        Kind.CLOSE: "MK-HOUSE-10",
    },
    faction_rule="MK-HOUSE-3",
    lost_link_rule="MK-HOUSE-8",
    spawn_rule="MK-HOUSE-13",
    spawn_contact_rule="MK-HOUSE-14",
)
EDITIONS = {edition.name: edition for edition in (UNLIMITED, HOUSE)}
