"""From statements to the sentences of a new puzzle."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from zebra_reason.puzzle.categories import Kind
from zebra_reason.puzzle.model import Clue, Puzzle
from zebra_reason.teaching.generating.casting import Casting
from zebra_reason.teaching.generating.forms import ROLES, Assertion
from zebra_reason.teaching.generating.parts import COMPARISONS
from zebra_reason.teaching.generating.slots import phrase
from zebra_reason.wording.voice import Voice

_SPARE_COMMA = re.compile(r",(?=[.,:“])")  # A German relative clause brings its closing comma with it.
_WORDED_AS = {
    "at": "same", "in_group": "same", "not_in_group": "different", "mixed_pairs": "pairs", "if_so": "if_then",
    "if_neither": "if_then",
}  # fmt: skip


def worded(casting: Casting, statements: Sequence[Assertion], seed: int) -> Puzzle:
    """The puzzle with these clues, numbered. Where a form has several wordings, the seed picks one."""
    named = {statement.group for statement in statements}
    clues = (Clue(str(number), "", statement.logic) for number, statement in enumerate(statements, 1))
    puzzle = replace(
        casting.blank, clues=tuple(clues), groups=tuple(x for x in casting.blank.groups if x.name in named)
    )
    random = Random(seed)
    sentences = (_sentence(casting, puzzle, statement, random) for statement in statements)
    return replace(puzzle, clues=tuple(replace(x, text=text) for x, text in zip(puzzle.clues, sentences, strict=True)))


def _sentence(casting: Casting, puzzle: Puzzle, statement: Assertion, random: Random) -> str:
    words, form = casting.theme.words, _WORDED_AS.get(statement.form, statement.form)
    people = [casting.phrases[item] for item in statement.items]
    people += [casting.phrases[statement.group]] if statement.group else []
    values = {f"{role}.{name}": x for role, person in zip(ROLES, people, strict=False) for name, x in person.items()}
    if form in COMPARISONS and not puzzle.has_places:
        clause = _compared(casting, puzzle, statement, values | {"a": people[0]["who"], "b": people[1]["who"]})
        return _SPARE_COMMA.sub("", words.say("exports.statement", mark=clause))
    templates = words.entry("statements.marks") | words.entry("statements").get(puzzle.rows.kind, {})
    numbers = ["", *words.entry("themes.numbers")]
    skipped = int(statement.gap) - 1 if form == "apart" else 0
    sentence = words.fill(
        random.choice(templates["apart_by_one" if skipped == 1 else form]),
        **values,
        all=words.join(person["who"] for person in people),
        count=numbers[len(people)],
        skipped=numbers[skipped],
    )
    return _SPARE_COMMA.sub("", sentence)


def _compared(casting: Casting, puzzle: Puzzle, statement: Assertion, values: dict[str, str]) -> str:
    """In the scale's own words; or by its verb, as the explanation would put it; or else by its heading."""
    words, scale = casting.theme.words, puzzle.rows
    template = casting.theme.scale.comparisons.get(statement.form)
    if template is None and scale.phrasing and words.entry("themes.compares_by_the_verb"):
        return Voice(puzzle, words.code).logic(statement.logic)
    usual = words.entry("themes.comparisons")
    digits, kind = scale.written(statement.gap), scale.kind if scale.kind in usual else Kind.AMOUNT
    steps = words.say(f"clues.scales.{kind}.steps", count=digits)
    gap = words.say("clues.gaps.measured", gap=scale.unit.replace("{}", digits)) if scale.unit else steps
    return phrase(template or usual[kind][statement.form], values | {"gap": gap, "category": scale.name}, words)
