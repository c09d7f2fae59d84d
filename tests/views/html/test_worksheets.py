import re
import shutil
import subprocess

import pytest

from tests.samples import HOSTILE, lacking, places, puzzle, sample
from zebra_reason import Trace, export, generate, generate_set, lesson, lesson_sheet, puzzle_file, read
from zebra_reason.puzzle.categories import Category
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.solving.solver import solve
from zebra_reason.views.html.worksheets import worksheets
from zebra_reason.views.outline import telling


def sized(size, width, houses):
    """A puzzle with as many clues, of the usual length, as one of that size needs."""
    categories = [Category(f"kind {c}", tuple(f"thing{c}n{r}" for r in range(size))) for c in range(width)]
    rows = places(size) if houses else Category("name", tuple(f"Person{r}" for r in range(size)))
    text = "The one with {} lives somewhere to the left of the other one."
    clues = [(text.format(item), f"{item} == {r}") for c in categories for r, item in enumerate(c.items[1:], 2)]
    return solve(puzzle([rows, *categories], clues, [("Who has it?", "thing0n0", rows.name)]))


@pytest.fixture(params=["A4", "Letter"])
def printed(request, visit):
    """The text of each page of the PDF. What lies past the edge of the paper is not in it."""
    program = shutil.which("pdftotext") or lacking("pdftotext on the PATH")

    def pages(html):
        pdf = visit(html).pdf(format=request.param)
        text = subprocess.run([program, "-raw", "-", "-"], input=pdf, capture_output=True, check=True).stdout.decode()
        return [" ".join(page.split()) for page in text.split("\f")[:-1]]

    return pages


def pupils_pages(pages):
    return pages[: next(at for at, page in enumerate(pages) if "Answer key" in page)]


def test_a_puzzle_of_a_usual_size_takes_one_page(printed):
    sizes = [(2, 2, True), (3, 3, False), (5, 5, True), (5, 4, False), (6, 5, True), (6, 3, False)]
    assert len(pupils_pages(printed(worksheets([sized(*size) for size in sizes])))) == len(sizes)


@pytest.mark.parametrize("sizes", [[3], [3, 3], [3, 3, 3], [6], [6, 3]])
def test_the_keys_start_on_a_fresh_sheet(printed, sizes):
    before = pupils_pages(printed(worksheets([sized(size, size, False) for size in sizes])))
    assert len(before) % 2 == 0
    assert ["left blank" in page for page in before[:-1]] == [False] * (len(before) - 1)


@pytest.mark.parametrize("size", [(6, 6, False), (8, 14, True)])
def test_a_large_puzzle_keeps_its_print_and_has_a_name_line_on_every_page(printed, visit, size):
    html = worksheets([trace := sized(*size)])
    pages = [page for page in pupils_pages(printed(html)) if "left blank" not in page]
    assert len(pages) > 1 and all(page.startswith("Logic puzzle") and "Name" in page for page in pages)
    assert all(clue.text in " ".join(pages) for clue in trace.puzzle.clues)
    pixels = visit(html).locator(".puzzle .clues").first.evaluate("x => parseFloat(getComputedStyle(x).fontSize)")
    assert pixels * 25.4 / 96 > 3.49


def test_the_key_is_whole_with_eight_long_names(printed):
    lists = (
        "name: Alexandra, Christopher, Bartholomew, Maximiliane, Konstantinos, Evangeline, Montgomery, Wilhelmina\n"
        "hobby: skateboarding, photography, birdwatching, mountaineering, calligraphy, woodworking, snowboarding, "
        "orienteering"
    )
    made = generate_set(3, grade="easy", seed=1, own=lists)
    keys = [
        page.partition("Solved")[0] for page in printed(worksheets([x.trace for x in made])) if "Answer key" in page
    ]
    for new, key in zip(made, keys, strict=True):
        assert all(" ".join(row) in key for row in new.trace.solution)


def test_a_lesson_prints_with_its_key_on_a_fresh_sheet(printed):
    found = lesson("reserved-pair", exercises=4)
    pages = printed(lesson_sheet(found))
    before = pupils_pages(pages)
    assert len(before) % 2 == 0 and found.logic in before[0]
    for number, exercise in enumerate(found.drill, 1):
        assert f"Exercise {number} of 4" in " ".join(before)
        assert exercise.steps[-1].text in " ".join(pages[len(before) :])


def test_the_grade_is_on_the_pupils_copy_only_if_asked_for():
    for show_grade in (False, True):
        pupils, _, keys = worksheets([sample("fish")], show_grade=show_grade).partition('class="sheet key"')
        assert ("Grade: medium" in pupils, "Grade: medium" in keys) == (show_grade, True)


def test_chinese_lists_have_chinese_punctuation():
    assert "<b>姓名</b>：小" in (page := worksheets([generate(language="zh", seed=1).trace]))
    assert ", " not in re.search(r'<ul class="categories">.*?</ul>', page, re.DOTALL)[0]


def test_a_teachers_own_puzzle_has_its_story_and_words_for_its_notation(tmp_path):
    text = "Our street\n\nAnn, Ben and Cy live in three houses in a row.\npet: cat, dog, fox\n// for 5b\n"
    text += "1. Ann lives left of Ben.\n2. Cy == 1\n3. cat < dog < fox\nWho has the fox?"
    for trace in (solve(read(text)), Trace.from_dict(solve(read(puzzle_file(read(text)))).to_dict())):
        export(trace, tmp_path / "sheet.html", as_="worksheet")
        pupils, _, key = (tmp_path / "sheet.html").read_text(encoding="utf-8").partition('class="sheet key"')
        assert all(x in pupils for x in ("Ann, Ben and Cy live in", "Cy is in house 1.", "Who has the fox?"))
        shown = pupils.partition("<main>")[2]
        assert "5b" not in shown and "==" not in shown and trace.steps[0].text in key


@pytest.mark.parametrize(("name", "copy"), [("sheet.md", "worksheet"), ("sheet.html", "poster")])
def test_a_copy_that_cannot_be_made_is_refused(tmp_path, name, copy):
    with pytest.raises(PuzzleError):
        export(sample("small"), tmp_path / name, as_=copy)
    assert not list(tmp_path.iterdir())


def test_the_grid_is_empty_and_the_answers_come_after_every_puzzle(visit):
    traces = [sample("small"), sample("magazine"), sample("hostile")]
    tab = visit(worksheets(traces))
    sheets = tab.locator("article.sheet").all()
    assert [sheet.get_attribute("class") for sheet in sheets] == ["sheet puzzle"] * 3 + ["sheet key"] * 3
    assert sheets[3].evaluate("x => getComputedStyle(x).breakBefore") == "page"
    for trace, sheet, key in zip(traces[:2], sheets, sheets[3:], strict=False):
        assert all(part.text in sheet.inner_text() for part in (*trace.puzzle.clues, *trace.puzzle.questions))
        assert all(x.text in key.inner_text() and x.text not in sheet.inner_text() for x in telling(trace))
    assert [sheet.locator("tbody td").all_text_contents() for sheet in sheets[:2]] == [[""] * 6, [""] * 6 * 16]
    assert all(name in sheets[2].inner_text() for name in HOSTILE)


def test_there_must_be_a_puzzle():
    with pytest.raises(PuzzleError):
        worksheets([])
