"""Edits, made as the page makes them."""

import json

from clixdraw.parsing import syntax
from clixdraw.web.exchange import exchange


def reply_to(board, *edits, folder=None):
    text = board if isinstance(board, str) else json.dumps(board)
    return exchange({"job": "show", "text": text, "edits": list(edits)}, folder)


def after(board, *edits, folder=None):
    reply = reply_to(board, *edits, folder=folder)
    assert reply["refusals"] == []
    return syntax.parse(reply["text"]).value


def told(board, *edits, folder=None):
    """The board, which must be sound, and what the user is told."""
    reply = reply_to(board, *edits, folder=folder)
    assert reply["refusals"] == []
    assert [fault["message"] for fault in reply["faults"] if fault["kind"] != "warning"] == []
    return syntax.parse(reply["text"]).value, reply["losses"]


def refusal(board, edit, folder=None):
    text = board if isinstance(board, str) else json.dumps(board)
    reply = reply_to(text, edit, folder=folder)
    assert reply["text"] == text
    return reply["refusals"][0]


def paint(brush, at, **options):
    return {"do": "paint", "brush": brush, "at": at, "options": options}


def map_after(map, *edits, game="heroclix"):
    return after({"game": game, "map": {"size": "6x6", **map}}, *edits)["map"]
