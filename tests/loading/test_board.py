import pytest

import clixdraw
from clixdraw.parsing import model
from tests.support import ask, faults

CAR = {"name": "Car", "at": "A2:B2", "speed": 4}
BOARD = {"map": {"size": "8x4"}, "figures": [CAR]}
MOVE = {"ask": "move", "figure": "Car", "to": "E2:F2"}


def last(*panels, board=BOARD):
    return clixdraw.load({**board, "panels": panels}).panels[-1].position


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"map": {"size": "129x2"}}, "128"),
        ({"map": {"size": "101x100"}}, "10,000"),
        ({"map": {"levels": {"100": "A1"}}}, "99"),
        ({"map": {"levels": {"2": "A1", "02": "B1"}}}, "the same"),
        ({"map": {"walls": "C1:C4|D1:D3"}}, "C4 shares no side"),
        ({"map": {"water": "C1", "hindering": "C1"}}, "both"),
        ({"map": {"walls": "C1|D1", "doors": "D1|C1"}}, "both"),
        ({"map": {"blocking": "A2"}}, "cannot stand"),
        ({"map": {"walls": "A2|B2"}}, "across the wall"),
        ({"map": {"starts": {"blue": "A1:B1", "red": "B1:C1"}}}, "both"),
        ({"rules": 2016}, "2017"),
        ({"figures": [{**CAR, "speed": True}]}, "true"),
        ({"figures": [{**CAR, "speed": "1,5"}]}, "one number or two"),
        ({"figures": [{**CAR, "speed": 4.5}]}, "whole"),
        ({"figures": [{**CAR, "speed": float("nan")}]}, "NaN"),
        ({"figures": [{**CAR, "speed": 100}]}, "99"),
        ({"figures": [{**CAR, "base": "2x2"}]}, "2×2"),
        ({"figures": [{**CAR, "count": 2}]}, "share"),
        ({"figures": [CAR, {"name": "CAR"}]}, "two figures"),
        ({"figures": [{"name": "A", "base": "11x2"}]}, "10"),
        ({"figures": [{"name": "A", "count": 200}, {"name": "B", "count": 200}]}, "300"),
        ({"figures": [{"name": "x" * 81}]}, "80"),
        ({"figures": [{"at": "A1"}]}, '"name" is needed'),
        ({"title": "x" * 201}, "200"),
        ({"caption": "x" * 4001}, "4,000"),
        ({"panels": [{}] * 51}, "50"),
        ({"marks": [{"ring": "A1"}] * 300, "panels": [{"marks": [{"ring": "A1"}] * 300}]}, "500"),
        ({"panels": [{**MOVE, "path": "B2 C2 " * 251}]}, "500"),
        ({"panels": [{**MOVE, "path": "B2 H2 " * 200}]}, "2,000"),
        ({"panels": [{}] * 20_000}, "50"),
        ({"map": {"size": "99x99"}, "marks": [{"shade": "A1:CU99"}] * 41}, "400,000"),
        ({"map": {"size": "99x99"}, "marks": [{"cross": "A1:CU99"}] * 3}, "20,000"),
        ({"map": {f"key {n}": 1 for n in range(501)}}, "500"),
        ({"figures": [{**CAR, "abilities": ["flight"] * 100}]}, "99"),
        ({"panels": [{"figure": "Car"}]}, 'no "ask"'),
        ({"panels": [{"expect": "legal"}]}, 'no "ask"'),
        ({"panels": [{**MOVE, "titel": "x"}]}, '"title"'),
        ({"panels": [{**MOVE, "sped": 3}]}, '"speed"'),
        ({"panels": [{**MOVE, "expect": "leagl"}]}, '"legal"'),
        ({"panels": [{**MOVE, "path": "D2 F2"}]}, "starts on D2"),
        ({"panels": [{"ask": "move", "figure": "Car"}]}, '"to"'),
        ({"panels": [{"figures": {"Cra": {"at": None}}}]}, '"Car"'),
        ({"rules": 2019, "panels": [{"ask": "setup"}]}, "starting areas"),
        ({"panels": [{"ask": "reach", "figure": "A"}], "figures": {"A": {"at": "A1"}}}, '"speed"'),
        ({"marks": {"ring": "C3"}, "figures": {"C3": {"at": "A1"}}}, "both a figure"),
        ({"marks": {"ring": "A1", "color": 'red" onload="x'}}, "colour"),
        ({"marks": {"ring": "A1", "shade": "A1"}}, "both"),
        ({"marks": {"note": "Hi"}}, '"at"'),
        ({"view": "ful"}, '"full"'),
        ({"style": "drak"}, '"dark"'),
        ({"style": {"roles": {"watr": {}}, "colors": {"paper": "white"}}}, '"water"'),
    ],
)
def test_a_trap_or_a_limit_is_refused_with_its_remedy(change, words):
    assert words in faults({**BOARD, **change})


def test_all_faults_come_at_once_and_none_twice():
    board = {
        "titel": "x",
        "map": {"size": "8x4", "water": "Z9"},
        "figures": [{**CAR, "abilities": ["fligth"]}, {"name": "Bus", "at": "A9"}],
        "marks": [{"ring": "Cab"}],
        "panels": [
            {"ask": "mvoe"},
            {"ask": "reach", "figure": "Bus"},
            {"ask": "sight", "figure": "Van"},
        ],
    }
    assert len(faults(board).splitlines()) == 7


def test_a_name_or_a_team_that_is_nearly_known_is_warned_of():
    figures = [{"name": "Medusa", "at": "A1"}, {"name": "Drone 1", "team": "bleu"}]
    panel = {"figures": {"Médusa": {"at": "B1"}, "Drone 2": {"at": "C1"}}}
    warnings = clixdraw.load({"figures": figures, "panels": [panel]}).warnings
    assert [w.message.split("Did you mean ")[1] for w in warnings] == ['"blue"?', '"Medusa"?']


def test_blocking_wins_over_any_other_terrain():
    position = last({}, board={"map": {"water": "A1:B1", "blocking": "B1"}})
    assert list(position.map.terrain.values()) == ["water", "blocking"]


def test_a_panel_starts_from_the_top_unless_it_follows_on():
    assert str(last(MOVE, {}).figure("Car").at) == "A2:B2"
    assert str(last(MOVE, {"after": True}).figure("Car").at) == "E2:F2"
    assert str(last(MOVE, {"after": "false"}).figure("Car").at) == "A2:B2"
    assert str(last({**MOVE, "speed": 1}, {"after": True}).figure("Car").at) == "A2:B2"


def test_a_figure_taken_off_comes_back_as_it_was():
    off = {"figures": {"Car": {"at": None}}}
    assert last(off).figures == ()
    assert last(off, {"after": True, "figures": {"car": {"at": "C1:C2"}}}).figure("Car").speed == 4


def test_a_panels_map_wipes_first_and_then_wins():
    board = {**BOARD, "map": {"size": "8x4", "blocking": "D1:D2", "walls": "E1:E2|F1:F2"}}
    map = last({"map": {"clear": "D1 E1|F1", "water": "D2", "doors": "E2|F2"}}, board=board).map
    assert (list(map.terrain.values()), list(map.edges.values())) == (["water"], ["door"])


def test_the_default_size_follows_the_files_own_rules():
    assert last({"rules": 2019}, board={"rules": 2023}).map.surface.rows == 16
    assert clixdraw.load({}, rules=2023).panels[0].position.map.surface.rows == 24


@pytest.mark.parametrize(
    ("expect", "holds"),
    [
        ("Legal", True),
        ({"to": "F2 E2", "path": "B2 F2", "steps": "4", "break away": False, "stop": None}, True),
        ({"steps": 4.0005, "reason": None}, True),
        ("illegal", False),
        ({"path": "F2 B2"}, False),
        ({"steps": True}, False),
        ({"note": "disputed"}, False),
    ],
)
def test_expect(expect, holds):
    if holds:
        assert ask(BOARD, **MOVE, expect=expect).verdict == "legal"
    else:
        with pytest.raises(clixdraw.ExpectationError, match="but the ruling has"):
            ask(BOARD, **MOVE, expect=expect)


@pytest.mark.parametrize(
    ("at", "words"),
    [({"touching": "Me", "toward": "up?"}, "up?"), ({"touching": "Mee", "toward": "east"}, '"Me"')],
)
def test_a_ghost_with_a_faulty_place_is_refused_on_loading(at, words):
    board = {
        "game": "mageknight",
        "figures": {"Me": {"at": [3, 3]}},
        "marks": {"ghost": "Me", "at": at},
    }
    assert words in faults(board)


def test_a_panel_has_the_boards_trimmings_unless_it_names_its_own():
    panels = [{}, {"footnotes": "All"}, {"legend": True, "footnotes": False}]
    loaded = clixdraw.load({**BOARD, "footnotes": "none", "legend": False, "panels": panels})
    shown = [(panel.footnotes, panel.legend) for panel in loaded.panels]
    assert shown == [(False, False), (True, False), (False, True)]
    assert 'Did you mean "none"' in faults({"footnotes": "non"})


def test_leaving_out_the_footnotes_keeps_the_rulings_notes():
    board = {"figures": {"Car": {"at": "A2:B2"}}, "panels": [MOVE]}
    (ruling,) = clixdraw.rule({**board, "footnotes": "none"})
    assert ruling.notes and ruling.notes == clixdraw.rule(board)[0].notes


def test_only_an_arrow_takes_text_and_dashed():
    (arrow,) = clixdraw.load({"marks": {"arrow": "A1 C1", "text": "Charge", "dashed": True}}).marks
    assert (arrow.text, arrow.dashed) == ("Charge", True)
    assert '"ring" takes no "dashed"' in faults({"marks": {"ring": "A1", "dashed": True}})


def test_loading_another_board_builds_no_new_reader():
    """A server loads boards without end, so whatever one leaves in a cache would be a leak."""
    board = {"figures": {"Hulk": {"at": "A1"}}, "panels": [{"ask": "sight", "figure": "Hulk"}]}
    clixdraw.load(board)
    readers = model._adapter.cache_info().currsize
    clixdraw.load(board)
    assert model._adapter.cache_info().currsize == readers
