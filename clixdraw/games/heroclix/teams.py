"""Team abilities, by their printed names (HK-TEAM-1)."""

from enum import StrEnum

from clixdraw.games.heroclix.abilities import Ability, Keyphrase
from clixdraw.games.heroclix.powers import AttackForm, Power
from clixdraw.record import Record
from clixdraw.wording import fold


class TeamEffect(StrEnum):
    """What a team ability does that no power or keyphrase does."""

    LENDS_RANGE = "lends-range"
    """Each adjacent friend has 1 more range."""
    SPOTS_FOR_RANGE = "spots-for-range"
    """An adjacent friend's range target has 1 less defense, if this figure has a line to it."""
    CROWDS_FOR_CLOSE = "crowds-for-close"
    """An adjacent friend's close target has 1 less defense, if it is adjacent to this figure."""
    IGNORES_MODIFIERS = "ignores-modifiers"
    """Opponents' modifiers do nothing to it."""
    MOVES_FASTER = "moves-faster"
    """A plain move or Phasing has 1 more speed."""
    MOVES_UNCOUNTED = "moves-uncounted"
    """A plain move or Phasing does not count towards the action total."""


class TeamAbility(Record):
    gives: tuple[str, ...] = ()
    power: Power | None = None
    is_modelled: bool = True
    holds_before_2021: bool = False
    """Many were different then, so the others are not modelled in those editions."""
    counts_as_action: bool = False
    """Whether a use of the power that it gives counts towards the action total."""
    gives_a_token: bool = False
    """Whether such a use gives a friend an action token."""
    in_own_turn_only: bool = False


_PROBABILITY_CONTROL = (Ability.PROBABILITY_CONTROL,)
_STREET_FIGHTER = Power(
    "Street Fighter", "HK-OWN-1", is_own=True, move=3, attacks=(AttackForm.CLOSE,)
)
_ROWS = {
    "Batman Ally, Wakanda, Romulan Star Empire, Assassins, Kabuki": TeamAbility(
        (Ability.STEALTH,), holds_before_2021=True
    ),
    "Superman Ally, Avengers Initiative": TeamAbility(
        (Ability.TARGET_HINDERING,), holds_before_2021=True
    ),
    "The Alliance": TeamAbility(
        (Ability.TARGET_HINDERING, Ability.MOVE_HINDERING), holds_before_2021=True
    ),
    "Green Lantern": TeamAbility((Keyphrase.PASSENGER.of(8),), holds_before_2021=True),
    "Cosmic Energy, Power Cosmic, Quintessence, Q Continuum": TeamAbility(
        (Ability.WILLPOWER, Keyphrase.SAFEGUARD.of(Ability.OUTWIT))
    ),
    "Ultimates, Crime Syndicate": TeamAbility(_PROBABILITY_CONTROL, gives_a_token=True),
    "Council of the Mists": TeamAbility(_PROBABILITY_CONTROL, in_own_turn_only=True),
    "Calculator": TeamAbility((Ability.PERPLEX,), counts_as_action=True),
    "Locust Horde": TeamAbility((Ability.PHASING,)),
    "Street Fighter": TeamAbility(power=_STREET_FIGHTER),
    "S.H.I.E.L.D., United Nations Space Command": TeamAbility((TeamEffect.LENDS_RANGE,)),
    "Police, Hydra, Pan Pacific Defense Corps": TeamAbility((TeamEffect.SPOTS_FOR_RANGE,)),
    "Masters of Evil": TeamAbility((TeamEffect.CROWDS_FOR_CLOSE,)),
    "Guardians, Watchmen": TeamAbility((TeamEffect.IGNORES_MODIFIERS,)),
    "United Federation of Planets": TeamAbility((TeamEffect.MOVES_FASTER,)),
    "Top Cow": TeamAbility((TeamEffect.MOVES_UNCOUNTED,)),
    # These may bear on a ruling, but turn on keywords, points, dice or a choice.
    (
        "Underworld, Covenant Empire, Hypertime, Outsiders, Superman Enemy, Team Player, Snowfall, "
        "Legion, B.P.R.D., Freedom Phalanx, Federation, Federation Away Team, "
        "Federation Support Team, Mage Spawn, Mercenary, Phoenix Concord, Templars, Crusade, "
        "Guardians of the Globe, Brotherhood, Injustice League, Klingon Empire, Ultimate X-Men, "
        "Coalition of Ordered Governments, Morlocks, Serpent Society, WWE"
    ): TeamAbility(is_modelled=False),
    # These have no bearing on any ruling.
    (
        "Mystics, Avengers, Defenders, Fantastic Four, Minions of Doom, Sinister Syndicate, "
        "Skrulls, Spider-Man, X-Men, Batman Enemy, Justice League, Justice Society, Kingdom Come, "
        "Suicide Squad, Titans, Wonder Woman Ally, Borg, Cardassian Union, Dominion, "
        "Ferengi Alliance, Mirror Universe, Ascendent, Dominion Pact, Kaiju, Founders, Vox Populi, "
        "2000 AD, Arachnos, Crossgen, Danger Girl"
    ): TeamAbility(),
}

TEAM_ABILITIES = {name: row for names, row in _ROWS.items() for name in names.split(", ")}


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


_IN_FULL = {
    "Green Lantern Corps": "Green Lantern",
    "Brotherhood of Mutants": "Brotherhood",
    "Legion of Super Heroes": "Legion",
}
_BY_LETTERS = {_letters(name): name for name in TEAM_ABILITIES}
_BY_LETTERS |= {_letters(in_full): name for in_full, name in _IN_FULL.items()}


def team_named(text: str) -> str | None:
    """The printed name, whatever the spacing and punctuation."""
    return _BY_LETTERS.get(_letters(text).removesuffix("teamability"))
