"""The classics' sentences are pinned in traces/, by tests/test_traces.py. This holds them to their figures."""

import pytest

from zebra_reason import load, solve


def test_the_fish_riddle_takes_at_most_forty_steps_and_no_guess():
    trace = solve(load("einstein"))
    assert len(trace.steps) <= 40
    assert {step.kind for step in trace.steps} == {"deduce"}
    assert trace.steps[-1].text.endswith("so the German owns the fish.")


def test_the_zebra_puzzle_tells_a_guess_as_a_story():
    trace = solve(load("zebra"))
    assert [answer.answer for answer in trace.answers] == ["Norwegian", "Japanese"]
    suppose, but, so = [step.text for step in trace.steps if step.kind != "deduce"][:3]
    assert suppose == "House 2 has the Ukrainian or the Japanese. Suppose the Japanese is in house 2."
    assert max(len(step.clues) for step in trace.steps) < 3
    assert but.endswith("so no drink is left for house 2. That cannot be.")
    assert so.startswith("So the guess in step ")


@pytest.mark.slow
@pytest.mark.parametrize(("name", "most"), [("einstein", 450), ("zebra", 800)])
def test_the_telling_is_short(name, most):
    assert sum(len(x.text.split()) for chapter in solve(load(name)).chapters for x in chapter.telling) <= most
