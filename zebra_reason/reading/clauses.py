"""The shapes of a single clause. A shape has to account for every mention and every cue, or it does not fit."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations, permutations, product

from zebra_reason.puzzle.logic import Expression, Operation, Term
from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.doubts import ALWAYS, Choice, NotUnderstood, fork
from zebra_reason.reading.forms import all_of, any_of, compare, negation
from zebra_reason.reading.links import check_link
from zebra_reason.reading.phrases import Meaning, Party, cues, either, parties
from zebra_reason.reading.relations import Relation
from zebra_reason.reading.roles import RELATIONS, Role, Token, symbols
from zebra_reason.reading.setting import Setting

_NEITHER = Choice((("two-rows", ""), ("maybe-one-row", "")), 1)
_MOST_IN_ANY_ORDER = 4


def clause(tokens: list[Token], setting: Setting, *, is_branch: bool = False) -> Meaning:
    """A branch of a larger statement may be impossible by itself, as in "one of Ann and the tea drinker is Bob"."""
    return _Clause(tokens, setting, is_branch).meaning()


class _Clause:
    def __init__(self, tokens: list[Token], setting: Setting, is_branch: bool) -> None:
        self._tokens, self._setting, self._is_branch = tokens, setting, is_branch
        self._shape = symbols(tokens)
        self._parties = parties(tokens, setting.lexicon)
        self._cues = cues(tokens, self._parties)
        self._named = [token for token in tokens if token.role is Role.MENTION]
        self._negation = self._take("~N")
        self._is_negated = bool(self._negation) or any(party.joiner is Role.NOR for party in self._parties)
        self._either, self._both = self._take("E"), self._take("12")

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
        if any(token.role in RELATIONS for token in self._cues.values()):
            meaning = self._related()
        elif len(self._parties) == 1:
            meaning = self._listed(self._parties[0])
        else:
            meaning = self._linked()
        if self._cues:
            raise NotUnderstood("shape", next(iter(self._cues.values())).text)
        return meaning

    def _take(self, roles: str) -> dict[int, Token]:
        taken = {at: token for at, token in self._cues.items() if token.role in roles}
        self._cues = {at: token for at, token in self._cues.items() if at not in taken}
        return taken

    def _leads(self, at: int, party: Party) -> bool:
        return at < party.start and Role.MENTION not in self._shape[at : party.start]

    # Rows that are the same, or different.

    def _listed(self, party: Party) -> Meaning:
        """A, B and C are different people; the five were A, B, C, D and E; A and B are one person."""
        counts = [token.value.number for token in self._take("#").values()]
        different, same = self._take("/"), self._take("=")
        size = len(party.members)
        if size == 1:
            bound = self._take("LU")
            raise NotUnderstood("too-few") if not bound else NotUnderstood("shape", party.members[0].text)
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
        logic = self._spread(subject, last, self._together)
        return Meaning(all_of([*facts, logic]), self._span(subject), self._named, len(subject.members) == 1)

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

    # Rows that are compared.

    def _related(self) -> Meaning:
        at, relation = self._relation()
        self._require(not any(party.has_verbs for party in self._parties) and not self._negates_a_description())
        if aversion := next((t for t in self._negation.values() if self._setting.tags(t, "aversion")), None):
            raise NotUnderstood("word", aversion.text)  # Ann may well live next to the dog that she fears.
        found = self._parties
        if relation.token.role is Role.BETWEEN and not relation.amount:
            return self._amid(relation)
        if len(found) == 1 and found[0].joiner is Role.AND and len(found[0].members) == 2:
            self._require(relation.token.role in "XOAB")
            logic = self._any(*found[0].items, relation.between)
            return Meaning(negation(logic) if self._is_negated else logic, named=self._named)
        if len(found) == 1 and relation.amount and re.match(r"R[a-z]*T?[a-z]*#", self._shape[at:]):
            return Meaning(self._spread(found[0], found[0], lambda a, _: relation.beyond(a), alone=True))
        if len(found) == 1:
            raise NotUnderstood("too-few")
        anchor = self._anchor(at)
        before = [party for party in found if party.start < anchor.start]
        after = [party for party in found if party.start > anchor.start]
        facts: list[Expression] = []
        if len(found) > 2:
            before, facts = self._sorted_out(before, anchor, after, at)
        subject, more = self._one_row(before or after, anchor.start)
        logic = self._spread(subject, anchor, relation.between)
        return Meaning(all_of([*more, *facts, logic]), self._span(subject), self._named)

    def _relation(self) -> tuple[int, Relation]:
        """The one relation of the clause. "Next to" beside "left" makes it direct."""
        words = self._take("".join(RELATIONS))
        qualifiers = {token.role for token in self._take("TDSLU<>ZY").values()}
        amounts = [token.value for token in self._take("#").values()]
        roles = {token.role for token in words.values()}
        senses = {token.value for token in words.values()} - {None}
        main = next(role for role in "*RABOX" if role in roles)
        at, token = [entry for entry in words.items() if entry[1].role == main][-1]
        if (
            len(senses) > 1
            or len(amounts) > 1
            or (len(roles) > 1 and roles not in ({*"RX"}, {*"RA"}, {*"*R"}, {*"AB"}))
        ):
            raise NotUnderstood("shape", token.text)
        is_run = Role.MENTION not in self._shape[min(words) : max(words)]
        self._require(len(roles) == len(words) or is_run)
        self._require(roles != {*"RX"} or is_run or not self._is_negated)
        self._require(bool(amounts) or (main != "*" and not qualifiers & {*"LU<>"}))
        self._require(not amounts or not roles & {*"XO"})
        if main == Role.BETWEEN and self._is_negated:
            qualifiers.add(Role.SOMEWHERE)
        if Role.NEXT in roles:
            qualifiers.add(Role.DIRECTLY)
        if roles == {*"AB"} and self._setting.lexicon.anchor_first:
            token = replace(token, role=Role.BETWEEN)
        amount = (
            replace(amounts[0], measure="step")
            if amounts and amounts[0].measure == "ordinal"
            else next(iter(amounts), None)
        )
        self._require(main != "*" or amounts[0].number > 0)
        token = replace(token, value=next(iter(senses), None))
        return at, Relation(token, frozenset(qualifiers), amount, self._hints(min(words)), self._setting)

    def _hints(self, at: int) -> list[Token]:
        """The words that say what is compared: those at the relation, and the "price" of "the price of"."""
        if self._setting.lexicon.anchor_first:
            return self._tokens
        shape, tokens = self._shape, self._tokens
        around = re.search("(?:M[nu]*|^)([^M]*)$", shape[:at]), re.match("[^dMT]*", shape[at:])
        assert around[0] and around[1]
        words = tokens[around[0].start(1) : at + around[1].end()]
        if trailing := re.search("M[nu]*i([^Mv]*)$", shape):
            words += tokens[trailing.start(1) :]
        if not self._setting.topics[self._named[0].value[0].category].scale:  # Not so "a range of 475 ft".
            owned = re.search("n+(?=i)", shape[: shape.find("M")])
            words += tokens[slice(*owned.span())] if owned and self._setting.tags(tokens[owned.end()], "of") else []
        return words

    def _negates_a_description(self) -> bool:
        """In "whoever does not drink tea lives next to Ann", the negation is not that of the relation."""
        for at, token in self._negation.items():
            before, after = self._shape[:at], self._shape[at + 1 :]
            is_on_mention = bool(re.match(r"[a-z]*M", after))
            if (
                token.role is Role.NOT
                and is_on_mention
                and (Role.MENTION not in before or re.search(r"w[a-z]*$|i$", before))
            ):
                return True
            if after.startswith("w"):
                return True
        return False

    def _anchor(self, at: int) -> Party:
        """The party that the relation is measured from: Bob, in "left of Bob" and in "on Bob's left"."""
        lexicon, shape = self._setting.lexicon, self._shape
        than = shape.find(Role.THAN)
        looks_back = lexicon.anchor_first if than < 0 else lexicon.than_follows
        if than < 0 and not lexicon.anchor_first:
            if re.search(r"h[DX]?$", shape[:at]):
                return self._parties[0]
            looks_back = bool(re.search(r"sD?$", shape[:at]))
        self._require(lexicon.anchor_first or len(self._parties) == 2 or Role.MENTION not in shape[at : max(than, 0)])
        point = at if than < 0 else than
        side = [party for party in self._parties if (party.end <= point if looks_back else party.start > point)]
        if not side:
            raise NotUnderstood("too-few")
        return side[-1] if looks_back else side[0]

    def _sorted_out(
        self, before: list[Party], anchor: Party, after: list[Party], at: int
    ) -> tuple[list[Party], list[Expression]]:
        """Whether a mention after the anchor describes it, as in "next to the Dane in the red house"."""
        self._require(all(party.joiner is None for party in self._parties) and len(after) < 2 and bool(before))
        if not after:
            return before, []
        self._require(not self._setting.lexicon.anchor_first)
        gap, has_verb = self._shape[anchor.end : after[0].start], Role.VERB in self._shape[before[-1].end : at]
        if not has_verb and Role.VERB in gap:
            self._require(not self._is_negated)
            return [*before, *after], []
        is_description = self._shape[at : anchor.start].endswith(("d", "dn")) and re.fullmatch(r"[nu]*[iv]+d?", gap)
        self._require(has_verb and bool(is_description or re.fullmatch(r"s?|d", gap)))
        return before, [self._any(anchor.items[0], after[0].items[0], self._together)]

    def _amid(self, relation: Relation) -> Meaning:
        ends = [party for party in self._parties if party.joiner is Role.AND and len(party.members) == 2]
        others = [party for party in self._parties if party not in ends]
        if len(ends) != 1 or not others:
            raise NotUnderstood("too-few" if len(self._named) < 3 else "shape", relation.token.text)
        subject, facts = self._one_row(others, ends[0].start)
        self._require(len(others) == 1 or others[-1].start < ends[0].start)

        def amid(item: Item, _: Item) -> Expression:
            return any_of(relation.amid(item, first, last) for first, last in product(*ends[0].items))

        logic = self._spread(subject, subject, amid, alone=True)
        return Meaning(all_of([*facts, logic]), self._span(subject), self._named)

    # Lists on either side.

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
