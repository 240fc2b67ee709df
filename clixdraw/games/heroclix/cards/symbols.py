"""What a card's colours, symbols and names stand for, in a board's words."""

from functools import lru_cache

from clixdraw import limits
from clixdraw.games.heroclix.abilities import Ability
from clixdraw.games.heroclix.listing import read_listed
from clixdraw.wording import fold_word, one_line

# Speed, attack, defense and damage. HCRealms' blue is the rulebook's light blue.
COLORS = {
    "red": ("flurry", "blades-claws-fangs", "super-senses", "ranged-combat-expert"),
    "orange": ("leap-climb", "energy-explosion", "toughness", "battle-fury"),
    "yellow": ("phasing", "pulse-wave", "defend", "support"),
    "lime": ("earthbound", "quake", "combat-reflexes", "exploit-weakness"),
    "green": ("charge", "super-strength", "energy-shield", "enhancement"),
    "blue": ("mind-control", "incapacitate", "barrier", "probability-control"),
    "darkblue": ("plasticity", "penetrating-blast", "mastermind", "shape-change"),
    "purple": ("force-blast", "smoke-cloud", "willpower", "close-combat-expert"),
    "pink": ("sidestep", "precision-strike", "invincible", "empower"),
    "brown": ("hypersonic", "poison", "impervious", "perplex"),
    "black": ("stealth", "steal-energy", "regeneration", "outwit"),
    "gray": ("running-shot", "telekinesis", "invulnerability", "leadership"),
}

# These three are keyed by `fold_word`, so the icon `m-wing` is `mwing`.
SYMBOLS = {
    **dict.fromkeys(("wing", "mwing"), ("flight",)),
    **dict.fromkeys(("dolphin", "mdolphin"), ("swim",)),
    **dict.fromkeys(("autonomous", "aautonomous"), ("Autonomous",)),
    **dict.fromkeys(("boot", "fist", "shield", "indomitable", "starburst"), ()),
    **dict.fromkeys(("mboot", "afist", "dshield", "dindomitable", "gstarburst"), ()),
    "mtransportwing": ("flight", "Transporter"),
    "mtransportdolphin": ("swim", "Transporter"),
    "mtransportboot": ("Transporter",),
    "asharpshooter": ("target:adjacent",),
    "aduo": ("Duo Attack",),
}
SIZES = {
    **dict.fromkeys(("tiny", "gtiny"), "tiny"),
    **dict.fromkeys(("giant", "ggiant"), "giant"),
    **dict.fromkeys(("colossal", "gcolossal", "gfist"), "colossal"),
}
POWERS = {
    fold_word(name): power
    for row in COLORS.values()
    for power in row
    for name in (power, Ability(power).spoken)
} | {"psychicblast": "penetrating-blast"}


def tidy(text: str, most: int) -> str:
    """Words from a file, on one line and short enough for a board."""
    line = one_line("".join(c for c in text[: 4 * most] if c.isprintable() or c.isspace()))
    return line if len(line) <= most else f"{line[: most - 1].rstrip()}…"


def tidy_title(text: str) -> str:
    return tidy(text, limits.TITLE_LENGTH).rstrip(": ")


@lru_cache(maxsize=1024)
def unmodelled(title: str, kind: str = "trait") -> str:
    """A title, so written that a board takes it for no known ability and no slip for one."""
    suffix = f" ({kind})"
    name = tidy(title, limits.TITLE_LENGTH - len(suffix))
    try:
        entry = read_listed(name)
    except ValueError:
        return name + suffix
    is_read_as_written = not (entry.is_known or entry.sizes) and entry.gives == (name,)
    return name if is_read_as_written else name + suffix
