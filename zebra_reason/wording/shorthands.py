"""A shorthand said back as it was meant, and not case by case."""

from collections.abc import Sequence

from zebra_reason.puzzle.categories import Kind
from zebra_reason.puzzle.logic import Expression, Number, Shorthand, Term, terms
from zebra_reason.puzzle.marks import Item
from zebra_reason.wording.claims import Claim, joined, named, said
from zebra_reason.wording.nouns import Nouns


def as_meant(logic: Shorthand, nouns: Nouns, holds: bool = True) -> Claim | None:
    """`None` where the words for its expansion serve as well, as they do for seats at a round table."""
    match logic.form, logic.arguments:
        case "in" | "not in", [Term(item, None), str(group)]:
            members = [term.item for term in terms(logic)][1:]
            verb = "is" if all(map(nouns.is_name, members)) else "sits" if all(map(nouns.is_place, members)) else "has"
            return said(
                f"clues.{verb}_{logic.form.replace(' ', '_')}_group",
                who=named(item),
                group=group,
                category=members[0].category,
            )
        case "highest" | "lowest", [str(name), Term(item), *groups]:
            kind = nouns.puzzle.category(name).kind
            scale = kind if kind in (Kind.AGE, Kind.TIME, Kind.AMOUNT) else Kind.OTHER
            claim = said(f"clues.extremes.{scale}.{logic.form}", a=named(item), category=name)
            return said("clues.extremes.among", statement=claim, group=str(groups[0])) if groups else claim
        case "same", [str(name), *subjects] if items := _items(subjects, nouns):
            sorts = nouns.puzzle.category(name)  # With phrases of their own, teams may be courts or committees.
            table = (
                "team" if sorts.kind is Kind.TEAM and (not sorts.phrasing or name.casefold() in Kind.TEAM) else "other"
            )
            key = "same" if holds else "different" if len(items) == 2 else "not_all"
            return said(f"clues.sharing.{table}.{key}", these=named(*items), category=name)
        case "all_or_none", names:
            categories = joined((said("items.place_name", name=str(name)) for name in names), "and")
            return said("clues.all_or_none", categories=categories)
        case "no_namesakes", [str(one), str(other)]:
            return said("clues.no_namesakes", one=one, other=other)
        case "some_order", arguments if items := _items(arguments, nouns):
            these, those = named(*items[: len(items) // 2]), items[len(items) // 2 :]
            if all(map(nouns.is_place, those)):
                return said("clues.sit_in_some_order", these=these, places=named(*those))
            if all(map(nouns.is_someone, items)):
                return said("clues.is_in_some_order", these=these, those=named(*those))
            return said("clues.has_in_some_order", these=these, those=named(*those, role="what"))
    return None


def _items(arguments: Sequence[Expression | str], nouns: Nouns) -> list[Item]:
    """A number stands for its row. Nothing, if any argument is something else."""
    known: dict[Expression | str, Item] = {Number(n): row for n, row in enumerate(nouns.puzzle.rows.members, 1)}
    known |= {part: part.item for part in arguments if isinstance(part, Term) and part.scale is None}
    return [known[part] for part in arguments] if all(part in known for part in arguments) else []
