import pytest

from tests.puzzles import houses
from zebra_reason import Finding, Item, Mark, PuzzleError, solve, technique, verify

PUZZLE = houses(3, 1, "Ann < Bob < Cy")
MIDDLE = Mark(Item("name", "Bob"), Item("house", "2"), True)


def finding(**fields):
    return technique("middle", "easy")(lambda position: [Finding([MIDDLE], "only the middle has two sides", **fields)])


def test_a_users_technique_makes_a_step_in_its_own_words():
    trace = solve(PUZZLE, techniques=[finding(clues=["1"])])
    assert trace.steps[0].technique == "middle"
    assert trace.steps[0].text.endswith("(clue 1). Only the middle has two sides. So Bob is in house 2.")
    assert verify(trace) is None


def test_it_sees_the_grid_as_it_stands():
    seen = []

    @technique("look", "hard")
    def look(position):
        seen.append([house.name for house in position.candidates(Item("name", "Bob"), "house")])
        return []

    solve(houses(3, 1, "Ann == 1"), techniques=[look])
    assert seen == [["2", "3"]]


@pytest.mark.parametrize(
    ("fields", "fault"),
    [({}, "does not follow"), ({"clues": ["1"], "premises": [MIDDLE]}, "premise that does not stand")],
)
def test_an_unsound_finding_is_refused(fields, fault):
    with pytest.raises(PuzzleError, match=fault):
        solve(PUZZLE, techniques=[finding(**fields)])
