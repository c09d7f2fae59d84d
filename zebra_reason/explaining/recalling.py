"""Clues and earlier marks as an argument recalls them. What need not be said again depends on who is reading."""

import re
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from zebra_reason.constraints.network import Constraint
from zebra_reason.constraints.numbering import Pairing
from zebra_reason.engine.clue_forms import ClueForm, form_of
from zebra_reason.explaining.details import Details
from zebra_reason.puzzle.forms import made_in
from zebra_reason.puzzle.model import Clue
from zebra_reason.puzzle.speakers import speaker_of
from zebra_reason.wording.claims import (
    Claim,
    Goes,
    Joined,
    Left,
    Source,
    Taken,
    Template,
    Truth,
    cited,
    joined,
    said,
    weight,
)
from zebra_reason.wording.meanings import Meanings

_HEAVIEST = 8
"""The puzzle's own sentence is easier to read than a heavier meaning."""
_HEAVIEST_IN_PROSE = 5
_LONGEST_QUOTE = 200
"""In letters. A longer clue goes by its number."""
_STOP = re.compile(r"\s*[.。!！,，]?\s*(?=[\"”’」]?$)")
_OF_PLACES = ("clues.scales.queue", "clues.scales.rank", "clues.apart", "clues.between", "clues.right_between")
_NOTATION = re.compile(r"[=<>]|\w\(")


class Restated(NamedTuple):
    """Of some clues: the own words of those that are `quoted`, by their ids; others' meanings; and the rest's ids."""

    quoted: dict[str, str]
    meanings: list[Claim]
    ids: list[str]


class Recall:
    """For a reader who has nothing in mind, and is told where each mark came from."""

    is_terse = False

    def __init__(self, details: Details, meanings: Meanings) -> None:
        self.details, self._meanings, self._network = details, meanings, details.network
        self._puzzle = details.network.puzzle
        self._is_in_its_language = meanings.language == self._puzzle.language
        self._statements = {statement.id: statement for statement in self._puzzle.statements}
        self.sources: Mapping[Pairing, Source] = {}
        self.is_sparing = False
        """Whether clues go by their numbers and not their words, and no fact is put another way."""
        self.quoting: set[str] = set()
        """The statements whose words come with their truth."""

    def has_in_mind(self, premise: Pairing) -> bool:
        return False

    def was_just_said(self, premise: Pairing) -> bool:
        return False

    def has_heard(self, clue: object, is_long: bool) -> bool:
        """Whether a clue, or a part of one, needs no more than its number. Asking counts as saying it."""
        return False

    def sources_of(self, premise: Pairing) -> list[Source]:
        return [self.sources.get(premise)]

    def clues(self, constraints: Sequence[Constraint], is_evident: bool = False) -> Restated:
        """A statement is not among them: its words go with its truth.

        Who lies needs no saying, nor what `is_evident`.
        """
        found, is_alone = Restated({}, [], []), len(constraints) == 1
        for constraint in (x for x in constraints if x.clue not in self._statements):
            clue, meaning = self._puzzle.clue(constraint.clue), self._meanings.of(constraint.meant)
            if clue.is_added and is_alone and form_of(constraint) is ClueForm.DIRECT and self._is_in_its_language:
                found.meanings.append(cited(_quotable(clue.text), [clue.id]))
            elif form_of(constraint) is ClueForm.SPEAKER:
                is_known = self.is_terse and (any(made_in(clue.logic)) or self.has_heard(clue.id, is_long=True))
                found.ids.extend([clue.id] * (not is_known))
            elif is_evident:
                found.ids.append(clue.id)
            elif self._is_better_quoted(clue, constraint, meaning) and self._is_new(clue):
                found.quoted[clue.id] = _quotable(clue.text)
            elif clue.id in found.quoted:
                continue
            elif self._is_better_quoted(clue, constraint, meaning, is_again=True) or (
                self._was_restated(meaning) and is_alone
            ):
                found.ids.append(clue.id)
            else:
                found.meanings.append(cited(meaning, [clue.id]))
        return found

    def links(
        self, uses: Iterable[Pairing], quoted: Mapping[Pairing, Constraint], found: Restated, again: bool
    ) -> None:
        """Adds to those `found` the clues that state some premises outright, perhaps `again`."""
        by_clue: dict[str, list[Pairing]] = {}
        for premise in (premise for premise in uses if premise in quoted):
            by_clue.setdefault(quoted[premise].clue, []).append(premise)
        for id, premises in by_clue.items():
            if self.has_heard(meaning := self.details.marks(premises), is_long=True) and not again:
                found.ids.append(id)
            else:
                found.meanings.append(cited(meaning, [id]))

    def facts(self, uses: Mapping[Pairing, Pairing], every: Container[Pairing] = ()) -> list[Claim]:
        """Premises, each told from the side of the possibility that it rules out, and gathered by subject.

        Those that the reader has in mind are left out, unless they are among `every`.
        """
        network, groups = self._network, dict[tuple[int, int, str], list[Pairing]]()
        for premise, (subject, option, _) in uses.items():
            if premise in every or not self.has_in_mind(premise):
                role = "cross" if not premise[2] else "tick" if subject in premise[:2] else "taken"
                is_counted = network.is_truth(premise) or not all(network.is_single[x] for x in premise[:2])
                key = (-1, -1, "counted") if is_counted else (subject, network.category_of[option], role)
                groups.setdefault(key, []).append(premise)
        subjects, claims = [*dict.fromkeys(key[0] for key in groups)], []
        for (subject, _, role), premises in sorted(groups.items(), key=lambda group: subjects.index(group[0][0])):
            premises.sort(key=lambda premise: uses[premise][1])
            claim = self._fact(subject, role, {premise: uses[premise][1] for premise in premises})
            claims.append(cited(claim, [source for premise in premises for source in self.sources_of(premise)]))
        return claims

    def the_rest(self, leftovers: Mapping[Pairing, Pairing]) -> list[Claim]:
        """The facts that rule out the other options of a cell."""
        return self.facts(leftovers)

    def with_words(self, claim: Claim) -> Claim:
        """Each statement that is in question has its words beside its name, once."""
        if isinstance(claim, Joined):
            return joined(map(self.with_words, claim.parts), claim.joint)
        if not isinstance(claim, Truth) or not (wanted := [id for id in claim.ids if id in self.quoting]):
            return claim
        self.quoting -= {*wanted}
        rest = [replace(claim, ids=ids)] if (ids := tuple(id for id in claim.ids if id not in wanted)) else []
        return joined([*rest, *(Truth((id,), claim.holds, self._words_of(id)) for id in wanted)])

    def unsaid(self) -> list[Claim]:
        """What is said by those of them whose truth has not come up."""
        ids = [id for id in self._statements if id in self.quoting]
        self.quoting.clear()
        return [said("steps.says", who=self._meanings.speaker(id), words=self._words_of(id)) for id in ids]

    def _is_new(self, clue: Clue) -> bool:
        if self.is_sparing or len(clue.text) > _LONGEST_QUOTE or self.has_heard(clue.id, is_long=True):
            return False
        self.has_heard(self._meanings.of(clue.logic), is_long=False)
        return True

    def _was_restated(self, meaning: Claim) -> bool:
        return self.has_heard(meaning, is_long=weight(meaning) > _HEAVIEST // 2 + 1)

    def _is_better_quoted(self, clue: Clue, part: Constraint, meaning: Claim, is_again: bool = False) -> bool:
        """Free prose, which a model has read, has better words of its own for all but the plainest clues."""
        ways = part.alternatives or []
        only_ticks = len(ways) == 1 and all(tick for _, _, tick in ways[0])
        if only_ticks or not clue.text or _NOTATION.search(clue.text) or any(made_in(clue.logic)):
            return False
        if not self._is_in_its_language:
            return weight(meaning) > 2 * _HEAVIEST
        if self._puzzle.read_by is None or _is_own(meaning):
            return weight(meaning) > _HEAVIEST
        is_whole = part.meant == clue.logic and len(clue.text) < _LONGEST_QUOTE * 2 / 3 and not is_again
        is_borrowed = (
            isinstance(meaning, Template) and meaning.key.startswith(_OF_PLACES) and not self._puzzle.has_places
        )
        return (
            is_borrowed or weight(meaning) > _HEAVIEST_IN_PROSE or (is_whole and not isinstance(meaning, Goes | Left))
        )

    def _words_of(self, id: str) -> Claim:
        """Its own, if they are short and no other statement's. Else its meaning."""
        statement, found = self._statements[id], speaker_of(id, self._puzzle)
        is_alone = (found and found[1] is None) or sum(x.text == statement.text for x in self._statements.values()) == 1
        is_short = 0 < len(statement.text) <= _LONGEST_QUOTE * 2 / 3
        return _quotable(statement.text) if is_alone and is_short else self._meanings.of(statement.logic)

    def _fact(self, subject: int, role: str, options: dict[Pairing, int]) -> Claim:
        items = self._network.items
        if role == "counted" or (role == "tick" and len(options) > 1):
            return self.with_words(self.details.marks(options))
        if role == "cross":
            return Goes(items[subject], tuple(items[option] for option in options.values()), False)
        partners = tuple(items[a + b - (x if role == "taken" else subject)] for (a, b, _), x in options.items())
        if role == "taken":
            return Taken(items[subject], tuple(items[option] for option in options.values()), partners)
        return Goes(items[subject], partners)


def _is_own(meaning: Claim) -> bool:
    """Whether it is built on the puzzle's own phrases."""
    return isinstance(meaning, Template) and bool(meaning.category)


def _quotable(text: str) -> str:
    """Without its stop, or the half of a pair of quotes that it shares with another sentence."""
    is_unpaired = sum(map(text.count, '"“”„')) % 2
    return _STOP.sub("", text.strip('"“”„') if is_unpaired else text)
