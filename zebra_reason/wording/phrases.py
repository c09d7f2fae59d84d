"""Items, ticks and crosses in the puzzle's own words."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from zebra_reason.languages.language import Language
from zebra_reason.puzzle.categories import Category, Kind
from zebra_reason.puzzle.grounding import Grounding
from zebra_reason.puzzle.marks import STATEMENT, Item, Mark
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.puzzle.quotas import Quota
from zebra_reason.puzzle.speakers import speaker_of
from zebra_reason.wording.words import Words


class Phrases:
    def __init__(self, puzzle: Puzzle, language: Language) -> None:
        self.puzzle, self.language = puzzle, language
        self.words = {category.name: Words(category, puzzle, language) for category in puzzle.categories}
        self._uses = Counter(
            (name.casefold(), kind) for c in puzzle.categories for name in c.items for kind in (c.kind, None)
        )
        self._shared = Grounding(puzzle.categories).shared
        self._places = puzzle.rows.name if puzzle.has_places else None
        self._known: dict[tuple[Item, str], str] = {}
        self._clauses: dict[tuple[object, ...], str] = {}

    def is_place(self, item: Item) -> bool:
        return item.category == self._places

    def is_shared(self, item: Item) -> bool:
        """Whether it stands for any of several rows."""
        return item in self._shared or not item.name

    def is_someone(self, item: Item) -> bool:
        """Whether there are words for whoever has it: "$500" does not drink, but the one who paid $500 does."""
        return bool(self.words[item.category].subject) or self.is_place(item)

    def is_name(self, item: Item) -> bool:
        """Whether someone is it, rather than has it."""
        return self.words[item.category].subject in (Kind.NAME, Kind.NATIONALITY, Kind.JOB, Kind.ROLE, "identity")

    def who(self, item: Item) -> str:
        """The item as the subject of a clause."""
        return self._named(item, "who")

    def what(self, item: Item) -> str:
        return self._named(item, "what")

    def someone(self, item: Item) -> str:
        """As `who`, but "the person in the red house" for "the red house"."""
        words = self.words[item.category]
        if self.is_place(item):
            return words.say("occupant", place=self.who(item))
        is_plain = words.get("someone") and not self.is_shared(item)
        return words.say("someone", name=item.name) if is_plain else self.who(item)

    def all(self, items: Sequence[Item], role: str = "who") -> str:
        if all(map(self.is_place, items)):
            return self.words[items[0].category].say("all", [*map(self._place_name, items)], "and", count=len(items))
        return self.language.join(self._named(item, role) for item in items)

    def mark(self, mark: Mark) -> str:
        if mark.statement is not None:
            return self.language.say(
                f"items.statement.is_{str(mark.together).lower()}", name=self.statement(mark.statement)
            )
        return self.clause(mark.a, [mark.b], mark.together)

    def statement(self, id: str) -> str:
        """ "Ann's statement", or "statement 3"."""
        if not (found := speaker_of(id, self.puzzle)):
            return self.language.say("items.statement.numbered", id=id)
        key = "items.statement." + ("one_of_several" if found[1] else "only")
        return self.language.say(key, who=self.speaker(found[0]), number=found[1])

    def speaker(self, item: Item) -> str:
        is_bare = self.words[item.category].subject in ("", "heading") and not self.is_place(item)
        return self.what(item) if is_bare else self.who(item)

    def amount(self, quota: Quota, most: int) -> tuple[str, int]:
        """ "At least two", of no more than `most`, and the number that a verb agrees with."""
        least, limit = quota.up_to(most)
        key = "exactly" if least == limit else "at_least" if limit == most else "between" if least else "at_most"
        count = least if key == "at_least" else limit
        return self.language.say(f"items.amounts.{key}", count=count, least=least), count

    def so_many(self, quota: Quota, item: Item, among: Sequence[Item]) -> str:
        """That so many of some items go with this one: "exactly two of Ann, Bob and Cy are knaves"."""
        is_everyone = len(among) == self.puzzle.size > 2 and len({x.category for x in among}) == 1
        these = self.language.say("items.amounts.everyone") if is_everyone else self.all(among)
        amount, count = self.amount(quota, len(among))
        who = self.language.say("items.amounts." + ("some_of" if count else "none_of"), amount=amount, these=these)
        if count < 2:
            return self.predicate(who, [item])
        return self.words[item.category].say("do", [item.name], who=who, whats=self.what(item))

    def share(self, item: Item, category: str, quota: Quota) -> str:
        """That so many items of a category go with this one."""
        members = self.puzzle.category(category).members
        if self.is_shared(item):
            return self.so_many(quota, item, members)
        amount, count = self.amount(quota, len(members) + 1 if quota.least == quota.most else len(members))
        key = "items.amounts.has_" + ("one" if count == 1 else "several")
        return self.language.say(key, who=self.who(item), amount=amount, category=category)

    def clause(self, item: Item, options: Sequence[Item], together: bool) -> str:
        """That an item goes with one of some options from a single category, or with none of them."""
        if (key := (item, *options, together)) not in self._clauses:
            self._clauses[key] = self._clause(item, options, together)
        return self._clauses[key]

    def _clause(self, item: Item, options: Sequence[Item], together: bool) -> str:
        if len(options) == 1 and self._makes_better_subject(options[0], item, together):
            item, options = options[0], [item]
        if not options[0].name:
            key = "is_empty" if self.is_place(item) and self.is_name(options[0]) else "has_none"
            words = self.language.say(f"items.none.{key}", who=self.who(item), category=options[0].category)
            return words if together else self.language.say("clues.not", statement=words)
        if self.is_shared(item):
            return self._about_shared(item, options, together)
        if self.is_place(options[0]):
            key, places = "is_in" if together else "is_not_in", self._any_place(options)
            return self.words[item.category].say(key, who=self.who(item), places=places)
        if not together and (neither := self._neither(item, options)):
            return self.predicate(neither, [item])
        if not self.is_someone(item):
            template = self.language.entry("items.kinds.other.does" + "_not" * (not together))
            whats = self.language.join(map(self.what, options), "or")
            return self.language.fill(template, who=self.who(item), whats=whats)
        return self.predicate(self.someone(item), options, together, self.who(item) * self.is_place(item))

    def _about_shared(self, item: Item, options: Sequence[Item], together: bool) -> str:
        """ "A knight is not Ann" would leave open that another one is."""
        if any(map(self.is_shared, options)):
            words = self.predicate(self.who(item), options)
            return words if together else self.language.say("clues.not", statement=words)
        if item.name and self.is_someone(options[0]) and not self.is_place(options[0]):
            if together:
                return self.predicate(self.language.join(map(self.who, options), "or"), [item])
            return (
                self.predicate(neither, [item])
                if (neither := self._neither(item, options))
                else self.so_many(Quota(0, 0), item, options)
            )
        each = (self.clause(option, [item], together) for option in options)
        return self.language.join(each, "alternatives" if together else "clauses")

    def predicate(self, who: str, options: Sequence[Item], together: bool = True, place: str = "") -> str:
        """The same of any subject. If that is the occupant of a `place`, the place may be the subject instead."""
        key, join = ("has" if place else "does") + "_not" * (not together), self.language.join
        names, whats = [option.name for option in options], join(map(self.what, options), "or")
        return self.words[options[0].category].say(key, names, who=who, place=place, whats=whats)

    def among(self, item: Item, category: str, left: Sequence[Item]) -> str:
        """That an item has only these options left: said of them or of the others, whichever are fewer."""
        if not left:
            return self.nothing_left(item, category)
        gone = [option for option in self.puzzle.category(category).members if option not in left]
        return self.clause(item, gone, False) if 0 < len(gone) < len(left) else self.clause(item, left, True)

    def bound(self, item: Item, category: str, left: Sequence[Item]) -> str:
        """ "Luis paid at least $6", if several options are gone, and all from one end of a scale. Else nothing."""
        scale, words = self.puzzle.category(category), self.words[category]
        if not (
            scale.values and words.get("at_least") and self.is_someone(item) and 1 < len(left) < len(scale.items) - 1
        ):
            return ""
        rising = [option for _, option in sorted(zip(scale.values, scale.members, strict=True))]
        for key, end, limit in (("at_least", rising[-len(left) :], 0), ("at_most", rising[: len(left)], -1)):
            if set(end) == set(left):
                name, what = (words.say(key, name=x) for x in (end[limit].name, self.what(end[limit])))
                return words.say("does", [name], who=self.someone(item), whats=what)
        return ""

    def nothing_left(self, item: Item, category: str) -> str:
        if self.puzzle.has_places and category == self.puzzle.rows.name:
            return self.words[category].say("nothing_left", who=self.who(item))
        return self.language.say("items.nothing_left", who=self.who(item), category=category)

    def taken(self, item: Item, owners: dict[Item, Item]) -> str:
        """That some of an item's options belong to others of its category."""
        options = list(owners)
        if not self.puzzle.category(item.category).is_one_to_one:
            return self.marks([Mark(owner, option, True) for option, owner in owners.items()])
        if (
            self.is_place(options[0])
            and self.puzzle.category(item.category).kind is Kind.NAME
            and not self.is_name(item)
        ):
            return self.marks(
                [Mark(owner, place, True) for place, owner in owners.items()]
            )  # A mother lives elsewhere.
        if self.is_place(options[0]):
            whats = self.all(list(owners.values()), "what")
            return self.words[item.category].say("took", places=self.all(options), whats=whats, count=len(options))
        if len(options) == 1:
            return self.clause(owners[options[0]], options, True)
        key = "items.all_elsewhere" if self.is_place(item) else "items.all_taken"
        return self.language.say(key, whats=self.all(options, "what"))

    def marks(self, marks: Sequence[Mark]) -> str:
        """Several marks, with the crosses gathered under as few subjects as there can be."""
        alike: dict[object, list[Mark]] = {}
        for mark in (mark for mark in marks if mark.together or mark.statement is not None):
            alike.setdefault(self._had_in_common(mark) or mark, []).append(mark)
        clauses = [self._all_have(ticks) if ticks[1:] else self.mark(ticks[0]) for ticks in alike.values()]
        crosses = [mark for mark in marks if not mark.together and mark.statement is None]
        while crosses:
            groups: dict[tuple[Item, str], dict[Item, Mark]] = {}
            for cross in crosses:
                for item, option in ((cross.a, cross.b), (cross.b, cross.a)):
                    groups.setdefault((item, option.category), {})[option] = cross
            (item, category), group = max(
                groups.items(), key=lambda entry: (len(entry[1]), not self.is_place(entry[0][0]))
            )
            order = {option: at for at, option in enumerate(self.puzzle.category(category).members)}
            options = sorted(group, key=lambda option: order.get(option, 0))
            clauses.append(self.clause(item, options, False))
            crosses = [cross for cross in crosses if cross not in group.values()]
        return self.language.join(clauses, "clauses")

    def _had_in_common(self, tick: Mark) -> Item | None:
        """The shared item of a tick that gives it to somebody."""
        for item, owner in ((tick.a, tick.b), (tick.b, tick.a)):
            if item in self._shared and not (self.is_shared(owner) or self.is_place(owner)) and self.is_someone(owner):
                return item
        return None

    def _all_have(self, ticks: Sequence[Mark]) -> str:
        """ "Ann, Bob and Cy are knaves"."""
        item = self._had_in_common(ticks[0])
        assert item
        owners = self.all([*dict.fromkeys(tick.b if tick.a == item else tick.a for tick in ticks)])
        return self.words[item.category].say("do", [item.name], who=owners, whats=self.what(item))

    def flowing(self, text: str) -> str:
        """Name Ann only once in "Ann is left of Bob (clue 1), and Ann is in house 2"."""
        for pattern, into in self._repetitions:
            text = pattern.sub(into, text) if pattern.search(text) else text  # Searching alone is twice as quick.
        return text

    @cached_property
    def _repetitions(self) -> list[tuple[re.Pattern[str], str]]:
        subjects = sorted((self.who(x) for c in self.puzzle.categories for x in c.members), key=len, reverse=True)
        lists = {"SUBJECT": subjects, "LONG": [who for who in subjects if who.count(" ") >= 4]}
        any_of = {name: f"(?>{'|'.join([*map(re.escape, whos), '(?!)'])})" for name, whos in lists.items()}
        return [
            (re.compile(re.sub("SUBJECT|LONG", lambda name: any_of[name[0]], pattern), re.IGNORECASE), into)
            for pattern, into in self.language.entry("own.repeated")
        ]

    def _neither(self, item: Item, options: Sequence[Item]) -> str:
        """Two names make a better subject than "the one who bought the kite"."""
        words, are_names = self.words[item.category], self.words[options[0].category].subject == Kind.NAME
        if not (are_names and len(options) == 2 and words.subject and words.get("does").startswith("{who} ")):
            return ""
        if self.is_place(item) or any(map(self.is_shared, options)):
            return ""
        return self.language.fill(self.language.entry("own.neither"), a=self.who(options[0]), b=self.who(options[1]))

    def _makes_better_subject(self, one: Item, other: Item, together: bool) -> bool:
        if bool(one.name) != bool(other.name):
            return bool(one.name)
        if self.is_shared(one) != self.is_shared(other):
            return self.is_shared(other)
        if self.is_place(one) != self.is_place(other):
            thing = other if self.is_place(one) else one
            return self.is_place(one) == (together and bool(self.words[thing.category].get("place_first")))
        return self.words[one.category].rank < self.words[other.category].rank

    def _named(self, item: Item, role: str) -> str:
        if (item, role) not in self._known:
            self._known[item, role] = self._name(item, role)
        return self._known[item, role]

    def _name(self, item: Item, role: str) -> str:
        if self.is_place(item):
            return self._any_place([item])
        if item.category == STATEMENT and self.puzzle.statements:
            return self.statement(item.name)
        if not item.name:
            is_empty = self.puzzle.has_places and self.is_name(item)
            return (
                self.words[item.category].say("empty")
                if is_empty
                else self.language.say("items.none.who", category=item.category)
            )
        noun = self._noun(self.puzzle.category(item.category), item.name, role)
        if item not in self._shared or (role == "what" and self.words[item.category].kind is Kind.TEAM):
            return noun
        return self.language.say(f"items.shared.{role}", noun=noun)

    def _noun(self, category: Category, name: str, role: str) -> str:
        """A name that could be taken for another category's has its heading beside it, unless the words tell."""
        words, is_number = self.words[category.name], re.fullmatch(r"[\d.,]+", name)
        if is_number and category.unit and category.kind in (Kind.AMOUNT, Kind.AGE):
            measure = self.language.say("clues.gaps.measured", gap=category.unit.replace("{}", name))
            return words.say(role, [name], name=measure) if words.subject and role == "who" else measure
        phrase = words.say(role, [name], name=name)
        if words.subject in ("phrase", "heading") and role == "who" and not words.get("someone"):
            return phrase
        is_shared = self._uses[name.casefold(), category.kind if words.subject == category.kind else None] > 1
        is_unclear = not words.subject or self.puzzle.has_places
        if is_shared or (is_number and is_unclear and category.kind is not Kind.TIME):
            return self.language.say("items.qualified", name=phrase, category=category.name)
        return phrase

    def _any_place(self, places: Sequence[Item]) -> str:
        return self.words[places[0].category].say("any", [*map(self._place_name, places)])

    def _place_name(self, place: Item) -> str:
        """A number or a letter stands bare, as in "house 3". A word is quoted."""
        is_short = place.name.isdigit() or len(place.name) == 1
        return place.name if is_short else self.language.say("items.place_name", name=place.name)
