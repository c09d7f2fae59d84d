"""Which way each order runs: as the story says, shown in a line, and turned round by the user."""

import pytest

from tests.puzzles import cell_text
from zebra_reason import PuzzleError, interpret, read, solve
from zebra_reason.views.puzzle_file import puzzle_file

THREE = "name: Ann, Bob, Cy\n"
FOUR = "name: Ann, Bob, Cy, Di\n"
ABOVE = f"floor: 1, 2, 3\n{THREE}1. Ann lives above Bob.\n2. Cy lives on floor 2.\n"


def order(text, **options):
    """The names, in the order of the numbers or values that the puzzle gives them."""
    puzzle = interpret(text, **options).puzzle
    trace = solve(puzzle)
    assert (trace.status, puzzle.doubts, puzzle.set_aside) == ("solved", (), ())
    names = [category.name for category in puzzle.categories].index("name")
    rows = sorted(trace.solution, key=lambda row: int(row[not names].split()[0]))
    return " ".join(cell_text(row[names]) for row in rows)


@pytest.mark.parametrize(
    ("story", "clues", "names"),
    [
        ("The floors are numbered 1 to 3 from the top.", "Ann lives above Bob. Cy lives on floor 2.", "Ann Cy Bob"),
        ("The floors are numbered 1 to 3.", "Ann lives above Bob. Cy lives on floor 2.", "Bob Cy Ann"),
        (
            "Three houses stand in a row. House 1 is on the right.",
            "Ann is left of Bob. Cy is in house 2.",
            "Bob Cy Ann",
        ),
        (
            "They stand in a line and look south. The places are numbered 1 to 3 from the west.",
            "Ann is directly to the left of Cy. Cy is in place 2.",
            "Bob Cy Ann",
        ),
        ("The lowest score wins.\nscore: 3, 5, 8", "Ann beat Bob. Cy scored 5.", "Ann Cy Bob"),
        ("score: 3, 5, 8", "Ann beat Bob. Cy scored 5.", "Bob Cy Ann"),
        ("arrived: 2 years ago, 4 years ago, 6 years ago", "Ann arrived before Cy. Bob arrived last.", "Bob Cy Ann"),
    ],
)
def test_the_story_says_which_way_an_order_runs(story, clues, names):
    numbered = "\n".join(f"{n}. {clue.strip('.')}." for n, clue in enumerate(clues.split(". "), 1))
    assert order(f"{story}\n{THREE}{numbered}") == names


@pytest.mark.parametrize("numbering", ["1 to 4 clockwise", "clockwise from 1 to 4"])
@pytest.mark.parametrize(("facing", "names"), [("facing inward", "Ann Bob Cy Di"), ("facing outward", "Ann Di Cy Bob")])
def test_a_persons_left_depends_on_where_they_face(numbering, facing, names):
    story = f"Four people sit at a square table, {facing}. The seats are numbered {numbering}."
    clues = "1. Ann is in seat 1.\n2. Bob sits directly to the left of Ann.\n3. Cy sits opposite Ann."
    assert order(f"{story}\n{FOUR}{clues}") == names


@pytest.mark.parametrize(
    "story",
    [
        "The odd numbers are on one side of the lane, and the even numbers on the other.",
        "Numbers 1 and 3 are on one side of the lane, and numbers 2 and 4 on the other.",
    ],
)
def test_next_door_is_on_the_same_side_of_the_street(story):
    clues = "1. Ann lives in house 1.\n2. Bob lives next door to Ann.\n3. Cy lives in house 4."
    assert order(f"{story}\nhouse: 1, 2, 3, 4\n{FOUR}{clues}") == "Ann Di Bob Cy"


@pytest.mark.parametrize("clue", ["House 2 is empty.", "Nobody lives in house 2."])
def test_an_empty_house_is_a_row(clue):
    story = "Four houses stand in a row, and one of them is empty."
    clues = f"1. {clue}\n2. Bob lives next to Ann.\n3. Ann lives in house 4."
    assert order(f"{story}\n{THREE}{clues}") == "Cy - Bob Ann"


def test_more_places_than_the_lists_can_fill_hold_the_verdict_back():
    puzzle = read(f"Six houses stand in a row.\n{THREE}1. Ann lives next to Bob.\n2. Ann lives in house 1.")
    assert solve(puzzle).status == "incomplete"
    assert "Six houses" in puzzle.set_aside[0].reason


@pytest.mark.parametrize(
    "text",
    [
        f"The numbering of the floors is reversed.\n{ABOVE}",
        f"The floor numbering is reversed\n\n{ABOVE}",
        f"The numbers go up as you go down the stairs.\n{ABOVE}",
        f"The club year runs from October to July.\nmonth: March, June, November\n{THREE}"
        "1. Ann joined before Bob.\n2. Cy joined after Bob.",
        f"It was all in one night.\ntime: 1 am, 2 am, 11 pm\n{THREE}1. Ann came before Bob.\n2. Cy came after Bob.",
        f"Three swimmers race in lanes 1 to 3.\n{THREE}1. Ann is in lane 1.\n2. Bob finished ahead of Cy.",
    ],
)
def test_a_frame_that_is_not_understood_is_a_doubt(text):
    assert read(text).doubts


def test_the_frame_is_shown_in_a_line():
    reading = interpret(ABOVE)
    assert reading.to_dict()["frame"] == [
        {
            "category": "floor",
            "first": "bottom",
            "says": "Floor 1 is at the bottom.",
            "flip": "floor [frame]: top first",
        }
    ]
    assert reading.puzzle.notes[0] == "Floor 1 is at the bottom."


def test_a_line_of_the_file_or_of_the_lists_turns_it_round():
    (frame,) = interpret(ABOVE).frame
    assert order(ABOVE) == "Bob Cy Ann"
    assert order(f"{frame.flip}\n{ABOVE}") == order(ABOVE, lists=frame.flip) == "Ann Cy Bob"


def test_meanings_that_were_printed_under_the_old_frame_are_read_again():
    printed = puzzle_file(read(ABOVE))
    assert "=>" in printed
    assert order(f"{printed}\nfloor [frame]: top first") == "Ann Cy Bob"


@pytest.mark.parametrize(
    ("line", "cause"),
    [("pet [frame]: top first", "No category “pet” has an order"), ("floor [frame]: right first", "no end")],
)
def test_a_faulty_frame_line_is_named(line, cause):
    with pytest.raises(PuzzleError, match=cause):
        read(f"{line}\n{ABOVE}")


def test_a_seat_is_fixed_only_if_no_clue_cares_about_its_number():
    table = f"Four people sit at a round table.\n{FOUR}1. Ann sits opposite Bob.\n"
    assert [clue.id for clue in interpret(table).conventions] == ["A", "B"]
    assert interpret(f"{table}2. Cy has a higher seat number than Ann.").conventions == ()


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (
            f"Numbered from the top.\nfloor: 1, 2, 3\n{THREE}1. Ann is on the first floor.\n2. Bob is above Cy.",
            "Ann Bob Cy",
        ),
        (f"floor [floor]: 3 = 1, 2 = 2, 1 = 3\n{THREE}1. Ann is on floor 1.\n2. Bob is above Cy.", "Ann Bob Cy"),
        (f"They wait in a queue, numbered from the back.\n{THREE}1. Ann is last.\n2. Bob is behind Cy.", "Ann Bob Cy"),
        (f"Three friends met. They played golf.\nscore: 70, 72, 74\n{THREE}1. Ann won.\n2. Bob beat Cy.", "Ann Bob Cy"),
    ],
)
def test_a_turned_order_holds_for_every_kind_of_clue(text, names):
    assert order(text) == names


def test_a_printed_file_is_turned_and_turned_back():
    text = f"Three friends live on three floors.\n{THREE}1. Ann lives on the first floor.\n2. Bob lives above Cy.\n"
    turned = f"{puzzle_file(read(text))}floor [frame]: top first"
    assert order(turned) == "Ann Bob Cy"
    assert order(f"{puzzle_file(read(turned))}floor [frame]: bottom first") == order(text) == "Ann Cy Bob"


@pytest.mark.parametrize(
    "story",
    ["They live on the left bank, in the north of the town.", "The sun sets in the west.", "Each did her best."],
)
def test_a_harmless_word_of_direction_is_no_doubt(story):
    assert (
        order(f"Three houses stand in a row. {story}\n{THREE}1. Ann is left of Bob.\n2. Cy is in house 1.")
        == "Cy Ann Bob"
    )


@pytest.mark.parametrize(
    "story", ["Three friends took a quiz. Then they watched golf.", "In this game, points are bad."]
)
def test_a_score_that_may_run_the_other_way_is_a_doubt(story):
    assert read(f"{story}\npoints: 10, 20, 30\n{THREE}1. Ann won.\n2. Bob did better than Cy.").doubts


@pytest.mark.parametrize(
    ("story", "clues", "names"),
    [
        ("The lowest score wins.\nscore: 70, 72, 74", "1. Ann came first.\n2. Bob beat Cy.", "Ann Bob Cy"),
        ("The highest score wins.\nscore: 70, 72, 74", "1. Ann came first.\n2. Bob beat Cy.", "Cy Bob Ann"),
        (
            "They wait in a queue, numbered from the back.\nposition: 1, 2, 3",
            "1. Ann is first in the queue.\n2. Bob is directly behind Ann.",
            "Cy Bob Ann",
        ),
        (
            "They sit at a round table, facing outward. The seats are numbered clockwise.",
            "1. Ann sits in seat 1.\n2. Bob sits directly to the left of Ann.",
            "Ann Cy Bob",
        ),
    ],
)
def test_a_printed_file_keeps_its_frame_for_a_sentence_that_is_read_afresh(story, clues, names):
    text = f"{story}\n{THREE}{clues}"
    before, _, after = puzzle_file(read(text)).rpartition("   =>")
    assert order(text) == order(before + after.partition("\n")[2]) == names
