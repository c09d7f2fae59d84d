import random
import re
import runpy
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from importlib.util import find_spec

import pytest

from tests.samples import SAMPLES, VERSION_1, lacking, sample
from tests.trace.forgery import FORGERIES
from zebra_reason.puzzle.model import SetAside
from zebra_reason.trace.check import verify
from zebra_reason.trace.model import Status
from zebra_reason.trace.whole import Trace


@pytest.mark.parametrize("name", SAMPLES)
def test_a_true_trace_has_no_flaw(name):
    assert verify(sample(name)) is None


def with_step(id, **changes):
    """The frozen trace, whose step 18 is a guess, 23 its conflict and 24 its backtrack."""
    trace = sample("guesses")
    return replace(trace, steps=tuple(replace(step, **changes) if step.id == id else step for step in trace.steps))


def step(id):
    return sample("guesses").steps[id - 1]


def test_the_message_names_the_step_and_what_it_overlooks():
    assert str(verify(with_step(1, clues=()))) == (
        "Step 1 does not follow: it marks “age:7 = house:2”, but its clues and premises allow “age:7 != house:2”."
    )


@pytest.mark.parametrize(
    ("id", "changes", "cause"),
    [
        (19, lambda: {"premises": step(19).premises[1:]}, "its clues and premises allow"),
        (19, lambda: {"marks": (step(19).marks[0].opposite,)}, "its clues and premises allow"),
        (19, lambda: {"marks": ()}, "makes no mark"),
        (19, lambda: {"depth": 0}, "should be 1"),
        (19, lambda: {"text": " "}, "lacks its sentence"),
        (23, lambda: {"clues": ()}, "can all hold"),
        (24, lambda: {"marks": step(18).marks}, "opposite of the guess"),
        (25, lambda: {"premises": step(25).premises + step(19).marks}, "does not stand"),
        (25, lambda: {"kind": step(24).kind}, "no conflict comes before"),
        (24, lambda: {"kind": step(25).kind}, "only a backtrack"),
    ],
)
def test_the_first_faulty_step_is_named(id, changes, cause):
    flaw = verify(with_step(id, **changes()))
    assert flaw.step == id
    assert cause in flaw.cause


def swapped(table, column):
    rows = [list(row) for row in table]
    rows[0][column], rows[2][column] = rows[2][column], rows[0][column]
    return tuple(map(tuple, rows))


def answered_by_another_tick(trace):
    tick = next(mark for step in trace.steps for mark in step.marks if mark.together)
    return {"answers": (replace(trace.answers[0], answer=tick.a.name, mark=tick),)}


@pytest.mark.parametrize(
    ("name", "changes", "cause"),
    [
        ("small", lambda t: {"solution": swapped(t.solution, 1)}, "which no step establishes"),
        ("small", lambda t: {"solution": swapped(t.solution, 0)}, "not in the order"),
        ("small", lambda t: {"answers": (replace(t.answers[0], answer="Cy"),)}, "does not follow from its mark"),
        ("small", answered_by_another_tick, "does not follow from its mark"),
        ("small", lambda t: {"answers": (replace(t.answers[0], mark=None),)}, "rests on no tick"),
        ("small", lambda t: {"status": Status.ANSWERED}, "every cell is filled"),
        ("small", lambda t: {"status": Status.CONTRADICTORY}, "do not end in a conflict"),
        ("small", lambda t: {"puzzle": sample("contradictory").puzzle}, "cannot all hold"),
        ("guesses", lambda t: {"steps": t.steps[:20]}, "inside the guess of step 18"),
        ("ambiguous", lambda t: {"status": Status.SOLVED}, "a cell is open"),
        ("ambiguous", lambda t: {"status": Status.ANSWERED}, "a question is open"),
        ("ambiguous", lambda t: {"examples": t.examples[:1] * 2}, "two different solutions"),
        ("ambiguous", lambda t: {"examples": (t.examples[0], swapped(t.examples[1], 1))}, "Example 2 is not"),
        ("ambiguous", lambda t: {"puzzle": replace(t.puzzle, set_aside=(SetAside("x", "y"),))}, "set aside"),
        ("contradictory", lambda t: {"clash": t.clash[1:]}, "can all hold"),
        ("contradictory", lambda t: {"clash": (*t.clash, "3")}, "clash without it"),
    ],
)
def test_what_the_trace_claims_at_its_end_is_checked(name, changes, cause):
    flaw = verify(replace(sample(name), **changes(sample(name))))
    assert flaw.step is None
    assert cause in flaw.cause


def test_it_agrees_with_the_auditor_on_forgeries(shared):
    try:
        audit = runpy.run_path(str(shared / "tools" / "audit.py"))
    except ModuleNotFoundError:
        lacking("python-sat")

    def audited(data):
        try:
            audit["check_trace"](data)
        except audit["Invalid"] as error:
            return int(found[1]) if (found := re.match(r"step (\d+):", str(error))) else "ending"
        return None

    chance, caught = random.Random(5), Counter()
    for name in SAMPLES:
        assert audited(sample(name).to_dict()) is None
        for forge in FORGERIES * 2:
            data = sample(name).to_dict()
            try:
                forge(data, chance)
            except IndexError:
                continue
            flaw = verify(Trace.from_dict(data))
            assert (flaw and (flaw.step or "ending")) == audited(data), (name, forge.__name__, flaw)
            caught[forge] += flaw is not None
    assert all(caught[forge] for forge in FORGERIES)


def test_the_command_loads_nothing_of_the_engine():
    code = "import sys; from zebra_reason.cli import app; app(sys.argv[1:], standalone_mode=False); print(*sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", code, "verify", VERSION_1], text=True)
    assert output.startswith("Verified")
    forbidden = ["experta", *(f"zebra_reason.{name}" for name in ("engine", "techniques", "constraints"))]
    assert all(map(find_spec, forbidden))
    assert {*output.split()} & {*forbidden, "zebra_reason.trace"} == {"zebra_reason.trace"}
