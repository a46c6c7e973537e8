import os
import signal
import sys

import pexpect
import pytest

from tests.practice.learners import write_bank


@pytest.fixture
def fruit(tmp_path):
    """Writes a small bank, and returns its path."""
    return lambda skills=None, **more: write_bank(tmp_path / "bank", skills or {"add": [1]}, **more)


@pytest.fixture
def at_a_terminal():
    """Starts quizgen in a pseudo-terminal."""
    if sys.platform == "win32":
        pytest.skip("Windows has no pseudo-terminals for pexpect")
    started = []

    def start(*arguments, **env):
        inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        child = pexpect.spawn(
            sys.executable,
            ["-m", "quizgen", *arguments],
            env={**inherited, "TERM": "xterm", "COLUMNS": "80", **env},
            encoding="utf-8",
            timeout=60,
            # A shell's background job ignores Ctrl-C, and would pass that on.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        started.append(child)
        return child

    yield start
    for child in started:  # `close` alone gives up on a child that takes 0.1 s to end
        child.kill(signal.SIGKILL)
        child.read()
        child.close()
