"""All that the page shows of one panel: its ruling, its faults, its stage and its handles."""

import contextlib
import copy
import json
import re
from typing import Any

from clixdraw.board import Panel, letter
from clixdraw.errors import BoardError, Fault
from clixdraw.games.base import AnyPosition, Figure
from clixdraw.games.turn import Turn
from clixdraw.geometry.cells import Grid
from clixdraw.loading.keys import BoardKeys, PanelKeys
from clixdraw.picture.sketch import badge
from clixdraw.web import written
from clixdraw.web.cards import with_card
from clixdraw.web.faults import FaultPlacer, fault_json
from clixdraw.web.grounds import grounds
from clixdraw.web.partial_board import PartialBoard, partial_board
from clixdraw.web.players_words import in_players_words
from clixdraw.web.questions import ACTIONS, question_of
from clixdraw.web.reader import Draft, Reader
from clixdraw.web.stage import describe_surface, draw_stage, outlines
from clixdraw.web.written import Json

_SHOWN_ELSEWHERE = ("map", "figures", "panels", "marks")


def show(text: str, index: int, step: tuple[int, int], reader: Reader, *, dark: bool) -> Json:
    """`view` is None if the text is too faulty to draw.

    `step` is the action of a turn that is on show, and then the one among that action's own.
    """
    try:
        draft = reader.draft(text)
        index = min(index, max(0, len(written.items(draft.value, "panels")) - 1))
        found = partial_board(text, draft, index, reader)
    except BoardError as error:
        return {"view": None, "faults": [fault_json(fault) for fault in error.faults]}
    shown = _Shown(draft, index, found, _before_action(draft, index, *step, reader))
    return {"view": shown.view(dark=dark) | {"step": list(step)}, "faults": shown.faults()}


def _before_action(
    draft: Draft, index: int, action: int, order: int, reader: Reader
) -> AnyPosition | None:
    """Where the earlier actions have left the figures."""
    question = question_of(written.panel_of(draft.value, index), draft.game)
    every = question.get(ACTIONS, [])
    if every and issubclass(draft.game.asks[question["ask"]].keys, Turn):
        begun = [it for it in every[action : action + 1] if order and isinstance(it, dict)]
        actions = every[:action]
        actions += [it | {ACTIONS: written.items(it, ACTIONS)[:order]} for it in begun]
    else:
        actions = every[:order]
    if not actions or not draft.is_whole:
        return None
    board = copy.deepcopy(draft.value)
    written.put(written.panel_of(board, index), ACTIONS, actions)
    with contextlib.suppress(BoardError):
        return reader.load(json.dumps(board)).panels[index].after
    return None


class _Shown:
    def __init__(
        self, draft: Draft, index: int, found: PartialBoard, position: AnyPosition | None
    ) -> None:
        self.draft, self.game, self.index, self.found = draft, draft.game, index, found
        self.board = draft.plain()
        self.keys = written.panel_of(self.board, index)
        self.position = position or found.panel.position
        self.surface = self.position.map.surface

    def view(self, *, dark: bool) -> Json:
        panel = self.found.panel
        panels = written.items(self.board, "panels") or [{}]
        teams = list(dict.fromkeys(figure.team for figure in self.position.figures))
        return {
            "game": self.game.name,
            "edition": panel.position.edition.name,
            "board": _own_keys(self.board, BoardKeys),
            "map": written.tidied(written.get(self.board, "map"), self.game.map_keys),
            "panels": [self.tab(index, keys) for index, keys in enumerate(panels)],
            "panel": self.index,
            "keys": _own_keys(self.keys, PanelKeys),
            "question": question_of(self.keys, self.game),
            "ruling": _ruling(panel) if panel.ask and self.found.is_ruled else None,
            "marks": {
                "everywhere": written.items(self.board, "marks"),
                "here": written.items(self.keys, "marks"),
            },
            "teams": teams,
            "words": self.game.describe(self.position, self.surface.bounds),
            "figures": [self.figure(figure) for figure in self.position.figures],
            **grounds(self.position),
            "surface": describe_surface(self.position),
            "stage": draw_stage(self.found.board, panel, dark=dark),
        }

    def tab(self, index: int, keys: Any) -> Json:
        return {"letter": letter(index), "title": str(written.get(keys, "title") or "")}

    def figure(self, figure: Figure) -> Json:
        keys = self.keys_of(figure)
        handle: Json = {"name": figure.name, "team": figure.team, "facing": None}
        handle |= with_card(figure, keys)
        if figure.at is None:
            return handle | self.misplaced(keys.get("at"))
        base = self.game.token(figure, self.position).shape
        handle["outlines"] = outlines(base)
        if isinstance(self.surface, Grid):
            at = [str(place) for place in figure.at]
            return {**handle, "at": at, "centre": [base.centroid.x, base.centroid.y]}
        dot = list(self.surface.centre(figure.at))
        return {**handle, "at": [], "centre": dot, "facing": getattr(figure, "facing", None)}

    def keys_of(self, figure: Figure) -> Json:
        model = self.game.figure
        keys: Json = {}
        for holder in (self.board, self.keys):
            entry = written.figure_entry(holder, figure.name) or {}
            keys |= written.tidied(written.usual(entry, model), model)
        given = figure.given_keys()
        read = {key: it for key, it in given.items() if _is_plain(it) and key != "powers"}
        if "abilities" in keys or "abilities" in read:
            # One that is at fault was not read, and the next edit must not lose it.
            slips = self.slips_in(keys.get("abilities")) if self.found.faults else []
            read["abilities"] = list(dict.fromkeys([*read.get("abilities", ()), *slips]))
        return keys | read

    def slips_in(self, abilities: Any) -> list[str]:
        def is_slip(word: str) -> bool:
            try:
                self.game.figure.model_validate({"name": "?", "abilities": [word]})
            except ValueError:
                return True
            return False

        return [word for word in written.words(abilities) if is_slip(word)]

    def misplaced(self, at: Any) -> Json:
        """A figure that may not stand where it is written is not drawn, but can be dragged off."""
        places = self.places_in(at) if self.found.faults else []
        if not places:
            return {"at": [], "centre": None, "outlines": []}
        is_grid = isinstance(self.surface, Grid)
        cover = self.surface.cover(places)
        base = cover.buffer(-0.1) if is_grid else cover.centroid.buffer(self.position.map.radius)
        names = [str(place) for place in places] if is_grid else []
        centre = list(cover.centroid.coords[0])
        return {"at": names, "centre": centre, "outlines": outlines(base), "isMoved": True}

    def faults(self) -> list[Json]:
        if self.found.faults:
            return [self.fault(fault, "fault") for fault in self.found.faults]
        unmet = [self.fault(fault, "unmet") for fault in self.found.board.unexpected(self.index)]
        return unmet + [self.fault(fault, "warning") for fault in self.found.board.warnings]

    def fault(self, fault: Fault, kind: str) -> Json:
        steps = written.present(self.board, self.draft.steps_to(fault))
        names = [figure.name for figure in self.position.figures]
        shown = FaultPlacer(self.board, self.game, self.index, names).placed(fault, kind, steps)
        if shown["panel"] in (None, self.index):
            shown["outlines"] = self.outlines_of(fault, steps)
        return shown

    def outlines_of(self, fault: Fault, steps: tuple[str | int, ...]) -> list[Any]:
        """Where a fault is on the board: at its own value, or at the figure that it is about."""
        values: list[Any] = [self.board]
        for step in steps:
            values.append(values[-1][step])
        candidates = [values[-1], *(written.get(value, "at") for value in reversed(values[1:]))]
        places = next((found for value in candidates if (found := self.places_in(value))), [])
        words = set(re.findall(r"\w+", fault.message))
        named = [place for place in places if str(place) in words]
        return outlines(self.surface.cover(named or places)) if places else []

    def places_in(self, value: Any) -> list[Any]:
        notation = self.game.notation(self.surface)
        if isinstance(value, str) and isinstance(self.surface, Grid):
            value = value.replace("|", " ")
        try:
            return list(notation.places(value)) if value else []
        except ValueError:
            return []


def _own_keys(holder: Json, model: Any) -> Json:
    keys = written.tidied(holder, model)
    return {key: value for key, value in keys.items() if key not in _SHOWN_ELSEWHERE}


def _is_plain(value: Any) -> bool:
    """Whether a value that was read can stand in a form for the one that was written."""
    if type(value) is tuple:
        return all(isinstance(item, str) for item in value)
    return isinstance(value, str | int | float)


def _ruling(panel: Panel) -> Json:
    shown = panel.illustration().badge or badge(panel.ruling)
    words = {"text": shown.text, "tone": shown.tone} if shown else None
    ruling = panel.ruling.to_json()
    for remark in (*ruling["reasons"], *ruling["notes"]):
        remark["advice"] = in_players_words(remark.get("advice", ""))
    return {**ruling, "badge": words}
