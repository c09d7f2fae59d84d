"""A puzzle that has been through a PDF, a blog or a text field is read as the clean one is."""

import re
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zebra_reason import PuzzleError, interpret, read, solve
from zebra_reason.reading.sources import bundled_text

NAMES = ["einstein", "einstein-de", "garden-street", "school-fair", "sports-day", "three-friends", "zebra"]


def wrapped(text, width):
    return "\n".join(part for line in text.splitlines() for part in textwrap.wrap(line, width) or [""])


def hyphenated(text, width):
    lines = []
    for line in text.splitlines():
        while len(line) > width:
            gap = line.rindex(" ", 0, width)
            is_split = re.match(r"[^\W\d]{7}", line[gap + 1 :])
            lines.append(line[: gap + 4] + "-" if is_split else line[:gap])
            line = line[gap + 4 if is_split else gap + 1 :]
        lines.append(line)
    return "\n".join(lines)


def paged(text, footer, length=11):
    lines = text.splitlines()
    pages = ("\n".join(lines[at : at + length]) for at in range(0, len(lines), length))
    return "".join(f"{page}\n{footer.format(number)}" for number, page in enumerate(pages, 1))


CHANGES = {
    "hyphens": lambda text: hyphenated(text, 42),
    "soft hyphens": lambda text: hyphenated(text, 42).replace("-\n", "\u00ad\n"),
    "double spacing": lambda text: wrapped(text, 42).replace("\n", "\n\n"),
    "wide gaps": lambda text: text.replace(" ", "  "),
    "page numbers": lambda text: paged(wrapped(text, 42), "\n{}\n\f"),
    "page footers": lambda text: paged(text, "Page {} of 3\n"),
    "dashed page numbers": lambda text: paged(text, "- {} -\n"),
    "printed by Chromium": lambda text: paged(text, "3/9/26, 4:05 PM Riddles\nhttps://example.org/riddles {}/3\n"),
    "printed by Firefox": lambda text: paged(text, "Riddles file:///riddles.html\n{} of 3 09.03.2026, 16:05\n"),
    "one line": lambda text: " ".join(text.split()),
    "vertical tabs": lambda text: text.replace("\n", "\v"),
    "a blog": lambda text: f"Posted by Mia on May 3, 2019\n{text}\nTags: maths, zebra, school, fun\n",
    "lower case": str.lower,
}


def result(text):
    trace = solve(read(text))
    table = str([trace.solution, [answer.answer for answer in trace.answers]]).lower()
    return trace.status, table, trace.puzzle.doubts, trace.puzzle.set_aside


@pytest.mark.slow
@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("name", NAMES)
def test_it_gives_the_clean_result(name, change):
    assert result(CHANGES[change](bundled_text(name))) == result(bundled_text(name))


@pytest.mark.slow
@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.sampled_from(NAMES), st.integers(36, 80), st.sampled_from([wrapped, hyphenated]), st.integers(1, 2))
def test_any_margin_gives_the_clean_result(name, width, wrap, spacing):
    assert result(wrap(bundled_text(name), width).replace("\n", "\n" * spacing)) == result(bundled_text(name))


def test_a_hyphen_of_the_word_itself_stays():
    puzzle = read(
        "name: Ann, Bob\ntoy: kite, yo-yo\nage: 5-year-old, 6-year-old\n"
        "1. Ann has the yo-\nyo.\n2. Bob is the 5-\nyear-old."
    )
    assert [clue.text for clue in puzzle.clues] == ["Ann has the yo-yo.", "Bob is the 5-year-old."]


def test_a_puzzle_may_be_about_tags_and_have_a_column_of_numbers():
    puzzle = read("Tags: red, blue\nAges:\n4\n5\n\n1. The red tag is not the age 4.")
    assert [category.items for category in puzzle.categories if category.name != "house"] == [
        ("red", "blue"),
        ("4", "5"),
    ]


def test_what_a_page_adds_is_story():
    reading = interpret("house: 1, 2\npet: cat, dog\n1. cat == 1\nPage 1 of 1\nTags: logic, fun")
    assert [sentence.role for sentence in reading.sentences[-2:]] == ["story", "story"]


def test_a_list_that_is_the_subject_of_a_sentence_does_not_swallow_it():
    text = "Read this: Al, Bo, Cy and Di are standing in a queue at the school gate, one behind another. Al is first."
    assert all(len(item) < 9 for category in interpret(text).categories for item in category.items)


CLUES = "1. Ann has the cat.\n2. Bob has the dog.\nWho has the fish?\n"


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("pet: cat, dog, fish\nname: Ann, Bob, Se\u2010\nbastian\n" + CLUES, "Sebastian"),
        ("The Monthly\npet: cat, dog, fish\nname: Ann, Bob,\n1\n\fThe Monthly\nCy\n" + CLUES + "2\n\f", "Cy"),
        ("pet: cat, dog, fish\nname: Ann, Bob, Cy\nYoung\n\n" + CLUES, "Cy Young"),
        ("pet: cat, dog, fish\nname: Ann, Bob, Cy\nClues\n" + CLUES, "Cy"),
        ("pet:\tcat\tdog\tfish\nname:   Ann   Bob   Cy Young\n" + CLUES, "Cy Young"),
        ("pet: cat, dog, fish\nname: Ann, Bob, Cy\n" + CLUES + "See also: Sudoku, Kakuro, Nonogram", "Cy"),
        ("pet: cat, dog, fish\nname: Ann, Bob, Cy\n" + CLUES + "Tags: cat, dog, fish", "Cy"),
        ("pet: cat, dog, fish\nname: Ann, Bob, Cy\n" + CLUES.replace(". ", ".\n"), "Cy"),
        (
            "pet: cat, dog, fish\nname: Ann, Bob, Cy\n" + CLUES.replace("has the cat", "is the one who has\n\nthe cat"),
            "Cy",
        ),
        (("Pet:\ncat\ndog\nfish\nName:\nAnn\nBob\nCy\n" + CLUES).replace("\n", "\n\n"), "Cy"),
    ],
)
def test_the_last_item_is_whole_and_nothing_else_is_a_category(text, answer):
    trace = solve(read(text))
    assert (trace.status, trace.answers[0].answer, len(trace.puzzle.categories)) == ("solved", answer, 2)


def test_labels_that_no_clue_names_are_a_category_beside_the_others():
    puzzle = read("name: Ann, Bob, Cy\nlabels: red, blue, green\npet: cat, dog, fish\n" + CLUES)
    assert [category.name for category in puzzle.categories] == ["name", "labels", "pet"]


def test_houses_that_end_sentences_are_no_labels():
    puzzle = read(
        "name: Ann, Bob, Cy, Di\nhouse: 1, 2, 3, 4\nAnn is in house 1. Bob is in house 2. Cy is in house 3. Di is last."
    )
    assert (len(puzzle.clues), puzzle.set_aside) == (4, ())


@pytest.mark.parametrize("gaps", ["\n ", " \n", "  "])
def test_a_german_ordinal_is_no_label_and_ends_no_sentence(gaps):
    lists, clue = "Name: Anna, Ben, Cem\nTier: Hund, Katze, Fisch\n", "Anna wohnt im{}2.{}Haus.".format(*gaps)
    text = f"{lists}1. {clue}\n2. Ben wohnt im 1. Haus.\n3. Der Hund ist im 3. Haus."
    for puzzle in map(read, (text, " ".join(text.split()))):
        assert ([clue.id for clue in puzzle.clues], puzzle.set_aside) == (["1", "2", "3"], ())


def test_a_point_in_a_sum_of_euros_parts_the_thousands():
    puzzle = read("name: Ann, Bob, Cy\nprice: €500.50, €1.000, €1.500\n1. Ann paid more than Bob.")
    assert puzzle.category("price").values == (500.5, 1000, 1500)


def test_the_source_of_a_document_is_refused_as_text_too():
    with pytest.raises(PuzzleError, match="is a rich text file"):
        read("{\\rtf1 name: Ann, Bob\\par pet: cat, dog\\par 1. Ann has the cat.}")
