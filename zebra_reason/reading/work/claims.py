"""What one clause of a learner's reasoning claims: in signs, as plain pairs, or by the grammar of clues."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import product, takewhile
from typing import NamedTuple

from zebra_reason.languages.word_classes import DENIALS, JOINTS, RELATIONS
from zebra_reason.notation.parsing import Notation
from zebra_reason.puzzle.errors import OutOfTime, PuzzleError
from zebra_reason.puzzle.forms import all_of, any_of, paired, stated
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Expression, Operation, Term, terms
from zebra_reason.puzzle.marks import TRUE, Item
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.puzzle.shapes import Bound, shape
from zebra_reason.reading.categories.topics import Listing, topic
from zebra_reason.reading.grammar.sharing import about_sorts
from zebra_reason.reading.grammar.statements import statement
from zebra_reason.reading.grammar.typos import as_meant
from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.marks.statements import Marks
from zebra_reason.reading.meanings.choices import forks, resolved
from zebra_reason.reading.obstacles import NotUnderstood
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens import Token, W, has, scan
from zebra_reason.reading.tokens.lexicon import Lexicon
from zebra_reason.reading.tokens.token import items_in
from zebra_reason.reading.work.moves import pattern
from zebra_reason.reading.work.pairings import Pairs, Segment, grouped, readings

_SIGN = re.compile(r"[=≠<>✓✗]")
_BEYOND_PAIRS = (
    *RELATIONS, W.EXTREME, W.MIDDLE, W.END, W.SAME, W.DIFFERENT, W.OTHER, W.ODD, W.EVEN, W.AT_LEAST, W.AT_MOST,
    W.THAN, W.GROUP, W.UNLIKE, W.UNLESS, W.NOT_BOTH, W.OR_BOTH, W.ATTITUDE, W.DOUBT, W.SWAP,
)  # fmt: skip
_QUANTIFIERS = (W.EXCEPT, W.NOBODY, W.EVERYBODY, W.OTHERS, W.EXACTLY_ONE, W.EMPTY)
_MOST_STRANGE, _MOST_NAMED = 2, 6
"""With more unknown words or more items than these, nobody is blamed for what a clause seems to say."""


class Contention(NamedTuple):
    """It has no `readings` if it was not understood. One that is not `is_sure` may mean something else again."""

    readings: tuple[Expression, ...]
    items: tuple[Item, ...]
    is_sure: bool = True


class ClaimReader:
    """It remembers the items that were named last, for "it" and "she"."""

    def __init__(self, puzzle: Puzzle, lexicon: Lexicon, deadline: Deadline) -> None:
        self._puzzle, self._lexicon, self._deadline = puzzle, lexicon, deadline
        self._notation, self._marks = Notation(puzzle.categories, puzzle.groups), Marks(puzzle)
        listings = (Listing(x.name, x.items, declared=x, each=x.each, used=x.used) for x in puzzle.categories)
        story = re.split(r"(?<=[.。])\s*", puzzle.story)
        prose = [Passage(text, 0) for text in story if text] + [Passage(x.text, 0, label=x.id) for x in puzzle.clues]
        self._setting = Setting([topic(x, lexicon) for x in listings], puzzle.size, prose, lexicon, deadline)
        self._setting.know(puzzle.groups)
        self._place = cache(self._place_of)
        self._named: list[Item] = []
        self._is_fresh = True

    def new_line(self) -> None:
        self._is_fresh = True

    def mentions(self, text: str) -> list[Item]:
        return [*dict.fromkeys(token.items[0] for token in self._tokens(text) if token.role == W.ITEM)]

    def think_of(self, items: Sequence[Item]) -> None:
        if items := [item for item in items if item != TRUE]:
            self._named, self._is_fresh = [*dict.fromkeys([*items, *self._named * (not self._is_fresh)])], False

    def look_ahead(self, text: str) -> None:
        """At words that will be read later. If they have no subject, the last one must stay in mind."""
        if text:
            named = self.mentions(text)
            self.think_of(named[:1] if named[1:] else [*self._named[:1], *named])

    def read(self, text: str) -> list[Contention]:
        """Nothing, if it claims nothing."""
        code = self._lexicon.code
        if written := _SIGN.search(text) and self._as_written(text):
            self.think_of(items := tuple(term.item for term in terms(written)))
            return [Contention((written,), items)]
        if pattern(code, "answer").search(text) and len(named := self.mentions(text)) == 1:
            asked = (x.item for x in self._puzzle.questions if x.category == named[0].category)
            is_plain = not has(self._tokens(text), *DENIALS) and not pattern(code, "hedge").search(text)
            return [Contention(tuple(paired(x, named[0], True) for x in asked if is_plain), (named[0],))]
        is_hedged = pattern(code, "hedge").search(text)
        text = pattern(code, "idle").sub(
            " ", re.sub("[!/]=|≠", f" {pattern(code, 'not').pattern} ", text).replace("=", " ")
        )
        tokens = self._tokens(text)
        said = [*takewhile(lambda token: token.role != W.AND, _after(tokens, W.REPORTS))]
        if self._puzzle.statements and has(said, W.ITEM, W.AMOUNT, W.BOTH, W.PRONOUN):
            self.think_of(self.mentions(text)[:1])
            return []
        found = self._assertions(text, tokens)
        joints = [token.role for token in tokens if token.role in JOINTS]
        places = [x for x in tokens if x.role == W.ITEM and x.items[0].category == self._puzzle.rows.name]
        is_tangled = self._puzzle.has_places and bool(places) and has(tokens, W.NEXT)  # "Next door, in house 2."
        is_tangled |= sum(x.role == W.ITEM for x in tokens) > _MOST_NAMED or {W.AND, W.OR} <= {*joints}
        found = [x._replace(is_sure=False) for x in found] if is_hedged or is_tangled else found
        return [] if is_hedged and W.OR not in joints and not has(tokens, W.EITHER) else found

    def _as_written(self, text: str) -> Expression | None:
        for read in (self._notation.clue, lambda own: all_of(map(stated, self._marks.of(own)))):
            try:
                return read(text)
            except OutOfTime:
                raise
            except PuzzleError:
                continue
        return None

    def _tokens(self, text: str) -> list[Token]:
        """A number or a word such as "last" is an item, unless the clause compares."""
        found = scan(text, self._lexicon, self._setting.names)
        found = [
            as_meant(x, found[:at][-1:], found[at + 1 : at + 2], self._lexicon) if x.role == W.UNKNOWN else x
            for at, x in enumerate(found)
        ]
        named = (self._item(token, found[:at][-1:], found[at + 1 : at + 2]) for at, token in enumerate(found))
        found = [x._replace(role=W.ITEM, items=(item,)) if item else x for x, item in zip(found, named, strict=True)]
        # The "one" of "the red one" counts nothing.
        return [x for at, x in enumerate(found) if not (x.number == 1 and at and found[at - 1].role == W.ITEM)]

    def _item(self, token: Token, before: Sequence[Token], after: Sequence[Token]) -> Item | None:
        if token.role == W.AMOUNT:
            is_a_count = token.value.is_spelled and not token.is_ordinal and not has(before, W.PLACE, W.PREPOSITION)
            is_bare = token.value.measure in ("", "ordinal", "step")
            scales = [x for x in self._setting.listed_scales if is_bare or x.shares_unit(token.value)]
            is_modified = token.is_ordinal and has(after, W.EXTREME, W.COMPARISON, W.FROM, W.TO_OR_FROM)
            items = [] if is_a_count or is_modified else [*filter(None, (x.item(token.value) for x in scales))]
            return items[0] if len(items) == 1 or (items and self._puzzle.has_places and is_bare) else None
        if (token.role in (W.EXTREME, W.MIDDLE) or token.is_a(W.WINS)) and not has(before, W.AMOUNT):
            return self._place(token.text)
        return token.items[0] if len(token.items) == 1 and (token.role == W.ITEM or token.text[3:]) else None

    def _place_of(self, word: str) -> Item | None:
        """The grammar knows which item "last" or "the cheapest" is."""
        someone = next(x for x in self._puzzle.categories[::-1] if not x.values or x is self._puzzle.rows).members[0]
        tokens = [Token(W.ITEM, someone.name, "", 0, 0, items=(someone,)), *scan(word, self._lexicon)]
        match [x if len([*terms(x)]) > 1 else shape(x) for x in self._by_grammar(tokens).readings]:
            case [Operation("==", (Term(_, None), Term(item, None)))]:
                return item
            case [Bound(term, "==", number)] if term.scale is None:
                return self._puzzle.rows.members[int(number) - 1]
            case [Bound(term, "==", number)] if term.scale:
                scale = self._puzzle.category(term.scale)
                return dict(zip(scale.values or (), scale.members, strict=True)).get(number)
        return None

    def _assertions(self, text: str, tokens: Sequence[Token]) -> list[Contention]:
        named = tuple(dict.fromkeys(token.items[0] for token in tokens if token.role == W.ITEM))
        is_relation = any(x.role in _BEYOND_PAIRS or x.is_a(*_QUANTIFIERS) for x in tokens if x.role != W.ITEM)
        if not named and not (self._puzzle.statements and has(tokens, W.TRUTH, W.LIE)):
            return []
        if not is_relation and has(tokens[:1], W.EITHER) and not has(tokens, W.OR):  # One of Ann and Bob
            return self._paired([x._replace(role=W.OR) if x.role == W.AND else x for x in tokens], named)
        if not is_relation and not has(tokens, W.AMOUNT):
            return self._paired(tokens, named)
        plain = scan(text, self._lexicon, self._setting.names)
        joints = [x for x in tokens[1:-1] if x.role in (W.AND, W.COMMA, W.BREAK)]
        for cut in [None, *joints * (is_relation and not has(tokens, W.OTHER, W.EITHER))]:
            found = self._related([x for x in plain if not cut or x.start < cut.start])
            if found.readings and (cut or found.is_sure or not joints):
                self.think_of(found.items)
                rest = self.read(text[cut.end :]) if cut else []
                is_whole = all(x.readings for x in rest) and len(joints) <= bool(cut) + has(
                    tokens, W.BETWEEN, W.SAME, W.DIFFERENT
                )
                return [x._replace(is_sure=x.is_sure and is_whole) for x in (found, *rest)]
        if not is_relation and all(x.value.is_spelled for x in tokens if x.role == W.AMOUNT):  # "The red one."
            return [x._replace(is_sure=False) for x in self._paired(tokens, named)]
        self.think_of(named)
        return [Contention((), named)] * bool(named)

    def _related(self, tokens: Sequence[Token]) -> Contention:
        """With "she" or with no subject, it is tried for each item that was named just before."""
        if (has(tokens, W.PRONOUN) and len(items_in(tokens)) < 2) or not (found := self._by_grammar(tokens)).readings:
            at = next((n for n, x in enumerate(tokens) if x.role == W.PRONOUN), None)
            before, after = ((), tokens) if at is None else (tokens[:at], tokens[at + 1 :])
            others = (x for x in self._named if all(x not in token.items for token in tokens))
            each = [self._by_grammar([*before, Token(W.ITEM, x.name, "", 0, 0, items=(x,)), *after]) for x in others]
            each = [x for x in each if x.readings]
            is_sure = at is not None and all(x.is_sure for x in each)
            return Contention(tuple(y for x in each for y in x.readings), each[0].items if each else (), is_sure)
        return found

    def _by_grammar(self, tokens: Sequence[Token]) -> Contention:
        with suppress(NotUnderstood):
            meaning = about_sorts(tokens, self._setting) or statement(tokens, self._setting, self._deadline)
            choices = [*{fork.choice: None for fork in forks(meaning.logic)}]
            picks = product(*(range(len(choice.readings)) for choice in choices))
            senses = [resolved(meaning.logic, dict(zip(choices, pick, strict=True))) for pick in picks]
            senses += [resolved(rival, {}) for rival in meaning.rivals]
            if meaning.obstacle is None:
                found = tuple(self._notation.spreading.of(x) for x in senses if self._is_about_the_puzzle(x))
                is_sure = all(x.reason in ("idle", "misspelt") for x in meaning.misgivings)
                return Contention(found, tuple(term.item for term in terms(senses[0])), is_sure)
        return Contention((), ())

    def _is_about_the_puzzle(self, logic: Expression) -> bool:
        """The grammar may supply places that the puzzle lacks."""
        names = {category.name for category in self._puzzle.categories}
        return any(terms(logic)) and all({x.item.category, x.scale} - {None} <= names for x in terms(logic))

    def _paired(self, tokens: Sequence[Token], named: tuple[Item, ...]) -> list[Contention]:
        segments = self._segments(tokens)
        strange = [x for x in tokens if x.role in (W.UNKNOWN, W.NOUN) and not self._is_at_home(x)]
        is_sure = len(strange) <= _MOST_STRANGE and not (has(tokens, W.BOTH) and has(tokens, *DENIALS))
        is_sure &= not any(
            x.is_denied and x.items[2:] if x.items[1:] else x.has_tail and not x.is_denied for x in segments
        )
        has_pronoun = has(tokens, W.PRONOUN, W.HIS)
        found: list[Contention] = []
        for pairs in grouped(segments):
            own = self._assertion(pairs, is_sure and bool(pairs.subjects or has_pronoun))
            if pairs.is_alternative and found:  # "A and B, or C and D" cannot be told from "A, and B or C".
                before = [x.readings[0] for x in found if x.readings]
                either = (any_of([all_of(before), x]) for x in own.readings if before)
                found = [Contention(tuple(either), named, len(found) == 1 and own.is_sure)]
            else:
                found.append(own)
        return found

    def _assertion(self, pairs: Pairs, is_sure: bool) -> Contention:
        objects = [item for way in pairs.ways for item in way if item != TRUE]
        subjects = [pairs.subjects] if pairs.subjects else [[item] for item in self._named]
        found = tuple(logic for each in subjects for logic in readings(pairs, each, self._puzzle))
        self.think_of([*(pairs.subjects or self._named[:1]), *objects])
        return Contention(found, tuple(x for x in (*pairs.subjects, *objects) if x != TRUE), is_sure)

    def _segments(self, tokens: Sequence[Token]) -> list[Segment]:
        found = [Segment("")]
        for token in tokens:
            segment = found[-1]
            if token.role in JOINTS or (token.role == W.EITHER and not segment.items and segment.joint):
                found += [Segment("and")] * bool(segment.items)
                found[-1].joint = "or" if token.role in (W.OR, W.NOR, W.EITHER) else found[-1].joint
                continue
            if token.role == W.ITEM and token.items[0] not in segment.items:
                if segment.items and segment.items[-1].category == token.items[0].category:  # A list without commas.
                    found.append(segment := Segment("or" if has(tokens, *DENIALS) else "and"))
                segment.items.append(token.items[0])
            elif token.role in (W.TRUTH, W.LIE) and self._puzzle.statements:
                segment.items.append(TRUE)
                segment.is_denied ^= token.role == W.LIE
            is_verb = token.role == W.VERB or token.is_a(W.AUXILIARY)
            segment.is_denied ^= token.role in DENIALS
            segment.has_verb |= (is_verb or token.role == W.PRONOUN) and not segment.items
            segment.has_tail = token.role != W.ITEM and bool(segment.items) and (segment.has_tail or is_verb)
        if found[1:] and found[-1].is_denied and not found[-1].items:  # In Korean it comes after the whole list.
            found[-2].is_denied, found[-2].joint = True, "or"
        return [segment for segment in found if segment.items]

    def _is_at_home(self, token: Token) -> bool:
        return token.key in self._setting.uses or self._setting.is_theme(token) or token.is_a(W.PERSON, W.PLACE)


def _after(tokens: Sequence[Token], role: W) -> Sequence[Token]:
    return tokens[next((at for at, token in enumerate(tokens) if token.is_a(role)), len(tokens)) + 1 :]
