"""What a form needs to know of a key, and its type does not say: mostly how it bears on others.

The page's `Control`, in `page/types.js`, says what each entry means.
"""

from clixdraw.web.cards import MORE_ABILITIES
from clixdraw.web.written import Json

_USUAL = {"isUsual": True}
_FOLLOW_UP: Json = {
    "target": {"takes": ["place", "figures"]},
    "then": {
        **_USUAL,
        "unset": "A plain attack",
        "changes": {"destroy": {"target": {"takes": ["place", "edges"], "required": True}}},
    },
    "marker": {"needs": {"key": "then", "values": ["throw"]}},
}
_PLACE: Json = {"within": _USUAL, "of": _USUAL}

REFINEMENTS: dict[str, dict[str, Json]] = {
    "heroclix": {
        "figure": {
            "tokens": _USUAL,
            "abilities": {"groups": MORE_ABILITIES},
            "powers": {"label": "Own powers", "help": "", "first": {"name": "Power", "move": 2}},
        },
        "powers": {
            "move": {"ousts": "place", "unset": "None"},
            "place": {"ousts": "move"},
            "line": {"needs": {"key": "place"}},
            "attack": {"unset": "None"},
            "range": {"needs": {"key": "attack", "values": ["range", "any"]}},
            "move_after": {"needs": {"key": "attack"}, "unset": "None"},
        },
        "charge": _FOLLOW_UP,
        "running-shot": _FOLLOW_UP,
        "use": {"power": {"kind": "choice", "among": {"key": "figure", "list": "ownPowers"}}},
        "outwit": {
            "power": {
                **_USUAL,
                "among": {"key": "target", "list": "allPowers"},
                "needs": {"key": "target"},
                "unset": "Not given",
            }
        },
        "threat": {
            "help": {
                **_USUAL,
                "words": [[True, "Every friend"], [False, "No help"]],
            },
            "team": {"kind": "team", "ousts": "figure", "unset": "One figure"},
        },
        "place": _PLACE | {"piece": {"ousts": "figure"}},
        "within": {"squares": _USUAL},
    },
    "heroscape": {"place": _PLACE, "within": {"squares": _USUAL}},
}
"""By game, then by the question or the key whose form it is, and then by key."""


def refined(game: str, form: str, fields: list[Json]) -> list[Json]:
    own = REFINEMENTS.get(game, {}).get(form, {})
    fields = [field | own.get(field["key"], {}) for field in fields]
    for field in fields:
        if inner := field.get("item", {}).get("fields"):
            field["item"] = field["item"] | {"fields": refined(game, field["key"], inner)}
    return fields
