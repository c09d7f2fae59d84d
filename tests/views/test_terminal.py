import io
from dataclasses import replace

import pytest
from rich.cells import cell_len

from zebra_reason.notation.parsing import Notation
from zebra_reason.puzzle.categories import Category, Kind
from zebra_reason.puzzle.model import Clue, Puzzle
from zebra_reason.trace.model import Grade, Status, Step, StepKind
from zebra_reason.trace.whole import Trace
from zebra_reason.views.terminal.console import Paragraph, TextConsole, literal
from zebra_reason.views.terminal.explanation import explanation, plain_text


def solved(*columns):
    """A trace without steps, in which the items of each category stand in their order."""
    houses = Category("house", tuple(str(row + 1) for row in range(len(columns[0]))), kind=Kind.HOUSE)
    categories = (houses, *(Category(f"kind {number}", tuple(items)) for number, items in enumerate(columns)))
    clue = Clue("1", f"{columns[0][0]} comes first.", Notation(categories).clue(f"{columns[0][0]!r} == 1"))
    table = tuple(zip(*(category.items for category in categories), strict=True))
    return Trace(Puzzle(categories, (clue,)), Status.SOLVED, Grade.EASY, "en", (), table)


def test_a_whole_explanation_with_a_guess():
    told = [
        (StepKind.ASSUME, "what-if", 1, "Suppose that the dog is in house 1."),
        (StepKind.CONFLICT, "direct-clue", 1, "But the cat " + "really " * 10 + "comes first."),
        (StepKind.BACKTRACK, "what-if", 0, "So it is not."),
    ]
    steps = tuple(Step(id, kind, name, depth, (), (), (), text) for id, (kind, name, depth, text) in enumerate(told, 9))
    assert plain_text(replace(solved(["cat", "dog"]), steps=steps, grade=Grade.EXPERT)).splitlines() == [
        "Logic puzzle",
        "",
        "Clues",
        "  1  cat comes first.",
        "",
        "Steps",
        "   9  │ Suppose that the dog is in house 1.",
        "  10  │ But the cat really really really really really really really really",
        "      │ really really comes first.",
        "  11  So it is not.",
        "",
        "Solution",
        "╭────────┬─────┬─────╮",
        "│ house  │ 1   │ 2   │",
        "├────────┼─────┼─────┤",
        "│ kind 0 │ cat │ dog │",
        "╰────────┴─────┴─────╯",
        "",
        "Solved: this is the only solution.",
        "Grade: expert. 3 steps, using What if ×1 and Direct clue ×1.",
    ]


@pytest.mark.parametrize(("rows", "categories"), [(2, 2), (5, 5), (8, 18), (20, 30)])
def test_every_name_stands_whole_within_80_columns(rows, categories):
    columns = [[f"long name {c}-{r}x" for r in range(rows)] for c in range(categories)]
    text = plain_text(solved(*columns))
    assert all(f"│ {name} " in text for column in columns for name in column)
    assert all(cell_len(line) <= 80 and line == line.rstrip() for line in text.splitlines())


def test_names_stay_text_and_wide_ones_line_up():
    text = plain_text(solved(["[bold]", "<script>", ":smile:"], ["\x1b[31mred", "小白兔", "a\nb"]))
    assert all(name in text for name in ("[bold] comes first", "<script>", ":smile:", "�[31mred", "a b"))
    assert len({cell_len(line) for line in text.splitlines() if line[:1] in tuple("╭│├╰")}) == 1


def test_chinese_fills_its_lines_and_no_line_starts_with_a_stop():
    out = io.StringIO()
    TextConsole(out).print(
        Paragraph(literal("线索 9 说挪威人抽 Dunhill（见第二步），所以他住在黄色的房子里。"), "1 "), width=22
    )
    assert out.getvalue().splitlines() == [
        "1 线索 9 说挪威人抽",
        "  Dunhill（见第二",
        "  步），所以他住在黄色",
        "  的房子里。",
    ]


@pytest.mark.parametrize(("no_color", "styled"), [("", True), ("1", False)])
def test_a_terminal_gets_styles_unless_no_color_is_set(monkeypatch, no_color, styled):
    for name, value in {"NO_COLOR": no_color, "TERM": "xterm"}.items():
        monkeypatch.setenv(name, value)
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    TextConsole(terminal).print(explanation(solved(["cat", "dog"])))
    assert ("\x1b[" in terminal.getvalue()) == styled
