"""Formations, clause by clause and against a trial of every subset."""

import math
import random
from itertools import combinations

import pytest

from tests.games.mageknight.boards import D, board, enemy, figure, rect, row, touching
from tests.support import ask, codes


def formation(figures, rules="house", kind="movement", map=(), **keys):
    members = [each["name"] for each in figures if "team" not in each]
    position = board(*figures, rules=rules, **dict(map))
    return ask(position, **{"ask": "formation", "kind": kind, "members": members, **keys})


def test_a_chain_of_three_elites_links_four_factions():
    ruling = formation(row("AG", "AG, EL", "EL, NS", "NS, OR", "OR"))
    assert ruling.verdict == "legal"
    assert "MK-HOUSE-5" in [note.rule for note in ruling.notes]


def test_officially_an_elite_joins_either_faction():
    assert formation(row("EL", "AG, EL", "EL"), "unlimited").verdict == "legal"


def test_a_shyft_admits_no_third_faction():
    ruling = formation(row("mage spawn", "mage spawn", "shyft", "AG"))
    assert (codes(ruling.reasons), ruling.facts["excluded"]) == (["faction"], ["D"])


def test_losing_one_member_can_cut_off_another():
    ruling = formation(row("AG", "AG", "AG", "EL", "AG"))
    assert codes(ruling.reasons) == ["faction", "not-touching"]
    assert ruling.facts["excluded"] == ["D", "E"]


def test_the_earliest_listed_win_a_tie():
    figures = row("AG", "AG", "AG", "EL", "EL", "EL")
    assert formation(figures, members=list("DABCEF")).facts["excluded"] == list("ABC")


def test_with_no_legal_group_everyone_is_excluded():
    assert formation(row("AG", "AG", "EL")).facts["excluded"] == list("ABC")


def test_factions_that_are_not_given_are_not_checked():
    ruling = formation(row([], "AG", []))
    assert (ruling.verdict, codes(ruling.notes)[0]) == ("legal", "no-faction")


def test_an_opponent_is_no_member():
    figures = [*row("AG", "AG", "AG"), enemy("Orc", touching("C", "east"), factions="AG")]
    assert codes(formation(figures, members=[*"ABC", "Orc"]).reasons) == ["team"]


@pytest.mark.parametrize(
    ("ability", "moves", "shoots"),
    [
        ("quickness", False, True),
        ("ram", False, True),
        ("bound", False, False),
        ("stealth", True, True),
    ],
)
def test_abilities_that_bar_a_member(ability, moves, shoots):
    figures = row("AG", "AG", "AG")
    figures[0]["abilities"] = ability
    verdicts = [formation(figures, kind=kind).verdict == "legal" for kind in ("movement", "ranged")]
    assert verdicts == [moves, shoots]


def test_a_member_can_block_another_members_line():
    figures = [*row("AG", "AG", "AG"), figure("D", touching("B", "south"), factions="AG")]
    ruling = formation([*figures, enemy("Orc", [10 + D, 18])], kind="ranged", target="Orc")
    assert (codes(ruling.reasons), ruling.facts["excluded"]) == (["no-line"], ["D"])
    assert ruling.facts["attack_bonus"] == 2


def test_cover_on_one_line_counts_against_all():
    figures = [*row("AG", "AG", "AG", attack=7), enemy("Orc", [10 + D, 18], defense=16)]
    map = {"hindering": rect(12.2, 11.5, 14, 12.5)}
    ruling = formation(figures, "unlimited", "ranged", map, target="Orc")
    assert ruling.facts["needs"] == 16 + 1 - 7 - 4
    assert "MK-FORM-9" in [note.rule for note in ruling.notes]


def speeds(figures, rules, **map):
    to = {each["name"]: [each["at"][0], 11.5] for each in figures}
    return list(formation(figures, rules, map=map, to=to).facts["speeds"].values())


def test_whose_speed_each_member_uses():
    figures = [
        {**each, "speed": speed} for each, speed in zip(row(*"XXX"), (6, 8, 10), strict=True)
    ]
    wood = rect(13.2, 5, 20, 15)
    assert speeds(figures, "unlimited", hindering=wood) == [6, 6, 3]
    assert speeds(figures, "house", hindering=wood) == [6, 8, 5]
    figures[1]["abilities"] = "forced march"
    assert speeds(figures, "unlimited") == [8, 8, 8]


def test_members_move_one_by_one():
    figures, step = row("AG", "AG", "AG"), {"A": [10 + D, 10], "B": [10 + 2 * D, 10]}
    step["C"] = [10 + 3 * D, 10]
    assert "occupied" in codes(formation(figures, to=step).reasons)
    assert formation(figures, to=dict(reversed(step.items()))).verdict == "legal"


def test_mage_spawn_must_end_the_move_touching_a_shyft():
    figures, to = row("mage spawn", "shyft", "mage spawn"), {"A": touching("C", "east")}
    assert codes(formation(figures, "unlimited", to=to).reasons) == ["mage-spawn"]
    assert formation(figures, "house", to=to).verdict == "legal"


def test_thirty_members_packed_together_are_cut_to_five():
    places = [[5 + D * (n % 6 + n // 6 % 2 / 2), 5 + n // 6 * D * 3**0.5 / 2] for n in range(30)]
    figures = [figure(f"M{n}", at, factions="AG") for n, at in enumerate(places)]
    assert formation(figures).facts["excluded"] == [f"M{n}" for n in range(5, 30)]
    assert formation(figures, limits=False).verdict == "legal"


def is_joined(things, linked):
    reached = things[:1]
    for _ in things:
        reached = [a for a in things if a in reached or any(linked(a, b) for b in reached)]
    return len(reached) == len(things)


def is_legal(group, rules):
    """The rules of a movement formation, read straight off for one set of members."""

    def touch(a, b):
        return math.dist(a["at"], b["at"]) < D + 0.02

    if not is_joined(group, touch):
        return False
    spawn = [each for each in group if each["factions"] == ["mage spawn"]]
    in_factions = [each for each in group if each not in spawn]
    led = [any(touch(one, s) for s in in_factions if "shyft" in s["factions"]) for one in spawn]
    if rules == "unlimited":
        names = ["shyft"] if spawn else ["ag", "el", "ns", "shyft"]
        return all(led) and any(all(name in s["factions"] for s in in_factions) for name in names)
    if any(each["abilities"] for each in group):
        return True
    linked = is_joined(in_factions, lambda a, b: set(a["factions"]) & set(b["factions"]))
    return linked and (any(led) or not spawn)


@pytest.mark.parametrize("rules", ["unlimited", "house"])
def test_the_largest_group_is_the_one_found_by_trying_every_subset(rules):
    chance = random.Random(9)
    kinds = [["ag"]] * 3 + [["mage spawn"]] * 2
    kinds += [["el"], ["shyft"], ["ag", "el"], ["el", "ns"], ["shyft", "ag"]]
    for _ in range(80):
        cells = chance.sample([(x, y) for x in range(3) for y in range(3)], chance.randint(4, 8))
        figures = [
            figure(
                f"M{n}",
                [10 + D * (x + y / 2), 10 + D * y * 3**0.5 / 2],
                factions=chance.choice(kinds),
                abilities=["command"] * (chance.random() < 0.06),
            )
            for n, (x, y) in enumerate(cells)
        ]
        subsets = (list(group) for size in (5, 4, 3) for group in combinations(figures, size))
        largest = next((group for group in subsets if is_legal(group, rules)), [])
        ruling = formation(figures, rules)
        assert ruling.facts["excluded"] == [f["name"] for f in figures if f not in largest]
        assert (ruling.verdict == "legal") == (largest == figures)


def test_a_rank_that_keeps_its_shape_at_full_speed_has_no_doubt_of_its_bases():
    ends = {"A": [10, 16], "B": touching("A", "east"), "C": touching("B", "east")}
    ruling = formation(row("AG", "AG", "AG", speed=6), to=ends)
    assert (ruling.verdict, ruling.notes) == ("legal", ())


def test_a_member_that_changes_sides_at_full_speed_has_that_doubt():
    """C goes 4.92 in to the north of B. With bases of 1.5 in it would go more than 5."""
    ends = {"A": [10, 13.35], "B": touching("A", "east"), "C": touching("B", "north")}
    ruling = formation(row("AG", "AG", "AG", speed=5), to=ends)
    assert (ruling.verdict, [note.rule for note in ruling.notes]) == ("legal", ["MK-BASE-1"])


def test_a_pair_is_called_both():
    figures = [
        enemy("Orc", [10, 10]),
        *(figure(n, touching("Orc", n), facing="Orc", factions="AG") for n in ("north", "east")),
    ]
    assert "both are Atlantis Guild" in formation(figures, kind="close", target="Orc").text
