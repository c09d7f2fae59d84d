"""Pages that may take long. Their work goes on in a thread of its own, while the user sees that it does."""

import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future, wait
from contextvars import ContextVar
from functools import wraps
from threading import Lock, Thread
from typing import Any

from flask import abort, copy_current_request_context, current_app, request
from flask.typing import ResponseReturnValue

from zebra_reason.views.web.site import chosen_language, framed, page_language

MOST_AT_ONCE = 8
_A_MOMENT = 0.8  # Seconds that a request waits, before it answers that the work goes on.
_UNCLAIMED = 600.0  # Seconds for which a result is kept.

_current: ContextVar["Job | None"] = ContextVar("job", default=None)


class Job:
    """`share` is how much of it is done, if that is known."""

    def __init__(self, work: Callable[[], ResponseReturnValue]) -> None:
        self.result: Future[ResponseReturnValue] = Future()
        self.share: float | None = None
        self.asked_at = time.monotonic()
        Thread(target=self._run, args=[work], daemon=True).start()  # A daemon does not keep Ctrl-C waiting.

    def _run(self, work: Callable[[], ResponseReturnValue]) -> None:
        _current.set(self)
        try:
            self.result.set_result(work())
        except Exception as error:
            self.result.set_exception(error)


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[Hashable, Job] = {}
        self._lock = Lock()

    def join(self, key: Hashable, work: Callable[[], ResponseReturnValue]) -> Job:
        """The job for a key. It is started unless it is there already, so that a reload does no work twice."""
        with self._lock:
            now = time.monotonic()
            self._jobs = {k: x for k, x in self._jobs.items() if now - x.asked_at < _UNCLAIMED or not x.result.done()}
            if key not in self._jobs:
                if sum(not job.result.done() for job in self._jobs.values()) >= MOST_AT_ONCE:
                    abort(503)
                self._jobs[key] = Job(work)
            self._jobs[key].asked_at = now
            return self._jobs[key]

    def forget(self, key: Hashable) -> None:
        with self._lock:
            self._jobs.pop(key, None)


def report(share: float) -> None:
    if job := _current.get():
        job.share = share


def patiently(view: Callable[..., ResponseReturnValue]) -> Callable[..., ResponseReturnValue]:
    """While the view is at work, the answer has the status 202. The page then asks by HEAD until it is ready."""

    @wraps(view)
    def answer(**arguments: Any) -> ResponseReturnValue:
        jobs: Jobs = current_app.config["JOBS"]
        key = request.full_path, request.get_data(), chosen_language(), page_language()
        job = jobs.join(key, copy_current_request_context(lambda: view(**arguments)))
        if not wait([job.result], _A_MOMENT).done:
            return "" if request.is_json else framed("working"), 202, {"Share-Done": str(job.share or "")}
        if request.method == "HEAD":
            return ""
        jobs.forget(key)
        return job.result.result()

    return answer
