"""The telling: what a person reads. Each thought covers some steps, and leaves out what has only just been said."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from zebra_reason.constraints.numbering import Pairing
from zebra_reason.engine.deduction import Options
from zebra_reason.explaining.arguments import Argument
from zebra_reason.explaining.lines import lines
from zebra_reason.explaining.memory import Memory
from zebra_reason.explaining.moves import Moves
from zebra_reason.explaining.sentences import IMPOSSIBLE, Line, in_words
from zebra_reason.explaining.steps import Narrator
from zebra_reason.trace.model import StepKind, Thought
from zebra_reason.wording.claims import Cited, Claim, Left, So, Template, joined, said, weight

_MOST_LINKS = 3
"""So many results can follow one another in a sentence."""
_MOST_CASES = 5
_HEAVIEST_LIST = 7


@dataclass
class _Draft:
    lines: list[Line]
    steps: list[int]
    links: int = _MOST_LINKS
    is_stated: bool = False


class Teller:
    def __init__(self, narrator: Narrator, arguments: Sequence[Argument], earlier: Collection[Pairing] = ()) -> None:
        self._arguments, self._realiser, self._details = arguments, narrator.realiser, narrator.details
        self._memory, self._moves = Memory(narrator.details, narrator.meanings, earlier), Moves(narrator, arguments)
        self._drafts: list[_Draft] = []
        self._lead = ""
        """For the first sentence under a guess."""
        self._is_a_set_up = bool(narrator.network.puzzle.choices)
        """Any cross of a set-up may be called on by a question."""

    def paragraph(self, steps: range, title: Claim, opening: Sequence[Line]) -> tuple[Thought, ...]:
        """The steps are known by their indices. The `title` is not asked again."""
        self._drafts, at = [], steps.start
        self._memory.new_paragraph()
        while at < steps.stop:
            at = self._tell(at, steps.stop)
        first = self._drafts[0].lines
        first[: first[0].claim == title and not opening] = opening
        for before, draft in pairwise(self._drafts):
            is_result = self._arguments[draft.steps[0]].kind is StepKind.BACKTRACK
            follows_a_so = before.lines[-1].lead == "so" or isinstance(before.lines[-1].claim, So)
            if draft.lines[0].lead == "so" and follows_a_so and not is_result:
                draft.lines[0] = draft.lines[0]._replace(lead="then")
        return tuple(Thought(in_words(x.lines, self._realiser), tuple(i + 1 for i in x.steps)) for x in self._drafts)

    def passage(self, start: int, lead: str) -> str:
        """All the steps from one on, without a title. What those before it found is said where it is used."""
        steps, self._lead, self._is_a_set_up = range(start, len(self._arguments)), lead, False
        self._learn(range(start), span=0)
        self._memory.learn([])
        thoughts = self.paragraph(steps, "", []) if steps else ()
        return self._realiser.language.join((thought.text for thought in thoughts), "sentences")

    def _tell(self, at: int, stop: int) -> int:
        """Some steps from this one on. Returns the index of the next."""
        argument, moves = self._arguments[at], self._moves
        if argument.kind is StepKind.ASSUME:
            return self._suppose(at)
        if argument.kind is StepKind.BACKTRACK:
            return self._take_back(at, stop)
        if not self._lead and (end := moves.elimination(at, stop)):
            self._add(moves.ruling_out(range(at, end + 1), self._memory), range(at, end + 1))
            return end + 1
        is_said = moves.takes_the_last_case(at) and argument.cell and self._memory.is_down_to_one(argument.cell)
        if self._drafts and (is_said or moves.completes_a_package(at, self._drafts[-1].lines[-1].claim)):
            self._drafts[-1].steps.append(at)
            self._memory.learn(argument.marks, span=0)
            return at + 1
        if self._drafts and not self._lead and moves.only_renames(at, self._memory):
            self._drafts[-1].steps.append(at)
            return at + 1
        end, argument = max(moves.chain(at, stop), moves.side_by_side(at, stop), key=lambda move: move[0])
        argument = self._to_the_point(end, argument)
        if argument.turn and argument.outcome and self._memory.has_heard(argument.turn, is_long=False):
            argument = replace(argument, turn=None, facts={})
        self._memory.quoting = moves.in_question(end, self._memory)
        found = lines(argument, self._memory)
        self._lead = self._lead or "then" * self._adds_a_fact(argument, found[0])
        found = self._without_its_reason(found)
        if not (self._runs_on(found, argument, at) or self._lists(found, argument) or self._adds_a_result(found)):
            self._add(found, range(at, end + 1), argument)
            return end + 1
        self._drafts[-1].steps += range(at, end + 1)
        self._learn(range(at, end + 1), span=0)
        return end + 1

    def _adds_a_fact(self, argument: Argument, line: Line) -> bool:
        """Under an intricate clue, the facts that are said are not all: the last result counts too."""
        said_last = [*map(self._memory.was_just_said, argument.facts)]
        is_mixed = any(said_last) and not all(said_last) and argument.is_intricate and not argument.rule
        is_light = isinstance(line.claim, So) and weight(line.claim.reason) <= _HEAVIEST_LIST
        return is_mixed and is_light and line.lead == "plain" and bool(self._drafts)

    def _to_the_point(self, at: int, argument: Argument) -> Argument:
        """Of its crosses, only the new ones that are used are told, and the few options that they leave."""
        network, details, memory = self._details.network, self._details, self._memory
        if not argument.outcome or not argument.marks or argument.technique == "each-suspect":
            return argument
        if argument.is_finished_off:
            return self._among_the_known(argument)
        if any(x[2] or network.is_truth(x) or network.is_in_a_range(x[1]) for x in argument.marks):
            return argument
        is_own = argument.marks == self._arguments[at].marks and not isinstance(argument.outcome, Left)
        is_one_cell = len({(a, network.category_of[b]) for a, b, _ in argument.marks}) == 1
        is_own &= not (argument.step.inference.is_outright and is_one_cell)
        is_trimmed = is_own and (not self._is_a_set_up or self._moves.depth(at))
        used = (self._moves.used(at) if is_trimmed else None) or argument.marks
        cells = set.intersection(*({(a, network.category_of[b]), (b, network.category_of[a])} for a, b, _ in used))
        cell = argument.cell or max(cells, default=None)
        stated = argument.step.inference.deduction.marks if argument.step.inference.is_outright else used
        alone = cell and memory.left_after(cell, stated, is_alone=True)
        if (
            alone
            and alone.mask.bit_count() <= len(stated if is_one_cell else used)
            and not self._moves.only_repeats(at)
        ):
            memory.learn_options(alone)
            return replace(argument, outcome=details.one_of(alone))
        if not cell or not (left := memory.left_after(cell, used)):
            return replace(argument, outcome=details.marks(used)) if is_own else argument
        is_wanted = self._moves.is_used_for(at, cell) and not self._moves.is_about(at + 1, cell)
        if left.mask.bit_count() == 1 or not memory.has_crosses_in(cell) or not is_wanted:
            return replace(argument, outcome=details.marks(used))
        memory.learn_options(left)
        options = details.names(network.among(cell[1], left.mask), "what", "or")
        return replace(argument, outcome=said("steps.which_leaves", result=details.marks(used), options=options))

    def _among_the_known(self, argument: Argument) -> Argument:
        """Where a clue has given an item its few options, only those need ruling out."""
        network, cell, argued = self._details.network, argument.cell, argument.step.inference.justification.argued
        if not cell or argument.turn or not argued & (known := self._memory.range_of(cell)):
            return argument
        leftovers = {x: use for x, use in argument.leftovers.items() if known & network.bit(use[1])}
        return replace(argument, outcome=self._details.crosses(cell, argued & known), leftovers=leftovers)

    def _learn(self, steps: range, span: int) -> None:
        for argument in (self._arguments[at] for at in steps):
            self._memory.learn(argument.marks, argument.step.premises, span)
            if argument.step.inference.is_outright:
                self._memory.never_forget(argument.marks)

    def _add(self, found: list[Line], steps: range, argument: Argument | None = None) -> None:
        claim, lead = found[0]
        if self._lead and lead == "so":
            found[0] = Line(claim, self._lead)
        elif self._lead and lead == "plain" and isinstance(claim, So):
            found[0] = Line(said("steps.since", result=claim.result, reason=claim.reason), self._lead)
        elif self._lead == "first_case":
            found.insert(0, Line("", "first_of_two"))
        last = found[-1].claim
        is_open = (
            argument
            and argument.marks
            and (found[-1].lead != "plain" or isinstance(last, So))
            and weight(last) < _HEAVIEST_LIST + 3
        )
        links = 1 + (isinstance(last, So | Template)) if is_open else _MOST_LINKS
        links += isinstance(last, Template) and last.key == "steps.since"
        is_stated = bool(argument and argument.step.inference.is_outright and len(found) == 1 and not is_open)
        is_stated &= not (isinstance(last, Cited) and isinstance(last.claim, str))
        self._drafts.append(_Draft(found, [*steps], links + (not is_open), is_stated))
        self._learn(steps, span=1)
        self._memory.go_on()
        self._lead = ""

    def _runs_on(self, found: list[Line], argument: Argument, at: int) -> bool:
        """What needs nothing but the result before it joins that sentence."""
        last = self._drafts[-1] if self._drafts else None
        if not last or self._lead or not self._moves.follows(at):
            return False
        (claim, lead), (before, own_lead) = found[0], last.lines[-1]
        is_namely = self._moves.only_repeats(at) and not argument.is_finished_off
        if len(found) > 1 or (last.links >= _MOST_LINKS + (is_namely or not argument.marks)):
            return False
        key = "namely" if is_namely else "and_then" if last.links > 1 or own_lead != "plain" else "and_so"
        if lead == "so" and argument.technique == "speaker" and own_lead != "plain" and last.links == 1:
            last.lines[-1] = Line(joined([before, claim]), own_lead)
        elif lead == "so":
            last.lines[-1] = Line(said(f"steps.{key}", before=before, result=claim), own_lead)
        elif isinstance(claim, Template) and claim.key.startswith("steps.breaks") and lead == "plain":
            last.lines[-1] = Line(said(claim.key, facts=before, **dict(claim.parts)), own_lead)
        else:
            return False
        last.links = _MOST_LINKS + 1 if is_namely else _MOST_LINKS if key == "and_then" else last.links + 1
        return True

    def _adds_a_result(self, found: list[Line]) -> bool:
        """Two results of one reason are one sentence."""
        match self._drafts[-1].lines[-1:] if self._drafts and not self._lead else [], found:
            case [Line(So(reason, first), lead)], [Line(So(again, second), "plain")] if again == reason:
                if weight(both := So(reason, joined([first, second]))) <= _HEAVIEST_LIST + 3:
                    self._drafts[-1].lines[-1], self._drafts[-1].links = Line(both, lead), _MOST_LINKS
                    return True
        return False

    def _without_its_reason(self, found: list[Line]) -> list[Line]:
        """A long reason that the thought before began with is not given again."""
        match self._drafts[-1].lines[:1] if self._drafts and not self._lead else [], found[0]:
            case [Line(So(reason, _), "plain")], Line(So(again, result), "plain") if again == reason:
                if isinstance(reason.claim if isinstance(reason, Cited) else reason, str):
                    return [Line(result, "likewise"), *found[1:]]
        return found

    def _lists(self, found: list[Line], argument: Argument) -> bool:
        """What some clues state outright is one sentence."""
        last = self._drafts[-1] if self._drafts else None
        if not (last and last.is_stated and len(found) == 1 and isinstance(found[0].claim, Cited)):
            return False
        both = joined([last.lines[-1].claim, found[0].claim])
        if argument.step.inference.is_outright and weight(both) <= _HEAVIEST_LIST:
            last.lines[-1] = Line(both)
        return last.lines[-1].claim == both

    def _suppose(self, at: int) -> int:
        """Two cases are named both. Of more, each is tried in turn."""
        argument, details, moves = self._arguments[at], self._details, self._moves
        choice, guess, is_next = argument.choice, argument.outcome, moves.goes_on_trying(at)
        assert guess
        self._memory.quoting = moves.in_question(at, self._memory)
        count = choice.mask.bit_count() if choice else 0
        lead = "suppose_instead" if is_next else "suppose_also" if moves.depth(at) > 1 else "suppose"
        found, first = [Line(self._memory.with_words(guess), lead)], "then"
        if choice and not is_next and count == 2 and moves.has_a_first_result(at):
            other = Options(
                choice.cell, choice.mask & ~details.network.bit(sum(argument.marks[0][:2]) - choice.cell[0])
            )
            found, first = [Line(said("steps.either", first=guess, second=details.one_of(other)))], "first_case"
        elif choice and not is_next and count <= _MOST_CASES and moves.tries(at) == count - 1 > 1:
            found[:0] = [Line(details.one_of(choice)), Line(said("steps.try_each"))]
        self._lead = ""
        self._memory.suppose(argument.marks[0])
        taken_back = self._drafts.pop().steps if self._drafts and not self._drafts[-1].lines else []
        self._add(found, range(at, at))
        self._drafts[-1].steps += [*taken_back, at]
        self._lead = first
        return at + 1

    def _take_back(self, at: int, stop: int) -> int:
        """The conflict has just been told. If one case is left, that is the result.

        It begins a thought, so that a board can show the conflict before the guess is gone.
        """
        conflict, moves, outcome = self._drafts[-1], self._moves, self._arguments[at].outcome
        end = at + 1 if at + 1 < stop and moves.takes_the_last_case(at + 1) else at
        result = self._details.marks(self._arguments[end].marks) if end > at else outcome
        assert result
        self._memory.take_back()
        self._memory.quoting = moves.in_question(end, self._memory)
        draft = _Draft([], [*range(at, end + 1)], _MOST_LINKS + 1)
        if at + 1 == stop or not moves.goes_on_trying(at + 1):
            result, lead = self._memory.with_words(result), "still" if moves.depth(at) else "so"
            if conflict.lines[1:] and conflict.lines[-1].claim == IMPOSSIBLE and lead == "so":
                result, lead = So(conflict.lines.pop().claim, result), "plain"
            draft.lines.append(Line(result, lead))
        self._drafts.append(draft)
        self._lead = ""
        self._learn(range(at, end + 1), span=0)
        return end + 1
