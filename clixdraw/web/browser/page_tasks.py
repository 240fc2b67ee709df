"""Work on images that the page does for the engine.

Python cannot wait for the page. So a job notes each task that it needs and carries on with a
stand-in, and it is run again once the page has done them.
"""

import json
from hashlib import sha256
from typing import Any

from clixdraw.web.written import Json

_RESULTS_KEPT = 1000

_results: dict[str, Any] = {}
_wanted: dict[str, Json] = {}


class TasksDue(BaseException):
    """Ends a run that can get no further. Nothing on the way may take it for a fault."""


def result_of(task: Json, stand_in: Any, *, keep: bool = True) -> Any:
    key = sha256(json.dumps(task).encode()).hexdigest()
    if any(earlier["do"] != task["do"] for earlier in _wanted.values()):
        raise TasksDue  # or else this task might be built on a stand-in
    if key in _results:
        return _results[key] if keep else _results.pop(key)
    _wanted[key] = task
    return stand_in


def add_results(results: dict[str, Any]) -> None:
    _results.update(results)


def take_wanted() -> dict[str, Json]:
    """The tasks that the last run needed and did not have."""
    wanted = dict(_wanted)
    _wanted.clear()
    if not wanted and len(_results) > _RESULTS_KEPT:
        _results.clear()
    return wanted
