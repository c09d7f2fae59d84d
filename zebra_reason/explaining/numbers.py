"""Several clues about numbers, taken together: what they come to, and what follows from that."""

from collections.abc import Iterator

from zebra_reason.explaining.arguments import Argument
from zebra_reason.explaining.listing import in_brackets
from zebra_reason.explaining.recalling import Recall
from zebra_reason.explaining.restating import Restated
from zebra_reason.explaining.sentences import IMPOSSIBLE, Line
from zebra_reason.puzzle.logic import terms
from zebra_reason.wording.claims import So, Sources, cited, joined, said


def taken_together(argument: Argument, clues: Restated, recall: Recall) -> Iterator[Line]:
    notes, known = argument.step.inference.deduction.details, {**argument.facts, **argument.leftovers}
    facts, outcome = recall.facts(known, known), argument.outcome if argument.marks else None
    stated = [*map(Line, [*clues.quotes(), *([joined(clues.meanings)] if clues.meanings else [])])] * (
        not recall.is_sparing
    )
    these = Sources(tuple(clues.ids if stated else argument.step.clues))
    if "table" in notes:
        yield from [*stated, *([Line(joined(facts))] if facts else [])]
        cases, slots, details = notes["table"], notes["slots"], recall.details
        if cases[1:]:
            listed = in_brackets(cases, slots, details, "or")
            yield Line(
                cited(
                    said("steps.turns.table", items=details.names(x.item for x in slots), cases=listed), these.sources
                )
            )
            yield from [Line(outcome, "so")] if outcome else []
        else:
            yield Line(cited(said("steps.turns.together", result=outcome) if outcome else IMPOSSIBLE, these.sources))
        return
    equation = recall.meanings.of(notes["equation"])
    if recall.has_heard(equation, is_long=True):
        yield Line(said("steps.turns.equation_again", equation=equation))
    else:
        yield from stated
        yield Line(cited(said("steps.turns.equation", equation=equation), these.sources))
    if not outcome:
        yield from [*([Line(joined(facts), "but")] if facts else []), Line(IMPOSSIBLE)]
    elif facts or len({*terms(notes["equation"])}) > 1:
        yield Line(So(joined(facts), outcome)) if facts else Line(outcome, "so")
