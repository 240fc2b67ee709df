"""Whatever is done to a good board, the result is a picture or a clean error."""

import contextlib
import json
import random

import pytest

import clixdraw
from tests.support import FIXTURES

ODD = [
    None,
    True,
    0,
    -1,
    99,
    1.5,
    1e300,
    "",
    " ",
    "A1",
    "A1:B2",
    "ZZ99",
    "A1|B1",
    "B2 A1",
    "1x1",
    "Me",
]
ODD += [
    [],
    {},
    [[]],
    [None],
    [1, 2],
    {"a": {}},
    {"name": 1},
    "\u202e",
    "é\t",
    "red",
    "move",
    "2023",
]


def slots(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


def mutated(board, rng):
    board["panels"] = board.get("panels", [{}])[: rng.randint(1, 2)]
    for panel in board["panels"]:
        if rng.random() < 0.7:
            panel.pop("expect", None)
    for _ in range(rng.randint(1, 3)):
        every = list(slots(board))
        if not every:
            break
        (holder, key), (other, other_key) = rng.choice(every), rng.choice(every)
        borrowed = json.loads(json.dumps(rng.choice([other[other_key], rng.choice(ODD)])))
        match rng.randrange(4):
            case 0:
                del holder[key]
            case 1 if isinstance(holder, dict):
                holder[str(other_key)] = borrowed
            case _:
                holder[key] = borrowed
    return board


def outcome(source):
    try:
        return clixdraw.render(source).alt
    except clixdraw.ClixdrawError as error:
        return error.faults[0].message


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_any_change_of_values(path):
    rng = random.Random(path.name)
    with contextlib.chdir(path.parent):
        for _ in range(8):
            assert outcome(mutated(json.loads(path.read_text("utf-8")), rng))


@pytest.mark.parametrize("seed", range(100))
def test_any_change_of_bytes(seed, tmp_path):
    rng = random.Random(seed)
    data = bytearray(rng.choice(FIXTURES).read_bytes())
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(data))
        data[at : at + rng.randint(0, 6)] = rng.choice(
            [b"", b'"', b"\\", b"/*", b"[", b"}", rng.randbytes(2)]
        )
    (tmp_path / "b").write_bytes(data)
    assert outcome(tmp_path / "b")
