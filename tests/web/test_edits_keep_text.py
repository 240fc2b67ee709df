"""Every kind of edit, on files with comments everywhere: only the edited values change."""

import itertools
import json
import re
from typing import get_args

import pytest

from clixdraw.parsing import syntax
from clixdraw.web.edits import AnyEdit
from tests.web.editing import paint, reply_to

CHARGE = {"Ask": "Charge", "Figure": "hero", "To": "c3", "Target": "RIVAL"}
BOARD = {
    "Rules": 2023,
    "Map": {
        "Size": "8 x 8",
        "Hindering": ["a5", "b5 - c5", "h8"],
        "Wall": ["f1 | g1", "f2|g2"],
        "Markers": {"Smoke": ["a5", "a7"]},
    },
    "Title": "Hero",
    "Figures": [
        {"Name": "Hero", "At": "a1", "Speed": 8, "Abilities": ["Charge", "Leap/Climb"]},
        {"Name": "Rival", "Team": "Red", "At": "d4"},
        {"Name": "Pal", "At": "b1", "Speed": 4, "Abilities": "Flight; Stealth"},
    ],
    "Marks": [{"Ring": "e5"}, {"Arrow": ["pal", "e1"]}],
    "Panels": [
        {"Ask": "Turn", "Actions": [CHARGE, {"Ask": "Movement", "Figure": "pal", "To": "b2"}]},
        {
            "After": "Yes",
            "Ask": "LOF",
            "Figure": "hero",
            "Target": "h1",
            "Figures": {"rival": "e4"},
        },
    ],
}
ACTIONS = ("Panels", 0, "Actions")
TURN = {
    "ask": "turn",
    "actions": [
        {"ask": "charge", "figure": "hero", "to": "c3", "target": "RIVAL"},
        {"ask": "move", "figure": "pal", "to": "C2"},
    ],
}

# Each edit, and the entries that it may change, add or take out.
CASES = [
    ({"do": "set", "key": "title", "value": "New"}, [("Title",)]),
    ({"do": "set", "key": "title"}, [("Title",)]),
    ({"do": "set", "key": "caption", "value": "New"}, [("caption",)]),
    ({"do": "ask", "question": TURN}, [(*ACTIONS, 1, "To")]),
    ({"do": "ask", "question": TURN | {"actions": TURN["actions"][:1]}}, [(*ACTIONS, 1)]),
    (
        {"do": "ask", "panel": 1, "question": {"ask": "sight", "figure": "hero"}},
        [("Panels", 1, "Ask"), ("Panels", 1, "Target")],
    ),
    ({"do": "add-panel"}, [("Panels", 2)]),
    ({"do": "move-panel", "panel": 1, "to": 0}, [("Panels", 2)]),
    ({"do": "remove-panel"}, [("Panels", 0)]),
    ({"do": "add-mark", "mark": {"cross": "B2"}}, [("Marks", 2)]),
    ({"do": "remove-mark", "mark": {"Ring": "e5"}}, [("Marks", 0)]),
    ({"do": "figure", "name": "Pal", "keys": {"at": "C1"}}, [("Figures", 2, "At")]),
    ({"do": "figure", "name": "New", "keys": {"at": "H2"}}, [("Figures", 3)]),
    (
        {"do": "figure", "name": "Hero", "keys": {"abilities": ["charge", "flight"]}},
        [("Figures", 0, "Abilities", 1)],
    ),
    ({"do": "add-figures", "figures": [{"name": "Pal", "speed": 3}]}, [("Figures", 3)]),
    (
        {"do": "rename-figure", "name": "Pal", "to": "Bob"},
        [("Figures", 2, "Name"), ("Marks", 1, "Arrow", 0), (*ACTIONS, 1, "Figure")],
    ),
    ({"do": "remove-figure", "name": "Pal"}, [("Figures", 2), ("Marks", 1), (*ACTIONS, 1)]),
    (paint("hindering", "E7"), [("Map", "Hindering", 3)]),
    (paint("water", "B5"), [("Map", "Hindering", 1), ("Map", "water")]),
    (paint("walls", "F3|G3"), [("Map", "Wall", 2)]),
    ({"do": "erase", "places": "A5"}, [("Map", "Markers", "Smoke", 0)]),
    ({"do": "erase", "places": "A5 A6 A7"}, [("Map", "Markers")]),
    ({"do": "erase", "places": "F1", "edges": "F1|G1"}, [("Map", "Wall", 0)]),
    ({"do": "resize", "across": 8, "down": 7}, [("Map", "Size"), ("Map", "Hindering", 2)]),
    ({"do": "set-map", "key": "indoor", "value": True}, [("Map", "indoor")]),
]


def tall(value, note, indent=""):
    """With a comment above each entry, beside it, and at both ends of every list and object."""
    if not isinstance(value, dict | list):
        return json.dumps(value)
    inner = indent + "\t"
    lines = [
        f"{inner}# {note()}\n{inner}{key}{tall(item, note, inner)}, // {note()}\n"
        for key, item in entries(value, lambda key: f"{key} : ")
    ]
    return bracketed(value, f" // {note()}\n{''.join(lines)}{inner}/* {note()} */\n{indent}")


def wide(value, note):
    """On one line, with a comment on both sides of every key and value."""
    if not isinstance(value, dict | list):
        return repr(value)
    parts = (
        f"/*{note()}*/{key}{wide(item, note)} /*{note()}*/"
        for key, item in entries(value, lambda key: f"'{key}'/*{note()}*/:/*{note()}*/")
    )
    return bracketed(value, ",".join(parts))


def entries(value, key_text):
    if isinstance(value, list):
        return [("", item) for item in value]
    return [(key_text(key), item) for key, item in value.items()]


def bracketed(value, text):
    return f"{{{text}}}" if isinstance(value, dict) else f"[{text}]"


def commented(layout):
    numbers = itertools.count()
    return f"// note-top\n{layout(BOARD, lambda: f'note-{next(numbers)}')}\n// note-end\n"


def is_within(path, other):
    return path[: len(other)] == other


def test_every_kind_of_edit_has_a_case():
    kinds = get_args(get_args(AnyEdit)[0])
    names = {get_args(kind.model_fields["do"].annotation)[0] for kind in kinds}
    assert {edit["do"] for edit, _ in CASES} == names


@pytest.mark.parametrize("layout", [tall, wide])
@pytest.mark.parametrize(("edit", "edited"), CASES, ids=[edit["do"] for edit, _ in CASES])
def test_nothing_else_changes_and_no_comment_is_lost(layout, edit, edited):
    text = commented(layout)
    reply = reply_to(text, edit)
    old, new = syntax.parse(text), reply["text"]
    assert (reply["refusals"], reply["faults"]) == ([], [])
    assert syntax.parse(new).value != BOARD
    assert sorted(syntax.parse(new).comments.values()) == sorted(old.comments.values())
    for path, start in old.values.items():
        if not any(is_within(path, it) or is_within(it, path) for it in edited):
            assert text[old.keys.get(path, start) : old.ends[path]] in new, path
    holders = sorted({(old.values[path[:-1]], old.ends[path[:-1]]) for path in edited})
    outermost = [(a, b) for a, b in holders if not any(c < a and b < d for c, d in holders)]
    cuts = [0, *itertools.chain(*outermost), len(text)]
    outside = (re.escape(text[a:b]) for a, b in zip(cuts[::2], cuts[1::2], strict=True))
    assert re.fullmatch(".*".join(outside), new, re.DOTALL)


@pytest.mark.parametrize("layout", [tall, wide])
@pytest.mark.parametrize(
    "edits",
    [
        [{"do": "move-panel", "panel": 1, "to": 0}, {"do": "move-panel", "panel": 0, "to": 1}],
        [paint("hindering", "E7")] * 2,
        [paint("water", "E7")] * 2,
        [{"do": "add-panel"}, {"do": "remove-panel", "panel": 1}],
        [{"do": "set", "key": "caption", "value": "New"}, {"do": "set", "key": "caption"}],
        [{"do": "figure", "name": "A", "keys": {"at": "H2"}}, {"do": "remove-figure", "name": "A"}],
        [{"do": "erase", "places": "E7", "edges": "E7|F7"}],
    ],
)
def test_a_second_thought_gives_back_the_very_same_text(layout, edits):
    assert reply_to(commented(layout), *edits)["text"] == commented(layout)


def test_abilities_in_one_text_stay_in_one_and_keep_their_spelling():
    edit = {"do": "figure", "name": "Pal", "keys": {"abilities": ["flight", "stealth", "charge"]}}
    text = commented(wide)
    assert reply_to(text, edit)["text"] == text.replace("; Stealth", "; Stealth; charge")


def test_a_question_at_the_top_takes_its_comments_into_a_panel():
    text = tall({"figures": {"A": "A1"}, "ask": "sight", "figure": "A"}, itertools.count().__next__)
    new = syntax.parse(reply_to(text, {"do": "add-panel"})["text"])
    assert new.value == {"figures": {"A": "A1"}, "panels": [{"ask": "sight", "figure": "A"}, {}]}
    assert sorted(new.comments.values()) == sorted(syntax.parse(text).comments.values())
