"""A fault as the page shows it: in the players' words, with where it is and what mends it."""

import re
from collections.abc import Sequence
from typing import Any

from clixdraw.board import letter
from clixdraw.errors import Fault
from clixdraw.games.interface import AnyGame
from clixdraw.games.turn import Turn
from clixdraw.loading.keys import PanelKeys
from clixdraw.parsing.document import as_list, fold_key
from clixdraw.parsing.syntax import Path
from clixdraw.record import Record
from clixdraw.web import written
from clixdraw.web.partial_board import in_panel
from clixdraw.web.players_words import in_players_words, keys_in, label
from clixdraw.web.questions import ACTIONS, question_of
from clixdraw.web.reader import NAME
from clixdraw.web.written import Json
from clixdraw.wording import capital, joined

_LACKING = re.compile(r" needs |Give it an? ")
_OFFERED = re.compile(r'(?:Did you mean|Write) ("[^"]+"(?:(?:,| or) "[^"]+")*)[?.]?$')


def fault_json(fault: Fault, kind: str = "fault", key: str | None = None) -> Json:
    """`message` is the text's own, and `words` the same for everywhere but the Text tab."""
    words = fault_words(fault.message, key)
    if kind == "unmet":
        words = in_players_words(fault.message, "the ruling is not the one that is expected")
    if fault.file not in (NAME, ""):
        # It lies in another file, so it points at no line of the text.
        words, fault = f"in {fault.file}, {words}", Fault(str(fault))
    return {
        "kind": kind,
        "message": fault.message,
        "words": words,
        "path": fault.path,
        "line": fault.line,
        "column": fault.column,
        "outlines": [],
        "asked": False,
    }


def fault_words(message: str, key: str | None = None) -> str:
    what = label(key) if key else "something"
    return in_players_words(message, f"{what} is written wrongly. Mend it in the Text tab")


class FaultPlacer(Record):
    """Says where one board's faults lie, in the page's terms. `Fault`, in types.js, has more."""

    board: Json
    game: AnyGame
    panel: int
    """The one on show."""
    names: Sequence[str]
    """Those of its figures."""

    def placed(self, fault: Fault, kind: str, steps: Path) -> Json:
        panel, rest = in_panel(steps)
        key = next((step for step in reversed(rest) if isinstance(step, str)), None)
        shown = fault_json(fault, kind, None if key in self.names else key)
        shown |= {"panel": panel, "keys": keys_in(fault.message)}
        has_panels = panel is not None and len(written.items(self.board, "panels")) > 1
        where = [f"panel {letter(panel or 0)}"] if has_panels else []
        if panel is not None and (question := self._question_over(panel, rest)):
            step = self._action_and_order(question, rest)
            numbered = zip(("action", "order"), step, strict=True)
            where += (f"{noun} {index + 1}" for noun, index in numbered if index is not None)
            shown |= {"step": step, "asked": panel == self.panel}
            shown |= self._in_question(fault, question, rest)
        else:
            shown["figure"] = self._figure_over(panel, rest)
            is_named = key in (None, "figures") or label(str(key)) in shown["words"]
            if not is_named and not shown["figure"]:
                where.append(label(str(key)).lower())
        shown["words"] = joined(": ", ", ".join(where), capital(shown["words"]))
        return shown

    def _question_over(self, panel: int, rest: Path) -> Json:
        """Empty if the fault is in one of the panel's own keys."""
        keys = written.panel_of(self.board, panel)
        own = {fold_key(key) for key in PanelKeys.key_names()} - {"ask"}
        return {} if rest and fold_key(str(rest[0])) in own else question_of(keys, self.game)

    def _action_and_order(self, question: Json, rest: Path) -> list[int | None]:
        is_turn = issubclass(self.game.asks[question["ask"]].keys, Turn)
        step = _step(rest) if is_turn else [None, *_step(rest)]
        return [*step, None, None][:2]

    def _in_question(self, fault: Fault, question: Json, rest: Path) -> Json:
        step = _step(rest)
        for index in step:
            action = written.items(question, ACTIONS)[index]
            question = action if isinstance(action, dict) else {}
        ask = self.game.asks.get(str(question.get("ask")))
        known = ask.keys.key_names() if ask else []
        under = [fold_key(str(it)) for it in rest[2 * len(step) :]][:1]
        key = next((key for key in known if [fold_key(key)] == under), None)
        wanted = [it for it in keys_in(fault.message) if it in known and question.get(it) is None]
        named = (it for it in self.names if re.search(rf"\b{re.escape(it)}(?!\w)", fault.message))
        return {
            "key": key,
            "wanted": wanted,
            "isAwaited": bool(wanted or _LACKING.search(fault.message)),
            "figure": max(named, key=len, default=None),
            "offers": _offers(fault.message) if key and len(rest) == 2 * len(step) + 1 else [],
        }

    def _figure_over(self, panel: int | None, rest: Path) -> str | None:
        """The figure in whose entry a fault lies."""
        if len(rest) < 2 or fold_key(str(rest[0])) != "figures":
            return None
        holder = self.board if panel is None else written.panel_of(self.board, panel)
        name: Any = rest[1]
        if isinstance(name, int):
            name = written.get(as_list(written.get(holder, "figures"))[name], "name")
        return name if name in self.names else None


def _step(rest: Path) -> list[int]:
    """The action that a path leads into, if any, and then the one among that action's own."""
    if len(rest) > 1 and fold_key(str(rest[0])) == ACTIONS and isinstance(rest[1], int):
        return [rest[1], *_step(rest[2:])]
    return []


def _offers(message: str) -> list[list[str]]:
    """The values that a message offers in place of the one at fault, each with its words."""
    found = _OFFERED.search(message)
    values = re.findall('"([^"]+)"', found[1]) if found else []
    return [[value, in_players_words(value)] for value in values]
