"""The battlefield's blocks, with those that would hide the answer turned see-through."""

import math
from collections.abc import Iterator, Sequence, Set

import shapely

from clixdraw import limits
from clixdraw.diagram import Item, Region, Route, Stroke
from clixdraw.games.heroscape.depiction.camera.blocks import Block
from clixdraw.games.heroscape.depiction.camera.hiding import Occluders, Rank, rank
from clixdraw.games.heroscape.depiction.camera.lifting import Lifter
from clixdraw.games.heroscape.depiction.camera.scenery import scenery
from clixdraw.games.heroscape.depiction.camera.stacks import Stacks
from clixdraw.geometry import hex
from clixdraw.geometry.cells import Cell
from clixdraw.geometry.hex import Space
from clixdraw.geometry.surface import XYZ, Box
from clixdraw.record import Record

LEAST_SHOWN = 0.7
"""A figure may stand partly behind the terrain, so long as this share of it shows."""

COUNTING = ("crossed", "hex-range")
"""The roles of areas that only count range, for which nothing need turn see-through."""
_BLAMING = ("fault", "cause")
_WORK_FOR_A_STACK, _WORK_FOR_A_PIECE = 200, 1500
_BESIDE_THE_LINE = 0.7
_SPOT = 0.04
"""A point has a little width, or it could slip along the seam between two blocks."""


class Model(Record):
    solid: Occluders
    see_through: list[Block]


def build(lifter: Lifter, hexes: Set[Cell], items: Sequence[Item]) -> Model:
    projection, map = lifter.projection, lifter.map
    tiers = [(cell, tier) for cell in sorted(hexes) for tier in map.tiers(cell)]
    standing = sum(len(map.obstacles.get(cell, ())) for cell in hexes) + len(map.walls)
    limits.budget().spend(_WORK_FOR_A_STACK * len(tiers) + _WORK_FOR_A_PIECE * standing)
    pieces = list(scenery(projection, map, hexes))

    def solid(stacks: Stacks, standing: Sequence[Block]) -> Occluders:
        built = (stacks.solid(cell, tier) for cell, tier in tiers)
        return Occluders(projection, [*(block for block in built if block), *standing])

    whole = solid(Stacks(projection, map, hexes, {}), pieces)
    cuts: dict[Block, float] = {}
    for block, level in _in_the_way(lifter, whole, items):
        cuts[block] = min(level, cuts.get(block, level))
    if not cuts:
        return Model(whole, [])
    stacks = Stacks(projection, map, hexes, {block.top: cuts[block] for block in cuts if block.top})
    sliced = [(cell, tier) for cell, tier in tiers if Space(*cell, tier.level) in stacks.sliced]
    return Model(
        solid(stacks, [piece for piece in pieces if piece not in cuts]),
        [*(stacks.see_through(*each) for each in sliced), *(p for p in pieces if p in cuts)],
    )


def _in_the_way(
    lifter: Lifter, occluders: Occluders, items: Sequence[Item]
) -> Iterator[tuple[Block, float]]:
    """Each block that hides something that matters, with the level above which it does."""
    yield from _before_figures(lifter, occluders)
    shaded: set[Space] = set()
    for item in items:
        if isinstance(item, Route):
            yield from _before(lifter, occluders, lifter.points_of(item))
        elif isinstance(item, Stroke) and len(item.anchors) == 2:
            found = _before(lifter, occluders, _along(*item.anchors), _BESIDE_THE_LINE)
            yield from ((block, level) for block, level in found if not _is_ringed(block, items))
        elif isinstance(item, Region) and item.role not in COUNTING:
            shaded.update(lifter.spaces(item.shape, item.anchors))
    for block, level in _before(lifter, occluders, hex.anchors(sorted(shaded))):
        # A stack that is itself shaded must stay. What it hides is drawn through it.
        if block.top not in shaded:
            yield block, level


def _is_ringed(block: Block, items: Sequence[Item]) -> bool:
    """What is ringed as hiding a target is part of the answer, and must look solid."""
    rings = [item.shape for item in items if isinstance(item, Stroke) and item.role in _BLAMING]
    return any(shapely.intersects_xy(shapely.build_area(ring), *block.at) for ring in rings)


def _before_figures(lifter: Lifter, occluders: Occluders) -> Iterator[tuple[Block, float]]:
    uprights = lifter.uprights
    shapes, ranks = [each.shape for each in uprights], [each.rank for each in uprights]
    found = zip(
        uprights, occluders.seen(shapes, ranks), occluders.before(shapes, ranks), strict=True
    )
    for upright, seen, blocks in found:
        if seen.area < LEAST_SHOWN * upright.shape.area:
            level = math.floor(upright.rank.level)
            yield from ((block, level) for block in blocks if block.high > level + 1)


def _before(
    lifter: Lifter, occluders: Occluders, points: Sequence[XYZ], margin: float = 0
) -> Iterator[tuple[Block, float]]:
    """Only what is nearer than a point by more than `margin` counts as in front of it."""
    projection = lifter.projection
    shapes = [
        Box.centred(projection.point((x, y), level), _SPOT, _SPOT).shape for x, y, level in points
    ]
    ranks = [rank(projection, (x, y), level) for x, y, level in points]
    ranks = [Rank(rank.nearness + margin, rank.level) for rank in ranks]
    for (_, _, level), blocks in zip(points, occluders.before(shapes, ranks), strict=True):
        yield from ((block, math.floor(level)) for block in blocks if block.high > level)


def _along(start: XYZ, end: XYZ) -> list[XYZ]:
    """Points about half a hex apart."""
    steps = max(1, round(2 * math.dist(start[:2], end[:2])))
    (x, y, z), (to_x, to_y, to_z) = start, end
    shares = (n / steps for n in range(steps + 1))
    return [(x + (to_x - x) * t, y + (to_y - y) * t, z + (to_z - z) * t) for t in shares]
