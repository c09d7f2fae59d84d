import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.puzzles import build, categories, houses
from zebra_reason import load, solve, verify
from zebra_reason.constraints.bits import bits
from zebra_reason.constraints.network import Network
from zebra_reason.engine.deduction import Deduction, Technique
from zebra_reason.engine.facts import Candidates, Stalled, Tied
from zebra_reason.engine.machine import Engine
from zebra_reason.engine.rules import MATCH, Fact, P, ReteMatcher, Rule
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.techniques.catalogue import CATALOGUE
from zebra_reason.trace.model import Grade


def python(code, **environment):
    return subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, check=True).stdout


@pytest.mark.slow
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


def test_the_matcher_joins_two_facts_about_one_item():
    seen = set()

    @Rule(
        Candidates(item=MATCH.item, by_row=True, left=P(lambda left: left < 3)), Tied(item=MATCH.item, target=MATCH.to)
    )
    def note(board, item, to):
        seen.add((board.network.items[item].name, board.network.items[to].name))
        return []

    solve(houses(3, 2, "Ann == cat", "Ann != 1", "Bob == dog"), techniques=[Technique("note", Grade.HARD, (note,))])
    assert seen == {("Ann", "cat"), ("cat", "Ann")}


@pytest.mark.parametrize("patterns", [[Stalled() | Candidates()], [Stalled(), Candidates()]])
def test_the_matcher_refuses_what_it_cannot_match(patterns):
    rule = Rule(*patterns)(lambda board: [])
    with pytest.raises(TypeError, match="does not take"):
        solve(houses(2, 1), techniques=[Technique("either", Grade.HARD, (rule,))])


def test_a_guess_that_is_taken_back_leaves_the_facts_as_they_were():
    engine = Engine(Network(load("zebra"), Deadline()), CATALOGUE, Deadline())
    engine.advance()
    before, marks = dict(engine.facts), dict(engine.board.made)
    item = next(item for item in engine.board.items if engine.board.ticks[item][0] is None)
    with engine.supposing((item, bits(engine.board.options[item][0])[0], True)):
        engine.advance()
        assert dict(engine.facts) != before
    assert (dict(engine.facts), engine.board.made) == (before, marks)


def test_a_rule_can_be_written_over_the_candidate_sets_alone():
    @Rule(Candidates(item=MATCH.item, options=MATCH.options, by_row=True, left=1, ticked=False), salience=99)
    def only_house(board, item, options):
        (house,) = bits(options)
        others = [(item, row, False) for row in range(board.network.size) if row != house]
        yield Deduction([(item, house, True)], premises=others, details={"reason": "no other house is left"})

    puzzle = houses(3, 1, "Ann != 1", "Ann != 2", "Bob < Cy")
    trace = solve(puzzle, techniques=[Technique("only-house", Grade.EASY, (only_house,))])
    assert "only-house" in {step.technique for step in trace.steps}
    assert (trace.status, verify(trace)) == ("solved", None)


def test_the_facts_always_hold_the_candidates_of_the_board():
    engine = Engine(Network(load("zebra"), Deadline()), CATALOGUE, Deadline())
    engine.advance()
    facts = [fact for fact in engine.facts.values() if isinstance(fact, Candidates)]
    assert len(facts) > 25
    assert all(fact["options"] == engine.board.options[fact["item"]][fact["category"]] for fact in facts)


def test_declare_retract_and_reset_work_as_in_experta():
    class Note(Fact):
        pass

    seen = []
    noting = Technique("note", Grade.EASY, (Rule(Note(text=MATCH.text))(lambda _, text: seen.append(text) or []),))
    engine = Engine(Network(houses(3, 1, "Bob < Cy"), Deadline()), [*CATALOGUE, noting], Deadline())
    start, ann = [fact.as_dict() for fact in engine.facts.values()], 3
    dropped = engine.declare(Note(text="dropped"))
    assert engine.declare(Note(text="dropped")) is None
    engine.retract(dropped)
    with pytest.raises(IndexError):
        engine.retract(dropped)
    assert engine.declare(Note(text="kept"), Candidates(item=ann, category=0, options=0b001))["left"] == 1
    engine.run()
    assert (seen, engine.board.is_solved) == (["kept"], True)
    engine.reset()
    assert [fact.as_dict() for fact in engine.facts.values()] == start
    assert not engine.board.log


def test_a_program_that_logs_at_info_hears_nothing_from_experta(caplog):
    with caplog.at_level("INFO"):
        solve(load("einstein"))
    assert caplog.records == []


def test_the_trace_does_not_depend_on_hash_order():
    code = "import zebra_reason as z; print(ascii(z.solve(z.load('zebra')).to_dict()))"
    assert python(code, PYTHONHASHSEED="1") == python(code, PYTHONHASHSEED="2")


@pytest.mark.slow
def test_threads_can_solve_at_once():
    puzzles = [load("zebra"), load("einstein")] * 3
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solve, puzzles)) == list(map(solve, puzzles))


def test_importing_experta_leaves_no_trace():
    code = "import collections as c, logging, zebra_reason.engine.rules\n"
    code += "print(logging.root.handlers, hasattr(c, 'Mapping'))"
    assert python(code).strip() == b"[] False"
