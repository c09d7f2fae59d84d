"""What a clue means, in plain words. They come from its expression, so they show how the clue was understood."""

from collections.abc import Sequence
from itertools import permutations, product

from zebra_reason.puzzle.copies import ANY_COPY
from zebra_reason.puzzle.forms import all_of, any_of, compare, options_in
from zebra_reason.puzzle.logic import Exact, Expression, Operation, Shorthand, Term, decimal_text, evaluator, terms
from zebra_reason.puzzle.marks import Mark
from zebra_reason.puzzle.model import PLACES, Category, Kind
from zebra_reason.puzzle.shapes import (
    Between,
    Count,
    Difference,
    Distance,
    Parity,
    Ratio,
    Shape,
    counted,
    one_by_one,
    shape,
)
from zebra_reason.wording.choices import as_a_choice
from zebra_reason.wording.phrases import Phrases
from zebra_reason.wording.shorthands import as_meant

_GAPS = {">": "more_than", ">=": "at_least", "<": "less_than", "<=": "at_most"}


class Meanings:
    def __init__(self, phrases: Phrases) -> None:
        self._phrases, self._puzzle, self._language = phrases, phrases.puzzle, phrases.language
        self._scales = {term.scale for clue in self._puzzle.clues for term in terms(clue.logic)} - {None}

    def of(self, logic: Expression) -> str:
        return self._words(logic) or self._arithmetic(logic)

    def _arithmetic(self, logic: Expression) -> str:
        written = str(logic).replace("==", "=")
        for term in sorted(dict.fromkeys(terms(logic)), key=lambda term: term.scale is None):
            name = f"{term.scale}({term.item.name})" if term.scale else term.item.name
            written = written.replace(str(term), name)
        return self._say("notation", logic=written)

    def _words(self, logic: Expression) -> str | None:
        """`None` where the language has no words for it."""
        match logic:
            case Shorthand(form=form, arguments=[Operation() as plain]) if form == ANY_COPY:
                return self._about_copies(plain)
            case Shorthand(form="if_then", arguments=[Operation() as condition, Operation() as result]):
                return self._say("if_then", condition=self._part(condition), result=self._part(result))
            case Shorthand() if words := as_meant(logic, self._phrases):
                return words
            case Operation() if words := as_a_choice(logic, self._phrases):
                return words
            case Operation() if count := counted(logic):
                return self._counted(count)
            case Operation() if (each := one_by_one(logic)) is not logic:
                return self._words(each)
            case Operation("in" | "not in" as sign, (Term(a, None), *members)) if options := options_in(members, a):
                return self._phrases.clause(a, options, sign == "in")
            case Operation("==" | "!=" as sign, (Term(a, None), Term(b, None))) if a.category != b.category:
                return self._phrases.mark(Mark(a, b, sign == "=="))
            case Operation("not", (Operation("==" | "!=" as sign, sides),)):
                return self._words(Operation("!=" if sign == "==" else "==", sides))
            case Operation("distinct", (Term(a, None), Term(b, None))) if a.category != b.category:
                return self._phrases.mark(Mark(a, b, False))
            case Operation("distinct", parts) if all(isinstance(part, Term) and not part.scale for part in parts):
                return self._say("different", items=self._phrases.all([term.item for term in terms(logic)]))
        named = list(dict.fromkeys(terms(logic)))
        if len(named) == 1:
            return self._about_one_item(logic, named[0])
        if self._puzzle.rows.kind is Kind.SEAT and len(named) == 2 and (words := self._round_table(logic, *named)):
            return words
        if self._puzzle.rows.kind is Kind.SEAT and len(named) == 3 and (words := self._seated_between(logic, named)):
            return words
        if (found := shape(logic)) and (words := self._shaped(found, named[0])):
            return words
        return self._compound(logic)

    def _about_copies(self, plain: Operation) -> str:
        """A denial holds for every copy, which "a cat owner is not …" would not say."""
        words, named = self.of(plain), [term.item for term in terms(plain)]
        has_some = any(
            self._phrases.who(x) in words for x in named if x.name in self._puzzle.category(x.category).repeated
        )
        if not has_some or plain.operator not in ("!=", "not in") or isinstance(plain, Shorthand):
            return words
        return self._say("not", statement=self.of(Operation("==" if plain.operator == "!=" else "in", plain.operands)))

    def _counted(self, count: Count) -> str:
        allowed, total = list(count.allowed), len(count.conditions)
        each = (self._say("count.statement", statement=self._part(condition)) for condition in count.conditions)
        statements, is_run = self._language.join(each, "statements"), len(allowed) > 1
        if allowed == [0]:
            return self._say("count.none", statements=statements)
        if is_run and allowed == list(range(allowed[0], total + 1)):
            return self._say("count.at_least", count=allowed[0], statements=statements)
        if is_run and allowed == list(range(allowed[-1] + 1)):
            return self._say("count.at_most", count=allowed[-1], statements=statements)
        numbers = self._language.join(map(str, allowed or [total + 1]), "or")
        return self._say("count.exactly", count=numbers, statements=statements)

    def _compound(self, logic: Expression) -> str | None:
        match logic:
            case Operation("in", (subject, *members)):
                return self._words(any_of(compare(subject, "==", member) for member in members))
            case Operation("not in", (subject, *members)):
                return self._words(all_of(compare(subject, "!=", member) for member in members))
            case Operation("or", (Operation("not", (condition,)), result)):
                return self._say("if_then", condition=self._part(condition), result=self._part(result))
            case Operation("not", (inner,)):
                match shape(inner):
                    case Between(Term(_, None) as first, middle, last, False, False):
                        return self._say("not_between", **self._names(first=first, middle=middle, last=last))
                return self._say("not", statement=self._part(inner))
            case Operation("and", parts):
                return self._language.join(map(self._part, parts), "clauses")
            case Operation("or", parts):
                return self._say("either", options=self._alternatives(parts))
            case Operation("!=", (Operation() as a, Operation() as b)) if a.is_statement and b.is_statement:
                return self._say("exactly_one", options=self._alternatives([a, b]))
            case Operation("==", (Operation() as a, Operation() as b)) if a.is_statement and b.is_statement:
                return self._say("both_or_neither", a=self._part(a), b=self._part(b))
            case Operation("!=", (Term(a, None), Term(b, None))):
                return self._say("different", items=self._phrases.all([a, b]))
        return None

    def _part(self, logic: Expression) -> str:
        """Alternatives within a longer statement are bracketed, so that their reach is clear."""
        words = self.of(logic)
        is_nested = len(set(terms(logic))) > 2 and not shape(logic) and isinstance(logic, Operation)
        offers_choice = is_nested and isinstance(logic, Operation) and logic.operator in ("or", "!=", "==", "not")
        is_one_thought = isinstance(logic, Shorthand) and logic.form != "if_then"
        return (
            self._say("bracketed", statement=words)
            if (offers_choice and not is_one_thought) or counted(logic)
            else words
        )

    def _alternatives(self, parts: Sequence[Expression]) -> str:
        def alternative(part: Expression) -> str:
            if isinstance(part, Operation) and part.operator == "and" and not shape(part):
                return self._language.join(map(self._part, part.operands), "both")
            return self._part(part)

        return self._language.join(map(alternative, parts), "alternatives")

    def _about_one_item(self, logic: Expression, term: Term) -> str | None:
        category = self._category(term)
        holds = evaluator(logic, lambda _: lambda case: self._numbers(term)[case[0]])
        left = [option for k, option in enumerate(category.members) if holds([k])]
        return self._phrases.among(term.item, category.name, left) if term.item.category != category.name else None

    def _round_table(self, logic: Expression, a: Term, b: Term) -> str | None:
        """A clue that depends only on how many seats along one person is from the other."""
        size = self._puzzle.size
        holds = evaluator(logic, lambda term: lambda case: case[term == b] + 1)
        cases = (
            []
            if a.scale or b.scale
            else [(x, y) for x, y in product(range(size), repeat=2) if x != y and holds((x, y))]
        )
        turns = sorted({(x - y) % size for x, y in cases})
        names, near = self._names(a=a, b=b), min((min(turn, size - turn) for turn in turns), default=0)
        if not cases or len(cases) != size * len(turns):
            return None
        if turns == [size / 2]:
            return self._say("opposite", **names)
        if len(turns) == 1:
            return self._difference(*((a, b) if turns == [near] else (b, a)), "==", near, a)
        if turns == [near, size - near]:
            return self._distance(Distance(a, b, "==", near))
        return self._say("not_beside", **names) if turns == list(range(2, size - 1)) else None

    def _seated_between(self, logic: Expression, named: list[Term]) -> str | None:
        size, holds = self._puzzle.size, evaluator(logic, lambda term: lambda case: case[named.index(term)] + 1)
        seatings = [] if any(term.scale for term in named) else list(permutations(range(size), 3))
        for m, middle in enumerate(named if seatings else []):
            if all(holds(seats) == ({(s - seats[m]) % size for s in seats} == {0, 1, size - 1}) for seats in seatings):
                first, last = (term for term in named if term != middle)
                return self._say("right_between", **self._names(first=first, middle=middle, last=last))
        return None

    def _shaped(self, found: Shape, subject: Term) -> str | None:
        match found:
            case Difference(a, b, sign, gap):
                if own := self._own_difference(a, b, sign, gap, subject):
                    return own
                words = self._difference(a, b, sign, gap, subject)
            case Distance(a):
                words = self._distance(found)
            case Ratio(a, b, factor):
                words = self._say("ratio", factor=decimal_text(factor), **self._names(a=a, b=b))
            case Parity(a, Term() as b, alike):
                words = self._say("same_parity" if alike else "other_parity", **self._names(a=a, b=b))
            case Between(a, middle, last, ordered, adjacent):
                key = f"{'right_' * adjacent}between{'_in_order' * ordered}"
                words = self._say(key, **self._names(first=a, middle=middle, last=last))
            case _:
                return None
        is_plain = self._scale_kind(a) is not Kind.AMOUNT or (isinstance(found, Difference) and found.gap)
        is_clear = a.scale is None or (len(self._scales) == 1 and is_plain)
        return words if is_clear or not words else self._say("by_scale", statement=words, category=a.scale)

    def _own_difference(self, a: Term, b: Term, sign: str, gap: Exact, subject: Term) -> str | None:
        """ "Luis paid $4 more than Hana", where the category has such words."""
        words, is_a = self._phrases.words[self._category(a).name], subject != b
        first, second = (self._phrases.someone(term.item) for term in ((a, b) if is_a else (b, a)))
        if not (a.scale and words.get("lower")):
            return None
        if gap == 0:
            return words.say("lower" if is_a else "higher", a=first, b=second) if sign == "<" else None
        if sign not in ("==", ">", ">="):
            return None
        return words.say("higher_by" if is_a else "lower_by", a=first, b=second, gap=self._gap(a, sign, gap))

    def _difference(self, a: Term, b: Term, sign: str, gap: Exact, subject: Term) -> str | None:
        """`a - b sign gap`, told of the item that the clue names first."""
        is_a = subject != b
        names = self._names(a=a, b=b) if is_a else self._names(a=b, b=a)
        scale = f"scales.{self._scale_kind(a)}"
        if gap == 0 and sign in ("<", "<="):
            key = ("lower" if is_a else "higher") if sign == "<" else ("not_higher" if is_a else "not_lower")
            return self._say(f"{scale}.{key}", **names)
        direction = "higher" if is_a else "lower"
        if gap == 0 or sign in ("<", "<="):
            return None
        if sign == "!=":
            return self._say("not", statement=self._difference(a, b, "==", gap, subject))
        if sign == "==" and gap == 1 and self._scale_kind(a) in PLACES:
            return self._say(f"{scale}.just_{direction}", **names)
        return self._say(f"{scale}.{direction}_by", gap=self._gap(a, sign, gap), **names)

    def _distance(self, found: Distance) -> str:
        names, is_not = self._names(a=found.a, b=found.b), found.sign == "!="
        if found.gap == 1 and found.sign in ("==", "!=") and self._scale_kind(found.a) in PLACES - {Kind.FLOOR}:
            return self._say("not_beside" if is_not else "beside", **names)
        return self._say("not_apart" if is_not else "apart", gap=self._gap(found.a, found.sign, found.gap), **names)

    def _gap(self, term: Term, sign: str, gap: Exact) -> str:
        unit, count = self._category(term).unit if term.scale else "", decimal_text(gap)
        if term.scale and self._phrases.words[term.scale].get("unit"):
            words = self._say("gaps.measured", gap=self._phrases.words[term.scale].say("unit", [count]))
        elif unit:
            words = self._say("gaps.measured", gap=unit.replace("{}", count))
        else:
            words = self._say(f"scales.{self._scale_kind(term)}.steps", count=count)
        return self._say(f"gaps.{_GAPS[sign]}", gap=words) if sign in _GAPS else words

    def _scale_kind(self, term: Term) -> Kind:
        """Row numbers count places, whatever the rows are called."""
        kind = self._category(term).kind
        if kind in PLACES or (term.scale and kind in (Kind.RANK, Kind.TIME, Kind.AGE)):
            return kind
        return Kind.AMOUNT if term.scale else Kind.RANK if kind is Kind.RANK else Kind.QUEUE

    def _category(self, term: Term) -> Category:
        return self._puzzle.category(term.scale) if term.scale else self._puzzle.rows

    def _numbers(self, term: Term) -> Sequence[Exact]:
        return (self._category(term).values if term.scale else None) or range(1, self._puzzle.size + 1)

    def _names(self, **named: Term) -> dict[str, str]:
        return {role: self._phrases.who(term.item) for role, term in named.items()}

    def _say(self, key: str, **values: object) -> str:
        return self._language.say(f"clues.{key}", **values)
