"""The engine's numbers as claims: marks, candidate sets and lists of items."""

from collections.abc import Collection, Iterable, Sequence

from zebra_reason.constraints.network import Network
from zebra_reason.constraints.numbering import Cell, Pairing
from zebra_reason.engine.deduction import Options, Share
from zebra_reason.puzzle.marks import Item
from zebra_reason.wording.claims import Claim, Goes, Joined, Left, Room, joined, named
from zebra_reason.wording.merging import gathered


class Details:
    def __init__(self, network: Network) -> None:
        self.network, self._items, self._categories = network, network.items, network.puzzle.categories

    def marks(self, marks: Iterable[Pairing]) -> Claim:
        return gathered(map(self.network.mark, marks), self.network.puzzle, self.network.grounding.shared)

    def crosses(self, cell: Cell, mask: int) -> Claim:
        return self.marks((cell[0], option, False) for option in self.network.among(cell[1], mask))

    def left(self, *options: Options) -> Claim:
        return joined(Left(self._items[x.cell[0]], self._categories[x.cell[1]].name, self._among(x)) for x in options)

    def one_of(self, options: Options) -> Claim:
        return Goes(self._items[options.cell[0]], self._among(options))

    def room(self, share: Share) -> Claim:
        return Room(self._items[share.cell[0]], self._categories[share.cell[1]].name, share.quota)

    def names(self, numbers: Iterable[int], role: str = "who", joint: str = "and") -> Claim:
        return named(*(self._items[number] for number in numbers), role=role, joint=joint)

    def briefly(self, numbers: Collection[int]) -> Claim:
        """Items that have just been named in full: "green and white"."""
        are_values = any(self._categories[self.network.category_of[number]].values for number in numbers)
        return self.names(numbers, "who" if are_values else "what")

    def cases(self, cases: Iterable[Sequence[int]]) -> Claim:
        """Each lists one option for each of some items."""
        return Joined("alternatives", tuple(self.names(case, "what") for case in cases))

    def way(self, marks: Sequence[Pairing]) -> Claim:
        """One way in which a clue can hold, by its ticks if it has any."""
        return joined([self.marks([mark for mark in marks if mark[2]] or marks)], "both")

    def _among(self, options: Options) -> tuple[Item, ...]:
        return tuple(self._items[number] for number in self.network.among(options.cell[1], options.mask))
