"""Processes that work through tasks, where a worker that dies or hangs costs only its own task.

The standard library's pools break as a whole when a worker dies, and cannot stop a task. Here each worker has a pipe
of its own and one task at a time, so there is no shared lock to die with, and no doubt which task was lost.
"""

import multiprocessing
import signal
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from enum import Enum, auto
from multiprocessing.connection import Connection, wait
from typing import Any, Generic, TypeVar

from zebra_reason.puzzle.limits import Deadline

Task = TypeVar("Task")
Result = TypeVar("Result")

_AHEAD = 100  # How many results a worker may add while an earlier task is awaited. It keeps memory flat.
_TICK = 0.25


class Loss(Enum):
    DIED = auto()
    TOO_SLOW = auto()


def in_order(
    work: Callable[[Task], Result],
    tasks: Iterable[Task],
    *,
    jobs: int,
    patience: float,
    lost: Callable[[Task, Loss], Result],
) -> Generator[Result, None, None]:
    """The result of each task. `lost` supplies it where the worker died, or took longer than `patience` seconds."""
    waiting = enumerate(tasks)
    workers: list[_Worker[Task]] = []
    busy: dict[_Worker[Task], tuple[int, Task]] = {}
    finished: dict[int, Result] = {}
    due = 0
    try:
        while True:
            while len(busy) < jobs and len(finished) < _AHEAD * jobs and (job := next(waiting, None)):
                if len(busy) == len(workers):
                    workers.append(_Worker(work))
                worker = next(worker for worker in workers if worker not in busy)
                worker.give(job[1], patience)
                busy[worker] = job
            if not busy:
                return
            ready = wait([worker.pipe for worker in busy], _TICK)
            for worker in [worker for worker in busy if worker.pipe in ready or not worker.deadline.remaining]:
                number, task = busy.pop(worker)
                result = worker.take()
                finished[number] = lost(task, result) if isinstance(result, Loss) else result
            while due in finished:
                yield finished.pop(due)
                due += 1
    finally:
        for worker in workers:
            worker.stop()


class _Worker(Generic[Task]):
    def __init__(self, work: Callable[[Task], object]) -> None:
        self._work, self.deadline = work, Deadline()
        self._start()

    def give(self, task: Task, patience: float) -> None:
        if not self._process.is_alive():
            self.stop()
            self._start()
        self.deadline = Deadline(patience)
        with suppress(OSError):  # If it has died this instant, `take` will say so.
            self.pipe.send(task)

    def take(self) -> Any:
        """The result, or the `Loss` that explains why there is none."""
        try:
            if self.pipe.poll():
                return self.pipe.recv()
            loss = Loss.TOO_SLOW
        except (EOFError, OSError):
            loss = Loss.DIED
        self.stop()
        return loss

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()

    def _start(self) -> None:
        self.pipe, far_end = multiprocessing.Pipe()
        self._process = multiprocessing.Process(target=_serve, args=(self._work, far_end, self.pipe), daemon=True)
        self._process.start()
        far_end.close()


def _serve(work: Callable[[Any], object], pipe: Connection, parents_end: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which then stops its workers.
    parents_end.close()  # So that the pipe ends, and the worker with it, if the parent is killed.
    with suppress(EOFError, OSError):
        while True:
            pipe.send(work(pipe.recv()))
