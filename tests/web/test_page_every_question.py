"""Every question of every game reaches its verdicts by touch alone, on a phone."""

import pytest

from clixdraw import games
from clixdraw.web.catalogue import catalogue
from tests.web.browsing import PHONE
from tests.web.questions_by_touch import GAMES

_ON_SHOW = """async () => {
    const { view } = (await import("./page/state.js")).state;
    const card = document.querySelector("#answers .verdict");
    return card ? [view.ruling.ask, view.ruling.verdict] : document.querySelector("#side").innerText;
}"""


def is_verdict(step):
    return not callable(step)


@pytest.mark.parametrize("game", games.GAMES)
def test_the_table_has_every_question_and_both_its_verdicts(game):
    _, rows = GAMES[game]
    assert set(rows) == {kind["name"] for kind in catalogue(game)["questions"]}
    for name, (_, *steps) in rows.items():
        possible, reached = games.game(game).asks[name].verdicts, set(filter(is_verdict, steps))
        assert len(reached & set(possible)) >= 2 if possible else reached == {None}, name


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
    board, rows = GAMES[game]
    labels = {kind["name"]: kind["label"] for kind in catalogue(game)["questions"]}
    labels["use"] = "Dash"
    phone = new_editor(PHONE).open(server.address, board)
    wrong = []
    for name, (asker, *steps) in rows.items():
        put_question(phone, labels[name], asker)
        for step in steps:
            if not is_verdict(step):
                step(phone)
            elif (shown := phone.settle().page.evaluate(_ON_SHOW)) != [name, step]:
                wrong.append((name, step, shown))
        phone.press("Clear the question").settle()
    assert wrong == []
