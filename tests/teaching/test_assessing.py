import json
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from typer.testing import CliRunner

from zebra_reason import assess, generate, load, read, solutions, solve
from zebra_reason.cli import app
from zebra_reason.languages.language import codes
from zebra_reason.notation.spelling import Spelling
from zebra_reason.puzzle.model import Clue
from zebra_reason.reading.sources import bundled_text

LISTS = "house: 1, 2, 3\nname: Ann, Ben, Cy\npet: cat, dog, fox\n"


def count(puzzle, limit=600):
    return len(list(solutions(puzzle, limit)))


def without(puzzle, *ids):
    return replace(puzzle, clues=tuple(clue for clue in puzzle.clues if clue.id not in ids))


def with_added(puzzle, added):
    return replace(puzzle, clues=(*puzzle.clues, *(Clue(f"+{n}", x.text, x.logic) for n, x in enumerate(added))))


def fewest_ticks(puzzle):
    """By trying every set of ticks, for every solution."""
    ticks = [{frozenset(pair) for row in table for pair in combinations(row, 2)} for table in solutions(puzzle, 600)]
    sets = ({*some} for size in range(1, 5) for own in ticks for some in combinations(own, size))
    return next(len(some) for some in sets if sum(other >= some for other in ticks) == 1)


def test_a_sound_puzzle_has_its_grade_techniques_and_spare_clue():
    puzzle = load("einstein")
    found, trace = assess(puzzle), solve(puzzle)
    assert (found.solutions, found.grade, found.spare, found.add, found.drop) == (1, trace.grade, ("15",), (), ())
    assert set(found.techniques) == {step.technique for step in trace.steps}


@pytest.mark.parametrize("seed", range(6))
def test_the_findings_agree_with_trying_everything(seed):
    whole = generate(4, 2, seed=seed, theme=["street", "party"][seed % 2]).puzzle
    puzzle = without(whole, *Random(seed).sample([clue.id for clue in whole.clues], 2))
    puzzle = replace(puzzle, clues=(*puzzle.clues, replace(puzzle.clues[0], id="again")))
    found = assess(puzzle)
    assert found.solutions == count(puzzle) > 1
    assert found.spare == tuple(x.id for x in puzzle.clues if count(without(puzzle, x.id)) == found.solutions)
    assert count(with_added(puzzle, found.add)) == 1
    assert found.is_fewest and len(found.add) <= fewest_ticks(puzzle)
    rows = {(name, row[0]) for table in solutions(puzzle, 600) for row in table for name in row}
    assert all(
        {x.name for x in options} == {r for n, r in rows if n == item.name} for item, options in found.open.items()
    )


def test_past_the_cap_the_clues_still_settle_it_but_are_not_called_the_fewest():
    puzzle = replace(load("einstein"), clues=load("einstein").clues[:2])
    found = assess(puzzle)
    assert (found.solutions, found.has_more, found.is_fewest, len(found.open)) == (500, True, False, 25)
    assert count(with_added(puzzle, found.add)) == 1


@pytest.mark.parametrize(
    "text",
    [
        "Ann, Ben, Cy, Di and Ed sit at a round table.\n1. Ann sits next to Ben.\n2. Cy does not sit next to Ben.",
        "house: 1, 2, 3, 4\nname: Ann, Ben, Cy, Di\npet: cat, cat, dog, fox\n1. Ann lives directly left of Ben.",
    ],
)
def test_the_added_clues_settle_the_text_when_they_are_typed_into_it(text):
    puzzle = read(text)
    added = "".join(
        f"\n{n}. {x.text}\n   => {Spelling(puzzle).logic(x.logic)}" for n, x in enumerate(assess(puzzle).add, 3)
    )
    assert count(puzzle) > 1 == count(read(text + added))


def test_a_contradiction_names_each_clue_that_could_go_and_what_it_might_say():
    puzzle = read(LISTS + "1. Ben < Ann\n2. Ann == 1\n3. Cy == 3\n4. Ann == cat\n5. Ben == dog")
    found = assess(puzzle)
    assert (found.solutions, found.grade) == (0, None)
    assert found.drop == tuple(x.id for x in puzzle.clues if count(without(puzzle, x.id))) == ("1", "2")
    assert [x.change.text for x in found.remedies] == ["Ann is somewhere left of Ben.", "Ann is in house 2."]


def test_two_contradictions_need_two_clues_dropped():
    puzzle = read(LISTS + "1. Ann == 1\n2. Ann == 2\n3. cat == Ben\n4. cat == Cy\n5. dog != 3")
    found = assess(puzzle)
    assert (found.drop, len(found.drop_together)) == ((), 2)
    assert count(without(puzzle, *found.drop_together))


def test_when_time_runs_out_nothing_is_claimed():
    found = assess(load("zebra"), time_limit=1e-9)
    assert (found.solutions, found.is_complete, found.spare) == (None, False, ())


def run(text, *options):
    return CliRunner().invoke(app, ["assess", "-", *options], input=text, catch_exceptions=False)


def test_the_reading_is_blamed_only_where_it_is_unsure():
    sure = LISTS + "1. Ann has the cat.\n"
    assert "may be at fault" not in run(sure).stdout
    assert "may be at fault" in run(sure + "2. Ben used to have a fox.").stdout


def test_the_json_and_the_exit_status():
    result = run(LISTS + "1. Ann < Ben < Cy\n2. Ann has the cat.", "--json")
    found = json.loads(result.stdout)
    assert (result.exit_code, found["solutions"], found["spare"], found["drop"]) == (1, 2, [], [])
    assert found["add"] == [{"text": "Ben owns the dog.", "logic": "'name:Ben' == 'pet:dog'"}]
    assert run(bundled_text("zebra")).exit_code == 0


@pytest.mark.parametrize("code", codes())
def test_every_verdict_can_be_told_in_every_language(code):
    texts = ["1. Ann == 1\n2. Ann != 2", "1. Ann == 1\n2. Ann == 2", "1. Ann < Ben < Cy\n2. cat < dog < fox"]
    told = [run(LISTS + text, "--language", code).stdout for text in texts]
    assert len(set(told)) == 3 and all(("There" in text) == (code == "en") for text in told)
