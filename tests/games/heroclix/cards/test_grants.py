"""What a card's text grants."""

import pytest

from clixdraw.games.heroclix.listing import read_listed
from tests.games.heroclix.cards.made_up import card, click, figure, octgn


def abilities(body, title="DUST"):
    return figure(octgn(card(click(1), text=f"[Trait] {title}\n{body}")))["abilities"]


@pytest.mark.parametrize(
    ("body", "granted"),
    [
        ("Charge, Flurry and Leap/Climb.", "charge|flurry|leap-climb"),
        ("Charge. Flurry. // Outwit", "charge|flurry|outwit"),
        ("STOP. Charge, Giant Reach: 2.", "STOP|charge|Giant Reach: 2"),
        ("KNOCKBACK. Quake.", "KNOCKBACK|quake"),
        ("Safeguard: Opposing Perplex.", "Safeguard: Opposing Perplex"),
        ("[cs:wing], [cs:passenger]: 2.", "flight|Passenger: 2"),
        (
            "[im:elevated,move_through], [it:hindering].",
            "move:elevated|move:through|target:hindering",
        ),
        ("[ta:batman_ally].", "Batman Ally"),
        ("[cs:giant], Quake.", "quake|DUST"),
        ("Colossal Stamina, Immune.", "Colossal Stamina|Immune"),
        ("Dr. Moth can use Poison, Quake, and the Flight ability.", "poison|quake|flight"),
        ("Moth can use Poison. This character can use Quake.", "poison|quake"),
        ("Charge. When he does, Flurry. Outwit. // Perplex.", "charge|perplex|DUST"),
        ("Charge. Outwit, but only at night.", "charge|DUST"),
        (
            "Stealth, SAFEGUARD: Outwit, Pulse Wave.",
            "stealth|Safeguard: Outwit|Safeguard: Pulse Wave",
        ),
        ("PROTECTED: Outwit.", "Safeguard: Outwit"),
        ("Protected: Outwit, Pulse Wave. Stealth.", "stealth|DUST"),
    ],
)
def test_what_is_named_bare_is_granted(body, granted):
    assert abilities(body) == granted.split("|")


@pytest.mark.parametrize(
    "body",
    [
        "",
        "Powers: Charge",
        "Charge, but only at night.",
        "Charge, Flurry as FREE.",
        "If it is dark, Dr. Moth can use Charge.",
        "When hit, roll a d6. Charge.",
        "FREE: Charge.",
        "2+: Charge.",
        "[d:6]: Charge.",
        "Charge or Flurry.",
        "Choose one: // Charge. // Flurry.",
        "Friendly characters can use Charge.",
        "Dr. Moth's friends can use Charge.",
        "Dr. Moth can use Charge this turn.",
        "Dr. Moth can't use Charge.",
        'A friend can use "Charge. // Flurry. // Outwit."',
        "Safeguard: Outwit, but only at night.",
        "Giant Reach: X.",
    ],
)
def test_nothing_else_is(body):
    assert abilities(body) == ["DUST"]


@pytest.mark.parametrize(
    "title",
    ["Flight", "Teleporter", "STEALTHY", "Avengers", "Giant Reach: 2", "A\x7fB", "LONG" * 99],
)
def test_a_title_is_never_an_ability_or_a_slip_for_one(title):
    (kept,) = abilities("Roll a d6.", title)
    assert kept.startswith(title.replace("\x7f", "")[:100])
    assert not read_listed(kept).is_known
