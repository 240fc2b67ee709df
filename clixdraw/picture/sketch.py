"""One panel's position, answer and marks, gathered into a diagram."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any, Literal

from clixdraw.board import Board, Panel
from clixdraw.diagram import Badge, Diagram, Item, Region, Token
from clixdraw.games.base import AnyPosition
from clixdraw.games.question import Illustration
from clixdraw.geometry.surface import Box
from clixdraw.picture import views
from clixdraw.picture.emphasis import Emphasis
from clixdraw.picture.in_view import names_unplaced, shows_mark
from clixdraw.picture.marks import MarkDrawing
from clixdraw.picture.quiz import as_asked
from clixdraw.record import Record, replace
from clixdraw.ruling import Ruling, sections_of
from clixdraw.wording import capital, listed

_TONES: dict[str, Literal["good", "bad", "unsure", "plain"]] = {
    **dict.fromkeys(("legal", "yes", "clear", "fits"), "good"),
    **dict.fromkeys(("illegal", "no", "blocked", "overflows"), "bad"),
    **dict.fromkeys(("hindered", "unsure"), "unsure"),
}


class Sketch(Record):
    """A panel's diagram, with what the page needs to know of it."""

    diagram: Diagram
    panel: Panel
    position: AnyPosition
    """The one that is drawn."""
    view: Box
    """The part of the map that it shows, even if a camera's diagram has another frame."""
    marks: tuple[str, ...]
    """Each of the author's marks, in words."""
    teams: tuple[str, ...]
    involved: Mapping[str, str]
    """The figures that the question is about, each with the values that it turns on."""
    is_quiz: bool
    shows_map: bool = True


def sketch(board: Board, panel: Panel, *, quiz: bool = False, has_map: bool = True) -> Sketch:
    """From above. Without `has_map`, the terrain is left for a camera to draw."""
    game = board.game
    shown = panel.illustration()
    if quiz and panel.ask:
        shown = as_asked(panel, shown)
    position, answer = shown.position or panel.position, shown.items
    terrain = (
        [replace(item, is_terrain=True) for item in game.draw_map(position)] if has_map else []
    )
    figures = {each.name: _figure(panel, each, position, shown) for each in position.placed}
    tokens = _tokens_by_name([*chain(*figures.values()), *answer])
    drawing = MarkDrawing(panel, tokens)
    marks = [
        m for m in (*board.marks, *panel.marks) if shows_mark(panel, m) and drawing.can_draw(m)
    ]
    marked = [item for mark in marks for item in drawing.draw(mark)]

    asked_about = [*answer, *(tokens[name] for name in shown.figures if name in tokens)]
    surface = position.map.surface
    whole_map = terrain if has_map else [Region(surface.floor, role="noted")]
    subject = (*(asked_about or chain(whole_map, *figures.values())), *marked)
    view = views.chosen(panel.view, surface, subject, tokens.values())
    if asked_about:
        emphasis = Emphasis(subject, surface, view)
        terrain = emphasis.terrain(terrain)
        if not quiz:  # who stays bright would give the answer away
            featured = {*shown.figures, *(name for mark in marks for name in mark.figures)}
            figures = emphasis.figures(figures, featured)
    diagram = Diagram(
        surface=surface,
        view=view,
        items=(*terrain, *chain(*figures.values()), *answer, *marked),
        backdrop=position.map.picture,
        title=panel.title,
        edition=_edition(panel, position),
        footnotes=_unplaced(panel),
        legend=panel.legend,
    )
    if not quiz and _leaves_question_untold(board, panel, shown):
        diagram = replace(diagram, question=panel.ruling.question)
    return Sketch(
        diagram=_as_quiz(diagram, panel, shown) if quiz else _with_answer(diagram, panel, shown),
        panel=panel,
        position=position,
        view=view,
        marks=tuple(map(drawing.words, marks)),
        teams=teams_in(panel, diagram),
        involved=shown.figures,
        is_quiz=quiz,
    )


def badge(ruling: Ruling) -> Badge | None:
    if ruling.verdict is None:
        return None
    text = capital(ruling.verdict)
    if ruling.verdict == "illegal" and ruling.reasons:
        text += f": {ruling.reasons[0].code.replace('-', ' ')}"
    return Badge(text, _TONES.get(ruling.verdict, "plain"))


def _leaves_question_untold(board: Board, panel: Panel, shown: Illustration) -> bool:
    """A refusal tells only what is wrong, unless the author's words say what was tried."""
    if board.title or panel.title or panel.caption is not None:
        return False
    return shown.needs_question or (panel.ruling.verdict == "illegal" and shown.text is None)


def _figure(panel: Panel, figure: Any, position: AnyPosition, shown: Illustration) -> list[Item]:
    """A figure's items, its token with the values that the question turns on."""
    return [
        replace(item, detail=shown.figures[item.name])
        if isinstance(item, Token) and shown.figures.get(item.name)
        else item
        for item in panel.game.draw_figure(figure, position)
    ]


def _unplaced(panel: Panel) -> tuple[str, ...]:
    names = listed((figure.name for figure in panel.position.figures), most=20)
    return (f"Not on the map: {names}.",) if names_unplaced(panel) else ()


def _edition(panel: Panel, position: AnyPosition) -> str:
    variant = panel.game.variant(position)
    return f"{position.edition.label}, {variant}" if variant else position.edition.label


def _tokens_by_name(items: Sequence[Item]) -> dict[str, Token]:
    """The first of each name: the figure itself, and not its ghost."""
    return {item.name: item for item in reversed(items) if isinstance(item, Token) and item.name}


def _as_quiz(diagram: Diagram, panel: Panel, shown: Illustration) -> Diagram:
    return replace(diagram, text=shown.text or panel.caption or "", insets=tuple(shown.insets))


def _with_answer(diagram: Diagram, panel: Panel, shown: Illustration) -> Diagram:
    ruling = panel.ruling
    text = ruling.text if shown.text is None else shown.text
    footnotes = (
        *diagram.footnotes,
        *shown.footnotes,
        *(note.text for note in ruling.notes if note.text),
    )
    return replace(
        diagram,
        insets=tuple(shown.insets),
        badge=shown.badge or badge(ruling),
        citation=_citation(panel),
        text=text if panel.caption is None else panel.caption,
        footnotes=tuple(dict.fromkeys(footnotes)) if panel.footnotes else (),
    )


def _citation(panel: Panel) -> str:
    sections = cited_sections(panel)
    return f"rulebook {listed(sections)}" if sections else ""


def cited_sections(panel: Panel) -> list[str]:
    """Those of its reasons or, if it has none, the one on what was asked."""
    if panel.ruling.reasons or not (panel.ask and panel.question):
        return sections_of(panel.ruling.reasons)
    section = panel.game.section_on(panel.ask, panel.question, panel.position)
    return section.split(", ") if section else []


def teams_in(panel: Panel, diagram: Diagram) -> tuple[str, ...]:
    return tuple(each.team for each in (*panel.position.figures, *diagram.items) if each.team)
