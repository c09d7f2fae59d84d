"""The classics' sentences are pinned in traces/, by tests/test_traces.py. This holds them to their figures."""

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
    assert suppose == (
        "House 2 has tea or orange juice, and no clue decides. Suppose that the orange juice drinker is in house 2."
    )
    assert max(len(step.clues) for step in trace.steps) < 3
    assert "But " in but
    assert so.startswith("So the guess in step ")
