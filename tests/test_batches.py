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


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
@pytest.mark.parametrize(("before", "is_warm"), [([], "True"), (["typst"], "False")])
def test_workers_start_with_what_is_loaded_unless_a_library_has_threads(tmp_path, before, is_warm):
    (script := tmp_path / "forking.py").write_text(FORKING)
    assert subprocess.check_output([sys.executable, script, *before], text=True).strip() == is_warm
