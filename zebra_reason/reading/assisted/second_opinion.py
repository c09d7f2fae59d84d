"""The built-in reader's view of the plainest sentences, to hold a model's reading against."""

from collections.abc import Sequence

from zebra_reason.constraints.search import solutions
from zebra_reason.puzzle.categories import Category, Kind
from zebra_reason.puzzle.forms import counts_rows
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Expression, Operation, terms
from zebra_reason.puzzle.model import Clue, Puzzle
from zebra_reason.reading.categories.topics import Listing, topic
from zebra_reason.reading.grammar.statements import statement
from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.meanings.choices import is_forked
from zebra_reason.reading.obstacles import NotUnderstood
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens import Lexicon, W

_PLAIN = {W.ITEM, W.AMOUNT, W.ARTICLE, W.NOUN, W.VERB, W.PREPOSITION, W.NOT, W.DIRECTLY, W.SOMEWHERE, W.THAN}
"""The roles in a sentence of two items, with at most one relation between them and no word that the reader lacks."""


class SecondOpinion:
    def __init__(self, categories: Sequence[Category], texts: list[str], lexicon: Lexicon, deadline: Deadline) -> None:
        topics = [topic(Listing(c.name, c.items, declared=c, each=c.each, used=c.used), lexicon) for c in categories]
        self._setting = Setting(
            topics, len(categories[0].items), [Passage(text, 0) for text in texts], lexicon, deadline
        )
        self._categories, self._deadline = tuple(categories), deadline
        self._items = {item for category in categories for item in category.members}

    def meaning(self, text: str) -> Expression | None:
        """`None` unless the reader is sure."""
        roles = [token.role for token in self._setting.scanned[text]]
        is_plain = [role for role in roles if role not in _PLAIN] in ([], [W.COMPARISON], [W.NEXT])
        if not is_plain or roles.count(W.ITEM) + roles.count(W.AMOUNT) != 2 or W.VERB not in roles:
            return None
        try:
            meaning = statement(self._setting.scanned[text], self._setting, self._deadline)
        except NotUnderstood:
            return None
        # Which end of any other order is number 1, the model is free to choose. Named places may not lie in a line.
        logic, rows = meaning.logic, self._categories[0]
        has_direction = rows.kind in (Kind.HOUSE, Kind.POSITION, Kind.FLOOR) and all(map(str.isdigit, rows.items))
        if meaning.misgivings or is_forked(logic) or (counts_rows(logic) and not has_direction):
            return None
        return logic if all(term.item in self._items for term in terms(logic)) else None

    def differs(self, own: Expression, models: Expression) -> bool:
        """A model that names further items may have seen more, such as a gender, but it must not say less."""
        is_alike = {term.item for term in terms(models)} <= {term.item for term in terms(own)}
        gap = Operation("!=", (own, models)) if is_alike else Operation("and", (models, Operation("not", (own,))))
        return own != models and any(solutions(Puzzle(self._categories, (Clue("", "", gap),)), 1, self._deadline))
