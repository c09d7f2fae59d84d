"""Fuzz one way in with atheris. Anything but a result or a PuzzleError is a fault.

pip install atheris
python scripts/fuzz.py text|notation|reply|trace|marks|theme|work|work-reply|answer|page [libFuzzer's options]
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["zebra_reason"]):
    from zebra_reason import (
        PuzzleError,
        generate,
        judge,
        load,
        plain_text,
        prompt,
        puzzle_file,
        read,
        read_marks,
        score,
        solve,
        verify,
        work_prompt,
    )
    from zebra_reason.languages.language import FOLDER
    from zebra_reason.notation.parsing import Notation
    from zebra_reason.notation.shorthands import short_text
    from zebra_reason.puzzle.model import Clue, Puzzle
    from zebra_reason.reading.decoding import decoded
    from zebra_reason.reading.sources import bundled_names, bundled_text
    from zebra_reason.trace.storage import trace_from_json, trace_to_json

SMALL = read(
    "house: 1, 2, 3\nname: Ann, Bob, Cy\nage: 4, 6, 9\n1. Ann < Bob < Cy\n2. value(age, Ann) > 5\nWho is in house 2?"
)
CLUES = [
    "(Ann == 1) != (Bob + 1 == 'age:6')",
    "distinct(Ann, 'age:4', 2) and not abs(Ann - Cy) % 2 == 1",
    "value(age, Ann) == 1.5 * value('age', Bob) or -Cy <= 2",
    "count(Ann in (1, Bob), highest(age, Cy), {Ann, Bob} == {1, 'age:9'}) == 1",
    "if_then(next_to(Ann, Bob), Cy > max(Ann, Bob))",
]
PRINTED = (
    "The Monthly\n\nname: Ann, Bob, Se-\nbastian\npet:\tcat\tdog\tfish\n1.\nAnn has the\n\n1\n\fThe Monthly\n\ncat.\n"
    "2. Bob has the dog.\vTags: logic, fun\nPage 2 of 2\n"
)
WORK = "Ann is left of Bob (clue 1), so Ann can't be 3.\nSuppose Bob = 1. Then Ann != 1. That cannot be, so Bob != 1."
SOLVED = solve(read("name: Ann, Bob\nage: 4, 6\nhouse: 1, 2\n1. Ann == 1\n2. value(age, Ann) == 6"))
EXAMPLE = prompt("Any text.").split("For this puzzle:")[1].split("the reply is:")[0]


def explain(puzzle: Puzzle) -> None:
    trace = solve(puzzle, time_limit=2)
    assert verify(trace) is None
    plain_text(trace)


def text(source: str) -> None:
    puzzle = read(source, time_limit=2)
    puzzle_file(puzzle)
    explain(puzzle)


def notation(source: str) -> None:
    logic = Notation(SMALL.categories).clue(source)
    assert Notation(SMALL.categories).clue(short_text(logic)) == logic
    explain(Puzzle(SMALL.categories, (Clue("1", source, logic),)))


def reply(source: str) -> None:
    puzzle = read(EXAMPLE, time_limit=2, reply=source)
    puzzle_file(puzzle)
    explain(puzzle)


def trace(source: str) -> None:
    loaded = trace_from_json(source)
    verify(loaded, time_limit=2)
    plain_text(loaded)


def marks(source: str) -> None:
    read_marks(SMALL, source, time_limit=2)


def theme(source: str) -> None:
    generate(2, 1, own=source, seed=1, time_limit=2)


def work(source: str) -> None:
    judge(SMALL, source, time_limit=2)


def work_reply(source: str) -> None:
    judge(SMALL, WORK, reply=source, time_limit=2)


def answer(source: str) -> None:
    assert 0 <= score(SOLVED, source).answer <= 1


def page(source: str) -> None:
    decoded(f"<html>{source}".encode(), "It")


def main(name: str, *options: str) -> None:
    target, seeds = {
        "text": (text, [*map(bundled_text, bundled_names()), PRINTED, " ".join(bundled_text("school-fair").split())]),
        "notation": (notation, CLUES),
        "reply": (reply, [prompt(EXAMPLE).split("```")[1]]),
        "trace": (trace, [trace_to_json(solve(puzzle)) for puzzle in (SMALL, load("zebra"))]),
        "marks": (marks, ["Ann != 1, 2; Bob is not 4\nCy = 9"]),
        "theme": (theme, [path.read_text(encoding="utf-8") for path in FOLDER.glob("*/themes/party.toml")]),
        "work": (work, [WORK]),
        "work-reply": (work_reply, [work_prompt(SMALL, WORK)]),
        "answer": (answer, ["Ann = 1\nBob = 2", '[["1", "Ann", "6"]]', "| 1 | Ann | 6 |"]),
        "page": (page, ["<main><h1>Pets</h1><ol start=2><li>Ann</ol><table><tr><td colspan=2>a<br>b</table></main>"]),
    }[name]

    def try_one(data: bytes) -> None:
        with suppress(PuzzleError):
            target(data.decode(errors="ignore"))

    folder = tempfile.mkdtemp()
    for number, seed in enumerate(seeds):
        target(seed)  # One that is refused would leave all that lies behind the refusal untried.
        Path(folder, str(number)).write_text(seed, encoding="utf-8")
    atheris.Setup([name, folder, *options], try_one)
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) > 1 else sys.exit(__doc__)
