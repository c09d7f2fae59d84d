import re

import pytest

from tests.samples import HOSTILE, places, puzzle, sample
from zebra_reason.explaining.solver import solve
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.model import Category
from zebra_reason.views.html.worksheets import worksheets


def sized(size, width, houses):
    """A puzzle with as many clues, of the usual length, as one of that size needs."""
    categories = [Category(f"kind {c}", tuple(f"thing{c}n{r}" for r in range(size))) for c in range(width)]
    rows = places(size) if houses else Category("name", tuple(f"Person{r}" for r in range(size)))
    text = "The one with {} lives somewhere to the left of the other one."
    clues = [(text.format(item), f"{item} == {r}") for c in categories for r, item in enumerate(c.items[1:], 2)]
    return solve(puzzle([rows, *categories], clues, [("Who has it?", "thing0n0", rows.name)]))


def test_each_puzzle_takes_one_page(visit):
    sizes = [(2, 2, True), (3, 3, False), (5, 5, True), (5, 4, False), (6, 6, True), (7, 3, False), (8, 6, True)]
    tab = visit(worksheets([sized(*size) for size in sizes]))
    tab.add_style_tag(content=".key { display: none }")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", tab.pdf(format=paper))) == len(sizes)


def test_the_grid_is_empty_and_the_answers_come_after_every_puzzle(visit):
    traces = [sample("small"), sample("magazine"), sample("hostile")]
    tab = visit(worksheets(traces))
    sheets = tab.locator(".sheet").all()
    assert [sheet.get_attribute("class") for sheet in sheets] == ["sheet puzzle"] * 3 + ["sheet key"] * 3
    assert sheets[3].evaluate("x => getComputedStyle(x).breakBefore") == "page"
    for trace, sheet, key in zip(traces[:2], sheets, sheets[3:], strict=False):
        assert all(part.text in sheet.inner_text() for part in (*trace.puzzle.clues, *trace.puzzle.questions))
        assert all(step.text in key.inner_text() and step.text not in sheet.inner_text() for step in trace.steps)
    assert [sheet.locator("tbody td").all_text_contents() for sheet in sheets[:2]] == [[""] * 6, [""] * 6 * 16]
    assert all(name in sheets[2].inner_text() for name in HOSTILE)


def test_there_must_be_a_puzzle():
    with pytest.raises(PuzzleError):
        worksheets([])
