"""The thought in the middle of a harder technique, which shows how its grounds lead to its marks."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from zebra_reason.constraints.bits import bits
from zebra_reason.constraints.numbering import Pairing
from zebra_reason.engine.deduction import Options, Share, Suspect
from zebra_reason.engine.proof import Inference
from zebra_reason.explaining.details import Details
from zebra_reason.explaining.narrowing import left_by
from zebra_reason.puzzle.quotas import Quota
from zebra_reason.techniques.ways import ways_of
from zebra_reason.wording.claims import Claim, Joined, Sources, joined, said

_Notes = Mapping[str, Any]
_MOST_NAMED = 3


def turn(inference: Inference, details: Details) -> Claim | None:
    notes = inference.deduction.details
    word = next((word for note, word in _BY_NOTE.items() if note in notes), None)
    return word(inference, notes, details) if word else _by_each_way(inference, details)


def _say(key: str, **parts: Claim | int | None) -> Claim:
    return said(f"steps.turns.{key}", **parts)


def _tried(inference: Inference, notes: _Notes, details: Details) -> Claim:
    """One place is tried, and comes to a dead end."""
    broken = Sources((notes["breaks"].clue,)) if "breaks" in notes else None
    emptied = details.left(*notes["emptied"]) if "emptied" in notes else None
    key = "emptied" if emptied else "broken" if broken else inference.technique.name
    outcomes = details.left(*notes["outcomes"]) if notes["outcomes"] else None
    if pulls := notes.get("pulls"):
        each = (_say("by", clue=Sources((clue.clue,)), claim=details.left(options)) for clue, options in pulls)
        key, outcomes = "pulled", joined(each, "but" if len(pulls) == 2 else "clauses")
    return _say(key, tried=details.left(*notes["tried"]), outcomes=outcomes, broken=broken, emptied=emptied)


def _suspects(inference: Inference, notes: _Notes, details: Details) -> Claim:
    def each(suspect: Suspect) -> Claim:
        tried, truths = details.marks([suspect.tried]), suspect.truths
        if len(truths) == 1:
            key = "own_words_true" if truths[0][2] else "own_words_false"
            return _say(key, tried=tried, truth=details.marks(truths))
        true, false = ([mark for mark in truths if mark[2] == truth] for truth in (True, False))
        fewer = min(filter(None, (true, false)), key=len)
        named = details.marks(fewer) if len(fewer) <= _MOST_NAMED else None
        key = "suspect_" + ("none" if not true else "all" if not false else "true" if fewer is true else "false")
        return _say(key, tried=tried, truth=named, count=len(fewer))

    return Joined("statements", tuple(map(each, notes["suspects"])))


def _two_statements(inference: Inference, notes: _Notes, details: Details) -> Claim:
    network = details.network
    truths = [network.truth(x.clue).item for x in inference.deduction.constraints[:-1]]
    if truths[2:]:
        pairs = tuple(details.names(pair) for pair in zip(truths[::2], truths[1::2], strict=True))
        return _say("opposite_pairs", pairs=Joined("statements", pairs), count=len(pairs))
    return _say(notes["insight"], first=details.names(truths[:1]), second=details.names(truths[1:]))


def _tied(inference: Inference, notes: _Notes, details: Details) -> Claim:
    return said("clues.either", options=joined(map(details.way, notes["tied"]), "alternatives"))


def _roll_call(inference: Inference, notes: _Notes, details: Details) -> Claim:
    return _say("roll_call", someone=details.names([notes["someone"]], "someone"))


def _covered(inference: Inference, notes: _Notes, details: Details) -> Claim:
    items, options = details.briefly(notes["items"]), details.names(notes["options"], "what")
    return _say("covered", items=items, options=options, cases=details.cases(notes["cases"]))


def _squeezed(inference: Inference, notes: _Notes, details: Details) -> Claim:
    items, options = details.briefly(notes["items"]), details.names(notes["options"], "what")
    return _say("squeezed", items=items, options=options, other=details.briefly(notes["squeezed"]))


def _reserved(inference: Inference, notes: _Notes, details: Details) -> Claim:
    key = "reserved" if inference.deduction.marks or inference.deduction.against else "crowded"
    return _say(key, items=details.names(notes["items"]), options=details.names(notes["options"], "what"))


def _apart(inference: Inference, notes: _Notes, details: Details) -> Claim:
    """What is left for each of two items, which has nothing in common."""
    network = details.network
    if "outcomes" in notes:
        return details.left(*notes["outcomes"])
    cells = [(item, network.categories[notes["category"]]) for item in notes["items"]]
    left = [Options(cell, left_by(network, cell, inference.justification.reasons)) for cell in cells]
    if shared := [x for x in notes["items"] if not network.is_single[x]]:  # "Ann or Bob is a knight" would say more.
        own, other = sorted(left, key=lambda x: x.cell[0] in shared)
        if own.mask and len(shared) == 1:
            return _say("none_of_them", these=joined([details.one_of(own), details.crosses(other.cell, own.mask)]))
    each = (details.one_of(x) if x.mask else details.room(Share(x.cell, Quota(0, 0))) for x in left)
    return _say("apart", these=joined(each))


def _by_each_way(inference: Inference, details: Details) -> Claim | None:
    """What each alternative of a clue would leave for the item."""
    _, technique, deduction, justification = inference
    if technique.name != "both-ways" or deduction.cell is None:
        return None
    network, (item, category), known = details.network, deduction.cell, justification.reasons
    cases = []
    for way in ways_of(network, deduction.constraints[0].alternatives):
        mask = network.full[category]
        for other, together in ((x, y) for y in (True, False) for x in way.related(item, y)):
            own = network.bit(other) if network.category_of[other] == category else None
            theirs = own or left_by(network, (other, category), known)
            mask &= theirs if together else ~theirs if len(bits(theirs)) == 1 else mask
        if mask and not any(_refutes(mark, way.implied, details) for mark in known):
            is_stated = any(
                tick and item in (a, b) and network.category_of[a + b - item] == category for a, b, tick in way.stated
            )
            stated = details.way(way.stated)
            cases.append((stated, stated if is_stated else details.left(Options((item, category), mask))))
    if 1 < len(cases) <= _MOST_NAMED and all(way == outcome for way, outcome in cases):
        return said("clues.either", options=joined((way for way, _ in cases), "alternatives"))
    each = tuple(_say("way", way=way, outcome=outcome) for way, outcome in cases if way != outcome)
    plain = [way for way, outcome in cases if way == outcome]
    each += (_say("otherwise", way=joined(plain, "alternatives")),) if plain else ()
    return Joined("statements", each) if 1 < len(cases) <= _MOST_NAMED else None


def _refutes(mark: Pairing, way: Sequence[Pairing], details: Details) -> bool:
    standing = [mark, *details.network.brought(mark)] if mark[2] else [mark]
    return any({*x[:2]} == {*y[:2]} and x[2] != y[2] for x in standing for y in way)


_BY_NOTE: dict[str, Callable[[Inference, _Notes, Details], Claim]] = {
    "reason": lambda _, notes, __: str(notes["reason"]),
    "tried": _tried,
    "suspects": _suspects,
    "insight": _two_statements,
    "tied": _tied,
    "someone": _roll_call,
    "squeezed": _squeezed,
    "cases": _covered,
    "options": _reserved,
    "items": _apart,
}
"""By the first of these that a deduction has among its details."""
