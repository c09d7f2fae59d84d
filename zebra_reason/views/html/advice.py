"""A hint or a check, as the script of a game takes it."""

from typing import Any

from zebra_reason.teaching.checking import Check
from zebra_reason.teaching.hints import Hint
from zebra_reason.views.html.keys import Keys
from zebra_reason.views.printable import printable


def hint_data(hint: Hint, keys: Keys) -> dict[str, Any]:
    """`lines` are its steps, and `sentences` spell out the marks for which the houses have no cell."""
    premises, is_story = hint.step.premises if hint.step else (), len(hint.steps) > 1
    between_items = (x for x in (*hint.marks, *premises) if keys.puzzle.rows.name not in (x.a.category, x.b.category))
    lines = [{"id": x.id if is_story else None, "kind": x.kind, "text": printable(x.text)} for x in hint.steps]
    return {
        "text": [printable(hint.text)],
        "technique": hint.technique,
        "wrong": hint.wrong and keys.key(hint.wrong),
        "clues": keys.clues(hint.clues),
        "lines": [{"text": printable(hint.telling)}] if hint.telling else lines,
        "marks": [*map(keys.key, hint.marks)],
        "premises": [*map(keys.key, premises)],
        "sentences": {keys.key(mark): keys.sentence(mark) for mark in between_items},
    }


def check_data(check: Check, keys: Keys) -> dict[str, list[str]]:
    return {verdict: [*map(keys.key, marks)] for verdict, marks in vars(check).items()}
