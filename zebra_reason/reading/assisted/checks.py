"""A reply is trusted no further than it can be checked against the text. Each check gives the reason for a doubt."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import TypeAlias

from zebra_reason.notation.lookup import Lookup
from zebra_reason.puzzle.copies import unexpanded
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.logic import Expression, Operation, Shorthand
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Category
from zebra_reason.reading.assisted.naming import Naming
from zebra_reason.reading.layout.spans import skeleton
from zebra_reason.reading.remarks import Remarks
from zebra_reason.reading.tokens.lexicon import Lexicon

Refers: TypeAlias = Mapping[str, Sequence[object]]
"""From some words of the text to the items, groups or categories that the model says they stand for."""


class Checks:
    def __init__(
        self, categories: Sequence[Category], lookup: Lookup, refers: Refers, lexicon: Lexicon, remarks: Remarks
    ) -> None:
        self._categories, self._lookup, self._refers, self._remarks = categories, lookup, refers, remarks
        self._naming, self._unnamed = Naming(categories, lexicon), remarks.say("model.unnamed")

    def items_in(self, text: str) -> set[Item]:
        return self._naming.named_in(text) | self._referred(text, self._refers)[0]

    def joins_items(self, text: str) -> bool:
        """Whether it names a few items, as a clue does, and not nearly all of a category, as a list does."""
        counts = Counter(item.category for item in self._naming.spelled_in(text))
        return counts.total() > 1 and max(counts.values()) < max(2, len(self._categories[0].items) - 1)

    def smuggled(self, text: str, logic: Expression, refers: Refers) -> str | None:
        """A meaning may use only what its sentence names or refers to. An outright tick must name its very items."""
        own, wide = self._referred(text, refers)
        named, wide = self.items_in(text) | own, wide | self._referred(text, self._refers)[1]
        strays = [item for item in self._naming.used_by(logic) if item not in named | wide]
        strays += [item for tick in _ticks(logic) for item in self._naming.used_by(tick) if item not in named]
        names = dict.fromkeys(excerpt(item.name) for item in strays if item.name != self._unnamed)
        return self._remarks.say("model.not_named", items=self._remarks.listed(names)) if names else None

    def invented(self, text: str, refers: Sequence[Refers]) -> Iterator[str]:
        named = self.items_in(text).union(*(self._referred(text, each)[0] for each in refers))
        for category in self._categories:
            once = list(dict.fromkeys(category.listed))
            names = [name for name in once if Item(category.name, name) not in named and name != self._unnamed]
            if names and not self._is_a_run(category, names):
                items = self._remarks.listed(map(excerpt, names))
                yield self._remarks.say("model.invented", items=items, category=category.name, count=len(names))

    def _is_a_run(self, category: Category, missing: Sequence[str]) -> bool:
        """Places 1, 2, 3 need no naming, and "from Monday to Friday" names all that lies between."""
        if category.items == tuple(str(n + 1) for n in range(len(category.items))):
            return True
        steps = {b - a for a, b in pairwise(category.values or ())}
        has_ends = not {category.listed[0], category.listed[-1]} & {*missing}
        return len(steps) == 1 and has_ends and all(map(self._naming.numbers_in, missing))

    def _referred(self, text: str, refers: Refers) -> tuple[set[Item], set[Item]]:
        """The items that words of this text stand for one by one, and those that they stand for as a whole."""
        single: set[Item] = set()
        whole: set[Item] = set()
        bones = skeleton(text)
        for words, targets in refers.items():
            for target in map(str, targets if skeleton(words) and skeleton(words) in bones else ()):
                single |= {item for item in self._naming.items if target in (item.name, str(item))}
                for find in (self._lookup.category, self._lookup.group):
                    with suppress(PuzzleError):
                        whole |= set(map(self._naming.plain, find(target).members))
        return single, whole


def _ticks(logic: Expression) -> Iterator[Expression]:
    logic = unexpanded(logic)
    if isinstance(logic, Operation) and not isinstance(logic, Shorthand):
        if logic.operator == "and":
            yield from (tick for part in logic.operands for tick in _ticks(part))
        elif logic.operator == "==" and not any(isinstance(side, Operation) for side in logic.operands):
            yield logic
