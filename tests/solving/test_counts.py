"""Random puzzles with counts and statements, held to an exhaustive search, to `verify` and to the auditor."""

import json
import re
from random import Random

import pytest

from tests.counted_puzzles import counted_puzzle, table_of, worlds
from zebra_reason import Trace, assess, puzzle_file, read, solutions, solve, verify

SEEDS = range(60)


@pytest.fixture(scope="module")
def solved():
    puzzles = [counted_puzzle(Random(seed)) for seed in SEEDS]
    return [solve(puzzle, language=["en", "de", "zh", "ko"][seed % 4]) for seed, puzzle in enumerate(puzzles)]


def tables_of(puzzle):
    return {table_of(world, puzzle) for world in worlds(puzzle)}


@pytest.mark.slow
def test_the_puzzles_are_of_every_sort(solved):
    assert {trace.status for trace in solved} >= {"solved", "ambiguous", "contradictory"}
    assert {"full", "just-enough", "statement"} <= {step.technique for trace in solved for step in trace.steps}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_trace_settles_just_what_every_solution_agrees_on(solved, seed):
    trace = solved[seed]
    tables = tables_of(trace.puzzle)
    assert sorted(solutions(trace.puzzle, 100_000)) == sorted(tables)
    assert (trace.status == "contradictory", trace.status == "solved") == (not tables, len(tables) == 1)
    for row, cells in enumerate(trace.solution if tables else ()):
        for column, cell in enumerate(cells):
            possible = {table[row][column] for table in tables}
            assert cell == (possible.pop() if len(possible) == 1 else None)
    data = trace.to_dict()
    again = Trace.from_dict(json.loads(json.dumps(data)))
    assert (again.to_dict(), verify(again)) == (data, None)


def test_the_auditor_accepts_every_step(solved, auditor):
    for trace in solved:
        auditor.check_trace(trace.to_dict())


@pytest.mark.parametrize("seed", SEEDS[:20])
def test_a_puzzle_survives_its_file_and_assess_counts_it(solved, seed):
    puzzle = solved[seed].puzzle
    tables = tables_of(puzzle)
    assert not puzzle.clues or tables_of(read(puzzle_file(puzzle))) == tables
    assert assess(puzzle).solutions == min(len(tables), 500)


def test_a_statement_that_denies_itself_is_a_clash():
    puzzle = read("name: Ann, Bob\npet: cat, dog\n1. Ann == cat\n2. says(Bob, not holds(Bob))")
    assert (solve(puzzle).status, assess(puzzle).clash) == ("contradictory", ("2",))


def test_only_a_puzzle_that_needs_it_has_a_trace_of_version_2():
    lists = {"cat, dog, hen": 1, "cat, cat, hen": 2}
    assert {x: solve(read(f"name: Ann, Bob, Cy\npet: {x}\n1. Ann == cat")).to_dict()["version"] for x in lists} == lists


def test_a_denial_of_two_items_denies_every_owner():
    trace = solve(read("name: Ann, Bob, Cy\npet: cat, cat, dog\n1. distinct(Ann, cat)"))
    assert trace.solution == (("Ann", "dog"), ("Bob", "cat"), ("Cy", "cat"))
    assert not re.search(r"\(\d\)|first|second", " ".join(step.text for step in trace.steps))


def test_the_contracts_examples_open_and_are_solved_alike(shared):
    for line in (shared / "examples.jsonl").read_text(encoding="utf-8").splitlines():
        if '"options"' not in line:
            trace = Trace.from_dict(json.loads(line))
            assert (verify(trace), solve(trace.puzzle).solution) == (None, trace.solution)
