"""Drawing a folder of boards. If nothing has changed, no heavy library is imported."""

from collections.abc import Generator, Iterable, Iterator
from functools import partial
from pathlib import Path

from clixdraw.errors import ClixdrawError, Fault
from clixdraw.files.reading import default_root
from clixdraw.files.writing import identity, require_no_clash
from clixdraw.publishing import jobs
from clixdraw.publishing.cache import Built, Cache, file_hash
from clixdraw.publishing.jobs import Outcome, Settings
from clixdraw.publishing.workers import WorkerPool
from clixdraw.wording import printable


def build(settings: Settings, boards: list[Path], workers: int) -> Generator[Outcome, None, None]:
    """The outcome of each board, in order."""
    require_no_clash((str(board), settings.targets(board)[0]) for board in boards)
    if settings.check:
        with WorkerPool(min(workers, len(boards))) as pool:
            yield from pool.map(partial(jobs.run, settings), boards)
    else:
        yield from _draw_changed(settings, boards, workers)


def _draw_changed(settings: Settings, boards: list[Path], workers: int) -> Iterator[Outcome]:
    cache = Cache(settings.source, settings.output, _options(settings))
    records = {board: record for board in boards if (record := cache.unchanged(board))}
    changed = [board for board in boards if board not in records]
    with WorkerPool(min(workers, len(changed))) as pool:
        refused = _refusals(settings, changed, records.values(), pool)
        work = partial(jobs.run, settings, afresh=cache.is_from_other_version)
        drawn = pool.map(work, [board for board in changed if board not in refused])
        for board in boards:
            if record := records.get(board):
                yield Outcome(board, tuple(record.inputs), record)
                continue
            outcome = refused.get(board) or next(drawn)
            if outcome.record:
                records[board] = outcome.record
            yield outcome
    cache.save(records)


def _options(settings: Settings) -> object:
    """All that a picture depends on, but for its board's own files and clixdraw itself."""
    return (
        settings.formats,
        settings.index,
        settings.rules,
        settings.no_limit,
        Path(settings.root).resolve() if settings.root else default_root(settings.source),
        sorted(settings.drawing.items()),
        [file_hash(Path(name)) for name in settings.option_files],
    )


def _refusals(
    settings: Settings, changed: list[Path], unchanged: Iterable[Built], pool: WorkerPool
) -> dict[Path, Outcome]:
    """The boards whose pictures would replace a file that some board reads."""
    at_risk = [
        (board, target)
        for board in changed
        for target in settings.targets(board)
        if identity(target)
    ]
    if not at_risk:
        return {}
    read = {Path(name) for record in unchanged for name in record.inputs}
    read.update(*pool.map(partial(jobs.files_named, settings), changed))
    inputs = set(map(identity, read))
    message = "this is an input, which writing would destroy. Name another folder with -o"
    return {
        board: Outcome(board, error=ClixdrawError(Fault(message, printable(str(target)))))
        for board, target in at_risk
        if identity(target) in inputs
    }
