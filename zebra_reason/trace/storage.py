"""Traces to and from their JSON format."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from zebra_reason.puzzle.categories import Category
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.marks import Item, Mark, truth_mark
from zebra_reason.puzzle.model import Puzzle, Question
from zebra_reason.puzzle.quotas import ONE
from zebra_reason.puzzle.tables import Entry, Table, names_in
from zebra_reason.trace.model import Answer, Chapter, Grade, Status, Step, StepKind, Thought, Trace
from zebra_reason.trace.schema import check_shape, damaged, within
from zebra_reason.trace.stored_puzzle import puzzle_from_dict, puzzle_to_dict


def trace_to_json(trace: Trace, /, **extra: object) -> str:
    """The trace as the text of a file, with a line for each category, clue, step and row. `extra` adds fields."""
    return to_json(trace_to_dict(trace) | extra)


def to_json(data: Mapping[str, Any]) -> str:
    return _laid_out(data, "") + "\n"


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
        "examples": [table_to_list(table) for table in trace.examples],
        "clash": list(trace.clash),
        "error": trace.error,
        "chapters": [*map(_chapter_to_dict, trace.chapters)],
        "key_step": trace.key_step,
    }
    return {
        "version": 1 if trace.puzzle.is_square else 2,
        "status": trace.status.value,
        "grade": trace.grade.value,
        "language": trace.language,
        "puzzle": puzzle_to_dict(trace.puzzle),
        "notes": list(trace.puzzle.notes),
        "set_aside": [{"text": aside.text, "reason": aside.reason} for aside in trace.puzzle.set_aside],
        "doubts": [{"clue": doubt.clue, "reason": doubt.reason} for doubt in trace.puzzle.doubts],
        **({} if trace.puzzle.read_by is None else {"read_by": trace.puzzle.read_by}),
        **({"senses": list(trace.puzzle.senses)} if trace.puzzle.senses else {}),
        "steps": [step_to_dict(step) for step in trace.steps],
        "solution": table_to_list(trace.solution),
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
        **({"conflict_at": [[str(a), str(b)] for a, b in step.conflict_at]} if step.conflict_at else {}),
    }


def mark_to_list(mark: Mark) -> list[str | bool]:
    return [str(mark.a), str(mark.b), mark.together]


def table_to_list(table: Table) -> list[list[str | list[str] | None]]:
    return [[list(entry) if isinstance(entry, tuple) else entry for entry in row] for row in table]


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
    puzzle = puzzle_from_dict(data)
    names = _Names(puzzle)
    steps = tuple(map(names.step, data["steps"]))
    for earlier, later in pairwise(steps):
        if later.id <= earlier.id:
            raise damaged(f"step {later.id} comes after step {earlier.id}.")
    with within("the answers"):
        answers = tuple(map(names.answer, data.get("answers", [])))
    with within("the questions"):
        listed = data["puzzle"].get("questions")
        questions = tuple(_questions_behind(answers) if listed is None else map(names.question, listed))
    with within("the solution"):
        solution = names.table(data["solution"])
    with within("the examples"):
        examples = tuple(map(names.table, data.get("examples", [])))
    with within("the clash"):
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
        tuple(map(_chapter, data.get("chapters", []))),
        int(data["key_step"]) if "key_step" in data else None,
    )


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
        self._clues = {clue.id for clue in puzzle.cited}
        self._truths = {(str(x.a), str(x.b)): x for x in map(truth_mark, (x.id for x in puzzle.statements))}

    def item(self, name: str) -> Item:
        if name not in self._items:
            raise PuzzleError(f"There is no item {excerpt(name)}.")
        return self._items[name]

    def mark(self, entry: Sequence[Any]) -> Mark:
        if truth := self._truths.get((min(entry[:2]), max(entry[:2]))):
            return truth._replace(together=entry[2])
        mark = Mark(self.item(entry[0]), self.item(entry[1]), entry[2])
        if mark.a.category == mark.b.category:
            raise PuzzleError(f"A mark joins two items of {excerpt(mark.a.category)}.")
        return mark

    def clues(self, ids: Sequence[str]) -> tuple[str, ...]:
        if unknown := [id for id in ids if id not in self._clues]:
            raise PuzzleError(f"There is no clue {excerpt(unknown[0])}.")
        return tuple(ids)

    def step(self, entry: Mapping[str, Any]) -> Step:
        with within(f"step {entry['id']}"):
            return Step(
                int(entry["id"]),
                StepKind(entry["kind"]),
                entry["technique"],
                int(entry["depth"]),
                self.clues(entry["clues"]),
                tuple(map(self.mark, entry["premises"])),
                tuple(map(self.mark, entry["marks"])),
                entry["text"],
                tuple(self.mark([*pair, True])[:2] for pair in entry.get("conflict_at", [])),
            )

    def question(self, entry: Mapping[str, Any]) -> Question:
        return Question(entry["text"], self.item(entry["item"]), self._puzzle.category(entry["category"]).name)

    def answer(self, entry: Mapping[str, Any]) -> Answer:
        return Answer(entry["question"], entry["answer"], self.mark(entry["mark"]) if entry.get("mark") else None)

    def table(self, rows: Sequence[Sequence[str | list[str] | None]]) -> Table:
        categories = self._puzzle.categories
        if len(rows) != self._puzzle.size or any(len(row) != len(categories) for row in rows):
            raise PuzzleError(f"There must be {self._puzzle.size} rows of {len(categories)} cells.")
        return tuple(tuple(map(self._entry, categories, row)) for row in rows)

    def _entry(self, category: Category, cell: str | list[str] | None) -> Entry:
        entry = tuple(cell) if isinstance(cell, list) else cell
        names = [self.item(f"{category.name}:{name}") for name in names_in(entry)]
        is_a_list = isinstance(entry, tuple) and len(set(names)) == len(names)
        if entry is not None and not (isinstance(entry, str) if category.each == ONE else is_a_list):
            raise PuzzleError(
                f"A cell of {excerpt(category.name)} must be {'a name' if category.each == ONE else 'a list'}."
            )
        return entry


def _chapter_to_dict(chapter: Chapter) -> dict[str, Any]:
    telling = [{"text": thought.text, "steps": list(thought.steps)} for thought in chapter.telling]
    data = {"title": chapter.title, "summary": chapter.summary, "steps": list(chapter.steps)}
    return data | ({"telling": telling} if telling else {})


def _chapter(data: Mapping[str, Any]) -> Chapter:
    telling = tuple(Thought(x["text"], tuple(map(int, x["steps"]))) for x in data.get("telling", []))
    return Chapter(data["title"], data["summary"], tuple(map(int, data["steps"])), telling)
