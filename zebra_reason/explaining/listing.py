"""A table of cases, told: the few ways in which one clue can hold, and what strikes out each."""

from collections.abc import Iterator, Sequence

from zebra_reason.constraints.bits import bits
from zebra_reason.constraints.formula import YES, Known
from zebra_reason.constraints.numbering import Slot
from zebra_reason.explaining.arguments import Argument
from zebra_reason.explaining.details import Details
from zebra_reason.explaining.recalling import Recall
from zebra_reason.explaining.restating import Restated
from zebra_reason.explaining.sentences import IMPOSSIBLE, Line
from zebra_reason.wording.claims import Claim, Joined, So, cited, joined, said


def table_of_cases(argument: Argument, recall: Recall) -> Iterator[Line]:
    details, notes = recall.details, argument.step.inference.deduction.details
    cases, slots, source = notes["listed"], notes["slots"], Restated(recall, argument.clues[:1])
    recall.quoting = set()
    grounds = [*source.meanings, *recall.facts(argument.facts, argument.facts)]
    listed = in_brackets([case.known for case in cases], slots, details, "or")
    items = details.names(slot.item for slot in slots)
    ways = cited(said("steps.turns.listed", count=len(cases), items=items, cases=listed), source.ids)
    yield from map(Line, source.quotes())
    yield Line(So(joined(grounds), ways) if grounds else ways)
    for clue in dict.fromkeys(case.breaks for case in cases if case.breaks):
        rule, struck = Restated(recall, [clue]), [case for case in cases if case.breaks is clue]
        reason = next(iter([*rule.meanings, *rule.quotes()]), None)
        if (truths := [slot for slot in clue.formula.slots if slot in details.network.meanings])[1:]:
            by_count: dict[int, list[Known]] = {}
            for case in struck:
                by_count.setdefault(sum(case.known[slot] == YES for slot in truths), []).append(case.known)
            each = (
                said("steps.turns.with", cases=in_brackets(x, slots, details), count=n) for n, x in by_count.items()
            )
            yield Line(joined(each, "statements"))
            yield Line(reason or said("steps.breaks", clue=rule.name(clue.clue)), "but" if reason else "plain")
        else:
            these = in_brackets([case.known for case in struck], slots, details)
            yield Line(cited(said("steps.turns.struck", reason=reason, cases=these), rule.ids))
    yield Line(argument.outcome, "so") if argument.marks and argument.outcome else Line(IMPOSSIBLE)


def in_brackets(cases: Sequence[Known], slots: Sequence[Slot], details: Details, joint: str = "and") -> Claim:
    def options(case: Known) -> Claim:
        categories = details.network.puzzle.categories
        return Joined("plain", tuple(categories[x.category].items[bits(case[x])[0]] for x in slots))

    return joined((said("clues.bracketed", statement=options(case)) for case in cases), joint)
