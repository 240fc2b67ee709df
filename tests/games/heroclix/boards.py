"""Small boards for one question about "Me", who stands on A2."""

import clixdraw
from tests.support import ask, codes


def rule(question, me=None, foe=None, rules=2019, size="9x3", **map_keys):
    figures = {"Me": {"at": "A2", "speed": 8, **(me or {})}}
    if foe:
        figures["Foe"] = {"team": "red", **foe}
    board = {"rules": rules, "map": {"size": size, **map_keys}, "figures": figures}
    return ask(board, figure="Me", **question)


def move(**keys):
    return {"ask": "move", **keys}


def corner(rules, me=None, figures=None, **map_keys):
    """For questions about powers: "Me" on A1, with no range, and others by their squares."""
    others = {
        name: {"at": it} if isinstance(it, str) else it for name, it in (figures or {}).items()
    }
    if "Foe" in others:
        others["Foe"] = {"team": "red", **others["Foe"]}
    figures = {"Me": {"at": "A1", **(me or {})}, **others}
    return {"rules": rules, "map": {"size": "10x6", **map_keys}, "figures": figures}


def figure(at, *abilities, **keys):
    return {"at": at, "abilities": list(abilities), **keys}


def board(figures, rules=2023, size="10x8", **map_keys):
    """A figure may be given as its square alone. Those whose names start with "Foe" are red."""
    roster = {}
    for name, keys in figures.items():
        team = "red" if name.startswith("Foe") else "blue"
        roster[name] = {"team": team, **({"at": keys} if isinstance(keys, str) else keys)}
    return {"rules": rules, "map": {"size": size, **map_keys}, "figures": roster}


def ask_me(board, question, **keys):
    return ask(board, ask=question, **{"figure": "Me", **keys})


def do(question, figure="Me", **keys):
    """One question, or one action of a turn."""
    return {"ask": question, "figure": figure, **keys}


def shoot(figure="Me", target="Foe", **keys):
    return do("attack", figure, target=target, kind="range", **keys)


def strike(figure="Me", target="Foe", **keys):
    return do("attack", figure, target=target, kind="close", **keys)


def turn(*actions, **keys):
    return {"ask": "turn", "actions": list(actions), **keys}


def in_order(board, *panels):
    """A board on which each panel starts from what the one before it left."""
    first, *later = panels
    return {**board, "panels": [first, *({"after": True, **panel} for panel in later)]}


def last(board, *panels):
    """The ruling on the last of several panels in order."""
    return clixdraw.rule(in_order(board, *panels))[-1]


def outcome(board, *panels):
    """The last verdict, or the codes of its reasons if it has any."""
    ruling = last(board, *panels)
    return " ".join(dict.fromkeys(codes(ruling.reasons))) or ruling.verdict


def notes(board, *panels):
    return codes(last(board, *panels).notes)
