"""Where the 2026 Comprehensive Rulebook has each rule. It is the text of the 2023 edition."""

from typing import Any

from clixdraw.games.heroclix.editions import Edition
from clixdraw.games.heroclix.position import Position
from clixdraw.games.heroclix.powers import POWERS, Power

BOOK_EDITION = "2023"

SECTIONS = {
    # The map and its markers
    "HC-MAP-4": "16.4",
    "HC-MAP-5": "15.1c",
    "HC-MAP-6": "15.6",
    "HC-MAP-7": "13.2",
    "HC-MARK-1": "17.3",
    "HC-MARK-2": "17.14",
    "HC-MARK-3": "16.9a, 16.9b",
    "HC-MARK-5": "17.1b",
    "HC-MARK-6": "25.1, 4.3d",
    # Starting areas
    "HC-START-2": "4.2a",
    "HC-START-4": "4.3a",
    "HC-START-5": "4.3b",
    "HC-START-6": "4.3c",
    "HC-START-7": "4.3d",
    "HC-START-8": "4.3a",
    "HC-START-10": "4.3a",
    "HC-START-11": "4.3b",
    # Corners, adjacency and range
    "HC-CORNER-1": "16.8",
    "HC-CORNER-4": "16.8b",
    "HC-CORNER-5": "16.8b",
    "HC-CORNER-6": "16.8a",
    "HC-ADJ-1": "6.3",
    "HC-ADJ-2": "16.8c",
    "HC-ADJ-3": "16.7c",
    "HC-ADJ-4": "27.7d",
    "HC-ADJ-6": "6.3b",
    "HC-RANGE-1": "11.3a",
    "HC-RANGE-2": "11.5",
    "HC-RANGE-3": "11.2a",
    # Moving
    "HC-MOVE-1": "10.2",
    "HC-MOVE-2": "10.7a, 10.7d",
    "HC-MOVE-3": "10.7b",
    "HC-MOVE-4": "10.8",
    "HC-MOVE-5": "10.8",
    "HC-MOVE-6": "16.2a",
    "HC-MOVE-7": "16.6",
    "HC-MOVE-8": "16.2",
    "HC-MOVE-9": "16.3a, 16.4a",
    "HC-MOVE-10": "16.5a",
    "HC-MOVE-11": "16.7b, 16.8a",
    "HC-MOVE-12": "16.4g",
    "HC-MOVE-13": "16.4f",
    "HC-MOVE-16": "27.7f",
    "HC-IM-1": "27.5a",
    "HC-IM-4": "27.5b, 27.5c",
    "HC-IM-6": "27.5d",
    "HC-IM-7": "27.5f",
    "HC-IM-8": "27.5e",
    "HC-IM-9": "27.7c",
    "HC-IM-10": "27.1b",
    "HC-IM-11": "27.1c",
    "HC-IM-13": "16.8a, 27.5d",
    "HC-PLACE-1": "10.10",
    # Sizes and big bases
    "HC-SIZE-1": "21.2a",
    "HC-SIZE-2": "27.7e",
    "HC-SIZE-3": "21.2b",
    "HC-SIZE-4": "27.7s",
    "HC-BASE-2": "24.2a",
    "HC-BASE-3": "24.2b",
    "HC-BASE-4": "24.2d",
    "HC-BASE-5": "24.2d",
    "HC-BASE-6": "13.2, 24.2d",
    "HC-BASE-7": "16.5g, 24.2c",
    "HC-BASE-8": "24.2d",
    "HC-BASE-11": "10.10",
    "HC-SWING-1": "24.2d",
    "HC-SWING-2": "24.2d",
    "HC-SWING-3": "24.2d",
    "HC-SWING-4": "24.2d",
    "HC-SWING-5": "24.2d",
    # Lines of fire
    "HC-LOF-1": "11.4",
    "HC-LOF-3": "11.4c",
    "HC-LOF-4": "16.2b",
    "HC-LOF-5": "16.5c",
    "HC-LOF-6": "16.5c",
    "HC-LOF-7": "16.5c",
    "HC-LOF-8": "16.5e",
    "HC-LOF-9": "27.7e",
    "HC-LOF-10": "21.2b",
    "HC-LOF-11": "24.2e",
    "HC-LOF-12": "27.6",
    "HC-LOF-13": "27.1k",
    "HC-LOF-14": "27.7r",
    # Knock back
    "HC-KB-1": "12.6d",
    "HC-KB-2": "12.6g",
    "HC-KB-3": "12.6d",
    "HC-KB-5": "12.6d, 12.6e",
    "HC-KB-6": "21.2b, 24.2",
    "HC-KB-7": "12.6g",
    # Turns and values
    "HC-TURN-1": "7.4",
    "HC-TURN-2": "7.5",
    "HP-VAL-1": "13.1",
    "HP-VAL-2": "6.11",
    "HP-VAL-3": "14.2",
    "HP-VAL-4": "13.4",
    "HP-VAL-5": "6.9",
    "HP-VAL-7": "10.3",
    # Carrying, break away and speed powers
    "HP-CARRY-1": "27.8d",
    "HP-CARRY-2": "27.7k",
    "HP-CARRY-3": "17.7, 24.4, 27.4b, 27.7f",
    "HP-CARRY-4": "27.8d",
    "HP-CARRY-5": "27.8d",
    "HP-CARRY-6": "22.1",
    "HP-CARRY-7": "22.1",
    "HP-CARRY-8": "10.10",
    "HP-CARRY-9": "27.8d, 27.1j",
    "HP-CARRY-10": "27.8d",
    "HP-CARRY-11": "22.1, 13.2",
    "HP-BREAK-1": "10.7c, 10.8a",
    "HP-BREAK-4": "27.1g",
    "HP-BREAK-5": "10.8, 21.2b, 27.1g",
    "HP-SPD-1": "27.1e",
    "HP-SPD-2": "27.1e, 7.6",
    "HP-SPD-3": "27.1l",
    "HP-SPD-4": "27.1j",
    "HP-SPD-5": "27.1j",
    "HP-SPD-6": "27.1i",
    "HP-SPD-7": "27.1b",
    "HP-SPD-8": "27.1c",
    "HP-SPD-9": "27.1a",
    "HP-SPD-10": "27.1d",
    # Nearness and targets
    "HP-NEAR-1": "11.3d",
    "HP-NEAR-2": "11.4d",
    "HP-NEAR-3": "27.1k, 27.7r",
    "HP-NEAR-4": "6.3c",
    "HP-NEAR-5": "11.2a",
    "HP-NEAR-6": "27.3, 27.4",
    "HP-TGT-1": "12.1a",
    "HP-TGT-2": "12.1a",
    "HP-TGT-3": "12.1",
    "HP-TGT-4": "11.1",
    "HP-TGT-5": "27.7d",
    "HP-TGT-7": "10.4",
    "HP-TGT-8": "27.4b",
    # Telekinesis, markers and objects
    "HP-TK-1": "27.2l",
    "HP-TK-2": "27.2l",
    "HP-TK-3": "6.2, 27.2l",
    "HP-TK-4": "10.10",
    "HP-TK-5": "27.2l",
    "HP-TK-6": "11.4c",
    "HP-TK-7": "27.2l",
    "HP-MKR-1": "27.2h, 27.3f",
    "HP-MKR-2": "27.2h, 27.3f",
    "HP-MKR-3": "13.2, 17.5",
    "HP-MKR-4": "17.5, 27.2h",
    "HP-OBJ-1": "17.6",
    "HP-OBJ-2": "17.4",
    "HP-OBJ-3": "17.5, 16.5g, 13.2",
    "HP-OBJ-4": "17.6, 17.8",
    "HP-OBJ-6": "17.11b",
    "HP-OBJ-7": "17.1b",
    # Area attacks and destroying
    "HP-BLAST-1": "27.2c",
    "HP-BLAST-2": "27.2c",
    "HP-BLAST-3": "27.2c",
    "HP-BLAST-4": "27.2b",
    "HP-BLAST-5": "27.2d",
    "HP-BLAST-6": "27.2d",
    "HP-BLAST-7": "27.2j",
    "HP-BLAST-8": "27.1h",
    "HP-BLAST-10": "12.6f, 21.2b, 24.2",
    "HP-DES-1": "16.9",
    "HP-DES-2": "16.9, 16.9b",
    "HP-DES-3": "16.9a",
    "HP-DES-4": "16.9b",
    "HP-DES-5": "11.2a, 16.9",
    "HP-DES-6": "16.9a, 16.9b, 17.10",
    "HP-DES-7": "16.9, 17.14",
    # Cards and their own powers
    "HK-CARD-1": "1.5, 20.1",
    "HK-CARD-2": "20.7, 27.7d, 27.7k",
    "HK-CARD-4": "20.1",
    "HK-OWN-1": "10.3",
    "HK-OWN-2": "10.10",
    "HK-TEAM-1": "19.4",
    "HK-SAFE-1": "27.7g",
    "HK-SAFE-2": "14.1",
    "HK-SAFE-3": "27.7n",
    "HK-MIND-1": "27.1f",
    "HK-MIND-2": "27.1f",
    "HK-VAL-1": "27.4a, 27.4e, 27.4h, 27.4i",
    "HK-VAL-2": "14.2",
    "HK-PLACE-1": "11.3d, 11.4d",
    "HK-PLACE-3": "21.12a",
    "HK-PLACE-4": "13.2",
    "HK-PLACE-5": "11.4a",
    "HK-FIX-1": "12.3d, 27.7r",
    "HK-FIX-2": "7.7, 27.2d",
    "HK-FIX-3": "16.5g, 24.2c",
    "HK-FIX-4": "24.4",
    "HK-FIX-5": "17.7",
    "HK-FIX-6": "16.5b, 16.7c",
    "HK-FIX-7": "16.8a, 27.5d",
    # Tokens, and effects that last
    "HK-ACT-1": "7.4",
    "HK-ACT-3": "7.9",
    "HK-ACT-5": "22.2",
    "HK-LAST-1": "27.4k",
    "HK-LAST-2": "27.4j",
    "HK-LAST-3": "20.3",
    "HK-LAST-4": "27.2h, 27.3f",
    "HK-THREAT-2": "7.4, 27.2l, 27.4j",
}

_QUESTIONS = {
    "adjacent": "6.3",
    "attack": "12.1",
    "hallways": "24.2d",
    "knockback": "12.6",
    "line": "11.4",
    "place": "10.10",
    "setup": "4.2a, 4.3",
    "sight": "11.4",
    "within": "11.3d",
}
"""For those that no power's own rule covers."""


def section(rule: str, edition: Edition) -> str | None:
    return SECTIONS.get(rule) if edition.name == BOOK_EDITION else None


def power_section(power: Power, edition: Edition) -> str | None:
    """For a rule that several powers share: where the book has the one that was asked about."""
    return power.section if edition.name == BOOK_EDITION else None


def section_on(ask: str, question: Any, position: Position) -> str | None:
    if position.edition.name != BOOK_EDITION:
        return None
    if ask in _QUESTIONS:
        return _QUESTIONS[ask]
    is_a_move = ask in ("move", "reach")
    power = POWERS.get("move" if is_a_move else ask)
    if power is None:
        return None
    found = power.section or SECTIONS[power.rule]
    if is_a_move and position.figure(question.figure).is_big:
        return f"{found}, {SECTIONS['HC-BASE-4']}"
    return found
