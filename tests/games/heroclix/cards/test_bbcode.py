"""Dials from HCRealms."""

import re

import pytest

from clixdraw import limits
from clixdraw.games.heroclix.abilities import ALSO_CALLED
from clixdraw.games.heroclix.cards import read_cards
from clixdraw.games.importing import CardError
from tests.games.heroclix.cards.made_up import KO, PLAIN, VALUES, dial, figure, read

MOTH = dial(
    "green:9 special:11 orange:18 clear:3",
    "none:8 none:10 none:17 black:.",
    KO,
    team="Batman Ally|X-Men",
    icons="m-wing a-fist d-indomitable g-tiny",
    texts=[
        "[b](Improved) Flutter: [/b]Improved Movement: Ignores Characters",
        "[b](Special) Café Lights: [/b]When Dr. Moth's hit, roll a d6.",
        "[b](Attack) Wing Dust: [/b]Dr. Moth can use Poison and Smoke Cloud.",
    ],
)


def test_a_dial_is_a_figure():
    cards = read(MOTH)
    assert (cards.title, cards.cards[0].ids, list(cards.warnings)) == ("Dr. Moth", ("zz001",), [])
    first = ["charge", "poison", "smoke-cloud", "toughness"]
    assert cards.cards[0].keys == {
        "name": "Dr. Moth",
        "base": "1x1",
        "size": "tiny",
        "points": 75,
        "range": 6,
        "targets": 2,
        "keywords": ["Lamplighters", "Night Shift"],
        "abilities": ["flight", "move:characters", "Batman Ally", "X-Men", "Café Lights"],
        "dial": [
            {"speed": 9, "attack": 11, "defense": 18, "damage": 3, "abilities": first},
            {**VALUES, "damage": 0, "abilities": ["outwit"]},
        ],
    }


@pytest.mark.parametrize(
    "text",
    [
        f"Use the [dial] tag.\nHere is mine:\n{MOTH}What do you think?\n",
        f"[quote=someone;12]{MOTH.strip()}[/quote]too cheap",
        f"[code]\n{MOTH}[/code]",
        f"Try this: {MOTH}",
        "".join(f"> {line}\n" for line in MOTH.replace("[click]", "\n[click]").splitlines()),
        re.sub(r"\[[^]]*\]", lambda tag: tag[0].upper(), MOTH),
        re.sub(r"=(\w+)\]", r'="\1"]', MOTH),
        re.sub(r"=(\w+)\]", r"=“\1”]", MOTH),
        re.sub(r"\[/?b\]", "", MOTH),
        MOTH.replace("\n", "\r\n"),
        MOTH.replace("\n", " \n\n"),
        MOTH.replace(" ", "\xa0"),
        MOTH.replace("'", "’"),
        MOTH.replace("é", "&eacute;"),
        MOTH.replace("Poison and", "Poison\nand"),
        MOTH.replace("\n[b](", " [b]("),
        MOTH.replace("Team:", "Rarity: [b]Rare[/b]\nTeam:"),
    ],
    ids=range(17),
)
def test_however_it_is_pasted(text):
    assert figure(text) == figure(MOTH)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_however_it_is_saved(encoding):
    assert read_cards(MOTH.encode(encoding)).cards == read(MOTH).cards


@pytest.mark.parametrize(
    "row",
    [
        "red|Flurry|blades|Super Senses|RCE",
        "orange|Leap/Climb|Energy Explosion|Toughness|Battle Fury",
        "yellow|teleport|Pulse Wave|Defend|Support",
        "lime|neutralized|Quake|Combat Reflexes|Exploit Weakness",
        "green|Charge|Super Strength|ESD|Enhancement",
        "blue|Mind Control|Incapacitate|Barrier|Probability Control",
        "darkblue|Plasticity|psychic blast|Mastermind|Shape Change",
        "purple|Force Blast|Smoke Cloud|Willpower|CCE",
        "pink|Sidestep|Precision Strike|Invincible|Empower",
        "brown|Hypersonic Speed|Poison|Impervious|Perplex",
        "black|Stealth|Steal Energy|Regeneration|Outwit",
        "gray|Running Shot|Telekinesis|Invulnerability|Leadership",
    ],
)
def test_colours(row):
    color, *powers = row.split("|")
    (click,) = figure(dial(PLAIN.replace("none", color)))["dial"]
    assert click["abilities"] == [ALSO_CALLED[power] for power in powers]


@pytest.mark.parametrize(
    ("head", "ids"),
    [("zz1  [b]Moth[/b]", ("zz1",)), ("wkM9-01a LE [b]Moth[/b]", ("wkM9-01a",)), ("Moth", ())],
)
def test_the_first_line(head, ids):
    (card,) = read(dial(head=head)).cards
    assert (card.ids, card.keys["name"]) == (ids, "Moth")


def test_a_dial_alone_has_a_name_and_a_warning():
    cards = read(dial().splitlines()[5])
    assert cards.cards[0].keys == {"name": "Unnamed", "base": "1x1", "dial": [VALUES]}
    assert "no name" in cards.warnings[0]


def test_names_are_made_unique():
    cards = read(MOTH * 3 + dial(head="zz2 [b]DR. MÖTH[/b]")).cards
    names = ["Dr. Moth", "Dr. Moth (zz001)", "Dr. Moth (zz001) 2", "DR. MÖTH (zz2)"]
    assert [card.keys["name"] for card in cards] == names
    assert cards[1].keys["dial"] == cards[0].keys["dial"]


def test_symbols():
    cards = read(dial(icons="m-transport-wing a-sharpshooter d-shield g-fist"))
    keys = cards.cards[0].keys
    assert keys["abilities"] == ["flight", "Transporter", "target:adjacent"]
    assert (keys["size"], keys["base"]) == ("colossal", "1x1")
    assert "colossal" in cards.warnings[0]
    swimmer = figure(dial(icons="m-dolphin a-duo d-new g-giant"))
    assert (swimmer["size"], swimmer["abilities"]) == (
        "giant",
        ["swim", "Duo Attack", "Symbol d-new"],
    )


def test_teams():
    teams = figure(dial(team="S.H.I.E.L.D., Lamp Guild|Green Lantern Corps|Avengerz"))["abilities"]
    assert teams == ["S.H.I.E.L.D.", "Lamp Guild", "Green Lantern", "Avengerz (trait)"]


def test_a_woven_dial_is_left_out_and_its_power_grants_nothing():
    text = "[b](Attack) Program: [/b]Dr. Moth can use Quake."
    cards = read(dial(PLAIN, "gray:X special:. clear:. brown:+1", PLAIN, KO, texts=[text]))
    keys = cards.cards[0].keys
    assert (keys["dial"], keys["abilities"]) == ([VALUES, VALUES], ["Program"])
    assert len(cards.warnings) == 2


def test_what_is_not_understood_is_named():
    cards = read(dial("teal:8 special:10 none:17 none:X"))
    (click,) = cards.cards[0].keys["dial"]
    assert "damage" not in click
    assert click["abilities"] == ["Teal speed power", "Special attack power", "Damage value X"]
    assert len(cards.warnings) == 3


@pytest.mark.parametrize(
    ("text", "abilities"),
    [
        ("(Improved) Improved Movement: [/b]Ignores Water Terrain", ["move:water"]),
        (
            "(Improved) : [/b]Improved Targeting: Ignores Characters [Improved_null]",
            ["target:characters"],
        ),
        (
            "(Improved) Hypersonic Speed: [/b]Improved Movement: Ignores Outdoor Blocking Terrain, "
            "Ignores Blocking Terrain and destroys blocking terrain as the character "
            "moves through it.",
            ["move:outdoor-blocking", "move:destroy-blocking"],
        ),
        (
            "(Improved) Eyes: [/b]Improved Targeting: Ignores Elevated Terrain, May make a ranged "
            "combat attack while adjacent to an opposing character.",
            ["target:elevated", "target:adjacent"],
        ),
        ("(Improved) Eyes: [/b]Sees all.", ["Eyes"]),
        ("(Special) Eyes: [/b]Improved Targeting: Ignores Characters", ["Eyes"]),
        ("(Special) Revert: Grub: [/b]Replace him.", ["Revert: Grub"]),
        ("(Special) Pals: For Life : Friends can use Toughness.", ["Pals: For Life"]),
        ("(Special) Dusk: [b] Dr. Moth can use Stealth.", ["stealth"]),
        ("(Special) Swap: [/b]Dr. Moth can use Stealth.\n<table></table>", ["stealth", "Swap"]),
        ("(Special) : [/b]Roll a d6.", ["Untitled trait"]),
    ],
)
def test_texts(text, abilities):
    assert figure(dial(texts=[f"[b]{text}"]))["abilities"] == abilities


@pytest.mark.parametrize(
    ("kind", "words"), [("Targeting", "Outside Blocking"), ("Movement", "Opposing Characters")]
)
def test_an_unknown_improved_ability_is_kept(kind, words):
    text = f"[b](Improved) Odd: [/b]Improved {kind}: Ignores {words}"
    (kept,) = figure(dial(texts=[text]))["abilities"]
    assert kept.startswith(f"Improved {kind}: Ignores {words}")


@pytest.mark.parametrize(
    ("inside", "column", "message"),
    [
        ("[click][slot=red]8[/slot][/click][/dial]", 7, "has 1 slot. Give it four"),
        ("[click][slot=red]8[/slot][/dial]", 7, "no [/click]"),
        ("[click][slot=red]8[/slot][sl", 1, "no [/dial]"),
        ("[click][slot=red]8[/click][/dial]", 14, "cannot hold"),
        ("[slot=red]8[/slot][/dial]", 7, "in no click"),
        ("oops [click][slot=red]8[/slot][/click][/dial]", 12, "in no dial"),
        ("[/dial]", 1, "no clicks"),
        (f"[click]{'[slot=red]eight[/slot]' * 4}[/click][/dial]", 24, '"eight" is no speed value'),
    ],
)
def test_a_malformed_dial_says_where(inside, column, message):
    with pytest.raises(CardError, match=re.escape(message)) as caught:
        read(f"{dial()}\n[dial]{inside}\n\n{dial()}")
    assert (caught.value.line, caught.value.column) == (8, column)


def test_a_dial_of_nothing_but_ko_is_skipped():
    cards = read(dial(KO))
    assert (cards.cards, "skipped" in cards.warnings[0]) == ([], True)


def test_limits():
    with pytest.raises(CardError, match="100 clicks"):
        read(dial(*[PLAIN] * 100))
    with pytest.raises(CardError, match="different abilities"):
        read(dial(icons=" ".join(map(str, range(limits.CARD_NAMES)))))
    with pytest.raises(CardError, match="MiB"):
        read(MOTH + " " * limits.CARD_BYTES)


@pytest.mark.parametrize(
    "data", [b"", b"password=secret", b"the [dial] tag", b'{"caption": "[dial][click]"}', b"\xff\0"]
)
def test_other_files_are_not_cards(data):
    assert read_cards(data) is None
