"""The keys of a Heroscape `map`, and how they are laid over the map beneath."""

from collections.abc import Iterator, Mapping
from itertools import combinations, pairwise
from typing import Annotated, ClassVar, TypeVar

from pydantic import Field

from clixdraw.games.heroscape.figures import Positive
from clixdraw.games.heroscape.kinds import (
    BIG_TREE_HEIGHT,
    FLAT,
    JUNGLE,
    TILES,
    WALL_HEIGHTS,
    ObstacleKind,
    Terrain,
    WallKind,
)
from clixdraw.games.heroscape.map import Map, Obstacle, Tier, Wall
from clixdraw.games.heroscape.notation import Hexes, Places
from clixdraw.games.layers import claim, require_on_map
from clixdraw.geometry.cells import Cell, Edge, spoken
from clixdraw.geometry.hex import HexGrid, Place, distance, hex_of
from clixdraw.parsing import fields
from clixdraw.parsing.document import Node
from clixdraw.parsing.fields import CellsAndEdges, Edges, Flag, Name, Team, Whole
from clixdraw.parsing.model import Model
from clixdraw.record import replace
from clixdraw.wording import fold, listed

Key = TypeVar("Key")
Value = TypeVar("Value")

_NONE: frozenset[Cell] = frozenset()


class DeckKeys(Model):
    """An overhang or a bridge: tiles with open air under them."""

    at: Hexes = Field(description="The hexes that it covers. The ground under it stays.")
    level: Positive = Field(description="The level of its top.")
    terrain: Annotated[str, fields.word("a terrain", [tile.value for tile in TILES])] = Field(
        "grass", description="What its top is made of."
    )
    thickness: Whole = Field(1, description="How many tiles thick it is.")


class ObstacleKeys(Model):
    """Pieces that fill their hexes."""

    kind: Annotated[
        str,
        fields.word("an obstacle", [kind.value for kind in ObstacleKind], {"evergreen": "tree"}),
    ] = Field(description="What the piece is.")
    at: Hexes = Field(description="One piece stands on each of these hexes.")
    height: Positive | None = Field(None, description="Without it, sight past it is unsure.")
    level: Whole | None = Field(None, description="The level it stands on, if not the ground.")
    porous: Flag | None = Field(
        None, description="Whether sight may slip past it. True for palms and brush."
    )


class WallKeys(Model):
    """Pieces that stand between hexes."""

    kind: Annotated[
        str, fields.word("a wall", [kind.value for kind in WallKind], {"road": "stone"})
    ] = Field(description="Only a stone wall or a battlement can be climbed.")
    at: Edges = Field(description='Edges, as in "A1|B1" or "C1:C4|D1:D4".')
    height: Positive | None = Field(
        None, description="Levels above the higher hex, if not those usual for its kind."
    )
    top: Positive | None = Field(None, description="The level of its top, in place of a height.")
    level: Whole | None = Field(None, description="The level it stands on, if not the ground.")


class MapKeys(Model):
    synonyms: ClassVar = {
        "molten_lava": "lava",
        "light_snow": "snow",
        "overhangs": "decks",
        "wall": "walls",
        "obstacle": "obstacles",
    }

    empty: Hexes = Field(_NONE, description="Hexes with no tile. It wins over terrain and levels.")
    grass: Hexes = Field(_NONE, description="Grass, which every hex is unless stated.")
    rock: Hexes = Field(_NONE, description="Rock: plain land.")
    sand: Hexes = Field(_NONE, description="Sand: plain land.")
    swamp: Hexes = Field(_NONE, description="Swamp: plain land.")
    road: Hexes = Field(_NONE, description="Road. A move wholly on it may be 3 longer.")
    snow: Hexes = Field(_NONE, description="Light snow: plain land.")
    heavy_snow: Hexes = Field(_NONE, description="Heavy snow, which costs 2 to enter.")
    lava_field: Hexes = Field(_NONE, description="Lava field, which may wound at a round's end.")
    wall_walk: Hexes = Field(_NONE, description="A castle's wall walk, which counts as road.")
    dungeon: Hexes = Field(_NONE, description="Dungeon: plain land.")
    concrete: Hexes = Field(_NONE, description="Concrete: plain land.")
    asphalt: Hexes = Field(_NONE, description="Asphalt: plain land.")
    land: Hexes = Field(_NONE, description="Land of any other kind, ruled as plain.")
    water: Hexes = Field(_NONE, description="Water: flat, and it ends a move.")
    swamp_water: Hexes = Field(_NONE, description="Swamp water: flat, and no stop.")
    lava: Hexes = Field(_NONE, description="Molten lava: flat, it ends a move, and it may kill.")
    ice: Hexes = Field(_NONE, description="Normal ice: flat and plain.")
    slippery_ice: Hexes = Field(_NONE, description="Slippery ice: flat, and 2 to enter.")
    shadow: Hexes = Field(_NONE, description="Shadow: flat, and worth a defense die.")
    clear: CellsAndEdges = Field(((), ()), description="Hexes and edges to wipe first.")
    levels: Annotated[dict[Whole, Hexes], fields.keyed(fields.read_whole)] = Field(
        {}, description='Hexes by level, as in {"3": "B1"}. Land is 1 and flat tiles 0 otherwise.'
    )
    decks: Annotated[tuple[DeckKeys, ...], fields.ONE_OR_MORE] = Field(
        (), description="Overhangs and bridges."
    )
    obstacles: Annotated[tuple[ObstacleKeys, ...], fields.ONE_OR_MORE] = Field(
        (), description="Trees, glaciers, castle walls and the like."
    )
    walls: Annotated[tuple[WallKeys, ...], fields.ONE_OR_MORE] = Field(
        (), description="Ruins, battlements and other walls."
    )
    ladders: Edges = Field(frozenset(), description="Edges with a ladder, up from the lower hex.")
    glyphs: Annotated[dict[Name, Places], fields.keyed(fold)] = Field(
        {}, description='Where each glyph lies, as in {"Astrid": "C3"}.'
    )
    starts: Annotated[dict[Team, Hexes], fields.keyed(fields.read_team)] = Field(
        {}, description="Each team's start zone."
    )


def lay_map(keys: MapKeys, grid: HexGrid, under: Map | None, node: Node) -> Map:
    old = under or Map(grid)
    cleared_places, cleared_edges = keys.clear
    wiped, wiped_edges = {*map(hex_of, cleared_places), *keys.empty}, set(cleared_edges)
    terrain, levels = _ground(keys, old, wiped, node)
    kept_glyphs = {at: name for at, name in old.glyphs.items() if hex_of(at) not in wiped}
    laid = Map(
        grid,
        terrain=terrain,
        levels=levels,
        decks=_with_decks(_less(old.decks, wiped), keys.decks),
        obstacles=_less(old.obstacles, wiped) | _obstacles(keys.obstacles),
        walls=_less(old.walls, wiped_edges) | _walls(keys.walls, node["walls"]),
        ladders=(old.ladders - wiped_edges) | keys.ladders,
        glyphs=kept_glyphs | _glyphs(keys.glyphs, node["glyphs"]),
        starts={team: zone for team, zone in {**old.starts, **keys.starts}.items() if zone},
    )
    _check_decks(laid, node["decks"])
    _check_flat_tiles(laid, keys.decks, node["decks"])
    _check_ladders(laid, keys.ladders, node["ladders"])
    for name, places in keys.glyphs.items():
        _check_glyph(laid, places, node["glyphs"][name])
    if (grid.columns, grid.rows) != (old.surface.columns, old.surface.rows):
        require_on_map(_hexes_in_use(laid), grid, node["size"])
    holes = {cell for cell in laid.terrain if not laid.tiers(cell)} - laid.obstacles.keys()
    return replace(laid, surface=replace(grid, holes=frozenset(holes)))


def _ground(
    keys: MapKeys, old: Map, wiped: set[Cell], node: Node
) -> tuple[dict[Cell, Terrain], dict[Cell, int]]:
    """The terrain and the level of each hex that states one."""
    tiles = claim({kind.value: getattr(keys, kind) - keys.empty for kind in TILES}, node)
    stated = claim({str(level): hexes for level, hexes in keys.levels.items()}, node["levels"])
    # Giving a level to a hex that the map beneath left bare lays a tile there.
    refilled = {cell for cell in stated if old.terrain.get(cell) is Terrain.EMPTY}
    terrain = _less(old.terrain, wiped | refilled)
    terrain |= {cell: Terrain(kind) for cell, kind in tiles.items()}
    terrain |= dict.fromkeys(keys.empty, Terrain.EMPTY)
    levels = _less(old.levels, wiped)
    levels |= {cell: int(level) for cell, level in stated.items() if cell not in keys.empty}
    return terrain, levels


def _less(entries: Mapping[Key, Value], wiped: set[Key]) -> dict[Key, Value]:
    return {key: value for key, value in entries.items() if key not in wiped}


def _with_decks(
    decks: dict[Cell, tuple[Tier, ...]], entries: tuple[DeckKeys, ...]
) -> dict[Cell, tuple[Tier, ...]]:
    for deck in entries:
        tier = Tier(deck.level, Terrain(deck.terrain), deck.level - deck.thickness)
        for cell in deck.at:
            others = (other for other in decks.get(cell, ()) if other.level != tier.level)
            decks[cell] = tuple(sorted([*others, tier]))
    return decks


def _obstacles(entries: tuple[ObstacleKeys, ...]) -> dict[Cell, tuple[Obstacle, ...]]:
    standing: dict[Cell, tuple[Obstacle, ...]] = {}
    for entry in entries:
        porous = entry.kind in JUNGLE if entry.porous is None else entry.porous
        for cell in sorted(entry.at):
            hexes = entry.at if _is_big_tree(entry) else frozenset([cell])
            piece = Obstacle(ObstacleKind(entry.kind), hexes, entry.height, entry.level, porous)
            standing[cell] = (*standing.get(cell, ()), piece)
    return standing


def _is_big_tree(entry: ObstacleKeys) -> bool:
    """The tallest evergreen is one piece on a diamond of four hexes."""
    if (entry.kind, entry.height, len(entry.at)) != (ObstacleKind.TREE, BIG_TREE_HEIGHT, 4):
        return False
    return sum(distance(a, b) == 1 for a, b in combinations(entry.at, 2)) == 5


def _walls(entries: tuple[WallKeys, ...], node: Node) -> dict[Edge, tuple[Wall, ...]]:
    walls: dict[Edge, tuple[Wall, ...]] = {}
    for index, entry in enumerate(entries):
        if entry.height and entry.top:
            node[index]["top"].fault('a wall takes a "height" or a "top", not both. Keep one')
        kind = WallKind(entry.kind)
        wall = Wall(kind, entry.height or WALL_HEIGHTS[kind], entry.top, entry.level)
        for edge in sorted(entry.at):
            walls[edge] = (*walls.get(edge, ()), wall)
    return walls


def _glyphs(entries: Mapping[str, tuple[Place, ...]], node: Node) -> dict[Place, str]:
    glyphs: dict[Place, str] = {}
    for name, places in entries.items():
        for place in places:
            other = glyphs.setdefault(place, name)
            if other != name:
                node[name].fault(f"{place} already holds the glyph {other}. Keep one")
    return glyphs


def _check_decks(map: Map, node: Node) -> None:
    sunk = [
        cell
        for cell in map.decks
        if map.decks[cell][0].underside < 0
        or any(b.underside < a.level or b.level <= a.level for a, b in pairwise(map.tiers(cell)))
    ]
    if sunk:
        node.fault(
            f"the deck on {spoken(sunk)} is not above what lies under it. "
            'Raise its "level", or lower the ground'
        )


def _check_flat_tiles(map: Map, decks: tuple[DeckKeys, ...], node: Node) -> None:
    piled = {
        cell
        for deck in decks
        for cell in deck.at
        for lower, upper in pairwise(map.tiers(cell))
        if lower.terrain in FLAT and upper.underside == lower.level
    }
    if piled:
        node.warn(
            f"the deck on {spoken(piled)} lies on a flat tile, on which nothing may be stacked. "
            'To raise water or ice, give it "levels"'
        )


def _check_ladders(map: Map, edges: frozenset[Edge], node: Node) -> None:
    if idle := [edge for edge in sorted(edges) if not map.ladder(edge)]:
        node.warn(
            f"the ladder at {listed(idle, most=4)} does not lead from one space up to another, "
            "so no figure can climb it"
        )


def _check_glyph(map: Map, places: tuple[Place, ...], node: Node) -> None:
    for place in places:
        spaces = map.spaces(place)
        if place in map.rungs:
            node.fault(f"{place} is a rung, so no glyph can lie there. Move it")
        elif not spaces:
            node.fault(f"{place} is no space, so no glyph can lie there. Move it")
        elif map.footing(spaces[0]).terrain is Terrain.LAVA:
            node.warn(f"the glyph on {place} lies on molten lava, which the rules do not allow")
        elif len(spaces) > 1:
            node.warn(f'{place} has several spaces. The glyph is taken to be on "{spaces[0]}"')


def _hexes_in_use(map: Map) -> Iterator[Cell]:
    yield from (cell for cell, terrain in map.terrain.items() if terrain is not Terrain.EMPTY)
    yield from (hex_of(place) for place in map.glyphs)
    for hexes in (map.levels, map.decks, map.obstacles, *map.starts.values()):
        yield from hexes
    for edge in (*map.walls, *map.ladders):
        yield from edge
