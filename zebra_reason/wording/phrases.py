"""Items, ticks and crosses in the puzzle's own words."""

from collections import Counter
from collections.abc import Sequence

from zebra_reason.languages.language import Language
from zebra_reason.puzzle.marks import Item, Mark
from zebra_reason.puzzle.model import Kind, Puzzle

_SUBJECTS = [
    Kind.NAME, Kind.NATIONALITY, Kind.COUNTRY, Kind.JOB, Kind.PET, Kind.SPORT, Kind.INSTRUMENT, Kind.SMOKE,
    Kind.DRINK, Kind.VEHICLE, Kind.FOOD, Kind.HOUSE_COLOR, Kind.OTHER,
]  # fmt: skip
"""The better subject comes first: "Ann drinks tea", and not "the tea drinker is Ann"."""


class Phrases:
    def __init__(self, puzzle: Puzzle, language: Language) -> None:
        self.puzzle, self.language = puzzle, language
        kinds = language.entry("items.kinds")
        self._place = language.entry(f"items.places.{puzzle.rows.kind}") if puzzle.has_places else {}
        # In a magazine grid the rows need not be people, so a country there is not "the person from" it.
        spoken = {
            c.name: c.kind if c.kind in kinds and (self._place or c.kind is not Kind.COUNTRY) else Kind.OTHER
            for c in puzzle.categories
        }
        self._kinds, self._neutral = spoken, kinds["other"]
        self._words = {name: self._place | self._neutral | kinds[kind] for name, kind in spoken.items()}
        self._ranks = {c.name: _SUBJECTS.index(spoken[c.name]) + (c.values is not None) / 2 for c in puzzle.categories}
        self._uses = Counter(
            (name.casefold(), kind) for c in puzzle.categories for name in c.items for kind in (spoken[c.name], None)
        )
        self._known: dict[tuple[Item, str], str] = {}

    def is_place(self, item: Item) -> bool:
        return bool(self._place) and item.category == self.puzzle.rows.name

    def who(self, item: Item) -> str:
        """The item as the subject of a clause."""
        return self._named(item, "who")

    def what(self, item: Item) -> str:
        return self._named(item, "what")

    def all(self, items: Sequence[Item], role: str = "who") -> str:
        if all(map(self.is_place, items)):
            return self._fill(items[0], "all", names=self.language.join(i.name for i in items), count=len(items))
        return self.language.join(self._named(item, role) for item in items)

    def mark(self, mark: Mark) -> str:
        return self.clause(mark.a, [mark.b], mark.together)

    def clause(self, item: Item, options: Sequence[Item], together: bool) -> str:
        """That an item goes with one of some options from a single category, or with none of them."""
        first, join = options[0], self.language.join
        if len(options) == 1 and self._makes_better_subject(first, item, together):
            return self.clause(first, [item], together)
        if self.is_place(first):
            places = self._fill(first, "any", names=join((option.name for option in options), "or"))
            return self._fill(item, "is_in" if together else "is_not_in", who=self.who(item), places=places)
        whats = join(map(self.what, options), "or")
        if self.is_place(item):
            return self._fill(first, "has" if together else "has_not", place=self.who(item), whats=whats)
        is_someone = self._kinds[item.category] not in (Kind.OTHER, Kind.HOUSE_COLOR)  # "$500" does not drink.
        words = self._words[first.category] if is_someone else self._neutral
        return self.language.fill(words["does" if together else "does_not"], who=self.who(item), whats=whats)

    def among(self, item: Item, category: str, left: Sequence[Item]) -> str:
        """That an item has only these options left: said of them or of the others, whichever are fewer."""
        if not left:
            return self.nothing_left(item, category)
        gone = [option for option in self.puzzle.category(category).members if option not in left]
        return self.clause(item, gone, False) if 0 < len(gone) < len(left) else self.clause(item, left, True)

    def nothing_left(self, item: Item, category: str) -> str:
        if self._place and category == self.puzzle.rows.name:
            return self._fill(item, "nothing_left", who=self.who(item))
        return self.language.say("items.nothing_left", who=self.who(item), category=category)

    def taken(self, item: Item, owners: dict[Item, Item]) -> str:
        """That some of an item's options belong to others of its category."""
        options = list(owners)
        if self.is_place(options[0]):
            whats = self.all(list(owners.values()), "what")
            return self._fill(item, "took", places=self.all(options), whats=whats, count=len(options))
        if len(options) == 1:
            return self.clause(owners[options[0]], options, True)
        key = "items.all_elsewhere" if self.is_place(item) else "items.all_taken"
        return self.language.say(key, whats=self.all(options, "what"))

    def marks(self, marks: Sequence[Mark]) -> str:
        """Several marks, with the crosses gathered under as few subjects as there can be."""
        clauses = [self.mark(mark) for mark in marks if mark.together]
        crosses = [mark for mark in marks if not mark.together]
        while crosses:
            groups: dict[tuple[Item, str], dict[Item, Mark]] = {}
            for cross in crosses:
                for item, option in ((cross.a, cross.b), (cross.b, cross.a)):
                    groups.setdefault((item, option.category), {})[option] = cross
            (item, category), group = max(
                groups.items(), key=lambda entry: (len(entry[1]), not self.is_place(entry[0][0]))
            )
            options = [option for option in self.puzzle.category(category).members if option in group]
            clauses.append(self.clause(item, options, False))
            crosses = [cross for cross in crosses if cross not in group.values()]
        return self.language.join(clauses, "clauses")

    def _makes_better_subject(self, one: Item, other: Item, together: bool) -> bool:
        if self.is_place(one) != self.is_place(other):
            thing = other if self.is_place(one) else one
            return self.is_place(one) == (together and "place_first" in self._words[thing.category])
        return self._ranks[one.category] < self._ranks[other.category]

    def _named(self, item: Item, role: str) -> str:
        if (item, role) not in self._known:
            self._known[item, role] = self._name(item, role)
        return self._known[item, role]

    def _name(self, item: Item, role: str) -> str:
        if self.is_place(item):
            return self._fill(item, "any", names=item.name)
        category, phrase = self.puzzle.category(item.category), self._fill(item, role, name=item.name)
        is_number = item.name.replace(",", "").replace(".", "").isdigit()
        if is_number and category.unit and category.kind in (Kind.AMOUNT, Kind.AGE):
            return self.language.say("clues.gaps.measured", gap=category.unit.replace("{}", item.name))
        kind = self._kinds[item.category]
        is_shared = self._uses[item.name.casefold(), None if kind is Kind.OTHER else kind] > 1
        if is_shared or (is_number and kind is Kind.OTHER and category.kind is not Kind.TIME):
            return self.language.say("items.qualified", name=phrase, category=category.name)
        return phrase

    def _fill(self, item: Item, key: str, **values: object) -> str:
        return self.language.fill(self._words[item.category][key], **values)
