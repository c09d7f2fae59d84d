"""What a clue means, in plain words. They come from its expression, so they show how the clue was understood."""

from collections.abc import Sequence

from zebra_reason.puzzle.copies import ANY_COPY
from zebra_reason.puzzle.forms import all_of, any_of, compare, condition_and_result, options_in
from zebra_reason.puzzle.logic import Expression, Operation, Shorthand, Term, terms
from zebra_reason.puzzle.marks import Mark
from zebra_reason.puzzle.shapes import (
    Count,
    as_count,
    one_by_one,
    shape,
)
from zebra_reason.wording.choices import as_a_choice
from zebra_reason.wording.comparisons import Comparisons
from zebra_reason.wording.phrases import Phrases
from zebra_reason.wording.shorthands import as_meant


class Meanings:
    def __init__(self, phrases: Phrases) -> None:
        self._phrases, self._puzzle, self._language = phrases, phrases.puzzle, phrases.language
        self._comparisons = Comparisons(phrases)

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
            case Operation() if count := as_count(logic):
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
        return self._comparisons.of(logic) or self._compound(logic)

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
            case Operation() if halves := condition_and_result(logic):
                return self._say("if_then", condition=self._part(halves[0]), result=self._part(halves[1]))
            case Operation("not", (inner,)):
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
            if (offers_choice and not is_one_thought) or as_count(logic)
            else words
        )

    def _alternatives(self, parts: Sequence[Expression]) -> str:
        def alternative(part: Expression) -> str:
            if isinstance(part, Operation) and part.operator == "and" and not shape(part):
                return self._language.join(map(self._part, part.operands), "both")
            return self._part(part)

        return self._language.join(map(alternative, parts), "alternatives")

    def _say(self, key: str, **values: object) -> str:
        return self._language.say(f"clues.{key}", **values)
