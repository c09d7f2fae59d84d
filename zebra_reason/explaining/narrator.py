"""The sentence of a step: what it uses, where that came from, and what follows."""

from collections.abc import Sequence

from zebra_reason.engine.deduction import Options
from zebra_reason.engine.proof import Inference
from zebra_reason.explaining.citing import Citing, Sources
from zebra_reason.explaining.details import Details
from zebra_reason.explaining.thoughts import thoughts
from zebra_reason.languages.language import Language
from zebra_reason.puzzle.network import Network
from zebra_reason.puzzle.numbering import Cell, Pairing
from zebra_reason.trace.model import StepKind
from zebra_reason.wording.phrases import Phrases


class Narrator:
    def __init__(self, network: Network, language: Language) -> None:
        self._network, self._language = network, language
        self._phrases = Phrases(network.puzzle, language)
        self._citing, self._details = Citing(network, self._phrases), Details(network, self._phrases)

    def guess(self, inference: Inference, guess_id: int) -> str:
        """The opening or the close of a what-if."""
        so = self._details.marks(inference.justification.marks)
        return self._language.choose(f"steps.what-if.{inference.kind}", so=so, guess=guess_id)

    def tell(self, inference: Inference, marks: Sequence[Pairing], sources: Sources, supposed: bool) -> str:
        """`marks` are those that are new to the reader. A `supposed` step stands under a guess."""
        deduction, justification = inference.deduction, inference.justification
        sentences = []
        if justification.argued or not deduction.cell:
            sentences.append(self._argument(inference, marks, sources))
        if justification.leftovers:
            sentences.append(self._remainder(inference, self._citing.facts(justification.leftovers, sources)))
        text = self._phrases.flowing(self._language.join(sentences, "sentences"))
        return self._language.say("steps.joints.supposed", text=text) if supposed and marks else text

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
            "broken": citing.sources([broken.clue]) if (broken := deduction.details.get("breaks")) else "",
            **{name: self._details.of(value) for name, value in deduction.details.items()},
        }
        if deduction.cell:
            slots |= self._narrowing(inference, deduction.cell, marks)
        else:
            slots["so"] = self._details.marks([deduction.against] if deduction.against else marks)
        variant = slots.get("variant", "default") if slots["so"] else "conflict"
        name = "custom" if "reason" in slots else technique.name
        return self._language.choose(f"steps.{name}.{variant}", **slots)

    def _remainder(self, inference: Inference, leftovers: str) -> str:
        """How earlier marks settle what the argument has left open."""
        cell, justification = inference.deduction.cell, inference.justification
        if inference.kind is StepKind.CONFLICT:
            is_head_on = any(mark[2] and use[0] in mark[:2] for mark, use in justification.leftovers.items())
            is_plain = is_head_on or justification.argued.bit_count() == self._network.size - 1
            nothing_left = "" if is_plain or cell is None else self._details.options(Options(cell, 0))
            return self._language.choose("steps.joints.but", leftovers=leftovers, nothing_left=nothing_left)
        ((item, option, _),) = map(self._network.mark, justification.marks)
        who, what = self._phrases.who(item), self._phrases.what(option)
        return self._language.say("steps.joints.leaves", leftovers=leftovers, who=who, option=what)

    def _narrowing(self, inference: Inference, cell: Cell, marks: Sequence[Pairing]) -> dict[str, str]:
        details, (partners, edge, bridge, ruled_out) = self._details, thoughts(self._network, inference, cell, marks)
        left = Options(cell, self._network.full & ~inference.justification.argued)
        so = details.crosses(cell, ruled_out) or details.options(left)
        if bridge:
            so = self._language.say("steps.joints.bridged", bridge=details.of(bridge), so=so)
        return {"so": so, "edge": details.crosses(cell, edge), "partners": details.of(partners)}
