"""A reasoning model's thoughts are never its reply."""

import pytest

from tests.replies import DOUBTED, TEXT, reply
from zebra_reason import PuzzleError, prompt, read

DRAFT = f"Let me try. {reply(DOUBTED)} Hmm."
MARKS = [
    ("<think>", "</think>"),
    ("<Thinking>", "</Thinking >"),
    ('<thought id="1">', "</thought>"),
    ("<reasoning>", "</reasoning>"),
    ("<scratchpad>", "</scratchpad>"),
    ("<seed:think>", "</seed:think>"),
    ("&lt;think&gt;", "&lt;/think&gt;"),
    ("◁think▷", "◁/think▷"),
    ("[THINK]", "[/THINK]"),
    ("[Start thinking]", "[End thinking]"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|START_THINKING|>", "<|END_THINKING|>"),
    ("<|channel>thought\n", "<channel|>"),
    ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
]


@pytest.mark.parametrize(("start", "end"), MARKS)
def test_only_what_is_said_outside_them_counts(start, end):
    for pasted in (f"{start}{DRAFT}{end}{reply()}", f"{DRAFT}{end}{reply()}", f"{reply()}{start}{DRAFT}{end}"):
        assert not read(TEXT, reply=pasted).doubts
    for pasted in (f"{start}{DRAFT}{end}I give up.", f"{DRAFT}{end}I give up.", f"{start}{DRAFT}"):
        with pytest.raises(PuzzleError, match=r"holds no translation|only the model's thoughts"):
            read(TEXT, reply=pasted)


@pytest.mark.parametrize(
    "pasted",
    [
        f"<think>{DRAFT}</think>",
        f"<think>One.</think><think>{DRAFT}",
        f"<thinking><reflection>Careful.</reflection>{DRAFT}",
        f"<think>I end with </think>, later. {DRAFT}</think>",
        f"<think>I was told: {prompt(TEXT)}{DRAFT}",
        f"Thinking...\n{DRAFT}\n...done thinking.\n",
    ],
    ids=["no answer", "second", "nested", "end mentioned", "request repeated", "ollama"],
)
def test_thoughts_alone_are_refused_as_such(pasted):
    with pytest.raises(PuzzleError, match="only the model's thoughts"):
        read(TEXT, reply=pasted)


@pytest.mark.parametrize("thought", ['{"out_of_reach": "several-items"}', reply()[:-200], "I am in <think> tags."])
def test_nothing_in_them_spoils_the_answer(thought):
    assert read(TEXT, reply=f"<think>{thought}</think>\n{reply()}") == read(TEXT, reply=reply())


@pytest.mark.parametrize("mark", ["<think>", "</think>"])
def test_a_puzzle_may_have_such_a_mark_in_its_own_words(mark):
    story = f"A sign said {mark} all week."
    puzzle = read(TEXT.replace("It had rained all week.", story), reply=reply({"rain": {"text": story}}))
    assert (len(puzzle.clues), puzzle.doubts) == (2, ())
