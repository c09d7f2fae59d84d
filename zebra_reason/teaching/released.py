"""Games of the first releases, whose lists have numbered copies such as `cat (1)`, and placeholders in brackets."""

import re
from dataclasses import replace
from itertools import pairwise, product

from zebra_reason.puzzle.categories import Category, counted
from zebra_reason.puzzle.forms import SAYS_NOTHING, all_of
from zebra_reason.puzzle.logic import Term, terms
from zebra_reason.puzzle.marks import Item, Mark
from zebra_reason.puzzle.quotas import AT_MOST_ONE, ONE
from zebra_reason.puzzle.tables import Entry
from zebra_reason.teaching.game import Erase, Game, Move, Strike
from zebra_reason.trace.grid import Grid
from zebra_reason.trace.whole import Trace

_Plain = dict[Item, Item | None]
"""What each item has become. A placeholder has become nothing."""


def with_counts(game: Game, now: Trace) -> Game:
    """The game without those that the puzzle `now` lacks. It is fit only to be carried over to that."""
    old, kept = game.goal.puzzle, {name for category in now.puzzle.categories for name in category.items}
    plain: _Plain = {item: item for item in old.rows.members}
    plain |= {item: item if item.name in kept else _plain(item) for c in old.categories[1:] for item in c.members}
    if now.puzzle.is_square or all(item == new for item, new in plain.items()):
        return game
    categories = tuple(_category(category, plain) for category in old.categories)

    def entry(category: Category, name: Entry) -> Entry:
        item = plain.get(Item(category.name, str(name)))
        return None if name is None else item.name if item and category.each == ONE else (item.name,) if item else ()

    clues = tuple(
        replace(
            clue, logic=all_of([SAYS_NOTHING, *(Term(x.item) for x in terms(clue.logic) if plain[x.item] == x.item)])
        )
        for clue in old.clues
        if not (clue.id.isupper() and all(plain[term.item] != term.item for term in terms(clue.logic)))
    )
    puzzle = replace(old, categories=categories, clues=clues, groups=())
    goal = replace(
        game.goal, puzzle=puzzle, solution=tuple(tuple(map(entry, categories, row)) for row in game.goal.solution)
    )
    played = [*game.moves, *reversed(game.undone)]
    states = [_marks(Game(game.goal, played[:count]), plain) for count in range(len(played) + 1)]
    changes = [
        [move] if isinstance(move, Strike) else _between(*two)
        for move, two in zip(played, pairwise(states), strict=True)
    ]
    moves, undone = (
        [x for change in part for x in change] for part in (changes[: len(game.moves)], changes[len(game.moves) :])
    )
    return Game(goal, moves, undone[::-1], game.hints)


def _plain(item: Item) -> Item | None:
    return None if item.name.startswith(("(", "（")) else Item(item.category, re.sub(r" \(\d+\)$", "", item.name))


def _category(category: Category, plain: _Plain) -> Category:
    names = [item.name for member in category.members if (item := plain[member])]
    items, used = counted(names)
    return Category(category.name, items, each=ONE if len(names) == len(category.items) else AT_MOST_ONE, used=used)


def _marks(game: Game, plain: _Plain) -> list[Mark]:
    """A cross against one copy says nothing of the item, until the others are crossed out too."""
    grid, found = game.grid, []
    for own in game.marks:
        is_gap = own.together and not (plain[own.a] and plain[own.b])
        for a, b, together in Grid(game.goal.puzzle).implied(own) if is_gap else [own]:
            if (x := plain[a]) and (y := plain[b]):
                copies = product(*([old for old, new in plain.items() if new == item] for item in (x, y)))
                found += [Mark(x, y, together)] * (together or all(Mark(p, q, False) in grid for p, q in copies))
    return [*dict.fromkeys(found)]


def _between(before: list[Mark], after: list[Mark]) -> list[Move]:
    return [*(Erase(mark) for mark in before if mark not in after), *(mark for mark in after if mark not in before)]
