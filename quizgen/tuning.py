"""Settings for a process that is quizgen's own: a command or a worker, never a user's script."""

import atexit
import gc
import os
from collections.abc import Callable
from typing import TypeVar

Run = TypeVar("Run", bound=Callable[..., object])


def tune_process() -> None:
    # Nothing here does linear algebra, and numpy's thread pool only slows its import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports make many objects that all stay alive, so collecting often, or at exit, finds nothing.
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)


def with_roomy_stack(run: Run) -> Run:
    """Gives the calls below `run` half a megabyte of Python's stack, in one piece.

    That stack grows in blocks of 16 KB, each given back to the system as soon as it is left. A loop
    at a block's edge pays for that on every call, which is a tenth of a short command's time.
    A frame that claims to be large gets a block of twice its size.
    """
    run.__code__ = run.__code__.replace(co_stacksize=2**16)
    return run
