"""Worker processes, so that a board that runs too long or grows too large harms nothing else."""

import asyncio
import contextlib
import gc
import multiprocessing
import os
import signal
import sys
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from clixdraw import limits
from clixdraw.record import Record

_SECONDS_TO_START = 120
_SECONDS_TO_FINISH = 2
"""For a job that nobody is waiting for. A new worker takes about as long to start."""
_OUT_OF_MEMORY = 3
_LACKED_MEMORY = (_OUT_OF_MEMORY, -signal.SIGABRT)
"""A worker's exit codes. Compiled libraries abort where Python would raise an error."""


class Allowance(Record):
    """What the workers may use."""

    workers: int = 2
    seconds: float = 20
    """For one job."""
    memory: int = 1024 * limits.MIB
    """For one worker. Only Linux enforces it."""
    waiting: int = 16
    """The jobs that may queue for each worker."""
    lifetime: int = 2000
    """The jobs after which a worker is replaced, so that its caches cannot grow for ever."""


class BusyError(Exception):
    """The queue is full, or the job's worker was killed from outside."""


class TooMuchError(Exception):
    """A job ran past its time or its memory, and its worker was replaced."""


class Workers:
    """Runs `work(*arguments)`. `warm_up` runs once in each new worker."""

    def __init__(self, allowance: Allowance, warm_up: Callable[[], object]) -> None:
        self.allowance = allowance
        self._all = [_Worker(allowance, warm_up) for _ in range(allowance.workers)]
        # The last one used is taken first, since its caches are the warmest.
        self._idle: asyncio.LifoQueue[_Worker] = asyncio.LifoQueue()
        self._threads = ThreadPoolExecutor(allowance.workers)
        self._jobs = 0

    @property
    def is_ready(self) -> bool:
        return any(worker.is_ready for worker in self._all)

    def start(self) -> None:
        for worker in self._all:
            self._renew(worker)

    def stop(self) -> None:
        for worker in self._all:
            worker.retire()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._all:
            worker.end()

    async def run(self, work: Callable[..., Any], *arguments: Any) -> Any:
        if self._jobs >= self.allowance.workers * (1 + self.allowance.waiting):
            raise BusyError
        self._jobs += 1
        try:
            return await self._run_on(await self._idle.get(), work, arguments)
        finally:
            self._jobs -= 1

    async def _run_on(
        self, worker: "_Worker", work: Callable[..., Any], arguments: tuple[Any, ...]
    ) -> Any:
        job = self._in_thread(worker.run, work, arguments)
        job.add_done_callback(lambda _: self._renew(worker))
        try:
            return await asyncio.shield(job)
        except asyncio.CancelledError:
            killing = asyncio.get_running_loop().call_later(_SECONDS_TO_FINISH, worker.kill)
            job.add_done_callback(lambda _: killing.cancel())
            job.add_done_callback(asyncio.Future.exception)  # or else its failure is logged
            raise

    def _renew(self, worker: "_Worker") -> None:
        """Put a worker back among the idle ones, once it is ready for a job."""
        if worker.is_ready and worker.jobs_done < self.allowance.lifetime:
            self._idle.put_nowait(worker)
        elif not worker.is_retired:
            self._in_thread(worker.start).add_done_callback(lambda _: self._idle.put_nowait(worker))

    def _in_thread(self, function: Callable[..., Any], *arguments: Any) -> asyncio.Future[Any]:
        return asyncio.get_running_loop().run_in_executor(self._threads, function, *arguments)


class _Worker:
    """One process. Its methods block, so they run in a thread."""

    def __init__(self, allowance: Allowance, warm_up: Callable[[], object]) -> None:
        self.allowance, self.warm_up = allowance, warm_up
        self.process: Any = None
        self.pipe: Any = None
        self.is_ready = self.is_retired = False
        self.jobs_done = 0

    def start(self) -> None:
        self.end()
        self.jobs_done = 0
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        arguments = far_end, self.allowance.memory, self.warm_up
        self.process = context.Process(target=_work, args=arguments, daemon=True)
        self.process.start()
        far_end.close()
        self.is_ready = not self.is_retired and bool(self._receive(_SECONDS_TO_START))

    def run(self, work: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        if not self._hand_over(work, arguments) and not self.is_retired:
            self.start()  # it died while idle, through no fault of this job
            self._hand_over(work, arguments)
        deadline = time.monotonic() + self.allowance.seconds
        outcome = self._receive(self.allowance.seconds)
        if outcome is None:
            is_late = time.monotonic() >= deadline
            self.end()
            raise TooMuchError if is_late or self.process.exitcode in _LACKED_MEMORY else BusyError
        self.jobs_done += 1
        if outcome.failure:
            raise RuntimeError(outcome.failure)
        return outcome.result

    def _hand_over(self, work: Callable[..., Any], arguments: tuple[Any, ...]) -> bool:
        """Whether the process has taken the job."""
        with contextlib.suppress(OSError):
            self.pipe.send((work, arguments))
        return bool(self._receive(_SECONDS_TO_START))

    def _receive(self, seconds: float) -> Any:
        """None if the process sends nothing in time, or has died."""
        try:
            return self.pipe.recv() if self.pipe.poll(seconds) else None
        except (EOFError, OSError):
            return None

    def end(self) -> None:
        self.is_ready = False
        if self.process:
            self.process.kill()
            self.process.join()
            self.pipe.close()

    def retire(self) -> None:
        self.is_retired = True
        self.kill()

    def kill(self) -> None:
        """Frees whichever thread is waiting on the process."""
        if self.process:
            self.process.kill()


class _Outcome(Record):
    result: Any = None
    failure: str = ""
    """The traceback of a bug."""


def _work(pipe: Any, memory: int, warm_up: Callable[[], object]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server ends its workers
    warm_up()
    _limit_memory(memory)
    # Drawing makes many objects and few cycles, so collect seldom.
    gc.freeze()
    gc.set_threshold(50_000)
    try:
        pipe.send(True)
        while True:
            work, arguments = pipe.recv()
            pipe.send(True)
            pipe.send(_attempt(work, arguments))
    except MemoryError:
        os._exit(_OUT_OF_MEMORY)
    except (EOFError, OSError):
        return


def _attempt(work: Callable[..., Any], arguments: tuple[Any, ...]) -> _Outcome:
    try:
        return _Outcome(work(*arguments))
    except MemoryError:
        raise
    except Exception:
        return _Outcome(failure=traceback.format_exc())


def _limit_memory(most: int) -> None:
    if sys.platform == "linux":
        import resource

        with contextlib.suppress(ValueError):  # a lower limit is in force already
            resource.setrlimit(resource.RLIMIT_DATA, (most, most))
