"""HeroClix figures."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, model_validator

from clixdraw import limits
from clixdraw.games import base
from clixdraw.games.abilities import Unmodelled
from clixdraw.games.heroclix.abilities import Ability as Ability
from clixdraw.games.heroclix.abilities import Keyphrase
from clixdraw.games.heroclix.card_keys import Click, OwnPower
from clixdraw.games.heroclix.listing import Abilities, Listed
from clixdraw.games.heroclix.pieces import Piece
from clixdraw.games.heroclix.powers import Power
from clixdraw.games.heroclix.teams import TEAM_ABILITIES, TeamAbility, TeamEffect
from clixdraw.games.heroclix.values import NO_MODIFIERS, LastingEffect, Modifiers, value
from clixdraw.games.squares.bases import Block, require_base_size
from clixdraw.games.squares.evidence import Kind
from clixdraw.geometry.cells import Cell, Rect
from clixdraw.parsing import fields
from clixdraw.parsing.document import as_list, fold_key
from clixdraw.parsing.fields import Flag, Later, Name, Whole
from clixdraw.parsing.model import Scope, no_key
from clixdraw.parsing.notation import read_size
from clixdraw.wording import fold_word


class Size(StrEnum):
    """From the smallest to the largest (HC-SIZE-1)."""

    TINY = "tiny"
    STANDARD = "standard"
    GIANT = "giant"
    COLOSSAL = "colossal"


class Role(StrEnum):
    """A figure's part in the bystander house rules."""

    HERO = "hero"
    VILLAIN = "villain"
    BYSTANDER = "bystander"


_SIZE_RANKS = {size: number for number, size in enumerate(Size)}
_GIANT_REACH = {Size.GIANT: 2, Size.COLOSSAL: 3}
_HELD = {"object": Kind.OBJECT, "heavy_object": Kind.HEAVY_OBJECT}


def _read_held(text: Any, _: Scope) -> Piece:
    word = fields.read_word(text, "something to hold", _HELD, {"light object": "object"})
    return Piece.marker(_HELD[word], Cell(0, 0))


def _read_base(text: Any, _: Scope) -> tuple[int, int]:
    sides = read_size(text, "2x4")
    require_base_size(*sides)
    return sides


class Figure(base.Figure):
    """A figure, as its card gives it."""

    synonyms: ClassVar = {"bolts": "targets", "passenger": "passengers", "defence": "defense"}

    at: Block | None = Field(None, description="Every square of its base: a full rectangle.")
    own_speed: Whole | None = Field(
        None, alias="speed", description="Without it, distance is not checked."
    )
    range: Whole | None = Field(None, description="Without it, range is not checked.")
    own_damage: Whole | None = Field(
        None, alias="damage", description="Without it, damage is not checked."
    )
    targets: Annotated[int, fields.whole(1)] = Field(1, description="Its number of bolts.")
    own_size: Annotated[Size, fields.word("a size", Size)] = Field(
        Size.STANDARD, alias="size", description="From its damage symbol, whatever its base."
    )
    base: Annotated[tuple[int, int], fields.Reads(_read_base, fields.TEXT)] | None = Field(
        None, description='For a figure not yet placed, as in "2x4". The default is 1x1.'
    )
    count: Annotated[int, fields.whole(1, limits.FIGURES)] = Field(
        1, description="Copies not yet placed, named Drone 1, Drone 2 and so on."
    )
    role: Annotated[Role, fields.word("a role", Role)] | None = Field(
        None, description="For the bystander house rules. A bystander is on no team."
    )
    hostage: Flag = Field(False, description="Whether it holds a hostage.")
    listed: Abilities = Field(
        (), alias="abilities", description="Powers, keyphrases, and Improved and team abilities."
    )
    own_powers: Annotated[tuple[OwnPower, ...], fields.SHORT_LIST] = Field(
        (), alias="powers", description="Its own powers that move it, place it or attack."
    )
    card: Later = Field(None, description='A file that holds the figure, as in "set.xml#ID".')
    dial: Annotated[tuple[Click, ...], fields.SHORT_LIST] = Field(
        (), description="Its clicks, in order. A value that is given above wins over them."
    )
    click: Annotated[int, fields.whole(1)] = Field(1, description="The click that shows.")
    own_attack: Whole | None = Field(None, alias="attack", description="It changes no ruling.")
    own_defense: Whole | None = Field(None, alias="defense", description="It changes no ruling.")
    points: Annotated[int, fields.whole(0, limits.POINTS)] | None = Field(
        None, description="They change no ruling."
    )
    keywords: Annotated[tuple[Name, ...], fields.WORD_LIST] = Field(
        (), description="They change no ruling."
    )
    passengers: Whole | None = Field(None, description="Passenger: X. Flight gives 1.")
    giant_reach: Whole | None = Field(
        None, description="The default is 2 for a giant, 3 for a colossal."
    )
    holding: Annotated[Piece, fields.Reads(_read_held, {"enum": list(_HELD)})] | None = Field(
        None, description="What it holds: object or heavy_object."
    )
    own_modifiers: Modifiers = Field(
        NO_MODIFIERS, alias="modifiers", description='As in {"speed": 1, "range": -2}.'
    )

    effects: tuple[Annotated[LastingEffect, fields.UNREAD], ...] = no_key(())
    is_before_2021: bool = no_key(False)
    """Whether its team abilities are those of the editions before 2021."""
    assumed: tuple[str, ...] | None = no_key(None)
    """In place of its abilities, for a rule that tries it with others."""

    @classmethod
    def with_usual_keys(cls, keys: Mapping[str, Any]) -> dict[str, Any]:
        """Under `powers`, plain names are abilities."""
        keys = super().with_usual_keys(keys)
        powers = keys.get("powers")
        if powers and not any(isinstance(power, dict) for power in as_list(powers)):
            del keys["powers"]
            others = keys.get("abilities")
            keys["abilities"] = (
                [*fields.as_words(others), *fields.as_words(powers)] if others else powers
            )
        return keys

    @model_validator(mode="before")
    @classmethod
    def _names_under_powers(cls, keys: Any) -> Any:
        has_powers = isinstance(keys, dict) and "powers" in map(fold_key, keys)
        return cls.with_usual_keys(keys) if has_powers else keys

    def given_keys(self) -> dict[str, Any]:
        keys = super().given_keys()
        if "abilities" in keys:
            keys["abilities"] = tuple(entry.usual_spelling for entry in self.listed)
        return keys

    def but(self, **changes: Any) -> Self:
        figure = super().but(**changes)
        if changes.keys() != {"at"}:
            for cached in _CACHED:
                vars(figure).pop(cached, None)
        return figure

    # What its card comes to

    @property
    def showing(self) -> Click:
        """Only the click that shows gives values and powers (HK-CARD-1)."""
        return self.dial[self.click - 1] if self.click <= len(self.dial) else _NO_CLICK

    @property
    def speed(self) -> int | None:
        return self.showing.speed if self.own_speed is None else self.own_speed

    @property
    def attack(self) -> int | None:
        return self.showing.attack if self.own_attack is None else self.own_attack

    @property
    def defense(self) -> int | None:
        return self.showing.defense if self.own_defense is None else self.own_defense

    @property
    def damage(self) -> int | None:
        return self.showing.damage if self.own_damage is None else self.own_damage

    @cached_property
    def size(self) -> Size:
        """Its `size` or, if it gives none, one that it lists as an ability."""
        if "own_size" not in self.model_fields_set:
            for entry in (*self.showing.abilities, *self.listed):
                if len(entry.sizes) == 1:
                    return Size(entry.sizes[0])
        return self.own_size

    @property
    def entries(self) -> list[Listed]:
        """All that it lists, on this click or on every one."""
        entries = [
            Listed(entry.text, ()) if self.size in entry.sizes else entry
            for entry in (*self.listed, *self.showing.abilities)
        ]
        return [entry.before_2021() for entry in entries] if self.is_before_2021 else entries

    @cached_property
    def abilities(self) -> tuple[str, ...]:
        """All that it can use now."""
        if self.assumed is not None:
            return self.assumed
        given = [ability for entry in self.entries for ability in entry.gives]
        for power in self.own_powers:
            given += (it for it in power.row.grants if isinstance(it, Unmodelled))
        return tuple(it for it in dict.fromkeys(given) if not self.outwitted_of(it))

    @cached_property
    def powers(self) -> tuple[Power, ...]:
        """Its own powers, even those that it is Outwitted of."""
        teams = (TEAM_ABILITIES[entry.team] for entry in self.entries if entry.team)
        return (*(it.row for it in self.own_powers), *(it.power for it in teams if it.power))

    @cached_property
    def modifiers(self) -> Modifiers:
        effects = self.effects
        if self.has(TeamEffect.IGNORES_MODIFIERS):
            effects = tuple(effect for effect in effects if effect.team == self.team)
        return sum((effect.modifiers for effect in effects), self.own_modifiers)

    def has(self, ability: str) -> bool:
        return ability in self.abilities

    def power_named(self, name: str) -> Power | None:
        return next((it for it in self.powers if fold_word(it.name) == fold_word(name)), None)

    def having(self, abilities: Iterable[str]) -> Self:
        return self.but(assumed=tuple(abilities))

    def lacking(self, ability: str) -> Self:
        return self.having(it for it in self.abilities if it != ability)

    def during(self, power: Power) -> Self:
        """With the abilities that the power gives it while it lasts."""
        granted = [ability for ability in power.grants if not self.outwitted_of(ability)]
        return self.having((*self.abilities, *granted)) if granted else self

    def lent_by(self, power: Power) -> list[str]:
        """The power's own name and what it grants, less any that the figure is Outwitted of."""
        return [it for it in power.abilities if it == power.name or not self.outwitted_of(it)]

    def source_of(self, ability: str) -> Listed | None:
        """The entry that gives it an ability: a team ability only if no other does."""
        sources = (entry for entry in self.entries if ability in entry.gives)
        return min(sources, key=lambda entry: entry.team is not None, default=None)

    def team_giving(self, ability: str) -> TeamAbility | None:
        source = self.source_of(ability)
        return TEAM_ABILITIES[source.team] if source and source.team else None

    def outwitted_of(self, power: str) -> LastingEffect | None:
        """It loses every form of the power, even one from a team ability (HK-LAST-1)."""
        for effect in self.effects:
            if effect.takes_away and fold_word(effect.takes_away) == fold_word(power):
                return effect
        return None

    def affected_by(self, effect: LastingEffect) -> Self:
        return self.but(effects=(*self.effects, effect))

    # Its base and its values

    @property
    def squares(self) -> Rect:
        """Where it stands, for rules that are only ever asked of a placed figure."""
        assert self.at is not None, f"{self.name} is not on the map"
        return self.at

    @property
    def sides(self) -> tuple[int, int]:
        return (self.at.width, self.at.height) if self.at else self.base or (1, 1)

    @property
    def is_big(self) -> bool:
        return self.sides != (1, 1)

    @property
    def size_rank(self) -> int:
        """Its size as a number, to compare (HC-SIZE-1)."""
        return _SIZE_RANKS[self.size]

    @property
    def has_great_size(self) -> bool:
        return self.size in (Size.GIANT, Size.COLOSSAL)

    @property
    def is_bystander(self) -> bool:
        return self.role == Role.BYSTANDER

    @property
    def given_passengers(self) -> int | None:
        """Its Passenger value, but for the one that Flight gives."""
        values = (self.passengers, Keyphrase.PASSENGER.largest(self.abilities))
        return max((value for value in values if value is not None), default=None)

    @property
    def passenger_value(self) -> int | None:
        """HP-CARRY-2."""
        if self.given_passengers is None and self.has(Ability.FLIGHT):
            return 1
        return self.given_passengers

    @cached_property
    def giant_reach_value(self) -> int:
        """Its Giant Reach, or 0 (HP-TGT-5)."""
        own = _GIANT_REACH.get(self.size, 0) if self.giant_reach is None else self.giant_reach
        return max(own, Keyphrase.GIANT_REACH.largest(self.abilities) or 0)

    def speed_value(self, halvings: int = 0, modifier: int = 0) -> int | None:
        if self.speed is None:
            return None
        return value(self.speed, halvings=halvings, modifier=self.modifiers.speed + modifier)

    def damage_value(self, modifier: int = 0) -> int | None:
        if self.damage is None:
            return None
        return value(self.damage, modifier=self.modifiers.damage + modifier)

    def is_friend_of(self, other: "Figure") -> bool:
        """No figure is its own friend, and a bystander is nobody's."""
        are_fighters = not (self.is_bystander or other.is_bystander)
        return self.team == other.team and self.name != other.name and are_fighters

    def opposes(self, other: "Figure") -> bool:
        return self.team != other.team and not (self.is_bystander or other.is_bystander)


_NO_CLICK = Click.model_construct()
_CACHED = [name for name, member in vars(Figure).items() if isinstance(member, cached_property)]
