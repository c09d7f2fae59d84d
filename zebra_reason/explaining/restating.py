"""The clues of an argument: each by its meaning, a model's gist, the puzzle's own sentence, or only its number."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from zebra_reason.constraints.network import Constraint, statements_of
from zebra_reason.constraints.numbering import Pairing
from zebra_reason.engine.clue_forms import ClueForm, form_of
from zebra_reason.explaining.recalling import Recall, quotable
from zebra_reason.puzzle.forms import made_in
from zebra_reason.puzzle.logic import Expression, Operation, Shorthand, Term, terms
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Clue
from zebra_reason.puzzle.options import IF, OPTION
from zebra_reason.wording.claims import Claim, Goes, Left, Sources, Template, cited, named, said, weight

_HEAVIEST, _HEAVIEST_IN_PROSE = 8, 5
"""The puzzle's own sentence is easier to read than a heavier meaning."""
_LONGEST_QUOTE = 200
"""In letters. A longer clue goes by its number."""
_OF_PLACES = ("clues.scales.queue", "clues.scales.rank", "clues.apart", "clues.between", "clues.right_between")
_NOTATION = re.compile(r"[=<>]|\w\(")


class Restated:
    """The clues that are `quoted`, by their ids; those in `meanings`, of which some are `gists`; and the rest's `ids`.

    A statement is not among them, since its words go with its truth. What `is_evident` needs no saying.
    """

    def __init__(self, recall: Recall, constraints: Sequence[Constraint], is_evident: bool = False) -> None:
        self._recall, self._puzzle = recall, recall.details.network.puzzle
        self._is_in_its_language = recall.meanings.language == self._puzzle.language
        self.quoted: dict[str, str] = {}
        self.meanings: list[Claim] = []
        self.gists: list[Claim] = []
        self.ids: list[str] = []
        for constraint in (x for x in constraints if form_of(x) is not ClueForm.STATEMENT):
            self._add(constraint, len(constraints) == 1, is_evident)

    def add_links(self, uses: Iterable[Pairing], quoted: Mapping[Pairing, Constraint], again: bool) -> None:
        """The clues that state some premises outright, perhaps `again`."""
        by_clue: dict[str, list[Pairing]] = {}
        for premise in (premise for premise in uses if premise in quoted):
            by_clue.setdefault(quoted[premise].clue, []).append(premise)
        for id, premises in by_clue.items():
            meaning, clue = self._recall.details.marks(premises), self._puzzle.clue(id)
            if self._recall.has_heard(meaning, is_long=True) and not again and self._has_a_number(clue):
                self.ids.append(id)
            else:
                self.meanings.append(self._cited(meaning, clue))

    def quotes(self) -> Iterator[Claim]:
        for id, words in self.quoted.items():
            yield said("steps.quote", clue=self.name(id), words=words)

    def name(self, id: str) -> Claim:
        """ "Clue 3", or "the puzzle" where that has no such number."""
        is_named = id in (IF, OPTION) or self._has_a_number(self._puzzle.clue(id))
        return Sources((id,)) if is_named else said("steps.citing.puzzle")

    def _add(self, constraint: Constraint, is_alone: bool, is_evident: bool) -> None:
        recall, clue, form = self._recall, self._puzzle.clue(constraint.clue), form_of(constraint)
        meaning, has_a_number = recall.meanings.of(constraint.meant), self._has_a_number(clue)
        gist = self._gist(clue, constraint)
        if form is ClueForm.DIRECT and all(_names(gist, term.item) for term in terms(constraint.logic)):
            gist = ""  # It would only say its marks twice.
        if clue.is_added and is_alone and len({*terms(clue.logic)}) < 3 and self._is_in_its_language:
            self.meanings.append(self._cited(quotable(clue.text), clue))
        elif gist and (not _only_ticks(constraint) or clue.logic == constraint.logic):
            is_fresh = recall.has_heard(gist, is_long=form is ClueForm.SPEAKER)
            if is_fresh and (has_a_number or form is ClueForm.SPEAKER):
                self.ids += [clue.id] * (form is not ClueForm.SPEAKER)
            else:
                self.meanings.append(self._cited(gist, clue))
                self.gists += self.meanings[-1:] * (clue.id not in (IF, OPTION))  # What is supposed is no rule.
        elif form is ClueForm.SPEAKER:
            is_known = recall.is_terse and (any(made_in(clue.logic)) or recall.has_heard(clue.id, is_long=True))
            self.ids += [clue.id] * (has_a_number and not is_known)
        elif is_evident and has_a_number:
            self.ids.append(clue.id)
        elif self._is_better_quoted(clue, constraint, meaning) and self._is_new(clue):
            self.quoted[clue.id] = quotable(clue.text)
        elif clue.id in self.quoted:
            return
        elif self._is_better_quoted(clue, constraint, meaning, is_again=True) or (
            self._was_restated(meaning) and is_alone and has_a_number
        ):
            self.ids.append(clue.id)
        else:
            self.meanings.append(self._cited(meaning, clue))

    def _gist(self, clue: Clue, constraint: Constraint) -> str:
        own = [constraint.logic, *(part for part, _ in statements_of(constraint.logic))]
        fitting = (words for logic, words in clue.gists if not _parts(logic).isdisjoint(own))
        return next(fitting, "") if self._is_in_its_language and not self._recall.is_sparing else ""

    def _has_a_number(self, clue: Clue) -> bool:
        """A step may be read beside the list of clues, but a telling beside the puzzle as it was found."""
        return not (clue.is_unnumbered and self._recall.is_terse)

    def _cited(self, claim: Claim, clue: Clue) -> Claim:
        return cited(claim, [clue.id] * self._has_a_number(clue))

    def _is_new(self, clue: Clue) -> bool:
        recall = self._recall
        if recall.is_sparing or len(clue.text) > _LONGEST_QUOTE or recall.has_heard(clue.id, is_long=True):
            return False
        recall.has_heard(recall.meanings.of(clue.logic), is_long=False)
        return True

    def _was_restated(self, meaning: Claim) -> bool:
        return self._recall.has_heard(meaning, is_long=weight(meaning) > _HEAVIEST // 2 + 1)

    def _is_better_quoted(self, clue: Clue, part: Constraint, meaning: Claim, is_again: bool = False) -> bool:
        """Free prose, which a model has read, has better words of its own for all but the plainest clues."""
        if (
            _only_ticks(part)
            or clue.is_added
            or not clue.text
            or _NOTATION.search(clue.text)
            or any(made_in(clue.logic))
        ):
            return False
        if not self._is_in_its_language:
            return weight(meaning) > 2 * _HEAVIEST
        key, is_own = (meaning.key, bool(meaning.category)) if isinstance(meaning, Template) else ("", False)
        if self._puzzle.read_by is None or is_own:
            return weight(meaning) > _HEAVIEST
        is_whole = part.meant == clue.logic and len(clue.text) < _LONGEST_QUOTE * 2 / 3 and not is_again
        is_borrowed = key.startswith(_OF_PLACES) and not self._puzzle.has_places
        is_plain = isinstance(meaning, Goes | Left)
        return is_borrowed or weight(meaning) > _HEAVIEST_IN_PROSE or (is_whole and not is_plain)


def memberships(constraint: Constraint, ticks: Iterable[tuple[Item, Item]]) -> Iterator[Claim]:
    """ "Room 3 is one of the large rooms", where the clue asks that of whoever has it, and of no other group."""
    asked = [*_groups(constraint.meant)]
    for who, item in (pair for tick in ticks for pair in (tick, tick[::-1])):
        groups = {group for subject, group, members in asked if subject == who and item in members}
        if len(groups) == 1:
            yield said("clues.is_in_group", who=named(item, role="what"), group=groups.pop())


def _groups(logic: Expression) -> Iterator[tuple[Item, str, list[Item]]]:
    match logic:
        case Shorthand(form="in" | "not in", arguments=[Term(item, None), str(group)]):
            yield item, group, [term.item for term in terms(logic)][1:]
        case Operation(operands=parts):
            yield from (found for part in parts for found in _groups(part))


def _names(words: str, item: Item) -> bool:
    """With whatever ending. A single letter must stand alone."""
    longest = max(item.name.split(), key=len)
    return bool(re.search(rf"(?<![A-Za-z]){re.escape(longest[:4])}" + r"\b" * (len(longest) < 3), words, re.IGNORECASE))


def _only_ticks(constraint: Constraint) -> bool:
    ways = constraint.alternatives or []
    return len(ways) == 1 and all(tick for _, _, tick in ways[0])


@lru_cache(maxsize=256)
def _parts(logic: Expression) -> frozenset[Expression]:
    return frozenset(part for part, _ in statements_of(logic))
