"""Clauses that say which items share a row, and which do not."""

from collections.abc import Sequence
from itertools import combinations, permutations

from zebra_reason.puzzle.forms import all_of, any_of, compare
from zebra_reason.puzzle.logic import Expression, Operation, Term
from zebra_reason.reading.doubts import NotUnderstood
from zebra_reason.reading.links import check_link
from zebra_reason.reading.parts import Parts
from zebra_reason.reading.phrases import Meaning, Party
from zebra_reason.reading.roles import Role, Token

_MOST_IN_ANY_ORDER = 4


class Ticks(Parts):
    def _read(self) -> Meaning:
        return self._listed(self._parties[0]) if len(self._parties) == 1 else self._linked()

    def _listed(self, party: Party) -> Meaning:
        """A, B and C are different people; the five were A, B, C, D and E; A and B are one person."""
        counts = [token.value.number for token in self._take("#").values()]
        different, same = self._take("/"), self._take("=")
        size = len(party.members)
        if size == 1:
            raise NotUnderstood("too-few")
        if party.joiner is not Role.AND or set(counts) - {size} or any(len(items) > 1 for items in party.items):
            raise NotUnderstood("shape", self._tokens[party.start].text)
        self._take("YZ")
        terms = [Term(items[0]) for items in party.items]
        if len({term.item.category for term in terms}) == 1:
            raise NotUnderstood("one-category", f"{party.members[0].text}, {party.members[1].text}")
        is_everyone = size > 2 and (counts or size == self._setting.size) and not same
        if (bool(same) and self._is_negated) or ((different or is_everyone) and not self._is_negated):
            return Meaning(compare(terms[0], "!=", terms[1]) if size == 2 else Operation("distinct", tuple(terms)))
        if same:
            return Meaning(all_of(self._setting.together(terms[0].item, term.item) for term in terms[1:]))
        raise NotUnderstood("shape", self._tokens[party.start].text)

    def _linked(self) -> Meaning:
        *described, last = self._parties
        if different := self._take("/"):
            self._take("T")
            if self._is_negated or len(self._named) != 2:
                raise NotUnderstood("shape", next(iter(different.values())).text)
            self._is_negated = True
        self._take("=D")
        if not self._is_negated:
            check_link(self._tokens, self._setting)
        if bound := self._take("LU"):
            return self._bounded(described, last, next(iter(bound.values())))
        subject, facts = self._one_row(described, last.start)
        if subject.joiner is Role.AND and last.joiner is Role.AND and not self._is_negated:
            return Meaning(self._paired_off(subject, last), named=self._named)
        if self._negation and last.joiner is Role.AND and max(self._negation) >= last.end:
            self._require(self._setting.lexicon.anchor_first)
        self._take("Z")
        self._check_possible(subject, last)
        self._check_one_of_each()
        logic = self._spread(subject, last, self._together)
        return Meaning(all_of([*facts, logic]), self._span(subject), self._named, len(subject.members) == 1)

    def _check_possible(self, subject: Party, last: Party) -> None:
        """Ann and Bob cannot both have the one cat, so a sentence that seems to say so means something else."""
        for party, other in ((subject, last), (last, subject)):
            categories = [items[0].category for items in party.items]
            is_shared = party.joiner is Role.AND and other.joiner is None and len(other.items[0]) == 1
            if is_shared and not self._is_negated and len(set(categories)) < len(categories):
                raise NotUnderstood("one-category", ", ".join(member.text for member in party.members))

    def _check_one_of_each(self) -> None:
        """Whoever "prefers coffee to tea" does not drink both."""
        if self._is_negated or self._is_branch or any(party.joiner for party in self._parties):
            return
        for a, b in combinations(self._named, 2):
            if a.value[0].category == b.value[0].category and set(a.value).isdisjoint(b.value):
                raise NotUnderstood("one-category", f"{a.text}, {b.text}")

    def _paired_off(self, subjects: Party, objects: Party) -> Expression:
        """A and B have the cat and the dog: respectively, or in some order."""
        size = len(subjects.members)
        in_order = self._take("Z")
        self._take("Y")
        self._require(size == len(objects.members) and (bool(in_order) or size <= _MOST_IN_ANY_ORDER))
        orders = [objects.items] if in_order else map(list, permutations(objects.items))
        together = self._setting.together
        ways = (
            all_of(self._any(a, b, together) for a, b in zip(subjects.items, order, strict=True)) for order in orders
        )
        return any_of(ways)

    def _bounded(self, described: Sequence[Party], last: Party, bound: Token) -> Meaning:
        """Ann is at least 30."""
        self._require(len(described) == 1 and len(last.items) == 1 == len(last.items[0]))
        scale = self._setting.topics[last.items[0][0].category].scale
        self._require(scale is not None)
        assert scale
        sign = ">=" if bound.role is Role.AT_LEAST else "<="
        logic = self._spread(described[0], last, lambda a, b: compare(scale.term(a), sign, scale.term(b)))
        return Meaning(logic, self._span(described[0]), self._named)
