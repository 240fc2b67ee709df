"""Sets from OCTGN."""

import pytest

from clixdraw.games.heroclix.cards import read_cards
from clixdraw.games.importing import CardError
from tests.games.heroclix.cards.made_up import VALUES, card, click, figure, octgn, read

KO = click(3, Speed="KO", Attack="KO", Defense="KO", Damage="KO").replace("Click3", "KO")
TEXT = """[Trait] NIGHT FLIER
Powers: Stealth, Outwit
Stealth. // When Dr. Moth is hit, he can use Outwit.

[Attack] WING DUST
Powers: Poison
Giant Reach: 2, Poison."""
MOTH = card(
    click(1, "2x2", Speed_Ability="Leap Climb", Attack_Ability="Special - WING DUST"),
    click(2, "2x2", Damage=0),
    KO,
    text=TEXT,
    Collector_Number="001",
    Point_Values="100/60",
    Range=0,
    Targets=3,
    Keywords="Lamplighters | Night Shift",
    Team_Abilities="X Men | Shield",
    Combat_Symbols="Wing | Autonomous | Indomitable | Colossal",
    Improved_Movement="Move Through | Outdoor Blocking",
    Improved_Targeting="Destroy Blocking",
)


def test_a_card_is_a_figure():
    cards = read(octgn(MOTH))
    assert (cards.title, list(cards.warnings)) == ("Lamps", [])
    assert cards.cards[0].ids == ("zz001", "c0ffee", "001")
    assert cards.cards[0].keys == {
        "name": "Dr. Moth",
        "base": "2x2",
        "size": "colossal",
        "points": 100,
        "range": 0,
        "targets": 3,
        "keywords": ["Lamplighters", "Night Shift"],
        "abilities": [
            *("flight", "Autonomous", "move:through", "move:outdoor-blocking"),
            *("target:destroy-blocking", "X-Men", "S.H.I.E.L.D.", "stealth", "NIGHT FLIER"),
        ],
        "dial": [
            {**VALUES, "abilities": ["leap-climb", "Giant Reach: 2", "poison"]},
            {**VALUES, "damage": 0},
        ],
    }


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_however_it_is_saved(encoding):
    text = "\n" + octgn(MOTH).replace("\n", "\r\n")
    assert read_cards(text.encode(encoding)) == read(octgn(MOTH))


def test_other_cards_are_skipped_and_named():
    cards = read(
        octgn(
            card(click(1), name="Cart", Unit_Type="Equipment"),
            card(name="Idea"),
            *(card(click(1), Unit_Type=kind) for kind in ("Bystander", "Legacy Card")),
        )
    )
    assert [card.keys["name"] for card in cards.cards] == ["Dr. Moth", "Dr. Moth (zz001)"]
    assert cards.warnings == [
        'skipped 1 card of the type "Equipment": "Cart"',
        'skipped 1 card with no dial: "Idea"',
    ]


def test_a_set_may_have_no_figure():
    cards = read(octgn())
    assert (cards.cards, cards.warnings) == ([], ["this set has no figures"])


def test_it_starts_on_the_first_line_that_is_not_red():
    empty = '<alternate type="Click2" size="1x1" />'
    clicks = click(1, Starting_Line="Red"), empty, click(4, Starting_Line="Auto"), click(5)
    cards = read(octgn(card(*clicks)))
    keys = cards.cards[0].keys
    assert (len(keys["dial"]), keys["click"]) == (3, 2)
    assert 'click 4 is "click": 2' in cards.warnings[0]


def test_a_special_with_no_title_is_its_slots():
    keys = figure(octgn(card(click(1, Attack_Ability="Special"), text="[Attack] Nip\nPoison.")))
    assert (keys["dial"][0]["abilities"], "abilities" in keys) == (["poison"], False)


def test_two_specials_of_one_slot_keep_to_their_own_clicks():
    clicks = click(1, Speed_Ability="Special - B"), click(2, Speed_Ability="Special - A")
    keys = figure(octgn(card(*clicks, text="[Speed] A\nCharge.\n\n[Speed] B\nFlurry.")))
    assert [click["abilities"] for click in keys["dial"]] == [["flurry"], ["charge"]]


def test_other_blocks_are_traits():
    text = "TWO DIALS\nSwap them.\n\nCharge is lost.\n\n"
    text += "[Rally Trait] CHEER\nRoll.\n[Trait] DIM\nStealth."
    assert figure(octgn(card(click(1), text=text)))["abilities"] == [
        "TWO DIALS",
        "CHEER",
        "stealth",
    ]


def test_damaged_xml_says_where():
    with pytest.raises(CardError, match="download it again") as caught:
        read("\n<set>\n<cards>\n  <card></cards></set>")
    assert (caught.value.line, caught.value.column) == (4, 11)


def test_entities_are_refused():
    with pytest.raises(CardError, match="DOCTYPE"):
        read('<!DOCTYPE set [<!ENTITY a "b">]><set name="&a;"><cards/></set>')


@pytest.mark.parametrize(
    "text", ["<svg><set/></svg>", "<!DOCTYPE svg><svg><set/>", "<settings/>", "<set/>", "a <set>"]
)
def test_other_xml_is_not_a_set(text):
    assert read(text) is None
