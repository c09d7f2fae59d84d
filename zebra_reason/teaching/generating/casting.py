"""A theme cut down to one puzzle: its items picked, and as yet no clues."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random

from zebra_reason.puzzle.categories import Category
from zebra_reason.puzzle.marks import Item
from zebra_reason.puzzle.model import Group, Puzzle
from zebra_reason.teaching.generating.slots import Slots, phrase
from zebra_reason.teaching.generating.themes import Theme


@dataclass(frozen=True)
class Casting:
    """`phrases` are by item, and by the name of a group."""

    theme: Theme
    blank: Puzzle
    phrases: Mapping[Item | str, Slots]


def setting_of(theme: Theme, size: int, count: int, random: Random) -> Casting:
    """With `size` rows, and `count` categories besides them."""
    words, parts = theme.words, (theme.scale, *theme.others[:count])
    scale = theme.scale.category
    categories = [replace(scale, items=scale.items[:size], values=scale.values and scale.values[:size])]
    categories += [_picked(part.category, size, random) for part in parts[1:]]
    phrases: dict[Item | str, Slots] = {}
    groups = []
    for category, part in zip(categories, parts, strict=True):
        phrases |= {item: part.phrases[item.name] for item in category.members}
        for group, said in part.groups.items():
            members = tuple(item for item in category.members if item in group.members)
            if 1 < len(members) < size and group.name not in phrases:
                groups.append(Group(group.name, members))
                phrases[group.name] = said
    story = phrase(
        theme.story, {"size": size, "number": words.entry("themes.numbers")[size - 1], **theme.person}, words
    )
    blank = Puzzle(tuple(categories), (), language=words.code, title=theme.title, groups=tuple(groups), story=story)
    return Casting(theme, blank, phrases)


def _picked(category: Category, size: int, random: Random) -> Category:
    """Items are picked by their position, so that a seed gives the same puzzle in every language."""
    picks = sorted(random.sample(range(len(category.items)), size))
    return replace(category, items=tuple(category.items[k] for k in picks))
