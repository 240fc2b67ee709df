"""The official formation rules and the house rules, as rows of data."""

from collections.abc import Mapping
from dataclasses import dataclass

SIZES = {"movement": (3, 5), "ranged": (3, 5), "close": (2, 3)}
"""The fewest and most members of each kind of formation. The house rules name none of their own."""


@dataclass(frozen=True, kw_only=True)
class Edition:
    name: str
    label: str
    mixes_factions: bool
    """Whether elites and Command open a formation to other factions."""
    every_spawn_touches: bool
    """Whether each Mage Spawn must touch a Shyft, or one will do."""
    own_speeds: bool
    support_attack: Mapping[str, int]
    """What each member but the primary attacker adds to the roll."""
    support_damage: int
    cites: Mapping[str, str]
    """The id of its rule on each topic."""


UNLIMITED = Edition(
    name="unlimited",
    label="Unlimited rules",
    mixes_factions=False,
    every_spawn_touches=True,
    own_speeds=False,
    support_attack={"ranged": 2, "close": 1},
    support_damage=0,
    cites={
        "faction": "MK-FORM-1",
        "lost-link": "MK-FORM-1",
        "no-shyft": "MK-FORM-1",
        "far-from-shyft": "MK-FORM-8",
        "movement": "MK-FORM-3",
        "ranged": "MK-FORM-6",
        "close": "MK-FORM-7",
    },
)
HOUSE = Edition(
    name="house",
    label="formation house rules",
    mixes_factions=True,
    every_spawn_touches=False,
    own_speeds=True,
    support_attack={"ranged": 1, "close": 1},
    support_damage=1,
    cites={
        "faction": "MK-HOUSE-3",
        "lost-link": "MK-HOUSE-8",
        "no-shyft": "MK-HOUSE-13",
        "far-from-shyft": "MK-HOUSE-14",
        "movement": "MK-HOUSE-12",
        "ranged": "MK-HOUSE-11",
        "close": "MK-HOUSE-10",
    },
)
EDITIONS = {edition.name: edition for edition in (UNLIMITED, HOUSE)}
