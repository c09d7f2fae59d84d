"""What the reader says about its own work: notes on its choices, and why it set a sentence aside."""

import re
from collections.abc import Iterable, Sequence

from zebra_reason.languages.language import codes, language
from zebra_reason.puzzle.logic import Expression
from zebra_reason.puzzle.model import Group, Puzzle
from zebra_reason.reading.categories.topics import Listing
from zebra_reason.reading.meanings.choices import Decision, resolved
from zebra_reason.reading.obstacles import NotUnderstood


class Remarks:
    def __init__(self, code: str) -> None:
        self._language = language(code if code in codes() else "en")
        self.code = self._language.code

    def say(self, key: str, /, **values: object) -> str:
        return self._language.say(f"reader.{key}", **values)

    def cause(self, why: NotUnderstood) -> str:
        return self.say(
            "reason." + ("shape-at" if why.reason == "shape" and why.words else why.reason), words=why.words
        )

    def reason(self, why: NotUnderstood, offered: Sequence[Expression] = ()) -> str:
        """Why the sentence was not understood, and then the way forward."""
        advice = self.say("advice.items" if why.reason == "too-few" else "advice.write")
        if offered and why.reason != "too-few":
            advice = self.say("advice.write-this", logic=_typed(offered[0]))
        return self._language.join([self.cause(why), advice], "sentences")

    def decision(self, decision: Decision) -> str:
        reading = self.say(f"reading.{decision.choice.readings[decision.reading][0]}", words=decision.words)
        where = self.say("note.clues", count=len(decision.clues), clues=self._language.join(decision.clues))
        return self.say(f"ground.{decision.ground}", where=where, reading=reading)

    def listed(self, names: Iterable[str]) -> str:
        return self._language.join(names)

    def groups(self, puzzle: Puzzle) -> list[str]:
        """Steps use a group by its name, so a note says who is in it."""

        def names(group: Group) -> str:
            return self.listed(item.name for item in group.members)

        return [self.say("note.group", group=group.name, items=names(group)) for group in puzzle.groups]

    def guessed(self, listings: Sequence[Listing]) -> list[str]:
        """The categories that no list gave, and the items that nothing names."""
        if not listings:
            return []
        notes = [self.say("note.inferred", categories=self._language.join(listing.name for listing in listings))]
        return notes + [self.say("note.unnamed", count=x.unnamed, category=x.name) for x in listings if x.unnamed]


def _typed(logic: Expression) -> str:
    """As a person would write it, with a plain word for each item that allows that."""
    text = str(resolved(logic, {}))
    names = re.findall(r"'[^':]+:([^\W\d]\w*)'", text)
    are_unique = len(set(names)) == len({*re.findall(r"'[^']+:[^\W\d]\w*'", text)})
    return re.sub(r"'[^':]+:([^\W\d]\w*)'", r"\1", text) if are_unique else text
