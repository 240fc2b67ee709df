"""Random turns, held against a plain count of their costed actions (HK-ACT-1 to HK-ACT-4)."""

from collections import Counter

import clixdraw
from tests.random_boards import random_board

BOARDS = [random_board("heroclix", "turn", seed, figures=4) for seed in range(80)]


def is_costed(board, action):
    user = next(it for it in board["figures"] if it["name"] == action["figure"])
    power = user["powers"][0] if action["ask"] == "use" else {}
    return not (action.get("free") or power.get("free"))


def test_random_turns_have_every_key_of_a_turn():
    panels = [board["panels"][0] for board in BOARDS]
    actions = [action for panel in panels for action in panel["actions"]]
    assert {"action_total", "first_turn"} <= {key for panel in panels for key in panel}
    assert {"free", "as_if_at", "power"} <= {key for action in actions for key in action}


def test_a_legal_turn_keeps_to_its_total_and_leaves_the_tokens_that_it_should():
    legal = [(it, ruling) for it in BOARDS if (ruling := clixdraw.rule(it)[0]).verdict == "legal"]
    assert len(legal) >= 5
    for board, ruling in legal:
        (panel,) = board["panels"]
        costed = Counter(it["figure"] for it in panel["actions"] if is_costed(board, it))
        assert sum(costed.values()) <= panel.get("action_total", 3)
        assert set(costed.values()) <= {1}
        for figure in board["figures"]:
            had = figure.get("tokens", 0)
            rested = 0 if figure["team"] == "blue" else had
            expected = min(had + 1, 2) if figure["name"] in costed else rested
            assert ruling.facts["tokens"][figure["name"]] == expected, board
