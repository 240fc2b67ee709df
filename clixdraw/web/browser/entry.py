"""What the page's worker calls."""

import contextlib
import gc
import json
import sys
from http import HTTPStatus
from typing import Any

from clixdraw.web.browser import art, page_tasks, png
from clixdraw.web.exchange import exchange
from clixdraw.web.written import Json


def start() -> None:
    # These three modules need Pillow, which a browser does not have.
    sys.modules["clixdraw.files.unpacking"] = art
    sys.modules["clixdraw.drawing.art"] = art
    sys.modules["clixdraw.drawing.png"] = png
    gc.freeze()


def answer(job: str, results: Any) -> str:
    """The reply and its status, as a server would give them, or the tasks that it waits for."""
    page_tasks.add_results(results.to_py())
    reply: Json = {}
    try:
        with contextlib.suppress(page_tasks.TasksDue):
            reply = exchange(json.loads(job))
    finally:
        tasks = page_tasks.take_wanted()
    if tasks:
        return json.dumps({"tasks": tasks})
    status = HTTPStatus.BAD_REQUEST if "error" in reply else HTTPStatus.OK
    return json.dumps({"status": status, "reply": reply})
