"""The item that one side of a mark stands for."""

import re
from functools import cache, cached_property

from zebra_reason.languages.language import codes, language
from zebra_reason.notation.lookup import Lookup, fold
from zebra_reason.puzzle.errors import PuzzleError, did_you_mean, excerpt
from zebra_reason.puzzle.marks import STATEMENT, Item
from zebra_reason.puzzle.model import Puzzle
from zebra_reason.wording.voice import Voice

ADVICE = "Write two items with = or != between them."
_WORD = re.compile(r"\d+(?:[.,:]\d+)*|[^\W\d]+")
_QUOTES = "'\"‘’“”„ "


@cache
def words_for(*keys: str) -> str:
    """A pattern for these entries of `typed.toml`, in every language."""
    return "|".join(language(code).entry(f"typed.{key}") for code in codes() for key in keys)


class TypedNames:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, self._lookup = puzzle, Lookup(puzzle.categories)

    def item(self, text: str) -> Item:
        """Raises `PuzzleError` unless just one fits."""
        found, name = self.fitting(text), text.strip(_QUOTES)
        if len(found) > 1:
            options = " or ".join(repr(str(item)) for item in found[:5])
            raise PuzzleError(f"{excerpt(name)} fits more than one item.", f"Write {options}.")
        if not found:  # "Red" must not be offered for "not red".
            alike = (x.name for x in self._words if len(x.name.split()) == len(name.split()) and name[:1].isalnum())
            raise PuzzleError(f"There is no item {excerpt(name)}.", did_you_mean(name, alike) or ADVICE)
        return found[0]

    def statement(self, text: str) -> str | None:
        """The id of the statement that goes by these words: "Ann", "Ann's statement", "statement 3"."""
        typed, voice = (
            fold(_bare(text.strip()).strip(_QUOTES)).replace("’", "'"),
            Voice(self._puzzle, self._puzzle.language),
        )
        for id in (statement.id for statement in self._puzzle.statements):
            names = id, id.partition(":")[2], f"{STATEMENT}:{id}", f"{STATEMENT} {id}", _bare(voice.statement(id))
            if typed in map(fold, filter(None, names)):
                return id
        return None

    def are_in(self, text: str) -> bool:
        return any(self._lookup.called(word) for word in _WORD.findall(text))

    def fitting(self, text: str) -> list[Item]:
        """By its name, by the words that the explanation has for it, or else by a short form."""
        bare = _bare(text.strip()).strip(_QUOTES)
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
        starts = [re.escape(part) + "$" * (not part.isalpha()) for part in typed]
        return whole or [x for x, words in named.items() if all(any(re.match(y, w) for w in words) for y in starts)]

    @cached_property
    def _words(self) -> dict[Item, list[str]]:
        listed = (item for category in self._puzzle.categories for item in category.members)
        return {item: _WORD.findall(item.name.casefold()) for item in listed}

    @cached_property
    def _worded(self) -> dict[str, list[Item]]:
        voice, found = Voice(self._puzzle, self._puzzle.language), dict[str, list[Item]]()
        for item in (item for category in self._puzzle.categories for item in category.members):
            for words in {fold(_bare(voice.item(item, role))) for role in ("who", "what", "someone")}:
                found.setdefault(words, []).append(item)
        return found


def _bare(text: str) -> str:
    return re.sub(f"^(?:{words_for('filler')})+", "", text, flags=re.IGNORECASE)
