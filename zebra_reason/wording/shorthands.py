"""A shorthand said back as it was meant, and not case by case."""

from collections.abc import Sequence

from zebra_reason.puzzle.categories import Kind
from zebra_reason.puzzle.logic import Expression, Number, Shorthand, Term, terms
from zebra_reason.puzzle.marks import Item
from zebra_reason.wording.phrases import Phrases


def as_meant(logic: Shorthand, phrases: Phrases, holds: bool = True) -> str | None:
    """`None` where the words for its expansion serve as well, as they do for seats at a round table."""
    say = phrases.language.say
    match logic.form, logic.arguments:
        case "in" | "not in", [Term(item, None), str(group)]:
            verb = "is" if all(phrases.is_name(term.item) for term in list(terms(logic))[1:]) else "has"
            return say(f"clues.{verb}_{logic.form.replace(' ', '_')}_group", who=phrases.who(item), group=group)
        case "highest" | "lowest", [str(name), Term(item), *groups]:
            kind = phrases.puzzle.category(name).kind
            scale = kind if kind in (Kind.AGE, Kind.TIME, Kind.AMOUNT) else Kind.OTHER
            words = say(f"clues.extremes.{scale}.{logic.form}", a=phrases.who(item), category=name)
            return say("clues.extremes.among", statement=words, group=groups[0]) if groups else words
        case "same", [str(name), *subjects] if items := _items(subjects, phrases):
            table = "team" if phrases.puzzle.category(name).kind is Kind.TEAM else "other"
            key = "same" if holds else "different" if len(items) == 2 else "not_all"
            return say(f"clues.sharing.{table}.{key}", these=phrases.all(items), category=name)
        case "all_or_none", names:
            return say(
                "clues.all_or_none", categories=phrases.language.join(say("items.place_name", name=x) for x in names)
            )
        case "no_namesakes", [one, other]:
            return say("clues.no_namesakes", one=one, other=other)
        case "some_order", arguments if items := _items(arguments, phrases):
            these, those = items[: len(items) // 2], items[len(items) // 2 :]
            if all(map(phrases.is_someone, items)):
                return say("clues.is_in_some_order", these=phrases.all(these), those=phrases.all(those))
            return say("clues.has_in_some_order", these=phrases.all(these), those=phrases.all(those, "what"))
    return None


def _items(arguments: Sequence[Expression | str], phrases: Phrases) -> list[Item]:
    """A number stands for its row. Nothing, if any argument is something else."""
    known: dict[Expression | str, Item] = {Number(n): row for n, row in enumerate(phrases.puzzle.rows.members, 1)}
    known |= {part: part.item for part in arguments if isinstance(part, Term) and part.scale is None}
    return [known[part] for part in arguments] if all(part in known for part in arguments) else []
