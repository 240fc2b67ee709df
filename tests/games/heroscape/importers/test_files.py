"""VirtualScape and Hexoscape files, each built here from the formats' descriptions."""

import gzip
import json
import random
import struct
from itertools import pairwise

import pytest

import clixdraw
from clixdraw import limits
from clixdraw.games.heroscape.depiction.above import draw_map
from clixdraw.games.heroscape.importers import import_map
from clixdraw.games.heroscape.kinds import WallKind
from clixdraw.games.heroscape.map import Tier
from clixdraw.geometry.hex import centre, edge_lines
from tests.games.heroscape.boards import figure
from tests.support import ask, run


def text(words):
    return b"\xff\xfe\xff" + bytes([len(words)]) + words.encode("utf-16-le")


def record(code, x=0, y=0, z=0, turn=0, color="787878", extra=b""):
    head = struct.pack("<id4iB", code, 0.0003, turn, x, y, z, 0)
    return head + 2 * text("") + bytes.fromhex(color + "00") + extra


def hsc(*records, version=7, name="Gué"):
    header = [
        struct.pack("<d", version / 10_000),
        (text(name) + text("Author")) * (version >= 2),
        text("2") * (version >= 3),
        text("A scenario") * (version == 3),
        (struct.pack("<i", 3) + b"rtf") * (version >= 4),
        bytes(12 * (version >= 2) + 4 * (version >= 5) + 4 * (version >= 7)),
    ]
    return b"".join([*header, struct.pack("<i", len(records)), *records])


def hexoscape(*pieces, form=dict):
    """Each piece is `slot~q~r~rotation~id`."""
    entries = {piece: piece.split("~")[-1] for piece in pieces} if form is dict else list(pieces)
    return json.dumps({"hexMap": {"name": "Ford"}, "boardPieces": entries}).encode()


def laid(data):
    return clixdraw.load({"game": "heroscape", "map": import_map(data).map}).panels[0].position.map


@pytest.mark.parametrize("version", range(1, 8))
def test_every_version_of_hsc(version):
    imported = import_map(hsc(record(2002), record(4001, x=2), record(1001, z=1), version=version))
    assert imported.map == {"size": "3x1", "rock": "B1", "water": "C1", "levels": {"2": "A1"}}
    assert imported.title == ("Gué" if version > 1 else "")


PIVOTS = {
    "3": [(0, 0), (0, 0), (1, 0), (0, 1), (0, 1), (-1, 1)],
    "24": [(0, 0), (1, 0), (2, 3), (2, 5), (-5, 7), (-5, 2)],
}
"""From the hex that VirtualScape stores to the one that Hexoscape does, at each turn."""


@pytest.mark.parametrize("size", PIVOTS)
@pytest.mark.parametrize("turn", range(6))
def test_the_two_formats_place_a_turned_tile_alike(size, turn):
    q, r = PIVOTS[size][turn]
    one = hsc(record(2000 + int(size), x=11, y=2, turn=turn), record(3001))
    other = hexoscape(f"0~{10 + q}~{2 + r}~{turn}~r{size}", "0~0~0~0~s1")
    assert import_map(one).map == import_map(other).map


def test_every_form_of_hexoscape():
    entry = {"inventoryID": "sw2", "altitude": 0, "rotation": 0, "pieceCoords": {"q": -4, "r": 3}}
    forms = [
        hexoscape("0~-4~3~0~sw2"),
        hexoscape("0~-4~3~0~swamp2"),
        hexoscape("0~-4~3~0~sw2", form=list),
        hexoscape(entry, form=list),
        gzip.compress(hexoscape("0~-4~3~0~sw2")),
    ]
    assert [import_map(data).map for data in forms] == [{"size": "2x1", "swamp": "A1:B1"}] * 5


def test_dropping_an_odd_number_of_rows_does_not_shear_the_map():
    assert import_map(hsc(record(1001, 3, 1), record(2001, 4, 2))).map == {
        "size": "1x2",
        "rock": "A2",
    }


def test_gaps_under_tiles_are_overhangs_and_water_adds_no_level():
    map = laid(hexoscape("0~0~0~0~g2", "1~0~0~0~w1", "6~1~0~0~rd1", "7~1~0~0~r1"))
    assert [map.tiers(cell) for cell in map.surface.cells] == [
        (Tier(1, "water", 0),),
        (Tier(1, "grass", 0), Tier(8, "rock", 6)),
    ]


def test_a_castle_wall_holds_up_its_walk_in_either_format():
    one = hsc(record(1001), record(16101, z=1), record(16201, z=2), record(16001, z=11))
    other = hexoscape("0~0~0~0~g1", "1~0~0~0~cwc", "11~0~0~0~cg1")
    assert import_map(one).map == import_map(other).map
    map = laid(one)
    assert [space.level for space in map.spaces(map.surface.cells[0])] == [12]


@pytest.mark.parametrize(
    ("piece", "edges", "top"), [("1~0~0~0~rs2", 5, 7), ("1~0~0~0~rs3", 7, 7), ("0~0~0~0~rw", 8, 3)]
)
def test_walls_run_along_edges(piece, edges, top):
    barriers = laid(hexoscape("0~0~1~0~g1", piece)).barriers
    assert [wall.top for walls in barriers.values() for wall in walls] == [top] * edges


def test_a_battlement_hangs_on_its_tile_in_either_format():
    one = import_map(hsc(record(1001, x=1), record(16301, turn=1))).map
    assert one == import_map(hexoscape("0~1~0~0~g1", "0~0~0~0~bt")).map
    assert one["walls"] == [{"kind": "battlement", "level": 1, "at": "A1|B1"}]


def test_glyphs_start_zones_trees_and_custom_tiles():
    custom = struct.pack("<i", 1) + 3 * text("") + text("Wellspring")
    data = hsc(
        record(1007, x=1),
        record(14000 + ord("A"), x=1, z=1),
        record(15001, x=2, z=1, color="0000ff"),
        record(10012, x=1, y=1, z=1),
        record(17000, x=3, extra=custom),
    )
    map = import_map(data).map
    assert (map["glyphs"], map["starts"], map["water"]) == ({"Astrid": "B1"}, {"blue": "C1"}, "D1")
    assert map["obstacles"] == [{"kind": "tree", "at": "B2", "height": 11}]


def test_a_name_too_long_for_a_title_is_cut_with_a_warning():
    imported = import_map(hsc(record(1001), name="x" * 201))
    assert imported.title == "x" * 200
    assert "200 characters" in imported.warnings[0]


def test_an_unknown_piece_is_a_warning():
    assert import_map(hexoscape("0~0~0~0~g1", "1~0~0~0~qq")).warnings == [
        '1 piece left out: piece "qq" is not known'
    ]
    assert "99001" in import_map(hsc(record(1001), record(99001))).warnings[0]


@pytest.mark.parametrize(
    "data", [b"", b'{"size": "3x3"}', b"\x89PNG\r\n\x1a\n", gzip.compress(b"words", mtime=0)]
)
def test_a_file_of_another_kind_is_left_alone(data):
    assert import_map(data) is None


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (hsc(record(1001), version=8), "version 8"),
        (hsc(record(1001), record(1001, x=500)), "too large"),
        (hsc(record(1001, z=200)), "level 200"),
        (hsc(), "no tiles"),
        (hexoscape("0,0,0,0,grass1"), "before 2025"),
        (hexoscape("0~nan~0~0~g1"), "piece 1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_says_why(data, message):
    with pytest.raises(ValueError, match=message):
        import_map(data)


def test_gzip_is_unpacked_no_further_than_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "MAP_BYTES", limits.MIB)
    with pytest.raises(ValueError, match="limit of 1 MiB"):
        import_map(gzip.compress(bytes(2 * limits.MIB)))


TOWN = ("0~0~0~0~g24", "1~0~1~0~rs3", "1~0~3~0~tr15", "1~-1~5~0~ca", "1~1~0~0~y0", "5~0~0~0~w1")
SAMPLES = {
    "hsc": hsc(
        record(1024, x=3), record(11002, 3, 2, 1), record(14065, 3, 0, 1), record(4001, z=3)
    ),
    "json": hexoscape(*TOWN, form=list),
    "gz": gzip.compress(hexoscape(*TOWN), mtime=0),
}


@pytest.mark.parametrize("kind", SAMPLES)
def test_a_file_cut_off_anywhere_is_refused(kind):
    for length in range(12, len(SAMPLES[kind])):
        with pytest.raises(ValueError, match="cut off"):
            import_map(SAMPLES[kind][:length])


@pytest.mark.parametrize("kind", SAMPLES)
def test_a_corrupt_file_is_refused_or_gives_a_sound_map(kind):
    chance, outcomes = random.Random(kind), set()
    for _ in range(150):
        data = bytearray(SAMPLES[kind])
        data[chance.randrange(len(data))] = chance.choice(b"\x00\x01\x05\xff0179-~")
        try:
            imported = import_map(bytes(data))
        except ValueError as error:
            assert type(error) is ValueError
            outcomes.add("refused")
            continue
        if imported:
            clixdraw.load({"game": "heroscape", "title": imported.title, "map": imported.map})
            outcomes.add("read")
    assert outcomes == {"refused", "read"}


def test_a_board_may_name_a_map_file_and_import_prints_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ford.hsc").write_bytes(hsc(record(1002), record(1001, x=1, z=1)))
    position = {"game": "heroscape", "map": "ford.hsc", "figures": [figure("Finn", "A1")]}
    assert ask(position, ask="move", figure="Finn", to="B1").facts["cost"] == 2
    assert json.loads(run("import", "ford.hsc").stdout)["map"] == {
        "size": "2x1",
        "levels": {"2": "B1"},
    }


PILLARS = ("0~0~0~0~g24", "1~0~1~0~lwp")


def test_a_laur_ruin_fills_the_hex_that_it_points_at_or_else_lies_along_an_edge():
    assert len(laid(hexoscape(*PILLARS, "1~0~1~1~lwr")).obstacles) == 2
    along = laid(hexoscape(*PILLARS, "1~0~1~1.5~lwr"))
    assert (len(along.obstacles), len(along.walls)) == (1, 1)


def test_a_laur_wall_runs_from_pillar_to_pillar():
    for wall, far in (("1~0~1~0~lws", "1~1~1~0~lwp"), ("1~0~1~0.5~lwl", "1~1~2~0~lwp")):
        map = laid(hexoscape(*PILLARS, far, wall))
        (edge,) = map.walls
        assert set(map.run(edge, WallKind.LAUR)) == {centre(cell) for cell in map.obstacles}


def test_a_fortified_wall_is_one_unbroken_run_of_seven_edges_however_it_is_turned():
    for turn in range(6):
        map = laid(hexoscape("0~0~0~0~g24", f"1~0~3~{turn}~fw"))
        assert len(map.walls) == 7
        assert edge_lines(map.walls).geom_type == "LineString"


LINK = "https://hexoscape.com/hs?m=%5B('name!'Ford')~0*0*0*0*g2'~0*2*0*0*w1'%5D*%2C'%01*_"


def test_a_share_link_is_read_from_a_file_or_in_place():
    wanted = {"size": "3x1", "water": "C1"}
    imported = import_map(f"{LINK}\n".encode())
    assert (imported.title, imported.map) == ("Ford", wanted)
    finn = figure("Finn", "A1")
    ruling = ask(
        {"game": "heroscape", "map": LINK, "figures": [finn]}, ask="move", figure="Finn", to="C1"
    )
    assert "The water ends its move" in ruling.text


def test_a_link_that_is_cut_off_or_swells_is_refused():
    for length in range(LINK.index("?") + 1, len(LINK)):
        with pytest.raises(ValueError, match="cut off or damaged"):
            import_map(LINK[:length].encode())
    letters = "abcdefghijklmnopqrstuvwxyzABCDEFGH"
    doubling = [f"{letter}{after * 2}" for letter, after in pairwise(letters)]
    packed = "a" + "".join(reversed(doubling)) + "%01" + letters[:-1]
    with pytest.raises(ValueError, match="more than the limit"):
        import_map(f"https://hexoscape.com/hs?m={packed}_".encode())


@pytest.mark.parametrize(
    ("color", "shown"), [("ff8000", "orange"), ("fa7d05", "orange"), ("806040", "#806040")]
)
def test_a_start_zone_keeps_its_colour(color, shown):
    map = import_map(hsc(record(1001), record(15001, z=1, color=color))).map
    position = clixdraw.load({"game": "heroscape", "map": map}).panels[0].position
    assert [item.color for item in draw_map(position) if item.role == "hex-start"] == [shown]


@pytest.mark.parametrize(
    ("code", "kind", "heights"),
    [
        ("m7", "shroudshroom", [7]),
        ("m10", "shroudshroom", [10]),
        ("m13", "shroudshroom", [13] * 3),
        ("cn", "cannon", [0]),
        ("sl", "ship", [1, 1, 1, 9, 9, 9]),
        ("sb", "ship", [1, 5, 5, 10, 11, 12, 12, 13, 13]),
    ],
)
@pytest.mark.parametrize("turn", [0, 4])
def test_hexoscapes_newer_obstacles_fill_their_hexes(code, kind, heights, turn):
    """The footprints are those that Hexoscape's own source gives."""
    data = hexoscape("0~9~9~0~g1", f"0~3~3~{turn}~{code}")
    pieces = [piece for standing in laid(data).obstacles.values() for piece in standing]
    assert sorted((piece.kind, piece.height or 0) for piece in pieces) == [
        (kind, h) for h in heights
    ]
    assert not any("left out" in warning for warning in import_map(data).warnings)
    for camera in ("top", "south"):
        board = {"game": "heroscape", "map": import_map(data).map, "camera": camera}
        assert kind in clixdraw.render(board).alt.lower()


def test_a_rope_ladder_hangs_from_the_side_that_it_faces():
    tower = [f"{slot}~0~0~0~g1" for slot in range(5)]
    imported = import_map(hexoscape(*tower, "0~1~0~0~g1", "4~0~0~0~rl"))
    assert imported.map["ladders"] == "A1|B1"
    assert imported.warnings == ["rope ladders are ruled on as castle ladders are"]


def test_pieces_that_lie_too_far_apart_are_refused_before_they_are_laid():
    with pytest.raises(ValueError, match="128 hexes to a side"):
        import_map(hexoscape("0~0~0~0~g24", "0~9000~0~0~g24"))
