"""Questions with options: the right one is found, every reason is checked, and none is ever picked on a hunch."""

import json
import random
from itertools import permutations

import pytest

import zebra_reason
from zebra_reason import PuzzleError, Trace, load, puzzle_file, read, solve, verify

NAMES = ("Ann", "Bob", "Cy", "Di")
GAME = "place: 1, 2, 3, 4\nname: Ann, Bob, Cy, Di\n\n1. Ann < Bob\n2. Cy != 1\n3. abs(Cy - Di) == 1\n"
# Its arrangements: ABCD, ABDC, ACDB, ADCB and DCAB.


def asking(wants, *meanings, game=GAME):
    options = (f"({label}) Option {label}\n=> {meaning}" for label, meaning in zip("ABCDE", meanings, strict=False))
    return "\n".join([game, "Question 1. Which one?", f"=> {wants}", *options])


QUESTIONS = [
    ("must", ["Ann == 1", "Bob != 3", "Di != 1"], "B"),
    ("could", ["Bob == 3", "Ann == 2", "Di == 1"], "C"),
    ("cannot", ["Ann == 3", "Ann == 2", "Cy == 4"], "B"),
    ("could-be-false", ["Bob != 1", "Ann != 2", "Ann == 1"], "C"),
    ("must given Di == 1", ["Cy == 3", "Bob == 4"], "B"),
    ("determines", ["Ann == 1", "Bob == 4", "Di == 4"], "C"),
    ("ensures Bob == 4", ["Ann == 1", "Cy == 2", "Cy == 3"], "B"),
    ("replaces without 2", ["Di != 2", "Cy != 4", "if_then(Di == 2, Cy == 3)"], "C"),
    ("all-that-could x == 1 for x in name", ["Ann", "Ann, Di", "Ann, Cy, Di"], "B"),
    ("all-that-cannot Bob == x for x in place", ["'place:1'", "'place:1', 'place:3'"], "B"),
    ("all-that-must x != 1 for x in name", ["Bob, Cy", "Bob"], "A"),
    ("how-many x == 4 for x in name", ["2", "3", "4"], "B"),
    ("most Ann", ["2", "3", "4"], "B"),
    ("least Bob - Ann", ["1", "2", "3"], "A"),
]


@pytest.mark.parametrize(("wants", "meanings", "right"), QUESTIONS, ids=[x[0] for x in QUESTIONS])
def test_each_kind_of_question_is_answered_with_a_reason_for_each_option(wants, meanings, right):
    puzzle = read(asking(wants, *meanings))
    trace = solve(puzzle)
    assert (trace.status, trace.answers[0].answer) == ("answered", right)
    assert all(reason.text for reason in trace.answers[0].working.reasons)
    reopened = Trace.from_dict(json.loads(json.dumps(trace.to_dict())))
    assert reopened == trace and verify(reopened) is None
    assert solve(read(puzzle_file(puzzle))).answers[0].answer == right


@pytest.mark.parametrize(("wants", "meanings", "right"), QUESTIONS, ids=[x[0] for x in QUESTIONS])
def test_verify_refuses_another_answer(wants, meanings, right):
    data = solve(read(asking(wants, *meanings))).to_dict()
    data["answers"][0]["answer"] = "A" if right != "A" else "B"
    assert verify(Trace.from_dict(data))


@pytest.mark.parametrize("meanings", [["Ann == 2", "Bob == 3"], ["Ann == 1", "Bob == 4"]], ids=["none", "several"])
def test_no_option_is_picked_unless_just_one_fits(meanings):
    trace = solve(read(asking("could", *meanings)))
    assert (trace.status, trace.answers[0].answer) == ("incomplete", None)
    assert "question 1" in trace.puzzle.doubts[0].reason


@pytest.mark.parametrize("seed", range(12))
def test_verdicts_agree_with_trying_every_order(seed, auditor):
    dice = random.Random(seed)
    rows = [dict(zip(NAMES, order, strict=True)) for order in permutations(range(1, 5))]

    def claim():
        a, b = dice.sample(NAMES, 2)
        return dice.choice([f"{a} < {b}", f"abs({a} - {b}) == 1", f"{a} != {dice.randint(1, 4)}", f"{a} + 1 == {b}"])

    fitting = []
    while len(fitting) < 2:
        rules = [claim(), claim(), claim()]
        fitting = [row for row in rows if all(eval(rule, {}, row) for rule in rules)]
    options = [claim() for _ in range(4)]
    game = GAME.partition("1. ")[0] + f"1. {rules[0]}\n2. {rules[1]}\n"
    data = solve(read(asking(f"must given {rules[2]}", *options, game=game))).to_dict()
    verdicts = {(True,): "always", (False,): "never", (False, True): "sometimes"}
    expected = [verdicts[tuple(sorted({eval(option, {}, row) for row in fitting}))] for option in options]
    assert [option["verdict"] for option in data["answers"][0]["options"]] == expected
    assert auditor.audit([data | {"id": "x"}], [{"id": "x"}])["invalid"] == []


def test_a_wrong_order_is_told_with_the_rule_that_it_breaks():
    reasons = [reason.text for reason in solve(load("radio-slots")).answers[0].working.reasons]
    assert [next((n for n in "1234" if f"clue {n}" in text), None) for text in reasons] == ["1", "4", None, "2", "3"]


def test_an_arrangement_is_shown_once_and_used_again():
    first, second, *_ = (answer.working for answer in solve(load("radio-slots")).answers)
    assert first.arrangements[0] in second.arrangements


@pytest.mark.parametrize("code", ["en", "de", "zh", "ko"])
def test_the_bundled_game_is_answered_in_each_language(code):
    trace = solve(load("radio-slots"), language=code)
    assert [answer.answer for answer in trace.answers] == list("CECDD")
    assert "{" not in zebra_reason.plain_text(trace)


@pytest.mark.parametrize(
    ("wants", "meaning", "cause"),
    [("must", "1 == 1", "says nothing"), ("most", "2", "about what"), ("replaces", "Ann == 1", "which rule")],
)
def test_a_question_that_lacks_a_part_is_refused_by_its_cause(wants, meaning, cause):
    with pytest.raises(PuzzleError, match=cause):
        read(asking(wants, meaning, meaning))


TEXT = """Ann, Bob and Cy speak one after another. Ann speaks before Bob.

1. If Cy speaks first, who could speak last?
(A) Ann
(B) Bob
"""


def reply(**more):
    options = [{"label": label, "text": x, "logic": f"'{x}' == 3"} for label, x in (("A", "Ann"), ("B", "Bob"))]
    question = {"text": "If Cy speaks first, who could speak last?", "given": "'Cy' == 1", "wants": "could"}
    categories = [
        {"name": "turn", "kind": "queue", "items": ["1", "2", "3"]},
        {"name": "name", "kind": "name", "items": ["Ann", "Bob", "Cy"]},
    ]
    sentences = [
        {"text": "Ann, Bob and Cy speak one after another.", "role": "list"},
        {"text": "Ann speaks before Bob.", "logic": "'Ann' < 'Bob'"},
        question | {"options": options} | more,
    ]
    return json.dumps({"language": "en", "categories": categories, "sentences": sentences})


def test_a_model_translates_the_options():
    trace = solve(read(TEXT, reply=reply()))
    assert (trace.status, trace.answers[0].answer, trace.puzzle.doubts) == ("answered", "B", ())


def test_a_reply_that_answers_is_doubted_and_not_believed():
    trace = solve(read(TEXT, reply=reply(answer="A")))
    assert trace.answers[0].answer == "B" and trace.puzzle.doubts


def test_a_rule_among_the_story_is_used(shared):
    puzzle = read((shared / "faults" / "rule-taken-for-story.txt").read_text(encoding="utf-8"))
    assert (len(puzzle.clues), len(puzzle.choices[0].options), puzzle.set_aside) == (5, 5, ())
