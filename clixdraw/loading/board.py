"""A whole board file, panel by panel."""

from pathlib import Path
from typing import Any

from clixdraw import limits
from clixdraw.board import Board, Mark, Panel
from clixdraw.errors import BoardError
from clixdraw.games.base import AnyGame, AnyPosition
from clixdraw.games.question import Question
from clixdraw.loading.editions import (
    ChosenEdition,
    find_edition,
    read_edition,
    require_known_format,
)
from clixdraw.loading.expect import read_expect
from clixdraw.loading.keys import (
    BoardKeys,
    PanelKeys,
    ask_name,
    is_whole,
    question_keys,
    read_camera,
    split_board,
)
from clixdraw.loading.layers import Layers, read_layers
from clixdraw.loading.maps import states_size
from clixdraw.loading.marks import read_marks, read_view, require_few_signs
from clixdraw.loading.positions import PositionReader, Start, report_key_fault
from clixdraw.loading.sources import Sources
from clixdraw.loading.styles import read_style
from clixdraw.parsing.document import Node
from clixdraw.parsing.model import Scope, read_as
from clixdraw.record import Record, replace


class Reading(Record, kw_only=True):
    """How a board is to be read, where that is not the board's own to say."""

    rules: object = None
    """An edition, in place of the board's."""
    everywhere: bool = False
    """Whether `rules` stands in for each panel's own edition too."""
    search_states: float | None = None
    """In place of the usual budget."""


def read_board(root: Node, sources: Sources, reading: Reading, path: Path | None = None) -> Board:
    """`path` is the board's own file, if it has one."""
    report = root.document.report
    if not root.is_object('{"map": {"size": "8x4"}}'):
        report.raise_faults()
    require_known_format(root)
    own, panel_nodes = split_board(root)
    keys = BoardKeys.read(own)
    layers = read_layers(root, sources, (path.resolve(),) if path else ())
    game = layers.game() if layers else None
    if keys is None or layers is None or game is None:
        raise BoardError(report.faults)
    with limits.Budget(reading.search_states).spent_for(root.document.fault):
        reader = _Reader(layers, keys, game, sources, reading)
        panels, marks = reader.panels(panel_nodes), reader.marks()
    require_few_signs(root, (mark for panel in panels for mark in (*marks, *panel.marks)))
    style = read_style(layers["style"], sources)
    report.raise_faults()
    layers.inline(sources)

    def read_again(rules: str | None, search_states: int) -> Board:
        again = Reading(rules=rules, search_states=search_states)
        return read_board(root.afresh(), sources, again, path)

    return Board(
        name=root.document.name,
        game=game,
        title=keys.title,
        caption=keys.caption,
        panels=panels,
        marks=marks,
        footnotes=keys.footnotes,
        legend=keys.legend,
        style=style,
        source=reader.source(),
        files=(path, *sources.files.opened) if path else tuple(sources.files.opened),
        warnings=tuple(report.warnings),
        names_edition=layers["rules"].given,
        states_size=layers["from"].given or states_size(root["map"]),
        is_overruled=reading.rules is not None,
        read_again=read_again,
    )


class _ReadPanel(Record):
    start: Start
    panel: Panel | None
    """None if it is at fault."""


class _Reader:
    def __init__(
        self, layers: Layers, keys: BoardKeys, game: AnyGame, sources: Sources, reading: Reading
    ) -> None:
        self.root, self.keys, self.game = layers.boards[-1], keys, game
        self.sources, self.reading = sources, reading
        self.report = self.root.document.report
        self.budget = limits.budget()
        self.ask_name = ask_name(game)
        self.rules = read_edition(game, layers["rules"])
        if reading.rules is not None:
            try:
                self.rules = find_edition(game, reading.rules)
            except ValueError as error:
                raise BoardError(self.root.document.fault(f"--rules: {error}")) from None
        file_edition = read_edition(game, layers.boards[0]["rules"]).edition
        self.positions = PositionReader(game, sources, file_edition)
        self.top = self.positions.top(layers, self.rules.edition)

    def panels(self, nodes: list[Node]) -> tuple[Panel, ...]:
        if len(nodes) > limits.PANELS:
            message = f"{len(nodes)} panels are too many; the limit is {limits.PANELS}"
            self.root["panels"].fault(message)
            return ()
        read: list[_ReadPanel] = []
        for node in nodes:
            if node.is_object('{"ask": "move", "figure": "Hulk", "to": "D4"}'):
                read.append(self.panel(node, read[-1] if read else None))
        return tuple(each.panel for each in read if each.panel)

    def marks(self) -> tuple[Mark, ...]:
        """The marks on every panel. They may name a figure that only some panels have."""
        scope = self.positions.scope(self.top, self.root.document)
        scope = replace(scope, figures=self.positions.names)
        position = self.positions.position(self.top, self.rules.edition)
        return read_marks(self.root["marks"], self.game, scope, position)

    def panel(self, node: Node, previous: _ReadPanel | None) -> _ReadPanel:
        faults_before = self.report.count
        ask = read_as(self.ask_name, node["ask"])
        asked = question_keys(node, self.game, ask)
        keys = PanelKeys.read(node.without(*asked.value)) or PanelKeys.model_construct()
        rules = self.rules_of(node)
        start = self.following(node["after"], previous) if keys.after else self.top
        start = self.positions.changed(start, node, rules.edition)
        scope = self.positions.scope(start, node.document)
        position = self.positions.position(start, rules.edition)
        room = max(0, limits.MARKS - len(self.root["marks"].items()))
        marks = read_marks(node["marks"], self.game, scope, position, room)
        question = self.game.asks[ask].keys.read(asked, scope) if ask else None
        if position is None or scope.notation is None:
            return _ReadPanel(start, None)
        view = read_view(self.own_or_top(node, "view"), position.map, scope)
        camera = read_camera(self.own_or_top(node, "camera"), self.game)
        if question:
            question = self.checked(question, asked, start, position, scope)
        sound = start.is_certain and self.report.count == faults_before
        expect = read_expect(node["expect"], self.game.asks[ask], scope.notation) if ask else None
        if not sound:
            return _ReadPanel(start, None)
        panel = Panel(
            game=self.game,
            position=position,
            ask=ask,
            question=question,
            title=keys.title,
            caption=keys.caption,
            marks=marks,
            view=view or "auto",
            camera=camera,
            footnotes=self.keys.footnotes if keys.footnotes is None else keys.footnotes,
            legend=self.keys.legend if keys.legend is None else keys.legend,
            notes=rules.notes,
            expect=expect or (lambda ruling: []),
            locate=node.locate,
            budget=self.budget,
        )
        return _ReadPanel(start, panel)

    def checked(
        self, question: Question, asked: Node, start: Start, position: AnyPosition, scope: Scope
    ) -> Question:
        """Holds the question against its position. A turn comes back with its actions."""
        if "actions" in question.key_names():
            from clixdraw.loading.turns import read_turn

            known = position if start.is_certain else None
            return read_turn(question, asked["actions"], self.ask_name, scope, known)
        if start.sound and is_whole(question, asked):
            for fault in question.faults(position):
                report_key_fault(fault, asked[fault.key] if fault.key else asked)
        return question

    def own_or_top(self, panel: Node, key: str) -> Node:
        return panel[key] if panel[key].given else self.root[key]

    def rules_of(self, panel: Node) -> ChosenEdition:
        own = read_edition(self.game, panel["rules"], self.rules)
        return self.rules if self.reading.everywhere else own

    def following(self, after: Node, previous: _ReadPanel | None) -> Start:
        if previous is None:
            after.fault("the first panel has none before it. Take this out")
            return self.top
        if previous.panel is None:
            return replace(previous.start, sound=False)
        outcome = previous.panel.after
        return Start(outcome.map, previous.start.roster.copy(outcome.figures))

    def source(self) -> dict[str, Any]:
        if self.reading.rules is None:
            return dict(self.sources.whole(self.root))
        source = {"rules": self.rules.edition.name}
        if not self.root["from"].given:
            source["map"] = self.positions.maps.with_size(
                self.root["map"], self.positions.file_edition
            )
        return {**source, **self.sources.whole(self.root.without(*source))}
