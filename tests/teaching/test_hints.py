from random import Random

import pytest

from tests.puzzles import true_marks
from zebra_reason import Item, Mark, PuzzleError, bundled_puzzles, check, generate, hint, load, read, solve
from zebra_reason.constraints.network import Network
from zebra_reason.constraints.search import is_possible
from zebra_reason.puzzle.errors import OutOfTime
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.teaching.hints import HintKind
from zebra_reason.teaching.marking import Marking, _known_of
from zebra_reason.trace.grid import Grid

BUNDLED = {name: puzzle for name, puzzle in bundled_puzzles().items() if not puzzle.choices}
EINSTEIN = BUNDLED["einstein"]
LISTS = "Three houses stand in a row.\nname: Ann, Ben, Cy\npet: cat, dog, fox\n"


def assert_follows(puzzle, marks, step):
    """The step rests on the learner's marks, and no arrangement fits what it cites without its own marks."""
    assert step.marks
    assert all(premise in Grid(puzzle, marks) for premise in step.premises)
    network = Network(puzzle, Deadline())
    cited = [constraint for constraint in network.constraints if constraint.clue in step.clues]
    assert not any(is_possible(network, cited, map(network.pairing, [*step.premises, x.opposite])) for x in step.marks)


def follow_hints(puzzle, marks):
    marks = list(marks)
    while (found := hint(puzzle, marks)).kind is HintKind.STEP:
        assert_follows(puzzle, marks, found.step)
        assert not any(mark in Grid(puzzle, marks) for mark in found.marks)
        marks += found.marks
    assert found.kind is HintKind.FINISHED
    assert Grid(puzzle, marks).table() == solve(puzzle).solution
    return marks


@pytest.mark.slow
@pytest.mark.parametrize("name", BUNDLED)
def test_a_learner_who_follows_hints_finishes_and_never_guesses(name):
    marks = follow_hints(BUNDLED[name], [])
    assert check(BUNDLED[name], marks).follows == tuple(marks)


@pytest.mark.slow
@pytest.mark.parametrize("name", BUNDLED)
def test_so_does_one_who_starts_from_any_right_marks(name):
    marks = true_marks(solve(BUNDLED[name]))
    follow_hints(BUNDLED[name], Random(name).sample(marks, len(marks) // 6))


@pytest.mark.parametrize("name", BUNDLED)
def test_a_planted_wrong_mark_is_found_and_refuted(name):
    puzzle, random = BUNDLED[name], Random(name)
    truths = true_marks(solve(puzzle))
    for _ in range(4):
        right, wrong = random.sample(truths, random.randrange(len(truths) // 3)), random.choice(truths).opposite
        at = random.randint(0, len(right))
        found = hint(puzzle, [*right[:at], wrong, *right[at:]])
        assert (found.kind, found.wrong, found.marks) == (HintKind.WRONG, wrong, (wrong.opposite,))
        assert_follows(puzzle, right, found.step)


def test_the_earliest_wrong_mark_is_named():
    found = hint(EINSTEIN, ["milk = 3", "tea = 3", "Norwegian = 2"], level=1)
    assert (found.wrong.a.name, found.steps, found.clues) == ("tea", (), ())


def test_a_wrong_mark_is_refuted_by_the_clues_and_not_by_its_opposite():
    assert hint(EINSTEIN, ["milk = 3", "milk != 3"]).step.clues


def test_each_strength_says_more():
    where, how, full = (hint(EINSTEIN, [], level) for level in (1, 2, 3))
    assert where.technique == how.technique == full.technique == "direct-clue"
    assert f"clue {full.clues[0]}" in where.text
    assert "Direct clue" not in where.text
    assert how.text.startswith(where.text) and "Direct clue" in how.text
    assert (where.marks, how.marks, len(full.steps)) == ((), (), 1)


def test_a_what_if_is_told_whole_and_folds_into_one_step():
    puzzle, marks = generate(4, 2, "expert", seed=1).puzzle, []
    while (found := hint(puzzle, marks)).technique != "what-if":
        assert found.marks
        marks += found.marks
    assert [step.kind for step in (found.steps[0], *found.steps[-2:])] == ["assume", "conflict", "backtrack"]
    assert (found.step.kind, found.step.depth) == ("deduce", 0)
    assert_follows(puzzle, marks, found.step)
    assert set(found.marks) <= set(check(puzzle, [*marks, *found.marks]).follows)


def test_a_check_tells_marks_apart_in_any_order():
    marks = ["blue = 2", "fish = German", "tea = 3", "Brit = red"]
    for order in (marks, marks[::-1]):
        found = check(EINSTEIN, order)
        named = [{mark.a.name for mark in group} for group in (found.wrong, found.follows, found.lucky, found.open)]
        assert named == [{"tea"}, {"blue", "Brit"}, {"fish"}, set()]


def test_what_rests_on_a_lucky_guess_is_lucky_too():
    assert len(check(EINSTEIN, ["German = 4", "Prince = 4"]).lucky) == 2


def test_an_ambiguous_puzzle_allows_either_choice_but_not_both():
    puzzle = read(LISTS + "1. Ann == 1\n2. Ann == cat\n3. Ben == dog\n")
    assert hint(puzzle, ["Ann = 1", "cat = 1", "Ben = dog", "Cy = fox"]).kind is HintKind.STUCK
    assert [mark.a.name for mark in check(puzzle, ["Ben = 2"]).open] == ["Ben"]
    for second in ("dog = 3", "Cy = 2"):
        found = hint(puzzle, ["Ben = 2", second])
        assert found.wrong.a.name == second.split()[0]
        assert_follows(puzzle, Marking(puzzle, ["Ben = 2"], Deadline()).right, found.step)


def test_a_sentence_set_aside_is_given_as_the_reason_for_being_stuck():
    puzzle = read(LISTS + "1. Ann == 1\n2. Ben wishes that Cy had the cat unless the dog minds.\n")
    assert puzzle.set_aside
    assert "set aside" in hint(puzzle, ["Ann = 1"]).text


def test_a_contradictory_puzzle_blames_no_mark():
    puzzle = read(LISTS + "1. Ann == 1\n2. Ann == 2\n")
    assert hint(puzzle, ["Ann = 1"]).kind is HintKind.CONTRADICTORY
    with pytest.raises(PuzzleError, match="contradict"):
        check(puzzle, ["Ann = 1"])


def test_bad_input_is_named():
    with pytest.raises(PuzzleError, match="no item “pet:unicorn”"):
        hint(EINSTEIN, [Mark(Item("pet", "unicorn"), EINSTEIN.rows.members[0], True)])
    with pytest.raises(PuzzleError, match="level 4"):
        hint(EINSTEIN, level=4)
    with pytest.raises(OutOfTime):
        hint(EINSTEIN, time_limit=1e-9)


def test_a_hint_starts_the_shortest_way_to_a_tick():
    found = hint(EINSTEIN, ["Norwegian = 1", "milk = 3"])
    assert found.step.text.endswith("so house 2 is blue.")


def test_a_hint_takes_what_a_clue_states_outright_as_known():
    puzzle = read("name: Ann, Ben, Cy\npet: cat, dog, fox\n1. Ann != cat\n2. Ann != dog\n3. Ben != cat")
    found = hint(puzzle)
    assert [mark.together for mark in found.marks] == [True]
    assert len(found.clues) == 2


def test_a_wrong_mark_gets_its_shortest_refutation():
    found = hint(EINSTEIN, ["Norwegian = 1", "milk = 3", "green = 3"])
    assert (len(found.steps), found.clues) == (1, ("5",))


@pytest.mark.parametrize("seed", [8, 12])
def test_marks_that_hints_gave_past_a_guess_are_not_called_lucky(seed):
    puzzle, marks = generate(4, 3, "expert", seed=seed).puzzle, []
    while found := hint(puzzle, marks).marks:
        marks += found
    assert check(puzzle, marks).follows == tuple(marks)


def test_what_is_kept_between_hints_does_not_change_them():
    puzzle, marks = load("zebra"), []
    while (found := hint(puzzle, marks)).marks:
        _known_of.cache_clear()
        assert hint(puzzle, marks) == found
        marks += found.marks
    assert found.kind == "finished"


def test_a_long_refutation_is_told_and_not_listed():
    found = hint(EINSTEIN, ["fish = 1"])
    assert 0 < len(found.telling) < 0.7 * len(found.step.text)
