"""From a line of marks to its statements, their signs and their sides."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from zebra_reason.languages.language import codes, language
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import DEFAULT_TIME_LIMIT, MAX_TEXT_BYTES, Deadline, check_limit
from zebra_reason.puzzle.marks import Item, Mark, truth_mark
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.puzzle.quotas import ONE
from zebra_reason.reading.marks.names import ADVICE, TypedNames, words_for

MAX_MARK_LINE, MAX_MARK_LINES = 2_000, 20_000
_SIGN = re.compile(r"(?P<cross>[!~¬/] ?=|=/=|=[!¬]|≠|<>|[✗✘×])|==?|[✓✔]")
_COMMA = re.compile(r"(?<=[,;，；、])")
_DECORATION = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+|[\s,;，；、.。]+$")


def read_marks(puzzle: Puzzle, text: str, *, time_limit: float = DEFAULT_TIME_LIMIT) -> list[Mark]:
    """The marks in a text, any number to a line. A title on top, empty lines and comments are passed over."""
    check_limit(len(text.encode(errors="replace")), MAX_TEXT_BYTES, "bytes of marks")
    reader, deadline, marks = Marks(puzzle), Deadline(time_limit), list[Mark]()
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if not re.match(r"\s*($|#|//)", line)]
    check_limit(len(lines), MAX_MARK_LINES, "lines of marks")
    for at, (number, line) in enumerate(lines):
        deadline.check()
        try:
            marks += reader.of(line)
        except PuzzleError as error:
            if at or len(lines) == 1 or not reader.may_be_a_title(line):
                raise error.at(number) from None
    return marks


class Marks:
    """Reads the marks of one puzzle."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, self._names = puzzle, TypedNames(puzzle)

    def may_be_a_title(self, text: str) -> bool:
        return len(text) <= MAX_MARK_LINE and not next(_splits(text), None) and not self._names.are_in(text)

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
        """A bullet or a full stop may also be a part of a name, so the text is first tried with them."""
        for wording in dict.fromkeys([text.strip(), _DECORATION.sub("", text)]):
            errors = []
            for left, right, together in _splits(wording):
                try:
                    return self._marks(left, right, together)
                except PuzzleError as error:
                    errors.append(error)
        raise errors[0] if errors else PuzzleError(f"{excerpt(wording)} is not a mark.", ADVICE)

    def _marks(self, left: str, right: str, together: bool) -> list[Mark]:
        truth = next(
            (x for x in (True, False) if re.fullmatch(words_for(str(x).lower()), right.strip(" '\""), re.IGNORECASE)),
            None,
        )
        if truth is not None and (id := self._names.statement(left)):
            return [truth_mark(id, truth == together)]
        these = self._listed(left, "and", *["or"] * (not together))
        if together and not self._names.fitting(right) and re.search(words_for("or"), right, re.IGNORECASE):
            those, together = self._all_but(self._listed(right, "or")), False
        else:
            those = self._listed(right, "and", "or")
        for side in ({*these}, {*those}) if together else ():
            others = those if side == {*these} else these
            crowded = Counter(item.category for item in side)
            if any(
                count > self._puzzle.room(x, name).most
                for name, count in crowded.items()
                for x in others
                if x.category != name
            ):
                names = ", ".join(sorted(excerpt(item.name) for item in side))
                raise PuzzleError(f"A tick cannot go to all of {names}.", "Tick one item of each category.")
        for a, b in product(these, those):
            if a.category == b.category:
                cause = f"{excerpt(a.name)} and {excerpt(b.name)} are both in {excerpt(a.category)}."
                raise PuzzleError(cause, "A mark joins items of two categories.")
        return [Mark(a, b, together) for a, b in product(these, those)]

    def _listed(self, text: str, *conjunctions: str) -> list[Item]:
        joints = rf"[，、]|,(?!\d{{3}})|{words_for(*conjunctions)}"
        pieces = [] if self._names.fitting(text) else re.split(joints, text, flags=re.IGNORECASE)
        return list(map(self._names.item, [piece for piece in pieces if piece.strip()] or [text]))

    def _all_but(self, options: list[Item]) -> list[Item]:
        """To be in house 1 or 3 is to be in none of the others."""
        others = [item for item in self._puzzle.category(options[0].category).members if item not in options]
        if (
            not others
            or len({x.category for x in options}) > 1
            or self._puzzle.category(options[0].category).each != ONE
        ):
            raise PuzzleError("That choice gives no tick or cross.", "Name some items of one category.")
        return others


def _splits(text: str) -> Iterator[tuple[str, str, bool]]:
    """The two sides, and whether it is a tick. An item's own name may hold a sign, so each is tried."""
    for sign in _SIGN.finditer(text):
        yield text[: sign.start()], text[sign.end() :], not sign["cross"]
    if not _SIGN.search(text):
        text = " ".join(text.split())
        for together, key in ((False, "cross"), (True, "tick")):
            matches = [re.fullmatch(language(code).entry(f"typed.{key}"), text, re.IGNORECASE) for code in codes()]
            yield from ((match["a"], match["b"], together) for match in matches if match)
            if any(matches):
                return
