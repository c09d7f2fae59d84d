"""A puzzle: its categories, clues and questions, and what the reader had to say about them."""

from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from zebra_reason.puzzle.categories import PLACES, Category
from zebra_reason.puzzle.display import Displayed
from zebra_reason.puzzle.errors import PuzzleError, did_you_mean, excerpt
from zebra_reason.puzzle.forms import SAYS_NOTHING, compare, made_in, paired
from zebra_reason.puzzle.limits import (
    MAX_CATEGORIES,
    MAX_CHOICES,
    MAX_CLUES,
    MAX_OPTIONS,
    MAX_ROWS,
    MAX_STATEMENTS,
    check_limit,
)
from zebra_reason.puzzle.logic import Expression, holds, truths
from zebra_reason.puzzle.marks import STATEMENT, TRUE, Item
from zebra_reason.puzzle.options import IF, OPTION, MultipleChoice, Option, Possible, fits
from zebra_reason.puzzle.quotas import ONE, Quota


@dataclass(frozen=True)
class Group:
    """Some items under one name, such as the girls."""

    name: str
    members: tuple[Item, ...]


@dataclass(frozen=True)
class Clue:
    """The last three only help to word a telling.

    One that `is_added` is no sentence of the puzzle, and its text says why it may be taken for granted. `gists` are a
    model's few words for some parts of the logic.
    """

    id: str
    text: str
    logic: Expression
    is_added: bool = field(default=False, compare=False, repr=False)
    is_unnumbered: bool = field(default=False, compare=False, repr=False)
    gists: tuple[tuple[Expression, str], ...] = field(default=(), compare=False, repr=False)


@dataclass(frozen=True)
class Statement:
    """Something said, which may be false. `text` is its words."""

    id: str
    text: str
    logic: Expression

    @property
    def meaning(self) -> Clue:
        """What a step that cites it may use: it is true exactly when its logic holds."""
        return Clue(self.id, self.text, compare(holds(self.id), "==", self.logic))


@dataclass(frozen=True)
class Question:
    """Asks which items of `category` share a row with `item`."""

    text: str
    item: Item
    category: str


@dataclass(frozen=True)
class SetAside:
    """A sentence that looked like a clue and was not used."""

    text: str
    reason: str


@dataclass(frozen=True)
class Doubt:
    """Why a reading that was used may be wrong. `clue` is an id, or `None` if the doubt is not about one clue."""

    clue: str | None
    reason: str


@dataclass(frozen=True)
class Puzzle(Displayed):
    """A puzzle as it was understood. The first category gives the rows; `language` is the one to explain it in.

    `read_by` is `None` unless a language model put the clues into logic. It is then the model's name, if that is known.
    `story` is what the text says besides its lists, clues and questions. `senses` are the notes on wording that had
    to be taken in its narrower sense, to leave one solution.
    """

    categories: tuple[Category, ...]
    clues: tuple[Clue, ...]
    questions: tuple[Question, ...] = ()
    notes: tuple[str, ...] = ()
    set_aside: tuple[SetAside, ...] = ()
    language: str = "en"
    title: str = ""
    doubts: tuple[Doubt, ...] = ()
    groups: tuple[Group, ...] = ()
    read_by: str | None = None
    story: str = ""
    senses: tuple[str, ...] = ()
    statements: tuple[Statement, ...] = ()
    choices: tuple[MultipleChoice, ...] = ()

    def __post_init__(self) -> None:
        check_limit(len(self.categories), MAX_CATEGORIES, "categories")
        check_limit(len(self.clues), MAX_CLUES, "clues")
        if len(self.categories) < 2:
            raise PuzzleError("A puzzle needs two categories.", "List each on a line, as in “pet: cat, dog, fish”.")
        check_limit(self.size, MAX_ROWS, f"items in {excerpt(self.rows.name)}")
        if self.size < 2 and all(x.is_one_to_one for x in self.categories):  # One row may have a number to be found.
            raise PuzzleError(
                f"The category {excerpt(self.rows.name)} has fewer than two items.", "List one item for each row."
            )
        if not self.rows.is_one_to_one:
            cause = f"The first category, {excerpt(self.rows.name)}, gives the rows, so each of its items comes once."
            raise PuzzleError(cause, "Put another category first.")
        object.__setattr__(self, "categories", tuple(category.among(self.size) for category in self.categories))
        for things, names in (("categories", [c.name for c in self.categories]), ("clues", [c.id for c in self.cited])):
            if repeated := [name for name, count in Counter(names).items() if count > 1]:
                raise PuzzleError(f"Two {things} are called {excerpt(repeated[0])}.", "Rename one of them.")
        self._check_statements()
        self._check_choices()

    def _check_statements(self) -> None:
        check_limit(len(self.statements), MAX_STATEMENTS, "statements")
        ids = [statement.id for statement in self.statements]
        if unknown := [x.id for clue in self.cited for x in truths(clue.logic) if x.id not in ids]:
            raise PuzzleError(f"There is no statement {excerpt(unknown[0])}.", did_you_mean(unknown[0], ids))
        if ids and (taken := [c.name for c in self.categories if c.name in (STATEMENT, TRUE.category)]):
            raise PuzzleError(f"Beside statements, no category can be called {excerpt(taken[0])}.", "Rename it.")

    def _check_choices(self) -> None:
        check_limit(len(self.choices), MAX_CHOICES, "questions with options")
        ids, said = {clue.id for clue in self.cited}, {statement.id for statement in self.statements}
        for choice in self.choices:
            check_limit(len(choice.options), MAX_OPTIONS, "options to one question")
            if taken := ids & {IF, OPTION}:
                raise PuzzleError(f"Beside options, no clue can be called {excerpt(min(taken))}.", "Rename it.")
            if choice.without is not None and choice.without not in ids - said:
                raise PuzzleError(f"{excerpt(choice.text)} does without clue {choice.without}, and there is none.")
            if unknown := [x.id for logic in choice.logics for x in truths(logic) if x.id not in said]:
                raise PuzzleError(f"There is no statement {excerpt(unknown[0])}.", did_you_mean(unknown[0], said))

    def supposing(self, *clues: Clue, without: Container[str | None] = ()) -> "Puzzle":
        """The puzzle within one of its questions."""
        kept = (clue for clue in self.clues if clue.id not in without)
        return replace(self, clues=(*kept, *clues), questions=(), choices=())

    def right_options(self, choice: MultipleChoice, can: Possible) -> list[Option]:
        cells = [paired(row, item) for row in self.rows.members for x in self.categories[1:] for item in x.members]
        dropped = self.clue(choice.without).logic if choice.without else SAYS_NOTHING
        return [option for option in choice.options if fits(option, choice, can, cells, dropped)]

    @property
    def all_logic(self) -> list[Expression]:
        """Of the clues, the statements and the questions with options."""
        return [*(clue.logic for clue in self.cited), *(logic for choice in self.choices for logic in choice.logics)]

    @property
    def rows(self) -> Category:
        return self.categories[0]

    @property
    def size(self) -> int:
        """The number of rows."""
        return len(self.rows.items)

    @cached_property
    def is_square(self) -> bool:
        """Whether every category is one to one, and nothing is said that may be false."""
        return not self.statements and all(category.is_one_to_one for category in self.categories)

    @cached_property
    def cited(self) -> tuple[Clue, ...]:
        """All that a step may cite: the clues, and the meaning of each statement."""
        return (*self.clues, *(statement.meaning for statement in self.statements))

    @property
    def has_places(self) -> bool:
        """True for houses, floors, seats and the like; false for a magazine grid."""
        return self.rows.kind in PLACES

    @property
    def is_unsure(self) -> bool:
        """Whether a bad verdict is likelier to be the fault of the reading than of the puzzle."""
        return bool(self.doubts) or self.read_by is not None

    @property
    def may_be_misread(self) -> bool:
        """Whether the reading is unsure, or leaves a sentence out."""
        return self.is_unsure or bool(self.set_aside)

    def category(self, name: str) -> Category:
        for category in self.categories:
            if category.name == name:
                return category
        names = [category.name for category in self.categories]
        raise PuzzleError(f"There is no category {excerpt(name)}.", did_you_mean(name, names))

    def used(self, item: Item) -> Quota:
        """How many rows have the item."""
        return self.category(item.category).uses(item.name)

    def room(self, item: Item, category: str) -> Quota:
        """How many items of another category go with this one, as far as the counts alone say."""
        other, used = self.category(category), self.used(item)
        if used == ONE or other.is_one_to_one:
            return other.each if used == ONE else used
        return Quota(0, min(len(other.items), used.most * other.each.most))

    def is_exclusive(self, item: Item, category: str) -> bool:
        """Whether a tick for the item brings the crosses against the rest of that category."""
        return self.used(item).most == self.category(category).each.most == 1

    def statement(self, id: str) -> Statement:
        return next(statement for statement in self.statements if statement.id == id)

    def where(self, ids: Iterable[str]) -> tuple[str, ...]:
        """The same ids, with that of the clue in which a statement is made in the place of the statement's own."""
        return tuple(dict.fromkeys(self._sources.get(id, id) for id in ids))

    @cached_property
    def _sources(self) -> dict[str, str]:
        made = {statement.id: clue.id for clue in self.clues for statement in made_in(clue.logic)}
        quoted = (
            (x.id, clue.id)
            for x in self.statements
            if x.id not in made
            for clue in self.clues
            if x.text and x.text in clue.text
        )
        return dict(quoted) | made

    @property
    def written(self) -> tuple[Clue, ...]:
        """What there is to read: the clues, and any statement that stands apart from them."""
        return (*(x.meaning for x in self.statements if x.id not in self._sources), *self.clues)

    def clue(self, id: str) -> Clue:
        """The clue with this id or, for a statement's id, its meaning."""
        return self._clues[id]

    @cached_property
    def _clues(self) -> dict[str, Clue]:
        return {clue.id: clue for clue in self.cited}
