"""Traces to and from their JSON format."""

from collections.abc import Mapping
from typing import Any

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.logic import exact
from zebra_reason.puzzle.marks import Mark
from zebra_reason.puzzle.model import Category, Clue, Kind, Puzzle, Question, SetAside
from zebra_reason.puzzle.notation import Notation
from zebra_reason.trace.model import Answer, Grade, Status, Step, StepKind, Table, Trace

VERSION = 1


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


def trace_from_dict(data: Mapping[str, Any]) -> Trace:
    if data.get("version") != VERSION:
        raise PuzzleError("This is not a trace of a known version.")
    source = data["puzzle"]
    categories = tuple(
        Category(
            c["name"],
            tuple(c["items"]),
            tuple(map(exact, c["values"])) if "values" in c else None,
            Kind(c.get("kind", Kind.OTHER)),
            c.get("unit", ""),
        )
        for c in source["categories"]
    )
    notation = Notation(categories)
    puzzle = Puzzle(
        categories,
        tuple(Clue(c["id"], c["text"], notation.clue(c["logic"])) for c in source["clues"]),
        tuple(Question(q["text"], notation.item(q["item"]), q["category"]) for q in source.get("questions", [])),
        tuple(data["notes"]),
        tuple(SetAside(aside["text"], aside["reason"]) for aside in data["set_aside"]),
        data["language"],
        source.get("title", ""),
    )

    def mark(entry: list[Any]) -> Mark:
        return Mark(notation.item(entry[0]), notation.item(entry[1]), entry[2])

    steps = tuple(
        Step(
            s["id"],
            StepKind(s["kind"]),
            s["technique"],
            s["depth"],
            tuple(s["clues"]),
            tuple(map(mark, s["premises"])),
            tuple(map(mark, s["marks"])),
            s["text"],
        )
        for s in data["steps"]
    )
    return Trace(
        puzzle,
        Status(data["status"]),
        Grade(data["grade"]),
        data["language"],
        steps,
        tuple(map(tuple, data["solution"])),
        tuple(Answer(a["question"], a["answer"], a["mark"] and mark(a["mark"])) for a in data["answers"]),
        tuple(tuple(map(tuple, table)) for table in data.get("examples", [])),
        tuple(data.get("clash", [])),
        data.get("error", ""),
    )
