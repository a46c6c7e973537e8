import os
from functools import partial
from operator import call, truediv

import pytest

from quizgen import batches
from quizgen.batches import map_in_order


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(batches, "_cores", lambda: 2)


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
