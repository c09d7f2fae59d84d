"""Each view of a puzzle whose questions have options."""

import io

import pytest

import zebra_reason
from zebra_reason.views.exports.export import FORMATS


@pytest.fixture(scope="module")
def trace():
    return zebra_reason.solve(zebra_reason.load("radio-slots"))


@pytest.mark.parametrize("suffix", [".md", ".html", ".txt"])
def test_a_document_has_each_reason(trace, suffix):
    text = " ".join(FORMATS[suffix](trace).split())
    assert "Question 5" in text and "It leaves out Travel and Weather." in text


def test_a_worksheet_keeps_its_reasons_for_the_key(trace):
    sheet, _, key = zebra_reason.worksheets([trace]).rpartition("○ (E)")
    assert "It leaves out" not in sheet and "It leaves out" in key


def test_a_learner_picks_an_option_and_is_shown_why(trace, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("a\nc\ne\n"))
    assert zebra_reason.quiz(trace) == 1
    assert "which breaks the rule" in " ".join(capsys.readouterr().out.split())
