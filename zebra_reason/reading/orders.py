"""Clauses that compare rows: who is the subject, what it is measured from, and by which relation."""

import re
from dataclasses import replace
from itertools import product

from zebra_reason.puzzle.forms import all_of, any_of, negation
from zebra_reason.puzzle.logic import Expression
from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.doubts import NotUnderstood
from zebra_reason.reading.parts import Parts
from zebra_reason.reading.phrases import Meaning, Party
from zebra_reason.reading.relations import Relation
from zebra_reason.reading.roles import RELATIONS, Role, Token

_WAYS = (
    None,
    "left",
    "right",
    "before",
    "after",
    "ahead",
    "behind",
    "above",
    "below",
    "north",
    "south",
    "west",
    "east",
)


class Orders(Parts):
    def _read(self) -> Meaning:
        at, relation = self._relation()
        self._require(not any(party.has_verbs for party in self._parties) and not self._negates_a_description())
        if aversion := next((t for t in self._negation.values() if self._setting.tags(t, "aversion")), None):
            raise NotUnderstood("word", aversion.text)  # Ann may well live next to the dog that she fears.
        if re.search("dR(n?v|i)", self._shape) and Role.THAN not in self._shape and relation.token.value not in _WAYS:
            raise NotUnderstood("shape", relation.token.text)  # "The older of the two" describes one of them.
        found = self._parties
        self._require(len({token.value for token in self._named}) == len(self._named) or len(found) == 2)
        if relation.token.role is Role.BETWEEN and not relation.amount:
            return self._amid(relation)
        if len(found) == 1 and found[0].joiner is Role.AND and len(found[0].members) == 2:
            self._require(relation.token.role in "XOAB")
            logic = self._any(found[0].items[0], found[0].items[1], relation.between)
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
        is_likeness = self._shape[:at].endswith(Role.AT_LEAST) and main == Role.COMPARISON  # at least as far as
        self._require(bool(amounts) or is_likeness or (main != "*" and not qualifiers & {*"LU<>"}))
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
        if amount and roles == {*"RA"} and any(self._setting.tags(word, "separates") for word in words.values()):
            amount = replace(amount, number=amount.number + 1)  # left of Bob, separated by one house
            self._require(amount.measure in ("", "step"))
        self._require(main != "*" or amounts[0].number > 0)
        token = replace(token, value=next(iter(senses), None))
        return at, Relation(token, frozenset(qualifiers), amount, self._hints(min(words)), self._setting)

    def _hints(self, at: int) -> list[Token]:
        """The words that say what is compared: those at the relation, and the "price" of "the price of"."""
        if self._setting.lexicon.anchor_first:
            return self._tokens
        shape, tokens = self._shape, self._tokens
        if shape[at] == Role.NEXT:  # on consecutive days
            return tokens[at + 1 : at + 2]
        around = re.search("(?:M[nu]*|^)([^M]*)$", shape[:at]), re.match(r"\*a?d[nuv]+|[^dMT]*", shape[at:])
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
            looks_back = bool(re.search(r"s(D|Xi)?$", shape[:at])) or self._follows_an_owner(at)
        if than < 0 and lexicon.anchor_first and re.fullmatch(r"[a-z]*M[nus]*[fv~D]*XD?M[nuswf]*", shape):
            looks_back = False  # 子涵不挨着欣怡: a verb, whose subject the next clause goes on with
        self._require(lexicon.anchor_first or len(self._parties) == 2 or Role.MENTION not in shape[at : max(than, 0)])
        point = at if than < 0 else than
        side = [party for party in self._parties if (party.end <= point if looks_back else party.start > point)]
        if not side and not looks_back and shape[at] == Role.APART and re.search("M.*#id?M[nu]*$", shape[:at]):
            return self._parties[-1]  # zwei Häuser von Ben entfernt
        if not side:
            raise NotUnderstood("too-few")
        return side[-1] if looks_back else side[0]

    def _follows_an_owner(self, at: int) -> bool:
        """Where a name has an ending of its own: Annas rechter Nachbar."""
        owner = re.search("MD?$", self._shape[:at])
        return owner is not None and (word := self._tokens[owner.start()]).text == f"{word.value[0].name}s"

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
