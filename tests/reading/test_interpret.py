"""The reading that the built-in reader gives."""

import re

import pytest

from zebra_reason import PuzzleError, interpret, read, solve
from zebra_reason.reading.sources import bundled_names, bundled_text

TEXT = """# Pets\r
\r
It was a quiet street.\r
name: Ann, Bob, Cy\r
pet: cat, dog, owl\r
\r
1. **Ann** has\r
   the cat.\r
2. Bob used to have the owl.\r
3. Cy != owl\r
Who has the dog?\r
"""


def test_every_sentence_has_its_role_and_its_span_in_the_text_as_given():
    sentences = interpret(TEXT).to_dict()["sentences"]
    assert [x["role"] for x in sentences] == ["title", "story", "list", "list", "clue", "set-aside", "clue", "question"]
    assert all(TEXT[slice(*x["span"])] == x["text"] for x in sentences)
    clue, aside = sentences[4:6]
    assert clue["text"].endswith("has\r\n   the cat.")
    assert (clue["id"], clue["chosen"], clue["doubt"]) == ("1", 0, None)
    assert clue["candidates"] == [{"logic": "'name:Ann' == 'pet:cat'", "says": "Ann owns the cat."}]
    assert (aside["id"], aside["chosen"], aside["candidates"][0]["says"]) == ("2", None, "Bob does not own the owl.")
    assert "used to" in aside["doubt"]


@pytest.mark.parametrize("name", bundled_names())
def test_no_word_lies_outside_a_sentence_but_for_labels(name):
    text = bundled_text(name)
    edges = [0, *(edge for sentence in interpret(text).sentences for edge in sentence.span), len(text)]
    assert edges == sorted(edges)
    between = " ".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    assert not re.search(r"[^\W\d]{2}", re.sub("=>.*", "", between))


def test_wording_with_two_readings_has_both_as_candidates():
    text = "house: 1, 2, 3\nname: Ann, Bob, Cy\n1. Ann lives left of Bob.\n2. Cy is not in house 1."
    sentence = interpret(text).sentences[2]
    assert list(map(str, sentence.candidates)) == ["'name:Ann' + 1 == 'name:Bob'", "'name:Ann' < 'name:Bob'"]
    assert sentence.chosen == 0


def test_a_reading_gives_a_corrected_copy_of_itself():
    reading = interpret(TEXT)
    mended = reading.corrected(reading.sentences[5], "Bob != dog")
    assert ([clue.id for clue in mended.puzzle.clues], mended.puzzle.set_aside) == (["1", "2", "3"], ())
    assert len(reading.puzzle.set_aside) == 1
    assert [clue.id for clue in reading.corrected(reading.sentences[4], None).puzzle.clues] == ["3"]
    with pytest.raises(PuzzleError, match="no candidate 3"):
        reading.corrected(reading.sentences[4], 3)


def test_a_failure_shows_the_two_ways_forward_in_a_line_each():
    with pytest.raises(PuzzleError) as caught:
        read("Once upon a time there was nothing much to tell.")
    unsettled = solve(read("name: Ann, Bob\npet: cat, dog\n1. Ann used to have the cat."))
    for message in (str(caught.value), unsettled.error):
        assert ["--reply" in message.splitlines()[-2], "--model" in message.splitlines()[-1]] == [True, True]


def test_a_doubt_keeps_the_blame_off_the_puzzle():
    lists = "name: Ann, Bob\npet: cat, dog\n"
    for clues, verdict in (("1. Ann == cat\n2. Bob == cat", "contradictory"), ("1. Ann != Bob", "ambiguous")):
        assert solve(read(lists + clues)).status == verdict
        doubted = solve(read(f"{lists}{clues}\n  [doubt]: A smudge."))
        assert (doubted.status, doubted.to_dict()["doubts"][0]["reason"]) == ("incomplete", "A smudge.")


def test_a_puzzle_that_is_out_of_reach_is_called_so():
    text = "Ann is twice as old as Bob. Cy is 3 years older than Ann. How old is each?"
    with pytest.raises(PuzzleError, match="numbers that must be found"):
        read(text)


def test_floors_that_are_listed_from_zero_keep_their_numbers():
    trace = solve(
        read("floor [floor]: 0, 1, 2\npet: cat, dog, owl\n1. The cat is on floor 2.\n2. The dog is on floor 0.")
    )
    assert trace.solution == (("0", "dog"), ("1", "owl"), ("2", "cat"))
