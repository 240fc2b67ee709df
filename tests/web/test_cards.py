"""Figures with dials, cards and powers of their own, through the editor's function."""

import base64
import json

import pytest

from clixdraw import games, limits
from clixdraw.web.exchange import exchange
from clixdraw.web.refinements import REFINEMENTS
from tests.games.heroclix.cards.made_up import dial, octgn
from tests.support import save
from tests.web.test_edits import HERO, after, refusal

LUNGE = {"name": "Lunge", "move": "half", "attack": "close", "with": ["flight"]}


def opened(text, game="heroclix"):
    return exchange({"job": "open", "data": base64.b64encode(text.encode()).decode(), "game": game})


def shown(board, folder=None):
    return exchange({"job": "show", "text": json.dumps(board)}, folder)["view"]["figures"][0]


def change(name="Hero", **keys):
    return {"do": "figure", "name": name, "keys": keys}


def test_dials_are_cards_to_add_only_in_their_own_game():
    assert [card["keys"]["name"] for card in opened(dial())["cards"]] == ["Dr. Moth"]
    assert "text" in opened(dial(), "heroscape")
    assert "no figure" in opened(octgn())["error"]


def test_an_added_figure_takes_no_name_that_is_in_use():
    board = {
        "map": {"size": "4x4", "pieces": [{"name": "Hero 3", "kind": "elevated", "at": "C3"}]},
        "figures": {"hero": "A1"},
        "panels": [{"figures": [{"name": "Hero 2", "at": "B1"}]}],
    }
    added = after(board, {"do": "add-figures", "figures": [{"name": "Hero", "points": 5}] * 2})
    assert added["figures"] == {"hero": "A1", "Hero 4": {"points": 5}, "Hero 5": {"points": 5}}
    too_many = {"do": "add-figures", "figures": [{"name": "Drone"}] * limits.FIGURES}
    assert "Add fewer" in refusal(board, too_many)


def test_plain_names_under_powers_stay_abilities():
    board = {"figures": [HERO | {"abilities": "Night Terror", "Powers": ["charge"]}]}
    keys = shown(board)["keys"]
    assert (keys["abilities"], keys.get("powers")) == (["Night Terror", "charge"], None)
    assert after(board, change(abilities=None))["figures"] == [HERO]
    assert after(board, change(powers=[LUNGE]))["figures"] == [
        HERO | {"abilities": ["Night Terror", "charge"], "powers": [LUNGE]}
    ]


def test_a_change_in_one_panel_leaves_the_others_as_they_were():
    figures = [{"name": "Hero", "base": "2x2", "abilities": ["flight"]}]
    board = {"figures": figures, "panels": [{}, {"after": True}]}
    edits = change(at="A1:B2", base=None), change(abilities=None) | {"only_here": True}
    changed = after(board, *(edit | {"panel": 1} for edit in edits))
    assert changed["figures"] == figures
    assert changed["panels"][1]["figures"] == [{"name": "Hero", "at": "A1:B2", "abilities": []}]


def test_what_is_at_fault_is_still_there_to_be_mended():
    idle = {"name": "Idle"}
    keys = shown({"figures": [HERO | {"abilities": ["flight", "stelth"], "powers": idle}]})["keys"]
    assert (keys["abilities"], keys["powers"]) == (["flight", "stelth"], [idle])


def test_a_figure_from_a_cards_file_is_shown_whole_and_changed_in_the_board(tmp_path):
    card = {"name": "Moth", "base": "2x2", "abilities": ["flight"], "powers": [LUNGE]}
    save(tmp_path / "moth.json", card | {"dial": [{"speed": 8}, {"speed": 7}]})
    board = {"figures": [{"card": "moth.json"}]}
    figure = shown(board, tmp_path)
    assert (figure["keys"]["base"], figure["keys"]["powers"]) == ("2x2", [LUNGE])
    assert figure["dial"] == [{"speed": 8}, {"speed": 7}]
    edit = change("Moth", click=2, abilities=["flight", "Hydra"])
    assert after(board, edit, folder=tmp_path)["figures"] == [
        {"card": "moth.json", "click": 2, "abilities": ["Hydra"]}
    ]
    assert "moth.json" in refusal(board, change("Moth", abilities=None), tmp_path)
    rename = {"do": "rename-figure", "name": "Moth", "to": "Lamp"}
    assert after(board, rename, folder=tmp_path)["figures"] == [
        {"card": "moth.json", "name": "Lamp"}
    ]


def test_a_figure_is_renamed_and_its_keyword_and_power_are_not():
    figure = HERO | {"keywords": ["Hero"], "powers": [{"name": "Hero", "move": 1}]}
    renamed = after({"figures": [figure]}, {"do": "rename-figure", "name": "Hero", "to": "Ace"})
    assert renamed["figures"] == [figure | {"name": "Ace"}]


@pytest.mark.parametrize("game", games.GAMES)
def test_every_refinement_is_of_a_key_that_exists(game):
    catalogue = exchange({"job": "catalogue", "game": game})
    forms = {question["name"]: question["fields"] for question in catalogue["questions"]}
    forms |= {form: catalogue[form] for form in ("figure", "marks")}
    lists = [it for fields in forms.values() for it in fields if "fields" in it.get("item", {})]
    forms |= {it["key"]: it["item"]["fields"] for it in lists}
    for form, keys in REFINEMENTS.get(game, {}).items():
        assert set(keys) <= {field["key"] for field in forms[form]}
    assert bool(catalogue["play"]) == (game == "heroclix")


def test_every_ability_on_offer_is_accepted():
    fields = exchange({"job": "catalogue", "game": "heroclix"})["figure"]
    (groups,) = (field["groups"] for field in fields if field["key"] == "abilities")
    for names in groups.values():
        assert shown({"figures": [HERO | {"abilities": names}]})["keys"]["abilities"] == names
