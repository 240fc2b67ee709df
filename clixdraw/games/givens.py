"""The terms that a question's keys set, in words. Without them, a quiz could not be answered."""

from collections.abc import Callable, Iterator
from typing import Any

from clixdraw.games.question import Question
from clixdraw.wording import count

_PHRASES: dict[str, Callable[[Any], str]] = {
    "speed": "speed {:g} for this move".format,
    "fly": lambda flies: "flying" if flies else "walking",
    "runs": lambda runs: count(runs, "Run"),
    "action_total": "an action total of {}".format,
    "kind": lambda kind: "" if kind == "movement" else f"a {kind} attack",
    "special": lambda is_special: "a special attack" if is_special else "",
    "skulls": lambda skulls: f"{count(skulls, 'skull')} rolled",
    "shields": lambda shields: f"{count(shields, 'shield')} rolled",
    "roll": "a roll of {}".format,
    "damage": "{} damage".format,
    "squares": "a distance of {}".format,
    "direction": "a push to the {}".format,
    "within": "within {}".format,
    "height": "Height {} on each space".format,
    "range": "a range of {}".format,
    "side": "columns on the {} first".format,
    "step": lambda step: f"a stop after {count(step, 'addition')}",
    "primary": "{} as the primary attacker".format,
}
"""A key means the same in every question that has it."""


def givens(question: Question, told: str = "") -> Iterator[str]:
    """Those that the author set, less any that a sentence has already `told`."""
    for key, phrase in _PHRASES.items():
        value = getattr(question, key) if key in question.model_fields_set else None
        if value is not None and not _is_told(key, value, told):
            yield phrase(value)


def _is_told(key: str, value: Any, sentence: str) -> bool:
    other_words = {"kind": [f" {value} "], "squares": [f"within {value}"]}
    return any(words in sentence for words in (_PHRASES[key](value), *other_words.get(key, ())))
