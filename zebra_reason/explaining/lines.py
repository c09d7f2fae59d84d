"""An argument as a few sentences, which have no words yet."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from zebra_reason.constraints.numbering import Pairing
from zebra_reason.engine.clue_forms import ClueForm, form_of
from zebra_reason.engine.deduction import Options
from zebra_reason.explaining.arguments import COMPARISONS, Argument
from zebra_reason.explaining.listing import table_of_cases
from zebra_reason.explaining.numbers import taken_together
from zebra_reason.explaining.recalling import Recall
from zebra_reason.explaining.restating import Restated, memberships
from zebra_reason.explaining.sentences import IMPOSSIBLE, Line
from zebra_reason.puzzle.forms import condition_and_result
from zebra_reason.puzzle.logic import terms
from zebra_reason.wording.claims import Cited, Claim, Goes, Joined, So, Sources, Template, cited, joined, said, weight

_BY_CONTRAST = ("either-or", "unaligned-pair", "contraposition")
_HEAVIEST = 11
"""Heavier grounds get a sentence of their own."""


def lines(argument: Argument, recall: Recall) -> list[Line]:
    """Of a deduction or a conflict."""
    if "listed" in argument.step.inference.deduction.details:
        return [*table_of_cases(argument, recall)]
    is_conflict, quoted = not argument.marks, argument.step.quoted
    is_evident = recall.is_terse and argument.technique == "modus-ponens" and _is_simple(argument)
    clues = Restated(recall, argument.clues, is_evident)
    clues.add_links([*argument.facts, *argument.leftovers], quoted, again=argument.is_finished_off)
    own = ({x: use for x, use in uses.items() if x not in quoted} for uses in (argument.facts, argument.leftovers))
    argument = replace(argument, facts=next(own), leftovers=next(own))
    if "insight" in argument.step.inference.deduction.details:
        return [*_two_statements(argument, clues, recall)]
    if argument.step.inference.deduction.details.keys() & {"equation", "table"}:
        return [*taken_together(argument, clues, recall)]
    facts = _as_a_link(argument, recall) or recall.facts(argument.facts, _worth_repeating(argument, recall))
    if argument.is_intricate and len(argument.clues) == 1:
        facts += memberships(argument.clues[0], (recall.details.network.mark(x)[:2] for x in argument.facts if x[2]))
    outcome = argument.outcome and recall.with_words(argument.outcome)
    grounds = [*clues.meanings, *facts, *filter(None, [argument.rule])]
    if argument.technique == "full" and facts and not is_conflict:
        grounds = [said("steps.full", facts=joined(facts))]
    elif argument.technique in ("full", "just-enough") and facts and argument.rule:
        grounds = [Joined("but", (joined(facts), argument.rule))]
    is_contrast = argument.technique in _BY_CONTRAST or (argument.technique == "same-row" and _is_denied(grounds))
    if is_contrast and not (is_conflict or clues.gists or _ends_in_a_but(grounds[:1])) and len(grounds) == 2:
        grounds = [Joined("but", tuple(grounds))]
    if argument.technique == "contraposition" and outcome and not (recall.is_terse or is_conflict):
        outcome = said("steps.contraposed", result=outcome)
    if is_conflict and not (outcome or argument.turn or argument.is_finished_off):
        if truth := _own_truth(argument, recall):
            return [*_belied(argument, truth, recall)]
        return [*_broken(clues, grounds)]
    if argument.step.inference.is_outright and not is_conflict and outcome:
        return [*_stated(clues, outcome)]
    words, ids = [*clues.quotes(), *recall.unsaid()], clues.ids
    if len(words) == 1 and not (grounds or argument.turn):
        words, grounds = [], words
    found = [*map(Line, words)]
    # Without its bridge, a conflict that uses one fact twice would seem to argue in a circle.
    is_circular = is_conflict and not argument.facts.keys().isdisjoint(argument.leftovers)
    if argument.bridge and (is_circular or not (recall.is_terse or recall.is_sparing)):
        found, grounds = [*found, *_concluded(grounds, argument.bridge)], []
    if argument.turn:
        notes = argument.step.inference.deduction.details
        before, after = grounds, list[Claim]()
        is_a_count = "suspects" in notes and argument.technique != "own-words"
        if clues.meanings and (is_a_count or notes.keys() == {"outcomes", "items"}):
            before, after = facts, clues.meanings
        elif "someone" in notes:
            before, after = clues.meanings, facts
        turn = Line(cited(argument.turn, [] if "pulls" in notes else ids))
        found, grounds, ids = [*found, *([Line(joined(before))] if before else []), turn], [], []
        if "tied" in notes and is_conflict and not argument.rule:
            return [*found, Line(said("steps.both_break", clue=Sources((argument.clues[-1].clue,))), "but")]
        if after:
            ending = Line(So(joined(after), outcome) if outcome else joined(after), "but")
            return [*found, ending, *_finished(argument, recall, [], []), *[Line(IMPOSSIBLE)] * is_conflict]
        if outcome and argument.technique == "both-ways" and not argument.is_finished_off:
            return [*found, Line(outcome, "either_way")]
    if outcome and not _says_it_all(argument, recall, grounds):
        found, grounds, ids = [*found, *_concluded(grounds, cited(outcome, ids))], [], []
    elif outcome:
        return [*found, Line(joined(grounds))]
    return [*found, *_finished(argument, recall, grounds, ids), *[Line(IMPOSSIBLE)] * is_conflict]


def _as_a_link(argument: Argument, recall: Recall) -> list[Claim]:
    """Two items that the board shows in one place: "the Dane owns the horse"."""
    network, pairs = recall.details.network, [sorted(fact[:2]) for fact in argument.facts if fact[2]]
    is_a_cross = recall.is_terse and argument.marks and not argument.marks[0][2] and not argument.clues
    if not (is_a_cross and len(pairs) == len(argument.facts) == 2 and network.puzzle.has_places):
        return []
    (place, a), (other, b) = pairs
    is_elsewhere = place == other and all(place not in mark[:2] for mark in argument.marks)
    return [recall.details.marks([(a, b, True)])] if is_elsewhere and network.is_row(place) else []


def _says_it_all(argument: Argument, recall: Recall, grounds: list[Claim]) -> bool:
    """ "Ann has the cat and is 9" needs no "so the cat owner is 9", unless that was asked."""
    network = recall.details.network
    if not (recall.is_terse and argument.is_a_transfer and len(grounds) == 2) or network.puzzle.has_places:
        return False
    asked = {network.numbers[question.item] for question in network.puzzle.questions}
    return all(asked.isdisjoint(mark[:2]) for mark in argument.marks)


def _is_simple(argument: Argument) -> bool:
    """Whether its facts and its marks are just the two halves of an "if"."""
    halves = condition_and_result(argument.clues[0].meant)
    return bool(argument.marks) and halves is not None and all(len({*terms(half)}) <= 2 for half in halves)


def _worth_repeating(argument: Argument, recall: Recall) -> Collection[Pairing]:
    """Of the facts that the reader has in mind: those that are counted, places that others took, and the crosses
    that a comparison turns on.

    And all but the one just said, where a clue turns on several things, or where the step would else have no grounds.
    """
    if argument.rule or (argument.technique == "statement" and argument.is_finished_off):
        return argument.facts
    earlier = [fact for fact in argument.facts if not recall.was_just_said(fact)]
    is_bare = not (argument.marks or argument.outcome or argument.turn)
    is_adrift = len(earlier) == len(argument.facts) and all(map(recall.has_in_mind, earlier))
    if (is_bare and earlier) or argument.technique.startswith("reserved"):
        return argument.facts
    if argument.is_intricate or (is_adrift and not recall.details.network.puzzle.is_square):
        return earlier
    taken = [fact for fact, use in argument.facts.items() if fact[2] and use[0] not in fact[:2]]
    taken = taken if argument.technique != "same-row" and recall.details.network.puzzle.is_square else []
    return [*taken, *(fact for fact in earlier if not fact[2] and argument.technique in COMPARISONS)]


def _concluded(grounds: list[Claim], result: Claim) -> list[Line]:
    if sum(map(weight, grounds)) > _HEAVIEST:
        return [Line(joined(grounds)), Line(result, "so")]
    return [Line(So(joined(grounds), result)) if grounds else Line(result, "so")]


def _finished(argument: Argument, recall: Recall, grounds: list[Claim], ids: list[str]) -> Iterator[Line]:
    """How earlier marks settle what is still open. Some `grounds` and clues may not have been said yet."""
    details, cell, leftovers = recall.details, argument.cell, argument.leftovers
    if not argument.is_finished_off:
        return
    if not argument.marks:
        yield from [Line(cited(joined(grounds), ids))] if grounds else []
        rest, nothing = (
            recall.facts(leftovers, leftovers),
            cell and details.left(Options(cell, 0)),
        )
        if nothing and len(leftovers) > 1:
            rest = recall.the_rest(leftovers)
            yield Line(So(joined(rest), nothing), "but") if rest else Line(nothing, "so")
        elif rest:
            yield Line(joined(rest), "but")
        return
    (item, option, _), is_alone = argument.marks[0], argument.technique == "last-option"
    is_the_last = (
        is_alone and not grounds and all(tick for _, _, tick in leftovers) and not recall.sources_of(argument.marks[0])
    )
    leftovers = {x: use for x, use in leftovers.items() if x not in argument.just_told}
    facts = [] if is_the_last else recall.the_rest(leftovers)
    names = {"who": details.names([item]), "option": details.names([option], "what")}
    is_placing = details.network.puzzle.has_places and details.network.is_row(min(item, option))
    if grounds and facts and argument.technique == "same-row" and is_placing and details.network.is_row(option):
        yield Line(cited(joined(grounds), ids))
        yield Line(said("steps.package", facts=joined(facts), **names))
    elif grounds or (facts and not is_placing):
        result = cited(details.marks(argument.marks), ids)
        is_partial = (argument.just_told or recall.leaves_some_out(leftovers)) and (is_alone or not grounds)
        yield from _concluded([*grounds, *facts], said("steps.eliminated", result=result) if is_partial else result)
    elif is_placing:
        is_named = argument.just_told or argument.outcome or any(isinstance(x, Goes) and not x.holds for x in facts)
        key = "steps." + ("only_left" if is_the_last else "leaves_it" if is_named and facts else "leaves")
        yield Line(cited(said(key, facts=joined(facts) if facts else None, **names), ids))
    else:
        yield Line(cited(details.marks(argument.marks), ids), "by_elimination" if is_alone else "so")


def _stated(clues: Restated, outcome: Claim) -> Iterator[Line]:
    """A clue that says its marks in so many words is not said twice."""
    if clues.quoted:
        yield Line(So(joined(clues.quotes()), outcome))
    elif not clues.meanings:
        yield Line(cited(outcome, clues.ids))
    elif _is_plain(meaning := clues.meanings[0]) and not clues.gists:
        is_bare = not isinstance(meaning, Cited | str)
        yield Line(said("steps.given", claim=meaning) if is_bare else meaning)
    else:
        yield Line(So(meaning, outcome))


def _is_plain(claim: Claim) -> bool:
    if isinstance(claim, Cited | Joined):
        return all(map(_is_plain, claim.parts if isinstance(claim, Joined) else [claim.claim]))
    return not isinstance(claim, So) and getattr(claim, "key", "clues.different") == "clues.different"


def _ends_in_a_but(claims: list[Claim]) -> bool:
    bare = (claim.claim if isinstance(claim, Cited) else claim for claim in claims)
    return any(isinstance(x, Template) and x.key in ("clues.is_either", "clues.exactly_one") for x in bare)


def _is_denied(grounds: list[Claim]) -> bool:
    last = grounds[-1].claim if grounds and isinstance(grounds[-1], Cited) else grounds[-1] if grounds else None
    return len(grounds) == 2 and isinstance(last, Goes) and not last.holds


def _own_truth(argument: Argument, recall: Recall) -> Pairing | None:
    """Of the statement whose words a conflict is with."""
    said_by = [recall.details.network.truth(x.clue).item for x in argument.clues if form_of(x) is ClueForm.STATEMENT]
    return next((fact for fact in argument.facts if [fact[0]] == said_by), None)


def _belied(argument: Argument, truth: Pairing, recall: Recall) -> Iterator[Line]:
    """The facts would give a statement the opposite truth."""
    facts, opposite = {x: use for x, use in argument.facts.items() if x != truth}, (*truth[:2], not truth[2])
    recall.quoting = {argument.clues[0].clue}
    result = recall.with_words(recall.details.marks([opposite]))
    yield Line(So(joined(recall.facts(facts, facts)), result)) if facts else Line(result)
    yield from (Line(joined(recall.facts({truth: opposite}, [truth])), "but"), Line(IMPOSSIBLE))


def _broken(clues: Restated, grounds: list[Claim]) -> Iterator[Line]:
    """The facts, and the clue that they break."""
    rule = clues.gists[0] if len(clues.gists) == 1 and not (clues.quoted or clues.ids) else None
    rest, ids = [x for x in grounds if x != rule], (*clues.quoted, *clues.ids)
    facts, lead = (joined(rest), "but") if rest else (None, "plain")
    if rule:
        yield Line(said("steps.breaks_rule", facts=facts, rule=rule), lead)
    elif ids:
        words = next(iter(clues.quoted.values()), None) if len(ids) == 1 else None
        name = clues.name(ids[0]) if words else Sources(ids)
        yield Line(said("steps.breaks", facts=facts, clue=name, words=words), lead)
    else:
        yield from [*([Line(facts, lead)] if facts else []), Line(IMPOSSIBLE)]


def _two_statements(argument: Argument, clues: Restated, recall: Recall) -> Iterator[Line]:
    """What the two say, how they hang together, and then the clue that counts them."""
    statements = {clue.clue for clue in argument.clues[:-1]}
    recall.quoting = statements if len(statements) == 2 else set()  # Several pairs go by their names.
    yield from [Line(joined(each))] if (each := recall.unsaid()) else []
    yield from [Line(argument.turn)] if argument.turn else []
    yield from map(Line, clues.quotes())
    known = {**argument.facts, **argument.leftovers}
    grounds = [*clues.meanings, *recall.facts(known, known)]
    result = cited(argument.outcome if argument.marks and argument.outcome else IMPOSSIBLE, clues.ids)
    yield Line(So(joined(grounds), result), "but") if grounds else Line(result, "so")
