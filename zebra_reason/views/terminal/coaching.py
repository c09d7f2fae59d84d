"""Hints and checks as text for a terminal."""

from collections.abc import Sequence

from rich.console import Group

from zebra_reason.languages.language import language
from zebra_reason.puzzle.categories import Kind
from zebra_reason.puzzle.marks import Mark
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.teaching.checking import Check
from zebra_reason.teaching.hints import Hint, HintKind
from zebra_reason.trace.model import Step
from zebra_reason.views.terminal.blocks import clue_lines, section, spaced, step_lines
from zebra_reason.views.terminal.console import Paragraph, literal
from zebra_reason.wording.voice import Voice

_HINT_STYLES = {
    HintKind.WRONG: "bad", HintKind.CONTRADICTORY: "bad", HintKind.STUCK: "doubtful", HintKind.FINISHED: "good",
}  # fmt: skip
_CHECK_SIGNS = {"wrong": ("✗", "bad"), "follows": ("✓", "good"), "lucky": ("?", "doubtful"), "open": ("?", "doubtful")}


def hint_text(puzzle: Puzzle, hint: Hint) -> Group:
    """The hint with the clues that it points to or, at full strength, with its steps and the marks to make."""
    heading = [Paragraph(literal(hint.text, _HINT_STYLES.get(hint.kind, "")))]
    if not hint.steps:
        return spaced(heading, list(clue_lines([puzzle.clue(id) for id in hint.clues])))
    make = language(puzzle.language).say("hints.make", marks=typed(puzzle, hint.marks))
    told = [Paragraph(literal(hint.telling))] if hint.telling else move_lines(hint.steps)
    return spaced(heading, told, [Paragraph(literal(make, "heading"))])


def move_lines(steps: Sequence[Step]) -> list[Paragraph]:
    """A single step needs no number."""
    return list(step_lines(steps)) if len(steps) > 1 else [Paragraph(literal(steps[0].text))]


def check_text(puzzle: Puzzle, check: Check) -> Group:
    words, voice = language(puzzle.language), Voice(puzzle, puzzle.language)
    sections = [
        section(
            words.say(f"hints.check.{verdict}"),
            (Paragraph(literal(voice.mark(mark)), f"  {sign} ", label_style=style) for mark in getattr(check, verdict)),
        )
        for verdict, (sign, style) in _CHECK_SIGNS.items()
    ]
    return spaced(*sections) if any(sections) else Group(literal(words.say("hints.check.empty")))


def typed(puzzle: Puzzle, marks: Sequence[Mark]) -> str:
    """Marks as a learner types them. A name that two categories share is written in full."""
    names = [item.casefold() for category in puzzle.categories for item in category.items]

    def one(mark: Mark) -> str:
        if mark.statement is not None:
            truth = language(puzzle.language).entry(f"typed.{str(mark.together).lower()}")
            return f"{Voice(puzzle, puzzle.language).statement(mark.statement)} = {truth.partition('|')[0]}"
        is_turned = mark.b.category == puzzle.rows.name and puzzle.rows.kind is Kind.NAME  # Ann = knave
        pair = (mark.b, mark.a) if is_turned else mark[:2]
        a, b = (item.name if names.count(item.name.casefold()) == 1 else str(item) for item in pair)
        return f"{a} {'=' if mark.together else '!='} {b}"

    return ", ".join(map(one, marks))
