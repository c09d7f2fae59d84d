"""The sentence of a step: what it uses, where that came from, and what follows."""

from collections.abc import Mapping, Sequence
from typing import Any

from zebra_reason.engine.board import ordered
from zebra_reason.engine.deduction import Options
from zebra_reason.engine.proof import Inference
from zebra_reason.explaining.citing import Citing, Source
from zebra_reason.explaining.phrases import Phrases
from zebra_reason.languages.language import Language
from zebra_reason.puzzle.bits import bits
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

    def tell(
        self, inference: Inference, marks: Sequence[Pairing], sources: Mapping[Pairing, Source], supposed: bool
    ) -> str:
        """`marks` are those that are new to the reader. A `supposed` step stands under a guess."""
        kind, technique, deduction, justification = inference
        language, citing, constraints = self._language, self._citing, deduction.constraints
        is_same_row = technique.name == "same-row"
        link = [ordered(premise) for premise in deduction.premises[:1] if is_same_row]
        reasons = justification.reasons
        slots: dict[str, object] = {
            "clues": citing.clues(constraints),
            "clue": citing.sources(constraint.clue for constraint in constraints),
            "stated": citing.stated(constraints[0]) if constraints else "",
            "links": citing.facts({mark: use for mark, use in reasons.items() if mark in link}, sources),
            "facts": citing.facts({mark: use for mark, use in reasons.items() if mark not in link}, sources),
            "leftovers": (leftovers := citing.facts(justification.leftovers, sources)),
            **{name: self._detail(value) for name, value in deduction.details.items()},
        }
        variant = deduction.details.get("variant", "default")
        result = self._marks(marks or ([deduction.against] if deduction.against else []))
        if deduction.cell and justification.argued:
            slots |= self._narrowing(inference, deduction.cell, marks)
        elif deduction.cell and kind is StepKind.CONFLICT:
            slots["so"], variant = self._detail([Options(deduction.cell, 0)]), "conflict"
        else:
            slots["so"], variant = result, variant if result else "conflict"
        if supposed and variant != "conflict" and technique.name != "last-option":
            slots["so"] = language.say("steps.joints.supposed", so=slots["so"])
        name = technique.name if technique.name in language.entry("steps") else "custom"
        sentences = [language.choose(f"steps.{name}.{variant}", **slots)]
        if leftovers and (justification.argued or deduction.against):
            joint = "but" if kind is StepKind.CONFLICT else "leaves"
            sentences.append(language.say(f"steps.joints.{joint}", leftovers=leftovers, so=result))
        return language.join(sentences, "sentences")

    def _narrowing(self, inference: Inference, cell: Cell, marks: Sequence[Pairing]) -> dict[str, str]:
        """What the argument does to one cell, with the thoughts on the way there."""
        deduction, (reasons, argued) = (
            inference.deduction,
            (inference.justification.reasons, inference.justification.argued),
        )
        left, slots = self._network.full & ~argued, {}
        constraint = deduction.constraints[0] if deduction.constraints else None
        partners = [item for item, _ in constraint.cells if item != cell[0]] if constraint else []
        are_placed = all(any(mark[2] and item in mark[:2] for mark in reasons) for item in partners)
        edge = 0
        if constraint and constraint.alternatives is None and reasons and not are_placed:
            edge = argued & ~self._possible(constraint, cell)
        if edge and inference.technique.name != "clue-cases":
            slots["edge"] = self._marks(self._crosses(cell, edge))
        else:
            edge = 0
        is_definite = left.bit_count() < 2 or (
            left.bit_count() == 2 and left.bit_count() < (argued & ~edge).bit_count()
        )
        so = self._detail([Options(cell, left)]) if is_definite else self._marks(self._crosses(cell, argued & ~edge))
        taken = [
            (a, b, False) for mark, (a, b, _) in reasons.items() if mark[2] and a in partners and a not in mark[:2]
        ]
        if taken and constraint and constraint.alternatives is None:
            so = self._language.say("steps.joints.bridged", bridge=self._marks(sorted(taken)), so=so)
        return slots | {"so": so, "partners": self._detail(partners)}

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
