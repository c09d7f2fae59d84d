"""Which template says a claim about marks, and which item is its subject."""

from collections.abc import Sequence
from dataclasses import replace

from zebra_reason.puzzle.categories import Kind
from zebra_reason.puzzle.marks import STATEMENT, Item
from zebra_reason.puzzle.quotas import Quota
from zebra_reason.puzzle.speakers import speaker_of
from zebra_reason.wording.claims import (
    Alike,
    Claim,
    Goes,
    Left,
    Room,
    Several,
    Taken,
    Truth,
    framed,
    joined,
    named,
    said,
)
from zebra_reason.wording.nouns import Nouns
from zebra_reason.wording.ranges import stretch


def amount(quota: Quota, most: int) -> tuple[Claim, int]:
    """ "At least two", of no more than `most`, and the number that a verb agrees with."""
    least, limit = quota.up_to(most)
    key = "exactly" if least == limit else "at_least" if limit == most else "between" if least else "at_most"
    count = least if key == "at_least" else limit
    return said(f"items.amounts.{key}", count=count, least=least), count


def predicate(who: Claim, options: Sequence[Item], holds: bool = True, place: Claim | None = None) -> Claim:
    """That any subject has one of the options. If it is the occupant of a `place`, that may be the subject instead."""
    key, whats = ("has" if place else "does") + "_not" * (not holds), named(*options, role="what", joint="or")
    return framed(options[0].category, key, (x.name for x in options), who=who, place=place, whats=whats)


class Clauses:
    def __init__(self, nouns: Nouns) -> None:
        self._nouns, self._frames, self._puzzle = nouns, nouns.frames, nouns.puzzle

    def of(self, claim: Goes | Several | Alike | Room | Left | Taken | Truth) -> Claim:
        """A plainer claim that says the same."""
        match claim:
            case Goes(item, options, holds) if words := self._in_a_range(item, options, holds):
                return words
            case Left(item, _, options) if options and (words := self._in_a_range(item, options, True)):
                return words
            case Goes(item, (option,), holds) if self._makes_better_subject(option, item, holds):
                return self._goes(option, (item,), holds)
            case Goes(item, options, holds):
                return self._goes(item, options, holds)
            case Several(item, items):
                parts = {"who": named(item, role="someone"), "whats": named(*items, role="what")}
                return replace(framed(items[0].category, "does", (x.name for x in items), **parts), joint="and")
            case Alike():
                return self._alike(claim)
            case Room(item, category, quota):
                return self._room(item, category, quota)
            case Left(item, category, options):
                return self._bound(item, category, options) or self._left(item, category, options)
            case Taken():
                return self._taken(claim)
        return self._truth(claim)

    def _in_a_range(self, item: Item, options: tuple[Item, ...], holds: bool) -> Claim | None:
        if not options[3:] or not (category := self._puzzle.category(options[0].category)).is_a_range:
            return None
        if not (left := [x for x in category.members if (x in options) == holds]):
            return Left(item, category.name, ())
        value = said("clues.arithmetic.value", who=named(item), category=category.name)
        if not left[1:]:
            return said("steps.only_left", option=left[0].name, who=value)
        numbers = stretch(category, left)
        return said("clues.ranges.is", value=value, numbers=numbers) if numbers else Goes(item, tuple(left))

    def _goes(self, item: Item, options: tuple[Item, ...], holds: bool) -> Claim:
        nouns, who = self._nouns, named(item)
        if not options[0].name:
            key = "is_empty" if nouns.is_place(item) and nouns.is_name(options[0]) else "has_none"
            has_none = said(f"items.none.{key}", who=who, category=options[0].category)
            return has_none if holds else said("clues.not", statement=has_none)
        if nouns.is_several(item):
            return self._about_shared(item, options, holds)
        if nouns.is_place(options[0]):
            return framed(item.category, "is_in" if holds else "is_not_in", who=who, places=named(*options, joint="or"))
        if not holds and (neither := self._neither(item, options)):
            return predicate(neither, [item])
        if not nouns.is_someone(item):
            key = "items.kinds.other.does" + "_not" * (not holds)
            return said(key, who=who, whats=named(*options, role="what", joint="or"))
        return predicate(named(item, role="someone"), options, holds, who if nouns.is_place(item) else None)

    def _about_shared(self, item: Item, options: tuple[Item, ...], holds: bool) -> Claim:
        """ "A knight is not Ann" would leave open that another one is."""
        nouns = self._nouns
        if any(map(nouns.is_shared, options)):
            has = predicate(named(item), options)
            return has if holds else said("clues.not", statement=has)
        if not item.name or not nouns.is_someone(options[0]) or nouns.is_place(options[0]):
            return joined((Goes(x, (item,), holds) for x in options), "alternatives" if holds else "clauses")
        if holds:
            return predicate(named(*options, joint="or"), [item])
        return predicate(x, [item]) if (x := self._neither(item, options)) else Alike(options, item, Quota(0, 0))

    def _alike(self, claim: Alike) -> Claim:
        subjects, item, who = claim.subjects, claim.item, named(*claim.subjects)
        if claim.quota is None:
            if not all(self._nouns.is_someone(x) and not self._nouns.is_place(x) for x in subjects):
                return joined(Goes(subject, (item,)) for subject in subjects)
            return framed(item.category, "do", [item.name], who=who, whats=named(item, role="what"))
        is_everyone = len(subjects) == self._puzzle.size > 2 and len({x.category for x in subjects}) == 1
        so_many, count = amount(claim.quota, len(subjects))
        if count and all(map(self._nouns.is_shared, subjects)) and not self._nouns.is_shared(item):
            these = joined(subject.name for subject in subjects)
            return said("items.amounts.has_of", who=named(item), amount=so_many, these=these)
        key = "items.amounts." + ("some_of" if count else "none_of")
        some = said(
            key, amount=so_many, these=said("items.amounts.everyone", count=len(subjects)) if is_everyone else who
        )
        if not count and len(subjects) == 2 and self._nouns.language.entry("own.neither"):
            some = said("own.neither", a=named(subjects[0]), b=named(subjects[1]))
        if count < 2:
            return predicate(some, [item])
        return framed(item.category, "do", [item.name], who=some, whats=named(item, role="what"))

    def _room(self, item: Item, category: str, quota: Quota) -> Claim:
        members = self._puzzle.category(category).members
        if self._nouns.is_shared(item):
            return Alike(members, item, quota)
        so_many, count = amount(quota, len(members) + (quota.least == quota.most))
        key = "items.amounts.has_" + ("one" if count == 1 else "several")
        return said(key, who=named(item), amount=so_many, category=category)

    def _left(self, item: Item, category: str, left: tuple[Item, ...]) -> Claim:
        """Said of them or of the others, whichever are fewer."""
        if not left and self._puzzle.has_places and category == self._puzzle.rows.name:
            return framed(category, "nothing_left", who=named(item))
        if not left and self._nouns.is_place(item) and self._nouns.is_name(self._puzzle.category(category).members[0]):
            return said("items.nobody_for", who=named(item))
        if not left and self._frames[category].subject == Kind.NAME:
            return said("items.nobody_left", who=named(item, role="someone"))
        if not left:
            return said("items.nothing_left", who=named(item), category=category)
        gone = tuple(option for option in self._puzzle.category(category).members if option not in left)
        return Goes(item, gone, False) if 0 < len(gone) < len(left) > 2 else Goes(item, left)

    def _bound(self, item: Item, category: str, left: tuple[Item, ...]) -> Claim | None:
        """ "Luis paid at least $6", if several options are gone, and all from one end of a scale."""
        scale, has_words = self._puzzle.category(category), self._frames[category].get("at_least")
        if not (scale.values and has_words and self._nouns.is_someone(item) and 2 < len(left) < len(scale.items) - 1):
            return None
        rising, frame = (
            [option for _, option in sorted(zip(scale.values, scale.members, strict=True))],
            self._frames[category],
        )
        for key, end, limit in (("at_least", rising[-len(left) :], 0), ("at_most", rising[: len(left)], -1)):
            if set(end) == set(left):
                name, what = (frame.say(key, name=x) for x in (end[limit].name, self._nouns.one(end[limit], "what")))
                return framed(category, "does", [name], who=named(item, role="someone"), whats=what)
        return None

    def _taken(self, claim: Taken) -> Claim:
        nouns, item, options = self._nouns, claim.item, claim.options
        category, are_places = self._puzzle.category(item.category), nouns.is_place(options[0])
        lives_elsewhere = are_places and category.kind is Kind.NAME and not nouns.is_name(item)  # as a mother does
        if not category.is_one_to_one or lives_elsewhere or (len(options) == 1 and not are_places):
            return joined(Goes(owner, (option,)) for owner, option in zip(claim.owners, options, strict=True))
        if are_places:
            whats = named(*claim.owners, role="what")
            return framed(item.category, "took", places=named(*options), whats=whats, count=len(options))
        are_people = self._frames[options[0].category].subject == Kind.NAME
        key = "elsewhere" if nouns.is_place(item) else "settled" if are_people else "taken"
        return said(f"items.all_{key}", whats=named(*options, role="what"))

    def _truth(self, claim: Truth) -> Claim:
        """Of somebody who has said only one thing, it is enough to say that they are lying."""
        truth, speakers = str(claim.holds).lower(), [speaker_of(id, self._puzzle) for id in claim.ids]
        people = [x[0] for x in speakers if x and not x[1] and self._frames[x[0].category].subject == Kind.NAME]
        if claim.words is None and len(people) == len(speakers):
            return said(f"items.statement.speaks_{truth}", who=named(*people), count=len(people))
        who: Claim = named(*(Item(STATEMENT, id) for id in claim.ids))
        who = said("items.statement.quoted", name=who, words=claim.words) if claim.words else who
        return said(f"items.statement.is_{truth}", who=who, count=len(speakers))

    def _neither(self, item: Item, options: Sequence[Item]) -> Claim | None:
        """Two names make a better subject than "the one who bought the kite"."""
        nouns, frame = self._nouns, self._frames[item.category]
        are_names = len(options) == 2 and self._frames[options[0].category].subject == Kind.NAME
        has_words = frame.subject and frame.get("does").startswith("{who} ") and nouns.language.entry("own.neither")
        if not (are_names and has_words) or nouns.is_place(item) or any(map(nouns.is_shared, options)):
            return None
        return said("own.neither", a=named(options[0]), b=named(options[1]))

    def _makes_better_subject(self, one: Item, other: Item, holds: bool) -> bool:
        nouns = self._nouns
        if bool(one.name) != bool(other.name):
            return bool(one.name)
        if nouns.is_several(one) != nouns.is_several(other):
            return nouns.is_several(other)
        if nouns.is_place(one) != nouns.is_place(other):
            thing = other if nouns.is_place(one) else one
            return nouns.is_place(one) == (holds and bool(self._frames[thing.category].get("place_first")))
        return self._frames[one.category].rank < self._frames[other.category].rank
