import multiprocessing
import os
import time
from itertools import count, islice

import pytest

from zebra_reason.explaining.workers import _AHEAD, Loss, in_order

pytestmark = pytest.mark.skipif(
    multiprocessing.get_all_start_methods()[0] != "fork", reason="workers cannot import a test module afresh"
)


def work(task):
    if task == "die":
        os._exit(1)
    time.sleep({"hang": 60, "slow": 0.3}.get(task, 0))
    return os.getpid() if task == "pid" else task


def results(tasks, jobs=2, patience=30):
    return in_order(work, tasks, jobs=jobs, patience=patience, lost=lambda task, loss: loss)


def test_results_keep_the_order_of_the_tasks():
    assert list(results(["slow", *range(50)])) == ["slow", *range(50)]


def test_every_worker_is_used():
    assert len(set(results(["pid"] * 6, jobs=3))) == 3


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_dead_worker_costs_only_its_task(jobs):
    assert list(results([1, "die", "die", 2, "die"], jobs)) == [1, Loss.DIED, Loss.DIED, 2, Loss.DIED]


def test_a_hanging_worker_costs_only_its_task():
    assert list(results([1, "hang", 2], jobs=1, patience=1)) == [1, Loss.TOO_SLOW, 2]


def test_an_endless_input_is_read_only_a_little_ahead_of_a_slow_task():
    numbers = count()
    running = results("slow" if number == 0 else number for number in numbers)
    assert list(islice(running, 1)) == ["slow"]
    running.close()
    assert next(numbers) <= 2 * _AHEAD + 3
    assert not multiprocessing.active_children()
