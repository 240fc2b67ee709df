"""Running one function over many boards on several cores, and stopping cleanly."""

import contextlib
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Self, TypeVar

from clixdraw.errors import ClixdrawError

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor

Task = TypeVar("Task")
Result = TypeVar("Result")

_MOST = 61
"""Windows cannot wait on more processes."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class WorkerPool:
    """Processes that start at first need. One worker is this process itself."""

    def __init__(self, count: int) -> None:
        self._count = min(count, _MOST)
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            with _interrupts_held():
                self._pool.shutdown(cancel_futures=True)

    def map(self, work: Callable[[Task], Result], tasks: Sequence[Task]) -> Iterator[Result]:
        """The results in order, so that a log reads the same with any number of workers."""
        if self._count <= 1:
            yield from map(work, tasks)
            return
        from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
        from multiprocessing import get_context

        # Forking is unsafe once a file watcher has started its threads.
        self._pool = self._pool or ProcessPoolExecutor(self._count, get_context("spawn"), _start)
        try:
            with _interrupts_held():
                results = self._pool.map(_run, [work] * len(tasks), tasks)
            yield from results
        except BrokenProcessPool:
            raise ClixdrawError(
                "a drawing process was stopped, perhaps for lack of memory. Try --jobs 1"
            ) from None


@contextlib.contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers inherit this, so Ctrl-C cannot reach one before it is ready."""
    _hold_interrupts(True)
    try:
        yield
    finally:
        _hold_interrupts(False)


def _hold_interrupts(hold: bool) -> None:
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_BLOCK if hold else signal.SIG_UNBLOCK, {signal.SIGINT})


# The rest runs in a worker.

_busy = False
_interrupts = 0


def _start() -> None:
    signal.signal(signal.SIGINT, _interrupt)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    # A library that is interrupted as it loads prints a traceback of its own.
    for module in ("clixdraw.api", "clixdraw.picture.picture"):
        import_module(module)
    _hold_interrupts(False)


def _interrupt(*_: object) -> None:
    """The first Ctrl-C lets the board in hand finish, and a second abandons it.

    Between boards, an exception would break the pool.
    """
    global _interrupts
    _interrupts += 1
    if _busy and _interrupts == 2:
        raise KeyboardInterrupt


def _run(work: Callable[[Task], Result], task: Task) -> Result:
    global _busy
    try:
        _busy = True
        if _interrupts:
            raise KeyboardInterrupt
        return work(task)
    finally:
        _busy = False


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
