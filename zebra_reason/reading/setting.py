"""What is known before any clue is read: the categories, the arrangement, and the words of the story."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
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
from zebra_reason.reading.categories.topics import Topic, numbered_places, stems_of
from zebra_reason.reading.categories.usage import usual_verbs
from zebra_reason.reading.frame.arrangement import arrangement
from zebra_reason.reading.frame.frame import Frame
from zebra_reason.reading.frame.story import told_by
from zebra_reason.reading.layout.lines import Passage
from zebra_reason.reading.tokens import CONTENT, NOUNS, Lexicon, Names, Token, W, has, items_in, scan, without
from zebra_reason.reading.tokens.groups import with_groups
from zebra_reason.reading.tokens.quantities import Quantity, unit_of

_MAY_BE_LISTED_AS = {"seat": ("position", "house"), "queue": ("position",)}
_Firsts = Mapping[str, str] | None


class Setting:
    """Where no list gives the places, `places` is a category that joins the puzzle if a clue speaks of it.

    `firsts` is what the file's `[frame]` lines say.
    """

    def __init__(
        self,
        topics: list[Topic],
        size: int,
        prose: list[Passage],
        lexicon: Lexicon,
        deadline: Deadline,
        firsts: _Firsts = None,
    ) -> None:
        self.lexicon, self.size = lexicon, size
        self.shared = Grounding([topic.category for topic in topics]).shared
        self.heading_stems = frozenset(stem for topic in topics for stem in topic.stems)
        items = (item for topic in topics for item in topic.category.members if _goes_by_name(item, topic))
        self.names = Names(items, lexicon, self.heading_stems)
        self.groups: dict[str, Group] = {}
        self.scanned: dict[str, list[Token]] = {}
        for sentence in prose:
            deadline.check()
            self.scanned[sentence.text] = scan(sentence.text, lexicon, self.names)
        sentences = list(self.scanned.values())
        story = [self.scanned[sentence.text] for sentence in prose if self._is_story(sentence)]
        self.story_stems = self.heading_stems.union(*map(self._story_words, story))
        self.uses = Counter(key for tokens in sentences for key in {token.key for token in tokens})
        clues = (tokens for tokens in sentences if sum(token.role == W.ITEM for token in tokens) > 1)
        self.senses = {t.value: t.text for tokens in clues for t in tokens if t.role == W.COMPARISON}
        framing = {x.text: self.scanned[x.text] for x in prose if self._may_frame(x, topics)}
        framing |= {x.source: scan(x.source, lexicon, self.names) for x in topics if x.scale and x.source}
        told = {text: told_by(tokens, self.size) for text, tokens in framing.items()}
        self.frame = Frame(told, firsts or {}, self._names)
        topics = [self._as_places(topic, story) for topic in topics]
        listed = next(
            (topic for topic in topics if topic.scale and topic.scale.is_places and topic.category.is_one_to_one), None
        )
        has_scales = any(topic.scale for topic in topics)
        dimension, name, is_stated = arrangement(sentences, story, self.frame, lexicon, has_scales=has_scales)
        alike = (dimension, *{"queue": ["position"], "position": ["house"]}.get(dimension, []))
        is_given = not listed and any(topic.scale and topic.scale.dimension in alike for topic in topics)
        is_stated = is_stated and not is_given
        self.places_are_listed, self.is_arranged = bool(listed), is_stated or bool(listed)
        is_contest = not is_given and self.speaks_of(W.CONTEST)
        self.has_places = self.is_arranged or not has_scales or len(topics) == 1 or is_contest
        if listed:
            is_told = listed.category.kind in _MAY_BE_LISTED_AS.get(dimension, ())
            name, dimension = listed.category.name, dimension if is_told else listed.category.kind.value
        elif any(topic.category.name == name for topic in topics):
            name = f"{name} #"
        self.places = self._as_framed(listed, name, dimension, [x.scale for x in topics if x.scale and x is not listed])
        others = [self._with_house_color(_unplaced(topic), sentences) for topic in topics if topic is not listed]
        others = [self._with_lengths(topic, sentences) for topic in others]
        self.topics = {topic.category.name: topic for topic in (self.places, *others)}
        self._theme_words = _theme_words(sentences, {t.category.name for t in others if not t.theme})
        self.people = People(others, sentences, lexicon)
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

    def speaks_of(self, tag: W) -> bool:
        return any(key in self.uses for key in self.lexicon.tagged_with(tag))

    def points_to(self, token: Token, topic: Topic) -> bool:
        """Whether the word is one of the category's heading."""
        is_telling = token.role in CONTENT or token.is_a(W.NUMBERING)
        return is_telling and not topic.stems.isdisjoint(stems_of(token, self.lexicon))

    def is_heading(self, token: Token) -> bool:
        return not self.heading_stems.isdisjoint(stems_of(token, self.lexicon))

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

    def _is_story(self, sentence: Passage) -> bool:
        """It names no item, or lists a whole category."""
        tokens = self.scanned[sentence.text]
        counts = Counter(item.category for item in items_in(tokens))
        if has(tokens, W.SCENE) and counts.total() < (1 if sentence.label else 2):
            return True
        return not sentence.label and (not counts or max(counts.values()) == self.size > 2)

    def _story_words(self, tokens: list[Token]) -> set[str]:
        """An aversion is the theme only if each has a different one."""
        words = (t for t in tokens if t.role in CONTENT and (not t.is_a(W.AVERSION) or has(tokens, W.DIFFERENT)))
        return {stem for word in words for stem in stems_of(word, self.lexicon)}

    def _may_frame(self, sentence: Passage, topics: Sequence[Topic]) -> bool:
        """It is story, or names nothing but places."""
        tokens, scales = self.scanned[sentence.text], [x.scale for x in topics if x.scale and not x.scale.is_numbering]
        has_values = any(scale.item(token.value) for token in tokens if token.role == W.AMOUNT for scale in scales)
        is_plain = self._is_story(sentence) or not has(tokens, W.ITEM)
        return is_plain and not has_values and not sentence.text.endswith(("?", "？"))

    def _names(self, word: Token, scale: Scale) -> bool:
        stems = {x for key in self.lexicon.key(scale.category.name).split() for x in self.lexicon.stems(key, "noun")}
        is_measure = not {scale.dimension, *scale.measures}.isdisjoint(word.tagged(W.MEASURE))
        return word.role in (*NOUNS, W.VERB) and (is_measure or not stems.isdisjoint(stems_of(word, self.lexicon)))

    def _as_places(self, topic: Topic, story: list[list[Token]]) -> Topic:
        """The list "jar: 1, 2, 3" gives the places if three jars stand in a row."""
        scale, pairs = topic.scale, (pair for tokens in story for pair in pairwise(tokens))
        if not scale or scale.dimension or topic.category.items != tuple(str(n + 1) for n in range(self.size)):
            return topic
        is_counted = any(a.number == self.size and self.points_to(b, topic) for a, b in pairs)
        is_sideways = not {"left", "right"}.isdisjoint(self.senses)
        are_places = (is_counted and is_sideways) or self.frame.has_two_sides
        return numbered_places(topic.category.name, "position", self.size) if are_places else topic

    def _as_framed(self, listed: Topic | None, name: str, dimension: str, others: Sequence[Scale]) -> Topic:
        usual = numbered_places(name, dimension, self.size)
        assert usual.scale
        is_turned = self.frame.is_turned(usual.scale, others)
        if listed and listed.scale and dimension == listed.category.kind:
            is_numbered = set(listed.category.items) == set(usual.category.items)
            if not is_numbered or not (is_turned or (listed.scale.is_turned and name in self.frame.declared)):
                return listed
        return numbered_places(name, dimension, self.size, backwards=is_turned)

    def _with_lengths(self, topic: Topic, sentences: list[list[Token]]) -> Topic:
        """Where a word is "two letters longer" than another, the words are their own scale."""
        lengths = tuple(sum(map(str.isalpha, item)) for item in topic.category.items)
        is_compared = any(self.points_to(x, topic) for tokens in sentences if has(tokens, W.LETTERS) for x in tokens)
        if topic.scale or not is_compared or len(set(lengths)) < len(lengths):
            return topic
        category = replace(topic.category, values=lengths)
        return replace(topic, category=category, scale=Scale(category, "length", Quantity(Fraction(1))))

    def _with_house_color(self, topic: Topic, sentences: list[list[Token]]) -> Topic:
        """Colours are those of the houses if the clues say "the red house"."""
        if (topic.theme, topic.category.kind, self.places.category.kind) != ("color", Kind.OTHER, Kind.HOUSE):
            return topic
        for tokens in sentences:
            for at, token in enumerate(tokens):
                words = without(tokens[at + 1 : at + 4], W.FILLER, W.POSSESSIVE)[:1]
                is_color = [item.category for item in token.items] == [topic.category.name]
                if is_color and any("house" in word.tagged(W.PLACE) for word in words):
                    return replace(topic, category=replace(topic.category, kind=Kind.HOUSE_COLOR))
        return topic


def _goes_by_name(item: Item, topic: Topic) -> bool:
    """Numbers are recognised by their value, since they may also be amounts."""
    one, is_word = topic.scale and topic.scale.one, item.name.replace(" ", "").isalpha()
    return not one or (is_word and (one.measure in ("month", "weekday") or not (one.is_spelled or one.measure)))


def _theme_words(sentences: list[list[Token]], categories: set[str]) -> set[str]:
    """Words such as "lost" that stand beside a category again and again, and so are how the puzzle speaks of it."""
    beside: Counter[tuple[str, str]] = Counter()
    for tokens in sentences:
        for at, token in enumerate(tokens):
            if (category := token.items[0].category if token.role == W.ITEM else token.role) in categories | {W.AMOUNT}:
                beside.update({(category, w.key) for w in tokens[max(at - 3, 0) : at + 3] if w.role == W.ATTITUDE})
    return {word for (_, word), count in beside.items() if count > 1}


def _unplaced(topic: Topic) -> Topic:
    """Only one category gives the places; a second such list is an ordinary scale."""
    if not topic.scale or not topic.scale.is_places:
        return topic
    category = replace(topic.category, kind=Kind.OTHER)
    return replace(topic, category=category, scale=replace(topic.scale, category=category))
