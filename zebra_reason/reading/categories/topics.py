"""A category as the reader sees it: with its kind, its scale, and the words that point to it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from zebra_reason.puzzle.categories import PLACES, Category, Kind, counted
from zebra_reason.puzzle.errors import at_line, excerpt
from zebra_reason.puzzle.limits import MAX_ROWS, check_limit
from zebra_reason.puzzle.quotas import AT_MOST_ONE, ONE, Quota
from zebra_reason.reading.categories.scales import Scale, measured
from zebra_reason.reading.tokens import CONTENT, Lexicon, Quantity, Token, W, has, is_syllabic, scan

LIST_THEM = "List each category on a line, as in “pet: cat, dog, fish”."
_ENDS = {Kind.POSITION: ("left", "right"), Kind.FLOOR: ("below", "above"), Kind.QUEUE: ("ahead", "behind")}


@dataclass(frozen=True)
class Listing:
    """A category as the text gives it, outright if `is_listed`. It is `declared` if even its kind is spelled out."""

    name: str
    items: tuple[str, ...]
    heading: str = ""
    line: int | None = None
    declared: Category | None = None
    is_listed: bool = False
    unnamed: int = 0
    """How many more items it must have, which the text never names."""
    is_doubtful: bool = False
    """Whether it was inferred on thin evidence."""
    is_caseless: bool = False
    """Whether the text has no capitals, so that names have none either."""
    source: str = ""
    """The line that lists it, with any remark such as "1 is at the top"."""

    each: Quota = ONE
    used: tuple[Quota, ...] = ()
    """With counts of its own, it lists each item once."""

    @property
    def size(self) -> int:
        """The number of rows that it shows, or 0 if it has counts of its own."""
        return 0 if self.each != ONE or self.used else len(self.items) + self.unnamed

    def with_counts(self, each: Quota = ONE, used: Sequence[Quota] = ()) -> "Listing":
        return replace(self, items=tuple(dict.fromkeys(self.items)), each=each, used=tuple(used))


@dataclass(frozen=True)
class Topic:
    """`theme` is a table of the vocabulary, such as `pet`. `stems` are those of the words in its heading."""

    category: Category
    theme: str = ""
    stems: frozenset[str] = frozenset()
    scale: Scale | None = None
    source: str = ""


def topic(listing: Listing, lexicon: Lexicon) -> Topic:
    listing = replace(listing, name=listing.name or lexicon.names["other"])
    heading = _heading(listing, lexicon)
    with at_line(listing.line):
        check_limit(listing.size, MAX_ROWS, f"items in {excerpt(listing.name)}")
        items, times = counted(listing.items)
        each, used = AT_MOST_ONE if listing.unnamed else listing.each, listing.used or times
        category = (
            replace(listing.declared, each=each, used=used)
            if listing.declared
            else Category(listing.name, items, each=each, used=used)
        )
    remark = scan(listing.heading or listing.name, lexicon)
    are_people = has(heading[-1:], W.PERSON) and all(map(str.isalpha, category.items))  # April, May and June
    scale, shared = (None if are_people or listing.unnamed else measured(category, heading, remark, lexicon)) or (
        None,
        [],
    )
    scale = scale or (None if listing.declared or not category.is_one_to_one else _as_ends(category, lexicon))
    theme = "" if scale else theme_of(listing, lexicon)
    if listing.declared:
        scale = _as_declared(category, scale)
    elif scale:
        scale = _as_places(scale) if category.is_one_to_one else scale
        category = scale.category
    else:
        category = replace(category, kind=_kind(theme, listing, heading, lexicon))
    name = listing.name.casefold()
    telling = [t for t in heading if t.text.casefold() in name or (t.role == W.VERB and len(heading) > 1)]
    stems = frozenset(stem for token in (*(telling or heading), *shared) for stem in stems_of(token, lexicon))
    return Topic(category, theme, stems, scale, listing.source)


def stems_of(token: Token, lexicon: Lexicon) -> frozenset[str]:
    return lexicon.stems(token.key, "noun")


def numbered_places(name: str, dimension: str, size: int, *, backwards: bool = False) -> Topic:
    """The rows always run from left to right. If they are numbered `backwards`, only their names do not."""
    numbers = tuple(range(1, size + 1))
    category = Category(name, tuple(map(str, numbers[::-1] if backwards else numbers)), numbers, Kind(dimension))
    return Topic(category, scale=Scale(category, dimension, Quantity(Fraction(1))))


def _as_places(scale: Scale) -> Scale:
    """`house: 1, 2, 3` lists the places. A seat is one at a round table only if the story says so."""
    category = scale.category
    if scale.dimension in list(PLACES) and set(category.items) == {str(n + 1) for n in range(len(category.items))}:
        dimension = "position" if scale.dimension == "seat" else scale.dimension
        return numbered_places(category.name, dimension, len(category.items)).scale or scale
    return replace(scale, dimension="position") if scale.dimension == "seat" else scale


def _as_ends(category: Category, lexicon: Lexicon) -> Scale | None:
    """The places may go by words: left, middle, right."""
    words = [scan(item, lexicon)[:1] for item in category.items if " " not in item]
    senses = [x.value if x.role in (W.COMPARISON, W.EXTREME) else x.role for (x,) in filter(None, words)]
    for kind, (first, last) in _ENDS.items():
        order = (first, W.MIDDLE, last)
        if len(senses) == len(category.items) and sorted(senses) in (sorted(order), sorted(order[::2])):
            items = tuple(category.items[senses.index(sense)] for sense in order if sense in senses)
            places = Category(category.name, items, tuple(range(1, len(items) + 1)), kind)
            return Scale(places, kind.value, Quantity(Fraction(1)))
    return None


def _as_declared(category: Category, found: Scale | None) -> Scale | None:
    if category.values is None:
        return None
    if category.kind in PLACES or category.kind is Kind.RANK:
        return Scale(category, category.kind.value, Quantity(Fraction(1)))
    if found and found.category.values == category.values:
        return replace(found, category=category)
    return Scale(category, category.kind.value if category.kind in (Kind.TIME, Kind.AGE) else "", Quantity(Fraction(1)))


def _heading(listing: Listing, lexicon: Lexicon) -> list[Token]:
    words = scan(listing.heading or listing.name, lexicon)
    return [token for token in words if token.role in (*CONTENT, W.REPORTS) and not token.is_a(W.AUXILIARY)]


def theme_of(listing: Listing, lexicon: Lexicon) -> str:
    """What the items are says more than what the heading calls them: "owners" may be Swedes and Danes."""
    named, heading = listing.items, _heading(listing, lexicon)
    keys = [_entry(item, lexicon) for item in named]
    members = Counter(theme for key in keys for theme in lexicon.tagged(key, W.MEMBER))
    nouns = [token for token in heading if token.role != W.VERB or token is heading[-1]]
    headed = nouns[-1].tagged(W.HEADING) if nouns else []
    by_verb = [themes[0] for token in heading if len(themes := token.tagged(W.VERB)) == 1]
    common = [theme for theme, count in members.most_common() if count > len(named) / 2]
    if _are_given_names(named, lexicon):
        return "name" if set(headed) <= {"name"} else headed[0] * (headed[0] in common)
    if has(nouns[-1:], W.SURNAME) or (headed and headed != ["name"]):
        return next(iter(headed), "name")
    return next(iter(common + [theme for theme in by_verb if theme in ("drink", "food", "smoke")] + headed), "")


def may_be_names(listing: Listing, lexicon: Lexicon) -> bool:
    """Whether the items are known for names, or have capitals under a heading that is a sort of person."""
    heading = _heading(listing, lexicon)[-1:]
    is_person = any(word.is_a(W.PERSON) or "job" in word.tagged(W.MEMBER) for word in heading)
    return _are_given_names(listing.items, lexicon) or (is_person and not any(x[0].islower() for x in listing.items))


def _are_given_names(items: Sequence[str], lexicon: Lexicon) -> bool:
    return 2 * given_names(items, lexicon) >= len(items)


def given_names(items: Sequence[str], lexicon: Lexicon) -> int:
    """How many of the items are known for names."""
    first_words = [lexicon.key(item.split()[0]) for item in items if item.strip() and not item.islower()]
    return sum(key in lexicon.tagged_with(W.GIVEN, W.TITLE) for key in first_words)


def _entry(item: str, lexicon: Lexicon) -> str:
    """The item's key in the vocabulary. 英国人 and 영국인 are found without their last syllable."""
    key = lexicon.key(item)
    stem = key.rpartition(" ")[0] if is_syllabic(key) and "nationality" in lexicon.tagged(key[:-2], W.MEMBER) else ""
    return lexicon.dictionary_form(key) or stem


def _kind(theme: str, listing: Listing, heading: Sequence[Token], lexicon: Lexicon) -> Kind:
    """A wrong kind makes silly sentences, so each needs a second sign. The setting decides on house colours."""
    named = listing.items
    keys = [_entry(item, lexicon) for item in named]
    if not listing.size or len(set(named)) < len(named):
        if has(heading[-1:], W.TEAM):
            return Kind.TEAM
        if has(heading[-1:], W.PART) or any(has(scan(item, lexicon), W.LIAR, W.LIE) for item in named):
            return Kind.ROLE
    if theme == "nationality":
        known = [key for key in keys if theme in lexicon.tagged(key, W.MEMBER)]
        names = (lexicon.synonyms.get(key, [key])[0] for key in keys)
        countries = sum(name == lexicon.key(item) for name, item in zip(names, named, strict=True))
        if len(known) <= len(keys) / 2 or has(heading, W.TONGUE):
            return Kind.OTHER
        return Kind.COUNTRY if countries > len(known) / 2 else Kind.NATIONALITY
    if theme == "name":
        return Kind.NAME if listing.is_caseless or not any(item[0].islower() for item in named) else Kind.OTHER
    called = {name for token in heading for name in token.tagged(W.HEADING, W.VERB)}
    return Kind(theme) if theme in list(Kind) and (theme in called or theme == "job") else Kind.OTHER
