"""A whole board file, panel by panel."""

import contextlib
from pathlib import Path

from clixdraw import limits
from clixdraw.board import Board, Json, Layer, Mark, Panel, edition_to_add
from clixdraw.errors import BoardError
from clixdraw.games.base import AnyPosition
from clixdraw.games.interface import AnyGame
from clixdraw.games.question import Question
from clixdraw.loading.editions import (
    ChosenEdition,
    default_size,
    find_edition,
    is_format_1,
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
from clixdraw.loading.marks import read_marks, read_view, require_few_signs
from clixdraw.loading.migration import with_corrected_rulings
from clixdraw.loading.positions import PositionReader, Start, report_key_fault
from clixdraw.loading.sources import Sources
from clixdraw.loading.styles import read_style
from clixdraw.parsing.document import Node
from clixdraw.parsing.model import Scope, read_as
from clixdraw.record import Record, replace

_INHERITED = ("game", "rules", "first_turn", "style")
"""The keys that a board takes from the one that it starts from, unless it gives its own."""


class Reading(Record, kw_only=True):
    """How a board is to be read, where that is not the board's own to say."""

    rules: object = None
    """An edition, in place of the board's."""
    everywhere: bool = False
    """Whether `rules` stands in for each panel's own edition too."""
    search_states: float | None = None
    """In place of the usual budget."""
    is_stored: bool = False
    """Whether it came in a picture or a link, whose `expect` its author can no longer mend."""


def read_board(root: Node, sources: Sources, reading: Reading, path: Path | None = None) -> Board:
    """`path` is the board's own file, if it has one."""
    report = root.document.report
    is_text_sound = not report.faults  # `read_again` does not parse it again, so would miss these
    if not root.is_object('{"map": {"size": "8x4"}}'):
        report.raise_faults()
    require_known_format(root)
    own, panel_nodes = split_board(root)
    keys = BoardKeys.read(own)
    layers = read_layers(root, sources, (path.resolve(),) if path else ())
    game = layers.game() if layers else None
    if keys is None or layers is None or game is None:
        raise BoardError(report.faults)

    def read_again(rules: str | None, *, everywhere: bool = False) -> Board:
        again = Reading(rules=rules, everywhere=everywhere, search_states=reading.search_states)
        return read_board(root.afresh(), sources, again, path)

    with limits.Budget(reading.search_states).spent_for(root.document.fault):
        reader = _Reader(layers, keys, game, sources, reading)
        panels, marks = reader.panels(panel_nodes), reader.marks()
    require_few_signs(root, (mark for panel in panels for mark in (*marks, *panel.marks)))
    style = read_style(layers["style"], sources)
    if report.faults and is_text_sound and reader.former_edition:
        with contextlib.suppress(BoardError):
            read_again(reader.former_edition)
            report.add(root.locate(edition_to_add(game, "can be read")))
    report.raise_faults()
    board = Board(
        name=root.document.name,
        game=game,
        title=keys.title,
        caption=keys.caption,
        panels=panels,
        marks=marks,
        footnotes=keys.footnotes,
        legend=keys.legend,
        style=style,
        position=reader.top_position(),
        layers=reader.written_layers(),
        source=reader.source(),
        path=path,
        files=(path, *sources.files.opened) if path else tuple(sources.files.opened),
        warnings=tuple(report.warnings),
        is_overruled=reading.rules is not None,
        former_edition=reader.former_edition,
        read_again=read_again,
    )
    if reading.is_stored and is_format_1(root) and not board.is_overruled:
        return with_corrected_rulings(board)
    return board


class _ReadPanel(Record):
    start: Start
    panel: Panel | None
    """None if it is at fault."""


class _Reader:
    def __init__(
        self, layers: Layers, keys: BoardKeys, game: AnyGame, sources: Sources, reading: Reading
    ) -> None:
        self.layers, self.root, self.keys, self.game = layers, layers.boards[-1], keys, game
        self.sources, self.reading = sources, reading
        self.report = self.root.document.report
        self.budget = limits.budget()
        self.ask_name = ask_name(game)
        self.rules = layers.edition(game)
        if reading.rules is not None:
            try:
                self.rules = find_edition(game, reading.rules)
            except ValueError as error:
                raise BoardError(self.root.document.fault(f"--rules: {error}")) from None
        size = default_size(game, layers.boards[0]["rules"])
        self.positions = PositionReader(game, sources, size)
        self.top = self.positions.top(layers, self.rules.edition)

    @property
    def former_edition(self) -> str | None:
        is_named = self.layers["rules"].given or self.reading.rules is not None
        former = self.game.format_1_edition
        return None if is_named or self.rules.edition.name == former else former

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
        # A first panel may keep its `after`, so that panels can be reordered and put back.
        followed = previous if keys.after else None
        start = self.following(followed) if followed else self.top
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
            follows=followed is not None,
            changes=self.positions.layer(node),
            source=self.sources.whole(node),
        )
        return _ReadPanel(start, panel)

    def checked(
        self, question: Question, asked: Node, start: Start, position: AnyPosition, scope: Scope
    ) -> Question:
        """Holds the question against its position. A turn comes back with its actions."""
        faults_before = self.report.count
        is_sound = start.sound and is_whole(question, asked)
        if is_sound:
            for fault in question.faults(position):
                report_key_fault(fault, asked[fault.key] if fault.key else asked)
        if "actions" not in question.key_names():
            return question
        from clixdraw.games.turn import WithActions
        from clixdraw.loading.turns import read_actions

        assert isinstance(question, WithActions)
        is_sound = is_sound and start.is_certain and self.report.count == faults_before
        return read_actions(question, asked, self.ask_name, scope, position if is_sound else None)

    def own_or_top(self, panel: Node, key: str) -> Node:
        return panel[key] if panel[key].given else self.root[key]

    def rules_of(self, panel: Node) -> ChosenEdition:
        own = read_edition(self.game, panel["rules"], self.rules)
        return self.rules if self.reading.everywhere else own

    def following(self, previous: _ReadPanel) -> Start:
        if previous.panel is None:
            return replace(previous.start, sound=False)
        outcome = previous.panel.after
        return Start(
            outcome.map, previous.start.roster.copy(outcome.figures), first_turn=outcome.first_turn
        )

    def top_position(self) -> AnyPosition:
        position = self.positions.position(self.top, self.rules.edition)
        assert position, "a sound board has a map"
        return position

    def written_layers(self) -> tuple[Layer, ...]:
        first, *later = self.layers.boards
        return self.positions.layer(first, is_first=True), *map(self.positions.layer, later)

    def source(self) -> Json:
        taken = {key: self.sources.whole(self.layers[key]) for key in _INHERITED}
        if taken["rules"] is None or self.reading.rules is not None:
            taken["rules"] = self.rules.edition.name
        own_keys, _ = split_board(self.root)
        own = self.sources.whole(own_keys.without("format", "from", "panels", *taken))
        return {key: value for key, value in taken.items() if value is not None} | dict(own)
