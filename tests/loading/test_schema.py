"""The JSON Schema of a board."""

import json
from functools import cache
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from clixdraw.parsing.syntax import parse
from tests.publishing.boards import board
from tests.support import FIXTURES, run


@cache
def validator():
    return Draft202012Validator(json.loads(run("schema").stdout))


def commented(value):
    if isinstance(value, dict):
        return {"comment": "x", "$schema": "y", **{k: commented(v) for k, v in value.items()}}
    return list(map(commented, value)) if isinstance(value, list) else value


def test_the_schema_is_valid_and_describes_every_key_of_a_board():
    schema = validator().schema
    Draft202012Validator.check_schema(schema)
    figure = schema["$defs"]["heroclix-figure"]["properties"]
    assert all(key["description"] for key in (*schema["properties"].values(), *figure.values()))


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_every_example_passes_the_schema_with_comments_anywhere(path):
    validator().validate(commented(parse(Path(path).read_text("utf-8")).value))


@pytest.mark.parametrize(
    "changes",
    [
        {"titel": "x"},
        {"game": "chess"},
        {"map": {"wals": "A1|B1"}},
        {"map": {"tiles": {"Hall": "A1"}}},
        {"figures": [{"at": "A1"}]},
        {"figures": {"Car": {"speed": 100}}},
        {"figures": [{"name": "Car", "size": "gaint"}]},
        {"panels": [{"ask": "dance"}]},
        {"panels": [{"figure": "Car"}]},
        {"panels": [{"ask": "move", "to": "A1"}]},
        {"panels": [{"ask": "reach", "figure": "Car", "target": "A1"}]},
        {"panels": [{"ask": "move", "figure": "Car", "expect": "blocked"}]},
        {"marks": [{"rign": "A1"}]},
        {"style": "drak"},
        {"style": {"sizes": {"text": 500}}},
    ],
    ids=json.dumps,
)
def test_the_schema_catches_slips(changes):
    assert validator().is_valid(board())
    assert not validator().is_valid(board(**changes))


@pytest.mark.parametrize(
    "short",
    [
        {"figures": {"Hulk": "A2"}, "ask": "line", "figure": "Hulk", "target": "C3"},
        {"from": "hexes.clix.json", "figures": {"Drake": {"height": 5}}, "legend": False},
    ],
    ids=["a question at the top", "from another game's board"],
)
def test_the_schema_takes_the_short_forms(short):
    validator().validate(short)
