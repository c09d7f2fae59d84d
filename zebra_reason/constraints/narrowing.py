"""A whole puzzle as variables and filters, for the propagator."""

from collections.abc import Iterable, Sequence
from functools import partial

from zebra_reason.constraints.alternatives import Alternatives
from zebra_reason.constraints.cliques import cliques
from zebra_reason.constraints.filters import all_different, any_way, as_its_row, one_answer, shares_a_row, within
from zebra_reason.constraints.formula import NO, YES, Formula
from zebra_reason.constraints.network import Constraint, Network
from zebra_reason.constraints.numbering import ROWS, Pairing, Slot
from zebra_reason.constraints.propagator import Filter, Propagator
from zebra_reason.constraints.relation import supported
from zebra_reason.puzzle.forms import stated


class Narrowing(Propagator):
    """The variables are the row of each single item, then the other slots that the counts and the clues speak of."""

    def __init__(
        self,
        network: Network,
        constraints: Sequence[Constraint],
        marks: Iterable[Pairing] = (),
        slots: Iterable[Slot] = (),
    ) -> None:
        self._network = network
        self.variables = {Slot(item, ROWS): item for item in range(len(network.items))}
        self._open = [network.full[ROWS] if single else 1 for single in network.is_single]
        self._open[: network.size] = (1 << row for row in range(network.size))
        self._filters: list[tuple[tuple[int, ...], Filter]] = []
        self.groups: list[tuple[int, ...]] = []
        self.boxes: dict[int, list[int]] = {}
        """For each item of a category that is not one to one, a variable a row: whether that row has it."""
        for category in range(1, len(network.categories)):
            self._add_category(category)
        for slot in (*(network.truth(statement.id) for statement in network.puzzle.statements), *slots):
            self.variable(slot)
        for group in cliques(constraints, network):
            self._add_group(group)
        for constraint in constraints:
            self._add_constraint(constraint)
        for mark in marks:
            if network.is_single[mark[0]] and network.is_single[mark[1]]:
                self._add_alternatives([(mark,)])
            else:
                self._add_formula(Formula(network, stated(network.mark(mark))))
        super().__init__(len(self._open), self._filters, network.deadline)

    def unsettled(self) -> list[int]:
        return self._open.copy()

    def start(self) -> list[int] | None:
        """The candidates before any choice, or `None` if there is a conflict already."""
        masks = self.unsettled()
        return masks if self.settle(masks, range(len(masks))) else None

    def _add_category(self, category: int) -> None:
        network, members = self._network, self._network.members(category)
        if network.takes_one_at_most[category] and (singles := tuple(x for x in members if network.is_single[x])):
            self._add_group(singles)
        if network.is_one_to_one[category]:
            return
        for item in members:
            self.boxes[item] = boxes = [self._new(NO | YES) for _ in network.members(ROWS)]
            if network.is_single[item]:
                self._filters.append(((item, *boxes), one_answer))
            else:
                self._filters.append((tuple(boxes), partial(within, network.puzzle.used(network.items[item]))))
        for boxes_of_row in zip(*map(self.boxes.__getitem__, members), strict=True):
            self._filters.append((boxes_of_row, partial(within, network.puzzle.categories[category].each)))

    def _add_formula(self, formula: Formula) -> None:
        if not formula.slots:
            self._add_alternatives([()] if formula.truth({}) else [])
            return
        variables = tuple(map(self.variable, formula.slots))
        self._filters.append((variables, lambda masks: formula.supported(masks) or [0] * len(masks)))

    def _add_constraint(self, constraint: Constraint) -> None:
        ways = constraint.alternatives
        if constraint.formula:
            self._add_formula(constraint.formula)
        elif ways is not None:
            self._add_alternatives(ways)
        else:
            variables = tuple(self.variable(Slot(*cell)) for cell in constraint.cells)
            self._filters.append((variables, lambda masks: supported(constraint.relation, masks)))

    def _add_group(self, items: tuple[int, ...]) -> None:
        self.groups.append(items)
        self._filters.append((items, all_different))

    def _add_alternatives(self, ways: Alternatives) -> None:
        if len(ways) == 1 and len(ways[0]) != 1:  # Each mark holds by itself, and so needs waking less often.
            for mark in ways[0]:
                self._add_alternatives([(mark,)])
            return
        items = tuple(dict.fromkeys(item for way in ways for mark in way for item in mark[:2])) or (0,)
        slotted = [[(items.index(a), items.index(b), together) for a, b, together in way] for way in ways]
        self._filters.append((items, lambda masks: any_way(slotted, masks)))

    def variable(self, slot: Slot) -> int:
        if slot not in self.variables:
            self.variables[slot] = self._box(slot.item, slot.partner) if slot.partner is not None else self._cell(slot)
        return self.variables[slot]

    def _cell(self, slot: Slot) -> int:
        network, (item, category, _) = self._network, slot
        variable, members = self._new(network.full[category]), network.members(category)
        if network.is_one_to_one[category]:
            self._filters.append(((variable, item, *members), shares_a_row))
        else:
            self._filters.append(((variable, *(self._box(item, other) for other in members)), one_answer))
        return variable

    def _box(self, item: int, other: int) -> int:
        """Whether a statement is true, or whether the row of a single item has another item."""
        if self._network.is_row(item):
            return self.boxes[other][item]
        box = self._new(NO | YES)
        if other in self.boxes:
            self._filters.append(((box, item, *self.boxes[other]), as_its_row))
        return box

    def _new(self, candidates: int) -> int:
        self._open.append(candidates)
        return len(self._open) - 1
