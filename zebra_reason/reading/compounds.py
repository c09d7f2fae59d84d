"""Sentences of more than one clause: conditions, alternatives, contrasts, and clauses strung together."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from zebra_reason.puzzle.forms import all_of, any_of, compare, negation
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Expression, Term
from zebra_reason.puzzle.model import Kind
from zebra_reason.reading.asides import without_asides
from zebra_reason.reading.clauses import clause
from zebra_reason.reading.doubts import NotUnderstood
from zebra_reason.reading.echoes import echo, ends_in_an_echo
from zebra_reason.reading.phrases import Meaning, Skipped, either
from zebra_reason.reading.roles import CUES, Role, Token, symbols
from zebra_reason.reading.setting import Setting

_MOST_JOINTS = 24
# "Unlike Bob, Ann …", and "Ann, not Bob, …".
_CONTRAST = re.compile(r"(?:C[a-z]*(M)[a-z]*,[a-z]*(M)[nu]*|[dn]*(M)[nu]*,[;&]?[C~][dn]*(M)[nu]*,)(?=.*M)")


class Compound:
    """With `in_part`, a clause that is not understood is skipped, if the others hold without it."""

    def __init__(self, setting: Setting, deadline: Deadline, *, in_part: bool) -> None:
        self._setting, self._deadline, self._in_part = setting, deadline, in_part
        self._failed: set[tuple[int, int]] = set()

    def meaning(self, tokens: list[Token], previous: Meaning | None) -> Meaning:
        main, asides = without_asides(_trimmed(tokens), self._setting.lexicon)
        shape = symbols(main)
        if sum(map(shape.count, ",;&|V")) > _MOST_JOINTS + 2 * self._setting.size:
            raise NotUnderstood("too-long")
        parts = [(aside[1:], partial(self._strung, aside, None, self._in_part)) for aside in reversed(asides)]
        if not asides or Role.UNKNOWN in shape or sum(role in CUES for role in shape) > 1:
            refers_back = previous and re.match(r"[fiB]*[ph]", shape)
            parts.append(
                (main, partial(self._strung, main, previous, False) if refers_back else partial(self._whole, main))
            )
        read: list[Meaning] = []
        skipped: list[Skipped] = []
        for words, part in parts:
            try:
                read.append(part())
            except NotUnderstood as doubt:
                if not self._in_part or len(skipped) == len(parts) - 1:
                    raise
                skipped.append(Skipped(words, doubt))
        skipped += [entry for meaning in read for entry in meaning.skipped]
        return replace(read[-1], logic=all_of(meaning.logic for meaning in read), skipped=skipped)

    def _whole(self, tokens: list[Token]) -> Meaning:
        shape = symbols(tokens)
        if shape.startswith(Role.DENIAL):
            return Meaning(negation(self._strung(tokens[1:], None, False).logic))
        if re.search("[IJKGH]", shape):
            return Meaning(self._conditional(tokens, shape))
        if Role.OTHER in shape:
            return Meaning(self._one_and_the_other(tokens, shape))
        if contrast := _CONTRAST.match(shape):
            other, subject = (
                (contrast.start(1), contrast.start(2)) if contrast[1] else (contrast.start(4), contrast.start(3))
            )
            holds, fails = (
                self._strung([tokens[at], *tokens[contrast.end() :]], None, False) for at in (subject, other)
            )
            return Meaning(all_of([holds.logic, negation(fails.logic)]))
        return self._strung(tokens, None, self._in_part)

    def _conditional(self, tokens: list[Token], shape: str) -> Expression:
        word = re.search("[IJKG]", shape)
        comes_last = bool(word and Role.MENTION in shape[: word.start()] and Role.THEN not in shape)
        if word and comes_last:
            cuts = [word.start()]
        else:
            cuts = [at for at, role in enumerate(shape) if role == (Role.THEN if Role.THEN in shape else Role.COMMA)]
        for cut in cuts:
            first, second = ([t for t in half if t.role not in "IJKGH"] for half in (tokens[:cut], tokens[cut:]))
            if len(re.findall("[IJKG]", shape)) > 1 or Role.BREAK in symbols(_trimmed(second)):
                break
            try:
                earlier = self._strung(_trimmed(first), None, False)
                later = self._strung(_trimmed(second), earlier, False)
            except NotUnderstood:
                continue
            given, follows = (later.logic, earlier.logic) if comes_last else (earlier.logic, later.logic)
            match word[0] if word else Role.IF:
                case Role.ONLY_IF:
                    return any_of([negation(follows), given])
                case Role.EXACTLY_IF:
                    return compare(given, "==", follows)
                case Role.UNLESS:
                    return any_of([given, follows])
            return any_of([negation(given), follows])
        raise NotUnderstood("shape", next(token.text for token in tokens if token.role in "IJKGH"))

    def _one_and_the_other(self, tokens: list[Token], shape: str) -> Expression:
        """Of A and B, one is X and the other Y."""
        found = re.fullmatch(r"B?[a-z]*(M)[a-z]*,?&[a-z]*(M)[a-zB#]*,?([^P]*?)[,;&]*[df]*P([^P]*)", shape)
        if not found:
            raise NotUnderstood("shape", tokens[shape.index(Role.OTHER)].text)
        a, b = tokens[found.start(1)], tokens[found.start(2)]
        one, other = (_trimmed(tokens[slice(*found.span(group))]) for group in (3, 4))

        def way(x: Token, y: Token) -> Expression:
            halves = (clause([who, *what], self._setting, is_branch=True) for who, what in ((x, one), (y, other)))
            return all_of(half.logic for half in halves)

        ways = any_of([way(a, b), way(b, a)])
        if len(a.value) > 1 or len(b.value) > 1 or a.value[0].category == b.value[0].category:
            return ways
        return all_of([ways, compare(Term(a.value[0]), "!=", Term(b.value[0]))])

    def _strung(self, tokens: list[Token], previous: Meaning | None, may_skip: bool) -> Meaning:
        """One clause, or several joined by "and", "but", "or" or a comma. The first way to read it wins."""
        self._deadline.check()
        key = (tokens[0].start if tokens else -1, len(tokens) * (-1 if may_skip else 1))
        if previous and key in self._failed:
            raise NotUnderstood("shape")
        failures = []
        for attempt in self._ways(tokens, previous, may_skip):
            try:
                return attempt()
            except NotUnderstood as failure:
                failures.append(failure)
        self._failed.add(key)
        raise failures[0]

    def _ways(self, tokens: list[Token], previous: Meaning | None, may_skip: bool) -> Iterator[Callable[[], Meaning]]:
        # Where the anchor comes first, the word for "and" joins only nouns.
        between = ",?[;|V]+|," if self._setting.lexicon.anchor_first else ",?[;&|V]+|,"
        joints = [joint.span() for joint in re.finditer(between, symbols(tokens))]
        may_be_one = not (ends_in_an_echo(tokens, self._setting) or self._is_two_clauses(tokens))
        if may_be_one:
            yield partial(self._clause, tokens, previous)
        yield from (partial(self._joined, tokens, *joint, previous) for joint in joints)
        if may_be_one:
            yield partial(self._clause, _without_commas(tokens), previous)
        if may_skip and not re.search("[|E!]", symbols(tokens)):
            yield from (partial(self._half, tokens, *joint, previous) for joint in reversed(joints))

    def _is_two_clauses(self, tokens: list[Token]) -> bool:
        """In "the cup was held by Ann, and Bob came before Cy", Ann and Bob are no joint subject."""
        shape = symbols(tokens)
        found = re.match("([a-z]*M[a-z]*)(,?)&[dinu]*M[nus]*f*v.*M", shape)
        if not found or self._setting.lexicon.anchor_first or Role.WHO in found[1]:
            return False
        has_verb = any(self._setting.tags(token, "auxiliary") for token in tokens[: found.end(1)])
        return has_verb or bool(found[2] and re.search("[vu]", found[1]))

    def _joined(self, tokens: list[Token], start: int, end: int, previous: Meaning | None) -> Meaning:
        left, joint, right = tokens[:start], tokens[end - 1].role, _trimmed(tokens[end:])
        if joint is Role.OR:
            left, right = (_trimmed([token for token in half if token.role not in "E12"]) for half in (left, right))
        try:
            first = self._clause(left, previous)
        except NotUnderstood:
            first = self._clause(_without_commas(left), previous)
        if joint is not Role.OR and (again := echo(left, joint, right, first, self._setting)):
            return Meaning(all_of([first.logic, self._clause(again, None).logic]))
        is_correction = joint is Role.BREAK and first.is_about_one_row and Role.NOT in symbols(left)
        if is_correction and re.fullmatch("[idn]*M[nu]*", symbols(right)) and re.search("M.*~.*M", symbols(left)):
            right = [replace(tokens[end - 1], role=Role.VERB), *right]  # not the cat but the dog
        if joint is Role.NOR:
            right = [replace(tokens[end - 1], role=Role.NEITHER), *right]
        if joint is not Role.OR:
            rest = self._strung(right, first, False)
            return replace(rest, logic=all_of([first.logic, rest.logic]))
        rest = self._strung(right, first, False) if Role.OR in symbols(right) else self._clause(right, first)
        is_under_not = re.search("[~N]", symbols(left)) and not re.search("[~N]", symbols(right))
        if is_under_not and rest.subject == first.subject and Role.EITHER not in symbols(tokens):
            return replace(rest, logic=all_of([first.logic, negation(rest.logic)]))
        if Role.OR in symbols(right):
            return Meaning(any_of([first.logic, rest.logic]))
        return Meaning(either(first.logic, rest.logic, tokens))

    def _half(self, tokens: list[Token], start: int, end: int, previous: Meaning | None) -> Meaning:
        """The clauses on one side of a joint. What is skipped must not be able to take them back."""
        left, right = tokens[:start], _trimmed(tokens[end:])
        try:
            first = self._strung(left, previous, False)
        except NotUnderstood as doubt:
            stands_alone = tokens[end - 1].role is Role.BREAK or re.match("f*(p|d?M[a-z]*v)", symbols(right))
            # In "has no head for heights and refuses to …", the second verb cannot hang on the first.
            is_second_verb = re.match("d?M[nu]*f*v((?!.*iv.*&)[~dfhinuv]*&f*~[vu]|[dfhinu]*&f*v)", symbols(tokens))
            if not (stands_alone or is_second_verb) or not re.match("[a-z]*M[nu]*[f~]*[v?]", symbols(left)):
                raise
            subject = Meaning(all_of([]), [left[symbols(left).index("M")]], is_about_one_row=True)
            rest = self._strung(right, subject, False)
            return replace(rest, skipped=[Skipped(left, doubt)])
        if Role.MENTION not in symbols(right) and re.search("[?~]", symbols(right)):
            raise NotUnderstood("shape")
        return replace(first, skipped=[Skipped(right, NotUnderstood("shape" if "M" in symbols(right) else "too-few"))])

    def _clause(self, tokens: list[Token], previous: Meaning | None) -> Meaning:
        """A clause that has no subject of its own has that of the one before."""
        shape, setting = symbols(tokens), self._setting
        if not previous:
            return clause(tokens, setting)
        if Role.MENTION not in shape and re.search("[/=XBA]", shape):
            return self._about_the_same(tokens, previous)
        is_pair = len(previous.named) == 2 and list(previous.subject) == [previous.named[0]]
        if is_pair and not previous.is_about_one_row and re.fullmatch("f*v+i?#?R[nu]?", shape):
            than = replace(tokens[-1], role=Role.THAN, key="")  # "Ann is older than Bob but paid less."
            return clause([previous.named[0], *tokens, than, previous.named[1]], setting)
        if setting.lexicon.anchor_first:
            try:
                return clause(tokens, setting)
            except NotUnderstood:
                pass
        elif self._has_subject(shape):
            if shape.count("M") == 1 and re.search("p[f]*$", shape) and previous.is_about_one_row:
                return clause([*tokens, *previous.subject], setting)  # "…, then Ann did not make it"
            is_inverted = setting.lexicon.capital_nouns and re.fullmatch("[fid]*M[nu]*vpf*~?[vf]*", shape)
            if is_inverted and previous.is_about_one_row:  # "…, einen Hund hat sie nicht"
                return clause([*previous.subject, *tokens], setting)
            return clause(tokens, setting)
        if not previous.subject:
            raise NotUnderstood("shape")
        is_parallel = shape.startswith("Nvp") and len(previous.subject) == 1  # "…, nor is it next to the red one"
        if re.match(r"[fNv]*[ph]", shape) and not (
            is_parallel or previous.is_about_one_row or self._names_one_person(previous)
        ):
            raise NotUnderstood("word", next(token.text for token in tokens if token.role in "ph"))
        if not re.search("[vu~NR?]" + "|^nfM" * setting.lexicon.joined_particles, shape):
            raise NotUnderstood("shape")
        return clause([*previous.subject, *tokens], setting)

    def _has_subject(self, shape: str) -> bool:
        if re.fullmatch("[fD]*#[nu]?R[nu]?T[^v]*", shape):  # "…, and 10 feet farther than Bob's"
            return False
        if shape.startswith(Role.NEITHER):
            return shape.count("M") > 1 and bool(re.match("Nv?[dnM]", shape))
        return bool(re.match(r"f*(i*[dnM#]|[DS]*[RXB].*M.*v.*M)", shape))

    def _about_the_same(self, tokens: list[Token], previous: Meaning) -> Meaning:
        """…, and they are different people; …, and the two are neighbours."""
        shape, categories = symbols(tokens), {item.category for token in previous.named for item in token.value}
        if not re.search("[XBA]", shape):
            if len(categories) == 1:
                return previous
        elif len(previous.named) != 2 or not re.search("[p#]", shape) or re.search("X.*u", shape):
            raise NotUnderstood("too-few")
        elif (both := re.match("[a-z]*#(?=[a-z]*(X|[BA].*#))", shape)) and tokens[both.end() - 1].value.number == 2:
            tokens = tokens[both.end() :]  # "The two houses" gives no distance.
        joiner = replace(tokens[0], role=Role.AND)
        return clause([*[part for token in previous.named for part in (joiner, token)][1:], *tokens], self._setting)

    def _names_one_person(self, meaning: Meaning) -> bool:
        """Then "she" can only be its subject."""
        topics = self._setting.topics
        people = [token for token in meaning.named if topics[token.value[0].category].category.kind is Kind.NAME]
        return people == list(meaning.subject)


def _without_commas(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if token.role is not Role.COMMA]


def _trimmed(tokens: list[Token]) -> list[Token]:
    """Without the commas and conjunctions before and after everything that matters: "And now, …"."""
    shape = symbols(tokens)
    lead = re.match(r"[,;&]*([a-z]*,(?!i?w))?", shape)
    return tokens[lead.end() if lead else 0 : len(shape.rstrip(",;"))]
