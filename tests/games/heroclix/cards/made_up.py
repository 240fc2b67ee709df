"""Cards of made-up figures, in both formats."""

from xml.sax.saxutils import quoteattr

from clixdraw.games.heroclix.cards import read_cards

PLAIN = "none:8 none:10 none:17 none:2"
KO = "ko:KO ko:KO ko:KO ko:KO"
VALUES = {"speed": 8, "attack": 10, "defense": 17, "damage": 2}


def dial(
    *clicks,
    head="zz001 V [b]Dr. Moth[/b]",
    team="No Affiliation",
    icons="m-boot a-fist d-shield g-starburst",
    texts=(),
):
    """Each click is four of `colour:value`."""
    header = "".join(f"[icon]{icon}[/icon]" for icon in icons.split())
    rows = "".join(
        "[click]"
        + "".join("[slot={}]{}[/slot]".format(*slot.split(":")) for slot in click.split())
        + "[/click]"
        for click in clicks or [PLAIN, KO]
    )
    lines = [
        head,
        f"Team: [b]{team}[/b]",
        "Range: [b]6 :bolt::bolt:[/b]",
        "Points: [b]75[/b]",
        "Keywords: [b]Lamplighters, Night Shift[/b]",
        f"[dial][header]{header}[/header]{rows}[/dial]",
        *texts,
    ]
    return "\n".join(lines) + "\n"


def _properties(given):
    return "".join(
        f'<property name="{name.replace("_", " ")}" value={quoteattr(str(value))} />\n'
        for name, value in given.items()
    )


def click(number, size="1x1", **given):
    values = {"Click_Number": number, "Speed": 8, "Attack": 10, "Defense": 17, "Damage": 2}
    properties = _properties(values | given)
    return f'<alternate type="Click{number}" size="{size}">\n{properties}</alternate>\n'


def card(*clicks, name="Dr. Moth", text="", **given):
    usual = {"Unit_ID": "zz001", "Unit_Type": "Character", "Traits_and_Special_Powers": text}
    inside = _properties(usual | given) + "".join(clicks)
    return f'<card id="c0ffee" name={quoteattr(name)} size="Card">\n{inside}</card>\n'


def octgn(*cards):
    inside = f"<cards>\n{''.join(cards)}</cards>"
    return f"<?xml version='1.0' encoding='utf-8'?>\n<set name=\"Lamps\">\n{inside}\n</set>\n"


def read(text):
    return read_cards(text.encode())


def figure(text):
    (only,) = read(text).cards
    return only.keys
