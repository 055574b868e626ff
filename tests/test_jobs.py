import itertools
import multiprocessing
import os
import time
from concurrent.futures import BrokenExecutor
from contextlib import closing

import pytest

from ninefold.jobs import BATCHES_AHEAD, LARGEST_BATCH, ordered_map


@pytest.mark.parametrize("jobs", [1, 2])
def test_results_come_in_order_and_endless_input_is_not_read_far_ahead(jobs):
    numbers = itertools.count()
    with closing(ordered_map(hex, numbers, jobs)) as results:
        assert list(itertools.islice(results, 20_000)) == [hex(n) for n in range(20_000)]
    assert next(numbers) <= 20_000 + (jobs * BATCHES_AHEAD + 1) * LARGEST_BATCH


def test_an_error_in_a_worker_is_raised_here():
    with pytest.raises(ValueError, match="'x'"):
        list(ordered_map(int, ["1", "x"], 2))


def test_a_worker_that_dies_is_an_error_and_not_a_hang():
    with pytest.raises(BrokenExecutor):
        list(ordered_map(os._exit, [1], 2))


def test_closing_ends_workers_that_are_still_busy():
    others = set(multiprocessing.active_children())
    results = ordered_map(time.sleep, [0, 3600], 2)
    next(results)
    workers = set(multiprocessing.active_children()) - others
    assert workers
    results.close()
    assert not any(worker.is_alive() for worker in workers)
