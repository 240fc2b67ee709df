"""For each of Mage Knight's doubts, a board that raises it and one that does not."""

from clixdraw.games.mageknight.doubts import Doubt
from tests.games.mageknight.boards import ELF, ORC, D, R, board, enemy, figure, rect, row, touching
from tests.support import asking

SCOUT = figure("Scout", [10, 10], speed=8)


def move(*others, to=(10, 18), **map):
    return asking(board(SCOUT, *others, **map), ask="move", figure="Scout", to=list(to))


def line(*others, elf=ELF, **map):
    return asking(board(elf, ORC, *others, **map), ask="line", figure="Elf", target="Orc")


def melee(orc, **map):
    return asking(board(ELF, orc, **map), ask="attack", kind="close", figure="Elf", target="Orc")


def formation(members, *others, rules="house", map=(), **keys):
    names = [member["name"] for member in members]
    question = {"ask": "formation", "kind": "movement", "members": names, **keys}
    return asking(board(*members, *others, rules=rules, **dict(map)), **question)


def orc(facing=180, **keys):
    return enemy("Orc", touching("Elf", "north"), facing=facing, **keys)


def volley(cover):
    target = enemy("Orc", [10 + D, 18])
    return formation(
        row("AG", "AG", "AG"), target, map={"hindering": cover}, kind="ranged", target="Orc"
    )


def march(by, others):
    """A starts against a wood. The three end in a row that leans if the others go farther."""
    lean = (others - by) / 2
    across = (D**2 - lean**2) ** 0.5
    ends = {name: [10 + n * across, 10 + by + n * lean] for n, name in enumerate("ABC")}
    woods = {"hindering": rect(6, 8, 9.5, 10.5)}
    return formation(row("AG", "AG", "AG", speed=8), rules="unlimited", map=woods, to=ends)


def shot_at_the_edge(facing, depth):
    return line(elf={**ELF, "facing": facing}, hindering=rect(8, 8, 12, 10 + depth))


WALL = rect(8, 10 + R, 12, 10.25 + R)
HILL, WOODS = rect(0, 14, 36, 24), rect(0, 10.3, 36, 24)
BOARDS = {
    Doubt.SMALL_BASE: (line(figure("Page", [10.6, 15])), line(figure("Page", [10.5, 15]))),
    Doubt.LARGE_BASE: (line(figure("Page", [10.72, 15])), line(figure("Page", [10.8, 15]))),
    Doubt.REAR_ARC: (melee(orc(facing=50)), melee(orc(facing=40))),
    Doubt.BRUSHING: (move(enemy("Orc", [11, 12])), move(enemy("Orc", [12, 12]))),
    Doubt.EDGE_OF_COVER: (shot_at_the_edge(0, 0.2), shot_at_the_edge(0, 1)),
    Doubt.HIGH_LINE: (
        line(figure("Page", [10, 15]), elevated=rect(8, 8, 12, 12)),
        line(figure("Page", [12, 15]), elevated=rect(8, 8, 12, 12)),
    ),
    Doubt.SHARED_COVER: (volley(rect(12, 12, 14, 13)), volley(rect(8, 12, 11, 13))),
    Doubt.ELITE: (
        formation(row("AG", ["AG", "EL"], "EL"), rules="unlimited"),
        formation(row("AG", ["AG", "EL"], "AG"), rules="unlimited"),
    ),
    Doubt.PARTLY_IN: (move(to=(10, 13), hindering=WOODS), move(to=(10, 10.8), hindering=WOODS)),
    Doubt.DOUBLE_BASE: (
        melee(enemy("Orc", [10, 10 + 2 * D], mounted=True)),
        melee(orc(mounted=True)),
    ),
    Doubt.LEVEL: (move(to=(10, 14.5), elevated=HILL), move(to=(10, 16), elevated=HILL)),
    Doubt.LOW_WALL: (
        move(to=(10, 14.8), low_walls=rect(0, 14, 36, 14.25)),
        move(to=(10, 16), low_walls=rect(0, 14, 36, 14.25)),
    ),
    Doubt.OVER_WALL: (melee(enemy("Orc", [10, 10.25 + D]), low_walls=WALL), melee(orc())),
    Doubt.HOUSE_SIZE: (formation(row("AG", "AG")), formation(row("AG", "EL"))),
    Doubt.HOUSE_ABILITY: (
        formation(row("AG", "AG", "AG", abilities="flight")),
        formation(row("AG", "EL", "NS", abilities="flight")),
    ),
    Doubt.HOUSE_CHAIN: (
        formation(row("AG", ["AG", "EL"], ["EL", "NS"], ["NS", "OR"], "OR")),
        formation(row("AG", ["AG", "EL"], ["EL", "NS"], ["NS", "AG"], "NS")),
    ),
    Doubt.SLOWEST: (march(by=4, others=5), march(by=4, others=4)),
}
