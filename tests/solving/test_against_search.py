"""What `why` and `hint` say of random puzzles, held to a search through every arrangement."""

from itertools import combinations, product
from random import Random

import pytest

from tests.counted_puzzles import counted_puzzle, table_of, worlds
from tests.puzzles import FORMS, build, categories, exhaustive
from zebra_reason import Mark, check, hint, solve, verify, why
from zebra_reason.puzzle.categories import Category, Kind
from zebra_reason.puzzle.logic import terms
from zebra_reason.puzzle.tables import names_in
from zebra_reason.teaching.hints import HintKind
from zebra_reason.trace.grid import Grid

SEATED = [
    "next_to({a}, {b})", "not next_to({a}, {b})", "left_of({a}, {b})", "right_of({a}, {b}, 2)", "opposite({a}, {b})",
    "count({{{a}, {b}}} == {{{c}, {d}}}, next_to({a}, {c}), right_of({b}, {d})) == 1",
]  # fmt: skip
SEATS = Category("seat", tuple("1234"), (1, 2, 3, 4), Kind.SEAT)
KINDS = {
    "houses": (categories(4, 2), FORMS, []),
    "narrow": (categories(3, 3), FORMS, []),
    "grid": (categories(3, 4, houses=False), [x for x in FORMS if not {*"<>+-%k"} & {*x}], []),
    "ages": (categories(3, 2, ages=True), [*FORMS, *["value(age, {a}) > value(age, {b})"] * 9], []),
    "table": ((SEATS, *categories(4, 2, houses=False)), FORMS + SEATED * 5, ["Ann == 1"]),
}


def random_puzzle(kind, random):
    """With its solutions. Most have one, some several, and a few none."""
    if kind == "counted":
        puzzle = counted_puzzle(random)
        return puzzle, {table_of(world, puzzle) for world in worlds(puzzle)}
    listed, forms, conventions = KINDS[kind]
    items = [repr(str(item)) for category in listed[kind != "grid" :] for item in category.members]
    clues, left = [*conventions], set(exhaustive(build(listed, *conventions)))
    while left and random.random() < (0.96 if len(left) > 1 else 0.4):
        a, b, c, d = random.sample(items, 4)
        clue = random.choice(forms + ["{a} == {b}", "{a} != {b}"] * 3).format(
            a=a, b=b, c=c, d=d, k=random.randint(1, 3)
        )
        if (fitting := left & set(exhaustive(build(listed, clue)))) or random.random() < 0.03:
            clues, left = [*clues, clue], fitting
    return build(listed, *clues, questions=[("Bob", "pet")] * (random.random() < 0.2)), left


def ticks_of(puzzle):
    return [Mark(a, b, True) for x, y in combinations(puzzle.categories, 2) for a, b in product(y.members, x.members)]


def truths(mark, tables):
    """No two items have the same name."""
    return {
        any({mark.a.name, mark.b.name} <= {x for entry in row for x in names_in(entry)} for row in table)
        == mark.together
        for table in tables
    }


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", [*KINDS, "counted"])
def test_why_settles_just_what_every_solution_agrees_on(kind, seed):
    puzzle, tables = random_puzzle(kind, random := Random(f"why {kind} {seed}"))
    trace = solve(puzzle)
    ticks, named = ticks_of(puzzle), [{term.item for term in terms(clue.logic)} for clue in puzzle.clues]
    in_a_clue = [tick for tick in ticks if any({tick.a, tick.b} <= items for items in named)]
    for mark in [*random.sample(ticks, min(6, len(ticks))), *in_a_clue]:
        found, possible = why(trace, mark), truths(mark, tables)
        assert found.holds == (next(iter(possible)) if len(possible) == 1 else None), mark
        assert ("allow both" in found.verdict) == (len(possible) == 2)
        assert not tables or verify(found.trace) is None
        assert found.holds is None or (mark if found.holds else mark.opposite) in Grid.after(puzzle, found.trace.steps)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", [*KINDS, "counted"])
def test_hints_name_a_wrong_mark_and_lead_to_all_that_is_forced(kind, seed):
    puzzle, tables = random_puzzle(kind, random := Random(f"hint {kind} {seed}"))
    if not tables:
        assert hint(puzzle).kind is HintKind.CONTRADICTORY
        return
    marks = []
    for tick in random.sample(ticks_of(puzzle), min(5, len(ticks_of(puzzle)))):
        mark = random.choice([tick, tick.opposite])
        if fitting := [table for table in tables if truths(mark, [table]) == {True}]:
            marks, tables = [*marks, mark], fitting
        else:
            found = hint(puzzle, [*marks, mark])
            assert (found.wrong, found.marks, check(puzzle, [*marks, mark]).wrong) == (mark, (mark.opposite,), (mark,))
            assert all(premise in Grid(puzzle, marks) for premise in found.step.premises)
    while (found := hint(puzzle, marks)).kind is HintKind.STEP:
        assert all(truths(mark, tables) == {True} and mark not in Grid(puzzle, marks) for mark in found.marks)
        assert all(premise in Grid(puzzle, marks) for premise in found.step.premises)
        marks += found.marks
    placed = [x for x in ticks_of(puzzle) if x.b in puzzle.rows.members and truths(x, tables) == {True}]
    assert all(tick in Grid(puzzle, marks) for tick in placed)
    assert puzzle.questions or found.kind is (HintKind.FINISHED if len(tables) == 1 else HintKind.STUCK)
