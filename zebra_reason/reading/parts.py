"""What the shapes of a clause have in common: its parties, its cues, and how a negation spreads over lists."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations, product

from zebra_reason.puzzle.forms import all_of, any_of, compare, negation
from zebra_reason.puzzle.logic import Expression, Term
from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.doubts import ALWAYS, Choice, NotUnderstood, fork
from zebra_reason.reading.phrases import Meaning, Party, cues, either, parties
from zebra_reason.reading.roles import RELATIONS, Role, Token, symbols
from zebra_reason.reading.setting import Setting

_NEITHER = Choice((("two-rows", ""), ("maybe-one-row", "")), 1)


class Parts(ABC):
    """A shape takes the cues that it accounts for. If any is left, the clause means something else."""

    def __init__(self, tokens: list[Token], setting: Setting, is_branch: bool) -> None:
        self._tokens, self._setting, self._is_branch = tokens, setting, is_branch
        self._shape = symbols(tokens)
        self._parties = parties(tokens, setting.lexicon)
        self._cues = cues(tokens, self._parties)
        self._named = [token for token in tokens if token.role is Role.MENTION]
        self._negation = self._take("~N")
        self._is_negated = bool(self._negation) or any(party.joiner is Role.NOR for party in self._parties)
        self._either = self._take("E")
        self._take("12")

    def meaning(self) -> Meaning:
        if doubt := next((token for token in self._tokens if token.role in "!?"), None):
            raise NotUnderstood("word", doubt.text)
        if not self._parties:
            raise NotUnderstood("too-few")
        if len(self._negation) > 1 or (self._either and self._negation and min(self._either) < min(self._negation)):
            raise NotUnderstood("shape", self._tokens[max(self._negation)].text)
        for at in self._either:  # "One of A and B" is "A or B".
            self._parties = [
                replace(party, joiner=Role.OR) if party.joiner is Role.AND and self._leads(at, party) else party
                for party in self._parties
            ]
        meaning = self._read()
        if self._cues:
            raise NotUnderstood("shape", next(iter(self._cues.values())).text)
        return meaning

    @abstractmethod
    def _read(self) -> Meaning: ...

    def _take(self, roles: str) -> dict[int, Token]:
        taken = {at: token for at, token in self._cues.items() if token.role in roles}
        self._cues = {at: token for at, token in self._cues.items() if at not in taken}
        return taken

    def _leads(self, at: int, party: Party) -> bool:
        if self._setting.lexicon.anchor_first:
            return at >= party.end and Role.MENTION not in self._shape[party.end : at]
        return at < party.start and Role.MENTION not in self._shape[at : party.start]

    def _together(self, a: Item, b: Item) -> Expression:
        """Two items of one category in one row would be a misreading, not a clue."""
        are_alternatives = self._is_branch or (not self._is_negated and any(p.joiner == "|" for p in self._parties))
        is_one_of_several = any(len(token.value) > 1 for token in self._named)
        if a.category == b.category and not are_alternatives and not (is_one_of_several and self._is_negated):
            raise NotUnderstood("one-category", f"{a.name}, {b.name}")
        return self._setting.together(a, b)

    def _one_row(self, described: Sequence[Party], before: int) -> tuple[Party, list[Expression]]:
        """Several mentions that describe the subject: "Simon, the Israeli". No negation may reach into them."""
        subject, *more = described
        if more:
            self._require(all(party.joiner is None for party in described))
            self._require(
                all(at >= described[-1].end and at < max(before, self._relation_at()) for at in self._negation)
            )
            self._require(not self._either or min(self._either) >= described[-1].end)
        return subject, [self._any(subject.items[0], party.items[0], self._together) for party in more]

    def _relation_at(self) -> int:
        return next((at for at, role in enumerate(self._shape) if role in RELATIONS), 0)

    def _spread(
        self, subject: Party, other: Party, holds: Callable[[Item, Item], Expression], *, alone: bool = False
    ) -> Expression:
        """The relation over both parties' lists, with the clause's negation. `alone` has no second party."""
        objects = [other.items[0][:1]] if alone else other.items
        grid = [[self._any(a, b, holds) for b in objects] for a in subject.items]
        if self._is_negated:
            crosses = [negation(logic) for row in grid for logic in row]
            return all_of([*crosses, *self._two_rows(subject)])
        self._require(subject.joiner is not Role.OR or alone or other.joiner is not Role.OR)
        rows = [self._joined(row, None if alone else other) for row in grid]
        return self._joined(rows, subject)

    def _two_rows(self, subject: Party) -> list[Expression]:
        """In magazines, the two of "neither A nor B" are different rows."""
        pairs = [
            compare(Term(a[0]), "!=", Term(b[0]))
            for a, b in combinations(subject.items, 2)
            if subject.joiner is Role.NOR and len(a) == len(b) == 1 and a[0].category != b[0].category
        ]
        return [fork(_NEITHER, "", [all_of(pairs), ALWAYS])] if pairs else []

    def _joined(self, parts: list[Expression], party: Party | None) -> Expression:
        if not party or party.joiner is not Role.OR:
            return all_of(parts)
        is_one_category = len({item.category for items in party.items for item in items}) == 1
        cannot_both_hold = is_one_category and not re.search("[R*XOAB]", self._shape)
        if len(parts) != 2 or cannot_both_hold:
            return any_of(parts)
        return either(parts[0], parts[1], self._tokens)

    def _any(self, a: Sequence[Item], b: Sequence[Item], holds: Callable[[Item, Item], Expression]) -> Expression:
        return any_of(holds(x, y) for x, y in product(a, b))

    def _span(self, party: Party) -> list[Token]:
        return self._tokens[party.start : party.end]

    def _require(self, condition: bool) -> None:
        if not condition:
            raise NotUnderstood("shape")
