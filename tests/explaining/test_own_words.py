"""From a puzzle's text to the words of its explanation."""

import re

import pytest

from zebra_reason import generate, read, solve
from zebra_reason.languages.language import codes, theme_names
from zebra_reason.wording.voice import Voice

PUPILS = "pupil: Ann, Bob, Cy\n"
NAMES = ["Ann", "Bob", "Cy", "Di", "Ed"]
NEUTRAL = "go(es)? with|gehört (nicht )?zu|对应|짝입|짝이 아"


def last_clue(text, code=None):
    puzzle = read(text)
    assert not puzzle.set_aside
    return Voice(puzzle, code or puzzle.language).clue(puzzle.clues[-1])


@pytest.mark.parametrize(
    ("lists", "clues", "words"),
    [
        ("price: $2, $4, $6", "Ann paid $2.\n2. Bob paid $2 more than Cy.", "Bob paid $2 more than Cy"),
        ("votes: 10, 11, 12", "Ann got 10 votes.\n2. Bob got 1 more vote than Cy.", "Bob got 1 more vote than Cy"),
        ("votes: 10, 11, 12", "Ann got 10 votes.\n2. Bob got fewer votes than Cy.", "Bob got fewer votes than Cy"),
        (
            "month: May, June, July",
            "Ann was hired in May.\n2. Bob was hired before Cy.",
            "Bob was hired earlier than Cy",
        ),
        ("score: 5 points, 6 points, 7 points", "Ann scored 6 points.", "Ann scored 6 points"),
        ("owns [pet]: cat, dog, hen", "Ann owns a cat.", "Ann owns the cat"),
        ("cake: muffins, scones, tarts", "Ann didn't bake muffins.", "Ann did not bake muffins"),
        ("hobbies: chess, judo, yoga", "Ann != judo", "Ann's hobby is not “judo”"),
        ("prices: $2, $4, $6", "value(prices, Ann) > value(prices, Bob)", "Ann's price is greater than Bob's price"),
        ("child: Di, Ed, Flo", "Ann == Di", "Ann's child is Di"),
        ("Sold: hats, maps, pens", "Ann == maps", "Ann goes with “maps”"),
        (
            "toy: kite, top, yo-yo",
            "Ann bought the top.\n2. Neither Bob nor Cy bought the kite.",
            "neither Bob nor Cy bought the kite",
        ),
    ],
)
def test_a_clue_is_said_back_in_the_puzzles_words(lists, clues, words):
    assert last_clue(f"{PUPILS}{lists}\n\n1. {clues}") == words


def test_a_bound_a_pair_and_a_question_use_them_too():
    fair = (
        "price: $2, $4, $6, $8\nchild: Hana, Luis, Priya, Tom\n"
        "toy: kite, marbles, top, yo-yo\n1. Luis paid $4 more than Hana.\n"
        "2. Of Priya and Tom, one bought the kite and the other paid $8."
    )
    trace = solve(read(fair))
    assert trace.chapters[0].title == "How much did Luis pay?"
    lists = fair.partition("2.")[0].replace("$8", "$8, $10").replace("Tom", "Tom, Uma").replace("top", "top, ball")
    assert last_clue(f"{lists}2. Tom paid $2.\n3. value('price', Luis) > 4") == "Luis paid at least $6"
    assert last_clue(fair) == "of Priya and Tom, one bought the kite and the other paid $8"


def test_a_phrase_with_braces_stays_text():
    lists = 'toy [other]: kite, top, yo-yo\ntoy [phrases, "en"]: "the {x} of {}", "has {a} {}", "lacks <does> {}"'
    assert last_clue(f"{PUPILS}{lists}\n1. Ann == top") == "Ann has {a} top"
    assert last_clue(f"{PUPILS}{lists}\n1. Ann != top") == "Ann lacks <does> top"


def test_an_if_stays_an_if_in_both_directions():
    clues = (
        "1. If Ann has the cat, then Bob drinks tea.\n2. Bob drinks milk.\n3. If Bob drinks milk, then Cy has the dog."
    )
    texts = [x.text for x in solve(read(f"{PUPILS}pet: cat, dog, hen\ndrink: tea, milk, cola\n{clues}")).steps]
    assert texts[1:3] == [
        "If Bob drinks milk, then Cy owns the dog (clue 3), and Bob drinks milk (step 1), so Cy owns the dog.",
        "If Ann owns the cat, then Bob drinks tea (clue 1), but Bob drinks milk (step 1), so the “if” part must fail "
        "too: Ann does not own the cat.",
    ]


@pytest.mark.slow
@pytest.mark.parametrize("code", codes())
@pytest.mark.parametrize("theme", theme_names())
def test_a_generated_puzzle_is_explained_in_its_themes_words(theme, code):
    new = generate(4, 3, "easy", seed=1, theme=theme, language=code)
    pasted = read(new.text)
    assert [c.phrasing for c in pasted.categories if c.kind == "other"] == [
        c.phrasing for c in new.puzzle.categories if c.kind == "other"
    ]
    assert [step.text for step in solve(pasted).steps if re.search(NEUTRAL, step.text)] == []


def test_a_long_subject_is_left_out_whole():
    lists = "house: 1, 2, 3\nfruit [food]: apples, pears, plums\nflower [other]: orchids, roses, tulips\n"
    phrases = 'flower [phrases]: "the child who grows {}", "grows {}", "does not grow {}"\n'
    steps = solve(read(f"{lists}{phrases}1. apples + 2 == pears\n2. plums == orchids")).steps
    assert any(x.text.startswith("The one who eats plums grows orchids (clue 2) and is in house 2 (") for x in steps)


def test_german_joins_a_compound():
    assert last_clue("Haus: 1, 2\nGetränk [drink]: Milch, Limonade\n1. Milch < Limonade", "de") == (
        "der Milchtrinker ist irgendwo links vom Limonadentrinker"
    )


def told(text):
    return " ".join(thought.text for chapter in solve(read(text)).chapters for thought in chapter.telling)


def test_places_that_are_listed_with_their_noun_have_it_once():
    assert last_clue(f"house [house]: Room 1, Room 2, Room 3\n{PUPILS}1. Ann == 2") == "Ann is in room 2"


def test_a_painted_house_is_in_a_position():
    lists = "position [position]: 1, 2, 3\ncolor [house-color]: red, blue, green\n"
    assert last_clue(f"{lists}1. red == 1 or red == 3") == "the red house is in position 1 or 3"


def test_several_pairs_of_opposite_statements_are_counted_in_one_step():
    hats = "\n".join(f"{x} [each 0..1, used any]: {x}" for x in ("wig", "cap", "fez"))
    claims = ["Ann == wig", "Ann != wig", "Ann == cap", "Ann != cap", "Ann == fez"]
    says = "\n".join(f"says({who}, {claim})" for who, claim in zip(NAMES, claims, strict=True))
    truths = ", ".join(f"holds({who})" for who in NAMES)
    text = told(f"name: {', '.join(NAMES)}\n{hats}\n{says}\ncount({truths}) == 3")
    assert "Two pairs contradict each other" in text and "Suppose" not in text


def test_what_is_left_of_a_range_is_said_once():
    text = told("name [name]: Ann\nage [used any]: 1..60\nvalue(age, Ann) % 7 == 0\nvalue(age, Ann) % 5 == 0")
    assert "35" in text and "by elimination" not in text.lower() and "Not " not in text
