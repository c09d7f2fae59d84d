"""The forms of clue that the generator writes, and the drawing of clues that are true of a hidden solution.

Each form has one reading only. So alternatives come from one category, where "or" cannot mean "or both", and so
do the two items of "not next to", which might otherwise be one person.
"""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from zebra_reason.notation.parsing import Notation
from zebra_reason.puzzle.categories import Category
from zebra_reason.puzzle.logic import Exact, Expression, decimal_text
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Puzzle

ROLES = "abcdefgh"
_FORMS_TRIED, _TRIES = 8, 60
_WIDEST_GAP = 3


class Form(NamedTuple):
    """`pattern` has a letter for each item. Like letters are of one category, unlike ones are not, and `?` is of
    any. A capital is said of somebody ("lives in house 2"), so only it may be a place or a number. `holds` takes
    the items' rows."""

    pattern: str
    notation: str
    holds: Callable[..., bool]


_PAIRINGS = "({a} == {c} and {b} == {d}) or ({a} == {d} and {b} == {c})"
_IF_THEN = "if_then({a} == {b}, {c} == {d})"
_ONE_OF_TWO = Form("aBaC", "count({a} == {b}, {c} == {d}) == 1", lambda a, b, c, d: (a == b) != (c == d))
_MARKS = {
    "at": Form("a", "{a} == {place}", lambda a: True),
    "same": Form("aB", "{a} == {b}", lambda a, b: a == b),
    "different": Form("aB", "{a} != {b}", lambda a, b: a != b),
    "neither": Form("aaB", "{a} != {c} and {b} != {c}", lambda a, b, c: c not in (a, b)),
    "nor": Form("aBB", "{a} != {b} and {a} != {c}", lambda a, b, c: a not in (b, c)),
    "either": Form("aBB", "{a} == {b} or {a} == {c}", lambda a, b, c: a in (b, c)),
    "one_of": Form("aaB", "{a} == {c} or {b} == {c}", lambda a, b, c: c in (a, b)),
    "not_both": Form("aBC", "({a} == {b}) != ({a} == {c})", lambda a, b, c: (a == b) != (a == c)),
    "pairs": Form("aaBC", _PAIRINGS, lambda a, b, c, d: {a, b} == {c, d}),
    "mixed_pairs": Form("abCD", "{a} != {b} and (" + _PAIRINGS + ")", lambda a, b, c, d: a != b and {a, b} == {c, d}),
    "one_true": _ONE_OF_TWO,
    "if_so": Form("aBaC", _IF_THEN, lambda a, b, c, d: a == b and c == d),
    "if_neither": Form("aBaC", _IF_THEN, lambda a, b, c, d: a != b and c != d),
    "if_not": Form("aBaC", "if_then({a} == {b}, {c} != {d})", lambda a, b, c, d: (a == b) != (c == d)),
    "roll_call": Form("", "distinct({all})", lambda *_: True),
    "in_group": Form("?", "{a} in {group!r}", lambda a: True),
    "not_in_group": Form("?", "{a} not in {group!r}", lambda a: True),
    "lie": Form("aB", "{a} != {b}", lambda a, b: a != b),
    "false_denial": Form("aB", "{a} == {b}", lambda a, b: a == b),
    "one_lie": _ONE_OF_TWO,
    "one_lie_of_three": Form(
        "aBaCaB",
        "count({a} == {b}, {c} == {d}, {e} == {f}) == 2",
        lambda a, b, c, d, e, f: (a == b) + (c == d) + (e == f) == 2,
    ),
}
_PLACES = {
    "end": Form("a", "{a} == 1 or {a} == {size}", lambda a: True),
    "lower": Form("??", "{a} < {b}", lambda a, b: a < b),
    "higher": Form("??", "{a} > {b}", lambda a, b: a > b),
    "just_lower": Form("??", "{a} + 1 == {b}", lambda a, b: a + 1 == b),
    "just_higher": Form("??", "{a} == {b} + 1", lambda a, b: a == b + 1),
    "beside": Form("??", "abs({a} - {b}) == 1", lambda a, b: abs(a - b) == 1),
    "not_beside": Form("aa", "abs({a} - {b}) != 1", lambda a, b: abs(a - b) > 1),
    "apart": Form("??", "abs({a} - {b}) == {gap}", lambda a, b: 1 < abs(a - b) <= _WIDEST_GAP),
    "between": Form("???", "{b} < {a} < {c} or {c} < {a} < {b}", lambda a, b, c: b < a < c or c < a < b),
}
_SCALES = {
    "lower": Form("??", "{A} < {B}", lambda a, b: a < b),
    "higher": Form("??", "{A} > {B}", lambda a, b: a > b),
    "lower_by": Form("??", "{A} == {B} - {gap}", lambda a, b: 0 < b - a <= _WIDEST_GAP),
    "higher_by": Form("??", "{A} == {B} + {gap}", lambda a, b: 0 < a - b <= _WIDEST_GAP),
}


class Assertion(NamedTuple):
    """A clue before it has words. `gap` is how far apart its first two items are, in places or in units."""

    form: str
    items: tuple[Item, ...]
    gap: Exact
    logic: Expression
    group: str = ""


class Oracle:
    """Hides a random solution of a puzzle that has no clues yet, and makes true statements about it."""

    def __init__(self, blank: Puzzle, random: Random) -> None:
        self._blank, self._random, self._notation = blank, random, Notation(blank.categories, blank.groups)
        self._order, *self._others = blank.categories
        self._forms = _MARKS | (_PLACES if blank.has_places else _SCALES)
        self._row = {item: k for k, item in enumerate(self._order.members)}
        for category in self._others:
            self._row |= {item: k for k, item in enumerate(random.sample(category.members, blank.size))}

    def statement(self, weights: Mapping[str, float], breadth: int | None = None) -> Assertion:
        """A true statement, of a form that is drawn by its weight among those that this puzzle can have.

        With a `breadth`, it keeps to that many categories besides the rows.
        """
        names = [name for name in weights if name in self._forms]
        for name in self._random.choices(names, [weights[name] for name in names], k=_FORMS_TRIED):
            for _ in range(_TRIES):
                items = self._draw(name, self._others[:breadth])
                if name.endswith("in_group"):
                    if items and (group := self._group(items[0], name == "in_group")):
                        return self._stated(name, items, group)
                elif items and self._is_worth_saying(name, items):
                    return self._stated(name, items)
        return self._stated("at", self._draw("at", self._others))  # Any puzzle can have this one.

    def _draw(self, name: str, others: list[Category]) -> list[Item]:
        form, choice = self._forms[name], self._random.choice
        if name == "roll_call":  # One item from every row, which drawing them blindly would seldom give.
            rows = self._random.sample(range(self._blank.size), self._blank.size)
            return [next(x for x in choice(others).members if self._row[x] == row) for row in rows]
        chosen: dict[str, Category] = {}
        for letter in dict.fromkeys(form.pattern.replace("?", "")):
            free = [c for c in ([self._order, *others] if letter.isupper() else others) if c not in chosen.values()]
            if not free:
                return []
            chosen[letter] = choice(free)
        items = [choice((chosen.get(letter) or choice(others)).members) for letter in form.pattern]
        return items if len(set(items)) == len(items) and form.holds(*map(self._row.get, items)) else []

    def _group(self, item: Item, is_member: bool) -> str:
        """The name of a group of another category that the item goes with, or does not."""
        groups = (group for group in self._blank.groups if group.members[0].category != item.category)
        fitting = [x.name for x in groups if (self._row[item] in map(self._row.get, x.members)) == is_member]
        return self._random.choice(fitting) if fitting else ""

    def _is_worth_saying(self, name: str, items: Sequence[Item]) -> bool:
        size, categories = self._blank.size, [item.category for item in items]
        match name:
            case "same":
                return self._order.name not in categories  # That is `at`.
            case "one_true" | "one_lie" | "one_lie_of_three" | "if_so" | "if_neither" | "if_not":
                return self._others[0].name not in categories[1::2]  # A name comes first, as the subject.
            case "not_both":  # "The cat owner is either Ann or drinks tea" is not how anybody would put it.
                return self._others[0].name not in categories[1:]
            case "end":
                return size > 2 and self._row[items[0]] in (0, size - 1)
            case "roll_call":
                return size > 2 and len(set(categories)) > 1
            case "either" | "one_of":
                return size > 2
            case "nor" | "neither":
                return size > 3  # Else it is a tick in disguise.
        return True

    def _stated(self, name: str, items: list[Item], group: str = "") -> Assertion:
        order, rows = self._order, [self._row[item] for item in items]
        if name in ("same", "different", "lie", "false_denial"):
            items.sort(key=lambda item: [*(c.name for c in self._others), order.name].index(item.category))
        elif name in ("either", "nor"):
            items[1:] = sorted(items[1:], key=self._blank.category(items[1].category).members.index)
        assert order.values
        gap = order.values[max(rows[0], rows[-1])] - order.values[min(rows[0], rows[-1])]
        place = order.members[rows[0]]
        terms = {role: self._term(item) for role, item in zip(ROLES, items, strict=False)}
        values = {role.upper(): f"value({order.name!r}, {term})" for role, term in terms.items()}
        notation = self._forms[name].notation.format(
            **terms, **values, all=", ".join(terms.values()), gap=decimal_text(gap), place=self._term(place),
            size=self._blank.size, group=group,
        )  # fmt: skip
        named = (*items, place) if name == "at" else tuple(items)
        return Assertion(name, named, gap, self._notation.clue(notation), group)

    def _term(self, item: Item) -> str:
        is_place = self._blank.has_places and item.category == self._order.name
        return item.name if is_place else repr(str(item))
