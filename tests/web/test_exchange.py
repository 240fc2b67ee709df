"""The editor's one function, without a server or a browser."""

import base64
import html
import json
import re
import subprocess
import sys

import pytest

import clixdraw
from clixdraw import games
from clixdraw.parsing import links
from clixdraw.publishing.markups import FORUMS
from clixdraw.web.exchange import exchange
from clixdraw.web.forms import without_json
from tests.publishing.boards import stored
from tests.support import FIXTURES, ROOT, run, save

FIGURES = [{"name": "Hero", "at": "A1", "speed": 4}, {"name": "Rival", "team": "red", "at": "D1"}]
LINE = {"ask": "line", "figure": "Hero", "target": "Rival"}
MOVE = {"ask": "move", "figure": "Hero", "path": "A1 A4"}
BOARD = {"map": {"size": "5x4", "blocking": "B1"}, "figures": FIGURES, "panels": [LINE]}


def show(board, folder=None, **request):
    text = board if isinstance(board, str) else json.dumps(board, indent=1)
    reply = exchange({"job": "show", "text": text, **request}, folder)
    return json.loads(json.dumps(reply))


def opened(data):
    data = data.encode() if isinstance(data, str) else data
    return exchange({"job": "open", "data": base64.b64encode(data).decode()})


def export(board, what, **request):
    return exchange({"job": "export", "text": json.dumps(board), "what": what, **request})


def test_a_panel_comes_with_its_ruling_and_where_things_lie():
    view = show(BOARD)["view"]
    assert (view["ruling"]["verdict"], view["ruling"]["badge"]["tone"]) == ("blocked", "bad")
    assert view["question"] == LINE
    assert ["D1", 3.5, 0.5] in view["surface"]["cells"]
    assert view["figures"][1]["centre"] == pytest.approx([3.5, 0.5])
    assert view["stage"]["map"] == [0, 0, 5, 4]
    assert view["stage"]["svg"].startswith("<svg")


def test_the_stage_shows_the_whole_map_whatever_the_view():
    assert show({**BOARD, "view": "A1:B2"})["view"]["stage"]["map"] == [0, 0, 5, 4]


def test_the_stage_is_seen_from_above_whatever_the_camera():
    above = {"game": "heroscape", "map": {"size": "3x3", "levels": {"4": "B2"}}}
    assert show({**above, "camera": "south"})["view"]["stage"] == show(above)["view"]["stage"]


def test_only_the_usual_style_follows_a_dark_page():
    assert show(BOARD, dark=True)["view"]["stage"]["paper"] == "#14171f"
    assert show({**BOARD, "style": "print"}, dark=True)["view"]["stage"]["paper"] == "#ffffff"


@pytest.mark.parametrize("fixture", FIXTURES[::6], ids=lambda path: path.name)
def test_an_example_is_ruled_as_the_commands_rule_it(fixture):
    rulings = clixdraw.rule(fixture)
    reply = show(fixture.read_text("utf-8"), fixture.parent, panel=len(rulings) - 1)
    assert [fault for fault in reply["faults"] if fault["kind"] != "warning"] == []
    assert (reply["view"]["ruling"] or {"text": ""})["text"] == rulings[-1].text


def test_a_turns_handles_are_where_the_earlier_actions_left_the_figures():
    board = {**BOARD, "panels": [{"ask": "turn", "actions": [MOVE]}]}
    assert [show(board, action=n)["view"]["figures"][0]["at"] for n in (0, 1)] == [["A1"], ["A4"]]


class TestFaults:
    def test_one_points_at_its_line_and_its_square(self):
        reply = show({**BOARD, "figures": [FIGURES[0], {**FIGURES[1], "at": "B1"}]})
        [fault] = reply["faults"]
        assert '"at": "B1"' in reply["text"].splitlines()[fault["line"] - 1]
        assert {tuple(corner) for corner in fault["outlines"][0]} == {
            (1, 0),
            (2, 0),
            (2, 1),
            (1, 1),
        }
        assert reply["view"]["figures"][1]["at"] == ["B1"], "so that it can be dragged off"

    @pytest.mark.parametrize(
        "change",
        [
            {"map": {"size": "5x4", "blocking": "B1 Z9"}},
            {"map": {"size": "5x4", "blokcing": "B1"}},
            {"map": "missing.json"},
            {"rules": "1066"},
            {"figures": [*FIGURES, 7]},
            {"panels": [{**LINE, "target": "Nobody"}]},
            {"panels": [{**LINE, "ask": "lyne"}]},
            {"panels": 3},
            {"panels": [{**LINE, "map": {"blocking": "A1"}}]},
        ],
    )
    def test_the_rest_is_drawn_but_never_ruled_on_without_what_is_at_fault(self, change):
        reply = show({**BOARD, **change})
        assert reply["faults"]
        assert reply["view"]["ruling"] is None
        assert [figure["at"] for figure in reply["view"]["figures"]] == [["A1"], ["D1"]]

    @pytest.mark.parametrize(
        "change",
        [{"marks": [{"ring": "Z9"}]}, {"style": "neon"}, {"panels": [LINE, {"ask": "move"}]}],
    )
    def test_one_that_cannot_bear_on_the_ruling_leaves_it(self, change):
        reply = show({**BOARD, **change})
        assert reply["faults"]
        assert reply["view"]["ruling"]["verdict"] == "blocked"

    def test_a_panel_that_follows_a_faulty_one_is_not_ruled_on(self):
        panels = [{**MOVE, "path": "A1 Z9"}, {**LINE, "after": True}]
        assert show({**BOARD, "panels": panels}, panel=1)["view"]["ruling"] is None

    def test_a_failed_expect_is_shown_beside_the_ruling(self):
        reply = show({**BOARD, "panels": [{**LINE, "expect": "clear"}]})
        assert [fault["kind"] for fault in reply["faults"]] == ["unmet"]
        assert reply["view"]["ruling"]["verdict"] == "blocked"

    @pytest.mark.parametrize("panels", [{"panels": [{"ask": "line"}]}, {"ask": "line"}])
    def test_an_unfinished_question_is_told_apart(self, panels):
        reply = show({"figures": FIGURES, **panels})
        assert {fault["asked"] for fault in reply["faults"]} == {True}
        assert reply["view"]["question"] == {"ask": "line"}

    def test_broken_json_has_a_place_and_no_view(self):
        reply = show('{\n"map": {"size" "8x4"}}')
        assert (reply["view"], reply["faults"][0]["line"]) == (None, 2)

    def test_without_a_folder_no_file_is_read(self, tmp_path):
        path = save(tmp_path / "map.json", {"size": "3x3"})
        reply = show({"map": str(path)})
        assert "came without its files" in reply["faults"][0]["message"]
        assert show({"map": "map.json"}, tmp_path)["view"]["surface"]["size"] == [3, 3]

    @pytest.mark.parametrize(
        ("board", "error"),
        [
            ('{"map": "map.json"}', "came without its files"),
            ('{"figures": [{"card": "map.json"}]}', "came without its files"),
            ('{"game": "chess", "map": "map.json"}', "chess"),
        ],
    )
    def test_a_link_or_a_picture_cannot_reach_the_users_files(self, tmp_path, board, error):
        save(tmp_path / "map.json", {"size": "3x3"})
        code = links.encode(board)
        post = base64.b64encode(f"See https://example.org/#{code}".encode()).decode()
        svg = f'<svg data-clixdraw-digest="0" data-clixdraw-board="{html.escape(board)}"/>'
        picture = base64.b64encode(svg.encode()).decode()
        for given in ({"code": code}, {"data": post}, {"data": picture}):
            assert error in exchange({"job": "open", **given}, tmp_path)["error"]
            assert "map.json" in exchange({"job": "open", **given})["text"]

    def test_a_sound_link_opens_beside_a_board(self, tmp_path):
        reply = exchange({"job": "open", "code": links.encode(json.dumps(BOARD))}, tmp_path)
        assert json.loads(reply["text"])["figures"] == FIGURES

    @pytest.mark.parametrize(
        "request_", [None, [], {"job": "dance"}, {"job": "show"}, {"job": "start", "game": "../x"}]
    )
    def test_a_strange_request_gets_words(self, request_):
        assert "not a request" in exchange(request_)["error"]


def test_the_editions_that_disagree_are_listed():
    board = {**BOARD, "map": {"size": "5x4", "hindering": "A2"}, "panels": [LINE, MOVE]}
    asked = {"text": json.dumps(board), "panel": 1}
    editions = exchange({"job": "review", **asked})["editions"]
    answers = {rules: exchange({"job": "compare", **asked, "rules": rules}) for rules in editions}
    verdicts = {rules: answer["verdict"] for rules, answer in answers.items()}
    assert verdicts == {"2017": "illegal", "2019": "illegal", "2021": "legal", "2023": "legal"}
    assert answers["2017"]["gist"] == answers["2019"]["gist"] != answers["2021"]["gist"]


class TestExports:
    def test_pictures_are_what_render_draws(self):
        picture = clixdraw.render(BOARD)
        assert export(BOARD, "svg")["text"] == picture.svg
        assert base64.b64decode(export(BOARD, "png")["data"]) == picture.png

    def test_a_link_holds_the_map_and_no_comment(self, tmp_path):
        save(tmp_path / "map.json", {"size": "3x3"})
        text = '{"map": "map.json", "comment": "private"} // private'
        code = exchange({"job": "export", "text": text, "what": "link"}, tmp_path)["text"]
        assert json.loads(links.decode(code)) == {
            "format": 2,
            "rules": "2023",
            "map": {"size": "3x3"},
        }

    @pytest.mark.parametrize("forum", FORUMS)
    def test_a_post_is_what_the_command_prints(self, forum, tmp_path):
        server, path = "https://club.example/", save(tmp_path / "x.clix.json", BOARD)
        printed = run("post", path, "--for", forum, "--server", server).stdout
        assert export(BOARD, forum, server=server)["text"] == printed.removesuffix("\n")

    def test_a_failed_expect_gives_no_picture(self):
        assert "Clear" in export({**BOARD, "panels": [{**LINE, "expect": "clear"}]}, "png")["error"]


class TestOpening:
    def test_a_board_is_kept_as_it_is_written_even_with_a_slip(self):
        for text in ('// mine\n{"map": {}}', '{"map": {"size" "8x4"}}'):
            assert opened(text)["text"] == text

    @pytest.mark.parametrize("format", ["png", "svg"])
    def test_a_picture_gives_its_board(self, format):
        picture = getattr(clixdraw.render(BOARD), format)
        assert json.loads(opened(picture)["text"]) == stored(BOARD)

    def test_a_pasted_link_gives_its_board(self):
        link = links.picture_link("https://club.example", links.encode(json.dumps(BOARD)))
        assert json.loads(opened(link)["text"]) == stored(BOARD, "2019")

    def test_a_typed_grid_becomes_a_board(self):
        view = show(opened("A . .\n. # .\n. . B\n")["text"])["view"]
        assert [figure["at"] for figure in view["figures"]] == [["A1"], ["C3"]]

    def test_a_bare_map_gets_the_game_that_it_suits(self):
        board = json.loads(opened('{"size": "4x4", "swamp": "A1"}')["text"])
        assert board == {
            "game": "heroscape",
            "rules": "2024",
            "map": {"size": "4x4", "swamp": "A1"},
        }

    @pytest.mark.parametrize("data", [b"%PDF-1.7\0\xff\xfe", b"\xff\xd8\xffJFIF", b"", b"Hello!"])
    def test_anything_else_gets_words(self, data):
        assert list(opened(data)) == ["error"]

    def test_a_cut_link_gets_words(self):
        code = links.encode(json.dumps(BOARD))[:-9]
        assert "cut short" in exchange({"job": "open", "code": code})["error"]

    def test_every_bundled_map_and_example_is_offered(self):
        gallery = exchange({"job": "gallery"})
        assert len(gallery["maps"]) + len(gallery["examples"]) == len(FIXTURES)
        text = exchange({"job": "start", "example": "heroclix/swing"})["text"]
        assert text == (ROOT / "fixtures/heroclix/swing.clix.json").read_text("utf-8")
        assert "no such example" in exchange({"job": "start", "example": "../pyproject"})["error"]

    @pytest.mark.parametrize("empty", [False, True])
    @pytest.mark.parametrize(
        ("game", "edition"),
        [("heroclix", "2023"), ("heroscape", "2024"), ("mageknight", "unlimited")],
    )
    def test_a_new_board_is_sound_and_names_the_newest_edition(self, game, edition, empty):
        reply = show(exchange({"job": "start", "game": game, "empty": empty})["text"])
        assert (reply["faults"], reply["view"]["board"]["rules"]) == ([], edition)


class TestForms:
    @pytest.mark.parametrize("game", games.GAMES)
    def test_every_question_and_key_is_offered(self, game):
        offered = exchange({"job": "catalogue", "game": game})["questions"]
        keys = {kind["name"]: [field["key"] for field in kind["fields"]] for kind in offered}
        asks = games.game(game).asks
        assert keys == {
            name: [key for key in asks[name].keys.key_names() if key != "actions"] for name in asks
        }
        assert [kind["name"] for kind in offered if not kind["question"].endswith("?")] == []

    @pytest.mark.parametrize("game", games.GAMES)
    def test_no_question_needs_a_key_that_can_only_be_typed(self, game):
        offered = exchange({"job": "catalogue", "game": game})["questions"]
        needed = [(q["name"], f) for q in offered for f in q["fields"] if f["required"]]
        assert [(name, f["key"]) for name, f in needed if f["kind"] in ("text", "value")] == []

    @pytest.mark.parametrize(
        ("game", "ask", "key", "takes"),
        [
            ("heroclix", "move", "figure", ["figure"]),
            ("heroclix", "move", "to", ["base"]),
            ("heroclix", "move", "path", ["path"]),
            ("heroclix", "destroy", "target", ["place", "edges"]),
            ("heroscape", "move", "to", ["base"]),
            ("warcrow", "line", "target", ["place", "figure"]),
            ("mageknight", "move", "path", ["path"]),
            ("mageknight", "formation", "members", ["figures"]),
        ],
    )
    def test_a_key_is_pointed_at_with_what_it_takes(self, game, ask, key, takes):
        questions = exchange({"job": "catalogue", "game": game})["questions"]
        [fields] = (kind["fields"] for kind in questions if kind["name"] == ask)
        assert [field["takes"] for field in fields if field["key"] == key] == [takes]

    def test_help_leaves_out_how_a_key_is_typed(self):
        help = 'Hexes by level, as in {"3": "B1"}. Land is 1. true, for the Run action.'
        assert without_json(help) == "Hexes by level. Land is 1."

    @pytest.mark.parametrize("game", games.GAMES)
    def test_no_help_is_cut_off_where_its_example_was(self, game):
        catalogue = json.dumps(exchange({"job": "catalogue", "game": game}))
        assert re.findall(r"\w+,? (?:or|and|as)\.", catalogue) == []


def test_the_function_needs_no_server_and_other_commands_load_neither():
    script = (
        "import sys, clixdraw.cli.edit, clixdraw.cli.serve, clixdraw.cli.render\n"
        "assert 'clixdraw.web' not in sys.modules\n"
        "from clixdraw.web.exchange import exchange\n"
        "exchange({'job': 'show', 'text': '{}'})\n"
        "assert not {'starlette', 'uvicorn', 'pyvips', 'PIL', 'watchfiles'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
