"""The answer to one question. The sentence, the JSON and the badge all come from here."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import force_setattr

from clixdraw.record import Record, field


class Remark(Record):
    """A rule that is broken, or a condition or doubt on the verdict."""

    code: str
    rule: str | None
    text: str
    at: tuple[Any, ...] = ()
    section: str | None = None
    """Where the rulebook has the rule, such as `24.2d`."""
    advice: str = ""
    """What the board's author might change. Pictures and posts leave it out."""

    def __post_init__(self) -> None:
        # Games pass an enum member. Callers get a plain string, which any serialiser takes.
        force_setattr(self, "code", str(self.code))

    def to_json(self) -> dict[str, Any]:
        entry: dict[str, Any] = {"code": self.code, "rule": self.rule}
        if self.section:
            entry["section"] = self.section
        entry |= {"text": self.text, "at": list(self.at)}
        if self.advice:
            entry["advice"] = self.advice
        return entry


class Ruling(Record, kw_only=True):
    """A verdict with its reasons. `facts` holds plain JSON values, squares by name."""

    ask: str | None = None
    rules: str = ""
    question: str = ""
    verdict: str | None = None
    text: str = ""
    reasons: tuple[Remark, ...] = ()
    notes: tuple[Remark, ...] = ()
    facts: Mapping[str, Any] = field(default_factory=dict)

    def to_json(self) -> dict[str, Any]:
        return {
            "ask": self.ask,
            "rules": self.rules,
            "question": self.question,
            "verdict": self.verdict,
            "text": self.text,
            "reasons": [reason.to_json() for reason in self.reasons],
            "notes": [note.to_json() for note in self.notes],
            "facts": dict(self.facts),
        }


def sections_of(remarks: Iterable[Remark]) -> list[str]:
    """The sections of the rulebook that they cite, each once."""
    cited = (part for it in remarks if it.section for part in it.section.split(", "))
    return list(dict.fromkeys(cited))


def differing(facts: Mapping[str, Any], others: Mapping[str, Any]) -> list[str]:
    """The names of the facts on which two rulings differ."""
    these, those = _substance(facts), _substance(others)
    return [name for name in {**these, **those} if these.get(name) != those.get(name)]


def gist(verdict: str | None, facts: Mapping[str, Any]) -> str:
    """The same for two rulings just when they have one verdict, and no fact differs."""
    stated = {name: fact for name, fact in _substance(facts).items() if fact is not None}
    return json.dumps([verdict, stated], sort_keys=True)


def _substance(facts: Mapping[str, Any]) -> Mapping[str, Any]:
    """A turn's facts hold whole rulings, whose words and editions are no disagreement."""
    actions = [(ruling["verdict"], ruling["facts"]) for ruling in facts.get("actions", ())]
    return {**facts, "actions": actions}
