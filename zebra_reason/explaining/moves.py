"""Where several steps in a row make one move that people know: a chain, a ruling out, or a split into cases."""

from collections.abc import Sequence
from dataclasses import replace

from zebra_reason.constraints.numbering import Cell, Pairing
from zebra_reason.engine.board import ordered
from zebra_reason.engine.clue_forms import ClueForm, form_of
from zebra_reason.engine.deduction import MOST_LINKS
from zebra_reason.explaining.arguments import Argument
from zebra_reason.explaining.lines import lines
from zebra_reason.explaining.memory import Memory
from zebra_reason.explaining.sentences import Line
from zebra_reason.explaining.steps import Narrator
from zebra_reason.explaining.titles import question
from zebra_reason.puzzle.categories import Kind
from zebra_reason.trace.model import StepKind
from zebra_reason.wording.claims import Cited, Claim, So, Template, said

_SPOKEN = ("speaker", "statement")
_LINKS = (ClueForm.ORDER, ClueForm.OFFSET)


class Moves:
    """Steps are known by their indices."""

    def __init__(self, narrator: Narrator, arguments: Sequence[Argument]) -> None:
        self._arguments, self._details, self._network = arguments, narrator.details, narrator.network
        self._nouns, self._meanings = narrator.realiser.nouns, narrator.meanings
        self._depths: list[int] = []
        self._users: list[set[int]] = [set() for _ in arguments]
        self._used: set[tuple[int, Pairing]] = set()
        makers: dict[Pairing, int] = {}
        for at, argument in enumerate(arguments):
            change = (argument.kind is StepKind.ASSUME) - (argument.kind is StepKind.BACKTRACK)
            self._depths.append((self._depths[-1] if at else 0) + change)
            for premise in (x for x in argument.step.premises if x in makers):
                self._users[makers[premise]].add(at)
                self._used.add((makers[premise], premise))
            makers |= dict.fromkeys(map(ordered, argument.marks), at)

    def depth(self, at: int) -> int:
        return self._depths[at]

    def used(self, at: int) -> list[Pairing]:
        """Those of its marks that a later step cites."""
        return [mark for mark in self._arguments[at].marks if (at, ordered(mark)) in self._used]

    def follows(self, at: int) -> bool:
        """Whether it uses the step before it."""
        return at > 0 and at in self._users[at - 1]

    def chain(self, at: int, stop: int) -> tuple[int, Argument]:
        """Ann before Bob before Cy: the crosses on the way to its last step need no saying. Most steps stay alone."""
        whole, end = self._arguments[at], at
        most = 1 if self._network.puzzle.rows.kind is Kind.SEAT else MOST_LINKS  # A circle has no ends.
        while end + 1 < stop and self._users[end] == {end + 1} and len(whole.clues) < most:
            link, following = self._arguments[end], self._arguments[end + 1]
            is_a_cross = not link.leftovers and not any(tick for _, _, tick in link.marks)
            made = {*map(ordered, link.marks)}
            if not (is_a_cross and _is_a_link(link) and _is_a_link(following) and made & following.facts.keys()):
                break
            if following.clues[0] in whole.clues or made & following.leftovers.keys():
                break
            facts = {x: use for x, use in {**whole.facts, **following.facts}.items() if x not in made}
            step = following.step._replace(quoted={**whole.step.quoted, **following.step.quoted})
            outcome = following.outcome or self._details.marks(following.marks)
            leftovers = following.step.inference.justification.leftovers
            if following.turn and leftovers:
                break
            whole = replace(following, step=step, clues=[*whole.clues, *following.clues], facts=facts)
            whole, end = replace(whole, turn=None, bridge=None, outcome=outcome), end + 1
        return end, whole

    def side_by_side(self, at: int, stop: int) -> tuple[int, Argument]:
        """One clue, put to several facts about one item, for results about one item."""
        whole, end = self._arguments[at], at
        while end + 1 < stop and not self.follows(end + 1) and _are_parallel(whole, other := self._arguments[end + 1]):
            marks, facts = [*whole.marks, *other.marks], {**whole.facts, **other.facts}
            whole, end = replace(whole, marks=marks, facts=facts, outcome=self._details.marks(marks)), end + 1
        return end, whole

    def completes_a_package(self, at: int, before: Claim) -> bool:
        """Whether it only places the other of two items for which one place has just been found."""
        earlier, argument = self._arguments[at - 1], self._arguments[at]
        is_said = isinstance(before, Template) and before.key == "steps.package"
        link = earlier.facts.keys() & argument.facts.keys()
        return (
            is_said
            and bool(link)
            and argument.technique == "same-row"
            and len(argument.facts) == 2
            and self.follows(at)
        )

    def elimination(self, at: int, stop: int) -> int | None:
        """The step that takes the last option, if this one and the next few each cross out some of the others."""
        end = at
        while end < stop and self._is_a_plain_cross(self._arguments[end]):
            end += 1
        if end - at < 2 or end >= stop or (last := self._arguments[end]).technique != "last-option" or not last.marks:
            return None
        helps = (any(ordered(mark) in last.leftovers for mark in x.marks) for x in self._arguments[at:end])
        is_among_few = last.cell and not self._network.puzzle.categories[last.cell[1]].is_a_range
        return end if is_among_few and all(helps) else None

    def ruling_out(self, steps: range, memory: Memory) -> list[Line]:
        """ "Who came last? Not Ann, since she beat Bob. Not Cy. So it was Bob." """
        last = self._arguments[steps[-1]]
        assert last.cell
        found = [Line(question(last.cell, self._details, self._nouns), "asked")]
        for at in steps[:-1]:
            cross, own = self._arguments[at], [x for x in self._arguments[at].marks if ordered(x) in last.leftovers]
            options = self._details.names((a + b - last.cell[0] for a, b, _ in own), "what", "or")
            memory.quoting = set()
            match lines(cross, memory):
                case others if {*self.used(at)} - {*own}:
                    found += others
                case [Line(So(reason, result), "plain")]:
                    claim = said("steps.not_since", options=options, reason=reason)
                    found.append(Line(Cited(claim, result.sources) if isinstance(result, Cited) else claim))
                case [Line(Cited(_, sources), _)]:
                    found.append(Line(Cited(said("steps.not_that", options=options), sources)))
                case others:
                    found += others
            memory.learn(cross.marks)
        told = {ordered(mark) for at in steps[:-1] for mark in self._arguments[at].marks}
        return [*found, *lines(replace(last, just_told=told), memory)]

    def in_question(self, at: int, memory: Memory) -> set[str]:
        """The statements whose words a reader needs at this step: those that it uses, or that the next does."""
        own, marked = (
            self._said_in(at),
            {self._network.items[x[0]].name for x in self._arguments[at].marks if self._network.is_truth(x)},
        )
        is_used_next = at + 1 < len(self._arguments) and self.follows(at + 1) and not self.only_repeats(at + 1)
        wanted = (own - self._repeated(at)) | (self._said_in(at + 1) & marked if is_used_next else set())
        is_many = len(own) > 2  # Each suspect is held against them all, and the puzzle has them.
        return {id for id in wanted if not is_many and not memory.has_heard((id,), is_long=False)}

    def only_repeats(self, at: int) -> bool:
        """Whether it only says what a true statement does."""
        return bool(self._repeated(at))

    def goes_on_trying(self, at: int) -> bool:
        """Whether it supposes another option of the cell in which a guess has just failed."""
        kinds = [argument.kind for argument in self._arguments[max(at - 1, 0) : at + 1]]
        if kinds != [StepKind.BACKTRACK, StepKind.ASSUME] or not (choice := self._arguments[at].choice):
            return False
        a, b, _ = self._arguments[at - 1].marks[0]
        return choice.cell in ((a, self._network.category_of[b]), (b, self._network.category_of[a]))

    def only_renames(self, at: int, memory: Memory) -> bool:
        """Of Jeff, who is the liar and in room 2, that the liar is in room 2. That is said where it is used."""
        argument = self._arguments[at]
        is_aside = argument.is_a_transfer and not self._network.is_row(min(argument.marks[0][:2]))
        return is_aside and bool(self._users[at]) and any(map(memory.has_in_mind, argument.facts))

    def is_used_for(self, at: int, cell: Cell) -> bool:
        """Whether a later step needs what this one leaves in the cell."""
        return any(cell in (self._arguments[x].cell, *_cells(self._arguments[x])) for x in self._users[at])

    def tries(self, guess: int) -> int:
        """How many options of its cell are supposed in a row."""
        following = self.end_of(guess) + 1
        return 1 + (self.tries(following) if self.goes_on_trying(following) else 0)

    def is_about(self, at: int, cell: Cell) -> bool:
        return at < len(self._arguments) and self._arguments[at].cell == cell

    def takes_the_last_case(self, at: int) -> bool:
        argument = self._arguments[at]
        return argument.technique == "last-option" and bool(argument.marks) and self.follows(at)

    def end_of(self, guess: int) -> int:
        return next(at for at in range(guess, len(self._arguments)) if self._depths[at] < self._depths[guess])

    def has_a_first_result(self, guess: int) -> bool:
        """Whether something follows from the guess at once, and the other case is taken when it fails."""
        first, after = self._arguments[guess + 1], self.end_of(guess) + 1
        is_taken = after < len(self._arguments) and self.takes_the_last_case(after)
        is_plain = first.kind is StepKind.DEDUCE and not (first.turn or first.leftovers or first.bridge)
        return is_taken and is_plain and self.follows(guess + 1)

    def _said_in(self, at: int) -> set[str]:
        return {x.clue for x in self._arguments[at].clues if form_of(x) is ClueForm.STATEMENT}

    def _repeated(self, at: int) -> set[str]:
        argument, facts = self._arguments[at], [*self._arguments[at].facts]
        if (
            argument.technique != "statement"
            or len(facts) != 1
            or not (self._network.is_truth(facts[0]) and facts[0][2])
        ):
            return set()
        statement = self._network.puzzle.statement(argument.clues[0].clue)
        is_own = self._network.items[facts[0][0]].name == statement.id
        return {statement.id} if is_own and not isinstance(self._meanings.of(statement.logic), Template) else set()

    def _is_a_plain_cross(self, argument: Argument) -> bool:
        is_plain = not (argument.turn or argument.bridge or argument.leftovers or argument.technique == "statement")
        return argument.kind is StepKind.DEDUCE and is_plain and not any(tick for _, _, tick in argument.marks)


def _is_a_link(argument: Argument) -> bool:
    is_comparison = argument.technique in ("edge", "order", "offset") and bool(argument.marks)
    return is_comparison and form_of(argument.clues[0]) in _LINKS


def _cells(argument: Argument) -> list[Cell]:
    """Those of the items that it compares."""
    return [cell for clue in argument.clues if clue.alternatives is None for cell in clue.cells]


def _are_parallel(one: Argument, other: Argument) -> bool:
    def is_plain(x: Argument) -> bool:
        is_direct = not (x.turn or x.leftovers or x.cell or x.rule or x.step.quoted)
        return is_direct and bool(x.marks and x.facts) and len(x.clues) == 1 and x.technique not in _SPOKEN

    if not (is_plain(one) and is_plain(other) and one.clues[0].clue == other.clues[0].clue):
        return False
    both = ([*one.facts, *other.facts], [*one.marks, *other.marks])
    return all(set.intersection(*({*mark[:2]} for mark in marks)) for marks in both)
