"""The puzzle inside a trace, to and from its JSON format."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from typing import Any

from zebra_reason.notation.parsing import Notation
from zebra_reason.notation.shorthands import short_text
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.limits import MAX_CLUES, MAX_DIGITS, MAX_GROUPS, check_limit
from zebra_reason.puzzle.logic import Expression, Number, Operation, Term, exact, with_terms
from zebra_reason.puzzle.model import PLACES, SCALES, Category, Clue, Doubt, Group, Kind, Phrasing, Puzzle, SetAside
from zebra_reason.trace.schema import within


def puzzle_to_dict(puzzle: Puzzle) -> dict[str, Any]:
    groups = [{"name": group.name, "items": list(map(str, group.members))} for group in puzzle.groups]
    return {
        "title": puzzle.title,
        **({"story": puzzle.story} if puzzle.story else {}),
        "categories": [_category_to_dict(category) for category in puzzle.categories],
        **({"groups": groups} if groups else {}),
        "clues": [{"id": x.id, "text": x.text, **logic_to_dict(x.logic, puzzle.categories)} for x in puzzle.clues],
        "questions": [{"text": q.text, "item": str(q.item), "category": q.category} for q in puzzle.questions],
    }


def logic_to_dict(logic: Expression, categories: Sequence[Category]) -> dict[str, str]:
    """The `logic` in the plain notation and, where it was written more briefly, that `shorthand` too."""
    plain, short = _plain_text(logic, categories), short_text(logic)
    return {"logic": plain} if short == plain else {"logic": plain, "shorthand": short}


def _plain_text(logic: Expression, categories: Sequence[Category]) -> str:
    """In this format, `value` is for a category whose numbers all differ. Where two are equal, it becomes a sum."""
    tied = {c.name: c for c in categories if c.values and len(set(c.values)) < len(c.values)}

    def untied(term: Term) -> Expression:
        if term.scale not in tied:
            return term
        scale, parts = tied[term.scale], list[Expression]()
        for value in dict.fromkeys(scale.values or ()):
            holders = (Term(item) for item, x in zip(scale.members, scale.values or (), strict=True) if x == value)
            has_it = Operation("count", (Operation("in", (Term(term.item), *holders)),))
            parts.append(Operation("*", (Number(value), has_it)))
        return reduce(lambda total, part: Operation("+", (total, part)), parts)

    return str(with_terms(logic, untied) if tied else logic)


def _category_to_dict(category: Category) -> dict[str, Any]:
    data: dict[str, Any] = {"name": category.name, "items": list(category.items), "kind": category.kind.value}
    if category.values is not None:
        data["values"] = [int(value) if value.denominator == 1 else float(value) for value in category.values]
    if category.unit:
        data["unit"] = category.unit
    if category.repeated:
        data["repeated"] = list(category.repeated)
    if category.phrasing:
        data["phrases"] = category.phrasing._asdict()
    return data


def puzzle_from_dict(data: Mapping[str, Any]) -> Puzzle:
    """The puzzle of a whole trace, as yet without its questions."""
    source = data["puzzle"]
    with within("the puzzle"):
        categories = tuple(_category(entry, index == 0) for index, entry in enumerate(source["categories"]))
        bare = Puzzle(
            categories,
            clues=(),
            notes=tuple(data.get("notes", [])),
            set_aside=tuple(SetAside(aside["text"], aside["reason"]) for aside in data.get("set_aside", [])),
            language=data.get("language", "en"),
            title=source.get("title", ""),
            doubts=tuple(Doubt(doubt["clue"], doubt["reason"]) for doubt in data.get("doubts", [])),
            groups=_groups(source.get("groups", []), Notation(categories)),
            read_by=data.get("read_by"),
            story=source.get("story", ""),
            senses=tuple(data.get("senses", [])),
        )
        check_limit(len(source["clues"]), MAX_CLUES, "clues")
    notation, clues = Notation(categories, bare.groups), []
    for entry in source["clues"]:
        with within(f"clue {excerpt(entry['id'])}"):
            clues.append(Clue(entry["id"], entry["text"], _logic(entry, notation, categories)))
    with within("the puzzle"):
        return replace(bare, clues=tuple(clues))


def _groups(entries: Sequence[Mapping[str, Any]], notation: Notation) -> tuple[Group, ...]:
    check_limit(len(entries), MAX_GROUPS, "groups")
    return tuple(notation.new_group(entry["name"], entry["items"]) for entry in entries)


def _logic(entry: Mapping[str, Any], notation: Notation, categories: Sequence[Category]) -> Expression:
    """The `logic` is what counts. A `shorthand` only picks the words, and is dropped if it says anything else."""
    with suppress(PuzzleError):
        if (
            "shorthand" in entry
            and _plain_text(meant := notation.clue(entry["shorthand"]), categories) == entry["logic"]
        ):
            return meant
    return notation.clue(entry["logic"])


def _category(entry: Mapping[str, Any], is_first: bool) -> Category:
    values = entry.get("values")
    if not all(value == 0 or 10**-MAX_DIGITS < abs(value) < 10**MAX_DIGITS for value in values or []):
        raise PuzzleError(f"A value of {excerpt(entry['name'])} is not a number of up to {MAX_DIGITS} digits.")
    numbers = None if values is None else tuple(map(exact, values))
    phrasing = Phrasing(*map(entry["phrases"].get, Phrasing._fields)) if "phrases" in entry else None
    kind, repeated = _kind(entry, is_first), tuple(entry.get("repeated", ()))
    return Category(entry["name"], tuple(entry["items"]), numbers, kind, entry.get("unit", ""), repeated, phrasing)


def _kind(entry: Mapping[str, Any], is_first: bool) -> Kind:
    """The kind that is stated, and failing that the one that the category's name and items suggest."""
    kinds = {kind.value: kind for kind in Kind}
    if "kind" in entry:
        return kinds.get(entry["kind"], Kind.OTHER)
    named = kinds.get(entry["name"].casefold(), Kind.OTHER)
    if named in SCALES:
        return named if "values" in entry else Kind.OTHER
    if is_first and all(item == str(number) for number, item in enumerate(entry["items"], 1)):
        return named if named in PLACES else Kind.POSITION
    return Kind.OTHER if named in PLACES else named
