"""Settings for a process that is quizgen's own: a command or a worker, never a user's script."""

import atexit
import gc
import os


def tune_process() -> None:
    # Nothing here does linear algebra, and numpy's thread pool only slows its import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports make many objects that all stay alive, so collecting often, or at exit, finds nothing.
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)
