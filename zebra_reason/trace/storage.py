"""Traces to and from their JSON format."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import pairwise
from typing import Any

from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import MAX_CLUES, MAX_DIGITS, check_limit
from zebra_reason.puzzle.logic import exact
from zebra_reason.puzzle.marks import Item, Mark
from zebra_reason.puzzle.model import PLACES, Category, Clue, Kind, Puzzle, Question, SetAside
from zebra_reason.puzzle.notation import Notation
from zebra_reason.trace.model import Answer, Grade, Status, Step, StepKind, Table, Trace
from zebra_reason.trace.schema import VERSION, check_shape, damaged

_SCALES = frozenset({Kind.RANK, Kind.TIME, Kind.AGE, Kind.AMOUNT})


def trace_to_json(trace: Trace, /, **extra: object) -> str:
    """The trace as the text of a file, with a line for each category, clue, step and row. `extra` adds fields."""
    return _laid_out(trace_to_dict(trace) | extra, "") + "\n"


def _laid_out(value: object, indent: str) -> str:
    inner = indent + "  "
    if isinstance(value, dict):
        lines = [f"{inner}{json.dumps(key)}: {_laid_out(part, inner)}" for key, part in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value:
        return "[\n" + ",\n".join(inner + json.dumps(part, ensure_ascii=False) for part in value) + f"\n{indent}]"
    return json.dumps(value, ensure_ascii=False)


def trace_to_dict(trace: Trace) -> dict[str, Any]:
    particulars = {
        "examples": [_rows(table) for table in trace.examples],
        "clash": list(trace.clash),
        "error": trace.error,
    }
    return {
        "version": VERSION,
        "status": trace.status.value,
        "grade": trace.grade.value,
        "language": trace.language,
        "puzzle": _puzzle_to_dict(trace.puzzle),
        "notes": list(trace.puzzle.notes),
        "set_aside": [{"text": aside.text, "reason": aside.reason} for aside in trace.puzzle.set_aside],
        "steps": [step_to_dict(step) for step in trace.steps],
        "solution": _rows(trace.solution),
        "answers": [
            {"question": answer.question, "answer": answer.answer, "mark": answer.mark and mark_to_list(answer.mark)}
            for answer in trace.answers
        ],
        **{key: value for key, value in particulars.items() if value},
    }


def step_to_dict(step: Step) -> dict[str, Any]:
    return {
        "id": step.id,
        "kind": step.kind.value,
        "technique": step.technique,
        "depth": step.depth,
        "clues": list(step.clues),
        "premises": [mark_to_list(mark) for mark in step.premises],
        "marks": [mark_to_list(mark) for mark in step.marks],
        "text": step.text,
    }


def mark_to_list(mark: Mark) -> list[str | bool]:
    return [str(mark.a), str(mark.b), mark.together]


def _rows(table: Table) -> list[list[str | None]]:
    return [list(row) for row in table]


def _puzzle_to_dict(puzzle: Puzzle) -> dict[str, Any]:
    return {
        "title": puzzle.title,
        "categories": [_category_to_dict(category) for category in puzzle.categories],
        "clues": [{"id": clue.id, "text": clue.text, "logic": str(clue.logic)} for clue in puzzle.clues],
        "questions": [{"text": q.text, "item": str(q.item), "category": q.category} for q in puzzle.questions],
    }


def _category_to_dict(category: Category) -> dict[str, Any]:
    data: dict[str, Any] = {"name": category.name, "items": list(category.items), "kind": category.kind.value}
    if category.values is not None:
        data["values"] = [int(value) if value.denominator == 1 else float(value) for value in category.values]
    if category.unit:
        data["unit"] = category.unit
    return data


def trace_from_json(text: str) -> Trace:
    """The trace in a saved file, or in one line from `batch`. Raises `PuzzleError` on anything else."""
    try:
        data = json.loads(text.removeprefix("\ufeff"))
    except json.JSONDecodeError as error:
        raise _not_json(error) from None
    except RecursionError:
        raise damaged("it is nested too deeply.") from None
    except ValueError:
        raise damaged("a number is too long.") from None
    return trace_from_dict(data)


def _not_json(error: json.JSONDecodeError) -> PuzzleError:
    rest = error.doc[error.pos :].strip()
    if error.msg == "Extra data" and rest.startswith("{"):
        return PuzzleError(
            "There is more than one JSON object.", "Save one trace to a file of its own, or run `batch` on puzzles."
        )
    if error.msg.startswith("Unterminated string") or (error.msg != "Extra data" and not {"]", "}"} & set(rest)):
        return damaged("it is cut short.")
    return damaged(f"it is not valid JSON at column {error.colno}.").at(error.lineno)


def trace_from_dict(data: Mapping[str, Any]) -> Trace:
    """The trace, once its shape is right and all that it names exists. Whether it is a proof, `verify` says."""
    check_shape(data)
    puzzle = _puzzle(data)
    names = _Names(puzzle)
    steps = tuple(map(names.step, data["steps"]))
    for earlier, later in pairwise(steps):
        if later.id <= earlier.id:
            raise damaged(f"step {later.id} comes after step {earlier.id}.")
    with _within("the answers"):
        answers = tuple(map(names.answer, data.get("answers", [])))
    with _within("the questions"):
        listed = data["puzzle"].get("questions")
        questions = tuple(_questions_behind(answers) if listed is None else map(names.question, listed))
    with _within("the solution"):
        solution = names.table(data["solution"])
    with _within("the examples"):
        examples = tuple(map(names.table, data.get("examples", [])))
    with _within("the clash"):
        clash = names.clues(data.get("clash", []))
    return Trace(
        replace(puzzle, questions=questions),
        Status(data["status"]),
        Grade(data["grade"]),
        puzzle.language,
        steps,
        solution,
        answers,
        examples,
        clash,
        data.get("error", ""),
    )


@contextmanager
def _within(part: str) -> Iterator[None]:
    """Says in which part of the trace an error lies."""
    try:
        yield
    except PuzzleError as error:
        raise damaged(f"in {part}, {error.cause[:1].lower()}{error.cause[1:]}") from None


def _puzzle(data: Mapping[str, Any]) -> Puzzle:
    source = data["puzzle"]
    with _within("the puzzle"):
        categories = tuple(_category(entry, index == 0) for index, entry in enumerate(source["categories"]))
        bare = Puzzle(
            categories,
            clues=(),
            notes=tuple(data.get("notes", [])),
            set_aside=tuple(SetAside(aside["text"], aside["reason"]) for aside in data.get("set_aside", [])),
            language=data.get("language", "en"),
            title=source.get("title", ""),
        )
        check_limit(len(source["clues"]), MAX_CLUES, "clues")
    notation, clues = Notation(categories), []
    for entry in source["clues"]:
        with _within(f"clue {excerpt(entry['id'])}"):
            clues.append(Clue(entry["id"], entry["text"], notation.clue(entry["logic"])))
    with _within("the puzzle"):
        return replace(bare, clues=tuple(clues))


def _category(entry: Mapping[str, Any], is_first: bool) -> Category:
    values = entry.get("values")
    if not all(value == 0 or 10**-MAX_DIGITS < abs(value) < 10**MAX_DIGITS for value in values or []):
        raise PuzzleError(f"A value of {excerpt(entry['name'])} is not a number of up to {MAX_DIGITS} digits.")
    numbers = None if values is None else tuple(map(exact, values))
    return Category(entry["name"], tuple(entry["items"]), numbers, _kind(entry, is_first), entry.get("unit", ""))


def _kind(entry: Mapping[str, Any], is_first: bool) -> Kind:
    """The kind that is stated, and failing that the one that the category's name and items suggest."""
    kinds = {kind.value: kind for kind in Kind}
    if "kind" in entry:
        return kinds.get(entry["kind"], Kind.OTHER)
    named = kinds.get(entry["name"].casefold(), Kind.OTHER)
    if named in _SCALES:
        return named if "values" in entry else Kind.OTHER
    if is_first and all(item == str(number) for number, item in enumerate(entry["items"], 1)):
        return named if named in PLACES else Kind.POSITION
    return Kind.OTHER if named in PLACES else named


def _questions_behind(answers: Sequence[Answer]) -> Iterator[Question]:
    """For a trace that lists no questions: an answer's mark shows what was asked."""
    for answer in answers:
        if mark := answer.mark:
            asked, found = (mark.a, mark.b) if answer.answer == mark.b.name else (mark.b, mark.a)
            yield Question(answer.question, asked, found.category)


class _Names:
    """Reads the parts of a trace that name its puzzle's items and clues."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._items = {str(item): item for category in puzzle.categories for item in category.members}
        self._clues = {clue.id for clue in puzzle.clues}

    def item(self, name: str) -> Item:
        if name not in self._items:
            raise PuzzleError(f"There is no item {excerpt(name)}.")
        return self._items[name]

    def mark(self, entry: Sequence[Any]) -> Mark:
        mark = Mark(self.item(entry[0]), self.item(entry[1]), entry[2])
        if mark.a.category == mark.b.category:
            raise PuzzleError(f"A mark joins two items of {excerpt(mark.a.category)}.")
        return mark

    def clues(self, ids: Sequence[str]) -> tuple[str, ...]:
        if unknown := [id for id in ids if id not in self._clues]:
            raise PuzzleError(f"There is no clue {excerpt(unknown[0])}.")
        return tuple(ids)

    def step(self, entry: Mapping[str, Any]) -> Step:
        with _within(f"step {entry['id']}"):
            return Step(
                int(entry["id"]),
                StepKind(entry["kind"]),
                entry["technique"],
                int(entry["depth"]),
                self.clues(entry["clues"]),
                tuple(map(self.mark, entry["premises"])),
                tuple(map(self.mark, entry["marks"])),
                entry["text"],
            )

    def question(self, entry: Mapping[str, Any]) -> Question:
        return Question(entry["text"], self.item(entry["item"]), self._puzzle.category(entry["category"]).name)

    def answer(self, entry: Mapping[str, Any]) -> Answer:
        return Answer(entry["question"], entry["answer"], self.mark(entry["mark"]) if entry.get("mark") else None)

    def table(self, rows: Sequence[Sequence[str | None]]) -> Table:
        categories = self._puzzle.categories
        if len(rows) != self._puzzle.size or any(len(row) != len(categories) for row in rows):
            raise PuzzleError(f"There must be {self._puzzle.size} rows of {len(categories)} cells.")
        for row in rows:
            for category, cell in zip(categories, row, strict=True):
                if cell is not None:
                    self.item(f"{category.name}:{cell}")
        return tuple(map(tuple, rows))
