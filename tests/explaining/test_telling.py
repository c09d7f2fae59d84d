"""The telling: its moves, what it may leave out, and what it never may."""

import re
from dataclasses import replace
from random import Random

import pytest

from tests.counted_puzzles import counted_puzzle
from tests.puzzles import houses
from zebra_reason import Thought, Trace, bundled_puzzles, load, read, solve, verify
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.solving.solver import Solver
from zebra_reason.views.terminal.explanation import plain_text


def told(trace):
    return " ".join(thought.text for chapter in trace.chapters for thought in chapter.telling)


def test_a_chain_is_one_thought():
    trace = solve(houses(4, 1, "Ann < Bob", "Bob < Cy", "Cy < Di"))
    first = trace.chapters[0].telling[0]
    assert first.text.startswith("The key is to join the comparisons into one chain.")
    assert (len(trace.steps[0].clues), trace.steps[0].premises, trace.steps[0].marks[0].together) == (3, (), True)
    assert all(f"(clue {id})" in first.text for id in "123")


def test_a_block_and_a_package_are_named():
    text = told(solve(load("einstein")))
    assert text.startswith("The key is that green and white move as a block.")
    assert "As a block, green and white fit houses 3 and 4, or houses 4 and 5." in text
    assert "so only house 3 is free for both." in text


def test_a_split_is_told_as_cases_and_the_board_can_show_its_conflict():
    trace = solve(load("zebra"))
    assert "Either the Japanese is in house 2, or the Ukrainian is in house 2. In the first case," in told(trace)
    assert "That cannot be, so the Ukrainian is in house 2." in told(trace)
    ends = {thought.steps[-1] for chapter in trace.chapters for thought in chapter.telling}
    assert {step.id for step in trace.steps if step.kind == "conflict"} <= ends


def test_what_the_question_does_not_need_is_one_sentence_but_stays_in_the_proof():
    text = (
        "house: 1, 2, 3\nname: Ann, Bob, Cy\npet: cat, dog, hen\n1. Ann == 1\n2. Ann + 1 == Bob\n3. cat < dog < hen\n"
    )
    trace = solve(read(f"{text}Where is Bob?\n=> which(house, Bob)"))
    *needed, rest = trace.chapters
    assert (trace.status, len(rest.telling)) == ("solved", 1)
    assert "cat" in rest.summary and "cat" not in told(trace)
    assert trace.steps[needed[-1].steps[-1] - 1].marks[0].a.name == "Bob"


def test_the_chosen_proof_is_no_longer_than_the_first_and_is_always_the_same():
    puzzle = load("zebra")
    first, chosen = Solver(puzzle, Deadline()).trace(in_chapters=False), solve(puzzle)
    assert chosen == solve(puzzle)
    assert [x.text for x in chosen.steps] != [x.text for x in first.steps]
    assert sum(x.kind == "assume" for x in chosen.steps) <= sum(x.kind == "assume" for x in first.steps)


def test_a_clue_in_heavy_logic_is_quoted_once_and_then_goes_by_its_number():
    words = "The three of them add up to an odd mix"
    logic = "Ann + Bob * 2 == Cy + 4"
    trace = solve(read(f"house: 1, 2, 3\nname: Ann, Bob, Cy\n1. {words}.\n => {logic}\n2. Ann != 3"))
    assert told(trace).count(words) == 1


def check(trace):
    assert verify(trace) is None
    for chapter in trace.chapters:
        assert [id for thought in chapter.telling for id in thought.steps] == [*chapter.steps]
    text = told(trace)
    assert not re.search(r"\(steps? \d|[{}]|no clue decides|still appl|both or neither|  ", text), text
    assert not re.search(r"(?:^|\. )([^.]+?)(?: \(clue \w+\))?, so \1\.", text, re.IGNORECASE), text


@pytest.mark.parametrize("name", bundled_puzzles())
def test_a_bundled_puzzle_is_told_whole_and_plainly(name):
    check(trace := solve(load(name), language="en"))
    assert all(len(step.text.split()) <= 80 for step in trace.steps)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(30))
def test_so_is_a_random_one_with_counts_and_statements(seed):
    check(solve(counted_puzzle(Random(f"telling {seed}"))))


def test_a_telling_that_skips_a_step_fails_the_check():
    trace = solve(load("einstein"))
    first, *others = trace.chapters
    cut = replace(first, telling=(Thought("It is plain.", first.steps[1:]),))
    assert verify(replace(trace, chapters=(cut, *others))) is not None


def test_a_trace_without_a_telling_is_shown_by_its_steps():
    data = (trace := solve(load("einstein"))).to_dict()
    for chapter in data["chapters"]:
        del chapter["telling"]
    assert all(step.text in " ".join(plain_text(Trace.from_dict(data)).split()) for step in trace.steps)


def test_a_clue_with_few_ways_left_has_them_listed_and_struck_out():
    lists = "name: Ann, Bob, Cy\nside [used any]: up, down\n"
    clues = ["if_then(Ann == up, same(side, Bob, Cy))", "if_then(Bob == up, not same(side, Ann, Cy))"]
    clues += ["if_then(Cy == down, same(side, Ann, Bob))"]
    numbered = "".join(f"{n}. {clue}\n" for n, clue in enumerate(clues, 1))
    trace = solve(read(f"{lists}{numbered}Which side?\n=> which(side, Ann)"))
    assert verify(trace) is None and [x.answer for x in trace.answers] == ["down"]
    assert "six ways for" in told(trace) and told(trace).count("rules out (") == 2
