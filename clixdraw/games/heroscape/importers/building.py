"""From a map file's pieces to the `map` of a board."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from clixdraw import limits
from clixdraw.games.heroscape.importers.pieces import Family, Piece, Plan
from clixdraw.games.heroscape.kinds import BIG_TREE_HEIGHT, FLAT, TILES, Terrain, thickness
from clixdraw.games.heroscape.map import Tier
from clixdraw.games.importing import Imported, few_warnings
from clixdraw.geometry.cells import Cell, Edge, Rect
from clixdraw.geometry.hex import Axial, Space, from_axial, neighbours, to_axial, turned
from clixdraw.parsing.compact import write_cells
from clixdraw.parsing.notation import read_map_size
from clixdraw.record import MutableRecord, Record, field, replace
from clixdraw.wording import count

_LINTEL = 1
"""How much of an open arch's height is taken to be solid, over its passage."""


class ObstacleGroup(Record):
    """What obstacles must share to be written as one entry."""

    kind: str
    level: int
    height: int | None
    porous: bool = False
    piece: tuple[Cell, ...] = ()
    """Keeps each big tree in an entry of its own."""


class WallGroup(Record, order=True):
    """What walls must share to be written as one entry."""

    kind: str
    level: int
    height: int
    """0 for the usual height of its kind."""


class SortedPieces(MutableRecord):
    slots: dict[Cell, dict[int, Terrain]] = field(default_factory=lambda: defaultdict(dict))
    obstacles: dict[Cell, list[ObstacleGroup]] = field(default_factory=lambda: defaultdict(list))
    walls: dict[WallGroup, set[Edge]] = field(default_factory=lambda: defaultdict(set))
    ladders: set[Edge] = field(default_factory=set)
    glyphs: dict[Space, str] = field(default_factory=dict)
    starts: dict[str, set[Cell]] = field(default_factory=lambda: defaultdict(set))

    def add(self, piece: Piece, hexes: list[Cell]) -> None:
        name, slot = piece.kind.name, piece.slot
        match piece.kind.family:
            case Family.TILE:
                for cell in hexes:
                    self.slots[cell][slot] = Terrain(name)
            case Family.WALL:
                run = WallGroup(name, slot + piece.kind.lift, piece.kind.height or 0)
                self.walls[run].update(_edges(piece, hexes[0]))
            case Family.LADDER:
                self.ladders.update(_edges(piece, hexes[0]))
            case Family.GLYPH:
                self.glyphs[Space(*hexes[0], slot)] = name
            case Family.START:
                self.starts[name].update(hexes)
            case _:
                self._stand(piece, hexes)

    def _stand(self, piece: Piece, hexes: list[Cell]) -> None:
        family = piece.kind.family
        name = piece.kind.name
        height = piece.kind.height
        slot = piece.slot
        if family is Family.PLINTH:
            self.slots[hexes[0]][slot] = Terrain.LAND
            self.obstacles[hexes[0]].append(ObstacleGroup(name, slot + 1, height))
        elif piece.kind.columns:
            for cell, (_, low, high) in zip(hexes, piece.kind.columns, strict=True):
                self.obstacles[cell].append(
                    ObstacleGroup(name, slot + low, high - low, porous=True)
                )
        elif family is Family.ARCH:
            for cell in hexes:
                clear = (height or 0) - _LINTEL if name == "open" and cell == hexes[1] else 0
                self.obstacles[cell].append(
                    ObstacleGroup("castle", slot + clear, (height or 0) - clear)
                )
        else:
            # A wide rock is only as tall as its listed height at one point.
            is_ragged = name in ("rubble", "shroudshroom") or (len(hexes) > 1 and name != "tree")
            whole = tuple(hexes) if height == BIG_TREE_HEIGHT and name == "tree" else ()
            for cell in hexes:
                self.obstacles[cell].append(ObstacleGroup(name, slot, height, is_ragged, whole))

    def hexes(self) -> set[Cell]:
        edges = self.ladders.union(*self.walls.values())
        return {*self.slots, *self.obstacles, *(cell for edge in edges for cell in edge)}


def _edges(piece: Piece, pivot: Cell) -> Iterator[Edge]:
    q, r = to_axial(pivot)
    for offset, way in piece.kind.sides:
        dq, dr = turned(offset, piece.turn)
        cell = from_axial(q + dq, r + dr)
        yield Edge.between(cell, neighbours(cell)[(way + piece.turn) % 6])


def _sorted_pieces(pieces: list[Piece], origin: Axial = (0, 0), columns: int = 0) -> SortedPieces:
    site = SortedPieces()
    for piece in pieces:
        hexes = (from_axial(q - origin[0], r - origin[1]) for q, r in piece.hexes)
        site.add(piece, [cell.shifted(-columns, 0) for cell in hexes])
    return site


_MOST_SKIPPED = 8
_ON_THE_GROUND = -1


def build(plan: Plan) -> Imported:
    pieces = [piece for piece in plan.pieces if piece.kind.family is not Family.SKIPPED]
    _require_sound(pieces)
    # Rows must be dropped in axial coordinates, or an odd number of them would shear the map.
    top = min(cell.row for cell in _sorted_pieces(pieces).hexes())
    left = min(cell.column for cell in _sorted_pieces(pieces, (0, top)).hexes())
    site = _sorted_pieces(pieces, (0, top), left)
    extent = Rect.around(site.hexes())
    size = f"{extent.width}x{extent.height}"
    read_map_size(size)

    tiers = {cell: _tiers(slots) for cell, slots in site.slots.items()}
    warnings = _left_out(plan)
    glyphs = _glyphs(site, tiers, warnings)
    keys = {
        "size": size,
        **_ground(tiers, extent),
        "decks": list(_decks(tiers)),
        "obstacles": list(_obstacles(site, tiers)),
        "walls": list(_walls(site)),
        "ladders": _write_edges(site.ladders),
        "glyphs": glyphs,
        "starts": _starts(site),
    }
    warnings += [*dict.fromkeys(plan.warnings), *_assumptions(pieces, site)]
    title = " ".join("".join(c if c.isprintable() else " " for c in plan.title).split())
    if len(title) > limits.TITLE_LENGTH:
        warnings.append(f"the map's name is cut to its first {limits.TITLE_LENGTH} characters")
    return Imported(
        title[: limits.TITLE_LENGTH],
        {key: value for key, value in keys.items() if value},
        few_warnings(warnings),
    )


def _require_sound(pieces: list[Piece]) -> None:
    solid = (Family.TILE, Family.OBSTACLE, Family.PLINTH, Family.ARCH)
    if not any(piece.kind.family in solid for piece in pieces):
        raise ValueError("this map has no tiles that clixdraw knows. Add some, and save it again")
    rows = [piece.hexes[0][1] for piece in pieces]
    columns = [q + r // 2 for q, r in (piece.hexes[0] for piece in pieces)]
    if max(max(rows) - min(rows), max(columns) - min(columns)) > 2 * limits.MAP_SIDE:
        raise ValueError(f"this map is too large: it may have {limits.MAP_SIDE} hexes to a side")
    for piece in pieces:
        kind, slot = piece.kind, piece.slot
        top = slot + max(0, kind.lift - 1, *(low for _, low, _ in kind.columns))
        if kind.family is Family.ARCH:
            top = slot + (kind.height or 0)
        if slot < 0 or top >= limits.NUMBER:
            raise ValueError(
                f"a piece lies at level {slot}, and levels run from 0 to {limits.NUMBER}. Move it"
            )


def _left_out(plan: Plan) -> list[str]:
    skipped = Counter(p.kind.name for p in plan.pieces if p.kind.family is Family.SKIPPED)
    warnings = [f"{count(n, 'piece')} left out: {why}" for why, n in skipped.items()]
    if len(warnings) > _MOST_SKIPPED:
        warnings[_MOST_SKIPPED:] = [f"{len(warnings) - _MOST_SKIPPED} more kinds are left out"]
    return warnings


def _starts(site: SortedPieces) -> dict[str, str]:
    zones = {team: zone & site.slots.keys() for team, zone in sorted(site.starts.items())}
    return {team: write_cells(zone) for team, zone in zones.items() if zone}


def _is_piled(slots: dict[int, Terrain], slot: int) -> bool:
    return slots[slot] in FLAT and slots.get(slot - 1) in FLAT


def _walls(site: SortedPieces) -> Iterator[dict[str, Any]]:
    for run, edges in sorted(site.walls.items()):
        wall = {"kind": run.kind, "level": run.level, "at": _write_edges(edges)}
        yield {**wall, "height": run.height} if run.height else wall


def _tiers(slots: dict[int, Terrain]) -> list[Tier]:
    """Land fills its slot. A flat tile lies on the slot's floor, unless another is piled on it."""
    tiers: list[Tier] = []
    for slot, terrain in sorted(slots.items()):
        is_resting = bool(tiers) and (tiers[-1].level == slot or _is_piled(slots, slot))
        underside = slot
        if is_resting:
            underside = tiers.pop().underside
        tiers.append(Tier(slot + thickness(terrain), terrain, underside))
    return tiers


def _ground(tiers: dict[Cell, list[Tier]], extent: Rect) -> dict[str, Any]:
    ground = {cell: column[0] for cell, column in tiers.items() if not column[0].underside}
    levels: dict[int, list[Cell]] = defaultdict(list)
    for cell, tier in ground.items():
        if tier.level != thickness(tier.terrain):
            levels[tier.level].append(cell)
    return {
        "empty": write_cells(cell for cell in extent if cell not in ground),
        **{
            terrain.value: write_cells(
                cell for cell, tier in ground.items() if tier.terrain is terrain
            )
            for terrain in TILES
            if terrain is not Terrain.GRASS
        },
        "levels": {str(level): write_cells(hexes) for level, hexes in sorted(levels.items())},
    }


def _decks(tiers: dict[Cell, list[Tier]]) -> Iterator[dict[str, Any]]:
    decks: dict[Tier, list[Cell]] = defaultdict(list)
    for cell, column in tiers.items():
        for tier in column:
            if tier.underside:
                decks[tier].append(cell)
    for tier, hexes in sorted(decks.items()):
        deck = {"at": write_cells(hexes), "level": tier.level, "terrain": tier.terrain.value}
        if tier.level - tier.underside != 1:
            deck["thickness"] = tier.level - tier.underside
        yield deck


def _obstacles(site: SortedPieces, tiers: dict[Cell, list[Tier]]) -> Iterator[dict[str, Any]]:
    entries: dict[ObstacleGroup, list[Cell]] = defaultdict(list)
    for cell, standing in sorted(site.obstacles.items()):
        ground = next((tier.level for tier in tiers.get(cell, ()) if not tier.underside), 0)
        for obstacle in _joined(standing):
            is_plain = obstacle.level == ground and not obstacle.piece
            entries[replace(obstacle, level=_ON_THE_GROUND) if is_plain else obstacle].append(cell)
    for obstacle, hexes in entries.items():
        keys = {
            "height": obstacle.height,
            "level": None if obstacle.level == _ON_THE_GROUND else obstacle.level,
            "porous": obstacle.porous or None,
        }
        given = {key: value for key, value in keys.items() if value is not None}
        yield {"kind": obstacle.kind, "at": write_cells(hexes), **given}


def _joined(column: list[ObstacleGroup]) -> list[ObstacleGroup]:
    """Castle pieces that stand on one another, as one."""
    joined: list[ObstacleGroup] = []
    for upper in sorted(column, key=lambda obstacle: obstacle.level):
        lower = joined[-1] if joined else None
        if lower and lower.kind == upper.kind == "castle":
            height = (lower.height or 0) + (upper.height or 0)
            if lower.level + (lower.height or 0) == upper.level and height <= limits.NUMBER:
                upper = replace(joined.pop(), height=height)
        joined.append(upper)
    return joined


def _glyphs(
    site: SortedPieces, tiers: dict[Cell, list[Tier]], warnings: list[str]
) -> dict[str, str]:
    places: dict[str, list[str]] = defaultdict(list)
    for space, name in sorted(site.glyphs.items()):
        levels = [tier.level for tier in tiers.get(space.hex, ())]
        if site.slots.get(space.hex, {}).get(space.level - 1) in FLAT:
            space = space._replace(level=space.level - 1)  # the editors count a slot for water
        is_covered = any(o.level == space.level for o in site.obstacles.get(space.hex, ()))
        if space.level in levels and not is_covered:
            places[name].append(str(space if len(levels) > 1 else space.hex))
        else:
            warnings.append(f"a glyph ({name}) lies on no space, and is left out")
    return {name: " ".join(names) for name, names in sorted(places.items())}


def _assumptions(pieces: list[Piece], site: SortedPieces) -> Iterator[str]:
    if any(piece.kind.name in ("laur", "rubble", "fortified") for piece in pieces):
        yield (
            "Laur and fortified walls are ruled on as ruins are, and a Laur ruin that juts into "
            'a hex fills it. If a figure does not fit beside one, give it "too_narrow"'
        )
    if any(piece.kind.name in ("shroudshroom", "ship", "cannon") for piece in pieces):
        yield (
            "shroudshrooms, ship pieces and cannons fill their hexes, and no rule of their own is "
            "applied. Sight past one may be unsure"
        )
    if any(_is_piled(slots, slot) for slots in site.slots.values() for slot in slots):
        yield "some flat tiles are piled on others, which the rules do not allow"
    if any(piece.kind.name == "door" for piece in pieces):
        yield 'castle doors are taken as shut. To open one, take its hex out of "obstacles"'
    if any(piece.kind.name in ("snow", "ice") for piece in pieces):
        yield (
            "snow is taken as light and ice as normal. "
            'If the scenario differs, use "heavy_snow" or "slippery_ice"'
        )


def _write_edges(edges: set[Edge]) -> str:
    return " ".join(map(str, sorted(edges)))
