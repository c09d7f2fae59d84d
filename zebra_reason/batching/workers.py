"""Processes that work through tasks, where a worker that dies or hangs costs only its own task.

The pools of the standard library, Pebble and loky all break or hang when a worker is killed as it hands in a result.
So each worker is a plain Python process with pipes of its own, and a thread that waits for it. Unlike one that
`multiprocessing` spawns, it does not run the caller's script again, which therefore needs no `__main__` guard.
"""

import gc
import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from enum import Enum, auto
from queue import LifoQueue
from threading import TIMEOUT_MAX, Lock, Timer
from typing import Any, TypeVar

from zebra_reason.puzzle.limits import Deadline

Task = TypeVar("Task")
Result = TypeVar("Result")

_AHEAD = 100  # How many tasks a worker may be given while an earlier one is awaited. It keeps memory flat.


class Loss(Enum):
    DIED = auto()
    TOO_SLOW = auto()


def results_of(
    work: Callable[[Task], Result],
    tasks: Iterable[Task],
    *,
    jobs: int | None,
    patience: float,
    lost: Callable[[Task, Loss], Result],
) -> Generator[Result, None, None]:
    """The result of each task. `lost` supplies it where the worker died, or took longer than `patience` seconds."""
    jobs = max(1, jobs or _cores())
    workers, idle, threads = [Worker() for _ in range(jobs)], LifoQueue[Worker](), ThreadPoolExecutor(jobs)
    for worker in workers:
        idle.put(worker)

    def hand_out(task: Task) -> Result:
        result = (worker := idle.get()).do(work, task, patience)
        idle.put(worker)
        return lost(task, result) if isinstance(result, Loss) else result

    awaited: deque[Future[Result]] = deque()
    try:
        for task in tasks:
            awaited.append(threads.submit(hand_out, task))
            while awaited and (awaited[0].done() or len(awaited) > _AHEAD * jobs):
                yield awaited.popleft().result()
        while awaited:
            yield awaited.popleft().result()
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        for worker in workers:
            worker.dismiss()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Worker:
    """Its process starts when there is a task for it, and again after it has died."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._lock, self._is_dismissed = Lock(), False

    def do(self, work: Callable[[Task], object], task: Task, patience: float) -> Any:
        """The result, or the `Loss` that explains why there is none."""
        with self._lock:
            if self._is_dismissed:
                return Loss.DIED
            if not self._process or self._process.poll() is not None:
                self._stop()
                self._process = _started()
            process = self._process
        assert process.stdin and process.stdout
        deadline, timer = Deadline(patience), Timer(min(patience, TIMEOUT_MAX), process.kill)
        timer.start()
        try:
            pickle.dump((work, task), process.stdin)
            process.stdin.flush()
            return pickle.load(process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            self._stop()
            return Loss.DIED if deadline.remaining else Loss.TOO_SLOW
        finally:
            timer.cancel()

    def dismiss(self) -> None:
        with self._lock:
            self._is_dismissed = True
            self._stop()

    def _stop(self) -> None:
        if process := self._process:
            process.kill()
            process.wait()
            for pipe in filter(None, (process.stdin, process.stdout)):
                with suppress(OSError):
                    pipe.close()


def _started() -> subprocess.Popen[bytes]:
    """In a process group of its own, since Ctrl-C is for the parent, which then stops its workers."""
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def _serve() -> None:
    gc.set_threshold(100_000)  # Collecting less often is quicker, and nobody waits through the pauses.
    with suppress(EOFError, OSError):  # The parent has gone.
        while True:
            work, task = pickle.load(sys.stdin.buffer)
            pickle.dump(work(task), sys.stdout.buffer)
            sys.stdout.buffer.flush()
    os._exit(0)  # Else Python would complain of a result that it cannot flush.


if __name__ == "__main__":
    _serve()
