"""Answers, with the working of a question with options, to and from their JSON format.

Where each option has its own verdict, it is one of the `options`. Otherwise they are `offers`, and the verdicts are on
the `claims` that decide between them.
"""

from collections.abc import Mapping
from dataclasses import replace
from itertools import chain, repeat
from typing import Any

from zebra_reason.notation.asking import Written, meaning_text, multiple_choice
from zebra_reason.notation.parsing import Notation
from zebra_reason.notation.shorthands import short_text
from zebra_reason.puzzle.logic import Expression
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.puzzle.options import MultipleChoice, Option, Wants
from zebra_reason.trace.model import Answer, Arrangement, Reason, Ruling, Step, Verdict, Working
from zebra_reason.trace.stored_puzzle import logic_reader, logic_to_dict
from zebra_reason.trace.stored_steps import StoredNames, mark_to_list, step_to_dict, table_to_list


def answer_to_dict(answer: Answer, puzzle: Puzzle) -> dict[str, Any]:
    data = {"question": answer.question, "answer": answer.answer, "mark": answer.mark and mark_to_list(answer.mark)}
    if not (working := answer.working):
        return data
    choice = working.choice
    reasons = [{"reason": x.text, "arrangements": [*x.arrangements]} for x in working.reasons]
    options = [
        {"label": x.label, "text": x.text} | reason
        for x, reason in zip(choice.options, chain(reasons, repeat({})), strict=False)
    ]
    rulings = [_ruling_to_dict(ruling, puzzle) for ruling in working.rulings]
    if working.rules_on_each_option:
        parts = {"options": [option | ruling for option, ruling in zip(options, rulings, strict=True)]}
    else:
        meanings = ({"meaning": meaning_text(option, short_text)} for option in choice.options)
        parts = {
            "offers": [option | meaning for option, meaning in zip(options, meanings, strict=True)],
            "claims": rulings,
        }
    particulars = {
        "wants": choice.wants and choice.wants.value,
        "about": choice.about.written,
        "without": choice.without,
        **_given_to_dict(choice.given, puzzle),
        "steps": [*map(step_to_dict, working.steps)],
        "telling": [*working.telling],
        **parts,
        "arrangements": [
            {"number": x.number, "text": x.text, "table": table_to_list(x.table)} for x in working.arrangements
        ],
    }
    return data | {key: value for key, value in particulars.items() if value}


def _given_to_dict(given: Expression | None, puzzle: Puzzle) -> dict[str, str]:
    written = logic_to_dict(given, puzzle.categories) if given else {}
    return {"given" if key == "logic" else f"given_{key}": text for key, text in written.items()}


def _ruling_to_dict(ruling: Ruling, puzzle: Puzzle) -> dict[str, Any]:
    shown = {"steps": [*map(step_to_dict, ruling.steps)], "examples": [*map(table_to_list, ruling.examples)]}
    return {
        "label": ruling.label,
        **_given_to_dict(ruling.given, puzzle),
        **logic_to_dict(ruling.logic, puzzle.categories),
        "verdict": ruling.verdict.value,
        **{key: value for key, value in shown.items() if value},
    }


def answer_from_dict(entry: Mapping[str, Any], puzzle: Puzzle) -> Answer:
    mark = StoredNames(puzzle).mark(entry["mark"]) if entry.get("mark") else None
    has_options = "options" in entry or "offers" in entry
    return Answer(entry["question"], entry["answer"], mark, _working(entry, puzzle) if has_options else None)


def _working(entry: Mapping[str, Any], puzzle: Puzzle) -> Working:
    logic, names = logic_reader(puzzle), StoredNames(puzzle, within_a_question=True)

    def given(part: Mapping[str, Any]) -> Expression | None:
        return logic(part["given"], part.get("given_shorthand")) if "given" in part else None

    def steps(part: Mapping[str, Any]) -> tuple[Step, ...]:
        return tuple(map(names.step, part.get("steps", [])))

    listed = entry.get("options") or entry["offers"]
    rulings = tuple(
        Ruling(
            x["label"],
            logic(x["logic"], x.get("shorthand")),
            Verdict(x["verdict"]),
            steps(x),
            tuple(map(names.table, x.get("examples", []))),
            given(x),
        )
        for x in entry.get("options") or entry.get("claims", [])
    )
    if "options" in entry:
        options = tuple(Option(x["label"], x["text"], ruling.logic) for x, ruling in zip(listed, rulings, strict=True))
        choice = MultipleChoice(entry["question"], options, Wants(entry["wants"]))
    elif "wants" in entry:
        written = [Written(x["label"], x["text"], x.get("meaning", "")) for x in listed]
        notation, about, without = (
            Notation(puzzle.categories, puzzle.groups),
            entry.get("about", ""),
            entry.get("without", ""),
        )
        choice = multiple_choice(notation, entry["question"], written, entry["wants"], about=about, without=without)
    else:
        choice = MultipleChoice(entry["question"], tuple(Option(x["label"], x["text"]) for x in listed))
    shown = tuple(
        Arrangement(int(x["number"]), x["text"], names.table(x["table"])) for x in entry.get("arrangements", [])
    )
    reasons = tuple(Reason(x.get("reason", ""), tuple(map(int, x.get("arrangements", [])))) for x in listed)
    told = tuple(entry.get("telling", []))
    return Working(
        replace(choice, given=given(entry)), steps(entry), rulings, told, reasons * any(x.text for x in reasons), shown
    )
