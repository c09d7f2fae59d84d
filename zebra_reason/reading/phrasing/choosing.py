"""Of all the ways in which a puzzle speaks of a category, those that would fit any of its items."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain

from zebra_reason.languages.language import Language
from zebra_reason.puzzle.categories import PLACES, Category, Kind, Phrasing
from zebra_reason.puzzle.limits import MAX_PHRASE
from zebra_reason.puzzle.marks import Item
from zebra_reason.reading.categories.usage import mentions
from zebra_reason.reading.phrasing.finding import Found, patterns
from zebra_reason.reading.setting import Setting
from zebra_reason.reading.tokens import NOUNS, W, has

_Rows = tuple[str, bool, bool]
_WORDED_WELL = frozenset({*PLACES, Kind.NATIONALITY, Kind.JOB, Kind.HOUSE_COLOR})
_WITH_A_VERB = frozenset({Kind.PET, Kind.DRINK, Kind.FOOD, Kind.SMOKE, Kind.SPORT, Kind.INSTRUMENT, Kind.VEHICLE})


def with_own_phrases(categories: Sequence[Category], setting: Setting) -> list[Category]:
    """A category keeps the usual words for its kind where the puzzle has none that would serve better."""
    finder, found = patterns(setting.lexicon.code), defaultdict(list)
    has_places = categories[0].kind in PLACES
    open_to = {c.name for c in categories if c.kind not in _WORDED_WELL and not (has_places and c.kind is Kind.COUNTRY)}
    headings = {word for c in categories for word in c.name.lower().split()}
    for text, tokens in setting.scanned.items():
        if wanted := [(at, x) for at, x in mentions(tokens, setting.listed_scales) if x.category in open_to]:
            for each in finder.around(text, tokens, wanted, headings):
                found[each.item.category].append(each)
    words = [word for each in chain(*found.values()) for word in each.words]
    are_people = has(words, W.PERSON) or (setting.people.are_named and not has(words, W.POSSESSIVE))
    heads = Counter(each.head for each in chain(*found.values()) if each.head and each.head not in headings)
    head = max(heads, key=heads.__getitem__, default="")
    rows = head, are_people, has_places
    return [replace(x, phrasing=_phrasing(x, found[x.name], setting, rows)) if found[x.name] else x for x in categories]


def _phrasing(category: Category, found: Sequence[Found], setting: Setting, rows: _Rows) -> Phrasing | None:
    finder = patterns(setting.lexicon.code)
    head, are_people, has_places = rows
    fill, made_up = finder.language.fill, finder.entries["made_up"]
    if any(not each.words and not each.who for each in found):  # "The person who crochets" fits no phrase with a gap.
        return None
    is_choosy = any(word.key in finder.entries["choosy"] for each in found for word in each.words)
    if is_choosy and category.kind is Kind.OTHER and has_places:
        return None
    who, does = (_best(category, found, part, setting, has_places) for part in (lambda x: x.who, lambda x: x.does))
    if category.kind is Kind.NAME and (who is None or who.who.partition(" ")[0] == "{}"):  # A name is its own subject.
        return None
    if category.kind is Kind.NAME and who and who.does:  # "Is named Bella" may be said of someone's child.
        does = who
    is_bare = who is not None and all(word.role == W.ARTICLE for word in who.words)
    if is_bare and (has_places or (does and not does.words[0].is_a(W.BEING))):  # It is had, and is not the row itself.
        who = None
    if category.kind in _WITH_A_VERB and (does is None or _is_usual(category, found, setting)):
        return None
    if does:
        template = made_up["person" if are_people else "thing"]
        subject = who.who if who else fill(template, does=does.does, head=head or made_up.get("head"))
        phrases = subject, does.does, does.does_not
    elif who:
        phrases = who.who, fill(made_up["is"], who=who.who), fill(made_up["is_not"], who=who.who)
    else:
        return None
    is_sound = all(phrase.count("{}") == 1 and len(phrase) <= MAX_PHRASE for phrase in phrases)
    return Phrasing(setting.lexicon.code, *phrases) if is_sound else None


def _best(
    category: Category, found: Sequence[Found], part: Callable[[Found], str], setting: Setting, has_places: bool
) -> Found | None:
    """The phrase that is used for most items, or else the shortest."""
    items: dict[str, set[Item]] = defaultdict(set)
    for each in filter(part, found):
        items[part(each)].add(each.item)
    stems = setting.topics[category.name].stems
    nouns = Counter(key for key, _ in {(word.key, each.item) for each in found for word in each.words})

    def fits_any(each: Found) -> bool:
        """A noun after one item alone may belong to it: "likes city breaks". A bare number is nobody."""
        after = part(each).partition("{}")[2]
        tail = [word for word in each.words if word.role in NOUNS and word.text in after]
        if category.values:
            return bool(after) or len(part(each).split()) > 2 or part(each) != each.who
        return (len(items) == 1 and not has_places) or all(nouns[x.key] > 1 or x.key in stems for x in tail)

    fitting = [each for each in found if part(each) and fits_any(each)]
    return max(fitting, key=lambda each: (len(items[part(each)]), -len(part(each))), default=None)


def _is_usual(category: Category, found: Sequence[Found], setting: Setting) -> bool:
    """Whether the puzzle speaks of it as the explanation would anyway: one drinks a drink, and does so now."""
    theme, entries = setting.topics[category.name].theme, patterns(setting.lexicon.code).entries
    words = [word for each in found for word in each.words]
    is_past = all(each.does_not.startswith(tuple(entries["past"])) for each in found if each.does)
    return not is_past and any(theme in word.tagged(W.VERB, W.NOUN) or word.key in entries["usual"] for word in words)


def with_theme_phrases(categories: Sequence[Category], title: str, words: Language) -> tuple[Category, ...]:
    """A bundled theme is known by its title, and each of its categories by its heading."""
    theme = next((theme for theme in words.themes.values() if theme["title"] == title), None) if title else None
    if theme is None:
        return tuple(categories)
    tables = (x for x in (*words.entry("themes.categories").values(), *theme.values()) if isinstance(x, dict))
    known = {table["name"]: Phrasing(words.code, *table["phrases"]) for table in tables if "phrases" in table}
    return tuple(replace(category, phrasing=known.get(category.name, category.phrasing)) for category in categories)
