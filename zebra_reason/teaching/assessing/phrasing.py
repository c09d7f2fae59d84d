"""A new clue in the puzzle's own words. It is read back among the other clues before it is offered."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice, permutations

from zebra_reason.constraints.network import Network
from zebra_reason.constraints.search import is_equivalent
from zebra_reason.languages.language import language
from zebra_reason.notation.spelling import Spelling
from zebra_reason.puzzle.errors import PuzzleError
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Expression, Operation, Term, terms, with_items
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Clue, Puzzle
from zebra_reason.reading.correcting import list_lines
from zebra_reason.reading.layout.sentences import looks_like_notation
from zebra_reason.reading.reader import read
from zebra_reason.reading.tokens.lexicon import lexicon
from zebra_reason.teaching.assessing.settling import is_ranked
from zebra_reason.wording.voice import Voice

_MOST_TRIED, _MOST_ITEMS = 4, 3


def in_its_words(network: Network, logic: Expression, instead_of: str | None = None) -> str:
    """Where no wording reads back, the plain one is given, and needs its notation beside it."""
    puzzle, words = network.puzzle, language(network.puzzle.language)
    plain = Voice(puzzle, words.code).sentence(logic)
    clues = [clue for clue in puzzle.written if clue.id != instead_of and not clue.is_added]
    if puzzle.read_by is not None or not (opening := _opening(puzzle, network.deadline)):
        return plain
    before, borrowed = _read(opening, clues, network.deadline), islice(_borrowed(network, logic), _MOST_TRIED)
    is_its_own = instead_of or is_ranked(puzzle)
    for text in chain(borrowed, [plain]) if is_its_own else chain([plain], borrowed, _placed(puzzle, logic)):
        after = _read(opening, [*clues, Clue("", text, logic)], network.deadline)
        if not after or _shape(after) != _shape(puzzle):
            continue
        meant = Network(replace(puzzle, clues=()), network.deadline)
        is_sure = not before or len((*after.set_aside, *after.doubts)) <= len((*before.set_aside, *before.doubts))
        read_as = {clue.text: clue.logic for clue in after.clues}
        pairs = [(logic, read_as.get(text)), *((x.logic, read_as[x.text]) for x in clues if x.text in read_as)]
        if is_sure and all(other and is_equivalent(meant, one, other) for one, other in pairs):
            return text
    return plain


def _opening(puzzle: Puzzle, deadline: Deadline) -> str:
    """As little as it takes for the reader to find the puzzle's categories again. Nothing, if no text will do."""
    lines, clues = list_lines(puzzle.categories), [clue for clue in puzzle.written if not clue.is_added]
    for lists in ([], lines[1:], lines, [*Spelling(puzzle).categories()]):
        opening = "\n".join([puzzle.story, "", *lists, ""])
        if (again := _read(opening, clues, deadline)) and _shape(again) == _shape(puzzle):
            return opening
    return ""


def _read(opening: str, clues: Sequence[Clue], deadline: Deadline) -> Puzzle | None:
    text = "\n".join([opening, *(f"{number}. {clue.text}" for number, clue in enumerate(clues, 1))])
    try:
        return read(text, time_limit=deadline.remaining)
    except PuzzleError:
        return None
    finally:
        deadline.check()


def _shape(puzzle: Puzzle) -> tuple[tuple[str, ...], set[Item]]:
    return puzzle.rows.items * bool(puzzle.rows.values), {x for category in puzzle.categories for x in category.members}


def _borrowed(network: Network, logic: Expression) -> Iterator[str]:
    """The puzzle's own sentences, with other items in them, that mean this. The shortest come first."""
    new, blank = _items(logic), Network(replace(network.puzzle, clues=()), network.deadline)
    in_words = (x for x in network.puzzle.written if not looks_like_notation(x.text, lexicon(network.puzzle.language)))
    for clue in sorted(in_words, key=lambda clue: len(clue.text)):
        old = _items(clue.logic)
        for order in permutations(new) if len(old) == len(new) <= _MOST_ITEMS else ():
            others = dict(zip(old, order, strict=True))
            text = _with_names(clue.text, others) * all(a.category == b.category for a, b in others.items())
            if text and is_equivalent(blank, with_items(clue.logic, others), logic):
                yield text


def _with_names(text: str, others: Mapping[Item, Item]) -> str:
    """Nothing, unless each item stands in it just as it is listed."""
    names = {old.name: new.name for old, new in others.items()}
    pattern = "(?<![A-Za-z0-9])(?:{})(?![A-Za-z0-9])".format("|".join(map(re.escape, sorted(names, key=len)[::-1])))
    return re.sub(pattern, lambda found: names[found[0]], text) * ({*re.findall(pattern, text)} == {*names})


def _placed(puzzle: Puzzle, logic: Expression) -> Iterator[str]:
    match logic:
        case Operation("==", (Term(item, None), Term(place, None))) if place.category == puzzle.rows.name:
            say = language(puzzle.language).say
            yield say("assess.add.placed", who=item.name, category=place.category, place=place.name)


def _items(logic: Expression) -> list[Item]:
    return list(dict.fromkeys(term.item for term in terms(logic)))
