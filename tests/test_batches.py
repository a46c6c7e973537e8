import os
import subprocess
import sys
from functools import partial
from operator import call, truediv

import pytest

from quizgen import batches
from quizgen.batches import map_in_order


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(batches, "_cores", lambda: 2)
    monkeypatch.setattr(batches, "_can_fork", lambda: False)


def test_a_long_run_is_shared_with_a_worker_and_keeps_its_order():
    jobs = [job for number in range(200) for job in (partial(str, number), os.getpid)]
    results = list(map_in_order(call, jobs, "Testing", seconds=5))
    assert results[::2] == [str(number) for number in range(200)]
    assert set(results[1::2]) - {os.getpid()}


def test_a_short_run_stays_in_this_process():
    assert set(map_in_order(call, [os.getpid] * 3, "Testing", seconds=0.5)) == {os.getpid()}


def test_an_error_in_a_worker_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        list(map_in_order(partial(truediv, 1), range(50), "Testing", seconds=5))


FORKING = """
import os, sys
from quizgen import batches
from quizgen.render.pdf import compile_pdf

def work(number):
    return compile_pdf(f"{number} #pagebreak() more")[:4], "colorsys" in sys.modules, os.getpid()

if __name__ == "__main__":
    import colorsys
    batches._cores = lambda: 2
    if sys.argv[1:]:
        work(0)
    results = list(batches.map_in_order(work, range(4), "Testing", seconds=5))
    assert all(pdf == b"%PDF" and pid != os.getpid() for pdf, _, pid in results)
    print(*{is_warm for _, is_warm, _ in results})
"""


INTERRUPTED = """
import signal
from concurrent.futures import process
from quizgen import batches

def start(thread):
    signal.raise_signal(signal.SIGINT)
    usual(thread)

usual, process._ExecutorManagerThread.start = process._ExecutorManagerThread.start, start
batches._cores = lambda: 2
try:
    {}
except KeyboardInterrupt:
    print("stopped")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
@pytest.mark.parametrize(
    "work", ["list(batches.map_in_order(str, range(9), '', 5))", "batches.Foreseen(str).start()"]
)
def test_ctrl_c_just_after_the_workers_are_forked_ends_them_too(work):
    ready = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    command = [sys.executable, "-c", ready + INTERRUPTED.format(work)]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (ended.stdout, ended.stderr) == ("stopped\n", "")


ONE_SHEET = """
import sys
from quizgen import batches
from quizgen.cli.main import app

def refuse(*_):
    raise PermissionError

batches._cores = lambda: 1 if sys.argv[1] == "one-core" else 2
if sys.argv[1] == "no-workers":
    batches._pool = refuse
templates = ["--template", "subtree-wins", "--template", "gamma-range"]
options = ["--seed", "1", "--format", "md", "--out", sys.argv[1]]
app(["worksheet", *templates, *options], standalone_mode=False)
print("sympy" in sys.modules, batches._can_fork())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
def test_a_spare_core_loads_sympy_and_the_keys_are_the_same_without_one(tmp_path):
    def made(machine):
        command = [sys.executable, "-c", ONE_SHEET, machine]
        quiet = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
        said = subprocess.check_output(command, cwd=tmp_path, env=quiet, text=True)
        return said.splitlines()[-1], (tmp_path / machine / "private" / "issued.json").read_bytes()

    alone, refused, shared = map(made, ["one-core", "no-workers", "two-cores"])
    assert [alone[0], refused[0], shared[0]] == ["True True", "True True", "False True"]
    assert alone[1] == refused[1] == shared[1]


HOW_WORKERS_START = """
import multiprocessing, sys
from quizgen import batches
from quizgen.cli.main import app

batches._cores = lambda: 2
usual, ways = multiprocessing.get_context, []
multiprocessing.get_context = lambda way: ways.append(way) or usual(way)
app([*sys.argv[1:], "--template", "subtree-wins", "--seed", "1"], standalone_mode=False)
print(*ways)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
@pytest.mark.parametrize(
    "job",
    [
        "export --to moodle --variants 200 --out pool.xml",
        "worksheet --count 6 --versions 2 --format md --out papers",
    ],
)
def test_workers_are_still_forked_after_a_spare_core_loaded_sympy(tmp_path, job):
    command = [sys.executable, "-c", HOW_WORKERS_START, *job.split()]
    quiet = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    said = subprocess.check_output(command, cwd=tmp_path, env=quiet, text=True)
    assert said.splitlines()[-1] == "fork fork"


POOL_AFTER_POOL = """
from quizgen import batches

batches._cores = lambda: 2
for _ in range(60):
    zero = batches.Foreseen(int)
    zero.start()
    print(zero.result, batches._can_fork())
    print(sum(batches.map_in_order(abs, [0, 0], "Working", seconds=2)), batches._can_fork())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
def test_a_pool_can_be_forked_the_moment_that_another_has_ended():
    said = subprocess.check_output([sys.executable, "-c", POOL_AFTER_POOL], text=True)
    assert said.splitlines() == ["0 True"] * 120


def test_a_command_that_stops_before_it_needs_sympy_says_only_why(tmp_path):
    options = ["--template", "subtree-wins", "--versions", "200000", "--out", "many"]
    command = [sys.executable, "-m", "quizgen", "worksheet", *options]
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stderr
    (line,) = said.splitlines()
    assert "too many for one worksheet" in line


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
@pytest.mark.parametrize(("before", "is_warm"), [([], "True"), (["typst"], "False")])
def test_workers_start_with_what_is_loaded_unless_a_library_has_threads(tmp_path, before, is_warm):
    (script := tmp_path / "forking.py").write_text(FORKING)
    assert subprocess.check_output([sys.executable, script, *before], text=True).strip() == is_warm
