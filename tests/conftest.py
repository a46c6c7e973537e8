import os
import subprocess
import sys
from itertools import count
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

_UNTIMED = {"deadline": None, "suppress_health_check": [HealthCheck.too_slow]}
settings.register_profile("seeded", derandomize=True, database=None, **_UNTIMED)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """Keeps every test away from the real practice history."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("QUIZGEN_HOME", str(home))
    return home


@pytest.fixture(autouse=True)
def repeatable_practice(monkeypatch):
    """Each `Practice` without a seed still gets its own, but the same on every run."""
    seeds = map(str, count(1001))
    fixed = SimpleNamespace(token_hex=lambda _size: next(seeds))
    monkeypatch.setattr("quizgen.practice.session.secrets", fixed)


@pytest.fixture
def run_quizgen(tmp_path):
    """Runs the command line in another process, in a scratch folder, and checks its status."""

    def run(*arguments, stdin="", status=0, env=None):
        done = subprocess.run(
            [sys.executable, "-m", "quizgen", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env={**os.environ, **(env or {})},
        )
        assert "Traceback" not in done.stderr, done.stderr
        assert done.returncode == status, done.stdout + done.stderr
        return done

    return run
