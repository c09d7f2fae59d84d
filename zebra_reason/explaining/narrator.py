"""The sentence of a step: what it uses, where that came from, and what follows."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from zebra_reason.engine.deduction import Options
from zebra_reason.engine.proof import Inference
from zebra_reason.explaining.citing import Citing, Sources
from zebra_reason.explaining.phrases import Phrases
from zebra_reason.languages.language import Language
from zebra_reason.puzzle.bits import bits, union
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.network import Cell, Constraint, Network, Pairing
from zebra_reason.puzzle.relation import supported
from zebra_reason.trace.model import StepKind


class Narrator:
    def __init__(self, network: Network, language: Language) -> None:
        self._network, self._language = network, language
        self._phrases = Phrases(network.puzzle, language)
        self._citing = Citing(network, self._phrases)

    def guess(self, inference: Inference, guess_id: int) -> str:
        """The opening or the close of a what-if."""
        so = self._marks(inference.justification.marks)
        return self._language.choose(f"steps.what-if.{inference.kind}", so=so, guess=guess_id)

    def tell(self, inference: Inference, marks: Sequence[Pairing], sources: Sources, supposed: bool) -> str:
        """`marks` are those that are new to the reader. A `supposed` step stands under a guess."""
        deduction, justification = inference.deduction, inference.justification
        sentences = []
        if justification.argued or not deduction.cell:
            sentences.append(self._argument(inference, marks, sources))
        if justification.leftovers:
            sentences.append(self._remainder(inference, self._citing.facts(justification.leftovers, sources)))
        text = self._language.say("steps.joints.step", text=self._language.join(sentences, "sentences"))
        return self._language.say("steps.joints.supposed", text=text) if supposed and marks else text

    def recall(self, ties: Mapping[Pairing, Pairing], sources: Sources, text: str) -> str:
        """A step's text, after the ties that it takes for granted."""
        return (
            self._language.say("steps.joints.recalling", ties=self._citing.facts(ties, sources), text=text)
            if ties
            else text
        )

    def _argument(self, inference: Inference, marks: Sequence[Pairing], sources: Sources) -> str:
        """The technique's own sentence."""
        _, technique, deduction, justification = inference
        citing, constraints, reasons = self._citing, deduction.constraints, justification.reasons
        ties = {frozenset(premise[:2]) for premise in deduction.premises[: 1 if technique.name == "same-row" else None]}
        link = [mark for mark, use in reasons.items() if frozenset(use[:2]) in ties]
        links = citing.facts({mark: use for mark, use in reasons.items() if mark in link}, sources)
        facts = citing.facts({mark: use for mark, use in reasons.items() if mark not in link}, sources)
        slots = {
            "clues": citing.clues(constraints),
            "clue": citing.sources([constraint.clue for constraint in constraints]),
            "stated": citing.stated(constraints[0]) if constraints else "",
            "links": links,
            "facts": facts,
            "known": self._language.join(filter(None, (links, facts)), "clauses"),
            **{name: self._detail(value) for name, value in deduction.details.items()},
        }
        if deduction.cell:
            slots |= self._narrowing(inference, deduction.cell, marks)
        else:
            slots["so"] = self._marks([deduction.against] if deduction.against else marks)
        variant = slots.get("variant", "default") if slots["so"] else "conflict"
        name = "custom" if "reason" in slots else technique.name
        return self._language.choose(f"steps.{name}.{variant}", **slots)

    def _remainder(self, inference: Inference, leftovers: str) -> str:
        """How earlier marks settle what the argument has left open."""
        cell, justification = inference.deduction.cell, inference.justification
        if inference.kind is StepKind.CONFLICT:
            is_plain = cell is None or justification.argued.bit_count() == self._network.size - 1
            nothing_left = "" if is_plain or cell is None else self._options(Options(cell, 0))
            return self._language.choose("steps.joints.but", leftovers=leftovers, nothing_left=nothing_left)
        ((item, option, _),) = map(self._network.mark, justification.marks)
        who, what = self._phrases.who(item), self._phrases.what(option)
        return self._language.say("steps.joints.leaves", leftovers=leftovers, who=who, option=what)

    def _narrowing(self, inference: Inference, cell: Cell, marks: Sequence[Pairing]) -> dict[str, str]:
        """What the argument does to one cell, with the thoughts on the way there."""
        reasons, argued = inference.justification.reasons, inference.justification.argued
        constraint = next((c for c in inference.deduction.constraints if c.alternatives is None), None)
        partners = [item for item, _ in constraint.cells if item != cell[0]] if constraint else []
        are_placed = all(any(mark[2] and item in mark[:2] for mark in reasons) for item in partners)
        tells_edge = constraint and reasons and not are_placed and inference.technique.name != "clue-cases"
        left = self._network.full & ~argued
        told = union(1 << b % self._network.size for _, b, together in marks if not together) or argued
        edge = told & ~self._possible(constraint, cell) if constraint and tells_edge else 0
        is_short = left.bit_count() < 2 or (
            left.bit_count() == 2 and ((are_placed and partners and reasons) or (told & ~edge).bit_count() > 2)
        )
        if is_short or told == edge:
            so = self._options(Options(cell, left))
        else:
            so = self._marks(self._crosses(cell, told & ~edge))
        bridge = [
            Options((x, cell[1]), mask) for x in partners if (mask := self._left_by_others((x, cell[1]), reasons))
        ]
        if bridge and inference.technique.name != "clue-cases":
            so = self._language.say("steps.joints.bridged", bridge=self._detail(bridge), so=so)
        return {"so": so, "edge": self._marks(self._crosses(cell, edge)), "partners": self._detail(partners)}

    def _left_by_others(self, cell: Cell, reasons: Iterable[Pairing]) -> int:
        """What the premises leave of a cell, if the reader has to work that out from where other items are."""
        (item, category), size = cell, self._network.size
        sides = [(a, b % size, tick) for x, y, tick in reasons for a, b in ((x, y), (y, x)) if b // size == category]
        taken = union(1 << k for a, k, tick in sides if tick and a != item and a // size == item // size)
        crossed = union(1 << k for a, k, tick in sides if a == item and not tick)
        is_placed = any(tick and a == item for a, _, tick in sides)
        return self._network.full & ~taken & ~crossed if taken and not is_placed else 0

    @staticmethod
    def _possible(constraint: Constraint, cell: Cell) -> int:
        return supported(constraint.relation, constraint.relation.everything)[constraint.cells.index(cell)]

    def _detail(self, value: Any) -> str:
        match value:
            case str():
                return value
            case Constraint():
                return self._citing.sources([value.clue])
            case [Options(), *_]:
                return self._language.join(map(self._options, value), "clauses")
            case [int(), *_]:
                return self._phrases.all(self._items(value))
            case [[int(), *_], *_]:
                return self._language.join((self._phrases.all(self._items(case)) for case in value), "alternatives")
        return ""

    def _options(self, options: Options) -> str:
        (item, category), network = options.cell, self._network
        left = self._items([category * network.size + k for k in bits(options.mask)])
        return self._phrases.among(network.items[item], network.puzzle.categories[category].name, left)

    def _crosses(self, cell: Cell, mask: int) -> list[Pairing]:
        return [(cell[0], cell[1] * self._network.size + k, False) for k in bits(mask)]

    def _marks(self, marks: Sequence[Pairing]) -> str:
        return self._phrases.marks([*map(self._network.mark, marks)]) if marks else ""

    def _items(self, numbers: Sequence[int]) -> list[Item]:
        return [self._network.items[number] for number in numbers]
