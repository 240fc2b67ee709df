"""What the text of a trait or special power grants: only what it names bare."""

import re

from clixdraw.games.heroclix.abilities import spoken_name
from clixdraw.games.heroclix.cards.records import Text
from clixdraw.games.heroclix.cards.symbols import POWERS, SYMBOLS, unmodelled
from clixdraw.games.heroclix.improved_names import improved
from clixdraw.games.heroclix.teams import team_named
from clixdraw.wording import fold, fold_word, one_line

_KEYPHRASES = {
    fold_word(name): name
    for name in (
        *("flight", "swim", "immobile", "Autonomous", "Colossal Stamina", "Immune"),
        *("STOP", "Indomitable", "KNOCKBACK", "Great Size"),
    )
}
_KEYPHRASES["tinysize"] = "Tiny Size (trait)"  # only the damage symbol makes a figure tiny
_COUNTED = re.compile(r"(giantreach|passenger|\[cs:passenger\]):?([0-9]{1,2})")
_GUARD = re.compile(r"(safeguard|protected) ?: ?(.+)", re.IGNORECASE)
_SYMBOL = re.compile(r"\[(cs|im|it|ta):([^\[\]]+)\]", re.IGNORECASE)
_SYMBOL_KINDS = {"im": "movement", "it": "targeting"}
_QUOTATION = re.compile('"[^"]*"|“[^“”]*”')
_LIST_ITEM_END = re.compile(r"(?:,(?: and\b)?| and\b)(?![^\[\]]*\])|(?<=\]) ?(?=\[)")
_SUBJECT = re.compile(r"(.{1,100}?) can use ")
_SENTENCE = re.compile(r"([^.]{1,400})(?:\.|$) ?")

_MORE = ""
"""Among the abilities found, stands for something that only the text's title can name."""


def granted(text: Text, owner: str) -> list[str]:
    """The abilities that a text gives the figure of that name, and its title if it says more."""
    found: list[str] = []
    # Words in quotation marks are given to somebody else, or on some condition.
    for part in one_line(_QUOTATION.sub('""', text.body)).split("//"):
        found += _opening_lists(part.strip(), owner)
        if part.rstrip().endswith(":"):  # the other parts are choices
            break
    abilities = [ability for ability in found if ability != _MORE]
    return [*abilities, title_of(text)] if _MORE in found or not found else abilities


def title_of(text: Text) -> str:
    if text.slot is None:
        return unmodelled(text.title or "Untitled trait")
    return unmodelled(text.title or f"Special {text.slot} power", "special")


def _opening_lists(part: str, owner: str) -> list[str]:
    found: list[str] = []
    start = 0
    while start < len(part):
        subject = _SUBJECT.match(part, start)
        sentences = [_SENTENCE.match(part, start)]
        if subject and _is_owner(subject[1], owner):
            sentences.append(_SENTENCE.match(part, subject.end()))
        for sentence in sentences:
            if sentence and (abilities := _list(sentence[1])):
                found += abilities
                start = sentence.end()
                break
        else:
            return [*found, _MORE]
    return found


def _is_owner(subject: str, owner: str) -> bool:
    words, own = (set(re.findall(r"\w+", fold(name))) for name in (subject, owner))
    is_named = bool(words) and words <= own and subject.count(":") <= owner.count(":")
    return is_named or fold(subject) == "this character"


def _list(sentence: str) -> list[str] | None:
    """What a sentence names, if it is nothing but a list."""
    found: list[str] = []
    guard = ""
    for item in map(str.strip, _LIST_ITEM_END.split(sentence)):
        if guarded := _GUARD.fullmatch(item):
            guard, item = guarded.groups()
        # In `Safeguard: Outwit, Pulse Wave`, the figure is guarded from both and has neither.
        abilities = _guarded(guard, item) if guard else _item(item)
        if abilities is None:
            return None
        found += abilities
    return found


def _guarded(guard: str, item: str) -> list[str] | None:
    word = fold_word(item)
    power = POWERS.get(word.removeprefix("opposing"))
    if power is None:
        return None
    # `Protected:` guards only its own text, unless it is in capitals.
    if guard == "PROTECTED" or guard.lower() == "safeguard":
        return [f"Safeguard: {'' if word in POWERS else 'Opposing '}{spoken_name(power)}"]
    return [_MORE]


def _item(item: str) -> list[str] | None:
    if item.startswith(("-", "–", "—")):  # one of several choices
        return None
    word = fold_word(re.sub("^the (.+) ability$", r"\1", item, flags=re.IGNORECASE))
    if ability := POWERS.get(word) or _KEYPHRASES.get(word):
        return [ability]
    if counted := _COUNTED.fullmatch(word):
        name = "Giant Reach" if counted[1] == "giantreach" else "Passenger"
        return [f"{name}: {int(counted[2])}"]
    symbol = _SYMBOL.fullmatch(item)
    return _symbol(symbol[1].lower(), symbol[2]) if symbol else None


def _symbol(kind: str, name: str) -> list[str]:
    if kind == "ta":
        return [team_named(name) or _MORE]
    if kind == "cs":
        return list(SYMBOLS.get(fold_word(name)) or [_MORE])
    return [str(improved(_SYMBOL_KINDS[kind], word) or _MORE) for word in name.split(",")]
