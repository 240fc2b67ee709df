"""Puts what was written for a board's text into the words of the page's controls.

Faults, advice and help all name keys in quotes, and may give JSON or a command's flag. On the page
a key is the label of its control, and the rest is no use to someone who points.
"""

import re

from clixdraw.wording import capital

_LABELS = {"at": "Place", "ko": "Knocked out", "for": "Opponent to try"}
"""For the keys that are no words by themselves."""

_WORD = r"[a-z][a-z_-]*"
_KEY = re.compile(rf'["“`]({_WORD})["”`]')
_SETTING = re.compile(rf'["“]({_WORD})["”]: (true or false|true|false|\d+|"[^"]*")')
_FLAGS = {"true or false": "Yes or No", "true": "Yes", "false": "No"}
_EXAMPLE = re.compile(r'[,:]? (?:as in|such as) (?:"\w+": )?[{[].*?[}\]](?=, or |, but |\.|$)')
_POINT = re.compile(r"\[(-?[\d.]+), (-?[\d.]+)\]")
_LEVEL = re.compile(r"\b([A-Z]+\d+)@(\d+)")
_LABEL = "\0"
"""Marks where a label starts, until the sentences have been sifted."""
_ARTICLE = re.compile(rf"\b([Aa])n? (?={_LABEL}(\w))")
_OF_THE_TEXT = re.compile(
    r'[{}"`]|\[(?![A-Z][\w ]*\])|(?<![\w-])--\w|\bline \d|expected an object'
    r"|\b(?:JSON|keys?|quotes|brackets|true|false|null)\b"
)
"""A word in square brackets may be part of a figure's name."""
_IN_QUOTES = re.compile("“[^”]*”")


def label(key: str) -> str:
    return _LABELS.get(key) or capital(key.replace("_", " ").replace("-", " "))


def keys_in(message: str) -> list[str]:
    """The keys that a message names, and any other plain words that it quotes."""
    return list(dict.fromkeys(_KEY.findall(message)))


def in_players_words(message: str, otherwise: str | None = None) -> str:
    """Whatever only the text could use is left out.

    If that is the first sentence, which says what is wrong, `otherwise` stands for the whole.
    """
    sentences = [_for_players(it) for it in re.split(r"(?<=[.?]) ", _relabelled(message))]
    if otherwise is not None and not sentences[0]:
        return otherwise
    return " ".join(filter(None, sentences)).replace(_LABEL, "")


def _relabelled(message: str) -> str:
    text = _EXAMPLE.sub("", message)
    text = _SETTING.sub(lambda found: f'{_FLAGS.get(found[2], found[2])} under "{found[1]}"', text)
    text = _KEY.sub(lambda found: _LABEL + label(found[1]), text)
    text = _ARTICLE.sub(lambda found: found[1] + ("n " if found[2] in "AEIO" else " "), text)
    text = re.sub(r'"([^"]*)"', r"“\1”", text)
    return _LEVEL.sub(r"\1 at level \2", _POINT.sub(r"(\1, \2)", text))


def _for_players(sentence: str) -> str:
    """A sentence less the alternatives that are for the text, or nothing if it is all for that."""
    first, *others = clauses = sentence.split(", or ")
    if _is_for_the_text(first):
        return ""
    kept = [first, *(clause for clause in others if not _is_for_the_text(clause))]
    has_lost_its_end = kept[-1] != clauses[-1] and sentence.endswith(".")
    return ", or ".join(kept) + ("." if has_lost_its_end else "")


def _is_for_the_text(clause: str) -> bool:
    """What is in quotes is the user's own, whatever it holds."""
    return bool(_OF_THE_TEXT.search(_IN_QUOTES.sub("", clause)))
