"""Every view says that a model read the puzzle, shows the doubts, and calls a cat a cat."""

import html

import pytest

from tests.replies import TEXT, reply
from tests.samples import sample
from zebra_reason import plain_text, read, solve, worksheets
from zebra_reason.views.exports.export import FORMATS

DOCUMENTS = {suffix: FORMATS[suffix] for suffix in (".txt", ".md", ".html")} | {"notebook": lambda x: x._repr_html_()}
VIEWS = DOCUMENTS | {".csv": FORMATS[".csv"], ".dot": FORMATS[".dot"], "worksheet": lambda trace: worksheets([trace])}


def shown(view):
    return " ".join(html.unescape(VIEWS[view](sample("doubted"))).replace("\\l", " ").replace("\\", "").split())


@pytest.mark.parametrize("view", VIEWS)
def test_the_doubts_follow_the_verdict(view):
    after = shown(view).rpartition("Not sure: the reading is in doubt")[2][:500]
    assert "A language model (<b>tiny</b>)" in after
    assert "Clue 1 is in doubt. The model was unsure: A <i>bird</i> may be no hen." in after


@pytest.mark.parametrize("view", DOCUMENTS)
def test_each_sentence_stands_beside_its_meaning(view):
    assert "Read as: the hen owner is the highest" in shown(view).partition("the bird paid the most.")[2][:80]


@pytest.mark.parametrize("view", [".txt", ".md", "notebook"])
def test_copies_go_by_their_plain_name(view):
    assert "cat (1)" not in shown(view)


def test_a_question_for_several_cells_is_asked_once_and_answered_in_sentences():
    text = plain_text(solve(read(TEXT, reply=reply({"question": {"asks": [["buyer", "hen"], ["price", "Nora"]]}}))))
    assert "Who bought the hen?  Pia owns the hen. Nora paid $3.\n" in text
