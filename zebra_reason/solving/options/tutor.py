"""Answering the questions with options, each as a tutor would: what it adds, and then a reason for every option."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from zebra_reason.constraints.network import Network
from zebra_reason.engine.deduction import Technique
from zebra_reason.explaining.steps import Narrator
from zebra_reason.languages.language import Language
from zebra_reason.puzzle.forms import all_of, compare
from zebra_reason.puzzle.logic import COMPARISONS, Exact, Number
from zebra_reason.puzzle.options import BEYOND, OF_EACH, OPTION, PLAIN, MultipleChoice, Option, Wants, having
from zebra_reason.solving.options.case import Case, Shared
from zebra_reason.solving.options.examples import Examples
from zebra_reason.trace.model import Answer, Grade, Reason, Step, Working, hardest


class Tutor:
    """Of one puzzle, whose `set_up` has been told. The questions are put to it in order."""

    def __init__(
        self, network: Network, techniques: Sequence[Technique], language: Language, set_up: Sequence[Step]
    ) -> None:
        self._puzzle, self._language = network.puzzle, language
        self._shared = Shared(Narrator(network, language), techniques, Examples(network), set_up, [*set_up])

    @property
    def grade(self) -> Grade:
        """To suppose an option is no guess."""
        used = {x.technique for x in self._shared.steps if all(mark.statement != OPTION for mark in x.marks)}
        return hardest(technique.grade for technique in self._shared.techniques if technique.name in used)

    def answer(self, choice: MultipleChoice, number: int) -> tuple[Answer, str]:
        """With it comes a doubt about the reading, or nothing."""
        say, examples = self._language.say, self._shared.examples
        examples.within(choice)
        if not choice.wants or not examples.can():
            doubt = say("questions.doubt.impossible", number=number) if choice.wants else ""
            return Answer(choice.text, None, None, Working(choice)), doubt
        right = self._puzzle.right_options(choice, examples.can)
        # A missing rule only lets more options fit, or fewer. So one that fits alone is right, but a list may not be.
        is_shaky = self._puzzle.set_aside and choice.wants not in PLAIN
        key = "none" if not right else "several" if right[1:] else "set_aside" if is_shaky else ""
        labels = self._language.join(option.label for option in right)
        working = _WORKERS[choice.wants](Case(self._shared, choice), right)
        answer = Answer(choice.text, labels if len(right) == 1 else None, None, working)
        return answer, say(f"questions.doubt.{key}", number=number, labels=labels) if key else ""


def _plain(case: Case, right: Sequence[Option]) -> Working:
    assert case.choice.wants
    truth, _ = PLAIN[case.choice.wants]
    claims, reasons = {option: having(option.logic, truth) for option in case.choice.options}, []
    possible = [claim for claim in claims.values() if case.examples.can(claim)]
    for option, claim in claims.items():
        if claim in possible:
            reasons.append(case.shown(option.logic, truth, possible))
            case.rule_on(option)
        else:
            verdict = case.say("never" if truth else "always")
            reasons.append(Reason(case.sentences(verdict, case.proved(option, holds=not truth))))
    return case.working([], reasons)


def _of_each(case: Case, right: Sequence[Option]) -> Working:
    """Every candidate is settled, and the options are then held against the list."""
    assert case.choice.wants
    (truth, is_wanted), join = PLAIN[OF_EACH[case.choice.wants]], case.language.join
    candidates = dict(case.choice.about.candidates)
    possible = {item: claim for item, logic in candidates.items() if case.examples.can(claim := having(logic, truth))}
    shown: dict[int, list[str]] = {}
    for item, claim in possible.items():
        shown.setdefault(case.examples.show(claim, possible.values()), []).append(item.name)
    each = (case.say("each.see", items=join(names), number=number) for number, names in shown.items())
    telling = [case.say(f"each.{str(truth).lower()}", these=join(each, "statements"))] if shown else []
    for item, logic in ((x, logic) for x, logic in candidates.items() if x not in possible):
        proof = case.proved(Option(item.name, "", logic), holds=not truth, is_worded=False)
        telling.append(case.say("each." + ("never" if truth else "always"), item=item.name, proof=proof))
    found = [item for item in candidates if (item in possible) == is_wanted]
    telling.append(
        case.say("each.list" if found else "each.empty", items=join(x.name for x in found), count=len(found))
    )

    def reason(option: Option) -> str:
        if option in right:
            return case.say("each.right")
        if not isinstance(option.meaning, tuple):
            return case.say("each.fewer" if _number(option) < len(found) else "each.more")
        faults = {
            "lacks": [x for x in found if x not in option.meaning],
            "has": [x for x in option.meaning if x not in found],
        }
        return case.sentences(
            *(case.say(f"each.{key}", items=join(y.name for y in x), count=len(x)) for key, x in faults.items() if x)
        )

    return case.working(telling, [Reason(reason(option)) for option in case.choice.options], shown)


def _extreme(case: Case, right: Sequence[Option]) -> Working:
    if not right:
        return case.working([], [])
    assert case.choice.wants
    best, about, sign = right[0], case.choice.about.logic, BEYOND[case.choice.wants]
    reached = case.shown(compare(about, "==", best.logic), True)
    beyond = case.proved(Option(best.label, "", compare(about, sign, best.logic)), holds=False, is_worded=False)

    def reason(option: Option) -> Reason:
        if option in right:
            return replace(reached, text=case.sentences(reached.text, case.say(f"extreme.{case.choice.wants}"), beyond))
        if COMPARISONS[sign](_number(option), _number(best)):
            return Reason(case.say("extreme.too_far", label=best.label))
        return replace(
            reached, text=case.say("extreme.short", number=reached.arrangements[0], best=best.text.rstrip(".。"))
        )

    return case.working([], [*map(reason, case.choice.options)])


def _supposing_each(case: Case, right: Sequence[Option]) -> Working:
    """Which option leaves one arrangement, or makes something certain."""
    examples, about = case.examples, case.choice.about.logic

    def reason(option: Option) -> Reason:
        if not examples.can(option.logic):
            return Reason(case.sentences(case.say("never"), case.proved(option, holds=False)))
        if case.choice.wants is Wants.ENSURES and option in right:
            proof = case.proved(Option(option.label, "", about), holds=True, given=option, is_worded=False)
            return Reason(case.sentences(case.say("ensures.right"), proof))
        if case.choice.wants is Wants.ENSURES:
            number = examples.show(all_of([option.logic, having(about, False)]))
            return Reason(case.say("ensures.wrong", number=number), (number,))
        first = examples.show(option.logic)
        if option in right:
            return Reason(
                case.sentences(case.say("determines.right", number=first), case.proved_only(option, first)), (first,)
            )
        second = examples.show(all_of([option.logic, examples.other_than(first)]))
        return Reason(case.say("determines.wrong", first=first, second=second), (first, second))

    return case.working([], [*map(reason, case.choice.options)])


def _replacing(case: Case, right: Sequence[Option]) -> Working:
    clue = case.puzzle.clue(case.choice.without or "")
    rule = Option(clue.id, clue.text, clue.logic, next((words for _, words in clue.gists), ""))

    def reason(option: Option) -> Reason:
        for key, kept, broken in (("strict", rule, option), ("lax", option, rule)):
            if case.examples.can(gap := all_of([kept.logic, having(broken.logic, False)])):
                return Reason(case.say(f"replaces.{key}", number=(number := case.examples.show(gap))), (number,))
        there, back = (
            case.proved(option, True, given=rule),
            case.proved(replace(rule, label=option.label), True, given=option),
        )
        return Reason(case.sentences(case.say("replaces.there"), there, case.say("replaces.back"), back))

    return case.working([], [*map(reason, case.choice.options)])


def _number(option: Option) -> Exact:
    assert isinstance(option.meaning, Number)
    return option.meaning.value


_WORKERS: dict[Wants, Callable[[Case, Sequence[Option]], Working]] = {
    **dict.fromkeys(PLAIN, _plain),
    **dict.fromkeys(OF_EACH, _of_each),
    **dict.fromkeys(BEYOND, _extreme),
    **dict.fromkeys((Wants.DETERMINES, Wants.ENSURES), _supposing_each),
    Wants.REPLACES: _replacing,
}
