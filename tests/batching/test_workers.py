import os
import subprocess
import sys
from itertools import count, islice

import pytest

from zebra_reason.batching.workers import _AHEAD, Loss, results_of

DIE, HANG, SLOW = "__import__('os')._exit(1)", "__import__('time').sleep(60)", "__import__('time').sleep(0.3)"
PID = "__import__('os').getpid()"
HALF_A_RESULT = f"__import__('os').write(1, __import__('pickle').dumps('x' * 999)[:99]) and {DIE}"


def results(tasks, jobs=2, patience=30):
    return results_of(eval, map(str, tasks), jobs=jobs, patience=patience, lost=lambda task, loss: loss)


def test_results_keep_the_order_of_the_tasks():
    assert list(results([SLOW, *range(50)])) == [None, *range(50)]


def test_every_worker_is_used():
    assert len(set(results([f"{SLOW} or {PID}"] * 6, jobs=3))) == 3


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_dead_worker_costs_only_its_task(jobs):
    assert list(results([1, DIE, HALF_A_RESULT, 2, DIE], jobs)) == [1, Loss.DIED, Loss.DIED, 2, Loss.DIED]


@pytest.mark.slow
def test_a_hanging_worker_costs_only_its_task():
    assert list(results([1, HANG, 2], jobs=1, patience=2)) == [1, Loss.TOO_SLOW, 2]


@pytest.mark.skipif(os.name != "posix", reason="asks after a process by a signal")
def test_an_endless_input_is_read_only_a_little_ahead_and_closing_stops_the_workers():
    numbers = count()
    running = results(HANG if number else f"{SLOW} or {PID}" for number in numbers)
    (worker,) = islice(running, 1)
    running.close()
    assert next(numbers) <= 2 * _AHEAD + 3
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)


def test_a_script_needs_no_main_guard_where_processes_are_spawned(tmp_path):
    (tmp_path / "script.py").write_text(
        "import json, multiprocessing, zebra_reason\n"
        "multiprocessing.set_start_method('spawn')\n"
        "lines = [json.dumps({'text': 'house: 1, 2\\npet: cat, dog\\n\\n1. cat == 1'})] * 3\n"
        "print(*(outcome.status for outcome in zebra_reason.batch(lines, jobs=2)))\n"
    )
    result = subprocess.run([sys.executable, tmp_path / "script.py"], capture_output=True, text=True, check=True)
    assert (result.stdout, result.stderr) == ("solved solved solved\n", "")
