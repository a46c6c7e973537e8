"""Spreads work over the machine's cores, with a progress bar for a long run."""

import atexit
import gc
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from quizgen.tuning import tune_process, with_roomy_stack

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_PROCESSES = 8
_SECONDS_TO_SPAWN, _SECONDS_TO_FORK = 0.5, 0.1
_BATCHES_A_CORE, _LARGEST_BATCH = 24, 25  # so that the cores finish at about the same time
_BAR_AFTER_SECONDS = 0.5

_work: Callable[[Any], Any]  # in a worker


def map_in_order(
    work: Callable[[Item], Result],
    items: Sequence[Item],
    doing: str,
    seconds: float,
    warm_up: Callable[[], object] | None = None,
) -> Iterator[Result]:
    """Yields `work(item)` for each item. `work`, the items and the results must pickle.

    `doing` labels the progress bar, which shows on a long run when standard error is a terminal.
    `seconds` is roughly what the whole run would take on one core. `warm_up` loads what every
    worker will need, unless the job is too small to share.
    """
    return map_batches(partial(map, work), items, doing, seconds, warm_up)


def map_batches(
    work: Callable[[Sequence[Item]], Iterable[Result]],
    items: Sequence[Item],
    doing: str,
    seconds: float,
    warm_up: Callable[[], object] | None = None,
) -> Iterator[Result]:
    """The same for work that is quicker on several items at once, and gives a result for each."""
    cores = min(_cores(), _MOST_PROCESSES, len(items) or 1)
    size = min(len(items) // (_BATCHES_A_CORE * cores) + 1, _LARGEST_BATCH)
    batches = [items[start : start + size] for start in range(0, len(items), size)]
    if warm_up and cores > 1 and seconds > 2 * _SECONDS_TO_FORK:
        warm_up()  # first, since no worker can be forked until what was `Foreseen` is taken
    starting = _SECONDS_TO_FORK if _can_fork() else _SECONDS_TO_SPAWN
    worth_sharing = cores > 1 and seconds > 2 * starting
    by_batch = _shared(work, batches, cores) if worth_sharing else map(work, batches)
    results = (result for batch in by_batch for result in batch)
    started = time.monotonic()
    for done, result in enumerate(results, 1):
        yield result
        if time.monotonic() - started > _BAR_AFTER_SECONDS and done < len(items):
            yield from _with_bar(results, doing, done, len(items))


class Foreseen(Generic[Result]):
    """What `work` gives. It is worked out once: when first wanted, or sooner by a spare core."""

    def __init__(self, work: Callable[[], Result]) -> None:
        self._work = work
        self._started: tuple[Executor, Future[Result]] | None = None

    def start(self) -> None:
        if _cores() > 1 and _can_fork() and not self._started:  # a spawned worker would be too late
            # Some sandboxes allow no workers.
            with suppress(OSError, NotImplementedError), _ctrl_c_held():
                pool = _pool(1, self._work)
                atexit.register(pool.shutdown)  # in case the result is never wanted
                self._started = pool, pool.submit(self._work)

    @cached_property
    def result(self) -> Result:
        if not self._started:
            return self._work()
        pool, future = self._started
        _stop(pool, cancel=False)
        return future.result()


def _with_bar(results: Iterator[Result], doing: str, done: int, total: int) -> Iterator[Result]:
    if not sys.stderr.isatty():
        yield from results
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(doing, total=total, completed=done)
        for result in results:
            yield result
            bar.advance(task)


def _can_fork() -> bool:
    """A forked worker starts with all that is loaded, but would wait for ever on a lost thread.

    This counts the threads of Typst and of other libraries too, which `threading` cannot see.
    """
    return sys.platform == "linux" and len([*Path("/proc/self").glob("task/*")]) == 1


def _shared(
    work: Callable[[Item], Iterable[Result]], batches: Sequence[Item], cores: int
) -> Iterator[list[Result]]:
    pool = _pool(cores, work)
    try:
        with _ctrl_c_held():
            results = pool.map(_do, batches)
        yield from results
    finally:
        _stop(pool, cancel=True)


def _stop(pool: "Executor", cancel: bool) -> None:
    """A thread outlives its `join` by a moment, in which the next pool could not be forked."""
    before = set(threading.enumerate())
    with _ctrl_c_held():
        pool.shutdown(cancel_futures=cancel)
    ended = before.difference(threading.enumerate())
    while any(Path(f"/proc/self/task/{thread.native_id}").exists() for thread in ended):
        time.sleep(0.0001)


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A pool that is interrupted while it starts or stops may never end its workers."""
    if threading.current_thread() is not threading.main_thread():  # no other is interrupted
        yield
        return
    held: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, _: held.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        if held:
            signal.raise_signal(signal.SIGINT)


def _pool(cores: int, work: Callable[..., Any]) -> "Executor":
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    context = get_context("fork") if _can_fork() else get_context("spawn")
    return ProcessPoolExecutor(cores, context, _serve_parent, (work,))


@with_roomy_stack
def _do(batch: Any) -> list[Any]:
    return list(_work(batch))


def _serve_parent(work: Callable[[Any], Any]) -> None:
    """Leaves Ctrl-C to the parent, and ends with it even if it is killed."""
    from multiprocessing import parent_process

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    global _work
    _work = work
    tune_process()
    gc.freeze()  # what was forked is the parent's to clean up
    # Each core has a worker already, so Typst's own threads would only get in one another's way.
    os.environ.setdefault("RAYON_NUM_THREADS", "1")
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
