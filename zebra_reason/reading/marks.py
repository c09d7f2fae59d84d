"""Marks as people type them: `Orca != January, February`, `Orca is not Jan`, `Ann = 14`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, cached_property
from itertools import product

from zebra_reason.languages.language import codes, language
from zebra_reason.puzzle.errors import PuzzleError, did_you_mean, excerpt
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, MAX_TEXT_BYTES, Deadline, check_limit
from zebra_reason.puzzle.lookup import Lookup, fold
from zebra_reason.puzzle.marks import Item, Mark
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.wording.phrases import Phrases

MAX_MARK_LINE = 5_000
_SIGN = re.compile(r"(?P<cross>[!~¬/] ?=|=/=|=[!¬]|≠|<>|[✗✘×])|==?|[✓✔]")
_COMMA = re.compile(r"(?<=[,;，；、])")
_DECORATION = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+|[\s,;，；、.。]+$")
_WORD = re.compile(r"\d+(?:[.,:]\d+)*|[^\W\d]+")
_ADVICE = "Write a mark like “Brit = red” or “tea != 1”."
_QUOTES = "'\"‘’“”„ "


def read_marks(puzzle: Puzzle, text: str, *, time_limit: float = DEFAULT_TIME_LIMIT) -> list[Mark]:
    """The marks in a text, any number to a line. A title on top, empty lines and comments are passed over."""
    check_limit(len(text.encode(errors="replace")), MAX_TEXT_BYTES, "bytes of marks")
    reader, deadline, marks = Marks(puzzle), Deadline(time_limit), list[Mark]()
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if not re.match(r"\s*($|#|//)", line)]
    for at, (number, line) in enumerate(lines):
        deadline.check()
        try:
            marks += reader.of(line)
        except PuzzleError as error:
            if (
                at
                or len(lines) == 1
                or len(line) > MAX_MARK_LINE
                or next(_splits(line), None)
                or reader.names_an_item(line)
            ):
                raise error.at(number) from None
    return marks


class Marks:
    """Reads the marks of one puzzle."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, self._lookup = puzzle, Lookup(puzzle.categories)

    def names_an_item(self, text: str) -> bool:
        return any(self._lookup.called(word) for word in _WORD.findall(text) if word.isalpha())

    def one(self, text: str) -> Mark:
        first, *more = self.of(text)
        if more:
            raise PuzzleError(f"{excerpt(text)} is more than one mark.", "Give one at a time.")
        return first

    def of(self, text: str) -> list[Mark]:
        """One statement or several, each of which may have a list on either side."""
        if len(text) > MAX_MARK_LINE:
            raise PuzzleError(f"{excerpt(text)} is longer than {MAX_MARK_LINE:,} characters.", "Give a mark a line.")
        statements = [""]
        for piece in _COMMA.split(text):
            is_new = next(_splits(piece), None) and next(_splits(statements[-1]), None)
            statements[-1:] = [statements[-1], piece] if is_new else [statements[-1] + piece]
        if len(statements) > 1:
            with suppress(PuzzleError):  # An item's own name may hold a comma and a sign.
                return self._statement(text)
        return [mark for statement in statements for mark in self._statement(statement)]

    def _statement(self, text: str) -> list[Mark]:
        errors = []
        for wording in dict.fromkeys([text.strip(), _DECORATION.sub("", text)]):
            errors = [PuzzleError(f"{excerpt(wording)} is not a mark.", _ADVICE)]
            for left, right, together in _splits(wording):
                try:
                    these = self._listed(left, "and", *["or"] * (not together))
                    if together and not self._named(right) and _any_language("or", around="{}").search(right):
                        return self._marks(these, self._all_but(self._listed(right, "or")), False)
                    return self._marks(these, self._listed(right, "and", "or"), together)
                except PuzzleError as error:
                    errors.append(error)
        raise errors[min(1, len(errors) - 1)]

    def _marks(self, these: list[Item], those: list[Item], together: bool) -> list[Mark]:
        marks = [self._mark(one, other, together) for one, other in product(these, those)]
        for side in ({mark.a for mark in marks}, {mark.b for mark in marks}) if together else ():
            if len({item.category for item in side}) < len(side):
                names = ", ".join(sorted(excerpt(item.name) for item in side))
                raise PuzzleError(
                    f"A tick cannot go to all of {names}.", "Tick one item of a category, or cross out others."
                )
        return marks

    def _mark(self, a: Item, b: Item, together: bool) -> Mark:
        for item in (a, b):
            if copies := self._lookup.copies.of.get(item):
                options = " or ".join(excerpt(copy.name) for copy in copies)
                raise PuzzleError(f"{excerpt(item.name)} is listed more than once.", f"Write {options}.")
        if a.category == b.category:
            cause = f"{excerpt(a.name)} and {excerpt(b.name)} are both in {excerpt(a.category)}."
            raise PuzzleError(cause, "A mark joins items of two categories.")
        return Mark(a, b, together)

    def _listed(self, text: str, *conjunctions: str) -> list[Item]:
        joints = _any_language(*conjunctions, around=r"[，、]|,(?!\d{3})|{}")
        pieces = [] if self._named(text) else [piece for piece in joints.split(text) if piece.strip()]
        return list(map(self._item, pieces or [text]))

    def _all_but(self, options: list[Item]) -> list[Item]:
        """To be in house 1 or 3 is to be in none of the others."""
        others = [item for item in self._puzzle.category(options[0].category).members if item not in options]
        if not others or len({item.category for item in options}) > 1:
            raise PuzzleError("That choice gives no tick or cross.", "Name some items of one category.")
        return others

    def _item(self, text: str) -> Item:
        if len(found := self._named(text)) > 1:
            options = " or ".join(repr(str(item)) for item in found[:5])
            raise PuzzleError(f"{excerpt(text.strip())} fits more than one item.", f"Write {options}.")
        if not found:
            name = text.strip(_QUOTES)
            alike = (
                item.name for item in self._words if len(item.name.split()) == len(name.split()) and name[:1].isalnum()
            )
            raise PuzzleError(f"There is no item {excerpt(name)}.", did_you_mean(name, alike) or _ADVICE)
        return found[0]

    def _named(self, text: str) -> list[Item]:
        """By its name, by the words that the explanation has for it, or else by a short form."""
        bare = _any_language("filler", around="^(?:{})+").sub("", text.strip()).strip(_QUOTES)
        for name in (text.strip(), text.strip(_QUOTES), bare):
            found = self._lookup.called(name) or self._lookup.called(name.replace(" ", ":", 1))  # "house 3"
            if len(found) == 1:
                return found
        short = self._shortened(bare)
        rows = self._puzzle.rows.members
        # A bare number is a row's, unless the rows are no places and it is short for something else.
        if bare in map(str, range(1, len(rows) + 1)) and (self._puzzle.has_places or found or not short):
            return [next((row for row in rows if row.name == bare), rows[int(bare) - 1])]
        return found or self._worded.get(fold(bare)) or short

    def _shortened(self, text: str) -> list[Item]:
        """The items that have these words: whole or, failing that, at least their starts. A number is never cut."""
        typed = _WORD.findall(text.casefold())
        signs = {*re.findall(r"[^\w\s.]", text)}  # One that the name lacks may mean "not".
        named = {item: words for item, words in self._words.items() if typed and signs <= {*item.name}}
        whole = [item for item, words in named.items() if all(part in words for part in typed)]
        return whole or [
            item
            for item, words in named.items()
            if all(any(x == part or (x.startswith(part) and part.isalpha()) for x in words) for part in typed)
        ]

    @cached_property
    def _words(self) -> dict[Item, list[str]]:
        listed = (Item(category.name, name) for category in self._puzzle.categories for name in category.listed)
        return {item: _WORD.findall(item.name.casefold()) for item in listed}

    @cached_property
    def _worded(self) -> dict[str, list[Item]]:
        phrases, lead = (
            Phrases(self._puzzle, language(self._puzzle.language)),
            _any_language("filler", around="^(?:{})+"),
        )
        found: dict[str, list[Item]] = {}
        for item in (item for category in self._puzzle.categories for item in category.members):
            for words in {fold(lead.sub("", say(item))) for say in (phrases.who, phrases.what, phrases.someone)}:
                found.setdefault(words, []).append(item)
        return found


def _splits(text: str) -> Iterator[tuple[str, str, bool]]:
    """The two sides, and whether it is a tick. An item's own name may hold a sign, so each is tried."""
    for sign in _SIGN.finditer(text):
        yield text[: sign.start()], text[sign.end() :], not sign["cross"]
    if not _SIGN.search(text):
        for together, key in ((False, "cross"), (True, "tick")):
            matches = [re.fullmatch(language(code).entry(f"typed.{key}"), text, re.IGNORECASE) for code in codes()]
            yield from ((match["a"], match["b"], together) for match in matches if match)
            if any(matches):
                return


@cache
def _any_language(*keys: str, around: str) -> re.Pattern[str]:
    words = "|".join(language(code).entry(f"typed.{key}") for code in codes() for key in keys)
    return re.compile(around.replace("{}", words), re.IGNORECASE)
