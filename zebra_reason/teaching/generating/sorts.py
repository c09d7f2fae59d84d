"""New puzzles in which people are of a few sorts: knights and knaves, two teams, or suspects and one thief.

Such a puzzle is small, so clues that fit a hidden solution are drawn until they happen to need what was asked for.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from zebra_reason.constraints.formula import Formula
from zebra_reason.constraints.network import Network
from zebra_reason.constraints.search import solutions
from zebra_reason.engine.deduction import WHAT_IF, Technique
from zebra_reason.engine.machine import Engine
from zebra_reason.languages.language import Language
from zebra_reason.notation.parsing import Notation
from zebra_reason.puzzle.categories import Category, Kind
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Clue, Puzzle
from zebra_reason.puzzle.quotas import ANY, AT_MOST_ONE, Quota
from zebra_reason.puzzle.speakers import statements_in
from zebra_reason.teaching.generating.themes import bundled
from zebra_reason.trace.model import Grade

_CLAIMS = {
    "is": "{b} == {s}",
    "is_not": "{b} != {s}",
    "i_am_not": "{a} != {s}",
    "one_of": "{b} == {s} or {c} == {s}",
    "both": "{b} == {s} and {c} == {s}",
    "we_both": "{b} == {s} and {a} == {s}",
    "at_least_one": "count({b} == {s}, {c} == {s}) >= 1",
    "just_one": "count({b} == {s}, {c} == {s}, {d} == {s}) == 1",
    "same": "same({list}, {b}, {c})",
    "different": "not same({list}, {b}, {c})",
    "like_me": "same({list}, {b}, {a})",
    "if_then": "if_then({b} == {s}, {c} == {t})",
    "so_many": "count(x == {s} for x in {people}) == {n}",
}
"""`a` is the speaker, `b` to `d` are others, and `s` and `t` are sorts."""


class Family(NamedTuple):
    """The `sizes` that it may have at each grade, and the forms of what people say and of what the puzzle tells."""

    sizes: Mapping[Grade, Sequence[int]]
    usual_size: int
    said: Mapping[Grade, str]
    told: Mapping[Grade, str]


_EASY, _MEDIUM, _HARD, _EXPERT = Grade
_LINKS = "is is same different both at_least_one"
FAMILIES = {
    "knights": Family(
        {_EASY: range(2, 9), _MEDIUM: range(2, 9), _HARD: range(3, 9), _EXPERT: range(3, 9)},
        4,
        {
            _EASY: _LINKS,
            _MEDIUM: f"{_LINKS} we_both like_me so_many",
            _HARD: "is is same different so_many just_one",
            _EXPERT: f"{_LINKS} just_one so_many",
        },
        {_EASY: "is", _HARD: "so_many"},
    ),
    "teams": Family(
        {_EASY: (4, 6, 8), _MEDIUM: (4, 6, 8), _HARD: (4, 6, 8), _EXPERT: (6, 8)},
        6,
        {},
        {
            _EASY: "is same same different different",
            _MEDIUM: "is same different if_then at_least_one just_one",
            _HARD: "is same different different if_then at_least_one just_one",
            _EXPERT: "same different if_then if_then at_least_one just_one",
        },
    ),
    "suspects": Family(
        {_MEDIUM: range(3, 9), _HARD: range(3, 9)}, 4, dict.fromkeys(Grade, "is is is_not i_am_not one_of"), {}
    ),
}
HOMES = {
    "full": "teams", "just-enough": "teams", "teammates": "teams", "speaker": "knights", "statement": "knights",
    "own-words": "knights", "opposite-statements": "suspects", "implication": "suspects", "each-suspect": "suspects",
}  # fmt: skip
"""The techniques that a one-to-one grid never needs, each with the family that does."""


@dataclass
class Sorts:
    """Draws puzzles of one family, about the same people."""

    family: str
    size: int
    words: Language
    random: Random
    deadline: Deadline
    technique: Technique | None = None

    def __post_init__(self) -> None:
        words, size, own = self.words, self.size, self.words.entry(f"sorts.{self.family}")
        names = bundled("street", words.code).others[0].category
        picks = sorted(self.random.sample(range(len(names.items)), size))
        people = Category(names.name, tuple(names.items[k] for k in picks), kind=Kind.NAME)
        # Of two teams, one is full before the other has just enough.
        count = 3 if self.technique and self.technique.name == "just-enough" else 2
        items, members = tuple(own["items"][:count]), size // count
        sorts = Category(own["list"], items, kind=Kind.ROLE, each=AT_MOST_ONE)
        if self.family != "suspects":
            kind, used = (Kind.ROLE, ANY) if self.family == "knights" else (Kind.TEAM, Quota(members, members))
            sorts = Category(own["list"], items, kind=kind, used=(used,) * count)
        story = words.fill(
            own["story"], number=self._number(size), teams=self._number(count), members=self._number(members)
        )
        self.blank = Puzzle((people, sorts), (), language=words.code, title=own["title"], story=story)
        self._network, self._notation = Network(self.blank, self.deadline), Notation(self.blank.categories)

    def drawn(self, grade: Grade) -> Puzzle:
        """With clues that fit some solution. There may be others."""
        self.deadline.check()
        (people, sorts), family, random = self.blank.categories, FAMILIES[self.family], self.random
        order = random.sample(people.members, self.size)
        if self.family == "suspects":
            hidden = {order[0]: sorts.members[0]}
        else:
            hidden = {
                x: sorts.members[at % len(sorts.items) if self.family == "teams" else random.randrange(2)]
                for at, x in enumerate(order)
            }
        clues = [*self._speeches(family.said[grade].split(), hidden)] if family.said else []
        for _ in range(
            self.size + 2 ** (len(sorts.items) - 1) if self.family == "teams" else int(grade in family.told)
        ):
            forms = family.told[grade].split() + ["is_not", "is_not"] * (len(sorts.items) > 2)
            clues.append(self._claim(forms, order[0], hidden, True)[:2])
        return self.with_clues([Clue("", text, self._notation.clue(logic)) for text, logic in clues])

    def with_clues(self, clues: Sequence[Clue]) -> Puzzle:
        numbered = tuple(replace(clue, id=str(number)) for number, clue in enumerate(clues, 1))
        return replace(self.blank, clues=numbered, statements=tuple(statements_in(numbered)))

    def trimmed(self, puzzle: Puzzle, techniques: Sequence[Technique]) -> Puzzle | None:
        """With only the clues that these techniques need. `None` if they do not solve it."""
        if not self.solves(puzzle, techniques):
            return None
        clues = list(puzzle.clues)
        for clue in self.random.sample(clues, len(clues)) if self.family != "suspects" else ():
            if self.solves(self.with_clues(rest := [other for other in clues if other is not clue]), techniques):
                clues = rest
        return self.with_clues(clues)

    def solves(self, puzzle: Puzzle, techniques: Sequence[Technique]) -> bool:
        if len([*solutions(puzzle, 2, self.deadline)]) != 1:
            return False
        engine = Engine(Network(puzzle, self.deadline), techniques, self.deadline)
        engine.advance()
        return WHAT_IF in techniques or engine.board.is_solved

    def _speeches(self, forms: Sequence[str], hidden: Mapping[Item, Item]) -> Iterator[tuple[str, str]]:
        (people, sorts), true = self.blank.categories, 0
        for speaker in people.members:
            is_honest = hidden[speaker] == sorts.members[0] if self.family == "knights" else None
            words, logic, holds = self._claim(forms, speaker, hidden, is_honest)
            rule = f" == ({str(speaker)!r} == {str(sorts.members[0])!r})" * (is_honest is not None)
            yield self.words.say("sorts.says", name=speaker.name, words=words), f"says({str(speaker)!r}, {logic}){rule}"
            true += holds
        if self.family == "suspects":
            key = {0: "none_true", 1: "one_true", self.size - 1: "one_false"}.get(true, "so_many_true")
            logic = f"count(holds(x) for x in {people.name!r}) == {true}"
            yield self.words.say(f"sorts.suspects.{key}", number=self._number(true)), logic

    def _claim(
        self, forms: Sequence[str], speaker: Item, hidden: Mapping[Item, Item], wanted: bool | None
    ) -> tuple[str, str, bool]:
        """Its words, its notation and its truth, which is the one that is `wanted`, if either is."""
        (people, sorts), random, own = self.blank.categories, self.random, self.words.entry(f"sorts.{self.family}")
        others = [person for person in people.members if person != speaker or self.family == "teams"]
        while True:
            self.deadline.check()
            form = random.choice(forms)
            letters = [letter for letter in "bcd" if f"{{{letter}}}" in _CLAIMS[form]]
            if len(letters) > len(others):
                continue
            named = random.sample(others, len(letters))
            named = named if form == "if_then" else sorted(named, key=people.members.index)
            parts = (
                dict(zip(letters, named, strict=True))
                | {"a": speaker}
                | {x: random.choice(sorts.members) for x in "st"}
            )
            number = random.randint(2, max(2, self.size - 1))
            quoted = {letter: repr(str(item)) for letter, item in parts.items()}
            logic = _CLAIMS[form].format(**quoted, list=repr(sorts.name), people=repr(people.name), n=number)
            if wanted in (None, holds := self._holds(logic, hidden)):
                values = {letter: item.name for letter, item in parts.items()}
                plural = own.get("plurals", own["items"])[sorts.members.index(parts["s"])]
                key = "so_many_told" if form == "so_many" and forms == ["so_many"] else form
                return self.words.fill(own[key], **values, several=plural, number=self._number(number)), logic, holds

    def _holds(self, logic: str, hidden: Mapping[Item, Item]) -> bool:
        network, formula = self._network, Formula(self._network, self._notation.clue(logic))
        ticks = {frozenset(map(network.numbers.__getitem__, pair)) for pair in hidden.items()}
        known = {
            slot: next(
                1 << k for k, (a, b, together) in enumerate(network.answers(slot)) if ({a, b} in ticks) == together
            )
            for slot in formula.slots
        }
        return bool(formula.truth(known))

    def _number(self, number: int) -> str:
        return str(["0", *self.words.entry("themes.numbers")][number])
