"""The codes of the reasons that a ruling can give. Boards `expect` them, so none ever changes."""

from enum import StrEnum


class Reason(StrEnum):
    # Moving and placing
    BLOCKED = "blocked"
    LEVEL = "level"
    MUST_STOP = "must-stop"
    NO_ROOM = "no-room"
    NO_ROUTE = "no-route"
    OCCUPIED = "occupied"
    SWING = "swing"
    TOO_FAR = "too-far"
    TOO_HIGH = "too-high"

    # Aiming and attacking
    ABILITY = "ability"
    ENGAGED = "engaged"
    FRIENDLY = "friendly"
    NO_LINE = "no-line"
    NOT_ADJACENT = "not-adjacent"
    OUT_OF_ARC = "out-of-arc"
    OUT_OF_RANGE = "out-of-range"

    # HeroClix starting areas
    NOT_FULL = "not-full"
    OUTSIDE = "outside"

    # HeroClix powers
    CARRY = "carry"
    NOT_CONNECTED = "not-connected"
    TARGET = "target"
    TOO_MANY = "too-many"
    TOO_WEAK = "too-weak"

    # Who may act, and when
    ACTED = "acted"
    CARRIED = "carried"
    MOVED = "moved"
    TEAM = "team"

    # The bystander house rules
    BREAK_AWAY = "break-away"
    BYSTANDER = "bystander"
    HOSTAGE = "hostage"
    LANDING = "landing"
    NO_DAMAGE = "no-damage"
    NO_HOSTAGE = "no-hostage"
    NOT_HERO = "not-hero"
    NOT_OPPONENT = "not-opponent"
    ROLL = "roll"
    TOKENS = "tokens"

    # Mage Knight formations
    FACTION = "faction"
    MAGE_SPAWN = "mage-spawn"
    NOT_TOUCHING = "not-touching"
    SIZE = "size"
