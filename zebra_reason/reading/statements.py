"""The shapes of a whole sentence: asides, conditions, alternatives, and clauses strung together."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product
from math import prod

from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Expression, Operation, Term
from zebra_reason.reading.clauses import Meaning, clause, either
from zebra_reason.reading.doubts import NotUnderstood, fork
from zebra_reason.reading.forms import all_of, any_of, compare, negation
from zebra_reason.reading.mentions import Mention, with_mentions
from zebra_reason.reading.roles import CUES, Role, Token, symbols
from zebra_reason.reading.scanning import scan
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.wording import in_context

MOST_TOKENS = 400
_MOST_READINGS = 16
_MOST_JOINTS = 24


def statement(text: str, setting: Setting, deadline: Deadline, previous: Meaning | None = None) -> Meaning:
    """What a sentence says. `previous` is the sentence before it in the same clue, which "she" may refer to."""
    tokens = setting.scanned[text]
    if len(tokens) > MOST_TOKENS:
        raise NotUnderstood("too-long")
    try:
        return _of_any_reading(tokens, setting, deadline, previous)
    except NotUnderstood:
        loose = scan(text, setting.lexicon, setting.names, loosely=True)
        if loose == tokens:
            raise
        return _of_any_reading(loose, setting, deadline, previous)


def _of_any_reading(tokens: list[Token], setting: Setting, deadline: Deadline, previous: Meaning | None) -> Meaning:
    """A mention that fits two items means one or the other, unless only one of them makes sense."""
    tokens = with_mentions(in_context(tokens, setting), setting)
    mentions: dict[int, Mention] = {at: token.value for at, token in enumerate(tokens) if token.role is Role.MENTION}
    choice = next((mention.choice for mention in mentions.values() if mention.choice), None)
    if choice:
        picks = [[m.readings[k if m.choice else 0] for m in mentions.values()] for k in range(len(choice.readings))]
    elif prod(len(mention.readings) for mention in mentions.values()) > _MOST_READINGS:
        raise NotUnderstood("shape")
    else:
        picks = [list(pick) for pick in product(*(mention.readings for mention in mentions.values()))]
    found, failures = [], []
    for pick in picks:
        chosen = dict(zip(mentions, pick, strict=True))
        resolved = [replace(token, value=chosen[at]) if at in chosen else token for at, token in enumerate(tokens)]
        try:
            if not all(pick):
                raise NotUnderstood("shape")
            found.append(_Sentence(setting, deadline).meaning(resolved, previous))
        except NotUnderstood as failure:
            failures.append(failure)
    if not found:
        raise failures[0]
    logics = [meaning.logic for meaning in found]
    if choice:  # A reading under which the sentence makes no sense is one that cannot hold.
        return replace(found[0], logic=fork(choice, "", [*logics, Operation("or", ())][: len(choice.readings)]))
    return replace(found[0], logic=any_of(logics))


class _Sentence:
    def __init__(self, setting: Setting, deadline: Deadline) -> None:
        self._setting, self._deadline = setting, deadline
        self._facts: list[Expression] = []
        self._failed: set[tuple[int, int]] = set()

    def meaning(self, tokens: list[Token], previous: Meaning | None) -> Meaning:
        tokens = self._without_asides(_trimmed(tokens))
        shape = symbols(tokens)
        if sum(map(shape.count, ",;&|V")) > _MOST_JOINTS + 2 * self._setting.size:
            raise NotUnderstood("too-long")
        if self._facts and re.fullmatch(r"[^u]*M[^u]*", shape) and sum(role in CUES for role in shape) == 1:
            return Meaning(all_of(self._facts))
        if previous and re.match(r"[fi]*[ph]", shape):
            meaning = self._strung(tokens, previous)
        else:
            meaning = self._whole(tokens)
        return replace(meaning, logic=all_of([*self._facts, meaning.logic]))

    # Asides: each is a fact of its own about the mention before it.

    def _without_asides(self, tokens: list[Token]) -> list[Token]:
        while bracket := re.search(r"\([^()]*\)", symbols(tokens)):
            start, end = bracket.span()
            tokens = tokens[:start] + self._bracketed(tokens[:start], tokens[start + 1 : end - 1]) + tokens[end:]
        tokens = [token for token in tokens if token.role not in "()"]
        if self._setting.lexicon.anchor_first:
            return self._without_attributes(tokens)
        while (at := symbols(tokens).rfind(Role.WHO)) >= 0:
            tokens = self._without_relative_clause(tokens, at)
        return [replace(token, role=Role.WHO) if token.value is Role.WHO else token for token in tokens]

    def _bracketed(self, before: list[Token], inside: list[Token]) -> list[Token]:
        """What stays of a bracket: only qualifiers, such as "but not both"."""
        head = re.search(r"M[nu]*$", symbols(before))
        named = [token for token in inside if token.role is Role.MENTION]
        if not named:
            return [token for token in inside if token.role in CUES and token.role not in ",;"]
        if not head:
            raise NotUnderstood("shape", named[0].text)
        subject = before[head.start()]
        if [token.value for token in named] != [subject.value]:
            self._facts.append(self._about(subject, inside).logic)
        return []

    def _without_relative_clause(self, tokens: list[Token], at: int) -> list[Token]:
        """After a mention it is an aside. After "the man" it is the mention itself, and only its commas go."""
        shape = symbols(tokens)
        lead = re.search(r"(M[nuk]{0,3})?(,?)i?$", shape[:at])
        assert lead
        has_commas = bool(lead[2])
        body = re.match(
            r"[^,;]*" if has_commas else r"[^M,;]*(?:[ENB][^M,;]*M[a-z]*[&|V][a-z]*)?M[nu]*", shape[at + 1 :]
        )
        end = at + 1 + (body.end() if body else 0)
        after = end + (has_commas and shape[end : end + 1] == "," and shape[end + 1 : end + 2] not in ("P", "H"))
        start = lead.start(2)
        if lead[1] and body and (has_commas or Role.MENTION in body[0]):
            inside = tokens[at + 1 : end]
            if any(token.role in CUES for token in inside) or Role.UNKNOWN in body[0]:
                self._facts.append(self._about(tokens[lead.start()], inside).logic)
            return tokens[:start] + tokens[after:]
        marked = replace(tokens[at], role=Role.FILLER, value=Role.WHO)
        is_listed = has_commas and after > end and re.match(r"[dn][a-z,]*M[a-z,]*[&|,]", shape[after:])
        return [*tokens[:start], marked, *tokens[at + 1 : end], *tokens[end if is_listed else after :]]

    def _without_attributes(self, tokens: list[Token]) -> list[Token]:
        """Where the description comes first: 喝茶的英国人 is the Brit, who drinks tea."""
        while symbols(tokens).count("M") > 2 and (pair := re.search(r"M[nuvif]{0,3}[sw]M", symbols(tokens))):
            start, end = pair.span()
            if re.search(r"[~RXTB&|][a-z]*$", symbols(tokens[:start])) and Role.NOT in symbols(
                tokens[max(start - 3, 0) : start]
            ):
                break
            self._facts.append(clause([tokens[start], tokens[end - 1]], self._setting).logic)
            tokens = tokens[:start] + tokens[end - 1 :]
        return tokens

    def _about(self, subject: Token, predicate: list[Token]) -> Meaning:
        predicate = [replace(token, role=Role.WHO) if token.value is Role.WHO else token for token in predicate]
        if predicate and predicate[0].role is Role.WHO:
            predicate = predicate[1:]
        return self._strung([subject, *predicate], None)

    # The sentence proper.

    def _whole(self, tokens: list[Token]) -> Meaning:
        shape = symbols(tokens)
        if shape.startswith(Role.DENIAL):
            return Meaning(negation(self._whole(tokens[1:]).logic))
        if re.search("[IJKGH]", shape):
            return Meaning(self._conditional(tokens, shape))
        if Role.OTHER in shape:
            return Meaning(self._one_and_the_other(tokens, shape))
        return self._strung(tokens, None)

    def _conditional(self, tokens: list[Token], shape: str) -> Expression:
        word = re.search("[IJKG]", shape)
        if word and Role.MENTION in shape[: word.start()] and Role.THEN not in shape:
            splits = [(tokens[word.end() :], tokens[: word.start()])]
        else:
            start = word.end() if word and Role.MENTION not in shape[: word.start()] else 0
            tokens = [token for token in tokens[start:] if token.role is not Role.IF]
            cuts = [at for at, token in enumerate(tokens) if token.role is Role.THEN][:1]
            cuts = cuts or [at for at, token in enumerate(tokens) if token.role is Role.COMMA]
            splits = [(tokens[:at], tokens[at + 1 :]) for at in cuts]
        for condition, outcome in splits:
            first, second = (
                (condition, outcome)
                if not condition or not outcome or condition[0].start < outcome[0].start
                else (outcome, condition)
            )
            try:
                earlier = self._strung(_trimmed(first), None)
                later = self._strung(_trimmed([token for token in second if token.role is not Role.THEN]), earlier)
            except NotUnderstood:
                continue
            given, follows = (earlier.logic, later.logic) if first is condition else (later.logic, earlier.logic)
            match word[0] if word else Role.IF:
                case Role.ONLY_IF:
                    return any_of([negation(follows), given])
                case Role.EXACTLY_IF:
                    return compare(given, "==", follows)
                case Role.UNLESS:
                    return any_of([given, follows])
            return any_of([negation(given), follows])
        raise NotUnderstood(
            "shape",
            next(token.text for token in tokens if token.role in "IJKGH")
            if re.search("[IJKGH]", symbols(tokens))
            else "",
        )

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

    def _strung(self, tokens: list[Token], previous: Meaning | None) -> Meaning:
        """One clause, or several joined by "and", "but", "or" or a comma. The first way to read it wins."""
        self._deadline.check()
        key = (tokens[0].start if tokens else -1, len(tokens))
        if previous and key in self._failed:
            raise NotUnderstood("shape")
        failures = []
        for attempt in self._ways(tokens, previous):
            try:
                return attempt()
            except NotUnderstood as failure:
                failures.append(failure)
        self._failed.add(key)
        telling = (failure for failure in failures if failure.reason != "shape" and len(failures) < 3)
        raise next(telling, failures[0])

    def _ways(self, tokens: list[Token], previous: Meaning | None) -> Iterator[Callable[[], Meaning]]:
        yield lambda: self._clause(tokens, previous)
        shape = symbols(tokens)
        for joint in re.finditer(r",?[;&|V]+|,", shape):
            yield lambda joint=joint: self._joined(tokens, *joint.span(), previous)  # type: ignore[misc]
        if Role.COMMA in shape:
            yield lambda: self._clause([token for token in tokens if token.role is not Role.COMMA], previous)

    def _joined(self, tokens: list[Token], start: int, end: int, previous: Meaning | None) -> Meaning:
        left, joint, right = tokens[:start], tokens[end - 1].role, _trimmed(tokens[end:])
        if joint is Role.OR:
            left, right = ([token for token in half if token.role not in "E12"] for half in (left, right))
        try:
            first = self._clause(left, previous)
        except NotUnderstood:
            first = self._clause([token for token in left if token.role is not Role.COMMA], previous)
        if joint is Role.NOR:
            right = [replace(tokens[end - 1], role=Role.NEITHER), *right]
        rest = self._strung(right, first)
        if joint is not Role.OR:
            return replace(rest, logic=all_of([first.logic, rest.logic]))
        if re.search("[~N]", symbols(left)) and Role.EITHER not in symbols(tokens):
            if rest.subject != first.subject or re.search("[~N]", symbols(right)):
                return Meaning(any_of([first.logic, rest.logic]))
            return replace(rest, logic=all_of([first.logic, negation(rest.logic)]))  # does not … or …
        if re.search("[;&|]", symbols(right).replace("B", "B", 1)) and Role.BETWEEN not in symbols(right):
            raise NotUnderstood("shape", tokens[end - 1].text)
        return Meaning(either(first.logic, rest.logic, tokens))

    def _clause(self, tokens: list[Token], previous: Meaning | None) -> Meaning:
        """A clause that has no subject of its own has that of the one before."""
        shape = symbols(tokens)
        if not previous:
            return clause(tokens, self._setting)
        if Role.MENTION not in shape and re.search("/|~.*=|=.*~", shape):  # "…, and they are different people"
            if len({item.category for token in previous.named for item in token.value}) == 1:
                return previous
            joiner = replace(tokens[0], role=Role.AND)
            listed = [part for token in previous.named for part in (joiner, token)][1:]
            return clause([*listed, *tokens], self._setting)
        if self._setting.lexicon.anchor_first:
            try:
                return clause(tokens, self._setting)
            except NotUnderstood:
                pass
        elif re.match(
            r"[fN]*(v~?)?[dnM]"
            if shape.startswith("N") and shape.count("M") > 1
            else r"f*(i*[dnM#]|[DS]*[RXB].*M.*v.*M)",
            shape,
        ):
            return clause(tokens, self._setting)
        if re.match(r"[fNv]*[ph]", shape) and not previous.is_about_one_row:
            raise NotUnderstood("word", next(token.text for token in tokens if token.role in "ph"))
        if not previous.subject:
            raise NotUnderstood("shape")
        return clause([*previous.subject, *tokens], self._setting)


def _trimmed(tokens: list[Token]) -> list[Token]:
    """Without the commas and conjunctions before and after everything that matters: "And now, …"."""
    shape = symbols(tokens)
    lead = re.match(r"[,;&]*([a-z]*,)?", shape)
    assert lead
    start = lead.end() if Role.WHO not in shape[lead.end() : lead.end() + 2] else 0
    return tokens[start : len(shape.rstrip(",;"))]
