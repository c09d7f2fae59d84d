"""Items, ticks and crosses in the puzzle's own words."""

import re
from collections import Counter
from collections.abc import Sequence

from zebra_reason.languages.language import Language
from zebra_reason.puzzle.copies import Copies
from zebra_reason.puzzle.marks import Item, Mark
from zebra_reason.puzzle.model import PLACES, Category, Kind, Puzzle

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
        # The puzzle's own phrases serve in their own language, where its grammar can build on them.
        own = {c.name: c.phrasing for c in puzzle.categories if c.phrasing and c.kind not in PLACES}
        own = {name: phrasing for name, phrasing in own.items() if phrasing.language == language.code}
        self._subjects = {name: x.who for name, x in own.items() if self._fit("subject", x.who)}
        self._predicates = {name: x for name, x in own.items() if self._fit("predicate", x.does, x.does_not)}
        self._plain = Copies(puzzle.categories).of
        self._numbers = {copy: n for copies in self._plain.values() for n, copy in enumerate(copies, 1)}
        self._known: dict[tuple[Item, str], str] = {}

    def is_place(self, item: Item) -> bool:
        return bool(self._place) and item.category == self.puzzle.rows.name

    def is_someone(self, item: Item) -> bool:
        """Whether its name stands for a person: "$500" does not drink."""
        return item.category in self._subjects or self._kinds[item.category] not in (Kind.OTHER, Kind.HOUSE_COLOR)

    def is_name(self, item: Item) -> bool:
        """Whether someone is it, rather than has it."""
        return self._kinds[item.category] in (Kind.NAME, Kind.NATIONALITY, Kind.JOB)

    def who(self, item: Item) -> str:
        """The item as the subject of a clause."""
        return self._named(item, "who")

    def what(self, item: Item) -> str:
        return self._named(item, "what")

    def all(self, items: Sequence[Item], role: str = "who") -> str:
        if all(map(self.is_place, items)):
            return self._fill(items[0], "all", names=self.language.join(map(self._place_name, items)), count=len(items))
        return self.language.join(self._named(item, role) for item in items)

    def mark(self, mark: Mark) -> str:
        return self.clause(mark.a, [mark.b], mark.together)

    def clause(self, item: Item, options: Sequence[Item], together: bool) -> str:
        """That an item goes with one of some options from a single category, or with none of them."""
        options, join = self._with_plain_names(options), self.language.join
        first = options[0]
        if len(options) == 1 and self._makes_better_subject(first, item, together):
            return self.clause(first, [item], together)
        if self.is_place(first):
            places = self._fill(first, "any", names=join(map(self._place_name, options), "or"))
            return self._fill(item, "is_in" if together else "is_not_in", who=self.who(item), places=places)
        whats = join(map(self.what, options), "or")
        if self.is_place(item) and any(option in self._numbers for option in options):
            words, whats = self._neutral | self.language.entry("items.kinds.name"), join(map(self.who, options), "or")
            return self.language.fill(words["has" if together else "has_not"], place=self.who(item), whats=whats)
        if self.is_place(item):
            return self._fill(first, "has" if together else "has_not", place=self.who(item), whats=whats)
        words = self._words[first.category] if self.is_someone(item) else self._neutral
        if any(option in self._numbers for option in options):  # "Ann is not the first cat owner"
            words, whats = self.language.entry("items.kinds.name"), join(map(self.who, options), "or")
        elif self.is_someone(item) and (own := self._predicates.get(first.category)):
            phrase = self._phrase(own.does if together else own.does_not, *(option.name for option in options))
            return self.language.say("items.own.clause", who=self.who(item), phrase=phrase)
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

    def _with_plain_names(self, options: Sequence[Item]) -> list[Item]:
        """All the copies of an item together are said once, as "cat"."""
        whole = {copy: name for name, copies in self._plain.items() if {*copies} <= {*options} for copy in copies}
        return list(dict.fromkeys(whole.get(option, option) for option in options))

    def _makes_better_subject(self, one: Item, other: Item, together: bool) -> bool:
        if (one in self._plain) != (other in self._plain):
            return other in self._plain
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
            return self._fill(item, "any", names=self._place_name(item))
        category = self.puzzle.category(item.category)
        if item in self._numbers:
            who = self._noun(category, category.plain(item.name), "who")
            return self.language.say("items.copy", who=who, number=self._numbers[item])
        noun = self._noun(category, item.name, role)
        return self.language.say("items.any_copy", who=noun) if item in self._plain and role == "who" else noun

    def _noun(self, category: Category, name: str, role: str) -> str:
        if role == "who" and category.name in self._subjects:
            return self._phrase(self._subjects[category.name], name)
        item = Item(category.name, name)
        phrase = self._fill(item, role, name=name)
        is_number = item.name.replace(",", "").replace(".", "").isdigit()
        if is_number and category.unit and category.kind in (Kind.AMOUNT, Kind.AGE):
            return self.language.say("clues.gaps.measured", gap=category.unit.replace("{}", item.name))
        kind = self._kinds[item.category]
        is_shared = self._uses[item.name.casefold(), None if kind is Kind.OTHER else kind] > 1
        if is_shared or (is_number and kind is Kind.OTHER and category.kind is not Kind.TIME):
            return self.language.say("items.qualified", name=phrase, category=category.name)
        return phrase

    def _place_name(self, place: Item) -> str:
        """A number or a letter stands bare, as in "house 3". A word is quoted."""
        is_short = place.name.isdigit() or len(place.name) == 1
        return place.name if is_short else self.language.say("items.place_name", name=place.name)

    def _fit(self, part: str, *phrases: str) -> bool:
        return all(re.fullmatch(self.language.entry(f"items.own.{part}"), phrase) for phrase in phrases)

    def _phrase(self, phrase: str, *names: str) -> str:
        """An ending straight after the gap goes on each name, and a particle is spelled to fit the last."""
        before, ending, after = re.split(r"\{\}([a-z]*)", phrase)
        name = self.language.join((name + ending for name in names), "or")
        particle = re.match(self.language.entry("items.own.particles"), after)
        if not particle:
            return before + name + after
        return before + self.language.fill(f"{{name:{particle[0]}}}", name=name) + after[particle.end() :]

    def _fill(self, item: Item, key: str, **values: object) -> str:
        return self.language.fill(self._words[item.category][key], **values)
