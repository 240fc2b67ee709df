"""Every question of every game reaches its verdicts by touch alone, on a phone."""

import pytest

from clixdraw import games
from clixdraw.web.catalogue import catalogue
from tests.web.browsing import PHONE
from tests.web.questions_by_touch import GAMES
from tests.web.thumb import Thumb

FOR, AGAINST = {"legal", "yes", "clear", "fits"}, {"illegal", "no", "blocked"}

_ON_SHOW = """async () => {
    const { ruling } = (await import("./page/state.js")).state.view;
    const answers = document.querySelector("#answers");
    if (!answers.querySelector(".verdict")) return [null, null, answers.innerText.slice(0, 200)];
    return [ruling.ask, ruling.verdict, ruling.text];
}"""


def is_verdict(step):
    return not callable(step)


@pytest.mark.parametrize("game", games.GAMES)
def test_the_table_has_every_question_and_both_its_verdicts(game):
    rows = {name: row for _, rows in GAMES[game] for name, row in rows.items()}
    assert set(rows) == set(games.game(game).asks)
    for name, (_, *steps) in rows.items():
        reached = set(filter(is_verdict, steps))
        if games.game(game).asks[name].verdicts:
            assert reached & FOR, name
            assert reached & AGAINST, name
        else:
            assert reached == {None}, name


def put_question(phone, label, asker):
    if asker:
        phone.tap(asker)
    else:
        phone.unfold("Ask about the whole board")
    if not phone.page.locator(f".question b:text-is('{label}')").count():
        phone.ask("More…")
    phone.ask(label)


@pytest.mark.parametrize("game", games.GAMES)
def test_every_question_reaches_its_verdicts(new_editor, server, game):
    labels = {kind["name"]: kind["label"] for kind in catalogue(game)["questions"]}
    labels["use"] = "Dash"
    wrong = []
    for board, rows in GAMES[game]:
        phone = Thumb(new_editor(PHONE)).open(server.address, board)
        for name, (asker, *steps) in rows.items():
            put_question(phone, labels[name], asker)
            for step in steps:
                if not is_verdict(step):
                    step(phone)
                elif (shown := phone.settle().page.evaluate(_ON_SHOW))[:2] != [name, step]:
                    wrong.append(f"{name} should be {step}, and is {shown}")
            phone.press("Clear the question").settle()
    assert not wrong, "\n".join(wrong)
