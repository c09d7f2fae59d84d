"""What somebody who reads the telling from its start still has in mind."""

from collections import Counter
from collections.abc import Collection, Container, Iterable, Mapping, Sequence

from zebra_reason.constraints.numbering import Cell, Pairing
from zebra_reason.engine.board import ordered
from zebra_reason.engine.deduction import Options
from zebra_reason.explaining.details import Details
from zebra_reason.explaining.narrowing import left_by
from zebra_reason.explaining.recalling import Recall
from zebra_reason.puzzle.quotas import ONE
from zebra_reason.wording.claims import Claim, Source
from zebra_reason.wording.meanings import Meanings

_CROSS_SPAN, _GUESS_SPAN, _CLUE_SPAN, _LONG_SPAN = 3, 2, 4, 1000
"""For so many thoughts a cross waits for its use, a guess is in mind, and a clue's number brings it back."""
_PARAGRAPH_SPAN = 2
"""For so much longer, the crosses in a cell need no repeating when its last option is taken."""
_MOST_OPTIONS = 3


class Memory(Recall):
    """Time is counted in thoughts. A telling cites clues, and never steps."""

    is_terse = True

    def __init__(self, details: Details, meanings: Meanings, earlier: Collection[Pairing] = ()) -> None:
        super().__init__(details, meanings)
        self._now, self._is_regular = 0, self._puzzle.is_square and self._puzzle.read_by is None and not earlier
        self._levels: list[dict[Pairing, int]] = [dict.fromkeys(earlier, -1)]
        """For each guess that stands, the marks, with the time until which each is in mind."""
        self._options: list[dict[Cell, Options]] = [{}]
        self._last: set[Pairing] = set()
        self._heard: dict[object, int] = {}

    def has_in_mind(self, premise: Pairing) -> bool:
        return self._levels[-1].get(ordered(premise), -1) >= self._now

    def was_just_said(self, premise: Pairing) -> bool:
        return ordered(premise) in self._last

    def has_heard(self, clue: object, is_long: bool) -> bool:
        before, self._heard[clue] = self._heard.get(clue), self._now
        return before is not None and self._now - before <= (_LONG_SPAN if is_long else _CLUE_SPAN)

    def sources_of(self, premise: Pairing) -> list[Source]:
        return []

    def facts(self, uses: Mapping[Pairing, Pairing], every: Container[Pairing] = ()) -> list[Claim]:
        """What has been said of a cell's few options stands for the crosses that it took."""
        cells = {x: (use[0], self._network.category_of[use[1]]) for x, use in uses.items()}
        said = {cell: found for cell in cells.values() if (found := self._options_said(cell, uses, cells))}
        rest = {
            x: use for x, use in uses.items() if cells[x] not in said or said[cells[x]].mask & self._network.bit(use[1])
        }
        wanted = (cells[x] for x in uses if x not in rest and (x in every or not self.has_in_mind(x)))
        return [*(self.details.one_of(said[cell]) for cell in dict.fromkeys(wanted)), *super().facts(rest, every)]

    def the_rest(self, leftovers: Mapping[Pairing, Pairing]) -> list[Claim]:
        """Of the crosses behind a last option, a reader is reminded of all or, with a grid to look at, of none."""
        if not self._is_regular:
            return self.facts(leftovers, [x for x in leftovers if not self.was_just_said(x)])
        crosses = [x for x in leftovers if not x[2]]
        are_recent = all(self._levels[-1].get(ordered(x), -1) >= self._now - _PARAGRAPH_SPAN for x in crosses)
        return self.facts({x: use for x, use in leftovers.items() if x[2] or not are_recent}, crosses)

    def leaves_some_out(self, leftovers: Iterable[Pairing]) -> bool:
        return any(map(self.has_in_mind if self._is_regular else self.was_just_said, leftovers))

    def left_after(self, cell: Cell, crosses: Sequence[Pairing], is_alone: bool = False) -> Options | None:
        """The few options that the crosses leave in the cell, with all that stands or else alone."""
        mask = left_by(self._network, cell, [*crosses, *(() if is_alone else self._levels[-1])])
        is_few = self._network.quota(cell) == ONE and 0 < mask.bit_count() <= _MOST_OPTIONS
        return Options(cell, mask) if is_few else None

    def range_of(self, cell: Cell) -> int:
        """The options that a clue has given outright, or none."""
        crosses = [mark for mark, until in self._levels[-1].items() if until > self._now + _LONG_SPAN // 2]
        return (mask := left_by(self._network, cell, crosses)) * (mask != self._network.full[cell[1]])

    def has_crosses_in(self, cell: Cell) -> bool:
        return left_by(self._network, cell, (x for x in self._levels[-1] if not x[2])) != self._network.full[cell[1]]

    def is_down_to_one(self, cell: Cell) -> bool:
        """Whether some crosses have been told as the one option that they leave."""
        is_a_range = self._puzzle.categories[cell[1]].is_a_range
        said = self.left_after(cell, []) if is_a_range else self._options[-1].get(cell)
        return said is not None and said.mask.bit_count() == 1

    def learn_options(self, options: Options) -> None:
        self._options[-1][options.cell] = options

    def learn(self, marks: Sequence[Pairing], used: Iterable[Pairing] = (), span: int = 1) -> None:
        """A thought has `used` some marks to make others."""
        known, self._last = self._levels[-1], {*map(ordered, marks)}
        known |= {x: self._now for x in map(ordered, used) if 0 <= known.get(x, -1) - self._now < _CROSS_SPAN}
        is_a_tick = {mark: mark[2] or self._network.is_truth(mark) for mark in marks}
        known |= {ordered(x): self._now + span + (_CROSS_SPAN - 1) * (not tick) for x, tick in is_a_tick.items()}

    def never_forget(self, crosses: Sequence[Pairing]) -> None:
        """Those by which a clue gives an item its few options."""
        counts = Counter((a, self._network.category_of[b]) for a, b, tick in crosses if not tick)
        kept = (x for x in crosses if counts[x[0], self._network.category_of[x[1]]] > 1 and self._is_a_range(x))
        self._levels[-1] |= dict.fromkeys(map(ordered, kept), self._now + _LONG_SPAN)

    def suppose(self, guess: Pairing) -> None:
        self._last = {ordered(guess)}
        self._options.append(self._options[-1].copy())
        self._levels.append(self._levels[-1] | {ordered(guess): self._now + _GUESS_SPAN})

    def take_back(self) -> None:
        self._levels.pop()
        self._options.pop()

    def go_on(self) -> None:
        self._now += 1

    def new_paragraph(self) -> None:
        self._now += _CROSS_SPAN + _PARAGRAPH_SPAN

    def _fact(self, subject: int, role: str, options: dict[Pairing, int]) -> Claim:
        """Without a grid to look at, the few options that some crosses leave are easier to keep in mind."""
        cell = subject, self._network.category_of[next(iter(options.values()))]
        if role == "cross" and self._puzzle.categories[cell[1]].is_a_range:
            return self.details.left(Options(cell, left_by(self._network, cell, [*options, *self._levels[-1]])))
        left = self.left_after(cell, [*options], is_alone=True) if role == "cross" and not self._is_regular else None
        is_fewer = left and 1 < left.mask.bit_count() < len(options)
        return self.details.one_of(left) if left and is_fewer else super()._fact(subject, role, options)

    def _is_a_range(self, cross: Pairing) -> bool:
        """Two crosses among names are worth recalling. That a number is at most 2 is not."""
        return bool(self._puzzle.categories[self._network.category_of[cross[1]]].values) and not self._puzzle.has_places

    def _options_said(
        self, cell: Cell, uses: Mapping[Pairing, Pairing], cells: Mapping[Pairing, Cell]
    ) -> Options | None:
        said = self._options[-1].get(cell)
        covered = [
            x for x in uses if said and cells[x] == cell and not x[2] and not said.mask & self._network.bit(uses[x][1])
        ]
        return said if covered[1:] else None
