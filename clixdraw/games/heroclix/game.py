"""HeroClix, as the rest of clixdraw sees it."""

from collections.abc import Iterator

from clixdraw.games.heroclix.abilities import ALSO_CALLED
from clixdraw.games.heroclix.depiction import describe, draw_figure, draw_map, variant
from clixdraw.games.heroclix.doubts import Doubt
from clixdraw.games.heroclix.editions import EDITIONS, Edition, edition_in_force
from clixdraw.games.heroclix.figures import Figure
from clixdraw.games.heroclix.map import Map
from clixdraw.games.heroclix.map_keys import MapKeys, lay_map
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import POWERS
from clixdraw.games.heroclix.printed import printed
from clixdraw.games.heroclix.sections import section, section_on
from clixdraw.games.heroclix.settling import settle
from clixdraw.games.importing import Cards, Imported
from clixdraw.games.interface import Game
from clixdraw.games.question import Objections, Question, Questions
from clixdraw.geometry.square import SquareGrid
from clixdraw.parsing.fields import MapSize
from clixdraw.parsing.notation import GridNotation
from clixdraw.record import replace
from clixdraw.ruling import Remark

ASKS = Questions(
    f"{__package__}.questions",
    *("moving.move", "moving.reach", "moving.hallways", "moving.place"),
    *("lines.adjacent", "lines.line", "lines.sight", "lines.within"),
    *("attacks.attack", "attacks.throw", "attacks.knockback", "attacks.destroy"),
    *("attacks.pulse-wave", "attacks.energy-explosion", "attacks.quake", "attacks.poison"),
    *("powers.telekinesis", "powers.force-blast", "powers.mind-control", "powers.use"),
    "setup",
    *("turns.threat", "turns.turn"),
    *("bystanders.crowd", "bystanders.flee", "bystanders.release"),
)

for _name, _power in POWERS.items():
    if _power.moves_and_attacks:
        ASKS.add_row(_name, "powers.speed_attacks", _power)
    elif _power.moves and not _power.is_basic:
        ASKS.add_row(_name, "powers.moves", _power)
    elif _power.markers:
        ASKS.add_row(_name, "powers.markers", _power)
    elif _power.chooses:
        ASKS.add_row(_name, "powers.support", _power)

_ASK_SYNONYMS = {
    "carry": "move",
    **{name: str(power) for name, power in ALSO_CALLED.items() if power in set(ASKS)},
}


class HeroClix(Game[Position, Figure, Edition, Map, MapKeys, SquareGrid]):
    name = "heroclix"
    title = "HeroClix"
    editions = EDITIONS
    default_edition = "2023"
    format_1_edition = "2019"
    asks = ASKS
    ask_synonyms = _ASK_SYNONYMS

    position = Position
    figure = Figure
    map_keys = MapKeys
    size = MapSize

    has_first_turn = True
    has_card_files = True

    edition_for = staticmethod(edition_in_force)
    section = staticmethod(section)
    section_on = staticmethod(section_on)
    lay_map = staticmethod(lay_map)
    settle = staticmethod(settle)
    draw_map = staticmethod(draw_map)
    draw_figure = staticmethod(draw_figure)
    describe = staticmethod(describe)
    printed = staticmethod(printed)
    variant = staticmethod(variant)

    def default_size(self, edition: Edition) -> str:
        return edition.map_size

    def surface(self, width: int, height: int) -> SquareGrid:
        return SquareGrid(width, height)

    def notation(self, surface: SquareGrid) -> GridNotation:
        return GridNotation(surface)

    def prepared(self, position: Position) -> Position:
        is_old = position.edition.old_team_abilities
        if others := [it for it in position.figures if it.is_before_2021 != is_old]:
            position = position.with_figures(*(it.but(is_before_2021=is_old) for it in others))
        if position.first_turn and not position.first_turn.began:
            began = {figure.name: figure.at for figure in position.placed}
            position = replace(position, first_turn=replace(position.first_turn, began=began))
        if any(figure.effects for figure in position.figures):
            from clixdraw.games.heroclix.rules.turns.lasting import without_lapsed_effects

            return without_lapsed_effects(position)
        return position

    def objections(self, ask: str, question: Question, position: Position) -> Objections:
        if not any(figure.tokens or figure.effects for figure in position.figures):
            return Objections()
        from clixdraw.games.heroclix.questions.turns.permission import objections_alone

        return objections_alone(ask, question, position)

    def notes(self, ask: str, question: Question, position: Position) -> Iterator[Remark]:
        if position.first_turn and ask != "turn":
            yield Doubt.WHERE_IT_BEGAN.note

    def read_cards(self, data: bytes) -> Cards | None:
        from clixdraw.games.heroclix.cards import read_cards

        return read_cards(data)

    def import_map(self, data: bytes) -> Imported | None:
        from clixdraw.games.heroclix.hcmaps import import_hcmaps

        return import_hcmaps(data)


GAME = HeroClix()
