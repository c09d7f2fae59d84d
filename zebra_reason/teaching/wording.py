"""From statements to the sentences of a new puzzle, and to its text."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from zebra_reason.languages.language import Language, language
from zebra_reason.puzzle.model import Clue, Puzzle
from zebra_reason.teaching.forms import ROLES, Statement
from zebra_reason.teaching.themes import Setting

_SPARE_COMMA = re.compile(r",(?=[.,:])")  # A German relative clause brings its closing comma with it.


def worded(setting: Setting, statements: Sequence[Statement], seed: int) -> Puzzle:
    """The puzzle with these clues, numbered. Where a form has several wordings, the seed picks one."""
    words, random = language(setting.blank.language), Random(seed)
    sentences = [_sentence(setting, statement, words, random) for statement in statements]
    clues = (Clue(str(n), text, x.logic) for n, (text, x) in enumerate(zip(sentences, statements, strict=True), 1))
    return replace(setting.blank, clues=tuple(clues))


def category_lines(puzzle: Puzzle) -> list[str]:
    """The lists of items. Places have none, since the story tells of them."""
    words = language(puzzle.language)
    return [words.headed(category.name, category.items) for category in puzzle.categories[puzzle.has_places :]]


def puzzle_text(puzzle: Puzzle, story: str, spelled_out: Sequence[str] = ()) -> str:
    """The puzzle as a person would type it. The clues that are `spelled_out` have their notation under them."""
    clues = [f"{c.id}. {c.text}" + (f"\n   => {c.logic}" if c.id in spelled_out else "") for c in puzzle.clues]
    return "\n\n".join([puzzle.title, story, "\n".join(category_lines(puzzle)), "\n".join(clues)]) + "\n"


def _sentence(setting: Setting, statement: Statement, words: Language, random: Random) -> str:
    templates = words.entry("statements.marks") | words.entry(f"statements.{setting.order}")
    people = [setting.phrases[item] for item in statement.items]
    values = {f"{role}.{name}": x for role, person in zip(ROLES, people, strict=False) for name, x in person.items()}
    numbers = ["", *words.entry("themes.numbers")]
    skipped = statement.gap - 1 if statement.form == "apart" else 0
    sentence = words.fill(
        random.choice(templates["apart_by_one" if skipped == 1 else statement.form.removeprefix("mixed_")]),
        **values,
        all=words.join(person["who"] for person in people),
        count=numbers[len(people)],
        gap=statement.gap,
        skipped=numbers[skipped],
    )
    return _SPARE_COMMA.sub("", sentence)
