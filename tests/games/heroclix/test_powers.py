"""A new row in the table of powers needs no other change."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from tests.games.heroclix.boards import board, figure
from tests.support import ROOT

MANUAL = (ROOT / "docs/architecture.md").read_text("utf-8")
POUNCE = re.search(r'```python\n(Power\("pounce".*?)```', MANUAL, re.DOTALL)[1]
OTHER_ROWS = """
Power("scuttle", "HP-SPD-6", Cost.FREE, move=3),
Power("hit-and-run", "HP-SPD-1", move=Share.HALF, attacks=(_CLOSE, _RANGE), move_after=2),
Power("snipe", "HP-SPD-3", move=1, attacks=(_RANGE,), range=5, grants=(Ability.TARGET_BLOCKING,)),
"""
ASK = """
import json, sys, clixdraw
for line in sys.stdin:
    board = clixdraw.load(json.loads(line))
    ruling = {**clixdraw.rule(board)[0].to_json(), "alt": clixdraw.render(board).alt}
    print(json.dumps(ruling), flush=True)
"""


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    """Asks a copy of clixdraw that has the new rows. "Me" is on A1, in a corridor."""
    copy = tmp_path_factory.mktemp("copy")
    for folder in ("clixdraw", "styles"):
        shutil.copytree(ROOT / folder, copy / folder)
    table = copy / "clixdraw/games/heroclix/powers.py"
    rows = f"_ROWS = (\n{POUNCE},{OTHER_ROWS}"
    table.write_text(table.read_text("utf-8").replace("_ROWS = (\n", rows), "utf-8")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", ASK], cwd=copy, **pipes) as process:

        def ask(powers, foe, terrain=None, **question):
            figures = {"Me": figure("A1", *powers, speed=8, range=0), "Foe": foe}
            asked = {**board(figures, size="12x1", **(terrain or {})), "panels": [question]}
            print(json.dumps(asked), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield ask


def reasons(ruling):
    return [reason["code"] for reason in ruling["reasons"]]


def test_the_manuals_row_is_a_question(ask):
    near, far = (ask([], at, ask="pounce", figure="Me", target="Foe") for at in ("E1", "F1"))
    assert (near["verdict"], near["facts"]["to"], reasons(far)) == ("legal", ["D1"], ["too-far"])
    assert "With Pounce, Me moves 3 squares" in near["alt"]
    assert "Pounce moves Me up to 3 squares" in far["text"]


def test_what_a_row_grants_lasts_for_its_move(ask):
    """Pounce has Improved Movement: Elevated. Without it, the climb onto B1 would end the move."""
    hill = {"levels": {"2": "B1"}}
    ruling = ask([], "E1", hill, ask="pounce", figure="Me", target="Foe")
    assert "Pounce lets it change level" in ruling["text"]


def test_a_turn_knows_what_a_row_costs(ask):
    scuttle = {"ask": "scuttle", "figure": "Me", "to": "D1"}
    pounce = {"ask": "pounce", "figure": "Me", "target": "Foe"}
    attack = {"ask": "attack", "figure": "Me", "target": "Foe", "kind": "close"}
    ruling = ask([], "H1", ask="turn", actions=[scuttle, pounce, attack])
    assert (ruling["facts"]["failed"], reasons(ruling)) == (3, ["acted"])


@pytest.mark.parametrize(
    ("powers", "farthest"),
    [(["pounce"], "E1"), (["scuttle", "pounce"], "H1"), (["scuttle", "sidestep"], "G1")],
)
def test_a_threat_counts_the_rows_that_a_figure_lists(ask, powers, farthest):
    assert ask(powers, "L1", ask="threat", figure="Me")["facts"]["squares"][-1] == farthest
    ruling = ask(powers, farthest, ask="threat", figure="Me", target="Foe")
    assert ruling["verdict"] == "yes" and powers[0].title() in ruling["alt"]


@pytest.mark.parametrize(("away", "codes"), [("C1", []), ("B1", ["too-far"])])
def test_a_second_move_may_have_a_length_of_its_own(ask, away, codes):
    ruling = ask([], "F1", ask="hit-and-run", figure="Me", target="Foe", to="E1", away=away)
    assert (reasons(ruling), ruling["facts"]["left"]) == (codes, 2)


@pytest.mark.parametrize(("foe", "verdicts"), [("G1", ("legal", "yes")), ("H1", ("illegal", "no"))])
def test_a_row_may_give_its_attack_a_range_and_abilities(ask, foe, verdicts):
    keys = {"terrain": {"blocking": "D1"}, "figure": "Me", "target": "Foe"}
    rulings = (ask(["snipe"], foe, ask=question, **keys) for question in ("snipe", "threat"))
    assert tuple(ruling["verdict"] for ruling in rulings) == verdicts
