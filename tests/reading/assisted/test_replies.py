"""A model's reply, as people paste it and as a model may bend it."""

import json
import re
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.replies import CATEGORIES, DOUBTED, TEXT, reply
from zebra_reason import PuzzleError, Reply, interpret, prompt, puzzle_file, read, solve, verify


def doubts(answer, text=TEXT):
    return " ".join(doubt.reason for doubt in read(text, reply=answer).doubts)


def test_a_good_reply_is_solved_in_the_puzzles_own_words():
    trace = solve(read(TEXT, reply=Reply(reply(), "tiny")))
    assert (trace.status, trace.answers[0].answer, trace.puzzle.doubts) == ("solved", "Pia", ())
    assert (trace.puzzle.title, trace.puzzle.read_by) == ("Market day", "tiny")
    assert any("Nora paid $2 less than Mr Quill" in step.text for step in trace.steps)
    assert verify(trace) is None


def test_the_example_in_the_prompt_passes_the_checks():
    request = prompt(TEXT)
    text = re.sub(r"(?m)^    ", "", request.split("For this puzzle:")[1].split("the reply is:")[0])
    trace = solve(read(text, reply=request.split("```")[1]))
    assert (trace.status, trace.puzzle.doubts) == ("solved", ())
    assert request.endswith(TEXT)


def test_the_prompt_asks_for_phrases_in_the_language_of_the_explanation():
    assert '"language" to "de", and write them in that language, like ["das Kind' in prompt(TEXT, language="de")


@pytest.mark.parametrize(
    "pasted",
    [
        f"Sure! Here it is {{as asked}}:\n\n```json\n{reply()}\n```\n\nLet me know if you need more.",
        f"A draft: {reply(DOUBTED)}\nNo, rather:\n{reply()}",
        f"You said:\n{prompt(TEXT)}\nThe chatbot said:\njson\nCopy code\n{reply()}",
        "\ufeff" + reply().replace("\n", "\r\n").replace("  ", "\xa0\xa0"),
        reply({"rain": {"logic": None, "doubt": ""}}),
        json.dumps(json.loads(reply()), sort_keys=True),
        reply({"bird": {"text": "1. Whoever bought the bird payed the most"}}),
    ],
    ids=["chat", "draft", "whole-chat", "windows", "nulls", "one-line", "misquoted"],
)
def test_a_reply_is_taken_as_people_paste_it(pasted):
    assert read(TEXT, reply=pasted) == read(TEXT, reply=reply())


@pytest.mark.parametrize(
    ("pasted", "message"),
    [
        (" \n", "is empty"),
        ("Pia has the hen, I think.", "holds no translation"),
        (reply()[:-200], "cut off"),
        (reply().replace('"title"', "title"), "broken near"),
        (reply().replace('"categories"', "“categories”").replace('"', "”"), "curly"),
        ('{"categories": ' + "[" * 100_000, "nested too deeply"),
        (reply(categories="none"), "not in the form"),
        (reply(categories=[CATEGORIES[0], {"name": "pet", "items": ["cat", "hen"]}]), "has 2 items"),
        (reply({"bird": {"logic": None, "role": "story"}, "man": None}), "gives no sentence a meaning"),
        (reply({x: {"text": f"The {x} flew away."} for x in ("bird", "man")}), "reply to another one"),
        ('{"out_of_reach": "several-items"}', "Ask again"),
        ('{"out_of_reach": "unknown-numbers"}', "no range of up to 200"),
        ("x" * 2_000_001, "limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_reply_that_cannot_be_used_is_refused_by_its_cause(pasted, message):
    with pytest.raises(PuzzleError, match=message):
        read(TEXT, reply=pasted)


def test_a_text_that_no_model_could_quote_is_refused():
    with pytest.raises(PuzzleError, match="limit for a model"):
        prompt(TEXT * 300)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"bird": {"logic": "highest('price', 'hen') and 'Pia' == 'hen'"}}, "uses “Pia”, which the sentence"),
        ({"bird": {"logic": "'hen' == 2"}}, "uses “Pia”"),
        ({"bird": {"logic": "'Pia' == 'hen'", "refers": {"Whoever": ["buyer"], "bird": ["hen"]}}}, "uses “Pia”"),
        ({"bird": {"logic": "'Pia' == 'hen'", "refers": {"not in it": ["Pia"], "bird": ["hen"]}}}, "uses “Pia”"),
        ({"extra": {"text": "Pia has the hen.", "logic": "'Pia' == 'hen'"}}, "not in the text"),
        ({"man": None}, "does not use 1 sentence"),
        ({"bird": None}, "does not use 1 sentence"),
        ({"man": {"logic": None, "role": "story"}}, "does not use 1 sentence"),
        ({"man": {"logic": "__import__('os').getcwd()"}}, "does not use 1 sentence"),
        ({"man": {"logic": "'Nora' == 'llama'"}}, "does not use 1 sentence"),
        (DOUBTED, "The model was unsure: A <i>bird</i>"),
    ],
)
def test_a_bent_reply_is_doubted(changes, reason):
    assert reason in doubts(reply(changes))


def test_an_invented_item_is_doubted_and_a_placeholder_or_a_run_is_not():
    def with_pets(*items):
        return reply(categories=[CATEGORIES[0], {"name": "pet", "items": items}, CATEGORIES[2]])

    assert "“llama” under “pet”" in doubts(with_pets("cat", "llama", "hen"))
    assert not doubts(with_pets("cat", "?", "hen"))
    for middle, is_doubted in (("Tuesday", False), ("Llamaday", True)):
        days = {"name": "day", "kind": "time", "items": ["Monday", middle, "Wednesday"]}
        answer = reply({"days": {"text": "From Monday to Wednesday.", "role": "list"}}, categories=[*CATEGORIES, days])
        assert bool(doubts(answer, TEXT + "From Monday to Wednesday.")) == is_doubted


def test_the_built_in_reader_gives_a_second_opinion_on_plain_wording():
    answer = reply({"plain": {"text": "Pia does not have the hen.", "logic": "'Pia' == 'hen'"}})
    assert "another way: Pia does not own the hen" in doubts(answer, TEXT + "Pia does not have the hen.")


def test_a_sentence_that_the_model_skips_is_still_in_the_reading():
    sentences = interpret(TEXT, reply=reply({"rain": None, "man": None})).sentences
    assert [x.role for x in sentences] == ["title", "list", "story", "list", "clue", "set-aside", "question"]
    assert all(TEXT[slice(*x.span)] == x.text for x in sentences)


@pytest.mark.parametrize("logic", ["'hen' != 'hen'", "'hen' == 'hen'"], ids=["no solution", "several"])
def test_a_models_reading_never_gives_a_verdict_on_the_puzzle(logic):
    trace = solve(read(TEXT, reply=reply({"bird": {"logic": logic}})))
    assert trace.status == "incomplete"
    assert "may lie in the reading" in trace.error


def test_a_second_meaning_is_used_with_a_doubt_if_only_it_gives_one_solution():
    puzzle = read(
        TEXT, reply=reply({"bird": {"logic": "not lowest('price', 'hen')", "otherwise": "highest('price', 'hen')"}})
    )
    assert (solve(puzzle).status, [doubt.clue for doubt in puzzle.doubts]) == ("solved", ["1"])


def test_what_read_prints_keeps_all_that_the_model_gave():
    puzzle = read(TEXT, reply=Reply(reply(DOUBTED | {"man": None}, groups={"the sisters": ["Nora", "Pia"]}), "tiny"))
    assert replace(read(puzzle_file(puzzle)), notes=()) == replace(puzzle, notes=())


JUNK = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(max_size=5) | st.sampled_from(["hen", "?", "{}", "seat", "a:b"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["hen", "bird", ""]), inner, max_size=2)
    ),
    max_leaves=4,
)


@pytest.mark.slow
@settings(max_examples=200)
@given(st.data())
def test_any_value_in_any_field_gives_a_trace_or_a_clear_error(data):
    answer = json.loads(reply(groups={}, refers={}))
    holder = data.draw(st.sampled_from([answer, *answer["categories"], *answer["sentences"]]))
    holder[data.draw(st.sampled_from(list(holder)))] = data.draw(JUNK)
    with suppress(PuzzleError):
        trace = solve(read(TEXT, reply=json.dumps(answer)))
        assert trace.status in ("solved", "answered", "incomplete")
        assert verify(trace) is None


def translated(categories, *sentences):
    """The trace of a text that is just these sentences, each given as its words and the rest of its entry."""
    entries = [{"text": text, **entry} for text, entry in sentences]
    answer = json.dumps({"categories": categories, "sentences": entries})
    return solve(read("\n".join(text for text, _ in sentences), reply=answer))


TRIO = {"name": "child", "kind": "name", "items": ["Ida", "Joe", "Kim"]}
IN_LINE = ("Ida, Joe and Kim stand in a line, and one of them has a hat.", {"role": "list"})
LINE = {"name": "place", "kind": "position", "items": ["1", "2", "3"]}
HAT = {"name": "clothing", "items": ["hat"], "each": "0..1"}


def test_places_give_the_rows_wherever_the_reply_lists_them():
    trace = translated(
        [TRIO, LINE],
        IN_LINE,
        ("Kim is left of Ida, and Ida is left of Joe.", {"logic": "'Kim' < 'Ida' < 'Joe'"}),
    )
    assert trace.solution == (("1", "Kim"), ("2", "Ida"), ("3", "Joe"))


@pytest.mark.parametrize(
    ("logic", "asks", "is_counted_for_us"),
    [
        ("next_to('Ida', 'hat') and next_to('Joe', 'hat')", ["child", "hat"], True),
        ("next_to('Ida', 'hat') and next_to('Joe', 'hat')", ["place", "Ida"], False),
        ("'Joe' < 'hat' < 'Ida'", ["child", "hat"], False),
    ],
)
def test_a_line_is_counted_from_one_end_only_if_nothing_tells_its_ends_apart(logic, asks, is_counted_for_us):
    clue = ("The hat is between Ida and Joe.", {"logic": logic})
    trace = translated([LINE, TRIO, HAT], IN_LINE, clue, ("Who or where?", {"asks": [asks]}))
    assert any("one end from the other" in x.text for x in trace.puzzle.clues) == is_counted_for_us


def test_a_question_may_ask_for_whom_something_can_be_told():
    trace = translated(
        [TRIO, {"name": "drink", "kind": "drink", "items": ["tea", "milk"], "used": "any"}],
        ("Ida, Joe and Kim each have tea or milk.", {"role": "list"}),
        (
            "Kim has tea if Ida does, and also if Ida has milk.",
            {"logic": "if_then('Ida' in ('tea', 'milk'), 'Kim' == 'tea')"},
        ),
        ("Whose drink can be told?", {"asks": [["drink", "?"]]}),
    )
    assert (trace.status, [(x.mark.a.name, x.answer) for x in trace.answers]) == ("answered", [("Kim", "tea")])


def test_a_phrase_may_be_a_whole_clause_and_a_question_is_the_title():
    phrases = ["the {} day", "Joe wore {} on {who}", "Joe did not wear {} on {who}", "What did Joe wear on {}?"]
    trace = translated(
        [
            {"name": "day", "kind": "name", "items": ["Monday", "Friday"]},
            {"name": "shirt", "items": ["red", "blue"], "phrases": phrases},
        ],
        ("Joe wore red or blue on Monday and on Friday.", {"role": "list"}),
        ("Monday was no day for red.", {"logic": "'Monday' != 'red'"}),
    )
    assert "Joe did not wear red on Monday" in trace.chapters[0].telling[0].text
    assert trace.chapters[0].title == "What did Joe wear on Monday?"
    assert read(puzzle_file(trace.puzzle)).categories == trace.puzzle.categories


@pytest.mark.parametrize(("asks", "is_chosen_for_us"), [(["child", "hat"], True), (["side", "Ida"], False)])
def test_of_two_sides_that_could_trade_names_one_is_taken_unless_it_is_asked_for(asks, is_chosen_for_us):
    trace = translated(
        [TRIO, {"name": "side", "items": ["north", "south"], "used": "1..2"}, HAT],
        ("Ida, Joe and Kim stand north or south, and one of them has a hat.", {"role": "list"}),
        (
            "Ida is with Joe, and the hat is not.",
            {"logic": "same('side', 'Ida', 'Joe') and not same('side', 'Ida', 'hat')"},
        ),
        ("Who or where?", {"asks": [asks]}),
    )
    assert any("swap “north” and “south”" in x.text for x in trace.puzzle.clues) == is_chosen_for_us


def test_a_gist_is_the_reason_and_a_sentence_without_a_number_is_given_none():
    balls = {"name": "balls", "kind": "amount", "items": ["0", "1", "2"], "used": "any"}
    total = "sum(value('balls', x) for x in child)"
    trace = translated(
        [TRIO, balls | {"phrases": ["the child with {}", "has {}", "does not have {}"]}],
        ("Ida, Joe and Kim have 0, 1 or 2 balls each.", {"role": "list"}),
        ("Count them all and you get 5.", {"logic": f"{total} == 5", "gist": "there are five balls in all."}),
        ("Ida has fewer than Joe.", {"logic": "value('balls', 'Ida') < value('balls', 'Joe')"}),
    )
    told = " ".join(x.text for chapter in trace.chapters for x in chapter.telling)
    assert "here are five balls in all" in told and "clue" not in told
    assert any("(clue 1)" in step.text for step in trace.steps)


def test_a_quote_may_skip_the_label_under_a_heading():
    text = TEXT.replace("1. Whoever", "Nora's mother says:\n1. Whoever")
    quote = "Nora's mother says: Whoever bought the bird paid the most."
    assert read(text, reply=reply({"bird": {"text": quote}})).set_aside == ()
