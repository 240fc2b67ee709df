"""For each doubt about cards and turns, a board that raises it and one that does not."""

from clixdraw.games.heroclix.doubts import Doubt
from tests.games.heroclix.boards import board, do, figure, in_order, shoot, strike


def colossal(rules):
    it = board({"Me": figure("A1", size="colossal", tokens=2)}, rules)
    return in_order(it, do("move", to="B1"))


def splash(immune_at):
    it = board({"Me": "A1", "Foe": "D1", "Foe 2": figure(immune_at, "Immune")})
    return in_order(it, do("energy-explosion", target="Foe"))


def first_shot(**starts):
    it = board({"Me": "A1", "Foe": "D1"}, starts=starts)
    return in_order(it, shoot(first_turn=True))


def smash(damage):
    it = board({"Me": figure("A1", "Close Combat Expert", damage=damage)}, blocking="D1")
    return in_order(it, do("charge", target="D1", then="destroy"))


def summon(pal, terrain=None, **keys):
    it = board({"Me": "A1", "Pal": pal}, **(terrain or {}))
    return in_order(it, do("place", "Pal", of="Me", **keys))


def replacing(clicks):
    new = {"dial": [{"speed": 6}] * clicks}
    it = board({"Me": figure("A1", dial=[{"speed": 6}] * 3, click=3), "New": new})
    return in_order(it, do("place", "New", to="A1", replaces="Me"))


def borrowed_shot(at):
    return in_order(board({"Me": at, "Foe": "F1"}), shoot(as_if_at="A1"))


def ladders(rules):
    it = board({"Me": "B3", "Foe": "C2"}, rules, levels={"2": "A1:E2"}, stairs="B2:C2|B3:C3")
    return in_order(it, strike())


BOARDS = {
    Doubt.OLD_STAMINA: (colossal(2021), colossal(2023)),
    Doubt.IMMUNE_SPLASH: (splash("E1"), splash("F1")),
    Doubt.WHERE_IT_BEGAN: (first_shot(), first_shot(red="D1:D8")),
    Doubt.HELP_AFTER_A_MOVE: (smash(2), smash(3)),
    Doubt.PART_OF_A_BASE: (
        summon("G1:H2", to="C1:D2", within=2),
        summon("G1:H2", to="C1:D2", within=3),
    ),
    Doubt.PLACED_BLOCKS: (
        summon("B1", to="D1", within=3, line=True),
        summon("B4", to="D1", within=3, line=True),
    ),
    Doubt.SHORTER_DIAL: (replacing(2), replacing(3)),
    Doubt.NEAREST: (summon("H8", {"blocking": "B1:B2 A2"}, within=1), summon("H8", within=1)),
    Doubt.REAL_BODY: (borrowed_shot("C1"), borrowed_shot("C4")),
    Doubt.TWIN_LADDERS: (ladders(2021), ladders(2023)),
}
