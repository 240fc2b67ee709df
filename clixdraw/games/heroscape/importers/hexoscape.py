"""Hexoscape's JSON files, in each of the forms that it has saved since 2025."""

import json
import math
import re
from collections.abc import Collection
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

from clixdraw import limits
from clixdraw.games.heroscape.importers import pieces
from clixdraw.games.heroscape.importers.pieces import Family, Kind, Piece, Plan
from clixdraw.games.importing import require_few_pieces, require_few_values
from clixdraw.geometry.hex import Axial
from clixdraw.record import replace
from clixdraw.wording import quoted

_MEND = "Export or download it again"
_SIGNATURE = re.compile(rb"(?:\xef\xbb\xbf)?\s*\{")
_OWN_KEYS = re.compile(rb'"(?:hexMap|boardPieces)"\s*:')
_FARTHEST = 10**6

_TERRAINS = {
    "grass": "g grass",
    "rock": "r rock",
    "sand": "s sand",
    "lava_field": "lf lavaField",
    "road": "rd road",
    "snow": "sn snow",
    "wall_walk": "cg wallWalk",
    "swamp": "sw swamp",
    "concrete": "c concrete",
    "asphalt": "a asphalt",
    "dungeon": "d dungeon",
    "land": "x at wd",
    "water": "w water ww wellspringWater xw",
    "ice": "i ice",
    "lava": "l lava",
    "swamp_water": "ws swampWater",
    "shadow": "sh shadow",
}
"""The letters that start each terrain's ids, short and long. The number is the tile's size."""
_PLANTS = {"tree": "tr str tree", "palm": "tp lp palm laurPalm", "brush": "tb lb sb brush"}
"""Here the number is a height."""
_SIZED = {
    **dict.fromkeys(("og", "glacier"), pieces.GLACIERS),
    **dict.fromkeys(("o", "ol", "outcrop"), pieces.OUTCROPS),
    **dict.fromkeys(("rs", "ruins"), pieces.RUINS),
    "m": pieces.SHROUDSHROOMS,
}
_WHOLE = {
    pieces.HIVE: "h hive",
    pieces.MARVEL_RUIN: "rm rmb rmn rmnb",
    pieces.ROAD_WALL: "rw roadWall",
    pieces.CASTLE_BASE: "cbc cbs cbe castleBaseCorner castleBaseStraight castleBaseEnd",
    pieces.CASTLE_WALL: "cwc cws cwe castleWallCorner castleWallStraight castleWallEnd",
    pieces.DOOR: "ca castleArch",
    pieces.ARCH: "cab castleArchNoDoor",
    pieces.BATTLEMENT: "bt battlement",
    pieces.LADDER: "ld ladder",
    pieces.PILLAR: "lwp lwp2 lwt laurWallPillar",
    pieces.LAUR_SHORT: "lws lws2 laurWallShort",
    pieces.LAUR_LONG: "lwl lwl2 laurWallLong",
    pieces.LAUR_ARCH: "lwa",
    pieces.LAUR_RUBBLE: "lwr lwr2 lwr3 laurWallRuin",
    pieces.FORTIFIED_WALL: "fw",
    pieces.SHIP_WALL: "sl",
    pieces.SHIP_BOW: "sb",
    pieces.CANNON: "cn",
    pieces.ROPE_LADDER: "rl",
    pieces.EVERGREENS[15]: "tree415",
    Kind(Family.GLYPH, "Treasure"): "y1",
    **{Kind(Family.START, team): f"z{n}" for n, team in enumerate(pieces.START_TEAMS, 1)},
}
_DOUBTS = {
    "c6": "later versions of Hexoscape place the six-hex concrete tile differently. Check it",
    "xw": "toxic water is taken as plain water",
    "rl": "rope ladders are ruled on as castle ladders are",
}


def read_hexoscape(data: bytes) -> Plan | None:
    if not _SIGNATURE.match(data) or not _OWN_KEYS.search(data):
        return None
    require_few_values(data)
    try:
        root = json.loads(data)
    except (ValueError, RecursionError) as error:
        line = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise ValueError(f"this Hexoscape map is cut off or damaged{line}. {_MEND}") from None
    header, entries = root.get("hexMap"), root.get("boardPieces")
    if not isinstance(header, dict) or not isinstance(entries, dict | list):
        raise ValueError(f'this Hexoscape map lacks its "hexMap" or its "boardPieces". {_MEND}')
    return _plan(header, entries)


def read_share_link(data: bytes) -> Plan | None:
    """A link holds the whole map: a list of its header and then its pieces."""
    text = _unpacked_link(data)
    if text is None:
        return None
    try:
        header, *entries = json.loads(text)
    except (ValueError, TypeError, RecursionError):
        raise ValueError(DAMAGED_LINK) from None
    if not isinstance(header, dict):
        raise ValueError(DAMAGED_LINK)
    # Some links carry settings too, as objects.
    return _plan(header, [entry for entry in entries if isinstance(entry, str)])


def _plan(header: dict[str, Any], entries: Collection[Any]) -> Plan:
    require_few_pieces(len(entries))
    name = header.get("name")
    plan = Plan(name if isinstance(name, str) else "")
    for number, entry in enumerate(entries, 1):
        slot, q, r, turn, code = _fields(entry, number)
        kind = _kind(code)
        if kind == pieces.LAUR_RUBBLE and turn % 1:
            kind = pieces.LAUR_LONG  # it points at a corner, so it lies along an edge
        if slot != math.floor(slot):
            plan.warnings.append("some pieces stand on half a level, which is rounded down")
        if doubt := _DOUBTS.get(code) or _DOUBTS.get(code.rstrip("0123456789")):
            plan.warnings.append(doubt)
        hexes = pieces.moved(pieces.hexes_of(kind, math.floor(turn)), (int(q), int(r)))
        plan.pieces.append(Piece(kind, hexes, math.floor(slot), math.floor(turn) % 6))
    plan.pieces = _with_castle_bases(plan.pieces)
    return plan


def _fields(entry: Any, number: int) -> tuple[float, float, float, float, str]:
    """A piece's slot, q, r, rotation and id."""
    if isinstance(entry, str) and "~" not in entry:
        raise ValueError(
            "this Hexoscape map is from before 2025, when pieces were placed by another rule. "
            "Open it in Hexoscape and export it again"
        )
    try:
        if isinstance(entry, str):
            *numbers, code = entry.split("~")
        else:
            at, code = entry["pieceCoords"], entry["inventoryID"]
            numbers = [entry["altitude"], at["q"], at["r"], entry["rotation"]]
        slot, q, r, turn = map(float, numbers)
        is_near = all(abs(value) < _FARTHEST for value in (slot, q, r, turn))
        if is_near and isinstance(code, str) and q.is_integer() and r.is_integer():
            return slot, q, r, turn, code
    except (KeyError, TypeError, ValueError, OverflowError):
        pass
    raise ValueError(f"piece {number} of this Hexoscape map is damaged. {_MEND}")


@lru_cache(maxsize=256)
def _kind(code: str) -> Kind:
    for kind, codes in _WHOLE.items():
        if code in codes.split():
            return kind
    if code.startswith("y"):
        return Kind(Family.GLYPH, "Unknown")
    match = re.fullmatch("([A-Za-z]+)([1-9][0-9]?)", code)
    numbered = _numbered(match[1], int(match[2])) if match else None
    return numbered or pieces.unknown(quoted(code))


def _numbered(letters: str, number: int) -> Kind | None:
    for terrain, prefixes in _TERRAINS.items():
        if letters in prefixes.split():
            return pieces.tile(terrain, number)
    for plant, prefixes in _PLANTS.items():
        if letters in prefixes.split():
            if plant == "tree" and number in pieces.EVERGREENS:
                return pieces.EVERGREENS[number]
            return Kind(Family.OBSTACLE, plant, "1", number)
    return _SIZED.get(letters, {}).get(number)


def _with_castle_bases(listed: list[Piece]) -> list[Piece]:
    """A castle wall brings its own base, one level more, unless it stands on more castle."""
    tops: set[tuple[Axial, int]] = set()
    placed = []
    for piece in sorted(listed, key=lambda piece: piece.slot):
        kind, hexes, slot = piece.kind, piece.hexes, piece.slot
        if kind == pieces.CASTLE_WALL and (hexes[0], slot) not in tops:
            piece = replace(piece, kind=replace(kind, height=(kind.height or 0) + 1))
        if kind.family is Family.ARCH or kind.name == "castle":
            tops |= {(at, slot + (piece.kind.height or 0)) for at in hexes}
        placed.append(piece)
    return placed


DAMAGED_LINK = "this Hexoscape link is cut off or damaged. Copy the whole of it again"

_LINK = re.compile(rb"(?:\xef\xbb\xbf)?\s*https?://[\w.-]*hexoscape[\w.-]*/[^\s?]*\?(\S*)\s*", re.I)
_SWAPS = (("{", "("), ("}", ")"), (",'", "~"), ("':", "!"), ('"', "'"))
"""Pairs that change places, in the order in which they are changed back."""
_MOST_STAND_INS = 255


def _unpacked_link(data: bytes) -> str | None:
    """The JSON in a link, or None if this is no such link."""
    link = _LINK.fullmatch(data)
    if link is None:
        return None
    # The map comes last, and may itself hold a bare "&".
    found = re.search(r"(?:^|&)m=(.*_)(?:&[^_]*)?$", link[1].decode(errors="replace"))
    if found is None:
        raise ValueError(DAMAGED_LINK)
    text, _, stand_ins = unquote(found[1])[:-1].partition("\x01")
    if len(stand_ins) > _MOST_STAND_INS:
        raise ValueError(DAMAGED_LINK)
    for stand_in in stand_ins:
        text = _expanded(text, stand_in)
    for first, second in _SWAPS:
        text = second.join(part.replace(second, first) for part in text.split(first))
    return text


def _expanded(text: str, stand_in: str) -> str:
    """What a character stands for follows its last appearance."""
    *parts, meaning = text.split(stand_in)
    if len(text) + len(parts) * len(meaning) > limits.BOARD_BYTES:
        raise ValueError(
            f"this link unpacks to more than the limit of {limits.BOARD_BYTES >> 20} MiB"
        )
    return meaning.join(parts)
