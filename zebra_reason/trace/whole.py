"""A whole trace, and its JSON format."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from zebra_reason.puzzle.display import Displayed
from zebra_reason.puzzle.model import Puzzle, Question
from zebra_reason.puzzle.tables import Table
from zebra_reason.trace.model import Answer, Chapter, Grade, Status, Step, Thought, Working
from zebra_reason.trace.schema import check_shape, damaged, within
from zebra_reason.trace.stored_answers import answer_from_dict, answer_to_dict
from zebra_reason.trace.stored_puzzle import puzzle_from_dict, puzzle_to_dict
from zebra_reason.trace.stored_steps import StoredNames, step_to_dict, table_to_list


@dataclass(frozen=True)
class Trace(Displayed):
    """An explanation. An ambiguous one has `examples`, a contradictory one a `clash`, an incomplete one an `error`."""

    puzzle: Puzzle
    status: Status
    grade: Grade
    language: str
    steps: tuple[Step, ...]
    solution: Table
    answers: tuple[Answer, ...] = ()
    examples: tuple[Table, ...] = ()
    clash: tuple[str, ...] = ()
    error: str = ""
    chapters: tuple[Chapter, ...] = ()
    """Together they hold every step once, in order. An excerpt has none."""
    key_step: int | None = None
    """The id of the step that opens the puzzle."""

    @property
    def has_chapters(self) -> bool:
        """Whether there are some, and they fit the steps. They do not once a program has taken steps out."""
        told = [id for chapter in self.chapters for id in chapter.steps]
        return bool(told) and told == [step.id for step in self.steps] and all(x.is_whole for x in self.chapters)

    @property
    def has_telling(self) -> bool:
        """A trace that an earlier release saved has none, and is shown by its steps."""
        return self.has_chapters and all(chapter.telling for chapter in self.chapters)

    @property
    def workings(self) -> list[tuple[Working, str | None]]:
        """Of each question with options, with the label of the right one."""
        return [(answer.working, answer.answer) for answer in self.answers if answer.working]

    def to_dict(self) -> dict[str, Any]:
        """The trace in its JSON format."""
        particulars = {
            "examples": [table_to_list(table) for table in self.examples],
            "clash": list(self.clash),
            "error": self.error,
            "chapters": [*map(_chapter_to_dict, self.chapters)],
            "key_step": self.key_step,
        }
        return {
            "version": 1 if self.puzzle.is_square and not self.puzzle.choices else 2,
            "status": self.status.value,
            "grade": self.grade.value,
            "language": self.language,
            "puzzle": puzzle_to_dict(self.puzzle),
            "notes": list(self.puzzle.notes),
            "set_aside": [{"text": aside.text, "reason": aside.reason} for aside in self.puzzle.set_aside],
            "doubts": [{"clue": doubt.clue, "reason": doubt.reason} for doubt in self.puzzle.doubts],
            **({} if self.puzzle.read_by is None else {"read_by": self.puzzle.read_by}),
            **({"senses": list(self.puzzle.senses)} if self.puzzle.senses else {}),
            "steps": [step_to_dict(step) for step in self.steps],
            "solution": table_to_list(self.solution),
            "answers": [answer_to_dict(answer, self.puzzle) for answer in self.answers],
            **{key: value for key, value in particulars.items() if value},
        }

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> "Trace":
        """The reverse of `to_dict`. Raises `PuzzleError` on anything that is not a trace of a known version.

        Its shape must be right, and all that it names must exist. Whether it is a proof, `verify` says.
        """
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
