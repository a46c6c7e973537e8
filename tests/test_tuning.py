import pytest

from quizgen.tuning import with_roomy_stack

resource = pytest.importorskip("resource")


def _calls_at_every_depth(depth):
    for _ in range(200):
        _leaf()
    if depth:
        _calls_at_every_depth(depth - 1)


def _leaf():
    return None


def test_calls_within_a_roomy_stack_take_no_fresh_memory_each_time():
    """500 frames cross the edges of several blocks. Each crossing would fault 200 times."""

    @with_roomy_stack
    def page_faults():
        before = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
        _calls_at_every_depth(500)
        return resource.getrusage(resource.RUSAGE_SELF).ru_minflt - before

    assert min(page_faults() for _ in range(3)) < 100
