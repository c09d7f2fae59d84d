"""A puzzle as a file that shows how it was understood, and that reads back as the same puzzle."""

import json
import re
import textwrap
from collections import Counter
from collections.abc import Iterator

from zebra_reason.languages.language import language
from zebra_reason.puzzle.logic import Expression, decimal_text, terms
from zebra_reason.puzzle.lookup import fold
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Category, Clue, Kind, Puzzle
from zebra_reason.puzzle.shorthands import short_text
from zebra_reason.wording.voice import Voice

_PLAIN = re.compile(r"[^\W_](?:[\w$%+./'’ -]*[\w%+.])?|[$€£¥]\d[\d.]*")
_BARE = re.compile(r"(?!(?:and|or|not|in|abs|distinct|value)$)[^\W\d_]+", re.IGNORECASE)


def puzzle_file(puzzle: Puzzle) -> str:
    """The categories, then each clue with its meaning in plain words and in the notation, then the questions."""
    say, voice = language(puzzle.language).say, Voice(puzzle, puzzle.language)
    names = _short_names(puzzle)
    by_a_model = [*_comment(say("summary.read_by_a_model")), f"[model]: {puzzle.read_by}".strip()]
    blocks = [
        [f"# {puzzle.title}"] * bool(puzzle.title) + _comment(say("reader.file.intro")),
        [f"[story]: {' '.join(puzzle.story.split())}"] * bool(puzzle.story),
        by_a_model * (puzzle.read_by is not None),
        _doubts(puzzle, None),
        [_category(category) for category in puzzle.categories],
        [*_groups(puzzle), *_phrases(puzzle)],
        *(_clue(clue, puzzle, voice, names) + _doubts(puzzle, clue.id) for clue in puzzle.clues),
        *([f"- {q.text}", f"  => which({q.category!r}, {names[q.item]})"] for q in puzzle.questions),
        _comment(say("reader.file.set-aside")) * bool(puzzle.set_aside)
        + [line for entry in puzzle.set_aside for line in (f"- {entry.text}", f"  => ? {entry.reason}")],
        [line for note in puzzle.notes for line in _comment(note)],
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def _category(category: Category) -> str:
    unit = f", {_quoted(category.unit)}" if category.unit else ""
    values = list(map(decimal_text, category.values or ()))
    speak_for_themselves = not values or (values == list(category.listed) and category.kind is not Kind.OTHER)
    items = [
        _name(item) + ("" if speak_for_themselves else f" = {values[at]}") for at, item in enumerate(category.listed)
    ]
    return f"{_heading(category.name)} [{category.kind}{unit}]: {', '.join(items)}"


def _groups(puzzle: Puzzle) -> Iterator[str]:
    unique = _unique(puzzle)
    for group in puzzle.groups:
        members = (_name(item.name if item in unique else str(item)) for item in group.members)
        yield f"{_heading(group.name)} [group]: {', '.join(members)}"


def _phrases(puzzle: Puzzle) -> Iterator[str]:
    for category in puzzle.categories:
        if category.phrasing:
            code, *phrases = map(_quoted, category.phrasing)
            yield f"{_heading(category.name)} [phrases, {code}]: {', '.join(phrases)}"


def _doubts(puzzle: Puzzle, id: str | None) -> list[str]:
    indent = " " * (len(_label(id)) + 1) if id else ""
    return [f"{indent}[doubt]: {doubt.reason}" for doubt in puzzle.doubts if doubt.clue == id]


def _clue(clue: Clue, puzzle: Puzzle, voice: Voice, names: dict[Item, str]) -> list[str]:
    indent, words = " " * (len(_label(clue.id)) + 1), voice.clue(clue)
    meaning = [] if words == str(clue.logic) else _comment(words, indent)
    return [f"{_label(clue.id)} {clue.text}", *meaning, f"{indent}=> {as_typed(clue.logic, puzzle, names)}"]


def as_typed(logic: Expression, puzzle: Puzzle, names: dict[Item, str] | None = None) -> str:
    """A statement in the notation, as briefly as it can be written."""
    notation, names = short_text(logic), names or _short_names(puzzle)
    for item in dict.fromkeys(term.item for term in terms(logic)):
        for named in (item, Item(item.category, puzzle.category(item.category).plain(item.name))):
            notation = notation.replace(repr(str(named)), names[named])
    return notation


def _label(id: str) -> str:
    return f"{id}." if id.isdecimal() else f"({id})"


def _short_names(puzzle: Puzzle) -> dict[Item, str]:
    """Each item as briefly as the notation allows: bare, quoted, or with its category."""
    unique = _unique(puzzle)

    def short(item: Item) -> str:
        if item not in unique:
            return repr(str(item))
        return item.name if _BARE.fullmatch(item.name) else repr(item.name)

    return {item: short(item) for item in _items(puzzle)}


def _items(puzzle: Puzzle) -> list[Item]:
    """With the plain name of each that is listed twice."""
    return [Item(category.name, name) for category in puzzle.categories for name in category.items + category.repeated]


def _unique(puzzle: Puzzle) -> set[Item]:
    """The items that their names tell from everything else."""
    names = [x.name for x in _items(puzzle)] + [x.name for x in puzzle.categories] + [x.name for x in puzzle.groups]
    counts = Counter(map(fold, names))
    return {item for item in _items(puzzle) if counts[item.name.casefold()] == 1 and ":" not in item.name}


def _heading(name: str) -> str:
    return _name(name) if name[0].isalpha() else _quoted(name)


def _name(text: str) -> str:
    return (
        text
        if _PLAIN.fullmatch(text) and not re.match(r"\d+[.)]? |\w[.)] ", text) and "__" not in text
        else _quoted(text)
    )


def _quoted(text: str) -> str:
    """In JSON's quotes, with Markdown's signs escaped too."""
    return re.sub(r"[*`_]|(?<= ) ", lambda sign: f"\\u{ord(sign[0]):04x}", json.dumps(text, ensure_ascii=False))


def _comment(text: str, indent: str = "") -> list[str]:
    return [f"{indent}// {line}" for line in textwrap.wrap(text, 76 - len(indent))]
