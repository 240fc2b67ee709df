"""Real figures, their own powers and the questions about them, by touch on a phone."""

import json

import pytest
from playwright.sync_api import expect

from tests.games.heroclix.cards.made_up import card, click, dial, octgn
from tests.web.browsing import PHONE
from tests.web.conftest import journey
from tests.web.servers import running, until

HERO = {"name": "Hero", "at": "A2", "speed": 6, "range": 6, "damage": 3}
RIVAL = {"name": "Rival", "team": "red", "at": "E2", "speed": 6}
THUG = {"name": "Thug", "team": "red", "at": "H2"}
MOTH = dial("green:8 none:10 none:17 none:2", "none:3 none:9 none:16 none:1")


@pytest.fixture
def start(visit):
    def opened(*figures, **keys):
        board = {"rules": "2023", "map": {"size": "8x5"}, "figures": figures, **keys}
        return visit(board, PHONE)

    return opened


def is_legal(editor):
    word = editor.verdict.split()[0].rstrip(":")
    assert word in ("Legal", "Illegal")
    return word == "Legal"


@journey
def test_a_pasted_dial_is_added_placed_and_turned(start):
    phone = start(RIVAL).press("Figures", "Add from a dial…")
    phone.page.locator(".paste").fill(MOTH + MOTH.replace("Moth", "Lamp"))
    expect(phone.press("Add").notice).to_contain_text("2 figures added")
    phone.tap("C3").settle().press("Undo").settle().tap("A2").press("Red").tap("H5")
    _, first, second = phone.board["figures"]
    assert (first["name"], first["team"], first["at"]) == ("Dr. Moth", "blue", "A2")
    assert (second["name"], second["team"], "speed" in second) == ("Dr. Lamp", "red", False)

    assert is_legal(phone.press("Ask").press("Dr. Moth").ask("Move").tap("A5"))
    assert is_legal(phone.tap("F4"))
    expect(phone.page.locator(".dial")).to_contain_text("Charge")
    assert not is_legal(phone.press("Click: more", "Click: more"))
    expect(phone.page.locator(".dial dd")).to_have_text(["3", "9", "16", "1"])

    phone.press("Figures").unfold("More about the figure").press("Speed: more", "Speed: more")
    assert phone.board["figures"][1]["speed"] == 5
    assert is_legal(phone)
    assert not is_legal(phone.press("Use the dial’s values"))


def test_a_dial_names_what_is_not_modelled_and_tokens_are_at_hand(start):
    clicks = [{"abilities": ["Night Terror (special)"]}, {"abilities": ["charge"]}]
    phone = start(HERO | {"dial": clicks}).tap("A2", "B2")
    expect(phone.page.locator(".dial")).to_contain_text("Not modelled: Night Terror (special)")
    expect(phone.press("Click: more").page.locator(".dial")).not_to_contain_text("Not modelled")
    assert is_legal(phone.press("Tokens: more"))
    assert not is_legal(phone.press("Tokens: more"))


def test_the_way_back_from_an_order_is_in_view(start):
    phone = start(HERO | {"abilities": ["mind-control"]}, RIVAL, THUG).tap("A2")
    phone.ask("Mind control").tap("E2").press("Make Rival move").tap("G2").settle()
    phone.press("Make Rival attack").settle().tap("H2").settle()
    expect(phone.button("Back to Mind control")).to_be_in_viewport()
    assert phone.press("Back to Mind control").ask("Threat").question["figure"] == "Hero"


def test_figures_are_picked_from_a_set_and_undone_together(start):
    phone = start(RIVAL)
    before = phone.text
    cards = [card(click(1, "2x2"), name=f"Lamp {letter}") for letter in "ABCDEFG"]
    phone.hand_over("drop", octgn(*cards).encode())
    phone.page.get_by_role("button", name="Lamp B").tap()
    phone.page.get_by_role("searchbox").fill("lamp g")
    phone.page.get_by_role("button", name="Lamp G").tap()
    expect(phone.press("Add 2 figures").notice).to_contain_text("2 figures added")
    assert phone.tap("H5").board["figures"][1]["at"] == "G4:H5"
    assert phone.press("Undo", "Undo").text == before


def test_a_damaged_dial_says_where_and_can_be_mended(start):
    phone = start(RIVAL).press("Figures", "Add from a dial…")
    phone.page.locator(".paste").fill(MOTH.replace("[/dial]", ""))
    expect(phone.press("Add").page.locator("dialog .failure")).to_contain_text("At line 6")
    assert phone.board["figures"] == [RIVAL]
    box = phone.page.locator(".paste")
    box.fill(box.input_value().strip() + "[/dial]")
    phone.press("Add")
    until(lambda: len(phone.board["figures"]) == 2)


def test_a_card_files_dial_is_turned_in_one_panel_and_saved(new_editor, tmp_path):
    (tmp_path / "moth.txt").write_text(MOTH)
    move = {"ask": "move", "figure": "Dr. Moth", "to": "F1"}
    board = {"figures": [{"card": "moth.txt", "at": "A1"}], "panels": [move, move]}
    file = tmp_path / "x.clix.json"
    file.write_text(json.dumps(board))
    with running("edit", file) as server:
        phone = new_editor(PHONE).open(server.address).press("Figures").tap("A1")
        assert is_legal(phone)
        assert not is_legal(phone.press("Only panel a", "Click: more"))
        expect(phone.keys("Control+s").button(f"{file.name} is saved")).to_be_visible()
    board["panels"][0] = move | {"figures": [{"name": "Dr. Moth", "click": 2}]}
    assert json.loads(file.read_text()) == board


def test_abilities_of_every_kind_are_added_and_none_is_lost(start):
    phone = start(HERO | {"powers": ["charge", "Night Terror"]}).tap("A2")
    for name in ("Giant Reach: 2", "X-Men", "Giant Reach: 3"):
        phone.choose("Add to Abilities", name)
    phone.fill("Type a name for Abilities", "Moon-Touched").press("Remove Charge")
    listed = ["Night Terror", "X-Men", "Giant Reach: 3", "Moon-Touched"]
    assert phone.board["figures"] == [HERO | {"abilities": listed}]


def test_a_power_is_made_and_used_with_only_its_own_keys(start):
    phone = start(HERO, RIVAL).press("Figures").tap("A2").unfold("Its own powers")
    phone.press("Add to Own powers").choose("Move", "half").choose("Attack", "range")
    phone.choose("Move after", "squares").choose("Attack", "").choose("Attack", "close")
    phone.press("Add to Own powers").page.get_by_label("Place: more").last.tap()
    assert phone.board["figures"][0]["powers"] == [
        {"name": "Power 1", "move": "half", "attack": "close"},
        {"name": "Power 2", "place": 1},
    ]
    assert is_legal(phone.press("Ask").tap("A2").ask("Power 1").tap("E2"))
    assert not is_legal(phone.tap("B2"))
    assert not is_legal(phone.choose("Power", "Power 2").tap("D4"))
    assert phone.question == {"ask": "use", "figure": "Hero", "power": "Power 2", "to": "D4"}
    expect(phone.page.get_by_label("Point at Target")).to_have_count(0)
    assert is_legal(phone.tap("B3"))


@pytest.mark.parametrize("in_a_turn", [False, True])
def test_a_controlled_figure_is_moved_and_made_to_attack(start, in_a_turn):
    phone = start(HERO | {"abilities": ["mind-control"]}, RIVAL, THUG).tap("A2")
    if in_a_turn:
        phone.ask("Turn")
    assert is_legal(phone.ask("Mind control").tap("E2"))
    assert not is_legal(phone.press("Make Rival move").tap("A5"))
    assert is_legal(phone.tap("G2"))
    assert is_legal(phone.press("Make Rival attack").settle().tap("H2"))
    control = phone.question["actions"][0] if in_a_turn else phone.question
    assert control["actions"] == [
        {"ask": "move", "figure": "Rival", "to": "G2"},
        {"ask": "attack", "figure": "Rival", "kind": "close", "target": "Thug"},
    ]
    assert not is_legal(phone.press("Remove order 1"))
    assert "actions" not in str(phone.press("Clear Target").question.get("actions", ""))


def test_a_figure_is_generated_on_conditions(start):
    phone = start(HERO, RIVAL, {"name": "Pup", "base": "1x2"}).press("Pup").tap("D2")
    assert phone.question == {"ask": "place", "figure": "Pup", "to": "D2:D3"}
    phone.fill("Within", 3)
    expect(phone.page.get_by_label("Faults")).to_contain_text("Nothing can be measured")
    assert is_legal(phone.press("Point at Of").tap("A2"))
    assert not is_legal(phone.unfold("More about the question").press("Opponents"))
    assert is_legal(phone.press("Point at Away from").tap("A2"))
    assert phone.question["away_from"] == ["Hero"]
    assert is_legal(phone.press("Point at Replaces").tap("E2").press("Clear Of").tap("E2"))
    assert "to" not in phone.press("Clear To").question
    expect(phone.page.locator(".verdict")).to_be_visible()


def test_a_charge_ends_by_destroying_a_square_a_wall_or_a_piece(start):
    crate = {"name": "Crate", "kind": "blocking", "at": "B4:C4"}
    map = {"size": "8x5", "blocking": "G4", "walls": "C1|D1", "pieces": [crate]}
    phone = start(HERO | {"abilities": ["charge"]}, RIVAL, map=map).tap("A2", "E2")
    assert is_legal(phone.ask("Charge"))
    assert not is_legal(phone.choose("Then", "destroy").tap("G4"))
    assert is_legal(phone.press("Point at Target").tap("C1|D1"))
    assert phone.question["target"] == "C1|D1"
    assert is_legal(phone.press("Point at Target").tap("C4"))
    assert "target" not in phone.choose("Then", "").question


def test_a_running_shot_ends_with_a_throw(start):
    thrower = HERO | {"abilities": ["running-shot"]}
    phone = start(thrower, THUG, map={"size": "8x5", "markers": {"object": "B2"}}).tap("A2")
    phone.ask("Running shot").tap("H2", "D2").choose("Then", "throw")
    assert is_legal(phone.unfold("More about the question").press("Point at Pick up").tap("B2"))
    assert not is_legal(phone.tap("C2"))


def test_outwit_offers_the_targets_powers_from_another_square(start):
    rival = RIVAL | {"abilities": ["flight"], "dial": [{"abilities": ["toughness"]}]}
    phone = start(HERO | {"abilities": ["outwit"]}, rival, THUG).tap("A2").ask("Outwit").tap("E2")
    assert not is_legal(phone.choose("Power", "flight"))
    assert is_legal(phone.choose("Power", "toughness"))
    assert not is_legal(phone.tap("H2"))
    assert "power" not in phone.question
    assert is_legal(phone.unfold("More about the question").press("Point at As if at").tap("G5"))


def test_a_turn_has_a_total_free_actions_and_may_be_the_first(start):
    phone = start(HERO, HERO | {"name": "Pal", "at": "A4"}, RIVAL).tap("A2", "B2").settle()
    assert is_legal(phone.ask("Turn").tap("A4").settle().tap("E2"))
    assert not is_legal(phone.press("Action total: more"))
    phone.unfold("More about the question").page.get_by_label("Free", exact=True).tap()
    assert is_legal(phone)
    phone.press("Setup").page.get_by_label("First turn", exact=True).tap()
    assert not is_legal(phone)
    assert is_legal(phone.unfold("This panel").choose("First turn, here", "false"))


def test_a_threat_to_a_square_is_helped_or_not(start):
    hero = HERO | {"range": 0}
    lifter = {"name": "Pal", "at": "A3", "range": 6, "speed": 1, "abilities": ["telekinesis"]}
    phone = start(hero, lifter).tap("A2").ask("Threat").tap("E2")
    alone = phone.press("No help").verdict
    assert phone.question["help"] is False
    assert phone.press("Every friend").verdict != alone
    assert phone.press("Point at Help").tap("A3").question["help"] == "Pal"
    assert "figure" not in phone.unfold("More about the question").choose("Team", "blue").question


def test_a_two_hex_figure_is_set_aside_and_placed_within_reach(start):
    figures = [
        {"name": "Elf", "at": "A1", "height": 5},
        {"name": "Wyrm", "at": "C3 D3", "height": 9},
    ]
    phone = start(*figures, game="heroscape", rules=None, map={"size": "8x5"})
    assert phone.press("Figures").tap("C3").press("Set aside").board["figures"][1]["double"]
    phone.press("Ask", "Wyrm").tap("B2").fill("Within", 3).press("Point at Of").tap("A1")
    assert (is_legal(phone), phone.question["to"]) == (True, "B2 C2")
    assert not is_legal(phone.tap("G4"))
    assert phone.press("Figures").tap("D1").board["figures"][1]["at"] == "D1 E1"
    near = phone.press("Ask", "Elf").ask("Within").fill("Squares", 3).tap("D1").verdict
    assert phone.press("Squares: less").verdict != near
