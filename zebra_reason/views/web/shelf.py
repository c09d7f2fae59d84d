"""What users have given the app, each thing under an id of its own that never changes its meaning.

A page's address has the id, so a reload, Back or a restart of the app finds the same thing again.
"""

import json
import secrets
import sqlite3
import time
from hashlib import sha256
from threading import Lock
from typing import Any

from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.teaching.saving import state_folder
from zebra_reason.views.printable import printable

MOST_KEPT = 2000
_TABLE = "CREATE TABLE IF NOT EXISTS things (id PRIMARY KEY, kind, digest UNIQUE, time, label, body)"
_PUT = "INSERT INTO things VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (digest) DO UPDATE SET time = excluded.time"
_LATEST = "SELECT id, label, max(time) FROM things WHERE kind = ? AND label > '' GROUP BY label ORDER BY 3 DESC LIMIT ?"
_PRUNE = "DELETE FROM things WHERE id IN (SELECT id FROM things ORDER BY time DESC LIMIT -1 OFFSET ?)"


class Shelf:
    def __init__(self) -> None:
        self._lock, self._path = Lock(), state_folder() / "app.sqlite3"
        try:
            self._database = sqlite3.connect(self._path, check_same_thread=False, isolation_level=None)
        except sqlite3.Error as error:
            raise self._failure(error) from None
        self._run(_TABLE)

    def put(self, kind: str, thing: dict[str, Any], label: str = "") -> str:
        """The same thing gets the same id. Ids are random, so that no other site can guess one."""
        body = json.dumps(thing)
        digest = sha256(f"{kind} {body}".encode()).hexdigest()
        self._run(_PUT, secrets.token_hex(6), kind, digest, time.time(), printable(label), body)
        self._run(_PRUNE, MOST_KEPT)
        return str(self._run("SELECT id FROM things WHERE digest = ?", digest)[0][0])

    def get(self, kind: str, id: str) -> dict[str, Any] | None:
        rows = self._run("SELECT body FROM things WHERE kind = ? AND id = ?", kind, id)
        return json.loads(rows[0][0]) if rows else None

    def latest(self, kind: str, count: int) -> list[tuple[str, str]]:
        """The id of the newest thing with each label, and that label."""
        return [(id, label) for id, label, _ in self._run(_LATEST, kind, count)]

    def close(self) -> None:
        with self._lock:
            self._database.close()

    def _run(self, statement: str, *values: object) -> list[Any]:
        try:
            with self._lock:
                return self._database.execute(statement, values).fetchall()
        except sqlite3.Error as error:
            raise self._failure(error) from None

    def _failure(self, error: sqlite3.Error) -> PuzzleError:
        cause = f"The app keeps its puzzles in {excerpt(str(self._path), 200)}, and cannot use it: {error}."
        return PuzzleError(cause, "Make its folder writable, or delete the file if it is damaged.")
