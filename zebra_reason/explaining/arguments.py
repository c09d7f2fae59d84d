"""What each step argues, whoever reads it: what it uses, what that comes to, and what follows."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from zebra_reason.constraints.formula import Formula
from zebra_reason.constraints.network import Constraint
from zebra_reason.constraints.numbering import Cell, Pairing
from zebra_reason.engine.clue_forms import ClueForm, form_of
from zebra_reason.engine.deduction import Options
from zebra_reason.engine.proof import Inference
from zebra_reason.explaining.details import Details
from zebra_reason.explaining.folding import Folded
from zebra_reason.explaining.narrowing import in_either_order, left_by, narrowed
from zebra_reason.explaining.turns import turn
from zebra_reason.explaining.unfolding import unfolded
from zebra_reason.puzzle.quotas import ONE
from zebra_reason.trace.model import StepKind
from zebra_reason.wording.claims import Claim, said

COMPARISONS = {"edge", "neighbour", "offset", "order", "between", "clue-cases"}


@dataclass(frozen=True)
class Argument:
    """From some `clues` and `facts`, perhaps by way of a `turn`, to an `outcome`.

    That settles it, or else some `leftovers` finish it off, with the `marks` or, if there are none, with a conflict.
    Each fact comes with a possibility that it rules out. A guess has the `choice` that was open where it was made.
    """

    step: Folded
    marks: Sequence[Pairing]
    clues: Sequence[Constraint] = ()
    facts: Mapping[Pairing, Pairing] = field(default_factory=dict)
    rule: Claim | None = None
    """What the counts of a category say, which no clue does."""
    bridge: Claim | None = None
    turn: Claim | None = None
    outcome: Claim | None = None
    leftovers: Mapping[Pairing, Pairing] = field(default_factory=dict)
    is_finished_off: bool = False
    choice: Options | None = None
    just_told: Collection[Pairing] = ()
    """The crosses of a ruling out that it ends."""
    turns_on: Cell | None = None

    @property
    def kind(self) -> StepKind:
        return self.step.inference.kind

    @property
    def technique(self) -> str:
        return self.step.inference.technique.name

    @property
    def is_intricate(self) -> bool:
        return any(form_of(clue) in (ClueForm.OTHER, ClueForm.NUMBERS, ClueForm.STATEMENT) for clue in self.clues)

    @property
    def is_a_transfer(self) -> bool:
        """Whether it only carries a tick over another."""
        marks = (*self.facts, *self.marks)
        return self.technique == "same-row" and len(marks) == 3 and all(x[2] for x in marks) and not self.leftovers

    @property
    def cell(self) -> Cell | None:
        return self.turns_on or self.step.inference.deduction.cell


def argument(step: Folded, marks: Sequence[Pairing], shown: Collection[Pairing], details: Details) -> Argument:
    """`marks` are those that are new to the reader, who has been `shown` the others."""
    kind, _, deduction, justification = inference = step.inference
    if kind in (StepKind.ASSUME, StepKind.BACKTRACK):
        choice = _choice(marks[0], shown, details) if kind is StepKind.ASSUME else None
        return Argument(step, marks, outcome=details.marks(marks), choice=choice)
    share = deduction.details.get("quota")
    found = Argument(
        step, marks, deduction.constraints, justification.reasons, share and details.room(share),
        turn=turn(inference, details), leftovers=justification.leftovers, is_finished_off=bool(justification.leftovers),
    )  # fmt: skip
    is_a_glance = len(found.clues) == 1 and not found.turn and _is_a_glance(found)
    if is_a_glance and (halves := _in_halves(found, details)):
        return halves
    if deduction.cell is None:
        made = [deduction.against] if deduction.against else _with_earlier_bounds(marks, shown, details)
        return replace(found, outcome=details.marks(made) if made else None)
    return _about_one_cell(found, inference, shown, details) if justification.argued else found


def _with_earlier_bounds(marks: Sequence[Pairing], shown: Collection[Pairing], details: Details) -> list[Pairing]:
    """Of a number, a reader wants to hear what is left, and not which few more have gone."""
    network = details.network
    ranges = dict.fromkeys((a, network.category_of[b]) for a, b, tick in marks if not tick and network.is_in_a_range(b))
    gone = ((cell, network.full[cell[1]] & ~left_by(network, cell, shown)) for cell in ranges)
    return [*marks, *((item, x, False) for (item, category), mask in gone for x in network.among(category, mask))]


def _is_a_glance(found: Argument) -> bool:
    """A step by a formula, or a conflict in which a comparison has found no room."""
    is_placed = all(tick and found.cell and found.cell[0] in (a, b) for a, b, tick in found.leftovers)
    has_no_room = not found.marks and (found.technique in COMPARISONS or found.clues[0].alternatives) and is_placed
    return bool(found.clues[0].formula) or bool(has_no_room and len(found.clues[0].cells) < 4)


def _in_halves(found: Argument, details: Details) -> Argument | None:
    """A conflict turns on what is known only by crosses, or else on the oldest fact."""
    network, clue, uses = details.network, found.clues[0], {**found.facts, **found.leftovers}
    formula = clue.formula or Formula(network, clue.logic)
    if found.marks:
        slots = [network.slot(*found.marks[0][:2])] if len(found.marks) == 1 and found.marks[0][2] else []
    else:
        is_direct = all(premise[2] and {*premise[:2]} & {use[0]} for premise, use in uses.items())
        if is_direct and form_of(found.clues[0]) not in (ClueForm.SPEAKER, ClueForm.STATEMENT):
            return None
        own = network.truth(clue.clue).item if form_of(clue) is ClueForm.STATEMENT else None
        is_speech = form_of(clue) is ClueForm.SPEAKER
        hidden = sorted(
            uses, key=lambda x: (x[0] == own, network.is_truth(x) != is_speech, x[2] and uses[x][0] in x[:2])
        )
        slots = [*dict.fromkeys(network.slot(*uses[premise][:2]) for premise in hidden)]
    halves = unfolded(network, formula, uses, [slot for slot in slots if slot in formula.slots])
    if halves is None or not halves.leftovers:
        return None
    slot, allowed, facts, leftovers = halves
    is_a_box = slot.partner is not None
    outcome = (
        details.marks([network.answers(slot)[allowed >> 1]]) if is_a_box else details.left(Options(slot[:2], allowed))
    )
    cell = None if is_a_box or found.marks else slot[:2]
    return replace(found, facts=facts, outcome=outcome, leftovers=leftovers, is_finished_off=True, turns_on=cell)


def _about_one_cell(found: Argument, inference: Inference, shown: Collection[Pairing], details: Details) -> Argument:
    network, cell = details.network, inference.deduction.cell
    assert cell
    left, ruled_out, bridge, cases = narrowed(network, inference, cell, found.marks, shown)
    outcome: Claim | None = details.left(Options(cell, left))
    if ruled_out and not (found.technique in COMPARISONS and network.puzzle.categories[cell[1]].values and cell[1]):
        outcome = details.crosses(cell, ruled_out)
    if found.leftovers and left.bit_count() > 1 and found.technique in ("same-row", "direct-clue"):
        outcome = None  # It would only say the facts again.
    if not left and not found.turn:
        outcome = None
    found = replace(found, outcome=outcome, bridge=details.left(*bridge) if bridge else None)
    if not cases or found.turn or (len(cases) == 1 and found.marks and len(cases[0]) > 1 and not found.leftovers):
        return found
    leftovers = {x: use for x, use in found.leftovers.items() if left & network.bit(use[1])}
    is_enough = bool(leftovers and found.marks)
    listed = _listed(inference.deduction.constraints[0], cases, details)
    return replace(
        found, turn=listed, leftovers=leftovers, is_finished_off=bool(leftovers), outcome=None if is_enough else outcome
    )


def _listed(clue: Constraint, cases: Sequence[Sequence[int]], details: Details) -> Claim:
    """The few ways in which a clue can still hold. Items at a fixed distance are a block."""
    slots = sorted(range(len(clue.cells)), key=lambda slot: cases[0][slot])  # From left to right.
    items = details.briefly([clue.cells[slot][0] for slot in slots])
    key = "either_order" if (pairs := in_either_order(cases)) else "cases"
    is_block = form_of(clue) is ClueForm.OFFSET and details.network.puzzle.has_places and clue.cells[0][1] == 0
    listed = details.cases(sorted([*case] if pairs else [case[slot] for slot in slots] for case in pairs or cases))
    return said("steps.turns." + ("block" if is_block and cases[1:] else key), items=items, cases=listed)


def _choice(guess: Pairing, shown: Collection[Pairing], details: Details) -> Options | None:
    """Of the two cells that a guess is in, the one with fewer options."""
    network, (a, b) = details.network, sorted(guess[:2], reverse=True)
    cells = [(item, network.category_of[other]) for item, other in ((a, b), (b, a)) if guess[2]]
    options = [Options(cell, left_by(network, cell, shown)) for cell in cells if network.quota(cell) == ONE]
    return min(options, key=lambda each: each.mask.bit_count(), default=None)
