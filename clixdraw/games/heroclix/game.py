"""HeroClix, as the rest of clixdraw sees it."""

from clixdraw.games.base import Game, LazyAsks
from clixdraw.games.heroclix.editions import EDITIONS, edition_in_force
from clixdraw.games.heroclix.figures import Figure, Position
from clixdraw.games.heroclix.hcmaps import import_hcmaps
from clixdraw.games.heroclix.map_keys import MapKeys, lay_map
from clixdraw.games.heroclix.pictures.position import draw_figure, draw_map
from clixdraw.games.heroclix.rules.standing import settle
from clixdraw.games.heroclix.words.position import describe, variant
from clixdraw.geometry.square import SquareGrid
from clixdraw.reading.fields import MapSize
from clixdraw.reading.notation import GridNotation

ASKS = LazyAsks(
    "clixdraw.games.heroclix.asks",
    moving=("move", "reach", "hallways"),
    setup=("setup",),
    targeting=("place", "adjacent", "line", "sight", "attack", "knockback"),
    bystanders=("crowd", "flee", "throw", "release"),
)

GAME = Game(
    name="heroclix",
    title="HeroClix",
    editions=EDITIONS,
    default_edition="2019",
    edition_for=edition_in_force,
    size=MapSize,
    default_size=lambda edition: edition.map_size,
    surface=lambda size: SquareGrid(*size),
    notation=GridNotation,
    map_keys=MapKeys,
    lay_map=lay_map,
    import_map=import_hcmaps,
    figure=Figure,
    position=Position,
    settle=settle,
    asks=ASKS,
    draw_map=draw_map,
    draw_figure=draw_figure,
    describe=describe,
    variant=variant,
)
