import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from zebra_reason import PuzzleError, load, read, read_marks
from zebra_reason.cli import app
from zebra_reason.views.terminal.coaching import typed

DIVES = read("""
month: January, February, March, May
diver: Orca, Manta Ray, "Lee, Jr.", Marlin
age: 3 years, 14 years, 15 years, 140 years
fee: $1,000, $2,000, $3,000, $4,000
1. Orca != May
""")
FISH = load("einstein")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Orca != January, February", "Orca != January, Orca != February"),
        ("Orca, Marlin ≠ Jan and Feb", "Orca != January, Orca != February, Marlin != January, Marlin != February"),
        (
            "Orca = Jan, Marlin != Feb, May; Ray = 15",
            "Orca = January, Marlin != February, Marlin != May, Manta Ray = 15 years",
        ),
        ("Orca is not January", "Orca != January"),
        ("orca isn’t in JAN or feb.", "Orca != January, Orca != February"),
        ("Orca does not dive in May", "Orca != May"),
        ("- Orca is 14", "Orca = 14 years"),
        ("Orca = 3", "Orca = 3 years"),
        ("Orca = May, 14", "Orca = May, Orca = 14 years"),
        ("Orca != $1,000, $2,000", "Orca != $1,000, Orca != $2,000"),
        ("Lee, Jr. = March", "Lee, Jr. = March"),
        ("Orca is either in January or May", "Orca != February, Orca != March"),
        ("Orca has neither Jan nor Feb", "Orca != January, Orca != February"),
        ("Orca can't have May", "Orca != May"),
        *((f"Orca {sign} May", "Orca != May") for sign in ("=!", "! =", "~=", "=/=", "<>")),
        ("Orca ✗ March", "Orca != March"),
        ("Orca ist nicht May", "Orca != May"),
        ("Orca不是May", "Orca != May"),
        ("Orca는 May가 아니다", "Orca != May"),
    ],
)
def test_marks_as_people_type_them(text, meant):
    assert typed(DIVES, read_marks(DIVES, text)) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("The Brit lives in the red house.", "Brit = red"),
        ("the tea drinker is not in house 1 or 2", "tea != 1, tea != 2"),
        ("Swede has no cats", "Swede != cats"),
        ("blue = 2", "blue = 2"),
        ("Nor = Dun", "Norwegian = Dunhill"),
    ],
)
def test_marks_in_the_words_of_an_explanation(text, meant):
    assert typed(FISH, read_marks(FISH, text)) == meant


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Orca = Mar", "“Mar” fits more than one item"),
        ("Orca = 1 years", "no item"),
        ("Orca = January, February", "tick cannot go to all"),
        ("Orca is January or 14", "no tick or cross"),
        ("Orca = !May", "no item"),
        ("¬(Orca = May)", "no item"),
        ("Orca = May ✗", "no item"),
        ("✗ Orca = May", "no item"),
        ("Orca = May, not March", "no item “not March”. Write"),
        ("Orca is older than Marlin", "no item"),
        ("Orca is never in May", "no item"),
        ("Orca January", "not a mark"),
        ("Orca = May\n\nOrca = Jnauary", "Line 3: .*Did you mean “January”"),
        ("Orca = May, " * 500, "longer than"),
    ],
)
def test_what_is_unclear_is_refused(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        read_marks(DIVES, text)


def test_a_file_of_marks_may_have_a_title_comments_and_empty_lines(tmp_path):
    (file := tmp_path / "marks.txt").write_text("My grid\r\n\r\n# so far\r\nNorwegian = 1\r\nmilk = 3\r\n", "utf-16")
    results = [
        CliRunner().invoke(app, ["hint", "einstein", *marks, "-m", "blue = 2"], catch_exceptions=False)
        for marks in (["--marks", str(file)], ["-m", "Norwegian = 1, milk = 3"], [])
    ]
    assert results[0].stdout == results[1].stdout != results[2].stdout


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(st.sampled_from(["Orca", "Jan", "14", "1", "=", "!=", "is", "not", "or", ",", ";", "'", "\n", "²", ":"]))
)
def test_any_text_gives_marks_or_a_clear_error(words):
    try:
        marks = read_marks(DIVES, " ".join(words))
    except PuzzleError:
        return
    assert all(mark.a.category != mark.b.category for mark in marks)
