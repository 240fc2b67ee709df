"""A board's panels, gathered into a page."""

from collections.abc import Sequence

from clixdraw.board import FROM_ABOVE, Board, Panel, letter
from clixdraw.diagram import Diagram, Item, Page, Token
from clixdraw.geometry.surface import Box
from clixdraw.limits import Budget
from clixdraw.picture import alt, views
from clixdraw.picture.effort import effort_of_sketch
from clixdraw.picture.sketch import Sketch, sketch, teams_in
from clixdraw.record import replace
from clixdraw.wording import joined


def sketches(board: Board, *, quiz: bool = False, allowance: Budget | None = None) -> list[Sketch]:
    """Every panel. Automatic views of much the same ground are made one, and folded alike.

    The work is charged to `allowance`, or else to a copy of what ruling has left.
    """
    allowance = allowance or Budget(board.panels[0].budget.left)
    drawn = [_from_above(board, panel, quiz, allowance) for panel in board.panels]
    by_surface: dict[Box, list[int]] = {}
    for index, panel in enumerate(board.panels):
        if panel.view == "auto":
            by_surface.setdefault(drawn[index].diagram.surface.bounds, []).append(index)
    for indexes in by_surface.values():
        alike = _with_shared_views([drawn[index] for index in indexes])
        for index, one in zip(indexes, alike, strict=True):
            drawn[index] = one
    return [_from_camera(one, allowance) for one in drawn]


def _from_above(board: Board, panel: Panel, quiz: bool, allowance: Budget) -> Sketch:
    with allowance.spent_for(panel.locate):
        one = sketch(board, panel, quiz=quiz, has_map=panel.camera == FROM_ABOVE)
        allowance.spend(effort_of_sketch(one.diagram))
    return one


def _from_camera(one: Sketch, allowance: Budget) -> Sketch:
    game, camera = one.panel.game, one.panel.camera
    if camera == FROM_ABOVE:
        return one
    with allowance.spent_for(one.panel.locate):
        diagram = game.from_camera(one.diagram, one.position, camera)
        allowance.spend(effort_of_sketch(diagram))
    return replace(one, diagram=diagram, teams=teams_in(one.panel, diagram))


def _with_shared_views(drawn: Sequence[Sketch]) -> list[Sketch]:
    surface = drawn[0].position.map.surface
    shared = views.shared([one.diagram.view for one in drawn], surface.unit)
    in_view: dict[Box, list[Item]] = {}
    for one, view in zip(drawn, shared, strict=True):
        in_view.setdefault(view, []).extend(one.diagram.items)
    folds = {view: views.folds(surface, view, items) for view, items in in_view.items()}
    return [
        replace(one, view=view, diagram=replace(one.diagram, view=view, folds=folds[view]))
        for one, view in zip(drawn, shared, strict=True)
    ]


def page(board: Board, drawn: Sequence[Sketch], chosen: Sequence[int] | None = None) -> Page:
    """The page of all panels, or of those `chosen`."""
    indexes = range(len(drawn)) if chosen is None else chosen
    editions = list(dict.fromkeys(drawn[index].diagram.edition for index in indexes))
    shown = []
    for index in indexes:
        diagram = replace(
            drawn[index].diagram,
            letter=letter(index) if len(drawn) > 1 else "",
            edition=drawn[index].diagram.edition if len(editions) > 1 else "",
        )
        shown.append(replace(drawn[index], diagram=diagram))
    subtitle = joined(", ", board.game.title, editions[0] if len(editions) == 1 else "")
    differing = _figures_that_differ(shown)
    return Page(
        title=board.title,
        subtitle=subtitle,
        diagrams=tuple(_with_own_values(one.diagram, differing) for one in shown),
        teams=tuple(dict.fromkeys(team for one in drawn for team in one.teams)),
        caption=board.caption,
        alt=alt.short(board, subtitle, shown),
        description=alt.long(board, subtitle, shown),
    )


def _figures_that_differ(drawn: Sequence[Sketch]) -> set[str]:
    """One legend serves all panels, so it cannot give values that differ between them."""
    asked: dict[str, set[str]] = {}
    plain: dict[str, set[str]] = {}
    for one in drawn:
        for item in one.diagram.items:
            if isinstance(item, Token) and item.role == "figure":
                details = asked if item.name in one.involved else plain
                details.setdefault(item.name, set()).add(item.detail)
    # A panel that asks nothing of a figure says less of it, which is no difference.
    for name, kinds in plain.items():
        fuller = asked.setdefault(name, set())
        fuller |= {it for it in kinds if it and not any(full.startswith(it) for full in fuller)}
    return {name for name, kinds in asked.items() if len(kinds) > 1}


def _with_own_values(diagram: Diagram, names: set[str]) -> Diagram:
    """The diagram with these figures' values below it, and not in the legend."""
    items = []
    values: dict[str, str] = {}
    for item in diagram.items:
        if isinstance(item, Token) and item.detail and item.name in names:
            values.setdefault(item.name, f"{item.name}: {item.detail}.")
            item = replace(item, detail="")
        items.append(item)
    own = tuple(values.values()) if diagram.legend else ()
    return replace(diagram, items=tuple(items), values=own)
