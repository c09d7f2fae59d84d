"""A clue that offers a choice, said as a magazine would say it, and not case by case."""

from collections.abc import Sequence

from zebra_reason.puzzle.logic import Expression, Operation, Term
from zebra_reason.puzzle.marks import Item, Mark
from zebra_reason.wording.claims import Claim, Goes, named, said
from zebra_reason.wording.clauses import predicate
from zebra_reason.wording.merging import gathered
from zebra_reason.wording.nouns import Nouns

Pair = tuple[Item, Item]


def as_a_choice(logic: Expression, nouns: Nouns) -> Claim | None:
    match logic:
        case Operation("or" | "!=" as sign, parts) if len(ticks := _pairs(parts)) == 2:
            return _either(ticks[0], ticks[1], sign == "!=", nouns)
        case Operation("or", (Operation("and", one), Operation("and", other))):
            return _of_two(_pairs(one), _pairs(other), nouns)
        case Operation("and", parts) if crosses := _pairs(parts, "!="):
            return gathered((Mark(a, b, False) for a, b in crosses), nouns.puzzle, nouns.shared)
        case Operation("and", parts) if (ticks := _pairs(parts)) and not nouns.puzzle.is_square:
            return gathered((Mark(a, b, True) for a, b in ticks), nouns.puzzle, nouns.shared)
    return None


def _pairs(parts: Sequence[Expression], sign: str = "==") -> list[Pair]:
    """Nothing, unless every part has this sign between items of two categories."""
    pairs = []
    for part in parts:
        match part:
            case Operation(operator, (Term(a, None), Term(b, None))) if operator == sign and a.category != b.category:
                pairs.append((a, b))
    return pairs if len(pairs) == len(parts) else []


def _either(one: Pair, other: Pair, is_exclusive: bool, nouns: Nouns) -> Claim | None:
    if len(shared := set(one) & set(other)) != 1:
        return None
    (subject,), (a, b) = shared, (item for item in (*one, *other) if item not in shared)
    if a.category == b.category:
        return Goes(subject, (a, b))
    if not all(nouns.is_someone(item) for item in (subject, a, b)):
        return None
    who, first, second = (named(item, role="someone") for item in (subject, a, b))
    return said("clues.is_either" if is_exclusive else "clues.is_one_of", who=who, a=first, b=second)


def _of_two(one: list[Pair], other: list[Pair], nouns: Nouns) -> Claim | None:
    """ "Of Ann and Bob, one paid $4 and the other baked muffins." """
    if len(one) != 2 or len({*one[0], *one[1]}) != 4:
        return None
    for (a, c), (b, d) in ((one[0], one[1]), (one[0], one[1][::-1])):
        if {*map(frozenset, other)} == {frozenset((a, d)), frozenset((b, c))}:
            these, those = sorted([(a, b), (c, d)], key=lambda two: sum(nouns.frames[x.category].rank for x in two))
            if all(nouns.is_someone(x) and not nouns.is_place(x) for x in (*these, *those)):
                first, second = (
                    predicate(said(f"own.pair.{x}"), [y]) for x, y in zip(("one", "other"), those, strict=True)
                )
                a_who, b_who = (named(item, role="someone") for item in these)
                return said("own.pair.sentence", first=a_who, second=b_who, one=first, other=second)
    return None
