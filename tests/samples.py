"""A trace of each kind, for the tests of whatever stores, checks or shows one."""

import os
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from tests.replies import DOUBTED, TEXT, reply
from zebra_reason import Reply, read
from zebra_reason.notation.parsing import Notation
from zebra_reason.puzzle.categories import Category, Kind
from zebra_reason.puzzle.logic import exact
from zebra_reason.puzzle.model import Clue, Puzzle, Question, SetAside
from zebra_reason.reading.sources import load
from zebra_reason.solving.solver import solve
from zebra_reason.solving.why import why
from zebra_reason.trace.model import StepKind

VERSION_1 = Path(__file__).parent / "released" / "trace.json"
HOSTILE = (
    "</script><script>alert(1)</script>", "[bold]", "=1+1", "a|b", '"', "<img src=x onerror=alert(1)>",
    "{{ 7*7 }}", "*x* _y_ `z`", "\\N\\", "&lt; $5 $8", "1. one", "[a](b)",
)  # fmt: skip


def lacking(what):
    """Skips a test that needs a tool which is not installed, or fails it where everything should be."""
    (pytest.fail if os.environ.get("ZEBRA_REASON_FULL_TESTS") else pytest.skip)(f"needs {what}")


def places(size):
    numbers = range(1, size + 1)
    return Category("house", tuple(map(str, numbers)), tuple(numbers), Kind.HOUSE)


def puzzle(categories, clues, questions=(), **more):
    """Each clue is its notation, or a sentence and its notation. Each question is its text, item and category."""
    notation = Notation(categories)
    pairs = [(clue, clue) if isinstance(clue, str) else clue for clue in clues]
    return Puzzle(
        tuple(categories),
        tuple(Clue(str(n), text, notation.clue(logic)) for n, (text, logic) in enumerate(pairs, 1)),
        tuple(Question(text, notation.item(item), category) for text, item, category in questions),
        **more,
    )


def small():
    categories = [
        places(3),
        Category("name", ("Ann", "Bob", "Cy"), kind=Kind.NAME),
        Category("pet", ("cat", "dog", "fish"), kind=Kind.PET),
    ]
    clues = [
        ("Ann lives in the first house.", "Ann == 1"),
        ("The dog lives directly right of Bob.", "Bob + 1 == dog"),
        ("Ann does not keep the fish.", "Ann != fish"),
    ]
    return puzzle(categories, clues, [("Who keeps the fish?", "fish", "name")], title="Three houses")


def magazine():
    categories = [
        Category("name", ("Ada", "Ben", "Cleo", "Dev"), kind=Kind.NAME),
        Category("price", ("$2.50", "$4", "$5.50", "$8"), (exact(2.5), 4, exact(5.5), 8), Kind.AMOUNT, "${}"),
        Category("fruit", ("apricots", "figs", "limes", "plums")),
        Category("stall", ("north gate", "fountain", "clock tower", "quay")),
    ]
    clues = [
        ("The figs cost $1.50 more than Ben's fruit.", "value('price', figs) == value('price', Ben) + 1.5"),
        (
            "The fruit from the quay cost twice as much as the limes.",
            "value('price', quay) == 2 * value('price', limes)",
        ),
        ("Cleo bought either the plums or the fruit at the fountain.", "(Cleo == plums) != (Cleo == fountain)"),
        ("Ada paid less than whoever went to the north gate.", "value('price', Ada) < value('price', 'north gate')"),
        ("The apricots came from the clock tower.", "apricots == 'clock tower'"),
        ("Dev bought neither the plums nor the limes.", "Dev != plums and Dev != limes"),
        ("The figs did not come from the north gate.", "figs != 'north gate'"),
    ]
    return puzzle(categories, clues, [("Who paid $8?", "$8", "name")], title="Market day")


def hostile():
    names = ["<b>&amp;", "=cmd|x", "[red]"]
    categories = [Category(name, HOSTILE[4 * n : 4 * n + 4]) for n, name in enumerate(names)]
    pairs = [pair for other in categories[1:] for pair in zip(categories[0].members[1:], other.members, strict=False)]
    clues = [(f"{a.name} with {b.name} \x1b[31m", f"{str(a)!r} == {str(b)!r}") for a, b in pairs]
    asked = [("<!-- who? -->", str(categories[1].members[3]), names[0])]
    return puzzle(categories, clues, asked, title="</title><u>x</u>", notes=("# <i>note</i>",))


def with_nested_guess():
    """The frozen trace, in which the first guess is refuted twice: once inside a needless second guess."""
    trace = load(VERSION_1)
    start = next(n for n, step in enumerate(trace.steps) if step.kind is StepKind.ASSUME)
    end = next(n for n, step in enumerate(trace.steps) if step.kind is StepKind.BACKTRACK)
    needless = trace.answers[0].mark.opposite
    inner = [
        replace(trace.steps[start], marks=(needless,), text="Suppose something else."),
        *trace.steps[start + 1 : end],
        replace(trace.steps[end], marks=(needless.opposite,), text="So not that."),
    ]
    steps = [*trace.steps[: start + 1], *(replace(s, depth=s.depth + 1) for s in inner), *trace.steps[start + 1 :]]
    return replace(trace, steps=tuple(replace(step, id=id) for id, step in enumerate(steps, 1)))


def _with_clues(source, *extra, keep=None, **changes):
    notation = Notation(source.categories)
    added = tuple(Clue(label, logic, notation.clue(logic)) for label, logic in zip("abc", extra, strict=False))
    return replace(source, clues=source.clues[:keep] + added, **changes)


_MAKERS = {
    "small": lambda: solve(small()),
    "fish": lambda: solve(load("einstein")),
    "magazine": lambda: solve(magazine()),
    "hostile": lambda: solve(hostile()),
    "guesses": lambda: load(VERSION_1),
    "doubted": lambda: solve(read(TEXT, reply=Reply(reply(DOUBTED), "<b>tiny</b>"))),
    "nested": with_nested_guess,
    "ambiguous": lambda: solve(_with_clues(small(), keep=2)),
    "answered": lambda: solve(_with_clues(small(), "Bob == fish", keep=1)),
    "contradictory": lambda: solve(_with_clues(small(), "Cy < Bob")),
    "incomplete": lambda: solve(_with_clues(small(), keep=2, set_aside=(SetAside("Ann hates fish.", "Unclear."),))),
    "stepless": lambda: solve(_with_clues(small(), keep=0)),
    "excerpt": lambda: why(sample("fish"), "green = 4").trace,
}
SAMPLES = list(_MAKERS)


@cache
def sample(name):
    return _MAKERS[name]()
