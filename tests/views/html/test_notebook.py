import html
import re

from tests.samples import HOSTILE, sample


def text_of(shown):
    return html.unescape(re.sub(r"<style>.*?</style>|<[^>]*>", "", shown._repr_html_(), flags=re.DOTALL))


def test_a_puzzle_shows_its_clues_and_a_trace_its_steps_too():
    trace = sample("magazine")
    assert all(part.text in text_of(trace.puzzle) for part in (*trace.puzzle.clues, *trace.puzzle.questions))
    assert all(part.text in text_of(trace) for part in (*trace.puzzle.clues, *trace.steps))
    assert ("<table" in trace._repr_html_(), "<table" in trace.puzzle._repr_html_()) == (True, False)


def test_names_stay_text():
    for shown in (sample("hostile"), sample("hostile").puzzle):
        assert all(name in text_of(shown) for name in HOSTILE)
        assert not re.search("<(script|img|u|i)[ >]", shown._repr_html_())
