"""The engine's numbers as words: marks, candidate sets and lists of items."""

from collections.abc import Sequence
from typing import Any

from zebra_reason.constraints.bits import bits
from zebra_reason.constraints.network import Network
from zebra_reason.constraints.numbering import Cell, Pairing
from zebra_reason.engine.deduction import Options, Share, Suspect
from zebra_reason.puzzle.marks import Item
from zebra_reason.wording.phrases import Phrases


class Details:
    def __init__(self, network: Network, phrases: Phrases) -> None:
        self._network, self._phrases = network, phrases

    def of(self, value: Any) -> str:
        """Whatever a deduction has among its details."""
        match value:
            case str():
                return value
            case int():
                return self._phrases.someone(self._network.items[value])
            case Share((item, category), quota):
                return self._phrases.share(
                    self._network.items[item], self._network.puzzle.categories[category].name, quota
                )
            case [Suspect(), *_]:
                return self._phrases.language.join(map(self._suspect, value), "statements")
            case [[(int(), int(), bool()), *_], *_]:
                return self.ways(value)
            case [Options(), *_]:
                return self._phrases.language.join(map(self.options, value), "clauses")
            case [int(), *_]:
                return self._phrases.all([self._network.items[number] for number in value])
            case [[int(), *_], *_]:
                return self.cases(value)
        return ""

    def _suspect(self, suspect: Suspect) -> str:
        """One statement is true or false. Of several, the true ones are named."""
        say, tried = self._phrases.language.say, self.marks([suspect.tried])
        if len(suspect.truths) == 1:
            return say("steps.suspects.one", tried=tried, truth=self.marks(suspect.truths))
        true = [self._network.items[statement] for statement, _, is_true in suspect.truths if is_true]
        return say(
            "steps.suspects." + ("some" if true else "none"),
            tried=tried,
            count=len(true),
            statements=self._phrases.all(true) if true else "",
        )

    def options(self, options: Options) -> str:
        return self._phrases.among(*self._named(options))

    def one_of(self, options: Options) -> str:
        item, _, left = self._named(options)
        return self._phrases.clause(item, left, True)

    def bound(self, options: Options) -> str:
        return self._phrases.bound(*self._named(options))

    def briefly(self, numbers: Sequence[int]) -> str:
        """Items that the sentence has just named in full: "green and white"."""
        items = [self._network.items[number] for number in numbers]
        are_values = any(self._network.puzzle.category(item.category).values for item in items)
        return self._phrases.all(items, "who" if are_values else "what")

    def cases(self, cases: Sequence[Sequence[int]]) -> str:
        """Each lists one option for each of some items."""
        each = (self._phrases.all([self._network.items[number] for number in case], "what") for case in cases)
        return self._phrases.language.join(each, "alternatives")

    def ways(self, alternatives: Sequence[Sequence[Pairing]]) -> str:
        """The two ways in which a clue can hold, by their ticks if they have any. Nothing if there are more."""
        join = self._phrases.language.join
        each = ([self.marks([x]) for x in [mark for mark in way if mark[2]] or way] for way in alternatives)
        return join((join(clauses, "both") for clauses in each), "alternatives") if len(alternatives) == 2 else ""

    def marks(self, marks: Sequence[Pairing]) -> str:
        return self._phrases.marks([*map(self._network.mark, marks)])

    def crosses(self, cell: Cell, mask: int) -> str:
        return self.marks([(cell[0], option, False) for option in self._network.among(cell[1], mask)])

    def _named(self, options: Options) -> tuple[Item, str, list[Item]]:
        item, category = self._network.items[options.cell[0]], self._network.puzzle.categories[options.cell[1]]
        return item, category.name, [category.members[k] for k in bits(options.mask)]
