"""What to try when a sentence cannot be read whole: it without its chatter, and then without one more clause."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens.token import DENIALS, NOUNS, RELATIONS, Token, has

Words = list[Token]
_JOINTS = ("comma", "break", "and", "reason")
_SCOPES = ("if", "only_if", "exactly_if", "unless", "denial", "swap", "truth", "lie")
_QUALIFIERS = ("directly", "somewhere", "in_order", "respectively", "not_both", "or_both", "echo")


def portions(tokens: Words, setting: Setting) -> Iterator[tuple[Words, Words]]:
    """The words to read, and those of a clause that is left unused, though it may say something."""
    clauses = _clauses(_without_brackets(tokens, setting))
    kept = [clause for at, clause in enumerate(clauses) if not _is_chatter(clause, clauses[at + 1 :], setting)]
    kept = clauses if has(tokens, *_SCOPES) else kept
    yield tokens, []
    if kept and sum(map(len, kept)) < len(tokens):
        yield _joined(kept), []
    if has(tokens, *_SCOPES) or any(has(clause[1:2], "or") for clause in kept):
        return
    for cut in range(len(kept) - 1, 0, -1):
        if _stands_alone(kept[cut]):
            for end in dict.fromkeys([cut + 1, len(kept)]):
                yield _joined(kept[:cut] + kept[end:]), _joined(kept[cut:end])
    for cut in range(1, len(kept)):
        before, after = _joined(kept[:cut]), _joined(kept[cut:])
        if (
            has(before, "verb", "unknown", "attitude")
            and not has(before, "doubt", "neither", "either")
            and not has(after[:1], "who")
        ):
            is_second_verb = has(after[:1], "verb", "not", "pronoun") and not (
                has(before, "not") and has(after[:1], "verb")
            )
            yield [token for token in before[:3] if token.role == "item"][:is_second_verb] + after, before


def _without_brackets(tokens: Words, setting: Setting) -> Words:
    for at, token in enumerate(tokens):
        inside = list(takewhile(lambda word: word.role != "close", tokens[at + 1 :])) if token.role == "open" else []
        if inside and _says_nothing(inside, setting) and not has(inside, "amount", "not"):
            return _without_brackets(tokens[:at] + tokens[at + len(inside) + 2 :], setting)
    return tokens


def _clauses(tokens: Words) -> list[Words]:
    """Each begins with its joint."""
    found: list[Words] = [[]]
    for token in tokens:
        if (
            token.role in _JOINTS
            and not token.is_a("also_with")
            and any(word.role not in _JOINTS for word in found[-1])
        ):
            found.append([])
        found[-1].append(token)
    return found


def _joined(clauses: Sequence[Words]) -> Words:
    words = [token for clause in clauses for token in clause]
    return words[len(list(takewhile(lambda word: word.role in _JOINTS, words))) :]


def _says_nothing(words: Words, setting: Setting) -> bool:
    numbers = [
        word for word in words if word.role == "amount" and (word.value.measure == "ordinal" or setting.is_value(word))
    ]
    relations = [word for word in words if word.role in RELATIONS and not word.is_a("weak")]
    spots = has(words, "extreme", "middle", "end", "odd", "even", "wins", "different", "same", *_QUALIFIERS)
    return not (numbers or relations or spots or any(word.items for word in words))


def _is_chatter(clause: Words, later: Sequence[Words], setting: Setting) -> bool:
    """It names nothing of the puzzle. A short denial or hedge, as in "but not any more", may take the rest back."""
    words = _joined([clause])
    is_a_choice = has(words, "either", "neither", "nor", "other") or (has(words, "or") and not has(clause[:1], "break"))
    if not _says_nothing(words, setting) or is_a_choice:
        return False
    if has(words[:1], "who") and has(clause[:1], "comma"):
        return True
    is_subject = not has(clause[:1], *_JOINTS) and bool(later) and has(words, "pronoun", "person", "nobody")
    is_undoing = has(words, *DENIALS, "doubt", "attitude") and (len(words) < 4 or not has(words, "verb", "unknown"))
    return not is_subject and not is_undoing and len(words) > 1 and not has(words, "amount")


def _stands_alone(clause: Words) -> bool:
    """Unlike the last entry of a list."""
    words = _joined([clause])
    is_undoing = (
        not has(words, "item", *NOUNS) and has(words, *DENIALS, *RELATIONS, "doubt", "attitude") and len(words) < 4
    )
    is_own = has(clause[:2], "break", "reason") or has(words, "verb", "not", "attitude") or not has(words, "item")
    is_own = is_own or (
        has(clause[:1], "comma") and [word.role for word in words[:2]] == ["item", "unknown"] and len(words) > 3
    )
    return is_own and not is_undoing and not has(words, *_QUALIFIERS, "or") and not has(words[:1], "doubt")
