"""A question with options, from the notation of its parts."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from zebra_reason.notation.parsing import Notation
from zebra_reason.notation.spelling import Spelling
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.forms import made_in
from zebra_reason.puzzle.logic import Expression, Number, Term, terms, truths
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.options import BEYOND, OF_EACH, Matter, MultipleChoice, Option, Wants


class Written(NamedTuple):
    """An option, with its meaning as it was typed."""

    label: str
    text: str
    meaning: str = ""
    gist: str = ""


_WANTS = "|".join(sorted(Wants, key=len, reverse=True))
ASKED = re.compile(
    rf"(?i)(?P<wants>{_WANTS})(?: (?P<about>.+?))??(?: without (?P<without>\w+))?(?: given (?P<given>.+))?"
)
"""The `=>` line of such a question."""


def multiple_choice(
    notation: Notation,
    text: str,
    options: Sequence[Written],
    wants: str,
    given: str = "",
    about: str = "",
    without: str = "",
) -> MultipleChoice:
    """Raises `PuzzleError` unless every part is there, and says something."""
    if (name := "-".join(wants.lower().replace("_", " ").split())) not in [*Wants]:
        raise PuzzleError(f"A question cannot want {excerpt(wants)}.", f"Choose from: {', '.join(Wants)}.")
    kind = Wants(name)
    if len({option.label for option in options}) < max(2, len(options)):
        raise PuzzleError("A question needs two or more options, each with a label of its own.")
    if kind is Wants.REPLACES and not without:
        raise PuzzleError("The question does not say which rule is replaced.", "Name it after “without”.")
    subject = _about(notation, kind, about)
    meant = tuple(Option(x.label, x.text, _meaning(notation, kind, subject, x), x.gist) for x in options)
    return MultipleChoice(text, meant, kind, _claim(notation, given) if given else None, subject, without or None)


def asked_text(choice: MultipleChoice, spelling: Spelling) -> str:
    """What `ASKED` reads."""
    given = f"given {spelling.logic(choice.given)}" if choice.given else ""
    return " ".join(
        filter(None, [choice.wants, choice.about.written, choice.without and f"without {choice.without}", given])
    )


def meaning_text(option: Option, write: Callable[[Expression], str]) -> str:
    if isinstance(option.meaning, tuple):
        return ", ".join(write(Term(item)) for item in option.meaning) or "none"
    return write(option.meaning) if option.meaning else ""


def _about(notation: Notation, wants: Wants, text: str) -> Matter:
    if wants not in (*OF_EACH, *BEYOND, Wants.ENSURES):
        return Matter("")
    if not text:
        raise PuzzleError(f"The question wants “{wants}”, and does not say about what.")
    if wants in OF_EACH:
        return Matter(text, candidates=tuple(notation.candidates(text)))
    return Matter(text, notation.number(text) if wants in BEYOND else _claim(notation, text))


def _meaning(notation: Notation, wants: Wants, about: Matter, option: Written) -> Expression | tuple[Item, ...]:
    if not option.meaning:
        raise PuzzleError(f"Option {option.label} has no meaning.", "Give one to each option.")
    if wants is Wants.HOW_MANY or wants in BEYOND:
        return _value(notation, option.meaning, about.logic)
    if wants not in OF_EACH:
        return _claim(notation, option.meaning)
    items = (
        ()
        if option.meaning.casefold() in ("none", "()", "[]")
        else notation.items(option.meaning, about.candidates[0][0].category)
    )
    if strays := [item for item in items if item not in dict(about.candidates)]:
        raise PuzzleError(f"Option {option.label} lists {excerpt(strays[0].name)}, which is no candidate.")
    return items


def _claim(notation: Notation, text: str) -> Expression:
    """One that is true or false whatever happens would be an answer, and no translation."""
    logic = notation.clue(text)
    if any(made_in(logic)) or not (any(terms(logic)) or any(truths(logic))):
        raise PuzzleError(f"{excerpt(text)} says nothing of the puzzle's items.", "Write what the words say.")
    return logic


def _value(notation: Notation, text: str, of: Expression) -> Number:
    """An item stands for its value or, where a row's number is meant, for that."""
    match notation.number(text):
        case Number() as number:
            return number
        case Term(item, None):
            category, is_row = notation.category(item.category), isinstance(of, Term) and of.scale is None
            at = category.items.index(item.name)
            if category == notation.rows and (is_row or not category.values):
                return Number(at + 1)
            if category.values and not is_row:
                return Number(category.values[at])
    raise PuzzleError(f"{excerpt(text)} is not a number.", "Write a number, or an item that has one.")


def unread(text: str, options: Iterable[Option | Written]) -> MultipleChoice:
    """It keeps its place among the questions, and gets no answer."""
    return MultipleChoice(text, tuple(Option(option.label, option.text) for option in options))
