"""Questions with options, for the built-in reader: in regular wording, or with `=>` lines."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from zebra_reason.languages.language import language
from zebra_reason.notation.asking import ASKED, Written, multiple_choice, unread
from zebra_reason.notation.parsing import Notation
from zebra_reason.notation.shorthands import short_text
from zebra_reason.puzzle.categories import Category, Kind
from zebra_reason.puzzle.errors import PuzzleError, at_line
from zebra_reason.puzzle.forms import all_of, compare
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Term, terms
from zebra_reason.puzzle.options import MultipleChoice, Wants
from zebra_reason.reading.choosing.rows import uses
from zebra_reason.reading.grammar.statements import statement
from zebra_reason.reading.layout.labels import BULLET
from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.layout.options import Block, blocks
from zebra_reason.reading.meanings.choices import forks, resolved
from zebra_reason.reading.meanings.scene import require
from zebra_reason.reading.model import Purpose, Sentence
from zebra_reason.reading.obstacles import NotUnderstood
from zebra_reason.reading.remarks import Remarks
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens import W
from zebra_reason.reading.tokens.scanning import scan
from zebra_reason.reading.tokens.token import items_in


def questions_among(lines: Sequence[Passage], code: str) -> list[Block]:
    """A lettered list may as well be clues, or the answers that a plain question offers. So one must be plainly such a
    question, or else several must ask something.
    """
    found = [*blocks(lines)]
    are_plain = any(_is_told(x.stem) or _asked(x.stem.text, code) for x in found)
    if not are_plain and sum(x.stem.text.endswith(("?", "？")) for x in found) < 2:
        return []
    first = next(
        at
        for at, x in enumerate(found)
        if _is_told(x.stem) or _asked(x.stem.text, code) or x.stem.text.endswith(("?", "？"))
    )
    return found[first:]


def _is_told(stem: Passage) -> bool:
    return stem.meaning is not None and bool(
        ASKED.fullmatch(stem.meaning) or (stem.meaning.startswith("?") and stem.label == BULLET)
    )


def _asked(text: str, code: str) -> tuple[str, str] | None:
    """What is wanted, or `order`, and the words of what is supposed."""
    patterns = language(code).entry("questions.reading")
    supposing = re.fullmatch(patterns["if"], text := text.rstrip("?？:：.。 "), re.IGNORECASE)
    given, rest = (supposing["given"], supposing["rest"]) if supposing else ("", text)
    return next(((key, given) for key, x in patterns["wants"].items() if re.fullmatch(x, rest, re.IGNORECASE)), None)


@dataclass(frozen=True)
class OptionReader:
    setting: Setting
    categories: Sequence[Category]
    notation: Notation
    remarks: Remarks
    deadline: Deadline

    def read(self, block: Block) -> tuple[list[tuple[int, Sentence]], list[str]]:
        """Its sentences, each with its line, and a doubt if it was not understood."""
        say, stem, doubts = language(self.remarks.code).say, block.stem, []
        try:
            choice = self._choice(block)
        except NotUnderstood as why:
            reason = f"{self.remarks.cause(why)} " * bool(why.words) + say("questions.doubt.advice")
            choice = unread(stem.text, [Written(x.label, x.text) for x in block.options])
            doubts = [say("questions.doubt.unread", text=stem.text, reason=reason)] * (stem.meaning is None)
        return [(x.line, Sentence(x.text, Purpose.QUESTION, choice=choice)) for x in block.passages], doubts

    def _choice(self, block: Block) -> MultipleChoice:
        stem = block.stem
        if stem.meaning is None:
            wants, given = require(_asked(stem.text, self.setting.lexicon.code))
            parts = {"wants": Wants.COULD if wants == "order" else wants, "given": given and self._logic(given)}
        else:
            wants, parts = "", require(ASKED.fullmatch(stem.meaning)).groupdict("")
        read = self._order if wants == "order" else self._logic
        options = [Written(x.label, x.text, read(x.text) if x.meaning is None else x.meaning) for x in block.options]
        with at_line(stem.line):
            return multiple_choice(self.notation, stem.text, options, **parts)

    def _logic(self, text: str) -> str:
        """In the notation. Wording with several senses has its weakest, since no single solution can choose."""
        with suppress(PuzzleError):
            return short_text(self.notation.clue(text.rstrip(".;")))
        meaning = statement(scan(text, self.setting.lexicon, self.setting.names), self.setting, self.deadline)
        found, places = [*forks(meaning.logic)], self.setting.places.category
        require(all(x.reason == "idle" for x in meaning.misgivings) and not any(x.choice.doubt for x in found))
        logic = resolved(meaning.logic, {x.choice: x.choice.safest or 0 for x in found})
        require(any(terms(logic)) and (self.categories[0].name == places.name or not uses(logic, places)))
        return short_text(logic)

    def _order(self, text: str) -> str:
        """All the items of one category, from the first place to the last."""
        rows, tokens = self.categories[0], scan(text, self.setting.lexicon, self.setting.names)
        items = items_in(tokens)
        require(rows.kind in (Kind.POSITION, Kind.HOUSE, Kind.QUEUE, Kind.RANK) and rows.items[0] == "1")
        require(items and all(x.role in (W.ITEM, W.COMMA, W.AND, W.ARTICLE) for x in tokens))
        require(
            sorted(items) == sorted(self.notation.category(items[0].category).members) and len(items) == len(rows.items)
        )
        return short_text(all_of(compare(Term(item), "==", at) for at, item in enumerate(items, 1)))
