import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path


class Killed(BaseException):
    pass


def stopped_at(monkeypatch, step, run):
    """Stops `run` at its nth rename, with no tidying up. Says whether it got that far."""
    steps, dead = count(), []

    def guarded(real, counts):
        def call(*arguments, **options):
            if dead or (counts and next(steps) == step):
                dead.append(True)
                raise Killed
            return real(*arguments, **options)

        return call

    with monkeypatch.context() as patch, suppress(Killed):
        for name in ("rename", "replace"):
            patch.setattr(Path, name, guarded(getattr(Path, name), counts=True))
        patch.setattr(shutil, "rmtree", guarded(shutil.rmtree, counts=False))
        run()
    return bool(dead)
