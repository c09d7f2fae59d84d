"""Large or broken text ends in a puzzle or in a message."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zebra_reason.languages.language import codes
from zebra_reason.puzzle.errors import OutOfTime, PuzzleError
from zebra_reason.puzzle.limits import MAX_CLUES, MAX_TEXT_BYTES
from zebra_reason.reading.reader import read
from zebra_reason.reading.sources import bundled_text
from zebra_reason.reading.tokens.lexicon import lexicon

LISTS = "name: Ann, Bob, Cy\npet: cat, dog, fish\n"


@pytest.mark.slow
def test_the_stated_sizes_are_accepted():
    lists = [f"kind{kind}: " + ", ".join(f"k{kind}r{row}" for row in range(15)) for kind in range(30)]
    clues = [f"{n}. k{n % 29}r{n % 15} is not k29r{n // 150} (remark {'x' * (1 + n // 15)})." for n in range(1, 2001)]
    story = ["It rained all day. " * 50] * 1100
    puzzle = read("\n\n".join(story + lists + clues))
    assert (len(puzzle.categories), puzzle.size, len(puzzle.clues)) == (30, 15, 2000)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x" * (MAX_TEXT_BYTES + 1), "bytes of text"),
        ("x\n" * 60_000, "lines"),
        ("pet: " + ", ".join(f"p{n}" for n in range(500)), "500 items"),
        (LISTS + "".join(f"{n + 1}. Ann has {n} cats.\n" for n in range(MAX_CLUES + 1)), "2,501 clues"),
        (LISTS + "(" * 5000 + "Ann == cat" + ")" * 5000, "nested"),
        ("The river ran on past the old mill. " * 17_000, "No puzzle"),
    ],
    ids=lambda text: text[-12:],
)
def test_too_much_is_refused(text, message):
    with pytest.raises(PuzzleError, match=message):
        read(text)


def test_the_time_limit_holds():
    with pytest.raises(OutOfTime):
        read(bundled_text("einstein"), time_limit=0)


@pytest.mark.slow
@pytest.mark.parametrize("code", codes())
@settings(max_examples=40)
@given(data=st.data())
def test_any_string_of_known_words_is_read_or_refused(code, data):
    text = bundled_text("einstein" if code == "en" else f"einstein-{code}")
    items = [item for category in read(text).categories for item in category.items]
    cues = [word.spelling or key for key, word in lexicon(code).words.items() if word.role not in "nv"]
    words = data.draw(st.lists(st.sampled_from(items) | st.sampled_from(cues), max_size=12))
    with suppress(PuzzleError):
        puzzle = read(f"{text}\n16. {' '.join(words)}")
        assert len(puzzle.clues) + len(puzzle.set_aside) >= 15  # A word for "false" may set the others aside.
