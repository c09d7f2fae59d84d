"""Puzzles for tests, built without the reader, and an exhaustive search to hold the engine to."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations, permutations, product

from hypothesis import strategies as st

from zebra_reason.notation.parsing import Notation
from zebra_reason.puzzle.categories import Category, Kind, counted
from zebra_reason.puzzle.marks import Mark
from zebra_reason.puzzle.model import Clue, Puzzle, Question
from zebra_reason.teaching.answer_key import AnswerKey

THINGS = {
    "name": (Kind.NAME, ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]),
    "pet": (Kind.PET, ["cat", "dog", "fox", "hen", "owl", "pig"]),
    "drink": (Kind.DRINK, ["tea", "milk", "cocoa", "juice", "soda", "water"]),
    "sport": (Kind.SPORT, ["golf", "polo", "rugby", "tennis", "hockey", "squash"]),
}
AGES = [4, 6, 7, 8, 12, 14]
FORMS = [
    "{a} == {b}", "{a} != {b}", "{a} == {k}", "{a} != {k}", "{a} + 1 == {b}", "{a} + 2 == {b}", "{a} < {b}",
    "{a} <= {b}", "abs({a} - {b}) == 1", "abs({a} - {b}) == 2", "abs({a} - {b}) != 1", "{a} < {b} < {c}",
    "{a} < {b} < {c} or {c} < {b} < {a}", "{a} % 2 == {b} % 2", "{a} + {b} == {c}", "distinct({a}, {b}, {c})",
    "distinct({a}, {b}, {c}, {d})", "{a} == {b} or {a} == {c}", "({a} == {b}) != ({a} == {c})",
    "{a} == {c} and {b} == {d} or {a} == {d} and {b} == {c}", "not {a} == {b} or {c} == {k}",
    "{a} < {b} or {c} == {d}", "({a} - {b}) % 3 == 1", "{a} in ({b}, {c})", "{a} not in ({b}, {k})",
    "count({a} == {b}, {c} == {d}) == 1", "count({a} < {b}, {c} == {k}, {b} != {d}) >= 2",
    "count({a} == {k}, {b} in ({c}, {d}), abs({a} - {c}) == 1, {a} == {d}) == 2", "{a} > max({b}, {c})",
    "min({a}, {b}) == {k}", "{{{a}, {b}}} == {{{c}, {d}}}", "if_then({a} in ({b}, {c}), {d} == {k})",
]  # fmt: skip
FUNCTIONS = {"distinct": lambda *rows: len(set(rows)) == len(rows), "count": lambda *truths: sum(truths)}
AGE_FORMS = ["value(age, {a}) > value(age, {b})", "value(age, {a}) == 2 * value(age, {b})", "value(age, {a}) > 5 + {b}"]


def categories(size, count, *, houses=True, ages=False):
    numbers = tuple(range(1, size + 1))
    rows = [Category("house", tuple(map(str, numbers)), numbers, Kind.HOUSE)] if houses else []
    things = [Category(name, tuple(items[:size]), kind=kind) for name, (kind, items) in THINGS.items()][:count]
    age = Category("age", tuple(f"{years} years" for years in AGES[:size]), tuple(AGES[:size]), Kind.AGE, "{} years")
    return (*rows, *things, *[age] * ages)


def repeating(size):
    """Houses with two cats and two teas."""
    rows, names, *things = categories(size, 3)
    doubled = ((category, *counted([category.items[0], *category.items[:-1]])) for category in things)
    return rows, names, *(replace(category, items=items, used=twice) for category, items, twice in doubled)


def build(listed, *clues, questions=()):
    """A puzzle from categories and clues in the notation. A question is an item's name and a category."""
    notation = Notation(listed)
    return Puzzle(
        tuple(listed),
        tuple(Clue(str(id), text, notation.clue(text)) for id, text in enumerate(clues, 1)),
        tuple(Question(f"Which {category} has {name}?", notation.item(name), category) for name, category in questions),
    )


def houses(size, count, *clues, **options):
    return build(categories(size, count), *clues, **options)


def exhaustive(puzzle, clue_ids=None):
    """Every solution as a table, by letting Python evaluate the printed clues on every arrangement."""
    names = [[f"{category.name}:{item}" for item in category.items] for category in puzzle.categories]
    values = {category.name: category.values for category in puzzle.categories}
    sources = [str(clue.logic) for clue in puzzle.clues if clue_ids is None or clue.id in clue_ids]
    source = " and ".join(f"({text})" for text in sources) or "True"
    for name in (name for column in names for name in column):
        source = source.replace(repr(name), f"row[{name!r}]")
    code, found = compile(source, "clues", "eval"), []
    for orders in product([names[0]], *map(permutations, names[1:])):
        row = {name: number for order in orders for number, name in enumerate(order, 1)}

        def value(category, number, orders=orders):
            index = list(values).index(category)
            return Fraction(values[category][names[index].index(orders[index][number - 1])])

        if eval(code, {"row": row, "value": value, **FUNCTIONS}):
            found.append(tuple(tuple(name.partition(":")[2] for name in line) for line in zip(*orders, strict=True)))
    return found


@st.composite
def small_puzzles(draw):
    """Sound and faulty ones: most clues are true of one hidden solution, and a few are whatever comes."""
    size, has_houses, ages = draw(st.integers(2, 4)), draw(st.booleans()), draw(st.booleans())
    listed = categories(size, (2 if size == 4 else 3) + (not has_houses) - ages, houses=has_houses, ages=ages)
    random = draw(st.randoms(use_true_random=True))
    items = [repr(str(item)) for category in listed for item in category.members][size * has_houses :]
    clues, left = [], set(exhaustive(build(listed)))
    for _ in range(draw(st.integers(0, 12))):
        a, b, c, d = (random.choice(items) for _ in range(4))
        clue = random.choice(FORMS + AGE_FORMS * ages).format(a=a, b=b, c=c, d=d, k=random.randint(1, size))
        fitting = left & set(exhaustive(build(listed, clue)))
        if fitting or random.random() < 0.1:
            clues.append(clue)
            left = fitting
    return build(listed, *clues, questions=[("cat", "name")] * draw(st.booleans()) * (len(listed) > 2 + ages))


def cell_text(entry):
    return entry if isinstance(entry, str) else ", ".join(entry) or "-"


def true_marks(trace):
    """Every mark of the grid, as the one solution has it."""
    key, pairs = AnswerKey(trace), combinations(trace.puzzle.categories, 2)
    ticks = (Mark(a, b, True) for x, y in pairs for a, b in product(y.members, x.members))
    return [tick if key.holds(tick) else tick.opposite for tick in ticks if key.holds(tick) is not None]
