"""What is known before any clue is read: the categories, the arrangement, and the words of the story."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from zebra_reason.puzzle.categories import Kind
from zebra_reason.puzzle.forms import all_of, any_of, compare
from zebra_reason.puzzle.grounding import Grounding
from zebra_reason.puzzle.limits import Deadline
from zebra_reason.puzzle.logic import Expression, Term
from zebra_reason.puzzle.marks import Item, none_of
from zebra_reason.puzzle.model import Group
from zebra_reason.puzzle.quotas import AT_MOST_ONE
from zebra_reason.reading.categories.people import People
from zebra_reason.reading.categories.scales import Scale
from zebra_reason.reading.categories.topics import Topic, stems_of
from zebra_reason.reading.categories.usage import usual_verbs
from zebra_reason.reading.frame.places import Placing
from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.prose import Prose
from zebra_reason.reading.tokens import Lexicon, Token, W, has
from zebra_reason.reading.tokens.groups import with_groups
from zebra_reason.reading.tokens.quantities import unit_of


class Setting(Prose):
    """Where no list gives the places, `places` is a category that joins the puzzle if a clue speaks of it."""

    def __init__(
        self,
        topics: list[Topic],
        size: int,
        prose: list[Passage],
        lexicon: Lexicon,
        deadline: Deadline,
        firsts: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(topics, size, prose, lexicon, deadline)
        self.shared = Grounding([topic.category for topic in topics]).shared
        self.groups: dict[str, Group] = {}
        layout, sentences = Placing(self, topics, firsts or {}), list(self.scanned.values())
        self.frame, self.places, self.has_places = layout.frame, layout.places, layout.has_places
        self.places_are_listed, self.is_arranged = layout.is_listed, layout.is_stated or layout.is_listed
        self.topics = {topic.category.name: topic for topic in (self.places, *layout.others)}
        self._theme_words = _theme_words(sentences, {x.category.name for x in layout.others if not x.theme})
        self.people = People(layout.others, sentences, lexicon)
        self.scales = [topic.scale for topic in self.topics.values() if topic.scale]

    def know(self, groups: Sequence[Group]) -> None:
        """Groups are declared by their items, and so become known last."""
        self.groups = {group.name: group for group in groups}
        self.scanned = {text: with_groups(text, tokens, groups) for text, tokens in self.scanned.items()}

    @cached_property
    def everyone(self) -> tuple[Item, ...]:
        """One item of each row, for a description to range over."""
        listed = (topic for topic in self.topics.values() if topic.category.is_one_to_one)
        is_lined_up = self.is_arranged or len(self.scales) == 1
        return next(
            (topic for topic in listed if is_lined_up or topic is not self.places), self.places
        ).category.members

    @cached_property
    def place_nouns(self) -> set[str]:
        """Words that number the places as "house" does: lot 3, lot 5."""
        plurals = {word.text for told in self.frame.told.values() for word in told.words}
        pairs = (pair for tokens in self.scanned.values() for pair in pairwise(tokens))
        numbered = Counter(
            word.key
            for word, number in pairs
            if number.role == W.AMOUNT and number.text.isdecimal() and number.value.number <= self.size
            if word.role in (W.NOUN, W.UNKNOWN, W.FILLER) or (word.role == W.VERB and f"{word.text}s" in plurals)
            if not self.is_value(number) and not word.is_a(W.PLACE)
        )
        return {key for key, count in numbered.items() if count > 1 or key in self.story_stems}

    @cached_property
    def steps(self) -> set[tuple[str, int | Fraction]]:
        """The units of time in which the places are counted, where no times are listed: each on a different day."""
        pairs = (pair for tokens in self.scanned.values() for pair in pairwise(tokens) if len(self.scales) == 1)
        units = set()
        for lead, word in pairs:
            is_all = word.number == self.size
            units.add((word.value.measure, word.value.size) if is_all else lead.role == W.DIFFERENT and unit_of(word))
        return {unit for unit in units if unit and unit[0] == "duration" and not self.places_are_listed}

    @cached_property
    def vacancy(self) -> Item | None:
        """What stands for an empty place, if every list leaves as many without an item."""
        others = [topic.category for topic in self.topics.values() if topic is not self.places]
        if len({len(x.items) for x in others}) != 1 or any(x.each != AT_MOST_ONE or x.used for x in others):
            return None
        return none_of(next((x for x in others if x.kind is Kind.NAME), others[0]).name)

    @cached_property
    def things(self) -> dict[str, Topic]:
        """The categories that are neither people nor in any order."""
        return {name: x for name, x in self.topics.items() if not x.scale and x.category.kind is not Kind.NAME}

    @cached_property
    def traits(self) -> list[str]:
        """What the patterns of `[senses]` may ask of the puzzle as a whole."""
        is_row = self.places.category.kind in (Kind.HOUSE, Kind.POSITION)
        holds = {
            "ARRANGED": self.is_arranged,
            "COUPLES": self.people.are_couples,
            "ONE_ORDER": len(self.scales) == 1,
            "CONTEST": self.speaks_of(W.CONTEST),
            "SIDEWAYS": is_row and not {"left", "right"}.isdisjoint(self.senses),
        }
        return [name for name in holds if holds[name]]

    @cached_property
    def is_ground_apart(self) -> bool:
        """Whether the first floor is the one above the ground floor. It is not if the story numbers them from 1."""
        is_told = any(told.firsts for told in self.frame.told.values())
        amounts = (x.value for tokens in self.scanned.values() for x in tokens if x.role == W.AMOUNT)
        reaches_the_top = any(x.measure == "ordinal" and x.number == self.size for x in amounts)
        return self.speaks_of(W.GROUND) and not (is_told or reaches_the_top or self.places_are_listed)

    @cached_property
    def usage(self) -> set[tuple[str, str]]:
        return usual_verbs(self.scanned.values(), self.listed_scales)

    @cached_property
    def listed_scales(self) -> list[Scale]:
        return [scale for scale in self.scales if not self.is_virtual(scale)]

    @cached_property
    def free_ranking(self) -> Scale | None:
        """The only order, if nothing says what it stands for. A bare list of places, which no clue names, does not."""
        scale, *others = self.listed_scales or self.scales
        clues = (token for tokens in self.scanned.values() if tokens not in self.story for token in tokens)
        is_bare = (
            scale.category.name == self.lexicon.names["rank"] and scale.category.values == self.places.category.values
        )
        is_open = self.is_virtual(scale) or (is_bare and not any(self.is_value(x) for x in clues if x.role == W.AMOUNT))
        is_told = others or self.is_arranged or self.speaks_of(W.CONTEST)
        return scale if is_open and scale.dimension == "rank" and not is_told else None

    def together(self, a: Item, b: Item) -> Expression:
        """The tick between two items. A place is written as its number."""
        scale = self.places.scale
        if (
            a.category == b.category
            and a.name
            and b.name
            and (a == b or self.topics[a.category].category.each.most == 1)
        ):
            return (all_of if a == b else any_of)([])
        if scale and scale.is_places and scale.category.name in (a.category, b.category):
            a, b = (b, a) if a.category == scale.category.name else (a, b)
            return compare(Term(a), "==", scale.term(b))
        return compare(Term(a), "==", Term(b))

    def is_virtual(self, scale: Scale) -> bool:
        return scale is self.places.scale and not self.places_are_listed

    def is_value(self, amount: Token) -> bool:
        return any(scale.item(amount.value) for scale in self.scales if not self.is_virtual(scale))

    def theme(self, item: Item) -> str:
        return self.topics[item.category].theme

    def is_theme(self, token: Token) -> bool:
        """Whether a word such as "allergic" is simply how this puzzle speaks of a category."""
        return token.key in self._theme_words or not self.story_stems.isdisjoint(stems_of(token, self.lexicon))

    def evidence(self, item: Item, rivals: Sequence[Item], words: Sequence[Token]) -> int:
        """How strongly the words around a name speak for this item's category. A keeper is one who keeps."""
        topic = self.topics[item.category]
        have_verbs = all(any(self.lexicon.role(s) == W.VERB for s in self.topics[x.category].stems) for x in rivals)
        themes = {topic.theme, *(theme for stem in topic.stems for theme in self.lexicon.tagged(stem, W.MEMBER))}
        themes |= {theme for stem in topic.stems for theme in self.lexicon.tagged(stem, W.NOUN)}
        verb_themes = {theme for stem in topic.stems for theme in self.lexicon.tagged(stem, W.VERB)}
        is_usual = any((word.key, item.category) in self.usage for word in words)
        themed = is_usual + sum(not themes.isdisjoint(word.tagged(W.VERB, W.NOUN, W.SIGN)) for word in words)
        nouns = [(self.lexicon.bases(x.key, "agent")[1:], x.tagged(W.SIGN)) for x in words if x.role == W.NOUN]
        doers = sum(not (topic.stems.isdisjoint(verbs) and verb_themes.isdisjoint(signs)) for verbs, signs in nouns)
        headed = sum(have_verbs if w.role == W.VERB else 3 for w in words if self.points_to(w, topic))
        is_its_name = has(words[:1], W.PREPOSITION) and words[0].key == item.category.casefold()  # to Oslo
        return 2 * themed + 3 * (doers + is_its_name) + headed

    def is_other_use(self, item: Token, following: Sequence[Token]) -> bool:
        """Where the colours are those of houses, the "red" of "a red car" is none of them."""
        owned = [word for word in following if "belonging" in word.tagged(W.NOUN) and not self.is_theme(word)]
        topics = [self.topics[each.category] for each in item.items] if owned else []
        is_street = self.places.category.kind is Kind.HOUSE and all(self.uses[word.key] < 3 for word in owned)
        are_colors = (x.category.kind is Kind.HOUSE_COLOR or (is_street and x.theme == "color") for x in topics)
        return bool(topics) and all(are_colors)


def _theme_words(sentences: list[list[Token]], categories: set[str]) -> set[str]:
    """Words such as "lost" that stand beside a category again and again, and so are how the puzzle speaks of it."""
    beside: Counter[tuple[str, str]] = Counter()
    for tokens in sentences:
        for at, token in enumerate(tokens):
            if (category := token.items[0].category if token.role == W.ITEM else token.role) in categories | {W.AMOUNT}:
                beside.update({(category, w.key) for w in tokens[max(at - 3, 0) : at + 3] if w.role == W.ATTITUDE})
    return {word for (_, word), count in beside.items() if count > 1}
