"""What a clue means, as claims. They come from its expression, so they show how the clue was understood."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from zebra_reason.notation.spreading import BY_ROWS
from zebra_reason.puzzle.forms import (
    SAYS_NOTHING,
    all_of,
    any_of,
    compare,
    condition_and_result,
    conjuncts,
    made_in,
    options_in,
)
from zebra_reason.puzzle.logic import Expression, Holds, Operation, Shorthand, Term, terms
from zebra_reason.puzzle.marks import STATEMENT, Item
from zebra_reason.puzzle.quotas import Quota
from zebra_reason.puzzle.shapes import (
    Count,
    as_count,
    one_by_one,
    shape,
)
from zebra_reason.puzzle.speakers import speaker_of
from zebra_reason.wording.arithmetic import calculation
from zebra_reason.wording.choices import as_a_choice
from zebra_reason.wording.claims import Alike, Claim, Goes, Joined, Truth, joined, named, said
from zebra_reason.wording.clauses import amount
from zebra_reason.wording.comparisons import Comparisons
from zebra_reason.wording.nouns import Nouns
from zebra_reason.wording.shorthands import as_meant


class Meanings:
    def __init__(self, nouns: Nouns) -> None:
        self._nouns, self._puzzle, self._comparisons = nouns, nouns.puzzle, Comparisons(nouns)
        self.language, self.of = nouns.language.code, cache(self._of)

    def _of(self, logic: Expression) -> Claim:
        assert isinstance(logic, Operation)
        return self._words(logic) or calculation(logic, self._nouns, self._part)

    def in_full(self, logic: Expression) -> Claim:
        """With what each statement that is made in it says."""
        made = [
            _clue("says", who=self.speaker(statement.id), claim=self.of(statement.says))
            for statement in dict.fromkeys(made_in(logic))
            if statement.says
        ]
        rest = [part for part in conjuncts(logic) if not made or str(part) != str(SAYS_NOTHING)]
        return joined([*made, *[self.of(all_of(rest) if made else logic)] * bool(rest)], "clauses")

    def speaker(self, id: str) -> Claim:
        """Or the name of the statement, if its speaker has made others."""
        found = speaker_of(id, self._puzzle)
        return named(found[0], role="speaker") if found and not found[1] else named(Item(STATEMENT, id))

    def _words(self, logic: Expression) -> Claim | None:
        """`None` where the language has no words for it."""
        match logic:
            case Shorthand(form=form, arguments=[Operation() as plain]) if form == BY_ROWS:
                return self.of(plain)
            case Holds(id=id) | Operation("not", (Holds(id=id),)):
                return Truth((id,), isinstance(logic, Holds))
            case Operation("distinct", parts) if self._has_shared(logic):
                pairs = [(a, b) for a, b in combinations(parts, 2) if not self._are_kin(a, b)]
                return self.of(all_of(compare(a, "!=", b) for a, b in pairs or combinations(parts, 2)))
            case Operation("not", (Shorthand(form="same") as same,)):
                return as_meant(same, self._nouns, holds=False)
            case Operation("!=" | "not in" as sign, sides) if self._denies_of_several(logic):
                return _clue("not", statement=self.of(Operation("==" if sign == "!=" else "in", sides)))
            case Operation("not", (Operation("<" | "<=" | ">" | ">=") as inner,)) if self._has_shared(inner):
                return _clue("not", statement=self.of(inner))
            case Shorthand(form="if_then", arguments=[Operation() as condition, Operation() as result]):
                return _clue("if_then", condition=self._part(condition), result=self._part(result))
            case Shorthand() if words := as_meant(logic, self._nouns):
                return words
            case Operation() if words := as_a_choice(logic, self._nouns):
                return words
            case Operation() if count := as_count(logic):
                return self._counted(count)
            case Operation() if (each := one_by_one(logic)) is not logic:
                return self.of(each)
            case Operation("in" | "not in" as sign, (Term(a, None), *members)) if options := options_in(members, a):
                return Goes(a, tuple(options), sign == "in")
            case Operation("==" | "!=" as sign, (Term(a, None), Term(b, None))) if a.category != b.category:
                return Goes(a, (b,), sign == "==")
            case Operation("not", (Operation("==" | "!=" as sign, sides),)):
                return self.of(Operation("!=" if sign == "==" else "==", sides))
            case Operation("distinct", (Term(a, None), Term(b, None))) if a.category != b.category:
                return Goes(a, (b,), False)
            case Operation("distinct", parts) if all(isinstance(part, Term) and not part.scale for part in parts):
                return _clue("different", items=named(*(term.item for term in terms(logic))))
        return self._comparisons.of(logic) or self._compound(logic)

    def _are_kin(self, a: Expression, b: Expression) -> bool:
        """Two items of which no row can have both anyway."""
        if not (isinstance(a, Term) and isinstance(b, Term)) or a.scale or b.scale or a == b:
            return False
        return a.item.category == b.item.category and self._puzzle.category(a.item.category).each.most == 1

    def _has_shared(self, logic: Expression) -> bool:
        return any(self._nouns.is_shared(term.item) for term in terms(logic))

    def _denies_of_several(self, logic: Operation) -> bool:
        """A denial holds of every row that has the item, which "a cat owner is not next to Ann" would not say."""
        is_pair = all(isinstance(x, Term) and not x.scale for x in logic.operands)
        are_claims = all(isinstance(x, Operation) and x.is_statement for x in logic.operands)
        return self._has_shared(logic) and not (is_pair or are_claims or as_count(logic) or len({*terms(logic)}) == 1)

    def _counted(self, count: Count) -> Claim:
        allowed, total = list(count.allowed), len(count.conditions)
        if words := self._briefly(count):
            return words
        each = (_clue("count.statement", statement=self._part(condition)) for condition in count.conditions)
        statements, is_run = Joined("statements", tuple(each)), len(allowed) > 1
        if allowed == [0]:
            return _clue("count.none", statements=statements)
        if is_run and allowed == list(range(allowed[0], total + 1)):
            return _clue("count.at_least", count=allowed[0], statements=statements)
        if is_run and allowed == list(range(allowed[-1] + 1)):
            return _clue("count.at_most", count=allowed[-1], statements=statements)
        numbers = allowed[0] if len(allowed) == 1 else joined(map(str, allowed or [total + 1]), "or")
        return _clue("count.exactly", count=numbers, statements=statements)

    def _briefly(self, count: Count) -> Claim | None:
        """Where it counts statements, or those who have one item."""
        allowed, conditions = count.allowed, count.conditions
        if not allowed or len(allowed) != allowed[-1] - allowed[0] + 1:
            return None
        quota = Quota(allowed[0], allowed[-1])
        nouns, are_true = self._nouns, isinstance(conditions[0], Holds)
        parts = (
            conditions
            if are_true
            else [x.operands[0] for x in conditions if isinstance(x, Operation) and x.operator == "not"]
        )
        if len(ids := [part.id for part in parts if isinstance(part, Holds)]) == len(conditions) > 1:
            so_many, number = amount(quota, len(ids))
            is_all = len(set(ids)) == len(self._puzzle.statements)
            these = _clue("truths.all") if is_all else named(*(Item(STATEMENT, id) for id in ids))
            who = _clue("truths." + ("some_of" if number else "none_of"), amount=so_many, these=these)
            return _clue(f"truths.{str(are_true).lower()}", who=who, count=max(number, 1))
        ticks = [
            {*x.operands}
            for x in conditions
            if isinstance(x, Operation) and x.operator == "==" and len({*x.operands}) == 2
        ]
        if len(ticks) == len(conditions) > 1 and all(
            isinstance(x, Term) and not x.scale for tick in ticks for x in tick
        ):
            for common in (
                x for x in set.intersection(*ticks) if isinstance(x, Term) and len(set.intersection(*ticks)) == 1
            ):
                among = [term.item for part in conditions for term in terms(part) if term != common]
                if all(map(nouns.is_someone, among)) and not any(map(nouns.is_place, [*among, common.item])):
                    return Alike(tuple(among), common.item, quota)
        return None

    def _compound(self, logic: Expression) -> Claim | None:
        match logic:
            case Operation("in", (subject, *members)):
                return self.of(any_of(compare(subject, "==", member) for member in members))
            case Operation("not in", (subject, *members)):
                return self.of(all_of(compare(subject, "!=", member) for member in members))
            case Operation() if halves := condition_and_result(logic):
                return _clue("if_then", condition=self._part(halves[0]), result=self._part(halves[1]))
            case Operation("not", (inner,)):
                return _clue("not", statement=self._part(inner))
            case Operation("and", parts):
                return joined(map(self.of if _only_tells_apart(parts[1:]) else self._part, parts))
            case Operation("or", parts):
                return _clue("either", options=self._alternatives(parts))
            case Operation("!=", (Operation() as a, Operation() as b)) if a.is_statement and b.is_statement:
                return _clue("exactly_one", options=self._alternatives([a, b]))
            case Operation("==", (Operation() as a, Operation() as b)) if a.is_statement and b.is_statement:
                return _clue("exactly_when", truth=self._part(a), condition=self._part(b))
            case Operation("!=", (Term(a, None), Term(b, None))):
                return _clue("different", items=named(a, b))
            case Operation("distinct", parts):
                return self.of(all_of(compare(a, "!=", b) for a, b in combinations(parts, 2)))
        return None

    def _part(self, logic: Expression) -> Claim:
        """Alternatives within a longer statement are bracketed, so that their reach is clear."""
        words = self.of(logic)
        is_nested = len(set(terms(logic))) > 2 and not shape(logic) and isinstance(logic, Operation)
        offers_choice = is_nested and isinstance(logic, Operation) and logic.operator in ("or", "!=", "==", "not")
        is_one_thought = isinstance(logic, Shorthand) and logic.form != "if_then"
        is_a_list = (count := as_count(logic)) and not self._briefly(count)
        return (
            _clue("bracketed", statement=words)
            if (offers_choice and not is_one_thought and not count) or is_a_list
            else words
        )

    def _alternatives(self, parts: Sequence[Expression]) -> Claim:
        def alternative(part: Expression) -> Claim:
            if isinstance(part, Operation) and part.operator == "and" and not shape(part):
                return joined(map(self._part, part.operands), "both")
            return self._part(part)

        return joined(map(alternative, parts), "alternatives")


def _clue(key: str, **parts: Claim | int | None) -> Claim:
    return said(f"clues.{key}", **parts)


def _only_tells_apart(parts: Sequence[Expression]) -> bool:
    return all(
        isinstance(x, Operation) and x.operator == "!=" and all(type(y) is Term for y in x.operands) for x in parts
    )
