"""A puzzle as a file that shows how it was understood, and that reads back as the same puzzle."""

import json
import re
import textwrap
from collections import Counter

from zebra_reason.languages.language import language
from zebra_reason.puzzle.logic import decimal_text, terms
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Category, Clue, Kind, Puzzle
from zebra_reason.wording.voice import Voice

_PLAIN = re.compile(r"[^\W_](?:[\w$%+./'’ -]*[\w%+.])?|[$€£¥]\d[\d.]*")
_BARE = re.compile(r"(?!(?:and|or|not|abs|distinct|value)$)[^\W\d_]+", re.IGNORECASE)


def puzzle_file(puzzle: Puzzle) -> str:
    """The categories, then each clue with its meaning in plain words and in the notation, then the questions."""
    say, voice = language(puzzle.language).say, Voice(puzzle, puzzle.language)
    names = _short_names(puzzle)
    blocks = [
        [f"# {puzzle.title}"] * bool(puzzle.title) + _comment(say("reader.file.intro")),
        [_category(category) for category in puzzle.categories],
        *(_clue(clue, voice, names) for clue in puzzle.clues),
        *([f"- {q.text}", f"  => which({q.category!r}, {names[q.item]})"] for q in puzzle.questions),
        _comment(say("reader.file.set-aside")) * bool(puzzle.set_aside)
        + [line for entry in puzzle.set_aside for line in (f"- {entry.text}", f"  => ? {entry.reason}")],
        [line for note in puzzle.notes for line in _comment(note)],
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def _category(category: Category) -> str:
    unit = f", {_quoted(category.unit)}" if category.unit else ""
    values = list(map(decimal_text, category.values or ()))
    speak_for_themselves = not values or (values == list(category.items) and category.kind is not Kind.OTHER)
    items = [
        _name(item) + ("" if speak_for_themselves else f" = {values[at]}") for at, item in enumerate(category.items)
    ]
    name = _name(category.name) if category.name[0].isalpha() else _quoted(category.name)
    return f"{name} [{category.kind}{unit}]: {', '.join(items)}"


def _clue(clue: Clue, voice: Voice, names: dict[Item, str]) -> list[str]:
    notation = str(clue.logic)
    for item in dict.fromkeys(term.item for term in terms(clue.logic)):
        notation = notation.replace(repr(str(item)), names[item])
    label = f"{clue.id}." if clue.id.isdecimal() else f"({clue.id})"
    indent, words = " " * (len(label) + 1), voice.clue(clue)
    meaning = [] if words == str(clue.logic) else _comment(words, indent)
    return [f"{label} {clue.text}", *meaning, f"{indent}=> {notation}"]


def _short_names(puzzle: Puzzle) -> dict[Item, str]:
    """Each item as briefly as the notation allows: bare, quoted, or with its category."""
    items = [item for category in puzzle.categories for item in category.members]
    names = [item.name for item in items] + [category.name for category in puzzle.categories]
    counts = Counter(" ".join(name.replace("_", " ").casefold().split()) for name in names)

    def short(item: Item) -> str:
        if counts[item.name.casefold()] != 1 or ":" in item.name:
            return repr(str(item))
        return item.name if _BARE.fullmatch(item.name) else repr(item.name)

    return {item: short(item) for item in items}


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
