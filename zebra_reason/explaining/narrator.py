"""The sentence of a step: what it uses, where that came from, and what follows."""

from collections.abc import Collection, Mapping, Sequence

from zebra_reason.constraints.network import Network
from zebra_reason.constraints.numbering import Pairing
from zebra_reason.engine.clue_forms import ClueForm, form_of
from zebra_reason.engine.deduction import Deduction, Options
from zebra_reason.engine.proof import Inference
from zebra_reason.explaining.citing import Citing, Sources
from zebra_reason.explaining.details import Details
from zebra_reason.explaining.folding import Folded
from zebra_reason.explaining.thoughts import Thoughts, left_by, thoughts
from zebra_reason.languages.language import Language
from zebra_reason.puzzle.quotas import ONE
from zebra_reason.trace.model import StepKind
from zebra_reason.wording.phrases import Phrases

_COMPARISONS = {"edge", "neighbour", "offset", "order", "between", "clue-cases"}
_PLAIN_AGAIN = {*_COMPARISONS, "same-row", "direct-clue", "implied-difference", "either-or", "unaligned-pair"}
"""Their arguments can be followed from the number of a clue that has just been said."""
_USES_OF_A_CONDITION = {"modus-ponens": "forward", "contraposition": "backward"}
_AS_ANY_CLUE = {"teammates", "counting", "clue-cases"}
"""Of a formula, these need only the clue and the marks."""
_MOST_CHOICES = 3


class Narrator:
    def __init__(self, network: Network, language: Language) -> None:
        self.network, self._language = network, language
        self.phrases = Phrases(network.puzzle, language)
        self.citing, self.details = Citing(network, self.phrases), Details(network, self.phrases)

    def guess(self, guess: Pairing, shown: Collection[Pairing]) -> str:
        so = self.details.marks([guess])
        return self._language.choose("steps.what-if.assume", so=so, choice=self._choice(guess, shown))

    def _choice(self, guess: Pairing, shown: Collection[Pairing]) -> str:
        """What is open where a guess is made, by the marks that were `shown`, if that is little."""
        network, (a, b) = self.network, sorted(guess[:2], reverse=True)
        cells = [(item, network.category_of[other]) for item, other in ((a, b), (b, a))]
        if not (cells := [cell for cell in cells if network.quota(cell) == ONE]):
            return ""
        cell, mask = min(((x, left_by(network, x, shown)) for x in cells), key=lambda left: left[1].bit_count())
        return self.details.one_of(Options(cell, mask)) if 1 < mask.bit_count() <= _MOST_CHOICES else ""

    def backtrack(self, opposite: Pairing, guess_id: int) -> str:
        return self._language.choose("steps.what-if.backtrack", so=self.details.marks([opposite]), guess=guess_id)

    def tell(
        self,
        step: Folded,
        marks: Sequence[Pairing],
        sources: Sources,
        shown: Collection[Pairing],
        supposed: bool = False,
        briefly: bool = False,
    ) -> str:
        """`marks` are new to the reader, beside those `shown`. A `supposed` step stands under a guess."""
        inference, sentences = step.inference, []
        cell, justification = inference.deduction.cell, inference.justification
        thought = thoughts(self.network, inference, cell, marks, shown) if cell and justification.argued else None
        leftovers = justification.leftovers
        if thought and thought.cases is not None:
            leftovers = {x: use for x, use in leftovers.items() if thought.left & self.network.bit(use[1])}
        if thought or not cell:
            goes_on = bool(leftovers and marks) and (briefly or bool(thought and thought.cases))
            sentences.append(self._argument(step, marks, sources, thought, goes_on))
        if leftovers:
            sentences.append(self._remainder(inference, self.citing.facts(leftovers, sources)))
        text = self.phrases.flowing(self._language.join(sentences, "sentences"))
        return self._language.say("steps.joints.supposed", text=text) if supposed and marks else text

    def _argument(
        self, step: Folded, marks: Sequence[Pairing], sources: Sources, thought: Thoughts | None, goes_on: bool
    ) -> str:
        """The technique's own sentence. If the step `goes_on` to a tick, some need no conclusion of their own."""
        _, technique, deduction, justification = step.inference
        citing, constraints, reasons = self.citing, [*deduction.constraints], justification.reasons
        if technique.name == "same-row":
            recalled = {mark: clue for mark, clue in step.quoted.items() if mark in reasons and citing.was_said(clue)}
            if len(recalled) < len(reasons):
                constraints, reasons = [*recalled.values()], {x: use for x, use in reasons.items() if x not in recalled}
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
            **{name: self.details.of(value) for name, value in deduction.details.items()},
        }
        if options := deduction.details.get("options"):
            slots["options"] = self.details.cases([options])
        if constraints and constraints[0].formula:
            slots |= self._about_statements(deduction)
        elif technique.name == "both-ways":
            slots["ways"] = self.details.ways(constraints[0].alternatives or [])
        if thought:
            slots |= self._narrowing(step.inference, thought)
        else:
            slots["so"] = self.details.marks([deduction.against] if deduction.against else marks)
        is_again = bool(constraints) and all(map(citing.was_said, constraints))
        name, variant = self._template(step.inference, slots, is_again)
        ending = "_only" * (goes_on and variant in ("cases", "crosses"))
        return self._language.choose(f"steps.{name}.{variant}{ending}", **slots)

    def _about_statements(self, deduction: Deduction) -> dict[str, str]:
        """What is `said`, apart from the `rule` that it is held against."""
        meanings, citing, constraints = self.network.meanings.values(), self.citing, deduction.constraints
        said, rules = [x for x in constraints if x in meanings], [x for x in constraints if x not in meanings]
        slots = {
            "said": citing.clues(said),
            "rule": citing.clues(rules),
            "clue": citing.sources([x.clue for x in rules or said]),
        }
        if insight := deduction.details.get("insight"):
            first, second = (self.phrases.statement(x.clue) for x in said)
            slots["insight"] = self._language.say(f"steps.insights.{insight}", first=first, second=second)
        if "tied" in deduction.details:
            quota = self.details.of(deduction.details.get("quota"))
            tie = constraints if quota else constraints[:-1]
            slots |= {"tie": citing.clues(tie), "rule": quota or citing.clues(constraints[-1:])}
        return slots

    def _template(self, inference: Inference, slots: Mapping[str, str], is_again: bool) -> tuple[str, str]:
        """A table of `steps.toml`, and an entry in it."""
        name, variant = inference.technique.name, slots.get("variant", "default") if slots["so"] else "conflict"
        if "reason" in slots:
            return "custom", variant
        if "tied" in slots:
            return "tied-pair", variant
        if inference.deduction.constraints and inference.deduction.constraints[0].formula and name in _AS_ANY_CLUE:
            return ("again", "default") if is_again and variant == "default" else ("comparison", variant)
        if name in _USES_OF_A_CONDITION:
            return "if-then", _USES_OF_A_CONDITION[name] if inference.deduction.marks else "conflict"
        is_either_way = name in ("implied-difference", "both-ways") and inference.deduction.marks
        if is_either_way and form_of(inference.deduction.constraints[0]) is ClueForm.CONDITION:
            return "if-then", "either_way"
        if is_again and name in _PLAIN_AGAIN and variant not in ("edge", "no_case", "conflict"):
            return "again", variant if variant in ("cases", "otherwise") else "default"
        if is_again and name in ("roll-call", "both-ways") and variant == "default":
            return name, "again"
        if name == "both-ways" and any(len(way) > 1 for way in inference.deduction.constraints[0].alternatives or ()):
            return name, "spelled_out"
        return "comparison" if name in _COMPARISONS else "two-statements" if "insight" in slots else name, variant

    def _narrowing(self, inference: Inference, thought: Thoughts) -> dict[str, str]:
        details, cell, name = self.details, inference.deduction.cell, inference.technique.name
        assert cell
        left, is_comparison = Options(cell, thought.left), name in _COMPARISONS
        bound = details.bound(left) if is_comparison and not (thought.edge or thought.cases) else ""
        so = (
            bound
            or details.crosses(cell, thought.ruled_out)
            or (details.one_of if 0 < thought.left.bit_count() < 3 else details.options)(left)
        )
        if thought.bridge:
            so = self._language.say("steps.joints.bridged", bridge=details.of(thought.bridge), so=so)
        if name == "same-row" and thought.left.bit_count() == 1:
            return {"so": so, "variant": "default"}
        if not is_comparison:
            return {"so": so}
        if thought.cases is not None:
            cells, cases = inference.deduction.constraints[0].cells, thought.cases
            slots = sorted(range(len(cells)), key=lambda slot: cases[0][slot] if cases else slot)  # From left to right.
            items = details.briefly([cells[slot][0] for slot in slots])
            listed = details.cases(sorted([case[slot] for slot in slots] for case in cases))
            return {"so": so, "variant": "cases" if cases else "no_case", "items": items, "cases": listed}
        if thought.edge:
            return {"so": so, "variant": "edge", "edge": details.crosses(cell, thought.edge)}
        if thought.partners and not bound and (name == "clue-cases" or not inference.justification.reasons):
            return {"so": so, "variant": "otherwise", "partners": details.of(thought.partners)}
        return {"so": so}

    def _remainder(self, inference: Inference, leftovers: str) -> str:
        """How earlier marks settle what the argument has left open."""
        cell, justification = inference.deduction.cell, inference.justification
        if inference.kind is StepKind.CONFLICT:
            is_head_on = any(mark[2] and use[0] in mark[:2] for mark, use in justification.leftovers.items())
            is_plain = is_head_on or (cell and (self.network.full[cell[1]] & ~justification.argued).bit_count() == 1)
            nothing_left = "" if is_plain or cell is None else self.details.options(Options(cell, 0))
            return self._language.choose("steps.joints.but", leftovers=leftovers, nothing_left=nothing_left)
        ((item, option, _),) = map(self.network.mark, justification.marks)
        who, what = self.phrases.who(item), self.phrases.what(option)
        return self._language.say("steps.joints.leaves", leftovers=leftovers, who=who, option=what)
