"""One entry of a figure's `abilities`, and what it comes to."""

import re
from typing import Annotated

from pydantic import BeforeValidator

from clixdraw import limits
from clixdraw.games.abilities import AbilityNames, Unmodelled, is_title
from clixdraw.games.heroclix.abilities import ALSO_CALLED, Ability, Keyphrase, spoken_name
from clixdraw.games.heroclix.improved_names import improved, read_improved, with_headings_repeated
from clixdraw.games.heroclix.powers import POWERS
from clixdraw.games.heroclix.teams import TEAM_ABILITIES, team_named
from clixdraw.parsing import fields
from clixdraw.record import Record
from clixdraw.wording import fold, fold_word, listed, nearest, quoted

_WITH_A_NUMBER = re.compile(r"(giant[ _-]?reach|passengers?)\b[\s:]*(.*)", re.IGNORECASE)
_SAFEGUARD = re.compile(r"(?:(?i:safeguard)|PROTECTED)\s*:(.+)")
"""Before 2021 Safeguard was PROTECTED, in capitals. `Protected` guards only one power."""
_NO_BEARING = ("stop", "indomitable")
"""Keyphrases that only change the damage that a figure takes."""

_SPEED_SYMBOLS = {
    **dict.fromkeys(("wing", "wings", "fly", "flier", "flyer"), Ability.FLIGHT),
    **dict.fromkeys(("dolphin", "swimmer", "swimming"), Ability.SWIM),
}
_SIZES = {
    **{f"{it}{end}": (it,) for it in ("tiny", "giant", "colossal") for end in ("", "size")},
    "standardsize": ("standard",),
    "greatsize": ("giant", "colossal"),
}
_OTHER_KEYS = {
    r"speed:? ?\d+|\d+ speed": "speed",
    r"range:? ?\d+|\d+ range": "range",
    r"damage:? ?\d+|\d+ damage": "damage",
    r"(bolts|targets):? ?\d+|\d+ (bolt|target)s?": "targets",
    r"(\d+ )?(action )?tokens?": "tokens",
    r"\d+ ?[x×] ?\d+( base)?|peanut( base)?": "base",
    r"hero|villain|bystander": "role",
}
"""What is no ability, and the figure's key that takes it."""

_POWERS = dict.fromkeys([*Ability, *(it.name for it in POWERS.values() if not it.is_basic)])
POWER_NAMES = AbilityNames(_POWERS, ALSO_CALLED)
_NAMES = AbilityNames([*_POWERS, *TEAM_ABILITIES], ALSO_CALLED)


class Listed(Record):
    text: str
    """As the board spells it."""
    gives: tuple[str, ...]
    """The powers, keyphrases and effects that the rules look for, or else `Unmodelled` names."""
    team: str | None = None
    """The printed name, if it is a team ability."""
    sizes: tuple[str, ...] = ()
    """If it names a size: those that it may mean. A figure of any other has it unmodelled."""

    @property
    def is_known(self) -> bool:
        return self.team is not None or not any(isinstance(it, Unmodelled) for it in self.gives)

    @property
    def usual_spelling(self) -> str:
        return self.team or POWER_NAMES.find(self.text) or self.text

    def before_2021(self) -> "Listed":
        if self.team is None or TEAM_ABILITIES[self.team].holds_before_2021:
            return self
        return Listed(self.text, (Unmodelled(self.text),))


def read_listed(value: object) -> Listed:
    """Raises ValueError for a near miss of a known name."""
    text = fields.read_text(value, limits.TITLE_LENGTH)
    if is_title(text):
        return Listed(text, (Unmodelled(text),))
    if team := team_named(text):
        row = TEAM_ABILITIES[team]
        return Listed(text, row.gives if row.is_modelled else (Unmodelled(text),), team)
    if sizes := _SIZES.get(_symbol(text)):
        return Listed(text, (Unmodelled(text),), sizes=sizes)
    return Listed(text, _given_by(text))


def _given_by(text: str) -> tuple[str, ...]:
    if fold(text) in _NO_BEARING:
        return ()
    if ability := _SPEED_SYMBOLS.get(_symbol(text)):
        return (ability,)
    if abilities := read_improved(text):
        return abilities
    if numbered := _WITH_A_NUMBER.fullmatch(text):
        return (_with_its_number(text, *numbered.groups()),)
    if guarded := _SAFEGUARD.fullmatch(text):
        powers = re.split(r",| and ", guarded[1])
        return tuple(_safeguard(text, it.strip()) for it in powers if it.strip())
    if fold(text).startswith("protected"):
        return (Unmodelled(text),)
    _refuse_misspelt_keyphrase(text)
    return (_NAMES.read(text),)


def _symbol(text: str) -> str:
    return fold_word(text).removesuffix("symbol")


def advice_on(name: str) -> str:
    """How to write an unmodelled ability so that it counts, if there is a way."""
    if sizes := _SIZES.get(_symbol(name)):
        return f'For {quoted(name)}, make its "size" {listed(map(quoted, sizes), "or")}'
    for pattern, key in _OTHER_KEYS.items():
        if re.fullmatch(pattern, fold(name)):
            return f"For {quoted(name)}, use the key {quoted(key)}"
    meant = [it for kind in ("Movement", "Targeting") if (it := improved(kind, name))]
    return f"For {quoted(name)}, write {listed(map(quoted, meant), 'or')}" if meant else ""


def _with_its_number(text: str, name: str, number: str) -> str:
    keyphrase = Keyphrase.PASSENGER if fold(name).startswith("p") else Keyphrase.GIANT_REACH
    if not number:
        example = spoken_name(keyphrase.of(2))
        raise ValueError(f"{quoted(text)} needs its number, as in {quoted(example)}")
    if not re.fullmatch(r"[-+.\d]+", number):
        return Unmodelled(text)
    return keyphrase.of(fields.read_whole(number))


def _safeguard(text: str, power: str) -> str:
    unqualified = re.sub(r"(?i)^opposing\s+", "", power)
    keyphrase = Keyphrase.SAFEGUARD if unqualified == power else Keyphrase.SAFEGUARD_OPPOSING
    guarded = POWER_NAMES.read(unqualified)
    return Unmodelled(text) if isinstance(guarded, Unmodelled) else keyphrase.of(guarded)


def _refuse_misspelt_keyphrase(text: str) -> None:
    name, _, value = text.partition(":")
    usual_values = {"Giant Reach": "2", "Passenger": "2", "Safeguard": "Outwit"}
    if meant := nearest(name, usual_values, 0.85):
        example = f"{meant}: {value.strip() or usual_values[meant]}"
        raise ValueError(f"{quoted(text)} is not an ability. Did you mean {quoted(example)}?")


Abilities = Annotated[
    tuple[
        Annotated[Listed, fields.Reads(lambda value, _: read_listed(value), POWER_NAMES.schema)],
        ...,
    ],
    BeforeValidator(with_headings_repeated),
    fields.WORD_LIST,  # pydantic runs the last of these first
]
