"""The puzzle inside a trace, to and from its JSON format."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from itertools import starmap
from typing import Any

from zebra_reason.notation.parsing import Notation, TracedNotation
from zebra_reason.notation.shorthands import short_text
from zebra_reason.puzzle.categories import PLACES, SCALES, Category, Kind, Phrasing
from zebra_reason.puzzle.errors import PuzzleError, excerpt
from zebra_reason.puzzle.grounding import Grounding
from zebra_reason.puzzle.limits import MAX_CLUES, MAX_DIGITS, MAX_GROUPS, MAX_STATEMENTS, check_limit
from zebra_reason.puzzle.logic import Expression, Number, Operation, Term, exact, terms, with_terms
from zebra_reason.puzzle.model import Clue, Doubt, Group, Puzzle, SetAside, Statement
from zebra_reason.puzzle.quotas import ONE, Quota
from zebra_reason.trace.schema import within


def puzzle_to_dict(puzzle: Puzzle) -> dict[str, Any]:
    groups = [{"name": group.name, "items": list(map(str, group.members))} for group in puzzle.groups]

    def entries(parts: Sequence[Clue | Statement]) -> list[dict[str, str]]:
        return [{"id": x.id, "text": x.text, **logic_to_dict(x.logic, puzzle.categories)} for x in parts]

    return {
        "title": puzzle.title,
        **({"story": puzzle.story} if puzzle.story else {}),
        "categories": [_category_to_dict(category) for category in puzzle.categories],
        **({"groups": groups} if groups else {}),
        **({"statements": entries(puzzle.statements)} if puzzle.statements else {}),
        "clues": entries(puzzle.clues),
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

    is_tied = any(term.scale in tied for term in terms(logic))
    return str(with_terms(Grounding(categories).of(logic), untied) if is_tied else logic)


def _category_to_dict(category: Category) -> dict[str, Any]:
    data: dict[str, Any] = {"name": category.name, "items": list(category.items), "kind": category.kind.value}
    if category.values is not None:
        data["values"] = [int(value) if value.denominator == 1 else float(value) for value in category.values]
    if category.unit:
        data["unit"] = category.unit
    if category.each != ONE:
        data["each"] = list(category.each)
    if category.used:
        data["used"] = [list(used) for used in category.used]
    if category.phrasing:
        data["phrases"] = {key: words for key, words in category.phrasing._asdict().items() if words}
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
        check_limit(len(source.get("statements", [])), MAX_STATEMENTS, "statements")
    logic = logic_reader(bare)

    def parts(kind: str) -> Iterator[tuple[str, str, Expression]]:
        for entry in source.get(f"{kind}s", []):
            with within(f"{kind} {excerpt(entry['id'])}"):
                yield entry["id"], entry["text"], logic(entry["logic"], entry.get("shorthand"))

    clues, statements = tuple(starmap(Clue, parts("clue"))), tuple(starmap(Statement, parts("statement")))
    with within("the puzzle"):
        return replace(bare, clues=clues, statements=statements)


def _groups(entries: Sequence[Mapping[str, Any]], notation: Notation) -> tuple[Group, ...]:
    check_limit(len(entries), MAX_GROUPS, "groups")
    return tuple(notation.new_group(entry["name"], entry["items"]) for entry in entries)


def logic_reader(puzzle: Puzzle) -> Callable[[str, str | None], Expression]:
    """The logic is what counts. A shorthand only picks the words, and is dropped if it says anything else."""
    notation, traced = Notation(puzzle.categories, puzzle.groups), TracedNotation(puzzle.categories)

    def read(logic: str, shorthand: str | None) -> Expression:
        with suppress(PuzzleError):
            if shorthand and _plain_text(meant := notation.clue(shorthand), puzzle.categories) == logic:
                return meant
        return traced.clue(logic)

    return read


def _category(entry: Mapping[str, Any], is_first: bool) -> Category:
    values = entry.get("values")
    if not all(value == 0 or 10**-MAX_DIGITS < abs(value) < 10**MAX_DIGITS for value in values or []):
        raise PuzzleError(f"A value of {excerpt(entry['name'])} is not a number of up to {MAX_DIGITS} digits.")
    numbers = None if values is None else tuple(map(exact, values))
    phrasing = Phrasing(*(entry["phrases"].get(x, "") for x in Phrasing._fields)) if "phrases" in entry else None
    each, used = Quota(*map(int, entry.get("each", ONE))), tuple(Quota(*map(int, x)) for x in entry.get("used", ()))
    kind, unit = _kind(entry, is_first), entry.get("unit", "")
    return Category(entry["name"], tuple(entry["items"]), numbers, kind, unit, phrasing, each, used)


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
