"""Every row of the table of team abilities (HK-TEAM-1)."""

import pytest

import clixdraw
from tests.games.heroclix.boards import (
    board,
    do,
    figure,
    last,
    notes,
    outcome,
    shoot,
    strike,
    turn,
)

COSMIC = "Cosmic Energy, Power Cosmic, Quintessence, Q Continuum"
FROM_2021 = (
    f"{COSMIC}, Ultimates, Crime Syndicate, Council of the Mists, Calculator, Locust Horde, "
    "Street Fighter, S.H.I.E.L.D., United Nations Space Command, Police, Hydra, "
    "Pan Pacific Defense Corps, Masters of Evil, Guardians, Watchmen, "
    "United Federation of Planets, Top Cow"
)
UNMODELLED = (
    "Underworld, Covenant Empire, Hypertime, Outsiders, Superman Enemy, Team Player, Snowfall, "
    "Legion, B.P.R.D., Freedom Phalanx, Federation, Federation Away Team, Federation Support Team, "
    "Mage Spawn, Mercenary, Phoenix Concord, Templars, Crusade, Guardians of the Globe, "
    "Brotherhood, Injustice League, Klingon Empire, Ultimate X-Men, "
    "Coalition of Ordered Governments, Morlocks, Serpent Society, WWE"
)
NO_BEARING = (
    "Mystics, Avengers, Defenders, Fantastic Four, Minions of Doom, Sinister Syndicate, Skrulls, "
    "Spider-Man, X-Men, Batman Enemy, Justice League, Justice Society, Kingdom Come, "
    "Suicide Squad, Titans, Wonder Woman Ally, Borg, Cardassian Union, Dominion, Ferengi Alliance, "
    "Mirror Universe, Ascendent, Dominion Pact, Kaiju, Founders, Vox Populi, 2000 AD, Arachnos, "
    "Crossgen, Danger Girl"
)
ALWAYS = pytest.mark.parametrize("rules", [2017, 2023])


def each(teams):
    return pytest.mark.parametrize("team", teams.split(", "))


def is_unmodelled(team, rules):
    return "unmodelled" in notes(board({"Me": figure("A1", team)}, rules), do("move", to="B1"))


@ALWAYS
@each("Batman Ally, Wakanda, Romulan Star Empire, Assassins, Kabuki")
def test_stealth(team, rules):
    it = board({"Me": "A1", "Foe": figure("D1", team)}, rules, hindering="D1")
    assert outcome(it, shoot()) == "no-line"


@ALWAYS
@each("Superman Ally, Avengers Initiative, The Alliance")
def test_seeing_through_hindering_terrain(team, rules):
    it = board({"Me": figure("A1", team), "Foe": figure("D1", "stealth")}, rules, hindering="D1")
    assert outcome(it, shoot()) == "legal"


@pytest.mark.parametrize(
    ("team", "expected"), [("The Alliance", "legal"), ("Superman Ally", "must-stop")]
)
def test_moving_through_hindering_terrain(team, expected):
    it = board({"Me": figure("A1", team)}, 2017, hindering="B1")
    assert outcome(it, do("move", path="A1 B1 C1")) == expected


@ALWAYS
def test_green_lantern_carries_eight(rules):
    riders = {f"Pal {at}": at for at in ("A1", "B1", "C1", "A2", "C2", "A3", "B3", "C3")}
    it = board({"Me": figure("B2", "Green Lantern"), **riders}, rules)
    assert outcome(it, do("move", to="F2", carry=list(riders))) == "legal"


@each(COSMIC)
def test_willpower_and_a_safeguard_against_outwit(team):
    figures = {"Me": figure("A1", team, tokens=2), "Foe": "D1"}
    outwit = do("outwit", "Foe", target="Me")
    assert outcome(board(figures), outwit) == "target"
    assert "Willpower" in str(last(board(figures), shoot()).notes)
    assert outcome(board(figures, 2019), outwit) == "legal"


@each("Ultimates, Crime Syndicate")
def test_probability_control_that_gives_a_friend_a_token(team):
    it = board({"Me": figure("A1", team), "Pal": "A2", "Foe": "D1"})
    ruling = last(it, turn(do("probability-control", target="Foe")))
    assert ruling.verdict == "legal"
    assert "unlisted" not in [note.code for note in ruling.notes]
    assert any("token" in note.text for note in ruling.notes)


def test_probability_control_only_in_its_own_turn():
    it = board({"Me": figure("A1", "Council of the Mists"), "Foe": "D1"})
    reroll = do("probability-control", target="Foe")
    assert outcome(it, turn(do("move", to="A2"), reroll)) == "legal"
    theirs = last(it, turn(shoot("Foe", "Me"), reroll))
    assert theirs.verdict == "illegal" or "own turn" in str(theirs.notes)


@pytest.mark.parametrize(
    ("abilities", "rules", "expected"),
    [
        (["Calculator"], 2023, "too-many"),
        (["Calculator", "perplex"], 2023, "legal"),
        (["Calculator"], 2019, "legal"),
    ],
)
def test_a_perplex_that_counts_towards_the_total(abilities, rules, expected):
    it = board({"Me": figure("A1", *abilities), "Pal": "A2"}, rules)
    actions = do("perplex", target="Pal"), do("move", to="B1"), do("move", "Pal", to="B2")
    assert outcome(it, turn(*actions, action_total=2)) == expected


def test_locust_horde_gives_phasing():
    it = board({"Me": figure("A1", "Locust Horde")})
    assert "unlisted" not in notes(it, turn(do("phasing", to="C1")))


@pytest.mark.parametrize(("foe", "is_in_reach"), [("E1", True), ("F1", False)])
def test_street_fighter_moves_three_and_strikes(foe, is_in_reach):
    figures = {"Me": figure("A1", "Street Fighter", speed=2, range=0), "Foe": foe}
    fight = do("use", power="Street Fighter", target="Foe")
    assert (outcome(board(figures), fight) == "legal") == is_in_reach
    assert ("Foe" in last(board(figures), do("threat")).facts["figures"]) == is_in_reach
    assert last(board(figures, 2019), do("threat")).facts["figures"] == []


@each("S.H.I.E.L.D., United Nations Space Command")
def test_each_adjacent_friend_has_more_range(team):
    def shot(mine, others, rules=2023):
        it = board({"Me": figure("A1", *mine, range=3), "Foe": "E1", **others}, rules)
        return outcome(it, shoot())

    beside, apart = {"Pal": figure("A2", team)}, {"Pal": figure("A3", team)}
    assert shot([], beside) == "legal"
    assert shot([team], {}) == shot([], apart) == shot([], beside, 2019) == "out-of-range"


@pytest.mark.parametrize(("pal", "expected"), [("C2", "legal"), ("A2", "out-of-range")])
def test_the_range_is_lent_where_a_running_shot_ends(pal, expected):
    me = figure("A1", "running-shot", speed=4, range=3)
    it = board({"Me": me, "Pal": figure(pal, "S.H.I.E.L.D."), "Foe": "G1"})
    assert outcome(it, do("running-shot", target="Foe", to="C1")) == expected
    assert ("Foe" in last(it, do("threat")).facts["figures"]) == (expected == "legal")


@each("Police, Hydra, Pan Pacific Defense Corps")
def test_a_friend_with_a_line_lowers_defense_at_range(team):
    def bonus(rules=2023, **terrain):
        it = board({"Me": "A1", "Pal": figure("A2", team), "Foe": "E1"}, rules, **terrain)
        return last(it, shoot()).facts["defense_bonus"]

    assert (bonus(), bonus(blocking="B2"), bonus(2019)) == (-1, 0, 0)


@pytest.mark.parametrize(("pal", "bonus"), [("B2", -1), ("A2", 0), ("D1", 0)])
def test_a_friend_beside_both_lowers_defense_close_up(pal, bonus):
    it = board({"Me": "B1", "Pal": figure(pal, "Masters of Evil"), "Foe": "C1"})
    assert last(it, strike()).facts["defense_bonus"] == bonus


@each("Guardians, Watchmen")
def test_opponents_modifiers_do_nothing(team):
    it = board({"Me": "A1", "Pal": figure("A2", "Police"), "Foe": figure("E1", team, range=4)})
    assert last(it, shoot()).facts["defense_bonus"] == 0
    perplex = do("perplex", target="Foe", modifiers={"Foe": {"range": -1}})
    assert outcome(it, turn(perplex), shoot("Foe", "Me")) == "legal"


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        (do("move", to="F1"), "legal"),
        (do("phasing", to="F1"), "legal"),
        (do("move", to="G1"), "too-far"),
        (do("leap-climb", to="F1"), "too-far"),
        (do("sidestep", to="D1"), "too-far"),
        (do("charge", target="Foe", to="A4"), "too-far"),
    ],
)
def test_a_move_or_phasing_has_more_speed(question, expected):
    it = board({"Me": figure("A1", "United Federation of Planets", speed=4), "Foe": "A5"})
    assert outcome(it, question) == expected


@pytest.mark.parametrize(
    ("action", "expected"),
    [(do("move", to="B1"), "legal"), (do("phasing", to="B1"), "legal"), (shoot(), "too-many")],
)
def test_top_cows_moves_do_not_count_towards_the_total(action, expected):
    it = board({"Me": figure("A1", "Top Cow"), "Pal": "A3", "Pal 2": "A4", "Foe": "E1"})
    others = do("move", "Pal", to="B3"), do("move", "Pal 2", to="B4")
    assert outcome(it, turn(*others, action, action_total=2)) == expected


@each(f"{FROM_2021}, {NO_BEARING}")
def test_the_later_rows_are_unmodelled_only_before_2021(team):
    assert [is_unmodelled(team, rules) for rules in (2019, 2021, 2023)] == [True, False, False]


@each(UNMODELLED)
def test_those_that_turn_on_keywords_points_dice_or_a_choice_are_unmodelled(team):
    assert is_unmodelled(team, 2023)


def test_each_panel_reads_a_team_ability_by_its_own_edition():
    it = board({"Me": "A1", "Foe": figure("D1", "Power Cosmic")})
    panels = [do("outwit", target="Foe", rules=rules) for rules in (2019, 2023)]
    rulings = clixdraw.rule({**it, "panels": panels})
    assert [ruling.verdict for ruling in rulings] == ["legal", "illegal"]


@pytest.mark.parametrize(
    "question", [do("outwit", target="Foe"), do("barrier", at="E1"), do("sight")], ids=str
)
def test_a_range_that_is_lent_is_explained(question):
    it = board({"Me": figure("A1", range=4), "Pal": figure("A2", "S.H.I.E.L.D."), "Foe": "F1"})
    assert "S.H.I.E.L.D." in str(last(it, question).to_json())


def test_a_pulse_wave_silences_the_friend_who_would_lend_it_range():
    it = board({"Me": "A1", "Pal": figure("A2", "S.H.I.E.L.D."), "Foe": "F1"})
    assert last(it, do("pulse-wave")).facts["range"] == 4
