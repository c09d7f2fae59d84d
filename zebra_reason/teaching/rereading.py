"""Carrying a game over to another reading of its puzzle.

Names, logic, the order of the lists and the clues added by convention all depend on the reader. The author's
sentences do not, so a puzzle is known by those.
"""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from zebra_reason.puzzle.logic import terms
from zebra_reason.puzzle.marks import Item, Mark, truth_mark
from zebra_reason.puzzle.model import Clue, Puzzle
from zebra_reason.teaching.game import Erase, Game, Move, Strike
from zebra_reason.teaching.released import with_counts
from zebra_reason.teaching.renaming import Thing, lists_of, paired, renamed_items, renamed_lists
from zebra_reason.trace.whole import Trace

_SENTENCE_END = re.compile(r"[.!?]\s|[。！？]")
_UNSAID = re.compile(r"[^\w<>=+*%-]|(?<=\w)-(?=\w)")  # Spacing and punctuation, but not the notation's signs.


@dataclass(frozen=True)
class Wording:
    """`clues` has the sentences of each clue, and `whole` all that the puzzle says, as bare letters.

    `lettered` tells the clues that may be conventions, which get a capital letter for their id.
    """

    clues: list[list[str]]
    lettered: list[bool]
    whole: str

    @staticmethod
    def of(puzzle: Puzzle) -> "Wording":
        parts = [x.text for each in (puzzle.clues, puzzle.set_aside, puzzle.questions) for x in each]
        whole = " ".join("".join(_sentences(text)) for text in (*parts, puzzle.story))
        return Wording([_sentences(x.text) for x in puzzle.clues], [x.id.isupper() for x in puzzle.clues], whole)

    def strays(self, other: "Wording") -> list[bool]:
        """For each clue that the other does not have, whether it is lettered."""
        clues = zip(self.clues, self.lettered, strict=True)
        return [is_lettered for clue, is_lettered in clues if not all(sentence in other.whole for sentence in clue)]


def carried_over(game: Game, trace: Trace) -> Game | None:
    """The game in the terms of the trace, if that is of the same puzzle and has a place for every mark."""
    new = Game(trace)
    if game.fingerprint == new.fingerprint:
        return Game(trace, game.moves, game.undone, game.hints)
    game = with_counts(game, trace)
    before, now = Wording.of(game.goal.puzzle), Wording.of(trace.puzzle)
    strays = before.strays(now) + now.strays(before)
    if 2 * len(strays) >= len(before.clues) + len(now.clues):
        return None
    items = _items(game, new)
    if _has_a_substitute(game, new, items) or not (all(strays) or _has_the_same_solution(game, new, items)):
        return None
    items |= {item: item for statement in trace.puzzle.statements for item in truth_mark(statement.id)[:2]}
    clues = paired(game.goal.puzzle.clues, trace.puzzle.clues, _likeness_of_clues)
    ids = {old.id: clue.id for old, clue in clues.items()}
    try:
        reasons = {Mark(items[a], items[b], tick).key: held for (a, b, tick), held in game.reasons.items()}
        return Game(trace, _moves(game.moves, items, ids), _moves(game.undone, items, ids), game.hints, reasons)
    except KeyError:
        return None


def _sentences(text: str) -> list[str]:
    return [bare for part in _SENTENCE_END.split(text.replace("!=", "<>")) if (bare := _UNSAID.sub("", part.lower()))]


def _likeness_of_clues(one: Clue, other: Clue) -> int:
    return 2 * len({*_sentences(one.text)} & {*_sentences(other.text)}) + (one.id == other.id)


def _items(old: Game, new: Game) -> dict[Item, Item]:
    """By their names; failing that, by their rows in the solution; failing that, in their order."""
    before, now = lists_of(old.goal.puzzle.categories), lists_of(new.goal.puzzle.categories)
    lists = _with_the_rest(renamed_lists(before, now), before, now)
    named = {Item(a, x): Item(b, y) for a, b in lists.items() for x, y in renamed_items(before[a], now[b]).items()}
    old_rows, new_rows = _rows(old), _rows(new)
    moved = [(old_rows[x], new_rows[y]) for x, y in named.items() if x in old_rows and y in new_rows]
    items = dict(named)
    for a, b in lists.items():
        these = [x for x in old.goal.puzzle.category(a).members if x not in named]
        those = [y for y in new.goal.puzzle.category(b).members if y not in named.values()]
        by_row = paired(these, those, lambda x, y: moved.count((old_rows.get(x, -1), new_rows.get(y, -1))))
        items |= _with_the_rest(by_row, these, those)
    return items


def _rows(game: Game) -> dict[Item, int]:
    """The row of each item that the clues put in just one."""
    return {item: rows for item, rows in game.key.has.items() if rows.bit_count() == 1}


def _with_the_rest(pairs: dict[Thing, Thing], old: Collection[Thing], new: Collection[Thing]) -> dict[Thing, Thing]:
    """Those that are left over are paired in their order, if there are as many on each side."""
    these, those = [x for x in old if x not in pairs], [y for y in new if y not in pairs.values()]
    return pairs | (dict(zip(these, those, strict=True)) if len(these) == len(those) else {})


def _has_a_substitute(old: Game, new: Game, items: dict[Item, Item]) -> bool:
    """Whether the author has listed another item in the place of one. A reader renames whole lists, or by the text."""
    before, now = _only_listed(old.goal.puzzle), _only_listed(new.goal.puzzle)
    kept = {x for x, y in items.items() if renamed_items([x.name], [y.name])}
    lists = {x.category for x in kept}
    return any(x in before and y in now and x.category in lists for x, y in items.items() if x not in kept)


def _only_listed(puzzle: Puzzle) -> set[Item]:
    """The items that no sentence speaks of."""
    whole, used = Wording.of(puzzle).whole, {term.item for clue in puzzle.cited for term in terms(clue.logic)}
    unused = (x for category in puzzle.categories for x in category.members if x not in used)
    return {x for x in unused if "".join(_sentences(x.name)) not in whole}


def _has_the_same_solution(old: Game, new: Game, items: dict[Item, Item]) -> bool:
    rows = _rows(new)
    return len({(row, rows.get(items[x])) for x, row in _rows(old).items() if x in items}) == old.goal.puzzle.size


def _moves(moves: Iterable[Move], items: dict[Item, Item], ids: dict[str, str]) -> list[Move]:
    """A clue that is gone needs no striking out. An item that is gone raises `KeyError`."""

    def carried(move: Move) -> Move:
        if isinstance(move, Strike):
            return Strike(ids[move.clue])
        mark = move.mark if isinstance(move, Erase) else move
        mark = Mark(items[mark.a], items[mark.b], mark.together)
        return Erase(mark) if isinstance(move, Erase) else mark

    return [carried(move) for move in moves if not isinstance(move, Strike) or move.clue in ids]
