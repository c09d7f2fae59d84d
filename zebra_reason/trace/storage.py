"""Traces to and from their JSON format."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.model import Question
from zebra_reason.trace.model import Answer, Chapter, Grade, Status, Thought, Trace
from zebra_reason.trace.schema import check_shape, damaged, within
from zebra_reason.trace.stored_answers import answer_from_dict, answer_to_dict
from zebra_reason.trace.stored_puzzle import puzzle_from_dict, puzzle_to_dict
from zebra_reason.trace.stored_steps import StoredNames, step_to_dict, table_to_list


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
        "version": 1 if trace.puzzle.is_square and not trace.puzzle.choices else 2,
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
        "answers": [answer_to_dict(answer, trace.puzzle) for answer in trace.answers],
        **{key: value for key, value in particulars.items() if value},
    }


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
    names = StoredNames(puzzle)
    steps = tuple(map(names.step, data["steps"]))
    for earlier, later in pairwise(steps):
        if later.id <= earlier.id:
            raise damaged(f"step {later.id} comes after step {earlier.id}.")
    with within("the answers"):
        answers = tuple(answer_from_dict(entry, puzzle) for entry in data.get("answers", []))
        puzzle = replace(puzzle, choices=tuple(answer.working.choice for answer in answers if answer.working))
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


def _chapter_to_dict(chapter: Chapter) -> dict[str, Any]:
    telling = [{"text": thought.text, "steps": list(thought.steps)} for thought in chapter.telling]
    data = {"title": chapter.title, "summary": chapter.summary, "steps": list(chapter.steps)}
    return data | ({"telling": telling} if telling else {})


def _chapter(data: Mapping[str, Any]) -> Chapter:
    telling = tuple(Thought(x["text"], tuple(map(int, x["steps"]))) for x in data.get("telling", []))
    return Chapter(data["title"], data["summary"], tuple(map(int, data["steps"])), telling)
