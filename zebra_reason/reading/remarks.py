"""What the reader says about its own work: notes on its choices, and why it set a sentence aside."""

from collections.abc import Iterable, Sequence

from zebra_reason.languages.language import codes, language
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Group, Puzzle
from zebra_reason.reading.doubts import NotUnderstood
from zebra_reason.reading.readings import Decision
from zebra_reason.reading.topics import Listing


class Remarks:
    def __init__(self, code: str) -> None:
        self._language = language(code if code in codes() else "en")
        self.code = self._language.code

    def say(self, key: str, /, **values: object) -> str:
        return self._language.say(f"reader.{key}", **values)

    def reason(self, doubt: NotUnderstood, items: Sequence[Item], within: str = "") -> str:
        """Why the sentence was not understood, and then the way forward. It may be only a part of `within`."""
        key = "shape-at" if doubt.reason == "shape" and doubt.words else doubt.reason
        why = self.say(f"reason.{key}", words=doubt.words)
        if doubt.reason == "too-few":
            advice = self.say("advice.items")
        elif len(items) > 1:
            advice = self.say("advice.write-pair", a=items[0].name, b=items[1].name)
        else:
            advice = self.say("advice.write")
        where = [self.say("reason.part", sentence=within)] if within else []
        return self._language.join([*where, why, advice], "sentences")

    def decision(self, decision: Decision) -> str:
        names = decision.choice.readings
        if decision.reading is None:
            reading = self.say("reading.any", words=decision.words)
        else:
            name, category = names[decision.reading]
            reading = self.say(f"reading.{name}", words=decision.words, category=category)
        where = self.say("note.clues", count=len(decision.clues), clues=self._language.join(decision.clues))
        return self.say(f"ground.{decision.ground}", where=where, reading=reading)

    def listed(self, names: Iterable[str]) -> str:
        return self._language.join(names)

    def groups(self, puzzle: Puzzle) -> list[str]:
        """Steps use a group by its name, so a note says who is in it."""

        def names(group: Group) -> str:
            return self.listed(dict.fromkeys(puzzle.category(x.category).plain(x.name) for x in group.members))

        return [self.say("note.group", group=group.name, items=names(group)) for group in puzzle.groups]

    def guessed(self, listings: Sequence[Listing]) -> list[str]:
        """The categories that no list gave, and the items that nothing names."""
        if not listings:
            return []
        notes = [self.say("note.inferred", categories=self._language.join(listing.name for listing in listings))]
        for listing in listings:
            if listing.unnamed:
                items = self._language.join(listing.items[-listing.unnamed :])
                notes.append(self.say("note.unnamed", count=listing.unnamed, category=listing.name, items=items))
        return notes
