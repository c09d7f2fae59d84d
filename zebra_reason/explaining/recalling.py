"""Earlier marks as an argument recalls them. What need not be said again depends on who is reading."""

import re
from collections.abc import Container, Iterable, Mapping
from dataclasses import replace

from zebra_reason.constraints.numbering import Pairing
from zebra_reason.explaining.details import Details
from zebra_reason.puzzle.speakers import speaker_of
from zebra_reason.wording.claims import (
    Claim,
    Goes,
    Joined,
    Source,
    Taken,
    Truth,
    cited,
    joined,
    said,
)
from zebra_reason.wording.meanings import Meanings

_LONGEST_STATEMENT = 130
_STOP = re.compile(r"\s*[.。!！,，]?\s*(?=[\"”’」]?$)")


class Recall:
    """For a reader who has nothing in mind, and is told where each mark came from."""

    is_terse = False

    def __init__(self, details: Details, meanings: Meanings) -> None:
        self.details, self.meanings, self._network = details, meanings, details.network
        self._puzzle = details.network.puzzle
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

    def facts(self, uses: Mapping[Pairing, Pairing], every: Container[Pairing] = ()) -> list[Claim]:
        """Premises, each told from the side of the possibility that it rules out, and gathered by subject.

        Those that the reader has in mind are left out, unless they are among `every`.
        """
        network, groups = self._network, dict[tuple[int, int, str], list[Pairing]]()
        bounded = {
            use[0]
            for x, use in uses.items()
            if network.is_in_a_range(use[1]) and (x in every or not self.has_in_mind(x))
        }
        for premise, (subject, option, _) in uses.items():
            if premise in every or not self.has_in_mind(premise) or subject in bounded:  # Half a bound would mislead.
                role = "cross" if not premise[2] else "tick" if subject in premise[:2] else "taken"
                is_a_bound = role == "cross" and network.is_in_a_range(option)
                is_counted = network.is_truth(premise) or not (
                    is_a_bound or all(network.is_single[x] for x in premise[:2])
                )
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

    def leaves_some_out(self, leftovers: Iterable[Pairing]) -> bool:
        """Whether `the_rest` does."""
        return False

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
        return [said("steps.says", who=self.meanings.speaker(id), words=self._words_of(id)) for id in ids]

    def _words_of(self, id: str) -> Claim:
        """Its own, if they are short and no other statement's. Else its meaning."""
        statement, found = self._statements[id], speaker_of(id, self._puzzle)
        is_alone = (found and found[1] is None) or sum(x.text == statement.text for x in self._statements.values()) == 1
        is_short = 0 < len(statement.text) <= _LONGEST_STATEMENT
        return quotable(statement.text) if is_alone and is_short else self.meanings.of(statement.logic)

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


def quotable(text: str) -> str:
    """Without its stop, or the half of a pair of quotes that it shares with another sentence."""
    is_unpaired = sum(map(text.count, '"“”„')) % 2
    return _STOP.sub("", text.strip('"“”„') if is_unpaired else text)
