import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.puzzles import build, categories, houses
from zebra_reason import load, solve
from zebra_reason.engine.deduction import Technique
from zebra_reason.engine.facts import Candidates, Stalled
from zebra_reason.engine.machine import Engine
from zebra_reason.engine.rules import MATCH, TEST, ReteMatcher, Rule
from zebra_reason.trace.model import Grade


def python(code, **environment):
    return subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, check=True).stdout


@pytest.mark.parametrize(
    "puzzle",
    [
        load("einstein"),
        load("zebra"),
        build(categories(3, 3, houses=False), "(Ann == cat) != (Ann == tea)", "distinct(Bob, cat, milk)", "dog == Bob"),
    ],
    ids=["einstein", "zebra", "grid"],
)
def test_the_stock_matcher_gives_the_same_trace(monkeypatch, puzzle):
    indexed = solve(puzzle)
    monkeypatch.setattr(Engine, "__matcher__", ReteMatcher)
    assert solve(puzzle) == indexed


def test_the_matcher_runs_tests_on_bound_variables():
    seen = []

    @Rule(Stalled(), Candidates(item=MATCH.item, left=MATCH.left), TEST(lambda left: left == 2))
    def note(board, item, left):
        seen.append(board.network.items[item].name)
        return []

    solve(houses(3, 1, "Ann == 1"), techniques=[Technique("note", Grade.HARD, (note,))])
    assert sorted(seen) == ["2", "3", "Bob", "Cy"]


def test_the_matcher_refuses_what_it_cannot_match():
    rule = Rule(Stalled() | Candidates())(lambda board: [])
    with pytest.raises(TypeError, match="does not take"):
        solve(houses(2, 1), techniques=[Technique("either", Grade.HARD, (rule,))])


def test_the_trace_does_not_depend_on_hash_order():
    code = "import zebra_reason as z; print(ascii(z.solve(z.load('zebra')).to_dict()))"
    assert python(code, PYTHONHASHSEED="1") == python(code, PYTHONHASHSEED="2")


def test_threads_can_solve_at_once():
    puzzles = [load("zebra"), load("einstein")] * 3
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solve, puzzles)) == list(map(solve, puzzles))


def test_importing_experta_leaves_no_trace():
    code = "import collections as c, logging, zebra_reason.engine.rules\n"
    code += "print(logging.root.handlers, hasattr(c, 'Mapping'))"
    assert python(code).strip() == b"[] False"
