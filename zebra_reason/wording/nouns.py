"""What the items of a puzzle are called, in one language."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from zebra_reason.languages.language import Language
from zebra_reason.puzzle.categories import Category, Kind
from zebra_reason.puzzle.grounding import Grounding
from zebra_reason.puzzle.marks import STATEMENT, Item
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.puzzle.speakers import speaker_of
from zebra_reason.wording.frames import Framing


class Nouns:
    def __init__(self, puzzle: Puzzle, language: Language) -> None:
        self.puzzle, self.language = puzzle, language
        self.frames = {category.name: Framing(category, puzzle, language) for category in puzzle.categories}
        self.shared = Grounding(puzzle.categories).shared
        self._uses = Counter(
            (name.casefold(), kind) for c in puzzle.categories for name in c.items for kind in (c.kind, None)
        )
        self._places = puzzle.rows.name if puzzle.has_places else None
        self._is_alone = puzzle.has_places and len(puzzle.categories) == 2  # The items themselves stand in the places.
        self.one = cache(self._name)

    def is_place(self, item: Item) -> bool:
        return item.category == self._places

    def is_shared(self, item: Item) -> bool:
        """Whether it stands for any of several rows."""
        return item in self.shared or not item.name

    def is_several(self, item: Item) -> bool:
        """Whether more than one row may have it at once."""
        is_named = item.name and item in self.shared and not self.puzzle.category(item.category).values
        return self.is_shared(item) and not (is_named and self.puzzle.used(item).most == 1)

    def is_someone(self, item: Item) -> bool:
        """Whether there are words for whoever has it: "$500" does not drink, but the one who paid $500 does."""
        return bool(self.frames[item.category].subject) or self.is_place(item)

    def is_name(self, item: Item) -> bool:
        """Whether someone is it, rather than has it."""
        return self.frames[item.category].subject in (Kind.NAME, Kind.NATIONALITY, Kind.JOB, Kind.ROLE, "identity")

    def all(self, items: Sequence[Item], role: str, joint: str) -> str:
        if items[1:] and all(map(self.is_place, items)) and role != "someone":
            key, names = "all" if joint == "and" else "any", [*map(self._place_name, items)]
            return self.frames[items[0].category].say(key, names, joint, count=len(items))
        return self.language.join((self.one(item, role) for item in items), joint)

    def statement(self, id: str) -> str:
        """ "Ann's statement", or "statement 3"."""
        if found := speaker_of(id, self.puzzle):
            who, number = self.one(found[0], "speaker"), found[1]
        elif outsider := re.fullmatch(r"(?!(?i:statement|claim))(\D{3,}?)(?: (\d{1,2}))?", id):
            who, number = self.language.say("items.statement.outsider", name=outsider[1]), int(outsider[2] or 0)
        else:
            return self.language.say("items.statement.numbered", id=id)
        return self.language.say("items.statement." + ("one_of_several" if number else "only"), who=who, number=number)

    def _name(self, item: Item, role: str) -> str:
        if role == "someone":
            return self._someone(item)
        if role == "speaker":
            is_bare = self.frames[item.category].subject in ("", "heading") and not self.is_place(item)
            return self.one(item, "what" if is_bare else "who")
        if self.is_place(item):
            return self.frames[item.category].say("any", [self._place_name(item)])
        if item.category == STATEMENT and self.puzzle.statements:
            return self.statement(item.name)
        if not item.name:
            is_empty = self.puzzle.has_places and self.is_name(item)
            return (
                self.frames[item.category].say("empty")
                if is_empty
                else self.language.say("items.none.who", category=item.category)
            )
        noun = self._noun(self.puzzle.category(item.category), item.name, role)
        if not self.is_several(item) or (role == "what" and self.frames[item.category].kind is Kind.TEAM):
            return noun
        return self.language.say(f"items.shared.{role}", noun=noun)

    def _noun(self, category: Category, name: str, role: str) -> str:
        """A name that could be taken for another category's has its heading beside it, unless the words tell."""
        frame, is_number = self.frames[category.name], re.fullmatch(r"[\d.,]+", name)
        if is_number and category.unit and category.kind in (Kind.AMOUNT, Kind.AGE):
            measure = self.language.say("clues.gaps.measured", gap=category.unit.replace("{}", name))
            return frame.say(role, [name], name=measure) if frame.subject and role == "who" else measure
        phrase = frame.say(role, [name], name=name)
        is_told = frame.subject in ("phrase", "heading") and not frame.get("someone") if role == "who" else False
        if is_told or (is_number and phrase.split()[1:]):
            return phrase
        is_shared = self._uses[name.casefold(), category.kind if frame.subject == category.kind else None] > 1
        is_unclear = not frame.subject or self.puzzle.has_places
        if is_shared or (is_number and is_unclear and category.kind is not Kind.TIME):
            return self.language.say("items.qualified", name=phrase, category=category.name)
        return phrase

    def _someone(self, item: Item) -> str:
        """As a subject, but "the person in the red house" for "the red house"."""
        frame = self.frames[item.category]
        if self.is_place(item):
            return frame.say("occupant", place=self.one(item, "who"))
        is_plain = frame.get("someone") and not self.is_several(item) and not self._is_alone
        return frame.say("someone", [item.name], name=item.name) if is_plain else self.one(item, "who")

    def _place_name(self, place: Item) -> str:
        """A number or a letter stands bare, as in "house 3". A word is quoted."""
        name = place.name.removeprefix(self.frames[place.category].prefix)
        return name if name.isdigit() or len(name) == 1 else self.language.say("items.place_name", name=name)
