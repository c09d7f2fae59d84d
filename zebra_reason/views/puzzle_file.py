"""A puzzle as a file that shows how it was understood, and that reads back as the same puzzle."""

import textwrap
from collections.abc import Callable
from string import ascii_uppercase

from zebra_reason.languages.language import language
from zebra_reason.notation.asking import asked_text, meaning_text
from zebra_reason.notation.spelling import Spelling
from zebra_reason.puzzle.categories import PLACES, Category, Kind
from zebra_reason.puzzle.forms import made_in
from zebra_reason.puzzle.model import Clue, Puzzle
from zebra_reason.puzzle.options import MultipleChoice
from zebra_reason.wording.voice import Voice

_ENDS = {
    **dict.fromkeys([Kind.HOUSE, Kind.POSITION, Kind.SEAT], ("left", "right")),
    **dict.fromkeys([Kind.RANK, Kind.AMOUNT], ("best", "worst")),
    Kind.FLOOR: ("bottom", "top"),
    Kind.QUEUE: ("front", "back"),
}


def puzzle_file(puzzle: Puzzle) -> str:
    """The categories, then each clue with its meaning in plain words and in the notation, then the questions."""
    say, voice = language(puzzle.language).say, Voice(puzzle, puzzle.language)
    spelling = Spelling(puzzle)
    made = {statement.id for clue in puzzle.clues for statement in made_in(clue.logic)}
    by_a_model = [*_comment(say("summary.read_by_a_model")), f"[model]: {puzzle.read_by}".strip()]
    blocks = [
        [f"# {puzzle.title}"] * bool(puzzle.title) + _comment(say("reader.file.intro")),
        [f"[story]: {' '.join(puzzle.story.split())}"] * bool(puzzle.story),
        by_a_model * (puzzle.read_by is not None),
        _doubts(puzzle, None),
        [*spelling.categories()],
        [*spelling.groups(), *spelling.phrases()],
        *(
            [f"- {x.text or voice.sentence(x.logic)}", f"  => says({x.id!r}, {spelling.logic(x.logic)})"]
            for x in puzzle.statements
            if x.id not in made
        ),
        *(_clue(clue, voice, spelling) + _doubts(puzzle, clue.id) for clue in puzzle.clues),
        *([f"- {q.text}", f"  => which({q.category!r}, {spelling.item(q.item)})"] for q in puzzle.questions),
        *(_choice(choice, spelling) for choice in puzzle.choices),
        _comment(say("reader.file.set-aside")) * bool(puzzle.set_aside)
        + [line for entry in puzzle.set_aside for line in (f"- {entry.text}", f"  => ? {entry.reason}")],
        [line for note in puzzle.notes for line in _comment(note)],
        _about_the_order(puzzle.rows, say),
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def _about_the_order(rows: Category, say: Callable[..., str]) -> list[str]:
    if rows.kind not in _ENDS or not rows.values:
        return []
    one, other = _ENDS[rows.kind]
    is_turned = rows.kind in PLACES and rows.items[-1] == "1"
    counting = _comment(say("reader.file.rows", name=rows.name, item=rows.items[0])) * is_turned
    return counting + _comment(say("reader.file.frame", name=rows.name, one=one, other=other))


def _doubts(puzzle: Puzzle, id: str | None) -> list[str]:
    indent = " " * (len(_label(id)) + 1) if id else ""
    return [f"{indent}[doubt]: {doubt.reason}" for doubt in puzzle.doubts if doubt.clue == id]


def _clue(clue: Clue, voice: Voice, spelling: Spelling) -> list[str]:
    indent, words = " " * (len(_label(clue.id)) + 1), voice.clue(clue)
    meaning = [] if words == str(clue.logic) else _comment(words, indent)
    return [f"{_label(clue.id)} {clue.text}", *meaning, f"{indent}=> {spelling.logic(clue.logic)}"]


def _choice(choice: MultipleChoice, spelling: Spelling) -> list[str]:
    lines = [f"- {choice.text}", f"  => {asked_text(choice, spelling) or '?'}"]
    for label, option in zip(ascii_uppercase, choice.options, strict=False):
        meaning, own = meaning_text(option, spelling.logic), option.label if option.label.upper() == label else label
        lines += [f"  ({own}) {option.text}", *[f"      => {meaning}"] * bool(meaning)]
    return lines


def _label(id: str) -> str:
    return f"{id}." if id.isdecimal() else f"({id})"


def _comment(text: str, indent: str = "") -> list[str]:
    return [f"{indent}// {line}" for line in textwrap.wrap(text, 76 - len(indent))]
