"""What a form needs to know of a key, and its type does not say: mostly how it bears on others.

The page's `Control`, in `page/types.js`, says what each entry means.
"""

from clixdraw import limits
from clixdraw.games.mageknight.figures import FACTIONS
from clixdraw.games.mageknight.notation import COMPASS
from clixdraw.geometry.cells import column_name
from clixdraw.web.cards import MORE_ABILITIES
from clixdraw.web.written import Json

MARK_COLORS = ("red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "black")

_USUAL = {"isUsual": True}
_MARKS = {"color": {"kind": "choice", "choices": list(MARK_COLORS), "help": ""}}
_PLACE: Json = {"within": _USUAL, "of": _USUAL}

# What a tap may give as the target.
_AN_OPPONENT: Json = {"target": {"takes": ["figure"], "whom": "opponent"}}
_OPPONENTS: Json = {"target": {"takes": ["figures"], "whom": "opponent"}}
_ANY_FIGURE: Json = {"target": {"takes": ["figure"], "whom": "anyone"}}
_ON_OPEN_GROUND: Json = {"target": {"on": "open"}}

_AN_OBJECT = {"takes": ["place"], "on": "object"}
_FOLLOW_UP: Json = _OPPONENTS | {
    "then": {
        **_USUAL,
        "unset": "A plain attack",
        "changes": {"destroy": {"target": {"takes": ["place", "edges"], "required": True}}},
    },
    "marker": {**_AN_OBJECT, "needs": {"key": "then", "values": ["throw"]}},
}
_SUPPORTS = (
    *("defend", "empower", "enhancement", "leadership", "mastermind"),
    *("perplex", "probability-control", "support"),
)
_FACING = {
    "kind": "choice",
    "choices": list(COMPASS),
    "orFigure": True,
    "orNumber": {"kind": "number", "least": 0, "most": 360, "unit": "degrees"},
}


def _by(*causes: str) -> Json:
    """For a key that only some ways of freeing a hostage take."""
    return {**_USUAL, "needs": {"key": "by", "values": list(causes)}}


REFINEMENTS: dict[str, dict[str, Json]] = {
    "heroclix": {
        "figure": {
            "base": {"kind": "sides", "most": limits.BASE_SIDE, "help": "Until it is placed."},
            "tokens": _USUAL,
            "abilities": {"groups": MORE_ABILITIES},
            "powers": {"label": "Own powers", "help": "", "first": {"name": "Power", "move": 2}},
        },
        "marks": _MARKS,
        "powers": {
            "move": {"ousts": "place", "unset": "None"},
            "place": {"ousts": "move"},
            "line": {"needs": {"key": "place"}},
            "attack": {"unset": "None"},
            "range": {"needs": {"key": "attack", "values": ["range", "any"]}},
            "move_after": {"needs": {"key": "attack"}, "unset": "None"},
        },
        **dict.fromkeys(("attack", "energy-explosion", "mind-control"), _OPPONENTS),
        "hypersonic": _OPPONENTS | {"away": _USUAL},
        **dict.fromkeys(("charge", "running-shot"), _FOLLOW_UP),
        **dict.fromkeys(("force-blast", "knockback"), _AN_OPPONENT),
        **dict.fromkeys(_SUPPORTS, _ANY_FIGURE),
        "use": _OPPONENTS
        | {"power": {"kind": "choice", "among": {"key": "figure", "list": "ownPowers"}}},
        "outwit": _AN_OPPONENT
        | {
            "power": {
                **_USUAL,
                "among": {"key": "target", "list": "allPowers"},
                "needs": {"key": "target"},
                "unset": "Not given",
            }
        },
        "throw": _AN_OPPONENT | {"marker": _AN_OBJECT},
        "telekinesis": {"target": {"on": "object", "whom": "anyone"}, "to": {"mover": "target"}},
        "threat": {
            "target": {"on": "open", "whom": "opponent"},
            "help": {**_USUAL, "words": [[True, "Every friend"], [False, "No help"]]},
            "team": {"kind": "team", "ousts": "figure", "unset": "One figure"},
        },
        "place": _PLACE
        | {
            "piece": {"kind": "piece", "ousts": "figure", "unset": "None"},
            "to": {"mover": "piece"},
        },
        "within": {"squares": _USUAL, "target": {"whom": "anyone"}},
        "setup": {"first": {"kind": "team", "help": "The first player."}},
        "crowd": {
            "dice": {**_USUAL, "kind": "dice", "ousts": "seed"},
            "seed": {**_USUAL, "ousts": "dice", "start": 1},
            "sparse": {"needs": {"key": "seed"}},
            "spine": {"kind": "choice", "choices": [column_name(it) for it in range(26)]},
        },
        "release": {
            "by": {"help": "What may free the hostage."},
            "roll": _by("roll", "critical-miss", "rescue"),
            "damage": _by("damage"),
            "rescuer": _by("damage", "rescue") | {"isTapped": True, "whom": "anyone"},
            "to": _by("rescue") | {"mover": "rescuer"},
            "path": _by("rescue") | {"mover": "rescuer"},
        },
    },
    "heroscape": {
        "figure": {
            "at": {"help": "One hex, or two neighbours."},
            "height": {"required": True},
            "hit_zone": {"kind": "span", "least": 0, "most": limits.NUMBER},
        },
        "marks": _MARKS,
        "move": {"path": {"isTrailed": True}},
        "attack": _AN_OPPONENT,
        **dict.fromkeys(("line", "adjacent"), _ON_OPEN_GROUND),
        "place": _PLACE,
        "within": {"squares": _USUAL, "target": {"on": "open", "whom": "anyone"}},
    },
    "warcrow": {
        "marks": _MARKS,
        "line": {"sight": {"help": "Your own finding, if you checked on the table."}},
        "steps": {"sight": {"help": "For an attack: your own finding, if you checked."}},
    },
    "mageknight": {
        "figure": {"facing": _FACING, "factions": {"choices": list(FACTIONS)}},
        "marks": _MARKS,
        "move": {"facing": _FACING | {"unset": "Not given"}},
        "attack": _AN_OPPONENT,
        "adjacent": {"target": {"takes": ["figure"]}},
        "formation": {
            "members": {"whom": "friend"},
            "target": _AN_OPPONENT["target"]
            | {"needs": {"key": "kind", "values": ["ranged", "close"]}},
            "to": {"needs": {"key": "kind", "values": ["movement"]}, "isPerMember": True},
            "limits": {"help": "Without them, a formation may be of any size."},
        },
    },
}
"""By game, then by the question or the key whose form it is, and then by key."""


def refined(game: str, form: str, fields: list[Json]) -> list[Json]:
    own = REFINEMENTS.get(game, {}).get(form, {})
    fields = [field | own.get(field["key"], {}) for field in fields]
    for field in fields:
        if inner := field.get("item", {}).get("fields"):
            field["item"] = field["item"] | {"fields": refined(game, field["key"], inner)}
    return fields
