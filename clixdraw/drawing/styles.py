"""The look of a picture. Roles name palette colours, so a new palette restyles every game."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from clixdraw.files.bundled import STYLES_FOLDER
from clixdraw.record import Record, field, replace

STYLES = ("rulebook", "dark", "print", "colorblind")
DEFAULT_STYLE = "rulebook"
TEAMS = ("blue", "red", "green", "yellow", "purple", "grey")

RIMS = ("plain", "ring", "dashed", "dotted", "heavy", "notched")
LAYERS = ("ground", "terrain", "zone", "answer", "edge", "top")
PLATES = ("none", "paper", "solid")
TEXTURES = (
    "none",
    "hatch",
    "backhatch",
    "crosshatch",
    "lines",
    "bars",
    "dashes",
    "dots",
    "specks",
    "waves",
)


class Role(Record):
    """The ink for one kind of thing. Lengths are pixels, at the full size of a square."""

    color: str = "ink"
    tint: float = 0
    """The fill's opacity."""
    line: float = 0
    dash: Sequence[float] = ()
    core: str | None = None
    """A second colour inside a line. The dashes are then the core's."""
    inset: float = 0
    """Keeps an outline clear of others that share its border."""
    texture: str = "none"
    layer: str = "terrain"
    plate: str = "none"
    """What a label is written on."""
    size: float = 1
    """A label's size, beside the usual."""


class TeamLook(Record):
    color: str = "#59617a"
    rim: str = "plain"


class Sizes(Record):
    square: float = 0
    title: float = 0
    heading: float = 0
    text: float = 0
    small: float = 0
    margin: float = 0


class Style(Record):
    description: str = ""
    colors: Mapping[str, str] = field(default_factory=dict)
    teams: Mapping[str, TeamLook] = field(default_factory=dict)
    sizes: Sizes = Sizes()
    tint: float = 1
    """Scales every see-through fill."""
    roles: Mapping[str, Role] = field(default_factory=dict)

    def color(self, name: str) -> str:
        """A palette colour, or `#rrggbb` as it is."""
        return self.colors.get(name, name)

    def changed(self, data: Mapping[str, Any]) -> "Style":
        """This style with the checked values of a style file laid over it."""

        def merged(key: str, blank: Any) -> dict[str, Any]:
            old = getattr(self, key)
            new = {k: replace(old.get(k, blank), **keys) for k, keys in data.get(key, {}).items()}
            return {**old, **new}

        return Style(
            description=data.get("description", ""),
            colors={**self.colors, **data.get("colors", {})},
            teams=merged("teams", TeamLook()),
            sizes=replace(self.sizes, **data.get("sizes", {})),
            tint=data.get("tint", self.tint),
            roles=merged("roles", Role()),
        )

    def looks(self, teams: Sequence[str]) -> dict[str, TeamLook]:
        """A look for each team. One that the style does not name takes one that is spare."""
        spare = [look for name, look in self.teams.items() if name not in teams]
        spare = spare or list(self.teams.values())
        looks = {team: self.teams[team] for team in teams if team in self.teams}
        # Opponents read as red, whoever is listed first.
        if "enemy" in teams and "enemy" not in looks and self.teams["red"] in spare[:-1]:
            looks["enemy"] = spare.pop(spare.index(self.teams["red"]))
        for index, team in enumerate(team for team in teams if team not in looks):
            lap, look = index // len(spare), spare[index % len(spare)]
            looks[team] = replace(look, rim=RIMS[(RIMS.index(look.rim) + lap) % len(RIMS)])
        return looks


@cache
def built_in(name: str) -> Style:
    data = json.loads((STYLES_FOLDER / f"{name}.json").read_bytes())
    if "extends" in data:
        return built_in(data["extends"]).changed(data)
    sheets = sorted((STYLES_FOLDER / "roles").iterdir(), key=lambda sheet: sheet.name)
    roles = {
        name: keys for sheet in sheets for name, keys in json.loads(sheet.read_bytes()).items()
    }
    return Style().changed({**data, "roles": roles})
