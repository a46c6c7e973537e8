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


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
@pytest.mark.parametrize(("before", "is_warm"), [([], "True"), (["typst"], "False")])
def test_workers_start_with_what_is_loaded_unless_a_library_has_threads(tmp_path, before, is_warm):
    (script := tmp_path / "forking.py").write_text(FORKING)
    assert subprocess.check_output([sys.executable, script, *before], text=True).strip() == is_warm
