"""The built-in reader's view of the plainest sentences, to hold a model's reading against."""

import re
from collections.abc import Sequence

from zebra_reason.puzzle.forms import counts_rows
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Expression, Operation, terms
from zebra_reason.puzzle.model import Category, Clue, Kind, Puzzle
from zebra_reason.puzzle.search import solutions
from zebra_reason.reading.doubts import NotUnderstood, forks
from zebra_reason.reading.layout import Passage
from zebra_reason.reading.lexicon import Lexicon
from zebra_reason.reading.roles import symbols
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.statements import statement
from zebra_reason.reading.topics import Listing, topic

_PLAIN = re.compile(r"[dn]*Mn*v+~?[vdin]*(?:[DS]?[id]*[RX][Tid]*n?)?[dn]*[M#]n*")
"""Two items and at most one relation between them, with no word that the reader does not know."""


class SecondOpinion:
    def __init__(
        self, categories: Sequence[Category], texts: Sequence[str], lexicon: Lexicon, deadline: Deadline
    ) -> None:
        topics = [topic(Listing(c.name, c.listed, declared=c), lexicon) for c in categories]
        self._setting = Setting(topics, [Passage(text, 0) for text in texts], lexicon, deadline)
        self._categories, self._deadline = tuple(categories), deadline
        self._items = {item for category in categories for item in category.members}

    def meaning(self, text: str) -> Expression | None:
        """`None` unless the reader is sure."""
        if not _PLAIN.fullmatch(symbols(self._setting.scanned[text])):
            return None
        try:
            meaning = statement(text, self._setting, self._deadline, None)
        except NotUnderstood:
            return None
        logic = meaning.logic
        # Which end of any other order is number 1, the model is free to choose. Named places may not lie in a line.
        rows = self._categories[0]
        has_direction = rows.kind in (Kind.HOUSE, Kind.POSITION, Kind.FLOOR) and all(map(str.isdigit, rows.items))
        is_sure = not meaning.skipped and not any(forks(logic)) and (has_direction or not counts_rows(logic))
        return logic if is_sure and all(term.item in self._items for term in terms(logic)) else None

    def differs(self, own: Expression, models: Expression) -> bool:
        """A model that names further items may have seen more, such as a gender, but it must not say less."""
        is_alike = {term.item for term in terms(models)} <= {term.item for term in terms(own)}
        gap = Operation("!=", (own, models)) if is_alike else Operation("and", (models, Operation("not", (own,))))
        return own != models and any(solutions(Puzzle(self._categories, (Clue("", "", gap),)), 1, self._deadline))
